// Each engine rounds Math.hypot, Math.log and ** in its own way. These use only + - * / and sqrt, which all round alike.

/** The series for a logarithm reaches full precision in this many terms. */
const TERMS = 12;

export function square(number: number): number {
  return number * number;
}

/** `exponent` is whole, and at least 0. */
export function power(base: number, exponent: number): number {
  return exponent === 0 ? 1 : base * power(base, exponent - 1);
}

export function hypot(a: number, b: number): number {
  return Math.sqrt(a * a + b * b);
}

/** The natural logarithm, as k ln 2 + 2 atanh((m - 1) / (m + 1)) with m near 1. */
export function ln(number: number): number {
  // The language fixes the answers for 0, infinity and negative numbers.
  if (!(number > 0 && number < Infinity)) return Math.log(number);
  let [near, doublings] = [number, 0];
  for (; near > Math.SQRT2; doublings++) near /= 2;
  for (; near < Math.SQRT1_2; doublings--) near *= 2;
  const ratio = (near - 1) / (near + 1);
  let series = 0;
  for (let term = TERMS; term >= 0; term--) series = series * square(ratio) + 1 / (2 * term + 1);
  return doublings * Math.LN2 + 2 * ratio * series;
}

/** As 2^k times the series for what is left, which is small. */
export function exp(number: number): number {
  const doublings = Math.round(number / Math.LN2);
  if (!(Math.abs(doublings) < 1000)) return Math.exp(number);
  const rest = number - doublings * Math.LN2;
  let series = 1;
  for (let term = TERMS + 2; term > 0; term--) series = 1 + (series * rest) / term;
  return series * power(doublings < 0 ? 0.5 : 2, Math.abs(doublings));
}
