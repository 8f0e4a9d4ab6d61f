// The rulings on which the book is open and which a fight can be seen to touch. House rules, such as `attackersPerTarget`, are not here.
import { bitsOf } from "../../bits.ts";

export const OPEN_RULINGS = [
  "primaryAdvantage",
  "initiative",
  "escalationApplies",
  "spellsEscalate",
  "maxPlusTwo",
  "fatalBlows",
  "lethalKills",
  "criticalFail",
  "minimumDamage",
  "armorStopsSpecials",
  "sizeEdges",
  "helplessDefense",
  "healingRevives",
  "summonsSummon",
  "sunDwarvesResist",
  "brewedDoses",
  "deadSpeech",
  "blessings",
  "afterWipe",
] as const;

export const RULING = bitsOf(OPEN_RULINGS);

/** For a monster's casting. A character's is counted spell by spell. */
export const RULING_OF_SPELL: Readonly<Record<string, number>> = {
  "dead-speech": RULING.deadSpeech,
  "blessings-bestowed": RULING.blessings,
  "know-thy-omens-and-heed-them": RULING.blessings,
};
