// Every study, one entry each. Its library function, the checks of its options, its command and its report follow from the entry.

import { ADVISE_OPTIONS, runAdvise } from "../analysis/advise/advise.ts";
import { GAME_OPTIONS, runGameOptions } from "../analysis/advise/game-options.ts";
import { BALANCE_OPTIONS } from "../analysis/balance/options.ts";
import { runBalance } from "../analysis/balance/run.ts";
import { CHECK_OPTIONS, runCheck } from "../analysis/check/check.ts";
import { BESTIARY_COMPARE_OPTIONS, runBestiaryCompare } from "../analysis/compare/bestiary.ts";
import { COMPARE_OPTIONS, runCompare } from "../analysis/compare/compare.ts";
import { FLIGHT_OPTIONS, runFlight } from "../analysis/compare/flight.ts";
import { DICE_OPTIONS, solveExactly } from "../analysis/exact.ts";
import { HANDOUT_OPTIONS, runHandout } from "../analysis/handout.ts";
import type { Options, ValuesOf } from "../analysis/options.ts";
import { RANK_OPTIONS, runRank } from "../analysis/rank/rank.ts";
import { runScale, SCALE_OPTIONS } from "../analysis/scale/scale.ts";
import { runSensitivity, SENSITIVITY_OPTIONS } from "../analysis/sensitivity.ts";
import { runSuggest, SUGGEST_OPTIONS } from "../analysis/suggest.ts";
import { runSweep, SWEEP_OPTIONS } from "../analysis/sweep.ts";
import { runTune, TUNE_OPTIONS } from "../analysis/tune/tune.ts";
import { moveContent, planContent } from "../reports/studies/advise.ts";
import { balanceContent } from "../reports/studies/balance.ts";
import { evenContent } from "../reports/studies/balance-even.ts";
import { checkContent } from "../reports/studies/check.ts";
import { bestiaryCompareContent, compareContent, flightContent } from "../reports/studies/compare.ts";
import type { Content } from "../reports/studies/content.ts";
import { exactContent } from "../reports/studies/exact.ts";
import { gameOptionsContent } from "../reports/studies/game-options.ts";
import { handoutContent } from "../reports/studies/handout.ts";
import { leagueContent } from "../reports/studies/league.ts";
import { contestContent, monsterContent, rankingContent } from "../reports/studies/rank.ts";
import { type Report, reportWith } from "../reports/studies/report.ts";
import { scaleContent } from "../reports/studies/scale.ts";
import { sensitivityContent } from "../reports/studies/sensitivity.ts";
import { suggestContent } from "../reports/studies/suggest.ts";
import { sweepContent } from "../reports/studies/sweep.ts";
import { tuneContent } from "../reports/studies/tune.ts";
import type { Subject } from "../scenario/subject.ts";
import type { Runner } from "../sim/job.ts";

/**
 * What a study is about: a whole scenario, a party with no foes, or a setting (rules and homebrew, for a party that the study picks).
 * A `custom` study takes other arguments, which library/lab.ts and its own file in cli/commands/ read.
 */
export type Input = "scenario" | "party" | "setting" | "custom";

type Run<O extends Options> = (subject: Subject, runner: Runner, options: ValuesOf<O>) => Promise<{ command: string }>;
type AnyRun = (...given: never[]) => Promise<{ command: string }> | { command: string };
type ResultOf<R extends AnyRun> = Awaited<ReturnType<R>>;

interface Study<I extends Input, O extends Options, R extends AnyRun> {
  /** What it answers, as the command's help says it. */
  question: string;
  input: I;
  options: O;
  run: R;
  /** By the `command` of each result that it can give. */
  reports: { [Result in ResultOf<R> as Result["command"]]: (result: Result) => Content };
}

function study<I extends Input, O extends Options, R extends AnyRun>(
  entry: Study<I, O, R> & NoInfer<I extends "custom" ? unknown : { run: Run<O> }>,
): Study<I, O, R> {
  return entry;
}

export const STUDIES = {
  compare: study({
    question: "play a scenario and its variants on the same dice, and say what differs",
    input: "custom",
    options: COMPARE_OPTIONS,
    run: runCompare,
    reports: { compare: compareContent },
  }),
  compareFlight: study({
    question: "should they run? compares fighting on, fleeing now and fleeing next round",
    input: "scenario",
    options: FLIGHT_OPTIONS,
    run: runFlight,
    reports: { "compare-flight": flightContent },
  }),
  compareBestiary: study({
    question: "with no base: play the variants against every monster, and show who gains and loses",
    input: "custom",
    options: BESTIARY_COMPARE_OPTIONS,
    run: runBestiaryCompare,
    reports: { "compare-bestiary": bestiaryCompareContent },
  }),
  sweep: study({
    question: "play a grid of values, and chart how the results move",
    input: "scenario",
    options: SWEEP_OPTIONS,
    run: runSweep,
    reports: { sweep: sweepContent },
  }),
  sensitivity: study({
    question: "find which rulings, tactics, stats and abilities matter here",
    input: "scenario",
    options: SENSITIVITY_OPTIONS,
    run: runSensitivity,
    reports: { sensitivity: sensitivityContent },
  }),
  tune: study({
    question: "find the value that gives a wanted result",
    input: "scenario",
    options: TUNE_OPTIONS,
    run: runTune,
    reports: { tune: tuneContent },
  }),
  rank: study({
    question: "rate monsters against their HD, or classes, weapons and units against each other",
    input: "custom",
    options: RANK_OPTIONS,
    run: runRank,
    reports: {
      "rank-monsters": rankingContent,
      "rank-monster": monsterContent,
      "rank-options": contestContent,
      "rank-units": leagueContent,
    },
  }),
  balance: study({
    question: "report the whole game's balance, what a rules file does to it, or the changes that would even it out",
    input: "custom",
    options: BALANCE_OPTIONS,
    run: runBalance,
    reports: { balance: balanceContent, "balance-even": evenContent },
  }),
  suggest: study({
    question: "find encounters of a wanted difficulty for a party",
    input: "party",
    options: SUGGEST_OPTIONS,
    run: runSuggest,
    reports: { suggest: suggestContent },
  }),
  scale: study({
    question: "find the smallest change that keeps an adventure as hard for other party sizes or levels",
    input: "scenario",
    options: SCALE_OPTIONS,
    run: runScale,
    reports: { scale: scaleContent },
  }),
  handout: study({
    question: "write an adventure out for the table, with stat blocks, labels and scaling",
    input: "scenario",
    options: HANDOUT_OPTIONS,
    run: runHandout,
    reports: { handout: handoutContent },
  }),
  advise: study({
    question: "find how a fight is best played, or the best move in a fight in progress",
    input: "scenario",
    options: ADVISE_OPTIONS,
    run: runAdvise,
    reports: { advise: planContent, "advise-move": moveContent },
  }),
  adviseOptions: study({
    question: "with no scenario: find which stances, spells and powers are dominant, and which are dead",
    input: "setting",
    options: GAME_OPTIONS,
    run: runGameOptions,
    reports: { "advise-options": gameOptionsContent },
  }),
  exact: study({
    question: "work out the exact odds of a duel or of a roll",
    input: "custom",
    options: DICE_OPTIONS,
    run: solveExactly,
    reports: { exact: exactContent },
  }),
  check: study({
    question: "fail a CI run if a scenario, a monster or a baseline is not as expected",
    input: "custom",
    options: CHECK_OPTIONS,
    run: runCheck,
    reports: { check: checkContent },
  }),
};

export type Studies = typeof STUDIES;
export type StudyResultOf<Name extends keyof Studies> = ResultOf<Studies[Name]["run"]>;
export type AnyStudyResult = StudyResultOf<keyof Studies>;

/** An entry as the fronts see it, once `study` has checked that its parts fit each other. */
export interface AnyStudy {
  question: string;
  input: Input;
  options: Options;
  run(subject: Subject, runner: Runner, options: object): Promise<AnyStudyResult>;
  reports: Record<string, (result: AnyStudyResult) => Content>;
}

export const ALL_STUDIES = Object.entries(STUDIES) as unknown as [name: keyof Studies, study: AnyStudy][];

export function reportOf(result: AnyStudyResult): Report {
  const reports: AnyStudy["reports"] = Object.assign({}, ...ALL_STUDIES.map(([, entry]) => entry.reports));
  return reportWith(reports[result.command], result);
}
