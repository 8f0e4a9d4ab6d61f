import { describe, expect, test } from "vitest";
import { battle, dummy, hero } from "../../../support/battle.ts";

const hex = (save, fail = [{ damage: 5 }]) =>
  dummy({ abilities: [{ name: "Hex", rules: [{ on: ["start"], target: "enemies", do: [{ save, fail }] }] }] });
const saving = (character, save, dice, more = {}) => battle({ party: [hero(character)], foes: [hex(save)], dice, ...more });

describe("saves, pp. 24-25", () => {
  test("2d6 + the attribute must meet the DN", () => {
    expect(saving({ attributes: { sta: 3 } }, { sta: 12 }, "4 5").damage()).toEqual([]);
    expect(saving({ attributes: { sta: 3 } }, { sta: 12 }, "4 4").damage()).toEqual([5]);
  });

  test("no roll passes or fails of itself", () => {
    expect(saving({}, { sta: 2 }, "1 1").damage()).toEqual([]);
    expect(saving({}, { sta: 13 }, "6 6").damage()).toEqual([5]);
  });

  test.each(["skill-tests", "all-rolls"])("a Primary Attribute gives Advantage under %s", (primaryAdvantage) => {
    expect(saving({}, { kno: 10 }, "1 4 6", { rules: { primaryAdvantage } }).of("test")).toMatchObject([{ total: 10, passed: true }]);
  });

  test("a Primary Attribute cancels a Disadvantage", () => {
    expect(saving({}, { sta: 10, disadvantage: true }, "1 4 6").of("test")[0].total).toBe(5);
    expect(saving({}, { kno: 10, disadvantage: true }, "4 6").of("test")[0].total).toBe(10);
  });

  test("a stance and darkness leave a save alone, and untrained armour does not (p. 32)", () => {
    const more = { scene: ["darkness"], tactics: { party: { stance: "defensive" } } };
    expect(saving({}, { dex: 10 }, "4 6", more).of("test")[0].edge).toBe("plain");
    expect(saving({ class: "mage", armor: "light-leather" }, { per: 10 }, "1 4 6").of("test")[0].edge).toBe("disadvantage");
  });

  test.each([
    ["warrior", { str: 10 }, 3],
    ["warrior", { dex: 10 }, 0],
    ["warrior", { sta: 10, spell: true }, 0],
    ["mage", { sta: 10, spell: true }, 3],
    ["mage", { sta: 10 }, 0],
    ["mage", { str: 10 }, 0],
    ["rogue", { dex: 10 }, 0],
  ])("a level 4 %s against %o adds %i", (name, save, bonus) => {
    expect(saving({ class: name, level: 4 }, save, "3 4").of("test")[0].total).toBe(7 + bonus);
  });

  test.each([
    ["the higher attribute", { dex: 2 }, { sta: 10, dex: 10 }, "3 4", "DEX 10"],
    ["the lower DN", { dex: 2 }, { sta: 7, dex: 10 }, "3 4", "STA 7"],
    // 9 or more is 10 in 36 on two dice; 10 or more is 77 in 216 on the best two of three.
    ["Advantage over 1 point", { dex: 1 }, { dex: 10, kno: 10 }, "3 4 5", "KNO 10"],
    ["2 points over Advantage", { dex: 2 }, { dex: 10, kno: 10 }, "3 4", "DEX 10"],
  ])("of two attributes it takes the better chance: %s", (_, attributes, save, dice, chosen) => {
    expect(saving({ attributes }, save, dice).saves()).toEqual([chosen]);
  });

  test.each([
    [1, 1],
    [4, 2],
    [5, 3],
  ])("a stat block of HD %i adds %i", (hd, bonus) => {
    const fight = battle({ allies: [dummy({ name: "Ally", hd })], foes: [hex({ sta: 10 })], dice: "6 6, 3 4" });
    expect(fight.of("test", "Ally")[0].total).toBe(7 + bonus);
  });
});
