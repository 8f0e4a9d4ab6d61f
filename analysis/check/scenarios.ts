// A scenario's `expect` ranges, and its drift from a baseline.

import { type Loaded, withInputs } from "../../scenario/load.ts";
import type { Subject } from "../../scenario/subject.ts";
import { attempt, InputError, type Path } from "../../sim/errors.ts";
import { systemNamed } from "../../sim/systems.ts";
import { type MetricSpec, partsOf } from "../../sim/tally/measures.ts";
import { mergeTallies, type Tally } from "../../sim/tally/tally.ts";
import { square } from "../arithmetic.ts";
import { countText, figure, intervalText, plainFigure } from "../figures.ts";
import type { Estimate } from "../intervals.ts";
import { type StudyRunner, trialOf } from "../study.ts";
import { type Baseline, type Measured, rounded } from "./baseline.ts";
import { type Bounds, chernoffInterval, placeOnly, statusOf, type Verdict, widened, zFor } from "./bounds.ts";

export interface Case {
  /** Its name in a baseline. */
  id: string;
  loaded: Loaded;
  locate(path: Path): string;
  /** Fights that were played already, as shards. They are judged in one look. */
  tally?: Tally;
}

export function caseOf(id: string, { loaded, inputs }: Subject): Case {
  const lines = attempt(() => withInputs(inputs, (_system, _valid, { locate }) => locate));
  // A `--set` that needs the resolved scenario fails here, but moves no line, so it can be left out.
  return { id, loaded, locate: lines ?? withInputs({ ...inputs, set: [] }, (_system, _valid, { locate }) => locate) };
}

export interface Claim extends Bounds {
  metric: string;
  place: string;
  /** For drift. */
  saved?: Measured;
}

/** `tolerance` is in points for a rate, and a share of a mean. */
export function claimsOf({ id, loaded, locate }: Case, baseline: Baseline | undefined, tolerance: number): Claim[] {
  const { metrics } = trialOf(loaded).measures;
  const expected = Object.entries(loaded.scenario.expect ?? {}).flatMap(([metric, { min, max }]): Claim[] => {
    const place = placeOnly(locate(["expect", metric]));
    if ((min ?? -Infinity) > (max ?? Infinity)) throw new InputError(`${place}: expect.${metric}: its min is above its max`);
    return min === undefined && max === undefined ? [] : [{ metric, place, min, max }];
  });
  const saved = Object.entries(baseline?.scenarios.find((entry) => entry.id === id)?.metrics ?? {});
  const drifts = saved.map(([metric, measured]): Claim => {
    const spec = metrics.find((each) => each.id === metric);
    if (spec === undefined) throw new InputError(`the baseline has '${metric}' for ${id}, which is not a metric; update it`);
    const slack = spec.unit === "number" ? tolerance * Math.max(1, measured.value) : tolerance;
    return { metric, place: placeOnly(locate([])), min: measured.value - slack, max: measured.value + slack, saved: measured };
  });
  return [...expected, ...drifts];
}

function measure(spec: MetricSpec, index: number, { fights, sums, squares }: Tally): Measured {
  const parts = partsOf(spec);
  const mean = sums[index] / fights;
  // If no fight differed, the variance is taken to be as if one had differed by 1.
  const variance = Math.max(squares[index] / fights - mean * mean, square(parts) / fights);
  return { value: mean / parts, error: Math.sqrt(variance / fights) / parts };
}

function gateEstimate(spec: MetricSpec, index: number, tally: Tally, error: number): Estimate {
  if (spec.unit === "rate") return chernoffInterval(tally.sums[index], tally.fights, error);
  const measured = measure(spec, index, tally);
  const half = zFor(error) * measured.error;
  return {
    value: measured.value,
    low: Math.max(spec.range[0], measured.value - half),
    high: Math.min(spec.range[1], measured.value + half),
  };
}

function rangeText({ min, max, saved }: Claim, { unit }: MetricSpec): string {
  const [least, most] = [min, max].map((bound) => bound !== undefined && plainFigure(bound, unit));
  if (saved !== undefined) return `the baseline's ${plainFigure(saved.value, unit)} ± ${plainFigure((max ?? 0) - saved.value, unit)}`;
  return `the expected ${least && most ? `${least} to ${most}` : least ? `${least} or more` : `${most} or less`}`;
}

function judge(subject: string, claim: Claim, metrics: readonly MetricSpec[], tally: Tally, error: number): Verdict {
  const { metric, place, min, max, saved } = claim;
  const index = metrics.findIndex(({ id }) => id === metric);
  const spec = metrics[index];
  const estimate = gateEstimate(spec, index, tally, error);
  const status = statusOf(saved === undefined ? estimate : widened(estimate, zFor(error) * saved.error), claim);
  const relation = { pass: "within", fail: "outside", "too-close": `too close to call after ${countText(tally.fights)} fights against` }[
    status
  ];
  const message = `${metric} is ${figure(estimate, spec.unit)} (${intervalText(estimate, spec.unit)}), ${relation} ${rangeText(claim, spec)}`;
  return {
    subject,
    place,
    kind: saved === undefined ? "expect" : "drift",
    metric,
    min,
    max,
    status,
    message,
    estimate,
    fights: tally.fights,
  };
}

/** Plays until every claim is settled, or the looks run out. A settled claim stays settled. */
export async function checkCase(
  study: StudyRunner,
  each: Case,
  claims: readonly Claim[],
  looks: readonly number[],
  error: number,
): Promise<{ verdicts: Verdict[]; warnings: string[] }> {
  const trial = trialOf(each.loaded);
  const job = study.job(each.loaded, { brief: false });
  const verdicts: Verdict[] = [];
  let { tally } = each;
  for (const look of tally === undefined ? looks : [tally.fights]) {
    const played = tally?.fights ?? 0;
    study.expectFights(look - played);
    if (tally === undefined || played < look) tally = mergeTallies(tally, await study.run(job, played, look));
    for (const [index, claim] of claims.entries()) {
      if ((verdicts[index]?.status ?? "too-close") === "too-close")
        verdicts[index] = judge(each.loaded.scenario.name, claim, trial.measures.metrics, tally, error);
    }
    if (verdicts.every(({ status }) => status !== "too-close")) break;
  }
  const warnings = [...(tally === undefined ? [] : trial.findings(tally).warnings), ...each.loaded.warnings];
  return { verdicts, warnings: warnings.map((warning) => `${each.id}: ${warning}`) };
}

export async function baselineEntry(
  study: StudyRunner,
  { id, loaded, tally: given }: Case,
  fights: number,
): Promise<Baseline["scenarios"][number]> {
  const { metrics } = trialOf(loaded).measures;
  const tally = given ?? (await study.play(loaded, fights, { purpose: "baseline" }));
  const entries = systemNamed(loaded.scenario.system).studies.metrics.map((metric) => {
    const index = metrics.findIndex((spec) => spec.id === metric);
    const { value, error } = measure(metrics[index], index, tally);
    return [metric, rounded(value, error)];
  });
  return { id, fights: tally.fights, metrics: Object.fromEntries(entries) };
}
