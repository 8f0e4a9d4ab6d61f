import type { Dice } from "../../dice/dice.ts";
import type { Edge } from "../../dice/pair.ts";
import type { Blueprint } from "../characters/blueprint.ts";
import { Sheet } from "../characters/sheet.ts";
import { WEAPONS, type Weapon } from "../items/weapons.ts";

/** A character's way of attacking, with its sums already done. */
export class Strike {
  /** Null for Magic Blast. */
  weapon: Weapon | null = null;
  bonus = 0;
  damageBonus = 0;
  step = 0;
  tags = 0;
  range = 0;
  edge: Edge = 0;
  /** The DEX that Pinpoint Attack compares, or −1 if it does not apply. */
  pinpointDex = -1;
}

/** What a character has in a fight that a stat block does not. */
export class Hero {
  readonly sheet = new Sheet();
  readonly blueprint: Blueprint;
  /** Apart from the combat dice, so that a variant changes one without disturbing the other. */
  readonly generatorDice: Dice;
  readonly startingLuck: number;
  readonly givenHealth: number | undefined;
  readonly ownTags: number;
  readonly fromBehind: boolean;
  generated = false;

  readonly withWeapon = new Strike();
  readonly withBlast = new Strike();
  /** In hand, and put away. */
  weapon: Weapon = WEAPONS.unarmed;
  stowed: Weapon | null = null;
  /** Whether the one put away is the one that the sheet lists first. */
  usingBackup = false;
  loaded = true;
  stowedLoaded = true;
  /** The armour's AP, less what has been eaten away. */
  armorAp = 0;
  classAttribute = 0;
  dex = 0;
  luck = 0;
  surges = 0;
  minorSpellsCast = 0;
  dropped = false;
  /** Bits of `LASTING_HARMS`. */
  harms = 0;
  harmsIfDead = 0;

  constructor(blueprint: Blueprint, generatorDice: Dice, given: { luck: number; health?: number; tags: number; fromBehind: boolean }) {
    this.blueprint = blueprint;
    this.generatorDice = generatorDice;
    this.startingLuck = given.luck;
    this.givenHealth = given.health;
    this.ownTags = given.tags;
    this.fromBehind = given.fromBehind;
  }
}
