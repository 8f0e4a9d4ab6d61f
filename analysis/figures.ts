// Estimates in digits, with no more of them than the interval supports.
import type { Unit } from "../sim/tally/measures.ts";
import { type Estimate, halfWidth } from "./intervals.ts";

const MAX_DECIMALS = 4;
/** Enough for the low bound of one fight in the longest run. */
const MAX_DECIMALS_NEAR_AN_END = 7;
/** Past this, a bound is only the end of what a number can be. */
const BOUNDLESS = 1e12;

function formatter(estimate: Estimate, unit: Unit): (number: number) => string {
  const scale = unit === "number" ? 1 : 100;
  const half = halfWidth(estimate) * scale;
  const decimals = half === 0 ? 2 : Math.max(0, Math.min(MAX_DECIMALS, -Math.floor(Math.log10(half))));
  const digitsOf = (number: number): string => {
    if (number > BOUNDLESS) return "∞";
    const exact = number === 0 || (unit !== "number" && number === 1) || (half === 0 && Number.isInteger(number));
    if (exact) return (number * scale).toFixed(0);
    // What happened at all is never shown as never, nor what once failed as always.
    const misleads = (digits: string): boolean => Number(digits) === 0 || (scale === 100 && number < 1 && Number(digits) === 100);
    let shown = decimals;
    while (shown < MAX_DECIMALS_NEAR_AN_END && misleads((number * scale).toFixed(shown))) shown++;
    return (number * scale).toFixed(shown);
  };
  return (number) => (number < 0 ? `−${digitsOf(-number)}` : digitsOf(number));
}

export function figure(estimate: Estimate, unit: Unit): string {
  return `${formatter(estimate, unit)(estimate.value)}${unit === "number" ? "" : "%"}`;
}

/** For a sentence: coarser than `figure`, and never "always" or "never" from a sample. */
export function roughFigure(estimate: Estimate, unit: Unit): string {
  const { value } = estimate;
  const half = halfWidth(estimate);
  if (unit === "number") return value.toFixed(half < 1 ? 1 : 0).replace("-", "−");
  const rarer = Math.min(value, 1 - value);
  if (rarer >= 0.01) return `${(100 * value).toFixed(rarer < 0.1 && half < 0.01 ? 1 : 0)}%`;
  const bound = value < 0.5 ? estimate.high : 1 - estimate.low;
  const margin = bound <= 0.01 ? Math.ceil(1000 * bound) / 10 : Math.ceil(100 * bound);
  return value < 0.5 ? `under ${margin}%` : `over ${100 - margin}%`;
}

export function intervalText(estimate: Estimate, unit: Unit): string {
  const format = formatter(estimate, unit);
  return `${format(estimate.low)}${estimate.low < 0 ? " to " : "–"}${format(estimate.high)}${unit === "number" ? "" : "%"}`;
}

export function countText(count: number): string {
  return count.toLocaleString("en-US");
}

function signedDigits(estimate: Estimate, unit: Unit, number: number): string {
  const digits = formatter(estimate, unit)(Math.abs(number));
  return number === 0 ? digits : `${number > 0 ? "+" : "−"}${digits}`;
}

/** A difference. Between rates it is in percentage points. */
export function gapFigure(estimate: Estimate, unit: Unit): string {
  return `${signedDigits(estimate, unit, estimate.value)}${unit === "number" ? "" : " pt"}`;
}

export function gapInterval(estimate: Estimate, unit: Unit): string {
  return `${signedDigits(estimate, unit, estimate.low)} to ${signedDigits(estimate, unit, estimate.high)}`;
}

export function differenceText(estimate: Estimate, unit: Unit): string {
  const size = formatter(estimate, unit)(Math.abs(estimate.value));
  return `${estimate.value > 0 ? "rises" : "falls"} by ${size}${unit === "number" ? "" : " points"} (${gapInterval(estimate, unit)})`;
}

/** A number that is given, and not estimated. */
export function plainFigure(number: number, unit: Unit): string {
  return unit === "number" ? String(Number(number.toPrecision(4))) : `${Number((100 * number).toPrecision(4))}%`;
}

export function ratingText({ rating, bound }: { rating: Estimate | null; bound?: "at-least" | "at-most" }): string {
  if (rating === null) return "cannot be hurt";
  return `${bound === undefined ? "" : bound === "at-least" ? "≥ " : "≤ "}${rating.value.toFixed(1)}`;
}

/** A value of a scenario, as a table shows it. */
export function valueText(value: unknown): string {
  return typeof value === "string" ? value : JSON.stringify(value);
}
