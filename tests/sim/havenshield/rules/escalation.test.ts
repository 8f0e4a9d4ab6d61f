import { describe, expect, test } from "vitest";
import { battle, dummy, hero } from "../../../support/battle.ts";

const QUIET_ROUND = "1 2 miss, 6 6 dodge";
const rolled = (dice, more = {}) =>
  battle({ escalateAfter: "rolled", dice: dice.map((die) => `${QUIET_ROUND}, ${die}`).join(","), ...more });
const steps = (fight) => fight.of("round").map(({ escalation }) => escalation);
const counts = (fight) => fight.of("escalation-roll").map(({ count }) => count);

/** The damage that the hero takes if every attack hits, with an escalation after every round. */
function battered(rounds, foe = {}, rules = {}) {
  const attacks = (foe.damage ?? [10]).map(() => "2 2 hit");
  return battle({
    party: [hero({ health: 1000 })],
    foes: [dummy(foe)],
    first: "foes",
    rules: { escalation: "every-round", ...rules },
    dice: Array(rounds).fill(attacks.join(",")).join(", 1 2 miss, "),
  });
}

describe("the Escalation Roll, p. 45", () => {
  test("a die at or under the count escalates, and the count starts again", () => {
    const fight = rolled([2, 3, 3, 2, 1, 1]);
    expect(counts(fight)).toEqual([1, 2, 3, 1, 2, 1]);
    expect(steps(fight)).toEqual([0, 0, 0, 1, 1, 2, 3]);
  });

  test("it is certain by the sixth round", () => {
    expect(steps(rolled([6, 6, 6, 6, 6, 6]))).toEqual([0, 0, 0, 0, 0, 0, 1]);
  });

  test("an escalation from another cause sets the count to 1 for that round's own roll", () => {
    const fight = battle({
      escalateAfter: "rolled",
      tactics: { party: { battleBonus: "escalate" } },
      dice: `${QUIET_ROUND}, 6, 6 6 escalates, 6 6 dodge, 2`,
    });
    expect([counts(fight), steps(fight)]).toEqual([
      [1, 1],
      [0, 0, 1],
    ]);
  });

  test("there is none once the fight is over", () => {
    const fight = battle({ foes: [dummy({ health: 1 })], escalateAfter: "rolled", dice: "4 4" });
    expect([fight.outcome, counts(fight)]).toEqual(["win", []]);
  });

  test.each([
    ["every-round", [0, 1, 2]],
    ["off", [0, 0, 0]],
  ])("escalation %s takes no die", (escalation, expected) => {
    expect(steps(battle({ escalateAfter: "rolled", rules: { escalation }, dice: `${QUIET_ROUND}, ${QUIET_ROUND}` }))).toEqual(expected);
  });

  test("off stops a Battle Bonus and a monster from causing one", () => {
    const rules = { escalation: "off" };
    expect(battle({ rules, tactics: { party: { battleBonus: "escalate" } }, dice: "6 6, 2 2" }).damage()).toEqual([10]);
    expect(battle({ rules, foes: "2 orcs", first: "foes", dice: "1 1 crit, 2 2" }).damage()).toEqual([8, 8]);
  });
});

describe("a foe's Dmg, pp. 45-46", () => {
  test("it rises by 4 each time, and there is no last escalation", () => {
    expect(battered(12).damage()).toEqual([10, 14, 18, 22, 26, 30, 34, 38, 42, 46, 50, 54]);
  });

  test("escalationDamage sets the rise, and a foe's own comes first", () => {
    expect(battered(3, {}, { escalationDamage: 0 }).damage()).toEqual([10, 10, 10]);
    expect(battered(3, {}, { escalationDamage: 7 }).damage()).toEqual([10, 17, 24]);
    expect(battered(3, { escalationDamage: 1 }, { escalationDamage: 7 }).damage()).toEqual([10, 11, 12]);
  });

  test("an attack with Dmg 0 stays harmless", () => {
    expect(battered(2, { damage: [0] }).health()).toBe(1000);
  });

  test.each([
    ["each-attack", [14, 9, 2]],
    ["first-attack", [14, 5, 2]],
    ["all-damage", [14, 9, 6]],
  ])("escalationApplies %s, to attacks of 10 and 5 and a special of 2", (escalationApplies, secondRound) => {
    const abilities = [{ name: "Heat", rules: [{ on: ["turn-end"], target: "enemies", do: [{ damage: 2 }] }] }];
    expect(battered(2, { damage: [10, 5], abilities }, { escalationApplies }).damage()).toEqual([10, 5, 2, ...secondRound]);
  });

  test("with fatalBlows both, a hit drops anyone from the sixth escalation", () => {
    expect(battered(6, {}, { fatalBlows: "both" }).health()).toBe(1000 - 120);
    expect(battered(7, {}, { fatalBlows: "both" }).state()).toBe("down");
    expect(battered(7, {}, { fatalBlows: "never" }).health()).toBe(1000 - 154);
  });
});
