import Papa from "papaparse";
import type { FightResult } from "../analysis/fight.ts";
import { printable } from "./document.ts";

/** What a spreadsheet would run as a formula. A signed number is left alone. */
const FORMULA = /^(?![+-]?\d+(\.\d+)?$)[=+\-@\t\r]/;

export function toCsv(rows: readonly object[]): string {
  if (rows.length === 0) return "";
  const plain = rows.map((row) =>
    Object.fromEntries(Object.entries(row).map(([key, value]) => [key, typeof value === "string" ? printable(value) : value])),
  );
  const columns = [...new Set(rows.flatMap((row) => Object.keys(row)))];
  return `${Papa.unparse(plain, { columns, escapeFormulae: FORMULA, newline: "\n" })}\n`;
}

/** Without the mark, Excel reads a file in the local code page. ASCII needs none. */
export function withByteOrderMark(csv: string): string {
  return /\P{ASCII}/u.test(csv) ? `\ufeff${csv}` : csv;
}

/** One row for each estimate. The headline metrics come first, with `table` set to `metrics`. */
export function fightCsv({ metrics, breakdowns, fights }: FightResult): string {
  return toCsv([
    ...Object.entries(metrics).map(([series, estimate]) => ({ table: "metrics", series, at: "", ...estimate, fights })),
    ...Object.entries(breakdowns).flatMap(([table, { rows }]) => rows.map((row) => ({ table, ...row }))),
  ]);
}
