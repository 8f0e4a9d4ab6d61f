// What a game system offers to the analyses that go beyond one fight.

import type { Coach } from "./advice.ts";
import type { Authoring } from "./authoring.ts";
import type { InputError } from "./errors.ts";
import type { Scenario, ShownAs } from "./system.ts";
import type { Unit } from "./tally/measures.ts";

/** Changes to a scenario, each as `PATH=VALUE`. */
export interface Change {
  name: string;
  set: readonly string[];
}

/** One thing that a result might hang on: changes to make, or the whole scenario with them made. */
export type Probe = {
  group: string;
  name: string;
  /** What readers call it, where `name` has the key of a setting. */
  label?: string;
} & ({ set: readonly string[] } | { scenario: object });

export interface Creature {
  id: string;
  name: string;
  kind: string;
  hd: number;
  /** What it is meant to rate on its system's scale: its HD, or its CR. */
  label: number;
  /** Its place in the scenario's homebrew, unless it is the book's. */
  homebrewAt?: number;
  /** What sort of thing it is, such as undead. */
  tags: readonly string[];
  /** It could not be met in this scene, as a fish on land. */
  outOfPlace?: boolean;
  /** It can neither move nor attack, so a match at a given level starts this many yards away. */
  metAt?: number;
  /** What might make it stronger or weaker than its label, each of which a troop can go `without`. */
  traits: readonly { name: string; isAbility: boolean }[];
}

export interface Troop {
  id: string;
  count: number;
  without?: string;
}

export interface Lineup<Member = object> {
  /** Everyone's. Without it the party stays as written. */
  level?: number;
  /** Entries in place of the party. */
  party?: readonly Member[];
  /** One that a contest's `Split` or `Toll` names. */
  restraint?: string;
}

/** Where an entrant's worth comes from. It plays under each restraint in turn, and a cause is what lifting the one before adds. */
export interface Split {
  /** The method, in a sentence or two. */
  about: string;
  /** The tightest restraint first. The last cause has none. */
  causes: readonly { name: string; restraint?: string }[];
}

/** What a party pays outside fights, such as to traps, and an entrant may spare it. */
export interface Toll {
  name: string;
  about: string;
  /** The metric that measures it. */
  metric: string;
  /** They have no skill against it. */
  companions: readonly object[];
  // Restraints. The first two take the foes away.
  /** The toll, which the party may avoid. */
  room: string;
  /** The whole of it, which nothing avoids. */
  paid: string;
  paidThenFight: string;
}

/** Which of several options adds most to a party. */
export interface Contest {
  /** What an entrant is set against, as a sentence. */
  about: string;
  firstLevel: number;
  /** The party for which the fights are made even. */
  typical: readonly object[];
  entrants: readonly { id: string; name: string; party: readonly object[]; baseline: readonly object[] }[];
  /** For entrants that differ only in the party's last member. */
  split?: Split;
  toll?: Toll;
  /** The ids of the standard foes at a level. */
  foes(level: number): string[];
}

/** A party and its rules, ready to meet any creature. */
export interface Stage<Member = object> {
  creatures: readonly Creature[];
  /** Plain creatures that define the scale, weakest first. */
  yardsticks: readonly Creature[];
  partySize: number;
  /** The metrics that say what a meeting costs the party. */
  riskMetrics: readonly string[];
  /** The party in words, without its level. */
  party: string;
  /** What changes in the party's sheets when a study changes its level. */
  levelWarnings: readonly string[];
  /** As in a `Resolution`. */
  ineffective: readonly InputError[];
  find(name: string): Creature;
  match(troops: readonly Troop[], lineup?: Lineup<Member>): { scenario: Scenario; warnings: string[] };
  contest(id: string): Contest;
}

export interface Arena<S extends Scenario = Scenario, Written = unknown> {
  /**
   * What ratings are measured in, what a rating of 5 is like, and how a creature with no label is given one.
   * `foesPerCharacter` is how many a GM would field against a party of the level of their label.
   */
  scale: { name: string; yardstick: string; unlabelled?: string; foesPerCharacter: number };
  levels: readonly number[];
  /** Scenario keys: the party that monsters are rated against, and the one that a contest's entrant joins. */
  reference: object;
  companions: object;
  contests: readonly string[];
  open(written: Written): Stage;
  /** A scenario's first foe as homebrew, in a setting with the scenario's rules and no party. */
  firstFoe(scenario: S): { id: string; setting: object };
}

/** Kinds of troop that can be bought, to be set against each other for equal money. */
export interface League {
  entrants: readonly { id: string; name: string; price: number; upkeep: number }[];
  /** What the prices leave out. */
  caveat: string;
  match(attackers: Troop, defenders: Troop): Scenario;
}

export interface ExactTable {
  id: string;
  title: string;
  about: string;
  unit: Unit;
  axisLabel: string;
  valueLabel: string;
  /** Each series is the chances of its outcomes, and lists only those that can happen. */
  distribution?: boolean;
  rows: { series: string; at: number; value: number }[];
  shownAs?: ShownAs;
}

export interface ExactAnswer {
  summary: string;
  metrics: Record<string, number>;
  tables: ExactTable[];
}

export interface DiceQuestion {
  attack?: number;
  /** The damage dice, in the system's own notation. */
  damage?: string;
  damageBonus?: number;
  edge?: "advantage" | "disadvantage";
  defense?: readonly number[];
  ap?: readonly number[];
}

export interface Studies<S extends Scenario = Scenario, Written = unknown> {
  /** The few metrics that a table of many results shows, the main one first. With an arena or a league, that is the win rate. */
  metrics: readonly string[];
  /** Another to judge this scenario by, where the main one would miss its point. */
  leadMetric?(scenario: S): string | undefined;
  /** The metrics whose spread between fights, and whose rate, say how swingy a fight is. `notes` explain them. */
  swing: { spreads: readonly string[]; rates: readonly string[]; notes?: readonly string[] };
  /** Its tactics and whatever rules it changes, in a line. */
  conditions(scenario: S): string;
  probes(scenario: S): Probe[];
  /** The `PATH=LOW..HIGH` that makes a scenario harder or easier, and changes little else. */
  difficultyRange?(scenario: S): string;
  /** The same encounter as its weakest players and its best would play it, each under a name in the plural. */
  skillRange?(scenario: S): { players: string; scenario: S }[];
  /** Ways for a GM to change the grade of one fight. Each lists its settings from the easiest to the hardest. */
  levers?(scenario: S): Change[][];
  /** Fighting on comes first among the choices. Each is played under each reading of the rules. */
  /** The first metric is the chance of a disaster, which decides the advice. The second is told beside it. */
  flight?(scenario: S): { choices: Change[]; readings: Change[]; metrics: string[] };
  coach?: Coach<S>;
  authoring?: Authoring<S>;
  arena?: Arena<S, Written>;
  /** `name` is what `rank` calls it. `open` reads only the rules and homebrew. */
  league?: { name: string; setting: object; open(written: Written): League };
  /** Throws an `InputError` that says why, if the scenario is beyond it. */
  exact?(scenario: S): ExactAnswer;
  /** Reads only the rules of `written`. */
  dice?(written: Written, question: DiceQuestion): Omit<ExactAnswer, "metrics">;
}
