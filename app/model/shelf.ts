// What a user keeps, and the stored form of it.
import { z } from "zod";
import { withInputs } from "../../scenario/load.ts";
import { validate } from "../../scenario/validate.ts";
import type { CreatureCard } from "../../sim/catalogue.ts";
import { placed } from "../../sim/errors.ts";
import type { MonsterEntry } from "../../sim/havenshield/bestiary/monster.ts";
import type { ScenarioFile } from "../../sim/havenshield/file.ts";
import { fields } from "../../sim/schema.ts";
import { catalogueOf } from "../../sim/systems.ts";
import { freeName, merged } from "./homebrew.ts";
import { FIRST_WORK, isSame, scenarioOf, type Work, workOf } from "./work.ts";

export const STORED_VERSION = 1;
const MOST_RECENT = 10;

export interface Named<Item> {
  name: string;
  item: Item;
}

export interface Shelf {
  parties: Named<ScenarioFile["party"]>[];
  encounters: Named<Work>[];
  monsters: MonsterEntry[];
  /** Unsaved work that a link, a file or a saved encounter took the place of. The latest first. */
  recent: Named<Work>[];
}

/** What is open. */
export interface Desk {
  work: Work;
  pinned?: Work;
  table?: Work;
}

export const EMPTY_SHELF: Shelf = { parties: [], encounters: [], monsters: [], recent: [] };

const formatVersion = z.literal(STORED_VERSION, { error: "it is from a later havenlab than this one" });
const named = z.array(fields({ name: z.string(), item: z.unknown() }));
const shelfSchema = fields({ formatVersion, parties: named, encounters: named, monsters: z.array(z.unknown()), recent: named });
const deskSchema = fields({ formatVersion, work: z.unknown(), pinned: z.unknown().optional(), table: z.unknown().optional() });

/** A later version may have keys that this one lacks, so the version is judged first. */
function parsed<Stored>(schema: z.ZodType, data: unknown): Stored {
  validate(z.looseObject({ formatVersion }), data);
  return validate(schema, data) as Stored;
}

export function shelfOf(data: unknown): Shelf {
  const { parties, encounters, monsters, recent } = parsed<Shelf>(shelfSchema, data);
  const each = <Item>(list: readonly Named<Item>[], read: (item: unknown) => Item): Named<Item>[] =>
    list.map(({ name, item }) => ({ name, item: placed(name, () => read(item)) }));
  return {
    parties: each(parties, (party) => scenarioOf({ party }).party),
    encounters: each(encounters, workOf),
    monsters: scenarioOf({ party: [], bestiary: monsters }).bestiary ?? [],
    recent: each(recent, workOf),
  };
}

export function deskOf(data: unknown): Desk {
  const { work, pinned, table } = parsed<Desk>(deskSchema, data);
  return { work: workOf(work), pinned: pinned && workOf(pinned), table: table && workOf(table) };
}

/** The book's and these. Throws an `InputError` if one of these is at fault. */
export function cardsOf(bestiary: readonly MonsterEntry[], name?: string): CreatureCard[] {
  return withInputs({ base: { data: { party: [], bestiary } } }, (system, valid) => catalogueOf(system).creatures(valid, name));
}

/** Nothing is overwritten: a different item of the same name gets a number. */
export function withAdded<Item>(list: readonly Named<Item>[], { name, item }: Named<Item>): Named<Item>[] {
  if (list.some((other) => other.name === name && isSame(other.item, item))) return [...list];
  return [
    ...list,
    {
      name: freeName(
        name,
        list.map((other) => other.name),
      ),
      item,
    },
  ];
}

/** Also gives the names of those that a different monster of the same name made it rename. */
export function withMonsters(shelf: Shelf, added: readonly MonsterEntry[]): { shelf: Shelf; renamed: string[] } {
  const { monsters, renamed } = merged(shelf.monsters, added, null);
  cardsOf(monsters);
  return { shelf: { ...shelf, monsters }, renamed };
}

export function withRecent(shelf: Shelf, replaced: Named<Work>): Shelf {
  const isKept = [{ item: FIRST_WORK }, ...shelf.encounters].some(({ item }) => isSame(item, replaced.item));
  const others = shelf.recent.filter(({ item }) => !isSame(item, replaced.item));
  return isKept ? shelf : { ...shelf, recent: [replaced, ...others].slice(0, MOST_RECENT) };
}
