// A balance report, played in parts on several machines. Each shard takes whole tables.
import { z } from "zod";
import type { Subject } from "../../scenario/subject.ts";
import { keyOf } from "../../sim/dice/seed.ts";
import { InputError } from "../../sim/errors.ts";
import type { Runner } from "../../sim/job.ts";
import { checkEngine, checkWhole, ENGINE_VERSION, type NamedShard, parsePart, partSchema } from "../shards.ts";
import { assemble, planBalance } from "./balance.ts";
import type { ReadOptions } from "./options.ts";
import type { Task } from "./parts.ts";
import type { BalanceResult, Head, Part } from "./result.ts";

interface Content {
  shard: { index: number; count: number };
  head: Head;
  /** Of the whole report, in its order. */
  plan: { id: string; fights: number }[];
  parts: Part[];
}

export interface BalanceShard extends Content {
  command: "balance-shard";
  engine: string;
  /** Its parts are finished figures, which nothing else could check. */
  checksum: string;
}

const shardSchema = z.looseObject({ command: z.literal("balance-shard"), engine: z.string(), shard: partSchema, checksum: z.string() });

function checksumOf({ shard, head, plan, parts }: Content): string {
  return keyOf(JSON.stringify([shard, head, plan, parts])).join(".");
}

/** The dearest first, each to the shard that has least so far. */
function shareOf(tasks: readonly Task[], { index, count }: Content["shard"]): Task[] {
  const loads = Array<number>(Math.min(count, tasks.length)).fill(0);
  return tasks
    .toSorted((a, b) => b.cost - a.cost)
    .filter(({ cost }) => {
      const least = loads.indexOf(Math.min(...loads));
      loads[least] += cost;
      return least === index - 1;
    });
}

/** `part` is `I/N`, with I from 1. */
export async function runBalanceShard(subject: Subject, runner: Runner, part: string, options: ReadOptions): Promise<BalanceShard> {
  const shard = parsePart(part);
  const { head, tasks, play } = planBalance(subject, runner, options);
  const content = { shard, head, plan: tasks.map(({ id, fights }) => ({ id, fights })), parts: await play(shareOf(tasks, shard)) };
  return { command: "balance-shard", engine: ENGINE_VERSION, ...content, checksum: checksumOf(content) };
}

function parseShard({ name, data }: NamedShard): BalanceShard & { name: string } {
  const parsed = shardSchema.safeParse(data);
  if (!parsed.success) throw new InputError(`${name}: is not a shard of a balance report, as the others are`);
  checkEngine(name, parsed.data.engine);
  const shard = data as BalanceShard;
  if (checksumOf(shard) !== shard.checksum) throw new InputError(`${name}: is damaged, or was edited; play that shard again`);
  return { ...shard, name };
}

export function mergeBalanceShards(named: readonly NamedShard[]): BalanceResult {
  const shards = named.map(parseShard);
  checkWhole(shards, ({ head, plan }) => ({
    seed: head.seed,
    "set of rules": [head.rules, head.module, head.against, head.baseline],
    "party or set of levels": head,
    "--only or --fights": plan,
  }));
  const [{ head, plan }] = shards;
  const parts = shards.flatMap((shard) => shard.parts);
  return assemble(
    head,
    plan.flatMap(({ id }) => parts.filter((part) => part.id === id)),
  );
}
