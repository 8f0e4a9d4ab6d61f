import { bitsOf, maskOf } from "../../bits.ts";
import { HARM } from "./tags.ts";

/** p. 52 */
export const SCHOOLS = [
  "divination",
  "elemental",
  "heal",
  "holy",
  "illusions",
  "nature",
  "necromancy",
  "protection",
  "summoning",
  "unholy",
] as const;
export type School = (typeof SCHOOLS)[number];
export const SCHOOL = bitsOf(SCHOOLS);
export const EVERY_SCHOOL = maskOf(SCHOOL, SCHOOLS);
export const SCHOOL_NICKNAMES = { healing: "heal", illusion: "illusions" } as const;

/** Stands in a Minor Spell's `school`. */
export const MINOR = "minor";

/** p. 53. The book gives the elements no kinds of damage; immunities need them, so they are ours. */
export const ELEMENTS = ["earth", "air", "fire", "water"] as const;
export type MagicElement = (typeof ELEMENTS)[number];
export const ELEMENT_TAGS: readonly number[] = [HARM.blunt, HARM.electric, HARM.fire, HARM.cold];

/** In the order in which a generated caster learns them. */
export const MINOR_SPELLS_BY_WORTH = [
  "minor-heal",
  "shield",
  "thunder",
  "light",
  "flame",
  "true-strike",
  "ward",
  "armor",
  "gust",
  "resist",
  "hide",
  "animal-friendship",
  "disarm",
  "detect-magic",
] as const;

/** p. 49 */
export function schoolsAt(level: number): number {
  return level >= 8 ? 4 : level >= 4 ? 3 : 2;
}

export const MAGIC_BLAST = "magic-blast";

/** Stands for an Arcanist's favoured school in a list of schools. */
export const FAVORED = "favored";
