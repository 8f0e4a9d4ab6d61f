// Figures as the sentences of a balance report give them.
import { listed } from "../../sim/names.ts";
import { figure, gapFigure, gapInterval, intervalText } from "../figures.ts";
import type { Estimate } from "../intervals.ts";
import { WORTH_SCALE } from "../rank/worth.ts";
import { MOST_SPREAD } from "./evenness.ts";
import type { Pace, Spread } from "./result.ts";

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

export function strengthText({ change, moved }: NonNullable<Pace["strength"]>): string {
  const by = change.low === change.high ? percent(change) : `${percent(change)} (${gapInterval(change, WORTH_SCALE)})`;
  const what = { up: "The game gets easier", down: "The game gets harder", same: "Difficulty stays put" } as const;
  return `${moved === "cannot-be-told" ? "Difficulty does not clearly move" : what[moved]}: the foes that a party beats change by ${by}.`;
}

export function levelsText(levels: readonly number[]): string {
  return `${levels.length === 1 ? "level" : "levels"} ${listed(levels.map(String))}`;
}
