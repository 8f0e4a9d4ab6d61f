// What must hold of any battle and any realm.
import fc from "fast-check";
import { expect, test } from "vitest";
import { BATTLE_SWITCHES } from "../../../sim/birthright/battle/rulings.ts";
import { CARDS, TACTICS } from "../../../sim/birthright/battle/scenario.ts";
import { POLICIES } from "../../../sim/birthright/domain/policies.ts";
import { realmsOf } from "../../../sim/birthright/domain/realm.ts";
import { DOMAIN_SWITCHES } from "../../../sim/birthright/domain/rulings.ts";
import { playSeason } from "../../../sim/birthright/domain/season.ts";
import { plansOf } from "../../../sim/birthright/domain/setting.ts";
import { CLASSES, HOLDINGS } from "../../../sim/birthright/domain/tables.ts";
import { STANDARD_UNITS } from "../../../sim/birthright/units/standard.ts";
import { SeededBag } from "../../../sim/dice/dice.ts";
import { keyOf } from "../../../sim/dice/seed.ts";
import { systemNamed } from "../../../sim/systems.ts";
import { reopened } from "./support.ts";

const runs = (count) => ({ seed: 2001, numRuns: Number(process.env.PROPERTY_RUNS ?? count) });
const oneOf = (values) => fc.constantFrom(...values);
const some = (keys) => fc.record(keys, { requiredKeys: [] });
const upTo = (max, min = 0) => fc.integer({ min, max });
const rulesOf = (switches) =>
  some(Object.fromEntries(Object.entries(switches).map(([key, { others, fallback }]) => [key, oneOf([fallback, ...others(fallback)])])));
const army = fc.array(
  fc.record({ unit: oneOf(STANDARD_UNITS.map(({ id }) => id)), count: upTo(3, 1), spell: upTo(5, 1) }, { requiredKeys: ["unit"] }),
  { minLength: 1, maxLength: 4 },
);
const commander = some({
  strategy: upTo(25),
  leadership: upTo(15),
  engineering: upTo(20),
  battlewise: fc.boolean(),
  courage: fc.boolean(),
});
const orders = fc.record({ preset: oneOf(TACTICS), withdrawAt: oneOf([0, 0, 0.5]) });
const bag = () => new SeededBag(keyOf("properties"));

/** It resolves to itself, tells a whole story, and no run leaves anything behind for the next. */
function expectSound(scenario, count) {
  const system = systemNamed(scenario.system);
  expect(reopened(JSON.parse(JSON.stringify(scenario))).scenario).toEqual(scenario);
  const numbers = Array.from({ length: count }, (_, number) => number);
  const [forwards, backwards] = [numbers, numbers.toReversed()].map((order) => {
    const trial = system.prepare(scenario, bag());
    return { rows: order.map((number) => [...trial.play(number)]), trial };
  });
  expect(backwards.rows.toReversed()).toEqual(forwards.rows);
  expect(forwards.trial.tally.tables.every((table) => table.every(Number.isInteger))).toBe(true);
  const replay = system.replay(scenario, bag(), 0);
  expect(JSON.stringify(replay.sections)).not.toMatch(/undefined|NaN|\[object/);
  return { rows: forwards.rows, events: replay.events };
}

test("any battle has one outcome, one unit of a side in an area, and no attack by the lost", () => {
  const battle = fc.record({
    attacker: army,
    defender: army,
    terrain: fc.subarray([...CARDS]),
    castle: oneOf([0, 0, 1, 4, 10]),
    commanders: some({ attacker: commander, defender: commander }),
    tactics: fc.record({ attacker: orders, defender: orders }),
    rules: rulesOf(BATTLE_SWITCHES),
  });
  fc.assert(
    fc.property(battle, (data) => {
      const { rows, events } = expectSound(reopened(data).scenario, 4);
      expect(rows.map((row) => row[0] + row[1] + row[2] + row[3])).toEqual([1, 1, 1, 1]);
      expect(rows[0][0] === 1).toBe(events.at(-1).ending === "win");
      const lost = new Set();
      for (const event of events) {
        expect(lost.has(event.who) || lost.has(event.target)).toBe(false);
        if (event.type === "lost") lost.add(event.who);
        const places = event.type === "field" ? event.units.flatMap(({ side, area }) => (area < 0 ? [] : [`${side} ${area}`])) : [];
        expect(new Set(places).size).toBe(places.length);
      }
    }),
    runs(100),
  );
});

test("any realm keeps its holdings within their room, and nobody below nothing", () => {
  const priority = oneOf([
    { do: "muster", unit: "levies" },
    { do: "disband", from: 5 },
    { do: "war", with: 1, pillage: true },
    { do: "war", with: 2, storm: true },
    { do: "war", with: 1, by: "sea", holdings: "destroy", whose: "all" },
    { do: "invest", type: "province" },
    "incite",
    "train",
    "lieutenant",
    { do: "contest", type: "province" },
    { do: "contest", type: "route" },
    { do: "invest", type: "guild" },
  ]);
  const regent = (name) =>
    fc.record({
      name: oneOf([name]),
      class: oneOf(Object.keys(CLASSES)),
      bloodline: upTo(30, 5),
      treasury: upTo(40),
      court: upTo(4),
      units: army,
      policy: oneOf(Object.keys(POLICIES)),
      priorities: fc.array(priority, { maxLength: 3 }),
      bid: upTo(4),
      bidGold: upTo(2),
      burnTo: upTo(30, 1),
      commander,
    });
  const province = (name) =>
    fc.record({
      name: oneOf([name]),
      level: upTo(6, 3),
      terrain: oneOf(["plains", "hills", "marsh"]),
      ruler: oneOf(["A", "B", "C", null]),
      castle: upTo(2),
      coastal: fc.boolean(),
      road: fc.boolean(),
      law: some({ A: upTo(2), B: upTo(1) }),
      guild: some({ A: upTo(1), B: upTo(2) }),
    });
  const domain = fc.record({
    seasons: oneOf([8]),
    regents: fc.tuple(regent("A"), regent("B"), regent("C")),
    provinces: fc.tuple(province("X"), province("Y"), province("Z"), province("W")),
    rules: rulesOf(DOMAIN_SWITCHES),
  });
  fc.assert(
    fc.property(domain, fc.option(fc.subarray(["XY", "YZ", "ZW", "WX", "XZ"]), { freq: 3 }), (data, borders) => {
      const neighboursOf = (name) => borders?.filter(([from]) => from === name).map(([, to]) => to);
      const { scenario } = reopened({
        ...data,
        provinces: data.provinces.map((each) => ({ ...each, neighbours: neighboursOf(each.name) })),
      });
      expectSound(scenario, 2);
      const realm = realmsOf(scenario, bag())(5, plansOf(scenario));
      while (realm.season < scenario.seasons) {
        playSeason(realm);
        const amounts = realm.regents.flatMap(({ gold, debt, regency }) => [gold, debt, regency]);
        expect(amounts.filter((amount) => !Number.isInteger(amount) || amount < 0)).toEqual([]);
        for (const each of realm.provinces) {
          const room = (type) => each.roomFor(type, each.level + (each.levyReturns === null ? 0 : 1));
          expect([each.level >= 0, each.castle >= 0, HOLDINGS.filter((type) => each.levelsOf(type) > room(type))]).toEqual([
            true,
            true,
            [],
          ]);
          expect(each.occupation === null || (realm.campaigns.includes(each.occupation) && each.occupation.at === each)).toBe(true);
        }
        const isAstray = ({ campaign, shelter }) =>
          campaign === null ? shelter !== null && realm.campaigns.every(({ at }) => at !== shelter) : !realm.campaigns.includes(campaign);
        expect(realm.regents.flatMap(({ army }) => army).some(isAstray)).toBe(false);
      }
    }),
    runs(60),
  );
});
