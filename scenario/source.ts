// YAML and JSON text into data that remembers its lines.
import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding-browser.js";
import { CST, type Document, isMap, isNode, isScalar, isSeq, Lexer, LineCounter, parseDocument, visit, type YAMLError } from "yaml";
import { InputError, type Path } from "../sim/errors.ts";
import { squash } from "../sim/names.ts";

/** Twice the saved result of a fight with a full side of different monsters. */
export const MAX_FILE_BYTES = 4_000_000;
const MAX_NESTING = 64;
const MAX_VALUES = 300_000;
const MAX_ALIASES = 1000;
/** Counting those inside what it stands for. */
const MAX_ALIASES_OF_ONE = 100;
const TOO_DEEP = `is nested more than the limit of ${MAX_NESTING} deep`;

/** What pasting leaves on a line, which the parser reports only by its effect. */
const PASTED: readonly (readonly [RegExp, string])[] = [
  [/^\s*```/, "has a Markdown fence; remove the ``` lines"],
  [/^\s*\/[/*]/, "has a comment that begins with a slash; remove it, or begin it with #"],
  [/^[ -]*\u00a0|:\u00a0/, "has a no-break space; type a plain space in its place"],
  [/^ *\t *[\w-]/, "is indented with a tab; indent with spaces"],
];

/** A file's name, for messages, and its text. */
export interface Source {
  name: string;
  text: string;
}

/** Data, and a way to say where a part of it was written, as `file:line: key`. */
export interface Located<Data = unknown> {
  data: Data;
  locate(path: Path): string;
}

export function checkSize(name: string, size: number): void {
  if (size > MAX_FILE_BYTES) throw new InputError(`${name}: is larger than the limit of ${MAX_FILE_BYTES / 1_000_000} MB`);
}

/** UTF-8, or UTF-16 with its byte-order mark. Any other bytes fail to decode or hold a NUL, and are refused. */
export function decodeSource(name: string, bytes: Uint8Array | ArrayBuffer): Source {
  const decode = (fatal: boolean): string => new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal }).decode(bytes);
  try {
    const text = decode(true);
    if (!text.includes("\0")) return { name, text };
  } catch {
    // Refused below, with its line.
  }
  const [sound] = decode(false).split(/[\0\ufffd]/, 1);
  const line = sound.split(/\r\n?|\n/).length;
  throw new InputError(`${name}: is not UTF-8 text, or is damaged, at line ${line}; save it as UTF-8 (in a spreadsheet, as "CSV UTF-8")`);
}

export function checkNesting(value: unknown, depth = 0): void {
  if (typeof value !== "object" || value === null) return;
  if (depth >= MAX_NESTING) throw new InputError(TOO_DEEP);
  for (const inner of Object.values(value)) checkNesting(inner, depth + 1);
}

/** From the tokens alone, since the parser would take many seconds to reach the same limits. */
function checkTokens(name: string, text: string): void {
  let [brackets, dashes, aliases, values] = [0, 0, 0, 0];
  for (const token of new Lexer().lex(text)) {
    const type = CST.tokenType(token);
    if (type === "flow-map-start" || type === "flow-seq-start") brackets++;
    else if (type === "flow-map-end" || type === "flow-seq-end") brackets--;
    else if (type === "seq-item-ind" || type === "explicit-key-ind") dashes++;
    else if (type === "newline") dashes = 0;
    else if (type === "alias") aliases++;
    if (type === "comma" || type === "newline") values++;
    if (Math.max(brackets, dashes) > MAX_NESTING) throw new InputError(`${name}: ${TOO_DEEP}`);
    if (aliases > MAX_ALIASES) throw new InputError(`${name}: has more YAML aliases than the limit of ${MAX_ALIASES}`);
    if (values > MAX_VALUES) throw new InputError(`${name}: has more lines and commas than the limit of ${MAX_VALUES}`);
  }
}

/** The offset of the deepest part of `path` that the text has. */
function offsetOf(node: unknown, [key, ...rest]: Path): number | undefined {
  if (key === undefined || !isNode(node)) return undefined;
  if (isSeq(node)) {
    const item = node.items[Number(key)];
    return offsetOf(item, rest) ?? (isNode(item) ? item.range?.[0] : undefined);
  }
  // A lone item may stand for a list of one.
  if (key === 0) return offsetOf(node, rest);
  const pair = isMap(node)
    ? node.items.find((each) => isScalar(each.key) && squash(String(each.key.value)) === squash(String(key)))
    : undefined;
  return offsetOf(pair?.value, rest) ?? (isNode(pair?.key) ? pair.key.range?.[0] : undefined);
}

function causeOf({ code, message }: YAMLError, line = ""): string {
  if (code === "RESOURCE_EXHAUSTION") return TOO_DEEP;
  if (code === "MULTIPLE_DOCS") return "holds more than one document; remove the --- between them";
  return PASTED.find(([sign]) => sign.test(line))?.[1] ?? `is not valid YAML or JSON: ${message}`;
}

function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

/** `007`, `1.000` and `True` stay text for the schema to judge, since only it knows a name from a number. */
function keepSpellings(document: Document): void {
  visit(document, {
    Scalar(_, scalar) {
      if (["number", "boolean"].includes(typeof scalar.value) && String(scalar.value) !== scalar.source) scalar.value = scalar.source;
    },
  });
}

function refuseRepeatedKeys(document: Document, place: (offset: number | undefined) => string): void {
  visit(document, {
    Map(_, { items }) {
      const seen = new Set<unknown>();
      for (const key of items.map((pair) => pair.key).filter(isScalar)) {
        if (seen.has(String(key.value))) throw new InputError(`${place(key.range?.[0])}: '${key.source}' is given twice; keep one`);
        seen.add(String(key.value));
      }
    },
  });
}

/** In a JSON file a number is a number, however it is spelt. */
export function parseSource(source: Source): Located {
  checkSize(source.name, source.text.length);
  return parse(source, isJson(source.text.trim()));
}

function parse({ name, text: written }: Source, json: boolean): Located {
  const text = written.replace(/\r\n?/g, "\n");
  checkTokens(name, text);
  const lines = new LineCounter();
  // The parser's own search for repeated keys takes quadratic time.
  const document = parseDocument(text, { lineCounter: lines, prettyErrors: false, merge: true, uniqueKeys: false, logLevel: "error" });
  const place = (offset: number | undefined): string => (offset === undefined ? name : `${name}:${lines.linePos(offset).line}`);
  const [fault] = document.errors;
  if (fault !== undefined) {
    const [offset] = fault.pos;
    throw new InputError(`${place(offset)}: ${causeOf(fault, text.split("\n")[lines.linePos(offset).line - 1])}`);
  }
  if (!json) keepSpellings(document);
  refuseRepeatedKeys(document, place);
  try {
    const data: unknown = document.toJS({ maxAliasCount: MAX_ALIASES_OF_ONE + 1 });
    checkNesting(data);
    return { data, locate: (path) => `${place(offsetOf(document.contents, path))}${path.length > 0 ? `: ${path.join(".")}` : ""}` };
  } catch (error) {
    const { message } = error as Error;
    throw new InputError(
      `${name}: ${message.startsWith("Excessive alias") ? `repeats YAML aliases past the limit of ${MAX_ALIASES_OF_ONE}` : message}`,
    );
  }
}

/** One value, as typed after `=` or into a cell. Only brackets and quotation marks make `#` or `:` mean what they do in YAML. */
export function parseValue(written: string): unknown {
  const text = written.trim();
  if (!/^([[{"']|[\w.+-]*\w$)/.test(text)) return text;
  try {
    const name = `'${text.slice(0, 40)}'`;
    checkSize(name, text.length);
    return parse({ name, text }, false).data;
  } catch (error) {
    throw new InputError((error as Error).message.replace(/':\d+:/, "'"));
  }
}
