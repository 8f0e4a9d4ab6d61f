// Finds the best of some plans in heats, so that most battles go to those that may yet win.
import type { Plan } from "../plan.ts";
import type { Rehearsal } from "./rehearsal.ts";

const FIRST_HEAT = 12;
/** The present plan and the runner-up get this many battles however badly they begin. */
const FAIR_TRIAL = 96;
/** The most battles for one plan, times the units in each, since a large battle is slow. */
const MOST_WORK = 4500;
/** Plans that go on to the next heat, times the battles that each has had. An answer gets more, since a missed one flatters the plan that it answers. */
const HEAT_SIZE = { plan: 200, answer: 300 };
/** A gain in the chance of winning that is too small to look for. */
export const SLIGHT = 0.02;
/** In standard errors: how unlucky a plan may have been so far. */
const DOUBT = 2;
/** Added to the squared differences, since a few battles may all have missed a rare turn. */
const UNSEEN = 0.25;

interface Entry {
  plan: Plan;
  worths: number[];
  mean: number;
}

/** The most that it is likely to gain over the leader, on the same dice. */
function hopeOf(entry: Entry, leader: Entry): number {
  const gain = entry.mean - leader.mean;
  const squares = entry.worths.reduce((sum, worth, at) => sum + (worth - leader.worths[at] - gain) ** 2, 0);
  return gain + (DOUBT * Math.sqrt(squares + UNSEEN)) / entry.worths.length;
}

/** It wins every one of about a hundred battles, so there is nothing to look for. */
function isSure(rehearsal: Rehearsal, side: number, plan: Plan): boolean {
  return [1, 2, 4, 8].every((heats) => rehearsal.isUnbeaten(side, plan, heats * FIRST_HEAT));
}

/**
 * Each heat doubles the battles, and drops the plans that are unlikely to beat the leader. `present` stays unless one is better.
 * A plan is worth what it scores against the worst of the enemy's `replies` to it.
 */
export function bestOf(
  rehearsal: Rehearsal,
  side: number,
  present: Plan,
  options: readonly Plan[],
  replies = (plan: Plan): Plan[] => [plan],
  slight = SLIGHT,
): Plan {
  if (options.length === 0 || replies(present).every((reply) => isSure(rehearsal, side, reply))) return present;
  /** Once it has done worse than `enough`, the other replies are not tried. */
  const entryOf = (plan: Plan, count: number, enough: number): Entry => {
    let worst: Entry = { plan, worths: [], mean: Infinity };
    for (const reply of replies(plan)) {
      const worths = rehearsal.worths(side, reply, count);
      const mean = worths.reduce((sum, worth) => sum + worth) / count;
      if (mean < worst.mean) worst = { plan, worths, mean };
      if (mean < enough) break;
    }
    return worst;
  };
  const size = side === present.layer ? HEAT_SIZE.plan : HEAT_SIZE.answer;
  const standing = ({ plan, mean }: Entry): number => mean + (plan === present ? slight / 2 : 0);
  let left = [present, ...options];
  for (let count = FIRST_HEAT; left.length > 1; count *= 2) {
    const first = entryOf(left[0], count, -Infinity);
    const entries = [first, ...left.slice(1).map((plan) => entryOf(plan, count, first.mean - SLIGHT))];
    const [leader, ...rest] = entries.sort((a, b) => standing(b) - standing(a));
    if (count * rehearsal.battle.units.length > MOST_WORK || count > size) return leader.plan;
    // Plans that have played alike for so long need only one of them to go on.
    const isTwin = (entry: Entry, ahead: Entry): boolean => count > FIRST_HEAT && entry.mean === ahead.mean;
    const rivals = rest.filter((entry, place) => {
      if (count < FAIR_TRIAL && (place === 0 || entry.plan === present)) return true;
      return entry.plan === present ? hopeOf(entry, leader) > 0 : !isTwin(entry, entries[place]) && hopeOf(entry, leader) > slight;
    });
    // However many beat it by luck, the present plan goes only when it is clearly worse.
    left = [leader, ...rivals.filter(({ plan }, place) => plan === present || (place + 1) * count <= size)].map(({ plan }) => plan);
  }
  return left[0];
}
