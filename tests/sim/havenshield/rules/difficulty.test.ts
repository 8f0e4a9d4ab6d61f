import { describe, expect, test } from "vitest";
import { GRADES } from "../../../../sim/fights/outcomes.ts";
import { STREAM } from "../../../../sim/havenshield/encounter/encounter.ts";
import { prepare } from "../../../../sim/havenshield/trials/prepare.ts";
import { COUNT, Table } from "../../../../sim/tally/table.ts";
import { dummy, hero, resolve } from "../../../support/battle.ts";
import { ForcedDice } from "../../../support/forced-dice.ts";

/** The grade and XP of a fight in which the foe goes first, and dies to any hit. */
function graded(healths, damage, script, more = {}) {
  const { scenario } = resolve({
    party: healths.map((health, index) => hero({ name: `No. ${index}`, health })),
    foes: [dummy({ initiative: 20, health: 1, damage: [damage] })],
    tactics: { party: { healAt: 0 } },
    rules: { escalation: "off", maxRounds: 1 },
    ...more,
  });
  const dice = new ForcedDice(`${"3 3 initiative, ".repeat(healths.length)} ${script}`);
  const generatorDice = Object.assign(new ForcedDice(), { constant: 3 });
  const stream = (id) => (id >= STREAM.generator && id < STREAM.foes ? generatorDice : dice);
  const trial = prepare(scenario, { beginFight() {}, stream });
  const xp = trial.play(0)[trial.measures.metrics.findIndex(({ id }) => id === "xp")];
  expect(dice.groups).toEqual([]);
  const spec = trial.measures.breakdowns.findIndex(({ id }) => id === "grades");
  const table = new Table(trial.measures.breakdowns[spec], trial.tally.tables[spec]);
  return [GRADES.find((_, index) => table.read(0, index, COUNT) === 1), xp];
}

describe("a fight's grade and XP, p. 43", () => {
  test.each([
    [9, "super-easy", 0],
    [10, "easy", 1],
    [39, "easy", 1],
    [40, "average", 2],
    [99, "average", 2],
    [100, "difficult", 4],
    [149, "difficult", 4],
  ])("a win that cost %i of the party's 200 is %s, for %i XP", (damage, grade, xp) => {
    expect(graded([150, 50], damage, "2 2, 4 4")).toEqual([grade, xp]);
  });

  test("one of three dropped is difficult, and one of two very difficult", () => {
    expect(graded([1, 100, 100], 1, "2 2, 4 4, 6")).toEqual(["difficult", 4]);
    expect(graded([1, 100], 1, "2 2, 4 4, 6")).toEqual(["very-difficult", 6]);
  });

  test("a loss is very difficult", () => {
    expect(graded([10], 10, "2 2, 6")).toEqual(["very-difficult", 6]);
  });

  test("a draw without a scratch is difficult", () => {
    expect(graded([10], 10, "6 6, 1 2")).toEqual(["difficult", 4]);
  });

  test("damage that was healed still counts", () => {
    expect(graded([20], 10, "2 2, 6 surge, 4 4", { tactics: {} })).toEqual(["difficult", 4]);
  });

  test("an ally's fall does not count", () => {
    expect(graded([20], 10, "#1, 6 6, 4 4", { allies: [dummy({ name: "Ally", health: 10 })] })).toEqual(["super-easy", 0]);
  });
});
