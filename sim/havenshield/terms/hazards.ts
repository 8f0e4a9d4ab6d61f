// Traps and hazards, the book's (p. 69) and the user's.
import type { Ability } from "../vocabulary/types.ts";

export const HAZARDS = ["pit", "crushing-room", "slick-floor"] as const;
export type BookHazard = (typeof HAZARDS)[number];

export const HAZARD_HELP: Readonly<Record<BookHazard, string>> = {
  pit: "One of the party's front rank saves or falls in (p. 69).",
  "crushing-room": "The walls close in on both sides, until someone works the release (p. 69).",
  "slick-floor": "The party fights with Disadvantage, and a miss risks a fall (p. 69).",
};

/** The moments at which a hazard can act. Its `start` is as its own `round` begins. */
export const HAZARD_TRIGGERS = ["start", "round", "round-end", "escalation"] as const;

export interface HazardTerms {
  /** The first round in which it acts. */
  round?: number;
  /** The DN of the PER test to find it beforehand. Once found it is avoided, unless it must be disarmed. */
  notice?: number;
  /** The DN of the DEX test to disarm it beforehand. A failure sets it off. */
  disarm?: number;
  /** It shuts the party in until its release is found by a PER test, and worked by a DEX test. Each takes a Full Action. */
  release?: { find: number; work: number };
}

/** One of the book's by name, or an ability of the room, whose `enemies` are the party. */
export type Hazard = HazardTerms & ({ hazard: BookHazard } | Ability);

/** How far the party has got with a hazard. */
export const HIDDEN = 0;
export const RELEASE_FOUND = 1;
export const HARMLESS = 2;
