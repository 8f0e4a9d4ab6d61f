// The studies' charts are checked in the same way in studies.test.ts, which has their results.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { runFight } from "../../analysis/fight.ts";
import { present } from "../../analysis/presentation.ts";
import { whiskers } from "../../reports/charts/plots.ts";
import { chartsOf } from "../../reports/charts/specs.ts";
import { chart } from "../../reports/studies/content.ts";
import { loadScenario } from "../../scenario/load.ts";
import { hasChromium, openBrowser } from "../support/browser.ts";
import { faultsOnAPhone, pageOfCharts } from "../support/frames.ts";
import { runner } from "../support/study.ts";

const EXAMPLES = ["bridge-ambush", "dungeon", "birthright/orog-patrol", "birthright/border-battle", "birthright/rivals"];
const CAMPAIGN = { party: "warrior, rogue", campaign: { diet: "3 easy", toLevel: 2 } };

/** Long names in many series, with figures on both sides of zero and close to it. */
const SENSITIVE = [
  ["Ruling", "escalationApplies: first-attack (p. 45-46)", 0.09],
  ["Ability", "Demonic Awakened Tree 2: without Raining Blood, or its Limb from Limb", 0.3],
  ["Numbers", "Goblin: count +1", -0.08],
  ["Tactics", "Party: reckless tactics", -0.02],
  ["Stat", "Ogre: Attk +1", -0.31],
].map(([series, at, value]) => ({ series, at, value, low: value - 0.01, high: value + 0.01 }));

test.skipIf(!hasChromium)("on a phone, the charts of every kind of trial keep all their text whole and inside the frame", async () => {
  const read = (name) => ({ name, text: readFileSync(`examples/${name}`, "utf8") });
  const charts = [
    chart("changes", "Changes", "", whiskers(SENSITIVE, { label: "Change in the chance of a win", unit: "rate", difference: true })),
  ];
  for (const base of [...EXAMPLES.map((name) => read(`${name}.yaml`)), { data: CAMPAIGN }])
    charts.push(...chartsOf(present(await runFight(loadScenario({ base, read }), runner, { fights: 12 }))));
  const browser = await openBrowser({ "trials.html": pageOfCharts(charts) });
  expect(await faultsOnAPhone(browser, "trials.html").finally(() => browser.close())).toEqual([]);
});
