// Generated characters as party entries, with every field filled in.
import type { DiceBag } from "../../dice/dice.ts";
import { STREAM } from "../combat/muster.ts";
import type { ArmorId, ShieldId } from "../items/armor.ts";
import { MINOR_ITEMS } from "../items/minor-items.ts";
import { weaponName } from "../items/weapon-names.ts";
import { ATTRIBUTES } from "./attributes.ts";
import { blueprintOf } from "./blueprint.ts";
import type { CharacterEntry, WrittenCharacter } from "./entry.ts";
import { generate } from "./generate.ts";
import { Sheet } from "./sheet.ts";

export function entryOf(sheet: Sheet): WrittenCharacter {
  return {
    class: sheet.class.id,
    level: sheet.level,
    race: sheet.race.id,
    descriptor: "none",
    attributes: Object.fromEntries(ATTRIBUTES.map((name, index) => [name, sheet.attributes[index]])),
    primary: sheet.class.priorities.filter((index) => sheet.primary & (1 << index)).map((index) => ATTRIBUTES[index]),
    health: sheet.health,
    weapon: weaponName(sheet.weapon),
    ...(sheet.backup === null ? {} : { backup: weaponName(sheet.backup) }),
    armor: sheet.armor.id as ArmorId,
    shield: sheet.shield.id as ShieldId,
    luck: 1,
    items: [],
    rank: sheet.back ? "back" : "front",
  };
}

/** Character n is the first of the party in fight n of the same seed. */
export function rollCharacters(entry: CharacterEntry, count: number, bag: DiceBag, maximumStartingHealth: boolean): WrittenCharacter[] {
  const blueprint = blueprintOf(entry, maximumStartingHealth);
  const dice = bag.stream(STREAM.generator);
  const sheet = new Sheet();
  const { count: _, ...given } = entry;
  return Array.from({ length: count }, (_unused, number) => {
    bag.beginFight(number);
    dice.rewind();
    generate(blueprint, dice, sheet);
    const items = sheet.gift === "minor-item" ? [MINOR_ITEMS[dice.die(6) - 1]] : [];
    const rolled = entryOf(sheet);
    return {
      ...(given.name === undefined ? {} : { name: given.name }),
      ...rolled,
      items,
      ...given,
      attributes: rolled.attributes,
      primary: rolled.primary,
    };
  });
}
