import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { answerDiceQuestion, solveExactly } from "../../analysis/exact.ts";
import { runFight } from "../../analysis/fight.ts";
import { referenceCase, runner, subject } from "../support/study.ts";
import { DROPS, KILLS, SUDDEN_DEATH } from "./duels.ts";

const solve = (data, ...set) => solveExactly(subject(data, set).loaded);
const duels = Object.entries(referenceCase("expected")).filter(([name]) => name.startsWith("duel"));

test.each(duels)("%s agrees with the reference to six places", (name, { win, rounds }) => {
  const { metrics } = solve(referenceCase(name));
  expect(Math.abs(metrics.win.value - win)).toBeLessThan(6e-7);
  expect(Math.abs(metrics.rounds.value - rounds)).toBeLessThan(6e-7);
  expect(metrics.win.low).toBe(metrics.win.high);
  expect(metrics.win.value + metrics.loss.value + metrics.draw.value).toBeCloseTo(1, 9);
});

test("a duel of one blow each is a geometric series", () => {
  const { metrics } = solve(SUDDEN_DEATH);
  expect(metrics.win.value).toBeCloseTo(KILLS / (KILLS + DROPS), 12);
  expect(metrics.anyDeath.value).toBeCloseTo(DROPS / (KILLS + DROPS) / 6, 12);
});

test("the simulator agrees with it on random duels", async () => {
  const between = (min, max) => fc.integer({ min, max });
  const among = (...values) => fc.constantFrom(...values);
  const arbitrary = fc.record({
    party: fc.record({
      class: among("warrior", "warrior", "rogue", "mage"),
      level: between(1, 6),
      race: among("human", "orc", "halfling"),
      descriptor: among("none"),
      attributes: fc.record({
        str: between(0, 5),
        dex: between(0, 4),
        sta: between(-2, 4),
        per: between(0, 3),
        kno: among(1),
        soc: among(1),
      }),
      health: between(8, 30),
      weapon: among("long-sword", "dagger", "rapier +1", "two-handed-sword", "glaive", "staff"),
      armor: among("none", "light-leather", "heavy-mail"),
      shield: among("none", "light"),
      luck: between(0, 2),
      items: among([]),
      rank: among("front", "back"),
    }),
    foes: fc.record({
      name: among("Foe"),
      hd: between(1, 6),
      initiative: between(6, 15),
      health: between(10, 40),
      attk: between(8, 13),
      damage: fc.array(between(0, 10), { minLength: 1, maxLength: 2 }),
      defense: between(8, 13),
      ap: between(0, 4),
      size: among("T", "M", "H"),
      crit: among("none", "massive-attack"),
      abilities: among([], [], ["troll/regenerate"], ["ogre/angry strength"]),
    }),
    scene: among([], [], ["fog"], ["darkness"]),
    tactics: fc.record({
      party: fc.record({
        powers: among("never"),
        stance: among("normal", "full-attack", "defensive"),
        battleBonus: among("lethal", "initiative-seize", "second-attack", "bypass-armor", "escalate", "deescalate", "damage-armor", "best"),
        healAt: among(0, 0.5, 1),
        luck: among([], ["reroll"], ["reroll", "out-of-action"]),
      }),
      foes: fc.record({ stance: among("normal", "full-attack") }),
    }),
    rules: fc.record({
      maxRounds: among(3, 9),
      escalation: among("rolled", "rolled", "off", "every-round"),
      escalationApplies: among("each-attack", "first-attack"),
      criticalFail: among("monster-crit", "double-damage", "normal-hit"),
      fatalBlows: among("party", "both", "never"),
      lethalKills: among("lower-hd", "up-to-level", "never"),
      initiative: among("once", "each-round"),
      primaryAdvantage: among("skill-tests", "all-rolls"),
      sizeEdges: among("attacks", "both"),
      afterWipe: among("roll", "die"),
      minimumDamage: between(0, 1),
    }),
    overrides: among(
      {},
      {},
      { escalation: { die: 3, cap: 2, partySteps: 2, reset: "never" } },
      { escalation: { schedule: [1, 3] } },
      {
        classes: { warrior: { healthSurges: 2, pinpointRungs: 1 }, rogue: { healthSurges: 1, pinpointRungs: 2, defenseBonus: 1 } },
        healthSurge: { dice: 2, bonus: -1, perLevel: 1 },
        pinpoint: { margin: -1 },
        weaponGroups: { "two-handed": { initiative: "advantage", rungs: -1 }, small: { strikesFirst: true, attackBonus: 1 } },
      },
      {
        battleBonus: { from: 10, doubles: true, lethalTimes: 3, bypassAp: 2, armorDamage: 2 },
        outOfAction: { table: ["dead", "dead", "dead", "dead", "injured", "shaken", "shaken", "knocked-out"], bonus: -1 },
        luck: { outOfAction: 2 },
      },
      {
        battleBonus: { from: 9, choices: ["bypass-armor", "damage-armor", "second-attack"] },
        stances: { "full-attack": { attack: "plain", attackBonus: 2, damageBonus: 2 }, defensive: { defense: "plain", defenseBonus: 2 } },
        luck: { uses: ["out-of-action"] },
      },
    ),
  });
  const FIGHTS = 12_000;
  const agrees = fc.asyncProperty(arbitrary, async (data) => {
    const { loaded } = subject(data);
    const sampled = (await runFight(loaded, runner, { fights: FIGHTS })).metrics;
    for (const [id, { value }] of Object.entries(solveExactly(loaded).metrics)) {
      // Four and a half standard errors, and a few fights for what is rare.
      expect(Math.abs(sampled[id].value - value), id).toBeLessThanOrEqual(1.15 * (sampled[id].high - sampled[id].low) + 4 / FIGHTS);
    }
  });
  await fc.assert(agrees, { seed: 5, numRuns: 60, endOnFailure: true, includeErrorInReport: true });
});

test.each([
  [["foes.0.count=2"], "there are 2 foes"],
  [["party=warrior:2"], "partly generated, and needs race, health, weapon and all six attributes"],
  [["foes=[basilisk]"], "only a double-damage Crit"],
  [["party.0.weapon=long-bow", "party.0.shield=none"], "reload"],
  [["party.0.items=[healing potion]"], "may use spells, items or powers"],
  [["tactics.party.retreatAt=0.5", "scene=foes-surprised"], "a side may run; a side may be surprised"],
  [["distance=10"], "start apart"],
  [["overrides.battleBonus.secondAttacks=2"], "overrides.battleBonus.secondAttacks is above 1"],
  [["overrides.battleBonus.escalationSteps=2"], "overrides.battleBonus.escalationSteps is above 1"],
])("with %j it says why it cannot", (set, reason) => {
  expect(() => solve(referenceCase("duel-plain"), ...set)).toThrow(reason);
});

describe("dice questions", () => {
  const at = ({ tables }, id, series, place) =>
    tables.find((table) => table.id === id).rows.find((row) => row.series === series && row.at === place)?.value;

  test("the chance to hit, with and without an edge", () => {
    expect(at(answerDiceQuestion({ attack: 3 }), "hit", "Hits", 10)).toBeCloseTo(21 / 36, 12);
    // Two sixes among three dice, and three.
    expect(at(answerDiceQuestion({ edge: "advantage" }), "hit", "Hits", 12)).toBeCloseTo(16 / 216, 12);
    expect(at(answerDiceQuestion({ edge: "disadvantage" }), "hit", "Hits", 12)).toBeCloseTo(1 / 216, 12);
  });

  test("damage comes from the dice that hit, and climbs the ladder", () => {
    const answer = answerDiceQuestion({ damage: "L", damageBonus: 2, defense: [11], ap: [1] });
    const steps = [
      [0, 0],
      [0, 6],
      [0, 7],
      [1, 7],
      [2, 12],
      [3, 13],
    ].map(([step, damage]) => at(answer, "damage-11-1", `Step ${step}`, damage) * 36);
    expect(steps.map(Math.round)).toEqual([33, 2, 1, 3, 2, 3]);
    expect(at(answer, "mean-damage", "Defense 11, AP 1", 0)).toBeCloseTo((2 * 6 + 7) / 36, 12);
  });

  test("a fatal blow is named, and given no number", () => {
    const { tables } = answerDiceQuestion({ damage: "max+2" });
    expect(tables[1].rows.map((row) => row.at)).toEqual([0, 1]);
    expect(tables[1].about).toContain("From step 2 a hit is a fatal blow");
  });

  test("the first escalation comes by round 2 in 16 of 36, and surely by round 6", () => {
    const answer = answerDiceQuestion({});
    expect([1, 2, 6].map((round) => at(answer, "escalation", "Step 1", round))).toEqual(
      [1 / 6, 16 / 36, 1].map((each) => expect.closeTo(each, 12)),
    );
    expect(at(answer, "escalation", "Step 2", 2)).toBeCloseTo(1 / 36, 12);
    expect(at(answerDiceQuestion({}, { set: ["rules.escalation=off"] }), "escalation", "Step 1", 15)).toBe(0);
  });
});
