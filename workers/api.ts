// What a worker does. It runs as well on the main thread.
import { SeededBag } from "../sim/dice/dice.ts";
import { ENGINES } from "../sim/engines.ts";
import type { Job } from "../sim/job.ts";
import type { Trial } from "../sim/system.ts";
import { clearTally, type Tally } from "../sim/tally/tally.ts";

export interface WorkerApi {
  /** `job` is a `Job` as JSON, so that an unchanged one is known at once and not compiled again. */
  play(job: string, from: number, to: number): Promise<Tally>;
}

export function createWorkerApi(): WorkerApi {
  let compiled: { job: string; trial: Trial } | undefined;

  async function compile(job: string): Promise<Trial> {
    const { scenario, key, module } = JSON.parse(job) as Job;
    const engine = ENGINES.get(scenario.system);
    if (engine === undefined) throw new Error(`no engine for '${scenario.system}'`);
    return engine.prepare(scenario, new SeededBag(key), module === undefined ? undefined : await import(/* @vite-ignore */ module));
  }

  return {
    async play(job, from, to) {
      const trial = compiled?.job === job ? compiled.trial : await compile(job);
      // Forgotten while it plays, since a fight that throws leaves it half done.
      compiled = undefined;
      clearTally(trial.tally);
      for (let fight = from; fight < to; fight++) trial.play(fight);
      compiled = { job, trial };
      return structuredClone(trial.tally);
    },
  };
}
