// How many fights to play.
import { InputError } from "../sim/errors.ts";
import type { Job, Runner } from "../sim/job.ts";
import { MAX_FIGHTS, mergeTallies, type Tally } from "../sim/tally/tally.ts";
import { countText } from "./figures.ts";

/** Enough for ±0.5% on any rate. */
export const DEFAULT_FIGHTS = 40_000;
export const FINEST_PRECISION = 0.00015;
const FIRST_LOOK = 2000;
const LOOK_GROWTH = 1.25;

export interface Sampling {
  fights?: number;
  /** Play until the half-width of the win rate's interval is at most this, as a fraction. */
  precision?: number;
  /** `expected` may change during a run that stops on precision. */
  onProgress?: (played: number, expected: number) => void;
  signal?: AbortSignal;
}

/** Fixed in advance, so that where a run stops depends on its fights alone. */
function nextLook(played: number, first: number): number {
  return Math.min(MAX_FIGHTS, Math.max(first, Math.ceil((played * LOOK_GROWTH) / 1000) * 1000));
}

export function checkSampling({ fights, precision }: Sampling): void {
  if (fights !== undefined && precision !== undefined) throw new InputError("give either a number of fights or a precision, not both");
  if (fights !== undefined && !(Number.isInteger(fights) && fights >= 1 && fights <= MAX_FIGHTS)) {
    throw new InputError(`the number of fights must be a whole number from 1 to the limit of ${countText(MAX_FIGHTS)}`);
  }
  if (precision !== undefined && !(precision >= FINEST_PRECISION && precision < 0.5)) {
    throw new InputError(`the precision must be below 50%, and no finer than the limit of ${100 * FINEST_PRECISION}%`);
  }
}

/** `widthOf` gives the half-width that a precision applies to. */
export async function sample(
  runner: Runner,
  job: Job,
  widthOf: (tally: Tally) => number,
  sampling: Sampling,
  firstLook = FIRST_LOOK,
): Promise<Tally> {
  checkSampling(sampling);
  const { fights = DEFAULT_FIGHTS, precision, onProgress, signal } = sampling;
  let played = 0;
  let expected = precision === undefined ? fights : firstLook;
  const onFights = (count: number): void => {
    played += count;
    onProgress?.(played, expected);
  };
  if (precision === undefined) return runner.run(job, 0, fights, { onFights, signal });

  let tally: Tally | undefined;
  for (;;) {
    const look = nextLook(played, firstLook);
    expected = Math.max(expected, look);
    tally = mergeTallies(tally, await runner.run(job, played, look, { onFights, signal }));
    const width = widthOf(tally);
    played = look;
    if (width <= precision || look === MAX_FIGHTS) return tally;
    expected = Math.round(look * (width / precision) ** 2);
  }
}
