// Telling better play from worse, on paired dice.
import { sum } from "simple-statistics";
import type { Loaded } from "../../scenario/load.ts";
import type { Coach, Side } from "../../sim/advice.ts";
import type { Runner } from "../../sim/job.ts";
import type { Scenario } from "../../sim/system.ts";
import type { Measures } from "../../sim/tally/measures.ts";
import { mergeTallies, type Tally } from "../../sim/tally/tally.ts";
import { square } from "../arithmetic.ts";
import { type DifferenceSums, differenceSumsOf, estimateDifferences, pairingOf, playIdentically, pooled } from "../differences.ts";
import { estimateMetrics } from "../estimates.ts";
import type { Estimate } from "../intervals.ts";
import type { FightOptions } from "../options.ts";
import { distinct, StudyRunner, trialOf } from "../study.ts";

/** A point of wins is worth four of disasters. So disasters decide where wins are level, and many outweigh a sliver of wins. */
const WEIGHT_OF_A_DISASTER = 1 / 4;
/** In standard errors. */
const CLEAR = 2;
const BEYOND_DOUBT = 3;
/** The share of a duel's fights after which it may end. */
const EARLY_LOOK = 1 / 3;
/** A worker compiles every variant, which fewer fights than this would not repay. */
const LEAST_FIGHTS_IN_A_LANE = 5;
/** The share that goes on to each next heat. */
const KEPT = 0.4;
const LEAST_FIGHTS = 10;
const FIGHTS_FOR_WARNINGS = 100;

export const SCORE_NOTE = `Every figure is the party's. Play is ranked by wins, less 1 point for every ${1 / WEIGHT_OF_A_DISASTER} of disasters.`;

export interface Entrant {
  name: string;
  scenario: Scenario;
}

export interface Choice {
  name: string;
  metrics: Record<string, Estimate>;
}

/** How much better for the side than the base. */
export interface Gain {
  value: number;
  error: number;
  /** Some fight went another way, by any metric. */
  differs: boolean;
}

export interface Measured extends Choice {
  gain: Gain;
  /** Its metrics, less the base's. */
  gaps: Record<string, Estimate>;
}

interface Race {
  /** In all, for every entrant together. */
  fights: number;
  finalists: number;
  /** One that changes no fight goes no further. */
  dropsIdle?: boolean;
}

export function isClearGain({ value, error }: Gain): boolean {
  return value > CLEAR * error;
}

export function isClearLoss({ value, error }: Gain): boolean {
  return value < -CLEAR * error;
}

function errorOf({ fights, sum: total, squares }: DifferenceSums): number {
  return Math.sqrt(Math.max(0, squares - square(total) / fights)) / fights;
}

/** So that progress counts the fights of every variant. */
export function countingVariants(runner: Runner): Runner {
  return {
    lanes: runner.lanes,
    run: (job, from, to, options) =>
      runner.run(job, from, to, { ...options, onFights: (count) => options?.onFights?.(count * (1 + (job.variants?.length ?? 0))) }),
  };
}

export class Racecourse {
  readonly study: StudyRunner;
  readonly measures: Measures;
  /** For each metric, what it is worth to the side. */
  private readonly weights: number[];
  private readonly lanes: number;
  private races = 0;

  constructor(
    private readonly loaded: Loaded,
    { metrics }: Coach,
    side: Side,
    runner: Runner,
    options: FightOptions,
  ) {
    this.study = new StudyRunner(countingVariants(runner), options, loaded);
    this.lanes = runner.lanes ?? 1;
    this.measures = trialOf(loaded).measures;
    const { win, disaster, stalemate } = metrics;
    // A stalemate ends only because the rounds are counted, so neither side may gain by playing for one.
    const weights =
      side === "party"
        ? { [win]: 1, [disaster]: -WEIGHT_OF_A_DISASTER, [stalemate]: -WEIGHT_OF_A_DISASTER }
        : { [win]: -1, [disaster]: WEIGHT_OF_A_DISASTER, [stalemate]: -1 };
    this.weights = this.measures.metrics.map(({ id }) => weights[id] ?? 0);
  }

  /** Wins and disasters mostly move together, so their errors are added, which can only overstate. */
  private gainOf(sums: readonly DifferenceSums[]): Gain {
    const [{ fights }] = sums;
    return {
      value: sum(sums.map((each, metric) => this.weights[metric] * each.sum)) / fights,
      // One unseen difference is allowed for, so that a few fights cannot look certain.
      error: Math.max(1 / fights, sum(sums.map((each, metric) => Math.abs(this.weights[metric]) * errorOf(each)))),
      differs: sums.some(({ squares }) => squares > 0),
    };
  }

  private sumsOf(tally: Tally, variant: number): DifferenceSums[] {
    return this.measures.metrics.map((_, metric) => differenceSumsOf(tally, variant, metric));
  }

  /** Each step of a search waits on the last, so its fights are shared out. A pool would leave so few to one worker. */
  private async play(base: Scenario, others: readonly Entrant[], from: number, to: number, purpose?: string): Promise<Tally> {
    const { module } = this.loaded;
    const variants = others.map(({ scenario }) => ({ scenario, module }));
    const job = this.study.job({ scenario: base, module }, { variants, purpose });
    const lanes = Math.max(1, Math.min(this.lanes, Math.floor((to - from) / LEAST_FIGHTS_IN_A_LANE)));
    const startOf = (lane: number): number => from + Math.round(((to - from) * lane) / lanes);
    const parts = await Promise.all(Array.from({ length: lanes }, (_, lane) => this.study.run(job, startOf(lane), startOf(lane + 1))));
    return parts.reduce((total, part) => mergeTallies(total, part));
  }

  /**
   * Successive halving: each heat spends an equal share of `fights` on those still in, and adds to their earlier heats.
   * Returns the last heat, best first. Each race has dice of its own.
   */
  async race<Racer extends Entrant>(
    base: Scenario,
    entrants: readonly Racer[],
    { fights, finalists, dropsIdle }: Race,
  ): Promise<[Racer, Gain][]> {
    const purpose = `race ${this.races++}`;
    const sizes = [entrants.length];
    while (sizes[sizes.length - 1] > finalists) sizes.push(Math.max(finalists, Math.ceil(KEPT * sizes[sizes.length - 1])));
    let field = entrants.map((entrant) => ({ entrant, sums: [] as DifferenceSums[] }));
    let played = 0;
    for (const size of sizes) {
      field = field.filter(({ sums }) => !dropsIdle || played === 0 || this.gainOf(sums).differs).slice(0, size);
      if (field.length === 0) break;
      const from = played;
      played += Math.max(LEAST_FIGHTS, Math.round(fights / sizes.length / field.length));
      const others = field.map(({ entrant }) => entrant);
      const tally = await this.play(base, others, from, played, purpose);
      field = field
        .map(({ entrant, sums }, index) => ({
          entrant,
          sums: this.sumsOf(tally, index).map((more, metric) => (from === 0 ? more : pooled([sums[metric], more]))),
        }))
        .sort((a, b) => this.gainOf(b.sums).value - this.gainOf(a.sums).value);
    }
    return field.map(({ entrant, sums }) => [entrant, this.gainOf(sums)]);
  }

  /** The scenario's own, and what playing it shows, such as a foe that cannot be hurt. */
  async warnings(): Promise<string[]> {
    const tally = await this.study.play(this.loaded, FIGHTS_FOR_WARNINGS, { brief: false });
    return distinct(trialOf(this.loaded).findings(tally).warnings, this.loaded.warnings);
  }

  /** One against another, on dice of their own. It ends early where the answer is beyond doubt, or `isSettled` for the caller. */
  async duel(base: Scenario, scenario: Scenario, fights: number, isSettled?: (gain: Gain) => boolean): Promise<Gain> {
    const purpose = `race ${this.races++}`;
    const others = [{ name: "", scenario }];
    const early = Math.max(LEAST_FIGHTS, Math.round(EARLY_LOOK * fights));
    const tally = await this.play(base, others, 0, early, purpose);
    const gain = this.gainOf(this.sumsOf(tally, 0));
    if (Math.abs(gain.value) > BEYOND_DOUBT * gain.error || isSettled?.(gain) || early >= Math.round(fights)) return gain;
    return this.gainOf(this.sumsOf(mergeTallies(tally, await this.play(base, others, early, Math.round(fights), purpose)), 0));
  }

  /** On the seed's own fights, which no race has seen. The base comes first. */
  async confirm(base: Entrant, others: readonly Entrant[], fights: number): Promise<Measured[]> {
    const all = [base, ...others];
    // A job needs a variant to be paired.
    const tally = await this.play(base.scenario, others.length === 0 ? [base] : others, 0, fights);
    const tallies = [tally, ...pairingOf(tally).variants];
    return all.map(({ name, scenario }, index) => ({
      name,
      metrics: estimateMetrics(this.measures, tallies[index]),
      gain: index === 0 ? { value: 0, error: 0, differs: false } : this.gainOf(this.sumsOf(tally, index - 1)),
      gaps: estimateDifferences(this.measures.metrics, tally, index - 1, playIdentically(base, { scenario })),
    }));
  }
}

export function bestFirst(all: readonly Measured[]): Measured[] {
  return all.toSorted((a, b) => b.gain.value - a.gain.value);
}
