// What a character has in a fight that a stat block does not.

import type { Dice } from "../../dice/dice.ts";
import type { Blueprint } from "../characters/blueprint.ts";
import { Sheet } from "../characters/sheet.ts";
import type { CompiledCharacter } from "../encounter/encounter.ts";
import type { Kind } from "../encounter/kind.ts";
import { SHIELDS, type Shield } from "../items/armor.ts";
import { BOWS, improved, WEAPONS, type Weapon } from "../items/weapons.ts";
import type { CharacterEntry } from "../schema/characters.ts";
import { StatePart } from "../terms/state-part.ts";
import type { Combatant } from "./combatant.ts";
import { Strike } from "./strike.ts";

/** The weapons and armour as they are just now, which the sheet no longer says once something is drawn, thrown or ruined. */
export class Gear extends StatePart {
  /** In hand, and put away. */
  weapon: Weapon = WEAPONS.unarmed;
  stowed: Weapon | null = null;
  /** The one put away is the one that the sheet lists first. */
  usingBackup = false;
  loaded = true;
  stowedLoaded = true;
  /** The armour's AP, less what has been eaten away. */
  armorAp = 0;
  shield: Shield = SHIELDS.none;

  reset(sheet: Sheet, kind: Kind): void {
    this.weapon = asWielded(sheet.weapon, kind);
    this.stowed = sheet.backup === null ? null : asWielded(sheet.backup, kind);
    this.usingBackup = false;
    this.loaded = this.stowedLoaded = true;
    this.armorAp = sheet.armor.ap;
    this.shield = sheet.shield;
  }

  copy(other: Gear): this {
    this.weapon = other.weapon;
    this.stowed = other.stowed;
    this.usingBackup = other.usingBackup;
    this.loaded = other.loaded;
    this.stowedLoaded = other.stowedLoaded;
    this.armorAp = other.armorAp;
    this.shield = other.shield;
    return this;
  }
}

/** A magic weapon is a plain one to those whom it is not for. */
function asWielded(weapon: Weapon, { wields }: Kind): Weapon {
  return weapon.item === "" || wields.includes(weapon.item) ? weapon : improved(weapon, 0, false);
}

/** What a character keeps from one fight to the next, besides what any creature keeps. */
export class Lasting extends StatePart {
  luck = 0;
  minorSpellsCast = 0;
  /** Bits of `LASTING`. */
  harms = 0;
  harmsIfDead = 0;

  reset(luck: number): void {
    this.luck = luck;
    this.minorSpellsCast = this.harms = this.harmsIfDead = 0;
  }

  copy(other: Lasting): this {
    this.luck = other.luck;
    this.minorSpellsCast = other.minorSpellsCast;
    this.harms = other.harms;
    this.harmsIfDead = other.harmsIfDead;
    return this;
  }
}

/** A character's attacks, with their sums done. `refresh` works them out. */
export class Attacks extends StatePart {
  readonly weapon = new Strike();
  readonly blast = new Strike();
  /** With the second of two weapons. */
  readonly offHand = new Strike();
  twoWeapons = false;
  reloadsFree = false;
  /** A Mage has Magic Blast. */
  hasBlast = false;
}

/** A grappling contest, p. 48. */
export class Grapple extends StatePart {
  opponent: Combatant | null = null;
  won = 0;
  lost = 0;

  reset(opponent: Combatant | null): void {
    this.opponent = opponent;
    this.won = this.lost = 0;
  }
}

export class Hero extends StatePart {
  readonly entry: CharacterEntry;
  readonly blueprint: Blueprint;
  /** Apart from the combat dice, so that a variant changes one without disturbing the other. */
  readonly dice: Dice;
  readonly sheet = new Sheet();
  /** A sheet that leaves nothing to chance is written once. */
  hasSheet = false;

  readonly gear = new Gear();
  readonly lasting = new Lasting();
  readonly attacks = new Attacks();
  readonly grapple = new Grapple();
  // `refresh` works out these two.
  classAttribute = 0;
  dex = 0;

  healthSurges = 0;
  /** The slot of the last ally to be lent its shield, and in which round. */
  lentTo = -1;
  lentInRound = 0;
  companion: Combatant | null = null;
  /** It fell at some point, though it may be up again. */
  dropped = false;
  tookCoupDeGrace = false;
  /** Its result on the Out of Action table, or 0. */
  outOfAction = 0;

  constructor({ entry, blueprint }: CompiledCharacter, dice: Dice) {
    super();
    this.entry = entry;
    this.blueprint = blueprint;
    this.dice = dice;
  }

  /** For the sheet that it has now. */
  reset(kind: Kind): void {
    this.gear.reset(this.sheet, kind);
    this.lasting.reset(this.blueprint.luck);
    this.grapple.reset(null);
    this.healthSurges = this.sheet.class.healthSurges;
    this.lentTo = -1;
    this.lentInRound = 0;
    this.companion = null;
    this.dropped = this.tookCoupDeGrace = false;
    this.outOfAction = 0;
  }
}

/** The bow in hand, or else the one that is stowed. */
export function bowOf(hero: Hero | null): Weapon | null {
  if (hero === null) return null;
  const { weapon, stowed } = hero.gear;
  return weapon.family & BOWS ? weapon : stowed !== null && stowed.family & BOWS ? stowed : null;
}
