import type { BreakdownSpec, Statistic } from "./measures.ts";

/** What a cell holds. `x` is the value and `y` a ratio's denominator; for a carried mean `y` is the last value. */
export const COUNT = 0;
export const X = 1;
export const XX = 2;
export const Y = 3;
export const YY = 4;
export const XY = 5;

/** A histogram is exact below `EXACT_BINS`. Each bin above is 2% wider than the last, and the last takes all that is left. */
const EXACT_BINS = 100;
const BIN_GROWTH = 1.02;
export const BIN_STARTS: readonly number[] = ((): number[] => {
  const starts = Array.from({ length: EXACT_BINS + 1 }, (_, value) => value);
  while (starts.length < 5 * EXACT_BINS) starts.push(Math.ceil(starts[starts.length - 1] * BIN_GROWTH));
  return starts;
})();

function binOf(value: number): number {
  if (value <= EXACT_BINS) return Math.max(0, value);
  let [low, high] = [EXACT_BINS, BIN_STARTS.length - 1];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (BIN_STARTS[middle] <= value) low = middle;
    else high = middle - 1;
  }
  return low;
}

const CELL_WIDTH: Readonly<Record<Statistic, number>> = {
  rate: 1,
  "cumulative-rate": 1,
  "conditional-cumulative-rate": 2,
  "conditional-rate": 2,
  mean: 3,
  "conditional-mean": 3,
  "carried-mean": 5,
  ratio: 6,
  percentiles: 1 + BIN_STARTS.length,
};

/** The integer sums behind one breakdown. A fight writes to each cell at most once. */
export class Table {
  readonly sums: Float64Array;
  private readonly width: number;
  private readonly length: number;

  constructor(spec: BreakdownSpec, sums?: Float64Array) {
    this.width = CELL_WIDTH[spec.statistic];
    this.length = spec.axis.length;
    this.sums = sums ?? new Float64Array((spec.statistic === "percentiles" ? 1 : spec.series.length) * this.length * this.width);
  }

  private offset(series: number, at: number): number {
    return (series * this.length + at) * this.width;
  }

  read(series: number, at: number, part: number): number {
    return this.sums[this.offset(series, at) + part];
  }

  count(series: number, at: number): void {
    this.sums[this.offset(series, at)]++;
  }

  /** For a conditional cumulative rate, whose first cell keeps the number of fights that its series took part in. */
  takePart(series: number): void {
    this.sums[this.offset(series, 0) + X]++;
  }

  attempt(series: number, at: number, successes: number): void {
    const cell = this.offset(series, at);
    this.sums[cell]++;
    this.sums[cell + X] += successes;
  }

  add(series: number, at: number, value: number): void {
    const { sums } = this;
    const cell = this.offset(series, at);
    sums[cell]++;
    sums[cell + X] += value;
    sums[cell + XX] += value * value;
  }

  /** The bins follow the cell's count. */
  bin(at: number, value: number): void {
    const cell = this.offset(0, at);
    this.sums[cell]++;
    this.sums[cell + 1 + binOf(value)]++;
  }

  /** The fight ended at this point, and keeps `value` at every later one. */
  carry(series: number, at: number, value: number): void {
    const cell = this.offset(series, at);
    this.sums[cell + Y] += value;
    this.sums[cell + YY] += value * value;
  }

  addRatio(series: number, at: number, total: number, per: number): void {
    const { sums } = this;
    const cell = this.offset(series, at);
    this.add(series, at, total);
    sums[cell + Y] += per;
    sums[cell + YY] += per * per;
    sums[cell + XY] += total * per;
  }
}
