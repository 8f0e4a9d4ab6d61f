import { describe, expect, test } from "vitest";
import { runFight } from "../../analysis/fight.ts";
import { halfWidth, wilson } from "../../analysis/intervals.ts";
import { DEFAULT_FIGHTS, sample } from "../../analysis/sampling.ts";
import { resolve } from "../support/battle.ts";
import { inThisThread, simulate } from "../support/run.ts";
import { SUDDEN_DEATH } from "./duels.ts";

const JOB = { scenario: { system: "havenshield" } };
/** Wins exactly this share of its fights, and notes which it was asked for. */
function steady(rate) {
  const ranges = [];
  const run = async (_job, from, to, { onFights }) => {
    ranges.push([from, to]);
    onFights(to - from);
    const wins = Float64Array.of(Math.round(rate * to) - Math.round(rate * from));
    return { fights: to - from, sums: wins, squares: wins.slice(), tables: [], examples: new Float64Array() };
  };
  return { ranges, run };
}

const winWidth = ({ sums, fights }) => halfWidth(wilson(sums[0], fights));

describe("a precision", () => {
  test.each([
    [0.5, 0.01],
    [0.5, 0.005],
    [0.9, 0.005],
    [0.5, 0.00015],
  ])("at a rate of %f, ±%f stops at the first look past the z²pq/h² fights that it needs", async (rate, precision) => {
    const runner = steady(rate);
    const { fights } = await sample(runner, JOB, winWidth, { precision });
    const needed = (1.96 ** 2 * rate * (1 - rate)) / precision ** 2;
    expect(fights).toBeGreaterThan(needed);
    expect(runner.ranges.at(-1)[0]).toBeLessThan(needed);
    expect(fights).toBeLessThan(1.25 * needed + 1000);
    expect(runner.ranges.map(([from]) => from)).toEqual([0, ...runner.ranges.slice(0, -1).map(([, to]) => to)]);
  });

  test("a run with no wins yet is not taken as certain", async () => {
    // With no successes the interval runs from 0 to about z²/n.
    expect((await sample(steady(0), JOB, winWidth, { precision: 0.0002 })).fights).toBeGreaterThan(1.96 ** 2 / (2 * 0.0002));
  });

  test("is met by the result, which equals that of a run of as many fights", async () => {
    const result = await runFight(resolve(SUDDEN_DEATH), inThisThread, { precision: 0.01 });
    expect(halfWidth(result.metrics.win)).toBeLessThanOrEqual(0.01);
    expect(halfWidth(result.metrics.win)).toBeGreaterThan(0.008);
    expect(result).toEqual(await simulate(SUDDEN_DEATH, { fights: result.fights }));
  });

  test("progress only rises, and never passes what is expected", async () => {
    const reports = [];
    const { fights } = await sample(steady(0.5), JOB, winWidth, { precision: 0.01, onProgress: (...report) => reports.push(report) });
    expect(reports.every(([played, expected], index) => played <= expected && played > (reports[index - 1]?.[0] ?? 0))).toBe(true);
    expect(reports.at(-1)[0]).toBe(fights);
  });
});

test("the default gives ±0.5% on any rate", async () => {
  expect((await sample(steady(0.5), JOB, winWidth, {})).fights).toBe(DEFAULT_FIGHTS);
  expect(1.96 * Math.sqrt(0.25 / DEFAULT_FIGHTS)).toBeLessThan(0.005);
});

test.each([
  [{ fights: 100, precision: 0.01 }, /not both/],
  [{ fights: 0 }, /whole number from 1/],
  [{ fights: 1.5 }, /whole number from 1/],
  [{ fights: 50_000_001 }, /limit of 50,000,000/],
  [{ precision: 0 }, /no finer than the limit of 0\.015%/],
  [{ precision: 0.5 }, /below 50%/],
  [{ precision: Number.NaN }, /precision/],
])("%o is refused", async (sampling, message) => {
  await expect(sample(steady(0.5), {}, 0, sampling)).rejects.toThrow(message);
});
