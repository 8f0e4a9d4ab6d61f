// Paths that only the resolved scenario can answer: into a book monster's abilities, by name, or with a factor for a value.
import { attempt, InputError, type Path } from "../sim/errors.ts";
import { listed, NameIndex, squash } from "../sim/names.ts";
import { isRecord } from "../sim/schema.ts";
import { startsWith } from "./draft.ts";
import { type Assignment, parsePath } from "./paths.ts";

export const FACTOR = /^[x×](\d*\.?\d+)$/i;
/** `foes.0` is an entry. A key is sought at any depth only below one, as in an ability. */
const ENTRY_DEPTH = 2;

type Found = [path: Path, value: unknown];

function childrenOf([path, data]: Found): Found[] {
  if (Array.isArray(data)) return data.map((item, index) => [[...path, index], item]);
  return Object.entries(isRecord(data) ? data : {}).map(([key, value]) => [[...path, key], value]);
}

function namesOf([path, data]: Found): unknown[] {
  return typeof path.at(-1) === "number" && isRecord(data) ? [data.name, data.id] : [];
}

function answersTo(found: Found, key: Path[number]): boolean {
  return (
    key === "*" || [found[0].at(-1), ...namesOf(found)].some((name) => name !== undefined && squash(String(name)) === squash(String(key)))
  );
}

/** As a name is found in shorthand, so `orcs` means the Orc. */
export function means(key: Path[number], name: unknown): boolean {
  return typeof name === "string" && new NameIndex([[name, true]]).find(String(key)) === true;
}

function descendants(found: Found, key: Path[number]): Found[] {
  return childrenOf(found).flatMap((child) => (answersTo(child, key) ? [child] : descendants(child, key)));
}

function follow(found: Found, [key, ...rest]: Path, several: boolean): Found[] {
  if (key === undefined) return [found];
  const [path, data] = found;
  const exact = childrenOf(found).filter((child) => answersTo(child, key));
  const children = exact.length > 0 ? exact : childrenOf(found).filter((child) => namesOf(child).some((name) => means(key, name)));
  if (children.length > 0 || rest.length > 0 || !isRecord(data) || typeof key === "number" || key === "*")
    return children.flatMap((child) => follow(child, rest, several));
  const deeper = path.length > ENTRY_DEPTH ? descendants(found, key) : [];
  if (deeper.length > 1 && !several) {
    const choices = deeper.slice(0, 4).map(([each, value]) => `${each.join(".")} (${JSON.stringify(value).slice(0, 20)})`);
    throw new InputError(
      `'${key}' is in ${deeper.length} places there; name ${listed(choices, "or")}, or scale them all, as in ${key}=x1.5`,
    );
  }
  return deeper.length > 0 ? deeper : [[[...path, key], undefined]];
}

/** A whole number stays whole, and does not round down to nothing. */
function times(value: unknown, factor: number, path: Path): unknown {
  if (Array.isArray(value)) return value.map((item) => times(item, factor, path));
  if (typeof value !== "number")
    throw new InputError(`${path.join(".")} is ${value === undefined ? "not given" : "no plain number"}, so it cannot be scaled`);
  return Number.isInteger(value) ? Math.max(Math.min(1, value), Math.round(value * factor)) : value * factor;
}

/** Assignments with whole paths and plain values; none if the path leads nowhere. */
export function completeAssignment(resolved: object, { path, value }: Assignment): Assignment[] {
  const factor = typeof value === "string" ? FACTOR.exec(value)?.[1] : undefined;
  return follow([[], resolved], path, factor !== undefined).map(([whole, old]) => ({
    path: whole,
    value: factor === undefined ? value : times(old, Number(factor), whole),
  }));
}

/** The whole path of each place that `path` reaches. */
export function placesOf(resolved: object | undefined, path: Path): Path[] {
  return follow([[], resolved], path, true).map(([whole]) => whole);
}

/** Whether the path of `later` reaches all that the path of `earlier` does, however each is spelt. Each may end in `=VALUE`. */
export function covers(later: string, earlier: string, resolved?: object): boolean {
  const [wide, narrow] = [later, earlier].map((text) => {
    const path = attempt(() => parsePath(text.split("=")[0]));
    const found = path === undefined ? [] : placesOf(resolved, path);
    return found.length > 0 ? found : [path ?? [text]];
  });
  return narrow.every((path) => wide.some((prefix) => startsWith(path, prefix)));
}

/** A factor such as x2 builds on the value before it; any other value replaces it. */
export function refuseOverwritten(set: readonly string[] = [], resolved?: object): void {
  for (const [index, later] of set.entries()) {
    const [path, value = ""] = later.split("=").map((part) => part.trim().slice(0, 80));
    const lost = FACTOR.test(value)
      ? undefined
      : set.slice(0, index).find((earlier) => earlier !== later && covers(later, earlier, resolved));
    if (lost !== undefined) throw new InputError(`--set: ${path} is given twice, so ${lost.slice(0, 80)} has no effect; keep one`);
  }
}
