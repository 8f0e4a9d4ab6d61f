// Should they run?

import type { Subject } from "../../scenario/subject.ts";
import { InputError } from "../../sim/errors.ts";
import type { Runner } from "../../sim/job.ts";
import type { Scenario } from "../../sim/system.ts";
import { systemFor } from "../../sim/systems.ts";
import type { Tally } from "../../sim/tally/tally.ts";
import { estimateDifferences, pairingOf } from "../differences.ts";
import { estimateMetrics } from "../estimates.ts";
import { countText, figure } from "../figures.ts";
import { type Estimate, halfWidth } from "../intervals.ts";
import { type FightOptions, precisionOptions } from "../options.ts";
import { exactly, ruleAskedFor, sample } from "../sampling.ts";
import { distinct, type Measure, type StudyResult, StudyRunner, shownMeasures, tacticsNote, trialOf } from "../study.ts";
import { refuseCampaign } from "../unused.ts";

const DEFAULT_FIGHTS = 10_000;

export const FLIGHT_OPTIONS = precisionOptions("paired fights");

export interface Choice {
  name: string;
  reading: string;
  metrics: Record<string, Estimate>;
}

export interface Advice {
  reading: string;
  /** The one with the fewest disasters, if that is clear. */
  choice?: string;
  text: string;
}

export interface FlightResult extends StudyResult<"compare-flight"> {
  /** The verdict, a reading at a time. */
  advice: Advice[];
  choices: Choice[];
  /** Each way of running less fighting on, under the same reading. */
  differences: Choice[];
  scenario: Scenario;
}

/** `risk` decides it, and `cost` is told beside it. */
function adviceOf([stay, ...runs]: readonly Choice[], gaps: readonly Choice[], [risk, cost]: readonly Measure[]): Advice {
  const best = gaps.reduce((least, gap, index) => (gap.metrics[risk.id].value < gaps[least].metrics[risk.id].value ? index : least), 0);
  const { low, high } = gaps[best].metrics[risk.id];
  const isClear = high < 0 || low > 0;
  const [first, second] = high < 0 ? [runs[best], stay] : [stay, runs[best]];
  const [firstName, secondName] = [first, second].map(({ name }) => name.toLowerCase());
  const [firstRisk, secondRisk] = [first, second].map(({ metrics }) => figure(metrics[risk.id], risk.unit));
  const [firstCost, secondCost] = [first, second].map(({ metrics }) => figure(metrics[cost.id], cost.unit));
  const costGap = gaps[best].metrics[cost.id];
  const costsMore = isClear && (first === stay ? costGap.high < 0 : costGap.low > 0);
  const { reading } = stay;
  const risks = isClear
    ? `${firstName}: a disaster in ${firstRisk}, against ${secondRisk} if they ${secondName}`
    : `the best way of running cannot be told from staying: a disaster in ${firstRisk} if they ${firstName}, and ${secondRisk} if they ${secondName}`;
  const costs = `${costsMore ? "But that" : "That"} means ${firstCost} ${cost.label.toLowerCase()} on average, against ${secondCost}.`;
  return { reading, ...(isClear && { choice: first.name }), text: `${reading}, ${risks}. ${costs}` };
}

export async function runFlight(subject: Subject, runner: Runner, options: FightOptions = {}): Promise<FlightResult> {
  const { scenario, warnings } = subject.loaded;
  refuseCampaign(scenario, "--flee");
  const plan = systemFor(scenario).studies.flight?.(scenario);
  if (plan === undefined) throw new InputError(`${scenario.system} has no rules for running away`);
  const study = new StudyRunner(runner, options, subject.loaded);
  const trial = trialOf(subject.loaded);
  const measures = shownMeasures(scenario, trial.measures.metrics, undefined, plan.metrics);
  study.expectFights(plan.readings.length * (options.fights ?? DEFAULT_FIGHTS));

  const readings = await study.each(plan.readings, async ({ name: reading, set }) => {
    const [stay, ...runs] = plan.choices.map((choice) => subject.with([...set, ...choice.set]).loaded);
    const gapsIn = (tally: Tally): Choice[] =>
      runs.map((_, index) => ({
        name: plan.choices[index + 1].name,
        reading,
        metrics: estimateDifferences(trial.measures.metrics, tally, index, false),
      }));
    const width = (tally: Tally): number => Math.max(...gapsIn(tally).map(({ metrics }) => halfWidth(metrics[measures[0].id])));
    const rule = ruleAskedFor(options, width) ?? exactly(DEFAULT_FIGHTS);
    const tally = await sample(study, study.job(stay, { variants: runs, brief: false }), rule);
    const choices = [tally, ...pairingOf(tally).variants].map((own, index) => ({
      name: plan.choices[index].name,
      reading,
      metrics: estimateMetrics(trial.measures, own),
    }));
    return { choices, gaps: gapsIn(tally), fights: tally.fights, found: trialOf(stay).findings(tally).warnings };
  });
  const advice = readings.map(({ choices, gaps }) => adviceOf(choices, gaps, measures));
  return {
    ...study.head("compare-flight", scenario),
    verdict: advice.map(({ text }) => text).join(" "),
    warnings: distinct(readings[0].found, warnings),
    notes: [
      `At least ${countText(Math.min(...readings.map((each) => each.fights)))} fights of each choice, with the same dice. The advice weighs only disasters, and getting away with everyone alive is not one; what a win is worth is yours to judge.`,
      tacticsNote(scenario),
    ],
    measures,
    advice,
    choices: readings.flatMap(({ choices }) => choices),
    differences: readings.flatMap(({ gaps }) => gaps),
    scenario,
  };
}
