import { describe, expect, test } from "vitest";
import { replayFight } from "../../../../analysis/replay.ts";
import { battle, hero, resolve } from "../../../support/battle.ts";

const load = (entry) => resolve({ party: [entry], foes: "ogre" });

/** The character as each of 60 fights begins: enough to meet every row of a race's table. */
function arrivals(entry) {
  const loaded = load(entry);
  return Array.from({ length: 60 }, (_, fight) => replayFight(loaded, fight).events.find(({ type }) => type === "character"));
}

describe("what an entry gives is final", () => {
  test("neither race, table nor level changes it", () => {
    const given = { health: 17, weapon: "dagger", armor: "light-leather", shield: "light", rank: "back" };
    const seen = arrivals({ class: "warrior", race: "orc", level: 8, attributes: { str: 1, soc: 3 }, ...given });
    for (const { sheet, health } of seen) {
      expect(sheet).toMatchObject({ ...given, attributes: { str: 1, soc: 3 } });
      expect([health, sheet.backup]).toEqual([17, undefined]);
    }
    expect(new Set(seen.map(({ sheet }) => sheet.attributes.dex)).size).toBeGreaterThan(2);
  });

  test("an empty list of items rules out the Orc's magical weapon", () => {
    const enchanted = (more) => arrivals({ class: "warrior", race: "orc", ...more }).some(({ sheet }) => sheet.weapon.includes("+1"));
    expect([enchanted({}), enchanted({ items: [] })]).toEqual([true, false]);
  });

  test("wounds are carried into every fight", () => {
    for (const { sheet, health } of arrivals(hero({ health: 30, currentHealth: 7 }))) expect([health, sheet.health]).toEqual([7, 30]);
  });

  test("a rolled maximum caps the given current health", () => {
    const arrived = arrivals({ class: "mage", currentHealth: 9 });
    for (const { sheet, health } of arrived) expect(health).toBe(Math.min(9, sheet.health));
    expect(arrived.some(({ health }) => health < 9)).toBe(true);
  });

  test("a wounded character drops at its current health", () => {
    const state = (currentHealth, dice) => battle({ party: [hero({ currentHealth })], first: "foes", dice }).state();
    expect([state(10, "2 2"), state(11, "2 2")]).toEqual(["down", "standing"]);
  });
});

describe("a named character's warning", () => {
  const madeUp = (entry) => load(entry).warnings.filter((warning) => warning.startsWith("Made up"));

  test("lists what was left out", () => {
    const [warning] = madeUp({ name: "Ana", class: "rogue", level: 2, weapon: "rapier", attributes: { str: 0, dex: 3, sta: 1, per: 2 } });
    expect(warning).toMatch(/^Made up for Ana: race, health, armor, shield, attributes \(kno, soc\),? and primary\./);
  });

  test.each(["class", "level", "race", "attributes", "primary", "health", "weapon", "armor", "shield"])("names %s alone", (key) => {
    const { [key]: _, ...entry } = hero();
    expect(madeUp(entry)).toEqual([expect.stringMatching(new RegExp(`^Made up for Hero: ${key}( \\(1\\))?\\.`))]);
  });

  test("leaves out Luck, which the book sets at 1 (p. 8)", () => expect(madeUp({ ...hero(), luck: undefined })).toEqual([]));

  test("is absent for a whole sheet, and for a character with no name", () => {
    expect([madeUp(hero()), madeUp({ class: "rogue" })]).toEqual([[], []]);
  });
});

test.each([
  [{ level: 0 }, /level/],
  [{ level: 11 }, /level/],
  [{ health: 10, currentHealth: 11 }, /above the maximum 'health' of 10/],
  [{ primary: ["str", "str"] }, /twice/],
  [{ class: "rogue", descriptor: "paladin" }, /descriptor of the warrior/],
  [{ secondRace: "orc" }, /needs 'race'/],
  [{ weapon: "long-swrod" }, /no weapon 'long-swrod'.*long sword/],
])("%j is refused", (entry, message) => {
  expect(() => load(entry)).toThrow(message);
});
