// What a game system says it measures. The lab tallies, estimates and draws from these alone.

/** Shares are rounded to this many parts for each fight, so that tallies stay whole numbers. */
export const SHARE_PARTS = 10_000;

/** A `rate` is 0 or 1 in each fight, a `share` is in `SHARE_PARTS`, and a `number` is any whole number. */
export type Unit = "rate" | "share" | "number";

interface Scaled {
  unit: Unit;
  /** A `number` is tallied in this many parts, as gold is in tenths. */
  parts?: number;
  /** For a `number` that is money: what follows its figures, such as GB. */
  currency?: string;
}

/** All that printing a figure needs. A metric or a breakdown is one. */
export type Scale = Pick<Scaled, "unit" | "currency"> & {
  /** A difference in it is a share of something, and is printed in percent where others are in points. */
  relative?: boolean;
};

/** What a tallied value is divided by. */
export function partsOf({ unit, parts = 1 }: Scaled): number {
  return unit === "share" ? SHARE_PARTS : parts;
}

export interface MetricSpec extends Scaled {
  id: string;
  label: string;
  /** For a sentence, as "the win rate". */
  noun: string;
  /** The least and greatest values possible, which no interval may pass. */
  range: readonly [number, number];
  /** It cannot happen in this scenario, so reports leave it out. It is still tallied, so that variants have the same metrics. */
  unused?: boolean;
}

export type Statistic =
  /** The share of all fights counted in the cell. */
  | "rate"
  /** The share of all fights counted in the cell or an earlier one of its series. */
  | "cumulative-rate"
  /** The same, as a share of the fights that the series took part in. */
  | "conditional-cumulative-rate"
  /** The share of successes among the fights that reached the cell. */
  | "conditional-rate"
  /** The mean over all fights; one that never reached the cell counts as 0. */
  | "mean"
  /** The mean over the fights that reached the cell. */
  | "conditional-mean"
  /** The mean over all fights; a finished one keeps its last value. */
  | "carried-mean"
  /** One total over another, where a fight may add several of each. */
  | "ratio"
  /** A series for each of `PERCENTILES`, all from one histogram of a whole number from 0. */
  | "percentiles";

export const PERCENTILES = [0.1, 0.5, 0.9];

/** A table of estimates: one for each series at each point of an axis. */
export interface BreakdownSpec extends Scaled {
  id: string;
  title: string;
  /** What exactly was counted, in a sentence or two. */
  about: string;
  statistic: Statistic;
  /** Its values can be below 0. */
  signed?: boolean;
  /** No interval may pass this. */
  most?: number;
  valueLabel: string;
  series: readonly string[];
  axisLabel: string;
  /** Named categories, or a run of whole numbers. Results leave out its unreached tail, and what is unreached below `usualFirst`. */
  axis: readonly string[] | { first: number; length: number; usualFirst?: number };
  /** Categories in which nothing happened are left out of results. */
  sparse?: boolean;
  /** Only some fights are tallied in it, and each of those in its first cell. */
  sampled?: boolean;
}

export interface Measures {
  metrics: readonly MetricSpec[];
  breakdowns: readonly BreakdownSpec[];
  /** How many kinds of example fight are kept. */
  exampleKinds: number;
}
