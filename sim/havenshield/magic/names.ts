// A sheet may name these. Of all of them, only Magic Blast is simulated.

/** p. 52 */
export const SCHOOLS = [
  "divination",
  "elemental",
  "heal",
  "holy",
  "illusions",
  "nature",
  "necromancy",
  "protection",
  "summoning",
  "unholy",
] as const;

/** pp. 49-50 */
export const MINOR_SPELLS = [
  "animal-friendship",
  "armor",
  "detect-magic",
  "disarm",
  "disguise",
  "flame",
  "guide",
  "gust",
  "hide",
  "light",
  "magic-blast",
  "magic-hand",
  "minor-heal",
  "minor-illusion",
  "read-magic",
  "resist",
  "shield",
  "thunder",
  "true-strike",
  "ward",
] as const;
