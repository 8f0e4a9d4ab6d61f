// Finds where along a range a response meets its target.
import { hypot } from "../arithmetic.ts";
import { type Estimate, halfWidth } from "../intervals.ts";

const SCAN_POINTS = 9;
/** A fall counts only at this many half-widths, about three and a half standard errors, since many pairs are looked at. */
const CLEAR_MOVE = 1.8;

/** `fine` asks for more fights. */
export type Response = (index: number, fine: boolean) => Promise<Estimate>;

export interface Search {
  best: number;
  /** The value on the target's other side. Without one, the target is out of reach. */
  neighbour?: number;
  monotonic: boolean;
  tried: { index: number; estimate: Estimate }[];
}

function isMonotonic(scan: readonly Estimate[]): boolean {
  const moves = (sign: number): boolean =>
    scan.some((a, at) => scan.slice(at + 1).some((b) => sign * (b.value - a.value) > CLEAR_MOVE * hypot(halfWidth(a), halfWidth(b))));
  return !(moves(1) && moves(-1));
}

/** Scans `count` values coarsely, then halves the first stretch that crosses the target. */
export async function search(count: number, target: number, respond: Response): Promise<Search> {
  const points = [...new Set(Array.from({ length: SCAN_POINTS }, (_, at) => Math.round((at * (count - 1)) / (SCAN_POINTS - 1))))];
  const scan = await Promise.all(points.map((index) => respond(index, false)));
  const tried = new Map(points.map((index, at) => [index, scan[at]]));
  const refined = new Set<number>();
  const gapAt = (index: number): number => (tried.get(index)?.value ?? 0) - target;
  const nearest = (indices: readonly number[]): number => indices.reduce((a, b) => (Math.abs(gapAt(b)) < Math.abs(gapAt(a)) ? b : a));

  // Every value that the answer rests on is played finely, which may move the crossing; so look for it anew each time.
  for (;;) {
    const known = [...tried.keys()].sort((a, b) => a - b);
    const at = known.findIndex((index, place) => place > 0 && gapAt(index) * gapAt(known[place - 1]) <= 0);
    const ends = at < 0 ? [nearest(known)] : [known[at - 1], known[at]];
    const next = at >= 0 && ends[1] - ends[0] > 1 ? (ends[0] + ends[1]) >> 1 : ends.find((index) => !refined.has(index));
    if (next === undefined) {
      const best = nearest(ends);
      const all = known.map((index) => ({ index, estimate: tried.get(index) as Estimate }));
      return { best, neighbour: ends.find((index) => index !== best), monotonic: isMonotonic(scan), tried: all };
    }
    tried.set(next, await respond(next, true));
    refined.add(next);
  }
}

/** About how many values are played coarsely, and how many finely. */
export function searchSize(count: number): { coarse: number; fine: number } {
  return { coarse: Math.min(count, SCAN_POINTS), fine: 2 + Math.max(0, Math.log2(count / SCAN_POINTS)) };
}
