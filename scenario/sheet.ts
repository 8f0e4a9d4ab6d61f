// A spreadsheet of homebrew, as people save one.
import Papa from "papaparse";
import { BLANK_CELL, nameInCell, type SheetFormat } from "../sim/catalogue.ts";
import { InputError } from "../sim/errors.ts";
import { hint, squash } from "../sim/names.ts";
import { type Located, parseValue, type Source } from "./source.ts";

const DELIMITERS = [",", ";", "\t", "|"];
const NAMES = ["id", "name", "extends"];

/** A row that cannot be read keeps its place in the list, with its fault under this key, which no schema accepts. */
export const UNREADABLE = "unreadable row";

/** Less the apostrophe that guards a formula, and with scientific format and full-width digits made plain. */
function valueIn(cell: string): string {
  const text = cell.replace(/^'(?=[=+\-@])/, "").replace(/[＋－．０-９]/g, (wide) => wide.normalize("NFKC"));
  return /^[+-]?\d+([.,]\d+)?e[+-]?\d+$/i.test(text) ? String(Number(text.replace(",", "."))) : text;
}

function clean(cell: string): string {
  return cell.trim();
}

interface Table {
  rows: string[][];
  errors: Papa.ParseError[];
  /** Below 0 if no row could be the header. */
  headerAt: number;
  columnByHeading: Map<string, string>;
}

function tableOf(text: string, format: SheetFormat): Table {
  const columnByHeading = new Map(
    Object.entries(format.columns).flatMap(([column, others]) => [column, ...others].map((heading) => [squash(heading), column])),
  );
  const known = (row: string[]): number => row.filter((cell) => columnByHeading.has(squash(cell))).length;

  // A Markdown fence comes along when a sheet is pasted from a chat.
  const lines = text.replace(/\r\n?/g, "\n").replace(/^```\w*$/gm, "");
  // A title above the header defeats delimiter detection, so the delimiter is the one that yields a header.
  const [table] = DELIMITERS.map((delimiter) => {
    const { data, errors } = Papa.parse<string[]>(lines, { delimiter, newline: "\n" });
    const most = Math.max(...data.slice(0, 50).map(known), 0);
    return { rows: data, errors, most, headerAt: most < 2 ? -1 : data.findIndex((row) => known(row) >= Math.min(most, 3)) };
  }).sort((a, b) => b.most - a.most);
  return { ...table, columnByHeading };
}

/** A header has a column of names and no numbers, where a stat block may have labels and their values in one row. */
export function hasHeader(text: string, format: SheetFormat): boolean {
  const { rows, headerAt, columnByHeading } = tableOf(text, format);
  const header = (rows[headerAt] ?? []).map(squash);
  return header.some((cell) => NAMES.includes(columnByHeading.get(cell) ?? "")) && !header.some((cell) => /^\d+$/.test(cell));
}

export function parseSheet({ name, text }: Source, format: SheetFormat): Located<unknown[]> {
  const { rows, errors, headerAt, columnByHeading } = tableOf(text, format);
  if (headerAt < 0) throw new InputError(`${name}: has no header row; it needs columns such as ${format.needs}`);
  const at = (row: number, heading?: string): string => `${name}: row ${row + 1}${heading === undefined ? "" : `: ${heading}`}`;
  const broken = errors.find(({ row = 0 }) => row >= headerAt);
  if (broken !== undefined) throw new InputError(`${at(broken.row ?? 0)}: a quotation mark is not closed, or has text after it`);

  const headings = rows[headerAt].map(clean);
  const columns = headings.map((heading, index) => {
    const column = columnByHeading.get(squash(heading));
    if (column === undefined && heading !== "" && !format.ignored.includes(squash(heading))) {
      throw new InputError(`${at(headerAt)}: unknown column '${heading}'; ${hint(heading, [...Object.keys(format.columns), "notes"])}`);
    }
    if (column !== undefined && headings.findIndex((other) => columnByHeading.get(squash(other)) === column) < index) {
      throw new InputError(`${at(headerAt)}: two columns both mean '${column}'; keep one`);
    }
    return column;
  });
  const headingOf = (column: unknown): string | undefined =>
    column === undefined ? undefined : (headings[columns.indexOf(String(column))] ?? String(column));

  // One more separator on every row is a habit; on some rows only, it has shifted their cells.
  const body = rows.slice(headerAt + 1).filter((row) => row.some((cell) => cell.trim() !== ""));
  const width = Math.max(
    headings.length,
    body.reduce((least, { length }) => Math.min(least, length), Infinity),
  );

  const entries = rows.flatMap((row, number) => {
    const cells = row.map(clean);
    if (number <= headerAt || cells.every((cell) => cell === "") || cells.every((cell, index) => cell === headings[index])) return [];
    const filled = new Map(
      cells.flatMap((cell, index) => {
        const column = columns[index];
        if (column === undefined || BLANK_CELL.test(cell)) return [];
        return [[column, NAMES.includes(column) ? nameInCell(cell) : valueIn(cell)] as const];
      }),
    );
    try {
      const stray = cells.find((cell, index) => cell !== "" && (headings[index] ?? "") === "");
      if (stray !== undefined || cells.length > width) {
        const fault = stray === undefined ? "has more cells than the header" : `'${stray.slice(0, 60)}' is under no heading`;
        throw new InputError(`${fault}; if a cell has a separator in it, put the cell in quotation marks`);
      }
      return [{ number, entry: format.entry(filled, parseValue) }];
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const fault = `${at(number, headingOf(error.path[0]))}: ${error.message}`;
      return [{ number, entry: { id: filled.get("id"), name: filled.get("name"), [UNREADABLE]: fault } }];
    }
  });
  if (entries.length === 0) throw new InputError(`${name}: has a header and no monsters`);
  return {
    data: entries.map(({ entry }) => entry),
    locate: ([index, column]) => (index === undefined ? name : at(entries[Number(index)].number, headingOf(column))),
  };
}
