// Which value gives this result?

import { assignmentOf, parseRange, type Range, refuseReplacedSets, varied } from "../../scenario/range.ts";
import { Subject } from "../../scenario/subject.ts";
import { InputError } from "../../sim/errors.ts";
import type { Runner } from "../../sim/job.ts";
import { idWords, squash } from "../../sim/names.ts";
import type { Scenario } from "../../sim/system.ts";
import { wordsOf } from "../../sim/systems.ts";
import { estimateMetrics } from "../estimates.ts";
import { runFight } from "../fight.ts";
import { countText, figure, intervalText, valueText } from "../figures.ts";
import { type Estimate, halfWidth } from "../intervals.ts";
import { oneText, precisionOptions, required, type ValuesOf } from "../options.ts";
import { pathWords } from "../path-words.ts";
import { arenaOf, openRatingContext, type RatingContext } from "../rank/context.ts";
import { Rater } from "../rank/rater.ts";
import { usualFights } from "../sampling.ts";
import { distinct, type Measure, type StudyResult, StudyRunner, shownMeasures, tacticsNote, trialOf } from "../study.ts";
import { refuseCampaign } from "../unused.ts";
import { type Search, search, searchSize } from "./search.ts";

const RATING: Measure = { id: "rating", label: "Rating", noun: "the rating", unit: "number" };
const COARSE_FIGHTS = 2000;
const FINE_FIGHTS = 10_000;
/** For each count of a rating's search. */
const RATING_FIGHTS = { coarse: 40, fine: 150, fresh: 300 };
/** A result this near its target meets it: in points for a rate, as a share of a mean, and in HD for a rating. */
const NEAR_ENOUGH = { rate: 0.02, mean: 0.02, rating: 0.25 };
/** An interval that reaches further than this many times what is near enough confirms nothing. */
const TOO_WIDE = 2;

export const TUNE_OPTIONS = {
  vary: required(oneText("--vary <path=low..high>", "as in foes.0.health=20..200, or foes.*.health=x0.5..x3 to scale")),
  target: required(oneText("--target <metric=value>", "as in win=80%, anyDeath=0.05, or rating=5 for the first foe")),
  ...precisionOptions("fresh fights to confirm it on"),
};

export type TuneOptions = ValuesOf<typeof TUNE_OPTIONS>;

export interface TuneResult extends StudyResult<"tune"> {
  /** The label of the encounter that was found. */
  difficulty?: string;
  path: string;
  target: { metric: string; value: number };
  /** The nearest to the target, whatever the status. */
  value: unknown;
  status: "reached" | "unconfirmed" | "between-steps" | "out-of-reach";
  monotonic: boolean;
  fights: number;
  /** From fights that the search did not see. */
  metrics: Record<string, Estimate>;
  tried: { value: unknown; estimate: Estimate }[];
  /** With the value set. */
  scenario: Scenario;
}

function parseTarget(text: string, subject: Subject): { measures: Measure[]; goal: number } {
  const [, name, digits, percent] = /^\s*([\w -]+?)\s*=\s*(\d*[.,]?\d+)\s*(%?)\s*$/.exec(text) ?? [];
  if (name === undefined) throw new InputError(`--target: cannot read '${text.slice(0, 60)}'; write win=75%, anyDeath=0.1 or rating=5`);
  const isRating = squash(name) === RATING.id;
  if (isRating) refuseCampaign(subject.loaded.scenario, "a rating");
  const shown = shownMeasures(subject.loaded.scenario, trialOf(subject.loaded).measures.metrics, isRating ? undefined : name);
  const measures = isRating ? [RATING, ...shown] : shown;
  const goal = Number(`${digits.replace(",", ".")}${percent === "" ? "" : "e-2"}`);
  const { id, unit } = measures[0];
  if (unit === "number" && percent !== "") throw new InputError(`--target: ${id} is not a rate; write ${id}=${digits}`);
  if (unit !== "number" && goal > 1)
    throw new InputError(`--target: ${id} runs from 0 to 1${percent === "" ? `; write ${digits}% if that is what you mean` : ""}`);
  return { measures, goal };
}

export function subjectAt(subject: Subject, { path, values }: Range, index: number): Subject {
  return varied(subject, { [path]: values[index] });
}

/** The search uses dice of its own, so that the seed's fights can confirm its answer. */
export function searchMetric(
  study: StudyRunner,
  subject: Subject,
  range: Range,
  metric: string,
  goal: number,
  most = FINE_FIGHTS,
): Promise<Search> {
  const [coarse, fine] = [COARSE_FIGHTS, FINE_FIGHTS].map((fights) => Math.min(fights, most, usualFights(subject.loaded.scenario) / 4));
  const size = searchSize(range.values.length);
  study.expectFights(size.coarse * coarse + size.fine * fine);
  return search(range.values.length, goal, async (index, isFine) => {
    const { loaded } = subjectAt(subject, range, index);
    return estimateMetrics(trialOf(loaded).measures, await study.play(loaded, isFine ? fine : coarse, { purpose: "search" }))[metric];
  });
}

/** The first foe is rated as `rank monsters` rates it: against the reference party, under the scenario's rules. */
function ratingsOf(study: StudyRunner, subject: Subject): (subject: Subject, fights: number, purpose: string) => Promise<Estimate> {
  const { system } = subject.loaded.scenario;
  const contextOf = ({ loaded }: Subject): [RatingContext, string] => {
    const { id, setting } = arenaOf(system).firstFoe(loaded.scenario);
    return [openRatingContext(new Subject({ base: { data: setting } }, subject.module)), id];
  };
  const scale = new Rater(study, contextOf(subject)[0], { fights: RATING_FIGHTS.fine });
  return async (changed, fights, purpose) => {
    const [context, id] = contextOf(changed);
    const creature = context.stage.find(id);
    const rater = new Rater(study, context, { fights, purpose, scale });
    study.expectFights(rater.fightsForEach);
    const { rating } = await rater.rate(creature);
    if (rating === null)
      throw new InputError(`the ${creature.name} has no rating within that range, since the reference party cannot hurt it`);
    return rating;
  };
}

function verdictOf(
  { path, value, status, metrics, tried, monotonic, scenario }: Omit<TuneResult, "verdict">,
  main: Measure,
  goal: number,
  found: Search,
): string {
  const { id, noun, unit } = main;
  const wanted = unit === "number" ? [goal, main.currency].join(" ").trim() : `${Number((100 * goal).toPrecision(10))}%`;
  const gives = `${figure(metrics[id], main)} (${intervalText(metrics[id], main)})`;
  const other = tried[found.tried.findIndex(({ index }) => index === found.neighbour)];
  const setting = `${pathWords(scenario, path)} = ${valueText(value)}`;
  const sentences = {
    reached: () => `${setting} meets the target of ${wanted}: on fresh ${wordsOf(scenario).many}, ${noun} is ${gives}.`,
    unconfirmed: () =>
      `${setting} may meet the target of ${wanted}, but the fresh ${wordsOf(scenario).many} are too few to tell: ${noun} is ${gives}.`,
    "between-steps": () =>
      `No value gives ${wanted}. The nearest is ${setting}, where ${noun} is ${gives}; at ${valueText(other.value)} it is ${figure(other.estimate, main)}.`,
    "out-of-reach": () => `${wanted} is out of reach in this range. The nearest tried is ${setting}, where ${noun} is ${gives}.`,
  };
  return `${sentences[status]()}${monotonic ? "" : " The response is not monotonic: it both rises and falls, so other values may do as well or better."}`;
}

export async function runTune(subject: Subject, runner: Runner, options: TuneOptions): Promise<TuneResult> {
  const range = parseRange(options.vary);
  refuseReplacedSets(subject, [range]);
  const { measures, goal } = parseTarget(options.target, subject);
  const [main] = measures;
  const study = new StudyRunner(runner, options, subject.loaded);
  const rate = main === RATING ? ratingsOf(study, subject) : undefined;
  // A rating's fights are far slower than the scenario's, so one pace would not forecast both.
  if (rate === undefined) study.expectFights(options.fights ?? usualFights(subject.loaded.scenario));
  const found = await (rate === undefined
    ? searchMetric(study, subject, range, main.id, goal, options.fights)
    : search(range.values.length, goal, (index, fine) =>
        rate(subjectAt(subject, range, index), RATING_FIGHTS[fine ? "fine" : "coarse"], "search"),
      ));

  const tuned = subjectAt(subject, range, found.best);
  // A target among the scenario's metrics may not be a headline rate, so the usual number is played in full.
  const usual = rate === undefined && (options.fights ?? options.precision) === undefined ? usualFights(tuned.loaded.scenario) : undefined;
  const fresh = await runFight(tuned.loaded, study, { fights: options.fights ?? usual, precision: options.precision, seed: study.seed });
  const metrics = {
    ...fresh.metrics,
    ...(rate === undefined ? {} : { rating: await rate(tuned, RATING_FIGHTS.fresh, "fresh") }),
  } as Record<string, Estimate>;
  const { value, low, high } = metrics[main.id];
  const slack =
    main === RATING
      ? NEAR_ENOUGH.rating
      : main.unit === "number"
        ? NEAR_ENOUGH.mean * goal
        : Math.min(NEAR_ENOUGH.rate, goal / 5, (1 - goal) / 5);
  const isNear = Math.abs(value - goal) <= slack || (low <= goal && goal <= high);
  // A target of never or always has no slack of its own.
  const isRough = halfWidth(metrics[main.id]) > TOO_WIDE * (slack || NEAR_ENOUGH.rate);
  const missed = found.neighbour === undefined ? "out-of-reach" : "between-steps";
  const result: TuneResult = {
    ...study.head("tune", subject.loaded.scenario),
    verdict: "",
    warnings: distinct(fresh.warnings),
    notes: [
      `The search tried ${found.tried.length} values. The result is from ${countText(fresh.fights)} other ${wordsOf(fresh.scenario).many}, which havenlab fight repeats with --set ${assignmentOf(range.path, range.values[found.best])}${usual === undefined ? "" : ` --fights ${usual}`}.`,
      ...(rate === undefined
        ? []
        : ["The rating is the first foe's, against the reference party. The other measures are this scenario's."]),
      tacticsNote(fresh.scenario),
    ],
    measures,
    path: range.path,
    target: { metric: main.id, value: goal },
    value: range.values[found.best],
    status: isNear ? (isRough ? "unconfirmed" : "reached") : missed,
    monotonic: found.monotonic || !range.ordered,
    fights: fresh.fights,
    difficulty: fresh.difficulty,
    metrics,
    tried: found.tried.map(({ index, estimate }) => ({ value: range.values[index], estimate })),
    scenario: fresh.scenario,
  };
  return {
    ...result,
    verdict: `${verdictOf(result, main, goal, found)}${fresh.difficulty === undefined ? "" : ` That ${wordsOf(fresh.scenario).one} is ${idWords(fresh.difficulty)}.`}`,
  };
}
