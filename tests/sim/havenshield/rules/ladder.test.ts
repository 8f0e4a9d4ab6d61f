import { describe, expect, test } from "vitest";
import { battle, dummy, hero } from "../../../support/battle.ts";

/** The damage of a 3 and a 5 in each round, with an escalation after every one. */
function climb(character, rounds, rules = {}, foe = {}) {
  const fight = battle({
    party: [hero(character)],
    foes: [dummy({ health: 1000, ...foe })],
    rules: { escalation: "every-round", ...rules },
    dice: Array(rounds).fill("3 5").join(", 6 6 dodge, "),
  });
  return fight.of("damage", "Dummy").map(({ amount, fatal }) => (fatal ? "fatal" : amount));
}

const LADDER = [1, 3, 5, 8, 12, 15, 17, 20, 24, "fatal"];
const [POINT, L, H, BOTH] = [0, 1, 2, 3];
const NO_SPELLS = { minorSpellLimit: 0 };

describe("the Escalation Table, p. 45", () => {
  test.each([
    ["a Warrior", {}, BOTH],
    ["a Warrior with a small weapon", { weapon: "dagger" }, H],
    ["a Warrior with bare hands", { weapon: "unarmed" }, H],
    ["a Warrior with an improvised weapon", { weapon: "improvised" }, H],
    ["a Halfling Warrior with an improvised weapon", { weapon: "improvised", race: "halfling" }, BOTH],
    ["a Halfling Warrior with bare hands", { weapon: "unarmed", race: "halfling" }, H],
    ["a Rogue", { class: "rogue", weapon: "rapier" }, H],
    ["a Rogue with a small weapon", { class: "rogue", weapon: "dagger" }, L],
    ["a Rogue with bare hands", { class: "rogue", weapon: "unarmed" }, L],
    ["a Rogue with Pinpoint Attack", { class: "rogue", weapon: "rapier", attributes: { dex: 6 } }, BOTH],
    ["a Mage", { class: "mage", weapon: "staff" }, L],
    ["a Mage with a small weapon", { class: "mage", weapon: "small-club" }, POINT],
    ["a Mage with bare hands", { class: "mage", weapon: "unarmed" }, POINT],
  ])("%s climbs every step to fatal blows", (_, character, start) => {
    expect(climb(character, LADDER.length - start, NO_SPELLS)).toEqual(LADDER.slice(start));
  });

  test("the attribute and AP count on every step but the last", () => {
    expect(climb({ attributes: { str: 3 } }, 7, {}, { ap: 1 })).toEqual([10, 14, 17, 19, 22, 26, "fatal"]);
  });

  test("a fatal blow goes through any AP", () => {
    expect(climb({}, 7, {}, { ap: 100 })).toEqual([0, 0, 0, 0, 0, 0, "fatal"]);
  });

  test("a fatal blow does not go through an immunity", () => {
    const abilities = [{ name: "Ghostly", rules: [{ resist: { to: ["weapon"], takes: 0 } }] }];
    expect(climb({}, 8, {}, { abilities })).toEqual(Array(8).fill(0));
  });

  test("maxPlusTwo flat makes that step 14", () => {
    expect(climb({}, 6, { maxPlusTwo: "flat" })).toEqual([8, 12, 15, 17, 14, 24]);
  });

  test("fatalBlows never stops at double max, and both leaves the party's as they are", () => {
    expect(climb({}, 8, { fatalBlows: "never" }).slice(5)).toEqual([24, 24, 24]);
    expect(climb({}, 7, { fatalBlows: "both" }).slice(5)).toEqual([24, "fatal"]);
  });

  test("Magic Blast climbs from H, unless spellsEscalate is false", () => {
    expect(climb({ class: "mage" }, 8)).toEqual(LADDER.slice(H));
    expect(climb({ class: "mage" }, 3, { spellsEscalate: false })).toEqual([5, 5, 5]);
    expect(climb({}, 3, { spellsEscalate: false })).toEqual([8, 12, 15]);
  });
});
