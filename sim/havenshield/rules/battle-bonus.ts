// What a hit on double 6s earns, p. 46.
import type { Roll } from "../../dice/pair.ts";
import type { Combatant } from "../state/combatant.ts";
import type { Fight } from "../state/fight.ts";
import type { Strike } from "../state/strike.ts";
import type { BattleBonus } from "../terms/choices.ts";
import { MODIFIER, STANDING } from "../terms/statuses.ts";
import { SIZES } from "../terms/tags.ts";
import { attackRoll } from "./attack-roll.ts";
import { deescalateFight, escalateFight } from "./escalation.ts";
import { gapBetween } from "./ranks.ts";
import { refresh } from "./refresh.ts";
import { chooseTarget } from "./targets.ts";

const MAN_SIZED = SIZES.indexOf("M");

export function mayKillOutright({ member, hero }: Combatant): boolean {
  return hero === null && !member.group?.named;
}

export function killsOutright(fight: Fight, attacker: Combatant, target: Combatant): boolean {
  const rule = fight.rules.written.lethalKills;
  if (rule === "never" || !fight.rules.battleBonus.hasLethal || !mayKillOutright(target)) return false;
  return rule === "lower-hd" ? target.level < attacker.level : target.level <= attacker.level;
}

/** The AP that still counts against Bypass Armor. */
export function apBypassed(fight: Fight, target: Combatant): number {
  return Math.max(0, target.current.ap - fight.rules.battleBonus.bypassAp);
}

/** Null if the rules in force leave none to choose. */
export function earnBattleBonus(fight: Fight, attacker: Combatant, strike: Strike, target: Combatant, roll: Roll): BattleBonus | null {
  const { choices } = fight.rules.battleBonus;
  if (choices.length === 0) return null;
  const wanted = fight.policy.chooseBattleBonus(fight, attacker, strike, target, roll);
  const bonus = choices.includes(wanted) ? wanted : choices[0];
  fight.recorder?.battleBonus(attacker, bonus, roll);
  return bonus;
}

/** The bonuses that follow the damage. Lethal Attack and Bypass Armor are part of it. */
export function afterBattleBonus(fight: Fight, attacker: Combatant, strike: Strike, target: Combatant, bonus: BattleBonus): void {
  if (fight.over) return;
  const { escalationSteps, secondAttacks, armorDamage } = fight.rules.battleBonus;
  if (bonus === "initiative-seize") fight.order.seizers.push(attacker);
  else if (bonus === "escalate") for (let step = 0; step < escalationSteps; step++) escalateFight(fight);
  else if (bonus === "deescalate") for (let step = 0; step < escalationSteps; step++) deescalateFight(fight);
  else if (bonus === "second-attack") for (let made = 0; made < secondAttacks; made++) secondAttack(fight, attacker, strike, target);
  else if (bonus === "damage-armor" && target.state === STANDING) {
    const points = armorDamage + Math.max(0, attacker.size - MAN_SIZED);
    target.needsReset = true;
    target.modifiers[MODIFIER.ap] -= points;
    refresh(fight, target);
    fight.recorder?.change(target, MODIFIER.ap, -points);
  }
}

function secondAttack(fight: Fight, attacker: Combatant, strike: Strike, first: Combatant): void {
  if (attacker.state !== STANDING || fight.over) return;
  const target = first.canBeTargeted() ? first : chooseTarget(fight, attacker, strike.tags, strike.range);
  if (target !== null && (strike.range > 0 || gapBetween(fight, attacker, target) === 0))
    attackRoll(fight, attacker, strike, target, false);
}
