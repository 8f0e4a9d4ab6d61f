import { beforeAll, describe, expect, test } from "vitest";
import { runFight } from "../../analysis/fight.ts";
import { rankOptions } from "../../analysis/rank/contest.ts";
import { matchAgainst, openRatingContext } from "../../analysis/rank/context.ts";
import { findEvenCount } from "../../analysis/rank/even-count.ts";
import { LiveRater } from "../../analysis/rank/live-rater.ts";
import { rankMonster } from "../../analysis/rank/monster.ts";
import { rankMonsters } from "../../analysis/rank/monsters.ts";
import { StudyRunner } from "../../analysis/study.ts";
import { YARDSTICKS } from "../../sim/havenshield/bestiary/yardstick.ts";
import { covers, PLAIN_PARTY, runner, subject } from "../support/study.ts";

const yardstick = (hd, changes) => {
  const { id: _, ...row } = YARDSTICKS.find((each) => each.hd === hd);
  return { ...row, ...changes };
};
const bestiary = [
  yardstick(3, { name: "Fair" }),
  yardstick(6, { name: "Mislabelled", hd: 2, initiative: 13 }),
  yardstick(2, {
    name: "Gazer",
    abilities: [{ name: "Glare", on: "turn", target: "enemies", do: { damage: 12, ignoresAp: true } }, "tree goblin/forest hiding"],
  }),
  yardstick(3, { name: "Wisp", abilities: [{ name: "Bodiless", resist: { to: "weapon", takes: 0 } }] }),
  yardstick(3, { name: "Lamb", damage: [0] }),
];
const setting = subject({ ...PLAIN_PARTY, bestiary });

test("a match on the stage is the fight that the same scenario gives", async () => {
  const context = openRatingContext(subject({}));
  const { metrics } = await runFight({ ...matchAgainst(context, [{ id: "treant", count: 3 }], { level: 5 }) }, runner, { fights: 60 });
  const written = subject({ party: "2 warrior:5, rogue:5, mage:5", gear: "by-level", foes: "3 treants" });
  expect(metrics).toEqual((await runFight(written.loaded, runner, { fights: 60 })).metrics);
});

describe("the even count", () => {
  const context = openRatingContext(setting);
  const search = (win, guess) => {
    const fake = { run: async ({ scenario }, from, to) => ({ fights: to - from, sums: [win(scenario.foes[0].count) * (to - from)] }) };
    return findEvenCount(new StudyRunner(fake, {}), context, { id: "fair" }, { level: 1 }, { fights: 100, purpose: "test", guess });
  };

  test.each([1, 5, 50])("is where the win rate crosses a half, from a guess of %i", async (guess) => {
    const found = await search((count) => Math.max(0, 1 - count / 19), guess);
    expect(found.count).toBeCloseTo(9.5, 9);
    expect(found.tooWeak).toBe(false);
  });

  test("is not claimed past the most that are tried", async () => {
    expect(await search(() => 0.6, 3)).toMatchObject({ count: 50, tooWeak: true });
  });
});

describe("rank monsters", () => {
  let rows = null;
  beforeAll(async () => {
    const result = await rankMonsters(setting, runner, { kind: "homebrew", fights: 200 });
    rows = Object.fromEntries(result.rows.map((row) => [row.id, row]));
  });

  test("a copy of a yardstick rates at that yardstick's HD, whatever its label", () => {
    expect(Math.abs(rows.fair.rating.value - 3)).toBeLessThan(0.2);
    expect(rows.fair.misrated).toBeUndefined();
    expect(rows.mislabelled).toMatchObject({ hd: 2, misrated: "stronger" });
    expect(Math.abs(rows.mislabelled.rating.value - 6)).toBeLessThan(0.6);
  });

  test("the cause is the ability that does the harm, or else a stat", () => {
    expect(rows.gazer).toMatchObject({ misrated: "stronger", causes: ["Glare"] });
    expect(rows.lamb).toMatchObject({ misrated: "weaker" });
    expect(rows.mislabelled.causes).toEqual(expect.arrayContaining(["Dmg"]));
  });

  test("what cannot be hurt has no number", () => {
    expect(rows.wisp).toMatchObject({ rating: null, cannotBeHurtAt: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10] });
    expect(rows.wisp.counts.every(({ count }) => count === null)).toBe(true);
  });

  test("the party does beat the even count about half of the time", async () => {
    const { value } = rows.fair.counts.find(({ level }) => level === 4).count;
    const winAgainst = async (count) => {
      const data = { ...PLAIN_PARTY, bestiary, foes: `${count} fair` };
      return (await runFight(subject(data, ["party.*.level=4"]).loaded, runner, { fights: 2000 })).metrics.win.value;
    };
    expect(await winAgainst(Math.floor(value - 0.3))).toBeGreaterThan(0.5);
    expect(await winAgainst(Math.ceil(value + 0.3))).toBeLessThan(0.5);
  });

  test("over 60 seeds, the interval covers a yardstick's own HD about 95% of the time", async () => {
    const alone = subject({ ...PLAIN_PARTY, bestiary: [bestiary[0]] });
    let covered = 0;
    for (let seed = 0; seed < 60; seed++) {
      const result = await rankMonsters(alone, runner, { kind: "homebrew", levels: [1, 3, 5], seed });
      covered += Number(covers(result.rows[0].rating, 3));
    }
    expect(covered).toBeGreaterThanOrEqual(52);
  });
});

test("a Ghost cannot be hurt until the party has magic weapons, and has a rating all the same", async () => {
  const geared = subject({ party: [{ class: "warrior", race: "human", count: 4, descriptor: "none" }] });
  const { rows, meetings, verdict } = await rankMonster(geared, "GHOSTS", runner, { levels: [2, 5, 7, 9], fights: 20 });
  expect(rows[0].cannotBeHurtAt).toEqual([2]);
  expect(rows[0].rating.value).toBeGreaterThan(1);
  expect(verdict).toContain("Parties of level 2 cannot hurt it");
  expect(new Set(meetings.map(({ id }) => id)).size).toBe(4);
  expect(meetings.filter(({ id }) => id === "ghost").map(({ level, count }) => `${count}@${level}`)).toEqual([
    "1@7",
    "2@7",
    "4@7",
    "8@7",
    "1@9",
    "2@9",
    "4@9",
    "8@9",
  ]);
});

test("a real party's health is rolled at earlier levels, with a warning, its sheet grows to later ones, and a descriptor waits for level 3", () => {
  const context = openRatingContext(subject({ party: [{ name: "Ann", descriptor: "paladin", level: 4, health: 50 }] }));
  const at = (level) => matchAgainst(context, [{ id: "orc", count: 1 }], { level }).scenario.party[0];
  expect(at(4)).toMatchObject({ health: 50, descriptor: "paladin" });
  expect(at(7)).toMatchObject({ level: 7, sheetLevel: 4, health: 50 });
  expect([at(1).health, at(1).descriptor, at(1).class]).toEqual([undefined, undefined, "warrior"]);
  expect(context.warnings[0]).toContain("Ann's health is rolled");
});

describe("what an option adds", () => {
  const rank = (what, levels = [1]) => rankOptions(subject(PLAIN_PARTY), what, runner, { levels, fights: 100 });

  test("any class adds to a party, and a Warrior more than a Rogue", async () => {
    const { rows } = await rank("classes");
    expect(rows.map(({ id }) => id).filter((id) => id !== "mage")).toEqual(["warrior", "rogue"]);
    expect(rows.every(({ rating }) => rating.low > 0)).toBe(true);
  });

  test("a weapon is set against the long sword, and bare hands lose to it", async () => {
    const { rows } = await rank("weapons");
    expect(rows.find(({ id }) => id === "long-sword").rating).toEqual({ value: 0, low: 0, high: 0 });
    expect(rows.find(({ id }) => id === "unarmed").rating.high).toBeLessThan(0);
  });

  test.each([
    ["descriptors", 18],
    ["races", 8],
    ["schools", 10],
  ])("all the %s are ranked", async (what, count) => {
    const { rows } = await rank(what, [3]);
    expect(new Set(rows.map(({ id }) => id)).size).toBe(count);
    expect(rows[0].rating.value).toBeGreaterThan(rows.at(-1).rating.value);
  });

  test("descriptors are refused below level 3", async () => {
    await expect(rank("descriptors")).rejects.toThrow("begin at level 3");
  });
});

test("a liveRater gives a ranking's row, measures its scale once, and recovers from being paused", async () => {
  const bestiary = [{ name: "Brute", hd: 10, health: 140, attk: 15, damage: [26, 26], defense: 13, ap: 5 }];
  const kept = new Map();
  const asked = [];
  // Keeps tallies, so that the ranking that it is held to costs no fights.
  const remembering = {
    async run(job, from, to, { signal } = {}) {
      const key = JSON.stringify([job, from, to]);
      asked.push(job.scenario.foes[0].id);
      if (!kept.has(key)) kept.set(key, await runner.run(job, from, to));
      signal?.throwIfAborted();
      return structuredClone(kept.get(key));
    },
  };
  const liveRater = new LiveRater(remembering);
  const paused = liveRater.rate(bestiary, "brute");
  liveRater.pause();
  await expect(paused).rejects.toThrow(/abort/i);
  const reading = await liveRater.rate(bestiary, "brute");
  asked.length = 0;
  await liveRater.rate(bestiary, "brute");
  expect(new Set(asked)).toEqual(new Set(["brute"]));
  expect(reading).toMatchObject((await rankMonsters(subject({ bestiary }), remembering, { kind: "homebrew" })).rows[0]);
});
