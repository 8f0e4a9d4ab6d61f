import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Ajv } from "ajv";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { scenarioJsonSchema } from "../../scenario/json-schema.ts";
import { loadScenario } from "../../scenario/load.ts";
import { SYSTEMS } from "../../sim/systems.ts";
import { workspace } from "../support/command.ts";

const text = (path) => readFileSync(path, "utf8");
const published = JSON.parse(text("scenario.schema.json"));
const compile = (schema) => new Ajv({ strictTypes: false, inlineRefs: false, code: { optimize: false } }).compile(schema);
const fits = compile(published);
const faultsOf = (data) => (fits(data) ? [] : fits.errors.map(({ instancePath, message }) => `${instancePath} ${message}`));
const load = (written) => loadScenario({ base: { name: "file.yaml", text: written } });
const filesIn = (folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name));

// Baselines and the app's storage are written by havenlab alone, and balance.yml is GitHub's.
const FILES = [...filesIn("examples"), ...filesIn("tests/stored/1")].filter(
  (path) => /\.(yaml|json)$/.test(path) && !/(baseline|app-\w+)\.json$/.test(path),
);
const BLOCKS = [...filesIn("docs").filter((path) => path.endsWith(".md")), "README.md"]
  .flatMap((path) => [...text(path).matchAll(/```yaml\n(.*?)```/gs)].map(([, block]) => [`${path}: ${block.split("\n")[0]}`, block]))
  // Neither a workflow nor the reasons that `check` is given for a monster's rating.
  .filter(([, block]) => !/^jobs:|\breason:/m.test(block));

test("`havenlab schema` prints the published file", async () => {
  expect(JSON.parse((await workspace().run("schema")).stdout)).toEqual(published);
});

test("there are files and blocks to check", () => {
  expect(FILES.length).toBeGreaterThan(30);
  expect(BLOCKS.length).toBeGreaterThan(7);
});

test.each(FILES)("%s fits", (path) => expect(faultsOf(parse(text(path)))).toEqual([]));
test.each(BLOCKS)("%s fits", (_, block) => expect(faultsOf(parse(block))).toEqual([]));

test.each(SYSTEMS.map(({ id }) => id))("the schema of %s alone takes its own scenarios, and no other's", (id) => {
  const fitsOne = compile(scenarioJsonSchema(id));
  const named = FILES.map((path) => parse(text(path))).flatMap((data) => (data.scenario?.system === undefined ? [] : [data.scenario]));
  expect(named.map((data) => fitsOne(data))).toEqual(named.map(({ system }) => system === id));
  expect(named.some(({ system }) => system === id)).toBe(true);
});

const FIGHT = "party: warrior\nfoes: ogre\n";
const BATTLE = "attacker: 2 knights\ndefender: 3 infantry\n";
const SKIRMISH = "system: birthright-skirmish\nparty: fighter:3\n";

describe("the schema and havenlab agree", () => {
  test.each([
    `${FIGHT}expect: { win: { min: 85%, max: 0.95 } }`,
    `${FIGHT}tactics: { party: { preset: Novice, retreatAt: 1/2 }, foes: { breakAt: half } }`,
    `${FIGHT}scene: Dark, fog`,
    `${FIGHT}hazards: pit trap`,
    `${FIGHT}rules: { escalation: false, max-rounds: "20" }`,
    "party: [{ class: Warrior, level: '3', race: Wood Elves, hp: 20, mounted: yes, primary: 'Strength, sta' }]\nfoes: 6 goblins, ogre",
    "Party: { Class: MAGE, Armour: none }\nFoes: [2 goblins, { monster: ogre, count: 2 }]",
    "party: { class: warrior, race: human/orc }\nfoes: ogre",
    "party: warrior\nfoes: { name: 7, hd: 1/2, health: 4, attk: 10, damage: 2, defense: 10 }",
    "party: warrior\nencounters: [2 goblins, { foes: ogre, rest: Short Rest }, wolf]",
    `${BATTLE}terrain: Forest\ntactics: { attacker: { withdrawAt: 50% } }`,
    `${SKIRMISH}foes: { name: Rat, cr: 1/2, hd: 1, hp: 4, ac: 12, attacks: bite +2 (1d4) }\nlight: Night`,
  ])("on taking %j", (written) => {
    expect(load(written).scenario).toBeDefined();
    expect(faultsOf(parse(written))).toEqual([]);
  });

  test.each([
    "party: [{ class: paladin }]\nfoes: ogre",
    "party: [{ class: warrior, level: 11 }]\nfoes: ogre",
    "party: [{ class: warrior, level: high }]\nfoes: ogre",
    "party: [{ class: warrior, hp: lots }]\nfoes: ogre",
    "party: [{ class: warrior, mounted: maybe }]\nfoes: ogre",
    "party: [{ class: warrior, race: human/orck }]\nfoes: ogre",
    "party: warrior\nfoes: [{ monster: ogre, helth: 3 }]",
    "party: warrior\nmonsters: ogre",
    "party: warrior\nencounters: [{ rest: [short] }]",
    `${FIGHT}rules: { escalation: often }`,
    `${FIGHT}distance: [10]`,
    `${FIGHT}scene: dark, foggy`,
    `${FIGHT}expect: { win: { min: 85 } }`,
    `${FIGHT}system: dnd`,
    `${BATTLE}castle: tall`,
    `${BATTLE}scene: fog`,
    `${SKIRMISH}foes: orc\nlight: bright-ish`,
  ])("on refusing %j", (written) => {
    expect(() => load(written)).toThrow();
    expect(fits(parse(written))).toBe(false);
  });
});

test.each([
  ["monsters: [{ name: Rat, hd: 1, health: 4 }]", true],
  ["monsters: [{ name: Rat, hd: 1, helth: 4 }]", false],
  ["party: [{ class: fighter, level: 3 }]", true],
  ["party: [{ class: warior }]", false],
  ["party: [{ class: pirate }]\noverrides: { classes: { pirate: { like: rogue } } }", true],
  ["overrides: { classes: { pirate: { hitDice: 2 } } }", false],
  ["[{ class: Warrior }, rogue:3]", true],
  ["rules: { escalation: sometimes }", false],
])("a file that is part of a scenario, %j, fits: %s", (written, expected) => expect(fits(parse(written))).toBe(expected));

/** The keys beneath these are names that the user chose. */
const BY_NAME = ["start.health", "start.spent", "provinces.law", "provinces.temple", "provinces.guild", "provinces.source"];

/** Copies of `data`, each with one key misspelt. */
function misspelt(data, path = "") {
  if (typeof data !== "object" || data === null || BY_NAME.some((each) => path.endsWith(each))) return [];
  return Object.entries(data).flatMap(([key, value]) => {
    if (Array.isArray(data)) return misspelt(value, path).map((inner) => data.with(Number(key), inner));
    const { [key]: _, ...others } = data;
    const isOwnName = /^\.overrides\.(classes|descriptors|races)$/.test(path) && (value.like ?? value.class) !== undefined;
    return [
      ...(isOwnName ? [] : [{ ...others, [`${key}qx`]: value }]),
      ...misspelt(value, `${path}.${key}`).map((inner) => ({ ...data, [key]: inner })),
    ];
  });
}

test("every misspelt key of every example is caught", () => {
  const copies = FILES.filter((path) => /^examples.*yaml$/.test(path)).flatMap((path) => misspelt(parse(text(path))));
  expect(copies.length).toBeGreaterThan(300);
  const passed = copies.filter((data) => fits(data)).map((data) => /[^"]*qx/.exec(JSON.stringify(data))[0]);
  expect(passed).toEqual([]);
});

test("an editor is offered the proper spelling of each choice", () => {
  const { definitions } = published;
  const offered = definitions[definitions.Character.properties.class.$ref.split("/").at(-1)].anyOf[0].enum;
  expect(offered.toSorted()).toEqual(["mage", "rogue", "warrior"]);
});
