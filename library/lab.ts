// The functions that play fights, for whichever platform has the workers.

import { z } from "zod";
import type { EvenResult } from "../analysis/balance/even/even.ts";
import type { BalanceResult } from "../analysis/balance/result.ts";
import { runBalanceOrShard } from "../analysis/balance/run.ts";
import type { BalanceShard } from "../analysis/balance/shards.ts";
import { asCampaign, CAMPAIGN_OPTIONS, type CampaignOptions, type CampaignResult } from "../analysis/campaign.ts";
import { type Baseline, baselineOf } from "../analysis/check/baseline.ts";
import { type CheckOptions, type CheckResult, makeBaseline, type Suite } from "../analysis/check/check.ts";
import { waiversOf } from "../analysis/check/monsters.ts";
import { caseOf } from "../analysis/check/scenarios.ts";
import type { BestiaryCompareOptions, BestiaryCompareResult } from "../analysis/compare/bestiary.ts";
import type { CompareOptions, CompareResult } from "../analysis/compare/compare.ts";
import { FIGHT_AND_RANGE_OPTIONS, type FightResult, runFight, runFightAndRange } from "../analysis/fight.ts";
import { type Options, required, runOptions, type ValuesOf } from "../analysis/options.ts";
import type { ContestResult } from "../analysis/rank/contest.ts";
import type { LeagueOptions, LeagueResult } from "../analysis/rank/league.ts";
import type { MonsterReport } from "../analysis/rank/monster.ts";
import type { MonsterRanking, RankOptions } from "../analysis/rank/monsters.ts";
import { type AnyRankOptions, rankingOf } from "../analysis/rank/rank.ts";
import { runShard, type Shard, type ShardOptions } from "../analysis/shards.ts";
import { importModule } from "../scenario/module.ts";
import { Subject } from "../scenario/subject.ts";
import { InputError } from "../sim/errors.ts";
import type { Runner } from "../sim/job.ts";
import { given } from "../sim/schema.ts";
import type { Platform } from "../workers/thread.ts";
import { checkArgument, checkOptions, OBJECT, SETTING } from "./arguments.ts";
import { inputsOf, type RunOptions, type ScenarioInput, sourceOf, type VariantInput, variantsOf } from "./inputs.ts";
import { onPool, openPool, POOL_OPTIONS, type PoolOptions } from "./pool.ts";
import { ALL_STUDIES, STUDIES, type Studies, type StudyResultOf } from "./studies.ts";

const SHARD_OPTIONS = {
  ...runOptions(""),
  fights: required(FIGHT_AND_RANGE_OPTIONS.fights),
  skillRange: FIGHT_AND_RANGE_OPTIONS.skillRange,
};

/** Scenario keys such as `party`, `bestiary`, `tactics` and `rules`, in place of the reference party's. */
export interface SettingOptions extends PoolOptions {
  setting?: object;
}

/** With a `setting`, the monsters of its `bestiary` are rated. */
export type GateOptions = ValuesOf<Studies["check"]["options"]> & SettingOptions;

/** `rules` is the variant on trial, and `baseline` takes the book's place. Each is a rules file's text, or the same as plain data. */
export type BalanceOptions = ValuesOf<Studies["balance"]["options"]> & SettingOptions & { rules?: string | object };

/** The options can be left out unless one of them is required. */
type OptionsArgument<Given> = object extends Given ? [options?: Given] : [options: Given];

type StudyFunctions = {
  [Name in keyof Studies as Studies[Name]["input"] extends "custom" ? never : Name]: (
    ...given: Studies[Name]["input"] extends "setting"
      ? OptionsArgument<ValuesOf<Studies[Name]["options"]> & SettingOptions>
      : [scenario: ScenarioInput, ...OptionsArgument<ValuesOf<Studies[Name]["options"]> & PoolOptions>]
  ) => Promise<StudyResultOf<Name>>;
};

/** Bad input rejects with an `InputError`. Each result is what its command prints as JSON. */
export interface Lab extends StudyFunctions {
  /** Plays a scenario many times. */
  fight(scenario: ScenarioInput, options?: RunOptions): Promise<FightResult>;
  /** Plays a party from its level to retirement, many times. `fights` counts campaigns. */
  campaign(scenario: ScenarioInput, options?: CampaignOptions & PoolOptions): Promise<CampaignResult>;
  /** Part `I/N` of a run of `fights`, for `merge`. */
  shard(scenario: ScenarioInput, part: string, options: ShardOptions & PoolOptions & { fights: number }): Promise<Shard>;
  compare(base: ScenarioInput, variants: readonly VariantInput[], options?: CompareOptions & PoolOptions): Promise<CompareResult>;
  compareBestiary(variants: readonly VariantInput[], options?: BestiaryCompareOptions & SettingOptions): Promise<BestiaryCompareResult>;
  rank(what: "monsters", options: RankOptions & SettingOptions & { name: string }): Promise<MonsterReport>;
  rank(what?: "monsters", options?: RankOptions & SettingOptions): Promise<MonsterRanking>;
  rank(what: "units", options?: LeagueOptions & SettingOptions): Promise<LeagueResult>;
  rank(what: string, options?: RankOptions & SettingOptions): Promise<ContestResult>;
  balance(options: BalanceOptions & { even: string }): Promise<EvenResult>;
  /** Part `I/N` of a report, for `merge`. */
  balance(options: BalanceOptions & { shard: string }): Promise<BalanceShard>;
  balance(options?: BalanceOptions): Promise<BalanceResult>;
  /** `scenarios` go by their names in a baseline. */
  check(scenarios: Readonly<Record<string, ScenarioInput>>, options?: GateOptions): Promise<CheckResult>;
  baseline(scenarios: Readonly<Record<string, ScenarioInput>>, options?: GateOptions): Promise<Baseline>;
}

export interface OpenLab extends Lab {
  close(): void;
}

/** Runs `work` on this many workers. */
type Host = <Result>(workers: number | undefined, work: (runner: Runner) => Promise<Result>) => Promise<Result>;
type Work<Result> = (subject: Subject, runner: Runner) => Promise<Result>;

/** Each call starts workers of its own, and stops them. */
export function labOn(platform: () => Platform): Lab {
  return labWith((workers, work) => onPool(platform(), workers, work));
}

/** Every call shares these workers, which stay warm. */
export function openLabOn(platform: Platform, options: { workers?: number }): OpenLab {
  checkOptions({ workers: POOL_OPTIONS.workers }, options);
  const pool = openPool(platform, options.workers ?? platform.cores);
  const host: Host = (workers, work) => {
    if (workers !== undefined) throw new InputError("options.workers: an open lab keeps the workers that it has; give this to openLab");
    return work(pool);
  };
  return { ...labWith(host), close: () => pool.close() };
}

function labWith(host: Host): Lab {
  async function onScenario<Result>(declared: Options, scenario: ScenarioInput, options: PoolOptions, work: Work<Result>): Promise<Result> {
    checkOptions({ ...declared, ...POOL_OPTIONS }, options);
    const subject = new Subject(inputsOf(scenario), await importModule(options.module));
    return host(options.workers, (runner) => work(subject, runner));
  }

  /** `defaults` are scenario keys that the setting may replace. */
  function onSetting<Result>(declared: Options, options: SettingOptions, work: Work<Result>, defaults = {}): Promise<Result> {
    return onScenario({ ...declared, setting: { schema: SETTING } }, { ...defaults, ...options.setting }, options, work);
  }

  function gate<Result>(run: (suite: Suite, runner: Runner, options: CheckOptions) => Promise<Result>) {
    return (scenarios: Readonly<Record<string, ScenarioInput>>, options: GateOptions = {}): Promise<Result> =>
      onSetting(STUDIES.check.options, options, (setting, runner) => {
        checkArgument("scenarios", OBJECT, scenarios);
        const cases = Object.entries(scenarios).map(([id, scenario]) => caseOf(id, new Subject(inputsOf(scenario, id), setting.module)));
        const waivers = options.waivers && waiversOf({ data: options.waivers, locate: (path) => ["waivers", ...path].join(".") });
        const baseline = options.baseline && baselineOf(options.baseline);
        const game = options.balance && { subject: setting };
        // A setting may hold only the rules that the balance is judged under.
        const hasMonsters = options.setting !== undefined && (game === undefined || "bestiary" in options.setting);
        return run({ cases, bestiary: hasMonsters ? setting : undefined, game, levels: options.levels }, runner, {
          ...options,
          waivers,
          baseline,
        });
      });
  }

  const { compare, compareBestiary, rank, balance, check } = STUDIES;

  async function runRank(typed = "monsters", options: AnyRankOptions & SettingOptions = {}): Promise<unknown> {
    checkArgument("what", z.string(), typed);
    const { what, system } = rankingOf(typed, options);
    return onSetting(rank.options, options, (subject, runner) => rank.run(subject, what, runner, options), given({ system }));
  }

  function runBalance(options: BalanceOptions = {}): Promise<unknown> {
    return onSetting({ ...balance.options, rules: balance.options.baseline }, options, ({ inputs, module }, runner) => {
      const { rules, baseline } = options;
      const subject = new Subject({ ...inputs, rules: rules === undefined ? [] : [sourceOf("rules", rules)] }, module);
      return runBalanceOrShard(subject, runner, {
        ...options,
        baseline: baseline === undefined ? undefined : sourceOf("the baseline", baseline),
      });
    });
  }

  const declared = ALL_STUDIES.filter(([, { input }]) => input !== "custom").map(([name, { input, options: known, run }]) => [
    name,
    input === "setting"
      ? (options = {}) => onSetting(known, options, (subject, runner) => run(subject, runner, options))
      : (scenario: ScenarioInput, options = {}) => onScenario(known, scenario, options, (subject, runner) => run(subject, runner, options)),
  ]);

  return {
    ...(Object.fromEntries(declared) as StudyFunctions),
    fight: (scenario, options = {}) =>
      onScenario(FIGHT_AND_RANGE_OPTIONS, scenario, options, ({ loaded }, runner) => runFightAndRange(loaded, runner, options)),
    campaign: (scenario, options = {}) =>
      onScenario(
        CAMPAIGN_OPTIONS,
        scenario,
        options,
        (subject, runner) => runFight(asCampaign(subject, options.difficulty).loaded, runner, options) as Promise<CampaignResult>,
      ),
    shard: (scenario, part, options) =>
      onScenario(SHARD_OPTIONS, scenario, options, ({ loaded }, runner) => runShard(loaded, runner, String(part), options)),
    compare: (scenario, variants, options = {}) =>
      onScenario(compare.options, scenario, options, (base, runner) => compare.run(base, variantsOf(base, variants), runner, options)),
    compareBestiary: (variants, options = {}) =>
      onSetting(compareBestiary.options, options, (base, runner) => compareBestiary.run(base, variantsOf(base, variants), runner, options)),
    rank: runRank as Lab["rank"],
    balance: runBalance as Lab["balance"],
    check: gate(check.run),
    baseline: gate(makeBaseline),
  };
}
