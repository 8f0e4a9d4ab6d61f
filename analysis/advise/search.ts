// A greedy search for a better plan: race the changes that could be made, and keep those that then prove better on other dice.
import type { Coach, Side, Survey, Tweak } from "../../sim/advice.ts";
import type { Scenario } from "../../sim/system.ts";
import { playIdentically } from "../differences.ts";
import { type Gain, isClearGain, isClearLoss, type Racecourse } from "./race.ts";

const PASSES = 3;
const TWEAKS_IN_A_RACE = 36;
const FINALISTS = 5;
/** In standard errors. A finalist that did no better than this in the race is not put to the test. */
const PROMISING = 1;
const MOST_TESTS = 3;
/** A step that came with a preset is left out if it seems worth less than this, and not clearly anything. */
const TRIFLE = 0.005;
// In multiples of the fights that confirm a plan.
const RACE = 5;
const TEST = 0.75;
const LOOK_FOR_A_DIFFERENCE = 0.1;
/** About what a search plays in all, with the confirming. */
export const USUAL_EFFORT = 34;

/** A plan on its way. */
interface Line {
  steps: readonly Tweak[];
  /** The names of the changes that lost a race. */
  beaten: ReadonlySet<string>;
  isFinished: boolean;
}

export function planned(own: Scenario, steps: readonly Tweak[]): Scenario {
  return steps.reduce((scenario, step) => step.apply(scenario), own);
}

function withStep(steps: readonly Tweak[], step: Tweak): Tweak[] {
  return [...steps.filter(({ key }) => key !== step.key), step];
}

export class Search {
  /** The names of all the changes that were raced. */
  readonly tried = new Set<string>();
  /** The steps that passed a test, unlike those that came with a preset. */
  private readonly proven = new Set<Tweak>();
  private readonly surveys = new Map<string, Survey>();

  /** `fightsFor` gives the fights that would confirm a plan of this much work. */
  constructor(
    private readonly course: Racecourse,
    private readonly coach: Coach,
    private readonly own: Scenario,
    private readonly side: Side,
    private readonly fightsFor: (work: number) => number,
  ) {}

  /** Its fights are played on this thread while the workers wait, so no plan is surveyed twice. */
  survey(steps: readonly Tweak[]): Survey {
    const scenario = planned(this.own, steps);
    const key = JSON.stringify(scenario);
    const survey = this.surveys.get(key) ?? this.coach.survey(scenario, this.side);
    this.surveys.set(key, survey);
    return survey;
  }

  private duel(base: readonly Tweak[], other: readonly Tweak[], fights: number, isSettled?: (gain: Gain) => boolean): Promise<Gain> {
    return this.course.duel(planned(this.own, base), planned(this.own, other), fights, isSettled);
  }

  private async improve({ steps: before, beaten }: Line): Promise<Line> {
    const { own } = this;
    const base = planned(own, before);
    const { work, tweaks } = this.survey(before);
    const fights = this.fightsFor(work);
    const open = tweaks.filter(({ name }) => !beaten.has(name));
    const field = open.slice(0, TWEAKS_IN_A_RACE).map((tweak) => ({ ...tweak, scenario: planned(own, withStep(before, tweak)) }));
    for (const { name } of field) this.tried.add(name);
    const finalists = await this.course.race(base, field, { fights: RACE * fights, finalists: FINALISTS, dropsIdle: true });

    let steps = before;
    const promising = finalists.filter(([, { value, error }]) => value > PROMISING * error);
    for (const [tweak] of promising.slice(0, MOST_TESTS)) {
      const changed = withStep(steps, tweak);
      if (!isClearGain(await this.duel(steps, changed, TEST * fights, ({ value }) => value <= 0))) continue;
      steps = changed;
      this.proven.add(tweak);
    }
    // One that looked good may yet prove so, and runs again.
    const losers = field.filter((tweak) => !promising.some(([other]) => other === tweak));
    return {
      steps,
      beaten: new Set([...beaten, ...losers.map(({ name }) => name)]),
      isFinished: steps === before && open.length === losers.length,
    };
  }

  private async isIdle(step: Tweak, steps: readonly Tweak[], fights: number): Promise<boolean> {
    const others = steps.filter((other) => other !== step);
    if (this.proven.has(step)) return !(await this.duel(steps, others, LOOK_FOR_A_DIFFERENCE * fights, ({ differs }) => differs)).differs;
    const without = await this.duel(steps, others, TEST * fights, (gain) => isClearLoss(gain) || isClearGain(gain) || !gain.differs);
    return !isClearLoss(without) && without.value > -TRIFLE;
  }

  /** One at a time, since two steps may each make the other needless. */
  private async withoutIdleSteps(all: readonly Tweak[], fights: number): Promise<readonly Tweak[]> {
    let steps = all;
    for (const step of all) if (await this.isIdle(step, steps, fights)) steps = steps.filter((other) => other !== step);
    return steps;
  }

  /** Makes one pass from each start, and the rest from whichever is then ahead. `fights` are for comparing them. */
  async run(starts: readonly (readonly Tweak[])[], fights: number): Promise<readonly Tweak[]> {
    const scenarios = starts.map((steps) => ({ scenario: planned(this.own, steps) }));
    const distinct = starts.filter((_, index) => scenarios.findIndex((other) => playIdentically(other, scenarios[index])) === index);
    let best: Line | undefined;
    for (const steps of distinct) {
      const line = await this.improve({ steps, beaten: new Set(), isFinished: false });
      if (best === undefined || (await this.duel(best.steps, line.steps, TEST * fights)).value > 0) best = line;
    }
    if (best === undefined) return [];
    for (let pass = 1; pass < PASSES && !best.isFinished; pass++) best = await this.improve(best);
    return this.withoutIdleSteps(best.steps, fights);
  }
}
