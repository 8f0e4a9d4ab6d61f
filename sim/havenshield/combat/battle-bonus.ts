// What a hit on double 6s earns, p. 46.
import type { Roll } from "../../dice/pair.ts";
import type { Plan } from "../tactics/plan.ts";
import { chooseTarget } from "../tactics/targeting.ts";
import { SIZES } from "../tags.ts";
import { attackRoll, damageOf, stepOf } from "./attack-roll.ts";
import { type Combatant, MODIFIER, STANDING } from "./combatant.ts";
import { deescalate, escalate } from "./escalation.ts";
import type { Fight } from "./fight.ts";
import type { Strike } from "./hero.ts";
import { gapBetween } from "./ranks.ts";
import { refresh } from "./refresh.ts";

export type BattleBonus = Exclude<Plan["battleBonus"], "best">;

const MAN_SIZED = SIZES.indexOf("M");

export function killsOutright(fight: Fight, attacker: Combatant, target: Combatant): boolean {
  const rule = fight.rules.written.lethalKills;
  if (rule === "never" || target.named || target.hero !== null) return false;
  return rule === "lower-hd" ? target.level < attacker.level : target.level <= attacker.level;
}

/** Another attack if this one kills anyway, and otherwise whichever does more. */
function bestBonus(fight: Fight, attacker: Combatant, strike: Strike, target: Combatant, roll: Roll): BattleBonus {
  const step = stepOf(fight, strike, target);
  if (damageOf(fight, attacker, strike, step, roll, 1, target.ap) >= target.health) return "second-attack";
  if (killsOutright(fight, attacker, target)) return "lethal";
  const bypassing = damageOf(fight, attacker, strike, step, roll, 1, 0);
  return bypassing > damageOf(fight, attacker, strike, step, roll, 2, target.ap) ? "bypass-armor" : "lethal";
}

export function chooseBattleBonus(fight: Fight, attacker: Combatant, strike: Strike, target: Combatant, roll: Roll): BattleBonus {
  const planned = fight.plan.battleBonus;
  const bonus = planned === "best" ? bestBonus(fight, attacker, strike, target, roll) : planned;
  fight.recorder?.battleBonus(attacker, bonus);
  return bonus;
}

/** The bonuses that follow the damage. Lethal Attack and Bypass Armor are part of it. */
export function afterBattleBonus(fight: Fight, attacker: Combatant, strike: Strike, target: Combatant, bonus: BattleBonus): void {
  if (fight.over) return;
  if (bonus === "initiative-seize") fight.seizers.push(attacker);
  else if (bonus === "escalate") escalate(fight);
  else if (bonus === "deescalate") deescalate(fight);
  else if (bonus === "second-attack") secondAttack(fight, attacker, strike, target);
  else if (bonus === "damage-armor" && target.state === STANDING) {
    const points = 1 + Math.max(0, attacker.size - MAN_SIZED);
    target.altered = true;
    target.modifiers[MODIFIER.ap] -= points;
    refresh(fight, target);
    fight.recorder?.change(target, MODIFIER.ap, -points);
  }
}

function secondAttack(fight: Fight, attacker: Combatant, strike: Strike, first: Combatant): void {
  if (attacker.state !== STANDING) return;
  const target = first.canBeTargeted() ? first : chooseTarget(fight, attacker, strike.tags, strike.range);
  if (target !== null && (strike.range > 0 || gapBetween(fight, attacker, target) === 0))
    attackRoll(fight, attacker, strike, target, false);
}
