// Classes, descriptor classes and races that a scenario adds.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { loadScenario, withInputs } from "../../../../scenario/load.ts";
import { SeededBag } from "../../../../sim/dice/dice.ts";
import { catalogue } from "../../../../sim/havenshield/catalogue.ts";
import { Rulebook } from "../../../../sim/havenshield/powers/rulebook.ts";
import { callingsIn } from "../../../../sim/havenshield/schema/levers.ts";
import { arena } from "../../../../sim/havenshield/studies/stage.ts";
import { battle, dummy, hero, resolve } from "../../../support/battle.ts";
import { sheet } from "./support.ts";

const rules = ["duelist", "warlord", "lizardfolk"].map((name) => ({ name, text: readFileSync(`examples/variants/${name}.yaml`, "utf8") }));
const load = (data, set = []) => loadScenario({ base: { data: { foes: "ogre", ...data } }, rules, set });
const opened = (party, use) => withInputs({ base: { data: { party } }, rules }, (_, written) => use(written));
const ownersOf = (overrides, power) => new Rulebook({ overrides }).named("powers", power).of;

describe("a class", () => {
  const overrides = { classes: { brute: { like: "warrior", damage: "max" }, warrior: { attackBonus: 2 }, hexer: { like: "mage" } } };

  test("follows the rules of the one that it is like, as overridden, and has its own numbers", () => {
    const fight = battle({ party: [hero({ class: "brute" })], overrides, dice: "3 5" });
    expect([fight.of("attack")[0].bonus, fight.damage("Dummy"), fight.combatant("Hero").hero.healthSurges]).toEqual([1 + 2, [12], 1]);
    expect(battle({ overrides, dice: "3 5" }).damage("Dummy")).toEqual([8]);
  });

  test("like a Mage, casts spells, and cannot be a Dwarf", () => {
    const hexer = hero({ class: "hexer", schools: ["elemental"], priorities: ["elemental-blast"] });
    expect(battle({ party: [hexer], overrides, dice: "4 5, 4" }).uses()).toEqual(["Elemental Blast"]);
    expect(sheet({ class: "hexer" }, overrides).schools).toHaveLength(2);
    expect(() => resolve({ party: "sun dwarf hexer", foes: "ogre", overrides })).toThrow("cannot be a Hexer");
  });

  test("may take the descriptors of the one that it is like", () => {
    expect(sheet({ class: "brute", descriptor: "knight", level: 3 }, overrides)).toMatchObject({ class: "brute", armor: "heavy-plate" });
    expect(() => sheet({ class: "brute", descriptor: "thief", level: 3 }, overrides)).toThrow("descriptor of the rogue");
  });

  test("has the powers that it is given, as one of the book's may", () => {
    const given = { classes: { rogue: { powers: ["Knight's Resolve"] } } };
    const fight = battle({
      party: [hero({ class: "rogue", weapon: "club" })],
      overrides: given,
      tactics: { party: { powers: "sensible" } },
      dice: "1 2, 3 5",
    });
    expect([fight.uses(), fight.damage("Dummy")]).toEqual([["Knight's Resolve"], [5]]);
  });

  test("makes an NPC, which says what it goes without", () => {
    const { scenario, warnings } = load({ party: "warrior", foes: "2 lizardfolk duelists:3" });
    // DEX 3 and SKI 2.
    expect(scenario.foes[0]).toMatchObject({ name: "Level 3 Duelist", count: 2, attk: 7 + 3 + 2, defense: 7 + 3 + 2, ap: 1, move: 8 + 3 });
    expect(warnings.join()).toMatch(/Parry is not simulated.*Scales is not simulated/);
  });
});

describe("a descriptor class", () => {
  test("starts from the requirements and powers of the one that it is like", () => {
    const overrides = { descriptors: { berserker: { like: "barbarian", requires: { dex: 6 }, without: ["natural armor"] } } };
    expect([ownersOf(overrides, "rage"), ownersOf(overrides, "natural armor")]).toEqual([["barbarian", "berserker"], ["barbarian"]]);
    const { attributes, class: calling } = sheet({ descriptor: "berserker", level: 3 }, overrides);
    expect([calling, attributes.dex, attributes.sta >= 3]).toEqual(["warrior", 6, true]);
  });

  test("like the Bard, has a school", () => {
    expect(sheet({ descriptor: "skald", level: 5 }, { descriptors: { skald: { like: "bard" } } }).schools).toHaveLength(1);
  });

  test("answers to a guard that names it, or what it is like", () => {
    const dealt = (calling) => {
      const bane = { name: "Bane", rules: [{ if: { victim: { calling } }, add: { damage: 5 } }] };
      const party = [hero({ level: 3, descriptor: "Hedge Knight" })];
      const overrides = { descriptors: { "hedge knight": { like: "knight" } } };
      return battle({ party, foes: [dummy({ abilities: [bane] })], overrides, first: "foes", dice: "1 2" }).damage()[0];
    };
    expect(["hedge-knight", "knight", "monk"].map(dealt)).toEqual([15, 15, 10]);
    expect(() => dealt("hedge-night")).toThrow(/calling: 'hedge-night' is not a choice here; did you mean hedge-knight/);
  });
});

describe("a race", () => {
  const races = (changes) => ({ races: { kin: { like: "human", ...changes } } });
  const kin = (changes, more = {}, entry = {}) => battle({ party: [hero({ race: "kin", ...entry })], overrides: races(changes), ...more });

  test("keeps the traits of the one that it is like", () => {
    const edge = (like, dice) => kin({ like }, { scene: ["sunlight"], dice }).of("attack")[0].edge;
    expect([edge("stoneborn dwarf", "1 2 3"), edge("human", "1 2")]).toEqual(["disadvantage", "plain"]);
  });

  test("tags, weapons and small", () => {
    expect(kin({ tags: "darkvision" }, { scene: ["darkness"], dice: "1 2" }).of("attack")[0].edge).toBe("plain");
    expect(kin({ weapons: "mace" }, { dice: "1 2" }, { class: "rogue" }).of("attack")[0].edge).toBe("plain");
    const health = (small) => sheet({ race: "kin", class: "warrior", level: 2, attributes: { sta: 0 } }, races({ small })).health;
    expect(health(false) - health(true)).toBe(3);
  });

  test("chosenBonuses and mayBeMage", () => {
    const dex = (chosenBonuses) => sheet({ race: "kin", class: "warrior" }, races({ chosenBonuses })).attributes.dex;
    expect(dex(3) - dex(2)).toBe(1);
    expect(() => sheet({ race: "kin", class: "mage" }, races({ mayBeMage: false }))).toThrow("cannot be a Mage");
    expect(sheet({ race: "sun-dwarf", class: "mage" }, { races: { "sun-dwarf": { mayBeMage: true } } }).class).toBe("mage");
  });
});

describe("the examples", () => {
  test("are taken up by shorthand, however it is typed, and read back", () => {
    const { scenario } = load({ party: "2 Lizardfolk DUELISTS:3, wood elf warlord:4" });
    expect(scenario.party).toMatchObject([
      { class: "duelist", race: "lizardfolk", count: 2 },
      { class: "warrior", descriptor: "warlord", race: "tawarwaith-elf" },
    ]);
    expect(resolve(JSON.parse(JSON.stringify(scenario))).scenario).toEqual(scenario);
  });

  test("as is one that --set adds", () => {
    const set = ["overrides.descriptors.sword-saint.like=monk"];
    expect(load({ party: "orc sword saint:3" }, set).scenario.party[0]).toMatchObject({ descriptor: "sword-saint", race: "orc" });
  });

  test("are taken up by generated characters", () => {
    const cards = opened([{ level: 5 }], (written) => catalogue.characters(written, 200, new SeededBag([1, 2, 3, 4])));
    const powersOf = (key, id) => new Set(cards.filter(({ entry }) => entry[key] === id).map(({ stats }) => stats.at(-1)[1]));
    for (const [key, id, power] of [
      ["class", "duelist", "Parry"],
      ["descriptor", "warlord", "Rally"],
      ["race", "lizardfolk", "Scales"],
    ]) {
      expect(powersOf(key, id).size).toBeGreaterThan(0);
      for (const powers of powersOf(key, id)) expect(powers).toContain(power);
    }
  });

  test("are taken up by rank, and listed", () => {
    const last = (id) => opened("warrior", (written) => arena.open(written).contest(id).entrants.at(-1).id);
    expect(["classes", "descriptors", "races"].map(last)).toEqual(["duelist", "warlord", "lizardfolk"]);
    expect(callingsIn(load({ party: "warrior" }).scenario).classes).toEqual(["warrior", "rogue", "mage", "duelist"]);
  });
});

const many = Object.fromEntries(Array.from({ length: 21 }, (_, index) => [`c${index}`, { like: "mage" }]));

test.each([
  [{ classes: { pirate: { hitDice: 2 } } }, /overrides\.classes\.pirate: the book has no class 'pirate'.*as in like: warrior/],
  [{ classes: { pirate: { like: "rouge" } } }, /overrides\.classes\.pirate\.like: .*did you mean rogue/],
  [{ classes: { rogue: { like: "warrior" } } }, /rogue is the book's/],
  [{ classes: { paladin: { like: "warrior" } } }, /'paladin' is already in use/],
  [{ classes: { rogue: { armour: 3 } } }, /unknown key 'armour'; did you mean heaviestArmor or startingArmor/],
  [{ classes: { rogue: { stealth: 3 } } }, /unknown key 'stealth'; use like, damage, .*healthDie/],
  [{ classes: { rogue: { powers: ["magic use"] } } }, /powers\.0: Magic Use comes with being a Mage/],
  [{ classes: { rogue: { powers: ["health surge"] } } }, /healthSurges/],
  [{ classes: { rogue: { without: ["rage"] } } }, /the Rogue has no Rage to go without/],
  [{ classes: many }, /past the limit of 20/],
  [{ descriptors: { ranger: { class: "rogue" } } }, /class: is for a descriptor of your own/],
  [{ descriptors: { friar: { like: "cleric", class: "warrior" } } }, /is for the mage/],
  [{ descriptors: { friar: { class: "constructor" } } }, /'constructor' is not a choice here/],
  [{ races: { "Wood Elf": {}, "tawarwaith-elf": {} } }, /given twice/],
])("%j is refused", (overrides, message) => {
  expect(() => resolve({ party: "warrior:1", foes: "ogre", overrides })).toThrow(message);
});

test.each([
  [{ party: [{ class: "duelist" }] }, /party\.0\.class: 'duelist' is not a choice here/],
  [{ party: [{ descriptor: "constructor", level: 3 }] }, /party\.0\.descriptor: 'constructor' is not a choice here/],
  [{ foes: [{ npc: "duelist" }] }, /foes\.0\.npc: 'duelist' is not a choice here/],
  [{ powers: [{ name: "Hide", of: "rouge", rules: [{ modify: { ap: 1 } }] }] }, /powers\.0\.of.*did you mean rogue/],
])("without the overrides, %j is refused", (data, message) => {
  expect(() => resolve({ party: "warrior:1", foes: "ogre", ...data })).toThrow(message);
});
