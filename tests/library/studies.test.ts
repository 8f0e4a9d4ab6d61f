import { describe, expect, test } from "vitest";
import * as browser from "../../dist/browser.js";
import * as node from "../../library/node.ts";
import { STUDIES } from "../../library/studies.ts";

const { fight, suggest, sweep, tune } = node;
const scenario = { party: "2 warrior:3", foes: "2 ogres" };

test.each(Object.keys(STUDIES))("the study %s is exported for Node and for browsers", (name) => {
  for (const library of [node, browser]) expect({ ...library }[name]).toBeTypeOf("function");
});

test("a study's declaration says which options it needs and which it knows", async () => {
  await expect(tune(scenario, { vary: "foes.0.count=1..3" })).rejects.toThrow("options.target: is missing");
  await expect(sweep(scenario)).rejects.toThrow("options.vary: is missing");
  await expect(suggest(scenario, { precision: 0.01 })).rejects.toThrow("options.precision: is no option here");
});

describe("a saved result with input that has no effect", () => {
  async function savedWithFault() {
    const saved = await fight(scenario, { fights: 5, seed: "kept" });
    const party = [{ ...saved.scenario.party[0], count: 1, currentHealth: 500 }];
    return { ...saved, module: "house.mjs", scenario: { ...saved.scenario, party } };
  }
  const options = { shapes: ["solo"], count: 1, fights: 50, hd: { min: 1, max: 1 } };

  test("gives suggest a warning, its seed and the name of its module, though the scenario alone is refused", async () => {
    const saved = await savedWithFault();
    await expect(suggest(saved.scenario, options)).rejects.toThrow("currentHealth");
    const { seed, warnings } = await suggest(saved, options);
    expect(seed).toBe("kept");
    expect(warnings.join()).toMatch(/house\.mjs.*currentHealth/);
  });

  test("still opens under a change that needs the resolved scenario", async () => {
    const { seed, warnings } = await sweep(await savedWithFault(), { vary: ["foes.0.health=x1..x2:1"], fights: 5 });
    expect(seed).toBe("kept");
    expect(warnings.join()).toContain("currentHealth");
  });
});
