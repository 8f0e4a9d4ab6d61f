// Which of its jobs `balance` was given.
import type { Subject } from "../../scenario/subject.ts";
import type { Runner } from "../../sim/job.ts";
import { runReport } from "./balance.ts";
import { type EvenResult, runEven } from "./even/even.ts";
import type { ReadOptions } from "./options.ts";
import type { BalanceResult } from "./result.ts";
import { type BalanceShard, runBalanceShard } from "./shards.ts";

export function runBalance(subject: Subject, runner: Runner, options: ReadOptions = {}): Promise<BalanceResult | EvenResult> {
  return options.even === undefined ? runReport(subject, runner, options) : runEven(subject, options.even, runner, options);
}

/** A shard is no report, so it stands apart from the study's entry. A search refuses to be one. */
export function runBalanceOrShard(
  subject: Subject,
  runner: Runner,
  options: ReadOptions,
): Promise<BalanceResult | EvenResult | BalanceShard> {
  const { shard, even } = options;
  return shard === undefined || even !== undefined
    ? runBalance(subject, runner, options)
    : runBalanceShard(subject, runner, shard, options);
}
