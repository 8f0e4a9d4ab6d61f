// Where one part of a Birthright scenario names another, so that a form can offer those names and follow a change to one.
import { Library } from "../../sim/birthright/skirmish/bestiary/library.ts";
import { ARMORS, BOWS, LANCES, SHIELDS, WEAPONS } from "../../sim/birthright/skirmish/characters/gear.ts";
import { STANDARD_UNITS } from "../../sim/birthright/units/standard.ts";
import { InputError, type Path } from "../../sim/errors.ts";
import { NameIndex, squash } from "../../sim/names.ts";
import { isRecord } from "../../sim/schema.ts";

export type Entry = Readonly<Record<string, unknown>>;

/** The keys whose text names an entry of each list. Where one of them holds a number, it means something else. */
const NAMED_BY: Readonly<Record<string, readonly string[]>> = {
  regents: ["ruler", "rivals", "allies", "owner", "regent", "law", "guild", "temple", "source"],
  provinces: ["in", "from", "to", "station", "neighbours"],
  units: ["unit", "with"],
  bestiary: ["monster", "mount", "companion"],
};

/** Items are typed, since they can have a plus. */
export const ITEMS: Readonly<Record<string, object | undefined>> = {
  weapon: WEAPONS,
  offHand: WEAPONS,
  bow: BOWS,
  lance: LANCES,
  armor: ARMORS,
  shield: SHIELDS,
};

let creatures: string[] | undefined;

export function listNamedBy(key: string): string | undefined {
  return Object.keys(NAMED_BY).find((list) => NAMED_BY[list].includes(key));
}

/** The scenario's own, and then the book's. */
export function namesUnder(list: string, scenario: Entry): string[] {
  const own = ((scenario[list] ?? []) as Entry[]).flatMap(({ name, id }) => ((name ?? id) ? [String(name ?? id)] : []));
  if (list === "bestiary")
    creatures ??= new Library()
      .all()
      .map(({ name }) => name)
      .sort();
  const book = list === "units" ? STANDARD_UNITS.map(({ name }) => name) : list === "bestiary" ? (creatures ?? []) : [];
  return [...own, ...book.filter((name) => !own.some((each) => squash(each) === squash(name)))];
}

/** As it is spelt among `names`, if it is one of them. */
export function spelling(name: string, names: readonly string[]): string {
  return new NameIndex(names.map((each) => [each, each])).find(name) ?? name;
}

function withRenamed(scenario: Entry, list: string, from: string, to: string): Entry {
  const names = namesUnder(list, scenario);
  const follow = (name: string): string => (spelling(name, [...names, from]) === from ? to : name);
  const walk = (value: unknown, refers: boolean): unknown => {
    if (Array.isArray(value)) return value.map((item) => walk(item, refers));
    if (!isRecord(value)) return refers && typeof value === "string" ? follow(value) : value;
    const parts = Object.entries(value);
    return Object.fromEntries(parts.map(([key, part]) => (refers ? [follow(key), part] : [key, walk(part, listNamedBy(key) === list)])));
  };
  const renamed = walk(scenario, false) as Entry;
  // A unit of your own that was named after the one that it starts from still starts from the book's.
  if (list !== "units") return renamed;
  const before = scenario.units as Entry[];
  return { ...renamed, units: (renamed.units as Entry[]).map((unit, index) => (unit.name === to ? before[index] : unit)) };
}

function isEmpty(value: unknown): boolean {
  return value === undefined || (typeof value === "object" && Object.keys(value ?? {}).length === 0);
}

/** A key that is left with nothing in it goes, unless it is one of `kept` at the top. */
function withValue(data: unknown, [key, ...rest]: Path, value: unknown, kept: readonly string[] = []): unknown {
  if (key === undefined) return value;
  if (Array.isArray(data)) return data.with(Number(key), withValue(data[Number(key)], rest, value));
  const inner = withValue((data as Entry | undefined)?.[key], rest, value);
  const goes = isEmpty(inner) && !kept.includes(String(key));
  return Object.fromEntries(Object.entries({ ...(data as Entry), [key]: inner }).filter(([each]) => each !== key || !goes));
}

/** The scenario with one value changed. A regent, a province or a unit that gets a new name has it wherever it is named. */
export function changed(scenario: Entry, path: Path, value: unknown, kept: readonly string[]): Entry {
  const next = withValue(scenario, path, value, kept) as Entry;
  const [list, index, key] = path;
  if (path.length !== 3 || key !== "name" || !Object.hasOwn(NAMED_BY, list) || typeof value !== "string") return next;
  const { name } = (scenario[list] as Entry[])[Number(index)];
  if (typeof name !== "string" || squash(name) === squash(value)) return next;
  if (namesUnder(String(list), scenario).some((other) => squash(other) === squash(value)))
    throw new InputError(`another is named ${value}; choose a different name`);
  return withRenamed(next, String(list), name, value);
}
