export function lowestBit(mask: number): number {
  return 31 - Math.clz32(mask & -mask);
}

export function countBits(mask: number): number {
  let count = 0;
  for (let rest = mask; rest !== 0; rest &= rest - 1) count++;
  return count;
}

/** A mask must stay a positive 32-bit integer. */
export const MOST_BITS = 31;

function checkRoom(count: number): void {
  if (count > MOST_BITS) throw new RangeError(`a mask has room for ${MOST_BITS} bits, and ${count} are needed`);
}

/** A bit for each item that passes. */
export function bitsWhere<Item>(items: readonly Item[], passes: (item: Item) => boolean): number {
  checkRoom(items.length);
  return items.reduce((mask, item, index) => (passes(item) ? mask | (1 << index) : mask), 0);
}

/** A bit for each word. */
export function bitsOf<Word extends string>(words: readonly Word[]): Readonly<Record<Word, number>> {
  checkRoom(words.length);
  return Object.fromEntries(words.map((word, index) => [word, 1 << index])) as Record<Word, number>;
}

export function maskOf<Word extends string>(bits: Readonly<Record<Word, number>>, words: readonly Word[] = []): number {
  return words.reduce((mask, word) => mask | bits[word], 0);
}
