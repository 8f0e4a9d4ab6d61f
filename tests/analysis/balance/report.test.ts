import { describe, expect, test } from "vitest";
import { runReport } from "../../../analysis/balance/balance.ts";
import { ratioOf } from "../../../analysis/balance/evenness.ts";
import { judgeGaps } from "../../../analysis/balance/judge.ts";
import { mergeBalanceShards, runBalanceShard } from "../../../analysis/balance/shards.ts";
import { checkBalance } from "../../../analysis/check/balance.ts";
import { constant, withDoubt } from "../../../analysis/noisy.ts";
import { rankOptions } from "../../../analysis/rank/contest.ts";
import { reportOf } from "../../../library/studies.ts";
import { toMarkdown } from "../../../reports/markdown.ts";
import { reportBlocks } from "../../../reports/studies/report.ts";
import { covers, PLAIN_PARTY, runner, subject, width } from "../../support/study.ts";
import { expectWhole } from "./formats.ts";
import { madeUpGame, PER_POINT, WORTH } from "./made-up-game.ts";

const ZERO = { value: 0, low: 0, high: 0 };
const CLASSES = { only: ["classes"], levels: [1, 5], fights: 4000 };
const report = (set = [], options = {}) => runReport(subject({}, set), madeUpGame, { ...CLASSES, ...options });
const rowOf = (result, id) => result.tables.classes.find((row) => row.id === id);
const ROGUE = "overrides.classes.rogue.damageBonus";

describe("in a game whose truth is known", () => {
  test("ratings, causes and the spread are found, and the report leads with the widest gap and its cause", async () => {
    const result = await report();
    for (const [id, worth] of Object.entries(WORTH)) expect(rowOf(result, id).rating.value).toBeCloseTo(worth, 1);
    const causes = (id) => rowOf(result, id).causes.filter(({ isExtra }) => !isExtra);
    expect(causes("mage").map(({ rating }) => Math.round(10 * rating.value) + 0)).toEqual([1, 0, 4]);
    expect(causes("warrior").reduce((total, { rating }) => total + rating.value, 0)).toBeCloseTo(rowOf(result, "warrior").rating.value, 9);
    expect(covers(result.summaries.classes.spread, 2)).toBe(true);
    expect(rowOf(result, "rogue").outOfLine).toBe("weak");
    for (const { ids, cause } of result.findings) expect([ids[1], cause]).toEqual(["rogue", ids[0] === "mage" ? "support" : "damage"]);
    expect(result.verdict).toContain("as much as Rogue");
    expect(rowOf(result, "rogue")).not.toHaveProperty("change");
  });

  test("the intervals of a rating and of a change cover the truth about 95 times in 100, and pairing narrows the change's", async () => {
    const seeds = Array.from({ length: 40 }, (_, seed) => seed);
    const rows = [];
    for (const seed of seeds) rows.push(rowOf(await report([`${ROGUE}=1`], { seed, levels: [1], fights: 200 }), "rogue"));
    expect(rows.filter(({ rating }) => covers(rating, WORTH.rogue + PER_POINT)).length).toBeGreaterThanOrEqual(35);
    expect(rows.filter(({ change }) => covers(change, PER_POINT)).length).toBeGreaterThanOrEqual(35);
    expect(rows.filter(({ rating, change }) => width(change) < width(rating)).length).toBeGreaterThan(30);
  });

  test("making everyone three times as strong triples every rating, and evens nothing out", async () => {
    const result = await report(["overrides.escalation.partySteps=3"]);
    for (const [id, worth] of Object.entries(WORTH)) {
      expect(rowOf(result, id).rating.value / (3 * worth)).toBeCloseTo(1, 0.7);
      expect(rowOf(result, id).moved).toBe("up");
      expect(["better", "worse"]).not.toContain(rowOf(result, id).verdict);
    }
    expect(covers(result.summaries.classes.spread, 2)).toBe(true);
    expect(result.summaries.classes.verdict).not.toBe("better");
    expect(result.pace.strength.change.value).toBeCloseTo(2, 0.7);
  });

  test("a fix is better, an overshoot is worse, and what it leaves alone changes by exactly 0", async () => {
    const [fixed, overshot] = [await report([`${ROGUE}=5`]), await report([`${ROGUE}=25`])];
    expect([rowOf(fixed, "rogue").verdict, fixed.summaries.classes.verdict]).toEqual(["better", "better"]);
    expect([rowOf(overshot, "rogue").verdict, overshot.summaries.classes.verdict]).toEqual(["worse", "worse"]);
    expect(rowOf(fixed, "mage")).toMatchObject({ change: ZERO, moved: "same" });
    expect(toMarkdown(reportBlocks(reportOf(fixed), "page"))).toMatch(/\| Rogue \| classes \| better \|/);
  });

  test("rank gives the same ratings, on the book's scale under other rules too", async () => {
    const set = ["overrides.escalation.partySteps=2"];
    const { rows } = await rankOptions(subject({}, set), "classes", madeUpGame, CLASSES);
    const ratings = (all) => all.map(({ id, rating }) => ({ id, rating }));
    expect(ratings(rows)).toEqual(ratings((await report(set)).tables.classes));
    expect(rows[0].rating.value).toBeCloseTo(1, 0.7);
  });

  test("a saved report or a rules file takes the book's place", async () => {
    const saved = await report([`${ROGUE}=3`], { fights: 40 });
    for (const data of [saved, saved.rules]) {
      const baseline = { name: "main.json", text: JSON.stringify(data) };
      expect(rowOf(await report([`${ROGUE}=3`], { baseline, fights: 40 }), "rogue").change).toEqual(ZERO);
      expect(covers(rowOf(await report([], { baseline }), "rogue").change, -3 * PER_POINT)).toBe(true);
    }
  });

  test("a report is whole in every format, and a baseline's name stays text", async () => {
    const baseline = { name: "<b>*main*", text: "name: Main" };
    await expectWhole(await report([`${ROGUE}=9`], { baseline, only: ["classes", "races"], fights: 400 }), "<b>*main*");
  });

  test("the standard foes that are partly simulated share one warning", async () => {
    const { warnings } = await report([], { levels: [1, 3, 5, 7, 10], fights: 40 });
    expect(warnings.filter((line) => line.includes("simulated"))).toEqual([expect.stringMatching(/^Standard foes .*Wretch Zombie/)]);
  });

  test("a class of the user's own is rated, with nothing to compare", async () => {
    const result = await report(["overrides.classes.duelist={ like: rogue }"], { fights: 400 });
    expect(rowOf(result, "duelist")).toMatchObject({ before: null, change: null });
    expect(result.verdict).toMatch(/^Newly rated, and too weak: Duelist/);
    for (const id of Object.keys(WORTH)) expect(rowOf(result, id)).toMatchObject({ change: ZERO, verdict: "same" });
  });

  test("shards merge to the whole report, and strays are refused", async () => {
    const options = { only: ["classes", "races", "schools"], levels: [1], fights: 40 };
    const setting = subject({}, [`${ROGUE}=2`]);
    const shard = async (part, changes = {}) => ({
      name: part,
      data: JSON.parse(JSON.stringify(await runBalanceShard(setting, madeUpGame, part, { ...options, ...changes }))),
    });
    const [first, second] = [await shard("1/2"), await shard("2/2")];
    expect(first.data.parts.length * second.data.parts.length).toBeGreaterThan(0);
    expect(JSON.stringify(mergeBalanceShards([second, first]))).toBe(JSON.stringify(await runReport(setting, madeUpGame, options)));
    expect(() => mergeBalanceShards([first])).toThrow("shard 2 of 2 is missing");
    const [reseeded, longer] = [await shard("2/2", { seed: 2 }), await shard("2/2", { fights: 80 })];
    expect(() => mergeBalanceShards([first, reseeded])).toThrow("another seed");
    expect(() => mergeBalanceShards([first, longer])).toThrow("another --only or --fights");
    expect(() => mergeBalanceShards([first, { ...second, data: { ...second.data, parts: [] } }])).toThrow("is damaged");
  });

  test("a check holds the spread and the difficulty to their bounds", async () => {
    const statuses = async (set, bounds) =>
      (await checkBalance({ subject: subject({}, set) }, bounds, madeUpGame, CLASSES)).verdicts.map(({ status }) => status);
    expect(await statuses([], { classes: 1.5 })).toEqual(["fail"]);
    expect(await statuses([], { Class: 2 })).toEqual(["too-close"]);
    expect(await statuses([`${ROGUE}=5`], { classes: 1.5, difficulty: 0.1 })).toEqual(["pass", "pass"]);
    expect(await statuses(["overrides.healthSurge.bonus=3"], { difficulty: 0.1 })).toEqual(["fail"]);
    await expect(statuses([], { difficulty: 0.1 })).rejects.toThrow("needs --rules");
    await expect(statuses([], { classes: 0.5 })).rejects.toThrow("a ratio above 1");
  });
});

test.each([
  [{ only: ["clases"] }, "did you mean"],
  [{ only: ["descriptors"], levels: [1] }, "begin at level 3"],
  [{ vary: ["a=1..2"] }, "needs --even"],
  [{ baseline: { name: "b.json", text: '{"formatVersion":1,"engine":"1"}' } }, "neither a rules file nor"],
])("%j is refused", async (options, message) => {
  await expect(report([], options)).rejects.toThrow(message);
});

test("a move towards the mean is better only if the side that it starts on is clear", () => {
  const around = (value, half) => ({ value, low: value - half, high: value + half });
  const change = around(0.1, 0.01);
  const gaps = [around(-0.3, 0.1), around(0.3, 0.1), around(-0.05, 0.1)].map((midway) => ({ change, midway }));
  expect(judgeGaps(gaps, 0.03)).toEqual(["better", "worse", "cannot-be-told"]);
});

test("a ratio's interval is exact for an exact divisor, and has a low end even if the divisor may be 0", () => {
  expect(ratioOf(withDoubt(constant(6), "a", 1), constant(2)).low).toBeCloseTo(3 - 1.96 / 2, 3);
  const open = ratioOf(constant(0.5), withDoubt(constant(0), "b", 0.05));
  expect(open.low).toBeCloseTo(0.5 / (1.96 * 0.05), 2);
  expect(open.high).toBe(99);
});

describe("in the real game", () => {
  test("rules that restate the book change nothing, by exactly 0 in every table", async () => {
    const setting = subject(PLAIN_PARTY, ["overrides.classes.rogue.hitDice=1", "overrides.escalation.die=6"]);
    const only = ["classes", "descriptors", "races", "weapons", "schools", "monsters"];
    const result = await runReport(setting, runner, { only, levels: [3], fights: 2 });
    expect(Object.keys(result.tables)).toEqual(only);
    const rows = Object.values(result.tables).flat();
    const figures = [
      ...rows,
      ...rows.flatMap(({ levels = [], causes = [] }) => [...levels, ...causes]),
      ...result.pace.rows,
      result.pace.strength,
    ];
    expect(new Set(figures.map(({ change }) => JSON.stringify(change)))).toEqual(new Set([JSON.stringify(ZERO)]));
    expect(result.verdict).toContain("nothing changes");
  });

  test("a planted imbalance is found, and put down to its cause", async () => {
    const setting = subject(PLAIN_PARTY, ["overrides.classes.rogue.damageBonus=40", "overrides.classes.rogue.attackBonus=6"]);
    const result = await runReport(setting, runner, { only: ["classes"], levels: [1], fights: 300 });
    const rogue = rowOf(result, "rogue");
    expect([result.tables.classes[0].id, rogue.moved]).toEqual(["rogue", "up"]);
    expect(rogue.causes.toSorted((a, b) => b.change.value - a.change.value)[0].name).toBe("damage");
    expect(covers(rowOf(result, "warrior").change, 0)).toBe(true);
    // Only a Rogue adds SKI against traps (p. 24).
    const traps = (id) => rowOf(result, id).causes.find(({ name }) => name === "traps").rating.value;
    expect(traps("rogue")).toBeGreaterThan(Math.max(0, traps("warrior"), traps("mage")));
  });
});

test("adding a class leaves the difficulty of the game as it was", async () => {
  const added = subject({}, ["overrides.classes.titan={ like: warrior, damageBonus: 5 }"]);
  const { pace } = await runReport(added, runner, { only: ["pace"], levels: [1], fights: 20 });
  expect(pace.strength.change).toEqual(ZERO);
});
