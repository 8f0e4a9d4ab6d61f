// The 32-point buy, p. 2.
import { SCORES, type Score } from "./block.ts";

export type Scores = Record<Score, number>;

export const POINTS = 32;
const LEAST = 8;
const MOST = 18;
const COSTS = [0, 1, 2, 3, 4, 5, 6, 8, 10, 13, 16];

/** Past 18, which only Heightened Ability can buy, the price goes on rising as it did. */
export function costOf(score: number): number {
  return score <= MOST ? COSTS[score - LEAST] : costOf(score - 1) + ((score - 1) >> 1) - 5;
}

/** Scores before the race's adjustments. Each step buys the modifier that is worth most for its price; odd points go last. */
export function buyScores(points: number, worth: Scores, racial: Partial<Scores>, needs: Partial<Scores>): Scores {
  const scores = Object.fromEntries(SCORES.map((score) => [score, LEAST])) as Scores;
  let left = points;
  const priceOf = (score: Score, to: number): number => (to > MOST ? Infinity : costOf(to) - costOf(scores[score]));
  const buy = (score: Score, to: number): boolean => {
    if (to <= scores[score] || priceOf(score, to) > left) return false;
    left -= priceOf(score, to);
    scores[score] = to;
    return true;
  };
  const buyBest = (stepOf: (score: Score) => number): boolean => {
    const value = (score: Score): number => worth[score] / priceOf(score, stepOf(score));
    return SCORES.toSorted((a, b) => value(b) - value(a)).some((score) => buy(score, stepOf(score)));
  };
  for (const score of SCORES) buy(score, (needs[score] ?? 0) - (racial[score] ?? 0));
  while (buyBest((score) => scores[score] + 2 - ((scores[score] + (racial[score] ?? 0)) & 1)));
  while (buyBest((score) => scores[score] + 1));
  return scores;
}

/** The score that these further points raise it to, p. 15. */
export function heighten(score: number, points: number): number {
  const price = costOf(score + 1) - costOf(score);
  return price > points ? score : heighten(score + 1, points - price);
}
