import type { ClassId } from "../characters/classes.ts";

// What generated characters have to spend, and what they carry besides ordinary gear.

/** The first is the default. */
export const GEAR_PRESETS = ["ordinary", "starting", "by-level"] as const;
export type GearPreset = (typeof GEAR_PRESETS)[number];

/** In silver pieces: the median of the starting money, over all social classes (pp. 26, 31). */
export const STARTING_PURSE = 20;

/** pp. 19, 22, 36-37. The ruling `brewedDoses` says how many of each. */
const BREWED: Readonly<Record<string, readonly string[]>> = {
  assassin: ["assassins-tongue", "darkbrew"],
  alchemist: ["healing-potion", "darkbrew"],
};

export const USUAL_DOSES = 1;

export function brewedBy(descriptor = "none"): readonly string[] {
  return BREWED[descriptor] ?? [];
}

// `gear: by-level`. The book has no table of treasure by level, so this one is ours, and modest.

/** From each level on. */
type ByLevel<Value> = readonly (readonly [level: number, value: Value])[];

const WEAPON_PLUS: ByLevel<number> = [
  [4, 1],
  [7, 2],
  [10, 3],
];
const SILVERED_FROM = 3;
const ARMOR_BY_CLASS: Readonly<Record<ClassId, ByLevel<string>>> = {
  warrior: [[9, "mithril-heavy-plate"]],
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
  items: readonly string[];
}

const NO_TREASURE: Treasure = { plus: 0, silvered: false, armor: undefined, items: [] };

/** By class and level, as each is first wanted. */
const TREASURES: Record<ClassId, Treasure[]> = { warrior: [], rogue: [], mage: [] };

export function treasureFor(gear: GearPreset | undefined, calling: ClassId, level: number): Treasure {
  if (gear !== "by-level") return NO_TREASURE;
  TREASURES[calling][level] ??= {
    plus: at(level, WEAPON_PLUS) ?? 0,
    silvered: level >= SILVERED_FROM,
    armor: at(level, ARMOR_BY_CLASS[calling]),
    items: [POTION, RING, ...(calling === "mage" ? [MAGE_RING] : [])].flatMap((table) => at(level, table) ?? []),
  };
  return TREASURES[calling][level];
}
