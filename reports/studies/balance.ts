// The balance report: what is out of line and what changed, then each table.

import { median } from "simple-statistics";
import type { BalanceResult, BalanceRow, Judgement, Move, Pace, TableSummary } from "../../analysis/balance/result.ts";
import { someNames } from "../../analysis/balance/verdict.ts";
import { percent, ratioText, spreadText } from "../../analysis/balance/words.ts";
import { capitalised, figure, gapFigure, ratingText } from "../../analysis/figures.ts";
import { type Estimate, halfWidth } from "../../analysis/intervals.ts";
import type { Scale } from "../../analysis/presentation.ts";
import { WORTH_SCALE } from "../../analysis/rank/worth.ts";
import type { Block, Cell } from "../document.ts";
import { estimateCell } from "../summary.ts";
import { balanceCharts } from "./balance-charts.ts";
import { type Content, columnsOf, gapCell, note, type Section, section, table } from "./content.ts";

const MOST_MONSTERS = 12;
const MOST_OPTIONS = 12;
const NUMBER: Scale = { unit: "number" };
const MOVES: Readonly<Record<Move, string>> = { up: "up", down: "down", same: "same", "cannot-be-told": "cannot be told" };
const JUDGEMENTS: Readonly<Record<Judgement, string>> = {
  better: "better",
  worse: "worse",
  same: "same",
  "cannot-be-told": "cannot be told",
};

type Row = (Cell | string)[];

function changeCell(change: Estimate | null | undefined, scale: Scale): Cell | string {
  return change ? gapCell(change, scale) : "new";
}

function nameOf({ name, outOfLine }: BalanceRow): Cell {
  return { text: name, aside: outOfLine };
}

function changesSection({ tables, summaries }: BalanceResult): Section | false {
  const rows = Object.entries(tables).flatMap(([id, all]) =>
    all
      .filter(({ moved, verdict }) => moved === "up" || moved === "down" || verdict === "better" || verdict === "worse")
      .map((row): Row => {
        const { scale } = summaries[id];
        const [before, after] = [row.before, row.rating].map((each) => (!each ? "" : scale ? each.value.toFixed(1) : percent(each)));
        return [
          row.name,
          id,
          JUDGEMENTS[row.verdict ?? "cannot-be-told"],
          before,
          after,
          changeCell(row.change, scale ? NUMBER : WORTH_SCALE),
        ];
      }),
  );
  return section("What changed", table(["", "Table", "Balance", "Before", "After", "Change"], rows, 3));
}

function spreadsTable({ levels = [] }: TableSummary): Block[] {
  const hasBefore = levels.some(({ spreadBefore }) => spreadBefore);
  const rows = levels.map(({ level, spread, spreadBefore }): Row => {
    const before = spreadBefore === undefined ? [] : [ratioText(spreadBefore)];
    return [`Level ${level}`, spread.strongest, spread.weakest, ratioText(spread), ...before];
  });
  return rows.length === 0 ? [] : [table(["", "Strongest", "Weakest", "Spread", ...(hasBefore ? ["Before"] : [])], rows, 3)];
}

function causesTable(rows: readonly BalanceRow[]): Block[] {
  const names = rows[0].causes?.map(({ name, isExtra }) => `${capitalised(name)}${isExtra ? ", on top" : ""}`);
  const body = rows.map(({ name, causes = [] }): Row => [name, ...causes.map(({ rating }) => gapCell(rating, WORTH_SCALE))]);
  return names === undefined ? [] : [table(["Worth from", ...names], body)];
}

export function contestBlocks(rows: readonly BalanceRow[], summary: TableSummary): Block[] {
  const isCompared = rows.some(({ change }) => change !== undefined);
  const levels = rows[0].levels?.map(({ level }) => `L${level}`) ?? [];
  const head = ["", "More foes beaten", ...(isCompared ? ["Change", "Balance"] : []), ...levels];
  const body = rows.map((row): Row => {
    const comparison = isCompared ? [changeCell(row.change, WORTH_SCALE), row.verdict ? JUDGEMENTS[row.verdict] : ""] : [];
    return [
      nameOf(row),
      gapCell(row.rating as Estimate, WORTH_SCALE),
      ...comparison,
      ...(row.levels ?? []).map(({ rating }) => percent(rating)),
    ];
  });
  const { spread, spreadBefore, verdict } = summary;
  const before = spreadBefore && verdict ? ` Before, ${spreadText(spreadBefore)}. Evenness: ${JUDGEMENTS[verdict]}.` : "";
  const widest: Block[] = spread ? [{ type: "text", text: `At the widest, ${spreadText(spread)}.${before}` }] : [];
  const widths = rows.flatMap((row) => row.levels?.map(({ rating }) => halfWidth(rating)) ?? []);
  const roughness = note(`A figure for one level is good to about ±${Math.ceil(100 * median(widths))}%.`);
  return [...widest, table(head, body), roughness, ...spreadsTable(summary), ...causesTable(rows)];
}

function monsterBlocks(rows: readonly BalanceRow[], scale: string): Block[] {
  const distance = ({ rating, label = 0 }: BalanceRow): number => Math.abs((rating?.value ?? label) - label);
  const out = rows.filter(({ outOfLine }) => outOfLine).sort((a, b) => distance(b) - distance(a));
  const isCompared = rows.some(({ change }) => change !== undefined);
  const body = out.slice(0, MOST_MONSTERS).map((row): Row => {
    const rating = row.rating === null || row.bound ? ratingText(row) : estimateCell(row.rating, NUMBER);
    const counts = (row.counts ?? []).map(({ count, status }) =>
      count ? count.value.toFixed(count.value < 9.95 ? 1 : 0) : COUNTS[status],
    );
    return [nameOf(row), String(row.label), rating, ...(isCompared ? [changeCell(row.change, NUMBER)] : []), ...counts];
  });
  const head = ["", scale, "Rating", ...(isCompared ? ["Change"] : []), ...(rows[0].counts ?? []).map(({ level }) => `L${level}`)];
  const listing = ` The furthest are below, with how many a party of each level beats half of the time; JSON and CSV have all.`;
  const text = `Of ${rows.length} creatures, ${out.length} ${out.length === 1 ? "is" : "are"} out of line.${out.length > 0 ? listing : ""}`;
  return [{ type: "text", text }, ...(out.length > 0 ? [table(head, body)] : [])];
}

const COUNTS = { measured: "", "fewer-than-one": "<1", "too-many-to-count": "many", "cannot-be-hurt": "immune" };

export function paceBlocks({ rows, strength }: Pace): Block[] {
  const levels = rows[0].levels.map(({ level }) => `L${level}`);
  if (strength === undefined) {
    const body = rows.map((row): Row => [row.label, estimateCell(row.value, row), ...row.levels.map(({ value }) => figure(value, row))]);
    return [table(["", "All levels", ...levels], body)];
  }
  const body = rows.map((row): Row => {
    const before = row.before ? figure(row.before, row) : "";
    return [row.label, before, figure(row.value, row), changeCell(row.change, row), MOVES[row.moved ?? "cannot-be-told"]];
  });
  const foes = [
    "Foes that the party beats",
    gapCell(strength.change, WORTH_SCALE),
    ...strength.levels.map(({ change }) => percent(change)),
  ];
  return [table(["", "Change", ...levels], [foes]), table(["", "Before", "After", "Change", "Moved"], body)];
}

function optionsSection({ options }: BalanceResult): Section | false {
  if (options === undefined) return false;
  const [dominant, dead, unclear] = ["dominant", "dead", "unclear"].map((wanted) =>
    options.rows.filter(({ verdict }) => verdict === wanted),
  );
  const idle = unclear.filter(({ barred, favoured }) => barred.value === 0 && favoured.value <= 0);
  const costs = dominant.map(({ name, barred }) => ({ name: `${name} (${gapFigure(barred, "rate")} of wins if barred)` }));
  const items = [
    { term: "Dominant", text: someNames(costs, MOST_OPTIONS) || "none clearly" },
    { term: "Dead", text: someNames(dead, MOST_OPTIONS) || "none clearly" },
    {
      term: "Perhaps dead",
      text: `${someNames(idle, MOST_OPTIONS) || "none"}. Barring one lost no win and favouring it gained none, but these are too few fights to be sure.`,
    },
    { term: "Cannot be told", text: `${unclear.length - idle.length} more of the ${options.rows.length}` },
  ];
  return section("Dominant and dead options", { type: "terms", items }, note(options.about));
}

function csvRows({ tables, pace }: BalanceResult): object[] {
  const line = (
    head: object,
    { rating, before = null, change = null }: Pick<BalanceRow, "rating" | "before" | "change">,
    rest = {},
  ): object => ({
    ...{ table: "", id: "", name: "", level: "all", cause: "", ...head },
    ...columnsOf({ rating, before, change }),
    ...{ outOfLine: undefined, moved: undefined, verdict: undefined, ...rest },
  });
  const ofTables = Object.entries(tables).flatMap(([from, rows]) =>
    rows.flatMap((row) => {
      const { id, name, outOfLine, moved, verdict, levels = [], causes = [] } = row;
      const head = { table: from, id, name };
      return [
        line(head, row, { outOfLine, moved, verdict }),
        ...levels.map((each) => line({ ...head, level: each.level }, each)),
        ...causes.map((each) => line({ ...head, cause: each.name }, each)),
      ];
    }),
  );
  const ofPace = pace.rows.map((row) =>
    line({ table: "pace", id: row.id, name: row.label }, { ...row, rating: row.value }, { moved: row.moved }),
  );
  const strength = pace.strength
    ? [line({ table: "pace", id: "strength" }, { rating: null, ...pace.strength }, { moved: pace.strength.moved })]
    : [];
  return [...ofTables, ...strength, ...ofPace];
}

export function balanceContent(result: BalanceResult): Content {
  const { findings, tables, summaries, pace, against } = result;
  const tableSections = Object.entries(tables).map(([id, rows]) => {
    const summary = summaries[id];
    const blocks = summary.scale === undefined ? contestBlocks(rows, summary) : monsterBlocks(rows, summary.scale);
    return section(capitalised(id), ...blocks, note(summary.about));
  });
  const lines = findings.map(({ text }) => text);
  return {
    kind: "balance report",
    sections: [
      changesSection(result),
      lines.length > 0 &&
        section(
          `Most out of line${against ? " now" : ""}`,
          { type: "list", lines },
          note("Each was played again on fresh dice, and is told from those."),
        ),
      ...tableSections,
      optionsSection(result),
      section(against ? "Difficulty, length and swing" : "Length and swing", ...paceBlocks(pace), note(pace.about)),
    ],
    charts: balanceCharts(result),
    rows: csvRows(result),
  };
}
