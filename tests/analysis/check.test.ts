import { describe, expect, test } from "vitest";
import { baselineOf } from "../../analysis/check/baseline.ts";
import { chernoffInterval, looksUpTo, tFor, zFor } from "../../analysis/check/bounds.ts";
import { makeBaseline, runCheck } from "../../analysis/check/check.ts";
import { caseOf } from "../../analysis/check/scenarios.ts";
import { PLAIN_PARTY, recorder, runner, subject } from "../support/study.ts";
import { DROPS, KILLS, SUDDEN_DEATH } from "./duels.ts";

const WIN = KILLS / (KILLS + DROPS);
const suiteOf = (expectations, ...set) => ({ cases: [caseOf("duel", subject({ ...SUDDEN_DEATH, expect: expectations }, set))] });
const statuses = ({ checks }) => checks.map(({ status }) => status);

test("looks double up to the most", () => {
  expect(looksUpTo(8000, 1000)).toEqual([1000, 2000, 4000, 8000]);
  expect(looksUpTo(300, 1000)).toEqual([300]);
});

test("an event never seen is bounded by 1 − error^(1/n), and one seen once is not taken for common", () => {
  expect(chernoffInterval(0, 1000, 0.001)).toEqual({ value: 0, low: 0, high: expect.closeTo(1 - 0.001 ** (1 / 1000), 9) });
  expect(chernoffInterval(1, 1000, 0.001).low).toBeLessThan(0.001 / 1000);
});

// Student's t at one in a thousand, from the tables. The standard errors here divide by n, and the tables' by n − 1.
test.each([
  [3, 22.327],
  [10, 4.297],
  [31, 3.385],
  [1001, 3.098],
])("the mean of %i trials needs no less than Student's t, and little more once there are ten", (trials, t) => {
  const exact = t * Math.sqrt(trials / (trials - 1));
  expect(tFor(zFor(0.001), trials)).toBeGreaterThan(exact - 0.001);
  expect(tFor(zFor(0.001), trials)).toBeLessThan(exact * (trials < 10 ? 2 : 1.01));
});

test("a few fights settle no mean wrongly, and a baseline of one fails nothing", async () => {
  const rounds = 1 / (KILLS + DROPS);
  const wrong = suiteOf({ rounds: { min: rounds + 0.01 } });
  const right = suiteOf({ rounds: { min: rounds - 0.01 } });
  for (let seed = 0; seed < 20; seed++) {
    expect(statuses(await runCheck(wrong, runner, { fights: 3, seed }))).not.toEqual(["pass"]);
    expect(statuses(await runCheck(right, runner, { fights: 3, seed }))).not.toEqual(["fail"]);
    const baseline = await makeBaseline(suiteOf(), runner, { fights: 1, seed });
    const { checks } = await runCheck(suiteOf(), runner, { baseline, fights: 2000 });
    expect(checks.filter(({ status }) => status === "fail")).toEqual([]);
    expect(checks.find(({ metric }) => metric === "rounds").message).toMatch(/itself uncertain after 1 fight$/);
  }
});

test("a wide range passes at the first look, and a wrong one fails", async () => {
  const watched = recorder();
  expect(await runCheck(suiteOf({ win: { min: 0.5, max: 0.95 }, rounds: { max: 3 } }), watched)).toMatchObject({ passed: true });
  expect(watched.runs.map(({ to }) => to)).toEqual([1000]);
  const failed = await runCheck(suiteOf({ win: { min: 0.9 }, anyDeath: { max: 0 }, draw: { max: 0.5 } }), runner);
  expect([failed.passed, ...statuses(failed)]).toEqual([false, "fail", "pass", "fail"]);
});

test("a near bound takes more looks, each going on from the last", async () => {
  const watched = recorder();
  expect(statuses(await runCheck(suiteOf({ win: { min: WIN - 0.02 } }), watched))).toEqual(["pass"]);
  expect(watched.runs.slice(0, 3).map(({ from, to }) => [from, to])).toEqual([
    [0, 1000],
    [1000, 2000],
    [2000, 4000],
  ]);
});

test("a true tie is too close to call on nearly every seed, and fails only when strict", async () => {
  const tie = suiteOf({ win: { min: WIN } });
  let called = 0;
  for (let seed = 0; seed < 100; seed++) called += Number(statuses(await runCheck(tie, runner, { fights: 8000, seed }))[0] !== "too-close");
  expect(called).toBeLessThanOrEqual(2);
  expect((await runCheck(tie, runner, { fights: 2000 })).passed).toBe(true);
  expect((await runCheck(tie, runner, { fights: 2000, strict: true })).passed).toBe(false);
});

test.each([
  ["no scenario", { cases: [] }],
  ["no expect", suiteOf(undefined)],
  ["a bestiary with no monster", { ...suiteOf({ win: { min: 0.1 } }), bestiary: subject(PLAIN_PARTY) }],
])("checking nothing fails: %s", async (_, suite) => {
  const { passed, checks } = await runCheck(suite, runner);
  expect([passed, checks.at(-1).kind]).toEqual([false, "nothing"]);
});

test("a range that is upside down is refused", () => {
  expect(() => suiteOf({ win: { min: 0.9, max: 0.1 } })).toThrow("its min is above its max");
  expect(() => suiteOf({ win: {} })).toThrow("give a min or a max");
});

test("drift past the tolerance fails, and another engine's baseline is named", async () => {
  const baseline = await makeBaseline(suiteOf(undefined), runner);
  expect(Math.abs(baseline.scenarios[0].metrics.win.value - WIN)).toBeLessThan(4 * baseline.scenarios[0].metrics.win.error);
  expect(statuses(await runCheck(suiteOf(undefined), runner, { baseline }))).toEqual(Array(7).fill("pass"));
  // 14 points harder.
  const harder = suiteOf(undefined, "foes.0.defense=9");
  const drifted = await runCheck(harder, runner, { baseline: { ...baseline, engine: "0.0.1" } });
  expect([drifted.passed, drifted.moved, drifted.warnings[0].includes("0.0.1")]).toEqual([false, ["duel"], true]);
  // A tolerance is for the figures. The label still moves, from a disaster in 23% to one in 37%.
  const tolerant = await runCheck(harder, runner, { baseline, tolerance: 0.3 });
  expect(tolerant.checks.filter(({ status }) => status !== "pass")).toMatchObject([{ metric: "difficulty", status: "fail" }]);
});

describe("a bestiary", () => {
  const fair = { name: "Fair", hd: 2, health: 20, attk: 10, damage: [11], defense: 10, ap: 1, crit: "massive-attack" };
  const brute = { ...fair, name: "Brute", health: 65, attk: 12, damage: [15, 15] };
  const folder = (...bestiary) => ({ cases: [], bestiary: subject({ ...PLAIN_PARTY, bestiary }), levels: [2, 4] });

  const ratings = (result) => statuses({ checks: result.checks.filter(({ metric }) => metric === "rating") });

  test("each monster is held to its HD, unless a waiver says otherwise", async () => {
    const check = (options) => runCheck(folder(fair, brute), runner, options);
    expect(ratings(await check({}))).toEqual(["pass", "fail"]);
    expect(ratings(await check({ hdTolerance: 6 }))).toEqual(["pass", "pass"]);
    const waived = await check({ waivers: { BRUTES: { reason: "a boss" }, gone: { reason: "old" } } });
    expect([waived.passed, ratings(waived)[1], waived.warnings]).toEqual([true, "waived", ["The waiver for 'gone' matches no monster."]]);
    expect(ratings(await check({ waivers: { brute: { reason: "a little over", tolerance: 2 } } }))[1]).toBe("fail");
  });

  test("one that is past the top of the scale is never within its HD", async () => {
    const titan = { ...fair, hd: 20, health: 20_000, attk: 25, damage: [500, 500, 500, 500] };
    expect(ratings(await runCheck({ ...folder(titan), levels: [10] }, runner))).toEqual(["too-close"]);
  });

  test("one that cannot be hurt fails", async () => {
    const wisp = { ...fair, abilities: [{ name: "Bodiless", resist: { to: "weapon", takes: 0 } }] };
    expect((await runCheck(folder(wisp), runner)).checks[0]).toMatchObject({
      status: "fail",
      message: expect.stringContaining("cannot hurt"),
    });
  });

  test("a baseline lists those added, removed and moved", async () => {
    const baseline = await makeBaseline(folder(fair, { ...fair, name: "Old" }, { ...fair, name: "Kept" }), runner);
    const result = await runCheck(folder({ ...fair, damage: [11, 11] }, { ...fair, name: "New" }, { ...fair, name: "Kept" }), runner, {
      baseline,
      hdTolerance: 3,
    });
    expect(result).toMatchObject({ passed: false, added: ["new"], removed: ["old"], moved: ["fair"] });
  });
});

test("a rules file given as the baseline is sent to balance", () => {
  expect(() => baselineOf({ overrides: {} }, "rules.yaml")).toThrow(/^rules.yaml: holds rules.*havenlab balance --baseline$/);
});
