import { beforeAll, describe, expect, test } from "vitest";
import { baselineOf } from "../../analysis/check/baseline.ts";
import { makeBaseline, runCheck } from "../../analysis/check/check.ts";
import { waiversOf } from "../../analysis/check/monsters.ts";
import { runFight } from "../../analysis/fight.ts";
import { matchAgainst, openRatingContext } from "../../analysis/rank/context.ts";
import { LiveRater } from "../../analysis/rank/live-rater.ts";
import { rankMonster } from "../../analysis/rank/monster.ts";
import { rankMonsters } from "../../analysis/rank/monsters.ts";
import { Rater } from "../../analysis/rank/rater.ts";
import { StudyRunner } from "../../analysis/study.ts";
import { PLAIN_PARTY, runner, subject } from "../support/study.ts";

const fair = { name: "Fair", hd: 3, health: 28, attk: 10, damage: [9, 8], defense: 10, ap: 2, crit: "massive-attack" };
const strong = { ...fair, name: "Strong", health: 38, attk: 11, damage: [10, 10], defense: 11 };
const killer = (name, fail) => ({
  ...fair,
  name,
  health: 16,
  damage: [6],
  abilities: [{ name: "Heartstop", on: "hit", do: { save: { sta: 11 }, fail } }],
});
const assassin = killer("Assassin", { takeOut: "dead" });
const FOUR_WARRIORS = { ...PLAIN_PARTY, party: [{ ...PLAIN_PARTY.party[0], count: 4 }] };
const setting = (...bestiary) => subject({ ...FOUR_WARRIORS, bestiary });

describe("lethality", () => {
  let result = null;
  const row = (id) => result.rows.find((each) => each.id === id);
  beforeAll(async () => {
    result = await rankMonsters(
      setting(fair, strong, assassin, killer("Gorgon", [{ takeOut: "removed" }, { harm: "petrified" }])),
      runner,
      {
        kind: "homebrew",
        levels: [1, 3],
      },
    );
  });

  test("is the chance of a disaster with one for each character, at the level of its HD", async () => {
    const { lethality } = row("assassin");
    expect(lethality).toMatchObject({ count: 4, level: 3 });
    const written = subject({ ...FOUR_WARRIORS, bestiary: [assassin], foes: "4 assassins" }, ["party.*.level=3"]);
    const { disaster } = (await runFight(written.loaded, runner, { fights: 8000 })).metrics;
    expect(Math.abs(lethality.chance.value - disaster.value)).toBeLessThan(disaster.high - disaster.low);
  });

  test("marks what kills or petrifies on a save, and not what is plain or only strong", () => {
    expect(["assassin", "gorgon", "fair", "strong"].map((id) => row(id).deadly)).toEqual([true, true, false, false]);
    expect(result.verdict).toContain("2 bring disaster more often");
  });

  test("has a limit of 1% where the yardstick almost never kills", async () => {
    const { rows } = await rankMonsters(setting(fair), runner, { kind: "homebrew", levels: [9] });
    expect(rows[0].lethality.yardstick.value).toBeLessThan(0.005);
    expect([rows[0].lethality.limit.value, rows[0].deadly]).toEqual([0.01, false]);
  });
});

describe("the gate", () => {
  const folder = (...bestiary) => ({ cases: [], bestiary: setting(...bestiary), levels: [1, 3] });
  const lines = ({ checks }) =>
    checks.map(({ subject, metric, kind, status }) => `${subject} ${metric} ${kind === "drift" ? "drift " : ""}${status}`);

  test("fails a save-or-die monster whose rating is fair, and passes ordinary ones", async () => {
    expect(lines(await runCheck(folder(assassin, fair, strong), runner))).toEqual([
      "Assassin rating pass",
      "Assassin lethality fail",
      "Fair rating pass",
      "Fair lethality pass",
      "Strong rating pass",
      "Strong lethality pass",
    ]);
  });

  test.each([
    ["meant to kill", "waived"],
    [{ reason: "an elite", tolerance: 3 }, "fail"],
    [{ reason: "meant to kill", lethality: "50%" }, "pass"],
    [{ reason: "meant to kill", lethality: "0.1%" }, "fail"],
  ])("under the waiver %j, lethality is judged %s", async (waiver, status) => {
    const waivers = waiversOf({ data: { assassin: waiver }, locate: () => "" });
    expect(lines(await runCheck(folder(assassin), runner, { waivers }))[1]).toBe(`Assassin lethality ${status}`);
  });

  test("fails drift in lethality, and checks the rest of a baseline that has none", async () => {
    const baseline = await makeBaseline(folder(fair), runner);
    const drifted = await runCheck(folder({ ...assassin, name: "Fair" }), runner, { baseline });
    expect(lines(drifted)).toContain("Fair lethality drift fail");
    const older = baselineOf({ ...baseline, monsters: baseline.monsters.map(({ lethality: _, ...rest }) => rest) });
    const result = await runCheck(folder(fair), runner, { baseline: older });
    expect(lines(result)).toEqual(["Fair rating pass", "Fair rating drift pass", "Fair lethality pass"]);
    expect(result.warnings).toEqual([expect.stringContaining("holds no lethality")]);
  });
});

test("the app's card and the report on one monster give the same figures", async () => {
  const bestiary = [{ name: "Brute", hd: 10, health: 140, attk: 15, damage: [26, 26], defense: 13, ap: 5 }];
  const { warnings: _, ...card } = await new LiveRater(runner).rate(bestiary, "brute");
  expect((await rankMonster(subject({ bestiary }), "brute", runner)).rows[0]).toMatchObject(card);
});

test("a creature that can neither move nor attack is rated from a distance, unless one is given", () => {
  const distanceOf = (data, id, lineup) => matchAgainst(openRatingContext(subject(data)), [{ id, count: 1 }], lineup).scenario.distance;
  // Its cloud is 10 yards in radius (p. 161).
  expect(distanceOf({}, "fungus", { level: 1 })).toBeGreaterThan(10);
  expect([distanceOf({ distance: 3 }, "fungus", { level: 1 }), distanceOf({}, "fungus"), distanceOf({}, "orc", { level: 1 })]).toEqual([
    3, 0, 0,
  ]);
});

describe("the weight of a level", () => {
  const rate = (data, id, levels) => {
    const context = openRatingContext(subject(data), "reference", levels);
    return new Rater(new StudyRunner(runner, {}), context, { fights: 100 }).rate(context.stage.find(id));
  };

  test("is not lost where the party cannot hurt the creature", async () => {
    const warriors = { party: [{ class: "warrior", race: "human", count: 4, descriptor: "none" }] };
    const [armed, both] = [await rate(warriors, "ghost", [7]), await rate(warriors, "ghost", [2, 7])];
    expect([both.profile.get(2).unhurtable, both.weights.get(2) > 0]).toEqual([true, true]);
    expect(both.rating.low).toBeGreaterThan(armed.rating.high);
  });

  test("is less for a horde than for a handful", async () => {
    const { profile, weights } = await rate({ ...FOUR_WARRIORS, bestiary: [fair] }, "fair", [1, 6]);
    expect([profile.get(1).count < 8, profile.get(6).count > 12]).toEqual([true, true]);
    expect(weights.get(6)).toBeLessThan(0.8 * weights.get(1));
  });
});
