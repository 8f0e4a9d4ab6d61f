import { describe, expect, test } from "vitest";
import { COMMON_CONDITIONS } from "../../../../sim/havenshield/compile/common-conditions.ts";
import { clockOf, escalated, nextRound } from "../../../../sim/havenshield/table/clock.ts";
import { bringToTable, seatsOf, toggleCondition, withFirst, withHealth, withSpent } from "../../../../sim/havenshield/table/seats.ts";
import { subject } from "../../../support/study.ts";

const resolved = (file) => subject(file).loaded.scenario;
const FILE = {
  party: [
    { class: "warrior", count: 2 },
    { name: "constructor", class: "rogue", health: 12, currentHealth: 5 },
  ],
  foes: [{ monster: "goblin", count: 2 }],
  distance: 20,
};
const table = bringToTable(FILE, resolved(FILE));
const seats = (file) => seatsOf(file, resolved({ ...file, start: undefined }));
const seat = (file, name) => seats(file).find((each) => each.name === name);
const ticks = (file) => Object.values(clockOf(file)).slice(0, 3);

describe("the clock (p. 45)", () => {
  test("a failed roll raises the count, and an escalation sets it to 1", () => {
    const twice = nextRound(nextRound(table, false), false);
    expect([table, twice, nextRound(twice, true)].map(ticks)).toEqual([
      [1, 0, 1],
      [3, 0, 3],
      [4, 1, 1],
    ]);
    expect([escalated(twice), nextRound(escalated(twice), false)].map(ticks)).toEqual([
      [3, 1, 1],
      [4, 1, 2],
    ]);
  });

  test.each([
    [{ rules: { escalation: "off" } }, 0],
    [{ rules: { escalation: "every-round" } }, 3],
    [{ overrides: { escalation: { schedule: [2, 9] } } }, 1],
    [{ rules: { escalation: "every-round" }, overrides: { escalation: { cap: 2 } } }, 2],
  ])("with %j, three rounds reach step %i whatever is rolled", (variant, step) => {
    for (const roll of [true, false])
      expect(clockOf([1, 2, 3].reduce((file) => nextRound(file, roll), { ...table, ...variant })).escalation).toBe(step);
  });

  test("a new round ends a stun, leaves the prone, and finds the sides met", () => {
    const { prone, stunned } = COMMON_CONDITIONS;
    const struck = [prone, stunned].reduce((file, is) => toggleCondition(file, seat(file, "Goblin 1"), is), table);
    const later = nextRound(struck, false);
    expect([seat(struck, "Goblin 1").conditions, seat(later, "Goblin 1").conditions]).toEqual([["prone", "stunned"], ["prone"]]);
    expect([resolved(struck).distance, resolved(later).distance]).toEqual([20, 0]);
  });
});

describe("seats", () => {
  test("everyone has one, with the health that was given", () => {
    expect(seats(table).map(({ name }) => name)).toEqual(["Warrior 1", "Warrior 2", "constructor", "Goblin 1", "Goblin 2"]);
    expect(seat(table, "constructor")).toMatchObject({ health: 5, most: 12, spent: {} });
    expect(seat(table, "Goblin 2")).toMatchObject({ health: 10, most: 10 });
  });

  test.each(["Warrior 2", "Goblin 2"])("%s alone is hurt, goes down, gets up and heals no higher than full", (name) => {
    const { most } = seat(table, name);
    let file = table;
    for (const [typed, health] of [
      [3, 3],
      [-4, 0],
      [1, 1],
      [99, most],
    ]) {
      file = withHealth(file, seat(file, name), typed);
      expect(seats(file)).toEqual(seats(table).map((each) => (each.name === name ? { ...each, health } : each)));
      expect(resolved(file).start.down).toEqual(health === 0 ? [name] : undefined);
    }
  });

  test("what is spent, and who goes first, reach the scenario", () => {
    const file = withFirst(withSpent(table, seat(table, "Warrior 1"), "luck", 1), seats(table), "foes");
    expect(resolved(file).start).toMatchObject({
      spent: { "Warrior 1": { luck: 1 } },
      order: ["Goblin 1", "Goblin 2", "Warrior 1", "Warrior 2", "constructor"],
    });
  });
});
