// A metric is one entry: its words, its range and how a fight gives its value. The schema's `expect`, the tally and reports follow from it.

import { type MetricSpec, SHARE_PARTS } from "../tally/measures.ts";
import { DRAW, ESCAPE, gradeOf, LOSS, shareOf, WIN } from "./outcomes.ts";

/** What a fight between a party and its foes came to. A system adds what its own metrics need. */
export interface FightSummary {
  outcome: number;
  rounds: number;
  /** Of characters: how many there are, dropped at some point, and ended up dead. */
  characters: number;
  dropped: number;
  deaths: number;
  /** Some character ended up alive but gone for good: stone, enslaved, transformed or insane. */
  anyGone: boolean;
  damageTaken: number;
  /** The characters' health, added up. */
  maxHealth: number;
  startHealth: number;
  endHealth: number;
}

export function emptySummary(characters: number): FightSummary {
  return {
    outcome: WIN,
    rounds: 0,
    characters,
    dropped: 0,
    deaths: 0,
    anyGone: false,
    damageTaken: 0,
    maxHealth: 1,
    startHealth: 0,
    endHealth: 0,
  };
}

/** What a metric's range depends on. */
export interface Setup {
  characters: number;
  /** The fights in one trial, and the least and most rounds in all of them. */
  fights: number;
  rounds: MetricSpec["range"];
}

export interface Metric<Summary> extends Omit<MetricSpec, "id" | "range"> {
  /** From 0 to 1 for a rate or a share, and otherwise from 0 up, unless given. */
  range?(setup: Setup): MetricSpec["range"];
  /** A whole number: 0 or 1 for a rate, and in `SHARE_PARTS` for a share. */
  value(summary: Summary): number;
  /** How the fights of a day combine. Unless given, it is read once, as the day ends. */
  overFights?: "sum" | "most";
}

/** In the order of a fight's row, and of a result. */
export type Metrics<Summary> = Readonly<Record<string, Metric<Summary>>>;

export function rate<Summary>(label: string, of: string, happened: (summary: Summary) => boolean): Metric<Summary> {
  return { label, noun: `the chance of ${of}`, unit: "rate", value: (summary) => (happened(summary) ? 1 : 0) };
}

export function healthLostIn({ startHealth, endHealth, maxHealth }: FightSummary): number {
  return Math.min(SHARE_PARTS, shareOf(Math.max(0, startHealth - endHealth), maxHealth));
}

export function gradeIn({ outcome, dropped, characters, damageTaken, maxHealth }: FightSummary): number {
  return gradeOf(outcome, dropped, characters, damageTaken, maxHealth);
}

/** Those that every system with such fights has. */
export const FIGHT_METRICS = {
  win: rate("Win", "a win", ({ outcome }) => outcome === WIN),
  loss: rate("Wipe", "a wipe", ({ outcome }) => outcome === LOSS),
  draw: rate("Draw", "a draw", ({ outcome }) => outcome === DRAW),
  escape: rate("Escape", "an escape", ({ outcome }) => outcome === ESCAPE),
  rounds: {
    label: "Rounds",
    noun: "the number of rounds",
    unit: "number",
    range: ({ rounds }) => rounds,
    value: ({ rounds }) => rounds,
    overFights: "sum",
  },
  anyDown: rate("Someone drops", "a drop", ({ dropped }) => dropped > 0),
  anyDeath: rate("Someone dies", "a death", ({ deaths }) => deaths > 0),
  disaster: rate("A disaster", "a disaster", ({ outcome, deaths, anyGone }) => outcome === LOSS || deaths > 0 || anyGone),
  healthLost: { label: "Party health lost", noun: "the health lost", unit: "share", value: healthLostIn },
  deaths: {
    label: "Deaths",
    noun: "the number of deaths",
    unit: "number",
    range: ({ characters }) => [0, characters],
    value: ({ deaths }) => deaths,
  },
  damageTaken: {
    label: "Damage taken",
    noun: "the damage taken",
    unit: "number",
    value: ({ damageTaken }) => damageTaken,
    overFights: "sum",
  },
} satisfies Metrics<FightSummary>;

export function metricSpecs<Summary>(metrics: Metrics<Summary>, setup: Setup): MetricSpec[] {
  return Object.entries(metrics).map(([id, { label, noun, unit, range, unused }]) => ({
    id,
    label,
    noun,
    unit,
    ...(unused && { unused }),
    range: range?.(setup) ?? [0, unit === "number" ? Number.MAX_SAFE_INTEGER : 1],
  }));
}
