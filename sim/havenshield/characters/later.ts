// What an entry still fixes once its character has grown past the level that it was written at.
import { treasureFor } from "../items/gear-preset.ts";
import { weaponName } from "../items/weapon-names.ts";
import { improved, isSilvered } from "../items/weapons.ts";
import type { Rulebook } from "../powers/rulebook.ts";
import type { CharacterEntry } from "../schema/characters.ts";
import { MINOR_SPELLS_BY_WORTH } from "../terms/schools.ts";
import { type Blueprint, blueprintOf } from "./blueprint.ts";
import type { CharacterClass } from "./classes.ts";
import type { Sheet } from "./sheet.ts";

export function asWritten(blueprint: Blueprint): Blueprint {
  const { sheetLevel = blueprint.level, ...entry } = blueprint.entry;
  blueprint.written ??= blueprintOf({ ...entry, level: sheetLevel }, blueprint.book, blueprint.maximumStartingHealth);
  return blueprint.written;
}

/** Treasure by level comes to a real sheet too, where its own gear is no better. */
function treasureBeside(entry: CharacterEntry, book: Rulebook, calling: CharacterClass, level: number): Partial<CharacterEntry> {
  const treasure = treasureFor("by-level", calling.like, level);
  const own = book.weapon(entry.weapon ?? "unarmed");
  const isPlain = own.item === "" && own.grip !== "unarmed" && own.grip !== "improvised";
  const sortOf = (id: string): string => id.replace(/-\d$/, "");
  const sorts = entry.items?.map((item) => sortOf(typeof item === "string" ? item : item.item));
  return {
    weapon: isPlain ? weaponName(improved(own, Math.max(own.plus, treasure.plus), isSilvered(own) || treasure.silvered)) : entry.weapon,
    armor: book.armorNamed(entry.armor ?? "none").magic ? entry.armor : undefined,
    items: entry.items?.concat(treasure.items.filter((id) => !sorts?.includes(sortOf(id)))),
  };
}

function laterEntry({ entry, book }: Blueprint, calling: CharacterClass, level: number): CharacterEntry {
  const { attributes: _, health, currentHealth: _wounds, sheetLevel: _level, primary, schools, descriptor, ...kept } = entry;
  return {
    ...kept,
    level,
    class: calling.id,
    // On a real sheet, none means none yet.
    descriptor: descriptor === "none" && health !== undefined ? undefined : descriptor,
    primary: primary?.length === 1 ? primary : undefined,
    // A Bard's one school waits for its level. A Mage adds to those that it has.
    schools: book.isBard(descriptor) && schools?.length ? schools : undefined,
    ...(entry.gear === "by-level" && treasureBeside(entry, book, calling, level)),
  };
}

export function laterBlueprint(blueprint: Blueprint, calling: CharacterClass, level: number): Blueprint {
  blueprint.later[calling.index] ??= [];
  const byLevel = blueprint.later[calling.index];
  byLevel[level] ??= blueprintOf(laterEntry(blueprint, calling, level), blueprint.book, blueprint.maximumStartingHealth);
  return byLevel[level];
}

/** Those that the entry lists, and one more for each level since (p. 49). Undefined if it lists none. */
export function minorSpellsOf({ minorSpells, level, sheetLevel = level }: CharacterEntry, sheet: Sheet): string[] | undefined {
  return minorSpells?.concat(
    MINOR_SPELLS_BY_WORTH.filter((id) => !minorSpells.includes(id)).slice(0, Math.max(0, sheet.level - sheetLevel)),
  );
}
