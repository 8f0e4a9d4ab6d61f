// What the commanders settle before a battle, and how their armies carry it out.
import { describe, expect, test } from "vitest";
import { Field } from "../../../../sim/birthright/battle/field.ts";
import { narrate } from "../../../../sim/birthright/battle/narrate.ts";
import { usualPlan } from "../../../../sim/birthright/battle/plan.ts";
import { setUp } from "../../../../sim/birthright/battle/setup.ts";
import { plannedBattleOf } from "../../../../sim/birthright/battle/staging.ts";
import { birthrightBattle } from "../../../../sim/birthright/battle/system.ts";
import { SeededBag } from "../../../../sim/dice/dice.ts";
import { keyOf } from "../../../../sim/dice/seed.ts";
import { field, resolved } from "../support.ts";

const bag = (seed = "plans") => new SeededBag(keyOf(seed));

describe("a plan", () => {
  /** Every die shows 3, which is never a hit. */
  function planned(data, changesFor) {
    const game = field(data);
    const plan = { ...usualPlan(game.battle.field), ...changesFor(game.battle) };
    game.battle.plans = [plan, plan, plan];
    game.dice.constant = 3;
    setUp(game.battle);
    return game;
  }
  const attacking = (attacker, own) => planned({ attacker, defender: "levies" }, () => ({ armies: [own, { stance: "hold" }] }));

  test("may wall fewer areas than the castle allows, and says who is inside (p. 48)", () => {
    const { at, battle } = planned({ attacker: "artillerists", defender: "3 infantry", castle: 8 }, ({ rules }) => ({
      field: new Field([], 8, rules, 1, { walls: 2 }),
      inside: [1],
    }));
    expect([battle.field.ground.filter(Boolean).length, ...["D4", "D2", "D1", "D3"].map(at)]).toEqual([2, "c3", "b3", "d3", "a3"]);
  });

  test("puts a chosen unit in the centre", () => {
    const game = planned({ attacker: "levies", defender: "knights, levies" }, () => ({
      armies: [{ stance: "advance" }, { stance: "stand", centre: 1 }],
    }));
    expect(["D2", "D1"].map(game.at)).toEqual(["c3", "b3"]);
  });

  test("may have the winner of the Strategy check move first, and the replay tells it (p. 11)", () => {
    const game = field({ attacker: "infantry", defender: "infantry", commanders: { defender: { strategy: 5 } } }, undefined, "9, 10, 9");
    game.battle.plans = game.battle.plans.with(1, usualPlan(game.battle.field, 1));
    const firstMovers = [10, 9].map(() => {
      setUp(game.battle);
      return game.battle.firstMover;
    });
    expect(firstMovers).toEqual([1, 0]);
    expect(narrate(game.events)[0].lines).toContain("  The defender chooses to move first.");
  });

  test("puts an assault's guns on a wing", () => {
    const game = planned({ attacker: "artillerists, 5 infantry", castle: 1 }, () => ({
      armies: [{ stance: "advance", wing: 4 }, { stance: "stand" }],
    }));
    expect(["A1", "A6"].map(game.at)).toEqual(["e1", "reserve"]);
  });

  test("keeps a unit back for two rounds", () => {
    const game = attacking("2 pikemen", { stance: "advance", keptBack: 1 });
    expect([1, 2, 3].map(() => game.round(null).at("A2") === "reserve")).toEqual([true, true, false]);
  });

  test("is carried out in the same way whether or not a commander is Battlewise", () => {
    const [plain, wise] = [false, true].map((battlewise) => {
      const armies = { attacker: "3 irregulars, 2 levies, 2 scouts", defender: "6 scouts" };
      const { battle, round } = planned({ ...armies, commanders: { defender: { battlewise } } }, () => ({}));
      return [battle.units.map(({ area }) => area), round(null).events.filter(({ type }) => type === "move")];
    });
    expect(wise).toEqual(plain);
  });

  test("holds the horse until the foot are gone", () => {
    const game = planned({ attacker: "knights, levies", defender: "elite infantry" }, () => ({
      armies: [{ stance: "horse-last" }, { stance: "hold" }],
    }));
    expect([game.round(null).at("A1")[1], game.at("A2")[1]]).toEqual(["1", "2"]);
    game.battle.lose(game.unit("A2"), 1);
    expect(game.round(null).at("A1")[1]).not.toBe("1");
  });
});

describe("the commanders' choice", () => {
  const warningsOf = (data) => {
    const trial = birthrightBattle.prepare(resolved(data), bag());
    trial.play(0);
    return trial.findings(trial.tally).warnings.join();
  };

  test("is the same under any seed", () => {
    const data = { attacker: "knights, archers", defender: "pikemen, cavalry", terrain: "woods" };
    const [first, second] = ["one", "two"].map((seed) => plannedBattleOf(resolved(data), bag(seed)).battle.plans);
    expect(first).toEqual(second);
  });

  test("leaves out a river that would hold horse under the guns, and says so, unless the river is given its line", () => {
    const armies = { attacker: "2 artillerists", defender: "cavalry" };
    expect(warningsOf({ ...armies, terrain: "river" })).toContain("gains nothing by the river");
    expect(warningsOf({ ...armies, terrain: { card: "river", line: "middle" } })).toBe("");
  });

  test("mans high walls against an engineer's foot", () => {
    const data = { attacker: "4 infantry", defender: "2 archers", castle: 6, commanders: { attacker: { engineering: 30 } } };
    const [plan] = plannedBattleOf(resolved(data), bag()).battle.plans;
    expect([plan.field.walls !== 0, plan.inside]).toEqual([true, [0, 1]]);
  });
});
