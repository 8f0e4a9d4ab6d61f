import { describe, expect, test } from "vitest";
import { loadScenario } from "../../scenario/load.ts";
import { battle, dummy, hero, resolve } from "../support/battle.ts";

const LANCE = { name: "Frost Lance", school: "Ice", dn: 9, target: "enemy", do: [{ damage: 12, type: "cold" }] };
const mage = (school, spell) => hero({ class: "mage", weapon: "staff", schools: [school], minorSpells: [], priorities: [spell] });

function load(files, base = {}, more = {}) {
  const read = (name) => ({ name, text: typeof files[name] === "string" ? files[name] : JSON.stringify(files[name]) });
  return loadScenario({ base: { data: { party: "warrior:1", foes: "ogre", ...base } }, rules: Object.keys(files), read, ...more }).scenario;
}

describe("a rules file", () => {
  test("is laid over the scenario key by key, under later files and --set", () => {
    const scenario = load(
      {
        "a.yaml": "name: Gritty\nRules: { max rounds: 7, minimumDamage: 1 }\noverrides: { escalation: { die: 8, cap: 2, schedule: [5] } }",
        "b.yaml": "overrides: { escalation: { cap: 3, reset: 2 } }",
      },
      { name: "Mine", rules: { maxRounds: 50, escalationDamage: 2 }, overrides: { escalation: { startCount: 4, schedule: [1, 2] } } },
      { set: ["overrides.escalation.reset=5"] },
    );
    expect(scenario).toMatchObject({ name: "Mine", rules: { maxRounds: 7, minimumDamage: 1, escalationDamage: 2 } });
    expect(scenario.overrides.escalation).toEqual({ die: 8, cap: 3, reset: 5, startCount: 4, schedule: [5] });
  });

  test("adds its homebrew to the scenario's", () => {
    const files = { "a.json": { spells: [LANCE], bestiary: [dummy()] } };
    const scenario = load(files, { foes: "2 dummy", spells: [{ ...LANCE, name: "Icicle" }] });
    expect(scenario.spells.map(({ id }) => id).sort()).toEqual(["frost-lance", "icicle"]);
    expect(scenario.foes).toMatchObject([{ name: "Dummy", count: 2 }]);
  });

  test("may be given again with a scenario that was saved with it", () => {
    const files = { "a.json": { spells: [LANCE] } };
    expect(load(files, load(files)).spells).toHaveLength(1);
  });

  test("may name a file of homebrew, as a scenario may", () => {
    expect(load({ "a.yaml": "spells: ice.json", "ice.json": [LANCE] }, {}, { rules: ["a.yaml"] }).spells).toHaveLength(1);
  });

  test.each([
    ["party: warrior:1", /a\.yaml:1: .*a rules file has no 'party'/],
    ["overides: {}", /did you mean overrides/],
    ["- 1", /is not a rules file/],
    ["module: mine.js", /a rules file has no 'module'/],
    ["overrides:\n  armor:\n    heavy-mail: { ap: lots }", /a\.yaml:3: /],
    ["spells:\n  - extends: heal\n  - extends: hael", /a\.yaml:3: .*did you mean heal/],
  ])("%j is refused", (text, message) => {
    expect(() => load({ "a.yaml": text })).toThrow(message);
  });
});

describe("homebrew", () => {
  test("is the same inline, in a file and in a rules file", () => {
    const { spells } = load({}, { spells: [LANCE] });
    for (const content of [[LANCE], { spells: [LANCE] }])
      expect(load({ "ice.json": content }, { spells: "ice.json" }, { rules: [] }).spells).toEqual(spells);
    expect(load({ "ice.json": { spells: [LANCE] } }).spells).toEqual(spells);
  });

  test("a spell of a new school is cast against its DN, with a Usage Check", () => {
    const cast = (dice) => battle({ spells: [LANCE], party: [mage("ice", "frost lance")], dice });
    expect(cast("3 4 fails by 1, 4").damage("Dummy")).toEqual([]);
    const fight = cast("3 5, 1");
    expect([fight.damage("Dummy"), fight.combatant("Hero").supplies.usage]).toEqual([[12], 0]);
  });

  test("a spell summons a monster of the book's or of the scenario's", () => {
    const spells = [{ name: "Pack", school: "beasts", dn: 2, do: [{ summon: "wolf", count: 2 }, { summon: "pup" }] }];
    const fight = battle({ spells, bestiary: [dummy({ name: "Pup" })], party: [mage("beasts", "pack")], dice: "3 5, 4" });
    expect(fight.of("summon").map(({ summoned }) => summoned.split(" ")[0])).toEqual(["Wolf", "Wolf", "Pup"]);
  });

  test("extends makes a new one under a new name, and replaces the book's without", () => {
    const dn = (spell, name) => battle({ spells: [spell], party: [mage("elemental", name)], dice: "4 5, 4" }).of("casting")[0].against;
    const harder = { extends: "elemental-armor", dn: 20 };
    expect(dn(harder, "elemental-armor")).toBe(20);
    expect(["plating", "elemental-armor"].map((name) => dn({ ...harder, name: "Plating" }, name))).toEqual([20, 8]);
  });

  test("extends may give a DN to a spell that was cast against Defense", () => {
    const [action] = load({}, { spells: [{ extends: "elemental-blast", dn: 9 }] }).spells[0].actions;
    expect([action.dn, action.against]).toEqual([9, undefined]);
  });

  test("an item is worn or wielded, and a power goes to its class at its level", () => {
    const items = [
      { name: "Thumper", weapon: "mace +2" },
      { name: "Bark", armor: { like: "light-leather", ap: 6 } },
    ];
    const powers = [{ name: "Thick Skin", of: "warrior", level: 2, rules: [{ modify: { ap: 1 } }] }];
    const fight = (level) => battle({ items, powers, party: [hero({ level, weapon: "thumper", armor: "bark" })], dice: "3 5, 1 2" });
    expect([fight(1).damage("Dummy"), fight(1).damage(), fight(2).damage()]).toEqual([[8 + 2], [4], [3]]);
  });

  test.each([
    [{ spells: [{ ...LANCE, school: undefined }] }, /needs a 'school'/],
    [{ spells: [{ ...LANCE, target: undefined }] }, /does harm but has no 'target'/],
    [{ spells: [{ ...LANCE, against: "defense" }] }, /both 'dn' and 'against'/],
    [{ spells: [LANCE, LANCE] }, /two named 'Frost Lance'/],
    [{ spells: [{ name: "Call", school: "ice", do: [{ summon: "wolff" }] }] }, /did you mean wolf/],
    [{ items: [LANCE] }, /'school', which is not for an item/],
    [{ powers: [{ name: "Idle" }] }, /does nothing/],
    [{ powers: [{ name: "Mend", takes: "free", do: [{ heal: 1 }] }] }, /Free Action with no limit/],
  ])("a fault is explained: %#", (homebrew, message) => {
    expect(() => resolve(JSON.parse(JSON.stringify({ party: "warrior:1", foes: "ogre", ...homebrew })))).toThrow(message);
  });
});
