// The interface between the lab and a game system.

import type { z } from "zod";
import type { Catalogue } from "./catalogue.ts";
import type { DiceBag } from "./dice/dice.ts";
import type { InputError, Path } from "./errors.ts";
import type { Lever } from "./levers.ts";
import type { Expectations } from "./scenario-keys.ts";
import type { Studies } from "./studies.ts";
import type { Measures } from "./tally/measures.ts";
import type { Tally } from "./tally/tally.ts";
import type { TrialWords } from "./trial-words.ts";

/** A resolved scenario: plain data with every name, default and ruling filled in. */
export interface Scenario {
  system: string;
  name: string;
  /** By metric. */
  expect?: Expectations;
}

export interface Resolution<S extends Scenario = Scenario> {
  scenario: S;
  warnings: string[];
  /** Input that could have no effect. A scenario is refused for it, but a saved result must still open, so there it is a warning. */
  ineffective?: InputError[];
}

/** An entry that is written for one level. */
export interface FixedSheet {
  path: Path;
  name?: string;
  level: number;
  /** What ties it to that level, such as `health`. */
  key: string;
  /** The key that says which level it was written at, if it can then grow to a later one. */
  growsFrom?: string;
}

export interface Example {
  id: string;
  label: string;
  fight: number;
}

/** What a finished tally shows besides its estimates. */
export interface Findings {
  examples: Example[];
  warnings: string[];
  /** A sentence to follow the verdict. */
  remark?: string;
  /** The share of fights in which some foe could not be hurt at all. */
  helpless?: number;
}

/** A scenario compiled once, to be played many times. */
export interface Trial {
  readonly measures: Measures;
  readonly tally: Tally;
  /** Plays one fight into `tally`, and returns its metrics in a row that the next fight reuses. */
  play(fight: number): Int32Array;
  findings(tally: Tally): Findings;
}

/** The part of a system that workers load. */
export interface Engine<S extends Scenario = Scenario> {
  /** `module` is what a user's rules module exports. With `metricsOnly`, breakdowns and examples may be left empty. */
  prepare(scenario: S, dice: DiceBag, module?: object, metricsOnly?: boolean): Trial;
  /** One trial is hundreds of fights. Workers take them one at a time, and no study plays many more than usual unless asked. */
  isDear?(scenario: S): boolean;
}

export interface Ruling {
  key: string;
  page: string;
  default: unknown;
  /** None for a value that is fixed, and listed only because the book does not plainly give it. */
  alternatives: string[];
  about: string;
  /** Where the default is not simply the book's: worked out from it, taken from elsewhere, or our own. */
  basis?: "inferred" | "outside" | "invented";
}

export interface Replay<Event = { type: string }> {
  events: readonly Event[];
  /** The events in words, a section for each round or season. A `picture` is drawn in letters of one width, and shows how the section ends. */
  sections: { heading: string; lines: string[]; picture?: string[] }[];
}

/** One combatant at a moment of a replay. */
export interface Piece {
  name: string;
  side: string;
  health: number;
  most: number;
  /** Why it is out of the fight, if it is. */
  out?: string;
  conditions: string[];
}

/** A block of a report's "what was assumed". */
export interface Assumptions {
  heading: string;
  /** `asTyped` is the text in a file's keys, which is of more use in a terminal. */
  items: { term: string; text: string; asTyped?: string }[];
}

/** One term of `2 warrior:3` or `6 goblins`. */
export interface ShorthandTerm {
  /** Text is dice, such as `1d6+2`. */
  count?: number | string;
  name: string;
  level?: number;
}

/** How a scenario's list of combatants is written in one line. */
export interface Shorthand {
  /** For messages, in quotation marks. */
  example: string;
  knows(name: string): boolean;
  entry(term: ShorthandTerm): Record<string, unknown>;
}

/** What readers call a series or a row of a breakdown, where programs find it by another name. */
export type ShownAs = Readonly<Record<string, string>>;

/** Which breakdown a chart shows, and how. */
export interface ChartPlan {
  id: string;
  breakdown: string;
  /** Ranked bars are sorted by size, and leave out what never happened. */
  form: "bars" | "ranked-bars" | "columns" | "lines" | "band" | "map";
  /** A second breakdown, drawn small beneath it on the same axis. */
  beneath?: string;
  shownAs?: ShownAs;
}

/** What a chart of the form `map` draws. Its breakdown has a row for each place. */
export interface Atlas {
  places: { name: string; owner: string; note: string }[];
  /** In the order of their colours. */
  owners: string[];
  /** Pairs of indexes into `places`. */
  borders: [number, number][];
}

/** A table of a summary: breakdowns that share an axis, side by side. */
export interface TablePlan {
  title: string;
  breakdowns: readonly string[];
  /** One for each series, where their own names would not do. */
  headings?: readonly string[];
  shownAs?: ShownAs;
  /** Whether to show rows in which nothing happened. */
  keepEmpty?: boolean;
  /** Largest first, and only the first few where room is short. */
  ranked?: boolean;
  /** A terminal shows it only when asked for details. */
  detail?: boolean;
}

/** An encounter's label is the harder of its median grade and the floor that its risk sets. */
export interface Grading {
  /** The id of the breakdown of fights by grade, easiest first, and of the metric that is the risk. */
  breakdown: string;
  risk: string;
  /** For each grade, the risk from which the label is at least that. */
  floors: readonly number[];
  /** The same for these outcomes together, in which the party fails without a wipe. */
  setbacks?: { metrics: readonly string[]; floors: readonly number[] };
}

/** A place where the book is unclear or silent, and how the lab reads it. */
export interface Reading {
  name: string;
  /** What readers call it, where `name` is the key of a setting. */
  label?: string;
  page: number;
  note: string;
}

/** What a verdict may draw on. */
export interface Facts {
  label: string | undefined;
  value(metric: string): number;
  /** The rows of a breakdown's first series, or of another, that are above 0, the largest first. */
  leaders(breakdown: string, series?: number): { name: string; figure: string; value: number; low: number; high: number }[];
  /** Whether a breakdown has a figure for this row. A conditional one has none if too few fights count towards it. */
  isMeasured(breakdown: string, row: string): boolean;
}

/** What the app needs to tell a GM how hard a fight is, how long, and who is in danger from what. */
export interface OutlookPlan {
  /** The ids of breakdowns. The series of `characters` and `killers` are drops, then deaths. */
  rounds: string;
  characters: string;
  killers: string;
  /** What each grade means. */
  gradeWords: Readonly<Record<string, string>>;
  /** What is said instead when the risk, and not the usual fight, sets the label. */
  riskWords: string;
  setbackWords?: string;
  afterWipe(scenario: Scenario): string;
  /** The rows of `characters` that are not named as in danger: allies, and those who are down before a fight is taken up. */
  notInDanger?(scenario: Scenario): readonly string[];
  /** By metric: what is said instead when most fights end that way. */
  outcomeWords: Readonly<Record<string, string>>;
}

/** `Written` is a scenario as `schema` returns it, `S` is one that is resolved, and `Event` is one step of a replay. */
export interface GameSystem<S extends Scenario = Scenario, Written = unknown, Event = { type: string }> extends Engine<S> {
  id: string;
  credit: string;
  schema: z.ZodType<Written>;
  rulings: readonly Ruling[];
  /** What `overrides` can change, with the values in force in a scenario, or else the book's. */
  levers?(scenario?: S): Lever[];
  /** What its trials are called. A study that makes its own scenarios gives none. */
  words(scenario?: S): TrialWords;
  /** How many to play by default, where the usual number would take too long. */
  usualFights?: number;
  /** What every result hangs on, to be said beneath its verdict. */
  caveat?: string;
  /** What differs for this kind of scenario, as for a campaign. `systemFor` lays it over the rest. It may be given a file, not yet resolved. */
  kindOf?(scenario: object): Partial<GameSystem> | undefined;
  /** Scenario keys for a campaign that names no party. Only a system that has campaigns gives it. */
  campaignSetting?: object;
  /** The metrics of a result's `levels`, each as a breakdown by level and one of its series. The first has a row for every level. */
  levels?: Readonly<Record<string, readonly [breakdown: string, series: string]>>;
  catalogue?: Catalogue<Written>;
  /** The key that every scenario has, and no rules file. */
  leadKey: string;
  /** The keys that hold lists of homebrew, or the names of files of it. The first is what `--bestiary` adds to. */
  homebrewKeys: readonly string[];
  /** The keys that a rules file may have besides those. */
  variantKeys: readonly string[];
  /** A key whose entries each have a `list` of their own, and perhaps `others`, which may be written in the shorthand of `like`. */
  nesting?: { key: string; list: string; others?: readonly string[]; like: string };
  /** By the scenario key that each may stand for. `variant` reads what is written under one of the `variantKeys`. */
  shorthands(homebrewNames: readonly string[], variant?: (...path: string[]) => unknown): Readonly<Record<string, Shorthand>>;
  /** Strips from an unvalidated scenario the values that resolving filled in, where they would override a later change. */
  editable(data: Record<string, unknown>): Record<string, unknown>;
  /** The same scenario without its defaults, as a person would keep it. */
  concise(written: Written): object;
  /** Throws an `InputError`. */
  resolve(written: Written): Resolution<S>;
  fixedSheets?(written: Written): FixedSheet[];
  /** What a set of keys holds if it is not written, where writing one key would drop the others. A `--set` into it starts from this. */
  usualAt?(path: Path, data: unknown): object | undefined;
  /** `night` is one night of a campaign, to be told roll by roll in place of the whole. */
  replay(scenario: S, dice: DiceBag, fight: number, module?: object, night?: number): Replay<Event>;
  /** How everyone stands once this many lines of a replay are told. */
  board?(replay: Replay<Event>, lines: number): Piece[];
  assumptions(scenario: S): Assumptions[];
  /** Those that came into play in some fight. */
  readings?(scenario: S, facts: Facts): Reading[];
  atlas?(scenario: S): Atlas;
  grading?: Grading;
  outlook?: OutlookPlan;
  /** The result in a few sentences. `figure` gives a metric in words. */
  verdict(scenario: S, figure: (metric: string) => string, facts: Facts): string;
  /** The ids of the metrics that a report shows large. A default run plays until the rates among them are tight. */
  headlines(scenario: S): readonly string[];
  /** A plan is passed over where a result lacks its breakdown. */
  charts: readonly ChartPlan[];
  tables: readonly TablePlan[];
  studies: Studies<S, Written>;
}
