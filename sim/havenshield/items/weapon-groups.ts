// What the weapons of each size have in common, pp. 16, 19 and 33-34.
import type { EdgeName } from "../terms/edges.ts";

export const GRIPS = ["unarmed", "improvised", "small", "one-handed", "two-handed", "polearm", "ranged"] as const;
export type Grip = (typeof GRIPS)[number];

export interface WeaponGroup {
  id: Grip;
  attackBonus: number;
  damageBonus: number;
  /** Added to the class's rung of the ladder. */
  rungs: number;
  initiative: EdgeName;
  /** It goes first in round 1. */
  strikesFirst: boolean;
  /** It serves for a Pinpoint Attack. */
  pinpoints: boolean;
}

function group(id: Grip, traits: Partial<WeaponGroup> = {}): WeaponGroup {
  return { id, attackBonus: 0, damageBonus: 0, rungs: 0, initiative: "plain", strikesFirst: false, pinpoints: false, ...traits };
}

export const WEAPON_GROUPS: Readonly<Record<Grip, WeaponGroup>> = {
  unarmed: group("unarmed", { rungs: -1 }),
  improvised: group("improvised", { rungs: -1 }),
  small: group("small", { rungs: -1, initiative: "advantage", pinpoints: true }),
  "one-handed": group("one-handed", { pinpoints: true }),
  "two-handed": group("two-handed", { damageBonus: 2, initiative: "disadvantage" }),
  polearm: group("polearm", { strikesFirst: true }),
  ranged: group("ranged"),
};
