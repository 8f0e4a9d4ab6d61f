// What the analyses that play many scenarios share: a seed, a runner, one count of progress, and the head of a result.

import pMap from "p-map";
import type { Loaded } from "../scenario/load.ts";
import { SeededBag } from "../sim/dice/dice.ts";
import { keyOf } from "../sim/dice/seed.ts";
import { InputError } from "../sim/errors.ts";
import type { Job, Runner } from "../sim/job.ts";
import { hint, listed, squash } from "../sim/names.ts";
import type { Scenario, Trial } from "../sim/system.ts";
import { systemFor, wordsOf } from "../sim/systems.ts";
import type { MetricSpec } from "../sim/tally/measures.ts";
import type { Tally } from "../sim/tally/tally.ts";
import type { FightOptions } from "./options.ts";
import { FORMAT_VERSION, seedOf } from "./record.ts";
import { checkSampling } from "./sampling.ts";

/** A scenario, with the rules module that it is played under. */
export type Playable = Pick<Loaded, "scenario" | "module">;
export type Measure = Pick<MetricSpec, "id" | "label" | "noun" | "unit" | "currency">;

export interface StudyResult<Command extends string> {
  formatVersion: number;
  command: Command;
  system: string;
  name: string;
  seed: string;
  verdict: string;
  warnings: string[];
  /** How it was measured. */
  notes: string[];
  /** The metrics that its tables show, the main one first. */
  measures: Measure[];
}

export interface JobOptions {
  /** Fights for a purpose, such as a search, share no dice with those of the seed itself or of another purpose. */
  purpose?: string;
  variants?: readonly Playable[];
  brief?: boolean;
  byFold?: boolean;
}

/** Enough at once that no worker waits while a result is looked at. */
const TASKS_PER_LANE = 3;
const LONGEST_STRETCH_MS = 50;

/** A run, its result and its report all ask for the same one. */
let latest: (Playable & { trial: Trial }) | undefined;

/** A trial to read the scenario's measures and findings from. It has no seed, so it must not be played. */
export function trialOf({ scenario, module }: Playable): Trial {
  if (latest?.scenario !== scenario || latest.module !== module)
    latest = { scenario, module, trial: systemFor(scenario).prepare(scenario, new SeededBag([0, 0, 0, 0]), module?.exports) };
  return latest.trial;
}

function metricNamed(metrics: readonly MetricSpec[], name: string): MetricSpec {
  const found = metrics.find(({ id }) => squash(id) === squash(name));
  if (found !== undefined) return found;
  const known = metrics.map(({ id }) => id);
  throw new InputError(`no metric '${name}'; ${hint(name, known)}`);
}

/** The metrics that a study's tables show: `main` if one is named, then `others` or else the usual few `of` a scenario or a system. */
export function shownMeasures(of: Scenario | string, metrics: readonly MetricSpec[], main?: string, others?: readonly string[]): Measure[] {
  const specs = [
    ...(main === undefined ? [] : [main]),
    ...(others ?? systemFor(typeof of === "string" ? { system: of } : of).studies.metrics),
  ].map((id) => metricNamed(metrics, id));
  return [...new Set(specs)].map(({ id, label, noun, unit, currency }) => ({ id, label, noun, unit, ...(currency && { currency }) }));
}

/** The metric that a study judges a change by, if not the system's usual one. */
export function leadMetric(scenario: Scenario, asked?: string): string | undefined {
  return asked ?? systemFor(scenario).studies.leadMetric?.(scenario);
}

/** Results depend on tactics as much as on rules, so every one names them. */
export function tacticsNote(scenario: Scenario): string {
  return systemFor(scenario).studies.conditions(scenario);
}

export class StudyRunner implements Runner {
  readonly seed: string;
  private played = 0;
  private expected = 0;
  /** What the trials so far are called. A check may play several kinds. */
  private readonly kinds = new Set<string>();
  /** After one run fails, the others stop reporting progress. */
  private failed = false;

  /** `saved` may have the seed of a saved result, which is used if the options give none. */
  constructor(
    private readonly runner: Runner,
    private readonly options: FightOptions,
    saved: Pick<Loaded, "seed"> = {},
  ) {
    checkSampling(options);
    this.seed = seedOf(saved, options.seed);
  }

  /** Adds to the progress bar's total, or takes from it. */
  expectFights(fights: number): void {
    this.expected += Math.round(fights);
  }

  job(playable: Playable, { purpose, variants = [], brief = true, byFold }: JobOptions = {}): Job {
    const [base, ...others] = [playable, ...variants].map(({ scenario, module }) => ({ scenario, module: module?.url }));
    return { ...base, key: keyOf(purpose === undefined ? this.seed : `${this.seed}\n${purpose}`), variants: others, brief, byFold };
  }

  run(job: Job, from: number, to: number): Promise<Tally> {
    const trials = listed([...this.kinds.add(wordsOf(job.scenario).many)]);
    const onFights = (count: number): void => {
      this.played += count;
      if (!this.failed) this.options.onProgress?.(this.played, Math.max(this.played, this.expected), trials);
    };
    return this.runner.run(job, from, to, { onFights, signal: this.options.signal }).catch((error: unknown) => {
      this.failed = true;
      throw error;
    });
  }

  /** The options for a whole study that is run as a part of this one, of which `expected` fights are expected already. */
  forPart(expected: number): Pick<FightOptions, "seed" | "signal" | "onProgress"> {
    let last = { played: 0, expected };
    const onProgress = (played: number, inAll: number, trials: string): void => {
      this.played += played - last.played;
      this.expected += inAll - last.expected;
      last = { played, expected: inAll };
      if (!this.failed) this.options.onProgress?.(this.played, Math.max(this.played, this.expected), trials);
    };
    return { seed: this.seed, signal: this.options.signal, onProgress };
  }

  play(playable: Playable, fights: number, options?: JobOptions): Promise<Tally> {
    return this.run(this.job(playable, options), 0, fights);
  }

  each<Item, Result>(items: readonly Item[], work: (item: Item, index: number) => Promise<Result>): Promise<Result[]> {
    return pMap(items, work, { concurrency: TASKS_PER_LANE * (this.runner.lanes ?? 1) });
  }

  /** `map` for slow work on this thread, which lets Ctrl-C, a signal and the page have their turn. */
  async prepare<Item, Result>(items: readonly Item[], work: (item: Item) => Result): Promise<Result[]> {
    const results: Result[] = [];
    let rested = performance.now();
    for (const item of items) {
      results.push(work(item));
      if (performance.now() - rested < LONGEST_STRETCH_MS) continue;
      await new Promise((resolve) => setTimeout(resolve));
      this.options.signal?.throwIfAborted();
      rested = performance.now();
    }
    return results;
  }

  head<Command extends string>(
    command: Command,
    { system, name }: Scenario,
  ): Omit<StudyResult<Command>, "verdict" | "warnings" | "notes" | "measures"> {
    return { formatVersion: FORMAT_VERSION, command, system, name, seed: this.seed };
  }
}

export function distinct(...lists: (readonly string[])[]): string[] {
  return [...new Set(lists.flat())];
}
