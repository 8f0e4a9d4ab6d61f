// A chart laid out again for a phone, where there is no room beside the plot or for a long line of text.
import type { TopLevelSpec } from "vega-lite";
import { printable } from "../document.ts";
import type { View } from "./marks.ts";

/** In pixels, as are the rest. A chart that is narrower than this is laid out again. */
const ROOMY = 560;
/** Enough for a letter of a wide font. */
const LETTER = 7;
/** The share of the width that the rows' names may take beside the plot. */
const BESIDE = 0.3;
const NAME_LINE = 15;
const ROW_GAP = 5;
/** What a value axis takes from the plot's width. */
const AXIS = 60;

interface Channel extends View {
  field?: string;
  type?: string;
  title?: string | null;
  axis?: View | null;
}
type Encoding = Record<string, Channel | undefined>;
type Row = Record<string, unknown>;

/** The view and all its layers, however deep. */
function partsOf(view: View): View[] {
  return [view, ...((view.layer ?? []) as View[]).flatMap(partsOf)];
}

function channelsOf(view: View, name: string): Channel[] {
  return partsOf(view).flatMap<Channel>(({ encoding }) => (encoding as Encoding | undefined)?.[name] ?? []);
}

function namesOn(view: View, { field = "" }: Channel): string[] {
  return [...new Set((view.data as { values: Row[] }).values.map((row) => String(row[field])))];
}

function widthOf(texts: readonly string[]): number {
  return LETTER * texts.reduce((most, { length }) => Math.max(most, length), 0);
}

function isNamed({ type }: Channel): boolean {
  return type === "nominal" || type === "ordinal";
}

export function wrapped(text: string, letters: number): string[] {
  return printable(text).match(new RegExp(`\\S.{0,${letters}}(?=\\s|$)|\\S+`, "g")) ?? [];
}

/** Each name goes above its row, across the whole width. */
function raiseNames(view: View, y: Channel, width: number): void {
  const names = namesOn(view, y);
  const letters = Math.floor(width / LETTER);
  const lines = new Map(names.map((name) => [name, wrapped(name, letters - 1)]));
  const lineCount = widthOf(names) > width ? 2 : 1;
  const gap = lineCount * NAME_LINE + ROW_GAP;
  const band = Math.max(16, (0.8 * Number(view.height)) / names.length);
  const step = band + gap;
  // Sent as data, since a name must never become part of an expression.
  const broken = [...lines.values()].map(([first = "", ...rest]) => (rest.length === 0 ? [first] : [first, rest.join(" ")]));
  view.params = [{ name: "rowNames", value: { names, broken } }];
  view.height = step * names.length;
  y.scale = { type: "band", paddingInner: gap / step, paddingOuter: gap / step / 2, align: 1 };
  y.axis = {
    ...y.axis,
    labelExpr: "rowNames.broken[indexof(rowNames.names, '' + datum.value)]",
    labelAlign: "left",
    labelBaseline: "bottom",
    labelPadding: 0,
    labelLineHeight: NAME_LINE,
    labelOffset: { expr: `${-band / 2} - ${NAME_LINE} * (length(rowNames.broken[indexof(rowNames.names, '' + datum.value)]) - 1)` },
    labelLimit: width - 14,
    labelOverlap: false,
    domain: false,
    grid: false,
  };
  // A line down the plot breaks at each name, where it could turn a minus into a plus.
  for (const { mark } of partsOf(view))
    if ((mark as View | undefined)?.strokeDash) Object.assign(mark as View, { strokeDash: [0, gap, band, 0] });
}

/** Names along the foot are tilted, and figures that would run together are left to the tooltips. */
function fitColumns(view: View, x: Channel, plot: number): void {
  const names = namesOn(view, x);
  const column = plot / names.length;
  if (widthOf(names) > column && names.some((name) => Number.isNaN(Number(name))))
    x.axis = { ...x.axis, labelAngle: -40, labelOverlap: names.length > plot / NAME_LINE, labelLimit: 120 };
  if (widthOf(namesOn(view, { field: "estimate" })) > column)
    view.layer = (view.layer as View[]).filter(({ mark }) => (mark as View | undefined)?.type !== "text");
}

/** The names of dots run towards the middle, and one that would lie over another is left to its tooltip. */
function fitDotNames(view: View, plot: number): void {
  const names = partsOf(view).find(({ encoding }) => (encoding as Encoding | undefined)?.text?.field === "label");
  const dots = (view.data as { values: { x?: number; value: number; label: string }[] }).values;
  if (names === undefined || dots[0]?.x === undefined) return;
  const [, end] = ((names.encoding as Encoding).x as { scale: { domain: number[] } }).scale.domain;
  const heights = [0, ...dots.map(({ value }) => value)];
  const line = (NAME_LINE * (Math.max(...heights) - Math.min(...heights))) / Number(view.height);
  const taken: { from: number; to: number; value: number }[] = [];
  for (const dot of dots.filter(({ label }) => label !== "")) {
    const [at, length] = [(plot * (dot.x ?? 0)) / end, widthOf([dot.label])];
    const [from, to] = at > plot / 2 ? [at - length, at] : [at, at + length];
    if (taken.some((other) => other.from < to && from < other.to && Math.abs(other.value - dot.value) < line)) dot.label = "";
    else taken.push({ from, to, value: dot.value });
  }
  const bySide = (right: string, left: string): View => ({ expr: `datum.x > ${end / 2} ? ${right} : ${left}` });
  Object.assign(names.mark as View, { align: bySide("'right'", "'left'"), dx: bySide("-6", "6"), limit: plot / 2 });
}

export function fittedTo(width: number, spec: TopLevelSpec): TopLevelSpec {
  if (width === 0 || width >= ROOMY) return spec;
  const view = structuredClone(spec) as unknown as View;
  const rows = channelsOf(view, "y").find(isNamed);
  const beside = rows === undefined ? AXIS : widthOf(namesOn(view, rows)) + 20;
  const isRaised = rows !== undefined && beside > BESIDE * width;
  if (isRaised) raiseNames(view, rows, width - 10);
  const plot = width - (isRaised ? 20 : beside);
  for (const x of channelsOf(view, "x")) {
    if (isNamed(x)) fitColumns(view, x, plot);
    if (typeof x.title === "string") Object.assign(x, { title: wrapped(x.title, Math.floor(plot / LETTER)) });
  }
  fitDotNames(view, plot);
  const config = view.config as { legend: View };
  config.legend.labelLimit = plot - 30;
  return view as unknown as TopLevelSpec;
}
