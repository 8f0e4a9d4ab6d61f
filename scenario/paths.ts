// Dotted paths into a scenario, such as `foes.0.count` and `party.*.level`.
import { InputError, type Path } from "../sim/errors.ts";
import { hint, squash } from "../sim/names.ts";
import { isRecord } from "../sim/schema.ts";
import { parseValue } from "./source.ts";

const MAX_SEGMENTS = 32;

export interface Assignment {
  path: Path;
  value: unknown;
}

export function parsePath(text: string): Path {
  const segments = text
    .trim()
    .replace(/\[([^\]]*)\]/g, ".$1")
    .split(".");
  if (segments.length > MAX_SEGMENTS || !segments.every((segment) => /^(\*|[\w-]+)$/.test(segment))) {
    throw new InputError(`'${text.slice(0, 60)}' is not a path; write one such as foes.0.count or party.*.level`);
  }
  return segments.map((segment) => (/^\d+$/.test(segment) ? Number(segment) : segment));
}

export function isPathOfName(path: string): boolean {
  return /(^|\.)(name|id)\s*$/i.test(path);
}

/** `+2` may mean 2 more, even where the value is a bonus. */
export function refusePlus(value: unknown): void {
  const [, number] = /^\s*\+\s*([\d./]+%?)\s*$/.exec(typeof value === "string" ? value : "") ?? [];
  if (number !== undefined)
    throw new InputError(`+${number} could mean ${number} or ${number} more; write the new value with no +, or a factor such as x1.5`);
}

export function parseAssignment(text: string): Assignment {
  const [, path, value] = /^([^=]+)=(.+)$/s.exec(text.trim()) ?? [];
  if (path === undefined) throw new InputError("needs a path and a value, as in foes.0.count=8");
  if (!isPathOfName(path)) refusePlus(value);
  return { path: parsePath(path), value: parseValue(value) };
}

/** As against a file's name or its text. */
export function isAssignment(text: string): boolean {
  return /^[\w*.[\]-]+=.*$/.test(text);
}

/** Keys match in any letter case. */
export function valueAt(data: unknown, [key, ...rest]: Path): unknown {
  if (key === undefined) return data;
  const entries = typeof data === "object" && data !== null ? Object.entries(data) : [];
  return valueAt(entries.find(([written]) => squash(written) === squash(String(key)))?.[1], rest);
}

/** Whether anything is written at `path`; for a `*`, in any entry. */
export function has(data: unknown, [key, ...rest]: Path): boolean {
  if (key === undefined) return data !== undefined;
  if (key === "*" || typeof key === "number") return [data].flat().some((item, index) => (key === "*" || key === index) && has(item, rest));
  return isRecord(data) && Object.entries(data).some(([name, inner]) => squash(name) === squash(key) && has(inner, rest));
}

/** A copy of `data` with the value set. Keys match in any letter case, and missing sets of keys are made. */
export function assign(data: unknown, { path, value }: Assignment, walked: Path = []): unknown {
  const [key, ...rest] = path;
  if (key === undefined) return value;
  const here = walked.join(".") || "the scenario";
  const next = (inner: unknown, step: string | number): unknown => assign(inner, { path: rest, value }, [...walked, step]);

  if (key === "*" || typeof key === "number") {
    const items = [data ?? []].flat();
    if (items.length === 0) throw new InputError(`${here} has no entries to change; set the whole list, as in ${here}=[…]`);
    if (key !== "*" && key >= items.length) throw new InputError(`${here} has no entry ${key}; it has ${items.length}, counted from 0`);
    return items.map((item, index) => (key === "*" || key === index ? next(item, index) : item));
  }
  if (Array.isArray(data)) throw new InputError(`${here} is a list; name an entry, as in ${here}.0.${key} or ${here}.*.${key}`);
  if (data !== undefined && data !== null && !isRecord(data)) throw new InputError(`${here} is a single value, with no '${key}' in it`);
  // Entries, never property writes, so that a key such as __proto__ stays a key.
  const entries = Object.entries(data ?? {});
  const [written = key, old] = entries.find(([name]) => squash(name) === squash(key)) ?? [];
  if (old === undefined && (rest[0] === "*" || typeof rest[0] === "number")) {
    const lists = entries.filter(([, inner]) => Array.isArray(inner)).map(([name]) => name);
    throw new InputError(`${here} gives no '${key}'; ${hint(key, lists, `set the whole list, as in ${[...walked, key].join(".")}=[…]`)}`);
  }
  return Object.fromEntries([...entries, [written, next(old, written)]]);
}
