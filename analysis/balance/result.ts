// What a balance report holds. It is plain data, so that shards can carry its parts.
import type { OptionRow } from "../advise/option-verdicts.ts";
import type { Estimate } from "../intervals.ts";
import type { MonsterRow } from "../rank/monsters.ts";
import type { Measure, StudyResult } from "../study.ts";

/** `same` is a change that is clearly smaller than the smallest effect. */
export type Move = "up" | "down" | "same" | "cannot-be-told";
/** `better` is nearer to the middle of its table, or for a monster to its label. */
export type Judgement = "better" | "worse" | "same" | "cannot-be-told";

/** These are given only when two editions are compared. They are null for what only one of them has. */
export interface Comparison {
  before?: Estimate | null;
  change?: Estimate | null;
  moved?: Move;
}

export interface Rated extends Comparison {
  rating: Estimate;
}

export interface BalanceRow extends Comparison, Partial<Pick<MonsterRow, "label" | "bound" | "counts">> {
  id: string;
  name: string;
  /** The share of more foes that a party beats with it, or a monster's rating on its system's scale. Null if it cannot be hurt. */
  rating: Estimate | null;
  outOfLine?: "strong" | "weak";
  verdict?: Judgement;
  levels?: (Rated & { level: number })[];
  /** They add up to the rating, but for those marked `isExtra`, which come on top of it. */
  causes?: (Rated & { name: string; isExtra?: boolean })[];
}

/** How many times the weakest entrant the strongest is. */
export interface Spread extends Estimate {
  strongest: string;
  weakest: string;
  /** Where it is widest, for a table that is judged level by level. */
  level?: number;
}

export interface TableSummary {
  /** How it was measured. */
  about: string;
  /** For monsters: what ratings and labels are in. */
  scale?: string;
  spread?: Spread;
  spreadBefore?: Spread;
  /** For a table that is judged level by level. */
  levels?: { level: number; spread: Spread; spreadBefore?: Spread }[];
  /** On the whole table: whether its rows lie nearer together. */
  verdict?: Judgement;
}

export interface Finding {
  table: string;
  /** The entrants or the monster that it is about, the strongest first. */
  ids: string[];
  level?: number;
  /** From fresh fights: a ratio of entrants, or a monster's rating. */
  estimate: Estimate;
  cause?: string;
  text: string;
}

export interface Table {
  rows: BalanceRow[];
  summary: TableSummary;
  findings: Finding[];
}

export interface PaceRow extends Measure, Comparison {
  value: Estimate;
  levels: { level: number; value: Estimate }[];
}

export interface Pace {
  about: string;
  /** How many more foes the typical party beats than before, as a share. It is given only when two editions are compared. */
  strength?: { change: Estimate; moved: Move; levels: { level: number; change: Estimate }[] };
  rows: PaceRow[];
}

export interface Options {
  about: string;
  verdict: string;
  rows: OptionRow[];
}

/** What one worker of a job matrix can measure by itself. */
export interface Part {
  id: string;
  table?: Table;
  pace?: Pace;
  options?: Options;
  warnings: string[];
}

/** What is known before any fight is played. */
export interface Head extends Omit<StudyResult<"balance">, "verdict"> {
  levels: number[];
  /** The edition's rules and homebrew, as one rules file. */
  rules: Record<string, unknown>;
  module?: string;
  /** What it is compared with, if anything: "the book", or a baseline's name. */
  against?: string;
  /** A baseline's rules. */
  baseline?: Record<string, unknown>;
}

export interface BalanceResult extends Head, StudyResult<"balance"> {
  /** What is most out of line. */
  findings: Finding[];
  /** The strongest first. */
  tables: Record<string, BalanceRow[]>;
  summaries: Record<string, TableSummary>;
  pace: Pace;
  options?: Options;
}
