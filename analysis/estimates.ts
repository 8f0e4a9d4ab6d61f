// A tally's sums, as estimates.
import type { ShownAs } from "../sim/system.ts";
import { type BreakdownSpec, type Measures, PERCENTILES, partsOf, SHARE_PARTS } from "../sim/tally/measures.ts";
import { BIN_STARTS, COUNT, Table, X, XX, XY, Y, YY } from "../sim/tally/table.ts";
import type { Tally } from "../sim/tally/tally.ts";
import { type Estimate, meanEstimate, ratioEstimate, scaled, wilson, Z } from "./intervals.ts";

/** A figure that rests on fewer of the fights than this is left out, as too rough to act on. */
const FEWEST_FIGHTS = 30;

export interface BreakdownRow extends Estimate {
  series: string;
  at: string | number;
  /** How many fights it rests on. */
  fights: number;
}

export interface Breakdown extends Pick<BreakdownSpec, "title" | "about" | "unit" | "currency" | "axisLabel" | "valueLabel"> {
  series: string[];
  rows: BreakdownRow[];
}

const MOST = Number.MAX_SAFE_INTEGER;

export function estimateMetrics({ metrics }: Measures, { fights, sums, squares }: Tally): Record<string, Estimate> {
  return Object.fromEntries(
    metrics.map((spec, index) => [
      spec.id,
      // A share that was never seen could be as large as the whole, in as many fights as any unseen event. One that was always whole is likewise.
      spec.unit === "rate" || (spec.unit === "share" && squares[index] === 0)
        ? wilson(sums[index], fights)
        : spec.unit === "share" && sums[index] === fights * SHARE_PARTS
          ? wilson(fights, fights)
          : scaled(meanEstimate(fights, sums[index], squares[index]), partsOf(spec), spec.range),
    ]),
  );
}

type Cell = (Estimate & { fights: number }) | undefined;

/** Its interval is that of the order statistics around it, widened to their bins. */
function percentile(bins: readonly number[], share: number, fights: number): Estimate {
  const binOf = (rank: number): number => {
    let left = Math.max(1, Math.min(fights, Math.ceil(rank)));
    return bins.findIndex((count) => {
      left -= count;
      return left <= 0;
    });
  };
  const lastIn = (bin: number): number => (BIN_STARTS[bin + 1] ?? BIN_STARTS[bin] + 1) - 1;
  const [rank, half] = [fights * share, Z * Math.sqrt(fights * share * (1 - share))];
  const middle = binOf(rank);
  return {
    value: Math.round((BIN_STARTS[middle] + lastIn(middle)) / 2),
    low: BIN_STARTS[binOf(rank - half)],
    high: lastIn(binOf(rank + half)),
  };
}

function estimateSeries(spec: BreakdownSpec, table: Table, series: number, length: number, fights: number): Cell[] {
  const { statistic, unit, signed, most = MOST } = spec;
  const read = (at: number, part: number): number => table.read(statistic === "percentiles" ? 0 : series, at, part);
  let earlier = 0;
  let earlierSquares = 0;
  const over = (count: number, estimate: Estimate): Cell => ({
    ...(unit === "rate" ? estimate : scaled(estimate, partsOf(spec), [signed ? -MOST : 0, most])),
    fights: count,
  });
  const meanOver = (count: number, at: number): Cell => {
    const isAlwaysWhole = unit === "share" && most === 1 && read(at, X) === count * SHARE_PARTS;
    // As in a metric, what never varied may still do so as often as any unseen event.
    if (count > 1 && (read(at, XX) === 0 || isAlwaysWhole)) return { ...wilson(isAlwaysWhole ? count : 0, count), fights: count };
    return over(count, meanEstimate(count, read(at, X), read(at, XX)));
  };
  return Array.from({ length }, (_, at): Cell => {
    const count = read(at, COUNT);
    const enough = count >= Math.min(FEWEST_FIGHTS, fights) && count > 0;
    switch (statistic) {
      case "rate":
        return over(fights, wilson(count, fights));
      case "cumulative-rate":
        earlier += count;
        return over(fights, wilson(earlier, fights));
      case "conditional-cumulative-rate":
        earlier += count;
        return read(0, X) >= Math.min(FEWEST_FIGHTS, fights) ? over(read(0, X), wilson(earlier, read(0, X))) : undefined;
      case "conditional-rate":
        return enough ? over(count, wilson(read(at, X), count)) : undefined;
      case "percentiles":
        return over(
          fights,
          percentile(
            BIN_STARTS.map((_, bin) => read(at, 1 + bin)),
            PERCENTILES[series],
            fights,
          ),
        );
      case "mean":
        return meanOver(fights, at);
      case "conditional-mean":
        return enough ? meanOver(count, at) : undefined;
      case "ratio":
        return enough
          ? over(count, ratioEstimate({ count, x: read(at, X), xx: read(at, XX), y: read(at, Y), yy: read(at, YY), xy: read(at, XY) }))
          : undefined;
      default: {
        const cell = over(fights, meanEstimate(fights, earlier + read(at, X), earlierSquares + read(at, XX)));
        earlier += read(at, Y);
        earlierSquares += read(at, YY);
        return cell;
      }
    }
  });
}

function isReached(spec: BreakdownSpec, table: Table, at: number): boolean {
  return spec.series.some((_, series) => table.read(series, at, COUNT) > 0);
}

/** How far along its axis any fight got. */
function reached(spec: BreakdownSpec, table: Table): number {
  let length = spec.axis.length;
  while (length > 1 && !isReached(spec, table, length - 1)) length--;
  return length;
}

/** How many points at the head of its axis are left out. Breakdowns on one axis start together. */
function unreachedHead({ axis, axisLabel }: BreakdownSpec, all: readonly BreakdownSpec[], tables: readonly Table[]): number {
  const most = "first" in axis ? (axis.usualFirst ?? axis.first) - axis.first : 0;
  let head = 0;
  while (head < most && !all.some((spec, index) => spec.axisLabel === axisLabel && isReached(spec, tables[index], head))) head++;
  return head;
}

export function estimateBreakdowns({ breakdowns }: Measures, tally: Tally): Record<string, Breakdown> {
  const tables = breakdowns.map((spec, index) => new Table(spec, tally.tables[index]));
  // Breakdowns on one axis end together, so that a curve that has stopped rising still runs to the last round.
  const lastOn = (axisLabel: string): number =>
    Math.max(
      ...breakdowns.map((spec, index) =>
        spec.axisLabel === axisLabel && "first" in spec.axis ? spec.axis.first + reached(spec, tables[index]) - 1 : 0,
      ),
    );

  return Object.fromEntries(
    breakdowns.map((spec, index) => {
      const { id, title, about, unit, currency, axis, axisLabel, valueLabel } = spec;
      const length = "first" in axis ? lastOn(axisLabel) - axis.first + 1 : axis.length;
      const fights = spec.sampled ? tables[index].read(0, 0, COUNT) : tally.fights;
      const head = unreachedHead(spec, breakdowns, tables);
      const rows = (fights === 0 ? [] : spec.series).flatMap((series, number) =>
        estimateSeries(spec, tables[index], number, length, fights).flatMap((cell, at) =>
          cell === undefined || at < head || (spec.sparse && cell.value === 0)
            ? []
            : [{ series, at: "first" in axis ? axis.first + at : axis[at], ...cell }],
        ),
      );
      return [id, { title, about, unit, ...(currency && { currency }), axisLabel, valueLabel, series: [...spec.series], rows }];
    }),
  );
}

/** With its series and rows under the names that readers know. */
export function renamed(breakdown: Breakdown, shownAs: ShownAs | undefined): Breakdown {
  if (shownAs === undefined) return breakdown;
  const nameOf = (name: string): string => (Object.hasOwn(shownAs, name) ? shownAs[name] : name);
  const rows = breakdown.rows.map((row) => ({
    ...row,
    series: nameOf(row.series),
    at: typeof row.at === "string" ? nameOf(row.at) : row.at,
  }));
  return { ...breakdown, series: breakdown.series.map(nameOf), rows };
}

/** The rows of its first series, or of another, that are above 0, the largest first. */
export function leadersOf({ rows, series: all }: Breakdown, at = 0): BreakdownRow[] {
  return rows.filter(({ series, value }) => series === all[at] && value > 0).sort((a, b) => b.value - a.value);
}
