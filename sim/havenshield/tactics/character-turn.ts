import { PLAIN } from "../../dice/pair.ts";
import { ON, TURN_TRIGGERS } from "../abilities/compiled.ts";
import { shareTaken } from "../abilities/traits.ts";
import { fire } from "../abilities/triggers.ts";
import { STA } from "../characters/attributes.ts";
import { attackRoll, damageOf, stepOf } from "../combat/attack-roll.ts";
import { batter } from "../combat/barrier.ts";
import { CANNOT_ACT, type Combatant, DOWN, STANDING, STATUS } from "../combat/combatant.ts";
import { heal, NATURAL } from "../combat/damage.ts";
import type { Fight } from "../combat/fight.ts";
import type { Hero, Strike } from "../combat/hero.ts";
import { spendLuck } from "../combat/luck.ts";
import { revive } from "../combat/out-of-action.ts";
import { closeIn, hasEnemyInReach, strideOf } from "../combat/ranks.ts";
import { expend } from "../combat/weapon-handling.ts";
import { obey, useBest } from "./options.ts";
import { LUCK } from "./plan.ts";
import { attemptRescue, needOfRescue } from "./rescue.ts";
import { chooseTarget } from "./targeting.ts";
import { pickBetterWeapon, readyWeapon } from "./weapon-choice.ts";

// A character's turn: a Fast Action, then a Full Action (p. 44).

/** So that Free Actions with no limit of their own come to an end. */
const MOST_QUICK_OPTIONS = 4;

export function characterTurn(fight: Fight, who: Combatant, hero: Hero): void {
  if ((who.kind.triggers & TURN_TRIGGERS) === 0) {
    takeActions(fight, who, hero);
    return;
  }
  const mayGoOn = (): boolean => who.state === STANDING && !fight.over && (who.status & CANNOT_ACT) === 0;
  fire(fight, who, ON.turn, who);
  if (mayGoOn()) takeActions(fight, who, hero);
  if (mayGoOn()) fire(fight, who, ON["turn-end"], who);
}

function takeActions(fight: Fight, who: Combatant, hero: Hero): void {
  if (fight.plan.luck & LUCK.revive && hero.luck > 0) reviveAFriend(fight, who);
  if (hero.surges > 0 && fight.fastAction === true && who.health <= fight.plan.healAt * who.maxHealth) healthSurge(fight, who, hero);
  if (who.kind.quickOptions.length > 0 && !takeQuickOptions(fight, who, hero)) return;
  if (fight.fullAction === true && !fight.hazards?.occupies(fight, who)) takeFullAction(fight, who, hero);
}

/** Returns whether the turn goes on. */
function takeQuickOptions(fight: Fight, who: Combatant, hero: Hero): boolean {
  const { quickOptions } = who.kind;
  for (let index = 0; index < hero.orders.length; index++) {
    const order = hero.orders[index];
    if (order.guard === null || order.guard(fight, who, who)) obey(fight, who, quickOptions, order);
  }
  for (let used = 0; used < MOST_QUICK_OPTIONS && useBest(fight, who, true); ) used++;
  // What began just now counts this turn as its first.
  fight.clock++;
  return who.state === STANDING && !fight.over && (who.status & CANNOT_ACT) === 0;
}

/** Returns whether the Full Action went on a spell, an item or a power. */
function takeFullOption(fight: Fight, who: Combatant, hero: Hero): boolean {
  const { fullOptions } = who.kind;
  hero.ordered = null;
  for (let index = 0; index < hero.orders.length; index++) {
    const order = hero.orders[index];
    if (order.guard !== null && !order.guard(fight, who, who)) continue;
    if (order.attacks(hero) && who.side.enemy.count >= order.atLeast) {
      hero.ordered = order.insists;
      return false;
    }
    if (obey(fight, who, fullOptions, order)) return true;
  }
  return !(fight.tangled > 0 && needOfRescue(fight, who, hero) !== null) && useBest(fight, who, false);
}

export function takeFullAction(fight: Fight, who: Combatant, hero: Hero): void {
  if (who.kind.fullOptions.length > 0 && takeFullOption(fight, who, hero)) return;
  const blasts = hero.blasts === true && mayBlast(fight, who, hero);
  if (!blasts && !readyWeapon(fight, who, hero)) return;
  const strike = blasts ? hero.withBlast : hero.withWeapon;
  if (fight.tangled > 0 && attemptRescue(fight, who, hero, strike)) expend(fight, who, hero, strike);
  else if ((who.status & STATUS.swallowed) === 0) attack(fight, who, hero, strike);
}

/** p. 17 */
function healthSurge(fight: Fight, who: Combatant, hero: Hero): void {
  const die = who.dice.die(6);
  const stamina = who.attribute(STA);
  hero.surges--;
  fight.fastAction = false;
  fight.recorder?.surge(who, die, stamina);
  heal(fight, who, die + stamina, NATURAL);
}

function reviveAFriend(fight: Fight, who: Combatant): void {
  for (const friend of fight.muster.characters) {
    if (friend.state !== DOWN || friend.hero === null) continue;
    if (spendLuck(fight, who, LUCK.revive)) revive(fight, friend, friend.hero);
    return;
  }
}

/** It takes up a weapon when that does more, when it is out of spells, or when every enemy is proof against them. */
function mayBlast(fight: Fight, who: Combatant, hero: Hero): boolean {
  if (hero.minorSpellsCast >= fight.rules.minorSpellLimit || who.status & STATUS.silenced) return false;
  const inReach = !fight.apart || hasEnemyInReach(fight, who, strideOf(fight, who));
  if (hero.ordered === "weapon" || (hero.swings && hero.ordered === null && inReach && canHurtAny(fight, who, hero.withWeapon)))
    return false;
  return canHurtAny(fight, who, hero.withBlast);
}

function canHurtAny(fight: Fight, who: Combatant, { tags }: Strike): boolean {
  if (!fight.anyResists) return true;
  const { standing, count } = who.side.enemy;
  for (let index = 0; index < count; index++) {
    if (shareTaken(standing[index], tags) > 0) return true;
  }
  return false;
}

function attack(fight: Fight, who: Combatant, hero: Hero, strike: Strike): void {
  const target = chooseTarget(fight, who, strike.tags, strike.range);
  if (target === null) {
    findNoTarget(fight, who, hero, strike);
    return;
  }
  if (fight.apart === true && !closeIn(fight, who, target, strike.range)) return;
  if (target.hardy === true && strike.weapon !== null) pickBetterWeapon(fight, who, hero, target);
  attackRoll(fight, who, strike, target, true);
  if (strike.range > 0) expend(fight, who, hero, strike);
}

function findNoTarget(fight: Fight, who: Combatant, hero: Hero, strike: Strike): void {
  if (who.side.enemy.barrier === 0 || who.status & STATUS.sheltered) {
    fight.recorder?.idle(who);
    return;
  }
  const roll = who.dice.roll(PLAIN);
  fight.recorder?.dice(who, roll);
  batter(fight, who, damageOf(fight, who, strike, stepOf(fight, strike, null), roll, 1, 0));
  expend(fight, who, hero, strike);
}
