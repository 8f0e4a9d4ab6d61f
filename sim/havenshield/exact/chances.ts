// Distributions, and the two that every exact answer needs.
import { type Edge, HIGH, LOW, type Roll, THROWS } from "../../dice/pair.ts";
import type { EscalationRules } from "../encounter/house-rules.ts";
import type { Rules } from "../schema/rulings.ts";

export type Chances<Outcome> = [outcome: Outcome, chance: number][];

/** Equal outcomes as one, in rising order. */
export function gathered(chances: Chances<number>): Chances<number> {
  const totals = new Map<number, number>();
  for (const [outcome, chance] of chances) totals.set(outcome, (totals.get(outcome) ?? 0) + chance);
  return [...totals].sort(([a], [b]) => a - b);
}

/** One roll for each pair of kept dice. */
export function rollsWith(edge: Edge): Chances<Roll> {
  const all = Array.from({ length: THROWS }, (_, index) => edge * THROWS + index);
  const firstLike = (roll: Roll): Roll => all.find((other) => LOW[other] === LOW[roll] && HIGH[other] === HIGH[roll]) ?? roll;
  return gathered(all.map((roll) => [firstLike(roll), 1])).map(([roll, ways]) => [roll, ways / THROWS]);
}

export interface Clock {
  step: number;
  count: number;
}

export function escalated({ step, count }: Clock, { cap, reset }: EscalationRules): Clock {
  return { step: Math.min(cap, step + 1), count: reset < 0 ? count : reset };
}

/** The end of a round, p. 45. */
export function afterRound(
  clock: Clock,
  round: number,
  when: Rules["escalation"],
  rules: EscalationRules,
): Chances<Clock & { escalates?: boolean }> {
  const { schedule, die } = rules;
  if (when === "off" || (schedule !== null && !schedule.includes(round))) return [[clock, 1]];
  const chance = when === "every-round" || schedule !== null ? 1 : Math.min(1, clock.count / die);
  const outcomes: ReturnType<typeof afterRound> = [
    [{ ...escalated(clock, rules), escalates: true }, chance],
    [{ step: clock.step, count: clock.count + 1 }, 1 - chance],
  ];
  return outcomes.filter(([, each]) => each > 0);
}
