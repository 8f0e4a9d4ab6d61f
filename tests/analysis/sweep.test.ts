import { expect, test } from "vitest";
import { runSweep } from "../../analysis/sweep.ts";
import { recorder, runner, subject, width } from "../support/study.ts";
import { DROPS, expectNear, SUDDEN_DEATH } from "./duels.ts";

const base = subject(SUDDEN_DEATH);

test("every cell of a grid has its own scenario's answer", async () => {
  const { cells } = await runSweep(base, runner, { vary: ["foes.0.defense=7..9", "rules.maxRounds=1,100"], fights: 5000 });
  expect(cells.map(({ at }) => Object.values(at))).toEqual([
    [7, 1],
    [7, 100],
    [8, 1],
    [8, 100],
    [9, 1],
    [9, 100],
  ]);
  for (const { at, metrics } of cells) {
    const kills = { 7: 26, 8: 21, 9: 15 }[at["foes.0.defense"]] / 36;
    const drops = ((1 - kills) * DROPS) / (15 / 36);
    expectNear(metrics.win, at["rules.maxRounds"] === 1 ? kills : kills / (kills + drops));
  }
});

test("it spends its fights where the answer is uncertain", async () => {
  const { cells } = await runSweep(base, runner, { vary: ["foes.0.defense=0,10"] });
  expect(cells[0].fights).toBe(1000);
  expect(cells[1].fights).toBeGreaterThan(9000);
  for (const { metrics } of cells) expect(width(metrics.win)).toBeLessThanOrEqual(0.02);
});

test.each([
  [["foes.0.count=1..300"], "foes.0.count=251: must be a whole number from 1 to 250"],
  [["foes.0.health=1..100", "foes.0.ap=1..100"], "10,000 cells, past the limit of 2,500"],
  [["foes.0.helth=1..3"], "did you mean health?"],
  [["foes.0.ap=1..2", "Foes.0.AP=3,4"], "given twice"],
  [[], "say what to vary"],
])("%j is refused before any fight", async (vary, message) => {
  const watched = recorder();
  await expect(runSweep(base, watched, { vary })).rejects.toThrow(message);
  expect(watched.runs).toEqual([]);
});

test("its note names tactics as those of every cell only if they are", async () => {
  const noteOf = async (vary) => (await runSweep(base, runner, { vary: [vary], fights: 10 })).notes.at(-1);
  const usual = await noteOf("foes.0.defense=7,8");
  expect(usual).not.toMatch(/varied/);
  expect(await noteOf("tactics.party.preset=novice,expert")).toBe(`Apart from what is varied: ${usual}`);
});
