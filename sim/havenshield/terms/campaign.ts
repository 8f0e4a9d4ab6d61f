// The words of a campaign, and the book's numbers for one.

import type { GRADES } from "../../fights/outcomes.ts";
import type { TurnBack } from "./adventure.ts";
import type { Rest } from "./choices.ts";

export type Grade = (typeof GRADES)[number];

/** The XP at which each level is reached, from level 1 (p. 28). */
export const XP_FOR_LEVEL: readonly number[] = [0, 20, 50, 90, 140, 200, 270, 350, 450, 600];

/** The book does not say how many fights a game night holds. */
export const USUAL_PER_NIGHT = 3;
export const USUAL_DIET: Diet = { average: USUAL_PER_NIGHT };
/** Unless the scenario says when, a party looks for no more trouble once it is short of a character or of half its health. */
export const USUAL_TURN_BACK: TurnBack = { below: 0.5, deaths: 1 };
export const MOST_OF_A_GRADE = 6;
export const MOST_PER_NIGHT = 30;
export const MOST_NIGHTS = 2000;

export const CURES = ["each-level", "each-night", "never"] as const;
export const SUCCESSORS = ["below-the-lost", "below-the-party"] as const;
export const WIPE_CHOICES = ["regroup", "new-party", "end"] as const;

/** How many encounters of each label a game night holds. A quarter is one night in four. */
export type Diet = Partial<Record<Grade, number>>;

export interface CampaignPlan {
  /** For the levels that none of the scenario's own encounters is for. Absent if there are none such. */
  diet?: Diet;
  boss?: Grade;
  /** Tags and monsters' ids, which narrow the diet. */
  only?: string[];
  without?: string[];
  /** How many of its own encounters a night holds, at least. Absent if it has none. */
  perNight?: number;
  rest: Rest;
  toLevel: number;
  mostNights: number;
  otherXp: number;
  bestPlayerXp: number;
  luckPerNight: number;
  /** The days of rest between two game nights. */
  downtime: number;
  cures: (typeof CURES)[number];
  successors: (typeof SUCCESSORS)[number];
  onWipe: (typeof WIPE_CHOICES)[number];
}

/** What an encounter may say of its place in a campaign. */
export interface Placing {
  /** One level, or the first and the last, as in `1..3`. */
  levels?: string;
  weight?: number;
  adventure?: string;
}

export const PLACING_KEYS = ["levels", "weight", "adventure"] as const;

export function isForLevel({ levels }: Placing, level: number): boolean {
  const [first, last = first] = levels?.split("..").map(Number) ?? [level];
  return level >= first && level <= last;
}

/** The mean of its characters' levels. A half is rounded down. */
export function levelOfParty(levels: readonly number[]): number {
  return Math.ceil(levels.reduce((sum, level) => sum + level, 0) / levels.length - 0.5);
}

/** The ways to lose a character. The first four are deaths. */
export const FATES = {
  table: "Died on the Out of Action table",
  outright: "Killed outright",
  left: "Left to the foes",
  "own-magic": "Killed by the party's own magic",
  petrified: "Turned to stone",
  enslaved: "Enslaved",
  transformed: "Transformed",
  madness: "Driven mad",
  undeath: "Made undead",
} as const;

export type Fate = keyof typeof FATES;

export function isDeath(fate: Fate): boolean {
  return fate === "table" || fate === "outright" || fate === "left" || fate === "own-magic";
}
