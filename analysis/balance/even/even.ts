// Which small changes would even out a table, while the game stays as hard as it was?

import { chunk } from "simple-statistics";
import type { Subject } from "../../../scenario/subject.ts";
import { InputError } from "../../../sim/errors.ts";
import type { Runner } from "../../../sim/job.ts";
import { exp, ln } from "../../arithmetic.ts";
import { countText } from "../../figures.ts";
import { average, derived, errorOf, type Noisy } from "../../noisy.ts";
import { arenaOf, partyNotes } from "../../rank/context.ts";
import { type Ground, levelsFor } from "../../rank/standards.ts";
import { fightsIn, joinsEmptyPlace, measureEntries, offScaleWarnings, type Plan, partiesIn, WORTH_NOTE } from "../../rank/worth.ts";
import { distinct, type StudyResult, StudyRunner } from "../../study.ts";
import { refuseOptions } from "../../unused.ts";
import { planOf, summaryOf } from "../contest-table.ts";
import { type Edition, groundsOf, openEditions } from "../editions.ts";
import { fieldsJudged, LEAST_MEAN, limitsFor } from "../evenness.ts";
import type { ReadOptions } from "../options.ts";
import { fightsInPace, strengthAt } from "../pace.ts";
import { partNamed } from "../parts.ts";
import type { Spread } from "../result.ts";
import { levelsText } from "../words.ts";
import { startOf } from "./choose.ts";
import { changesOf, dialsOf, distanceBetween, editionWith } from "./dials.ts";
import { bestFirst, confirm, evennessOf, PACE_EFFORT, type Proposal, proposalOf, verdictOf } from "./proposals.ts";
import { effortOf, MOST_PROPOSALS, type Problem, search } from "./search.ts";

/** To confirm a proposal: in each standard fight, for all the parties of the table together. */
const CONFIRMING_FIGHTS = 3200;
/** The first look at a setting has this share of those. */
const FIRST_LOOK = 0.1;
const LEAST_FIGHTS = 4;
const DEFAULT_DRIFT = 0.1;

export interface EvenResult extends StudyResult<"balance-even"> {
  table: string;
  within: number;
  drift: number;
  levels: readonly number[];
  levers: { path: string; value: unknown; values: unknown[] }[];
  /** As the rules stand. */
  spread: Spread;
  /** The best first. Each is clearly more even than the rules as they stand. */
  proposals: Proposal[];
}

/** What the surface is fitted to: the logarithm of each entrant's gain in each field, and last that of the typical party's strength. */
async function figuresOf(ground: Ground, plan: Plan): Promise<Noisy[]> {
  const [entries, ...strengths] = await Promise.all([
    measureEntries(ground, plan),
    ...plan.levels.map((level) => strengthAt(ground, level, Math.ceil(PACE_EFFORT * plan.fights))),
  ]);
  const offset = Number(joinsEmptyPlace(plan.contest));
  const standings = fieldsJudged(plan.contest, entries).flatMap((field) => field.standings);
  return [...standings.map(({ standing }) => derived((value) => ln(value + offset), standing)), average(strengths)];
}

function spreadsIn({ contest }: Plan, logs: readonly number[]): number[] {
  const standings = logs.map((log) => Math.max(LEAST_MEAN, exp(log) - Number(joinsEmptyPlace(contest))));
  return chunk(standings, contest.entrants.length).map((field) => ln(Math.max(...field) / Math.min(...field)));
}

export async function runEven(subject: Subject, typed: string, runner: Runner, options: ReadOptions): Promise<EvenResult> {
  const { only, shard, vary = [], drift = DEFAULT_DRIFT } = options;
  refuseOptions({ only, shard }, "does not go with --even");
  const editions = openEditions(subject, options.levels, options.baseline);
  const { context } = editions.after;
  if (/^monsters?$/i.test(typed.trim()))
    throw new InputError("--even: monsters are evened one at a time, by havenlab tune --target rating=N");
  const table = partNamed(typed, arenaOf(context.system).contests, "--even");
  const { within = limitsFor(context.stage.contest(table)).even } = options;
  if (!(within > 1)) throw new InputError("--within is how many times the weakest the strongest may be, so it must be above 1, as in 1.25");
  if (!(drift > 0)) throw new InputError("--drift must be above 0, as in 10%");
  const dials = dialsOf(vary, editions.after);
  const study = new StudyRunner(runner, options);
  const { fights = 2 * Math.ceil(CONFIRMING_FIGHTS / partiesIn(context.stage.contest(table)) / 2) } = options;
  const grounds = groundsOf(study, editions, fights);
  const planIn = (ground: Ground, each: number): Plan => ({
    ...planOf(ground, table, levelsFor(context, options.levels), Math.max(LEAST_FIGHTS, Math.round(each))),
    splitFights: undefined,
  });
  const plan = planIn(grounds.after, fights);
  const { levels } = plan;
  if (levels.length === 0) throw new InputError(`${table} begin at level ${plan.contest.firstLevel}`);
  const groundIn = (edition: Edition, purpose: string): Ground => ({ ...grounds.after, context: edition.context, purpose });
  const inAll = fightsIn(plan) + fightsInPace(context, levels, PACE_EFFORT * fights);
  study.expectFights(inAll * (FIRST_LOOK * effortOf({ dials, seed: study.seed }) + 1 + MOST_PROPOSALS));

  // Undoing a change moves difficulty back to where it was before that change, which is no drift.
  const strengthOn = async (ground: Ground): Promise<number> =>
    average(await Promise.all(levels.map((level) => strengthAt(ground, level, Math.ceil(PACE_EFFORT * fights))))).value;
  const wayBack = grounds.before === undefined ? 0 : (await strengthOn(grounds.before)) - (await strengthOn(grounds.after));
  const driftOf = (move: number): number =>
    Math.max(0, move - Math.max(0, wayBack) - ln(1 + drift), Math.min(0, wayBack) - move - ln(1 + drift));

  const problem: Problem = {
    dials,
    within,
    seed: study.seed,
    measure: (trials, effort) =>
      study.each(trials, async ({ setting, purpose }) => {
        const ground = groundIn(editionWith(editions.after, changesOf(dials, setting)), purpose);
        const look = planIn(ground, effort * FIRST_LOOK * fights);
        const figures = await figuresOf(ground, look);
        return { fights: look.fights, figures: figures.map((figure) => ({ value: figure.value, error: errorOf(figure) })) };
      }),
    outlookOf: (figures, atTheStart) => ({
      spreads: spreadsIn(plan, figures.slice(0, -1)),
      drift: driftOf(figures[figures.length - 1] - atTheStart[figures.length - 1]),
    }),
  };
  const { finalists, tried } = await search(problem);

  const [start, ...others] = await study.each([startOf(dials), ...finalists], async (setting) => {
    const set = changesOf(dials, setting);
    const edition = editionWith(editions.after, set);
    const ground = groundIn(edition, "fresh");
    return { set, edition, size: distanceBetween(dials, setting, startOf(dials)), played: await confirm(ground, planIn(ground, fights)) };
  });
  const all = others.map(({ set, edition, size, played }): Proposal => {
    const { spread, ...rest } = proposalOf(edition, plan, played, start.played);
    const keepsDifficulty = driftOf(ln(1 + (rest.pace.strength?.change.value ?? 0))) === 0;
    return { set, spread, isEven: evennessOf(spread, within), keepsDifficulty, size, ...rest };
  });
  const proposals = bestFirst(all.filter(({ unevenness }) => unevenness.high < 0));
  const { spread } = summaryOf(plan.contest, { after: start.played.entries });
  const { one, many } = context.words;
  return {
    ...study.head("balance-even", { system: context.system, name: `Evening out the ${table}` }),
    verdict: verdictOf(table, spread, within, proposals, dials),
    warnings: distinct(
      ...[start, ...others].flatMap(({ edition, played }) => [edition.context.warnings, offScaleWarnings(played.entries)]),
    ),
    notes: [
      `${plan.contest.about} ${WORTH_NOTE}`,
      `The search tried ${tried} settings at ${levelsText(levels)}, guided by a regression through them all, so it may have missed a better one. Every figure here is from fresh ${many}, ${countText(plan.fights)} of each standard ${one}, on the same dice as the rules as they stand. Chance alone widens a spread a little.`,
      `Difficulty is kept if the foes that a party beats change by at most ${Number((100 * drift).toFixed(1))}%${editions.against === undefined ? "" : `, or move back towards ${editions.against}`}. Measure the balance of a proposal's rules for their effect on the other tables.`,
      ...partyNotes(context),
    ],
    measures: [],
    table,
    within,
    drift,
    levels,
    levers: dials.map(({ path, values, start: at }) => ({
      path,
      value: values[at] ?? null,
      values: values.filter((each) => each !== undefined),
    })),
    spread,
    proposals,
  };
}
