import { describe, expect, test } from "vitest";
import { battle, dummy, hero } from "../../../support/battle.ts";

describe("an attack that the GM may choose", () => {
  const abilities = [{ name: "Spit", rules: [{ on: ["action"], target: "enemies", optional: true, do: [{ damage: 3 }] }] }];

  test.each([
    ["sometimes", "2", [3]],
    ["sometimes", "3, 2 2", [10]],
    ["always", "", [3]],
    ["never", "2 2", [10]],
  ])("alternatives %s, with dice '%s', deals %j", (alternatives, dice, damage) => {
    expect(battle({ foes: [dummy({ abilities })], tactics: { foes: { alternatives } }, first: "foes", dice }).damage()).toEqual(damage);
  });
});

describe("an attack on an area", () => {
  test.each([
    [5, ["Hero"]],
    [6, ["Hero", "Back"]],
  ])("of %i yards catches %j, since the ranks are 6 apart", (area, caught) => {
    const fight = battle({
      party: [hero(), hero({ name: "Back", rank: "back" })],
      foes: [dummy({ abilities: [{ name: "Sweep", rules: [{ strikes: { area } }] }] })],
      first: "foes",
      dice: "2 2, ".repeat(caught.length),
    });
    expect(fight.of("damage").map(({ who }) => who)).toEqual(caught);
  });
});
