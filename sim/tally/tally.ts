import type { Example } from "../system.ts";
import type { Measures } from "./measures.ts";
import { Table } from "./table.ts";

/** Sums of squared shares stay exact in a double up to 90 million fights. */
export const MAX_FIGHTS = 50_000_000;
const FIGHT_NUMBERS = 2 ** 26;
/** Ranks for examples run from 0, the most wanted, to below this. */
export const EXAMPLE_RANKS = 2 ** 26;

/** Whole numbers only, so tallies merge exactly, in any order. Its size does not depend on the fights played. */
export interface Tally {
  fights: number;
  sums: Float64Array;
  squares: Float64Array;
  tables: Float64Array[];
  /** For each kind of example, the best rank seen and the lowest-numbered fight with it, packed as one number. */
  examples: Float64Array;
  /** For a job with variants. */
  pairing?: Pairing;
}

export interface Pairing {
  variants: Tally[];
  /** For each variant and metric, the sum of its squared differences from the base. */
  squaredGaps: Float64Array;
  /** Laid out by `foldIndex`. */
  folds: Float64Array;
}

export function emptyTally({ metrics, breakdowns, exampleKinds }: Measures): Tally {
  return {
    fights: 0,
    sums: new Float64Array(metrics.length),
    squares: new Float64Array(metrics.length),
    tables: breakdowns.map((spec) => new Table(spec).sums),
    examples: new Float64Array(exampleKinds).fill(Number.POSITIVE_INFINITY),
  };
}

export function addRow(tally: Tally, row: Int32Array): void {
  const { sums, squares } = tally;
  tally.fights++;
  for (let metric = 0; metric < row.length; metric++) {
    const value = row[metric];
    sums[metric] += value;
    squares[metric] += value * value;
  }
}

export function offerExample(tally: Tally, kind: number, fight: number, rank = 0): void {
  const packed = rank * FIGHT_NUMBERS + fight;
  if (packed < tally.examples[kind]) tally.examples[kind] = packed;
}

export function exampleOf(tally: Tally, kind: number): number | undefined {
  const packed = tally.examples[kind];
  return Number.isFinite(packed) ? packed % FIGHT_NUMBERS : undefined;
}

function addInto(total: Float64Array, part: Float64Array): void {
  for (let index = 0; index < total.length; index++) total[index] += part[index];
}

/** Adds `part` to `total`, and returns `total`. */
export function mergeTallies(total: Tally | undefined, part: Tally): Tally {
  if (total === undefined) return part;
  total.fights += part.fights;
  addInto(total.sums, part.sums);
  addInto(total.squares, part.squares);
  for (const [index, table] of total.tables.entries()) addInto(table, part.tables[index]);
  total.examples = total.examples.map((packed, kind) => Math.min(packed, part.examples[kind]));
  if (total.pairing !== undefined && part.pairing !== undefined) {
    addInto(total.pairing.squaredGaps, part.pairing.squaredGaps);
    addInto(total.pairing.folds, part.pairing.folds);
    for (const [index, variant] of total.pairing.variants.entries()) mergeTallies(variant, part.pairing.variants[index]);
  }
  return total;
}

/** Empties a tally in place, so that whatever writes to it need not be rebuilt. */
export function clearTally(tally: Tally): void {
  tally.fights = 0;
  for (const sums of [tally.sums, tally.squares, ...tally.tables]) sums.fill(0);
  tally.examples.fill(Number.POSITIVE_INFINITY);
}

export function tablesOf<Id extends string>({ breakdowns }: Measures, tally: Tally): Record<Id, Table> {
  return Object.fromEntries(breakdowns.map((spec, index) => [spec.id, new Table(spec, tally.tables[index])])) as Record<Id, Table>;
}

export function examplesOf(tally: Tally, kinds: readonly { id: string; label: string; kind: number }[]): Example[] {
  return kinds.flatMap(({ id, label, kind }) => {
    const fight = exampleOf(tally, kind);
    return fight === undefined ? [] : [{ id, label, fight }];
  });
}
