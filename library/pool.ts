// The workers that one call plays on.
import { z } from "zod";
import { type Option, type ValuesOf, wholeNumber } from "../analysis/options.ts";
import { InputError } from "../sim/errors.ts";
import type { Runner } from "../sim/job.ts";
import { MAX_WORKERS, Pool } from "../workers/pool.ts";
import type { Platform } from "../workers/thread.ts";

export const POOL_OPTIONS = {
  workers: wholeNumber("--workers <n>", "worker threads (default: every core, for a run long enough to need them)"),
  /** The URL of a rules module, which is imported here and on every worker. */
  module: { schema: z.union([z.string(), z.instanceof(URL)], "must be a URL") } as Option<string | URL>,
};

export type PoolOptions = ValuesOf<typeof POOL_OPTIONS>;

export function openPool(platform: Platform, workers: number | undefined): Pool {
  if (workers !== undefined && !(Number.isInteger(workers) && workers >= 1 && workers <= MAX_WORKERS)) {
    throw new InputError(`the number of workers must be a whole number from 1 to the limit of ${MAX_WORKERS}`);
  }
  return new Pool(platform, workers);
}

/** Runs `work` on a pool of its own. */
export async function onPool<Result>(
  platform: Platform,
  workers: number | undefined,
  work: (runner: Runner) => Promise<Result>,
): Promise<Result> {
  const pool = openPool(platform, workers);
  try {
    return await work(pool);
  } finally {
    pool.close();
  }
}
