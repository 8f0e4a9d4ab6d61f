// How is this fight best played?
import type { Loaded } from "../../scenario/load.ts";
import type { Coach, Edit, Side, Tweak } from "../../sim/advice.ts";
import type { Runner } from "../../sim/job.ts";
import type { Scenario } from "../../sim/system.ts";
import { negated, playIdentically } from "../differences.ts";
import { countText, gapInPoints, roughFigure } from "../figures.ts";
import type { Estimate } from "../intervals.ts";
import type { FightOptions } from "../options.ts";
import { isClear } from "../significance.ts";
import { type StudyResult, shownMeasures, tacticsNote } from "../study.ts";
import { fightsWithin } from "./effort.ts";
import { bestFirst, type Choice, type Entrant, isClearLoss, type Measured, Racecourse, SCORE_NOTE } from "./race.ts";
import { planned, Search, USUAL_EFFORT } from "./search.ts";

/** About 12 seconds of one core, for a fight with spells. */
const BUDGET = 16e6;
const STEPS_IN_THE_VERDICT = 3;
const [THE_PLAN, AS_WRITTEN] = ["The plan", "As written"];

export interface Plan {
  /** Each one's metrics are the plan's, less the plan's without that step. The most valuable first. */
  steps: Choice[];
  /** The plan's metrics, less those of the scenario as written. */
  gain: Record<string, Estimate>;
  edits: Edit[];
}

export interface PlanResult extends StudyResult<"advise"> {
  side: Side;
  fights: number;
  /** The plan, the scenario as written and the presets. The best first. */
  choices: Choice[];
  /** Absent if nothing clearly beats the scenario as written. */
  plan?: Plan;
  scenario: Scenario;
}

function reversed(gaps: Record<string, Estimate>): Record<string, Estimate> {
  return Object.fromEntries(Object.entries(gaps).map(([id, gap]) => [id, negated(gap)]));
}

function verdictOf({ metrics: { win, disaster } }: Coach, side: Side, own: Choice, best: Choice, plan: Plan | undefined): string {
  const [wins, disasters] = [win, disaster].map((id) => [own, best].map(({ metrics }) => roughFigure(metrics[id], "rate")));
  if (plan === undefined)
    return `Nothing that was tried clearly beats how the ${side === "party" ? "party plays" : "foes play"} already. The party wins ${wins[0]} of the time, and the chance of a disaster is ${disasters[0]}.`;
  const told = plan.steps.flatMap(({ name, metrics }) => {
    const id = [win, disaster].find((each) => isClear(metrics[each]));
    return id === undefined ? [] : [`${name}: ${gapInPoints(metrics[id])}${id === win ? "" : " of disaster"}.`];
  });
  return [
    `${side === "party" ? "With this plan" : "With the foes at their nastiest"}, the party wins ${wins[1]} of the time, against ${wins[0]} as written, and the chance of a disaster is ${disasters[1]}, against ${disasters[0]}.`,
    ...told.slice(0, STEPS_IN_THE_VERDICT),
  ].join(" ");
}

export async function advisePlan(loaded: Loaded, coach: Coach, side: Side, runner: Runner, options: FightOptions): Promise<PlanResult> {
  const { scenario: own } = loaded;
  const course = new Racecourse(loaded, coach, side, runner, options);
  const presets = coach.presets(own, side);
  const starts = [[], ...presets.filter(({ isStart }) => isStart).map(({ tweaks }) => tweaks)];
  const fightsFor = (work: number): number => options.fights ?? fightsWithin(BUDGET / USUAL_EFFORT, work);
  const search = new Search(course, coach, own, side, fightsFor);
  const fightsOf = (steps: readonly Tweak[]): number => options.fights ?? fightsFor(search.survey(steps).work);
  const usual = fightsOf(starts[starts.length - 1]);
  course.study.expectFights(USUAL_EFFORT * usual);

  const steps = await search.run(starts, usual);
  const best: Entrant = { name: THE_PLAN, scenario: planned(own, steps) };
  const written: Entrant = { name: AS_WRITTEN, scenario: own };
  const rivals = presets
    .map(({ name, tweaks }) => ({ name, scenario: planned(own, tweaks) }))
    .filter((each) => !playIdentically(each, written));
  const lacking = steps.map((step) => ({
    name: step.name,
    scenario: planned(
      own,
      steps.filter((other) => other !== step),
    ),
  }));
  const fights = fightsOf(steps);
  const [found, asWritten, ...rest] = await course.confirm(best, [written, ...rivals, ...lacking], fights);

  const asStep = ({ name, gaps }: Measured): Choice => ({ name, metrics: reversed(gaps) });
  const plan = isClearLoss(asWritten.gain)
    ? {
        steps: bestFirst(rest.slice(rivals.length)).reverse().map(asStep),
        gain: reversed(asWritten.gaps),
        edits: coach.edits(own, best.scenario),
      }
    : undefined;
  const choices = bestFirst([...(plan === undefined ? [] : [found]), asWritten, ...rest.slice(0, rivals.length)]);
  return {
    ...course.study.head("advise", own),
    verdict: verdictOf(coach, side, asWritten, found, plan),
    warnings: await course.warnings(),
    notes: [
      `A search set out from the presets, tried ${search.tried.size} changes, and kept those that were clearly better; a small gain can escape it, and it does not weigh running away. The figures are from ${countText(fights)} fresh fights of each choice, with the same dice. ${SCORE_NOTE}`,
      tacticsNote(own),
    ],
    measures: shownMeasures(own.system, course.measures.metrics),
    side,
    fights,
    choices: choices.map(({ name, metrics }) => ({ name, metrics })),
    ...(plan && { plan }),
    scenario: own,
  };
}
