// A tally's sums, as estimates.
import { axisLength, type BreakdownSpec, type Measures, SHARE_PARTS, type Unit } from "../sim/tally/measures.ts";
import { COUNT, Table, X, XX, XY, Y, YY } from "../sim/tally/table.ts";
import type { Tally } from "../sim/tally/tally.ts";
import { type Estimate, meanEstimate, ratioEstimate, scaled, wilson } from "./intervals.ts";

/** A mean over fewer fights than this is left out of a curve, as too rough for its interval to be trusted. */
export const FEWEST_FOR_A_MEAN = 30;

export interface BreakdownRow extends Estimate {
  series: string;
  at: string | number;
  /** How many fights it rests on. */
  fights: number;
}

export interface Breakdown {
  title: string;
  about: string;
  unit: Unit;
  axisLabel: string;
  valueLabel: string;
  series: string[];
  rows: BreakdownRow[];
}

function inUnits(estimate: Estimate, unit: Unit, range: readonly [number, number] = [0, Number.MAX_SAFE_INTEGER]): Estimate {
  return scaled(estimate, unit === "share" ? SHARE_PARTS : 1, range);
}

export function estimateMetrics({ metrics }: Measures, { fights, sums, squares }: Tally): Record<string, Estimate> {
  return Object.fromEntries(
    metrics.map(({ id, unit, range }, index) => [
      id,
      // A share that was never seen could be as large as the whole, in as many fights as any unseen event.
      unit === "rate" || (unit === "share" && squares[index] === 0)
        ? wilson(sums[index], fights)
        : inUnits(meanEstimate(fights, sums[index], squares[index]), unit, range),
    ]),
  );
}

type Cell = (Estimate & { fights: number }) | undefined;

function estimateSeries(
  { statistic, unit }: BreakdownSpec,
  read: (at: number, part: number) => number,
  length: number,
  fights: number,
): Cell[] {
  let earlier = 0;
  let earlierSquares = 0;
  const over = (count: number, estimate: Estimate): Cell => ({ ...(unit === "rate" ? estimate : inUnits(estimate, unit)), fights: count });
  return Array.from({ length }, (_, at): Cell => {
    const count = read(at, COUNT);
    const enough = count >= Math.min(FEWEST_FOR_A_MEAN, fights) && count > 0;
    switch (statistic) {
      case "rate":
        return over(fights, wilson(count, fights));
      case "cumulative-rate":
        earlier += count;
        return over(fights, wilson(earlier, fights));
      case "conditional-rate":
        return count === 0 ? undefined : over(count, wilson(read(at, X), count));
      case "mean":
        return over(fights, meanEstimate(fights, read(at, X), read(at, XX)));
      case "conditional-mean":
        return enough ? over(count, meanEstimate(count, read(at, X), read(at, XX))) : undefined;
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

/** How far along its axis any fight got. */
function reached(spec: BreakdownSpec, table: Table): number {
  let length = axisLength(spec);
  while (length > 1 && spec.series.every((_, series) => table.read(series, length - 1, COUNT) === 0)) length--;
  return length;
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
      const { id, title, about, unit, axis, axisLabel, valueLabel } = spec;
      const length = "first" in axis ? lastOn(axisLabel) - axis.first + 1 : axis.length;
      const rows = spec.series.flatMap((series, number) =>
        estimateSeries(spec, (at, part) => tables[index].read(number, at, part), length, tally.fights).flatMap((cell, at) =>
          cell === undefined || (spec.sparse && cell.value === 0)
            ? []
            : [{ series, at: "first" in axis ? axis.first + at : axis[at], ...cell }],
        ),
      );
      return [id, { title, about, unit, axisLabel, valueLabel, series: [...spec.series], rows }];
    }),
  );
}
