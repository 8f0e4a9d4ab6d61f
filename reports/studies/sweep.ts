import { capitalised, countText, valueText } from "../../analysis/figures.ts";
import { pathWords } from "../../analysis/path-words.ts";
import { studyWordsOf } from "../../analysis/presentation.ts";
import type { Measure } from "../../analysis/study.ts";
import type { SweepCell, SweepResult } from "../../analysis/sweep.ts";
import { curves, heatMap, type Point, whiskers } from "../charts/plots.ts";
import type { Chart } from "../charts/specs.ts";
import { type Content, chart, columnsOf, labelsOf, metricCells, section, table } from "./content.ts";

/** More curves than this cannot be followed, and the heat maps serve alone. */
const MOST_CURVES = 12;

function chartsOf({ axes, cells, measures, scenario }: SweepResult): Chart[] {
  // The axis with the most values runs across, and the rest together name a curve or a row.
  const across = axes.reduce((a, b) => (b.values.length > a.values.length ? b : a)).path;
  const others = axes.map(({ path }) => path).filter((path) => path !== across);
  const seriesOf = ({ at }: SweepCell): string => others.map((path) => valueText(at[path])).join(", ");
  const pointsOf = ({ id }: Measure): Point[] =>
    cells.map((cell) => {
      const at = cell.at[across];
      return {
        at: typeof at === "number" ? at : valueText(at),
        series: others.length === 0 ? undefined : seriesOf(cell),
        ...cell.metrics[id],
      };
    });
  const along = pathWords(scenario, across);
  const down = others.map((path) => pathWords(scenario, path)).join(", ");
  const aboutCurves = `The band is a 95% interval.${others.length === 0 ? "" : ` One curve for each ${down}.`}`;
  const curve = (measure: Measure): Chart => chart(measure.id, measure.label, aboutCurves, curves(pointsOf(measure), along, measure));
  const map = (measure: Measure): Chart =>
    chart(`${measure.id}-map`, `${measure.label}, cell by cell`, "Darker is more.", heatMap(pointsOf(measure), along, down, measure));
  // A line from one name to the next would show a trend that is not there.
  const dots = (measure: Measure): Chart => {
    const points = pointsOf(measure).map((point) => ({ ...point, at: String(point.at) }));
    return chart(measure.id, measure.label, `By ${along}. Each line is a 95% interval.`, whiskers(points, measure));
  };
  if (others.length === 0) return measures.map(cells.every(({ at }) => typeof at[across] === "number") ? curve : dots);
  return measures.flatMap((measure) => (new Set(cells.map(seriesOf)).size > MOST_CURVES ? [map(measure)] : [map(measure), curve(measure)]));
}

export function sweepContent(result: SweepResult): Content {
  const { axes, cells, measures, scenario } = result;
  const paths = axes.map(({ path }) => path);
  const rows = cells.map(({ at, metrics, fights }) => [
    ...paths.map((path) => valueText(at[path])),
    ...metricCells(metrics, measures),
    countText(fights),
  ]);
  return {
    kind: "sweep",
    sections: [
      section(
        undefined,
        table(
          [...paths.map((path) => pathWords(scenario, path)), ...labelsOf(measures), capitalised(studyWordsOf(result).many)],
          rows,
          paths.length,
        ),
      ),
    ],
    charts: chartsOf(result),
    rows: cells.map(({ at, fights, metrics }) => ({
      ...Object.fromEntries(paths.map((path) => [path, valueText(at[path])])),
      fights,
      ...columnsOf(metrics),
    })),
  };
}
