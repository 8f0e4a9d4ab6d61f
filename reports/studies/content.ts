// What each study's report is made of, and the cells that they share.

import { figure, gapFigure, gapInterval } from "../../analysis/figures.ts";
import type { Estimate } from "../../analysis/intervals.ts";
import type { Scale, Unit } from "../../analysis/presentation.ts";
import type { Measure } from "../../analysis/study.ts";
import type { View } from "../charts/marks.ts";
import type { Chart } from "../charts/specs.ts";
import type { Block, Cell, TableBlock } from "../document.ts";
import { estimateCell } from "../summary.ts";

export interface Section {
  heading?: string;
  blocks: Block[];
  /** In a document: what a page sets beside the blocks, and plain text after them. */
  sidebar?: Block[];
}

export interface Content {
  /** What kind of report it is. */
  kind: string;
  /** One that is `false` has nothing to show, and is left out. */
  sections: (Section | false)[];
  charts: (Chart | false)[];
  /** It is read from top to bottom under its title, and printed, where a report is scanned. */
  isDocument?: boolean;
  /** For CSV. */
  rows: object[];
  /** What follows the seed, where the ranges are not 95% intervals. */
  rangeNote?: string;
}

/** A table with no rows leaves its section out. */
export function section(heading: string | undefined, ...blocks: Block[]): Section | false {
  return !blocks.some((block) => block.type === "table" && block.rows.length === 0) && { heading, blocks };
}

export function chart(id: string, title: string, about: string, view: View): Chart {
  return { id, title, about, views: [view] };
}

export function wideChart(id: string, title: string, about: string, view: View): Chart {
  return { ...chart(id, title, about, view), wide: true };
}

export function table(head: string[], rows: TableBlock["rows"], numbersFrom = 1): TableBlock {
  return { type: "table", head, rows, numbersFrom };
}

export function note(text: string): Block {
  return { type: "note", text };
}

export function labelsOf(measures: readonly Measure[]): string[] {
  return measures.map(({ label }) => label);
}

/** Only the first measure shows its interval, so that a row fits a terminal. */
export function metricCells(metrics: Record<string, Estimate>, measures: readonly Measure[]): (Cell | string)[] {
  return measures.map(({ id, ...scale }, index) => (index === 0 ? estimateCell(metrics[id], scale) : figure(metrics[id], scale)));
}

export function gapCell(estimate: Estimate, unit: Unit | Scale): Cell {
  return { text: gapFigure(estimate, unit), aside: estimate.low === estimate.high ? undefined : gapInterval(estimate, unit) };
}

export function gapCells(metrics: Record<string, Estimate>, measures: readonly Measure[]): (Cell | string)[] {
  return measures.map(({ id, ...scale }, index) => (index === 0 ? gapCell(metrics[id], scale) : gapFigure(metrics[id], scale)));
}

/** Each estimate as three columns: `win`, `winLow` and `winHigh`. */
export function columnsOf(estimates: Record<string, Estimate | null>): Record<string, number | undefined> {
  return Object.fromEntries(
    Object.entries(estimates).flatMap(([id, estimate]) => [
      [id, estimate?.value],
      [`${id}Low`, estimate?.low],
      [`${id}High`, estimate?.high],
    ]),
  );
}
