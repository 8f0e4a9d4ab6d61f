// 95% intervals.

import { bisect } from "simple-statistics";
import { power, square } from "./arithmetic.ts";

export interface Estimate {
  value: number;
  low: number;
  high: number;
}

/** The normal quantile at 97.5%. */
export const Z = 1.959963984540054;
const T_FOR_FEW = [Infinity, 12.706, 4.303, 3.182, 2.776];

/** Student's t at 97.5%: from a table for few degrees of freedom, and by Fisher's expansion, good to 0.0005, for the rest. */
export function tQuantile(degrees: number): number {
  if (degrees < T_FOR_FEW.length) return T_FOR_FEW[degrees];
  const terms = [
    (power(Z, 3) + Z) / 4,
    (5 * power(Z, 5) + 16 * power(Z, 3) + 3 * Z) / 96,
    (3 * power(Z, 7) + 19 * power(Z, 5) + 17 * power(Z, 3) - 15 * Z) / 384,
    (79 * power(Z, 9) + 776 * power(Z, 7) + 1482 * power(Z, 5) - 1920 * power(Z, 3) - 945 * Z) / 92_160,
  ];
  return terms.reduce((t, term, index) => t + term / power(degrees, index + 1), Z);
}

export function wilson(successes: number, trials: number): Estimate {
  const value = successes / trials;
  const shrink = 1 + (Z * Z) / trials;
  const centre = (value + (Z * Z) / (2 * trials)) / shrink;
  const half = (Z * Math.sqrt((value * (1 - value)) / trials + (Z * Z) / (4 * trials * trials))) / shrink;
  return { value, low: successes === 0 ? 0 : centre - half, high: successes === trials ? 1 : centre + half };
}

/** Tango's score interval for paired rates: `gained` fights had the event only under the variant, and `lost` only under the base. */
export function tango(gained: number, lost: number, trials: number): Estimate {
  const value = (gained - lost) / trials;
  const excess = (difference: number): number => {
    const b = -gained - lost + (2 * trials - gained + lost) * difference;
    const likeliestLost = (Math.sqrt(Math.max(0, b * b + 8 * trials * lost * difference * (1 - difference))) - b) / (4 * trials);
    return square(gained - lost - trials * difference) - Z * Z * trials * (2 * likeliestLost + difference * (1 - difference));
  };
  // With no fight differing, the score at the estimate itself is 0/0; so the search starts a hair away.
  const end = (limit: number): number => {
    const inner = value + (limit * 1e-3) / trials;
    return value === limit ? limit : bisect(excess, Math.min(inner, limit), Math.max(inner, limit), 200, 1e-14);
  };
  return { value, low: end(-1), high: end(1) };
}

function around(value: number, variance: number, count: number): Estimate {
  const half = count < 2 ? Infinity : tQuantile(count - 1) * Math.sqrt(Math.max(0, variance) / count);
  return { value, low: value - half, high: value + half };
}

export function meanEstimate(count: number, sum: number, squares: number): Estimate {
  // What was never seen has no spread to go by, but may still happen as often as any unseen event.
  if (squares === 0 && count > 1) return wilson(0, count);
  const mean = sum / count;
  return around(mean, (squares - sum * mean) / (count - 1), count);
}

export interface RatioSums {
  count: number;
  x: number;
  xx: number;
  y: number;
  yy: number;
  xy: number;
}

/** Σx / Σy, by the delta method. A fight is the unit, since the rounds of one fight are not independent. */
export function ratioEstimate({ count, x, xx, y, yy, xy }: RatioSums): Estimate {
  const ratio = x / y;
  const residuals = xx - 2 * ratio * xy + ratio * ratio * yy;
  return around(ratio, residuals / (count - 1) / square(y / count), count);
}

/** In other units, and within what is possible. */
export function scaled({ value, low, high }: Estimate, divisor: number, [least, most]: readonly [number, number]): Estimate {
  return { value: value / divisor, low: Math.max(least, low / divisor), high: Math.min(most, high / divisor) };
}

export function halfWidth({ low, high }: Estimate): number {
  return (high - low) / 2;
}
