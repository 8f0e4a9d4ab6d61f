import { ADVANTAGE, DISADVANTAGE, type Edge, opposite, PLAIN, type Roll, SUM } from "../../dice/pair.ts";
import type { Combatant } from "../state/combatant.ts";
import type { Fight } from "../state/fight.ts";
import type { Strike } from "../state/strike.ts";
import { type BattleBonus, LUCK, REACTION } from "../terms/choices.ts";
import { DEFENSE_ROLL, edgeOn, SPELL_ROLL, WEAPON_ROLL } from "../terms/edges.ts";
import { BEST_ROLL, FATAL } from "../terms/ladder.ts";
import { ANSWERS_ATTACKS, MOMENT, ON, ON_HIT_OR_CRIT } from "../terms/moments.ts";
import { RULING } from "../terms/open-rulings.ts";
import { STATUS } from "../terms/statuses.ts";
import { HARM } from "../terms/tags.ts";
import { afterBattleBonus, apBypassed, earnBattleBonus, killsOutright, mayKillOutright } from "./battle-bonus.ts";
import { afterAttack } from "./blow.ts";
import { afflictionsOnAttacking } from "./condition-timing.ts";
import { controllerOf } from "./conditions.ts";
import { wound } from "./damage.ts";
import { maySpendLuck, spendLuck } from "./luck.ts";
import { REMEDY } from "./policy.ts";
import { yardsBetween } from "./ranks.ts";
import { react } from "./reactions.ts";
import { boosted, edgeAgainst, shareTaken } from "./traits.ts";
import { addRiders, replaceHit, strikeAgainst } from "./weapon-powers.ts";

// A character's Attack Roll and its damage, pp. 44-46.

/** A character's Defense when another character attacks (p. 66). */
const BASE_DEFENSE = 7;
/** In place of a rung, for a Lethal Attack that kills. */
const OUTRIGHT = -1;

export function defenseOf(fight: Fight, target: Combatant, attacker: Combatant): number {
  if (target.hero !== null) return BASE_DEFENSE + target.current.defense;
  const boosts = target.kind.boosts.defense;
  return boosts.length === 0
    ? target.current.defense
    : boosted(fight, target, attacker, boosts, target.kind.defense) + target.current.defense - target.kind.defense;
}

/** p. 47 */
export function edgeFromSize(attacker: Combatant, target: Combatant): Edge {
  const larger = target.size - attacker.size;
  return larger >= 2 ? ADVANTAGE : larger < -2 ? DISADVANTAGE : PLAIN;
}

/** What the target's size and state do to a roll against it (p. 47). */
export function edgeFromBody(attacker: Combatant, target: Combatant): Edge {
  return opposite(edgeOn(target.current.edges, DEFENSE_ROLL)) | edgeFromSize(attacker, target);
}

/** With its traits too. */
export function edgeFromTarget(fight: Fight, attacker: Combatant, target: Combatant, tags: number): Edge {
  let edge = edgeFromBody(attacker, target);
  if (target.kind.edgeTraits.length > 0) edge |= edgeAgainst(fight, target, attacker, tags & HARM.spell ? SPELL_ROLL : WEAPON_ROLL);
  return edge;
}

/** The rung of the ladder on which this strike lands. `target` is null for a web or the like. */
export function stepOf(fight: Fight, strike: Strike, target: Combatant | null): number {
  const pinpoint = strike.pinpointDex >= 0 && target !== null && strike.pinpointDex > (target.hero?.dex ?? target.kind.pinpointAbove);
  return Math.min(strike.step + (pinpoint ? strike.pinpointRungs : 0) + (strike.climbs ? fight.escalation.climb : 0), fight.rules.topStep);
}

export function damageOf(fight: Fight, attacker: Combatant, strike: Strike, step: number, roll: Roll, times: number, ap: number): number {
  const dice = step === OUTRIGHT ? FATAL : fight.rules.ladder.value(step, roll);
  if (dice === FATAL && times > 0) return FATAL;
  const full = dice * times + strike.damageBonus;
  return Math.max(fight.rules.minimumDamage, (attacker.current.status & STATUS.weakened ? full >> 1 : full) - ap);
}

/** Notes the rulings that a character's damage on this rung rests on. */
export function noteRung({ counts, rules }: Fight, step: number): void {
  if (step === rules.ladder.maxPlusTwo) counts.rulings |= RULING.maxPlusTwo;
  if (step >= rules.topStep) counts.rulings |= RULING.fatalBlows;
}

/** Returns whether it hit. */
export function attackRoll(fight: Fight, attacker: Combatant, given: Strike, target: Combatant, mayEarnBonus: boolean): boolean {
  const strike =
    attacker.current.rollsDependOnFoe && attacker.hero !== null ? strikeAgainst(fight, attacker, attacker.hero, given, target) : given;
  const defense = defenseOf(fight, target, attacker);
  let edge = strike.edge | edgeFromTarget(fight, attacker, target, strike.tags);
  if (strike.range > 0 && yardsBetween(fight, attacker, target) > strike.range) edge |= DISADVANTAGE;

  const roll = attacker.dice.roll(edge);
  const hit = SUM[roll] + strike.bonus >= defense || (target.current.status & STATUS.helpless) !== 0;
  fight.recorder?.attackRoll(attacker, strike, target, roll, defense, hit);
  fight.scratch.roll = roll;
  const plain =
    SUM[roll] < fight.rules.leastForBonus &&
    ((attacker.current.moments & MOMENT.attack) |
      (target.current.moments & MOMENT.hit) |
      (attacker.kind.triggers & ON_HIT_OR_CRIT) |
      (target.kind.triggers & ANSWERS_ATTACKS)) ===
      0;
  if (plain && hit) land(fight, attacker, strike, target, roll, null);
  else if (!plain || attacker.kind.reactions !== 0 || target.grip !== null)
    return settleAttack(fight, attacker, given, strike, target, roll, hit, mayEarnBonus);
  return hit;
}

/** An Attack Roll that more may come of than its damage. */
export function settleAttack(
  fight: Fight,
  attacker: Combatant,
  given: Strike,
  strike: Strike,
  target: Combatant,
  roll: Roll,
  hit: boolean,
  mayEarnBonus: boolean,
): boolean {
  const { tags } = strike;
  if (
    !hit &&
    attacker.kind.reactions !== 0 &&
    fight.policy.remediesForMiss(fight, attacker, strike, target) & REMEDY.rerollByPower &&
    react(fight, attacker, REACTION["reroll-attack"], attacker)
  )
    return attackRoll(fight, attacker, given, target, mayEarnBonus);
  const hasHitRules = hit && (attacker.kind.triggers & ON_HIT_OR_CRIT) !== 0;
  const before = target.health;
  const crit = hit && SUM[roll] === 12;
  const inPlaceOfBonus = hasHitRules && crit && replaceHit(fight, attacker, ON.crit, strike, target, null);
  const earns = hit && mayEarnBonus && fight.rules.battleBonus.earns[roll] === 1;
  const bonus = earns && !inPlaceOfBonus ? earnBattleBonus(fight, attacker, strike, target, roll) : null;
  const replaced = inPlaceOfBonus || (hasHitRules && replaceHit(fight, attacker, ON.hit, strike, target, bonus));

  let dealt = replaced ? before - target.health : 0;
  if (hit && !replaced) dealt = land(fight, attacker, strike, target, roll, bonus);
  else if (!hit && target.grip?.condition.holder?.missesHitVictim && target.grip.bearer !== attacker)
    hitTheHost(fight, attacker, strike, target, roll);
  if (hasHitRules) addRiders(fight, attacker, strike, target, roll, dealt);
  if (attacker.current.moments & MOMENT.attack) afflictionsOnAttacking(fight, attacker, hit);
  if (target.kind.triggers & ANSWERS_ATTACKS || (hit && target.current.moments & MOMENT.hit))
    afterAttack(fight, attacker, target, tags, hit, dealt);
  if (bonus !== null) afterBattleBonus(fight, attacker, given, target, bonus);
  fight.scratch.roll = roll;
  return hit;
}

/** Returns the health lost. */
export function land(
  fight: Fight,
  attacker: Combatant,
  strike: Strike,
  target: Combatant,
  rolled: Roll,
  bonus: BattleBonus | null,
): number {
  // A strike that is only a way to deliver something else.
  if (strike.times === 0 && strike.damageBonus <= 0) return 0;
  const lethal = bonus !== null && bonus === "lethal";
  const step = lethal && killsOutright(fight, attacker, target) ? OUTRIGHT : stepOf(fight, strike, target);
  const ap = strike.ignoresAp ? 0 : bonus !== null && bonus === "bypass-armor" ? apBypassed(fight, target) : target.current.ap;
  const times = lethal ? fight.rules.battleBonus.lethalTimes * strike.times : strike.times;
  const roll = maySpendLuck(fight, attacker, LUCK["max-damage"])
    ? offerBestDice(fight, attacker, strike, target, step, rolled, times, ap)
    : rolled;
  const amount = damageOf(fight, attacker, strike, step, roll, times, ap);
  if (step !== OUTRIGHT) noteRung(fight, step);
  if (lethal && mayKillOutright(target) && target.level <= attacker.level) fight.counts.rulings |= RULING.lethalKills;
  if (strike.tags & HARM.spell && fight.escalation.climb > 0) fight.counts.rulings |= RULING.spellsEscalate;
  fight.recorder?.ladder(fight, attacker, strike, step, roll, times, ap);
  return wound(fight, attacker, target, amount, strike.tags, target.hero === null ? attacker.kind.attackCause : controllerOf(attacker));
}

/** A Luck Point turns the damage dice into double 6s (p. 41). */
function offerBestDice(
  fight: Fight,
  attacker: Combatant,
  strike: Strike,
  target: Combatant,
  step: number,
  roll: Roll,
  times: number,
  ap: number,
): Roll {
  const rolled = damageOf(fight, attacker, strike, step, roll, times, ap);
  const best = damageOf(fight, attacker, strike, step, BEST_ROLL, times, ap);
  return fight.policy.buysBestDamage(target, rolled, best) && spendLuck(fight, attacker, LUCK["max-damage"]) ? BEST_ROLL : roll;
}

function hitTheHost(fight: Fight, attacker: Combatant, strike: Strike, parasite: Combatant, roll: Roll): void {
  if (parasite.grip === null) return;
  const { bearer, condition } = parasite.grip;
  const step = stepOf(fight, strike, null);
  const amount = damageOf(fight, attacker, strike, step, roll, 1, bearer.current.ap);
  fight.recorder?.ladder(fight, attacker, strike, step, roll, 1, bearer.current.ap);
  wound(fight, attacker, bearer, amount, strike.tags, condition.cause);
}

/** What one hit deals on average, with this much more damage. */
export function meanDamage(fight: Fight, who: Combatant, strike: Strike, target: Combatant, force = 0): number {
  const full = fight.rules.ladder.means[stepOf(fight, strike, target)] * strike.times + strike.damageBonus + force;
  const through = Math.max(0, (who.current.status & STATUS.weakened ? full / 2 : full) - (strike.ignoresAp ? 0 : target.current.ap));
  return target.current.modifiesIncomingDamage ? through * shareTaken(target, strike.tags) : through;
}
