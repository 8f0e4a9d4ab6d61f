import { describe, expect, test } from "vitest";
import { rollCharacters } from "../../../../analysis/browse.ts";
import { battle, resolve } from "../../../support/battle.ts";
import { forcedSheet, scores } from "./forced-sheet.ts";

const BROM = {
  class: "warrior",
  race: "human",
  descriptor: "none",
  attributes: scores({ str: 3, sta: 2 }),
  primary: ["str", "sta"],
  health: 20,
  weapon: "mace",
  armor: "light-mail",
  shield: "none",
  items: [],
};
const YS = { ...BROM, class: "mage", attributes: scores({ kno: 6, per: 6 }), primary: ["kno", "per"], armor: "none", weapon: "staff" };

/** The generator's dice for the sheet as it is written, none of which count; then those of each later level. */
function grown(sheet, sheetLevel, ...levels) {
  const warrior = sheet.class === "warrior";
  const scoreDice = warrior ? "1 1 1, 1 1, 1 1 1, 1 1, 1 1, 1 1" : "1 1, 1 1, 1 1, 1 1 1, 1 1 1, 1 1";
  const healthDice = Array(warrior ? 2 + 2 * sheetLevel : 1 + sheetLevel).fill("1");
  return forcedSheet({ ...sheet, sheetLevel, level: sheetLevel + levels.length }, ["3", scoreDice, ...healthDice, ...levels]);
}

describe("a real sheet grows by the book, pp. 27-28", () => {
  test("an even level adds the Hit Dice to its own health, and checks each Primary Attribute", () => {
    expect(grown(BROM, 1, "4, 5, 1 3 meets STR, 1 1 misses STA")).toMatchObject({
      level: 2,
      health: 20 + 9 + 2,
      attributes: scores({ str: 4, sta: 2 }),
      weapon: "mace",
      armor: "light-mail",
    });
  });

  test("an odd level raises one other attribute, and a descriptor comes once it qualifies", () => {
    const stout = { ...BROM, attributes: scores({ sta: 3 }), shield: "light" };
    expect(grown(stout, 2, "1, 1")).toMatchObject({ attributes: scores({ sta: 3, dex: 2 }), descriptor: "guardian" });
    expect(grown(BROM, 2, "1, 1").descriptor).toBe("none");
  });

  test("level 5 brings a third Primary Attribute, and never a fourth", () => {
    expect(grown(BROM, 4, "1, 1").primary).toEqual(["str", "sta", "dex"]);
    expect(grown({ ...BROM, primary: ["str", "sta", "soc"] }, 4, "1, 1").primary).toEqual(["str", "sta", "soc"]);
  });

  test("so only a sheet that was written at level 5 or later is warned of having two", () => {
    const isWarned = (sheetLevel) =>
      resolve({ party: [{ ...BROM, level: 7, sheetLevel }], foes: "rat" })
        .warnings.join()
        .includes("two Primary");
    expect([4, 5, 7].map(isWarned)).toEqual([false, true, true]);
  });

  test("a wound is as deep as it was, however much health comes with the levels", () => {
    const [{ health, maxHealth }] = battle({ party: [{ ...BROM, currentHealth: 8, sheetLevel: 1, level: 6 }] }).fight.characters;
    expect([maxHealth > 40, maxHealth - health]).toEqual([true, 12]);
    const [{ entry }] = rollCharacters({ ...BROM, currentHealth: 8, sheetLevel: 1, level: 6 });
    expect(entry.health - entry.currentHealth).toBe(12);
  });

  test("a Mage keeps its schools and spells, and gains a school at level 4 and a Minor Spell at each level", () => {
    const mage = { ...YS, descriptor: "alchemist", schools: ["heal", "holy"], minorSpells: ["light", "minor-heal"] };
    const { schools, minorSpells, health } = grown(mage, 3, "2, 1 1, 1 1");
    expect(schools).toHaveLength(3);
    expect(schools).toEqual(expect.arrayContaining(["heal", "holy"]));
    expect([minorSpells, health]).toEqual([["light", "minor-heal", "shield"], 20 + 2 + 4]);
  });

  test("treasure by level improves its own weapon, and never worsens it", () => {
    const atFour = (weapon) => grown({ ...BROM, gear: "by-level", weapon }, 3, "1, 1, 1 1, 1 1");
    expect(atFour("mace")).toMatchObject({ weapon: "silvered mace +1", armor: "heavy-plate", items: ["healing-potion"] });
    expect(atFour("mace +3").weapon).toBe("silvered mace +3");
  });
});

test("a party's file is grown whole, with other dice each time", () => {
  const read = (name) => ({ name, text: JSON.stringify([BROM, { ...YS, schools: ["heal", "holy"] }]) });
  const entries = rollCharacters({}, 20, 1, { lists: { party: "ours.json" }, set: ["party.*.level=2"], read }).map(({ entry }) => entry);
  const healths = entries.filter((entry) => entry.class === "warrior").map(({ health }) => health);
  expect([entries.length, healths.length, entries[0].level, entries[0].sheetLevel]).toEqual([40, 20, 2, undefined]);
  expect(healths.every((health) => health >= 20 + 2 + 2 && health <= 20 + 12 + 2)).toBe(true);
  expect(new Set(healths).size).toBeGreaterThan(3);
});
