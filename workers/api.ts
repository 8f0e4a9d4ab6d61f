// What a worker does. It runs as well on the main thread.
import { SeededBag } from "../sim/dice/dice.ts";
import { ENGINES } from "../sim/engines.ts";
import type { Entrant, Job } from "../sim/job.ts";
import type { Trial } from "../sim/system.ts";
import { playPaired } from "../sim/tally/pairing.ts";
import { clearTally, type Tally } from "../sim/tally/tally.ts";

export interface WorkerApi {
  /** `job` is a `Job` as JSON, so that an unchanged one is known at once and not compiled again. */
  play(job: string, from: number, to: number): Promise<Tally>;
}

interface Compiled {
  brief: boolean;
  byFold: boolean;
  /** The scenario's, then its variants'. */
  trials: Trial[];
}

/** A study comes back to a job after a few others, for more fights. */
const JOBS_KEPT = 6;

async function prepare({ scenario, module }: Entrant, { key, brief }: Job): Promise<Trial> {
  const engine = ENGINES.get(scenario.system);
  if (engine === undefined) throw new Error(`no engine for '${scenario.system}'`);
  return engine.prepare(scenario, new SeededBag(key), module === undefined ? undefined : await import(/* @vite-ignore */ module), brief);
}

async function compile(text: string): Promise<Compiled> {
  const job = JSON.parse(text) as Job;
  const trials = await Promise.all([job, ...(job.variants ?? [])].map((each) => prepare(each, job)));
  return { brief: job.brief ?? false, byFold: job.byFold ?? false, trials };
}

function play({ brief, byFold, trials }: Compiled, from: number, to: number): Tally {
  const [first] = trials;
  for (const { tally } of trials) clearTally(tally);
  const pairing = byFold || trials.length > 1 ? playPaired(trials, from, to) : undefined;
  if (pairing === undefined) for (let fight = from; fight < to; fight++) first.play(fight);
  const [base, ...variants] = trials.map(({ tally }) =>
    structuredClone(brief ? { ...tally, tables: [], examples: new Float64Array() } : tally),
  );
  return pairing === undefined ? base : { ...base, pairing: { ...pairing, variants } };
}

export function createWorkerApi(): WorkerApi {
  const kept = new Map<string, Compiled>();
  return {
    async play(job, from, to) {
      const compiled = kept.get(job) ?? (await compile(job));
      // Forgotten while it plays, since a fight that throws leaves it half done.
      kept.delete(job);
      const tally = play(compiled, from, to);
      kept.set(job, compiled);
      for (const oldest of kept.keys()) if (kept.size > JOBS_KEPT) kept.delete(oldest);
      return tally;
    },
  };
}
