import { describe, expect, test } from "vitest";
import { battle, dummy, hero } from "../../../support/battle.ts";

const NO_SPELLS = { minorSpellLimit: 0 };

test.each([
  ["warrior", "club", 2 + 5],
  ["warrior", "unarmed", 5],
  ["rogue", "club", 5],
  ["rogue", "unarmed", 2],
  ["mage", "club", 2],
  ["mage", "unarmed", 1],
])("Class Damage, pp. 17-21: a %s (%s) deals %i on a 2 and a 5", (calling, weapon, damage) => {
  expect(battle({ party: [hero({ class: calling, weapon })], rules: NO_SPELLS, dice: "2 5" }).damage("Dummy")).toEqual([damage]);
});

test.each([
  ["warrior", 4 + 2, 7 + 4],
  ["rogue", 4, 6 + 4],
  ["mage", 4, 1 + 4],
])("only COM adds to a weapon's Attack Roll, and never to damage (p. 6): a level 2 %s with STR 4", (calling, bonus, damage) => {
  const party = [hero({ class: calling, level: 2, attributes: { str: 4 }, weapon: "long-sword" })];
  const fight = battle({ party, rules: NO_SPELLS, dice: "1 6" });
  expect([fight.of("attack")[0].bonus, fight.damage("Dummy")]).toEqual([bonus, [damage]]);
});

test.each([
  ["warrior", "str", false, 3],
  ["warrior", "dex", true, 0],
  ["mage", "dex", true, 3],
  ["mage", "dex", false, 0],
  ["rogue", "dex", false, 0],
])("Class Attributes on saves, p. 24: a level 4 %s, %s, against a spell: %s", (calling, attribute, spell, bonus) => {
  const abilities = [{ name: "Jolt", rules: [{ on: ["hit"], do: [{ save: { [attribute]: 9, spell }, fail: [{ damage: 1 }] }] }] }];
  const fight = battle({ party: [hero({ class: calling, level: 4 })], foes: [dummy({ abilities })], first: "foes", dice: "2 2, 3 3" });
  expect(fight.of("test")).toMatchObject([{ bonus, passed: bonus === 3 }]);
});

describe("Health Surge, p. 17", () => {
  const tactics = { party: { healAt: 0.5 } };
  const wounded = (changes) => [hero({ health: 40, currentHealth: 20, attributes: { sta: 2 }, ...changes })];

  test("heals 1d6+STA beside the attack, once in a fight", () => {
    const fight = battle({ party: wounded(), tactics, dice: "4 surge, 1 2 miss, 2 2 hit, 1 2 miss" });
    expect(fight.of("heal").map(({ amount }) => amount)).toEqual([6]);
    expect(fight.health()).toBe(20 + 6 - 10);
  });

  test("waits while health is above the threshold", () => {
    expect(battle({ party: wounded({ currentHealth: 21 }), tactics, dice: "1 2 miss" }).health()).toBe(21);
  });

  test.each(["rogue", "mage"])("a %s has none", (calling) => {
    expect(battle({ party: wounded({ class: calling, weapon: "club" }), tactics, dice: "1 2 miss" }).health()).toBe(20);
  });
});

describe("Pinpoint Attack, p. 19", () => {
  const rogue = (weapon) => [hero({ class: "rogue", weapon, attributes: { dex: 3 } })];

  test.each([
    ["long-sword", 2, 2 + 5],
    ["long-sword", 3, 5],
    ["dagger", 2, 5],
    ["dagger", 3, 2],
    ["claymore", 2, 5 + 2],
    ["short-bow", 2, 5],
  ])("DEX 3 with a %s against HD %i deals %i on a 2 and a 5", (weapon, hd, damage) => {
    expect(battle({ party: rogue(weapon), foes: [dummy({ hd })], dice: "2 5" }).damage("Dummy")).toEqual([damage]);
  });

  test.each([
    [2, 9, 2 + 5],
    [3, 1, 5],
  ])("against an NPC it is DEX that counts: DEX %i at level %i", (dex, level, damage) => {
    const foes = [{ npc: "warrior", name: "Guard", level, attributes: { dex }, armor: "none", shield: "none" }];
    expect(battle({ party: rogue("rapier"), foes, dice: "2 5" }).damage("Guard")).toEqual([damage]);
  });
});

test("Magic Blast, p. 50: MAG to hit, and H + PER for damage", () => {
  const fight = battle({ party: [hero({ class: "mage", level: 4, attributes: { per: 2, kno: 5 } })], dice: "2 5" });
  expect([fight.of("attack")[0].bonus, fight.damage("Dummy")]).toEqual([3, [5 + 2]]);
});
