// Taxes, collections and law claims, pp. 37-38. The book prints averages; the dice are the second edition's.
import type { Dice } from "../../dice/dice.ts";
import type { DomainRules } from "./rulings.ts";
import { GB } from "./tables.ts";

export const TAXES = ["none", "light", "moderate", "severe"] as const;
export type Tax = (typeof TAXES)[number];
type Mode = DomainRules["incomeMode"];

/** Every way that its dice can fall, least first, so that one draw serves and a richer table never rolls less on it. */
type Outcomes = readonly number[];
export type Income = Readonly<Record<Mode, Outcomes>>;

function outcomesOf(dice: string): Outcomes {
  const [, count = "0", sides = "1", plus = "0"] = /^(?:(\d*)d(\d+))?([+-]\d+)?$/.exec(dice) ?? [];
  let sums = [Number(plus)];
  for (let die = 0; die < Number(count || 1); die++)
    sums = sums.flatMap((sum) => Array.from({ length: Number(sides) }, (_, face) => sum + face + 1));
  return sums.map((sum) => GB * Math.max(0, sum)).sort((a, b) => a - b);
}

/** `AVERAGE DICE`, and then other dice where those do not have the printed average. */
function row(cells: string): Income[] {
  return cells.split(",").map((cell) => {
    const [average, second = "0", altered = second] = cell.trim().split(" ");
    return { averages: [Math.round(GB * Number(average))], "second-edition": outcomesOf(second), dice: outcomesOf(altered) };
  });
}

const NOTHING = row("0")[0];

/** By province level. */
const TAX: Readonly<Record<Tax, readonly Income[]>> = {
  none: [],
  light: row("0, 0.33 d3-2, 1.5 d3-1 d2, 2 d3, 2.5 d4, 3.5 d4+1, 4.5 d6+1, 5.5 d8+1, 6.5 d10+1, 7.5 d12+1, 9 2d8"),
  moderate: row("0, 1.5 d3-1 d2, 2 d3, 2.5 d4, 3.5 d4+1, 4.5 d6+1, 5.5 d8+1, 6.5 d10+1, 7.5 d12+1, 9 2d8, 11 2d8+2"),
  severe: row("0 d3-2 0, 2 d3, 2.5 d4, 3.5 d4+1, 4.5 d6+1, 5.5 d8+1, 6.5 d10+1, 7.5 d12+1, 9 2d8, 11 2d8+2, 13 2d10+2"),
};

/** By province level from 1 to 7, then by holding level: 1, 2, 3, 4-5 and 6 or more. */
const COLLECTION: readonly (readonly Income[])[] = [
  row("0.33 d3-2"),
  row("0.5 d2-1, 1.5 d2"),
  row("0.5 d2-1, 2 d3, 2.5 d4"),
  row("1.5 d2, 2 d3, 2.5 d4, 3.5 d6"),
  row("1.5 d2, 2 d3, 2.5 d4, 3.5 d6"),
  row("1.5 d2, 2 d3, 3 2d2, 4 2d3, 6 2d4+1"),
  row("2 d3, 2.5 d2+1, 3.5 d4+1, 4.5 d6+1, 7 2d4+2"),
];

/** For law below, equal to and above the target's level. The dice go by whole bars, so neighbouring columns share them. */
const CLAIM_COLUMNS = [0, 1, 2, 2.5, 3, 3.5, 4, 6];
const CLAIM: readonly (readonly Income[])[] = [
  row("0, 0, 0.3 d4-3, 0.3 d4-3, 0.3 d3-2, 0.4 d3-2, 0.5 d2-1, 1 d2-1 d3-1"),
  row("0, 0, 0.3 d3-2, 0.4 d3-2, 0.5 d2-1, 0.8 d2-1, 1 d3-1, 1.5 d4-1"),
  row("0.13 d4-3, 0.25 d4-3, 0.5 d2-1, 0.8 d2-1, 1 d3-1, 1.3 d3-1, 1.5 d4-1, 2 d3"),
];

export function taxOn(tax: Tax, level: number): Income {
  return TAX[tax][level] ?? NOTHING;
}

export function collectionOf(holding: number, province: number): Income {
  const level = Math.min(holding, province);
  return level === 0 ? NOTHING : COLLECTION[Math.min(7, province) - 1][level >= 6 ? 4 : Math.min(4, level) - 1];
}

export function claimOn(income: number, law: number, target: number): Income {
  return CLAIM[1 + Math.sign(law - target)][CLAIM_COLUMNS.findLastIndex((least) => income >= GB * least)];
}

/** It always takes one draw, so that compared variants stay in step. */
export function collect(income: Income, mode: Mode, dice: Dice): number {
  const outcomes = income[mode];
  return outcomes[dice.die(outcomes.length) - 1];
}
