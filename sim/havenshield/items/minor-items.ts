/** p. 79. The race tables grant one of these six. */
export const MINOR_ITEMS = ["arcane-camp", "arrow-of-piercing", "boat-figurine", "light-crystal", "magical-rope", "runestone"] as const;
