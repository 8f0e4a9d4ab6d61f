import { type Blueprint, blueprintOf } from "../characters/blueprint.ts";
import { minorSpellsOf } from "../characters/later.ts";
import type { Race } from "../characters/races.ts";
import { itemsOf, Sheet } from "../characters/sheet.ts";
import type { CompiledCharacter } from "../encounter/encounter.ts";
import type { Kind } from "../encounter/kind.ts";
import type { Armor, Shield } from "../items/armor.ts";
import { MINOR_ITEMS } from "../items/minor-items.ts";
import { type Carried, carriedOf, type Power } from "../powers/power.ts";
import type { Rulebook } from "../powers/rulebook.ts";
import type { CharacterEntry } from "../schema/characters.ts";
import { grantedBy } from "../terms/priorities.ts";
import { IS, NATURE_TAGS } from "../terms/tags.ts";
import type { Compiler } from "./compiler.ts";
import { addPower } from "./powers.ts";

// Which powers and items a character has.

/** The words in a power's `of` that take in this character. */
function sortsOf(sheet: Sheet, secondRace: Race | null): string[] {
  const races = secondRace === null ? [sheet.race] : [sheet.race, secondRace];
  const tags = NATURE_TAGS.filter((tag) => races.some((race) => race.tags & IS[tag]));
  return [sheet.class.id, sheet.descriptor?.id ?? "", ...races.map(({ id }) => id), ...tags];
}

/** An item also answers to the second race of a half race (p. 75). */
export function isOf({ of, kind }: Power, sheet: Sheet, secondRace: Race | null): boolean {
  return sortsOf(sheet, kind === "item" ? secondRace : null).some((id) => of?.includes(id));
}

function holdingsOf(book: Rulebook, entry: CharacterEntry, blueprint: Blueprint, sheet: Sheet): [Power, Partial<Carried>][] {
  const named = [...(entry.powers ?? []), ...grantedBy(entry).filter((id) => book.find("powers", id)?.of === undefined)];
  const sorts = sortsOf(sheet, null);
  const isOwn = (id: string): boolean => sorts.includes(id);
  const granted = ({ id, of, level = 1 }: Power): boolean => named.includes(id) || (sheet.level >= level && (of?.some(isOwn) ?? false));
  // The class's own come first, since the most characters share them.
  const ofClass = ({ of = [] }: Power): number => Number(of.includes(sheet.class.id));
  const gear = [
    sheet.weapon.item,
    sheet.backup?.item ?? "",
    sheet.armor.magic ? sheet.armor.id : "",
    sheet.shield.magic ? sheet.shield.id : "",
  ];
  const items = [...new Set(gear.filter((id) => id !== "")), ...itemsOf(sheet)].map(carriedOf);
  const all: [Power, Partial<Carried>][] = [
    ...book.innate
      .filter(granted)
      .sort((a, b) => ofClass(b) - ofClass(a))
      .map((power): [Power, Partial<Carried>] => [power, {}]),
    ...items
      .map((carried): [Power, Carried] => [book.named("items", carried.item), carried])
      .filter(([item]) => item.of === undefined || isOf(item, sheet, blueprint.secondRace)),
  ];
  return all.filter(
    ([{ rules, actions, luck, holdsSpell, weapon }]) => rules.length + actions.length > 0 || weapon !== undefined || luck || holdsSpell,
  );
}

function compileLoadout(compiler: Compiler, entry: CharacterEntry, blueprint: Blueprint, sheet: Sheet): Kind {
  const holdings = holdingsOf(compiler.book, entry, blueprint, sheet);
  const minorSpells = minorSpellsOf(entry, sheet);
  const blasts = sheet.class.like === "mage";
  return holdings.reduce((kind, [power, carried]) => {
    const key = JSON.stringify([power.kind, power.id, carried, minorSpells, blasts]);
    return compiler.characterKind(kind, key, (scope) => addPower({ ...scope, minorSpells, blasts }, power, carried));
  }, compiler.character);
}

const GIFTS = MINOR_ITEMS.length + 1;

/** A number for each choice of descriptor, class, race and gift, where there are so many classes and races. */
function buildOf({ descriptor, class: calling, race, minorItem }: Sheet, classes: number, races: number): number {
  return (((descriptor?.number ?? 0) * classes + calling.index) * races + race.index) * GIFTS + minorItem + 1;
}

/** Whether they have the same items. With the same level and build too, they have the same powers. */
function carriesTheSame(a: Sheet, b: Sheet): boolean {
  const sameWear = (one: Armor | Shield, other: Armor | Shield): boolean => one === other || !(one.magic || other.magic);
  return (
    (a.items === b.items || JSON.stringify(a.items) === JSON.stringify(b.items)) &&
    a.weapon.item === b.weapon.item &&
    (a.backup?.item ?? "") === (b.backup?.item ?? "") &&
    sameWear(a.armor, b.armor) &&
    sameWear(a.shield, b.shield)
  );
}

export function compileCharacter(compiler: Compiler, entry: CharacterEntry): CompiledCharacter {
  const blueprint = blueprintOf(entry, compiler.book, compiler.rules.startingHealth === "maximum");
  const [descriptors, classes, races] = (["descriptors", "classes", "races"] as const).map((key) => Object.keys(compiler.book[key]).length);
  const builds = (descriptors + 1) * classes * races * GIFTS;
  const generated = Array<Kind | null>(builds).fill(null);
  const given = new Map<number, { sheet: Sheet; kind: Kind }>();
  return {
    entry,
    blueprint,
    kindOfGenerated(sheet) {
      const build = buildOf(sheet, classes, races);
      generated[build] ??= compileLoadout(compiler, entry, blueprint, sheet);
      return generated[build];
    },
    kindOf(sheet) {
      const key = sheet.level * builds + buildOf(sheet, classes, races);
      const known = given.get(key);
      if (known !== undefined && carriesTheSame(known.sheet, sheet)) {
        // So that next time they are the very same list.
        known.sheet.items = sheet.items;
        return known.kind;
      }
      const kind = compileLoadout(compiler, entry, blueprint, sheet);
      given.set(key, { sheet: new Sheet().copy(sheet), kind });
      return kind;
    },
  };
}
