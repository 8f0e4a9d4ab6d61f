import { describe, expect, test } from "vitest";
import { LASTING } from "../../../../sim/havenshield/terms/statuses.ts";
import { battle, dummy, hero } from "../../../support/battle.ts";

const frail = hero({ health: 10 });

describe("the Out of Action table, pp. 46-47", () => {
  test.each([
    [1, "dead", 0],
    [2, "down", LASTING.maimed],
    [3, "down", LASTING.injury],
    [4, "down", 0],
    [5, "down", 0],
    [6, "down", 0],
  ])("a %i after the fight leaves the character %s", (die, state, harms) => {
    const fight = battle({ party: [frail], first: "foes", dice: `2 2, ${die}` });
    expect([fight.state(), fight.combatant("Hero").hero.lasting.harms]).toEqual([state, harms]);
  });

  test("only the fallen roll, after a win too, whatever afterWipe says", () => {
    const fight = battle({
      party: [frail, hero({ name: "Friend" })],
      foes: [dummy({ health: 1 })],
      rules: { afterWipe: "die" },
      first: "foes",
      dice: "2 2, 4 4, 5",
    });
    expect(fight.outcome).toBe("win");
    expect(fight.of("out-of-action")).toMatchObject([{ who: "Hero", result: 5 }]);
  });

  test("afterWipe die: a beaten party dies without a roll", () => {
    const fight = battle({ party: [frail], rules: { afterWipe: "die" }, first: "foes", dice: "2 2" });
    expect([fight.state(), fight.of("out-of-action")]).toEqual(["dead", []]);
  });

  test("one who is killed outright does not roll", () => {
    const crit = { name: "Behead", rules: [{ on: ["crit"], do: [{ takeOut: "dead" }] }] };
    const fight = battle({ party: [frail], foes: [dummy({ crit })], first: "foes", dice: "1 1" });
    expect([fight.outcome, fight.state(), fight.of("out-of-action")]).toEqual(["loss", "dead", []]);
  });
});

describe("a friend's Luck Point revives, and the table is rolled at once, p. 41", () => {
  const revived = (dice) =>
    battle({
      party: [hero({ name: "Friend", luck: 1 }), frail],
      tactics: { party: { luck: ["revive"] } },
      first: "foes",
      dice: `#1, 2 2 drops the hero, ${dice}`,
    });

  test("a 1 is death", () => {
    expect(revived("1, 1 2").state()).toBe("dead");
  });

  test.each([
    [2, [-2, -2, 0, 0, 0, -1], "3 4", "plain"],
    [3, [-1, -1, 0, 0, 0, -1], "3 4", "plain"],
    [4, [0, 0, 0, 0, 0, 0], "3 4 6", "disadvantage"],
    [5, [0, 0, 0, 0, 0, 0], "3 4 6", "disadvantage"],
    [6, [0, 0, 0, 0, 0, 0], "3 4", "plain"],
  ])("a %i rises with 1 health and attributes %j", (die, attributes, attack, edge) => {
    const fight = revived(`${die}, 1 2, ${attack}`);
    expect(fight.health()).toBe(1);
    expect(attributes.map((_, index) => fight.combatant("Hero").attribute(index))).toEqual(attributes);
    expect(fight.of("attack", "Hero")).toMatchObject([{ edge, total: 8 + attributes[0] }]);
  });
});
