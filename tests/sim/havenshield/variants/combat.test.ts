// The levers of Battle Bonuses, stances and the Out of Action table.

import { describe, expect, test } from "vitest";
import { ADVANTAGE, PLAIN } from "../../../../sim/dice/pair.ts";
import { expectedDamage } from "../../../../sim/havenshield/estimates/blows.ts";
import { afterWipe } from "../../../../sim/havenshield/words/verdict.ts";
import { battle, dummy, hero, resolve } from "../../../support/battle.ts";

const warnings = (overrides, more = {}) => resolve({ party: "warrior", foes: "ogre", overrides, ...more }).warnings.join();

describe("Battle Bonuses, p. 46", () => {
  const taking = (planned, battleBonus, dice, foe = {}, more = {}) =>
    battle({ overrides: { battleBonus }, tactics: { party: { battleBonus: planned } }, foes: [dummy(foe)], dice, ...more });

  test("from and doubles say which hits earn one", () => {
    const dealt = (changes, dice) => taking("lethal", changes, dice).damage("Dummy");
    expect([dealt({ from: 10 }, "4 6"), dealt({ from: 10 }, "4 5"), dealt({ from: 10 }, "4 4")]).toEqual([[20], [9], [8]]);
    expect([dealt({ doubles: true }, "4 4"), dealt({ doubles: true }, "4 6"), dealt({ doubles: true }, "2 2")]).toEqual([[16], [10], []]);
    expect(taking("lethal", { from: 10 }, "4 6").story).toContain("A roll of 10: Hero takes the Battle Bonus Lethal Attack.");
    expect(taking("lethal", { doubles: true }, "4 4").story).toContain("Double 4s: Hero");
  });

  test("a weapon's own critical hit still takes double 6s", () => {
    const powers = [{ name: "Sting", rules: [{ on: ["crit"], do: [{ damage: 50 }] }] }];
    const dealt = (dice) => taking("lethal", { from: 10 }, dice, {}, { powers, party: [hero({ powers: ["sting"] })] }).damage("Dummy");
    expect([dealt("5 6"), dealt("6 6")]).toEqual([[22], [24, 50]]);
  });

  test("choices: the party takes the best that is left, or nothing", () => {
    const taken = (choices, dice = "6 6") => taking("lethal", { choices }, dice, { ap: 3, hd: 0 });
    expect(taken(["escalate", "bypass-armor"]).damage("Dummy")).toEqual([12]);
    expect(taken(["escalate", "second-attack"], "6 6, 4 5").damage("Dummy")).toEqual([9, 6]);
    expect(taken(["escalate"]).of("escalation")).toHaveLength(1);
    expect([taken([]).damage("Dummy"), taken([]).of("battle-bonus")]).toEqual([[9], []]);
    expect(warnings({ battleBonus: { choices: ["escalate"], lethalTimes: 3 } })).toMatch(/takes the best that is.*has lethalTimes for/);
  });

  test("what each does", () => {
    expect(taking("lethal", { lethalTimes: 3 }, "6 6").damage("Dummy")).toEqual([36]);
    expect(taking("second-attack", { secondAttacks: 2 }, "6 6, 4 5, 6 6").damage("Dummy")).toEqual([12, 9, 12]);
    expect(taking("bypass-armor", { bypassAp: 2 }, "6 6", { ap: 5 }).damage("Dummy")).toEqual([12 - 3]);
    expect(taking("damage-armor", { armorDamage: 3 }, "6 6", { ap: 5 }).combatant("Dummy").current.ap).toBe(2);
    const step = (planned) => taking(planned, { escalationSteps: 2 }, "6 6", {}, { start: { escalation: 3 } }).fight.escalation.step;
    expect([step("escalate"), step("deescalate")]).toEqual([5, 1]);
  });

  test("the best is chosen by the numbers in force", () => {
    const best = (changes) => taking("best", changes, "6 6", { ap: 20 }).of("battle-bonus")[0].bonus;
    expect([best({}), best({ lethalTimes: 3 }), best({ bypassAp: 10 })]).toEqual(["bypass-armor", "lethal", "lethal"]);
  });

  test("the players' estimate of a blow follows", () => {
    const expected = (changes) => {
      const played = taking("lethal", changes, "");
      return expectedDamage(played.fight, played.combatant("Hero"), played.combatant("Dummy"), 0, 0, PLAIN);
    };
    const none = expected({ choices: [] });
    expect(expected({}) - none).toBeCloseTo(12 / 36, 9);
    expect(expected({ lethalTimes: 4 }) - none).toBeCloseTo((3 * 12) / 36, 9);
    // Three rolls of 10, two of 11 and one of 12. The estimate takes the middle one for all six.
    expect(expected({ from: 10 }) - none).toBeCloseTo((3 * 10 + 2 * 11 + 12) / 36, 0);
    expect(taking("lethal", { from: 11 }, "").fight.rules.battleBonus.chance(12, ADVANTAGE)).toBe(16 / 216);
  });
});

describe("stances, p. 47", () => {
  const stances = (changes) => ({ stances: { "full-attack": { attack: "plain", defense: "plain", ...changes } } });
  const declared = (side, changes, dice) => battle({ overrides: stances(changes), tactics: { [side]: { stance: "full-attack" } }, dice });

  test("a character's edges and bonuses", () => {
    const fight = declared("party", { attackBonus: 2, damageBonus: 3, defenseBonus: -1 }, "2 2, 5 5");
    expect([fight.damage("Dummy"), fight.damage()]).toEqual([[4 + 3], [10]]);
    const edged = declared("party", { attack: "disadvantage", defense: "advantage" }, "1 2 3, 6 6 1");
    expect([edged.of("attack")[0].edge, edged.of("defense")[0].edge]).toEqual(["disadvantage", "advantage"]);
  });

  test("a stat block's", () => {
    const fight = declared("foes", { attackBonus: 2, damageBonus: 3, defenseBonus: -2 }, "2 2, 5 6");
    expect([fight.damage("Dummy"), fight.damage()]).toEqual([[4], [10 + 3]]);
  });

  test("adaptive players take what the overrides make best", () => {
    const chosen = (changes) =>
      battle({ overrides: { stances: changes }, tactics: { party: { stance: "adaptive" } } }).of("stance", "Hero")[0]?.stance ?? "normal";
    const nothing = { attack: "plain", defense: "plain" };
    const only = (stance, changes) => chosen({ "full-attack": nothing, defensive: nothing, [stance]: { ...nothing, ...changes } });
    expect([only("defensive", { defenseBonus: 2 }), only("defensive", { attack: "advantage" })]).toEqual(["defensive", "defensive"]);
    expect([only("full-attack", { damageBonus: 2 }), only("full-attack", { attackBonus: 1 })]).toEqual(["full-attack", "full-attack"]);
    expect([only("full-attack", { damageBonus: -2 }), only("defensive", { defense: "disadvantage" })]).toEqual(["normal", "normal"]);
  });
});

describe("the Out of Action table, pp. 46-47", () => {
  const fall = (overrides, die, luck = 0) =>
    battle({
      party: [hero({ health: 10, luck })],
      overrides,
      tactics: { party: { luck: ["out-of-action"] } },
      first: "foes",
      dice: `2 2, ${die}`,
    });
  const fate = (...given) => /table: .*, (dead|alive, .*|only knocked out)\.$/m.exec(fall(...given).story)[1];
  const table = ["dead", "dead", "dead", "injured", "shaken", "shaken", "shaken", "knocked-out"];

  test("table: its die has a side for each entry", () => {
    expect([3, 4, 7, 8].map((die) => fate({ outOfAction: { table } }, die))).toEqual([
      "dead",
      "alive, and injured for months",
      "alive, and shaken for an hour",
      "only knocked out",
    ]);
    expect([3, 4].map((die) => fall({ outOfAction: { table } }, die).state())).toEqual(["dead", "down"]);
  });

  test("bonus", () => {
    expect([fall({ outOfAction: { bonus: 1 } }, 1).state(), fall({ outOfAction: { bonus: -2 } }, 3).state()]).toEqual(["down", "dead"]);
    expect(fall({ outOfAction: { bonus: 3 } }, 6).story).toContain("[6] + 3, only knocked out.");
  });

  test("Luck is spent only if it is enough to live, at what a point adds", () => {
    const left = (die, luck, outOfAction) => {
      const fight = fall({ outOfAction: { table }, luck: { outOfAction } }, die, luck);
      return [fight.state(), fight.combatant("Hero").hero.lasting.luck];
    };
    expect([left(1, 2, 1), left(2, 2, 1), left(1, 3, 2)]).toEqual([
      ["dead", 2],
      ["down", 0],
      ["down", 1],
    ]);
    expect(fall({ luck: { outOfAction: 3 } }, 1, 1).story).toMatch(
      /for \+3 on the Out of Action table.*\[1\] \+ 3, alive, and badly beaten/s,
    );
    expect(fall({ outOfAction: { table: ["shaken"], bonus: -5 } }, 1, 1).of("luck")).toEqual([]);
  });

  test("coupDeGrace", () => {
    const finished = (coupDeGrace) =>
      battle({
        party: [hero({ name: "Friend" }), hero({ health: 10 })],
        foes: [dummy({ health: 1, count: 2 })],
        overrides: { outOfAction: { coupDeGrace } },
        tactics: { foes: { finishOff: "always", target: "weakest" } },
        first: "foes",
        dice: "2 2, 4 4 kills one, 6 5, 4 4, 3",
      });
    expect([finished(1).state(), finished(2).state()]).toEqual(["down", "dead"]);
    expect(finished(1).story).toContain("[3] − 1 for the coup de grace, alive");
  });

  test("the verdict says when most no longer survive", () => {
    const words = (outOfAction) => afterWipe(resolve({ party: "warrior", foes: "ogre", overrides: { outOfAction } }).scenario);
    expect([words({ bonus: -1 }), words({ bonus: -2 })]).toEqual([
      expect.stringContaining("most survive"),
      expect.stringContaining("3 in 6 die"),
    ]);
  });

  test("a table that is out of order is refused", () => {
    for (const each of [["beaten", "dead"], []])
      expect(() => warnings({ outOfAction: { table: each } })).toThrow(/table: must run from worst to best/);
  });
});
