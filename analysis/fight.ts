// How does this fight go?
import type { Loaded } from "../scenario/load.ts";
import { SeededBag } from "../sim/dice/dice.ts";
import { DEFAULT_SEED, keyOf } from "../sim/dice/seed.ts";
import type { Runner } from "../sim/job.ts";
import type { Example, Scenario } from "../sim/system.ts";
import { systemNamed } from "../sim/systems.ts";
import { type Breakdown, estimateBreakdowns, estimateMetrics } from "./estimates.ts";
import { roughFigure } from "./figures.ts";
import type { Estimate } from "./intervals.ts";
import { type Sampling, sample } from "./sampling.ts";

export const FORMAT_VERSION = 1;

export interface FightOptions extends Sampling {
  seed?: string | number;
}

/** It holds no time or machine detail, so equal runs give equal JSON. */
export interface FightResult {
  formatVersion: number;
  seed: string;
  fights: number;
  verdict: string;
  /** The median grade, for a system that grades its fights. */
  difficulty?: string;
  warnings: string[];
  metrics: Record<string, Estimate>;
  examples: Example[];
  breakdowns: Record<string, Breakdown>;
  scenario: Scenario;
}

export function seedOf(loaded: Loaded, given: string | number | undefined): string {
  return String(given ?? loaded.seed ?? DEFAULT_SEED);
}

function medianOf(breakdown: Breakdown | undefined): string | undefined {
  let share = 0;
  for (const { at, value } of breakdown?.rows ?? []) {
    share += value;
    if (share >= 0.5) return String(at);
  }
  return undefined;
}

export async function runFight(loaded: Loaded, runner: Runner, options: FightOptions = {}): Promise<FightResult> {
  const { scenario, module } = loaded;
  const system = systemNamed(scenario.system);
  const seed = seedOf(loaded, options.seed);
  const key = keyOf(seed);
  const trial = system.prepare(scenario, new SeededBag(key), module?.exports);
  const { measures } = trial;
  const indexOf = (metric: string): number => measures.metrics.findIndex(({ id }) => id === metric);

  const tally = await sample(runner, { scenario, key, module: module?.url }, indexOf("win"), options);
  const metrics = estimateMetrics(measures, tally);
  const breakdowns = estimateBreakdowns(measures, tally);
  const difficulty = medianOf(breakdowns.grades);
  const { examples, warnings, remark } = trial.findings(tally);
  const verdict = system.verdict(scenario, (metric) => roughFigure(metrics[metric], measures.metrics[indexOf(metric)].unit), difficulty);
  return {
    formatVersion: FORMAT_VERSION,
    seed,
    fights: tally.fights,
    verdict: remark === undefined ? verdict : `${verdict} ${remark}`,
    difficulty,
    warnings: [...warnings, ...loaded.warnings],
    metrics,
    examples,
    breakdowns,
    scenario,
  };
}
