// The three classes, pp. 16-21, each with the choices that a sensible player makes for it.
import { STEP } from "../combat/ladder.ts";
import { ARMOR, type Armor, SHIELDS, type Shield } from "../items/armor.ts";
import { familyMask, WEAPON_FAMILIES, WEAPONS, type Weapon } from "../items/weapons.ts";
import { DEX, KNO, PER, SOC, STA, STR } from "./attributes.ts";

export const CLASS_IDS = ["warrior", "rogue", "mage"] as const;
export type ClassId = (typeof CLASS_IDS)[number];

export interface CharacterClass {
  id: ClassId;
  classAttribute: "COM" | "SKI" | "MAG";
  beginningDice: number;
  hitDice: number;
  damageStep: number;
  weaponFamilies: number;
  heaviestArmor: number;
  heaviestShield: number;
  /** Attributes by worth. The first is the class's own Primary Attribute. */
  priorities: readonly number[];
  /** From the starting equipment, p. 31. */
  kit: { melee: readonly Weapon[]; backup: Weapon | null; armor: Armor; shield: Shield };
}

export const WARRIOR: CharacterClass = {
  id: "warrior",
  classAttribute: "COM",
  beginningDice: 4,
  hitDice: 2,
  damageStep: STEP.both,
  weaponFamilies: familyMask(WEAPON_FAMILIES),
  heaviestArmor: ARMOR["heavy-plate"].ap,
  heaviestShield: SHIELDS.heavy.defense,
  priorities: [STR, STA, DEX, PER, KNO, SOC],
  kit: { melee: [WEAPONS["long-sword"], WEAPONS.rapier], backup: WEAPONS.mace, armor: ARMOR["heavy-mail"], shield: SHIELDS.heavy },
};

export const ROGUE: CharacterClass = {
  id: "rogue",
  classAttribute: "SKI",
  beginningDice: 3,
  hitDice: 1,
  damageStep: STEP.high,
  weaponFamilies: familyMask(["sword", "long-sword", "bow", "dagger", "club"]),
  heaviestArmor: ARMOR["heavy-leather"].ap,
  heaviestShield: SHIELDS.light.defense,
  priorities: [DEX, PER, STA, STR, KNO, SOC],
  kit: { melee: [WEAPONS.rapier, WEAPONS["long-sword"]], backup: WEAPONS["long-bow"], armor: ARMOR["heavy-leather"], shield: SHIELDS.none },
};

export const MAGE: CharacterClass = {
  id: "mage",
  classAttribute: "MAG",
  beginningDice: 2,
  hitDice: 1,
  damageStep: STEP.low,
  weaponFamilies: familyMask(["long-sword", "staff", "club", "crossbow"]),
  heaviestArmor: 0,
  heaviestShield: 0,
  priorities: [KNO, PER, DEX, STA, SOC, STR],
  kit: { melee: [WEAPONS.staff], backup: null, armor: ARMOR.none, shield: SHIELDS.none },
};

export const CLASSES: Readonly<Record<ClassId, CharacterClass>> = { warrior: WARRIOR, rogue: ROGUE, mage: MAGE };
