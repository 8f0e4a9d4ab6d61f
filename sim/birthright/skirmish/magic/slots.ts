// Spells a day, by class level.
import { modifier } from "../block.ts";

/** For each spell level from 1: the class levels at which it gains a slot. `opens` is when a bonus slot can first be had. */
type Progression = readonly { opens: number; gains: readonly number[] }[];

function rows(...gains: number[][]): Progression {
  return gains.map((levels) => ({ opens: levels[0], gains: levels }));
}

const WIZARD = [1, 3, 5, 7, 9, 11, 13]
  .map((at) => [at, at + 1, at + 3, at + 6])
  .concat([
    [15, 16, 18, 20],
    [17, 18, 19, 20],
  ]);
const magician = (at: number): number[] => [at, at, at + 1, at + 3, at + 6];

const PROGRESSIONS = {
  wizard: rows(...WIZARD),
  // With the domain slot, and a fifth for the five lowest levels.
  cleric: rows(...WIZARD.map((levels, index) => [levels[0], ...levels, ...(index < 5 ? [11 + 2 * index] : [])])),
  sorcerer: rows(...[1, 4, 6, 8, 10, 12, 14, 16].map((at) => [at, at, at, at + 1, at + 2, at + 3]), [18, 18, 18, 19, 20, 20]),
  // p. 9
  magician: rows(...[1, 3, 5, 7].map(magician), [9, 9, 10, 11, 14], magician(11), magician(13), [15, 15, 16, 18, 20], [17, 17, 18, 19, 20]),
  warrior: [
    { opens: 4, gains: [6, 14, 18] },
    { opens: 8, gains: [10, 16, 19] },
    { opens: 11, gains: [12, 17, 19] },
    { opens: 14, gains: [15, 19, 20] },
  ],
} satisfies Record<string, Progression>;

export type SlotTable = keyof typeof PROGRESSIONS;

/** A spell needs a score of 10 + its level, and a high score adds slots. */
export function slotsOf(table: SlotTable, level: number, score: number): number[] {
  return PROGRESSIONS[table]
    .filter(({ opens }, index) => opens <= level && score > 10 + index)
    .map(({ gains }, index) => gains.filter((at) => at <= level).length + Math.max(0, Math.ceil((modifier(score) - index) / 4)));
}
