// Two kept dice, with or without Advantage. Everything is looked up, since a fight does little else.

/** Causes combine with `|`, so neither stacks, and having both rolls as having neither. */
export type Edge = number;
export const PLAIN: Edge = 0;
export const ADVANTAGE: Edge = 1;
export const DISADVANTAGE: Edge = 2;

/** The same circumstances as the opponent sees them. */
export function opposite(edge: Edge): Edge {
  return ((edge & ADVANTAGE) << 1) | (edge >> 1);
}

/** Three dice and the edge they were rolled with, as one small integer. A plain roll ignores the third. */
export type Roll = number;
export const THROWS = 216;

export function rollOf(edge: Edge, first: number, second: number, third: number): Roll {
  return edge * THROWS + (first - 1) + (second - 1) * 6 + (third - 1) * 36;
}

export function edgeOf(roll: Roll): Edge {
  return Math.floor(roll / THROWS) % 3;
}

/** The dice that were really thrown: two, or three under an edge. */
export function facesOf(roll: Roll): number[] {
  const faces = [1, 6, 36].map((place) => (Math.floor((roll % THROWS) / place) % 6) + 1);
  return edgeOf(roll) === PLAIN ? faces.slice(0, 2) : faces;
}

function keptDie(which: 0 | 1): Uint8Array {
  return Uint8Array.from({ length: 4 * THROWS }, (_, roll) => {
    const ascending = facesOf(roll).sort();
    return ascending[which + (edgeOf(roll) === ADVANTAGE ? 1 : 0)];
  });
}

export const LOW: Uint8Array = keptDie(0);
export const HIGH: Uint8Array = keptDie(1);
export const SUM: Uint8Array = LOW.map((low, roll) => low + HIGH[roll]);

const WAYS_TO_REACH: Uint8Array[] = [0, 1, 2, 3].map((edge) => {
  const sums = SUM.subarray(edge * THROWS, (edge + 1) * THROWS);
  return Uint8Array.from({ length: 14 }, (_, needed) => sums.filter((sum) => sum >= needed).length);
});

/** Of the 216 throws, how many have kept dice that sum to `needed` or more. */
export function waysToReach(needed: number, edge: Edge): number {
  return WAYS_TO_REACH[edge][Math.max(0, Math.min(13, needed))];
}
