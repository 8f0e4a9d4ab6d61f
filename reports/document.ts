// A report's content, apart from how it is shown. The terminal, Markdown and HTML each draw these blocks.

export interface Cell {
  text: string;
  /** Shown smaller beside it: an interval. */
  aside?: string;
}

export interface TableBlock {
  type: "table";
  head: string[];
  rows: (string | Cell)[][];
  /** The columns from this one on hold numbers. */
  numbersFrom?: number;
}

export type Block =
  | { type: "lead" | "text" | "note"; text: string }
  /** Only a document has headings above the usual third `level`. */
  | { type: "heading"; text: string; level?: 1 | 2 }
  | { type: "lines" | "list" | "picture"; lines: string[] }
  | { type: "terms"; items: { term: string; text: string }[] }
  | TableBlock;

export function cellOf(cell: string | Cell): Cell {
  return typeof cell === "string" ? { text: cell } : cell;
}

/** Those that would steer a terminal, and that JSON and YAML writers leave as they are. */
const STEERING = /[\u007f-\u009f\u202a-\u202e\u2066-\u2069]/g;

/** For JSON, or YAML that has such text in double quotes. It reads back the same. */
export function escapeSteering(text: string): string {
  return text.replace(STEERING, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** Users' text on one line, without the control characters that would steer a terminal or break an SVG. */
export function printable(text: string): string {
  return text.replace(/[\t\n\r]+/g, " ").replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069\ufffe\uffff]/gu, "");
}
