// Hands a generated character its kit, around whatever its entry gives.
import { allowsShield, isBow, type Weapon } from "../items/weapons.ts";
import type { Blueprint } from "./blueprint.ts";
import { DAMAGE_WORTH, type Kit, kitFor, type MeleeChoice, ROLL_WORTH } from "./kit.ts";
import type { Sheet } from "./sheet.ts";

function kitOf({ entry, book, outfits }: Blueprint, { class: calling, descriptor }: Sheet): Kit {
  const { kits } = outfits[calling.index];
  const place = descriptor === null ? 0 : descriptor.number;
  kits[place] ??= kitFor(entry, book, calling, descriptor);
  return kits[place];
}

function worthTo(attributes: Int32Array, { weapon, worth }: MeleeChoice): number {
  return worth + ROLL_WORTH * attributes[weapon.attackAttribute] + DAMAGE_WORTH * attributes[weapon.damageAttribute];
}

function bestWeapon({ attributes, gift }: Sheet, kit: Kit): Weapon {
  const melee = gift !== null && gift === "magic-weapon" ? kit.magicMelee : kit.melee;
  let best = 0;
  for (let index = 1, most = worthTo(attributes, melee[0]); index < melee.length; index++) {
    // A mask in place of a branch, which the processor would often guess wrong.
    const gain = worthTo(attributes, melee[index]) - most;
    const isBetter = (0 - gain) >> 31;
    most += gain & isBetter;
    best += (index - best) & isBetter;
  }
  return melee[best].weapon;
}

export function outfit(blueprint: Blueprint, sheet: Sheet): void {
  const kit = kitOf(blueprint, sheet);
  const weapon = blueprint.weapon ?? bestWeapon(sheet, kit);
  const shoots = isBow(weapon);
  const handFree = allowsShield(weapon) && !shoots && !blueprint.twoWeapons;
  sheet.weapon = weapon;
  sheet.backup = blueprint.backup === undefined ? kit.backup : blueprint.backup;
  sheet.armor = kit.armor;
  sheet.shield = blueprint.shield ?? (handFree ? kit.shield : blueprint.book.shields.none);
  sheet.items = kit.items;
  sheet.back = blueprint.back ?? (sheet.class.back || shoots);
}
