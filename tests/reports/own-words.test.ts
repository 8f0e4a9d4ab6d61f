// Each kind of trial goes by its own name, in every report.
import { describe, expect, test } from "vitest";
import { runBalance } from "../../analysis/balance/run.ts";
import { runCheck } from "../../analysis/check/check.ts";
import { caseOf } from "../../analysis/check/scenarios.ts";
import { runCompare } from "../../analysis/compare/compare.ts";
import { runFight } from "../../analysis/fight.ts";
import { differenceText, figure, gapFigure, intervalText } from "../../analysis/figures.ts";
import { present } from "../../analysis/presentation.ts";
import { runRank } from "../../analysis/rank/rank.ts";
import { runSensitivity } from "../../analysis/sensitivity.ts";
import { runSuggest } from "../../analysis/suggest.ts";
import { runSweep } from "../../analysis/sweep.ts";
import { runTune } from "../../analysis/tune/tune.ts";
import { reportOf } from "../../library/studies.ts";
import { chartsOf } from "../../reports/charts/specs.ts";
import { fightPage } from "../../reports/html/page.ts";
import { studyPage } from "../../reports/html/study-page.ts";
import { replayStory } from "../../reports/listings.ts";
import { reportBlocks } from "../../reports/studies/report.ts";
import { fightSummary } from "../../reports/summary.ts";
import { changed, runner, subject } from "../support/study.ts";

const BARONY = {
  system: "birthright-domain",
  seasons: 2,
  regents: [{ name: "Baron", class: "lord", bloodline: 20, treasury: 10 }],
  provinces: [{ name: "Home", level: 3, ruler: "Baron" }],
};
const DUEL = { party: "warrior", foes: "goblin" };
const DAY = { party: "warrior", encounters: [{ foes: "goblin" }, { foes: "goblin" }] };
const SKIRMISH = { system: "birthright-skirmish", party: "fighter", foes: "orog" };
const BATTLE = { system: "birthright-battle", attacker: "knights", defender: "pikemen" };

/** A day is made of fights and a run may hold battles, so there only counting in those words is wrong. */
const KINDS = [
  ["fights", DUEL, "foes.0.count", "win", /\b(skirmish\w*|battles|seasons?|\d days|\d runs)\b/i],
  ["days", DAY, "party.0.count", "win", /\b(skirmish\w*|battles|seasons?|(\d|other|fresh|% of|share of|no) fights?|fight \d|^fights)\b/i],
  ["skirmishes", SKIRMISH, "foes.0.count", "win", /\b(fights|(each|no|even|one|a) fight|fight \d|battles?|seasons?|\d days|\d runs)\b/i],
  ["battles", BATTLE, "attacker.0.count", "win", /\b(fights|(each|no|one|a) fight|fight \d|skirmish\w*|encounter|\d days|\d runs)\b/i],
  ["runs", BARONY, "seasons", "treasury", /\b(fights?|rounds?|skirmish\w*|encounter|\d battles|\d days)\b/i],
];

const stringsIn = (value) => (typeof value === "string" ? [value] : Object.values(value ?? {}).flatMap(stringsIn));
const textOf = (page) => page.replace(/<(script|style)\b.*?<\/\1>/gs, "").split(/<[^>]*>/);
const titlesIn = (charts) => [...JSON.stringify(charts).matchAll(/"(?:title|about)":"([^"]*)"/g)].map(([, text]) => text);
const withoutCommands = (text) => text.replace(/havenlab fight|--fights?( \d+)?/g, "");

function studyTexts(result) {
  const report = reportOf(result);
  return [...stringsIn(reportBlocks(report, "page")), ...textOf(studyPage(report, { viewer: "" })), ...titlesIn(report.charts)];
}

describe.each(KINDS)("%s", (many, data, path, metric, foreign) => {
  const base = subject({ ...data, expect: { [metric]: { min: 0.5 } } });
  const fights = 12;
  const expectOwnWords = (texts) => {
    expect(texts.map(withoutCommands).filter((text) => foreign.test(text))).toEqual([]);
    expect(texts.join(" ")).toMatch(new RegExp(`\\d (other |fresh |paired )?${many}`));
  };

  test("in a result, its charts, a replay and the progress", async () => {
    const counted = new Set();
    const shown = present(await runFight(base.loaded, runner, { fights, onProgress: (_, __, trials) => counted.add(trials) }));
    const blocks = [fightSummary(shown, "terminal"), fightSummary(shown, "page"), replayStory(shown.replay(0), shown.words)];
    expectOwnWords([...stringsIn(blocks), ...textOf(fightPage(shown, { viewer: "" })), ...titlesIn(chartsOf(shown))]);
    await runSweep(
      base,
      { run: (job, from, to, { onFights }) => runner.run(job, from, to).finally(() => onFights(to - from)) },
      {
        fights,
        vary: [`${path}=1`],
        onProgress: (_, __, trials) => counted.add(trials),
      },
    );
    expect([...counted]).toEqual([many]);
  });

  test.each([
    ["sweep", () => runSweep(base, runner, { fights, vary: [`${path}=1..2`] })],
    ["compare", () => runCompare(base, [changed(base, `${path}=3`)], runner, { fights })],
    ["tune", () => runTune(base, runner, { fights, vary: `${path}=1..2`, target: `${metric}=0.5` })],
    ["sensitivity", () => runSensitivity(base, runner, { fights: 2 })],
    ["check", () => runCheck({ cases: [caseOf("case", base)] }, runner, { fights })],
  ])("in %s", async (_, study) => expectOwnWords(studyTexts(await study())));

  if (data === SKIRMISH) {
    const setting = subject({ system: data.system });
    test.each([
      ["rank classes", () => runRank(setting, "classes", runner, { fights: 4, levels: [2] })],
      ["balance", () => runBalance(setting, runner, { only: ["races"], fights: 4, levels: [2] })],
      ["rank monsters", () => runRank(setting, "monsters", runner, { fights: 4, levels: [1], name: "orog" })],
      ["suggest", () => runSuggest(base, runner, { fights: 200, difficulty: "easy", count: 1, shapes: ["horde"] })],
    ])("in %s", async (_, study) => expectOwnWords(studyTexts(await study())));
  }
});

test("a battle's tiles have every way that it can end", async () => {
  const { headlines, result } = present(await runFight(subject(BATTLE).loaded, runner, { fights: 2 }));
  expect(headlines).toEqual(expect.arrayContaining(["win", "loss", "draw", "stalemate"]));
  expect(result.breakdowns.gold).toMatchObject({ unit: "number", currency: "GB" });
});

describe("money", () => {
  const GOLD = { unit: "number", currency: "GB" };
  const crumb = { value: 0.0005, low: -0.0002, high: 0.0012 };
  const sum = { value: 12.345, low: 12.1, high: 12.59 };

  test("has its unit, and no digit past the hundredths", () => {
    expect([crumb, sum].map((each) => `${figure(each, GOLD)} (${intervalText(each, GOLD)})`)).toEqual([
      "0.00 GB (0.00–0.00 GB)",
      "12.3 GB (12.1–12.6 GB)",
    ]);
    expect([crumb, sum].map((each) => gapFigure(each, GOLD))).toEqual(["0.00 GB", "+12.3 GB"]);
    expect(differenceText({ ...crumb, low: 0.0001 }, GOLD)).toBe("rises by under 0.01 GB (0.00 to 0.00 GB)");
  });

  test("is in GB in a result's table and in a study's", async () => {
    const base = subject(BARONY);
    const summary = stringsIn(fightSummary(present(await runFight(base.loaded, runner, { fights: 20 })), "page"));
    expect(summary[summary.indexOf("Treasury") + 1]).toMatch(/^\d+(\.\d\d?)? GB$/);
    expect((await runSweep(base, runner, { fights: 20, vary: ["seasons=1,8"] })).verdict).toMatch(/\d GB/);
  });
});
