import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { differenceText, figure, gapFigure, gapInPoints, gapInterval, intervalText, roughFigure } from "../../analysis/figures.ts";
import { wilson } from "../../analysis/intervals.ts";

const about = (value, half) => ({ value, low: value - half, high: value + half });

test.each([
  [0.62341, 0.04, "rate", "62%", "58–66%"],
  [0.62341, 0.004, "rate", "62.3%", "61.9–62.7%"],
  [0.62341, 0.0004, "rate", "62.34%", "62.30–62.38%"],
  [0.25678, 0.002, "share", "25.7%", "25.5–25.9%"],
  [4.5678, 2, "number", "5", "3–7"],
  [4.5678, 0.2, "number", "4.6", "4.4–4.8"],
  [4.5678, 0.02, "number", "4.57", "4.55–4.59"],
  [3, 0, "number", "3", "3–3"],
])("%f ± %f as a %s stops at the first uncertain digit: %s", (value, half, unit, text, interval) => {
  expect([figure(about(value, half), unit), intervalText(about(value, half), unit)]).toEqual([text, interval]);
});

test("a bound that one fight cannot give is shown as infinite", () => {
  expect(intervalText({ value: 2, low: 0, high: Number.MAX_SAFE_INTEGER }, "number")).toBe("0–∞");
});

describe("rates near the ends", () => {
  const counts = fc
    .integer({ min: 2, max: 50_000_000 })
    .chain((most) => fc.tuple(fc.integer({ min: 0, max: 3 }), fc.constantFrom(most, 4 + (most % 5000))));
  const RUNS = { seed: 1, numRuns: 2000 };

  test("0% and 100% are printed only for never and always", () => {
    const check = ([rare, fights]) => {
      fc.pre(rare < fights);
      expect(Number.parseFloat(figure(wilson(rare, fights), "rate")) === 0).toBe(rare === 0);
      expect(Number.parseFloat(figure(wilson(fights - rare, fights), "rate")) === 100).toBe(rare === 0);
    };
    fc.assert(fc.property(counts, check), RUNS);
  });

  test("a sentence's 'under' and 'over' hold for the whole interval, in few digits", () => {
    const check = ([rare, fights]) => {
      fc.pre(rare / fights < 0.01);
      const [seldom, mostly] = [wilson(rare, fights), wilson(fights - rare, fights)];
      expect(Number(/^under (\d+(\.\d)?)%$/.exec(roughFigure(seldom, "rate"))[1])).toBeGreaterThanOrEqual(100 * seldom.high);
      expect(Number(/^over (\d+(\.\d)?)%$/.exec(roughFigure(mostly, "rate"))[1])).toBeLessThanOrEqual(100 * mostly.low);
    };
    fc.assert(fc.property(counts, check), RUNS);
  });
});

test.each([
  [wilson(24_936, 40_000), "rate", "62%"],
  [wilson(1372, 40_000), "rate", "3.4%"],
  [wilson(3, 100), "rate", "3%"],
  [wilson(0, 20), "rate", "under 17%"],
  [wilson(40_000, 40_000), "rate", "over 99.9%"],
  [about(4.5678, 0.002), "number", "4.6"],
])("in a sentence, %j as a %s is %s", (estimate, unit, text) => {
  expect(roughFigure(estimate, unit)).toBe(text);
});

test("a difference has more digits than its interval supports only to show that it is clear", () => {
  const shown = (estimate) => `${gapFigure(estimate, "rate")} (${gapInterval(estimate, "rate")})`;
  expect(shown(about(-0.0003, 0.03))).toBe("0 pt (−3 to +3)");
  expect(shown(about(0.0303, 0.03))).toBe("+3 pt (+0.03 to +6)");
});

test("one point is singular", () => {
  expect([-0.01, 0.02].map((value) => gapInPoints(about(value, 0.012)))).toEqual(["−1 point", "+2 points"]);
  expect(differenceText(about(0.013, 0.011), "rate")).toMatch(/^rises by 1 point \(/);
});
