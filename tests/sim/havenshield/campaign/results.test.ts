import { describe, expect, test } from "vitest";
import { runAdvise } from "../../../../analysis/advise/advise.ts";
import { asCampaign } from "../../../../analysis/campaign.ts";
import { runCompare } from "../../../../analysis/compare/compare.ts";
import { runFlight } from "../../../../analysis/compare/flight.ts";
import { solveExactly } from "../../../../analysis/exact.ts";
import { runFight } from "../../../../analysis/fight.ts";
import { replayFight } from "../../../../analysis/replay.ts";
import { runScale } from "../../../../analysis/scale/scale.ts";
import { runTune } from "../../../../analysis/tune/tune.ts";
import { SeededBag } from "../../../../sim/dice/dice.ts";
import { partOfLife, partOfNight } from "../../../../sim/havenshield/campaign/campaign.ts";
import { KEPT } from "../../../../sim/havenshield/campaign/outings.ts";
import { dummy, hero, resolve } from "../../../support/battle.ts";
import { cell, simulate } from "../../../support/run.ts";
import { changed, covers, runner, subject } from "../../../support/study.ts";
import { ambusher, seededCampaign } from "./support.ts";

const SHORT = { party: "2 warrior, rogue, mage", campaign: { toLevel: 3 } };

describe("a campaign of one fixed encounter", () => {
  test("matches the closed form of its fight's rates", async () => {
    const fight = { party: [hero({ health: 12 })], foes: [dummy({ health: 14, attk: 7, damage: [6] })], rules: { afterWipe: "die" } };
    const { metrics, breakdowns } = await simulate(fight, { fights: 60_000 });
    // Each night is the same fight, and gives XP by its grade. A loss is the end, and is the only way to be very difficult alone.
    const chances = breakdowns.grades.rows.slice(0, 4).map(({ value }) => value);
    const [survives, nights] = [Array(26).fill(1), Array(26).fill(0)];
    for (let xp = 19; xp >= 0; xp--) {
      const onward = (values) =>
        [1, 2, 4].reduce((sum, gain, at) => sum + chances[at + 1] * values[xp + gain + 3], 0) + chances[0] * values[xp + 3];
      survives[xp] = onward([...survives, ...Array(4).fill(1)]);
      nights[xp] = 1 + onward([...nights, ...Array(4).fill(0)]);
    }
    const plan = { toLevel: 2, perNight: 1, otherXp: 3, bestPlayerXp: 0, luckPerNight: 0, downtime: 30, onWipe: "end" };
    const { metrics: whole, levels } = await simulate({ ...fight, campaign: plan }, { fights: 8000 });
    expect(metrics.loss.value).toBeGreaterThan(0.03);
    for (const [id, truth] of Object.entries({ retire: survives[0], deaths: 1 - survives[0], wipes: 1 - survives[0], sessions: nights[0] }))
      expect(Math.abs(whole[id].value - truth), id).toBeLessThan(whole[id].high - whole[id].low);
    expect(levels.map(({ level, metrics: own }) => [level, own.reach.value, own.sessions.value])).toEqual([
      [1, 1, whole.sessions.value],
      [2, whole.retire.value, 0],
    ]);
  });

  test("with a death in 1 night of 6, a founder sees 5 nights out with the chance (5/6)^5", async () => {
    const foes = [ambusher([{ save: { dex: 5 }, fail: [{ takeOut: "dead" }] }])];
    const campaign = { toLevel: 2, perNight: 1, otherXp: 4, bestPlayerXp: 0, luckPerNight: 0, onWipe: "end" };
    const { metrics } = await simulate({ party: [hero()], foes, campaign }, { fights: 4000 });
    expect(covers(metrics.retire, (5 / 6) ** 5)).toBe(true);
    expect(covers(metrics.sessions, 6 * (1 - (5 / 6) ** 5))).toBe(true);
  });
});

describe("its dice", () => {
  test("no result depends on what is kept, or on what was played before", () => {
    const data = {
      ...SHORT,
      party: [hero({ health: 12 }), { class: "rogue" }, { class: "mage" }],
      campaign: { diet: "2 difficult", toLevel: 4 },
    };
    const warm = seededCampaign(data);
    const kept = [0, 1, 2, 3, 4, 5].map((number) => warm.play(number));
    const { most } = KEPT;
    KEPT.days.clear();
    KEPT.most = 0;
    const fresh = [5, 3].map((number) => seededCampaign(data).play(number));
    KEPT.most = most;
    expect(fresh).toEqual([kept[5], kept[3]]);
    expect(kept.flat().some(({ type }) => type === "lost")).toBe(true);
  });

  test("no two parts of a campaign, or of its neighbour, have the same", () => {
    const bag = new SeededBag([1, 2, 3, 4]);
    const nights = Array.from({ length: 500 * 33 }, (_, at) => partOfNight(1 + Math.floor(at / 33), at % 33));
    const lives = Array.from({ length: 50 * 11 }, (_, at) => partOfLife(Math.floor(at / 11), at % 11));
    const parts = [...nights, ...nights.map((part) => part + 29), ...lives];
    const keys = [0, 1].flatMap((number) =>
      parts.map((part) => {
        bag.beginFight(number, part);
        return `${bag.outerWord} ${bag.innerWord}`;
      }),
    );
    expect(new Set(keys).size).toBe(2 * parts.length);
  });

  test("one more label in the diet leaves the first night's other fights as they were", () => {
    const firstFight = (diet, number) =>
      seededCampaign({ ...SHORT, campaign: { diet, mostNights: 1 } })
        .play(number)
        .find(({ type }) => type === "fight");
    for (const number of [0, 1, 2]) expect(firstFight("2 average, 1 difficult", number)).toEqual(firstFight("1 average", number));
  });
});

describe("a result", () => {
  test("adds up by level and by foe, and runs again from itself to the same bytes", async () => {
    const result = await runFight(asCampaign(subject(SHORT), "2 average, 1 Difficult").loaded, runner, { fights: 40 });
    const total = (rows) => rows.reduce((sum, { value }) => sum + value, 0);
    for (const id of ["deaths", "wipes", "sessions", "harms"])
      expect(total(result.levels.map(({ metrics }) => metrics[id]))).toBeCloseTo(result.metrics[id].value, 9);
    const lost = result.metrics.deaths.value + result.metrics.gone.value;
    expect(total(result.breakdowns.foes.rows.filter(({ series }) => series === "Characters lost"))).toBeCloseTo(lost, 9);
    const reach = (series) => cell(result, "survival", series, 3).value;
    expect((2 * reach("Warrior") + reach("Rogue") + reach("Mage")) / 4).toBeCloseTo(result.metrics.retire.value, 9);
    expect(result.verdict).toMatch(/^With 2 average and 1 difficult fight a night, level 1 to 3 takes about \d+ game nights, /);
    const again = await runFight(asCampaign(subject(JSON.parse(JSON.stringify(result)))).loaded, runner);
    expect(JSON.stringify(again)).toBe(JSON.stringify(result));
  });

  test("says when campaigns were cut off", async () => {
    const { warnings, metrics } = await simulate({ party: [hero()], foes: [ambusher()], campaign: { mostNights: 3 } }, { fights: 5 });
    expect([metrics.finished.value, metrics.sessions.value, warnings[0]]).toEqual([
      0,
      3,
      expect.stringContaining("cut off after 3 game nights"),
    ]);
  });

  test("names both races of a half race, in the chronicle and in a night's fights", () => {
    const loaded = resolve({ ...SHORT, party: [{ class: "warrior", race: "human/orc" }, "mage"] });
    for (const night of [undefined, 1])
      expect(JSON.stringify(replayFight(loaded, 1, undefined, night).sections)).toContain("Human/Orc Warrior");
  });

  test("is told as a chronicle, whose nights open to the same fights", () => {
    const loaded = resolve(SHORT);
    const { sections, events } = replayFight(loaded, 1);
    expect(sections.map(({ heading }) => heading.replace(/,.*/, ""))).toEqual(
      expect.arrayContaining(["The founders", "Level 1", "Level 2", "The end"]),
    );
    const [from, to] = [2, 3].map((count) => events.findIndex(({ night }) => night === count));
    const fights = events.slice(from, to).filter(({ type }) => type === "fight");
    const opened = replayFight(loaded, 1, undefined, 2).events;
    expect(opened.filter(({ type }) => type === "encounter").map(({ name }) => name)).toEqual(fights.map(({ name }) => name));
    expect(opened.filter(({ type }) => type === "end").map(({ outcome }) => outcome === "win")).toEqual(
      fights.map(({ outcome }) => outcome === 0),
    );
    expect(() => replayFight(loaded, 1, undefined, 400)).toThrow("has no night 400");
  });
});

describe("the studies", () => {
  const base = subject({ party: [hero()], foes: [ambusher()], campaign: { toLevel: 2, otherXp: 4, bestPlayerXp: 0 } });

  test("compare shows a campaign's measures, and refuses a fight beside one", async () => {
    const { measures, differences } = await runCompare(base, [changed(base, "campaign.otherXp=10")], runner, { fights: 4 });
    expect([measures[0].id, differences[0].metrics.sessions.value]).toEqual(["retire", 2 - 5]);
    const fight = { name: "A fight", subject: subject({ party: "warrior", foes: "rat" }) };
    await expect(runCompare(base, [fight], runner, { fights: 4 })).rejects.toThrow("only with another campaign");
  });

  test("what asks about one fight refuses it", async () => {
    expect(() => solveExactly(base.loaded)).toThrow("not for a whole campaign");
    const rating = runTune(base, runner, { vary: "campaign.otherXp=1..2", target: "rating=4" });
    for (const study of [rating, runAdvise(base, runner), runFlight(base, runner), runScale(base, runner, { players: [3] })])
      await expect(study).rejects.toThrow("not for a whole campaign");
  });

  test("tune finds the XP for a campaign of four nights", async () => {
    const { value } = await runTune(base, runner, { vary: "campaign.otherXp=1..20", target: "sessions=4", fights: 4 });
    expect([5, 6]).toContain(value);
  });
});

describe("a party that always dies", () => {
  const doomed = { party: [hero({ level: 3 })], foes: [ambusher([{ takeOut: "dead" }])], campaign: { toLevel: 5, mostNights: 4 } };

  test("has its nights counted at the levels that its successors fall to", async () => {
    const { levels } = await simulate(doomed, { fights: 5 });
    expect(levels.slice(0, 3).map(({ level, metrics }) => [level, metrics.sessions.value, metrics.reach.value])).toEqual([
      [1, 2, 1],
      [2, 1, 1],
      [3, 1, 1],
    ]);
  });

  test("may yet reach a level as often as five campaigns can hide", async () => {
    const result = await simulate(doomed, { fights: 5 });
    const z2 = 1.96 ** 2;
    expect(cell(result, "survival", "Everyone", 4).high).toBeCloseTo(z2 / (5 + z2), 3);
  });
});

test("a party that never falls below its first level has no rows below it", async () => {
  const { levels } = await simulate(
    { party: [hero({ level: 3 })], foes: [ambusher()], campaign: { toLevel: 4, otherXp: 20 } },
    { fights: 5 },
  );
  expect(levels.map(({ level }) => level)).toEqual([3, 4]);
  expect(levels[1].metrics.reach.low).toBeCloseTo(5 / (5 + 1.96 ** 2), 3);
});
