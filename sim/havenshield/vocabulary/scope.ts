import type { Compiler } from "../compile/compiler.ts";
import type { Cause } from "../encounter/abilities.ts";
import type { Kind } from "../encounter/kind.ts";
import type { Casts } from "./types.ts";

/** Whose ability is being compiled, and in what setting. */
export interface Scope {
  compiler: Compiler;
  kind: Kind;
  foe: boolean;
  cause: Cause;
  inCrit: boolean;
  /** The owner is acting, so its attacks stop if it falls. A death burst's or a lingering swarm's do not. */
  acting?: boolean;
  /** It answers the owner's own hit. */
  onBlow?: boolean;
  /** The dice of a roll just made are there to be read. Otherwise `dice` throws new ones. */
  hasRolledDice?: boolean;

  /** The lasting harms in the same list of effects, which go when a condition there is cured. */
  harmsBeside?: number;

  // In a spell.
  level?: number;
  schoolBit?: number;
  tags?: number;
  /** What `elemental` harm also is, if not the caster's own element. */
  element?: number;
  /** It is aimed at enemies, so a creature that is proof against spells shrugs off its conditions too. */
  hostile?: boolean;
  friendly?: boolean;
  casts?: Casts;

  // In a character's power.
  stock?: number;
  /** The id of the magic weapon that it belongs to. */
  wielded?: string;
  minorSpells?: readonly string[];
  blasts?: boolean;
}
