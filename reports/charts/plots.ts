// The views of studies. As in marks.ts, users' text is only ever a data value.
import { figure, gapFigure, gapInterval, intervalText } from "../../analysis/figures.ts";
import type { Estimate } from "../../analysis/intervals.ts";
import type { Scale } from "../../analysis/presentation.ts";
import { printable } from "../document.ts";
import type { View } from "./marks.ts";
import { INK, MUTED, PALETTE } from "./theme.ts";

const ROW_HEIGHT = 21;
/** In pixels: between a whisker and its figure, and for each letter of that. */
const FIGURE_GAP = 8;
const FIGURE_LETTER = 7;
/** An interval this wide is that of a single fight, and the numbers along it mean nothing. */
const UNBOUNDED = 1e12;
/** As shares of an axis: past the last whisker, between two names in a scatter, and along one. */
const ROOM_FOR_A_FIGURE = 0.22;
const ROOM_FOR_A_NAME = 0.03;
const LENGTH_OF_A_NAME = 0.09;
/** Past this many cells across, a heat map has no room for figures. */
const LABELLED_COLUMNS = 14;

export interface Quantity extends Scale {
  label: string;
  /** It is a difference, so rates are in points and zero is marked. */
  difference?: boolean;
}

export interface Point extends Estimate {
  at: string | number;
  series?: string;
}

function texts(estimate: Estimate, quantity: Quantity): { estimate: string; interval: string } {
  return quantity.difference
    ? { estimate: gapFigure(estimate, quantity), interval: gapInterval(estimate, quantity) }
    : { estimate: figure(estimate, quantity), interval: intervalText(estimate, quantity) };
}

function dataOf(points: readonly Point[], quantity: Quantity): View {
  const values = points.map(({ at, series = "", value, low, high }, order) => ({
    at: typeof at === "string" ? printable(at) : at,
    family: printable(series),
    order,
    value,
    low,
    high,
    ...texts({ value, low, high }, quantity),
  }));
  return { values };
}

function valueAxis({ label, unit, currency, difference, relative }: Quantity): View {
  const points = { labelExpr: "format(100 * datum.value, datum.value == 0 ? 'd' : '+~g')" };
  const format = unit === "number" ? {} : difference ? points : { format: "~%" };
  const countedIn = relative ? "percent" : difference && unit !== "number" ? "points" : currency;
  const title = countedIn === undefined ? label : `${label}, in ${countedIn}`;
  return { field: "value", type: "quantitative", title, axis: { tickCount: 6, labelSeparation: 6, ...format } };
}

const AS_LISTED = { field: "order", op: "min" };

function colorOf(points: readonly Point[], colors: Readonly<Record<string, string>> | undefined): View {
  const present = [...new Set(points.map(({ series }) => series))];
  if (colors === undefined && present.length < 2) return { value: PALETTE[0] };
  const used = Object.entries(colors ?? {}).filter(([series]) => present.includes(series));
  const many = present.length > PALETTE.length ? { scheme: { name: "viridis", extent: [0, 0.9] } } : { range: PALETTE };
  const scale = colors === undefined ? many : { domain: used.map(([series]) => series), range: used.map(([, color]) => color) };
  return { field: "family", type: present.length > PALETTE.length ? "ordinal" : "nominal", sort: AS_LISTED, scale };
}

function tooltipOf(points: readonly Point[], atLabel: string, { label }: Quantity): View[] {
  return [
    { field: "at", title: atLabel },
    ...(points.some(({ series }) => series !== undefined) ? [{ field: "family", title: "Series" }] : []),
    { field: "estimate", title: label },
    ...(points.some(({ low, high }) => low < high) ? [{ field: "interval", title: "95% interval" }] : []),
  ];
}

/** One line across the whole view. */
export function guide(channel: "x" | "y", value: number): View {
  return {
    data: { values: [{}] },
    mark: { type: "rule", color: MUTED, strokeDash: [4, 3] },
    encoding: { [channel]: { datum: value, type: "quantitative" } },
  };
}

/** A dot and a whisker for each named row, with its figure. Series that share a row are set one under another. */
export function whiskers(points: readonly Point[], quantity: Quantity, colors?: Readonly<Record<string, string>>): View {
  const rows = new Set(points.map(({ at }) => at)).size;
  const shared = rows < points.length;
  const [least, most] = [Math.min(0, ...points.map(({ low }) => low)), Math.max(0, ...points.map(({ high }) => high))];
  const span = most - least || 0.01;
  // A figure stands on the side of its whisker that is away from zero, where the line at zero cannot cross its sign.
  const onTheLeft = points.filter(({ high }) => high < 0).map((point) => texts(point, quantity).estimate.length);
  const margin = onTheLeft.length === 0 ? 0 : FIGURE_GAP + FIGURE_LETTER * Math.max(...onTheLeft);
  const { axis, ...value } = valueAxis(quantity);
  const x = {
    ...value,
    axis: { ...(axis as View), labels: span < UNBOUNDED },
    scale: { domain: [least - (least < 0 ? 0.03 * span : 0), most + ROOM_FOR_A_FIGURE * span], nice: false },
  };
  const figures = (align: "left" | "right"): View => ({
    transform: [{ filter: `datum.high ${align === "left" ? ">=" : "<"} 0` }],
    mark: { type: "text", align, dx: align === "left" ? FIGURE_GAP : -FIGURE_GAP, color: INK },
    encoding: { x: { ...x, field: align === "left" ? "high" : "low" }, text: { field: "estimate" } },
  });
  const color = colorOf(points, colors);
  const encoding = {
    y: {
      field: "at",
      type: "nominal",
      title: null,
      sort: AS_LISTED,
      scale: { paddingInner: 0.25 },
      axis: { labelColor: INK, ticks: false, domain: false, grid: !shared, labelPadding: 10 },
    },
    ...(shared ? { yOffset: { field: "family", type: "nominal", sort: AS_LISTED } } : {}),
    tooltip: tooltipOf(points, "Row", quantity),
  };
  const layer = [
    { mark: { type: "rule", strokeWidth: 2 }, encoding: { x: { ...x, field: "low" }, x2: { field: "high" }, color } },
    { mark: { type: "circle", size: 60, opacity: 1 }, encoding: { x: { ...x, scale: { ...x.scale, rangeMin: margin } }, color } },
    figures("left"),
    ...(onTheLeft.length === 0 ? [] : [figures("right")]),
  ];
  return {
    data: dataOf(points, quantity),
    height: ROW_HEIGHT * (points.length + (shared ? rows / 2 : 1)),
    layer: [...(quantity.difference ? [guide("x", 0)] : []), { encoding, layer }],
  };
}

/** Curves in their 95% bands, over numbers or over named values. */
export function curves(points: readonly Point[], atLabel: string, quantity: Quantity, guides: readonly View[] = []): View {
  const numeric = points.every(({ at }) => typeof at === "number");
  const whole = points.every(({ at }) => Number.isInteger(at));
  const x = numeric
    ? {
        type: "quantitative",
        scale: { zero: false, nice: false, padding: 10 },
        axis: { grid: false, tickCount: 10, ...(whole ? { format: "d", tickMinStep: 1 } : {}) },
      }
    : { type: "ordinal", sort: AS_LISTED, scale: { type: "point", padding: 0.4 }, axis: { labelAngle: 0, labelOverlap: true } };
  const y = valueAxis(quantity);
  const layer = [
    { mark: { type: "area", opacity: 0.18 }, encoding: { y: { ...y, field: "low" }, y2: { field: "high" } } },
    { mark: { type: "line", strokeWidth: 2 }, encoding: { y } },
    {
      mark: { type: "circle", size: points.length > 80 ? 14 : 45, opacity: 1 },
      encoding: { y, tooltip: tooltipOf(points, atLabel, quantity) },
    },
  ];
  return {
    data: dataOf(numeric ? points : points.map((point) => ({ ...point, at: String(point.at) })), quantity),
    height: 240,
    layer: [...guides, { encoding: { x: { field: "at", title: atLabel, ...x }, color: colorOf(points, undefined) }, layer }],
  };
}

/** `at` runs across and `series` down. With `evenAtHalf`, the colours part at 50%. */
export function heatMap(points: readonly Point[], across: string, down: string | null, quantity: Quantity, evenAtHalf = false): View {
  const [columns, rows] = [points.map(({ at }) => at), points.map(({ series }) => series)].map((all) => new Set<unknown>(all).size);
  const values = points.map(({ value }) => value);
  const reach = Math.max(...values.map(Math.abs), 1e-9);
  const domain = quantity.difference ? [-reach, reach] : quantity.unit === "number" ? [Math.min(...values), Math.max(...values)] : [0, 1];
  const dark = evenAtHalf
    ? "abs(datum.value - 0.5) > 0.33"
    : quantity.difference
      ? `abs(datum.value) > ${0.65 * reach}`
      : `datum.value > ${domain[0] + 0.6 * (domain[1] - domain[0])}`;
  const { axis, title } = valueAxis(quantity) as { axis: View; title: string };
  const legend = {
    title,
    titleColor: MUTED,
    titleFontWeight: "normal",
    titleLimit: 300,
    direction: "horizontal",
    gradientLength: 180,
    gradientThickness: 10,
    // A label near an end of the gradient hangs over it.
    padding: 12,
    format: axis.format,
    labelExpr: axis.labelExpr,
  };
  const scale = {
    domain,
    ...(quantity.difference || evenAtHalf ? { scheme: "blueorange", reverse: true } : { range: ["#f7fbff", "#08519c"] }),
  };
  const label = {
    // An entrant against itself was not measured.
    ...(evenAtHalf ? { transform: [{ filter: "datum.low != datum.high" }] } : {}),
    mark: { type: "text", fontSize: 11 },
    encoding: { text: { field: "estimate" }, color: { condition: { test: dark, value: "white" }, value: "black" } },
  };
  return {
    data: dataOf(points, quantity),
    height: Math.min(1000, Math.max(120, 24 * rows)),
    encoding: {
      x: {
        field: "at",
        type: "ordinal",
        title: across,
        sort: AS_LISTED,
        axis: { labelAngle: 0, labelOverlap: true, ticks: false, domain: false, labelPadding: 6 },
      },
      y: {
        field: "family",
        type: "ordinal",
        title: down,
        sort: AS_LISTED,
        axis: { labelOverlap: true, labelColor: INK, ticks: false, domain: false, labelPadding: 6 },
      },
      tooltip: tooltipOf(points, across, quantity),
    },
    layer: [
      { mark: { type: "rect", stroke: "white" }, encoding: { color: { field: "value", type: "quantitative", scale, legend } } },
      ...(columns <= LABELLED_COLUMNS && rows <= 40 ? [label] : []),
    ],
  };
}

/** Estimates against a printed number, spread sideways so that equals do not hide each other. Those to be named are, where there is room. */
export function scatter(
  points: readonly (Point & { at: number; name: string; named: boolean })[],
  atLabel: string,
  quantity: Quantity,
  colors: Readonly<Record<string, string>>,
): View {
  const { values } = dataOf(points, quantity) as { values: object[] };
  const room = ROOM_FOR_A_NAME * (Math.max(...points.map(({ high }) => high)) - Math.min(...points.map(({ low }) => low)));
  const most = Math.max(...points.map(({ at }) => at));
  const length = Math.max(1, LENGTH_OF_A_NAME * most);
  const placed = points.map((point, index) => {
    const equals = points.filter(({ at }) => at === point.at);
    const x = point.at + (equals.length < 2 ? 0 : (((equals.indexOf(point) * 0.618) % 1) - 0.5) * 0.45);
    return { ...values[index], x, value: point.value, name: printable(point.name), label: "" };
  });
  // A name runs to the right, so of two close dots the right one gets it: the other's would lie over both.
  for (const dot of placed.filter((_, index) => points[index].named).sort((a, b) => b.x - a.x)) {
    const isCrowded = placed.some((other) => other.label !== "" && other.x - dot.x <= length && Math.abs(other.value - dot.value) < room);
    if (!isCrowded) dot.label = dot.name;
  }
  const x = {
    field: "x",
    type: "quantitative",
    title: atLabel,
    scale: { domain: [0, most + 0.2 + length], nice: false },
    axis: { grid: false, tickMinStep: 1, format: "d" },
  };
  const y = valueAxis(quantity);
  const color = colorOf(points, colors);
  const diagonal = {
    data: { values: [0, most + 0.5].map((value) => ({ x: value, value })) },
    mark: { type: "line", color: MUTED, strokeDash: [4, 3], strokeWidth: 1 },
    encoding: { x, y },
  };
  return {
    data: { values: placed },
    height: 480,
    layer: [
      quantity.difference ? guide("y", 0) : diagonal,
      { mark: "rule", encoding: { x, y: { ...y, field: "low" }, y2: { field: "high" }, color } },
      {
        mark: { type: "circle", size: 45, opacity: 1 },
        encoding: { x, y, color, tooltip: [{ field: "name", title: "Creature" }, ...tooltipOf(points, atLabel, quantity)] },
      },
      { mark: { type: "text", align: "left", dx: 6, fontSize: 11, color: INK }, encoding: { x, y, text: { field: "label" } } },
    ],
  };
}
