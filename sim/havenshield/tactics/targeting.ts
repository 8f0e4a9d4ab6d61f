// Whom to attack, among those that the rules allow.
import { PLAIN } from "../../dice/pair.ts";
import { weakest } from "../../fights/ranks.ts";
import { expectedDamage } from "../estimates/blows.ts";
import { gapBetween, strideOf, yardsBetween } from "../rules/ranks.ts";
import { shareTaken } from "../rules/traits.ts";
import type { Combatant } from "../state/combatant.ts";
import type { Fight } from "../state/fight.ts";
import type { TargetList } from "../state/scratch.ts";
import { CANNOT_ACT } from "../terms/statuses.ts";
import { TARGETING } from "./plan.ts";

type Cost = (fight: Fight, attacker: Combatant, target: Combatant, detail: number) => number;

const immunity: Cost = (_fight, _attacker, target, tags) => (shareTaken(target, tags) === 0 ? 1 : 0);
const extraWalk: Cost = (fight, attacker, target) => Math.max(0, gapBetween(fight, attacker, target) - strideOf(fight, attacker));
const beyondRange: Cost = (fight, attacker, target, range) => (yardsBetween(fight, attacker, target) > range ? 1 : 0);

/** Keeps those that tie for the least cost. */
function keepCheapest(fight: Fight, attacker: Combatant, candidates: TargetList, cost: Cost, detail: number): void {
  const { members, count } = candidates;
  let least = Number.MAX_SAFE_INTEGER;
  for (let index = 0; index < count; index++) {
    const target = members[index];
    const its = cost(fight, attacker, target, detail);
    if (its < least) candidates.count = 0;
    if (its <= least) candidates.add(target);
    least = Math.min(least, its);
  }
}

export function pickTargetOfAttack(fight: Fight, attacker: Combatant, candidates: TargetList, tags: number, range: number): Combatant {
  if (fight.inPlay.resistances) keepCheapest(fight, attacker, candidates, immunity, tags);
  if (fight.inPlay.distance) keepCheapest(fight, attacker, candidates, range === 0 ? extraWalk : beyondRange, range);
  return pickTarget(fight, attacker, candidates.members, candidates.count);
}

/** One of `TARGETING`, for the side that it is on just now. */
export function targetingOf(fight: Fight, who: Combatant): number {
  return who.side === fight.party ? fight.policy.plan.partyTargeting : fight.policy.plan.foeTargeting;
}

export function pickTarget(fight: Fight, attacker: Combatant, candidates: readonly Combatant[], count: number): Combatant {
  const targeting = targetingOf(fight, attacker);
  if (targeting === TARGETING.random) return candidates[attacker.dice.pick(count)];
  if (targeting === TARGETING.weakest) return weakest(candidates, 0, count);
  return targeting === TARGETING.best
    ? bestValue(fight, attacker, candidates, count)
    : mostAppealing(targeting, attacker, candidates, count);
}

/** Whose blows are stopped soonest, for the turns that it takes. */
function bestValue(fight: Fight, attacker: Combatant, candidates: readonly Combatant[], count: number): Combatant {
  let best = candidates[0];
  let most = 0;
  for (let index = 0; index < count && count > 1; index++) {
    const target = candidates[index];
    const progress = Math.min(1, expectedDamage(fight, attacker, target, 0, 0, PLAIN) / target.health);
    const threat =
      1 + expectedDamage(fight, target, attacker, 0, attacker.current.ap / 2, PLAIN) * (target.current.status & CANNOT_ACT ? 0.5 : 1);
    if (progress * threat <= most) continue;
    most = progress * threat;
    best = target;
  }
  return best;
}

function mostAppealing(targeting: number, attacker: Combatant, candidates: readonly Combatant[], count: number): Combatant {
  let best = candidates[0];
  let ties = 1;
  for (let index = 1; index < count; index++) {
    const other = candidates[index];
    const lead = appeal(targeting, other) - appeal(targeting, best);
    if (lead > 0) ties = 1;
    const winsTie =
      lead === 0 && (targeting === TARGETING["most-dangerous"] ? other.health < best.health : attacker.dice.pick(++ties) === 0);
    if (lead > 0 || winsTie) best = other;
  }
  return best;
}

function appeal(targeting: number, target: Combatant): number {
  if (targeting === TARGETING.spread) return -target.pickedBy;
  return targeting === TARGETING["back-rank"] ? Number(target.back) : target.kind.threat;
}
