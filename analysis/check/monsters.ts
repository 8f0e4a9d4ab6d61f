// Homebrew monsters against the label that they declare, and against a baseline.
import { z } from "zod";
import { Draft } from "../../scenario/draft.ts";
import type { Located } from "../../scenario/source.ts";
import { validate } from "../../scenario/validate.ts";
import { listed } from "../../sim/names.ts";
import { byName, decimal, fields, text } from "../../sim/schema.ts";
import type { Creature } from "../../sim/studies.ts";
import { intervalText, ratingText } from "../figures.ts";
import { type Estimate, Z } from "../intervals.ts";
import type { RatingContext } from "../rank/context.ts";
import { rowOf } from "../rank/monsters.ts";
import type { Rater, Rating } from "../rank/rater.ts";
import { type Baseline, type Measured, rounded } from "./baseline.ts";
import { type Bounds, placeOnly, statusOf, type Verdict, widened } from "./bounds.ts";

/** How far a rating may drift from the baseline's before it has moved. */
const MOVED_BY = 0.5;

/** A waived monster is checked against the waiver's tolerance, or only reported if there is none. */
export interface Waiver {
  reason: string;
  tolerance?: number;
}

const waiversSchema = byName(
  z.preprocess(
    (value) => (typeof value === "string" ? { reason: value } : value),
    fields({ reason: text(500), tolerance: decimal(0, 100).optional() }),
  ),
);

export function waiversOf({ data, locate }: Located): Record<string, Waiver> {
  return new Draft({ data: {}, locate }).explain(() => validate(waiversSchema, data ?? {}) as Record<string, Waiver>);
}

export interface MonsterCase {
  creature: Creature;
  tolerance: number;
  waiver?: Waiver;
  saved?: Measured | null;
}

export function boundsOfMonster({ creature: { label }, tolerance, waiver, saved }: MonsterCase): Bounds[] {
  const slack = waiver?.tolerance ?? tolerance;
  return [{ min: label - slack, max: label + slack }, ...(saved ? [{ min: saved.value - MOVED_BY, max: saved.value + MOVED_BY }] : [])];
}

function judge(context: RatingContext, each: MonsterCase, rated: Rating, z: number): Verdict[] {
  const { creature, waiver, saved } = each;
  const row = rowOf(creature, rated);
  const about = { subject: creature.name, place: placeOnly(context.placeOf(creature)), metric: "rating" };
  const waived = (verdict: Verdict): Verdict =>
    waiver === undefined || waiver.tolerance !== undefined
      ? verdict
      : { ...verdict, status: "waived", message: `${verdict.message}; waived: ${waiver.reason}` };
  const { rating } = rated;
  if (rating === null) {
    const message = "the party cannot hurt it at any level";
    return [
      waived({ ...about, kind: "rating", status: "fail", message }),
      ...(saved ? [{ ...about, kind: "drift", status: "fail", message } as const] : []),
    ];
  }
  const stretched = (end: number): number => Math.max(0, rating.value + ((end - rating.value) * z) / Z);
  const estimate: Estimate = {
    value: rating.value,
    low: stretched(rating.low),
    high: rated.bound === "at-least" ? Math.max(rating.high, creature.label) : stretched(rating.high),
  };
  const possible = rated.bound === "at-least" ? { ...estimate, high: Infinity } : estimate;
  const immunity = row.cannotBeHurtAt.length === 0 ? "" : `; it cannot be hurt at level ${listed(row.cannotBeHurtAt.map(String))}`;
  return boundsOfMonster(each).map((bounds, index) => {
    const drift = index > 0 && saved ? saved : undefined;
    const status = statusOf(drift === undefined ? possible : widened(estimate, z * drift.error), bounds);
    const relation = { pass: "within", fail: "outside", "too-close": "too close to call against" }[status];
    const range =
      drift === undefined
        ? `its ${context.scale.name} of ${creature.label} ± ${waiver?.tolerance ?? each.tolerance}${immunity}`
        : `the baseline's ${drift.value.toFixed(1)} ± ${MOVED_BY}`;
    const verdict = {
      ...about,
      ...bounds,
      status,
      estimate,
      message: `it rates ${ratingText(row)} (${intervalText(estimate, "number")}), ${relation} ${range}`,
    };
    return drift === undefined ? waived({ ...verdict, kind: "rating" }) : { ...verdict, kind: "drift" };
  });
}

/** `raters` has one for each look. */
export async function checkMonster(context: RatingContext, each: MonsterCase, raters: readonly Rater[], z: number): Promise<Verdict[]> {
  let verdicts: Verdict[] = [];
  for (const rater of raters) {
    const settled = verdicts;
    verdicts = judge(context, each, await rater.rate(each.creature), z).map((verdict, index) =>
      (settled[index]?.status ?? "too-close") === "too-close" ? verdict : settled[index],
    );
    if (verdicts.every(({ status }) => status !== "too-close")) break;
  }
  return verdicts;
}

export async function baselineMonster(rater: Rater, creature: Creature): Promise<Baseline["monsters"][number]> {
  const { rating } = await rater.rate(creature);
  return {
    id: creature.id,
    hd: creature.hd,
    rating: rating && rounded(rating.value, Math.min(rating.value - rating.low || Infinity, rating.high - rating.value) / Z),
  };
}
