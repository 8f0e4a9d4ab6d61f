// The library's functions that need no workers.

import type { TopLevelSpec } from "vega-lite";
import { z } from "zod";
import type { BalanceResult } from "../analysis/balance/result.ts";
import { type BalanceShard, mergeBalanceShards } from "../analysis/balance/shards.ts";
import { listCreatures, listOverrides, listPowers, rollCharacters } from "../analysis/browse.ts";
import { answerDiceQuestion, DICE_OPTIONS, type ExactResult, solveExactly } from "../analysis/exact.ts";
import type { FightResult } from "../analysis/fight.ts";
import { record, SEED } from "../analysis/options.ts";
import { present } from "../analysis/presentation.ts";
import { type ReplayResult, replayFight } from "../analysis/replay.ts";
import { isBalanceShard, mergedResult, mergeShards } from "../analysis/shards.ts";
import { refuseOptions } from "../analysis/unused.ts";
import { type Caption, type Chart, captionOf, chartsOf, standaloneSpec } from "../reports/charts/specs.ts";
import { loadScenario } from "../scenario/load.ts";
import { importModule } from "../scenario/module.ts";
import { InputError } from "../sim/errors.ts";
import type { RulesModule } from "../sim/havenshield/rules/module-hooks.ts";
import type { Lever } from "../sim/levers.ts";
import type { DiceQuestion } from "../sim/studies.ts";
import { checkArgument, checkOptions, OBJECT, SETTING } from "./arguments.ts";
import { inputsOf, type ScenarioInput } from "./inputs.ts";
import { POOL_OPTIONS } from "./pool.ts";
import { type AnyStudyResult, reportOf } from "./studies.ts";

const SYSTEM = { schema: z.string() };

/** One entry of a command's JSON list. */
export type Listed = Record<string, unknown>;

/** One fight of a run, roll by roll. Fights are numbered from 0. Of a campaign it is the chronicle, or the fights of one `night`. */
export function replay(
  scenario: ScenarioInput,
  fight: number,
  options: { seed?: string | number; hooks?: RulesModule; night?: number } = {},
): ReplayResult {
  checkOptions({ seed: SEED, hooks: record(), night: { schema: z.number() } }, options);
  const { seed, hooks, night } = options;
  return replayFight({ ...loadScenario(inputsOf(scenario)), module: hooks && { exports: hooks } }, fight, seed, night);
}

/** A Vega-Lite spec for each of a result's charts, by id. */
export function charts(result: FightResult | AnyStudyResult): Record<string, TopLevelSpec> {
  if (typeof result?.verdict !== "string") throw new InputError("only the result of a fight or of a study has charts");
  const specs = (caption: Caption, all: readonly Chart[]): Record<string, TopLevelSpec> =>
    Object.fromEntries(all.map((chart) => [chart.id, standaloneSpec(caption, [chart])]));
  if ("command" in result) {
    const report = reportOf(result);
    return specs(report, report.charts);
  }
  const presentation = present(result);
  return specs(captionOf(presentation), chartsOf(presentation));
}

/** A duel's exact answer. One that cannot be solved throws an `InputError` that says why. */
export function exact(scenario: ScenarioInput): ExactResult {
  return solveExactly(loadScenario(inputsOf(scenario)));
}

/** Exact answers about an attack and about escalation. `setting` holds `rules` and `overrides`. */
export function dice(question: DiceQuestion = {}, setting: object = {}): ExactResult {
  checkOptions(DICE_OPTIONS, question, "question");
  checkArgument("setting", SETTING, setting);
  return answerDiceQuestion(question, inputsOf({ party: [], ...setting }));
}

/** What `fight` or `balance` would have given, from every shard of its run. */
export function merge(shards: readonly BalanceShard[]): Promise<BalanceResult>;
export function merge(shards: readonly object[], options?: { module?: string | URL }): Promise<FightResult>;
export async function merge(shards: readonly object[], options: { module?: string | URL } = {}): Promise<FightResult | BalanceResult> {
  checkArgument("shards", z.array(z.unknown()), shards);
  checkOptions({ module: POOL_OPTIONS.module }, options);
  const named = shards.map((data, index) => ({ name: `shards[${index}]`, data }));
  if (shards.some(isBalanceShard)) {
    refuseOptions(options, "does not go with the shards of a balance report");
    return mergeBalanceShards(named);
  }
  return mergedResult(mergeShards(named, await importModule(options.module)));
}

/** The book's stat blocks, as `bestiary --format json` lists them. */
export function bestiary(options: { system?: string } = {}): Listed[] {
  checkOptions({ system: SYSTEM }, options);
  return listCreatures({}, options).map(({ summary }) => ({ ...summary }));
}

/** The book's spells, items and class powers, as those commands list them in JSON. */
export function powers(): Listed[] {
  return ["spells", "items", "powers"].flatMap((list) => listPowers(list).map(({ summary }) => summary));
}

/** What a variant can change, as `overrides --format json` lists it. `setting` holds `rules`, `overrides` and homebrew. */
export function overrides(setting: object = {}): Lever[] {
  checkArgument("setting", SETTING, setting);
  return listOverrides("", inputsOf({ party: [], ...setting }));
}

/** Party entries with every field given. What `entry` leaves out is rolled. */
export function characters(entry: object = {}, options: { system?: string; count?: number; seed?: string | number } = {}): Listed[] {
  checkArgument("entry", OBJECT, entry);
  checkOptions({ system: SYSTEM, count: { schema: z.number() }, seed: SEED }, options);
  return rollCharacters(entry, options.count, options.seed, { system: options.system }).map((card) => ({ ...card.entry }));
}
