// What an adventure adds to a plain fight: rolled numbers, waves, objectives, and rests on a condition.

import { parseFormula, rangeOf, typicalValue } from "../../dice/formula.ts";
import type { Rest } from "./choices.ts";
import { MAX_PER_SIDE } from "./limits.ts";

/** A number of creatures, or dice such as `1d6+2` that are rolled for every fight. */
export type Count = number | string;

export function mostOf({ count }: { count: Count }): number {
  return typeof count === "number" ? count : rangeOf(parseFormula(count, []))[1];
}

export function leastOf({ count }: { count: Count }): number {
  return typeof count === "number" ? count : rangeOf(parseFormula(count, []))[0];
}

/** Each entry once for each creature that it could stand for. */
export function singly<Entry extends { count: Count }>(entries: readonly Entry[]): Entry[] {
  return entries.flatMap((entry) => Array<Entry>(mostOf(entry)).fill(entry));
}

/** What brings a wave. The first of these to happen does, and it joins as a round begins. */
export interface Cues {
  round?: number;
  /** The step that the fight reaches. */
  escalation?: number;
  /** The name of someone, or of several alike: all are out of the fight, or they have half of their health or less. */
  falls?: string;
  bloodied?: string;
  /** Whole rounds that pass between any cue but `round` and its coming. */
  after?: number;
}

/** A number is a round. */
export type Arrival = number | Cues;

export function cuesOf(arrival: Arrival): Cues {
  return typeof arrival === "number" ? { round: arrival } : arrival;
}

/** All that is given must be met. With neither `survive` nor `slay`, the foes must be beaten. */
export interface Objective {
  survive?: number;
  slay?: string[];
  protect?: string[];
  within?: number;
}

export interface RestOnCondition {
  length: Rest;
  /** It is taken only if the party has less than this share of its health. */
  below?: number;
}

export function restOf({ rest = "none" }: { rest?: Rest | RestOnCondition }): RestOnCondition {
  return typeof rest === "string" ? { length: rest } : rest;
}

/** When a party gives up a day. Any one of these is enough. */
export interface TurnBack {
  /** Shares of the party's health, and of its Usage Points. */
  below?: number;
  usageBelow?: number;
  deaths?: number;
}

/** Rounded, and at least 1. */
export function usualCount(count: Count): number {
  return typeof count === "number" ? count : Math.max(1, Math.round(typicalValue(parseFormula(count, []))));
}

/** So many more, or fewer. Dice keep their spread, so 1d6+2 becomes 1d6+4. Undefined if that could be past the limit, or never anyone. */
export function countWith(count: Count, more: number): Count | undefined {
  const [, dice = count, bonus = "0"] = /^(.*)([+-]\d+)$/.exec(String(count)) ?? [];
  const total = Number(bonus) + more;
  const changed = typeof count === "number" ? count + more : total === 0 ? dice : `${dice}${total > 0 ? "+" : ""}${total}`;
  const most = mostOf({ count: changed });
  return most >= 1 && most <= MAX_PER_SIDE ? changed : undefined;
}
