// What `scale` and `handout` need of a game system. A `fight` here is a scenario of one encounter.
import type { CreatureCard } from "./catalogue.ts";
import type { Assumptions, Scenario } from "./system.ts";

export const NO_CHANGE = "no change";

/** What a GM needs at hand to run one encounter. */
export interface RoomSheet {
  notes?: string;
  /** Such as when it happens, its objective and its traps. */
  facts: Assumptions["items"];
  /** `heading` has the creature's number, and `about` says when it comes and where it stands. */
  creatures: { heading: string; about: string; card: Pick<CreatureCard, "stats" | "abilities"> }[];
}

export interface Authoring<S extends Scenario = Scenario> {
  /** The metrics that a scaled fight should keep: the chance of success, and how much it wears the party down. Risk is in `Grading`. */
  metrics: { win: string; wear: string };
  /** The ids of a day's breakdowns by encounter. Each has what is wanted in its first series. */
  breakdowns: { reached: string; health: string; through: string };
  /** Throws an `InputError` if the scenario is no adventure that can be scaled or printed. */
  partyOf(scenario: S): { players: number; level: number; words: string; entries: readonly object[] };
  withPlayers(scenario: S, players: number): S;
  /** The `PATH=VALUE`s that move the whole party to this level. */
  levelChange(scenario: S, level: number): string[];
  /** Each encounter as a fight that a fresh party meets. Undefined for a scenario that is one fight. */
  roomsOf(scenario: S): S[] | undefined;
  /** The scenario with the foes of `fight` in the encounter at `index`. */
  withFoesOf(scenario: S, index: number, fight: S): S;
  /** Ways to change how many foes there are. Each runs from easiest to hardest, and has `fight` itself in it. */
  countLadders(fight: S): S[][];
  /** The same for the health of its strongest foe. Empty if that cannot change. */
  healthLadder(fight: S): S[];
  /** One of those, whose steps are small. It has at least `fight`. */
  fineLadder(fight: S): S[];
  /** As a scenario lists them. */
  foesOf(fight: S): readonly object[];
  /** `size` is 0 for none, and grows with how much a GM has to change. */
  changeBetween(before: S, after: S): { words: string; foes: string; size: number };
  /** `index` is an encounter's, in a day. */
  sheetOf(scenario: S, index: number): RoomSheet;
  /** What holds for the whole adventure. */
  factsOf(scenario: S): Assumptions["items"];
  /** What the book awards for a fight with this label. */
  xpOf(fight: S, label: string): number;
}
