// `PATH=1..10`, `PATH=0..1:0.25`, `PATH=x0.5..x2` and `PATH=a,b`.
import { InputError, placed } from "../sim/errors.ts";
import { mayBeThousands, numberFromText } from "../sim/schema.ts";
import { isFaultOfSet, placeOfSet } from "./assemble.ts";
import { covers, FACTOR } from "./complete-path.ts";
import { isPathOfName, parsePath, refusePlus } from "./paths.ts";
import { parseValue } from "./source.ts";
import type { Subject } from "./subject.ts";

const MAX_VALUES = 100_000;
const NUMBER = String.raw`[+-]?\d*\.?\d+`;
const SPAN = new RegExp(
  String.raw`^([x×]?)(${NUMBER})\s*(?:\.{2,3}|…|–|-|\sto\s)\s*[x×]?(${NUMBER})(?:\s*(?::|\sby\s)\s*(${NUMBER}))?$`,
  "i",
);

export interface Range {
  path: string;
  values: unknown[];
  /** It runs from low to high, and is no list of choices. */
  ordered: boolean;
}

/** Without a step, it goes by the last digit written: `1..5` by 1, and `0.0..1.0` by 0.1. */
function spanValues([, factor, low, high, step]: RegExpExecArray): unknown[] {
  const decimals = Math.max(factor === "" ? 0 : 1, ...[low, high, step ?? ""].map((text) => text.split(".")[1]?.length ?? 0));
  const by = step === undefined ? Number(`1e-${decimals}`) : Number(step);
  if (Number(low) > Number(high)) throw new InputError(`runs downwards; write ${high}..${low}`);
  if (!(by > 0)) throw new InputError("needs a step above 0");
  const count = Math.floor((Number(high) - Number(low)) / by + 1e-9) + 1;
  if (count > MAX_VALUES) throw new InputError(`has more values than the limit of ${MAX_VALUES}`);
  const numbers = Array.from({ length: count }, (_, index) => Number((Number(low) + index * by).toFixed(Math.min(20, decimals))));
  return factor === "" ? numbers : numbers.map((number) => `x${number}`);
}

export function parseRange(text: string): Range {
  return placed(`--vary ${text.slice(0, 80)}`, () => {
    const [, path, written] = /^([^=]+)=(.+)$/s.exec(text.trim()) ?? [];
    if (path === undefined) throw new InputError("needs a path and values, as in foes.0.count=1..10 or rules.escalation=rolled,off");
    parsePath(path);
    const span = written.length > 200 ? null : SPAN.exec(written.trim());
    span?.slice(2, 4).forEach(refusePlus);
    if (span !== null) return { path: path.trim(), values: spanValues(span), ordered: true };
    const listed = parseValue(`[${written}]`);
    if (written.includes("..") || !Array.isArray(listed) || listed.length === 0)
      throw new InputError("write a range as 1..10 or 1..10:3, or a list as a,b");
    if (!isPathOfName(path)) listed.forEach(refusePlus);
    // Charts need 0.50 as a number, but a name stays as it was typed.
    const values = listed.map((value) => (isPathOfName(path) || mayBeThousands(value) ? value : numberFromText(value)));
    return { path: path.trim(), values: [...new Map(values.map((value) => [JSON.stringify(value), value])).values()], ordered: false };
  });
}

/** A range replaces whatever a `--set` or an earlier range put at its path, unless its values are factors, which scale that. */
export function refuseReplacedSets({ inputs: { set = [] }, loaded }: Subject, ranges: readonly Pick<Range, "path" | "values">[]): void {
  for (const [index, { path, values }] of ranges.entries()) {
    if (values.some((value) => FACTOR.test(String(value)))) continue;
    const earlier = [...set, ...ranges.slice(0, index).map((range) => range.path)];
    const at = earlier.findIndex((text) => covers(path, text, loaded.scenario));
    if (at >= 0)
      throw new InputError(
        `${at < set.length ? placeOfSet(set[at]) : `--vary ${earlier[at]}`} has no effect, since --vary ${path} replaces it; keep one`,
      );
  }
}

/** The scenario at one point of some ranges, loaded. A fault in a value is reported against `--vary`, which gave it. */
export function varied(subject: Subject, at: Readonly<Record<string, unknown>>): Subject {
  const set = Object.entries(at).map(([path, value]) => assignmentOf(path, value));
  const changed = subject.with(set);
  try {
    return changed.loaded && changed;
  } catch (error) {
    const own = set.find((text) => isFaultOfSet(error, text));
    throw own === undefined ? error : new InputError((error as InputError).message.replace("--set", "--vary"));
  }
}

/** As `--set` takes it. */
export function assignmentOf(path: string, value: unknown): string {
  return `${path}=${typeof value === "string" ? value : JSON.stringify(value)}`;
}
