// A character's turn: a Fast Action, then a Full Action (p. 44).
import { sumOfD6 } from "../../dice/dice.ts";
import { PLAIN } from "../../dice/pair.ts";
import type { Combatant } from "../state/combatant.ts";
import type { Fight } from "../state/fight.ts";
import type { Hero } from "../state/hero.ts";
import type { Strike } from "../state/strike.ts";
import { STA } from "../terms/attributes.ts";
import { LUCK } from "../terms/choices.ts";
import { ON, TURN_TRIGGERS } from "../terms/moments.ts";
import { CANNOT_ACT, DOWN, STANDING, STATUS } from "../terms/statuses.ts";
import { attackRoll, damageOf, stepOf } from "./attack-roll.ts";
import { batter } from "./barrier.ts";
import { mayBlast } from "./casting.ts";
import { NATURAL, regainHealth } from "./damage.ts";
import { workOnRelease } from "./hazards.ts";
import { maySpendLuck, spendLuck } from "./luck.ts";
import { revive } from "./out-of-action.ts";
import { closeIn } from "./ranks.ts";
import { destroyBones } from "./remains.ts";
import { rescue } from "./rescue.ts";
import { chooseTarget } from "./targets.ts";
import { fire } from "./triggers.ts";
import { useFullOption, useQuickOptions } from "./use-option.ts";
import { expend, offerOtherWeapon, reload } from "./weapon-handling.ts";

function mayGoOn(fight: Fight, who: Combatant): boolean {
  return who.state === STANDING && !fight.over && who.side.enemy.count > 0 && (who.current.status & CANNOT_ACT) === 0;
}

export function characterTurn(fight: Fight, who: Combatant, hero: Hero): void {
  const hasTurnRules = (who.kind.triggers & TURN_TRIGGERS) !== 0;
  if (hasTurnRules) fire(fight, who, ON.turn, who);
  if (!hasTurnRules || mayGoOn(fight, who)) takeActions(fight, who, hero);
  if (hasTurnRules && mayGoOn(fight, who)) fire(fight, who, ON["turn-end"], who);
}

function takeActions(fight: Fight, who: Combatant, hero: Hero): void {
  const { turn } = fight;
  if (who.current.status & STATUS.berserk) {
    const mayStrike = turn.fullAction && (who.current.status & STATUS.swallowed) === 0 && (hero.gear.loaded || reload(fight, who, hero));
    if (mayStrike) attack(fight, who, hero, hero.attacks.weapon);
    return;
  }
  if (maySpendLuck(fight, who, LUCK.revive)) reviveAFriend(fight, who);
  if (hero.healthSurges > 0 && turn.fastAction && fight.policy.usesHealthSurge(fight, who)) healthSurge(fight, who, hero);
  if (who.kind.quickOptions.length > 0) {
    useQuickOptions(fight, who);
    // What began just now counts this turn as its first.
    fight.clock++;
    if (!mayGoOn(fight, who)) return;
  }
  if (turn.fullAction && !(fight.encounter.hazards.length > 0 && workOnRelease(fight, who))) takeFullAction(fight, who, hero);
}

export function takeFullAction(fight: Fight, who: Combatant, hero: Hero): void {
  const { policy } = fight;
  if (who.kind.fullOptions.length > 0 && useFullOption(fight, who)) return;
  if (fight.delayed.length > 0 && destroyBones(fight, who)) return;
  const blasts = mayBlast(fight, who, hero) && policy.choosesBlast(fight, who, hero);
  if (!blasts) {
    offerOtherWeapon(fight, who, hero, null);
    if (!hero.gear.loaded && !reload(fight, who, hero)) return;
  }
  const strike = blasts ? hero.attacks.blast : hero.attacks.weapon;
  const need = fight.inPlay.entanglements > 0 ? policy.chooseRescue(fight, who) : null;
  if (need !== null) rescue(fight, who, hero, strike, need);
  else if ((who.current.status & STATUS.swallowed) === 0) attack(fight, who, hero, strike);
}

/** A Warrior's Fast Action (p. 17). */
export function healthSurge(fight: Fight, who: Combatant, hero: Hero): void {
  const { dice, bonus, perLevel } = fight.rules.healthSurge;
  const rolled = sumOfD6(who.dice, dice);
  const added = bonus + perLevel * who.level;
  const stamina = who.attribute(STA);
  hero.healthSurges--;
  fight.turn.fastAction = false;
  fight.recorder?.surge(who, dice, rolled, stamina, added);
  who.healingGiven += regainHealth(fight, who, rolled + stamina + added, NATURAL);
}

/** The first who is down, for a Luck Point (p. 41). */
function reviveAFriend(fight: Fight, who: Combatant): void {
  const friend = fight.characters.find(({ state }) => state === DOWN);
  if (friend?.hero && fight.policy.buysRevival(fight, who) && spendLuck(fight, who, LUCK.revive)) revive(fight, friend, friend.hero);
}

function attack(fight: Fight, who: Combatant, hero: Hero, strike: Strike): void {
  const target = chooseTarget(fight, who, strike.tags, strike.range);
  if (target === null) {
    attackBarrier(fight, who, hero, strike);
    return;
  }
  if (fight.inPlay.distance && !closeIn(fight, who, target, strike.range)) return;
  if (target.current.modifiesIncomingDamage && strike.weapon !== null) offerOtherWeapon(fight, who, hero, target);
  attackRoll(fight, who, strike, target, true);
  if (strike.range > 0) expend(fight, who, hero, strike);
}

/** With nobody to attack, it strikes at any wall in the way. */
function attackBarrier(fight: Fight, who: Combatant, hero: Hero, strike: Strike): void {
  if (who.side.enemy.barrier === 0 || who.current.status & STATUS.sheltered) {
    fight.recorder?.idle(who);
    return;
  }
  const roll = who.dice.roll(PLAIN);
  fight.recorder?.dice(who, roll);
  batter(fight, who, damageOf(fight, who, strike, stepOf(fight, strike, null), roll, 1, 0));
  expend(fight, who, hero, strike);
}
