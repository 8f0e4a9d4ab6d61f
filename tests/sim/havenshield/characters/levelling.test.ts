import { describe, expect, test } from "vitest";
import { Tables } from "../../../../sim/havenshield/powers/tables.ts";
import { ALL_ONES, forcedSheet, scores } from "./forced-sheet.ts";

const BEGINNING = { warrior: "1, 1, 1, 1", rogue: "1, 1, 1", mage: "1, 1" };

/** Rolls a 3 on the race's table, 1 for every attribute and 1 on each die of beginning health; then these levels. */
function levelled(entry, ...levels) {
  const script = ["3", ALL_ONES[entry.class], BEGINNING[entry.class], ...levels];
  return forcedSheet({ race: "adunaic-elf", level: 1 + levels.length, ...entry }, script);
}

test("the Class Attribute by level, p. 25", () => {
  expect([1, 2, 3, 4, 5, 6, 7, 8, 9, 10].map((level) => new Tables().classAttributeAt(level))).toEqual([1, 2, 2, 3, 3, 4, 4, 5, 5, 6]);
});

describe("Hit Dice, pp. 12-21", () => {
  // With every attribute given, no Primary Attribute is checked.
  test.each([
    ["warrior", "human", 3, ["4, 5", "2, 2"], 7 + (9 + 3) + (4 + 3)],
    ["rogue", "human", 3, ["4", "2"], 6 + (4 + 3) + (2 + 3)],
    ["mage", "human", 3, ["4", "2"], 3 + (4 + 2) + (2 + 3)],
    ["mage", "human", -1, ["4", "2"], 3 + (4 + 2) + (2 + 3)],
    ["warrior", "gnome", 3, ["4", "2"], 7 + (4 + 3) + (2 + 3)],
    ["warrior", "halfling", 3, ["4", "2"], 7 + (4 + 3) + (2 + 3)],
    ["mage", "gnome", 1, ["4", "2"], 3 + (4 + 1) + (2 + 1)],
    ["mage", "halfling", 6, ["4", "2"], 3 + (4 + 2) + (2 + 3)],
  ])("a %s %s with STA %i", (calling, race, sta, levels, health) => {
    expect(levelled({ class: calling, race, attributes: scores({ sta }) }, ...levels).health).toBe(health);
  });

  test("a level adds at least 1", () => {
    expect(levelled({ class: "rogue", attributes: scores({ sta: -1 }) }, "1", "1").health).toBe(2 + 1 + 1);
  });

  test("a gain in STA adds nothing for earlier levels", () => {
    const sheet = levelled({ class: "warrior" }, "3, 3, 1 1 STR, 1 1 STA", "3, 3");
    expect([sheet.attributes.sta, sheet.health]).toEqual([2, 5 + (6 + 1) + (6 + 2)]);
  });
});

describe("raising attributes, pp. 27-28", () => {
  test("at an even level, a Primary Attribute rises if either die meets it", () => {
    const start = ["3", "5 5 5, 3 3, 5 5 5, 3 3, 3 3, 3 3", BEGINNING.warrior];
    const sheet = forcedSheet({ class: "warrior", race: "adunaic-elf", level: 2 }, [...start, "1, 1, 1 3 meets STR, 2 2 misses STA"]);
    expect(sheet.attributes).toEqual(scores({ str: 4, sta: 3, soc: 2 }));
  });

  const PASSING = ["6, 6 6, 6 6", "6", "6, 6 6, 6 6", "6", "6, 6 6, 6 6, 6 6", "6", "6, 6 6, 6 6, 6 6", "6", "6, 6 6, 6 6, 6 6"];

  // A Rogue's choices are DEX and PER, then STA, then STR.
  test.each([
    [1, {}, 2],
    [2, { dex: 2, per: 2 }, 2],
    [3, { dex: 2, per: 2, sta: 2 }, 2],
    [4, { dex: 3, per: 3, sta: 2 }, 2],
    [5, { dex: 3, per: 3, sta: 3 }, 3],
    [6, { dex: 4, per: 4, sta: 4 }, 3],
    [7, { dex: 4, per: 4, sta: 4, str: 2 }, 3],
    [8, { dex: 5, per: 5, sta: 5, str: 2 }, 3],
    [9, { dex: 5, per: 5, sta: 5, str: 3 }, 3],
    [10, { dex: 6, per: 6, sta: 6, str: 3 }, 3],
  ])("a Rogue who passes every check, at level %i", (level, raised, primaries) => {
    const sheet = levelled({ class: "rogue" }, ...PASSING.slice(0, level - 1));
    expect(sheet.attributes).toEqual(scores({ soc: 2, ...raised }));
    expect(sheet.primary).toEqual(["dex", "per", "sta"].slice(0, primaries));
  });

  test("two given Primary Attributes stay two past level 5", () => {
    const sheet = levelled({ class: "rogue", primary: ["dex", "per"] }, ...PASSING.slice(0, 4), "6, 6 6, 6 6");
    expect([sheet.primary, sheet.attributes]).toEqual([["dex", "per"], scores({ dex: 4, per: 4, sta: 3, soc: 2 })]);
  });

  test.each([
    ["orc", 5, "6 6", 6],
    ["orc", 6, "1 6", 7],
    ["orc", 6, "5 5", 6],
    ["orc", 10, "6 6", 7],
    ["human", 10, "6 6", 6],
  ])("the greatest STR of an %s at level %i, rolling %s", (race, level, check, str) => {
    const { str: _, ...others } = scores();
    const levels = Array.from({ length: level - 1 }, (_unused, index) => (index % 2 === 0 ? `1, 1, ${check}` : "1, 1"));
    const script = ["3", "6 6 6, 3 3, 3 3 3, 3 3, 3 3, 3 3", BEGINNING.warrior, ...levels];
    expect(forcedSheet({ class: "warrior", race, level, attributes: others }, script).attributes.str).toBe(str);
  });
});
