import { describe, expect, test } from "vitest";
import { hero } from "../support/battle.ts";
import { cell, simulate } from "../support/run.ts";
import { DROPS, duel, expectNear, FIGHTS, GOES_ON, KILLS, SUDDEN_DEATH } from "./duels.ts";

const LOSS = DROPS / (KILLS + DROPS);

test("a duel's metrics are those of its arithmetic", async () => {
  const { metrics } = await simulate(SUDDEN_DEATH, { fights: FIGHTS });
  expectNear(metrics.win, 1 - LOSS);
  expectNear(metrics.rounds, 1 / (1 - GOES_ON));
  for (const metric of ["loss", "anyDown", "healthLost"]) expectNear(metrics[metric], LOSS);
  expectNear(metrics.xp, 6 * LOSS);
  // On the Out of Action table a 1 is death, and a 2 or a 3 lasts (p. 46).
  expectNear(metrics.anyDeath, LOSS / 6);
  expectNear(metrics.deaths, LOSS / 6);
  expectNear(metrics.lastingHarm, LOSS / 3);
});

test("a fight cut short is a draw", async () => {
  const result = await simulate({ ...SUDDEN_DEATH, rules: { maxRounds: 1 } }, { fights: FIGHTS });
  expectNear(result.metrics.draw, GOES_ON);
  expectNear(cell(result, "outcomes", "Fights", "Draw"), GOES_ON);
  expectNear(cell(result, "grades", "Fights", "difficult"), GOES_ON);
  expect(result.metrics.rounds).toEqual({ value: 1, low: 1, high: 1 });
});

test("about 95 of 100 seeds give intervals that hold the true values", async () => {
  const SEEDS = 200;
  const covered = { win: 0, rounds: 0 };
  for (let seed = 0; seed < SEEDS; seed++) {
    const { metrics } = await simulate(SUDDEN_DEATH, { fights: 400, seed });
    for (const [metric, truth] of Object.entries({ win: 1 - LOSS, rounds: 1 / (1 - GOES_ON) })) {
      if (metrics[metric].low <= truth && truth <= metrics[metric].high) covered[metric]++;
    }
  }
  for (const count of Object.values(covered)) expect(Math.abs(count - 0.95 * SEEDS)).toBeLessThan(3 * Math.sqrt(SEEDS * 0.95 * 0.05));
});

test("health lost is of what the party came with, as a share of its maximum", async () => {
  const { metrics } = await simulate(duel({ health: 100, currentHealth: 60 }, { attk: 100 }, { maxRounds: 2 }), { fights: 50 });
  expect(metrics.healthLost).toEqual({ value: 0.2, low: 0.2, high: 0.2 });
});

test.each([
  [4, "super-easy", 0],
  [5, "easy", 1],
  [19, "easy", 1],
  [20, "average", 2],
  [49, "average", 2],
  [50, "difficult", 4],
  [100, "very-difficult", 6],
])("a fight that takes %i of 100 health is %s, for %i XP", async (damage, difficulty, xp) => {
  const foe = { initiative: 100, attk: 100, damage: [damage], health: 1, defense: 0 };
  const result = await simulate(duel({ health: 100 }, foe), { fights: 50 });
  expect([result.difficulty, result.metrics.xp.value]).toEqual([difficulty, xp]);
});

describe.each([
  ["one fight", { party: "warrior", foes: "goblin" }, 1],
  ["a close fight", { party: "2 warrior:2, rogue:2, mage:2", foes: "4 goblins, ogre", rules: { maxRounds: 5 } }, 500],
  ["fleeing and petrifying foes", { party: "2 warrior:5, mage:5", foes: "manticore, basilisk" }, 500],
  ["a stalemate", { party: [hero()], foes: [{ monster: "goblin", defense: 100, damage: [0], crit: "none" }] }, 20],
])("%s", (_, scenario, fights) => {
  test("every fight has one outcome, one grade and one last round", async () => {
    const { metrics, breakdowns } = await simulate(scenario, { fights });
    const total = (estimates) => estimates.reduce((sum, { value }) => sum + value, 0);
    expect(total([metrics.win, metrics.loss, metrics.draw, metrics.escape])).toBeCloseTo(1, 12);
    for (const id of ["outcomes", "grades", "rounds", "escalation"]) expect(total(breakdowns[id].rows), id).toBeCloseTo(1, 12);
    expect(total(breakdowns.killers.rows.filter(({ series }) => series === "Dies"))).toBeCloseTo(metrics.deaths.value, 12);
  });

  test("every estimate lies in its interval, and survives JSON", async () => {
    const { metrics, breakdowns } = JSON.parse(JSON.stringify(await simulate(scenario, { fights })));
    const estimates = [...Object.values(metrics), ...Object.values(breakdowns).flatMap(({ rows }) => rows)];
    const sound = ({ low, value, high }) => [low, value, high].every(Number.isFinite) && low >= 0 && low <= value && value <= high;
    expect(estimates.filter((estimate) => !sound(estimate))).toEqual([]);
  });
});

test("a seed gives the same bytes again, and another seed does not", async () => {
  const bytes = async (seed) => JSON.stringify((await simulate(SUDDEN_DEATH, { seed })).metrics);
  expect(await bytes(7)).toBe(await bytes("7"));
  expect(await bytes(7)).not.toBe(await bytes(8));
});

test("health that was never lost is bounded as an unseen wipe is", async () => {
  const { metrics } = await simulate(duel({}, { health: 1, defense: 0, initiative: 0 }), { fights: 100 });
  expect(metrics.healthLost).toEqual({ value: 0, low: 0, high: expect.closeTo(1.96 ** 2 / (100 + 1.96 ** 2), 4) });
});
