// Values that were solved apart from this engine.
import { describe, expect, test } from "vitest";
import { runFight } from "../../../../analysis/fight.ts";
import { strike } from "../../../../sim/birthright/skirmish/combat/attack.ts";
import { rollToHit } from "../../../../sim/birthright/skirmish/combat/attack-roll.ts";
import { Fight } from "../../../../sim/birthright/skirmish/combat/fight.ts";
import { keepsDerivation, scoreAbsorbed, shareOut } from "../../../../sim/birthright/skirmish/combat/usurpation.ts";
import { covers, runner, subject } from "../../../support/study.ts";
import { resolved } from "../support.ts";
import { A, SYSTEM, scion, skirmish, Z } from "./support.ts";

const PLAIN_DUEL = {
  system: SYSTEM,
  distance: 0,
  rules: { initiative: "party-first", flatFooted: false, outAtZero: true, maxRounds: 200 },
  tactics: { party: { powers: false }, foes: { powers: false } },
};

/** The chance of each thing that `play` returns, over every way that the dice can fall. */
function chancesOf(data, play) {
  let faces = [];
  let sides = [];
  const dice = { stream: () => dice, beginFight() {}, rewind() {}, pick: () => 0, die: (count) => faces[sides.push(count) - 1] ?? 1 };
  const fight = new Fight(resolved({ ...PLAIN_DUEL, ...data }), dice);
  const chances = new Map();
  for (;;) {
    fight.reset(0);
    sides = [];
    const result = play(fight, ...fight.order);
    chances.set(result, (chances.get(result) ?? 0) + sides.reduce((chance, count) => chance / count, 1));
    faces = sides.map((_, at) => faces[at] ?? 1);
    const last = faces.findLastIndex((face, at) => face < sides[at]);
    if (last < 0) return chances;
    faces = [...faces.slice(0, last), faces[last] + 1];
  }
}

const swing = (by, at) =>
  chancesOf({ party: by, foes: [{ monster: at, hp: 1000 }] }, (fight, who, target) => {
    strike(fight, who, target, who.kind.melee[0], who.kind.melee[0].bonuses[0], 0);
    return 1000 - target.hp;
  });
const mean = (chances) => [...chances].reduce((sum, [value, chance]) => sum + value * chance, 0);

/** Of the first winning, with single attacks in turn. */
function duelChance(first, firstHp, second, secondHp) {
  const [ours, theirs] = [swing(first, second), swing(second, first)];
  const known = new Map();
  function wins(hp, foe) {
    if (known.has(`${hp} ${foe}`)) return known.get(`${hp} ${foe}`);
    let total = 0;
    for (const [dealt, p] of ours) {
      if (dealt >= foe) total += p;
      else for (const [taken, q] of theirs) if (dealt + taken > 0 && taken < hp) total += p * q * wins(hp - taken, foe - dealt);
    }
    known.set(`${hp} ${foe}`, total / (1 - ours.get(0) * theirs.get(0)));
    return known.get(`${hp} ${foe}`);
  }
  return wins(firstHp, secondHp);
}

test("an orog averages 4.95 damage a swing on a goblin, and takes 0.77", () => {
  expect(mean(swing("orog", "goblin"))).toBeCloseTo(4.95, 10);
  expect(mean(swing("goblin", "orog"))).toBeCloseTo(0.77, 10);
});

describe.each([
  ["orog", 16, "goblin", 4, 0.999566],
  ["orog", 16, "varsk", 47, 0.057254],
  ["kalilah", 44, "varsk", 47, 0.401959],
])("%s (%i hp) against a %s (%i hp)", (first, firstHp, second, secondHp, chance) => {
  test(`the engine's swings give ${chance}`, () => expect(duelChance(first, firstHp, second, secondHp)).toBeCloseTo(chance, 6));

  test("whole fights agree", async () => {
    const { metrics } = await runFight(subject({ ...PLAIN_DUEL, party: first, foes: second }).loaded, runner, { fights: 20_000 });
    expect(covers(metrics.win, chance)).toBe(true);
  });
});

describe("the defence check", () => {
  const hitsOf = (rules) => {
    const { fight, who } = skirmish(A(), Z(), { rules });
    return (bonus, ac) =>
      Array.from({ length: 20 }, (_, face) => {
        who("A").dice.constant = face + 1;
        return rollToHit(fight, who("Z"), who("A"), "sword", bonus, ac);
      })
        .filter(Boolean)
        .sort((a, b) => a - b);
  };

  test("hits and threatens as often as an attack roll, for all 1,886 pairs of bonus and AC", () => {
    const [rolled, defended] = [hitsOf({}), hitsOf({ defenceCheck: true })];
    const pairs = Array.from({ length: 46 * 41 }, (_, at) => [(at % 46) - 5, Math.floor(at / 46) + 5]);
    expect(pairs.map((pair) => defended(...pair).join())).toEqual(pairs.map((pair) => rolled(...pair).join()));
    expect(pairs.map((pair) => rolled(...pair).length)).toEqual(pairs.map(([bonus, ac]) => Math.max(1, Math.min(19, 21 + bonus - ac))));
  });

  test("hits 5 points more often if ties go to the attacker", () => {
    expect(hitsOf({ defenceCheck: true, defenceTie: "attacker" })(6, 18)).toHaveLength(10);
  });
});

describe("usurpation", () => {
  test("scions of 12 and 30 share 80 RP as 24 and 56", () => expect(shareOut(80, [12, 30])).toEqual({ gains: [24, 56], left: 0 }));
  test("a share below the Bloodline is wasted", () => expect(shareOut(80, [12, 30, 30])).toEqual({ gains: [24, 0, 0], left: 0 }));
  test("what nobody has room for is left", () => expect(shareOut(80, [12, 10])).toEqual({ gains: [24, 20], left: 36 }));
  test("the slayer is served first", () => expect(shareOut(80, [12, 30], 1)).toEqual({ gains: [20, 60], left: 0 }));
  test("a check of 24 absorbs 40 of 80 RP, for a Bloodline of 5", () => expect(scoreAbsorbed(4, 80)).toBe(5));
  test("no more is absorbed than is left", () => expect(scoreAbsorbed(4, 20)).toBe(2));

  test.each([
    ["anduiras", 9 / 80],
    ["azrai", 19 / 40],
  ])("filled from %s, an equal converts %f of the time", (derivation, chance) => {
    const sides = { party: A(scion("reynir", 10)), foes: Z(scion(derivation, 10)) };
    expect(chancesOf(sides, keepsDerivation).get(false)).toBeCloseTo(chance, 10);
  });

  test("a commoner with Fort +2 gains a bloodline from a scion of 10 three times in 20", () => {
    const rules = { newBloodlines: true };
    const blooded = Array.from({ length: 20 }, (_, face) => {
      const game = skirmish(A({ fort: 2, melee: "axe +5 20" }), Z({ hp: 1, ...scion("anduiras", 10) }), { rules });
      return game.turn("A", `15, ${face + 1}`).who("A").blooded;
    });
    expect(blooded.filter(Boolean)).toHaveLength(3);
  });
});
