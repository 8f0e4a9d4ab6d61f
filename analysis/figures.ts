// Estimates in digits, with no more of them than the interval supports.

import { capitalised, idWords } from "../sim/names.ts";
import type { Scale, Unit } from "../sim/tally/measures.ts";
import type { TrialWords } from "../sim/trial-words.ts";
import { type Estimate, halfWidth } from "./intervals.ts";

export { capitalised, counted, idWords, listed, titleCase } from "../sim/names.ts";
export { settingName } from "../sim/setting-words.ts";

const MAX_DECIMALS = 4;
const MAX_DECIMALS_OF_MONEY = 2;
/** Enough for the low bound of one fight in the longest run. */
const MAX_DECIMALS_NEAR_AN_END = 7;
/** Past this, a bound is only the end of what a number can be. */
const BOUNDLESS = 1e12;

/** A bare unit will do for whatever cannot be money. */
type Shown = Unit | Scale;

function scaleOf(shown: Shown): Scale {
  return typeof shown === "string" ? { unit: shown } : shown;
}

/** What follows the digits. `ofRate` is for a rate or a share. */
function suffixOf(shown: Shown, ofRate = "%"): string {
  const { unit, currency, relative } = scaleOf(shown);
  if (relative) return "%";
  return unit !== "number" ? ofRate : currency === undefined ? "" : ` ${currency}`;
}

/** With `mayRoundAway`, a small number gets no digits beyond those that the interval supports. */
function formatter(estimate: Estimate, shownAs: Shown, mayRoundAway = false): (number: number) => string {
  const { unit, currency } = scaleOf(shownAs);
  const scale = unit === "number" ? 1 : 100;
  const half = halfWidth(estimate) * scale;
  const decimals = half === 0 ? 2 : Math.max(0, Math.min(MAX_DECIMALS, -Math.floor(Math.log10(half))));
  const mostDecimals = currency === undefined ? MAX_DECIMALS_NEAR_AN_END : MAX_DECIMALS_OF_MONEY;
  const digitsOf = (number: number): string => {
    if (number > BOUNDLESS) return "∞";
    const exact = number === 0 || (unit !== "number" && number === 1) || (half === 0 && Number.isInteger(number));
    if (exact) return (number * scale).toFixed(0);
    // What happened at all is never shown as never, nor what once failed as always.
    const misleads = (digits: string): boolean => Number(digits) === 0 || (scale === 100 && number < 1 && Number(digits) === 100);
    let shown = Math.min(decimals, mostDecimals);
    while (!mayRoundAway && shown < mostDecimals && misleads((number * scale).toFixed(shown))) shown++;
    return (number * scale).toFixed(shown);
  };
  return (number) => {
    const digits = digitsOf(Math.abs(number));
    return number < 0 && Number(digits) !== 0 ? `−${digits}` : digits;
  };
}

export function figure(estimate: Estimate, shown: Shown): string {
  return `${formatter(estimate, shown)(estimate.value)}${suffixOf(shown)}`;
}

/** For a sentence: coarser than `figure`, and never "always" or "never" from a sample. */
export function roughFigure(estimate: Estimate, unit: Unit): string {
  const { value } = estimate;
  const half = halfWidth(estimate);
  if (unit === "number")
    return value
      .toFixed(half < 1 ? 1 : 0)
      .replace(/^-(?=[0.]+$)/, "")
      .replace("-", "−");
  const rarer = Math.min(value, 1 - value);
  if (rarer >= 0.01) return `${(100 * value).toFixed(rarer < 0.1 && half < 0.01 ? 1 : 0)}%`;
  const bound = value < 0.5 ? estimate.high : 1 - estimate.low;
  const margin = bound <= 0.01 ? Math.ceil(1000 * bound) / 10 : Math.ceil(100 * bound);
  return value < 0.5 ? `under ${margin}%` : `over ${100 - margin}%`;
}

/** A rate from a few hundred fights: in steps of 5 or 10 points, and only a bound near either end. */
export function coarseRate(estimate: Estimate): string {
  const { value, low, high } = estimate;
  const step = halfWidth(estimate) > 0.05 ? 10 : 5;
  const rounded = step * Math.round((100 * value) / step);
  if (rounded === 0) return `under ${Math.ceil(100 * high)}%`;
  return rounded === 100 ? `over ${Math.floor(100 * low)}%` : `about ${rounded}%`;
}

export function intervalText(estimate: Estimate, shown: Shown): string {
  const [low, high] = [estimate.low, estimate.high].map(formatter(estimate, shown));
  return `${low}${low.startsWith("−") ? " to " : "–"}${high}${suffixOf(shown)}`;
}

/** Node takes 10 ms to load a locale, which a whole number can do without. */
export function countText(count: number): string {
  return Number.isSafeInteger(count) ? String(count).replace(/\B(?=(\d{3})+$)/g, ",") : count.toLocaleString("en-US");
}

/** As "4,000 battles". */
export function trialsText(count: number, { one, many }: TrialWords): string {
  return `${countText(count)} ${count === 1 ? one : many}`;
}

function signedDigits(estimate: Estimate, shown: Shown, number: number): string {
  // More digits are worth having only to show on which side of 0 a clear difference lies.
  const digits = formatter(estimate, shown, estimate.low < 0 && estimate.high > 0)(Math.abs(number));
  return Number(digits) === 0 ? digits : `${number > 0 ? "+" : "−"}${digits}`;
}

/** A difference. Between rates it is in percentage points. */
export function gapFigure(estimate: Estimate, shown: Shown): string {
  return `${signedDigits(estimate, shown, estimate.value)}${suffixOf(shown, " pt")}`;
}

export function gapInterval(estimate: Estimate, shown: Shown): string {
  return `${signedDigits(estimate, shown, estimate.low)} to ${signedDigits(estimate, shown, estimate.high)}${suffixOf(shown, "")}`;
}

/** As "1 point" or "−2.5 points". */
export function inPoints(digits: string): string {
  return `${digits} ${/^[+−]?1$/.test(digits) ? "point" : "points"}`;
}

export function gapInPoints(estimate: Estimate): string {
  return inPoints(signedDigits(estimate, "rate", estimate.value));
}

export function differenceText(estimate: Estimate, shown: Shown): string {
  const digits = formatter(estimate, shown)(Math.abs(estimate.value));
  const size = digits === "0.00" ? "under 0.01" : digits;
  const amount = suffixOf(shown, " pt") === " pt" ? inPoints(size) : `${size}${suffixOf(shown)}`;
  return `${estimate.value > 0 ? "rises" : "falls"} by ${amount} (${gapInterval(estimate, shown)})`;
}

/** A number that is given, and not estimated. */
export function plainFigure(number: number, shown: Shown): string {
  const { unit, currency } = scaleOf(shown);
  const digits = currency === undefined ? ((unit === "number" ? 1 : 100) * number).toPrecision(4) : number.toFixed(MAX_DECIMALS_OF_MONEY);
  return `${Number(digits)}${suffixOf(shown)}`;
}

export function ratingText({ rating, bound }: { rating: Estimate | null; bound?: "at-least" | "at-most" }): string {
  if (rating === null) return "cannot be hurt";
  return `${bound === undefined ? "" : bound === "at-least" ? "≥ " : "≤ "}${rating.value.toFixed(1)}`;
}

/** `very-difficult` as "Very difficult". */
export function idText(id: string): string {
  return capitalised(idWords(id));
}

/** The places along these axes are ids, which programs read. All others are names already, and may be a user's. */
const AXES_OF_IDS = ["Grade", "Harm"];

export function placeText({ axisLabel }: { axisLabel: string }, at: string | number): string {
  return AXES_OF_IDS.includes(axisLabel) ? idText(String(at)) : String(at);
}

/** A value of a scenario, as a table shows it. */
export function valueText(value: unknown): string {
  return typeof value === "string" ? value : JSON.stringify(value);
}
