import { describe, expect, test } from "vitest";
import { battle, dummy, hero } from "../../../support/battle.ts";

/** A hero of 10 health and one Luck Point, whom the foe's one hit drops. */
function lucky(dice, { character, foe, uses, ...more } = {}) {
  const tactics = { party: uses === undefined ? {} : { luck: uses } };
  return battle({ party: [hero({ luck: 1, health: 10, ...character })], foes: [dummy(foe)], first: "foes", tactics, dice, ...more });
}
const spent = (fight) => fight.of("luck").map(({ use }) => use);
const hex = (...fail) => ({
  abilities: [{ name: "Hex", rules: [{ on: ["start"], target: "enemies", do: [{ save: { sta: 9 }, fail }] }] }],
});

describe("a reroll, p. 41", () => {
  test("of a hit that would drop the character", () => {
    const fight = lucky("2 2, 5 5");
    expect([spent(fight), fight.health()]).toEqual([["reroll"], 10]);
  });

  test("not of a hit that leaves 1 health, counting AP", () => {
    const fight = lucky("2 2", { character: { armor: "light-leather" } });
    expect([spent(fight), fight.health()]).toEqual([[], 1]);
  });

  test("of a hit that drops only by its escalation bonus", () => {
    expect(spent(lucky("5 5, 1 2, 2 2, 5 5", { character: { health: 14 }, escalateAfter: [1] }))).toEqual(["reroll"]);
  });

  test("of a hit that drops only by an ability's bonus to Dmg", () => {
    const foe = { abilities: [{ name: "Fury", rules: [{ add: { damage: 5 } }] }] };
    expect(spent(lucky("2 2", { character: { health: 15 }, foe }))).toEqual(["reroll"]);
  });

  test("of a foe's fatal blow", () => {
    const rules = { fatalBlows: "both", escalation: "every-round" };
    expect(spent(lucky(`${"5 5, 1 2, ".repeat(6)} 2 2`, { character: { health: 200 }, rules }))).toEqual(["reroll"]);
  });

  test("of a Crit, and the second roll stands", () => {
    const fight = lucky("1 1, 2 2", { character: { health: 200, luck: 2 }, foe: { crit: "massive-attack" } });
    expect([spent(fight), fight.damage()]).toEqual([["reroll"], [10]]);
  });

  test("not of double 1s that are only a normal hit", () => {
    expect(spent(lucky("1 1", { character: { health: 200 }, rules: { criticalFail: "normal-hit" } }))).toEqual([]);
  });

  test("not when no roll could succeed", () => {
    expect(spent(lucky("2 2", { foe: { attk: 13 } }))).toEqual([]);
  });

  test("a point is spent once", () => {
    const fight = lucky("2 2, 5 5, 1 2, 2 2, 1 on the table");
    expect([spent(fight), fight.state()]).toEqual([["reroll"], "dead"]);
  });

  test("of a save against being taken out, or against damage that would drop", () => {
    expect(lucky("4 4, 4 5", { foe: hex({ takeOut: "dead" }) }).health()).toBe(10);
    expect(lucky("4 4, 4 5", { foe: hex({ damage: 10 }) }).health()).toBe(10);
    expect(spent(lucky("4 4", { foe: hex({ damage: 9 }) }))).toEqual([]);
  });
});

describe("the other uses, p. 41", () => {
  test("Advantage against a hit that would drop", () => {
    const fight = lucky("1 5 5", { uses: ["advantage"] });
    expect([spent(fight), fight.health()]).toEqual([["advantage"], 10]);
    expect(spent(lucky("5 5", { uses: ["advantage"], character: { health: 11 } }))).toEqual([]);
  });

  test.each([
    [7, [], 0],
    [12, ["max-damage"], 0],
    [13, [], 6],
  ])("maximum damage only where it turns a 7 into a kill: health %i", (health, uses, left) => {
    const fight = lucky("3 4", { uses: ["max-damage"], foe: { health }, first: "party" });
    expect([spent(fight), fight.health("Dummy")]).toEqual([uses, left]);
  });

  test("1 more on the Out of Action table turns death into a maiming", () => {
    const fight = lucky("2 2, 1", { uses: ["out-of-action"] });
    expect([fight.of("out-of-action")[0].result, fight.state()]).toEqual([2, "down"]);
    expect(spent(lucky("2 2, 2", { uses: ["out-of-action"] }))).toEqual([]);
  });

  test("that use is among the defaults, and a use that is not listed is not made", () => {
    expect(spent(lucky("2 2, 1", { foe: { attk: 13 } }))).toEqual(["out-of-action"]);
    expect(lucky("2 2, 1", { foe: { attk: 13 }, uses: ["reroll"] }).state()).toBe("dead");
  });
});
