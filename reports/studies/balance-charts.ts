import type { BalanceResult, BalanceRow } from "../../analysis/balance/result.ts";
import { capitalised } from "../../analysis/figures.ts";
import { WORTH_SCALE } from "../../analysis/rank/worth.ts";
import { curves, type Point, scatter, whiskers } from "../charts/plots.ts";
import type { Chart } from "../charts/specs.ts";
import { PALETTE, QUIET_BAR } from "../charts/theme.ts";
import { chart, wideChart } from "./content.ts";

const WORTH = { label: "More foes beaten", ...WORTH_SCALE, difference: true };
const STANDINGS = { Strong: PALETTE[1], Weak: PALETTE[0], "In line": QUIET_BAR };
const EDITIONS = { Before: QUIET_BAR, After: PALETTE[0] };
const MOST_CURVES = 8;
/** A longer table is charted by its changes alone, since two dots for each row would fill a page. */
const MOST_PAIRS = 12;

function standingOf({ outOfLine }: BalanceRow): string {
  return capitalised(outOfLine ?? "in line");
}

function overallChart(id: string, rows: readonly BalanceRow[], isCompared: boolean): Chart {
  const title = capitalised(id);
  const points = (of: (row: BalanceRow) => (Omit<Point, "at"> | null | undefined)[]): Point[] =>
    rows.flatMap((row) => of(row).flatMap((point) => (point ? [{ at: row.name, ...point }] : [])));
  if (!isCompared) {
    const ratings = points((row) => [row.rating && { ...row.rating, series: standingOf(row) }]);
    return chart(id, title, "What each adds to the foes that a party beats.", whiskers(ratings, WORTH, STANDINGS));
  }
  if (rows.length > MOST_PAIRS) {
    const changes = points(({ change }) => [change]);
    return chart(id, title, "The change in each rating.", whiskers(changes, { ...WORTH, label: "Change" }));
  }
  const pairs = points(({ before, rating }) => [before && { ...before, series: "Before" }, rating && { ...rating, series: "After" }]);
  return chart(id, title, "Each rating, before and after.", whiskers(pairs, WORTH, EDITIONS));
}

/** For the tables that are judged level by level. */
export function levelsChart(id: string, title: string, rows: readonly BalanceRow[], which: "rating" | "before" = "rating"): Chart | false {
  const points = rows
    .toSorted((a, b) => (a.id < b.id ? -1 : 1))
    .flatMap(({ name, levels = [] }) => levels.flatMap((each) => (each[which] ? [{ at: each.level, series: name, ...each[which] }] : [])));
  const isShown = rows.length <= MOST_CURVES && points.length > rows.length;
  return isShown && chart(id, title, "Each level has standard foes of its own.", curves(points, "Level", WORTH));
}

function causesChart(id: string, rows: readonly BalanceRow[]): Chart | false {
  const points = rows.flatMap(({ name, causes = [] }) =>
    causes.map((cause) => ({ at: name, series: capitalised(cause.name), ...cause.rating })),
  );
  return (
    points.length > 0 &&
    chart(`${id}-causes`, `${capitalised(id)}, by cause`, "Where each one's worth comes from.", whiskers(points, WORTH))
  );
}

function monstersChart(id: string, rows: readonly BalanceRow[], scale: string): Chart {
  const points = rows.flatMap((row) => {
    const { name, label = 0, rating, outOfLine } = row;
    return rating === null ? [] : [{ at: label, name, named: outOfLine !== undefined, series: standingOf(row), ...rating }];
  });
  const view = scatter(points, `Printed ${scale}`, { label: "Rating", unit: "number" }, STANDINGS);
  return wideChart(id, capitalised(id), `Each rating against its ${scale}. One on the dashed line is as strong as its label says.`, view);
}

export function balanceCharts({ tables, summaries, against }: BalanceResult): (Chart | false)[] {
  return Object.entries(tables).flatMap(([id, rows]) => {
    const { scale, levels } = summaries[id];
    if (scale !== undefined) return [monstersChart(id, rows, scale)];
    const title = `${capitalised(id)} by level`;
    const byLevel = [
      against !== undefined && levelsChart(`${id}-before`, `${title}, before`, rows, "before"),
      levelsChart(`${id}-levels`, against === undefined ? title : `${title}, after`, rows),
    ];
    return [...(levels === undefined ? [] : byLevel), overallChart(id, rows, against !== undefined), causesChart(id, rows)];
  });
}
