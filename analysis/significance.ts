// Which of many estimates stand out.
import { errorFunction } from "simple-statistics";
import { type Estimate, Z } from "./intervals.ts";

const FALSE_FLAG_CHANCE = 0.05;

export function isClear({ low, high }: Estimate): boolean {
  return low > 0 || high < 0;
}

/** The two-sided chance of an estimate this far out if the truth were only `smallest` from 0. */
function chanceOfBeyond({ value, low, high }: Estimate, smallest: number): number {
  const excess = Math.abs(value) - smallest;
  const error = (value > 0 ? value - low : high - value) / Z;
  return excess <= 0 ? 1 : 1 - errorFunction(excess / error / Math.SQRT2);
}

/** Holm's method: the chance that any of the list is flagged wrongly is at most 5%. */
export function clearlyBeyond(estimates: readonly Estimate[], smallest: number): boolean[] {
  const chances = estimates.map((estimate) => chanceOfBeyond(estimate, smallest));
  const firstKept = chances.toSorted((a, b) => a - b).find((chance, rank) => chance > FALSE_FLAG_CHANCE / (chances.length - rank));
  return chances.map((chance) => chance < (firstKept ?? Infinity));
}
