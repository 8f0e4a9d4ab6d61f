// The functions that play fights, for whichever platform has the workers.
import { type Baseline, baselineOf } from "../analysis/check/baseline.ts";
import { type CheckOptions, type CheckResult, makeBaseline, runCheck, type Suite } from "../analysis/check/check.ts";
import { waiversOf } from "../analysis/check/monsters.ts";
import { caseOf } from "../analysis/check/scenarios.ts";
import { type BestiaryCompareOptions, type BestiaryCompareResult, runBestiaryCompare } from "../analysis/compare/bestiary.ts";
import { type CompareOptions, type CompareResult, runCompare } from "../analysis/compare/compare.ts";
import { type FlightResult, runFlight } from "../analysis/compare/flight.ts";
import { type FightOptions, type FightResult, runFight } from "../analysis/fight.ts";
import type { ContestResult } from "../analysis/rank/contest.ts";
import type { LeagueOptions, LeagueResult } from "../analysis/rank/league.ts";
import type { MonsterReport } from "../analysis/rank/monster.ts";
import type { MonsterRanking, RankOptions } from "../analysis/rank/monsters.ts";
import { type AnyRankOptions, rankingOf, runRank } from "../analysis/rank/rank.ts";
import { runSensitivity, type SensitivityOptions, type SensitivityResult } from "../analysis/sensitivity.ts";
import { runShard, type Shard } from "../analysis/shards.ts";
import { runSuggest, type SuggestOptions, type SuggestResult } from "../analysis/suggest.ts";
import { runSweep, type SweepOptions, type SweepResult } from "../analysis/sweep.ts";
import { runTune, type TuneOptions, type TuneResult } from "../analysis/tune/tune.ts";
import { Subject } from "../scenario/subject.ts";
import { InputError } from "../sim/errors.ts";
import type { Runner } from "../sim/job.ts";
import { given } from "../sim/schema.ts";
import type { Platform } from "../workers/thread.ts";
import { type Call, checkArgument, checkOptions } from "./arguments.ts";
import {
  type Host,
  inputsOf,
  onPool,
  openPool,
  type PoolOptions,
  type RunOptions,
  type ScenarioInput,
  subjectOf,
  type VariantInput,
  variantsOf,
} from "./inputs.ts";

/** Scenario keys such as `party`, `bestiary`, `tactics` and `rules`, in place of the reference party's. */
export interface SettingOptions extends PoolOptions {
  setting?: object;
}

/** With a `setting`, the monsters of its `bestiary` are rated. */
export interface GateOptions extends Omit<CheckOptions, "waivers">, SettingOptions {
  levels?: readonly number[];
  waivers?: Readonly<Record<string, string | { reason: string; tolerance?: number }>>;
}

/** Bad input rejects with an `InputError`. Each result is what its command prints as JSON. */
export interface Lab {
  /** Plays a scenario many times. */
  fight(scenario: ScenarioInput, options?: RunOptions): Promise<FightResult>;
  /** Part `I/N` of a run of `fights`, for `merge`. */
  shard(scenario: ScenarioInput, part: string, options: FightOptions & PoolOptions & { fights: number }): Promise<Shard>;
  sweep(scenario: ScenarioInput, options: SweepOptions & PoolOptions): Promise<SweepResult>;
  compare(base: ScenarioInput, variants: readonly VariantInput[], options?: CompareOptions & PoolOptions): Promise<CompareResult>;
  /** Fighting on against running. */
  compareFlight(scenario: ScenarioInput, options?: FightOptions & PoolOptions): Promise<FlightResult>;
  compareBestiary(variants: readonly VariantInput[], options?: BestiaryCompareOptions & SettingOptions): Promise<BestiaryCompareResult>;
  sensitivity(scenario: ScenarioInput, options?: SensitivityOptions & PoolOptions): Promise<SensitivityResult>;
  tune(scenario: ScenarioInput, options: TuneOptions & PoolOptions): Promise<TuneResult>;
  /** `party` is a scenario, whose foes are set aside. */
  suggest(party: ScenarioInput, options?: SuggestOptions & PoolOptions): Promise<SuggestResult>;
  rank(what: "monsters", options: RankOptions & SettingOptions & { name: string }): Promise<MonsterReport>;
  rank(what?: "monsters", options?: RankOptions & SettingOptions): Promise<MonsterRanking>;
  rank(what: "units", options?: LeagueOptions & SettingOptions): Promise<LeagueResult>;
  rank(what: string, options?: RankOptions & SettingOptions): Promise<ContestResult>;
  /** `scenarios` go by their names in a baseline. */
  check(scenarios: Readonly<Record<string, ScenarioInput>>, options?: GateOptions): Promise<CheckResult>;
  baseline(scenarios: Readonly<Record<string, ScenarioInput>>, options?: GateOptions): Promise<Baseline>;
}

export interface OpenLab extends Lab {
  close(): void;
}

/** Each call starts workers of its own, and stops them. */
export function labOn(platform: () => Platform): Lab {
  return labWith((workers, work) => onPool(platform(), workers, work));
}

/** Every call shares these workers, which stay warm. */
export function openLabOn(platform: Platform, options: { workers?: number }): OpenLab {
  checkOptions("openLab", options);
  const pool = openPool(platform, options.workers ?? platform.cores);
  const host: Host = (workers, work) => {
    if (workers !== undefined) throw new InputError("options.workers: an open lab keeps the workers that it has; give this to openLab");
    return work(pool);
  };
  return { ...labWith(host), close: () => pool.close() };
}

function labWith(host: Host): Lab {
  async function on<Result>(
    call: Call,
    scenario: ScenarioInput,
    options: PoolOptions,
    work: (subject: Subject, runner: Runner) => Promise<Result>,
  ): Promise<Result> {
    checkOptions(call, options);
    const subject = await subjectOf(scenario, options);
    return host(options.workers, (runner) => work(subject, runner));
  }

  function gate<Result>(run: (suite: Suite, runner: Runner, options: CheckOptions) => Promise<Result>) {
    return (scenarios: Readonly<Record<string, ScenarioInput>>, options: GateOptions = {}): Promise<Result> =>
      on("check", options.setting ?? {}, options, (setting, runner) => {
        checkArgument("scenarios", "object", scenarios);
        const cases = Object.entries(scenarios).map(([id, scenario]) => caseOf(id, new Subject(inputsOf(scenario, id), setting.module)));
        const waivers = options.waivers && waiversOf({ data: options.waivers, locate: (path) => ["waivers", ...path].join(".") });
        const baseline = options.baseline && baselineOf(options.baseline);
        return run({ cases, bestiary: options.setting && setting, levels: options.levels }, runner, { ...options, waivers, baseline });
      });
  }

  async function rank(typed = "monsters", options: AnyRankOptions & SettingOptions = {}): Promise<unknown> {
    checkArgument("what", "text", typed);
    const { what, system } = rankingOf(typed, options);
    return on("rank", { ...given({ system }), ...options.setting }, options, (subject, runner) => runRank(subject, what, runner, options));
  }

  return {
    fight: (scenario, options = {}) => on("fight", scenario, options, ({ loaded }, runner) => runFight(loaded, runner, options)),
    shard: (scenario, part, options) =>
      on("shard", scenario, options, ({ loaded }, runner) => runShard(loaded, runner, String(part), options)),
    sweep: (scenario, options) => on("sweep", scenario, options, (subject, runner) => runSweep(subject, runner, options)),
    compare: (base, variants, options = {}) =>
      on("compare", base, options, (subject, runner) => runCompare(subject, variantsOf(subject, variants), runner, options)),
    compareFlight: (scenario, options = {}) =>
      on("compareFlight", scenario, options, (subject, runner) => runFlight(subject, runner, options)),
    compareBestiary: (variants, options = {}) =>
      on("compareBestiary", options.setting ?? {}, options, (subject, runner) =>
        runBestiaryCompare(subject, variantsOf(subject, variants), runner, options),
      ),
    sensitivity: (scenario, options = {}) =>
      on("sensitivity", scenario, options, (subject, runner) => runSensitivity(subject, runner, options)),
    tune: (scenario, options) => on("tune", scenario, options, (subject, runner) => runTune(subject, runner, options)),
    suggest: (party, options = {}) => on("suggest", party, options, (subject, runner) => runSuggest(subject, runner, options)),
    rank: rank as Lab["rank"],
    check: gate(runCheck),
    baseline: gate(makeBaseline),
  };
}
