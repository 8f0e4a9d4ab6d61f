import { describe, expect, test } from "vitest";
import { battle, dummy, hero, resolve } from "../../../support/battle.ts";
import { ALL_ONES, forcedSheet, scores } from "./forced-sheet.ts";

const warrior = (entry, row) => forcedSheet({ class: "warrior", ...entry }, [`${row}`, ALL_ONES.warrior, "1, 1, 1, 1"]);

const DWARF_TABLE = [10, "sta", "language", "minor-item", "kno", "str"];

// A number is health. A Human's choices go to a Warrior's STR and STA.
describe.each([
  ["stoneborn-dwarf", { sta: 2 }, DWARF_TABLE],
  ["sun-dwarf", { sta: 2 }, DWARF_TABLE],
  ["adunaic-elf", { soc: 2 }, ["dex", "soc", "language", "minor-item", "per", "kno"]],
  ["tawarwaith-elf", { dex: 2 }, ["companion", "dex", "language", "minor-item", "per", "sta"]],
  ["gnome", { kno: 2 }, ["companion", "kno", "language", "minor-item", "dex", "per"]],
  ["halfling", { dex: 2 }, ["kno", "dex", "language", "minor-item", "soc", "per"]],
  ["human", { str: 2, sta: 2 }, [5, "str", "language", "minor-item", "soc", "str"]],
  ["orc", { str: 3, soc: 0 }, [10, "soc", 5, "magic-weapon", "per", "sta"]],
])("the bonuses and table of the %s, pp. 10-15", (race, bonuses, table) => {
  test.each(table.map((result, index) => [index + 1, result]))("%i gives %s", (row, result) => {
    const attributes = scores(bonuses);
    if (result in attributes) attributes[result]++;
    const health = typeof result === "number" ? result : 0;
    const gift = health > 0 || result in attributes ? null : result;
    expect(warrior({ race }, row)).toMatchObject({ attributes, health: 4 + attributes.sta + health, gift });
  });
});

test("an Orc's magical weapon is +1", () => {
  expect([warrior({ race: "orc" }, 4).weapon, warrior({ race: "orc" }, 5).weapon]).toEqual(["long-sword +1", "long-sword"]);
});

test("an Orc's SOC stops at -1, the lowest attribute of p. 24", () => {
  expect(forcedSheet({ class: "warrior", race: "orc" }, "5, 3 3 3, 3 3, 3 3 3, 3 3, 3 3, 1 1, 1, 1, 1, 1").attributes.soc).toBe(-1);
});

test.each(["stoneborn-dwarf", "sun-dwarf"])("a %s cannot be a Mage", (race) => {
  expect(() => resolve({ party: [{ class: "mage", race }], foes: "goblin" })).toThrow(/cannot be a Mage \(p\. 10\)/);
});

describe("half races, p. 15", () => {
  const entryOf = (entry) => resolve({ party: [entry], foes: "goblin" }).scenario.party[0];

  test("the main race gives the bonuses, and the second the table", () => {
    expect(warrior({ race: "orc", secondRace: "halfling" }, 2).attributes).toEqual(scores({ str: 3, soc: 0, dex: 2 }));
    expect(warrior({ race: "halfling", secondRace: "orc" }, 1)).toMatchObject({ attributes: scores({ dex: 2 }), health: 4 + 1 + 10 });
  });

  test("the main race is written first, and alone decides who may be a Mage", () => {
    expect(entryOf({ class: "mage", race: "gnome/sun dwarf" })).toMatchObject({ race: "gnome", secondRace: "sun-dwarf" });
    expect(() => entryOf({ class: "mage", race: "sun dwarf/gnome" })).toThrow(/cannot be a Mage/);
  });

  test("'half-orc' is refused, since it names one race, but a Halfling is no half race", () => {
    expect(() => entryOf({ race: "half-orc" })).toThrow(/main first/);
    expect(entryOf({ race: "Halfling" }).race).toBe("halfling");
  });

  test("traits in a fight are the main race's", () => {
    const edge = (race) =>
      battle({ party: [hero({ race })], scene: ["darkness"], dice: race === "orc/human" ? "3 3" : "3 3 3" }).of("attack")[0].edge;
    expect([edge("orc/human"), edge("human/orc")]).toEqual(["plain", "disadvantage"]);
  });
});

describe("traits in a fight", () => {
  const dice = (edge) => (edge === "plain" ? "3 3" : "3 3 3");

  test.each([
    ["stoneborn-dwarf", 8, "plain", "plain"],
    ["sun-dwarf", 8, "plain", "plain"],
    ["adunaic-elf", 12, "plain", "disadvantage"],
    ["tawarwaith-elf", 12, "plain", "disadvantage"],
    ["gnome", 8, "plain", "plain"],
    ["halfling", 8, "disadvantage", "disadvantage"],
    ["human", 10, "disadvantage", "disadvantage"],
    ["orc", 10, "plain", "plain"],
  ])("a %s has Move %i + DEX, and rolls %s in dim light and %s in darkness", (race, move, dim, dark) => {
    const party = [hero({ race, attributes: { dex: 2 } })];
    expect(battle({ party }).combatant("Hero").current.speed).toBe(move + 2);
    expect(battle({ party, scene: ["dim-light"], dice: dice(dim) }).of("attack")[0].edge).toBe(dim);
    expect(battle({ party, scene: ["darkness"], dice: dice(dark) }).of("attack")[0].edge).toBe(dark);
  });

  test.each([
    ["gnome", "L", "advantage"],
    ["halfling", "L", "advantage"],
    ["halfling", "M", "plain"],
    ["sun-dwarf", "L", "plain"],
    ["sun-dwarf", "H", "advantage"],
  ])("a %s attacks a foe of size %s: %s (p. 47)", (race, size, edge) => {
    expect(battle({ party: [hero({ race })], foes: [dummy({ size })], dice: dice(edge) }).of("attack")[0].edge).toBe(edge);
  });

  test.each([
    ["stoneborn-dwarf", "sunlight", "disadvantage"],
    ["stoneborn-dwarf", "open-sky", "disadvantage"],
    ["sun-dwarf", "sunlight", "plain"],
  ])("a %s under %s rolls everything with %s", (race, scene, edge) => {
    const fight = battle({ party: [hero({ race })], scene: [scene], dice: `${dice(edge)}, ${dice(edge)}` });
    expect(["initiative", "attack", "defense"].map((roll) => fight.of(roll)[0].edge)).toEqual([edge, edge, edge]);
  });

  test.each([
    ["stoneborn-dwarf", 6],
    ["human", 12],
  ])("a %s takes %i from a spell of 12", (race, damage) => {
    expect(battle({ party: [hero({ race })], foes: [{ npc: "mage", level: 4 }], first: "foes", dice: "1 2" }).damage()).toEqual([damage]);
  });

  test("Magic Resistance does not halve a magic weapon's blow", () => {
    const foes = [{ npc: "warrior", attributes: { str: 2 }, weapon: "mace +1" }];
    expect(battle({ party: [hero({ race: "stoneborn-dwarf" })], foes, first: "foes", dice: "1 2" }).damage()).toEqual([7 + 2 + 1]);
  });

  test.each([
    ["halfling", "improvised", 2 + 5],
    ["halfling", "unarmed", 5],
    ["human", "improvised", 5],
  ])("a %s Warrior fighting %s deals %i on a 2 and a 5", (race, weapon, damage) => {
    expect(battle({ party: [hero({ race, weapon })], dice: "2 5" }).damage("Dummy")).toEqual([damage]);
  });
});
