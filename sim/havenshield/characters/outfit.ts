import { type Armor, SHIELDS } from "../items/armor.ts";
import { allowsShield, improved, isBow, type Weapon } from "../items/weapons.ts";
import { STR } from "../terms/attributes.ts";
import type { Blueprint, Outfit } from "./blueprint.ts";
import type { Sheet } from "./sheet.ts";

// What a sensible player takes from the starting equipment, p. 31.

function descriptorOf({ descriptor }: Sheet): string {
  return descriptor?.id ?? "none";
}

function bestMeleeWeapon({ attributes }: Sheet, choices: readonly Weapon[]): Weapon {
  let best = choices[0];
  for (let index = 1; index < choices.length; index++) {
    const other = choices[index];
    const aim = attributes[other.attackAttribute] - attributes[best.attackAttribute];
    const force = attributes[other.damageAttribute] - attributes[best.damageAttribute];
    if (2 * aim + force > 0) best = other;
  }
  return best;
}

function armorFor({ tables }: Blueprint, sheet: Sheet, { armor }: Outfit): Armor {
  switch (descriptorOf(sheet)) {
    case "knight":
      return armor.weight < tables.armor["heavy-plate"].weight ? tables.armor["heavy-plate"] : armor;
    case "barbarian":
    case "monk":
      return tables.classAttributeAt(sheet.level) >= armor.ap ? tables.armor.none : armor;
    case "cleric":
      return tables.armor["heavy-mail"];
    case "druid":
      return tables.armor["heavy-leather"];
    default:
      return armor;
  }
}

function arm(blueprint: Blueprint, sheet: Sheet, { melee: choices, backup, treasure }: Outfit): void {
  const { weapons } = blueprint.tables;
  const descriptor = descriptorOf(sheet);
  const melee = descriptor === "cleric" ? weapons.mace : bestMeleeWeapon(sheet, choices);

  // The "minor magical weapon" of the Orc's table (p. 14) is read as +1.
  const plus = Math.max(treasure.plus, sheet.gift !== null && sheet.gift === "magic-weapon" ? 1 : 0);
  const best = plus > 0 || treasure.silvered ? improved(melee, plus, treasure.silvered) : melee;
  const boxes = descriptor === "monk" && best === melee && melee.attackAttribute === STR && !blueprint.twoWeapons;
  const spare = blueprint.twoWeapons ? choices[0] : boxes ? melee : descriptor === "ranger" ? weapons["long-bow"] : backup;
  sheet.weapon = blueprint.weapon ?? (boxes ? weapons.unarmed : best);
  sheet.backup = blueprint.backup === undefined ? spare : blueprint.backup;
}

export function outfit(blueprint: Blueprint, sheet: Sheet): void {
  const given = blueprint.outfits[sheet.class.index];
  arm(blueprint, sheet, given);
  const handFree = allowsShield(sheet.weapon) && !isBow(sheet.weapon) && !blueprint.twoWeapons;
  sheet.armor = blueprint.armor ?? armorFor(blueprint, sheet, given);
  sheet.shield = blueprint.shield ?? (handFree ? given.shield : SHIELDS.none);
  sheet.items = given.items;
  sheet.back = blueprint.back ?? (sheet.class.id === "mage" || isBow(sheet.weapon));
}
