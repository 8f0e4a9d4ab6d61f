import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { arenaOf } from "../../../../analysis/rank/context.ts";
import { replayFight } from "../../../../analysis/replay.ts";
import { dummy, hero, resolve } from "../../../support/battle.ts";
import { cell, simulate } from "../../../support/run.ts";
import { covers, subject } from "../../../support/study.ts";

/** A room that takes so much health from everyone, with no dice. */
const toll = (name, damage, more = {}) => ({ name, hazards: [{ name, target: "enemies", do: { damage } }], ...more });
const day = (encounters, more = {}, fights = 40) =>
  simulate({ party: [hero({ health: 100 })], encounters, tactics: { party: { healAt: 0 } }, ...more }, { fights });
const reached = (result, at) => cell(result, "reached", "Reaches it", at);
const healthAt = (result, at) => cell(result, "onArrival", "Health", at).value;

describe("an encounter with a chance", () => {
  test("happens that often, and otherwise nothing does", async () => {
    const result = await day([toll("A", 10, { chance: "1 in 4" })], {}, 4000);
    expect([
      covers(reached(result, "1. A"), 0.25),
      covers(result.metrics.damageTaken, 2.5),
      covers(result.metrics.healthLost, 0.025),
    ]).toEqual([true, true, true]);
    expect(result.metrics.win.value).toBe(1);
  });

  test("of 1 changes nothing, and of 0 is not there", async () => {
    const rooms = (...more) =>
      simulate(
        { party: "2 warrior:2", encounters: [{ foes: "3 orcs" }, { foes: "3 orcs", ...more[0] }, ...more.slice(1)] },
        { fights: 200 },
      );
    const [plain, certain, never] = await Promise.all([rooms({}), rooms({ chance: 1 }), rooms({}, { foes: "troll", chance: 0 })]);
    expect([certain.metrics, never.metrics]).toEqual([plain.metrics, plain.metrics]);
  });
});

test("a table gives one of its encounters, and those with no chance share what is left", async () => {
  const result = await day(
    [toll("A", 1, { table: "T", chance: 0.5 }), toll("B", 1, { table: "t" }), toll("C", 1, { table: "T" })],
    {},
    4000,
  );
  expect(
    [
      ["1. A", 0.5],
      ["2. B", 0.25],
      ["3. C", 0.25],
    ].map(([at, chance]) => Math.abs(reached(result, at).value - chance) < 0.025),
  ).toEqual([true, true, true]);
  expect(result.metrics.damageTaken).toMatchObject({ value: 1 });
});

describe("a fork", () => {
  const rooms = [
    toll("Safe", 10, { route: "North" }),
    toll("Worse", 60, { route: "South" }),
    toll("Worst", 30, { route: "South" }),
    toll("End", 20),
  ];

  test("is taken each way as often, and the routes are compared", async () => {
    const result = await day(rooms, {}, 1000);
    expect(["North", "South"].map((route) => cell(result, "routes", "Gets through the day", route).value)).toEqual([1, 0]);
    expect(covers(result.metrics.win, 0.5)).toBe(true);
    expect(result.verdict).toMatch(/By way of “South” it gets through in none, with a disaster in over 99/);
  });

  test("is not judged by a route that too few days took", async () => {
    expect((await day(rooms, {}, 20)).verdict).toMatch(/Too few days went by way of “North”.*Too few days went by way of “South”/);
  });

  test("with its route settled is a day of that route's rooms", async () => {
    const result = await day(rooms, { take: "north" });
    expect([result.metrics.damageTaken.value, reached(result, "2. Worse").value]).toEqual([30, 0]);
  });
});

describe("a rest", () => {
  test("on a condition is taken only below it", async () => {
    const rests = async (damage) =>
      cell(await day([toll("A", damage, { rest: "short if below half" }), toll("B", 1)]), "reached", "Rests after it", "1. A").value;
    expect([await rests(50), await rests(51)]).toEqual([0, 1]);
  });

  test("is lost when it is interrupted, and cannot be interrupted unless it is taken", async () => {
    const rooms = (damage) => [
      toll("A", damage, { rest: { length: "long", below: 0.5 } }),
      toll("Patrol", 5, { during: "rest" }),
      toll("B", 1),
    ];
    expect([healthAt(await day(rooms(60)), "3. B"), healthAt(await day(rooms(10)), "3. B")]).toEqual([0.35, 0.9]);
  });

  test("is not interrupted in a room that the party never met", async () => {
    const result = await day([
      toll("A", 1, { rest: "short" }),
      toll("B", 1, { chance: 0, rest: "short" }),
      toll("Patrol", 5, { during: "rest" }),
    ]);
    expect(reached(result, "3. Patrol").value).toBe(0);
  });
});

describe("turning back", () => {
  const rooms = [toll("A", 40), toll("B", 40), toll("C", 40)];

  test("is an outcome apart from a wipe, counted at the room that is not entered", async () => {
    const [wary, reckless] = await Promise.all([day(rooms, { turnBack: "below a third" }), day(rooms)]);
    expect([wary, reckless].map(({ metrics }) => ["win", "loss", "turnedBack", "disaster"].map((id) => metrics[id].value))).toEqual([
      [0, 0, 1, 0],
      [0, 1, 0, 1],
    ]);
    expect([
      cell(wary, "breaks", "Turns back", "3. C").value,
      reached(wary, "3. C").value,
      cell(wary, "givenArrival", "Gets through", "2. B").value,
    ]).toEqual([1, 0, 1]);
  });

  test("may be after a death", async () => {
    const kills = { name: "Blade", hazards: [{ name: "Blade", target: "random", do: { takeOut: "dead" } }] };
    const { metrics } = await day([kills, toll("B", 1)], { party: [hero({ count: 2 })], turnBack: { deaths: 1 } });
    expect(metrics.turnedBack.value).toBe(1);
  });
});

describe("an encounter's own", () => {
  const story = (data) => replayFight(resolve({ party: [hero()], ...data }), 0, "seed");

  test("allies are there for it alone, while the day's keep their wounds", async () => {
    const data = {
      allies: [dummy({ name: "Mule" })],
      encounters: [toll("A", 10, { allies: [dummy({ name: "Guide", health: 5 })] }), toll("B", 1)],
    };
    const creatures = story(data).events.filter(({ type }) => type === "creature");
    expect(creatures.map(({ who, health }) => `${who} ${health}`)).toEqual(["Mule 200", "Guide 5", "Mule 190"]);
    const result = await day(data.encounters, { allies: data.allies });
    expect(["Mule", "1. Guide"].map((name) => cell(result, "characters", "Dies", name).value)).toEqual([0, 1]);
  });

  test("tactics and rules are those of the same fight played by itself", async () => {
    const own = { foes: "5 ogres", tactics: { party: { preset: "expert" }, foes: { target: "weakest" } }, rules: { escalation: "off" } };
    const base = { party: "3 warrior:3", tactics: { party: { healAt: 0.1 } } };
    const [inDay, alone] = await Promise.all(
      [
        { ...base, encounters: [own] },
        { ...base, ...own, tactics: { ...own.tactics, party: { preset: "expert", healAt: 0.1 } } },
      ].map((data) => simulate(data, { fights: 100 })),
    );
    expect([inDay.metrics.damageTaken, inDay.metrics.escalation.value]).toEqual([alone.metrics.damageTaken, 0]);
  });

  test("objective ends the day if it is missed, as does the loss of a ward who goes all the way", async () => {
    const escort = await day([toll("A", 4), toll("B", 4), toll("C", 4)], {
      allies: [dummy({ name: "Heir", health: 8 })],
      objective: { protect: "Heir" },
    });
    expect([escort.metrics.failed.value, cell(escort, "breaks", "Objective missed", "2. B").value]).toEqual([1, 1]);
  });
});

test("the foe that is rated is the first that there is, even in a wave after a room with none", () => {
  const firstFoe = (data) => arenaOf("havenshield").firstFoe(subject({ party: "warrior", ...data }).loaded.scenario);
  const { id, setting } = firstFoe({ encounters: [{ hazards: "pit" }, { foes: [{ monster: "ogre", arrives: 2 }] }] });
  expect([id, setting.bestiary[0].arrives]).toEqual(["ogre", undefined]);
  expect(() => firstFoe({ hazards: "pit" })).toThrow("this scenario has none");
});

test("a day's verdict gives its odds with a limit on Minor Heal too", async () => {
  const data = { party: "2 warrior:3, mage:3", encounters: Array(5).fill({ foes: "3 ogres" }) };
  const [free, limited] = await Promise.all(
    [data, { ...data, rules: { minorSpellLimit: 12 } }].map((each) => simulate(each, { fights: 300 })),
  );
  expect(cell(free, "withLimit", "Days", "Gets through the day").value).toBe(limited.metrics.win.value);
  expect(free.metrics.win.low).toBeGreaterThan(limited.metrics.win.high);
  expect(
    [free, limited].map(({ verdict }) => /unlimited Minor Heal; with 12 Minor Spells a day it gets through in \d/.test(verdict)),
  ).toEqual([true, false]);
});

test("the example dungeon resolves to itself, and every day ends in one way", async () => {
  const data = parse(readFileSync("examples/dungeon.yaml", "utf8"));
  const { scenario, warnings } = resolve(data);
  expect([resolve(scenario).scenario, warnings]).toEqual([scenario, []]);
  const { metrics } = await simulate(data, { fights: 200 });
  expect(["win", "loss", "draw", "escape", "failed", "turnedBack"].reduce((sum, id) => sum + metrics[id].value, 0)).toBeCloseTo(1, 12);
});
