// Homebrew monsters against the label that they declare, and against a baseline.
import { z } from "zod";
import { Draft } from "../../scenario/draft.ts";
import type { Located } from "../../scenario/source.ts";
import { validate } from "../../scenario/validate.ts";
import { listed } from "../../sim/names.ts";
import { byName, decimal, fields, share, text } from "../../sim/schema.ts";
import type { Creature } from "../../sim/studies.ts";
import { figure, intervalText, plainFigure, ratingText } from "../figures.ts";
import { type Estimate, halfWidth, Z } from "../intervals.ts";
import type { RatingContext } from "../rank/context.ts";
import type { Lethality, LethalityGauge } from "../rank/lethality.ts";
import type { Rater, Rating } from "../rank/rater.ts";
import { type Baseline, type Measured, rounded } from "./baseline.ts";
import { type Bounds, chernoffInterval, placeOnly, statusOf, type Verdict, widened, zFor } from "./bounds.ts";

/** How far a rating may drift from the baseline's before it has moved. */
const MOVED_BY = 0.5;
/** The same for lethality. */
const LETHALITY_MOVED_BY = 0.02;
const RELATIONS = { pass: "within", fail: "outside", "too-close": "too close to call against" };

/** A waived monster is checked against the waiver's bounds, or only reported if it gives neither. */
export interface Waiver {
  reason: string;
  tolerance?: number;
  /** The most that its lethality may be. */
  lethality?: number;
}

const waiversSchema = byName(
  z.preprocess(
    (value) => (typeof value === "string" ? { reason: value } : value),
    fields({ reason: text(500), tolerance: decimal(0, 100).optional(), lethality: share.optional() }),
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
  savedLethality?: Measured;
}

/** What plays one look at a monster. */
export interface Look {
  rater: Rater;
  gauge: LethalityGauge;
}

/** Among which the gate's chance of error is divided. */
export function boundCountOf(each: MonsterCase): number {
  return 2 * ratingBounds(each).length + (each.savedLethality === undefined ? 1 : 3);
}

function waivedBy(waiver: Waiver | undefined, verdict: Verdict): Verdict {
  return waiver === undefined || (waiver.tolerance ?? waiver.lethality) !== undefined
    ? verdict
    : { ...verdict, status: "waived", message: `${verdict.message}; waived: ${waiver.reason}` };
}

function ratingBounds({ creature: { label }, tolerance, waiver, saved }: MonsterCase): Bounds[] {
  const slack = waiver?.tolerance ?? tolerance;
  return [{ min: label - slack, max: label + slack }, ...(saved ? [{ min: saved.value - MOVED_BY, max: saved.value + MOVED_BY }] : [])];
}

function judgeRating(context: RatingContext, each: MonsterCase, rated: Rating, z: number): Verdict[] {
  const { creature, waiver, saved } = each;
  const immuneAt = [...rated.profile].flatMap(([level, { unhurtable }]) => (unhurtable ? [String(level)] : []));
  const about = { subject: creature.name, place: placeOnly(context.placeOf(creature)), metric: "rating" };
  const { rating } = rated;
  if (rating === null) {
    const message = "the party cannot hurt it at any level";
    return [
      waivedBy(waiver, { ...about, kind: "rating", status: "fail", message }),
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
  const immunity = immuneAt.length === 0 ? "" : `; it cannot be hurt at level ${listed(immuneAt)}`;
  return ratingBounds(each).map((bounds, index) => {
    const drift = index > 0 && saved ? saved : undefined;
    const status = statusOf(drift === undefined ? possible : widened(estimate, z * drift.error), bounds);
    const range =
      drift === undefined
        ? `its ${context.scale.name} of ${creature.label} ± ${waiver?.tolerance ?? each.tolerance}${immunity}`
        : `the baseline's ${drift.value.toFixed(1)} ± ${MOVED_BY}`;
    const verdict = {
      ...about,
      ...bounds,
      status,
      estimate,
      message: `it rates ${ratingText(rated)} (${intervalText(estimate, "number")}), ${RELATIONS[status]} ${range}`,
    };
    return drift === undefined ? waivedBy(waiver, { ...verdict, kind: "rating" }) : { ...verdict, kind: "drift" };
  });
}

function judgeLethality(context: RatingContext, each: MonsterCase, lethality: Lethality, error: number): Verdict[] {
  const { creature, waiver, savedLethality: saved } = each;
  const { chance, yardstick, limit, count, level, fights } = lethality;
  const own = chernoffInterval(Math.round(chance.value * fights), fights, error);
  const against = (kind: Verdict["kind"], bounds: Bounds, boundError: number, range: string): Verdict => {
    const { value, low, high } = widened(own, zFor(error) * boundError);
    const estimate = { value, low: Math.max(0, low), high: Math.min(1, high) };
    const status = statusOf(estimate, bounds);
    const message = `its lethality (a disaster, with ${count} of it at level ${level}) is ${figure(chance, "rate")} (${intervalText(estimate, "rate")}), ${RELATIONS[status]} ${range}`;
    return {
      subject: creature.name,
      place: placeOnly(context.placeOf(creature)),
      metric: "lethality",
      kind,
      ...bounds,
      status,
      estimate,
      fights,
      message,
    };
  };
  const usual = `a plain creature of ${context.scale.name} ${creature.label} has ${figure(yardstick, "rate")}`;
  const verdict =
    waiver?.lethality === undefined
      ? against("rating", { max: limit.value }, halfWidth(limit) / Z, `its limit of ${figure(limit, "rate")}; ${usual}`)
      : against("rating", { max: waiver.lethality }, 0, `its waiver's limit of ${plainFigure(waiver.lethality, "rate")}`);
  if (saved === undefined) return [waivedBy(waiver, verdict)];
  const near = { min: saved.value - LETHALITY_MOVED_BY, max: saved.value + LETHALITY_MOVED_BY };
  const range = `the baseline's ${(100 * saved.value).toFixed(1)}% ± ${100 * LETHALITY_MOVED_BY} points`;
  return [waivedBy(waiver, verdict), against("drift", near, saved.error, range)];
}

/** `error` is the chance allowed for each bound at each look. */
export async function checkMonster(context: RatingContext, each: MonsterCase, looks: readonly Look[], error: number): Promise<Verdict[]> {
  let verdicts: Verdict[] = [];
  for (const { rater, gauge } of looks) {
    const settled = verdicts;
    const rated = await rater.rate(each.creature);
    const lethality = await gauge.measure(each.creature, rated.rating);
    verdicts = [...judgeRating(context, each, rated, zFor(error)), ...judgeLethality(context, each, lethality, error)].map(
      (verdict, index) => ((settled[index]?.status ?? "too-close") === "too-close" ? verdict : settled[index]),
    );
    if (verdicts.every(({ status }) => status !== "too-close")) break;
  }
  return verdicts;
}

export async function baselineMonster({ rater, gauge }: Look, creature: Creature): Promise<Baseline["monsters"][number]> {
  const [{ rating }, chance] = await Promise.all([rater.rate(creature), gauge.chanceOf(creature)]);
  return {
    id: creature.id,
    hd: creature.hd,
    rating: rating && rounded(rating.value, Math.min(rating.value - rating.low || Infinity, rating.high - rating.value) / Z),
    lethality: rounded(chance.value, halfWidth(chance) / Z),
  };
}
