// The HD scale. A rating of 5 means as hard to beat as the HD 5 row here.
import type { MonsterEntry } from "../bestiary/monster.ts";

/** The book's median stat line at each HD, smoothed, and carried on past its 10+. It is fixed, so that ratings stay comparable. */
const ROWS: readonly (readonly [hd: number, health: number, attk: number, damage: number[], defense: number, ap: number])[] = [
  [0.5, 5, 9, [4], 9, 0],
  [1, 10, 9, [6], 9, 0],
  [2, 18, 10, [9], 10, 1],
  [3, 26, 10, [7, 7], 10, 2],
  [4, 35, 11, [9, 9], 11, 2],
  [5, 48, 12, [11, 11], 11, 2],
  [6, 60, 12, [13, 13], 11, 3],
  [7, 70, 13, [14, 14], 12, 3],
  [8, 85, 13, [17, 17], 12, 3],
  [9, 100, 14, [19, 19], 12, 4],
  [10, 120, 15, [22, 22], 13, 4],
  [12, 165, 16, [28, 28], 14, 5],
  [15, 250, 17, [38, 38], 15, 6],
  [20, 420, 19, [55, 55], 16, 8],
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

export function yardstickNear(hd: number): Yardstick {
  return YARDSTICKS.findLast((row) => row.hd <= hd) ?? YARDSTICKS[0];
}
