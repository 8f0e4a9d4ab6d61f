// What the terms of "2 warrior:3, orc rogue:3" and "6 goblins, ogre, mage:5" stand for.

import { InputError } from "../errors.ts";
import { kebab, NameIndex } from "../names.ts";
import { isRecord } from "../schema.ts";
import type { Shorthand, ShorthandTerm } from "../system.ts";
import { Library } from "./bestiary/library.ts";
import { CLASS_IDS } from "./characters/classes.ts";
import { DESCRIPTOR_IDS } from "./characters/descriptors.ts";

/** In the name of a class or a descriptor. */
const MOST_WORDS = 8;

function namesOf(ids: readonly string[], added: unknown): NameIndex<string> {
  return new NameIndex([...Object.keys(isRecord(added) ? added : {}).map(kebab), ...ids].map((id) => [id, id]));
}

/** `variant` reads the scenario before it is validated, for the names of the classes and descriptors that it adds. */
export function shorthands(
  homebrewNames: readonly string[],
  variant: (...path: string[]) => unknown = () => undefined,
): Record<string, Shorthand> {
  const classes = namesOf(CLASS_IDS, variant("overrides", "classes"));
  const descriptors = namesOf(DESCRIPTOR_IDS, variant("overrides", "descriptors"));
  descriptors.set("thieves", "thief");
  const isCalling = (name: string): boolean => (classes.find(name) ?? descriptors.find(name)) !== undefined;

  /** The last words are the class, and any before them the race. */
  function classAndRace(name: string): { calling: string; race?: string } {
    const words = name.split(/\s+/);
    const known = words.findIndex((_, index) => words.length - index <= MOST_WORDS && isCalling(words.slice(index).join(" ")));
    const start = known < 0 ? words.length - 1 : known;
    const calling = words.slice(start).join(" ");
    return start === 0 ? { calling } : { calling, race: words.slice(0, start).join(" ") };
  }

  const party: Shorthand = {
    example: '"2 warrior:3, mage:3"',
    knows: (name) => isCalling(classAndRace(name).calling) && !/\s(and|&)\s/i.test(name),
    entry({ name, count, level }) {
      const { calling, race } = classAndRace(name);
      const descriptor = descriptors.find(calling);
      return descriptor === undefined
        ? { class: classes.find(calling) ?? calling, race, level, count }
        : { descriptor, race, level, count };
    },
  };

  const book = new Library();
  const homebrew = new NameIndex(homebrewNames.map((name) => [name, name]));
  const isMonster = (name: string): boolean => (homebrew.find(name) ?? book.find(name)) !== undefined;
  const npcClass = (name: string): string | undefined => classes.find(classAndRace(name).calling);

  function entry({ name, count, level }: ShorthandTerm): Record<string, unknown> {
    const npc = isMonster(name) && level === undefined ? undefined : npcClass(name);
    if (npc !== undefined) return { npc, race: classAndRace(name).race, level, count };
    if (level === undefined || !isMonster(name)) return { monster: name, count };
    if (book.find(name)?.perHd !== undefined) return { monster: name, hd: level, count };
    throw new InputError(`'${name}:${level}' gives a monster a level; for ${level} of them, write "${level} ${name}"`);
  }

  const creatures: Shorthand = { example: '"6 goblins" or "2 warrior:3"', knows: (name) => isMonster(name) || party.knows(name), entry };
  return { party, allies: creatures, foes: creatures };
}
