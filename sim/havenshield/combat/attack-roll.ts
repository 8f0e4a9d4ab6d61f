// A character's Attack Roll and its damage, pp. 44-46.
import { ADVANTAGE, DISADVANTAGE, type Edge, opposite, PLAIN, type Roll, rollOf, SUM } from "../../dice/pair.ts";
import { controllerOf } from "../abilities/affliction.ts";
import { afterAttack } from "../abilities/blow.ts";
import { REACTS } from "../abilities/compiled.ts";
import { boosted, edgeAgainst } from "../abilities/traits.ts";
import { LUCK } from "../tactics/plan.ts";
import { HARM } from "../tags.ts";
import { afterBattleBonus, type BattleBonus, chooseBattleBonus, killsOutright } from "./battle-bonus.ts";
import { type Combatant, STATUS } from "./combatant.ts";
import { FATAL, wound } from "./damage.ts";
import { DEFENSE_ROLL, edgeOn, SPELL_ROLL, WEAPON_ROLL } from "./edges.ts";
import type { Fight } from "./fight.ts";
import type { Strike } from "./hero.ts";
import { ladderValue, STEP } from "./ladder.ts";
import { spendLuck } from "./luck.ts";
import { yardsBetween } from "./ranks.ts";

/** A character's Defense when another character attacks (p. 66). */
const BASE_DEFENSE = 7;
const BEST_ROLL: Roll = rollOf(PLAIN, 6, 6, 6);

export function defenseOf(fight: Fight, target: Combatant, attacker: Combatant): number {
  if (target.hero !== null) return BASE_DEFENSE + target.defense;
  const boosts = target.kind.boosts.defense;
  return boosts.length === 0
    ? target.defense
    : boosted(fight, target, attacker, boosts, target.kind.defense) + target.defense - target.kind.defense;
}

/** p. 47 */
export function edgeFromSize(attacker: Combatant, target: Combatant): Edge {
  const larger = target.size - attacker.size;
  return larger >= 2 ? ADVANTAGE : larger < -2 ? DISADVANTAGE : PLAIN;
}

/** What the target's size and state do to a roll against it (p. 47). */
export function edgeFromTarget(fight: Fight, attacker: Combatant, target: Combatant, tags: number): Edge {
  let edge = opposite(edgeOn(target.edges, DEFENSE_ROLL)) | edgeFromSize(attacker, target);
  if (target.kind.edgeTraits.length > 0) edge |= edgeAgainst(fight, target, attacker, tags & HARM.spell ? SPELL_ROLL : WEAPON_ROLL);
  return edge;
}

/** The step of the ladder on which this strike lands. `target` is null for a web or the like. */
export function stepOf(fight: Fight, strike: Strike, target: Combatant | null): number {
  const pinpoint = target !== null && strike.pinpointDex > (target.hero?.dex ?? target.kind.pinpointAbove);
  const escalation = strike.weapon !== null || fight.rules.written.spellsEscalate ? fight.escalation : 0;
  const step = strike.step + (pinpoint && strike.pinpointDex >= 0 ? 1 : 0) + escalation;
  return Math.min(step, fight.rules.charactersStrikeFatally ? STEP.fatal : STEP.doubleMax);
}

export function damageOf(fight: Fight, attacker: Combatant, strike: Strike, step: number, roll: Roll, times: number, ap: number): number {
  if (step === STEP.fatal) return FATAL;
  const full = ladderValue(step, roll, fight.rules.flatMaxPlusTwo) * times + strike.damageBonus;
  return Math.max(fight.rules.minimumDamage, (attacker.status & STATUS.weakened ? full >> 1 : full) - ap);
}

export function attackRoll(fight: Fight, attacker: Combatant, strike: Strike, target: Combatant, mayEarnBonus: boolean): void {
  const defense = defenseOf(fight, target, attacker);
  let edge = strike.edge | edgeFromTarget(fight, attacker, target, strike.tags);
  if (strike.range > 0 && yardsBetween(fight, attacker, target) > strike.range) edge |= DISADVANTAGE;

  const roll = attacker.dice.roll(edge);
  const hit = SUM[roll] + strike.bonus >= defense || (target.status & STATUS.helpless) !== 0;
  fight.recorder?.attackRoll(attacker, strike, target, roll, defense, hit);

  const bonus = hit && mayEarnBonus && SUM[roll] === 12 ? chooseBattleBonus(fight, attacker, strike, target, roll) : null;
  let dealt = 0;
  if (hit) dealt = land(fight, attacker, strike, target, roll, bonus);
  else if (target.grip?.condition.holder?.missesHitVictim && target.grip.bearer !== attacker)
    hitTheHost(fight, attacker, strike, target, roll);
  if (target.kind.triggers & REACTS || (hit && target.afflicted > 0)) afterAttack(fight, attacker, target, strike.tags, hit, dealt);
  if (bonus !== null) afterBattleBonus(fight, attacker, strike, target, bonus);
}

function land(fight: Fight, attacker: Combatant, strike: Strike, target: Combatant, rolled: Roll, bonus: BattleBonus | null): number {
  const lethal = bonus === "lethal";
  const step = lethal && killsOutright(fight, attacker, target) ? STEP.fatal : stepOf(fight, strike, target);
  const ap = bonus === "bypass-armor" ? 0 : target.ap;
  const times = lethal ? 2 : 1;
  let roll = rolled;
  let amount = damageOf(fight, attacker, strike, step, roll, times, ap);
  if (fight.plan.luck & LUCK["max-damage"] && amount < target.health) {
    const most = damageOf(fight, attacker, strike, step, BEST_ROLL, times, ap);
    if (most >= target.health && spendLuck(fight, attacker, LUCK["max-damage"])) {
      roll = BEST_ROLL;
      amount = most;
    }
  }
  fight.recorder?.ladder(fight, attacker, strike, step, roll, times, ap);
  return wound(fight, attacker, target, amount, strike.tags, target.hero === null ? attacker.kind.attackCause : controllerOf(attacker));
}

function hitTheHost(fight: Fight, attacker: Combatant, strike: Strike, parasite: Combatant, roll: Roll): void {
  if (parasite.grip === null) return;
  const { bearer, condition } = parasite.grip;
  const step = stepOf(fight, strike, null);
  const amount = damageOf(fight, attacker, strike, step, roll, 1, bearer.ap);
  fight.recorder?.ladder(fight, attacker, strike, step, roll, 1, bearer.ap);
  wound(fight, attacker, bearer, amount, strike.tags, condition.cause);
}
