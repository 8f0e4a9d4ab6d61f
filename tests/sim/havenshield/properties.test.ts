import fc from "fast-check";
import { expect, test } from "vitest";
import { BOOK } from "../../../sim/havenshield/bestiary/book/index.ts";
import { WEAPONS } from "../../../sim/havenshield/items/weapons.ts";
import { RULINGS } from "../../../sim/havenshield/schema/rulings.ts";
import { battle, dummy } from "../../support/battle.ts";
import { brokenInvariants } from "../../support/invariants.ts";
import { simulate } from "../../support/run.ts";

const oneOf = (...values) => fc.constantFrom(...values);
const some = (keys) => fc.record(keys, { requiredKeys: [] });
const rank = oneOf("front", "back");
const character = some({
  class: oneOf("warrior", "rogue", "mage"),
  level: fc.integer({ min: 1, max: 10 }),
  weapon: oneOf(...Object.keys(WEAPONS)),
  luck: fc.nat(3),
  rank,
});
const group = fc.record({ monster: oneOf(...BOOK.map(({ id }) => id)), count: fc.integer({ min: 1, max: 3 }), rank });
const wordSwitches = RULINGS.filter(({ alternatives }) => !/\d/.test(alternatives.join()));
const scenario = fc.record({
  party: fc.array(character, { minLength: 1, maxLength: 5 }),
  allies: fc.array(group, { maxLength: 1 }),
  foes: fc.array(group, { minLength: 1, maxLength: 3 }),
  distance: oneOf(0, 0, 8, 40),
  scene: fc.subarray(["darkness", "open-sky", "forest", "fog", "party-sneaks", "foes-sneak"]),
  tactics: some({
    party: some({
      target: oneOf("weakest", "random", "most-dangerous"),
      battleBonus: oneOf("best", "second-attack", "escalate", "deescalate", "initiative-seize", "damage-armor"),
      luck: fc.subarray(["reroll", "out-of-action", "advantage", "max-damage", "revive"]),
    }),
    foes: some({ target: oneOf("random", "spread", "weakest", "back-rank") }),
  }),
  rules: some(Object.fromEntries(wordSwitches.map((ruling) => [ruling.key, oneOf(ruling.default, ...ruling.alternatives)]))),
});

test("any mix of creatures, scenes, tactics and rulings keeps the invariants", () => {
  fc.assert(
    fc.property(scenario, (data) => {
      expect(brokenInvariants(data, 6)).toEqual([]);
    }),
    { seed: 2016, numRuns: Number(process.env.PROPERTY_RUNS ?? 200) },
  );
});

test("every fight has one outcome, and nobody dies without dropping", async () => {
  await fc.assert(
    fc.asyncProperty(scenario, async (data) => {
      const { win, loss, draw, escape: escaped, anyDown, anyDeath, healthLost } = (await simulate(data, { fights: 20 })).metrics;
      expect(win.value + loss.value + draw.value + escaped.value).toBeCloseTo(1, 12);
      expect(anyDeath.value).toBeLessThanOrEqual(anyDown.value);
      expect(healthLost.value).toBeLessThanOrEqual(1);
    }),
    { seed: 2016, numRuns: 60 },
  );
});

test.each([
  ["escalation that escalates", { on: "escalation", do: { escalate: 1 } }],
  ["a death that it rises from, to die again", { on: ["start", "death"], target: "self", do: [{ rise: true }, { takeOut: "dead" }] }],
])("abilities that trigger one another without end are refused: %s", (_, rule) => {
  const foes = [dummy({ abilities: { name: "Echo", ...rule } })];
  expect(() => battle({ foes, escalateAfter: [1], dice: "1 2, 6 6" })).toThrow(/abilities keep triggering without end, Dummy's Echo/);
});
