// How do the results move over a grid?

import { parseRange, refuseReplacedSets, varied } from "../scenario/range.ts";
import type { Subject } from "../scenario/subject.ts";
import { isDear } from "../sim/engines.ts";
import { InputError } from "../sim/errors.ts";
import type { Runner } from "../sim/job.ts";
import { capitalised, listed, squash } from "../sim/names.ts";
import type { Scenario } from "../sim/system.ts";
import { wordsOf } from "../sim/systems.ts";
import type { Tally } from "../sim/tally/tally.ts";
import { estimateMetrics } from "./estimates.ts";
import { countText, figure, trialsText, valueText } from "./figures.ts";
import type { Estimate } from "./intervals.ts";
import { METRIC, precisionOptions, repeatable, required, type ValuesOf } from "./options.ts";
import { pathWords } from "./path-words.ts";
import { affordable, exactly, sample, untilWithin, widthFor } from "./sampling.ts";
import { distinct, leadMetric, type Measure, type StudyResult, StudyRunner, shownMeasures, tacticsNote, trialOf } from "./study.ts";

const MAX_CELLS = 2500;
const DEFAULT_PRECISION = 0.01;
const FIRST_LOOK = 1000;

export const SWEEP_OPTIONS = {
  vary: required(repeatable("--vary <path=values>", "as in foes.0.count=1..10, foes.0.health=20..80:10 or rules.escalation=rolled,off")),
  metric: METRIC,
  ...precisionOptions("fights in each cell (default: until it is within 1%)"),
};

export type SweepOptions = ValuesOf<typeof SWEEP_OPTIONS>;

export interface SweepCell {
  at: Record<string, unknown>;
  fights: number;
  metrics: Record<string, Estimate>;
}

export interface SweepResult extends StudyResult<"sweep"> {
  axes: { path: string; values: unknown[] }[];
  cells: SweepCell[];
  scenario: Scenario;
}

function gridOf(vary: readonly string[]): { axes: SweepResult["axes"]; points: SweepCell["at"][] } {
  const axes = vary.map(parseRange).map(({ path, values }) => ({ path, values }));
  if (axes.length === 0) throw new InputError("say what to vary, as in --vary foes.0.count=1..10");
  const twice = axes.find(({ path }, index) => axes.findIndex((other) => squash(other.path) === squash(path)) < index);
  if (twice !== undefined) throw new InputError(`--vary: ${twice.path} is given twice; list its values in one`);
  const count = axes.reduce((product, { values }) => product * values.length, 1);
  if (count > MAX_CELLS)
    throw new InputError(`the grid has ${countText(count)} cells, past the limit of ${countText(MAX_CELLS)}; add a step, as in 10..100:10`);
  const points = axes.reduce<SweepCell["at"][]>(
    (all, { path, values }) => all.flatMap((at) => values.map((value) => ({ ...at, [path]: value }))),
    [{}],
  );
  return { axes, points };
}

function verdictOf(cells: readonly SweepCell[], main: Measure, scenario: Scenario): string {
  const { id, noun } = main;
  const sorted = cells.toSorted((a, b) => b.metrics[id].value - a.metrics[id].value);
  const [top, bottom] = [sorted[0], sorted[sorted.length - 1]];
  const place = ({ at, metrics }: SweepCell): string =>
    `${figure(metrics[id], main)} at ${listed(Object.entries(at).map(([path, value]) => `${pathWords(scenario, path)} = ${valueText(value)}`))}`;
  if (top.metrics[id].low <= bottom.metrics[id].high)
    return `${capitalised(noun)} stays near ${figure(top.metrics[id], main)}; no two cells can be told apart.`;
  return `${capitalised(noun)} runs from ${place(top)} to ${place(bottom)}.`;
}

export async function runSweep(subject: Subject, runner: Runner, options: SweepOptions): Promise<SweepResult> {
  const { axes, points } = gridOf(options.vary);
  refuseReplacedSets(subject, axes);
  const { scenario } = subject.loaded;
  const study = new StudyRunner(runner, options, subject.loaded);
  const measures = shownMeasures(scenario, trialOf(subject.loaded).measures.metrics, leadMetric(scenario, options.metric));
  const [main] = measures;
  // All at once, so that a bad cell is refused before any is played.
  const playables = await study.prepare(points, (at) => varied(subject, at).loaded);
  const { precision = DEFAULT_PRECISION } = options;
  const { fights = isDear(scenario) && options.precision === undefined ? affordable(scenario, 1 / precision ** 2) : undefined } = options;
  const most = fights ?? 1 / precision ** 2;
  study.expectFights(points.length * most);

  const played = await study.each(playables, async (playable, index) => {
    const trial = trialOf(playable);
    const width = (tally: Tally): number => widthFor(estimateMetrics(trial.measures, tally)[main.id], main.unit);
    const rule = fights === undefined ? untilWithin(precision, width, FIRST_LOOK) : exactly(fights);
    const tally = await sample(study, study.job(playable, { brief: false }), rule);
    study.expectFights(tally.fights - most);
    const cell = { at: points[index], fights: tally.fights, metrics: estimateMetrics(trial.measures, tally) };
    return { cell, helpless: (trial.findings(tally).helpless ?? 0) > 0 };
  });
  const cells = played.map(({ cell }) => cell);
  const hopeless = played.filter(({ helpless }) => helpless).length;
  const total = trialsText(
    cells.reduce((sum, cell) => sum + cell.fights, 0),
    wordsOf(scenario),
  );
  const conditions = distinct(playables.map((each) => tacticsNote(each.scenario)));
  const within = `±${Number((100 * precision).toPrecision(6))}%${main.unit === "number" ? " of its value" : ""}`;
  return {
    ...study.head("sweep", scenario),
    verdict: verdictOf(cells, main, scenario),
    warnings: distinct(
      hopeless === 0 ? [] : [`In ${hopeless} of the ${cells.length} cells, some parties cannot hurt a foe at all.`],
      ...playables.map(({ warnings }) => warnings),
    ),
    notes: [
      `${total} in ${cells.length} cells${fights !== undefined ? "" : `, each played until ${main.noun} is within ${within}`}.`,
      conditions.length === 1 ? conditions[0] : `Apart from what is varied: ${tacticsNote(scenario)}`,
    ],
    measures,
    axes,
    cells,
    scenario,
  };
}
