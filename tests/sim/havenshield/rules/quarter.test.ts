import { describe, expect, test } from "vitest";
import { battle, dummy, hero } from "../../../support/battle.ts";

describe("foes that break, p. 47", () => {
  const tactics = { foes: { breakAt: 0.5 } };

  test("run on their turn at that share of health, and take one last attack", () => {
    const fight = battle({ foes: [dummy({ currentHealth: 107 })], tactics, dice: "3 4 down to 100, 4 5 the last attack" });
    expect([fight.damage("Dummy"), fight.state("Dummy"), fight.attks(), fight.outcome]).toEqual([[7, 9], "fled", [], "win"]);
  });

  test("fight on a point above it", () => {
    const fight = battle({ foes: [dummy({ currentHealth: 108 })], tactics, dice: "3 4, 2 2" });
    expect([fight.of("flight"), fight.damage()]).toEqual([[], [10]]);
  });

  test("go by the whole side's health, with the dead counted", () => {
    const foes = [dummy({ name: "Weak", currentHealth: 7 }), dummy()];
    const fight = battle({ foes, tactics, dice: "3 4 kills Weak, 1 2 the last attack" });
    expect([fight.state("Weak"), fight.state("Dummy"), fight.health("Dummy")]).toEqual(["dead", "fled", 200]);
  });

  test("can die of the last attack", () => {
    expect(battle({ foes: [dummy({ currentHealth: 7 })], first: "foes", tactics, dice: "3 4" }).state("Dummy")).toBe("dead");
  });

  test("stay if they cannot move", () => {
    expect(battle({ foes: [dummy({ currentHealth: 7, move: 0 })], first: "foes", tactics, dice: "2 2" }).damage()).toEqual([10]);
  });
});

describe("a coup de grace, p. 46", () => {
  /** The foe drops Friend in round 1, acts again in round 2, and is then killed. */
  const finishing = (finishOff, dice, { foe, friend } = {}) =>
    battle({
      party: [hero({ name: "Friend", currentHealth: 10, ...friend }), hero()],
      foes: [dummy({ health: 7, ...foe })],
      first: "foes",
      tactics: { party: { luck: ["out-of-action"] }, foes: { finishOff, target: "weakest" } },
      dice: `2 2 drops Friend, 1 2 miss, ${dice}`,
    });

  test("takes the foe's action, with no Defense Roll", () => {
    const fight = finishing("always", "3 4 kills the foe, 6");
    expect(fight.of("coup-de-grace")).toMatchObject([{ who: "Dummy", victim: "Friend" }]);
    expect(fight.of("defense")).toHaveLength(1);
  });

  test("takes 4 from the Out of Action roll, so only a 6 lives", () => {
    const ending = (die) => finishing("always", `3 4, ${die}`);
    expect([1, 5, 6].map((die) => ending(die).state("Friend"))).toEqual(["dead", "dead", "down"]);
    expect(ending(6).of("out-of-action")).toMatchObject([{ die: 6, result: 2 }]);
  });

  test("is dealt once to each victim", () => {
    const fight = finishing("always", "1 2 miss, 2 2 the foe turns on Hero");
    expect([fight.of("coup-de-grace").length, fight.damage()]).toEqual([1, [10]]);
  });

  test.each([
    ["never", true, 0],
    ["named", false, 0],
    ["named", true, 1],
    ["always", false, 1],
  ])("under finishOff: %s, a foe with named: %s deals %i", (finishOff, named, count) => {
    expect(finishing(finishOff, "", { foe: { named } }).of("coup-de-grace")).toHaveLength(count);
  });

  test("each Luck Point takes 1 off the penalty: a 3 needs three of them", () => {
    const lucky = (luck) => finishing("always", "3 4, 3", { friend: { luck } });
    const outcome = (fight) => [fight.state("Friend"), fight.of("luck").length];
    expect([3, 5, 2].map((luck) => outcome(lucky(luck)))).toEqual([
      ["down", 3],
      ["down", 3],
      ["dead", 0],
    ]);
  });
});

describe("subduing, p. 48", () => {
  const tactics = { party: { subdue: true } };

  test("leaves a foe out of the fight with 1 health, which wins it", () => {
    const fight = battle({ foes: [dummy({ health: 7 })], tactics, dice: "4 5, 3 4 rounds" });
    expect([fight.state("Dummy"), fight.health("Dummy"), fight.outcome]).toEqual(["removed", 1, "win"]);
  });

  test("lasts for the next 2d6 rounds", () => {
    const foes = [dummy({ name: "Weak", health: 7 }), dummy()];
    const fight = battle({
      foes,
      tactics,
      dice: "3 4, 1 1 rounds, 6 6, 1 2 round two, 6 6, 1 2 round three, 6 6, 1 2 round four, 6 6, 6 6",
    });
    expect(fight.of("defense").map(({ attacker }) => attacker)).toEqual(["Dummy", "Dummy", "Dummy", "Weak", "Dummy"]);
    expect(fight.of("rise")).toMatchObject([{ who: "Weak", health: 1 }]);
  });

  test("spares even the victim of a Lethal Attack", () => {
    const fight = battle({ party: [hero({ level: 3 })], foes: [dummy({ hd: 1 })], tactics, dice: "6 6, 3 4 rounds" });
    expect([fight.state("Dummy"), fight.health("Dummy")]).toEqual(["removed", 1]);
  });

  test.each(["roll", "die"])("by the foes captures the party alive, with no roll, under afterWipe: %s", (afterWipe) => {
    const party = [hero({ currentHealth: 10 })];
    const fight = battle({ party, first: "foes", rules: { afterWipe }, tactics: { foes: { subdue: true } }, dice: "2 2" });
    expect([fight.outcome, fight.state(), fight.of("out-of-action"), fight.combatant("Hero").hero.lasting.harms]).toEqual([
      "loss",
      "down",
      [],
      0,
    ]);
  });
});
