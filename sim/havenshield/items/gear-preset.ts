import type { ClassId } from "../characters/classes.ts";
import type { ShieldId } from "./armor.ts";

// `gear: by-level`. The book has no table of treasure by level, so this one is ours, and modest.

export const GEAR_PRESETS = ["starting", "by-level"] as const;

/** From each level on. */
type ByLevel<Value> = readonly (readonly [level: number, value: Value])[];

const WEAPON_PLUS: ByLevel<number> = [
  [4, 1],
  [7, 2],
  [10, 3],
];
const SILVERED_FROM = 3;
const ROGUE_SHIELD_FROM = 2;
const ARMOR_BY_CLASS: Readonly<Record<ClassId, ByLevel<string>>> = {
  warrior: [
    [4, "light-plate"],
    [6, "heavy-plate"],
    [9, "mithril-heavy-plate"],
  ],
  rogue: [[5, "elven-chain"]],
  mage: [],
};
const POTION: ByLevel<string> = [
  [2, "minor-healing-potion"],
  [4, "healing-potion"],
  [7, "major-healing-potion"],
];
const RING: ByLevel<string> = [
  [6, "ring-of-defense-1"],
  [9, "ring-of-defense-2"],
];
const MAGE_RING: ByLevel<string> = [
  [4, "ring-of-armor-1"],
  [6, "ring-of-armor-2"],
  [8, "ring-of-armor-3"],
];

function at<Value>(level: number, table: ByLevel<Value>): Value | undefined {
  return table.findLast(([from]) => from <= level)?.[1];
}

export interface Treasure {
  plus: number;
  silvered: boolean;
  armor: string | undefined;
  shield: ShieldId | undefined;
  items: string[];
}

export const NO_TREASURE: Treasure = { plus: 0, silvered: false, armor: undefined, shield: undefined, items: [] };

export function treasureFor(calling: ClassId, level: number): Treasure {
  return {
    plus: at(level, WEAPON_PLUS) ?? 0,
    silvered: level >= SILVERED_FROM,
    armor: at(level, ARMOR_BY_CLASS[calling]),
    shield: calling === "rogue" && level >= ROGUE_SHIELD_FROM ? "light" : undefined,
    items: [POTION, RING, ...(calling === "mage" ? [MAGE_RING] : [])].flatMap((table) => at(level, table) ?? []),
  };
}
