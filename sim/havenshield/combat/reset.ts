// Readies the same objects for the next fight.
import type { Kind } from "../abilities/compiled.ts";
import { WARRIOR } from "../characters/classes.ts";
import { generate } from "../characters/generate.ts";
import { STONEBORN } from "../characters/races.ts";
import { SIZES } from "../tags.ts";
import { type Combatant, STANDING } from "./combatant.ts";
import type { Fight } from "./fight.ts";
import type { Hero } from "./hero.ts";
import { refresh } from "./refresh.ts";

const SMALL = SIZES.indexOf("S");
const MAN_SIZED = SIZES.indexOf("M");

export function resetFight(fight: Fight, number: number): void {
  const { characters, creatures } = fight.muster;
  fight.bag.beginFight(number);
  fight.escalationDice.rewind();
  fight.scene = fight.givenScene;
  fight.round = fight.escalation = fight.highestEscalation = fight.escalations = 0;
  fight.afflicted = fight.clock = fight.delays = fight.depth = fight.steps = fight.top = 0;
  fight.partyLedger.taken = fight.allyLedger.taken = fight.foeLedger.taken = 0;
  fight.escalationCount = 1;
  fight.streakVictim = null;
  fight.present = characters.length + creatures.length;
  fight.party.clear();
  fight.foes.clear();

  for (let index = 0; index < characters.length; index++) {
    const character = characters[index];
    if (character.hero !== null) resetCharacter(fight, character, character.hero);
    enter(character);
  }
  for (let index = 0; index < creatures.length; index++) {
    const { combatant, kind, currentHealth } = creatures[index];
    combatant.dice.rewind();
    if (combatant.altered || kind.rollHealth !== null) {
      forget(combatant);
      embody(fight, combatant, kind);
      combatant.startHealth = Math.min(currentHealth ?? combatant.maxHealth, combatant.maxHealth);
    }
    enter(combatant);
  }
  fight.countSides();
}

export function enter(who: Combatant): void {
  who.state = STANDING;
  who.health = who.startHealth;
  who.advance = who.fellInRound = who.escalationsSeen = 0;
  who.home.add(who);
  who.home.tags |= who.tags;
}

/** Undoes whatever the last fight did to it. */
export function forget(who: Combatant): void {
  if (!who.altered) return;
  who.altered = false;
  who.side = who.home;
  who.modifiers.fill(0);
  for (let index = 0; index < who.afflictions.length; index++) who.afflictions[index].live = false;
  who.afflicted = who.burned = who.spent.length = 0;
  who.grip = null;
}

/** Gives a creature the stat block of this kind. */
export function embody(fight: Fight, who: Combatant, kind: Kind): void {
  who.kind = kind;
  who.level = kind.level;
  who.size = kind.size;
  who.maxHealth = kind.rollHealth === null ? kind.health : Math.max(1, kind.rollHealth(fight, who, who));
  refresh(fight, who);
}

function resetCharacter(fight: Fight, who: Combatant, hero: Hero): void {
  const { sheet } = hero;
  const fresh = !(hero.generated && hero.blueprint.fixed);
  if (fresh) {
    hero.generatorDice.rewind();
    generate(hero.blueprint, hero.generatorDice, sheet);
    hero.generated = true;
  }
  if (fresh || who.altered) {
    forget(who);
    who.kind = sheet.race === STONEBORN ? fight.compiler.stoneborn : fight.compiler.character;
    who.level = sheet.level;
    who.size = sheet.race.small ? SMALL : MAN_SIZED;
    who.back = sheet.back;
    who.polearm = sheet.weapon.grip === "polearm";
    who.maxHealth = sheet.health;
    who.startHealth = hero.givenHealth ?? sheet.health;
    hero.weapon = sheet.weapon;
    hero.stowed = sheet.backup;
    hero.usingBackup = false;
    hero.armorAp = sheet.armor.ap;
    refresh(fight, who);
  }
  who.dice.rewind();
  hero.loaded = hero.stowedLoaded = true;
  hero.luck = hero.startingLuck;
  hero.surges = sheet.class === WARRIOR ? 1 : 0;
  hero.minorSpellsCast = hero.harms = hero.harmsIfDead = 0;
  hero.dropped = false;
}
