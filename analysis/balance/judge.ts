// What a list of changes shows, with Holm's correction.
import type { Estimate } from "../intervals.ts";
import { estimateOf, minus, type Noisy } from "../noisy.ts";
import { clearlyBeyond, isClear } from "../significance.ts";
import type { Comparison, Judgement, Move } from "./result.ts";

export function movesOf(changes: readonly Estimate[], smallest: number): Move[] {
  const clear = clearlyBeyond(changes, smallest);
  return changes.map(({ value, low, high }, index) => {
    if (clear[index]) return value > 0 ? "up" : "down";
    return low > -smallest && high < smallest ? "same" : "cannot-be-told";
  });
}

/**
 * A gap from par shrinks if it moves towards par from the side that it is on, on average, before and after.
 * So both its move and that side must be clear.
 */
export function judgeGaps(gaps: readonly { change: Estimate; midway: Estimate }[], smallest: number): Judgement[] {
  const moves = movesOf(
    gaps.map(({ change }) => change),
    smallest,
  );
  return gaps.map(({ change, midway }, index) => {
    const move = moves[index];
    if (move === "same" || move === "cannot-be-told") return move;
    if (!isClear(midway)) return "cannot-be-told";
    return change.value * midway.value < 0 ? "better" : "worse";
  });
}

/** `before` is undefined if the other edition lacks the figure. */
export function compared(after: Noisy, before: Noisy | undefined): Comparison {
  return before === undefined ? { before: null, change: null } : { before: estimateOf(before), change: estimateOf(minus(after, before)) };
}

/** Gives each row that has a change its move. */
export function withMoves<Row extends Comparison>(rows: readonly Row[], smallest: number): Row[] {
  const changed = rows.filter(({ change }) => change);
  const moves = movesOf(
    changed.map(({ change }) => change as Estimate),
    smallest,
  );
  return rows.map((row) => (row.change ? { ...row, moved: moves[changed.indexOf(row)] } : row));
}
