import { describe, expect, test } from "vitest";
import { battle, dummy, hero } from "../../../support/battle.ts";

const defend = (character, foe, dice, more = {}) => battle({ party: [hero(character)], foes: [dummy(foe)], first: "foes", dice, ...more });
const critOf = (...effects) => ({ name: "Maul", rules: [{ on: ["crit"], do: effects }] });

describe("the Defense Roll, p. 45", () => {
  test("meeting Attk avoids the blow, and 1 less takes Dmg", () => {
    expect(defend({}, {}, "5 5").damage()).toEqual([]);
    expect(defend({}, {}, "4 5").damage()).toEqual([10]);
  });

  test("double 6s can fail", () => {
    expect(defend({}, { attk: 13 }, "6 6").damage()).toEqual([10]);
  });

  test.each([
    ["mace", "none", 2],
    ["mace", "light", 3],
    ["mace", "medium", 4],
    ["mace", "heavy", 5],
    ["claymore", "heavy", 2],
    ["halberd", "heavy", 2],
  ])("DEX 2 with %s and shield %s adds %i (pp. 32-34)", (weapon, shield, bonus) => {
    expect(defend({ weapon, shield, attributes: { dex: 2 } }, {}, "3 4, 3 4").of("defense")[0].total).toBe(7 + bonus);
  });

  test.each(["light-leather", "heavy-leather", "light-mail", "heavy-mail", "light-plate", "heavy-plate"].map((id, at) => [id, at + 1]))(
    "%s stops %i (p. 32)",
    (armor, ap) => {
      expect(defend({ armor }, {}, "2 2").damage()).toEqual([10 - ap]);
    },
  );

  test.each([0, 1])("AP above the Dmg leaves the minimumDamage of %i", (minimumDamage) => {
    expect(defend({ armor: "heavy-plate" }, { damage: [4] }, "2 2", { rules: { minimumDamage } }).health()).toBe(200 - minimumDamage);
  });

  test("each attack has its own roll, in the printed order, and AP counts against each", () => {
    expect(defend({ armor: "light-leather" }, { damage: [5, 7, 9] }, "2 2, 6 6, 2 2").damage()).toEqual([4, 8]);
  });
});

describe("Crits, p. 119", () => {
  const massive = { crit: "massive-attack" };

  test("double 1s that fail by 1 are a Crit, and if they would have sufficed, a normal hit", () => {
    const nimble = { attributes: { dex: 5 }, shield: "heavy" };
    expect(defend(nimble, { ...massive, attk: 11 }, "1 1").damage()).toEqual([20]);
    expect(defend(nimble, { ...massive, attk: 10 }, "1 1").damage()).toEqual([10]);
  });

  test("only the kept dice count", () => {
    const stance = (name) => ({ tactics: { party: { stance: name } } });
    expect(defend({}, massive, "1 1 6", stance("full-attack")).damage()).toEqual([20]);
    expect(defend({}, massive, "1 1 6", stance("defensive")).damage()).toEqual([10]);
  });

  test("double damage doubles the escalation bonus too, before AP", () => {
    const fight = defend({ armor: "light-mail" }, massive, "6 6, 1 2, 1 1", { escalateAfter: [1] });
    expect(fight.damage()).toEqual([2 * (10 + 4) - 3]);
  });

  test("crit: none is a normal hit", () => {
    expect(defend({}, { crit: "none" }, "1 1").damage()).toEqual([10]);
  });

  test("a Crit that states no damage comes with the normal hit", () => {
    const fight = defend({}, { crit: critOf({ condition: "dazed", disadvantage: "spell" }) }, "1 1");
    expect([fight.damage(), fight.conditions()]).toEqual([[10], ["dazed"]]);
  });

  test("a Crit's own attack cannot Crit", () => {
    expect(defend({}, { crit: critOf({ attack: "tail", attk: 10, deals: 3 }) }, "1 1, 1 1").damage()).toEqual([10, 3]);
  });

  test.each([
    ["an animal", { monster: "wolf", damage: [6] }],
    ["an NPC", { npc: "warrior", attributes: { str: -1 } }],
  ])("%s deals double damage", (_, foe) => {
    expect(battle({ foes: [foe], first: "foes", dice: "1 1" }).damage()).toEqual([12]);
  });

  test.each([
    ["monster-crit", 30],
    ["double-damage", 20],
    ["normal-hit", 10],
  ])("criticalFail %s makes a triple-damage Crit deal %i", (criticalFail, damage) => {
    expect(defend({}, { crit: critOf({ hit: 3 }) }, "1 1", { rules: { criticalFail } }).damage()).toEqual([damage]);
  });
});

describe("a stat block against a stat block", () => {
  const ally = dummy({ name: "Ally", attk: 11, damage: [6], defense: 9, ap: 3, crit: "massive-attack" });
  const clash = (foe, dice, more = {}) => battle({ allies: [ally], foes: [dummy(foe)], dice: `1 2 the hero misses, ${dice}`, ...more });

  test("2d6 + Attk − 7 must meet Defense, for Dmg less AP", () => {
    expect(clash({ defense: 12, ap: 2 }, "4 4").damage("Dummy")).toEqual([4]);
    expect(clash({ defense: 12, ap: 2 }, "3 4").damage("Dummy")).toEqual([]);
  });

  test("a foe attacks an ally in the same way", () => {
    expect(clash({}, "1 1, #1, 3 3").damage("Ally")).toEqual([7]);
    expect(clash({}, "1 1, #1, 2 3").damage("Ally")).toEqual([]);
  });

  test("doubles are nothing special", () => {
    expect(clash({}, "6 6").damage("Dummy")).toEqual([6]);
    expect(clash({ defense: 6 }, "1 1").damage("Dummy")).toEqual([6]);
  });

  test("an ally's Dmg escalates", () => {
    expect(clash({}, "4 4, 6 6 dodge, 1 2, 4 4", { escalateAfter: [1] }).damage("Dummy")).toEqual([6, 10]);
  });

  test("an ally has Advantage against a foe two sizes larger", () => {
    const fight = battle({ allies: [ally], foes: [dummy({ size: "H" })], dice: "1 1 2 the hero misses, 1 2 6" });
    expect(fight.of("attack", "Ally")).toMatchObject([{ edge: "advantage", total: 12 }]);
  });

  test("an ally fights on when the characters are down, and can win", () => {
    const fight = battle({
      party: [hero({ health: 10 })],
      allies: [ally],
      foes: [dummy({ health: 6 })],
      first: "foes",
      dice: "2 2 drops the hero, 4 4, 6 on the table",
    });
    expect([fight.outcome, fight.state()]).toEqual(["win", "down"]);
  });
});
