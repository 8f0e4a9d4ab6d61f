import { describe, expect, test } from "vitest";
import { battle, dummy, hero } from "../../../support/battle.ts";

const sensibly = (given, party = {}) => battle({ ...given, tactics: { party: { powers: "sensible", ...party } } });
const mage = (level, schools, changes = {}) =>
  hero({ class: "mage", level, weapon: "staff", attributes: { kno: 4 }, schools, minorSpells: ["light"], ...changes });
const trick = (action) => [{ name: "Trick", of: "warrior", takes: "free", perFight: 1, ...action }];

describe("a foe that bursts as it dies", () => {
  const attacked = (target, order) => {
    const bomb = dummy({ name: "Bomb", health: 20, abilities: [{ name: "Burst", on: "death", target, do: { damage: 15 } }] });
    const foes = order([bomb, dummy({ name: "Plain", health: 20 })]);
    return sensibly({ foes, dice: "1 2" }, { target: "best" }).of("attack")[0].target;
  };

  test.each([
    ["its own side is killed first", "allies", "Bomb"],
    ["the party is killed last", "enemies", "Plain"],
  ])("over %s, in any order", (_, target, name) => {
    expect([attacked(target, (foes) => foes), attacked(target, (foes) => foes.toReversed())]).toEqual([name, name]);
  });
});

test("a spell on a crowd is not judged as one blow, mostly wasted", () => {
  // Blight takes about 4.5 from each of them, so two or three castings end the fight. One at a time would take twelve rounds.
  const { fight } = sensibly({ party: [mage(3, ["necromancy"])], foes: [dummy({ count: 12, health: 9, damage: [20] })] });
  expect(fight.policy.outlook.length).toBeLessThan(5);
});

test("a party whose strength is in a frail Mage is in danger, however sturdy its Warrior", () => {
  const party = [hero({ health: 9000 }), mage(8, ["necromancy"], { name: "Mage", health: 10 })];
  const { fight } = sensibly({ party, foes: [dummy({ count: 8, health: 40 })], dice: "1 2" });
  expect(fight.policy.outlook.danger).toBeGreaterThan(0.5);
});

test("of two like blessings, a Mage casts the one that outlasts its fall", () => {
  const party = [mage(6, ["divination", "holy"], { health: 40 }), ...["A", "B"].map((name) => hero({ name, health: 40 }))];
  expect(sensibly({ party, foes: [dummy({ count: 2, health: 60, attk: 8 })] }).uses()).toEqual(["Blessings Bestowed"]);
});

describe("a push", () => {
  // With a Move of 14, a Fast Action covers 7 yards (p. 44).
  const pushes = (yards, given) => {
    const powers = [{ name: "Shove", of: "warrior", target: "enemies", do: { push: yards } }];
    return sensibly({ powers, foes: [dummy({ count: 8, move: 14 })], ...given }).uses();
  };

  test("is used only if it costs the foes a turn", () => {
    expect([pushes(8)[0], pushes(7)[0]]).toEqual(["Shove", undefined]);
  });

  test("that does no harm is not kept up until the fight is a draw", () => {
    expect(pushes(8).length).toBeLessThanOrEqual(12);
  });

  test("adds up with a friend's", () => {
    expect(pushes(4, { party: [hero(), hero({ name: "Friend" })] })[0]).toBe("Shove");
  });

  test("is not wasted on those who will lose the turn anyway", () => {
    const archer = hero({ weapon: "long-bow" });
    expect(pushes(8, { party: [archer], distance: 10 })).toEqual([]);
  });
});

describe("a change of scene", () => {
  const brings = (scene, given) => sensibly({ powers: trick({ do: { scene } }), ...given }).uses().length === 1;

  test("to darkness is made by one who sees in it, against a foe who does not", () => {
    const darkens = (ours, theirs) =>
      brings("darkness", { party: [hero({ race: ours })], foes: [{ npc: "warrior", level: 3, race: theirs }] });
    expect([darkens("sun-dwarf", "human"), darkens("human", "sun-dwarf")]).toEqual([true, false]);
  });

  test("to darkness is never made against monsters, which see in it", () => {
    expect(brings("darkness", { party: [hero({ race: "sun-dwarf" })] })).toBe(false);
  });

  test("to fog is made by the side with the surer aim", () => {
    const fogs = (attk, defense) => brings("fog", { foes: [dummy({ attk, defense })] });
    expect([fogs(6, 3), fogs(13, 10)]).toEqual([true, false]);
  });
});

test("one who has Grapple tries it only with the odds in its favour (p. 48)", () => {
  const uses = (str) => sensibly({ party: [hero({ attributes: { str }, powers: ["grapple"] })], foes: [dummy({ defense: 11 })] }).uses();
  expect([uses(6), uses(0)]).toEqual([["Grapple"], []]);
});
