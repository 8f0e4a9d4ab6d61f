import type { ExactResult } from "../../analysis/exact.ts";
import type { ExactTable, Unit } from "../../analysis/presentation.ts";
import { curves, heatMap } from "../charts/plots.ts";
import { type Content, chart, note, type Section, section, table } from "./content.ts";

/** Less shows as 0.00%. JSON and CSV keep it. */
const VISIBLE = 0.00005;

function digits(value: number, unit: Unit, decimals: number): string {
  return unit === "number" ? value.toFixed(decimals) : `${(100 * value).toFixed(decimals)}%`;
}

function placesOf({ rows }: ExactTable): number[] {
  const last = Math.max(...rows.map(({ at, value }) => (value >= VISIBLE ? at : -Infinity)));
  return [...new Set(rows.map(({ at }) => at))].filter((at) => at <= last || last === -Infinity).sort((a, b) => a - b);
}

function seriesOf({ rows }: ExactTable): string[] {
  return [...new Set(rows.map(({ series }) => series))];
}

function valueAt({ rows }: ExactTable, series: string, at: number): number | undefined {
  return rows.find((row) => row.series === series && row.at === at)?.value;
}

function asShown({ shownAs, ...each }: ExactTable): ExactTable {
  return { ...each, rows: each.rows.map((row) => ({ ...row, series: shownAs?.[row.series] ?? row.series })) };
}

function sectionOf(each: ExactTable): Section | false {
  const cell = (value: number | undefined): string => (value === undefined ? "" : digits(value, each.unit, 2));
  const rows = placesOf(each).map((at) => [String(at), ...seriesOf(each).map((series) => cell(valueAt(each, series, at)))]);
  return section(each.title, table([each.axisLabel, ...seriesOf(each)], rows), note(each.about));
}

export function exactContent({ metrics, measures, tables: all }: ExactResult): Content {
  const tables = all.filter(({ rows }) => rows.length > 0).map(asShown);
  const headline = measures.map(({ id, label, unit }) => [label, digits(metrics[id].value, unit, 4)]);
  const charts = tables.map((each) => {
    const places = placesOf(each);
    const points = seriesOf(each).flatMap((series) =>
      places.map((at) => {
        const value = valueAt(each, series, at) ?? 0;
        return { at, series, value, low: value, high: value };
      }),
    );
    const quantity = { label: each.valueLabel, unit: each.unit };
    const view = each.distribution ? heatMap(points, each.axisLabel, null, quantity) : curves(points, each.axisLabel, quantity);
    return chart(each.id, each.title, each.about, view);
  });
  return {
    kind: "exact answer",
    sections: [section(undefined, table(["Measure", "Exactly"], headline)), ...tables.map(sectionOf)],
    charts,
    rows: [
      ...Object.entries(metrics).map(([series, { value }]) => ({ table: "metrics", series, at: "", value })),
      ...all.flatMap(({ id, rows }) => rows.map((row) => ({ table: id, ...row }))),
    ],
  };
}
