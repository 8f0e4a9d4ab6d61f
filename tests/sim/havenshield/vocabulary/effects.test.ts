import { expect, test } from "vitest";
import { battle, dummy, hero, resolve } from "../../../support/battle.ts";

const warningsOf = (effects) =>
  resolve({ party: "warrior", foes: "ogre", powers: [{ name: "Shove", of: "warrior", takes: "fast", target: "enemy", do: effects }] })
    .warnings;

test("an action with an effect that tactics do not value says so", () => {
  expect(warningsOf({ save: { str: 9 }, fail: [{ damage: 2 }, { scene: "forest" }] })).toEqual([
    expect.stringContaining("no worth to 'scene' in Shove"),
  ]);
  expect(warningsOf([{ damage: 2 }, { scene: "torchlight" }, { scene: "fog" }, { handler: "absorb" }])).toEqual([]);
});

test("a free push that costs a foe its turns is used unbidden", () => {
  const powers = [{ name: "Shove", of: "warrior", takes: "free", perFight: 1, target: "enemy", do: { push: 60 } }];
  expect(battle({ powers, tactics: { party: { powers: "all" } } }).uses()).toEqual(["Shove"]);
});

test.each([
  ["poison passes armour", {}, 200 - 4],
  ["fire of its own does not", { type: "fire" }, 200 - 1],
])("a poison's damage of 4 against AP 3: %s", (_, own, health) => {
  const venom = { condition: "poisoned", type: "poison", rounds: 3, each: { damage: 4, ...own } };
  const foe = dummy({ damage: [0], abilities: [{ name: "Venom", on: "start", target: "enemies", do: venom }] });
  expect(battle({ party: [hero({ armor: "light-mail" })], foes: [foe] }).health("Hero")).toBe(health);
});
