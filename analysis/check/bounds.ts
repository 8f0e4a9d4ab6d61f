// Whether a quantity lies within bounds, decided over repeated looks without flaking.

import { bisect, probit } from "simple-statistics";
import { exp, hypot, ln, power, square } from "../arithmetic.ts";
import type { Estimate } from "../intervals.ts";

/** The chance that a whole check gets any bound wrong. */
export const GATE_ERROR = 0.01;

export type Status = "pass" | "fail" | "too-close" | "waived";

export interface Bounds {
  min?: number;
  max?: number;
}

export interface Verdict extends Bounds {
  /** The scenario or the monster. */
  subject: string;
  /** As `file:line`, as far as that is known. */
  place: string;
  kind: "expect" | "drift" | "rating" | "balance" | "nothing";
  metric: string;
  status: Status;
  message: string;
  /** Its interval is the gate's, far wider than a 95% one. */
  estimate?: Estimate;
  fights?: number;
}

/** Counts that double up to `most`, from about `first`. */
export function looksUpTo(most: number, first: number): number[] {
  const doublings = Math.max(0, Math.floor(Math.log2(most / first)));
  return Array.from({ length: doublings + 1 }, (_, look) => Math.ceil(most / power(2, doublings - look)));
}

export function boundsIn(all: readonly Bounds[]): number {
  return all.flatMap(({ min, max }) => [min, max]).filter((bound) => bound !== undefined).length;
}

/** Rounded, since its last bits differ between engines. */
export function zFor(error: number): number {
  return Number((-probit(error)).toFixed(6));
}

/** How many standard errors a mean of so few trials needs in place of `z`: Wallace's approximation to Student's t, which errs wide. */
export function tFor(z: number, trials: number): number {
  const freedom = Math.max(1, trials - 1);
  return Math.sqrt((freedom + 1) * (exp(square(z) / (freedom - 0.5)) - 1));
}

/** Chernoff's bound: each end is wrong with at most this chance, however rare the event. Wilson's is not, so far out. */
export function chernoffInterval(successes: number, trials: number, error: number): Estimate {
  const value = successes / trials;
  const term = (seen: number, truth: number): number => (seen === 0 ? 0 : seen * ln(seen / truth));
  const excess = (truth: number): number => trials * (term(value, truth) + term(1 - value, 1 - truth)) + ln(error);
  const end = (limit: number): number =>
    value === limit ? limit : bisect(excess, Math.min(value, limit), Math.max(value, limit), 200, 1e-12);
  return { value, low: end(0), high: end(1) };
}

/** For a bound that was itself measured, with this half-width. */
export function widened({ value, low, high }: Estimate, half: number): Estimate {
  return { value, low: value - hypot(value - low, half), high: value + hypot(high - value, half) };
}

export function statusOf({ low, high }: Estimate, { min = -Infinity, max = Infinity }: Bounds): Exclude<Status, "waived"> {
  return high < min || low > max ? "fail" : low >= min && high <= max ? "pass" : "too-close";
}

/** `file:line: key.path` without its key. */
export function placeOnly(place: string): string {
  return place.replace(/: [\w.*-]+$/, "");
}
