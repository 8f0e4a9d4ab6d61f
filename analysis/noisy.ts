// Figures that remember which dice moved them, so that any sum, ratio or difference of them has a right interval.
// This is the delta method over folds of fights. Two figures from the same dice share their noise, and it cancels between them.

import { sum } from "simple-statistics";
import { FOLDS, foldIndex } from "../sim/tally/pairing.ts";
import type { Tally } from "../sim/tally/tally.ts";
import { pairingOf } from "./differences.ts";
import { type Estimate, tQuantile } from "./intervals.ts";

/** For each set of dice, by its name: how far each fold of its fights pushed the figure. */
export type Noise = ReadonlyMap<string, Float64Array>;

export interface Noisy {
  value: number;
  noise: Noise;
}

/** Small enough for a slope, and large enough for the digits of a double. */
const STEP = 1e-6;
/** What is left of two equal sums that were added up in different orders. */
const ROUNDING = 1e-12;

export function constant(value: number): Noisy {
  return { value, noise: new Map() };
}

/** The mean of a metric, or of its square, in a job that was played `byFold` from fight 0 on the dice of that name. */
export function meanOf(tally: Tally, metric: number, dice: string, ofSquares = false): Noisy {
  const { fights, sums, squares } = tally;
  const value = (ofSquares ? squares : sums)[metric] / fights;
  const { folds } = pairingOf(tally);
  const used = Math.min(FOLDS, fights);
  const scale = Math.sqrt(used / Math.max(1, used - 1)) / fights;
  const pushes = Float64Array.from({ length: FOLDS }, (_, fold) => {
    const size = Math.max(0, Math.ceil((fights - fold) / FOLDS));
    return scale * (folds[foldIndex(0, fold, metric, sums.length) + Number(ofSquares)] - size * value);
  });
  return { value, noise: new Map([[dice, pushes]]) };
}

export function noiseOf(terms: readonly (readonly [weight: number, term: Pick<Noisy, "noise">])[]): Noise {
  const noise = new Map<string, Float64Array>();
  for (const [weight, term] of terms) {
    for (const [dice, pushes] of term.noise) {
      const total = noise.get(dice) ?? new Float64Array(FOLDS);
      for (let fold = 0; fold < FOLDS; fold++) total[fold] += weight * pushes[fold];
      noise.set(dice, total);
    }
  }
  return noise;
}

/** With one more error of this size. Like any noise, it cancels between two figures that have it under the same name. */
export function withDoubt({ value, noise }: Noisy, name: string, error: number): Noisy {
  return { value, noise: new Map([...noise, [`doubt ${name}`, new Float64Array(FOLDS).fill(error / Math.sqrt(FOLDS))]]) };
}

/** It is exactly 0, with no noise, if the two came from fights that went alike. */
export function minus(a: Noisy, b: Noisy): Noisy {
  return { value: a.value - b.value, noise: noiseOf([a, b].map((term, index) => [index === 0 ? 1 : -1, term])) };
}

export function average(all: readonly Noisy[]): Noisy {
  return { value: sum(all.map(({ value }) => value)) / all.length, noise: noiseOf(all.map((term) => [1 / all.length, term])) };
}

/** Any smooth function of some figures. */
export function derived(work: (...values: number[]) => number, ...inputs: Noisy[]): Noisy {
  const values = inputs.map(({ value }) => value);
  const slope = (index: number): number =>
    (work(...values.with(index, values[index] + STEP)) - work(...values.with(index, values[index] - STEP))) / (2 * STEP);
  return { value: work(...values), noise: noiseOf(inputs.map((input, index) => [slope(index), input])) };
}

export function over(a: Noisy, b: Noisy): Noisy {
  return derived((top, bottom) => top / bottom, a, b);
}

export function covarianceOf(a: Noisy, b: Noisy): number {
  let total = 0;
  for (const [dice, pushes] of a.noise) {
    const others = b.noise.get(dice);
    for (let fold = 0; others !== undefined && fold < FOLDS; fold++) total += pushes[fold] * others[fold];
  }
  return total;
}

/** The standard error. */
export function errorOf(figure: Noisy): number {
  return Math.sqrt(covarianceOf(figure, figure));
}

export function estimateOf(figure: Noisy): Estimate {
  let degrees = 0;
  for (const pushes of figure.noise.values()) degrees += Math.max(0, pushes.filter((push) => push !== 0).length - 1);
  const half = tQuantile(Math.max(1, degrees)) * errorOf(figure);
  const value = Math.abs(figure.value) < ROUNDING ? 0 : figure.value;
  return { value, low: value - half, high: value + half };
}
