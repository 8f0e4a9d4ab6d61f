// Several scenarios on the same fights, so that the differences between them can be tallied fight by fight.
import type { Trial } from "../system.ts";
import type { Pairing } from "./tally.ts";

/** Fight `i` is in fold `i % FOLDS`. Leaving out one fold at a time gives the error of a spread. */
export const FOLDS = 32;
/** Fights that one scenario plays before the next has its turn, so that it stays in the CPU's cache. */
const STRETCH = 512;

/** Where a metric's sum is in `folds`, with the base as scenario 0. Its sum of squares follows it. */
export function foldIndex(scenario: number, fold: number, metric: number, metrics: number): number {
  return 2 * ((scenario * FOLDS + fold) * metrics + metric);
}

/** The first trial is the base. */
export function playPaired(trials: readonly Trial[], from: number, to: number): Omit<Pairing, "variants"> {
  const metrics = trials[0].measures.metrics.length;
  const squaredGaps = new Float64Array((trials.length - 1) * metrics);
  const folds = new Float64Array(foldIndex(trials.length, 0, 0, metrics));
  const baseRows = new Int32Array(STRETCH * metrics);
  for (let first = from; first < to; first += STRETCH) {
    for (const [index, trial] of trials.entries()) {
      for (let fight = first; fight < Math.min(to, first + STRETCH); fight++) {
        const row = trial.play(fight);
        const kept = (fight - first) * metrics;
        const fold = foldIndex(index, fight % FOLDS, 0, metrics);
        for (let metric = 0; metric < metrics; metric++) {
          const value = row[metric];
          folds[fold + 2 * metric] += value;
          folds[fold + 2 * metric + 1] += value * value;
          const gap = value - baseRows[kept + metric];
          if (index === 0) baseRows[kept + metric] = value;
          else squaredGaps[(index - 1) * metrics + metric] += gap * gap;
        }
      }
    }
  }
  return { squaredGaps, folds };
}
