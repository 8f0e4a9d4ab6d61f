// The library's functions that need no workers.
import type { TopLevelSpec } from "vega-lite";
import { listCreatures, listPowers, rollCharacters } from "../analysis/browse.ts";
import type { ExactResult } from "../analysis/exact.ts";
import { answerDiceQuestion, solveExactly } from "../analysis/exact.ts";
import type { FightResult } from "../analysis/fight.ts";
import { present } from "../analysis/presentation.ts";
import { type ReplayResult, replayFight } from "../analysis/replay.ts";
import { mergedResult, mergeShards } from "../analysis/shards.ts";
import type { Caption, Chart } from "../reports/charts/specs.ts";
import { captionOf, chartsOf, standaloneSpec } from "../reports/charts/specs.ts";
import type { AnyStudyResult } from "../reports/studies/report.ts";
import { reportOf } from "../reports/studies/report.ts";
import { loadScenario } from "../scenario/load.ts";
import { importModule } from "../scenario/module.ts";
import type { RulesModule } from "../sim/havenshield/variants/module.ts";
import type { DiceQuestion } from "../sim/studies.ts";
import type { ScenarioInput } from "./inputs.ts";
import { inputsOf } from "./inputs.ts";

/** One fight of a run, roll by roll. Fights are numbered from 0. */
export function replay(
  scenario: ScenarioInput,
  fight: number,
  { seed, hooks }: { seed?: string | number; hooks?: RulesModule } = {},
): ReplayResult {
  return replayFight({ ...loadScenario(inputsOf(scenario)), module: hooks && { exports: hooks } }, fight, seed);
}

/** A Vega-Lite spec for each of a result's charts, by id. */
export function charts(result: FightResult | AnyStudyResult): Record<string, TopLevelSpec> {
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
  return answerDiceQuestion(question, inputsOf({ party: [], ...setting }));
}

/** What `fight` would have given, from every shard of its run. */
export async function merge(shards: readonly object[], { module }: { module?: string | URL } = {}): Promise<FightResult> {
  return mergedResult(
    mergeShards(
      shards.map((data, index) => ({ name: `shards[${index}]`, data })),
      await importModule(module),
    ),
  );
}

/** The book's stat blocks, as `bestiary --format json` lists them. */
export function bestiary(): object[] {
  return listCreatures().map(({ summary }) => summary);
}

/** The book's spells, items and class powers, as those commands list them in JSON. */
export function powers(): object[] {
  return ["spells", "items", "powers"].flatMap((list) => listPowers(list).map(({ summary }) => summary));
}

/** Party entries with every field given. What `entry` leaves out is rolled. */
export function characters(entry: object = {}, options: { count?: number; seed?: string | number } = {}): object[] {
  return rollCharacters(entry, options.count, options.seed).map((card) => card.entry);
}
