// Figures as the sentences of a balance report give them.
import { listed } from "../../sim/names.ts";
import { figure, gapFigure, gapInterval, intervalText } from "../figures.ts";
import type { Estimate } from "../intervals.ts";
import { WORTH_SCALE } from "../rank/worth.ts";
import { MOST_SPREAD } from "./evenness.ts";
import type { Pace, Spread } from "./result.ts";

/** A change in difficulty is told by level too, if two levels clearly differ by more than this share. */
const LEVELS_DIFFER_BY = 0.05;

export function percent(estimate: Estimate): string {
  return gapFigure(estimate, WORTH_SCALE);
}

export function ratioText({ value, low, high }: Estimate): { text: string; aside: string } {
  const digits = (ratio: number): string => ratio.toFixed(ratio < 2 ? 2 : ratio < 10 ? 1 : 0);
  return {
    text: value >= MOST_SPREAD ? `over ${MOST_SPREAD}` : digits(value),
    aside: high >= MOST_SPREAD ? `at least ${digits(low)}` : `${digits(low)}–${digits(high)}`,
  };
}

/** As "1.8 times (1.5–2.2)". */
export function times(ratio: Estimate): string {
  const { text, aside } = ratioText(ratio);
  return `${text} times (${aside})`;
}

export function spreadText(spread: Spread): string {
  return `${spread.strongest} is ${times(spread)} ${spread.weakest}${spread.level === undefined ? "" : ` at level ${spread.level}`}`;
}

export function withInterval(estimate: Estimate): string {
  return `${figure(estimate, "number")} (${intervalText(estimate, "number")})`;
}

export function strengthText({ change, moved, levels }: NonNullable<Pace["strength"]>): string {
  const by = change.low === change.high ? percent(change) : `${percent(change)} (${gapInterval(change, WORTH_SCALE)})`;
  const [hardest, easiest] = [0, -1].map((at) => levels.toSorted((a, b) => a.change.value - b.change.value).at(at));
  const differs = hardest && easiest && easiest.change.low - hardest.change.high > LEVELS_DIFFER_BY;
  const range = differs
    ? `, from ${percent(hardest.change)} at level ${hardest.level} to ${percent(easiest.change)} at level ${easiest.level}`
    : "";
  const what = { up: "The game gets easier", down: "The game gets harder", same: "Overall difficulty stays put" } as const;
  return `${moved === "cannot-be-told" ? "Overall difficulty does not clearly move" : what[moved]}: the foes that a party beats change by ${by}${range}.`;
}

export function levelsText(levels: readonly number[]): string {
  return `${levels.length === 1 ? "level" : "levels"} ${listed(levels.map(String))}`;
}
