import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { runFight } from "../../analysis/fight.ts";
import { loadScenario } from "../../scenario/load.ts";
import { inThisThread } from "../support/run.ts";

const text = (path) => readFileSync(path, "utf8");
const scenarios = readdirSync("examples", { recursive: true })
  .map((name) => join("examples", name))
  .filter((path) => path.endsWith(".yaml") && ["foes", "encounters"].some((key) => key in parse(text(path))))
  .filter((path) => !("campaign" in parse(text(path))));

test("the campaign is played from level 1 to 10, with no warning but that the diet fills in", async () => {
  const loaded = loadScenario({ base: { name: "campaign.yaml", text: text("examples/campaign.yaml") } });
  const { metrics, warnings } = await runFight(loaded, inThisThread, { fights: 2 });
  expect([metrics.finished.value, warnings]).toEqual([1, [expect.stringContaining("the diet is met there")]]);
});

describe.each(scenarios)("%s", (path) => {
  const read = (name) => ({ name, text: text(join(dirname(path), name)) });

  test("is a fight that can go either way", async () => {
    const { metrics } = await runFight(loadScenario({ base: { name: path, text: text(path) }, read }), inThisThread, { fights: 400 });
    expect(metrics.win.value).toBeGreaterThan(0.05);
    expect(metrics.anyDown.value).toBeGreaterThan(0.01);
  });
});
