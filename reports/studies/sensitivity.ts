import { figure, idText } from "../../analysis/figures.ts";
import { studyWordsOf } from "../../analysis/presentation.ts";
import type { Effect, SensitivityResult } from "../../analysis/sensitivity.ts";
import { whiskers } from "../charts/plots.ts";
import { PALETTE } from "../charts/theme.ts";
import { type Content, columnsOf, gapCells, labelsOf, note, type Section, section, table, wideChart } from "./content.ts";

/** The chart always has this many rows, and more only for what matters. */
const LEAST_CHARTED = 15;
const MOST_CHARTED = 80;

function nameOf({ name, label }: Effect): string {
  return label ?? name;
}

export function sensitivityContent(result: SensitivityResult): Content {
  const { rows, metrics, measures, difficulty } = result;
  const [main] = measures;
  const shown = measures.slice(0, 3);
  const isIdle = (row: Effect): boolean => Object.values(row.metrics).every(({ value }) => value === 0);
  const mattering = rows.filter(({ matters }) => matters);
  const tableRows = mattering.map((row) => [
    nameOf(row),
    row.group,
    row.difficulty === difficulty ? "" : idText(row.difficulty ?? ""),
    ...gapCells(row.metrics, shown),
  ]);
  const list = (heading: string, some: readonly Effect[]): Section | false =>
    some.length > 0 && section(heading, note(`${some.map(nameOf).join("; ")}.`));
  const unclear = rows.filter((row) => !row.matters && !isIdle(row));
  const charted = rows.filter((row, index) => !isIdle(row) && (row.matters || index < LEAST_CHARTED)).slice(0, MOST_CHARTED);
  const colors = Object.fromEntries(
    [...new Set(rows.map(({ group }) => group))].sort().map((group, index) => [group, PALETTE[index % PALETTE.length]]),
  );
  const view = whiskers(
    charted.map((row) => ({ at: nameOf(row), series: row.group, ...row.metrics[main.id] })),
    { ...main, label: `Change in ${main.noun}`, difference: true },
    colors,
  );
  const about = `How far each change moves it from ${figure(metrics[main.id], main)}: the largest ${charted.length} of ${rows.length}.`;
  return {
    kind: "sensitivity report",
    sections: [
      section("What matters", table(["Change", "Kind", "New label", ...labelsOf(shown)], tableRows, 3)),
      list("No clear effect", unclear),
      list(`Changed no ${studyWordsOf(result).one}`, rows.filter(isIdle)),
    ],
    charts: [charted.length > 0 && wideChart("sensitivity", `What moves ${main.noun}`, about, view)],
    rows: rows.map(({ metrics: gaps, label: _, ...row }) => ({ ...row, ...columnsOf(gaps) })),
  };
}
