// Words that abilities test for. Each set compiles to a bit mask.
import { bitsOf } from "../../bits.ts";

export const SIZES = ["T", "S", "M", "L", "H", "G"] as const;
export type Size = (typeof SIZES)[number];

/** What an attack or an effect is, for resistances. */
export const HARM_TAGS = [
  "weapon",
  "spell",
  "melee",
  "ranged",
  "unarmed",
  "long",
  "metal",
  "magic",
  "silver",
  "slashing",
  "piercing",
  "blunt",
  "fire",
  "cold",
  "acid",
  "electric",
  "sonic",
  "poison",
  "psychic",
  "drain",
  "charm",
  "fear",
  "petrification",
  "illusion",
  "rebuke",
  // Also whatever comes from a creature with one of these tags.
  "elemental",
  "undead",
  "demon",
  "dragon",
] as const;
export type HarmTag = (typeof HARM_TAGS)[number];

/** What a creature is, for the whole fight. */
export const NATURE_TAGS = [
  "dwarf",
  "elf",
  "gnome",
  "halfling",
  "human",
  "orc",
  "evil",
  "undead",
  "demon",
  "dragon",
  "elemental",
  "animal",
  "darkvision",
  "lowlight-vision",
] as const;
export type NatureTag = (typeof NATURE_TAGS)[number];

/** What a creature is just now. */
const PASSING_TAGS = [
  "character",
  "unarmored",
  "metal-armor",
  "magic-armor",
  "metal-weapon",
  "magic-weapon",
  "back-rank",
  "down",
  "light-armor",
  "armed",
  "shielded",
  "bare-handed",
  "wooden-weapon",
  "archer",
  "shooting",
] as const;
export const CREATURE_TAGS = [...NATURE_TAGS, ...PASSING_TAGS] as const;
export type CreatureTag = (typeof CREATURE_TAGS)[number];

export const HARM = bitsOf(HARM_TAGS);
/** Armour stops only physical harm (p. 32). */
export const PASSES_ARMOR = HARM.poison | HARM.drain | HARM.psychic;
export const IS = bitsOf(CREATURE_TAGS);

export const HARMFUL_NATURES = ["elemental", "undead", "demon", "dragon"] as const;
