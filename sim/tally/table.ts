import { axisLength, type BreakdownSpec, type Statistic } from "./measures.ts";

/** What a cell holds. `x` is the value and `y` a ratio's denominator; for a carried mean `y` is the last value. */
export const COUNT = 0;
export const X = 1;
export const XX = 2;
export const Y = 3;
export const YY = 4;
export const XY = 5;

const CELL_WIDTH: Readonly<Record<Statistic, number>> = {
  rate: 1,
  "cumulative-rate": 1,
  "conditional-rate": 2,
  mean: 3,
  "conditional-mean": 3,
  "carried-mean": 5,
  ratio: 6,
};

/** The integer sums behind one breakdown. A fight writes to each cell at most once. */
export class Table {
  readonly sums: Float64Array;
  private readonly width: number;
  private readonly length: number;

  constructor(spec: BreakdownSpec, sums?: Float64Array) {
    this.width = CELL_WIDTH[spec.statistic];
    this.length = axisLength(spec);
    this.sums = sums ?? new Float64Array(spec.series.length * this.length * this.width);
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
