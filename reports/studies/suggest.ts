import { idText } from "../../analysis/figures.ts";
import { studyWordsOf } from "../../analysis/presentation.ts";
import type { SuggestResult } from "../../analysis/suggest.ts";
import { heatMap, whiskers } from "../charts/plots.ts";
import { type Content, chart, columnsOf, labelsOf, metricCells, note, section, table, wideChart } from "./content.ts";

export function suggestContent(result: SuggestResult): Content {
  const { suggestions, measures } = result;
  const { many } = studyWordsOf(result);
  if (suggestions.length === 0) return { kind: "suggestions", sections: [], charts: [], rows: [] };
  const rows = suggestions.map(({ shape, foes, metrics }) => [shape, foes, ...metricCells(metrics, measures)]);
  const grades = suggestions.flatMap(({ name, grades: all }) =>
    all.map(({ grade, share }) => ({ at: idText(grade), series: name, ...share })),
  );
  const aboutGrades = "Two encounters with one median grade may differ much in how often they go badly.";
  const riskCharts = measures.slice(1, 3).map((measure) => {
    const points = suggestions.map(({ name, shape, metrics }) => ({ at: name, series: shape, ...metrics[measure.id] }));
    return chart(measure.id, measure.label, `From fresh ${many}.`, whiskers(points, measure));
  });
  const nextStep = note("Give a line of foes to havenlab fight --foes for its whole report.");
  return {
    kind: "suggestions",
    sections: [section(undefined, table(["Shape", "Foes", ...labelsOf(measures)], rows, 2), nextStep)],
    charts: [
      wideChart(
        "grades",
        `How the ${many} are graded`,
        aboutGrades,
        heatMap(grades, "Grade", null, { label: `Share of ${many}`, unit: "rate" }),
      ),
      ...riskCharts,
    ],
    rows: suggestions.map(({ shape, foes, metrics }) => ({ shape, foes, ...columnsOf(metrics) })),
  };
}
