import { PLAIN } from "../../dice/pair.ts";
import { weakest } from "../../fights/ranks.ts";
import { AIM, type CompiledAction, type Option } from "../encounter/option.ts";
import { chanceOf, chanceToLand } from "../estimates/blows.ts";
import { isSure, rollBonus, rollEdge } from "../rules/casting.ts";
import { actionOf, mayAimAt, meansStepping } from "../rules/options.ts";
import type { Combatant } from "../state/combatant.ts";
import type { Fight } from "../state/fight.ts";
import type { TargetList } from "../state/scratch.ts";
import { UNLIMITED } from "../terms/limits.ts";
import type { Order } from "./orders.ts";
import { TARGETING } from "./plan.ts";
import { pickTarget, targetingOf } from "./targeting.ts";

// Whom to use a spell, an item or a power on.

const FOES_HEAL_AT = 0.5;

/** Its chance to work on the target. */
function chanceOn(fight: Fight, who: Combatant, option: Option, compiled: CompiledAction, target: Combatant, bonus: number): number {
  if (who.hero === null)
    return compiled.attack === null || target.side === who.side ? 1 : chanceToLand(who, compiled.attack.attk, target, PLAIN);
  if (bonus === UNLIMITED) return 1;
  const number =
    compiled.dn?.(fight, who, target) ??
    target.current.defense + (option.against === "mag-defense" ? target.kind.magDefense - target.kind.defense : 0);
  return chanceOf(Math.max(3, number - bonus), rollEdge(fight, who, who.hero, option));
}

export function healAtOf(fight: Fight, who: Combatant): number {
  return who.home === fight.party ? fight.policy.plan.healAt : FOES_HEAL_AT;
}

/**
 * Lists everyone whom the option is worth using on, or whom an order allows. Where the side attacks the weakest, the weakest is last.
 * A habit's targets are not weighed, unless they may be proof against it.
 */
function gather(fight: Fight, who: Combatant, option: Option, order: Order | null, byHabit: boolean, targets: TargetList): void {
  const { members, worths } = targets;
  const { aim } = option;
  const compiled = actionOf(fight, who, option);
  const weakestOnly = order === null && followsTargeting(fight, who, option) && targetingOf(fight, who) === TARGETING.weakest;
  const healAt = order === null ? healAtOf(fight, who) : (order.below ?? 1);
  const needsAPatient = option.heals || (order !== null && order.below !== undefined);
  const onSelf = order !== null && order.on === "self";
  const alone = aim === AIM.self || (aim === AIM.ally && onSelf);
  const side = aim === AIM.ally || aim === AIM.allies ? who.side : aim === AIM.enemy || aim === AIM.enemies ? who.side.enemy : null;
  const unweighed = byHabit && (option.hurts ? !fight.inPlay.resistances : aim === AIM.self || aim === AIM.allies);
  let anyPatient = false;
  let bonus = -UNLIMITED;
  targets.count = 0;
  // Nobody leaves the back rank unbidden, but for a form or a weapon that is already cast.
  if (order === null && option.action.follows === undefined && meansStepping(fight, who, option)) return;
  for (let index = 0, end = alone ? 1 : side === null ? fight.present : side.count; index < end; index++) {
    const target = alone ? who : side === null ? fight.everyone[index] : side.standing[index];
    const last = targets.count > 0 ? members[targets.count - 1] : null;
    if (weakestOnly && last !== null && target.health >= last.health) continue;
    const patient = needsAPatient && target.health <= healAt * target.maxHealth && (target === who || !onSelf);
    if (needsAPatient && !patient && aim !== AIM.allies) continue;
    if (!mayAimAt(fight, who, option, compiled, target) || compiled.changes?.(fight, who, target) === false) continue;
    if (unweighed) worths[targets.count] = 1 / target.health;
    else if (last !== null && isAlike(last, target)) worths[targets.count] = worths[targets.count - 1];
    else {
      fight.policy.outlook.surveyOnce(fight, who);
      const worth = compiled.worth(fight, who, target);
      if (worth <= 0 && aim !== AIM.everyone && (order === null || option.hurts)) continue;
      if (bonus === -UNLIMITED)
        bonus = who.hero === null || isSure(fight, who, option) ? UNLIMITED : rollBonus(fight, who, who.hero, option, compiled);
      worths[targets.count] = worth * chanceOn(fight, who, option, compiled, target, bonus);
    }
    anyPatient ||= patient;
    targets.add(target);
  }
  if ((needsAPatient && !anyPatient) || (order !== null && targets.count < order.atLeast)) targets.count = 0;
}

function isAlike(one: Combatant, other: Combatant): boolean {
  return (
    one.hero === null &&
    one.kind === other.kind &&
    one.health === other.health &&
    one.side === other.side &&
    one.back === other.back &&
    one.current.ap === other.current.ap &&
    one.conditionCount + other.conditionCount === 0
  );
}

function shareOfBudget({ kind, level }: Combatant, byHd: boolean): number {
  return byHd ? Math.max(0.5, kind.block?.hd ?? level) : 1;
}

/** Keeps the best that `budget` pays for, at 1 each or at their HD. */
function keepBest(targets: TargetList, budget: number, byHd: boolean): void {
  const { members, worths, count } = targets;
  if (!byHd && count <= budget) return;
  let kept = 0;
  for (let left = budget; kept < count && left > 0; left -= shareOfBudget(members[kept++], byHd)) {
    let best = -1;
    let most = -UNLIMITED;
    for (let index = kept; index < count; index++) {
      const cost = shareOfBudget(members[index], byHd);
      if (cost > left || worths[index] / cost <= most) continue;
      most = worths[index] / cost;
      best = index;
    }
    if (best < 0) break;
    targets.swap(best, kept);
  }
  targets.count = kept;
}

/** An everyday attack goes where the side's `target` tactic sends it. */
function followsTargeting(fight: Fight, who: Combatant, { aim, hurts, stock }: Option): boolean {
  return aim === AIM.enemy && hurts && stock < 0 && targetingOf(fight, who) !== TARGETING.best;
}

/** Cuts the list down to those that one use can take in. Dice are thrown only if the choice is `final`. */
function narrow(fight: Fight, who: Combatant, option: Option, targets: TargetList, final: boolean): void {
  const { members, count } = targets;
  const { aim } = option;
  if (followsTargeting(fight, who, option) && (final || targetingOf(fight, who) !== TARGETING.random)) {
    targets.swap(members.indexOf(final ? pickTarget(fight, who, members, count) : weakest(members, 0, count)), 0);
    targets.count = 1;
  } else if (aim === AIM.ally || aim === AIM.enemy || aim === AIM.fallen) keepBest(targets, 1, false);
  else {
    const compiled = actionOf(fight, who, option);
    const budget = final ? compiled.count : compiled.meanCount;
    if (final && option.hurts && aim === AIM.enemies && targetingOf(fight, who) === TARGETING.weakest)
      for (let index = 0; index < count; index++) targets.worths[index] = 1 / members[index].health;
    if (budget !== null) keepBest(targets, budget(fight, who, who), option.byHd);
  }
}

/** What using the option is worth. `targets` is left empty if there is nobody to use it on. */
export function weigh(fight: Fight, who: Combatant, option: Option, order: Order | null, targets: TargetList): number {
  gather(fight, who, option, order, false, targets);
  if (targets.count === 0) return 0;
  let worth = 0;
  if (option.spread) {
    const shots = Math.min(
      actionOf(fight, who, option).meanCount?.(fight, who, who) ?? 1,
      option.spendsCharges ? who.supplies.stock[option.stock] : UNLIMITED,
    );
    for (let index = 0; index < targets.count; index++) worth = Math.max(worth, targets.worths[index]);
    return Math.min(shots * worth, fight.policy.outlook.theirs.health);
  }
  narrow(fight, who, option, targets, false);
  for (let index = 0; index < targets.count; index++) worth += targets.worths[index];
  return worth;
}

/** Settles whom to use the option on. Returns false if there is nobody. */
export function takeAim(fight: Fight, who: Combatant, option: Option, order: Order | null, byHabit: boolean, targets: TargetList): boolean {
  gather(fight, who, option, order, byHabit, targets);
  if (targets.count === 0) return false;
  if (!option.spread) narrow(fight, who, option, targets, true);
  // One that reaches a rolled number of HD is spent even if the roll is too low.
  return targets.count > 0 || option.byHd;
}
