// What does this change do?

import { z } from "zod";
import { parseRange } from "../../scenario/range.ts";
import type { Subject, Variant } from "../../scenario/subject.ts";
import { InputError } from "../../sim/errors.ts";
import type { Runner } from "../../sim/job.ts";
import type { Scenario } from "../../sim/system.ts";
import { systemFor, wordsOf } from "../../sim/systems.ts";
import { type MetricSpec, partsOf } from "../../sim/tally/measures.ts";
import type { Tally } from "../../sim/tally/tally.ts";
import { estimateDifferences, pairingOf, playIdentically, spreadDifference, spreadOf } from "../differences.ts";
import { estimateMetrics } from "../estimates.ts";
import { differenceText, figure, gapFigure, gapInterval, trialsText, valueText } from "../figures.ts";
import { type Estimate, halfWidth, scaled } from "../intervals.ts";
import { METRIC, precisionOptions, type ValuesOf } from "../options.ts";
import { pathWords } from "../path-words.ts";
import { exactly, ruleAskedFor, sample, usualFights } from "../sampling.ts";
import { isClear } from "../significance.ts";
import { distinct, leadMetric, type Measure, type StudyResult, StudyRunner, shownMeasures, tacticsNote, trialOf } from "../study.ts";
import { searchMetric, subjectAt } from "../tune/tune.ts";

const MAX_VARIANTS = 50;
/** A retuned variant that still differs by more than this is said to have missed. */
const RETUNED_WITHIN = 0.03;

export const COMPARE_OPTIONS = {
  retune: {
    schema: z.union([z.boolean(), z.string()], "must be true, or PATH=LOW..HIGH"),
    flag: "--retune [path=low..high]",
    help: "first bring each variant to the base's win rate, by the foes' health or by this",
  },
  metric: METRIC,
  ...precisionOptions("paired fights"),
};

export type CompareOptions = ValuesOf<typeof COMPARE_OPTIONS>;

export interface Side {
  name: string;
  metrics: Record<string, Estimate>;
  /** Standard deviations between fights. */
  spreads: Record<string, Estimate>;
}

/** `metrics` and `spreads` are the variant's less the base's. */
export interface Difference extends Side {
  statement: string;
  own: Omit<Side, "name">;
  retuned?: { path: string; value: unknown };
}

export interface CompareResult extends StudyResult<"compare"> {
  fights: number;
  swing: { spreads: Measure[]; rates: Measure[] };
  base: Side;
  differences: Difference[];
  scenario: Scenario;
}

/** Names must differ, since tables and charts go by them. */
export function checkVariants(variants: readonly Variant[]): Variant[] {
  if (variants.length === 0) throw new InputError("give a variant: a file, or a change such as --set rules.escalation=off");
  if (variants.length > MAX_VARIANTS) throw new InputError(`there are more variants than the limit of ${MAX_VARIANTS}`);
  return variants.map((variant, index) =>
    variants.findIndex(({ name }) => name === variant.name) < index ? { ...variant, name: `${variant.name} (${index + 1})` } : variant,
  );
}

function statementOf(name: string, gaps: Record<string, Estimate>, measures: readonly Measure[], alike: boolean): string {
  if (alike) return `${name}: it is the same as the base, so nothing differs.`;
  const [main, ...others] = measures;
  const { id, noun } = main;
  if (isClear(gaps[id])) return `${name}: ${noun} ${differenceText(gaps[id], main)}.`;
  const moved = others.find((other) => isClear(gaps[other.id]));
  const besides = moved === undefined ? "" : `; ${moved.noun} moves by ${gapFigure(gaps[moved.id], moved)}`;
  return `${name}: the difference in ${noun} cannot be told from none (${gapInterval(gaps[id], main)})${besides}.`;
}

async function retuneAll(study: StudyRunner, base: Subject, variants: readonly Variant[], given: true | string, most: number | undefined) {
  const { scenario } = base.loaded;
  const { studies } = systemFor(scenario);
  const [rate] = studies.metrics;
  const { difficultyRange } = studies;
  if (difficultyRange === undefined)
    throw new InputError(`--retune needs a win rate, which a ${wordsOf(scenario).one} of ${scenario.system} lacks`);
  const fights = most ?? usualFights(scenario);
  study.expectFights(fights);
  const goal = estimateMetrics(trialOf(base.loaded).measures, await study.play(base.loaded, fights, { purpose: "search" }))[rate].value;
  return study.each(variants, async ({ name, subject }) => {
    if (playIdentically(base.loaded, subject.loaded)) return { name, subject };
    const range = parseRange(given === true ? difficultyRange(subject.loaded.scenario) : given);
    const { best } = await searchMetric(study, subject, range, rate, goal, most);
    return { name, subject: subjectAt(subject, range, best), retuned: { path: range.path, value: range.values[best] } };
  });
}

function spreadsBy(
  metrics: readonly MetricSpec[],
  wanted: readonly Measure[],
  spread: (metric: number) => Estimate,
): Record<string, Estimate> {
  const inUnits = (index: number): Estimate => scaled(spread(index), partsOf(metrics[index]), [-Infinity, Infinity]);
  return Object.fromEntries(wanted.map(({ id }) => [id, inUnits(metrics.findIndex((metric) => metric.id === id))]));
}

export async function runCompare(
  base: Subject,
  given: readonly Variant[],
  runner: Runner,
  options: CompareOptions = {},
): Promise<CompareResult> {
  const { scenario } = base.loaded;
  const { studies } = systemFor(scenario);
  const words = wordsOf(scenario);
  const named = checkVariants(given);
  const foreign = named.find(({ subject }) => subject.loaded.scenario.system !== scenario.system);
  if (foreign !== undefined) throw new InputError(`${foreign.name}: is of another game system than the base`);
  const unlike = named.find(({ subject }) => systemFor(subject.loaded.scenario).studies !== studies);
  if (unlike !== undefined) throw new InputError(`${unlike.name}: a campaign can be compared only with another campaign`);
  const study = new StudyRunner(runner, options, base.loaded);
  const baseTrial = trialOf(base.loaded);
  const { metrics } = baseTrial.measures;
  const measures = shownMeasures(scenario, metrics, leadMetric(scenario, options.metric));
  const [spreads, rates] = [studies.swing.spreads, studies.swing.rates].map((ids) => shownMeasures(scenario, metrics, undefined, ids));
  const { fights, retune = false } = options;
  study.expectFights(fights ?? usualFights(scenario));
  const variants: (Variant & Pick<Difference, "retuned">)[] =
    retune === false ? named : await retuneAll(study, base, named, retune, fights);

  const playables = variants.map(({ subject }) => subject.loaded);
  const alike = playables.map((playable) => playIdentically(base.loaded, playable));
  const gapsIn = (tally: Tally): Record<string, Estimate>[] =>
    playables.map((_, index) => estimateDifferences(metrics, tally, index, alike[index]));
  const width = (tally: Tally): number => Math.max(...gapsIn(tally).map((gaps) => halfWidth(gaps[measures[0].id])));
  const rule = ruleAskedFor(options, width) ?? exactly(usualFights(scenario));
  const tally = await sample(study, study.job(base.loaded, { variants: playables, brief: false }), rule);
  const tallies = pairingOf(tally).variants;
  const trials = playables.map(trialOf);

  const [rate] = studies.metrics;
  const missed = (gaps: Record<string, Estimate>): boolean => Math.abs(gaps[rate].value) > RETUNED_WITHIN;
  const differences = gapsIn(tally).map((gaps, index): Difference => {
    const { name, retuned } = variants[index];
    return {
      name,
      statement: statementOf(
        retuned === undefined
          ? name
          : `${name}, with ${pathWords(base.loaded.scenario, retuned.path)} = ${valueText(retuned.value)}${missed(gaps) ? ` (which leaves ${rate} off by ${gapFigure(gaps[rate], "rate")})` : ""}`,
        gaps,
        retuned === undefined ? measures : [...rates, ...measures],
        alike[index],
      ),
      metrics: gaps,
      spreads: spreadsBy(metrics, spreads, (metric) => spreadDifference(tally, index, metric)),
      own: {
        metrics: estimateMetrics(trials[index].measures, tallies[index]),
        spreads: spreadsBy(metrics, spreads, (metric) => spreadOf(tally, index + 1, metric)),
      },
      retuned,
    };
  });
  const baseMetrics = estimateMetrics(baseTrial.measures, tally);
  const baseWarnings = [...baseTrial.findings(tally).warnings, ...base.loaded.warnings];
  const nearAnEnd = retune !== false && Math.abs(baseMetrics[rate].value - 0.5) > 0.5 - RETUNED_WITHIN;
  const ownWarnings = differences.flatMap(({ name, retuned, metrics: gaps }, index) => [
    ...(retuned === undefined || !missed(gaps)
      ? []
      : [`${name}: retuning came no nearer than ${gapFigure(gaps[rate], "rate")} in ${rate}, at ${valueText(retuned.value)}.`]),
    ...[...trials[index].findings(tallies[index]).warnings, ...playables[index].warnings].flatMap((each) =>
      baseWarnings.includes(each) ? [] : [`${name}: ${each}`],
    ),
  ]);
  return {
    ...study.head("compare", scenario),
    verdict: differences.map(({ statement }) => statement).join(" "),
    warnings: distinct(
      nearAnEnd
        ? [`The base's ${rate} is ${figure(baseMetrics[rate], "rate")}, too near an end to retune by; use a closer ${words.one}.`]
        : [],
      baseWarnings,
      ownWarnings,
    ),
    notes: [
      `${trialsText(tally.fights, words)} of each, with the same dice. A difference is the variant less the base.`,
      tacticsNote(scenario),
    ],
    measures,
    fights: tally.fights,
    swing: { spreads, rates },
    base: { name: scenario.name, metrics: baseMetrics, spreads: spreadsBy(metrics, spreads, (metric) => spreadOf(tally, 0, metric)) },
    differences,
    scenario,
  };
}
