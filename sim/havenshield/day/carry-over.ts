import { afflict, takeBack } from "../abilities/affliction.ts";
import { type Combatant, DEAD, REMOVED, STANDING } from "../combat/combatant.ts";
import type { Fight } from "../combat/fight.ts";
import type { Hero } from "../combat/hero.ts";
import { leaveOut } from "../combat/in-progress.ts";
import { LASTING } from "../combat/out-of-action.ts";
import { refresh } from "../combat/refresh.ts";
import { refill } from "../powers/stock.ts";
import { AILMENTS } from "./between-fights.ts";

// What the party brings from one fight of a day to the next.

function copyStocks(who: Combatant, from: Combatant): void {
  for (let index = 0; index < who.kind.stocks.length; index++) {
    who.stock[index] = from.stock[index];
    who.fullStock[index] = from.fullStock[index];
  }
  who.usage = from.usage;
  refill(who, "perFight");
}

/** The only conditions left on it are the common ones that outlast a fight. */
function copyAilments(fight: Fight, who: Combatant, before: Fight, from: Combatant): void {
  for (let stat = 0; stat < who.modifiers.length; stat++) who.modifiers[stat] += from.modifiers[stat] - from.worn[stat];
  for (const affliction of from.afflictions) {
    const { live, condition, stacks } = affliction;
    const key = AILMENTS.find((each) => before.compiler.common[each] === condition);
    if (!live || key === undefined) continue;
    takeBack(affliction, who);
    for (let stack = 0; stack < stacks; stack++) afflict(fight, who, who, fight.compiler.common[key]);
  }
}

function copyHero(hero: Hero, from: Hero): void {
  // What was thrown is picked up, and what was ruined is gone.
  if (from.harms & LASTING["ruined-gear"]) {
    hero.weapon = from.weapon;
    hero.stowed = from.stowed;
    hero.usingBackup = from.usingBackup;
  }
  hero.armorAp = from.armorAp;
  hero.shield = from.shield;
  hero.luck = from.luck;
  hero.minorSpellsCast = from.minorSpellsCast;
  hero.harms = from.harms;
  hero.harmsIfDead = from.harmsIfDead;
}

function carry(fight: Fight, who: Combatant, before: Fight, from: Combatant): void {
  who.altered = true;
  who.level = from.level;
  who.maxHealth = from.maxHealth;
  who.health = Math.min(from.health, from.maxHealth);
  if (who.kind.block === from.kind.block || who.summoned) copyStocks(who, from);
  if (who.hero !== null && from.hero !== null) copyHero(who.hero, from.hero);
  copyAilments(fight, who, before, from);
  refresh(fight, who);
  if (from.state !== STANDING) leaveOut(fight, who, from.state === REMOVED ? REMOVED : DEAD);
}

export function carryOver(fight: Fight, before: Fight): void {
  const { characters, creatures, foes } = fight.muster;
  // The story of a fight begins with its line-up, not with how that came about.
  fight.recorder?.hush(true);
  for (let slot = 0; slot < characters.length + creatures.length - foes.length; slot++) {
    const who = fight.everyone[slot];
    const from = before.everyone[slot];
    carry(fight, who, before, from);
    if (who.hero?.companion && from.hero?.companion) carry(fight, who.hero.companion, before, from.hero.companion);
  }
  fight.recorder?.hush(false);
}
