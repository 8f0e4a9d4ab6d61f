export function lowestBit(mask: number): number {
  return 31 - Math.clz32(mask & -mask);
}

export function countBits(mask: number): number {
  let count = 0;
  for (let rest = mask; rest !== 0; rest &= rest - 1) count++;
  return count;
}

/** A bit for each item that passes. */
export function bitsWhere<Item>(items: readonly Item[], passes: (item: Item) => boolean): number {
  return items.reduce((mask, item, index) => (passes(item) ? mask | (1 << index) : mask), 0);
}
