import seedrandom from "seedrandom";
import type { Key } from "./dice.ts";

export const DEFAULT_SEED = "havenlab";

export function keyOf(seed: string): Key {
  // seedrandom repeats a short key, so "1" and "11" would agree without the length, and it reads one byte a letter.
  const bytes = encodeURIComponent(seed);
  const random = seedrandom(`${bytes.length}:${bytes}.`);
  return [random.int32(), random.int32(), random.int32(), random.int32()];
}
