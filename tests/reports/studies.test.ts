import { readFileSync } from "node:fs";
import * as vega from "vega";
import { compile } from "vega-lite";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { runAdvise } from "../../analysis/advise/advise.ts";
import { runGameOptions } from "../../analysis/advise/game-options.ts";
import { runBalance } from "../../analysis/balance/run.ts";
import { runCheck } from "../../analysis/check/check.ts";
import { caseOf } from "../../analysis/check/scenarios.ts";
import { runBestiaryCompare } from "../../analysis/compare/bestiary.ts";
import { runCompare } from "../../analysis/compare/compare.ts";
import { runFlight } from "../../analysis/compare/flight.ts";
import { answerDiceQuestion, solveExactly } from "../../analysis/exact.ts";
import { rankOptions } from "../../analysis/rank/contest.ts";
import { rankMonster } from "../../analysis/rank/monster.ts";
import { rankMonsters } from "../../analysis/rank/monsters.ts";
import { runRank } from "../../analysis/rank/rank.ts";
import { runScale } from "../../analysis/scale/scale.ts";
import { runSensitivity } from "../../analysis/sensitivity.ts";
import { runSuggest } from "../../analysis/suggest.ts";
import { runSweep } from "../../analysis/sweep.ts";
import { runTune } from "../../analysis/tune/tune.ts";
import { reportOf } from "../../library/studies.ts";
import { standaloneSpec } from "../../reports/charts/specs.ts";
import { toSvg } from "../../reports/charts/svg.ts";
import { toCsv } from "../../reports/csv.ts";
import { studyPage } from "../../reports/html/study-page.ts";
import { toMarkdown } from "../../reports/markdown.ts";
import { toJunit } from "../../reports/studies/check.ts";
import { reportBlocks } from "../../reports/studies/report.ts";
import { toTerminal } from "../../reports/terminal.ts";
import { hasChromium, openBrowser } from "../support/browser.ts";
import { built } from "../support/command.ts";
import { faultsOnAPhone, pageOfCharts } from "../support/frames.ts";
import { PLAIN_PARTY, referenceCase, runner, subject } from "../support/study.ts";

const NAME = "=<img src=x onerror=alert(1)>|\u001b[2J";
const plain = referenceCase("duel-plain");
const duel = subject({ ...plain, name: NAME, foes: [{ ...plain.foes[0], name: NAME }], expect: { win: { min: 0.9 }, rounds: { max: 9 } } });
const setting = subject({
  ...PLAIN_PARTY,
  party: [{ ...PLAIN_PARTY.party[0], level: 4 }],
  bestiary: [{ ...plain.foes[0], name: NAME, hd: 9 }],
});
const variantOf = (base) => [{ name: NAME, subject: base.with(["rules.escalation=off"]) }];
const few = { fights: 60, levels: [1, 4] };

const STUDIES = {
  "a curve": () => runSweep(duel, runner, { vary: ["rules.escalation=off,rolled"], ...few }),
  "a grid": () => runSweep(duel, runner, { vary: ["foes.0.health=20..40:10", "foes.0.ap=0,3"], ...few }),
  compare: () => runCompare(duel, variantOf(duel), runner, few),
  "compare, of one fight": () => runCompare(duel, variantOf(duel), runner, { fights: 1 }),
  flight: () => runFlight(duel, runner, few),
  bestiary: () => runBestiaryCompare(setting, variantOf(setting), runner, { kind: "homebrew", ...few }),
  sensitivity: () => runSensitivity(duel, runner, { fights: 200 }),
  tune: () => runTune(duel, runner, { vary: "foes.*.health=x0.5..x2", target: "win=50%", ...few }),
  suggest: () => runSuggest(setting, runner, { difficulty: "average", with: NAME, shapes: ["boss"], count: 1, fights: 300 }),
  monsters: () => rankMonsters(setting, runner, { kind: "homebrew", ...few }),
  monster: () => rankMonster(setting, NAME, runner, few),
  classes: () => rankOptions(setting, "classes", runner, { ...few, fights: 10 }),
  weapons: () => rankOptions(setting, "weapons", runner, { levels: [1], fights: 5 }),
  plan: () => runAdvise(duel.with(["tactics.party.stance=defensive", "foes.0.attk=2", "rules.maxRounds=4"]), runner, { fights: 200 }),
  move: () => runAdvise(duel.with(["party.0.name=Ann"]), runner, { who: "Ann", fights: 60 }),
  options: () => runGameOptions(setting, runner, { levels: [1], fights: 3 }),
  exact: async () => solveExactly(duel.loaded),
  dice: async () => answerDiceQuestion({ attack: 4, ap: [0, 3] }),
  scale: () => runScale(subject({ party: "2 warrior:2", foes: "3 goblins" }), runner, { players: [2, 3], fights: 40 }),
  units: () => runRank(subject({ system: "birthright-battle" }), "units", runner, { fights: 1, budget: 16 }),
  balance: () => runBalance(subject(), runner, { only: ["classes"], fights: 4, levels: [1, 2] }),
  check: () => runCheck({ cases: [caseOf(NAME, duel)] }, runner),
};
const results = {};
beforeAll(async () => {
  for (const [name, run] of Object.entries(STUDIES)) results[name] = await run();
}, 180_000);

test.each(Object.keys(STUDIES))("%s is whole in every format, and names stay text", async (name) => {
  expect(
    JSON.stringify(results[name], (_, value) => (Number.isFinite(value) || typeof value !== "number" ? value : "UNSOUND")),
  ).not.toContain("UNSOUND");
  const report = reportOf(JSON.parse(JSON.stringify(results[name])));
  const spec = standaloneSpec(report, report.charts);
  const said = [];
  compile(spec, { logger: vega.logger(vega.Warn, undefined, (...message) => said.push(message)) });
  expect([said, report.charts.length > 0]).toEqual([[], true]);
  const [terminal, markdown, csv, svg] = [
    toTerminal(reportBlocks(report, "terminal")),
    toMarkdown(reportBlocks(report, "page")),
    toCsv(report.rows),
    await toSvg(spec),
  ];
  for (const text of [terminal, markdown, csv, svg]) {
    expect(text).not.toMatch(/NaN|undefined|Infinity|\[object/);
    expect(text).not.toContain("\u001b");
  }
  expect(markdown + svg).not.toMatch(/(?<!\\)<img/);
  expect(csv).not.toMatch(/(^|,)"?=/m);
});

test("JUnit XML escapes a name", () => {
  expect(toJunit(results.check)).toMatch(/name="=&#60;img src=x onerror=alert\(1\)&#62;\|\[2J: win"/);
});

describe.skipIf(!hasChromium)("in a browser", () => {
  let browser = null;
  beforeAll(async () => {
    const viewer = readFileSync(built("viewer.js"), "utf8");
    const reports = Object.values(results).map(reportOf);
    const pages = reports.map((report, index) => [`${index}.html`, studyPage(report, { viewer })]);
    const all = pageOfCharts(reports.flatMap(({ charts }) => charts));
    browser = await openBrowser({ ...Object.fromEntries(pages), "all.html": all });
  });
  afterAll(() => browser?.close());

  test("on a phone, every study's charts keep all their text whole and inside the frame", async () => {
    expect(await faultsOnAPhone(browser, "all.html")).toEqual([]);
  });

  test.each(["a grid", "sensitivity", "monsters", "check"])(
    "%s draws its charts on a phone, with no request and no complaint",
    async (name) => {
      const { page, requests, complaints } = await browser.visit(`${Object.keys(results).indexOf(name)}.html`, 390);
      await page.waitForFunction(() => [...document.querySelectorAll(".view")].every((view) => view.querySelector("svg.marks .role-mark")));
      expect([requests, complaints, await page.locator("img").count()]).toEqual([[page.url()], [], 0]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(390);
      await page.close();
    },
  );
});
