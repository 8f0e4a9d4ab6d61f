// The Escalation Table, p. 45, with the Mage's unarmed 1 point (p. 21) at its foot.
import { HIGH, LOW, type Roll, SUM } from "../../dice/pair.ts";

export const STEP_NAMES = ["1 point", "L", "H", "2", "max", "max+L", "max+H", "max+2", "double max", "fatal blow"] as const;
export const STEP = { point: 0, low: 1, high: 2, both: 3, max: 4, doubleMax: 8, fatal: 9 } as const;

const MAX = 12;

/** The dice's worth on a step below fatal blows. */
export function ladderValue(step: number, roll: Roll, flatMaxPlusTwo: boolean): number {
  switch (step) {
    case 0:
      return 1;
    case 1:
      return LOW[roll];
    case 2:
      return HIGH[roll];
    case 3:
      return SUM[roll];
    case 4:
      return MAX;
    case 5:
      return MAX + LOW[roll];
    case 6:
      return MAX + HIGH[roll];
    case 7:
      return MAX + (flatMaxPlusTwo ? 2 : SUM[roll]);
    default:
      return 2 * MAX;
  }
}
