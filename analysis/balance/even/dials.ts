// The levers that a search may move, each with its values laid out from 0 to 1.

import { isFaultOfSet } from "../../../scenario/assemble.ts";
import { covers, FACTOR } from "../../../scenario/complete-path.ts";
import { parsePath, valueAt } from "../../../scenario/paths.ts";
import { assignmentOf, parseRange } from "../../../scenario/range.ts";
import { InputError, placed } from "../../../sim/errors.ts";
import { fullLabel, type Lever } from "../../../sim/levers.ts";
import { hint, listed, squash } from "../../../sim/names.ts";
import { systemNamed } from "../../../sim/systems.ts";
import { valueText } from "../../figures.ts";
import { pathWords } from "../../path-words.ts";
import { keyOfSet } from "../../unused.ts";
import { type Edition, openEdition } from "../editions.ts";

export const MOST_DIALS = 12;
const MOST_VALUES = 200;
/** Touching a lever at all counts as much as moving it this share of its range. */
const SIZE_OF_A_TOUCH = 0.15;

export interface Dial {
  path: string;
  /** What readers call it. */
  label: string;
  /** Among them is the value in force, which is undefined if the rules give none. */
  values: unknown[];
  positions: number[];
  /** The index of the value in force. */
  start: number;
}

/** An index into the values of each dial. */
export type Setting = readonly number[];

function isSame(a: unknown, b: unknown): boolean {
  return (
    a !== undefined && b !== undefined && valueText(a).replace(/\s/g, "").toLowerCase() === valueText(b).replace(/\s/g, "").toLowerCase()
  );
}

/** A path alone takes the lever's usual range, and `LOW..HIGH` may be two of its choices. */
function valuesOf(typed: string, lever: Lever | undefined, levers: readonly Lever[]): unknown[] {
  const [path, written] = typed.split(/=(.*)/s);
  if (written === undefined) {
    if (lever !== undefined && lever.range.length > 0) return [...lever.range];
    const paths = levers.map((each) => each.path);
    const fix = `give its values, as in ${path}=1..3`;
    throw new InputError(
      `--vary ${path.slice(0, 80)}: ${lever === undefined ? `is no lever; ${hint(path, paths, fix)}` : `has no usual range; ${fix}`}`,
    );
  }
  const ends = written.split("..").map((end) => (lever?.input.type === "choice" ? lever.range.findIndex((each) => isSame(each, end)) : -1));
  if (lever !== undefined && ends.length === 2 && ends[0] >= 0 && ends[1] >= ends[0]) return lever.range.slice(ends[0], ends[1] + 1);
  return parseRange(typed).values;
}

function dialOf(typed: string, { context }: Edition, levers: readonly Lever[]): Dial {
  const given = typed.split("=")[0].trim();
  const keys = placed("--vary", () => parsePath(given));
  const lever = levers.find((each) => squash(each.path) === squash(given));
  const refuse = (why: string): InputError => new InputError(`--vary ${typed.slice(0, 80)}: ${why}`);
  if (!["rules", "overrides", ...systemNamed(context.system).homebrewKeys].includes(keyOfSet(given))) {
    const whole = levers.filter(({ path }) => squash(path).endsWith(squash(given)));
    throw refuse(`is not a rule; ${whole.length === 1 ? `did you mean ${whole[0].path}?` : "a path begins with overrides or rules"}`);
  }
  const wanted = valuesOf(typed, lever, levers);
  if (wanted.some((value) => FACTOR.test(String(value)))) throw refuse("write the values themselves, and not factors");
  if (wanted.length > MOST_VALUES) throw refuse(`has more values than the limit of ${MOST_VALUES}; give a step, as in 0..1000:50`);
  const inForce = lever === undefined ? valueAt(context.sample.scenario, keys) : lever.value;
  if (wanted.every((value) => isSame(value, inForce))) throw refuse("is the value in force already, so there is nothing to try");
  const all = wanted.some((value) => isSame(value, inForce)) ? wanted : [inForce, ...wanted];
  const ranks = all.map((value) => lever?.range.findIndex((each) => isSame(each, value)) ?? -1);
  const isNumeric = all.every((value) => typeof value === "number");
  const places = isNumeric ? (all as number[]) : ranks.includes(-1) ? all.map((_, index) => index) : ranks;
  const order = all.map((_, index) => index).sort((a, b) => places[a] - places[b]);
  const [least, most] = [Math.min(...places), Math.max(...places)];
  return {
    path: lever?.path ?? given,
    label: lever === undefined ? pathWords(context.sample.scenario, given) : fullLabel(lever, levers),
    values: order.map((index) => all[index]),
    positions: order.map((index) => (places[index] - least) / (most - least || 1)),
    start: order.findIndex((index) => all[index] === inForce || isSame(all[index], inForce)),
  };
}

/** As `--set` takes them, and only for the dials that have moved. */
export function changesOf(dials: readonly Dial[], setting: Setting): string[] {
  return dials.flatMap(({ path, values, start }, index) => (setting[index] === start ? [] : [assignmentOf(path, values[setting[index]])]));
}

/** What `changesOf` gives, as a reader would say it. */
export function changesInWords(dials: readonly Dial[], set: readonly string[]): string {
  const moved = dials.flatMap(({ path, label, values }) =>
    values.filter((value) => set.includes(assignmentOf(path, value))).map((value) => `“${label}” at ${valueText(value)}`),
  );
  return listed([...new Set(moved)]);
}

/** A fault in a value is reported against `--vary`, which gave it. */
export function editionWith({ subject, context }: Edition, set: readonly string[]): Edition {
  try {
    return openEdition(subject.with(set), context.levels);
  } catch (error) {
    throw set.some((text) => isFaultOfSet(error, text)) ? new InputError((error as InputError).message.replace("--set", "--vary")) : error;
  }
}

/** Each is tried at its ends, or a list at every value, so that a bad one is refused before any fight is played. */
export function dialsOf(vary: readonly string[], edition: Edition): Dial[] {
  if (vary.length === 0) throw new InputError("--even needs levers to move, as in --vary overrides.classes.rogue.hitDice=1..3");
  if (vary.length > MOST_DIALS) throw new InputError(`--vary: ${vary.length} levers are more than the limit of ${MOST_DIALS}`);
  const levers = systemNamed(edition.context.system).levers?.(edition.context.sample.scenario) ?? [];
  const dials = vary.map((typed) => dialOf(typed, edition, levers));
  for (const [index, { path, values, start }] of dials.entries()) {
    if (dials.some((other, at) => at !== index && covers(other.path, path)))
      throw new InputError(`--vary: ${path} is given twice; keep one`);
    const tried = values.filter((value, at) => at !== start && (typeof value !== "number" || at === 0 || at === values.length - 1));
    for (const value of tried) editionWith(edition, [assignmentOf(path, value)]);
  }
  return dials;
}

export function positionsOf(dials: readonly Dial[], setting: Setting): number[] {
  return dials.map(({ positions }, index) => positions[setting[index]]);
}

/** How far apart two settings are, in whole ranges of a lever. */
export function distanceBetween(dials: readonly Dial[], a: Setting, b: Setting): number {
  return dials.reduce(
    (total, { positions }, at) => (a[at] === b[at] ? total : total + SIZE_OF_A_TOUCH + Math.abs(positions[a[at]] - positions[b[at]])),
    0,
  );
}
