// How hard an encounter is, in one word.
import { idWords } from "../sim/names.ts";
import type { Scenario } from "../sim/system.ts";
import { systemFor } from "../sim/systems.ts";
import type { Measures } from "../sim/tally/measures.ts";
import type { Tally } from "../sim/tally/tally.ts";
import { type Breakdown, estimateBreakdowns, estimateMetrics } from "./estimates.ts";
import { type Estimate, wilson } from "./intervals.ts";

/** As places in `grades`: the label, and the easiest and hardest that the sample leaves possible. */
export interface Label extends Estimate {
  grades: string[];
  /** The risk makes it harder than its median fight. */
  isSetByRisk: boolean;
  /** Missed objectives and turning back make it harder than both. */
  isSetBySetbacks: boolean;
}

export interface Estimates {
  scenario: Pick<Scenario, "system">;
  metrics: Record<string, Estimate>;
  breakdowns: Record<string, Breakdown>;
}

type Interval = (count: number, fights: number) => Estimate;

/** Undefined for a system that grades no fights, and for a result that lacks the figures. */
export function labelOf({ scenario, metrics, breakdowns }: Estimates, interval: Interval = wilson): Label | undefined {
  const { grading } = systemFor(scenario);
  const rows = grading && breakdowns[grading.breakdown]?.rows;
  if (grading === undefined || rows === undefined || !(grading.risk in metrics)) return undefined;
  const [{ fights }] = rows;
  let easier = 0;
  const upTo = rows.map(({ value }) => {
    easier += Math.round(value * fights);
    return interval(easier, fights);
  });
  const risk = interval(Math.round(metrics[grading.risk].value * fights), fights);
  const median = (end: keyof Estimate): number => upTo.findIndex((share, at) => share[end] >= 0.5 || at === upTo.length - 1);
  const floor = (end: keyof Estimate): number => grading.floors.findLastIndex((least) => risk[end] >= least);
  const { metrics: failures = [], floors = [0] } = grading.setbacks ?? {};
  const failed = failures.reduce((sum, id) => sum + Math.round((metrics[id]?.value ?? 0) * fights), 0);
  // Where none was seen, it most likely cannot happen at all.
  const setback = (end: keyof Estimate): number =>
    failed === 0 ? 0 : floors.findLastIndex((least) => interval(failed, fights)[end] >= least);
  return {
    value: Math.max(median("value"), floor("value"), setback("value")),
    low: Math.max(median("high"), floor("low"), setback("low")),
    high: Math.max(median("low"), floor("high"), setback("high")),
    isSetBySetbacks: setback("value") > Math.max(median("value"), floor("value")),
    grades: rows.map(({ at }) => String(at)),
    isSetByRisk: floor("value") > median("value"),
  };
}

export function estimatesOf(scenario: Scenario, measures: Measures, tally: Tally): Estimates {
  return { scenario, metrics: estimateMetrics(measures, tally), breakdowns: estimateBreakdowns(measures, tally) };
}

/** Of a tally, with no breakdown estimated but the one that it needs. */
export function labelIn(scenario: Scenario, measures: Measures, tally: Tally, metrics: Estimates["metrics"]): Label | undefined {
  const wanted = systemFor(scenario).grading?.breakdown;
  const at = measures.breakdowns.findIndex(({ id }) => id === wanted);
  if (at < 0) return undefined;
  const breakdowns = estimateBreakdowns({ ...measures, breakdowns: [measures.breakdowns[at]] }, { ...tally, tables: [tally.tables[at]] });
  return labelOf({ scenario, metrics, breakdowns });
}

export function isInDoubt(label: Label | undefined): boolean {
  return label !== undefined && label.low < label.high;
}

/** As "average", or "easy to average" while the sample leaves it in doubt. */
export function labelText({ grades, low, high }: Pick<Label, "grades" | "low" | "high">): string {
  return [...new Set([grades[low], grades[high]])].map(idWords).join(" to ");
}
