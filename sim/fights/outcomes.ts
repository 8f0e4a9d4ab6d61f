// How a fight between a party and its foes ends, and how hard it was.
import type { Grading } from "../system.ts";
import { SHARE_PARTS } from "../tally/measures.ts";

export const WIN = 0;
/** A wipe: the whole party is down or helpless. Its id in files and results is `loss`. */
export const LOSS = 1;
export const DRAW = 2;
export const ESCAPE = 3;
/** The objective is missed, with someone standing. */
export const FAILED = 4;
/** A day only: the party gives up between two encounters. */
export const TURNED_BACK = 5;

export const TYPICAL_ENDINGS = [
  { outcome: WIN, id: "typical-win", label: "A typical win" },
  { outcome: LOSS, id: "typical-loss", label: "A typical wipe" },
  { outcome: DRAW, id: "draw", label: "A draw" },
  { outcome: ESCAPE, id: "escape", label: "An escape" },
  { outcome: FAILED, id: "failed", label: "A missed objective" },
];

export const OUTCOMES = ["Win, nobody drops", "Win, someone drops", "Win, someone dies", "Escape", "Draw", "Loss"] as const;

/** Its place in `OUTCOMES`, which a missed objective follows. `anyDown` and `anyDeath` are 0 or 1. */
export function outcomeBar(outcome: number, anyDown: number, anyDeath: number): number {
  return outcome === WIN ? anyDown + anyDeath : outcome === ESCAPE ? 3 : outcome === DRAW ? 4 : outcome === LOSS ? 5 : 6;
}

/** Havenshield p. 43, which only describes them. `gradeOf` says how a fight is graded. */
export const GRADES = ["super-easy", "easy", "average", "difficult", "very-difficult"] as const;

/** The book keeps deaths for "Difficult" and calls them rare (pp. 43, 63). The floors are our own. */
export const GRADING: Grading = {
  breakdown: "grades",
  risk: "disaster",
  floors: [0, 1 / 200, 1 / 50, 1 / 20, 1 / 4],
  setbacks: { metrics: ["failed", "turnedBack"], floors: [0, 1 / 50, 1 / 10, 1 / 4] },
};

export function gradeOf(outcome: number, dropped: number, characters: number, damageTaken: number, partyHealth: number): number {
  if (outcome === LOSS || 2 * dropped >= characters) return 4;
  if (outcome !== WIN || dropped > 0 || 2 * damageTaken >= partyHealth) return 3;
  return 5 * damageTaken >= partyHealth ? 2 : 20 * damageTaken >= partyHealth ? 1 : 0;
}

export function shareOf(part: number, whole: number): number {
  return ((part * SHARE_PARTS) / whole + 0.5) | 0;
}

/** The worst has the most deaths; then it is a wipe, then has the most drops, then the most health lost. */
export function severityOf(deaths: number, outcome: number, dropped: number, healthLost: number): number {
  return ((deaths * 2 + Number(outcome === LOSS)) * 256 + dropped) * 128 + (healthLost >> 7);
}
