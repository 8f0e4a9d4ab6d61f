// --format and --out.
import { type Option, text } from "../analysis/options.ts";
import { type Block, escapeSteering, printable } from "../reports/document.ts";
import { toMarkdown } from "../reports/markdown.ts";
import { toTerminal } from "../reports/terminal.ts";
import { InputError } from "../sim/errors.ts";
import { hint, listed } from "../sim/names.ts";
import { checkWritable, writeWhole } from "./files.ts";
import { descriptorOf, STDOUT } from "./streams.ts";

/** The first that fits is taken, so `.vl.json` comes before `.json`. */
const EXTENSIONS = {
  "vega-lite": [".vl.json"],
  json: [".json"],
  table: [".txt"],
  md: [".md"],
  csv: [".csv"],
  yaml: [".yaml", ".yml"],
  html: [".html", ".htm"],
  svg: [".svg"],
  png: [".png"],
  junit: [".xml"],
} as const;

export type Format = keyof typeof EXTENSIONS;
type Content = string | Uint8Array | Block[];
export type Writers<F extends Format> = Record<F, () => Content | Promise<Content>>;

export interface OutputOptions {
  format?: string;
  out?: string;
}

const NICKNAMES: ReadonlyMap<string, Format> = new Map([
  ["markdown", "md"],
  ["yml", "yaml"],
  ["text", "table"],
  ["xml", "junit"],
]);

export function outputFlags(formats: readonly Format[]): Record<keyof OutputOptions, Option<string>> {
  return {
    format: text("--format <format>", `${listed(formats, "or")} (default: table)`),
    out: text("--out <file>", "write to a file, whose extension picks the format"),
  };
}

/** The CSV library is loaded only when it is needed. */
export async function toCsv(rows: readonly object[]): Promise<string> {
  return (await import("../reports/csv.ts")).toCsv(rows);
}

export function toJson(value: unknown, indent = 2): string {
  return `${escapeSteering(JSON.stringify(value, null, indent))}\n`;
}

export function warn(warnings: readonly string[]): void {
  for (const warning of warnings) process.stderr.write(`warning: ${printable(warning)}\n`);
}

export function print(blocks: readonly Block[]): void {
  const { isTTY, columns } = process.stdout;
  process.stdout.write(
    toTerminal(blocks, {
      screen: isTTY,
      color: isTTY && process.stdout.hasColors(),
      width: isTTY && columns > 40 ? Math.min(columns, 120) : 100,
    }),
  );
}

export function isStdout(out: string | undefined): boolean {
  return out === undefined || descriptorOf(out) === STDOUT;
}

/** Settles where and how to write before any work is done. */
export class Output<F extends Format> {
  readonly format: F;
  readonly file: string | undefined;

  constructor({ format: given, out }: OutputOptions, formats: readonly F[], inputs: readonly string[] = []) {
    const lower = given?.toLowerCase();
    const named = lower === undefined ? undefined : formats.find((format) => format === (NICKNAMES.get(lower) ?? lower));
    if (given !== undefined && named === undefined) throw new InputError(`--format: no format '${given}'; ${hint(given, formats)}`);
    const implied = (Object.keys(EXTENSIONS) as Format[]).find((format) =>
      EXTENSIONS[format].some((extension) => out?.toLowerCase().endsWith(extension)),
    );
    const agrees =
      named === undefined ||
      implied === undefined ||
      implied === named ||
      implied === "table" ||
      (named === "vega-lite" && implied === "json");
    if (!agrees) throw new InputError(`--format ${given} and --out ${out} disagree; drop --format, or change the extension`);

    const format =
      named ?? formats.find((each) => each === (implied ?? (out === undefined || descriptorOf(out) !== undefined ? "table" : undefined)));
    const endings = formats.map((each) => EXTENSIONS[each][0]);
    if (format === undefined) throw new InputError(`--out: cannot tell the format of '${out}'; end it in ${listed(endings, "or")}`);
    const file = isStdout(out) ? undefined : out;
    if (format === "png" && file === undefined && process.stdout.isTTY) throw new InputError("--format png needs --out, or a pipe");
    if (out !== undefined) checkWritable(out, inputs);
    this.format = format;
    this.file = file;
  }

  /** For inputs that were opened only as the work went on. */
  protect(inputs: readonly string[]): void {
    if (this.file !== undefined) checkWritable(this.file, [...new Set(inputs)]);
  }

  async write(writers: Writers<F>): Promise<void> {
    const { format, file } = this;
    const content = await writers[format]();
    if (Array.isArray(content) && format === "table" && file === undefined) return print(content);
    const bytes = Array.isArray(content) ? (format === "md" ? toMarkdown(content) : toTerminal(content)) : content;
    if (file === undefined) process.stdout.write(bytes);
    else if (descriptorOf(file) !== undefined) await writeWhole(file, bytes);
    else {
      // Only a named file gets the mark, which a program that reads a pipe would take for part of the first heading.
      await writeWhole(file, format === "csv" ? (await import("../reports/csv.ts")).withByteOrderMark(String(bytes)) : bytes);
      process.stderr.write(`Wrote ${printable(file)}\n`);
    }
  }
}
