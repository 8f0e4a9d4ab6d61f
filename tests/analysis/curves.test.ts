import { describe, expect, test } from "vitest";
import { cell, simulate } from "../support/run.ts";
import { DROPS, duel, expectNear, FIGHTS, GOES_ON, KILLS, SUDDEN_DEATH } from "./duels.ts";

const values = ({ breakdowns }, id, series) => breakdowns[id].rows.filter((row) => row.series === series).map(({ value }) => value);

describe("a duel that either side ends with one blow", async () => {
  const result = await simulate(SUDDEN_DEATH, { fights: FIGHTS });
  const endedBy = (round, chance) => (chance * (1 - GOES_ON ** round)) / (1 - GOES_ON);

  describe.each([1, 2, 3, 4])("round %i", (round) => {
    test("rounds to kill is a share of all fights", () => {
      expectNear(cell(result, "roundsToKill", "Dummy", round), endedBy(round, KILLS));
      expect(cell(result, "roundsToKill", "Dummy", round).fights).toBe(FIGHTS);
    });

    test("health carries finished fights forward", () => {
      expectNear(cell(result, "health", "Party", round), 1 - endedBy(round, DROPS));
      expectNear(cell(result, "health", "Foes", round), 1 - endedBy(round, KILLS));
    });

    test("damage is for the fights still going, and leaves out overkill", () => {
      const going = cell(result, "stillFighting", "Fights", round);
      const dealt = cell(result, "damageByRound", "Dealt to the foes", round);
      expectNear(going, GOES_ON ** (round - 1));
      expectNear(dealt, KILLS);
      expectNear(cell(result, "damageByRound", "Taken by the party", round), 10 * DROPS);
      expect(dealt.fights).toBe(Math.round(going.value * FIGHTS));
    });

    test("wins and losses in the round", () => {
      expectNear(cell(result, "rounds", "Win", round), GOES_ON ** (round - 1) * KILLS);
      expectNear(cell(result, "rounds", "Loss", round), GOES_ON ** (round - 1) * DROPS);
    });
  });

  test("the curves end at the final result: a foe that wins is never killed", () => {
    const { win, healthLost } = result.metrics;
    expect(values(result, "roundsToKill", "Dummy").at(-1)).toBe(win.value);
    expect(values(result, "health", "Party").at(-1)).toBeCloseTo(1 - healthLost.value, 12);
    expect(result.breakdowns.health.rows.at(-1).high - (1 - healthLost.low)).toBeCloseTo(0, 12);
  });

  test("a mean over fewer than 30 fights is left out", () => {
    const enough = values(result, "stillFighting", "Fights").filter((share) => share * FIGHTS >= 30);
    expect(values(result, "damageByRound", "Dealt to the foes")).toHaveLength(enough.length);
    expect(enough.length).toBeLessThan(values(result, "stillFighting", "Fights").length);
  });
});

test("past 40,000 fights the curves take one in 16, and say how many they rest on", async () => {
  const result = await simulate(SUDDEN_DEATH, { fights: 56_000 });
  const [going, health] = [cell(result, "stillFighting", "Fights", 2), cell(result, "health", "Foes", 1)];
  expectNear(going, GOES_ON);
  expectNear(health, 1 - KILLS);
  expect([going.fights, health.fights, cell(result, "roundsToKill", "Dummy", 1).fights]).toEqual([41_000, 41_000, 56_000]);
});

describe("a foe that always hits and is never hit, escalating every round", () => {
  const run = () => simulate(duel({ health: 50 }, { attk: 100, defense: 100 }, { escalation: "every-round" }), { fights: 40 });

  test("takes 10, 14, 18 and the last 8", async () => {
    const result = await run();
    expect(values(result, "damageByRound", "Taken by the party")).toEqual([10, 14, 18, 8]);
    expect(values(result, "damageByEscalation", "Taken by the party")).toEqual([10, 14, 18, 8]);
    expect(values(result, "health", "Party")).toEqual([1, 0.8, 0.52, 0.16, 0]);
    expect(values(result, "escalation", "Fights")).toEqual([0, 0, 0, 1]);
  });

  test("is never killed, and is named as beyond the party", async () => {
    const result = await run();
    expect(values(result, "roundsToKill", "Dummy")).toEqual([0, 0, 0, 0]);
    expect(result.warnings.join()).toMatch(/cannot hurt the Dummy at all:/);
  });
});

test("damage by escalation step is for each round, however long the step lasts", async () => {
  const result = await simulate(duel({ health: 1000 }, { attk: 100, defense: 100 }, { escalation: "rolled", maxRounds: 8 }));
  expect(values(result, "damageByEscalation", "Taken by the party").slice(0, 3)).toEqual([10, 14, 18]);
});

test("each foe has its own line", async () => {
  const result = await simulate(duel({}, { count: 2, health: 1, defense: 0 }), { fights: 40 });
  expect(["Dummy 1", "Dummy 2"].map((name) => values(result, "roundsToKill", name))).toEqual([
    [1, 1],
    [0, 1],
  ]);
});
