import { describe, expect, test } from "vitest";
import { SeededBag } from "../../../../sim/dice/dice.ts";
import { Recorder } from "../../../../sim/havenshield/replay/recorder.ts";
import { playFight } from "../../../../sim/havenshield/rules/round.ts";
import { stanceChanges } from "../../../../sim/havenshield/studies/advice/orders.ts";
import { createFight } from "../../../../sim/havenshield/trials/create-fight.ts";
import { battle, dummy, hero, resolve } from "../../../support/battle.ts";

const mage = (changes = {}) =>
  hero({ class: "mage", level: 3, weapon: "staff", attributes: { kno: 2 }, schools: ["elemental"], ...changes });
const parse = (...priorities) => resolve({ party: [mage({ priorities })], foes: [dummy()] }).scenario.party[0].priorities;

/** The events of one type in twenty fights. */
function eventsOf(type, data) {
  const recorder = new Recorder();
  const fight = createFight(resolve(data).scenario, new SeededBag([1, 2, 3, 4]), { recorder });
  return Array.from({ length: 20 }, (_, number) => {
    recorder.events.length = 0;
    playFight(fight, number, null);
    return recorder.events.filter((event) => event.type === type);
  }).flat();
}

const usersOf = (power, data) => [...new Set(eventsOf("use", data).flatMap((event) => (event.power.startsWith(power) ? [event.who] : [])))];

describe("the grammar", () => {
  test.each([
    ["never Elemental Storm", [{ never: "elemental-storm" }]],
    ["Never cast Flame, never heal", [{ never: "flame" }, { never: "healing" }]],
    [{ never: "Sunder Shield" }, [{ never: "sunder-shield" }]],
    ["fight defensively below 50%; else full attack", [{ stance: "defensive", below: 0.5 }, { stance: "full-attack" }]],
    [{ stance: "normal", atLeast: 2 }, [{ stance: "normal", atLeast: 2 }]],
  ])("reads %j", (written, priorities) => {
    expect(parse(written)).toEqual(priorities);
  });

  test.each([
    ["never Flmae", /no spell, item or power 'flmae'/],
    ["never Flame, Shield", /write "never" before each name/],
    ["never Flame below half", /takes no conditions/],
    ["never attack", /cannot be barred/],
    ["never Magic Blast", /ordinary attack/],
    ["never Health Surge", /nothing that can be barred/],
    ["full attack; fight defensively below half", /the stance before it always does/],
    [{ use: "flame", stance: "normal" }, /more than one/],
    [{ below: 0.5 }, /needs one of/],
  ])("refuses %j", (written, message) => {
    expect(() => parse(written)).toThrow(message);
  });

  test("refuses a side's unknown name", () => {
    expect(() => resolve({ party: [mage()], foes: [dummy()], tactics: { foes: { never: "flmae" } } })).toThrow(/no spell, item or power/);
  });
});

describe.each(["sensible", "all"])("never, with powers: %s", (powers) => {
  const foes = [dummy({ count: 8, health: 12 })];
  const users = (own, never) =>
    usersOf("Elemental Storm", {
      party: [mage({ name: "Ann", priorities: own }), mage({ name: "Bo" })],
      foes,
      tactics: { party: { powers, never } },
    }).sort();

  test("bars an option for a side or for one entry, unless a priority asks for it", () => {
    expect(users()).toEqual(["Ann", "Bo"]);
    expect(users(undefined, ["Elemental Storm"])).toEqual([]);
    expect(users(["never Elemental Storm"])).toEqual(["Bo"]);
    expect(users(["Elemental Storm"], ["Elemental Storm"])).toEqual(["Ann"]);
  });

  test("bars a reaction", () => {
    const party = [hero({ level: 3, descriptor: "guardian", shield: "light", health: 20 }), hero({ name: "Ward", health: 20 })];
    const sunderers = (never) => usersOf("Sunder", { party, foes: [dummy({ damage: [25] })], tactics: { party: { powers, never } } });
    expect(sunderers()).toEqual(["Hero"]);
    expect(sunderers("sunder-shield")).toEqual([]);
  });

  test("bars a foe's spell", () => {
    const casters = (never) =>
      usersOf("Elemental Storm", {
        party: [hero({ count: 6, health: 30 })],
        foes: [{ name: "Witch", npc: "mage", level: 5, schools: ["elemental"] }],
        tactics: { foes: { spells: powers, never } },
      });
    expect(casters()).toEqual(["Witch"]);
    expect(casters("elemental storm")).toEqual([]);
  });
});

test("the first stance priority that applies wins over the side's", () => {
  const stances = eventsOf("stance", {
    party: [
      hero({ name: "Hurt", currentHealth: 50, priorities: ["fight defensively below 50%", "fight normally"] }),
      hero({ name: "Whole", health: 9000, priorities: ["fight defensively below 50%"] }),
      hero({ name: "Calm", priorities: ["fight normally"] }),
    ],
    foes: [dummy()],
    tactics: { party: { stance: "full-attack" } },
  });
  expect(new Set(stances.map(({ who, stance }) => `${who} ${stance}`))).toEqual(new Set(["Hurt defensive", "Whole full-attack"]));
});

test("advice for an entry of several characters says how many they are", () => {
  const { scenario } = resolve({ party: "3 warriors, rogue", foes: "ogre" });
  const names = stanceChanges(scenario).map(({ name }) => name);
  expect(names).toEqual(expect.arrayContaining(["3 × Warrior fight defensively", "Rogue fights defensively"]));
});

test("a stance is declared before a charge that opens the fight, and only once in that round", () => {
  const charge = { name: "Charge", rules: [{ on: ["start"], target: "enemies", do: [{ attack: "charge", attk: 10, deals: 5 }] }] };
  const party = [hero({ priorities: ["fight defensively"] })];
  const fight = battle({ party, foes: [dummy({ abilities: [charge] })], dice: "1 5 6 keeps the best two" });
  expect(fight.of("defense")).toMatchObject([{ edge: "advantage", total: 11 }]);
  expect(fight.of("stance")).toHaveLength(1);
});
