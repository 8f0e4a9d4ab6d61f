// Attributes, pp. 24-25.

export const ATTRIBUTES = ["str", "dex", "sta", "per", "kno", "soc"] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

export const STR = 0;
export const DEX = 1;
export const STA = 2;
export const PER = 3;
export const KNO = 4;
export const SOC = 5;

export const LOWEST_ATTRIBUTE = -1;
export const HIGHEST_ATTRIBUTE = 6;

/** Indexed by the 2d6 roll. */
export const ATTRIBUTE_BY_ROLL: readonly number[] = [0, 0, -1, 0, 0, 1, 1, 1, 2, 2, 3, 3, 4];

/** COM, SKI or MAG. */
export function classAttributeAt(level: number): number {
  return level < 1 ? 0 : Math.min(6, 1 + (level >> 1));
}
