// Where a scenario names its monsters, so that a monster can be renamed and stay the same monster.
import { Library } from "../../sim/havenshield/bestiary/library.ts";
import type { MonsterEntry } from "../../sim/havenshield/bestiary/monster.ts";
import type { ScenarioFile } from "../../sim/havenshield/file.ts";
import { NameIndex, squash } from "../../sim/names.ts";
import { given, isRecord } from "../../sim/schema.ts";
import { withNamesFollowed } from "./cast.ts";
import { isSame } from "./work.ts";

const NAMES_A_MONSTER = ["monster", "summon", "become", "companion"];
const BORROWS = ["abilities", "crit"];
/** The owner in `troll/regenerate` or `Regenerate (Troll)`. */
const LENDER = /^[^/]+(?=\/)|(?<=\()[^)]+(?=\)$)/;
const book = new Library();

/** What other entries call it. */
export function keyOf({ id, name, monster }: MonsterEntry): string {
  return id ?? name ?? monster ?? "";
}

export function nameOf(monster: MonsterEntry): string {
  return monster.name ?? keyOf(monster);
}

export function hasBookName(monster: MonsterEntry): boolean {
  return book.find(keyOf(monster)) !== undefined;
}

export function isNamesake(a: MonsterEntry, b: MonsterEntry): boolean {
  return squash(keyOf(a)) === squash(keyOf(b));
}

/** Finds homebrew by the names that the engine finds it by. */
export function indexOf(bestiary: readonly MonsterEntry[]): NameIndex<MonsterEntry> {
  const titles = bestiary.flatMap((monster) => (monster.name && !book.find(monster.name) ? [[monster.name, monster] as const] : []));
  return new NameIndex([...titles, ...bestiary.map((monster) => [keyOf(monster), monster] as const)]);
}

/** `inherits` is true where stats or an ability are taken from the monster, and false where it is summoned. */
export function mapReferences<Data>(data: Data, change: (name: string, inherits: boolean) => string): Data {
  const walk = (value: unknown, key: string): unknown => {
    if (Array.isArray(value)) return value.map((item) => walk(item, key));
    if (isRecord(value)) return Object.fromEntries(Object.entries(value).map(([inner, part]) => [inner, walk(part, inner)]));
    if (typeof value !== "string") return value;
    if (NAMES_A_MONSTER.includes(key)) return change(value, key === "monster");
    return BORROWS.includes(key) ? value.replace(LENDER, (lender) => change(lender, true)) : value;
  };
  return walk(data, "") as Data;
}

/** As `mapReferences`, with the homebrew monster that each name means. The book's monsters have none. */
function mapMeanings(file: ScenarioFile, change: (name: string, meant: MonsterEntry | undefined) => string): ScenarioFile {
  const { bestiary = [], ...users } = file;
  const index = indexOf(bestiary);
  const within = (owner?: MonsterEntry) => (name: string, inherits: boolean) => {
    const meant = index.find(name);
    // A homebrew Goblin that extends goblin means the book's.
    return change(name, inherits && meant === owner ? undefined : meant);
  };
  return { ...mapReferences(users, within()), ...given({ bestiary: bestiary.map((owner) => mapReferences(owner, within(owner))) }) };
}

/** Whether bringing `monster` into `file` would take the place of a book monster that the file uses. */
export function wouldHide(monster: MonsterEntry, file: ScenarioFile): boolean {
  const index = indexOf([monster]);
  let hides = false;
  mapMeanings(file, (name, meant) => {
    hides ||= meant === undefined && index.find(name) !== undefined;
    return name;
  });
  return hides;
}

/** A fight in progress knows its creatures by their labels, such as `Allied Imp 2`. */
function relabelled(start: NonNullable<ScenarioFile["start"]>, from: string, to: string): ScenarioFile["start"] {
  const family = new NameIndex([[from, to]]);
  const label = (old: string): string => {
    const [, allied = "", name, number = ""] = /^(allied )?(.*?)( \d+)?$/i.exec(old) ?? [];
    return family.find(old) ?? (family.find(name + number) ? allied + to : family.find(name) ? allied + to + number : old);
  };
  const byLabel = <Value>(record?: Record<string, Value>): Record<string, Value> | undefined =>
    record && Object.fromEntries(Object.entries(record).map(([name, value]) => [label(name), value]));
  const { order, next, down, health, spent, conditions, arrivals } = start;
  return {
    ...start,
    ...given({
      order: order?.map(label),
      next: next && label(next),
      down: down?.map(label),
      health: byLabel(health),
      spent: byLabel(spent),
      arrivals: byLabel(arrivals),
      conditions: conditions?.map((each) => ({ ...each, who: label(each.who), ...(each.from && { from: label(each.from) }) })),
    }),
  };
}

/** `file` with `after` in the place of its monster `before`. Whatever named the one names the other. */
export function withMonsterReplaced(file: ScenarioFile, before: MonsterEntry, after: MonsterEntry): ScenarioFile {
  const { bestiary = [], start } = file;
  const at = bestiary.findIndex((monster) => isSame(monster, before));
  if (at < 0) return file;
  const edited = { ...file, bestiary: bestiary.with(at, after) };
  if (keyOf(before) === keyOf(after) && nameOf(before) === nameOf(after)) return edited;
  // The edited entry stands under its old name for a moment, so that it is followed where it summons its own kind.
  const standIn = { ...after, id: keyOf(before), name: before.name };
  const followed = mapMeanings({ ...file, bestiary: bestiary.with(at, standIn) }, (name, meant) =>
    meant === standIn ? keyOf(after) : name,
  );
  const { bestiary: monsters = [] } = followed;
  const { id: _id, name: _name, ...rest } = monsters[at];
  return withNamesFollowed(file, {
    ...followed,
    bestiary: monsters.with(at, { ...given({ id: after.id, name: after.name }), ...rest }),
    ...(start && { start: relabelled(start, nameOf(before), nameOf(after)) }),
  });
}
