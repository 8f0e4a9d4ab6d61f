import { describe, expect, test } from "vitest";
import { battle, dummy, hero } from "../../../support/battle.ts";

describe("the end of a fight, p. 46", () => {
  test("a foe dies at exactly 0, and nobody acts after the last one falls", () => {
    const party = [hero(), hero({ name: "Friend" })];
    expect(battle({ party, foes: [dummy({ health: 8 })], dice: "4 4" }).outcome).toBe("win");
    expect(battle({ party, foes: [dummy({ health: 9 })], dice: "4 4" }).outcome).toBeUndefined();
  });

  test("a foe's routine stops when the last character falls", () => {
    const fight = battle({ party: [hero({ health: 10 })], foes: [dummy({ damage: [10, 10] })], first: "foes", dice: "2 2, 6" });
    expect([fight.outcome, fight.damage()]).toEqual(["loss", [10]]);
  });

  test("if both sides fall together it is a loss", () => {
    const abilities = [{ name: "Burst", rules: [{ on: ["death"], target: "enemies", do: [{ damage: 200 }] }] }];
    const fight = battle({ foes: [dummy({ health: 1, abilities })], dice: "4 4, 6" });
    expect([fight.state("Dummy"), fight.outcome]).toEqual(["dead", "loss"]);
  });

  test.each([
    [{}, 100],
    [{ maxRounds: 2 }, 2],
  ])("with rules %o it is a draw after round %i", (rules, rounds) => {
    const fight = battle({ rules, dice: "1 2, 6 6, ".repeat(rounds) });
    expect([fight.outcome, fight.of("round").length]).toEqual(["draw", rounds]);
  });

  test("a kill in the last round is still a win", () => {
    expect(battle({ foes: [dummy({ health: 1 })], rules: { maxRounds: 1 }, dice: "4 4" }).outcome).toBe("win");
  });
});
