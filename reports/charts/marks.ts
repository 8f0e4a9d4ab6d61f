// One breakdown as one Vega-Lite view. Users' text is only ever a data value: as a field, title or sort key it could break the chart.
import type { Breakdown, BreakdownRow } from "../../analysis/estimates.ts";
import { countText, figure, intervalText, placeText } from "../../analysis/figures.ts";
import { printable } from "../document.ts";
import { INK, PALETTE, QUIET_BAR } from "./theme.ts";

/** Part of a Vega-Lite spec. Its own types are too strict to build in pieces; the tests compile every chart. */
export type View = Record<string, unknown>;

/** A breakdown, with what its trials are called, as a title: "Battles". */
export type Charted = Breakdown & { trials: string };

const BAR_STEP = 17;
/** The same for stacked views, so that their axes line up. */
const Y_AXIS_WIDTH = 44;

/** Goblin 1 to Goblin 6 share a colour. */
function familyOf(series: string): string {
  return series.replace(/ \d+$/, "");
}

function data(breakdown: Breakdown, rows: readonly BreakdownRow[]): View {
  const places = [...new Set(rows.map(({ at }) => at))];
  const values = rows.map((row) => ({
    ...row,
    series: printable(row.series),
    family: printable(familyOf(row.series)),
    at: typeof row.at === "string" ? printable(placeText(breakdown, row.at)) : row.at,
    seriesOrder: breakdown.series.indexOf(row.series),
    atOrder: places.indexOf(row.at),
    estimate: figure(row, breakdown),
    interval: intervalText(row, breakdown),
    fights: countText(row.fights),
  }));
  return { values };
}

function tooltip({ axisLabel, valueLabel, series, trials }: Charted): View[] {
  return [
    ...(series.length > 1 ? [{ field: "series", title: "Series" }] : []),
    { field: "at", title: axisLabel },
    { field: "estimate", title: valueLabel },
    { field: "interval", title: "95% interval" },
    { field: "fights", title: `${trials} counted` },
  ];
}

const BY_SERIES = { field: "seriesOrder", op: "min" };

function color({ series }: Breakdown): View {
  if (series.length === 1) return { value: PALETTE[0] };
  return {
    field: "family",
    type: "nominal",
    sort: BY_SERIES,
    scale: { range: PALETTE },
  };
}

function valueAxis({ unit, valueLabel }: Breakdown, field = "value"): View {
  return {
    field,
    type: "quantitative",
    title: valueLabel,
    axis: { tickCount: 5, labelSeparation: 6, ...(unit === "number" ? {} : { format: "~%" }) },
  };
}

function countAxis({ axisLabel }: Breakdown, [first, last]: readonly [number, number]): View {
  const every = Math.ceil((last - first + 1) / 14);
  const values = Array.from({ length: Math.floor((last - first) / every) + 1 }, (_, index) => first + index * every);
  return {
    field: "at",
    type: "quantitative",
    title: axisLabel,
    scale: { domain: [first - 0.5, last + 0.5], nice: false, zero: false },
    axis: { values, format: "d", grid: false, labelOverlap: true, labelSeparation: 4 },
  };
}

/** The most letters in any label of a view's legend. */
export function longestLegendLabel(view: View): number {
  return (view.data as { values: { family: string }[] }).values.reduce((most, { family }) => Math.max(most, family.length), 0);
}

/** Named categories, with a whisker for each interval. */
export function bars(breakdown: Charted, rows: readonly BreakdownRow[]): View {
  const grouped = breakdown.series.length > 1;
  const categories = new Set(rows.map(({ at }) => at)).size;
  const top = Math.max(...rows.map(({ high }) => high), 0.01);
  // The longest bar's figure hangs past the axis, where Vega makes room for it at any width.
  const x = { ...valueAxis(breakdown), scale: { domain: [0, top], nice: false } };
  return {
    data: data(breakdown, rows),
    height: categories * BAR_STEP * (grouped ? new Set(rows.map(({ series }) => series)).size + 0.6 : 1.7),
    encoding: {
      y: {
        field: "at",
        type: "nominal",
        title: null,
        sort: { field: "atOrder", op: "min" },
        scale: { paddingInner: 0.25 },
        axis: { labelColor: INK, ticks: false, labelPadding: 8 },
      },
      ...(grouped ? { yOffset: { field: "series", type: "nominal", sort: BY_SERIES } } : {}),
      tooltip: tooltip(breakdown),
    },
    layer: [
      {
        mark: { type: "bar", cornerRadiusEnd: 2 },
        encoding: { x, color: color(breakdown) },
      },
      { mark: { type: "rule", color: INK }, encoding: { x: { field: "low", type: "quantitative" }, x2: { field: "high" } } },
      {
        mark: { type: "text", align: "left", dx: 5, color: INK },
        encoding: { x: { field: "high", type: "quantitative" }, text: { field: "estimate" } },
      },
    ],
  };
}

/** Shares of all fights along a count, stacked. A quiet one stands under a curve, to show how many fights are behind it. */
export function columns(breakdown: Charted, rows: readonly BreakdownRow[], span: readonly [number, number], quiet = false): View {
  const y = valueAxis(breakdown, "top");
  return {
    data: data(breakdown, rows),
    height: quiet ? 64 : 220,
    transform: [
      { stack: "value", groupby: ["at"], sort: [{ field: "seriesOrder" }], as: ["bottom", "top"] },
      { calculate: "datum.at - 0.4", as: "left" },
      { calculate: "datum.at + 0.4", as: "right" },
    ],
    mark: "rect",
    encoding: {
      x: { ...countAxis(breakdown, span), field: "left" },
      x2: { field: "right" },
      y: {
        ...y,
        title: quiet ? breakdown.trials : breakdown.valueLabel,
        axis: { ...(y.axis as View), tickCount: quiet ? 2 : 5, minExtent: Y_AXIS_WIDTH },
      },
      y2: { field: "bottom" },
      color: quiet ? { value: QUIET_BAR } : color(breakdown),
      tooltip: tooltip(breakdown),
    },
  };
}

/** Curves in their 95% bands. A click on the legend picks one out. `name` must differ between the views of one spec. */
export function lines(
  breakdown: Charted,
  rows: readonly BreakdownRow[],
  span: readonly [number, number],
  name: string,
  titled: boolean,
): View {
  const y = valueAxis(breakdown);
  const pickable = breakdown.series.length > 1;
  const opacity = (full: number): View => (pickable ? { condition: { param: name, value: full }, value: full / 8 } : { value: full });
  const whole = breakdown.unit === "number" ? {} : { scale: { domain: [0, Math.max(1, ...rows.map(({ high }) => high))] } };
  return {
    data: data(breakdown, rows),
    height: 220,
    encoding: {
      x: { ...countAxis(breakdown, span), ...(titled ? {} : { title: null }) },
      color: color(breakdown),
      detail: { field: "series" },
    },
    layer: [
      { mark: "area", encoding: { y: { field: "low", type: "quantitative" }, y2: { field: "high" }, opacity: opacity(0.18) } },
      {
        mark: { type: "line", strokeWidth: 2 },
        encoding: { y: { ...y, ...whole, axis: { ...(y.axis as View), minExtent: Y_AXIS_WIDTH } }, opacity: opacity(1) },
      },
      {
        mark: { type: "circle", size: span[1] > 30 ? 14 : 45 },
        ...(pickable ? { params: [{ name, select: { type: "point", fields: ["family"] }, bind: "legend" }] } : {}),
        encoding: { y: { field: "value", type: "quantitative" }, opacity: opacity(1), tooltip: tooltip(breakdown) },
      },
    ],
  };
}

/** Percentiles: the middle one as a curve, in a band between the outer two. */
export function band(breakdown: Charted, span: readonly [number, number]): View {
  const [lowest, middle, highest] = breakdown.series.map((name) => breakdown.rows.filter(({ series }) => series === name));
  const y = valueAxis(breakdown);
  const edges = middle.map(({ at }, index) => ({ at, from: lowest[index].value, to: highest[index].value }));
  return {
    data: data(breakdown, breakdown.rows),
    height: 220,
    encoding: { x: countAxis(breakdown, span), color: { value: PALETTE[0] } },
    layer: [
      { data: { values: edges }, mark: { type: "area", opacity: 0.2 }, encoding: { y: { ...y, field: "from" }, y2: { field: "to" } } },
      { transform: [{ filter: "datum.seriesOrder == 1" }], mark: { type: "line", strokeWidth: 2 }, encoding: { y } },
      { mark: { type: "circle", size: 14 }, encoding: { y, tooltip: tooltip(breakdown) } },
    ],
  };
}
