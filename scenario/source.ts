// YAML and JSON text into data that remembers its lines.
import { isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from "yaml";
import { InputError, type Path } from "../sim/errors.ts";
import { squash } from "../sim/names.ts";

export const MAX_FILE_BYTES = 2_000_000;
const MAX_NESTING = 64;
const MAX_ALIASES = 100;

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

export function checkNesting(value: unknown, depth = 0): void {
  if (typeof value !== "object" || value === null) return;
  if (depth >= MAX_NESTING) throw new InputError(`is nested more than the limit of ${MAX_NESTING} deep`);
  for (const inner of Object.values(value)) checkNesting(inner, depth + 1);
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

export function parseSource({ name, text }: Source): Located {
  checkSize(name, text.length);
  const lines = new LineCounter();
  const document = parseDocument(text, { lineCounter: lines, prettyErrors: false, merge: true, logLevel: "error" });
  const place = (offset: number | undefined): string => (offset === undefined ? name : `${name}:${lines.linePos(offset).line}`);
  const [fault] = document.errors;
  if (fault !== undefined) {
    const why =
      fault.code === "RESOURCE_EXHAUSTION"
        ? `is nested more than the limit of ${MAX_NESTING} deep`
        : `is not valid YAML or JSON: ${fault.message}`;
    throw new InputError(
      `${place(fault.pos[0])}: ${fault.code === "MULTIPLE_DOCS" ? "holds more than one document; remove the --- between them" : why}`,
    );
  }
  try {
    const data: unknown = document.toJS({ maxAliasCount: MAX_ALIASES });
    checkNesting(data);
    return { data, locate: (path) => `${place(offsetOf(document.contents, path))}${path.length > 0 ? `: ${path.join(".")}` : ""}` };
  } catch (error) {
    const { message } = error as Error;
    throw new InputError(
      `${name}: ${message.startsWith("Excessive alias") ? `repeats YAML aliases past the limit of ${MAX_ALIASES}` : message}`,
    );
  }
}

/** One value, as typed after `=` or into a cell. */
export function parseValue(text: string): unknown {
  try {
    return parseSource({ name: `'${text.slice(0, 40)}'`, text }).data;
  } catch (error) {
    throw new InputError((error as Error).message.replace(/':\d+:/, "'"));
  }
}
