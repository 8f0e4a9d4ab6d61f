import { GEAR_PRESETS } from "../items/gear-preset.ts";
import { weaponName } from "../items/weapon-names.ts";
import type { Rulebook } from "../powers/rulebook.ts";
import type { WrittenCharacter } from "../schema/characters.ts";
import type { Hero } from "../state/hero.ts";
import { ATTRIBUTES } from "../terms/attributes.ts";
import { ELEMENTS, MINOR_SPELLS_BY_WORTH } from "../terms/schools.ts";
import { healthAtStart } from "./blueprint.ts";
import { minorSpellsOf } from "./later.ts";
import { itemsOf, minorSpellsKnown } from "./sheet.ts";

// Generated characters as party entries, with every field filled in.

function spellsOf({ sheet, entry }: Hero, book: Rulebook): WrittenCharacter {
  const bard = sheet.descriptor?.like === "bard";
  if (sheet.class.like !== "mage" && !bard) return {};
  const schools = book.schools.filter((id) => sheet.schools & book.schoolBit(id));
  return {
    schools,
    minorSpells: minorSpellsOf(entry, sheet) ?? MINOR_SPELLS_BY_WORTH.slice(0, minorSpellsKnown(sheet)),
    ...(schools.includes("elemental") ? { element: ELEMENTS[sheet.element] } : {}),
    ...(sheet.descriptor?.like === "arcanist" ? { favoredSchool: book.schools.find((id) => book.schoolBit(id) === sheet.favored) } : {}),
  };
}

export function entryOf(hero: Hero, book: Rulebook): WrittenCharacter {
  const { sheet, blueprint } = hero;
  return {
    class: sheet.class.id,
    level: sheet.level,
    race: sheet.race.id,
    ...(blueprint.secondRace === null ? {} : { secondRace: blueprint.secondRace.id }),
    descriptor: sheet.descriptor?.id ?? "none",
    attributes: Object.fromEntries(ATTRIBUTES.map((name, index) => [name, sheet.attributes[index]])),
    primary: sheet.class.priorities.filter((index) => sheet.primary & (1 << index)).map((index) => ATTRIBUTES[index]),
    health: sheet.health,
    weapon: weaponName(sheet.weapon),
    ...(sheet.backup === null ? {} : { backup: weaponName(sheet.backup) }),
    armor: sheet.armor.id,
    shield: sheet.shield.id,
    luck: blueprint.luck,
    items: itemsOf(sheet),
    ...spellsOf(hero, book),
    rank: sheet.back ? "back" : "front",
  };
}

/** With what the entry itself gave. Its gear is written out, so it asks for no preset. */
export function wholeEntryOf(hero: Hero, book: Rulebook): WrittenCharacter {
  const { count: _, sheetLevel: _level, favoredSchool: _favored, gear, name, ...given } = hero.entry;
  const rolled = entryOf(hero, book);
  const more = Object.entries(given).filter(([key]) => !(key in rolled));
  return {
    ...(name === undefined ? {} : { name }),
    ...rolled,
    ...Object.fromEntries(more),
    ...(hero.entry.currentHealth === undefined ? {} : { currentHealth: healthAtStart(hero.blueprint, hero.sheet.health) }),
    ...(gear === undefined ? {} : { gear: GEAR_PRESETS[0] }),
  };
}
