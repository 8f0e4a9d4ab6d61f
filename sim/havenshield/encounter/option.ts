import type { Action, ActionTarget, Limit, Power } from "../powers/power.ts";
import type { Casts } from "../vocabulary/types.ts";
import type { Attack, Cause, Step } from "./abilities.ts";

// What a power's action compiles to.

export const AIM = { self: 0, ally: 1, allies: 2, fallen: 3, enemy: 4, enemies: 5, everyone: 6 } as const satisfies Record<
  ActionTarget,
  number
>;
export const NEED = { none: 1, healing: 2, curing: 4, raising: 8, corpses: 16 } as const;
export const TAKES = { full: 0, fast: 1, free: 2 } as const;

/** A limit on a power's uses. What is left of it is in `Supplies.stock`. */
export interface Stock {
  power: Power;
  limit: Limit;
  amount: Step<number>;
  /** It depends on the level alone, so the last amount serves again at that level. */
  byLevel: boolean;
  known: number;
  knownAt: number;
}

/** How one owner comes to cast a spell. */
export interface Casting {
  written: Casts;
  /** Copied out of `written`, whose shape differs from one to the next. */
  usage: boolean;
  sure: boolean;
  safe: boolean;
  addsMag: boolean | null;
  ownMinor: boolean;
  /** Null for the owner's own. */
  level: Step<number> | null;
  major: boolean;
  schoolBit: number;
  /** The spell's own limit, which a failed casting does not spend, or −1. */
  ownStock: number;
}

/** An action's effects and numbers, for one caster level. */
export interface CompiledAction {
  run: Step;
  backfire: Step | null;
  /** What it would do for the owner's side, in points of damage dealt. */
  worth: Step<number>;
  backfireWorth: Step<number>;
  /** False if the target already has what it gives. */
  changes: Step<boolean> | null;
  dn: Step<number> | null;
  bonus: Step<number> | null;
  /** At its caster level. */
  mag: number;
  within: Step<number> | null;
  where: Step<boolean> | null;
  /** Rolled, and at their mean. */
  count: Step<number> | null;
  meanCount: Step<number> | null;
  /** It reads the dice of the roll. */
  usesDice: boolean;
  backfireUsesDice: boolean;
  /** What a Defense Roll is made against, when a stat block uses it on an enemy. */
  attack: Attack | null;
  tags: number;
}

/** An action as one kind of combatant has it. */
export interface Option {
  readonly power: Power;
  readonly action: Action;
  readonly name: string;
  /** What a priority calls this one action. */
  readonly id: string;
  readonly cause: Cause;
  readonly takes: number;
  readonly aim: number;
  readonly reactions: number;
  readonly hurts: boolean;
  readonly heals: boolean;
  /** It mends, and so serves between fights. */
  readonly mends: boolean;
  readonly pushes: boolean;
  readonly usesWeapon: boolean;
  /** It is the action that a form or a conjured weapon allows. */
  readonly follows: boolean;
  /** It ends the form that it follows. */
  readonly undoes: boolean;
  /** It needs a roll to hit, which a stance bears on. */
  readonly isAimed: boolean;
  /** The one of `NEED` without which it is no use. */
  readonly need: number;
  // Copied out of `action`, whose shape differs from one to the next.
  readonly rolls: boolean;
  readonly against: Action["against"];
  readonly touch: boolean;
  /** It lays a hand, a claw or a conjured weapon on an enemy, which cannot be done from the back rank. */
  readonly needsContact: boolean;
  readonly drawsBow: boolean;
  readonly spread: boolean;
  readonly byHd: boolean;
  /** The least `POWER_USE` of players who think of it. */
  readonly powerUse: number;
  /** It is only for enemies of these natures. */
  readonly wantedTags: number;
  /** A use does not come back by the next fight. */
  readonly isMissedLater: boolean;
  readonly spendsCharges: boolean;
  /** An attack that can be made every turn. */
  readonly isEverydayAttack: boolean;
  /** It needs a Spellcasting Roll and a Usage check, as far as its source does. */
  readonly isCast: boolean;
  /** Its place among the kind's stocks, or −1. */
  readonly stock: number;
  cost: number;
  readonly guard: Step<boolean> | null;
  /** The action that it allows, if it gives a form or a weapon. */
  follower: Option | null;
  casting: Casting | null;
  /** The bit of a school that its owner must know, and how many Minor Spells it must have room for. */
  school: number;
  rank: number;
  /** By caster level. */
  readonly byLevel: (CompiledAction | undefined)[];
}

/** How freely a side uses spells, items and powers unbidden. */
export const POWER_USE = { never: 0, simple: 1, sensible: 2, all: 3 } as const;
