import type { BestiaryCompareResult, CreatureChange } from "../../analysis/compare/bestiary.ts";
import type { CompareResult, Side } from "../../analysis/compare/compare.ts";
import type { FlightResult } from "../../analysis/compare/flight.ts";
import { capitalised, figure, valueText } from "../../analysis/figures.ts";
import type { Estimate } from "../../analysis/intervals.ts";
import { pathWords } from "../../analysis/path-words.ts";
import { studyWordsOf, swingNotesOf } from "../../analysis/presentation.ts";
import { isClear } from "../../analysis/significance.ts";
import type { Measure } from "../../analysis/study.ts";
import { scatter, whiskers } from "../charts/plots.ts";
import type { Chart } from "../charts/specs.ts";
import { PALETTE, QUIET_BAR } from "../charts/theme.ts";
import { estimateCell } from "../summary.ts";
import { type Content, chart, columnsOf, gapCell, gapCells, labelsOf, metricCells, note, section, table, wideChart } from "./content.ts";

const CLEAR = "Clear";
const UNCLEAR = "May be none";
const CHANGE_WORDS = { gains: "Gains", loses: "Loses", unclear: "No clear change" } as const;
/** Of those that gain and of those that lose, in a table and in a chart. */
const LISTED = 12;
const NAMED = 4;

interface Line extends Omit<Measure, "noun"> {
  of(side: Omit<Side, "name">): Estimate;
}

function linesOf({ measures, swing }: CompareResult): Line[] {
  const mean = (measure: Measure): Line => ({ ...measure, of: ({ metrics }) => metrics[measure.id] });
  const spread = ({ id, label, ...scale }: Measure): Line => ({
    ...scale,
    id: `${id}Spread`,
    label: `Spread of ${label.toLowerCase()}`,
    of: ({ spreads }) => spreads[id],
  });
  return [
    ...measures.map(mean),
    ...swing.spreads.map(spread),
    ...swing.rates.filter(({ id }) => !measures.some((each) => each.id === id)).map(mean),
  ];
}

export function compareContent(result: CompareResult): Content {
  const { base, differences } = result;
  const lines = linesOf(result);
  const notes = [`A spread is the standard deviation between ${studyWordsOf(result).many}.`, ...swingNotesOf(result)];
  const sections = differences.map((difference) => {
    const { name, own, retuned } = difference;
    const rows = lines.map(({ label, of, ...scale }) => {
      const gap = of(difference);
      const doubt = isClear(gap) ? "" : gap.low === gap.high ? "none" : "may be none";
      return [label, figure(of(base), scale), figure(of(own), scale), gapCell(gap, scale), doubt];
    });
    const heading =
      retuned === undefined ? name : `${name}, retuned to ${pathWords(result.scenario, retuned.path)} = ${valueText(retuned.value)}`;
    return section(heading, table(["Measure", "Base", "Variant", "Difference", ""], rows));
  });
  const charts = lines.map(({ id, label, of, ...scale }): Chart => {
    const points = differences.map((each) => ({ at: each.name, series: isClear(of(each)) ? CLEAR : UNCLEAR, ...of(each) }));
    const view = whiskers(
      points,
      { label: "Variant less base", ...scale, difference: true },
      { [CLEAR]: PALETTE[0], [UNCLEAR]: QUIET_BAR },
    );
    return chart(id, label, `The base has ${figure(of(base), scale)}.`, view);
  });
  const rowsOf = (name: string, side: Omit<Side, "name">, gaps?: Side): object[] =>
    [
      ...Object.keys(side.metrics).map((metric) => ({ metric, of: ({ metrics }: Omit<Side, "name">) => metrics[metric] })),
      ...Object.keys(side.spreads).map((id) => ({ metric: `${id}Spread`, of: ({ spreads }: Omit<Side, "name">) => spreads[id] })),
    ].map(({ metric, of }) => ({ name, metric, ...of(side), ...columnsOf({ difference: gaps === undefined ? null : of(gaps) }) }));
  return {
    kind: "comparison",
    sections: [...sections, section(undefined, note(notes.join(" ")))],
    charts,
    rows: [...rowsOf(base.name, base), ...differences.flatMap((each) => rowsOf(each.name, each.own, each))],
  };
}

export function flightContent({ choices, differences, measures }: FlightResult): Content {
  const [main] = measures;
  const sections = [...new Set(choices.map(({ reading }) => reading))].map((heading) => {
    const rows = choices
      .filter(({ reading }) => reading === heading)
      .map(({ name, metrics }) => {
        const gap = differences.find((each) => each.name === name && each.reading === heading);
        return [name, ...metricCells(metrics, measures), gap === undefined ? "" : gapCell(gap.metrics[main.id], main.unit)];
      });
    return section(heading, table(["Choice", ...labelsOf(measures), `${main.label}, against staying`], rows));
  });
  const charts = measures.slice(0, 4).map((measure): Chart => {
    const points = choices.map(({ name, reading, metrics }) => ({ at: name, series: reading, ...metrics[measure.id] }));
    return chart(measure.id, measure.label, "For each choice, under both readings of a wipe.", whiskers(points, measure));
  });
  return {
    kind: "report: should they run?",
    sections,
    charts,
    rows: choices.map(({ metrics, ...choice }) => ({ ...choice, ...columnsOf(metrics) })),
  };
}

export function bestiaryCompareContent(result: BestiaryCompareResult): Content {
  const { differences, measures, scale } = result;
  const { one, many } = studyWordsOf(result);
  const [main] = measures;
  const ends = (rows: readonly CreatureChange[], most: number): CreatureChange[][] => [
    rows.filter(({ verdict }) => verdict === "gains").slice(0, most),
    rows
      .filter(({ verdict }) => verdict === "loses")
      .reverse()
      .slice(0, most),
  ];
  const changeRow = ({ name, label, count, level, base, metrics }: CreatureChange) => [
    name,
    String(label),
    `${count} at level ${level}`,
    estimateCell(base, "rate").text,
    gapCell(metrics[main.id], main.unit),
  ];
  const head = ["Creature", scale, capitalised(one), "Party wins", "With the variant"];
  const sections = differences.flatMap(({ name, metrics, rows }) => [
    section(`${name}: over all ${many}`, table(labelsOf(measures), [gapCells(metrics, measures)], 0)),
    ...ends(rows, LISTED).map((some, index) =>
      section(`${name}: who ${index === 0 ? "gains" : "loses"} most`, table(head, some.map(changeRow))),
    ),
  ]);
  const charts = differences.map(({ name, rows }, index): Chart => {
    const named = ends(rows, NAMED).flat();
    const points = rows.map((row) => ({
      at: row.label,
      name: row.name,
      named: named.includes(row),
      series: CHANGE_WORDS[row.verdict],
      ...row.metrics[main.id],
    }));
    const colors = { [CHANGE_WORDS.gains]: PALETTE[1], [CHANGE_WORDS.loses]: PALETTE[0], [CHANGE_WORDS.unclear]: QUIET_BAR };
    const view = scatter(points, `Printed ${scale}`, { label: "The party's win rate", unit: main.unit, difference: true }, colors);
    return wideChart(`variant-${index + 1}`, `Variant: ${name}`, "One dot for each creature. Below the line, the creature gains.", view);
  });
  const rows = differences.flatMap(({ name: variant, rows: all }) =>
    all.map(({ base, metrics, ...shift }) => ({ variant, ...shift, ...columnsOf({ baseWin: base, ...metrics }) })),
  );
  return { kind: "comparison", sections, charts, rows };
}
