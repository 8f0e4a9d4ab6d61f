// What a sensible player takes from the starting equipment, p. 31.
import { SHIELDS } from "../items/armor.ts";
import { allowsShield, improved, isBow, WEAPONS, type Weapon } from "../items/weapons.ts";
import type { Blueprint } from "./blueprint.ts";
import { CLASSES, MAGE } from "./classes.ts";
import type { Sheet } from "./sheet.ts";

const BOW = WEAPONS["long-bow"];

/** The "minor magical weapon" of the Orc's table (p. 14), read as +1. */
const ENCHANTED = new Map(
  [BOW, ...Object.values(CLASSES).flatMap(({ kit }) => kit.melee)].map((weapon) => [weapon, improved(weapon, 1, false)]),
);

function bestMeleeWeapon(sheet: Sheet): Weapon {
  const { attributes } = sheet;
  const choices = sheet.class.kit.melee;
  let best = choices[0];
  for (let index = 1; index < choices.length; index++) {
    const other = choices[index];
    const aim = attributes[other.attackAttribute] - attributes[best.attackAttribute];
    const force = attributes[other.damageAttribute] - attributes[best.damageAttribute];
    if (2 * aim + force > 0) best = other;
  }
  return best;
}

export function outfit(blueprint: Blueprint, sheet: Sheet): void {
  const { kit } = sheet.class;
  const melee = bestMeleeWeapon(sheet);
  const archer = blueprint.back === true && sheet.class !== MAGE;
  const chosen = archer ? BOW : melee;
  const weapon = blueprint.weapon ?? (sheet.gift === "magic-weapon" ? (ENCHANTED.get(chosen) ?? chosen) : chosen);
  sheet.weapon = weapon;
  sheet.backup = blueprint.backup === undefined ? (archer ? melee : kit.backup) : blueprint.backup;
  sheet.armor = blueprint.armor ?? kit.armor;
  sheet.shield = blueprint.shield ?? (allowsShield(weapon) && !isBow(weapon) ? kit.shield : SHIELDS.none);
  sheet.back = blueprint.back ?? (sheet.class === MAGE || isBow(weapon));
}
