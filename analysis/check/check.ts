// The balance gate.

import { sum } from "simple-statistics";
import type { Subject } from "../../scenario/subject.ts";
import { InputError } from "../../sim/errors.ts";
import type { Runner } from "../../sim/job.ts";
import { listed, NameIndex } from "../../sim/names.ts";
import type { Creature } from "../../sim/studies.ts";
import { systemNamed, wordsOf } from "../../sim/systems.ts";
import { countText } from "../figures.ts";
import { onOff, positiveNumber, record, runOptions, smallShare, type ValuesOf, wholeNumbers } from "../options.ts";
import { openRatingContext, type RatingContext, warningsAbout } from "../rank/context.ts";
import { LethalityGauge } from "../rank/lethality.ts";
import { MISRATED_BY } from "../rank/monsters.ts";
import { Rater } from "../rank/rater.ts";
import { FORMAT_VERSION } from "../record.ts";
import { affordable } from "../sampling.ts";
import { ENGINE_VERSION } from "../shards.ts";
import { distinct, type StudyResult, StudyRunner } from "../study.ts";
import { refuseOptions } from "../unused.ts";
import { BALANCE_BOUNDS, type BalanceCase, checkBalance } from "./balance.ts";
import type { Baseline } from "./baseline.ts";
import { boundsIn, GATE_ERROR, looksUpTo, placeOnly, type Status, type Verdict } from "./bounds.ts";
import { baselineMonster, boundCountOf, checkMonster, type Look, type MonsterCase, type Waiver } from "./monsters.ts";
import { baselineEntry, type Case, checkCase, claimsOf } from "./scenarios.ts";

const FIRST_LOOK = 1000;
const FEWEST_IN_A_LOOK = 200;
const MOST_FIGHTS = 256_000;
const BASELINE_FIGHTS = 100_000;
const DEFAULT_TOLERANCE = 0.02;
/** At each count that a rating tries. */
const RATING_LOOKS = [100, 200, 400, 800, 1600];
const BASELINE_RATING_FIGHTS = 800;

export interface Suite {
  cases: readonly Case[];
  /** A setting whose homebrew is to be rated. */
  bestiary?: Subject;
  /** What the `balance` bounds are for. */
  game?: BalanceCase;
  /** The party levels to rate either at. */
  levels?: readonly number[];
}

export const CHECK_OPTIONS = {
  baseline: record<Baseline>(),
  waivers: record<Readonly<Record<string, string | Waiver>>>(),
  tolerance: smallShare("--tolerance <share>", "for drift: points of a rate, or a share of a mean (default: 2%)"),
  hdTolerance: positiveNumber("--hd-tolerance <hd>", "for --bestiary: how far a rating may be from the declared HD (default: 1.5)"),
  levels: wholeNumbers("--levels <range>", "for --bestiary and --balance: the party levels to rate at"),
  balance: BALANCE_BOUNDS,
  strict: onOff("--strict", "too close to call is a failure"),
  ...runOptions("the most fights for a scenario; for --balance alone, as havenlab balance takes it"),
};

/** Once read: the levels are the suite's, and each waiver is in its full form. */
export type CheckOptions = Omit<ValuesOf<typeof CHECK_OPTIONS>, "levels" | "waivers"> & { waivers?: Readonly<Record<string, Waiver>> };

export interface CheckResult extends StudyResult<"check"> {
  passed: boolean;
  strict: boolean;
  checks: Verdict[];
  /** Against the baseline, by id. */
  added: string[];
  removed: string[];
  moved: string[];
}

function homebrewOf({ bestiary, levels }: Suite): { context?: RatingContext; creatures: Creature[] } {
  const context = bestiary && openRatingContext(bestiary, "reference", levels);
  return { context, creatures: context?.stage.creatures.filter(({ homebrewAt }) => homebrewAt !== undefined) ?? [] };
}

function lookAt(study: StudyRunner, context: RatingContext, fights: number, purpose?: string): Look {
  return {
    rater: new Rater(study, context, { fights, purpose }),
    gauge: new LethalityGauge(study, context, { ratingFights: fights, purpose }),
  };
}

function nothingIn(subject: string, place: string, message: string): Verdict {
  return { subject, place, kind: "nothing", metric: "", status: "fail", message };
}

function hasDrifted(verdicts: readonly Verdict[]): boolean {
  return verdicts.some(({ kind, status }) => kind === "drift" && status === "fail");
}

function verdictOf(checks: readonly Verdict[], passed: boolean): string {
  const words: Record<Status, string> = { fail: "failed", "too-close": "too close to call", waived: "waived", pass: "passed" };
  const counts = Object.entries(words).flatMap(([status, word]) => {
    const count = checks.filter((check) => check.status === status).length;
    return count === 0 ? [] : [`${count} ${word}`];
  });
  const advice = hasDrifted(checks)
    ? " If the drift from the baseline is intended, run it again with --update, and commit the baseline."
    : "";
  return `The balance check ${passed ? "passes" : "fails"}: ${counts.join(", ")}.${advice}`;
}

function changesOf(
  { cases, bestiary }: Suite,
  creatures: readonly Creature[],
  baseline: Baseline | undefined,
): Pick<CheckResult, "added" | "removed"> {
  if (baseline === undefined) return { added: [], removed: [] };
  const now = [...cases, ...creatures].map(({ id }) => id);
  const before = [...(cases.length > 0 ? baseline.scenarios : []), ...(bestiary === undefined ? [] : baseline.monsters)].map(
    ({ id }) => id,
  );
  return { added: now.filter((id) => !before.includes(id)), removed: before.filter((id) => !now.includes(id)) };
}

/** `baseline` need only say whether there is one. */
export function refuseUnused(
  { cases, bestiary, game, levels }: Suite,
  options: Omit<CheckOptions, "baseline"> & { baseline?: unknown },
): void {
  const { baseline, tolerance, hdTolerance, waivers, fights, seed } = options;
  if (baseline === undefined) refuseOptions({ tolerance }, "is for drift, so it needs --baseline");
  const playsGame = game !== undefined && "subject" in game;
  if (bestiary === undefined)
    refuseOptions({ hdTolerance, levels: playsGame ? undefined : levels, waivers }, "is for rating monsters, so it needs --bestiary");
  else if (cases.length === 0)
    refuseOptions({ tolerance, fights: playsGame ? undefined : fights }, "is for scenarios, and there are only monsters to rate");
  if (game !== undefined && bestiary === undefined && cases.length === 0) {
    refuseOptions({ baseline }, "of a check is for scenarios and monsters; give havenlab balance its own, and check that report");
    if (!playsGame) refuseOptions({ seed, fights }, "does not go with a balance report, which was played already");
  }
  if (bestiary === undefined && !playsGame && cases.length > 0 && cases.every(({ tally }) => tally !== undefined))
    refuseOptions({ seed, fights }, "does not go with shards, which were played already");
  if ((tolerance !== undefined && !(tolerance > 0 && tolerance < 1)) || (hdTolerance !== undefined && !(hdTolerance > 0)))
    throw new InputError("a tolerance must be above 0, and one for drift below 100%");
}

export async function runCheck(suite: Suite, runner: Runner, options: CheckOptions = {}): Promise<CheckResult> {
  refuseUnused(suite, options);
  const { strict = false, baseline, tolerance = DEFAULT_TOLERANCE, hdTolerance = MISRATED_BY, waivers = {} } = options;
  const study = new StudyRunner(runner, options);
  const { context, creatures } = homebrewOf(suite);
  const byName = new NameIndex(creatures.flatMap((creature) => [creature.name, creature.id].map((name) => [name, creature] as const)));
  const monsters = creatures.map(
    (creature): MonsterCase => ({
      creature,
      tolerance: hdTolerance,
      waiver: Object.entries(waivers).find(([name]) => byName.find(name) === creature)?.[1],
      saved: baseline?.monsters.find(({ id }) => id === creature.id)?.rating,
      savedLethality: baseline?.monsters.find(({ id }) => id === creature.id)?.lethality,
    }),
  );
  const claims = suite.cases.map((each) => claimsOf(each, baseline, tolerance));
  const looksAt = ({ loaded: { scenario } }: Case): number[] =>
    looksUpTo(options.fights ?? affordable(scenario, MOST_FIGHTS), Math.max(FEWEST_IN_A_LOOK, affordable(scenario, FIRST_LOOK)));
  const looks = Math.max(0, ...suite.cases.map((each) => looksAt(each).length));
  const error = GATE_ERROR / Math.max(1, looks * boundsIn(claims.flat()) + RATING_LOOKS.length * sum(monsters.map(boundCountOf)));

  const played = await study.each(suite.cases, async (each, index) => {
    if (claims[index].length > 0) return checkCase(study, each, claims[index], looksAt(each), error);
    const message = `there is nothing to check: it has no 'expect'${baseline === undefined ? "" : ", and the baseline lacks it; run --update"}`;
    return { verdicts: [nothingIn(each.loaded.scenario.name, placeOnly(each.locate([])), message)], warnings: [] };
  });
  const monsterLooks = RATING_LOOKS.flatMap((each) => (context === undefined ? [] : [lookAt(study, context, each)]));
  study.expectFights(monsters.length * (monsterLooks[0]?.rater.fightsForEach ?? 0));
  const rated = context === undefined ? [] : await study.each(monsters, (each) => checkMonster(context, each, monsterLooks, error));
  const effort = { ...study.forPart(0), levels: suite.levels, fights: suite.cases.length === 0 ? options.fights : undefined };
  const game = suite.game && (await checkBalance(suite.game, options.balance ?? {}, runner, effort));
  const found = [...played.flatMap(({ verdicts }) => verdicts), ...rated.flat(), ...(game?.verdicts ?? [])];
  const empty = found.length === 0 || (context !== undefined && creatures.length === 0);
  const checks = [
    ...found,
    ...(empty
      ? [nothingIn("The check", "", `there is nothing to check: no ${context === undefined ? "scenario" : "monster"} was found`)]
      : []),
  ];
  const passed = checks.every(({ status }) => status !== "fail" && !(strict && status === "too-close"));
  const kinds = listed(distinct(suite.cases.map(({ loaded }) => wordsOf(loaded.scenario).many)), "or");
  const toPlay = suite.cases.filter(({ tally }) => tally === undefined);
  const limit = toPlay.length === 0 ? "" : `, a scenario for at most ${countText(Math.max(...toPlay.flatMap(looksAt)))} ${kinds}`;
  return {
    ...study.head("check", {
      system: suite.cases[0]?.loaded.scenario.system ?? context?.system ?? systemNamed().id,
      name: "Balance check",
    }),
    verdict: verdictOf(checks, passed),
    warnings: distinct(
      baseline === undefined || baseline.engine === ENGINE_VERSION
        ? []
        : [`The baseline was made by havenlab ${baseline.engine}, and this is ${ENGINE_VERSION}; drift may be the engine's.`],
      monsters.some(({ saved, savedLethality }) => saved !== undefined && savedLethality === undefined)
        ? ["The baseline holds no lethality, so drift in that is not checked; run --update."]
        : [],
      Object.keys(waivers).flatMap((name) => (byName.find(name) === undefined ? [`The waiver for '${name}' matches no monster.`] : [])),
      ...played.map(({ warnings }) => warnings),
      context === undefined ? [] : warningsAbout(context, creatures),
      game?.warnings ?? [],
    ),
    notes: [
      toPlay.length + creatures.length > 0 && `Each is played until its bounds are settled${limit}.`,
      toPlay.length < suite.cases.length && "Shards are judged as they were played.",
      suite.cases.length + creatures.length > 0 &&
        `The ranges are wider than 95% intervals, so that the chance of any wrong call in the whole check is at most ${100 * GATE_ERROR}%.`,
      game && "The game's balance is judged in one look, by the 95% intervals of its report.",
    ].filter((note) => typeof note === "string"),
    measures: [],
    passed,
    strict,
    checks,
    ...changesOf(suite, creatures, baseline),
    moved: [
      ...suite.cases.filter((_, index) => hasDrifted(played[index].verdicts)),
      ...creatures.filter((_, index) => hasDrifted(rated[index])),
    ].map(({ id }) => id),
  };
}

/** What the suite lacks altogether, scenarios or monsters, is kept from the old baseline. */
export async function makeBaseline(suite: Suite, runner: Runner, options: CheckOptions = {}): Promise<Baseline> {
  const { strict, tolerance, hdTolerance, waivers, balance } = options;
  refuseOptions({ strict, tolerance, hdTolerance, waivers, balance }, "is for a check, and has no effect on a baseline");
  refuseUnused(suite, options);
  const study = new StudyRunner(runner, options);
  const { context, creatures } = homebrewOf(suite);
  if (suite.cases.length + creatures.length === 0) throw new InputError("there is nothing to put in a baseline");
  const { baseline: old } = options;
  const fightsOf = ({ loaded }: Case): number => options.fights ?? affordable(loaded.scenario, BASELINE_FIGHTS);
  const look = context && lookAt(study, context, BASELINE_RATING_FIGHTS, "baseline");
  study.expectFights(sum(suite.cases.map(fightsOf)) + creatures.length * (look?.rater.fightsForEach ?? 0));
  return {
    formatVersion: FORMAT_VERSION,
    engine: ENGINE_VERSION,
    seed: study.seed,
    scenarios:
      suite.cases.length === 0
        ? (old?.scenarios ?? [])
        : await study.each(suite.cases, (each) => baselineEntry(study, each, fightsOf(each))),
    monsters: look === undefined ? (old?.monsters ?? []) : await study.each(creatures, (creature) => baselineMonster(look, creature)),
  };
}
