// How a combatant stands, and what conditions can do to it.
import { bitsOf, maskOf } from "../../bits.ts";
import { LASTING_HARMS, STATS, STATUSES } from "./ability-words.ts";

export const STANDING = 0;
export const DOWN = 1;
export const DEAD = 2;

/** Out of the fight without being at 0 health: asleep, or turned to stone. */
export const REMOVED = 3;

export const FLED = 4;

/** Off the field: a wave that has yet to come, and one whom the dice left out of this fight. */
export const AWAITED = 5;
export const ABSENT = 6;

export const STATUS = bitsOf(STATUSES);

export const CANNOT_ACT = STATUS.idle | STATUS.stunned | STATUS.helpless | STATUS.absent;

export const OUT_OF_REACH = STATUS.absent | STATUS.swallowed | STATUS.sheltered;

/** Where each stat stands in `modifiers`. The attributes come first, in their own order. */
export const MODIFIER = Object.fromEntries(STATS.map((stat, index) => [stat, index])) as Readonly<Record<(typeof STATS)[number], number>>;

export const LASTING = bitsOf(LASTING_HARMS);
/** The harms that take a character from its player as a death does. */
export const FINAL_HARMS = ["petrified", "enslaved", "transformed", "madness"] as const;
export const GONE_FOR_GOOD = maskOf(LASTING, FINAL_HARMS);
