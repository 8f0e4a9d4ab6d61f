// A scenario's `expect` ranges, and its drift from a baseline.

import { type Loaded, withInputs } from "../../scenario/load.ts";
import type { Subject } from "../../scenario/subject.ts";
import { attempt, InputError, type Path } from "../../sim/errors.ts";
import { boundsOf } from "../../sim/scenario-keys.ts";
import type { Scenario } from "../../sim/system.ts";
import { systemFor, wordsOf } from "../../sim/systems.ts";
import { type Measures, type MetricSpec, partsOf } from "../../sim/tally/measures.ts";
import { mergeTallies, type Tally } from "../../sim/tally/tally.ts";
import { square } from "../arithmetic.ts";
import { figure, inPoints, intervalText, plainFigure, trialsText } from "../figures.ts";
import type { Estimate } from "../intervals.ts";
import { estimatesOf, type Label, labelOf, labelText } from "../label.ts";
import { type StudyRunner, trialOf } from "../study.ts";
import { type Baseline, type Measured, rounded } from "./baseline.ts";
import { type Bounds, chernoffInterval, placeOnly, type Status, statusOf, tFor, type Verdict, widened, zFor } from "./bounds.ts";

const LABEL = "difficulty";
/** A baseline holds every label that its fights leave possible, with this chance of leaving out the true one. */
const BASELINE_ERROR = 1e-6;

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
  saved?: Measured & { fights: number };
  isSavedLabel?: boolean;
}

/** `tolerance` is in points for a rate, and a share of a mean. */
export function claimsOf({ id, loaded, locate }: Case, baseline: Baseline | undefined, tolerance: number): Claim[] {
  const { metrics } = trialOf(loaded).measures;
  const expected = Object.entries(loaded.scenario.expect ?? {}).flatMap(([metric, range]): Claim[] => {
    const { min, max } = boundsOf(range);
    const place = placeOnly(locate(["expect", metric]));
    if ((min ?? -Infinity) > (max ?? Infinity)) throw new InputError(`${place}: expect.${metric}: its min is above its max`);
    return min === undefined && max === undefined ? [] : [{ metric, place, min, max }];
  });
  const entry = baseline?.scenarios.find((each) => each.id === id);
  const label = entry?.difficulty && { metric: LABEL, place: placeOnly(locate([])), ...boundsOf(entry.difficulty), isSavedLabel: true };
  const drifts = Object.entries(entry?.metrics ?? {}).map(([metric, measured]): Claim => {
    const spec = metrics.find((each) => each.id === metric);
    if (spec === undefined) throw new InputError(`the baseline has '${metric}' for ${id}, which is not a metric; update it`);
    const slack = spec.unit === "number" ? tolerance * Math.max(1, measured.value) : tolerance;
    const saved = { ...measured, fights: entry?.fights ?? 0 };
    return { metric, place: placeOnly(locate([])), min: measured.value - slack, max: measured.value + slack, saved };
  });
  return [...expected, ...drifts, ...(label ? [label] : [])];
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
  const half = tFor(zFor(error), tally.fights) * measured.error;
  return {
    value: measured.value,
    low: Math.max(spec.range[0], measured.value - half),
    high: Math.min(spec.range[1], measured.value + half),
  };
}

/** The baseline has as many digits as its slack calls for. */
function driftText(value: number, slack: number, spec: MetricSpec): string {
  const middle = figure({ value, low: value - slack / 4, high: value + slack / 4 }, spec);
  const room = spec.unit === "number" ? plainFigure(Number(slack.toPrecision(2)), spec) : inPoints(plainFigure(100 * slack, "number"));
  return `the baseline's ${middle} ± ${room}`;
}

function rangeText({ min, max, saved }: Claim, spec: MetricSpec): string {
  const [least, most] = [min, max].map((bound) => bound !== undefined && plainFigure(bound, spec));
  if (saved !== undefined) return driftText(saved.value, (max ?? 0) - saved.value, spec);
  return `the expected ${least && most ? `${least} to ${most}` : least ? `${least} or more` : `${most} or less`}`;
}

function relationText(status: Status, { fights }: Tally, scenario: Scenario): string {
  return status === "too-close"
    ? `too close to call after ${trialsText(fights, wordsOf(scenario))} against`
    : status === "pass"
      ? "within"
      : "outside";
}

/** A label rests on two figures, which share the chance of error. */
function gateLabel(loaded: Loaded, measures: Measures, tally: Tally, error: number): Label | undefined {
  return labelOf(estimatesOf(loaded.scenario, measures, tally), (count, fights) => chernoffInterval(count, fights, error / 2));
}

function judgeLabel(scenario: Scenario, claim: Claim, label: Label, tally: Tally): Verdict {
  const { metric, place, isSavedLabel, min: low = 0, max: high = label.grades.length - 1 } = claim;
  const status = statusOf(label, claim);
  const wanted = `${isSavedLabel ? "the baseline's" : "the expected"} ${labelText({ ...label, low, high })}`;
  const message = `${metric} is ${labelText(label)}, ${relationText(status, tally, scenario)} ${wanted}`;
  return { subject: scenario.name, place, kind: isSavedLabel ? "drift" : "expect", metric, status, message, fights: tally.fights };
}

function judge(scenario: Scenario, claim: Claim, metrics: readonly MetricSpec[], tally: Tally, error: number): Verdict {
  const { metric, place, min, max, saved } = claim;
  const index = metrics.findIndex(({ id }) => id === metric);
  const spec = metrics[index];
  const estimate = gateEstimate(spec, index, tally, error);
  const status = statusOf(saved === undefined ? estimate : widened(estimate, tFor(zFor(error), saved.fights) * saved.error), claim);
  const isBaselineRough = saved !== undefined && status !== statusOf(estimate, claim);
  const why = isBaselineRough ? `, which is itself uncertain after ${trialsText(saved.fights, wordsOf(scenario))}` : "";
  const message = `${metric} is ${figure(estimate, spec)} (${intervalText(estimate, spec)}), ${relationText(status, tally, scenario)} ${rangeText(claim, spec)}${why}`;
  return {
    subject: scenario.name,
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
      if ((verdicts[index]?.status ?? "too-close") !== "too-close") continue;
      const { scenario } = each.loaded;
      const label = claim.metric === LABEL ? gateLabel(each.loaded, trial.measures, tally, error) : undefined;
      if (claim.metric === LABEL && label === undefined)
        throw new InputError(`the baseline has a difficulty for ${each.id}, which has none; update it`);
      verdicts[index] =
        label === undefined ? judge(scenario, claim, trial.measures.metrics, tally, error) : judgeLabel(scenario, claim, label, tally);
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
  const { measures } = trialOf(loaded);
  const { metrics } = measures;
  const tally = given ?? (await study.play(loaded, fights, { purpose: "baseline", brief: false }));
  const label = gateLabel(loaded, measures, tally, BASELINE_ERROR);
  const difficulty = label && { min: label.grades[label.low], max: label.grades[label.high] };
  const entries = systemFor(loaded.scenario).studies.metrics.map((metric) => {
    const index = metrics.findIndex((spec) => spec.id === metric);
    const { value, error } = measure(metrics[index], index, tally);
    return [metric, rounded(value, error)];
  });
  return { id, fights: tally.fights, metrics: Object.fromEntries(entries), ...(difficulty && { difficulty }) };
}
