// The three classes, pp. 16-21, each with the choices that a sensible player makes for it.

import { ARMOR, type ArmorId, SHIELDS, type ShieldId } from "../items/armor.ts";
import { familyMask, WEAPON_FAMILIES, type WeaponId } from "../items/weapons.ts";
import { DEX, KNO, PER, SOC, STA, STR } from "../terms/attributes.ts";
import { STEP } from "../terms/ladder.ts";
import { type Origin, ofTheBook } from "./origin.ts";

export const CLASS_IDS = ["warrior", "rogue", "mage"] as const;
export type ClassId = (typeof CLASS_IDS)[number];

export interface CharacterClass extends Origin<ClassId> {
  /** Its place among the classes in force. */
  index: number;
  classAttribute: "COM" | "SKI" | "MAG";
  /** Health at level 1 is these dice and this bonus, and each later level gives the next two. */
  beginningDice: number;
  healthBonus: number;
  hitDice: number;
  healthPerLevel: number;
  healthDie: number;
  damageStep: number;
  attackBonus: number;
  damageBonus: number;
  defenseBonus: number;
  /** To Attack Rolls with a weapon, as a Warrior adds COM. */
  addsClassAttribute: boolean;
  healthSurges: number;
  pinpointRungs: number;
  weaponFamilies: number;
  heaviestArmor: number;
  heaviestShield: number;
  /** It stands in the back rank. */
  back: boolean;
  /** Attributes by worth. The first is the class's own Primary Attribute. */
  priorities: readonly number[];
  /**
   * Its usual weapons, and the heaviest armour and shield that the starting equipment gives it, p. 31.
   * `weapon` is given in place of the best that it can use.
   */
  kit: { melee: readonly WeaponId[]; weapon: WeaponId | null; backup: WeaponId | null; armor: ArmorId; shield: ShieldId };
}

type Traits = Omit<CharacterClass, keyof Origin<ClassId> | "index" | keyof typeof PLAIN> & Partial<typeof PLAIN>;

const PLAIN = {
  healthBonus: 0,
  healthPerLevel: 0,
  healthDie: 6,
  attackBonus: 0,
  damageBonus: 0,
  defenseBonus: 0,
  addsClassAttribute: false,
  healthSurges: 0,
  pinpointRungs: 0,
  back: false,
};

function bookClass(id: ClassId, traits: Traits): CharacterClass {
  return { ...ofTheBook(id), index: CLASS_IDS.indexOf(id), ...PLAIN, ...traits };
}

export const WARRIOR = bookClass("warrior", {
  classAttribute: "COM",
  beginningDice: 4,
  hitDice: 2,
  damageStep: STEP.both,
  addsClassAttribute: true,
  healthSurges: 1,
  weaponFamilies: familyMask(WEAPON_FAMILIES),
  heaviestArmor: ARMOR["heavy-plate"].weight,
  heaviestShield: SHIELDS.heavy.weight,
  priorities: [STR, STA, DEX, PER, KNO, SOC],
  kit: { melee: ["long-sword", "rapier"], weapon: null, backup: "mace", armor: "heavy-mail", shield: "heavy" },
});

const ROGUE = bookClass("rogue", {
  classAttribute: "SKI",
  beginningDice: 3,
  hitDice: 1,
  damageStep: STEP.high,
  pinpointRungs: 1,
  weaponFamilies: familyMask(["sword", "long-sword", "bow", "dagger", "club"]),
  heaviestArmor: ARMOR["heavy-leather"].weight,
  heaviestShield: SHIELDS.light.weight,
  priorities: [DEX, PER, STA, STR, KNO, SOC],
  kit: { melee: ["rapier", "long-sword"], weapon: null, backup: "long-bow", armor: "heavy-leather", shield: "none" },
});

const MAGE = bookClass("mage", {
  classAttribute: "MAG",
  beginningDice: 2,
  hitDice: 1,
  damageStep: STEP.low,
  back: true,
  weaponFamilies: familyMask(["long-sword", "staff", "club", "crossbow"]),
  heaviestArmor: 0,
  heaviestShield: 0,
  priorities: [KNO, PER, DEX, STA, SOC, STR],
  kit: { melee: ["staff"], weapon: null, backup: null, armor: "none", shield: "none" },
});

export const CLASSES: Readonly<Record<ClassId, CharacterClass>> = { warrior: WARRIOR, rogue: ROGUE, mage: MAGE };

/** The mean of so many of its health dice. */
export function meanHealth({ healthDie }: CharacterClass, dice: number): number {
  return (dice * (healthDie + 1)) / 2;
}
