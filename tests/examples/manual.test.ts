import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { scenarioJsonSchema } from "../../scenario/json-schema.ts";
import { loadScenario } from "../../scenario/load.ts";
import { ACTION_KEYS } from "../../sim/birthright/domain/scenario.ts";
import { CONDITIONS, FATES, TRIGGERS } from "../../sim/birthright/skirmish/block.ts";
import { SPELL_NAMES } from "../../sim/birthright/skirmish/magic/spells.ts";
import { YARDSTICKS } from "../../sim/havenshield/bestiary/yardstick.ts";
import { CLASS_IDS } from "../../sim/havenshield/characters/classes.ts";
import { DESCRIPTOR_IDS } from "../../sim/havenshield/characters/descriptors.ts";
import { ARMOR_IDS } from "../../sim/havenshield/items/armor.ts";
import { WEAPON_FAMILIES } from "../../sim/havenshield/items/weapons.ts";
import { ACTION_TARGETS } from "../../sim/havenshield/powers/power.ts";
import { listLevers } from "../../sim/havenshield/schema/levers.ts";
import { tacticsSchema } from "../../sim/havenshield/schema/tactics.ts";
import { REACTIONS } from "../../sim/havenshield/terms/choices.ts";
import { SCENE_TAGS } from "../../sim/havenshield/terms/scene.ts";
import { ELEMENTS } from "../../sim/havenshield/terms/schools.ts";
import { SIZES } from "../../sim/havenshield/terms/tags.ts";
import { AMOUNT_NAMES } from "../../sim/havenshield/vocabulary/amounts.ts";
import { SYSTEMS } from "../../sim/systems.ts";

const page = (name) => readFileSync(name, "utf8");
const { definitions } = scenarioJsonSchema();
const missingFrom = (text, words) => words.filter((word) => !text.includes(`\`${word}\``));

/** Every key and every choice that these definitions take, however deep, short of the definitions in `apart`. */
function wordsIn(roots, apart) {
  const seen = new Set(apart);
  function walk(node) {
    if (typeof node !== "object" || node === null) return [];
    const id = node.$ref?.split("/")[2];
    const unseen = id !== undefined && !seen.has(id) && seen.add(id);
    const own = [...Object.keys(node.properties ?? {}), ...(node.enum ?? [])];
    return [...own, ...Object.values(node).flatMap(walk), ...(unseen ? walk(definitions[id]) : [])];
  }
  return [...new Set(roots.flatMap((id) => walk({ $ref: `#/definitions/${id}` })))].filter((word) => typeof word === "string");
}

test("the homebrew page has every word of the vocabulary", () => {
  const words = wordsIn(["Monster"], ["Character"]);
  // A key of a monster, of a rule and of an effect; a trigger, a target and a tag.
  expect(words).toEqual(expect.arrayContaining(["magDefense", "burrows", "push", "turn-end", "enemies", "undead"]));
  // The page gives sizes in plain letters, and leaves a character's terms and the scene to the scenario page.
  const others = [...SIZES, ...SCENE_TAGS, ...CLASS_IDS, ...DESCRIPTOR_IDS, ...ARMOR_IDS, ...WEAPON_FAMILIES, ...ELEMENTS, "npc"];
  expect(missingFrom(page("docs/homebrew.md"), [...words.filter((word) => !others.includes(word)), ...AMOUNT_NAMES])).toEqual([]);
});

test("the homebrew page's worked monster is the example that is tested", () => {
  expect(page("docs/homebrew.md")).toContain(page("examples/homebrew/bog-hag.yaml"));
});

test("the powers page has every key of a power and of an action, and the example that is tested", () => {
  const keys = ["Power", "Action"].flatMap((id) => Object.keys(definitions[id].properties));
  expect(missingFrom(page("docs/powers.md"), [...keys, ...REACTIONS, ...ACTION_TARGETS])).toEqual([]);
  expect(page("docs/powers.md")).toContain(page("examples/homebrew/frost.yaml"));
});

test("the variants page has the example module, and the tactics page every setting", () => {
  expect(page("docs/variants.md")).toContain(page("examples/variants/fatigue.mjs"));
  const { party, foes } = tacticsSchema.parse({});
  expect(missingFrom(page("docs/tactics.md").replace("`pursue: false`", "`pursue`"), Object.keys({ ...party, ...foes }))).toEqual([]);
});

test("the variants page has every key of the overrides, and the example class", () => {
  const text = page("docs/variants.md");
  const keys = new Set(
    listLevers().flatMap(({ path, row }) =>
      path
        .split(".")
        .filter((_, index) => index !== 2 || !row)
        .slice(1, row ? 3 : 4),
    ),
  );
  const quoted = [...text.matchAll(/`([\w.-]+)`/g)].flatMap(([, path]) => path.split("."));
  expect([...keys].filter((key) => !quoted.includes(key))).toEqual([]);
  expect(text).toContain(page("examples/variants/duelist.yaml"));
});

test("the scenario page has every scene tag and character key", () => {
  expect(missingFrom(page("docs/scenarios.md"), [...SCENE_TAGS, ...Object.keys(definitions.Character.properties)])).toEqual([]);
});

test("the README links to every page", () => {
  expect(readdirSync("docs").filter((name) => !page("README.md").includes(`(docs/${name})`))).toEqual([]);
});

test("the CI guide has the example workflow, and the studies page every yardstick", () => {
  expect(page("docs/for-ci.md")).toContain(page("examples/balance.yml"));
  expect(page("docs/for-ci.md")).toContain(page("examples/rules-review.yml"));
  const rows = page("docs/studies.md")
    .split("\n")
    .map((line) => line.replace(/ /g, ""));
  for (const { hd, health, attk, damage, defense, ap } of YARDSTICKS)
    expect(rows).toContain(`|${hd}|${health}|${attk}|${damage}|${defense}|${ap}|`);
});

test.each(["birthright-battle", "birthright-domain", "birthright-skirmish"])(
  "the page of %s has a file that loads, and marks what is not the book's",
  (id) => {
    const text = page(`docs/${id}.md`);
    expect(loadScenario({ base: { name: "page.yaml", text: /```yaml\n(.*?)```/s.exec(text)[1] } }).scenario.system).toBe(id);
    const marked = SYSTEMS.find((system) => system.id === id).rulings.filter(({ basis }) => basis !== undefined);
    expect(marked.length).toBeGreaterThan(15);
    expect(
      missingFrom(
        text + page("docs/birthright-battle.md"),
        marked.map(({ key }) => key).filter((key) => key !== "eventsAndRealmSpells"),
      ),
    ).toEqual([]);
  },
);

test("the domains page has every deed", () => {
  expect(missingFrom(page("docs/birthright-domain.md"), Object.keys(ACTION_KEYS))).toEqual([]);
});

test("the skirmish page has every ruling and spell, and every word of a special", () => {
  const text = page("docs/birthright-skirmish.md");
  const rulings = SYSTEMS.find(({ id }) => id === "birthright-skirmish").rulings.map(({ key }) => key);
  expect(missingFrom(text, [...rulings, ...TRIGGERS, ...CONDITIONS, ...FATES])).toEqual([]);
  expect(SPELL_NAMES.filter((name) => !name.startsWith("Cure") && !text.includes(name))).toEqual([]);
});
