// What the terms of "2 fighter:3, elf wizard:3" and "4 orogs, varsk" stand for. Either may be on either side.
import { InputError } from "../../errors.ts";
import { NameIndex } from "../../names.ts";
import type { Shorthand } from "../../system.ts";
import { Library } from "./bestiary/library.ts";
import { CLASS_IDS } from "./characters/classes.ts";
import { CLASS_NAMES } from "./characters/schema.ts";

const CLASSES = new NameIndex<string>([...Object.entries(CLASS_NAMES), ...CLASS_IDS.map((id) => [id, id] as const)]);

export function shorthands(homebrewNames: readonly string[]): Record<string, Shorthand> {
  const book = new Library();
  const homebrew = new NameIndex(homebrewNames.map((name) => [name, name]));
  const isMonster = (name: string): boolean => (homebrew.find(name) ?? book.find(name)) !== undefined;
  const lastWord = (name: string): string => name.split(" ").at(-1) ?? name;
  const either: Shorthand = {
    example: '"4 orogs" or "2 fighter:3"',
    knows: (name) => isMonster(name) || (CLASSES.find(lastWord(name)) !== undefined && !/\s(and|&)\s/i.test(name)),
    entry({ name, count, level }) {
      const characterClass = CLASSES.find(lastWord(name));
      if (level === undefined && (characterClass === undefined || isMonster(name))) return { monster: name, count };
      if (characterClass === undefined && isMonster(name))
        throw new InputError(`'${name}:${level}' gives a monster a level; for ${level} of them, write "${level} ${name}"`);
      return { class: characterClass ?? lastWord(name), race: name.split(" ").slice(0, -1).join(" ") || undefined, level, count };
    },
  };
  return { party: either, foes: either };
}
