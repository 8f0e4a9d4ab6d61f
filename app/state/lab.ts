// The workers, and work on them that a newer edit cancels.
import { useLayoutEffect, useState } from "preact/hooks";
import { Pool } from "../../workers/pool.ts";
import { webPlatform } from "../../workers/web.ts";
import { reasonOf } from "./notices.ts";

/** An edit waits for the batch that is out, so batches are short. */
const BATCH_MS = 25;
const MOST_WORKERS = 8;

const platform = webPlatform();
/** One core is left to the page. */
export const pool = new Pool(platform, Math.max(1, Math.min(MOST_WORKERS, platform.cores - 1)), BATCH_MS);

export interface Job<Value> {
  /** The latest that there is, even from before the last edit. */
  value?: Value;
  status: "idle" | "stale" | "partial" | "done" | "failed";
  fault?: string;
}

type Task<Value> = (signal: AbortSignal, publish: (partial: Value) => void) => Promise<Value>;

/** Returns what cancels it. Nothing is reported after that. */
export function launch<Value>(task: Task<Value>, report: (job: Job<Value>) => void): () => void {
  const controller = new AbortController();
  const { signal } = controller;
  const settle = (job: Job<Value>): void => void (signal.aborted || report(job));
  Promise.resolve()
    .then(() => task(signal, (value) => settle({ value, status: "partial" })))
    .then(
      (value) => settle({ value, status: "done" }),
      (error: unknown) => settle({ status: "failed", fault: reasonOf(error) }),
    );
  return () => controller.abort();
}

/** Runs `task`, if there is one, whenever `inputs` change, and cancels the run before. */
export function useJob<Value>(task: Task<Value> | undefined, inputs: readonly unknown[]): Job<Value> {
  const [job, setJob] = useState<Job<Value> & { inputs?: readonly unknown[] }>({ status: "idle" });
  useLayoutEffect(() => task && launch(task, (next) => setJob({ ...next, inputs })), [...inputs]);
  return inputs.every((input, index) => Object.is(input, job.inputs?.[index])) ? job : { value: job.value, status: "stale" };
}

/** For a study that cannot show its result on the way: the same study, on more fights each time. */
export function inStages<Value>(stages: readonly number[], run: (fights: number, signal: AbortSignal) => Promise<Value>): Task<Value> {
  return async (signal, publish) => {
    for (const fights of stages.slice(0, -1)) publish(await run(fights, signal));
    return run(stages[stages.length - 1], signal);
  };
}
