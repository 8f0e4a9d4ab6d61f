import { ARMOR, type Armor, SHIELDS, type Shield } from "../items/armor.ts";
import { WEAPONS, type Weapon } from "../items/weapons.ts";
import { type CharacterClass, WARRIOR } from "./classes.ts";
import { type Gift, RACES, type Race } from "./races.ts";

/** One character, whole. The generator rewrites the same sheet for every fight. */
export class Sheet {
  class: CharacterClass = WARRIOR;
  race: Race = RACES.human;
  level = 1;
  readonly attributes = new Int32Array(6);
  /** A bit for each attribute. */
  primary = 0;
  health = 1;
  weapon: Weapon = WEAPONS.unarmed;
  backup: Weapon | null = null;
  armor: Armor = ARMOR.none;
  shield: Shield = SHIELDS.none;
  back = false;
  gift: Gift | null = null;
}
