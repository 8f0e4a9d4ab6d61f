import { describe, expect, test } from "vitest";
import { battle, dummy, hero } from "../../../support/battle.ts";

const targets = (fight) => fight.of("attack").map(({ target }) => target);
const victims = (fight) => fight.of("defense").map(({ who }) => who);
const BOW = [{ name: "Bow", rules: [{ strikes: { range: 40 } }] }];

describe("the party's targets", () => {
  const pick = (target, foes, dice = "3 4") => targets(battle({ foes, tactics: { party: target ? { target } : {} }, dice }));

  test("weakest is the default: least current health, then as listed", () => {
    expect(pick(undefined, [dummy({ name: "A", health: 50 }), dummy({ name: "B", currentHealth: 49 })])).toEqual(["B"]);
    expect(pick("weakest", [dummy({ name: "A" }), dummy({ name: "B", health: 50 }), dummy({ name: "C", health: 50 })])).toEqual(["B"]);
  });

  test.each([
    [0, "A"],
    [1, "B"],
    [2, "C"],
  ])("random: choice %i of three is %s", (choice, name) => {
    expect(pick("random", [dummy({ name: "A" }), dummy({ name: "B" }), dummy({ name: "C", health: 9 })], `#${choice}, 3 4`)).toEqual([
      name,
    ]);
  });

  test.each([
    ["more Dmg", { damage: [11] }],
    ["more attacks", { damage: [6, 6] }],
    ["a higher Attk", { attk: 11 }],
    ["the same threat and less health", { health: 99 }],
  ])("most-dangerous: the one with %s", (_, foe) => {
    expect(pick("most-dangerous", [dummy({ name: "A", health: 100 }), dummy({ name: "B", ...foe })])).toEqual(["B"]);
  });

  test("a foe that the weapon cannot hurt is passed over", () => {
    const abilities = [{ name: "Ghostly", rules: [{ resist: { to: ["weapon"], takes: 0 } }] }];
    expect(pick("weakest", [dummy({ name: "A", health: 1, abilities }), dummy({ name: "B" })])).toEqual(["B"]);
  });
});

describe("the foes' targets", () => {
  const party = [hero({ name: "A" }), hero({ name: "B", health: 10 }), hero({ name: "C" })];
  const assault = (target, foe, dice, more = {}) =>
    victims(battle({ party, foes: [dummy(foe)], first: "foes", tactics: { foes: target ? { target } : {} }, dice, ...more }));

  test("random is the default: one pick for the whole routine, and a new one each turn", () => {
    expect(assault(undefined, { damage: [1, 1] }, "#2, 2 2, 2 2, 1 2, 1 2, 1 2, #1, 2 2")).toEqual(["C", "C", "B"]);
  });

  test("random picks again when its victim falls, among those standing", () => {
    expect(assault("random", { damage: [10, 10] }, "#1, 2 2, #1, 2 2")).toEqual(["B", "C"]);
  });

  test("weakest: least current health, and the fallen are left alone", () => {
    expect(assault("weakest", { count: 2 }, "2 2, 2 2")).toEqual(["B", "A"]);
  });

  test("spread: everyone is attacked once before anyone is twice", () => {
    const hit = assault("spread", { count: 6 }, "6 6, ".repeat(6));
    expect([hit.slice(0, 3).toSorted(), hit.slice(3).toSorted()]).toEqual([
      ["A", "B", "C"],
      ["A", "B", "C"],
    ]);
  });

  test("spread: archers share out their arrows too", () => {
    expect(assault("spread", { count: 3, abilities: BOW }, "6 6, 6 6, 6 6").toSorted()).toEqual(["A", "B", "C"]);
  });

  test("back-rank: whenever it can be reached", () => {
    const ranked = { party: [hero({ name: "Back", rank: "back" }), hero({ name: "Front", health: 100 })] };
    expect(assault("back-rank", { abilities: BOW }, "6 6", ranked)).toEqual(["Back"]);
    expect(assault("back-rank", { burrow: 5 }, "6 6", ranked)).toEqual(["Back"]);
    expect(assault("back-rank", { count: 4 }, "6 6, ".repeat(4), ranked)).toEqual(["Front", "Front", "Front", "Back"]);
  });
});
