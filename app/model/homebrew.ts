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
