// Whom to use a spell, an item or a power on.
import { AIM, type CompiledAction, type Option } from "../encounter/option.ts";
import { chanceOn } from "../estimates/chances.ts";
import { fightsLike } from "../estimates/strength.ts";
import { actionOf, mayAimAt, meansStepping } from "../rules/options.ts";
import type { Combatant } from "../state/combatant.ts";
import type { Fight } from "../state/fight.ts";
import type { TargetList } from "../state/scratch.ts";
import { UNLIMITED } from "../terms/limits.ts";
import { worthOfFollower } from "./forms.ts";
import type { Order } from "./orders.ts";
import { TARGETING } from "./plan.ts";
import { isBestLeftAlone, targetingOf } from "./targeting.ts";

const FOES_HEAL_AT = 0.5;

export function healAtOf(fight: Fight, who: Combatant): number {
  return who.home === fight.party ? fight.policy.plan.healAt : FOES_HEAL_AT;
}

/** Nobody spends a turn healing a summoned creature, or wakes a cowering foe while others are fighting. */
function isPassedOver(fight: Fight, who: Combatant, { aim, heals, against }: Option, target: Combatant): boolean {
  if (target.side === who.side) return heals && aim === AIM.ally && target.summoned && target !== who && !fight.ended;
  if (against === undefined || !isBestLeftAlone(target)) return false;
  const { standing, count } = target.side;
  for (let index = 0; index < count; index++) if (!isBestLeftAlone(standing[index])) return true;
  return false;
}

/** Lists everyone whom the option is worth using on, or whom an order allows. Unless they are `weighed`, the healthiest count for most. */
function gather(
  fight: Fight,
  who: Combatant,
  option: Option,
  compiled: CompiledAction,
  order: Order | null,
  targets: TargetList,
  weighed: boolean,
): void {
  const { members, worths } = targets;
  const { aim, follower } = option;
  const healAt = order === null ? healAtOf(fight, who) : (order.below ?? 1);
  const needsAPatient = option.heals || (order !== null && order.below !== undefined);
  const onSelf = order !== null && order.on === "self";
  const alone = aim === AIM.self || (aim === AIM.ally && onSelf);
  const side = aim === AIM.ally || aim === AIM.allies ? who.side : aim === AIM.enemy || aim === AIM.enemies ? who.side.enemy : null;
  const end = alone ? 1 : side === null ? fight.present : side.count;
  // Of enemies who are alike, the last will stand longest, so a condition does most on that one.
  const fromLast = !option.hurts && side !== who.side;
  let anyPatient = false;
  targets.count = 0;
  // Nobody leaves the back rank unbidden, but for a form or a weapon that is already cast.
  if (order === null && !option.follows && meansStepping(fight, who, option)) return;
  for (let step = 0; step < end; step++) {
    const index = fromLast ? end - 1 - step : step;
    const target = alone ? who : side === null ? fight.everyone[index] : side.standing[index];
    const last = targets.count > 0 ? members[targets.count - 1] : null;
    const patient = needsAPatient && target.health <= healAt * target.maxHealth && (target === who || !onSelf);
    if (needsAPatient && !patient && aim !== AIM.allies) continue;
    if (order === null && isPassedOver(fight, who, option, target)) continue;
    if (!mayAimAt(fight, who, option, compiled, target) || compiled.changes?.(fight, who, target) === false) continue;
    if (!weighed) worths[targets.count] = target.health;
    else if (last !== null && last.health === target.health && last.side === target.side && fightsLike(last, target)) {
      const share = fromLast ? target.memory.lifetime / last.memory.lifetime : target.memory.healthWorth / last.memory.healthWorth;
      worths[targets.count] = worths[targets.count - 1] * share;
    } else {
      fight.policy.outlook.surveyOnce(fight, who);
      const worth = compiled.worth(fight, who, target) + (follower === null ? 0 : worthOfFollower(fight, who, follower));
      // What helps a whole side leaves out no friend, since the estimate misses some of its uses.
      const isIncluded = worth > 0 || aim === AIM.everyone || (aim === AIM.allies && worth === 0) || (order !== null && !option.hurts);
      if (!isIncluded) continue;
      worths[targets.count] = worth * chanceOn(fight, who, option, compiled, target);
    }
    anyPatient ||= patient;
    targets.add(target);
  }
  if ((needsAPatient && !anyPatient) || (order !== null && targets.count < order.atLeast)) targets.count = 0;
}

function shareOfBudget({ kind, level }: Combatant, byHd: boolean): number {
  return byHd ? Math.max(0.5, kind.block?.hd ?? level) : 1;
}

/** How much the side's `target` tactic wants this enemy hurt. What it is worth settles ties. */
function appealOf(targeting: number, target: Combatant, worth: number): number {
  if (targeting === TARGETING.best) return worth;
  const tieBreak = worth / (worth + 100) - (isBestLeftAlone(target) ? UNLIMITED : 0);
  if (targeting === TARGETING.weakest) return tieBreak - target.health;
  return tieBreak + (targeting === TARGETING["back-rank"] ? Number(target.back) : target.kind.threat * UNLIMITED - target.health);
}

/** Keeps the most appealing that `budget` pays for, at 1 each or at their HD. */
function keepBest(targets: TargetList, budget: number, byHd: boolean, targeting: number): void {
  const { members, worths, count } = targets;
  if (!byHd && count <= budget) return;
  let kept = 0;
  for (let left = budget; kept < count && left > 0; left -= shareOfBudget(members[kept++], byHd)) {
    let best = -1;
    let most = -Infinity;
    for (let index = kept; index < count; index++) {
      const cost = shareOfBudget(members[index], byHd);
      const appeal = appealOf(targeting, members[index], worths[index] / cost);
      if (cost > left || appeal <= most) continue;
      most = appeal;
      best = index;
    }
    if (best < 0) break;
    targets.swap(best, kept);
  }
  targets.count = kept;
}

/** Harm goes where the side's `target` tactic sends it. A single blow that can be struck only so often goes where it does most. */
function targetingFor(fight: Fight, who: Combatant, { aim, hurts, stock }: Option): number {
  const targeting = hurts && (aim === AIM.enemies || (aim === AIM.enemy && stock < 0)) ? targetingOf(fight, who) : TARGETING.best;
  // A ward is priced above the rest.
  return targeting === TARGETING.ward ? TARGETING.best : targeting;
}

function isLeftToChance(targeting: number): boolean {
  return targeting === TARGETING.random || targeting === TARGETING.spread;
}

export function aimsAtOne({ aim }: Option): boolean {
  return aim === AIM.ally || aim === AIM.enemy || aim === AIM.fallen;
}

/** Cuts the list down to those that one use can take in. Dice are thrown only if the choice is `final`. */
function narrow(fight: Fight, who: Combatant, option: Option, compiled: CompiledAction, targets: TargetList, final: boolean): void {
  const isSingle = aimsAtOne(option);
  const budget = isSingle ? 1 : (final ? compiled.count : compiled.meanCount)?.(fight, who, who);
  if (budget === undefined) return;
  const targeting = targetingFor(fight, who, option);
  if (!isLeftToChance(targeting)) keepBest(targets, budget, option.byHd, targeting);
  else if (!final || option.byHd) keepBest(targets, budget, option.byHd, TARGETING.best);
  else if (isSingle) {
    targets.swap(targets.members.indexOf(fight.policy.pickTarget(fight, who, targets.members, targets.count)), 0);
    targets.count = 1;
  } else if (budget < targets.count) {
    for (let index = 0; index < budget; index++) targets.swap(index, index + who.dice.pick(targets.count - index));
    targets.count = budget;
  }
}

/** What using the option is worth. `targets` is left empty if there is nobody to use it on. */
export function weigh(fight: Fight, who: Combatant, option: Option, order: Order | null, targets: TargetList): number {
  const compiled = actionOf(fight, who, option);
  gather(fight, who, option, compiled, order, targets, true);
  targets.gathered = targets.count;
  if (targets.count === 0) return 0;
  const { outlook } = fight.policy;
  let worth = 0;
  if (option.spread) {
    const shots = Math.min(compiled.meanCount?.(fight, who, who) ?? 1, option.spendsCharges ? who.supplies.stock[option.stock] : UNLIMITED);
    for (let index = 0; index < targets.count; index++) worth = Math.max(worth, targets.worths[index]);
    return Math.min(shots * worth, outlook.theirs.health);
  }
  narrow(fight, who, option, compiled, targets, false);
  for (let index = 0; index < targets.count; index++) worth += targets.worths[index];
  return worth;
}

/** Cuts down a list that has been gathered. Returns false if there is nobody. */
function settleAim(fight: Fight, who: Combatant, option: Option, targets: TargetList): boolean {
  if (targets.count === 0) return false;
  if (!option.spread) narrow(fight, who, option, actionOf(fight, who, option), targets, true);
  // One that reaches a rolled number of HD is spent even if the roll is too low.
  return targets.count > 0 || option.byHd;
}

/** Settles whom to use the option on. Returns false if there is nobody. */
export function takeAim(fight: Fight, who: Combatant, option: Option, order: Order | null, targets: TargetList, weighed = true): boolean {
  gather(fight, who, option, actionOf(fight, who, option), order, targets, weighed);
  return settleAim(fight, who, option, targets);
}

/** The same for an option that has just been weighed into a list of its own. */
export function aimAsWeighed(fight: Fight, who: Combatant, option: Option, weighed: TargetList, targets: TargetList): boolean {
  targets.count = weighed.gathered;
  for (let index = 0; index < targets.count; index++) {
    targets.members[index] = weighed.members[index];
    targets.worths[index] = weighed.worths[index];
  }
  return settleAim(fight, who, option, targets);
}

/** The same for an option that was weighed earlier. Its targets are weighed again only where they may differ. */
export function aimByHabit(fight: Fight, who: Combatant, option: Option, targets: TargetList): boolean {
  const areAlike = fight.inPlay.foesAreAlike && who.side === fight.party && option.aim !== AIM.ally;
  fight.policy.outlook.forget();
  return takeAim(fight, who, option, null, targets, !areAlike || (option.hurts && targetingFor(fight, who, option) === TARGETING.best));
}
