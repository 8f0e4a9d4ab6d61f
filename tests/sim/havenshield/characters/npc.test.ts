import { describe, expect, test } from "vitest";
import { battle, hero, resolve } from "../../../support/battle.ts";

const attributes = { str: 4, dex: 2, sta: 3, per: 1, kno: 5, soc: 0 };
const npc = (calling, more = {}) => ({ npc: calling, name: "Foe", attributes, ...more });
const block = (entry) => resolve({ party: [hero()], foes: [entry] }).scenario.foes[0];
const LEVELS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const byLevel = (calling, read) => LEVELS.map((level) => read(block(npc(calling, { level }))));

describe("an NPC's stat block, pp. 65-66", () => {
  test("a Warrior", () => {
    expect(block(npc("warrior", { level: 4, weapon: "long-sword", armor: "light-plate", shield: "medium" }))).toMatchObject({
      hd: 4,
      initiative: 7 + 4,
      attk: 7 + 4 + 3,
      damage: [7 + 4],
      defense: 7 + 2 + 2,
      ap: 5,
      move: 10 + 2 - 3,
    });
  });

  test("a Rogue adds no Class Attribute", () => {
    expect(block(npc("rogue", { level: 4, weapon: "rapier" }))).toMatchObject({ attk: 7 + 2, damage: [4 + 1], defense: 7 + 2 });
  });

  test("a Mage with a weapon", () => {
    expect(block(npc("mage", { level: 4, weapon: "staff" }))).toMatchObject({ attk: 7 + 2, damage: [2 + 4], ap: 0, rank: "front" });
  });

  test("a Mage's Magic Blast has Attk 7+KNO+MAG, and the mean damage of the table on p. 51", () => {
    expect(byLevel("mage", ({ attk }) => attk - 7 - 5)).toEqual([1, 2, 2, 3, 3, 4, 4, 5, 5, 6]);
    const [low, high] = [91 / 36, 161 / 36];
    const means = [high, 7, 7, 12, 12, 12 + low, 12 + low, 12 + high, 12 + high, 12 + 7];
    expect(byLevel("mage", ({ damage }) => damage[0])).toEqual(means.map(Math.round));
  });

  test("health, where the first level gives only the base, as in the Mage's printed list", () => {
    const health = (calling) => byLevel(calling, (foe) => foe.health);
    expect(health("mage")).toEqual([8, 14, 21, 29, 38, 48, 59, 71, 84, 98]);
    expect(health("warrior")).toEqual(LEVELS.map((level) => 14 + 3 + (7 + 3) * (level - 1)));
    expect(health("rogue")).toEqual(LEVELS.map((level) => 10 + 3 + (4 + 3) * (level - 1)));
  });

  test.each([
    ["sun-dwarf", "M", 8],
    ["adunaic-elf", "M", 12],
    ["gnome", "S", 8],
    ["halfling", "S", 8],
    ["human", "M", 10],
    ["orc", "M", 10],
  ])("a %s has size %s and Move %i + DEX", (race, size, move) => {
    expect(block(npc("rogue", { race }))).toMatchObject({ size, move: move + 2 });
  });

  test.each([
    ["hand-axe", 7 + 2 + 1 + 3, 5],
    ["claymore", 7 + 2 - 3, 11 + 2],
    ["halberd", 7 + 2, 11],
  ])("with a %s and a light shield, Defense is %i and Dmg %i (p. 47)", (weapon, defense, damage) => {
    expect(block(npc("warrior", { weapon, shield: "light" }))).toMatchObject({ defense, damage: [damage] });
  });

  test("a given stat replaces the formula's", () => {
    expect(block(npc("warrior", { level: 3, health: 99, attk: 8 }))).toMatchObject({ health: 99, attk: 8, initiative: 10 });
  });

  test("shorthand gives the class, race, level and number", () => {
    const [foe] = resolve({ party: [hero()], foes: "2 gnome mage:5" }).scenario.foes;
    expect(foe).toMatchObject({ count: 2, hd: 5, size: "S", health: 38, rank: "back" });
  });

  test("a Dwarf cannot be a Mage here either", () => {
    expect(() => block(npc("mage", { race: "sun-dwarf" }))).toThrow(/cannot be a Mage \(p\. 10\)/);
  });
});

describe("an NPC in a fight", () => {
  test("its damage escalates by 4, and its Crit doubles it", () => {
    const fight = battle({ foes: [npc("warrior")], first: "foes", escalateAfter: [1], dice: "2 2 hit, 1 2 miss, 1 1 crit" });
    expect(fight.damage()).toEqual([11, 2 * (11 + 4)]);
  });

  test.each([
    [1, 7 + 1],
    [2, 4 + 1],
  ])("a Rogue with DEX 2 deals a character with DEX %i %i", (dex, damage) => {
    expect(battle({ party: [hero({ attributes: { dex } })], foes: [npc("rogue")], first: "foes", dice: "1 2" }).damage()).toEqual([damage]);
  });

  test.each([
    ["long-bow", "2 2 shot, 1 2, 2 2 shot, 1 2, 2 2 shot", 3],
    ["crossbow", "2 2 shot, 1 2, 1 2, 2 2 shot", 2],
  ])("shots with a %s in three rounds", (weapon, dice, shots) => {
    const fight = battle({ foes: [npc("warrior", { weapon })], first: "foes", dice });
    expect([fight.fight.round, fight.damage()]).toEqual([3, Array(shots).fill(7 + 1)]);
  });

  test("a polearm strikes first in round 1", () => {
    expect(battle({ foes: [npc("warrior", { weapon: "halberd" })], dice: "2 2" }).damage()).toEqual([11]);
  });
});
