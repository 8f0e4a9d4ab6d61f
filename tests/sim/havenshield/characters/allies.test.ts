import { describe, expect, test } from "vitest";
import { battle, dummy, hero } from "../../../support/battle.ts";
import { cell, simulate } from "../../../support/run.ts";

// Attk 7 + 2 + 1, Dmg 7 + 2, Defense 7 + 1, AP 2, health 14 + 1. It acts before the Hero.
const hireling = (changes) => ({
  npc: "warrior",
  name: "Hireling",
  initiative: 50,
  attributes: { str: 2, dex: 1, sta: 1, per: 0 },
  armor: "heavy-leather",
  shield: "none",
  ...changes,
});

describe("hirelings and animals", () => {
  test.each([
    ["3 4", [9 - 1]],
    ["3 3", []],
  ])("a hireling rolls 2d6 + Attk − 7 against Defense 10: %s", (dice, damage) => {
    expect(battle({ allies: [hireling()], foes: [dummy({ defense: 10, ap: 1 })], dice }).damage("Dummy")).toEqual(damage);
  });

  test.each([
    ["2 3", [10 - 2]],
    ["2 2", []],
  ])("a foe with Attk 10 rolls the same way against the hireling: %s", (roll, damage) => {
    expect(battle({ allies: [hireling()], first: "foes", dice: `#1, ${roll}` }).damage("Hireling")).toEqual(damage);
  });

  test("a Black Bear makes its three attacks, p. 218", () => {
    const fight = battle({ allies: [{ animal: "black-bear", initiative: 50 }], dice: "2 2, 2 2, 2 2" });
    expect(fight.damage("Dummy")).toEqual([6, 6, 4]);
  });

  describe("a hired Rogue with DEX 3, p. 19", () => {
    const allies = [hireling({ npc: "rogue", attributes: { dex: 3, per: 0 } })];
    const dealtTo = (hd) => battle({ allies, foes: [dummy({ hd })], dice: "3 4" }).damage("Dummy");

    test("makes a Pinpoint Attack on HD 2", () => {
      expect(dealtTo(2)).toEqual([7]);
    });

    test("but not on HD 3", () => {
      expect(dealtTo(3)).toEqual([4]);
    });
  });

  test("an ally's death is no character's, and its wounds are not the party's", async () => {
    const result = await simulate(
      {
        party: [hero({ attributes: { str: 10 }, rank: "back", weapon: "long-bow" })],
        allies: [hireling({ health: 1 })],
        foes: [dummy({ initiative: 100, attk: 100, health: 1, defense: 0 })],
      },
      { fights: 200 },
    );
    const { win, anyDown, anyDeath, healthLost } = result.metrics;
    expect([win, anyDown, anyDeath, healthLost].map(({ value }) => value)).toEqual([1, 0, 0, 0]);
    expect(cell(result, "health", "Party", 1).value).toBe(1);
  });

  test("an ally fights on after the last character drops", () => {
    const fight = battle({
      party: [hero({ health: 1 })],
      allies: [hireling()],
      foes: [dummy({ health: 9 })],
      first: "foes",
      dice: "#0, 2 2 the Hero drops, 3 4 the hireling kills, 6 knocked out",
    });
    expect([fight.state(), fight.state("Dummy"), fight.outcome]).toEqual(["down", "dead", "win"]);
  });
});
