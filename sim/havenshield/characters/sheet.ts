import { ARMOR, type Armor, SHIELDS, type Shield } from "../items/armor.ts";
import { WEAPONS, type Weapon } from "../items/weapons.ts";
import { type CharacterClass, WARRIOR } from "./classes.ts";
import type { Descriptor } from "./descriptors.ts";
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
  /** A place in `MINOR_ITEMS`, or −1. */
  minorItem = -1;
  descriptor: Descriptor | null = null;
  /** A bit for each of the rulebook's schools, and the bit of the one that an Arcanist favours. */
  schools = 0;
  favored = 0;
  /** A place in `ELEMENTS`. */
  element = 0;

  copy(other: Sheet): void {
    const { attributes, ...rest } = other;
    Object.assign(this, rest).attributes.set(attributes);
  }
}
