// How does this fight go?

import type { Loaded } from "../scenario/load.ts";
import { keyOf } from "../sim/dice/seed.ts";
import type { Runner } from "../sim/job.ts";
import { given } from "../sim/schema.ts";
import type { Example, Facts, GameSystem, Reading, Scenario } from "../sim/system.ts";
import { systemFor } from "../sim/systems.ts";
import type { Measures } from "../sim/tally/measures.ts";
import type { Tally } from "../sim/tally/tally.ts";
import type { BreakdownRow } from "./estimates.ts";
import { type Breakdown, estimateBreakdowns, estimateMetrics, leadersOf } from "./estimates.ts";
import { roughFigure } from "./figures.ts";
import type { Estimate } from "./intervals.ts";
import { isInDoubt, labelIn, labelOf, labelText } from "./label.ts";
import { callback, precisionOptions, type ValuesOf } from "./options.ts";
import { FORMAT_VERSION, seedOf } from "./record.ts";
import { ruleAskedFor, type StoppingRule, sample, untilSettled, usualFights, widthFor } from "./sampling.ts";
import { SKILL_RANGE, type SkillRange, skillRangeOf } from "./skill-range.ts";
import { trialOf } from "./study.ts";

export const FIGHT_OPTIONS = {
  ...precisionOptions("how many fights to play (default: 4000 to 40000, until the label is clear and the main rates are within 0.5%)"),
  /** Given the result so far, as it tightens. Each is what a run of that many fights would give, less the range of skill. */
  onEstimate: callback<(result: FightResult) => void>(),
};

export const FIGHT_AND_RANGE_OPTIONS = { ...FIGHT_OPTIONS, skillRange: SKILL_RANGE };

type WatchOptions = ValuesOf<typeof FIGHT_OPTIONS>;
export type FightAndRangeOptions = ValuesOf<typeof FIGHT_AND_RANGE_OPTIONS>;

/** A result holds no time or machine detail, so equal runs give equal JSON. */
export interface FightResult {
  formatVersion: number;
  seed: string;
  fights: number;
  /** The name of the rules module that it was made with. */
  module?: string;
  verdict: string;
  /** The label, for a system that grades its fights. */
  difficulty?: string;
  warnings: string[];
  /** The readings of the book that came into play. */
  readings?: Reading[];
  metrics: Record<string, Estimate>;
  /** For a campaign. */
  levels?: { level: number; metrics: Record<string, Estimate> }[];
  examples: Example[];
  breakdowns: Record<string, Breakdown>;
  scenario: Scenario;
  /** How players of other skill would fare. */
  skillRange?: SkillRange;
}

export function difficultyOf(scenario: Scenario, measures: Measures, tally: Tally): string | undefined {
  const label = labelIn(scenario, measures, tally, estimateMetrics(measures, tally));
  return label?.grades[label.value];
}

function ruleFor(loaded: Loaded, seed: string, options: WatchOptions): StoppingRule {
  const { scenario } = loaded;
  const { studies, headlines } = systemFor(scenario);
  const { measures } = trialOf(loaded);
  const [main] = measures.metrics.filter(({ id }) => id === studies.metrics[0]);
  const rates = measures.metrics.filter(({ id, unit }) => unit === "rate" && headlines(scenario).includes(id));
  const savedFights = seed === loaded.seed && options.precision === undefined ? loaded.savedFights : undefined;
  const asked = ruleAskedFor({ ...options, fights: options.fights ?? savedFights }, (tally) =>
    widthFor(estimateMetrics(measures, tally)[main.id], main.unit),
  );
  return (
    asked ??
    untilSettled(usualFights(scenario), (tally) => {
      const metrics = estimateMetrics(measures, tally);
      return { rates: rates.map(({ id }) => metrics[id]), isInDoubt: isInDoubt(labelIn(scenario, measures, tally, metrics)) };
    })
  );
}

/** Without the range of skill, as a study wants it. */
export async function runFight(loaded: Loaded, runner: Runner, options: WatchOptions = {}): Promise<FightResult> {
  const { onEstimate } = options;
  const seed = seedOf(loaded, options.seed);
  const job = { scenario: loaded.scenario, key: keyOf(seed), module: loaded.module?.url };
  const onTally = onEstimate && ((tally: Tally): void => onEstimate(fightResult(loaded, seed, tally)));
  return fightResult(loaded, seed, await sample(runner, job, ruleFor(loaded, seed, options), { ...options, onTally }));
}

/** What a user's own `fight` gives. */
export async function runFightAndRange(loaded: Loaded, runner: Runner, options: FightAndRangeOptions = {}): Promise<FightResult> {
  const result = await runFight(loaded, runner, options);
  if (options.skillRange === false) return result;
  return { ...result, ...given({ skillRange: await skillRangeOf(loaded, runner, { ...result, signal: options.signal }) }) };
}

function levelsOf(plan: NonNullable<GameSystem["levels"]>, breakdowns: FightResult["breakdowns"]): FightResult["levels"] {
  const columns = Object.entries(plan).map(([id, [breakdown, series]]) => ({
    id,
    rows: breakdowns[breakdown].rows.filter((row) => row.series === series),
  }));
  // Nothing happens at a level that no party plays at.
  const estimateOf = ({ value, low, high }: Estimate = { value: 0, low: 0, high: 0 }): Estimate => ({ value, low, high });
  const [survival] = columns;
  const levels = [...new Set(columns.flatMap(({ rows }) => rows.map(({ at }) => Number(at))))].sort((a, b) => a - b);
  // Successors can pull a party below the level at which its founders began, which they all reached.
  const rowOf = (rows: BreakdownRow[], level: number): Estimate | undefined =>
    rows.find(({ at }) => (rows === survival.rows ? Number(at) >= level : at === level));
  return levels.map((level) => ({
    level,
    metrics: Object.fromEntries(columns.map(({ id, rows }) => [id, estimateOf(rowOf(rows, level))])),
  }));
}

export function fightResult(loaded: Loaded, seed: string, tally: Tally): FightResult {
  const { scenario, module } = loaded;
  const system = systemFor(scenario);
  const trial = trialOf(loaded);
  const { measures } = trial;
  const indexOf = (metric: string): number => measures.metrics.findIndex(({ id }) => id === metric);
  const metrics = estimateMetrics(measures, tally);
  const breakdowns = estimateBreakdowns(measures, tally);
  const label = labelOf({ scenario, metrics, breakdowns });
  const difficulty = label?.grades[label.value];
  const doubt = label && isInDoubt(label) && `These ${system.words(scenario).many} leave the label in doubt, from ${labelText(label)}.`;
  const { examples, warnings, remark } = trial.findings(tally);
  const facts: Facts = {
    label: difficulty,
    value: (metric) => metrics[metric].value,
    isMeasured: (id, row) => breakdowns[id].rows.some(({ at }) => at === row),
    leaders: (id, series) =>
      leadersOf(breakdowns[id], series).map((row) => ({ ...row, name: String(row.at), figure: roughFigure(row, breakdowns[id].unit) })),
  };
  const verdict = system.verdict(scenario, (metric) => roughFigure(metrics[metric], measures.metrics[indexOf(metric)].unit), facts);
  return {
    formatVersion: FORMAT_VERSION,
    seed,
    fights: tally.fights,
    ...(module?.name === undefined ? {} : { module: module.name }),
    verdict: [verdict, remark, doubt].filter(Boolean).join(" "),
    difficulty,
    warnings: [...warnings, ...loaded.warnings],
    readings: system.readings?.(scenario, facts),
    metrics,
    ...(system.levels && { levels: levelsOf(system.levels, breakdowns) }),
    examples,
    breakdowns,
    scenario,
  };
}
