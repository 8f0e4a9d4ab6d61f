// The spells, items and powers that a party entry may turn out to have.

import { CLASS_IDS } from "../characters/classes.ts";
import { DESCRIPTOR_LEVEL, mayTake } from "../characters/descriptors.ts";
import { brewsOf } from "../characters/kit.ts";
import { treasureFor } from "../items/gear-preset.ts";
import { carriedOf, type Power } from "../powers/power.ts";
import type { Rulebook } from "../powers/rulebook.ts";
import type { CharacterEntry } from "../schema/characters.ts";
import { MAGIC_BLAST, MINOR, MINOR_SPELLS_BY_WORTH } from "../terms/schools.ts";
import { IS, NATURE_TAGS } from "../terms/tags.ts";

/** Every class, descriptor and race that the entry may turn out to be. */
function mayBe({ class: calling, descriptor, race, secondRace, level }: CharacterEntry, book: Rulebook): string[] {
  const classes = calling === undefined ? Object.values(book.classes) : [book.classes[calling]];
  const descriptors = Object.values(book.descriptors).filter((row) =>
    descriptor === undefined ? level >= DESCRIPTOR_LEVEL && classes.some((each) => mayTake(each, row)) : row.id === descriptor,
  );
  const races = race === undefined ? Object.values(book.races) : [book.races[race], book.races[secondRace ?? race]];
  const tags = races.flatMap((row) => NATURE_TAGS.filter((tag) => row.tags & IS[tag]));
  return [...[...classes, ...descriptors, ...races].map(({ id }) => id), ...tags];
}

export function itemsIn(entry: CharacterEntry, book: Rulebook): Power[] {
  const generated = [
    ...CLASS_IDS.flatMap((id) => treasureFor(entry.gear, id, entry.level).items),
    ...mayBe(entry, book).flatMap((id) => brewsOf(entry, book, id)),
  ];
  const names = [entry.weapon, entry.backup, entry.armor, entry.shield, ...(entry.items ?? generated).map((item) => carriedOf(item).item)];
  return book.powers.filter(({ kind, id }) => kind === "item" && names.includes(id));
}

/** The spells, items and powers that the entry has, or may have once it is generated. */
export function reachOf(entry: CharacterEntry, book: Rulebook): Power[] {
  const ids = mayBe(entry, book);
  const isHers = ({ of }: Power): boolean => of?.some((id) => ids.includes(id)) ?? false;
  const powers = book.innate.filter(
    (power) => power.of === undefined || entry.powers?.includes(power.id) || (isHers(power) && entry.level >= (power.level ?? 1)),
  );
  const held = [...powers, ...itemsIn(entry, book).filter((item) => item.of === undefined || isHers(item))];
  const sources = held.flatMap(({ rules }) => rules.flatMap(({ casts }) => casts ?? []));
  const minor = entry.minorSpells ?? MINOR_SPELLS_BY_WORTH.slice(0, entry.level + 4);
  const named = [
    MAGIC_BLAST,
    ...(entry.items ?? []).flatMap((item) => carriedOf(item).spell ?? []),
    ...sources.flatMap(({ spells = [] }) => spells.map((name) => book.named("spells", name).id)),
  ];
  const knows = ({ id, school = MINOR }: Power): boolean =>
    named.includes(id) ||
    sources.some(({ known, schools = [] }) =>
      school === MINOR
        ? known === "minor" && minor.some((each) => each === id)
        : schools.includes(school) || (known === "schools" && (entry.schools?.includes(school) ?? true)),
    );
  return [...held, ...book.powers.filter((power) => power.kind === "spell" && knows(power))];
}
