/** The descriptor classes, pp. 17-23. A sheet may name one; its powers are not simulated. */
export const DESCRIPTORS = {
  warrior: ["barbarian", "guardian", "knight", "monk", "paladin", "ranger"],
  rogue: ["assassin", "bard", "scout", "spy", "thief", "treasure-hunter"],
  mage: ["alchemist", "arcanist", "cleric", "druid", "mystic", "priest"],
} as const;

export const DESCRIPTOR_IDS = Object.values(DESCRIPTORS).flat();
export const DESCRIPTOR_LEVEL = 3;
