import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { rollCharacters } from "../../../../analysis/browse.ts";
import { replayFight } from "../../../../analysis/replay.ts";
import { RACE_IDS } from "../../../../sim/havenshield/characters/races.ts";
import { resolve } from "../../../support/battle.ts";

const roll = (entry, count, seed = "sheets") => rollCharacters(entry, count, seed).map((card) => card.entry);
const RUNS = { seed: 1, numRuns: 200 };

const entries = fc
  .record(
    { class: fc.constantFrom("warrior", "rogue", "mage"), race: fc.constantFrom(...RACE_IDS), level: fc.integer({ min: 1, max: 10 }) },
    { requiredKeys: ["level"] },
  )
  .filter((entry) => !(entry.class === "mage" && entry.race?.includes("dwarf")));

describe("any generated character", () => {
  test("keeps to the limits of pp. 10-28", () => {
    const check = (entry, seed) => {
      for (const { class: calling, race, level, attributes, primary, health } of roll(entry, 10, seed)) {
        const { str, ...others } = attributes;
        expect(Math.min(str, ...Object.values(others))).toBeGreaterThanOrEqual(-1);
        expect(Math.max(...Object.values(others))).toBeLessThanOrEqual(6);
        expect(str).toBeLessThanOrEqual(race === "orc" && level >= 6 ? 7 : 6);
        expect(primary).toHaveLength(level >= 5 ? 3 : 2);
        expect(primary).toContain({ warrior: "str", rogue: "dex", mage: "kno" }[calling]);
        expect(calling === "mage" && race.includes("dwarf")).toBe(false);
        expect(health).toBeGreaterThanOrEqual(level + 1);
      }
    };
    fc.assert(fc.property(entries, fc.string(), check), RUNS);
  });

  test("is the same character one level on, with more health and no lower attribute", () => {
    const check = (entry, seed) => {
      fc.pre(entry.level < 10);
      const [[before], [after]] = [entry.level, entry.level + 1].map((level) => roll({ ...entry, level }, 1, seed));
      expect([after.class, after.race]).toEqual([before.class, before.race]);
      expect(after.health).toBeGreaterThan(before.health);
      for (const [name, score] of Object.entries(before.attributes)) expect([0, 1]).toContain(after.attributes[name] - score);
    };
    fc.assert(fc.property(entries, fc.string(), check), RUNS);
  });

  test("fights as the same character when its sheet is used as an entry, with nothing untrained or made up", () => {
    // Habits are formed for the average character of an entry, so only weighing every turn gives both the same choices.
    const tactics = { party: { powers: "all" } };
    const check = (entry, seed) => {
      const [sheet] = roll(entry, 1, seed);
      const [written, generated] = [sheet, entry].map((each) => resolve({ party: [{ ...each, name: "Ana" }], foes: "ogre", tactics }));
      expect(replayFight(written, 0, seed).events).toEqual(replayFight(generated, 0, seed).events);
      expect(written.warnings.join()).not.toMatch(/Made up|not trained/);
    };
    fc.assert(fc.property(entries, fc.string(), check), { ...RUNS, numRuns: 40 });
  });
});

test("a sheet shows every Primary Attribute when the entry chose only one", () => {
  expect(roll({ class: "warrior", primary: ["kno"] }, 1)[0].primary).toEqual(["str", "kno"]);
});

describe("over many characters", () => {
  const COUNT = 9600;
  const expectShare = (hits, share) =>
    expect(Math.abs(hits - COUNT * share)).toBeLessThanOrEqual(4 * Math.sqrt(COUNT * share * (1 - share)));

  test.each([
    ["warrior", RACE_IDS],
    ["mage", RACE_IDS.filter((race) => !race.includes("dwarf"))],
  ])("a %s is equally often each race that it may be", (calling, races) => {
    const sheets = roll({ class: calling }, COUNT);
    for (const race of races) expectShare(sheets.filter((sheet) => sheet.race === race).length, 1 / races.length);
  });

  // Nothing on the Halfling's table touches STR. The counts are of the 216 throws of three dice.
  test.each([
    ["rogue", [6, 30, 90, 54, 30, 6]],
    ["warrior", [1, 10, 58, 70, 61, 16]],
  ])("a Halfling %s's STR follows the table of p. 24", (calling, ways) => {
    const sheets = roll({ class: calling, race: "halfling" }, COUNT);
    for (const [index, count] of ways.entries())
      expectShare(sheets.filter(({ attributes }) => attributes.str === index - 1).length, count / 216);
  });

  test("two characters of one entry are rolled apart", () => {
    const loaded = resolve({ party: [{ class: "warrior", count: 2 }], foes: "goblin" });
    const twins = Array.from({ length: 50 }, (_, fight) => replayFight(loaded, fight).events).filter(
      ([first, second]) => JSON.stringify(first.sheet) === JSON.stringify(second.sheet),
    );
    expect(twins).toEqual([]);
  });
});
