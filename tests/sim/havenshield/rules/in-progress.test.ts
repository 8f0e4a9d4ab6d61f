import { describe, expect, test } from "vitest";
import { battle, dummy, hero, resolve } from "../../../support/battle.ts";
import { cell, simulate } from "../../../support/run.ts";

const two = [hero(), hero({ name: "Friend" })];
const opener = (on) => [dummy({ abilities: [{ name: "Opening", rules: [{ on: [on], target: "enemies", do: [{ damage: 7 }] }] }] })];
/** With an order given, `battle` has no Initiative to settle. */
const ordered = (start, more = {}) => battle({ first: "rolled", start, ...more });

describe("round and escalation", () => {
  test("at step 2 a Warrior deals max + L, and a foe 8 more (pp. 45-46)", () => {
    const fight = battle({ start: { round: 5, escalation: 2 }, dice: "3 5, 1 2" });
    expect([fight.damage("Dummy"), fight.damage()]).toEqual([[12 + 3], [10 + 8]]);
    expect(fight.of("round").map(({ round }) => round)).toEqual([5, 6]);
  });

  test("the next escalation roll is against the count, which then begins again", () => {
    const fight = battle({ start: { count: 4 }, escalateAfter: "rolled", dice: "1 2, 6 5, 4, 1 2, 6 5, 2" });
    expect(fight.of("escalation-roll").map(({ count }) => count)).toEqual([4, 1]);
    expect(fight.of("escalation")).toHaveLength(1);
  });

  test("a schedule counts from the fight's real beginning", () => {
    const fight = battle({ start: { round: 3 }, overrides: { escalation: { schedule: [1, 4] } }, dice: "1 2, 6 5, 1 2, 6 5" });
    expect(fight.of("round").map(({ escalation }) => escalation)).toEqual([0, 0, 1]);
  });

  test("what opens a fight has happened by round 2", () => {
    expect([1, 2].map((round) => battle({ foes: opener("start"), start: { round } }).damage())).toEqual([[7], []]);
    expect(battle({ scene: ["party-surprised"], start: { round: 2 } }).conditions()).toEqual([]);
  });
});

describe("order, next and down", () => {
  test("the order takes no dice, and lasts", () => {
    const fight = ordered({ order: ["friend", "dummy", "hero"] }, { party: two, dice: "1 2, 6 5, 1 2, 1 2, 6 5, 1 2" });
    expect(fight.of("attack").map(({ who }) => who)).toEqual(["Friend", "Hero", "Friend", "Hero"]);
  });

  test("those before next have had their turns, and the round has begun", () => {
    const fight = ordered({ round: 2, order: ["Hero", "Dummy"], next: "Dummy" }, { foes: opener("round"), dice: "6 5, 1 2" });
    const told = fight.events.map(({ type }) => type).filter((type) => ["round", "attack", "defense", "damage"].includes(type));
    expect(told).toEqual(["round", "defense", "round", "damage", "attack"]);
  });

  test("a group's name stands for all of it", () => {
    const { scenario } = resolve({ party: two, foes: "2 goblins", start: { order: ["goblins", "Hero"], down: ["Friend"] } });
    expect(scenario.start.order).toEqual(["Goblin 1", "Goblin 2", "Hero", "Friend"]);
  });

  test("a character who is down rolls on the table afterwards, and a foe is dead", () => {
    const foes = [dummy({ count: 2, health: 1 })];
    const fight = battle({ party: two, foes, start: { down: ["Hero", "Dummy 1"] }, dice: "4 5, 1" });
    expect(fight.of("attack")).toMatchObject([{ who: "Friend", target: "Dummy 2" }]);
    expect([fight.outcome, fight.state()]).toEqual(["win", "dead"]);
  });
});

describe("conditions", () => {
  test("one written out lasts its rounds", () => {
    const conditions = [{ who: "Hero", is: { condition: "dazed", disadvantage: "attack" }, rounds: 2 }];
    const fight = battle({ start: { round: 3, conditions }, dice: "1 2 3, 6 5, 1 2 3, 6 5, 1 2" });
    expect(fight.of("attack").map(({ edge }) => edge)).toEqual(["disadvantage", "disadvantage", "plain"]);
  });

  test("one by name is a foe's own before it is a common one", () => {
    const rules = [{ on: ["hit"], do: [{ condition: "shaken", modify: { str: -3 } }] }];
    const start = { conditions: [{ who: "Hero", is: "Shaken" }] };
    expect(battle({ start, dice: "1 2 3" }).of("attack")[0].edge).toBe("disadvantage");
    expect(battle({ start, foes: [dummy({ abilities: [{ name: "Jolt", rules }] })], dice: "1 2" }).of("attack")[0].bonus).toBe(1 - 3);
  });
});

describe("spent", () => {
  test("Luck, Usage Points and Health Surge", () => {
    const party = [hero({ luck: 3, currentHealth: 5 }), hero({ name: "Mage", class: "mage", level: 5, weapon: "staff" })];
    const spent = { Hero: { luck: 2, "Health Surge": 1 }, Mage: { usage: 2 } };
    const fight = battle({ party, tactics: { party: { healAt: 0.5, luck: [] } }, start: { spent }, dice: "1 2, 1 2" });
    expect([fight.combatant("Hero").hero.lasting.luck, fight.combatant("Mage").supplies.usage, fight.of("surge")]).toEqual([1, 1, []]);
  });

  test("a foe's limited ability", () => {
    const foes = [
      dummy({ abilities: [{ name: "Hot Breath", rules: [{ on: ["round"], uses: 3, target: "enemies", do: [{ damage: 7 }] }] }] }),
    ];
    const fight = battle({ foes, start: { spent: { Dummy: { "hot breath": 2 } } }, dice: "1 2, 6 5, 1 2, 6 5" });
    expect(fight.damage()).toEqual([7]);
  });

  test("what its owner cannot have is refused", () => {
    expect(() => resolve({ party: two, foes: "ogre", start: { spent: { Ogre: { luck: 1 } } } })).toThrow(/luck/i);
  });
});

test("results count rounds from the fight's real beginning", async () => {
  const doomed = dummy({
    damage: [0],
    abilities: [{ name: "Doom", rules: [{ on: ["round"], if: { round: { min: 7 } }, target: "self", do: [{ damage: 9999 }] }] }],
    health: 5000,
    hd: 20,
  });
  const result = await simulate({ party: [hero()], foes: [doomed], start: { round: 5, escalation: 2 } }, { fights: 50 });
  expect(result.metrics.rounds.value).toBe(7);
  expect(cell(result, "rounds", "Win", 7).value).toBe(1);
  expect([6, 7].map((round) => cell(result, "roundsToKill", "Dummy", round).value)).toEqual([0, 1]);
  expect([4, 7].map((round) => cell(result, "health", "Foes", round).value)).toEqual([1, 0]);
  for (const id of ["stillFighting", "damageByRound"])
    expect([...new Set(result.breakdowns[id].rows.map(({ at }) => at))]).toEqual([5, 6, 7]);
  expect(result.breakdowns.damageByEscalation.rows[0].at).toBe(2);
});

test.each([
  [{ down: ["Heor"] }, /start\.down\.0: nobody is named 'Heor'; did you mean Hero/],
  [{ down: ["goblin"] }, /there are 2 of 'goblin'; say which, as in Goblin 1/],
  [{ down: ["Hero", "Friend"] }, /nobody standing/],
  [{ next: "Hero" }, /start\.next: needs 'order'/],
  [{ order: ["Hero", "goblins"] }, /leaves out Friend/],
  [{ order: ["Hero", "Friend", "goblins", "Goblin 2"] }, /has Goblin 2 twice/],
  [{ conditions: [{ who: "Hero", is: "stuned" }] }, /did you mean stunned/],
  [{ spent: { Hero: { patience: 1 } } }, /'patience' is nothing of theirs that runs out/],
])("%j is refused", (start, message) => {
  expect(() => resolve({ party: two, foes: "2 goblins", start })).toThrow(message);
});

describe("health", () => {
  const foes = [dummy({ count: 2, health: 30 })];

  test("wounds one creature of an entry, and leaves the other whole", () => {
    const fight = battle({ foes, start: { health: { "dummy 2": 4 } } });
    expect(fight.of("creature").map(({ health }) => health)).toEqual([30, 4]);
  });

  test.each([
    [{ "Dummy 1": 31 }, "above the maximum 'health' of 30"],
    [{ Hero: 3 }, "give its entry a 'currentHealth'"],
  ])("%j is refused", (health, message) => {
    expect(() => battle({ foes, start: { health } })).toThrow(message);
  });
});
