// The book counts yards but has no grid, so they are counted between ranks.
import { groundBetween } from "../../fights/ranks.ts";
import type { Combatant } from "../state/combatant.ts";
import type { Fight } from "../state/fight.ts";
import { UNLIMITED } from "../terms/limits.ts";

const RANK_DEPTH = 6;

/** The back rank becomes the front when the front has fallen. */
export function isBehindTheFront(who: Combatant): boolean {
  return who.back && who.home.count > who.home.inBack;
}

/** For the rest of the fight. */
export function stepToTheFront(who: Combatant): void {
  who.side.remove(who);
  who.back = false;
  who.side.add(who);
  who.needsReset = true;
}

/** The ground that one must cover to fight the other hand to hand. */
export function gapBetween(fight: Fight, a: Combatant, b: Combatant): number {
  return a.home === b.home ? 0 : groundBetween(fight.encounter.distance, a, b);
}

/** For ranges and areas. */
export function yardsBetween(fight: Fight, a: Combatant, b: Combatant): number {
  const depthA = isBehindTheFront(a) ? RANK_DEPTH : 0;
  const depthB = isBehindTheFront(b) ? RANK_DEPTH : 0;
  return a.home === b.home ? Math.abs(a.advance - depthA - b.advance + depthB) : gapBetween(fight, a, b) + depthA + depthB;
}

/** How far its Fast Action takes it (p. 44). */
export function strideOf(fight: Fight, who: Combatant): number {
  if (fight.turn.teleporting) return UNLIMITED;
  return !fight.turn.fastAction || who.current.speed === 0 ? 0 : Math.max(who.current.speed >> 1, who.kind.stride);
}

export function advance(fight: Fight, who: Combatant, yards: number, target: Combatant): void {
  if (yards === 0) return;
  who.advance += yards;
  fight.recorder?.move(who, yards, target, gapBetween(fight, who, target));
}

/** Moves as far as it must to attack the target, or as far as it can. Returns whether it may still attack. */
export function closeIn(fight: Fight, who: Combatant, target: Combatant, range: number): boolean {
  const gap = gapBetween(fight, who, target);
  const needed = range === 0 ? gap : Math.min(gap, yardsBetween(fight, who, target) - range);
  if (needed <= 0) return true;
  const stride = strideOf(fight, who);
  fight.turn.fastAction = false;
  if (range > 0 || needed <= stride) {
    advance(fight, who, Math.min(needed, stride), target);
    return true;
  }
  // One who has already struck this turn has no Full Action left to run with.
  advance(fight, who, Math.min(gap, stride + (fight.turn.attacksMade === 0 ? 2 * who.current.speed : 0)), target);
  return false;
}

export function hasEnemyInReach(fight: Fight, who: Combatant, yards: number): boolean {
  const { standing, count } = who.side.enemy;
  for (let index = 0; index < count; index++) {
    if (standing[index].canBeTargeted() && gapBetween(fight, who, standing[index]) <= yards) return true;
  }
  return false;
}

/** There is still ground to cover before it can strike any enemy hand to hand. */
export function isShortOfMelee(fight: Fight, who: Combatant): boolean {
  return fight.inPlay.distance && !hasEnemyInReach(fight, who, 0);
}
