// A scenario carries a copy of each saved monster that it uses, so that its link and its file stand alone.
import { InputError } from "../../sim/errors.ts";
import type { MonsterEntry } from "../../sim/havenshield/bestiary/monster.ts";
import type { ScenarioFile } from "../../sim/havenshield/file.ts";
import { listed, squash } from "../../sim/names.ts";
import { hasBookName, indexOf, isNamesake, keyOf, mapReferences, nameOf, withMonsterReplaced, wouldHide } from "./references.ts";
import { isSame, patched } from "./work.ts";

/** The scenario's own come first, and hide a saved one of the same name. */
export function knownMonsters({ bestiary = [] }: ScenarioFile, saved: readonly MonsterEntry[]): MonsterEntry[] {
  return [...bestiary, ...saved.filter((monster) => !bestiary.some((own) => isNamesake(own, monster)))];
}

/** Those of `pool` that `user` names, or that those name in their turn. */
export function neededBy(user: unknown, pool: readonly MonsterEntry[]): MonsterEntry[] {
  const index = indexOf(pool);
  const needed = new Set<MonsterEntry>();
  const follow = (name: string): string => {
    const monster = index.find(name);
    if (monster !== undefined && !needed.has(monster)) {
      needed.add(monster);
      mapReferences(monster, follow);
    }
    return name;
  };
  mapReferences(user, follow);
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

/** Brings in the saved monsters that `file` names. A name from the book stays the book's. */
export function withNamedMonsters(file: ScenarioFile, saved: readonly MonsterEntry[]): ScenarioFile {
  const { bestiary: own = [] } = file;
  const pool = knownMonsters(file, saved).filter((monster) => own.includes(monster) || !hasBookName(monster));
  return patched(file, { bestiary: [...new Set([...own, ...neededBy(file, pool)])] });
}

/** Why `file` cannot have its monster `before` called as `after` is, if it cannot. */
export function nameClash(file: ScenarioFile, before: MonsterEntry, after: MonsterEntry): string | undefined {
  const { bestiary = [] } = file;
  const others = bestiary.filter((monster) => !isSame(monster, before));
  if (others.length === bestiary.length || isNamesake(before, after)) return undefined;
  if (others.some((other) => isNamesake(other, after))) return `another monster is called ${nameOf(after)}`;
  // What it takes from the book's monster of that name it would still take from the book's.
  const rest = {
    ...file,
    bestiary: [...others, { ...mapReferences(before, (name, inherits) => (inherits ? "" : name)), name: nameOf(before) }],
  };
  return wouldHide(after, rest) ? `the book's ${nameOf(after)} is in use, and would turn into this one` : undefined;
}

/** The saved monsters after one is edited. Throws an `InputError` if its new name would change what another means. */
export function withEdit(saved: readonly MonsterEntry[], before: MonsterEntry, after: MonsterEntry): MonsterEntry[] {
  const all = { party: [], bestiary: [...saved] };
  const clash = nameClash(all, before, after);
  if (clash !== undefined) throw new InputError(`among your monsters, ${clash}; choose another name`);
  return withMonsterReplaced(all, before, after).bestiary ?? [];
}

/** A scenario that has a copy of `before` follows the edit, even to a new name, unless that name means something else in it. */
export function followEdit(file: ScenarioFile, before: MonsterEntry, after: MonsterEntry, saved: readonly MonsterEntry[]): ScenarioFile {
  const changed = nameClash(file, before, after) === undefined ? withMonsterReplaced(file, before, after) : file;
  return changed === file ? file : withHomebrew(changed, saved, [after]);
}

/** `name`, or the first of `name 2`, `name 3`… that is free. */
export function freeName(name: string, taken: readonly string[]): string {
  const used = new Set(taken.map(squash));
  let number = 1;
  const numbered = (): string => (number === 1 ? name : `${name.slice(0, 110)} ${number}`);
  while (used.has(squash(numbered()))) number++;
  return numbered();
}

/** Whether `freeName` could have made `name` of `base`. */
export function isNumbered(name: string, base: string): boolean {
  return name === base || name.replace(/ \d+$/, "") === base.slice(0, 110);
}

function renamed(file: ScenarioFile, monster: MonsterEntry, name: string): ScenarioFile {
  return withMonsterReplaced(file, monster, patched(monster, { id: undefined, name }));
}

function namesIn({ bestiary = [] }: ScenarioFile): string[] {
  return bestiary.flatMap((monster) => [keyOf(monster), nameOf(monster)]);
}

/**
 * Makes the monsters of `guest` fit beside `kept`. One whose name a different monster has gets a number, wherever it is named;
 * one that is there already, even under such a number, is not added twice.
 */
export function merged(
  kept: readonly MonsterEntry[],
  guest: ScenarioFile,
): { monsters: MonsterEntry[]; guest: ScenarioFile; renamed: string[] } {
  const { bestiary: added = [] } = guest;
  const monsters = [...kept];
  const newNames: string[] = [];
  const nameless = (monster: MonsterEntry): MonsterEntry => patched(monster, { id: undefined, name: undefined });
  // A monster comes before those that depend on it, so that they learn its new name.
  const dependencies = added.map((monster) => neededBy(monster, added).length);
  const order = [...added.keys()].sort((a, b) => dependencies[a] - dependencies[b]);
  const current = (at: number, file = guest): MonsterEntry => (file.bestiary ?? [])[at];
  for (const at of order) {
    const monster = current(at);
    const namesake = kept.find((other) => isNamesake(other, monster));
    if (namesake === undefined || isSame(namesake, monster)) continue;
    const isTwin = (other: MonsterEntry): boolean =>
      isNumbered(nameOf(other), nameOf(monster)) && isSame(nameless(other), nameless(current(at, renamed(guest, monster, nameOf(other)))));
    const name = kept.find(isTwin)?.name ?? freeName(nameOf(monster), [...namesIn({ party: [], bestiary: monsters }), ...namesIn(guest)]);
    guest = renamed(guest, monster, name);
    newNames.push(name);
  }
  monsters.push(...order.map((at) => current(at)).filter((monster) => !kept.some((other) => isNamesake(other, monster))));
  return { monsters, guest, renamed: newNames };
}

/** Gives a number to each monster of `file` that would take the place of a book monster in `other`. */
function apartFrom(file: ScenarioFile, other: ScenarioFile): { file: ScenarioFile; renamed: string[] } {
  const newNames: string[] = [];
  for (const at of (file.bestiary ?? []).keys()) {
    const monster = (file.bestiary ?? [])[at];
    if (other.bestiary?.some((each) => isSame(each, monster)) || !wouldHide(monster, other)) continue;
    const name = freeName(nameOf(monster), namesIn(file));
    file = renamed(file, monster, name);
    newNames.push(name);
  }
  return { file, renamed: newNames };
}

/** Two scenarios that each stand alone, with one list of monsters in `host`. Every name means the monster that it meant. */
export function sharingMonsters(host: ScenarioFile, guest: ScenarioFile): { host: ScenarioFile; guest: ScenarioFile; renamed: string[] } {
  const hostApart = apartFrom(host, guest);
  const guestApart = apartFrom(guest, hostApart.file);
  const all = merged(hostApart.file.bestiary ?? [], guestApart.file);
  const newNames = new Set([...hostApart.renamed, ...guestApart.renamed, ...all.renamed]);
  return { host: patched(hostApart.file, { bestiary: all.monsters }), guest: all.guest, renamed: [...newNames] };
}

export function renamingNote(newNames: readonly string[]): string[] {
  return newNames.length === 0 ? [] : [`Different monsters had one name, so a number tells them apart: ${listed(newNames)}.`];
}
