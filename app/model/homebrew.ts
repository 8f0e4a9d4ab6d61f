// A scenario carries a copy of each saved monster that it uses, so that its link and its file stand alone.
import type { MonsterEntry } from "../../sim/havenshield/bestiary/monster.ts";
import type { GroupEntry } from "../../sim/havenshield/bestiary/schema.ts";
import type { ScenarioFile } from "../../sim/havenshield/file.ts";
import { squash } from "../../sim/names.ts";
import { encountersOf, withEncounters } from "./day.ts";
import { isSame, patched } from "./work.ts";

/** What other entries call it. */
export function keyOf({ id, name, monster }: MonsterEntry): string {
  return id ?? name ?? monster ?? "";
}

export function isNamesake(a: MonsterEntry, b: MonsterEntry): boolean {
  return squash(keyOf(a)) === squash(keyOf(b));
}

/** The scenario's own come first, and hide a saved one of the same name. */
export function knownMonsters({ bestiary = [] }: ScenarioFile, saved: readonly MonsterEntry[]): MonsterEntry[] {
  return [...bestiary, ...saved.filter((monster) => !bestiary.some((own) => isNamesake(own, monster)))];
}

/** Every text in it, and the owner in `troll/regenerate` or `Regenerate (Troll)`. */
function namesIn(data: unknown): string[] {
  if (typeof data === "string")
    return [data, ...data.split(/[/()]/)].flatMap((name) => [
      squash(name),
      squash(name).replace(/e?s$/, ""),
      squash(name).replace(/s$/, ""),
    ]);
  return typeof data === "object" && data !== null ? Object.values(data).flatMap(namesIn) : [];
}

/** Those of `pool` that `user` names, or that those name in their turn. */
export function neededBy(user: unknown, pool: readonly MonsterEntry[]): MonsterEntry[] {
  const needed = new Set<MonsterEntry>();
  const follow = (data: unknown): void => {
    const names = new Set(namesIn(data));
    for (const monster of pool) {
      if (needed.has(monster) || ![keyOf(monster), monster.name].some((name) => name && names.has(squash(name)))) continue;
      needed.add(monster);
      follow(monster);
    }
  };
  follow(user);
  return pool.filter((monster) => needed.has(monster));
}

/** Brings in the saved monsters that `added` needs, and lets go of copies that nothing uses. */
export function withHomebrew(file: ScenarioFile, saved: readonly MonsterEntry[], added: readonly object[] = []): ScenarioFile {
  const { bestiary: own = [], name: _, ...users } = file;
  const pool = knownMonsters(file, saved);
  const unsaved = own.filter((monster) => !saved.some((other) => isSame(other, monster)));
  const wanted = new Set([...neededBy([users, unsaved], own), ...unsaved, ...neededBy(added, pool)]);
  return patched(file, { bestiary: pool.filter((monster) => wanted.has(monster)) });
}

/** A scenario that has a copy of `before` follows the edit, even to a new name. */
export function followEdit(file: ScenarioFile, before: MonsterEntry, after: MonsterEntry, saved: readonly MonsterEntry[]): ScenarioFile {
  const { bestiary = [], allies } = file;
  const at = bestiary.findIndex((monster) => isSame(monster, before));
  if (at < 0) return file;
  const renamed = (group: GroupEntry): GroupEntry =>
    squash(group.monster ?? "") === squash(keyOf(before)) ? { ...group, monster: keyOf(after) } : group;
  const encounters = encountersOf(file).map((encounter) => ({ ...encounter, foes: encounter.foes.map(renamed) }));
  const changed = patched(withEncounters(file, encounters), { bestiary: bestiary.with(at, after), allies: allies?.map(renamed) });
  return withHomebrew(changed, saved, [after]);
}

/** `name`, or the first of `name 2`, `name 3`… that is free. */
export function freeName(name: string, taken: readonly string[]): string {
  const used = new Set(taken.map(squash));
  let number = 1;
  const numbered = (): string => (number === 1 ? name : `${name.slice(0, 110)} ${number}`);
  while (used.has(squash(numbered()))) number++;
  return numbered();
}

/** `data`, with every text that names `from` naming `to`: whole, or as the owner of a borrowed ability. */
function renamedIn<Data>(data: Data, from: string, to: string): Data {
  const swap = (part: string): string => (squash(part) === squash(from) ? to : part);
  return JSON.parse(JSON.stringify(data), (key, value: unknown) => {
    if (typeof value !== "string" || key === "name" || key === "id") return value;
    return swap(value) === to ? to : value.replace(/^[^/]+(?=\/)|(?<=\()[^)]+(?=\)$)/, swap);
  });
}

/**
 * Adds `added` to `kept`. One whose name a different monster has gets a number, in what extends it and in `users` too;
 * one that is there already, even under such a number, is not added twice.
 */
export function merged<Users>(
  kept: readonly MonsterEntry[],
  added: readonly MonsterEntry[],
  users: Users,
): { monsters: MonsterEntry[]; users: Users; renamed: string[] } {
  const monsters = [...kept];
  const renamed: string[] = [];
  const nameless = (monster: MonsterEntry): MonsterEntry => patched(monster, { id: undefined, name: undefined });
  // What is leaned on comes first, so that its new name is known to whatever leans on it.
  let waiting = added.toSorted((a, b) => neededBy(a, added).length - neededBy(b, added).length);
  while (waiting.length > 0) {
    const [monster, ...rest] = waiting;
    const namesake = monsters.find((other) => isNamesake(other, monster));
    waiting = rest;
    if (namesake === undefined) monsters.push(monster);
    if (namesake === undefined || isSame(namesake, monster)) continue;
    const old = monster.name ?? keyOf(monster);
    const twin = monsters.find((other) => other.name?.startsWith(`${old} `) && isSame(nameless(other), nameless(monster)));
    const name =
      twin?.name ??
      freeName(
        old,
        [...monsters, ...added].flatMap((other) => [keyOf(other), other.name ?? ""]),
      );
    if (twin === undefined) monsters.push({ name, ...nameless(monster) });
    renamed.push(name);
    [waiting, users] = renamedIn([waiting, users] as const, keyOf(monster), name) as [MonsterEntry[], Users];
  }
  return { monsters, users, renamed };
}
