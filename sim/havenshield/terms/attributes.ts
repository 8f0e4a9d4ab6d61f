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

export const HIGHEST_LEVEL = 10;
/** COM, SKI or MAG, from level 1. */
export const CLASS_ATTRIBUTE_BY_LEVEL: readonly number[] = [1, 2, 2, 3, 3, 4, 4, 5, 5, 6];
