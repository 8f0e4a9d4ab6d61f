import { figure, intervalText, valueText } from "../../analysis/figures.ts";
import { pathWords } from "../../analysis/path-words.ts";
import type { TuneResult } from "../../analysis/tune/tune.ts";
import { curves, guide } from "../charts/plots.ts";
import { estimateCell } from "../summary.ts";
import { type Content, columnsOf, section, table, wideChart } from "./content.ts";

export function tuneContent({ path, value, target, metrics, measures, tried, scenario }: TuneResult): Content {
  const [main] = measures;
  const varied = pathWords(scenario, path);
  // A factor such as x1.5 has its place on a number line too.
  const numberOf = (each: unknown): number => (typeof each === "number" ? each : Number(/^x([\d.]+)$/.exec(String(each))?.[1]));
  const numeric = tried.every((each) => !Number.isNaN(numberOf(each.value)));
  const points = tried.map((each) => ({ at: numeric ? numberOf(each.value) : valueText(each.value), ...each.estimate }));
  const guides = [guide("y", target.value), ...(numeric ? [guide("x", numberOf(value))] : [])];
  const across = `${varied}${numeric && typeof value === "string" ? ", as a factor" : ""}`;
  const confirmed = measures.map(({ id, label, ...scale }) => [label, figure(metrics[id], scale), intervalText(metrics[id], scale)]);
  const searched = tried.map((each) => [valueText(each.value), estimateCell(each.estimate, main)]);
  const about = "The dashed lines are the target and the value found.";
  return {
    kind: "tuning report",
    sections: [
      section(`At ${varied} = ${valueText(value)}`, table(["Measure", "Estimate", "95% interval"], confirmed)),
      section("The search", table([varied, main.label], searched)),
    ],
    charts: [wideChart("search", `${main.label} along the range`, about, curves(points, across, main, guides))],
    rows: [
      { stage: "confirmed", path, value: valueText(value), ...columnsOf(metrics) },
      ...tried.map((each) => ({ stage: "search", path, value: valueText(each.value), ...columnsOf({ [main.id]: each.estimate }) })),
    ],
  };
}
