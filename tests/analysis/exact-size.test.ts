import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { solveExactly } from "../../analysis/exact.ts";
import { loadScenario } from "../../scenario/load.ts";
import { estimateWork, MOST_WORK } from "../../sim/havenshield/exact/size.ts";
import { termsOf } from "../../sim/havenshield/exact/terms.ts";

const base = { name: "duel.yaml", text: readFileSync("examples/duel.yaml", "utf8") };
const duel = (own, foe, ...set) => loadScenario({ base, set: [`party.0.health=${own}`, `foes.0.health=${foe}`, ...set] });

test.each([
  [3000, 3000],
  [600, 600],
  [60, 100_000],
  [3000, 20, "foes.0.defense=19", "foes.0.ap=8", "rules.fatalBlows=never", "foes.0.damage=[1,7,13]"],
])("%d health against %d is seen to be too large before it is solved", (...sizes) => {
  expect(estimateWork(termsOf(duel(...sizes).scenario))).toBeGreaterThan(MOST_WORK);
  expect(() => solveExactly(duel(...sizes))).toThrow("too many states");
});

test("much health on one side is no obstacle to a short duel", () => {
  expect(solveExactly(duel(3000, 30)).metrics.win.value).toBeCloseTo(1, 6);
});
