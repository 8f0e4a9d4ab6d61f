// The traps and hazards of p. 69.
export const HAZARDS = ["pit", "crushing-room", "slick-floor"] as const;

export const HAZARD_HELP: Readonly<Record<Hazard["hazard"], string>> = {
  pit: "One of the party's front rank saves or falls in (p. 69).",
  "crushing-room": "The walls close in on both sides, until someone works the release (p. 69).",
  "slick-floor": "The party fights with Disadvantage, and a miss risks a fall (p. 69).",
};

export interface Hazard {
  hazard: (typeof HAZARDS)[number];
  /** When the pit opens, or when the walls begin to crush. */
  round?: number;
}

/** A room of 35 yards, which loses 5 on each side a round. */
export const DEFAULT_ROUNDS = { pit: 1, "crushing-room": 3, "slick-floor": 1 } as const;
