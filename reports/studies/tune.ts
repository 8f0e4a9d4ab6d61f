import { figure, intervalText, valueText } from "../../analysis/figures.ts";
import type { TuneResult } from "../../analysis/tune/tune.ts";
import { curves, guide } from "../charts/plots.ts";
import { estimateCell } from "../summary.ts";
import { type Content, columnsOf, table } from "./content.ts";

export function tuneContent({ path, value, target, metrics, measures, tried }: TuneResult): Content {
  const [main] = measures;
  // A factor such as x1.5 has its place on a number line too.
  const numberOf = (each: unknown): number => (typeof each === "number" ? each : Number(/^x([\d.]+)$/.exec(String(each))?.[1]));
  const numeric = tried.every((each) => !Number.isNaN(numberOf(each.value)));
  const points = tried.map((each) => ({ at: numeric ? numberOf(each.value) : valueText(each.value), ...each.estimate }));
  const guides = [guide("y", target.value), ...(numeric ? [guide("x", numberOf(value))] : [])];
  const across = `${path}${numeric && typeof value === "string" ? ", as a factor" : ""}`;
  const confirmed = measures.map(({ id, label, unit }) => [label, figure(metrics[id], unit), intervalText(metrics[id], unit)]);
  return {
    kind: "tuning report",
    sections: [
      { heading: `At ${path} = ${valueText(value)}`, blocks: [table(["Measure", "Estimate", "95% interval"], confirmed)] },
      {
        heading: "The search",
        blocks: [
          table(
            [path, main.label],
            tried.map((each) => [valueText(each.value), estimateCell(each.estimate, main.unit)]),
          ),
        ],
      },
    ],
    charts: [
      {
        id: "search",
        title: `${main.label} along the range`,
        about: "The dashed lines are the target and the value found.",
        views: [curves(points, across, main, guides)],
        wide: true,
      },
    ],
    rows: [
      { stage: "confirmed", path, value: valueText(value), ...columnsOf(metrics) },
      ...tried.map((each) => ({ stage: "search", path, value: valueText(each.value), ...columnsOf({ [main.id]: each.estimate }) })),
    ],
  };
}
