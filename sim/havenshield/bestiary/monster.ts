import type { Attribute } from "../terms/attributes.ts";
import type { NatureTag, Size } from "../terms/tags.ts";
import type { Ability } from "../vocabulary/types.ts";

export interface Stats {
  hd: number;
  initiative: number;
  health: number;
  /** Rolled for each fight in place of `health`, which is then its mean. */
  healthRoll?: string;
  attk: number;
  /** One number for each attack of its routine, in order. An attack of 0 deals no damage, however far the fight escalates. */
  damage: number[];
  /** The attacks' names, in the same order. */
  attacks: string[];
  defense: number;
  /** As `defense`, unless given. */
  magDefense?: number;
  ap: number;
  perception: number;
  size: Size;
  /** On foot. */
  move: number;
  fly?: number;
  swim?: number;
  climb?: number;
  burrow?: number;
  /** An NPC's DEX, which Pinpoint Attack must beat in place of its HD. */
  dex?: number;
  /** An NPC's attributes. Any other stat block tests with half its HD, rounded up. */
  scores?: Partial<Record<Attribute, number>>;
  /** The part of its Defense that a shield gives. */
  shieldBonus?: number;
  escalationDamage?: number;
  tags?: NatureTag[];
}

/** A whole stat block, as the engine takes it. */
export interface Monster extends Stats {
  id: string;
  name: string;
  kind: "monster" | "animal" | "npc";
  /** Absent for homebrew. */
  page?: number;
  abilities: Ability[];
  crit: Ability[];
}

/** A stat block with what the book offers besides its main numbers. */
export interface BookMonster extends Monster {
  /** The other ways in which the book arms it. */
  variants?: Readonly<Record<string, Partial<Stats & Pick<Monster, "abilities">>>>;
  /** What the page says, where we correct it. */
  printed?: Partial<Stats & Pick<Monster, "crit">>;
  /** How it grows with its HD; `sizes` has a letter for each HD from 1. */
  perHd?: { health: number; attk: number; damage: number; sizes: string };
}

/** A monster as people write one: new, or another with changes. Abilities may be borrowed by name. */
export interface MonsterEntry extends Partial<Stats> {
  monster?: string;
  variant?: string;
  id?: string;
  name?: string;
  kind?: Monster["kind"];
  page?: number;
  /** Added to those it has; one of the same name is replaced. */
  abilities?: (string | Ability)[];
  without?: string[];
  crit?: (string | Ability)[];
}
