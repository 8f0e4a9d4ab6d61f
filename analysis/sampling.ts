// How many fights to play.

import { isDear } from "../sim/engines.ts";
import { InputError } from "../sim/errors.ts";
import type { Job, Runner } from "../sim/job.ts";
import type { Scenario } from "../sim/system.ts";
import { systemFor, wordsOf } from "../sim/systems.ts";
import type { Unit } from "../sim/tally/measures.ts";
import { MAX_FIGHTS, mergeTallies, type Tally } from "../sim/tally/tally.ts";
import { square } from "./arithmetic.ts";
import { countText } from "./figures.ts";
import { type Estimate, halfWidth } from "./intervals.ts";
import type { FightOptions } from "./options.ts";

/** Enough for ±0.5% on any rate. */
export const DEFAULT_FIGHTS = 40_000;
const HEADLINE_PRECISION = 0.005;
/** Fewer would leave the means and the charts rough, however tight the rates. */
const LEAST_DEFAULT_FIGHTS = 4000;
const FINEST_PRECISION = 0.00015;
const FIRST_LOOK = 2000;
const LOOK_GROWTH = 1.25;
/** Where a watched run shows how it stands: soon, and then as often as the interval narrows enough to see. */
const GLIMPSES = [25, 100, 400, 1000, 2000, 5000, 10_000, 20_000, 40_000, 100_000, 200_000, 500_000, 1e6, 2e6, 5e6, 1e7, 2e7];

/** When a run stops: at the first look, from `least` fights to `most`, that has played as many as it needs. */
export interface StoppingRule {
  least: number;
  most: number;
  fightsNeeded(tally: Tally): number;
}

/** What a precision is held to: a rate's half-width, or a mean's as a share of it. */
export function widthFor(estimate: Estimate, unit: Unit): number {
  return halfWidth(estimate) / (unit === "number" ? Math.max(1, Math.abs(estimate.value)) : 1);
}

export function usualFights(scenario: { system?: string }): number {
  return systemFor(scenario).usualFights ?? DEFAULT_FIGHTS;
}

/** A count that a study would play of fights, cut down in proportion for trials as dear as campaigns. */
export function affordable(scenario: Scenario, fights: number): number {
  return isDear(scenario) ? Math.ceil((fights * usualFights(scenario)) / DEFAULT_FIGHTS) : fights;
}

export function checkSampling({ fights, precision }: FightOptions): void {
  if (fights !== undefined && precision !== undefined) throw new InputError("give either a number of fights or a precision, not both");
  if (fights !== undefined && !(Number.isInteger(fights) && fights >= 1 && fights <= MAX_FIGHTS)) {
    throw new InputError(`the number of fights must be a whole number from 1 to the limit of ${countText(MAX_FIGHTS)}`);
  }
  if (precision !== undefined && !(precision >= FINEST_PRECISION && precision < 0.5)) {
    throw new InputError(`the precision must be below 50%, and no finer than the limit of ${100 * FINEST_PRECISION}%`);
  }
}

/** About how many fights would narrow an interval from `width` to `precision`. */
function fightsToNarrow(played: number, width: number, precision: number): number {
  return played * square(width / precision);
}

export function exactly(fights: number): StoppingRule {
  return { least: fights, most: fights, fightsNeeded: () => fights };
}

/** `widthOf` gives the half-width that the precision applies to. */
export function untilWithin(precision: number, widthOf: (tally: Tally) => number, least = FIRST_LOOK): StoppingRule {
  return { least, most: MAX_FIGHTS, fightsNeeded: (tally) => fightsToNarrow(tally.fights, widthOf(tally), precision) };
}

/** The rule of a default `fight`. A system whose usual number is the least or fewer always plays that number. */
export function untilSettled(usual: number, look: (tally: Tally) => { rates: Estimate[]; isInDoubt?: boolean }): StoppingRule {
  const widest = (tally: Tally): number => {
    const { rates, isInDoubt } = look(tally);
    return isInDoubt ? Infinity : Math.max(0, ...rates.map(halfWidth));
  };
  return { ...untilWithin(HEADLINE_PRECISION, widest, Math.min(LEAST_DEFAULT_FIGHTS, usual)), most: usual };
}

/** The rule that the caller asked for, if any. */
export function ruleAskedFor(sampling: FightOptions, widthOf: (tally: Tally) => number): StoppingRule | undefined {
  checkSampling(sampling);
  const { fights, precision } = sampling;
  if (precision !== undefined) return untilWithin(precision, widthOf);
  return fights === undefined ? undefined : exactly(fights);
}

/** Plays from fight 0 until the rule is met. `onTally` sees the run on its way. */
export async function sample(
  runner: Runner,
  job: Job,
  { least, most, fightsNeeded }: StoppingRule,
  { onProgress, onTally, signal }: Pick<FightOptions, "onProgress" | "signal"> & { onTally?: (tally: Tally) => void } = {},
): Promise<Tally> {
  const { many } = wordsOf(job.scenario);
  let [played, expected, look] = [0, least, least];
  const onFights = (count: number): void => {
    played += count;
    onProgress?.(played, expected, many);
  };
  for (let tally: Tally | undefined; ; ) {
    const from = tally?.fights ?? 0;
    const to = Math.min(look, (onTally && GLIMPSES.find((count) => count > from)) ?? look);
    tally = mergeTallies(tally, await runner.run(job, from, to, { onFights, signal }));
    signal?.throwIfAborted();
    if (to === look) {
      const needed = Math.min(most, fightsNeeded(tally));
      if (needed <= look) return tally;
      // The counts are fixed in advance, so that where a run stops depends on its fights alone.
      look = Math.min(most, Math.ceil((look * LOOK_GROWTH) / 1000) * 1000);
      expected = Math.max(look, Math.round(needed));
    }
    if (GLIMPSES.includes(to)) onTally?.(tally);
  }
}
