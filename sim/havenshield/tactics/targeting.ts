// Whom to attack, among those that the rules allow.

import { PLAIN } from "../../dice/pair.ts";
import { weakest } from "../../fights/ranks.ts";
import { expectedDamage, usualStrike, worthOfAttacking } from "../estimates/blows.ts";
import { focusAmong } from "../estimates/objective.ts";
import { fightsLike } from "../estimates/strength.ts";
import { gapBetween, hasEnemyInReach, strideOf, yardsBetween } from "../rules/ranks.ts";
import { isFairTarget } from "../rules/targets.ts";
import { shareTaken } from "../rules/traits.ts";
import type { Combatant } from "../state/combatant.ts";
import type { Fight } from "../state/fight.ts";
import type { TargetList } from "../state/scratch.ts";
import type { Side } from "../state/side.ts";
import { MOMENT } from "../terms/moments.ts";
import { CANNOT_ACT, STATUS } from "../terms/statuses.ts";
import { TARGETING } from "./plan.ts";

/** Players soon see that they are getting nowhere, at under a point a round and this many rounds to the kill. */
const NEXT_TO_NOTHING = 40;
/** The share of a blow's worth that is left, on one who is best left alone. */
const LEFT_ALONE = 0.25;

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
  if (targeting === TARGETING.weakest) {
    const areAlike = fight.inPlay.foesAreAlike && fight.inPlay.conditions === 0 && attacker.side === fight.party;
    return areAlike ? weakest(candidates, 0, count) : weakestWorthAttacking(fight, attacker, candidates, count);
  }
  if (targeting === TARGETING.ward) return wardOrUsual(fight, attacker, candidates, count);
  return targeting === TARGETING.best
    ? bestValue(fight, attacker, candidates, count)
    : mostAppealing(targeting, attacker, candidates, count);
}

/** Foes go for the one whom the party protects, whenever they can reach that one. */
function wardOrUsual(fight: Fight, attacker: Combatant, candidates: readonly Combatant[], count: number): Combatant {
  const wards = candidates.slice(0, count).filter((who) => isWard(fight, who));
  if (wards.length > 0) return weakest(wards, 0, wards.length);
  return fight.policy.plan.foes.target === "random"
    ? candidates[attacker.dice.pick(count)]
    : weakestWorthAttacking(fight, attacker, candidates, count);
}

/** Once one of them has fallen, the others are like anyone else. */
export function isWard({ encounter, plot }: Fight, { slot }: Combatant): boolean {
  return !plot.wardFell && (encounter.objective?.protect.includes(slot) ?? false);
}

export function picksByThreat(fight: Fight, side: Side): boolean {
  const targeting = side === fight.party ? fight.policy.plan.partyTargeting : fight.policy.plan.foeTargeting;
  return targeting === TARGETING.best || targeting === TARGETING["most-dangerous"];
}

/** It is raving at its own friends, or out of the fight until someone hits it. */
export function isBestLeftAlone({ current: { status, moments } }: Combatant): boolean {
  return (status & STATUS.berserk) !== 0 || ((status & CANNOT_ACT) !== 0 && (moments & MOMENT.hit) !== 0);
}

/** How much a blow does towards stopping the target's own. */
function urgencyOf(fight: Fight, attacker: Combatant, target: Combatant): number {
  const threat = 1 + expectedDamage(fight, target, attacker, 0, attacker.current.ap / 2, PLAIN) + target.level / 100;
  return threat * Math.min(target.health, expectedDamage(fight, attacker, target, 0, 0, PLAIN));
}

/** The least health, among those whom it can hurt and should not leave alone. Of equals, the one whose fall helps most. */
function weakestWorthAttacking(fight: Fight, attacker: Combatant, candidates: readonly Combatant[], count: number): Combatant {
  let best: Combatant | null = null;
  for (let index = 0; index < count && count > 1; index++) {
    const target = candidates[index];
    if (
      isBestLeftAlone(target) ||
      (best !== null && (target.health > best.health || (target.health === best.health && fightsLike(best, target))))
    )
      continue;
    if (best !== null && target.health === best.health) {
      if (urgencyOf(fight, attacker, target) > urgencyOf(fight, attacker, best)) best = target;
    } else if (attacker.hero === null || isWithinItsPower(fight, attacker, target)) best = target;
  }
  return best ?? weakest(candidates, 0, count);
}

function isWithinItsPower(fight: Fight, attacker: Combatant, target: Combatant): boolean {
  return expectedDamage(fight, attacker, target, 0, 0, PLAIN) > Math.min(1, target.health / NEXT_TO_NOTHING);
}

/** The one on whom the ordinary attack is worth most. */
function mostWorthAttacking(
  fight: Fight,
  attacker: Combatant,
  candidates: readonly Combatant[],
  count: number,
  inReach: boolean,
): Combatant | null {
  let best: Combatant | null = null;
  let most = 0;
  for (let index = 0; index < count; index++) {
    const target = candidates[index];
    const last = candidates[Math.max(0, index - 1)];
    if ((index > 0 && last.health === target.health && fightsLike(last, target)) || !(inReach || isFairTarget(attacker, target))) continue;
    const worth = worthOfAttacking(fight, attacker, target) * (isBestLeftAlone(target) ? LEFT_ALONE : 1);
    if (worth <= most) continue;
    most = worth;
    best = target;
  }
  return best;
}

function bestValue(fight: Fight, attacker: Combatant, candidates: readonly Combatant[], count: number): Combatant {
  if (count === 1) return candidates[0];
  fight.policy.outlook.glance(fight, attacker);
  const { objective } = fight.encounter;
  const focus = objective !== null && attacker.side === fight.party ? focusAmong(fight, objective, candidates, count) : null;
  return focus ?? mostWorthAttacking(fight, attacker, candidates, count, true) ?? weakest(candidates, 0, count);
}

/** What its ordinary attack is worth, by the survey already made. */
export function worthOfPlainTurn(fight: Fight, who: Combatant): number {
  const { mark } = fight.policy.outlook;
  if (mark === null || who.current.status & STATUS.sheltered) return 0;
  const range = who.hero === null ? (who.kind.attacks[0]?.range ?? 0) : usualStrike(fight, who, who.hero, null).range;
  if (fight.inPlay.distance && range === 0 && !hasEnemyInReach(fight, who, Math.max(who.current.speed >> 1, who.kind.stride))) return 0;
  const onMark = targetingOf(fight, who) === TARGETING.best || !isFairTarget(who, mark) ? 0 : worthOfAttacking(fight, who, mark);
  if (onMark > 0) return onMark;
  const other = mostWorthAttacking(fight, who, who.side.enemy.standing, who.side.enemy.count, false);
  return other === null ? 0 : worthOfAttacking(fight, who, other);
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
