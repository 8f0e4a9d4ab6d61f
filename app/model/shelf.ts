// What a user keeps.
import { withInputs } from "../../scenario/load.ts";
import type { CreatureCard } from "../../sim/catalogue.ts";
import type { MonsterEntry } from "../../sim/havenshield/bestiary/monster.ts";
import { catalogueOf } from "../../sim/systems.ts";
import { freeName, isNumbered, sharingMonsters } from "./homebrew.ts";
import type { Party } from "./joining.ts";
import { FIRST_WORK, isSame, named, type Work } from "./work.ts";

export const MOST_RECENT = 30;

export interface Named<Item> {
  name: string;
  item: Item;
}

/** Text that was typed and is not applied. */
export interface Draft {
  text: string;
  /** What it was an edit of. */
  base: object;
}

export interface KeptWork extends Named<Work> {
  /** It was the fight at the table. */
  fight?: true;
  draft?: Draft;
}

export interface Shelf {
  parties: Named<Party>[];
  encounters: KeptWork[];
  monsters: MonsterEntry[];
  /** Copies of work that something took the place of. The latest first. */
  recent: KeptWork[];
}

/** What is open. */
export interface Desk {
  work: Work;
  draft?: Draft;
  pinned?: Work;
  table?: Work;
  monsterDrafts?: Named<Draft>[];
}

export const EMPTY_SHELF: Shelf = { parties: [], encounters: [], monsters: [], recent: [] };

/** The book's and these. Throws an `InputError` if one of these is at fault. */
export function cardsOf(bestiary: readonly MonsterEntry[], name?: string): CreatureCard[] {
  return withInputs({ base: { data: { party: [], bestiary } } }, (system, valid) => catalogueOf(system).creatures(valid, name));
}

/** Nothing is overwritten: a different item of the same name gets a number. One that is there, even under a number, is not added twice. */
export function withAdded<Entry extends Named<unknown>>(list: readonly Entry[], entry: Entry): Entry[] {
  if (list.some((other) => isNumbered(other.name, entry.name) && isSame({ ...other, name: entry.name }, entry))) return [...list];
  const names = list.map(({ name }) => name);
  return [...list, { ...entry, name: names.includes(entry.name) ? freeName(entry.name, names) : entry.name }];
}

/** Adds the monsters of a file, which stand alone. Also gives the names of those that had to be renamed. */
export function withMonsters(shelf: Shelf, added: readonly MonsterEntry[]): { shelf: Shelf; renamed: string[] } {
  const { host, renamed } = sharingMonsters({ party: [], bestiary: shelf.monsters }, { party: [], bestiary: [...added] });
  const { bestiary: monsters = [] } = host;
  cardsOf(monsters);
  return { shelf: { ...shelf, monsters }, renamed };
}

export function isSameWork(a: KeptWork, b: KeptWork): boolean {
  return isSame([a.item, a.fight, a.draft], [b.item, b.fight, b.draft]);
}

/** It is among the saved encounters, or is only the opening example. */
export function isSaved({ encounters }: Shelf, work: KeptWork): boolean {
  const asOpened = encounters.map((saved) => ({ ...saved, item: named(saved.item, saved.name) }));
  return [{ name: "", item: FIRST_WORK }, ...encounters, ...asOpened].some((saved) => isSameWork(saved, work));
}

/** A copy with text that is not applied is never pushed out. */
export function withRecent(shelf: Shelf, replaced: KeptWork): Shelf {
  if (isSaved(shelf, replaced)) return shelf;
  const all = [replaced, ...shelf.recent.filter((other) => !isSameWork(other, replaced))];
  return { ...shelf, recent: all.filter(({ draft }, index) => index < MOST_RECENT || draft !== undefined) };
}
