// How far apart a contest's entrants are. Only ratios within one edition count, so making everyone stronger evens nothing out.
import { probit } from "simple-statistics";
import type { Contest } from "../../sim/studies.ts";
import { square } from "../arithmetic.ts";
import { type Estimate, Z } from "../intervals.ts";
import { average, covarianceOf, derived, type Noisy, over } from "../noisy.ts";
import { type Entry, joinsEmptyPlace } from "../rank/worth.ts";
import type { Spread } from "./result.ts";

/** A spread is given as no more than this, where the weakest adds next to nothing. */
export const MOST_SPREAD = 99;
/** Keeps a gap finite where the average entrant adds nothing. */
export const LEAST_MEAN = 0.02;
const CHANCE_OF_ERROR = 0.025;

/** The entrants' standings at one level, or over all levels. */
export interface Field {
  level?: number;
  standings: { id: string; name: string; standing: Noisy }[];
}

export interface Limits {
  /** A spread within this is even enough. */
  even: number;
  /** An entrant is out of line if it is clearly further than this from its table's mean, as a share of that. */
  outOfLine: number;
  /** The smallest move towards or away from the mean that counts. */
  smallestMove: number;
}

export function limitsFor(contest: Contest): Limits {
  return joinsEmptyPlace(contest) ? { even: 1.25, outOfLine: 0.1, smallestMove: 0.03 } : { even: 1.1, outOfLine: 0.03, smallestMove: 0.01 };
}

/** One who fills an empty place stands by what it adds, and any other by all that its party then beats. `gain` is with over without. */
export function standingOf(contest: Contest): (gain: number) => number {
  return joinsEmptyPlace(contest) ? (gain) => gain - 1 : (gain) => gain;
}

export function fieldsByLevel(contest: Contest, entries: readonly Entry[]): Field[] {
  return entries[0].levels.map(({ level }, index) => ({
    level,
    standings: entries.map(({ id, name, levels }) => {
      const gain = over(levels[index].with.foes, levels[index].without.foes);
      return { id, name, standing: derived(standingOf(contest), gain) };
    }),
  }));
}

export function overAllLevels(fields: readonly Field[]): Field {
  const standings = fields[0].standings.map((each, index) => ({
    ...each,
    standing: average(fields.map((field) => field.standings[index].standing)),
  }));
  return { standings };
}

/** Classes are judged level by level. The others differ too little for one level's fights to tell. */
export function fieldsJudged(contest: Contest, entries: readonly Entry[]): Field[] {
  const fields = fieldsByLevel(contest, entries);
  return joinsEmptyPlace(contest) ? fields : [overAllLevels(fields)];
}

/** Each entrant's distance from the mean, as a share of it. */
export function gapsIn({ standings }: Field): Noisy[] {
  const mean = average(standings.map(({ standing }) => standing));
  return standings.map(({ standing }) => derived((own, usual) => (own - usual) / Math.max(LEAST_MEAN, usual), standing, mean));
}

/** The root mean square of the gaps. Unlike a spread, it moves smoothly and with every entrant. */
export function unevennessOf(fields: readonly Field[]): Noisy {
  const meanSquare = average(fields.flatMap(gapsIn).map((gap) => derived(square, gap)));
  return derived((value) => Math.sqrt(Math.max(0, value)), meanSquare);
}

/** Fieller's interval, which holds even where the divisor may be 0. `z` gives each end its own confidence. */
export function ratioOf(top: Noisy, bottom: Noisy, z = { low: Z, high: Z }): Estimate {
  const [ofTop, between, ofBottom] = [covarianceOf(top, top), covarianceOf(top, bottom), covarianceOf(bottom, bottom)];
  const termsAt = (quantile: number) => {
    const [a, b, c] = [
      square(bottom.value) - square(quantile) * ofBottom,
      top.value * bottom.value - square(quantile) * between,
      square(top.value) - square(quantile) * ofTop,
    ];
    return { a, c, sum: b + Math.sqrt(Math.max(0, b * b - a * c)) };
  };
  const [lower, upper] = [termsAt(z.low), termsAt(z.high)];
  const value = bottom.value > 0 ? top.value / bottom.value : Infinity;
  const low = top.value > 0 && lower.c > 0 ? (lower.sum > 0 ? lower.c / lower.sum : Infinity) : 0;
  const high = bottom.value > 0 && upper.a > 0 ? upper.sum / upper.a : Infinity;
  const within = (ratio: number): number => Math.max(0, Math.min(MOST_SPREAD, ratio));
  return { value: within(value), low: within(Math.min(low, value)), high: within(Math.max(high, value)) };
}

/** The widest of many ratios is wide partly by luck, so the low end shares its chance of error among all the pairs. */
export function spreadOf(fields: readonly Field[]): Spread {
  const pairs = fields.flatMap(({ level, standings }) =>
    standings.flatMap((a, index) =>
      standings
        .slice(index + 1)
        .map((b) => (a.standing.value >= b.standing.value ? { level, top: a, bottom: b } : { level, top: b, bottom: a })),
    ),
  );
  // Rounded, since its last bits differ between engines.
  const z = { low: Number((-probit(CHANCE_OF_ERROR / pairs.length)).toFixed(6)), high: Z };
  const ratios = pairs.map(({ top, bottom }) => ratioOf(top.standing, bottom.standing, z));
  const most = (end: keyof Estimate): number => ratios.reduce((greatest, ratio) => Math.max(greatest, ratio[end]), 1);
  const [value, low, high] = [most("value"), most("low"), most("high")];
  const { level, top, bottom } = pairs[ratios.findIndex((ratio) => ratio.value === value)] ?? pairs[0];
  return { value, low, high, strongest: top.name, weakest: bottom.name, ...(level !== undefined && { level }) };
}
