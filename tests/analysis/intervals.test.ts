import { describe, expect, test } from "vitest";
import { meanEstimate, ratioEstimate, scaled, tQuantile, wilson } from "../../analysis/intervals.ts";

const near = (value, low, high, digits) => ({
  value: expect.closeTo(value, digits),
  low: expect.closeTo(low, digits),
  high: expect.closeTo(high, digits),
});
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const meanOf = (numbers) => meanEstimate(numbers.length, sum(numbers), sum(numbers.map((number) => number * number)));

describe("Wilson's interval", () => {
  // The first four are the worked examples of Newcombe (1998), Statistics in Medicine 17, 857-872.
  test.each([
    [81, 263, 0.2553, 0.3662],
    [15, 148, 0.0624, 0.1605],
    [0, 20, 0, 0.1611],
    [1, 29, 0.0061, 0.1718],
    [50, 100, 0.4038, 0.5962],
    [20, 20, 0.8389, 1],
  ])("%i of %i is %f to %f", (successes, trials, low, high) => {
    expect(wilson(successes, trials)).toEqual(near(successes / trials, low, high, 4));
  });

  test("ends at exactly 0 and 1", () => {
    expect([wilson(0, 7).low, wilson(7, 7).high]).toEqual([0, 1]);
  });

  test.each([0.01, 0.2, 0.5, 0.93])("covers a true rate of %f about 95 times in 100", (rate) => {
    const trials = 250;
    let covered = 0;
    for (let successes = 0, chance = (1 - rate) ** trials; successes <= trials; successes++) {
      const { low, high } = wilson(successes, trials);
      if (low <= rate && rate <= high) covered += chance;
      chance *= ((trials - successes) / (successes + 1)) * (rate / (1 - rate));
    }
    expect(Math.abs(covered - 0.95)).toBeLessThan(0.015);
  });
});

describe("a mean's interval", () => {
  test.each([
    [1, 12.7062],
    [2, 4.3027],
    [3, 3.1824],
    [4, 2.7764],
    [5, 2.5706],
    [6, 2.4469],
    [10, 2.2281],
    [30, 2.0423],
    [120, 1.9799],
    [1e6, 1.96],
  ])("Student's t with %i degrees of freedom is %f", (degrees, t) => {
    expect(tQuantile(degrees)).toBeCloseTo(t, 3);
  });

  test("is the mean ± t s / √n", () => {
    const half = 2.3646 * Math.sqrt(32 / 7 / 8);
    expect(meanOf([2, 4, 4, 4, 5, 5, 7, 9])).toEqual(near(5, 5 - half, 5 + half, 3));
  });

  test("has no width when nothing varies, and no bounds after one fight", () => {
    expect(meanOf([3, 3, 3])).toEqual({ value: 3, low: 3, high: 3 });
    expect(meanOf([3])).toEqual({ value: 3, low: -Infinity, high: Infinity });
  });

  test("is cut to what is possible", () => {
    expect(scaled({ value: 50, low: -20, high: 120 }, 100, [0, 1])).toEqual({ value: 0.5, low: 0, high: 1 });
  });
});

test("a ratio's interval comes from each fight's residual", () => {
  // Damage 2, 10 and 12 in 1, 2 and 3 rounds is 4 a round, and leaves -2, 2 and 0.
  const half = (4.3027 * Math.sqrt(8 / 2 / 3)) / 2;
  expect(ratioEstimate({ count: 3, x: 24, xx: 248, y: 6, yy: 14, xy: 58 })).toEqual(near(4, 4 - half, 4 + half, 3));
});
