// How several figures depend on the levers, learnt from every setting tried so far. It is a Gaussian process: a regression that is
// mostly straight in each lever, and bends where the fights say so. Each setting's fights thereby inform all the others.
import { mean, sum, variance } from "simple-statistics";
import { square } from "../../arithmetic.ts";

/** The shares of a figure's variance that are expected from straight lines, from curves in one lever, and from levers acting together. */
const PRIOR = { straight: 1, curved: 0.4, joint: 0.25 };
/** A curve changes course over about this share of a lever's range. */
const REACH = 0.5;
/** However like noise a figure looks, it may depend on the levers by this share of that noise. */
const LEAST_SIGNAL = 0.05;
/** Keeps the equations solvable where a figure has no noise at all. */
const JITTER = 1e-6;

export interface Observation {
  /** For each lever, from 0 to 1. */
  at: readonly number[];
  fights: number;
  figures: readonly { value: number; error: number }[];
}

function likeness(a: readonly number[], b: readonly number[]): number {
  let [straight, curved, apart] = [0, 0, 0];
  for (let lever = 0; lever < a.length; lever++) {
    const gap = square((a[lever] - b[lever]) / REACH);
    // 12 is one over the variance of a lever that is spread evenly from 0 to 1.
    straight += 12 * (a[lever] - 0.5) * (b[lever] - 0.5);
    curved += 1 / (1 + gap);
    apart += gap;
  }
  return 1 + (PRIOR.straight * straight + PRIOR.curved * curved) / a.length + PRIOR.joint / (1 + apart / a.length);
}

/** By Gaussian elimination, which needs no pivoting for a positive definite matrix. */
function solve(matrix: readonly (readonly number[])[], values: readonly number[]): number[] {
  const rows = matrix.map((row, index) => [...row, values[index]]);
  for (const [at, pivot] of rows.entries()) {
    for (const row of rows) {
      const factor = row === pivot ? 0 : row[at] / pivot[at];
      for (let column = at; column < row.length; column++) row[column] -= factor * pivot[column];
    }
  }
  return rows.map((row, at) => row[rows.length] / row[at]);
}

/** Gives the figures that are expected at any place. */
export function fitSurface(seen: readonly Observation[]): (at: readonly number[]) => number[] {
  const alike = seen.map((a) => seen.map((b) => likeness(a.at, b.at)));
  const fits = seen[0].figures.map((_, index) => {
    const values = seen.map(({ figures }) => figures[index].value);
    // The errors are pooled, since one setting's own is rough, and would favour those whose fights happened to agree.
    const ofOneFight = mean(seen.map(({ figures, fights }) => square(figures[index].error) * fights));
    const noises = seen.map(({ fights }) => ofOneFight / fights);
    const signal = Math.max(variance(values) - mean(noises), LEAST_SIGNAL * mean(noises)) || 1;
    const middle = mean(values);
    const matrix = alike.map((row, at) => row.with(at, row[at] + noises[at] / signal + JITTER));
    const weights = solve(
      matrix,
      values.map((value) => value - middle),
    );
    return { middle, weights };
  });
  return (at) => {
    const near = seen.map((each) => likeness(at, each.at));
    return fits.map(({ middle, weights }) => middle + sum(weights.map((weight, index) => weight * near[index])));
  };
}
