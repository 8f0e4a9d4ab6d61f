import { describe, expect, test } from "vitest";
import { runHandout } from "../../analysis/handout.ts";
import { Fitter } from "../../analysis/scale/fit.ts";
import { runScale } from "../../analysis/scale/scale.ts";
import { reportOf } from "../../library/studies.ts";
import { documentPage } from "../../reports/html/document-page.ts";
import { toMarkdown } from "../../reports/markdown.ts";
import { reportBlocks } from "../../reports/studies/report.ts";
import { authoring } from "../../sim/havenshield/studies/authoring/authoring.ts";
import { hero, resolve } from "../support/battle.ts";
import { simulate } from "../support/run.ts";
import { recorder, runner, subject } from "../support/study.ts";

const WARRIORS = [{ class: "warrior", level: 3, count: 4, descriptor: "none", items: [] }];
const scale = (data, options) => runScale(subject({ party: WARRIORS, ...data }), runner, { fights: 1500, ...options });

describe("scale", () => {
  test("gives more players more foes, at a risk that another seed bears out", async () => {
    const result = await scale({ foes: "6 ogres" }, { players: [3, 4, 6] });
    const [fewer, own, more] = result.rows;
    expect([own.change, own.isOwn, fewer.foes[0].count < 6, more.foes[0].count > 6]).toEqual(["no change", true, true, true]);
    expect(result.verdict).toMatch(/3 players: remove \w+ Ogres?.*6 players: add \w+ Ogres/);
    for (const { party, foes, isKept, difficulty } of [fewer, more]) {
      const again = await simulate({ party, foes }, { seed: "another", fights: 3000 });
      expect([isKept, difficulty, again.difficulty]).toEqual([true, result.difficulty, result.difficulty]);
      expect(Math.abs(again.metrics.disaster.value - result.metrics.disaster.value)).toBeLessThan(0.05);
    }
  });

  test("changes a boss's health, since there is only one of it", async () => {
    const { rows } = await scale({ foes: [{ monster: "troll", name: "Gorm", named: true, health: 260 }] }, { players: [6] });
    expect(rows[0]).toMatchObject({
      isKept: true,
      foes: [{ count: 1 }],
      change: expect.stringMatching(/^give Gorm \d+ health in place of 260$/),
    });
    expect(rows[0].foes[0].health).toBeGreaterThan(260);
  });

  test("for a higher level adds foes, and keeps their dice", async () => {
    const { rows } = await scale({ foes: "1d3+4 ogres" }, { levels: [4] });
    expect(rows).toMatchObject([
      { players: 4, level: 4, party: [{ level: 4 }], change: expect.stringMatching(/^add .* \(making 1d3\+\d+\)/) },
    ]);
  });

  test("never makes it harder for fewer players, however few the fights", async () => {
    for (const seed of ["a", "b", "c", "d"]) {
      const { rows } = await scale({ foes: "3 ogres" }, { players: [3], fights: 40, seed });
      expect(rows[0].foes[0].count * rows[0].foes[0].health).toBeLessThanOrEqual(3 * 45);
    }
  });

  test("says so when nothing that it may change will do", async () => {
    const hazards = [{ name: "Blade", target: "enemies", do: { if: { chance: 1 }, so: { takeOut: "dead" } } }];
    const result = await scale({ hazards }, { players: [1] });
    expect([result.rows[0].isKept, result.warnings[0]]).toEqual([false, expect.stringMatching(/For 1 player, no change/)]);
  });

  test("reports from dice that its search did not see", async () => {
    const seen = recorder();
    await runScale(subject({ party: WARRIORS, foes: "6 ogres" }), seen, { players: [5], fights: 300 });
    const keys = seen.runs.map(({ job }) => String(job.key));
    expect([keys.at(-1), keys.filter((key) => key === keys[0]).length]).toEqual([keys[0], 2]);
  });

  test("fits each room of a dungeon", async () => {
    const { rows } = await scale(
      { encounters: [{ name: "Gate", foes: "4 ogres", rest: "long" }, { hazards: "pit" }, { name: "Hall", foes: "3 ogres" }] },
      { players: [6], fights: 600 },
    );
    expect(rows[0].encounters.map(({ change }) => change.split(" ")[0])).toEqual(["add", "no", "add"]);
    expect(rows[0].change).toMatch(/^in Gate, add .*; in Hall, add /);
  });

  test("does not empty a harmless room to make up for a trap", async () => {
    const foes = [{ name: "Moth", count: 6, hd: 1, health: 1, attk: 1, damage: [0], defense: 1 }];
    const hazards = [{ name: "Block", target: "random", do: { damage: 15, ignoresAp: true } }];
    const { rows } = await scale({ encounters: [{ foes }, { hazards }] }, { players: [1], fights: 60 });
    expect(rows[0].encounters[0].foes[0].count).toBeGreaterThanOrEqual(4);
  });

  test("prefers a small change of health that fits to a great one that fits better", async () => {
    const { scenario } = resolve({ party: WARRIORS, foes: [{ monster: "troll", named: true, health: 100 }] });
    const hardness = (wear) => ({ label: { value: 1 }, metrics: { risk: { value: 0 }, win: { value: 1 }, wear: { value: wear } } });
    const yardstick = { target: hardness(0.1), risk: "risk", win: "win", wear: "wear", carriesOver: false };
    // Any health up to 75 fits, and 25 fits exactly.
    const measure = async ({ foes }) => hardness(0.1 + (0.08 * (foes[0].health - 25)) / 52);
    const { foes } = await new Fitter(authoring, scenario, yardstick, measure, -1).fit();
    expect(foes[0].health).toBeGreaterThanOrEqual(60);
    expect(foes[0].health).toBeLessThanOrEqual(75);
  });

  test.each([
    [{ start: { round: 2 } }, {}, /fight in progress/],
    [{}, { players: [13] }, /limit of 12/],
    [{}, { levels: [11] }, /from 1 to 10/],
    [{}, { players: [1, 2, 3, 4, 5], levels: [1, 2, 3, 4, 5, 6, 7, 8, 9] }, /limit of 40/],
  ])("refuses %j with %j", async (data, options, message) => {
    await expect(scale({ foes: "ogre", ...data }, options)).rejects.toThrow(message);
  });
});

describe("another size of party", () => {
  const words = (data, players) => authoring.partyOf(authoring.withPlayers(resolve({ foes: "ogre", ...data }).scenario, players)).words;

  test("keeps its mix of classes", () => {
    const party = "2 warrior, rogue, mage";
    expect([3, 8].map((players) => words({ party }, players))).toEqual(["Warrior, Rogue and Mage", "4 × Warrior, 2 × Rogue and 2 × Mage"]);
  });

  test("copies no real sheet, and leaves no ward at home", () => {
    const party = [hero({ name: "Ann" }), hero({ name: "Bo" })];
    expect([words({ party }, 3), words({ party }, 1), words({ party, objective: { protect: "Bo" } }, 1)]).toEqual([
      "Ann, Bo and Rogue",
      "Ann",
      "Bo",
    ]);
  });
});

test("a handout has each room's sheet, and users' text stays text", async () => {
  const encounters = [
    { name: "<b>Gate</b>", notes: "A *loud* bell.", foes: ["3 ogres", { monster: "orc", arrives: 2 }], objective: { within: 30 } },
    { hazards: [{ name: "Darts", notice: 11, target: "enemies", do: { damage: 1, ignoresAp: true } }], chance: 0.5 },
  ];
  const result = await runHandout(subject({ party: WARRIORS, encounters }), runner, { players: [4, 6], fights: 300 });
  const [gate, darts] = result.rooms;
  expect([gate.xp, darts.xp, darts.scaling]).toEqual([
    { "super-easy": 0, easy: 1, average: 2, difficult: 4 }[gate.result.difficulty],
    0,
    [],
  ]);
  expect(Math.abs(darts.inTheDay.reached.value - 0.5)).toBeLessThan(0.1);
  const report = reportOf(result);
  const markdown = toMarkdown(reportBlocks(report, "page"));
  for (const part of [
    "## 1\\. \\<b\\>Gate",
    "A \\*loud\\* bell.",
    "### 3 × Ogre (p. ",
    "Arrives as round 2 begins.",
    "Beat the foes by the end of round 30.",
    "**6 players:** Add",
    "A 50% chance",
    "Found by a PER 11 test",
  ])
    expect(markdown).toContain(part);
  expect(documentPage(report)).not.toMatch(/<b>|<script/);
});
