import { expect, test } from "vitest";
import { replay } from "../../../../library/core.ts";
import { dummy, hero } from "../../../support/battle.ts";

const DUEL = {
  party: [hero()],
  foes: [dummy({ crit: [] })],
  rules: { maxRounds: 3, escalation: "off" },
  tactics: { party: { healAt: 0 } },
};
const play = (hooks, changes = {}) => replay({ ...DUEL, ...changes }, 0, { hooks }).events;
const of = (events, type) => events.filter((event) => event.type === type);

test("the hooks see each round, and their memory is new in every fight of a day", () => {
  const seen = [];
  const roundBegins = (table) => {
    table.memory.calls = (table.memory.calls ?? 0) + 1;
    seen.push([table.round, table.memory.calls]);
    if (table.memory.calls === 2) table.hurt(table.fighters[1], 1000);
  };
  play({ roundBegins }, { foes: [], encounters: [{ foes: DUEL.foes }, { foes: DUEL.foes }], start: { round: 4 } });
  expect(seen.join(" ")).toBe("4,1 5,2 1,1 2,2");
});

test("damage replaces the amount, and what a hook does sets off no hook", () => {
  const events = play({ damage: () => 1, roundEnds: (table) => table.hurt(table.fighters[0], 30) });
  const amounts = of(events, "damage").map(({ amount }) => amount);
  expect(new Set(amounts)).toEqual(new Set([1, 30]));
  expect(amounts.filter((amount) => amount === 30)).toHaveLength(3);
});

test("heal, escalate and deescalate", () => {
  const roundBegins = (table) => {
    if (table.round === 1) table.heal(table.fighters[0], 25);
    if (table.round < 3) table.escalate();
    else table.deescalate();
  };
  const events = play(
    { roundBegins },
    { party: [hero({ currentHealth: 100 })], rules: { maxRounds: 3 }, overrides: { escalation: { schedule: [] } } },
  );
  expect(of(events, "heal")[0].health).toBe(125);
  expect(of(events, "escalation").map(({ step }) => step)).toEqual([1, 2, 1]);
});

test("its rolls leave everyone else's dice alone", () => {
  expect(play({ roundBegins: (table) => table.roll(20) })).toEqual(play(undefined));
});

test.each([
  [{}, /exports no hook/],
  [{ roundEnd() {} }, /'roundEnd', which is not a hook; did you mean roundEnds/],
  [{ damage() {} }, /in the module's damage: what it returns must be a whole number/],
  [{ roundEnds: (table) => table.roll(0) }, /in the module's roundEnds: a die's sides/],
  [{ roundEnds: (table) => table.hurt({ name: "Hero" }, 1) }, /not one of the table's fighters/],
])("a faulty module is explained: %#", (hooks, message) => {
  expect(() => play(hooks)).toThrow(message);
});

test("a hook that is no function is called that", () => {
  expect(() => play({ roundEnds: 3 })).toThrow(/function/);
});

test("an async hook is refused, since the fight would not wait for it", () => {
  expect(() => play({ async roundEnds() {} })).toThrow(/async/);
});

test("setting a fighter's health is refused, since it would do nothing", () => {
  expect(() => play({ roundEnds: (table) => Object.assign(table.fighters[0], { health: 1 }) })).toThrow(/roundEnds/);
});
