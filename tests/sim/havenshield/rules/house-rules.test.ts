import { describe, expect, test } from "vitest";
import { battle, dummy, hero } from "../../../support/battle.ts";

const atStart = (effect, more = {}) => [{ name: "Special", rules: [{ on: ["start"], target: "enemies", do: [effect], ...more }] }];

describe("armorStopsSpecials, p. 32", () => {
  test.each([
    ["physical", {}, 6],
    ["physical", { type: ["fire"] }, 6],
    ["physical", { type: ["poison"] }, 10],
    ["physical", { type: ["drain"] }, 10],
    ["physical", { type: ["psychic"] }, 10],
    ["physical", { ignoresAp: true }, 10],
    ["none", {}, 10],
  ])("%s: 10 damage of %j against AP 4 deals %i, and an ordinary hit 6", (armorStopsSpecials, kind, damage) => {
    const foes = [dummy({ abilities: atStart({ damage: 10, ...kind }) })];
    const fight = battle({ party: [hero({ armor: "heavy-mail" })], foes, rules: { armorStopsSpecials }, first: "foes", dice: "2 2" });
    expect(fight.damage()).toEqual([damage, 6]);
  });
});

describe("the switches for monsters", () => {
  test.each([
    ["side", 14],
    ["kind", 10],
  ])("packOdds %s: with one friend of another kind, Attk is %i", (packOdds, attk) => {
    const abilities = [{ name: "Pack", rules: [{ if: { odds: { min: 2 } }, raise: { attk: 14 } }] }];
    const foes = [dummy({ abilities }), dummy({ name: "Stranger" })];
    expect(battle({ foes, rules: { packOdds }, first: "foes", dice: "6 6" }).attks()).toEqual([attk]);
  });

  test.each([
    ["once", 1],
    ["each-creature", 3],
  ])("groupSaves %s: three foes ask for %i", (groupSaves, saves) => {
    const foes = [dummy({ count: 3, abilities: atStart({ save: { sta: 9 }, fail: [{ damage: 1 }] }, { shared: true }) })];
    expect(battle({ foes, rules: { groupSaves }, dice: "4 4, ".repeat(saves) }).saves()).toEqual(Array(saves).fill("STA 9"));
  });

  test.each([
    ["free", [8], []],
    ["full-action", [], [10]],
  ])("breakingFree %s", (breakingFree, dealt, taken) => {
    const foes = [dummy({ abilities: atStart({ condition: "held", status: ["held"], escape: { save: { str: 9 } } }) })];
    const fight = battle({ foes, rules: { breakingFree }, dice: "4 4 breaks free, 4 4" });
    expect([fight.conditions(), fight.damage("Dummy"), fight.damage()]).toEqual([[], dealt, taken]);
  });

  test.each([
    [false, 2],
    [true, 3],
  ])("summonsSummon %s: %i are called in two rounds", (summonsSummon, called) => {
    const abilities = [{ name: "Call", rules: [{ on: ["action"], target: "self", do: [{ summon: "caller" }] }] }];
    const fight = battle({
      bestiary: [dummy({ name: "Caller", abilities })],
      foes: "caller",
      rules: { summonsSummon, maxRounds: 2 },
      dice: `1 2, 1 2, ${summonsSummon ? "" : "6 6"}`,
    });
    expect(fight.of("summon")).toHaveLength(called);
  });

  test.each([
    ["corrected", 3],
    ["printed", 13],
  ])("errata %s: the Bodak has AP %i", (errata, ap) => {
    expect(battle({ foes: "bodak", rules: { errata } }).of("creature")[0].ap).toBe(ap);
  });
});

describe("the switches for characters", () => {
  // The generator's dice all show 3.
  test.each([
    ["warrior", "rolled", 12 + 2],
    ["warrior", "maximum", 24 + 2],
    ["rogue", "maximum", 18 + 2],
    ["mage", "maximum", 12 + 1],
  ])("a %s with STA 2 and startingHealth %s has %i (pp. 17-21)", (name, startingHealth, health) => {
    const party = [hero({ class: name, health: undefined, attributes: { sta: 2 } })];
    expect(battle({ party, rules: { startingHealth } }).health()).toBe(health);
  });

  test.each([
    [false, "down", 0],
    [true, "standing", 4],
  ])("healingRevives %s: healing of 4 leaves the fallen %s", (healingRevives, state, health) => {
    const foes = [dummy({ abilities: [{ name: "Mercy", rules: [{ on: ["drop"], do: [{ heal: 4 }] }] }] })];
    const party = [hero({ health: 10 }), hero({ name: "Friend" })];
    const fight = battle({ party, foes, rules: { healingRevives }, first: "foes", dice: "2 2" });
    expect([fight.state(), fight.health()]).toEqual([state, health]);
  });
});
