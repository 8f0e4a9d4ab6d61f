// The library, less what differs between Node and a browser.
import type { TopLevelSpec } from "vega-lite";
import { listCreatures, listPowers, rollCharacters } from "../analysis/browse.ts";
import { type FightOptions, type FightResult, runFight } from "../analysis/fight.ts";
import { present } from "../analysis/presentation.ts";
import { type ReplayResult, replayFight } from "../analysis/replay.ts";
import { chartsOf, standaloneSpec } from "../reports/charts/specs.ts";
import { type Loaded, loadScenario } from "../scenario/load.ts";
import { withModule } from "../scenario/module.ts";
import { InputError } from "../sim/errors.ts";
import type { RulesModule } from "../sim/havenshield/variants/module.ts";
import { MAX_WORKERS, Pool } from "../workers/pool.ts";
import type { Platform } from "../workers/thread.ts";

/** The text of a YAML or JSON scenario, or the same as plain data. A saved result stands for its scenario and seed. */
export type ScenarioInput = string | object;

export interface RunOptions extends FightOptions {
  /** By default every core, once a run proves long enough to need them. */
  workers?: number;
  /** The URL of a rules module, which is imported here and on every worker. */
  module?: string | URL;
}

function load(scenario: ScenarioInput): Loaded {
  return loadScenario({ base: typeof scenario === "string" ? { name: "scenario", text: scenario } : { data: scenario } });
}

export async function runOn(platform: Platform, loaded: Loaded, { workers, ...options }: Omit<RunOptions, "module">): Promise<FightResult> {
  if (workers !== undefined && !(Number.isInteger(workers) && workers >= 1 && workers <= MAX_WORKERS)) {
    throw new InputError(`the number of workers must be a whole number from 1 to the limit of ${MAX_WORKERS}`);
  }
  const pool = new Pool(platform, workers);
  try {
    return await runFight(loaded, pool, options);
  } finally {
    pool.close();
  }
}

export async function fightOn(platform: Platform, scenario: ScenarioInput, { module, ...options }: RunOptions): Promise<FightResult> {
  return runOn(platform, await withModule(load(scenario), module), options);
}

/** One fight of a run, roll by roll. Fights are numbered from 0. */
export function replay(
  scenario: ScenarioInput,
  fight: number,
  { seed, hooks }: { seed?: string | number; hooks?: RulesModule } = {},
): ReplayResult {
  return replayFight({ ...load(scenario), module: hooks && { exports: hooks } }, fight, seed);
}

/** A Vega-Lite spec for each of a result's charts, by id. */
export function charts(result: FightResult): Record<string, TopLevelSpec> {
  const presentation = present(result);
  return Object.fromEntries(chartsOf(presentation).map((chart) => [chart.id, standaloneSpec(presentation, [chart])]));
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
