// The HD scale. A rating of 5 means as hard to beat as the HD 5 row here.
import type { MonsterEntry } from "./monster.ts";

/**
 * The book's median stat line at each HD, smoothed, and raised to make up for the abilities that a yardstick lacks, so that the
 * book's median monster rates near its HD. The rows past 10 carry the trend on. They are fixed, so that ratings stay comparable.
 */
const ROWS: readonly (readonly [hd: number, health: number, attk: number, damage: number[], defense: number, ap: number])[] = [
  [0, 3, 8, [2], 8, 0],
  [0.5, 6, 9, [5], 9, 0],
  [1, 12, 9, [8], 9, 0],
  [2, 20, 10, [11], 10, 1],
  [3, 28, 10, [9, 8], 10, 2],
  [4, 38, 11, [10, 10], 11, 2],
  [5, 52, 12, [12, 11], 11, 2],
  [6, 65, 12, [15, 15], 12, 3],
  [7, 75, 13, [16, 16], 12, 3],
  [8, 90, 13, [20, 20], 12, 4],
  [9, 110, 14, [23, 23], 13, 4],
  [10, 135, 15, [26, 26], 13, 5],
  [12, 190, 16, [34, 34], 14, 6],
  [15, 290, 17, [32, 32, 32], 15, 7],
  [20, 500, 19, [40, 40, 40, 40], 16, 9],
];

export type Yardstick = MonsterEntry & Required<Pick<MonsterEntry, "id" | "name" | "hd" | "health" | "attk" | "damage" | "defense" | "ap">>;

export const YARDSTICKS: readonly Yardstick[] = ROWS.map(([hd, health, attk, damage, defense, ap]) => ({
  id: `yardstick:${hd}`,
  name: `Yardstick of HD ${hd}`,
  hd,
  health,
  attk,
  damage,
  defense,
  ap,
  crit: ["massive-attack"],
}));

const PLACEHOLDER = /^(?:some[\s-]+)?hd[\s-]*(\d*\.?\d+|1\/2|½)[\s-]+(?:monster|creature)s?$/i;

/** The HD in a name such as "some HD 4 monster". */
export function placeholderHd(name: string): number | undefined {
  const hd = PLACEHOLDER.exec(name.trim())?.[1];
  return hd === undefined ? undefined : Number(hd.replace(/1\/2|½/, "0.5"));
}

export function placeholderId(hd: number): string {
  return `hd-${hd}-monster`;
}

/** A yardstick as a foe that the GM has yet to choose. */
export function placeholderNamed(name: string): Yardstick | undefined {
  const wanted = placeholderHd(name);
  const row = YARDSTICKS.find(({ hd }) => hd === wanted);
  // 0.5 and not 1/2, which reads as 12 once punctuation is set aside.
  return row && { ...row, id: placeholderId(row.hd), name: `HD ${row.hd} Monster` };
}

export function yardstickNear(hd: number): Yardstick {
  return YARDSTICKS.findLast((row) => row.hd <= hd) ?? YARDSTICKS[0];
}
