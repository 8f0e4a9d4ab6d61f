// What the library's callers give, as what the analyses take.
import type { WatchOptions } from "../analysis/fight.ts";
import type { Inputs } from "../scenario/load.ts";
import { importModule } from "../scenario/module.ts";
import { isAssignment } from "../scenario/paths.ts";
import { Subject, type Variant } from "../scenario/subject.ts";
import { InputError } from "../sim/errors.ts";
import type { Runner } from "../sim/job.ts";
import { MAX_WORKERS, Pool } from "../workers/pool.ts";
import type { Platform } from "../workers/thread.ts";
import { checkArgument } from "./arguments.ts";

/** The text of a YAML or JSON scenario, or the same as plain data. A saved result stands for its scenario and seed. */
export type ScenarioInput = string | object;

/** A whole scenario, a rules file to lay over the base, one `PATH=VALUE`, or several under `set`. */
export type VariantInput = ScenarioInput | { name?: string; set: readonly string[] };

export interface PoolOptions {
  /** By default every core, once a run proves long enough to need them. */
  workers?: number;
  /** The URL of a rules module, which is imported here and on every worker. */
  module?: string | URL;
}

export interface RunOptions extends WatchOptions, PoolOptions {}

export function inputsOf(scenario: ScenarioInput, name = "scenario"): Inputs {
  return { base: typeof scenario === "string" ? { name, text: scenario } : { data: scenario } };
}

export async function subjectOf(scenario: ScenarioInput, { module }: PoolOptions): Promise<Subject> {
  return new Subject(inputsOf(scenario), await importModule(module));
}

export function variantsOf(base: Subject, variants: readonly VariantInput[]): Variant[] {
  checkArgument("variants", "variants", variants);
  return variants.map((variant, index) => {
    if (typeof variant === "string" && isAssignment(variant)) return { name: variant, subject: base.with([variant]) };
    if (typeof variant === "object" && "set" in variant) {
      const stray = Object.keys(variant).find((key) => key !== "name" && key !== "set");
      if (stray !== undefined) throw new InputError(`variants.${index}.${stray}: does not go with 'set'; write it as one of the changes`);
      return { name: variant.name ?? variant.set.join(", "), subject: base.with(variant.set) };
    }
    return base.variantFrom({ name: `variant ${index + 1}`, text: typeof variant === "string" ? variant : JSON.stringify(variant) });
  });
}

/** Finds `work` a runner. */
export type Host = <Result>(workers: number | undefined, work: (runner: Runner) => Promise<Result>) => Promise<Result>;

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
