import type { SuggestResult } from "../../analysis/suggest.ts";
import { heatMap, whiskers } from "../charts/plots.ts";
import { type Content, columnsOf, labelsOf, metricCells, note, table } from "./content.ts";

export function suggestContent({ suggestions, measures }: SuggestResult): Content {
  if (suggestions.length === 0) return { kind: "suggestions", sections: [], charts: [], rows: [] };
  const rows = suggestions.map(({ shape, foes, metrics }) => [shape, foes, ...metricCells(metrics, measures)]);
  const grades = suggestions.flatMap(({ name, grades: all }) => all.map(({ grade, share }) => ({ at: grade, series: name, ...share })));
  return {
    kind: "suggestions",
    sections: [
      {
        blocks: [
          table(["Shape", "Foes", ...labelsOf(measures)], rows, 2),
          note("Give a line of foes to havenlab fight --foes for its whole report."),
        ],
      },
    ],
    charts: [
      {
        id: "grades",
        title: "How the fights are graded",
        about: "Two encounters with one median grade may differ much in how often they go badly.",
        views: [heatMap(grades, "Grade", null, { label: "Share of fights", unit: "rate" })],
        wide: true,
      },
      ...measures.slice(1, 3).map((measure) => ({
        id: measure.id,
        title: measure.label,
        about: "From fresh fights.",
        views: [
          whiskers(
            suggestions.map(({ name, shape, metrics }) => ({ at: name, series: shape, ...metrics[measure.id] })),
            measure,
          ),
        ],
      })),
    ],
    rows: suggestions.map(({ shape, foes, metrics }) => ({ shape, foes, ...columnsOf(metrics) })),
  };
}
