import { ARMOR, type Armor, SHIELDS, type Shield } from "../items/armor.ts";
import { MINOR_ITEMS } from "../items/minor-items.ts";
import { WEAPONS, type Weapon } from "../items/weapons.ts";
import type { Carried } from "../powers/power.ts";
import { KNO } from "../terms/attributes.ts";
import { StatePart } from "../terms/state-part.ts";
import { type CharacterClass, WARRIOR } from "./classes.ts";
import type { Descriptor } from "./descriptors.ts";
import { type Gift, RACES, type Race } from "./races.ts";

/** One character, whole. The generator rewrites the same sheet for every fight. */
export class Sheet extends StatePart {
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
  /** What it carries besides that one. */
  items: readonly (string | Carried)[] = [];
  descriptor: Descriptor | null = null;
  /** A bit for each of the rulebook's schools, and the bit of the one that an Arcanist favours. */
  schools = 0;
  favored = 0;
  /** A place in `ELEMENTS`. */
  element = 0;

  /** Field by field, since a campaign does it for every fight. */
  copy(other: Sheet): this {
    for (let index = 0; index < this.attributes.length; index++) this.attributes[index] = other.attributes[index];
    this.class = other.class;
    this.race = other.race;
    this.level = other.level;
    this.primary = other.primary;
    this.health = other.health;
    this.weapon = other.weapon;
    this.backup = other.backup;
    this.armor = other.armor;
    this.shield = other.shield;
    this.back = other.back;
    this.gift = other.gift;
    this.minorItem = other.minorItem;
    this.items = other.items;
    this.descriptor = other.descriptor;
    this.schools = other.schools;
    this.favored = other.favored;
    this.element = other.element;
    return this;
  }
}

/** What a runestone from a race's table holds, which the book does not say. */
const GIFT_RUNE = "heal";

/** What it carries, and what its race's table gave. */
export function itemsOf({ items, minorItem }: Sheet): (string | Carried)[] {
  const gift = MINOR_ITEMS[minorItem];
  return gift === undefined ? [...items] : [...items, gift === "runestone" ? { item: gift, spell: GIFT_RUNE } : gift];
}

/** Besides Magic Blast, p. 49. */
const MINOR_SPELLS_BEFORE_LEVELS = 4;

export function minorSpellsKnown({ class: calling, level, attributes }: Sheet): number {
  return Math.max(0, level + (calling.like === "mage" ? MINOR_SPELLS_BEFORE_LEVELS : attributes[KNO]));
}
