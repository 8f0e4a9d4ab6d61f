// What every result records, so that it can be opened and played again.
import type { Loaded } from "../scenario/load.ts";
import { DEFAULT_SEED } from "../sim/dice/seed.ts";

export const FORMAT_VERSION = 1;

export function seedOf(loaded: Pick<Loaded, "seed">, given: string | number | undefined): string {
  return String(given ?? loaded.seed ?? DEFAULT_SEED);
}
