import { describe, expect, test } from "vitest";
import { differenceOf } from "../../analysis/differences.ts";
import { differenceText, gapFigure, gapInterval } from "../../analysis/figures.ts";
import { tango, Z } from "../../analysis/intervals.ts";
import { clearlyBeyond } from "../../analysis/significance.ts";

describe("Tango's interval", () => {
  test("agrees with the large-sample interval where many pairs differ", () => {
    const half = (Z * Math.sqrt(236 - 64 ** 2 / 1600)) / 1600;
    const { value, low, high } = tango(86, 150, 1600);
    expect(value).toBe(-0.04);
    expect(low).toBeCloseTo(-0.04 - half, 3);
    expect(high).toBeCloseTo(-0.04 + half, 3);
  });

  test("with no pair differing it is ±z²/(n+z²)", () => {
    const { low, high } = tango(0, 0, 50);
    expect(high).toBeCloseTo(Z ** 2 / (50 + Z ** 2), 9);
    expect(low).toBeCloseTo(-high, 9);
  });

  test("it stays within ±1 when every pair differs", () => {
    expect(tango(10, 0, 10)).toMatchObject({ value: 1, high: 1 });
    expect(tango(10, 0, 10).low).toBeCloseTo((10 - Z ** 2) / (10 + Z ** 2), 9);
    expect(tango(0, 1, 1).low).toBe(-1);
  });

  test("it covers a rare difference at least 93% of the time, summed over every outcome", () => {
    const [trials, gain, loss] = [200, 0.012, 0.002];
    const logFactorial = (n) => Array.from({ length: n }, (_, k) => Math.log(k + 1)).reduce((a, b) => a + b, 0);
    let covered = 0;
    for (let gained = 0; gained < 20; gained++) {
      for (let lost = 0; lost < 10; lost++) {
        const rest = trials - gained - lost;
        const ways = logFactorial(trials) - logFactorial(gained) - logFactorial(lost) - logFactorial(rest);
        const { low, high } = tango(gained, lost, trials);
        if (low <= gain - loss && gain - loss <= high)
          covered += Math.exp(ways) * gain ** gained * loss ** lost * (1 - gain - loss) ** rest;
      }
    }
    expect(covered).toBeGreaterThan(0.93);
  });
});

test("a mean that never differed is not claimed to be exactly equal", () => {
  const { value, low, high } = differenceOf({ fights: 100, sum: 0, squares: 0 }, { unit: "number" });
  expect([value, low < 0, high > 0]).toEqual([0, true, true]);
});

describe("Holm's method", () => {
  const at = (z) => ({ value: z, low: z - Z, high: z + Z });

  test("steps down, and stops at the first that fails", () => {
    // Two-sided chances of 0.003, 0.021, 0.036 and 0.046, against 0.0125, 0.0167, 0.025 and 0.05.
    expect(clearlyBeyond([at(2.3), at(-3), at(2), at(2.1)], 0)).toEqual([false, true, false, false]);
    // 0.003, 0.021 and 0.046, against 0.0167, 0.025 and 0.05.
    expect(clearlyBeyond([at(2.3), at(-3), at(2)], 0)).toEqual([true, true, true]);
  });

  test("asks for more than the smallest effect", () => {
    expect(clearlyBeyond([at(5), at(8), { value: 0, low: 0, high: 0 }], 4)).toEqual([false, true, false]);
  });
});

test("a difference is signed, and in points between rates", () => {
  const gap = { value: -0.0312, low: -0.0361, high: -0.0264 };
  expect([gapFigure(gap, "rate"), gapInterval(gap, "rate")]).toEqual(["−3.1 pt", "−3.6 to −2.6"]);
  expect(differenceText({ value: 0.5, low: 0.25, high: 0.75 }, "number")).toMatch(/^rises by 0.5 \(\+0.3 to \+0.8\)/);
});
