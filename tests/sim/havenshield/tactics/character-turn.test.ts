import { describe, expect, test } from "vitest";
import { battle, dummy, hero } from "../../../support/battle.ts";

const wounded = (character, dice, healAt = 0.5) =>
  battle({ party: [hero({ health: 40, currentHealth: 20, ...character })], tactics: { party: { healAt } }, dice });

describe("Health Surge, p. 17", () => {
  test("at half health a Warrior heals 1d6 + STA, and still attacks", () => {
    const fight = wounded({ attributes: { sta: 3 } }, "4, 3 4");
    expect([fight.health(), fight.damage("Dummy")]).toEqual([27, [7]]);
  });

  test("not a point above the share", () => {
    expect(wounded({ currentHealth: 21 }, "3 4").health()).toBe(21);
  });

  test("the share is healAt, exactly", () => {
    expect(wounded({ health: 100, currentHealth: 29 }, "4", 0.29).health()).toBe(33);
    expect(wounded({ health: 100, currentHealth: 30 }, "3 4", 0.29).health()).toBe(30);
    expect(wounded({ currentHealth: 1 }, "3 4", 0).health()).toBe(1);
  });

  test("once in a fight", () => {
    expect(wounded({ currentHealth: 5 }, "4, 3 4, 6 6, 3 4").health()).toBe(9);
  });

  test("never less than 0, nor above the maximum", () => {
    expect(wounded({ attributes: { sta: -2 } }, "1").health()).toBe(20);
    expect(wounded({ health: 8, currentHealth: 4 }, "6").health()).toBe(8);
  });

  test("it does not climb the ladder", () => {
    const party = [hero({ health: 20 })];
    expect(battle({ party, tactics: { party: { healAt: 0.5 } }, escalateAfter: [1], dice: "1 2, 2 2, 3" }).health()).toBe(13);
  });

  test.each(["rogue", "mage"])("a %s has none", (name) => {
    expect(wounded({ class: name, weapon: "club" }, "3 4").health()).toBe(20);
  });
});

describe("a Mage", () => {
  test("takes up the staff against a foe that spells cannot hurt", () => {
    const foes = [dummy({ abilities: [{ name: "Warded", rules: [{ resist: { to: ["spell"], takes: 0 } }] }] })];
    expect(battle({ party: [hero({ class: "mage", weapon: "staff" })], foes, dice: "3 5" }).damage("Dummy")).toEqual([3]);
  });
});
