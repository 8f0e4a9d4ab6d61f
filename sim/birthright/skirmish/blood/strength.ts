// What a Bloodline score costs and gives, p. 14.
import { costOf } from "../point-buy.ts";

export const RANKS = ["minor", "major", "great"] as const;
export type Rank = (typeof RANKS)[number];

export const LEAST_BLOODLINE = 8;
const GREAT_BLOODLINE = 18;
/** A score this high is only for non-player characters. */
export const TRUE_BLOODLINE = 40;

const POWERS: readonly (readonly [from: number, minor: number, major: number, great: number])[] = [
  [0, 0, 0, 0],
  [10, 1, 0, 0],
  [12, 1, 1, 0],
  [16, 2, 1, 0],
  [18, 2, 1, 1],
  [22, 2, 2, 1],
  [26, 2, 2, 2],
  [TRUE_BLOODLINE, 2, 2, 3],
];

/** The price starts again with a great bloodline, which costs a level instead. */
export function bloodlineCost(score: number): number {
  return costOf(score < GREAT_BLOODLINE ? score : Math.min(18, score - 8));
}

export function levelAdjustment(score: number): number {
  return score >= TRUE_BLOODLINE ? 2 : score >= GREAT_BLOODLINE ? 1 : 0;
}

/** One rank for each ability that it may have, the greatest first. */
export function abilitySlots(score: number): Rank[] {
  const [, ...counts] = POWERS.findLast(([from]) => from <= score) ?? POWERS[0];
  return RANKS.flatMap((rank, index) => Array<Rank>(counts[index]).fill(rank)).reverse();
}

export function strengthOf(score: number): string {
  return score >= TRUE_BLOODLINE ? "true" : score >= GREAT_BLOODLINE ? "great" : score >= 14 ? "major" : score >= 10 ? "minor" : "weak";
}
