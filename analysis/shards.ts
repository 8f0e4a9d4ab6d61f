// One run, played in parts on several machines.

import { z } from "zod";
import manifest from "../package.json" with { type: "json" };
import { type Loaded, loadScenario } from "../scenario/load.ts";
import type { LoadedModule } from "../scenario/module.ts";
import { keyOf } from "../sim/dice/seed.ts";
import { InputError } from "../sim/errors.ts";
import type { Runner } from "../sim/job.ts";
import { listed } from "../sim/names.ts";
import { given, isRecord } from "../sim/schema.ts";
import { wordsOf } from "../sim/systems.ts";
import { emptyTally, MAX_FIGHTS, mergeTallies, type Tally } from "../sim/tally/tally.ts";
import { type FightResult, fightResult } from "./fight.ts";
import { trialsText } from "./figures.ts";
import type { FightOptions } from "./options.ts";
import { FORMAT_VERSION, seedOf } from "./record.ts";
import { checkSampling } from "./sampling.ts";
import { type SkillRange, skillRangeOf, skillRangeSchema } from "./skill-range.ts";
import { trialOf } from "./study.ts";

export const ENGINE_VERSION: string = manifest.version;
const MAX_SHARDS = 10_000;

const sums = z.array(z.number().int());
export const partSchema = z
  .object({ index: z.int().min(1), count: z.int().min(1).max(MAX_SHARDS) })
  .refine(({ index, count }) => index <= count);
const shardSchema = z.object({
  formatVersion: z.literal(FORMAT_VERSION),
  shard: partSchema,
  engine: z.string(),
  seed: z.string(),
  /** Of the whole run. */
  fights: z.int().min(1).max(MAX_FIGHTS),
  module: z.string().optional(),
  warnings: z.array(z.string()),
  /** The first shard plays it for the whole run. */
  skillRange: skillRangeSchema.optional(),
  scenario: z.record(z.string(), z.unknown()),
  tally: z.object({ fights: z.int(), sums, squares: sums, tables: z.array(sums), examples: z.array(z.int().nullable()) }),
});

export type Shard = z.output<typeof shardSchema>;

export type ShardOptions = FightOptions & { skillRange?: boolean };

export interface NamedShard {
  name: string;
  data: unknown;
}

export interface Merged {
  loaded: Loaded;
  seed: string;
  tally: Tally;
  skillRange?: SkillRange;
}

export function isShard(data: unknown): boolean {
  return isRecord(data) && isRecord(data.shard) && "tally" in data;
}

export function isBalanceShard(data: unknown): boolean {
  return isRecord(data) && data.command === "balance-shard";
}

function boundsOf({ index, count }: Shard["shard"], fights: number): [from: number, to: number] {
  return [Math.floor(((index - 1) * fights) / count), Math.floor((index * fights) / count)];
}

/** `part` is `I/N`, with I from 1. */
export function parsePart(part: string): Shard["shard"] {
  const [index, count] = (/^\s*(\d+)\s*\/\s*(\d+)\s*$/.exec(part) ?? []).slice(1).map(Number);
  if (!(index >= 1 && index <= count && count <= MAX_SHARDS))
    throw new InputError(`a shard is I/N, as in 2/4, with I from 1 to N and N at most ${MAX_SHARDS}`);
  return { index, count };
}

export async function runShard(loaded: Loaded, runner: Runner, part: string, options: ShardOptions): Promise<Shard> {
  const { index, count } = parsePart(part);
  checkSampling(options);
  const { fights, onProgress, signal } = options;
  if (fights === undefined) throw new InputError("a shard needs --fights, the size of the whole run");
  if (fights < count) throw new InputError(`${trialsText(fights, wordsOf(loaded.scenario))} cannot be shared among ${count} shards`);
  const { scenario, warnings, module } = loaded;
  const seed = seedOf(loaded, options.seed);
  const [from, to] = boundsOf({ index, count }, fights);
  let played = 0;
  const onFights = (more: number): void => {
    played += more;
    onProgress?.(played, to - from, wordsOf(scenario).many);
  };
  const tally = await runner.run({ scenario, key: keyOf(seed), module: module?.url }, from, to, { onFights, signal });
  return {
    formatVersion: FORMAT_VERSION,
    shard: { index, count },
    engine: ENGINE_VERSION,
    seed,
    fights,
    module: module?.name,
    warnings,
    skillRange: index === 1 && options.skillRange !== false ? await skillRangeOf(loaded, runner, { seed, fights, signal }) : undefined,
    scenario: { ...scenario },
    tally: {
      fights: tally.fights,
      sums: [...tally.sums],
      squares: [...tally.squares],
      tables: tally.tables.map((table) => [...table]),
      examples: [...tally.examples].map((packed) => (Number.isFinite(packed) ? packed : null)),
    },
  };
}

export function checkEngine(name: string, engine: string): void {
  if (engine !== ENGINE_VERSION)
    throw new InputError(`${name}: was made by havenlab ${engine}, and this is ${ENGINE_VERSION}; merge with the same`);
}

function parseShard({ name, data }: NamedShard): Shard & { name: string } {
  if (!isShard(data)) throw new InputError(`${name}: is not a shard; make one with havenlab fight --shard I/N --fights F`);
  const parsed = shardSchema.safeParse(data);
  if (!parsed.success)
    throw new InputError(`${name}: is damaged, or from another version of havenlab: ${parsed.error.issues[0].path.join(".")} is wrong`);
  checkEngine(name, parsed.data.engine);
  return { ...parsed.data, name };
}

/** `traitsOf` gives what all must share, each under its name in a message. */
export function checkWhole<Part extends Pick<Shard, "shard"> & { name: string }>(
  shards: readonly Part[],
  traitsOf: (shard: Part) => object,
): void {
  const [first] = shards;
  const traits = (shard: Part): [string, unknown][] => Object.entries({ ...traitsOf(shard), "number of shards": shard.shard.count });
  const seen = new Map<number, string>();
  for (const shard of shards) {
    const differs = traits(shard).find(([, value], at) => JSON.stringify(value) !== JSON.stringify(traits(first)[at][1]));
    if (differs !== undefined) throw new InputError(`${shard.name}: is from another ${differs[0]} than ${first.name}`);
    const { index, count } = shard.shard;
    if (seen.has(index)) throw new InputError(`${shard.name}: shard ${index}/${count} is repeated; ${seen.get(index)} has it too`);
    seen.set(index, shard.name);
  }
  const missing = Array.from({ length: first.shard.count }, (_, at) => at + 1).filter((index) => !seen.has(index));
  const named = [...missing.slice(0, 10).map(String), ...(missing.length > 10 ? ["more"] : [])];
  if (missing.length > 0)
    throw new InputError(
      `${missing.length === 1 ? "shard" : "shards"} ${listed(named)} of ${first.shard.count} ${missing.length === 1 ? "is" : "are"} missing`,
    );
}

export function mergeShards(named: readonly NamedShard[], module?: LoadedModule): Merged {
  if (named.length === 0) throw new InputError("there are no shards to merge");
  const shards = named.map(parseShard);
  checkWhole(shards, (shard) => ({ scenario: shard.scenario, seed: shard.seed, module: shard.module, "number of fights": shard.fights }));
  const [{ scenario, seed, warnings, fights, module: needed, name }] = shards;
  if (needed !== module?.name)
    throw new InputError(
      `${name}: was made ${needed === undefined ? "with no module" : `with the module ${needed}; give it to the merge too`}`,
    );
  const loaded = { scenario: loadScenario({ base: { name, text: JSON.stringify(scenario) } }).scenario, warnings, module };
  const total = emptyTally(trialOf(loaded).measures);
  const shapeOf = ({ sums, squares, tables, examples }: Tally): string =>
    [sums, squares, examples, ...tables].map(({ length }) => length).join();
  for (const { name: file, shard, tally } of shards) {
    const part = {
      fights: tally.fights,
      sums: Float64Array.from(tally.sums),
      squares: Float64Array.from(tally.squares),
      tables: tally.tables.map((table) => Float64Array.from(table)),
      examples: Float64Array.from(tally.examples, (packed) => packed ?? Infinity),
    };
    const [from, to] = boundsOf(shard, fights);
    if (shapeOf(part) !== shapeOf(total) || part.fights !== to - from)
      throw new InputError(`${file}: is damaged: its tally does not fit its scenario`);
    mergeTallies(total, part);
  }
  return { loaded, seed, tally: total, skillRange: shards.find(({ shard }) => shard.index === 1)?.skillRange };
}

export function mergedResult({ loaded, seed, tally, skillRange }: Merged): FightResult {
  return { ...fightResult(loaded, seed, tally), ...given({ skillRange }) };
}
