// Which rulings, stats and abilities matter here?

import { chunk } from "simple-statistics";
import type { Loaded } from "../scenario/load.ts";
import { Subject } from "../scenario/subject.ts";
import { attempt } from "../sim/errors.ts";
import type { Runner } from "../sim/job.ts";
import { capitalised, idWords } from "../sim/names.ts";
import type { Probe } from "../sim/studies.ts";
import type { Scenario } from "../sim/system.ts";
import { systemFor, wordsOf } from "../sim/systems.ts";
import { estimateDifferences, pairingOf, playIdentically } from "./differences.ts";
import { estimateMetrics } from "./estimates.ts";
import { difficultyOf } from "./fight.ts";
import { figure, gapFigure, trialsText } from "./figures.ts";
import type { Estimate } from "./intervals.ts";
import { METRIC, runOptions, type ValuesOf } from "./options.ts";
import { usualFights } from "./sampling.ts";
import { clearlyBeyond } from "./significance.ts";
import { distinct, leadMetric, type Measure, type StudyResult, StudyRunner, shownMeasures, tacticsNote, trialOf } from "./study.ts";

/** Each change gets this share of the fights that one scenario would. */
const EFFORT = 1 / 8;
/** In points for a rate, and as a share of a mean. */
const SMALLEST_EFFECT = 0.01;
/** Each job plays the base again, so more is cheaper; fewer spreads better over workers. */
const PROBES_IN_A_JOB = 10;
const RULING = "Ruling";

export const SENSITIVITY_OPTIONS = { metric: METRIC, ...runOptions("paired fights for each change") };

export type SensitivityOptions = ValuesOf<typeof SENSITIVITY_OPTIONS>;

export interface Effect {
  group: string;
  name: string;
  /** What readers call it, where `name` has the key of a setting. */
  label?: string;
  /** With the change, less without. */
  metrics: Record<string, Estimate>;
  /** Its effect on the main measure is clearly more than the smallest of interest. */
  matters: boolean;
  difficulty?: string;
}

export interface SensitivityResult extends StudyResult<"sensitivity"> {
  fights: number;
  difficulty?: string;
  metrics: Record<string, Estimate>;
  /** The largest first. */
  rows: Effect[];
  scenario: Scenario;
}

function load(subject: Subject, probe: Probe): Loaded | undefined {
  return attempt(() => ("set" in probe ? subject.with(probe.set) : new Subject({ base: { data: probe.scenario } }, subject.module)).loaded);
}

function verdictOf(base: Estimate, difficulty: string | undefined, rows: readonly Effect[], main: Measure): string {
  const { id, noun, unit } = main;
  const effect = ({ name, label = name, metrics, difficulty: grade }: Effect): string =>
    `“${label}” gives ${gapFigure(metrics[id], main)}${grade === difficulty ? "" : ` and makes it ${idWords(grade ?? "")}`}`;
  const mattering = rows.filter(({ matters }) => matters);
  const [rulings, others] = [true, false].map((wanted) => mattering.filter(({ group }) => (group === RULING) === wanted));
  const more = rulings.length > 3 ? [`and ${rulings.length - 3} more`] : [];
  const nearAnEnd = unit === "rate" && Math.abs(base.value - 0.5) > 0.48;
  return [
    `${capitalised(noun)} is ${figure(base, main)}.`,
    rulings.length === 0
      ? "No other reading of the rules clearly moves it."
      : `It hangs on how the rules are read: ${[...rulings.slice(0, 3).map(effect), ...more].join("; ")}.`,
    others.length === 0 ? "Nothing else tried does." : `Of the rest, the largest: ${others.slice(0, 2).map(effect).join("; ")}.`,
    ...(nearAnEnd ? ["So near an end, little can move it; --metric picks another measure."] : []),
  ].join(" ");
}

export async function runSensitivity(subject: Subject, runner: Runner, options: SensitivityOptions = {}): Promise<SensitivityResult> {
  const base = subject.loaded;
  const { scenario } = base;
  const study = new StudyRunner(runner, options, base);
  const trial = trialOf(base);
  const measures = shownMeasures(scenario, trial.measures.metrics, leadMetric(scenario, options.metric));
  const [main] = measures;
  const { fights = EFFORT * usualFights(scenario) } = options;
  const tried = systemFor(scenario)
    .studies.probes(scenario)
    .map((probe) => ({ probe, playable: load(subject, probe) }));
  const skipped = tried.flatMap(({ probe, playable }) => (playable === undefined ? [probe.label ?? probe.name] : []));
  const jobs = chunk(
    tried.flatMap(({ probe, playable }) => (playable === undefined ? [] : [{ probe, playable }])),
    PROBES_IN_A_JOB,
  );
  study.expectFights(jobs.length * fights);

  const played = await study.each(jobs, async (probes) => {
    const tally = await study.play(base, fights, { variants: probes.map(({ playable }) => playable), brief: false });
    const effects = probes.map(({ probe: { group, name, label }, playable }, index) => ({
      group,
      name,
      ...(label !== undefined && { label }),
      metrics: estimateDifferences(trial.measures.metrics, tally, index, playIdentically(base, playable)),
      difficulty: difficultyOf(scenario, trialOf(playable).measures, pairingOf(tally).variants[index]),
    }));
    return { tally: { ...tally, pairing: undefined }, effects };
  });
  const [{ tally }] = played;
  const metrics = estimateMetrics(trial.measures, tally);
  const effects = played.flatMap((each) => each.effects);
  const flags = clearlyBeyond(
    effects.map((effect) => effect.metrics[main.id]),
    SMALLEST_EFFECT * (main.unit === "number" ? metrics[main.id].value : 1),
  );
  const size = (effect: Effect): number => Math.abs(effect.metrics[main.id].value);
  const rows = effects.map((effect, index) => ({ ...effect, matters: flags[index] })).sort((a, b) => size(b) - size(a));
  const difficulty = difficultyOf(scenario, trial.measures, tally);
  return {
    ...study.head("sensitivity", scenario),
    verdict: verdictOf(metrics[main.id], difficulty, rows, main),
    warnings: distinct(
      trial.findings(tally).warnings,
      base.warnings,
      skipped.length === 0 ? [] : [`These were not tried, since the scenario would not be valid: ${skipped.join("; ")}.`],
    ),
    notes: [
      `${rows.length} changes, one at a time, each on the same ${trialsText(fights, wordsOf(scenario))}. One matters if it clearly moves ${main.noun} by more than ${main.unit === "number" ? "1% of its value" : "1 point"}, with Holm's correction.`,
      tacticsNote(scenario),
    ],
    measures,
    fights,
    difficulty,
    metrics,
    rows,
    scenario,
  };
}
