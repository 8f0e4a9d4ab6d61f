// A fight's result as blocks.
import { renamed } from "../analysis/estimates.ts";
import type { FightResult } from "../analysis/fight.ts";
import { figure, intervalText, listed, placeText, trialsText } from "../analysis/figures.ts";
import type { Estimate } from "../analysis/intervals.ts";
import type { Presentation, Reading, Scale, TablePlan, Unit } from "../analysis/presentation.ts";
import { skillRangeText } from "../analysis/skill-range.ts";
import type { Block, Cell, TableBlock } from "./document.ts";

/** A table with more columns than this shows no intervals in a terminal, where they would not fit. */
const NARROW_COLUMNS = 4;
const RANKED_ROWS = 8;
const MORE = "--details adds the tactics and readings that were assumed, and any longer tables.";
const TO_WATCH = "To watch one, give havenlab replay the same scenario and seed, and";
const TO_READ = "To read one, give havenlab replay --campaign the same scenario and seed, and";
const OPENING = " --night N then tells the fights of any night.";
export const READINGS = "Readings of the book that came into play";

export function estimateCell(estimate: Estimate, unit: Unit | Scale): Cell {
  return { text: figure(estimate, unit), aside: estimate.low === estimate.high ? undefined : intervalText(estimate, unit) };
}

export function metricsTable({ result, metrics }: Presentation): TableBlock {
  return {
    type: "table",
    head: ["Measure", "Estimate", "95% interval"],
    numbersFrom: 1,
    rows: metrics.map((spec) => [spec.label, figure(result.metrics[spec.id], spec), intervalText(result.metrics[spec.id], spec)]),
  };
}

/** Undefined if nothing happened in it. */
export function breakdownTable({ breakdowns }: FightResult, plan: TablePlan, intervals = true): TableBlock | undefined {
  const shown = plan.breakdowns.map((id) => renamed(breakdowns[id], plan.shownAs));
  const columns = shown.flatMap((breakdown) => breakdown.series.map((series) => ({ breakdown, series })));
  const [first] = shown;
  const leading = plan.ranked
    ? [...first.rows.filter(({ series }) => series === first.series[0]).sort((a, b) => b.value - a.value), ...first.rows]
    : first.rows;
  const rows = [...new Set(leading.map(({ at }) => at))].flatMap((at) => {
    const found = columns.map(({ breakdown, series }) => breakdown.rows.find((row) => row.at === at && row.series === series));
    const cells = found.map((row, index) => {
      const cell = row === undefined ? { text: "" } : estimateCell(row, columns[index].breakdown);
      return intervals ? cell : cell.text;
    });
    return plan.keepEmpty || found.some((row) => row !== undefined && row.value > 0) ? [[placeText(first, at), ...cells]] : [];
  });
  const headings = plan.headings ?? columns.map(({ breakdown, series }) => (breakdown.series.length > 1 ? series : breakdown.valueLabel));
  return rows.length === 0 ? undefined : { type: "table", head: [first.axisLabel, ...headings], numbersFrom: 1, rows };
}

/** What the columns mean, for a table that sets several breakdowns side by side under short headings. */
export function columnNotes({ breakdowns }: FightResult, plan: TablePlan): Block[] {
  if (plan.headings === undefined) return [];
  const headings = [...plan.headings];
  const notes = plan.breakdowns.map((id) => {
    const { series, about, unit, valueLabel } = breakdowns[id];
    const heading = listed(headings.splice(0, series.length));
    // A note that holds for every column has no need to name them.
    if (plan.breakdowns.length === 1) return about;
    if (unit !== "number") return `${heading}: ${about}`;
    return `${valueLabel.startsWith(heading) ? valueLabel : `${heading} (${valueLabel.toLowerCase()})`}: ${about}`;
  });
  return [{ type: "note", text: notes.join(" ") }];
}

/** In full, or only their names. `withKeys` is for a terminal, where a setting is typed by its key. Undefined if none came into play. */
export function readingsBlock({ readings = [] }: FightResult, { inFull = true, withKeys = false } = {}): Block | undefined {
  const termOf = ({ name, label }: Reading): string => (label === undefined ? name : withKeys ? `${label} (${name})` : label);
  if (readings.length === 0) return undefined;
  if (!inFull) return { type: "note", text: `${READINGS}: ${readings.map(termOf).join(", ")}.` };
  return { type: "terms", items: readings.map((reading) => ({ term: termOf(reading), text: `${reading.note} (p. ${reading.page})` })) };
}

export function runLine({ result: { fights, seed }, words }: Presentation): string {
  return `${trialsText(fights, words)}, seed ${seed}. Ranges are 95% intervals of the estimate, not the spread between ${words.many}.`;
}

export function mainExamples({ examples }: FightResult): FightResult["examples"] {
  return examples.filter(({ id }) => !id.includes(":"));
}

/** A terminal gets its warnings on stderr; a page of Markdown must carry them. */
export function fightSummary(presentation: Presentation, medium: "terminal" | "page", details = medium === "page"): Block[] {
  const { result, tables, assumptions, credit } = presentation;
  const page = medium === "page";
  const section = (heading: string, block: Block | undefined): Block[] =>
    block === undefined ? [] : [{ type: "heading", text: heading }, block];
  const tactics = assumptions.flatMap(({ items }) => items.filter(({ term }) => /(tactics|policy)$/i.test(term)));
  const readings = readingsBlock(result, { inFull: details, withKeys: !page });
  const examples = mainExamples(result).map(({ label, fight }) => `--fight ${fight} (${label.toLowerCase()})`);
  return [
    { type: "lead", text: result.verdict },
    ...(result.skillRange === undefined ? [] : [{ type: "text", text: skillRangeText(result.skillRange, presentation.words) } as const]),
    ...(presentation.caveat === undefined ? [] : [{ type: "text", text: presentation.caveat } as const]),
    { type: "text", text: `${result.scenario.name}. ${runLine(presentation)}` },
    ...section("Warnings", page && result.warnings.length > 0 ? { type: "list", lines: result.warnings } : undefined),
    metricsTable(presentation),
    ...tables.flatMap((plan) => {
      const table = breakdownTable(result, plan, page || (plan.headings?.length ?? 0) <= NARROW_COLUMNS);
      if (table === undefined || (plan.detail && !details)) return [];
      const cut = plan.ranked && !page && table.rows.length > RANKED_ROWS;
      const title = cut ? `${plan.title} (the first ${RANKED_ROWS} of ${table.rows.length})` : plan.title;
      return [
        ...section(title, cut ? { ...table, rows: table.rows.slice(0, RANKED_ROWS) } : table),
        ...(page ? columnNotes(result, plan) : []),
      ];
    }),
    ...(details ? section(READINGS, readings) : readings === undefined ? [] : [readings]),
    ...(page
      ? assumptions.flatMap(({ heading, items }) => section(heading, { type: "terms", items }))
      : [
          {
            type: "note",
            text: details ? tactics.map(({ term, text, asTyped }) => `${term}: ${asTyped ?? text}.`).join(" ") : MORE,
          } as const,
        ]),
    { type: "text", text: `${result.levels ? TO_READ : TO_WATCH} ${examples.join(" or ")}.${result.levels ? OPENING : ""}` },
    ...(page ? [{ type: "note", text: credit } as const] : []),
  ];
}
