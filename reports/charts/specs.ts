// A result's charts, as its game system plans them.

import type { TopLevelSpec } from "vega-lite";
import { type Breakdown, type BreakdownRow, renamed } from "../../analysis/estimates.ts";
import { capitalised } from "../../analysis/figures.ts";
import type { ChartPlan, Presentation } from "../../analysis/presentation.ts";
import { printable } from "../document.ts";
import { runLine } from "../summary.ts";
import { map } from "./map.ts";
import { band, bars, type Charted, columns, lines, longestLegendLabel, type View } from "./marks.ts";
import { wrapped } from "./narrow.ts";
import { NOTE_LINE, THEME } from "./theme.ts";

const SCHEMA = "https://vega.github.io/schema/vega-lite/v6.json";
const WIDTH = 460;
const MOST_BARS = 12;
const LONG_CHART = 20;
const MOST_ROWS = 750;
/** A count's axis stops where fewer fights than this are left; the tables and data go on. */
const VISIBLE_SHARE = 0.002;

export interface Chart {
  id: string;
  title: string;
  about: string;
  /** Drawn one above another. */
  views: View[];
  /** It takes a page's whole width. */
  wide?: boolean;
}

/** What stands at the head of a report. */
export interface Caption {
  name: string;
  verdict: string;
  warnings: string[];
  /** The seed, and what the ranges are. */
  run: string;
  credit: string;
}

export function captionOf(presentation: Presentation): Caption {
  const { result, credit } = presentation;
  return { name: result.scenario.name, verdict: result.verdict, warnings: result.warnings, run: runLine(presentation), credit };
}

function ranked({ rows, series }: Breakdown): BreakdownRow[] {
  const leaders = rows.filter((row) => row.series === series[0] && row.value > 0).sort((a, b) => b.value - a.value);
  return leaders.slice(0, MOST_BARS).flatMap(({ at }) => rows.filter((row) => row.at === at));
}

/** In a long chart, the series and the rows in which nothing happened would bury the rest. */
function barsOfWhatHappened(breakdown: Charted): View {
  const { rows } = breakdown;
  const happened = rows.filter(({ value }) => value > 0);
  if (rows.length <= LONG_CHART || happened.length === 0) return bars(breakdown, rows.slice(0, MOST_ROWS));
  const [places, series] = [new Set(happened.map(({ at }) => at)), new Set(happened.map((row) => row.series))];
  return bars(breakdown, rows.filter((row) => places.has(row.at) && series.has(row.series)).slice(0, MOST_ROWS));
}

function spanOf({ result, charts }: Presentation, { axisLabel, rows }: Breakdown): [number, number] {
  const counts = rows.map(({ at }) => Number(at));
  const reach = charts.flatMap(({ beneath }) =>
    beneath !== undefined && result.breakdowns[beneath].axisLabel === axisLabel ? result.breakdowns[beneath].rows : [],
  );
  const visible = reach.filter(({ value }) => value >= VISIBLE_SHARE).map(({ at }) => Number(at));
  const first = Math.min(...counts);
  return [first, Math.max(first + 1, ...(visible.length > 0 ? visible : counts))];
}

function viewsOf(presentation: Presentation, { id, breakdown: main, form, beneath, shownAs }: ChartPlan): View[] {
  const { breakdowns } = presentation.result;
  const trials = capitalised(presentation.words.many);
  const breakdown = { ...renamed(breakdowns[main], shownAs), trials };
  if (form === "map") return presentation.atlas === undefined ? [] : [map(presentation.atlas, breakdown)];
  if (form === "bars") return [barsOfWhatHappened(breakdown)];
  if (form === "ranked-bars") return ranked(breakdown).length === 0 ? [] : [bars(breakdown, ranked(breakdown))];
  if (breakdown.rows.length === 0) return [];

  const span = spanOf(presentation, breakdown);
  const shown = ({ rows }: Breakdown): BreakdownRow[] => rows.filter(({ at }) => Number(at) <= span[1]);
  if (form === "columns") return [columns(breakdown, shown(breakdown), span)];
  if (form === "band") return [band(breakdown, span)];
  const curve = lines(breakdown, shown(breakdown), span, `picked_${id.replace(/-/g, "_")}`, beneath === undefined);
  return beneath === undefined ? [curve] : [curve, columns({ ...breakdowns[beneath], trials }, shown(breakdowns[beneath]), span, true)];
}

/** A chart with nothing to show is left out. */
export function chartsOf(presentation: Presentation): Chart[] {
  const { breakdowns } = presentation.result;
  return presentation.charts.flatMap((plan) => {
    const { title, about } = breakdowns[plan.breakdown];
    const views = viewsOf(presentation, plan);
    const beneath = plan.beneath === undefined ? "" : ` Beneath: ${breakdowns[plan.beneath].title.toLowerCase()}.`;
    return views.length === 0 ? [] : [{ id: plan.id, title, about: `${about}${beneath}`, views }];
  });
}

/** One view, as wide as whatever holds it. */
export function fluidSpec(view: View): TopLevelSpec {
  // On a phone, legends take more rows and labels less room, so that neither runs off the edge.
  const entry = 30 + Math.min(180, 7 * longestLegendLabel(view));
  const legend = { ...THEME.legend, columns: { expr: `clamp(floor((containerSize()[0] - 70) / ${entry}), 1, 4)` } };
  const axisY = { labelLimit: { expr: "containerSize()[0] / 2" } };
  return {
    $schema: SCHEMA,
    ...view,
    width: "container",
    autosize: { type: "fit-x", contains: "padding" },
    config: { ...THEME, legend, axisY },
  } as unknown as TopLevelSpec;
}

/** Charts that stand alone, with their titles, the verdict and the warnings. */
export function standaloneSpec({ name, verdict, warnings, run, credit }: Caption, charts: readonly Chart[]): TopLevelSpec {
  const wide = charts.some((chart) => chart.wide);
  const across = wide ? 1 : Math.min(2, charts.length);
  const abouts = charts.map(({ about }) => wrapped(about, 72));
  // A shorter note is raised by the lines that it lacks, so that the titles of a row are level.
  const lacking = (index: number): number => (across === 1 ? 0 : Math.max(0, (abouts[index ^ 1]?.length ?? 0) - abouts[index].length));
  const concat = charts.map(({ title, views }, index) => ({
    title: { text: printable(title), subtitle: abouts[index], frame: "group", offset: 12 + NOTE_LINE * lacking(index) },
    vconcat: views.map((view) => ({ ...view, width: wide ? 1.6 * WIDTH : WIDTH })),
    spacing: 6,
    resolve: { scale: { color: "independent" } },
  }));
  const subtitle = [verdict, ...warnings.slice(0, 6), `${run} ${credit}`].flatMap((line) => wrapped(line, wide ? 130 : 85 * across));
  return {
    $schema: SCHEMA,
    // Prefixed, since Vega takes a title such as "constructor" for an operator.
    title: { text: wrapped(`havenlab: ${name}`, 55 * across), subtitle, fontSize: 17, offset: 24 },
    padding: 20,
    columns: across,
    align: "each",
    spacing: 36,
    concat,
    resolve: { scale: { color: "independent", yOffset: "independent" } },
    config: THEME,
  } as unknown as TopLevelSpec;
}
