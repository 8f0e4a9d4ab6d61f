// The lab's studies and reports, on the Birthright systems.
import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { runCheck } from "../../analysis/check/check.ts";
import { caseOf } from "../../analysis/check/scenarios.ts";
import { runCompare } from "../../analysis/compare/compare.ts";
import { runFight } from "../../analysis/fight.ts";
import { present } from "../../analysis/presentation.ts";
import { rankOptions } from "../../analysis/rank/contest.ts";
import { leagueNamed, rankLeague } from "../../analysis/rank/league.ts";
import { rankMonster } from "../../analysis/rank/monster.ts";
import { rankMonsters } from "../../analysis/rank/monsters.ts";
import { runSensitivity } from "../../analysis/sensitivity.ts";
import { runSweep } from "../../analysis/sweep.ts";
import { runTune } from "../../analysis/tune/tune.ts";
import { reportOf } from "../../library/studies.ts";
import { captionOf, chartsOf, standaloneSpec } from "../../reports/charts/specs.ts";
import { toSvg } from "../../reports/charts/svg.ts";
import { fightPage } from "../../reports/html/page.ts";
import { studyPage } from "../../reports/html/study-page.ts";
import { Subject } from "../../scenario/subject.ts";
import { workspace } from "../support/command.ts";
import { cell } from "../support/run.ts";
import { changed, covers, runner, subject } from "../support/study.ts";

const example = (name) => new Subject({ base: { name, text: readFileSync(`examples/birthright/${name}`, "utf8") } });
const GARBLED = /NaN|undefined|Infinity|\[object/;

const SCENARIOS = readdirSync("examples/birthright").filter((name) => name !== "house-rules.yaml");

test.each(SCENARIOS)("%s gives a whole report, and its saved result runs again to the same", async (name) => {
  const result = await runFight(example(name).loaded, runner, { fights: 40 });
  expect(fightPage(present(result), { viewer: "" })).not.toMatch(GARBLED);
  expect(result.warnings.join()).toMatch(/left out|short list/);
  expect(await runFight(subject(JSON.parse(JSON.stringify(result))).loaded, runner, { fights: 40 })).toEqual(result);
});

describe.each([
  ["assault.yaml", "attacker.2.count=0..3", "win=80%", "defender.0.count=3"],
  ["barony.yaml", "regents.0.court=0..3", "treasury=20", "regents.0.tax=light"],
  ["orog-patrol.yaml", "foes.0.count=4..7", "win=80%", "foes.0.count=9"],
])("%s", (name, vary, target, worse) => {
  const base = example(name).with(name === "barony.yaml" ? ["seasons=6"] : []);
  const fights = 60;

  test("its charts draw", async () => {
    const presentation = present(await runFight(base.loaded, runner, { fights }));
    expect(await toSvg(standaloneSpec(captionOf(presentation), chartsOf(presentation)))).not.toMatch(GARBLED);
  });

  test("every study runs, and makes a page", async () => {
    const sweep = await runSweep(base, runner, { vary: [vary], fights });
    const compare = await runCompare(base, [changed(base, worse)], runner, { fights });
    // Commanders who are free to plan would rehearse anew for each of some sixty changes.
    const drilled = base.with(name === "assault.yaml" ? ["tactics.attacker=advance", "tactics.defender=hold"] : []);
    const sensitivity = await runSensitivity(drilled, runner, { fights: 10 });
    const tune = await runTune(base, runner, { vary, target, fights });
    const check = await runCheck({ cases: [caseOf(name, base)] }, runner, { fights: 1000 });
    expect([sweep.cells.length, compare.differences[0].metrics[compare.measures[0].id].value < 0, check.passed]).toEqual([4, true, true]);
    expect(sensitivity.warnings.join()).not.toContain("not tried");
    for (const result of [sweep, compare, sensitivity, tune, check])
      expect(studyPage(reportOf(result), { viewer: "" })).not.toMatch(GARBLED);
  });
});

describe("a domain's measures", () => {
  const one = (regent, level, seasons, rules = {}) =>
    subject({
      seasons,
      rules,
      regents: [{ name: "A", class: "lord", bloodline: 40, ...regent }],
      provinces: [{ name: "P", level, ruler: "A" }],
    });

  test("a tax of d10 + 1 has the mean 6.5, the median 6 or 7, and a spread of 2.87, in gold bars", async () => {
    const base = one({}, 7, 1);
    const result = await runFight(base.loaded, runner, { fights: 4000 });
    expect(covers(result.metrics.treasury, 6.5)).toBe(true);
    const bands = ["Bottom tenth", "Median", "Top tenth"].map((series) => cell(result, "treasury", series, 1));
    expect(bands.map(({ low, high }) => [low, high])).toEqual([
      [2, 3],
      [6, 7],
      [10, 11],
    ]);
    const compared = await Promise.all(
      Array.from({ length: 20 }, (_, seed) => runCompare(base, [changed(base, "regents.0.court=1")], runner, { fights: 400, seed })),
    );
    // A 95% interval misses four times in twenty only once in sixty sets.
    expect(compared.filter(({ base: own }) => covers(own.spreads.treasury, Math.sqrt(99 / 12))).length).toBeGreaterThan(16);
    expect(compared[0].differences[0].metrics.treasury.value).toBe(-1);
  });

  test("ruling a province from 3 to 4 gains a level worth 4 GB, and 1 GB a season, after 2.4495 tries at 4 GB", async () => {
    const regent = { treasury: 100, regency: 100, priorities: [{ do: "rule-province", to: 4 }] };
    const result = await runFight(one(regent, 3, 30, { incomeMode: "averages" }).loaded, runner, { fights: 1500 });
    expect(covers(result.metrics.gain, 4 + 30 - 5 * 2.4495)).toBe(true);
    // A first try succeeds 35% of the time, and is worth its price at once. A second succeeds 40%, and the 4 GB lost are back by season 6.
    const repaidBy = (season, share) => covers(cell(result, "payback", "Runs", season), share);
    expect([repaidBy(1, 0.35), repaidBy(5, 0.35), repaidBy(6, 0.35 + 0.65 * 0.4)]).toEqual([true, true, true]);
  });
});

test("rank units is even over all, has each pair from both sides, and puts a stronger unit of the same price first", async () => {
  const units = [{ name: "Titans", unit: "infantry", melee: 9, def: 9 }];
  const result = await rankLeague(subject({ units }), leagueNamed("units"), runner, { fights: 6, budget: 15 });
  const { rows } = result;
  expect([rows.length, rows[0].id, rows[0].count]).toEqual([14, "titans", 15 / (2 + 4 * 1)]);
  expect(rows.reduce((sum, { rating }) => sum + rating.value, 0)).toBeCloseTo(7, 9);
  expect(await toSvg(standaloneSpec(reportOf(result), reportOf(result).charts))).toContain("Who counters whom");
});

describe.concurrent("the command", () => {
  const { run, json } = workspace();
  const ARMIES = ["--attacker", "2 knights", "--defender", "3 pikes"];

  test("takes armies as flags, and a worker gives the same as this thread", async () => {
    const here = await runFight(subject({ attacker: ARMIES[1], defender: ARMIES[3] }).loaded, runner, { fights: 50 });
    expect(await json("fight", ...ARMIES, "--fights", "50", "--workers", "1")).toEqual(JSON.parse(JSON.stringify(here)));
  });

  test("replay shows the field, and rulings marks what is not the book's", async () => {
    const [replay, rulings] = await Promise.all([run("replay", ...ARMIES), run("rulings", "--system", "birthright-domain")]);
    expect(replay.stdout).toMatch(/^Deployment$.*^1 \|.*\|A1 Kni 3\/3.*^Round 1$.*\|A1 Kni [1-3]\/3/ms);
    expect(rulings.stdout).toMatch(/levyRecovery.*\[invented\].*unitTable.*\[inferred\]/s);
  });

  test("a flag for another system's key is refused", async () => {
    expect(await run("fight", ...ARMIES, "--foes", "ogre")).toMatchObject({ code: 2, stderr: expect.stringContaining("has no foes") });
  });
});

describe("a skirmish's bestiary", () => {
  const system = "birthright-skirmish";
  const fighters = { system, party: { class: "fighter", count: 2 }, gear: "magic" };

  test("is rated in CR, and a rating past the scale is no verdict on a label that is past it too", async () => {
    const result = await rankMonsters(subject(fighters), runner, { levels: [20], hd: { min: 28, max: 30 }, fights: 16 });
    expect(result.rows.map(({ id, hd, label, bound, misrated }) => [id, hd, label, bound, misrated]).sort()).toEqual([
      ["gorgon", 30, 30, "at-least", undefined],
      ["old-dragon", 28, 19, "at-least", undefined],
    ]);
    expect(result.verdict).toContain("Another 2 may be far stronger");
    expect(result.warnings[0]).toContain("Where no CR is printed");
    expect(studyPage(reportOf(result), { viewer: "" })).toContain("Measured against printed CR");
    expect(reportOf(result).charts[0].views[0].data.values.map(({ family }) => family)).toEqual(["At least this", "At least this"]);
  });

  test("a copy of the CR 1/2 yardstick rates 1/2", async () => {
    const guard = { name: "Guard", cr: 5, hd: 1, hp: 5, ac: 16, fort: 3, melee: "longsword +3 1d8+1" };
    const { rows } = await rankMonster(subject({ ...fighters, bestiary: guard }), "guard", runner, { levels: [1], fights: 200 });
    expect([covers(rows[0].rating, 0.5), rows[0].misrated]).toEqual([true, "weaker"]);
  });

  test("a dagger adds less than a longsword, and a longsword nothing to itself", async () => {
    const { rows } = await rankOptions(subject({ system, party: "fighter" }), "weapons", runner, { levels: [1], fights: 150 });
    const ratingOf = (id) => rows.find((row) => row.id === id).rating;
    expect([ratingOf("dagger").high < 0, ratingOf("longsword").value]).toEqual([true, 0]);
  });

  test("the commands take the system", async () => {
    const { json } = workspace();
    const [sheets, blocks] = await Promise.all([
      json("character", "--system", system, "--class", "paladin", "--level", "5", "--bloodline", "18"),
      json("bestiary", "--system", system, "--kind", "awnshegh"),
    ]);
    expect([sheets, blocks.length]).toMatchObject([[{ class: "paladin", level: 5, bloodline: 18 }], 4]);
  });
});
