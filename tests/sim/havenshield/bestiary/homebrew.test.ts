import { describe, expect, test } from "vitest";
import { stringify } from "yaml";
import { listCreatures } from "../../../../analysis/browse.ts";
import { toCsv } from "../../../../reports/csv.ts";
import { counts, load, PARTY, refusal } from "../../../scenario/support.ts";
import { simulate } from "../../../support/run.ts";

const BRUTE = "name: Bog Brute, hd: 3, health: 30, attk: 11, damage: [8, 8], defense: 9";
const inline = (entry) => ({ text: `${PARTY}foes: { ${entry} }` });
const foe = (entry) => load(inline(entry)).foes[0];
const fromFile = (name, text, foes) => ({ foes, bestiaries: [name], files: { [name]: text } });
const names = (abilities) => abilities.map(({ name }) => name);

test("a new monster is size M, with Initiative 7 + HD (p. 44) and no abilities", () => {
  expect(foe(BRUTE)).toMatchObject({ id: "bog-brute", size: "M", initiative: 10, ap: 0, damage: [8, 8], abilities: [], crit: [] });
});

test.each([
  ["h.yaml", `- { ${BRUTE} }`],
  ["h.yml", `monsters: { ${BRUTE} }`],
  ["h.json", '{"bestiary": [{"name": "Bog Brute", "HD": 3, "hp": 30, "attack": 11, "dmg": [8, 8], "defence": 9}]}'],
  ["h.csv", "name,hd,health,attk,damage,defense\nBog Brute,3,30,11,8/8,9"],
])("%s gives what the inline entry does", (name, text) => expect(load(fromFile(name, text, "BOG BRUTES")).foes).toEqual([foe(BRUTE)]));

describe("extending", () => {
  test("keeps all that is not changed", () => {
    const troll = foe("extends: troll, name: Old Troll, health: 90, damage: [10, 10, 12]");
    expect(troll).toMatchObject({ hd: 7, health: 90, damage: [10, 10, 12], attacks: ["claw", "claw", "bite"] });
    expect(names([...troll.abilities, ...troll.crit])).toEqual(["Regenerate", "Massive Attack"]);
  });

  test.each([
    ["abilities: ogre/angry-strength", ["Regenerate", "Angry Strength"]],
    ["without: regenerate", []],
    ["abilities: none", []],
    ["abilities: []", []],
    ["abilities: [none, Angry Strength]", ["Angry Strength"]],
  ])("a Troll with %s", (change, expected) => expect(names(foe(`monster: troll, ${change}`).abilities)).toEqual(expected));

  test("homebrew may come before what it extends, and replace the book's", () => {
    const file = "- { name: Chief, extends: goblin, attk: 12 }\n- { name: Goblin, extends: goblin, health: 14 }";
    expect(load(fromFile("h.yaml", file, "chief, goblins")).foes).toMatchObject([{ attk: 12, health: 14 }, { health: 14 }]);
  });

  test("rolled health brings its mean", () => {
    expect(foe("monster: ogre, healthRoll: 2d6+10")).toMatchObject({ health: 17, healthRoll: "2d6+10" });
    expect(foe("monster: aalosis, health: 60").healthRoll).toBeUndefined();
  });
});

test.each(["troll/regenerate", "Regenerate (Troll)"])("%s borrows the Troll's", (name) => {
  expect(foe(`${BRUTE}, abilities: ${name}`).abilities).toEqual(foe("monster: troll").abilities);
});

test.each(["constructor", "toString", "__proto__", "Дракон"])("a monster may be named %s", async (name) => {
  const { scenario, metrics } = await simulate(
    { party: "4 warriors:10", foes: { monster: name }, bestiary: { name, extends: "rat" } },
    { fights: 100 },
  );
  expect([scenario.foes[0].name, metrics.win.value]).toEqual([name, 1]);
});

test("an accent matches however it is encoded", () => {
  expect(counts(load(fromFile("h.yaml", "{ name: Cafe\u0301 Rat, extends: rat }", "2 Café Rats")).foes)).toBe("2 café-rat");
});

test.each([
  ["name: X, hd: 2, health: 9", "'X' needs 'attk', 'damage' and 'defense'"],
  ["monster: ogre, attacks: 2", "for two attacks, give two numbers, as in damage: [8, 8]"],
  ["monster: ogre, damage: 2d6", "must be a list with one fixed number for each attack"],
  ["monster: ogre, health: 60, healthRoll: 2d6", "foes.health: has no effect beside 'healthRoll'"],
  ["monster: ogre, abilities: regenerate", "'regenerate' differs from one monster to another; say whose, as in Regenerate (Aalosis)"],
  ["monster: ogre, abilities: troll/regenrate", "Troll has no ability 'regenrate'; did you mean Regenerate?"],
  ["monster: ogre, crit: Angry Strength", "is no Crit; put it under 'abilities'"],
  ["monster: ogre, without: regenerate", "it has no ability 'regenerate' to take away"],
  ["monster: ogre, abilities: { name: X, on: hit, do: { damge: 3 } }", "no effect 'damge'; did you mean damage?"],
  ["monster: ogre, abilities: { name: X, on: hit, do: { damage: 3, typ: fire } }", "unknown key 'typ'; did you mean type?"],
  ["monster: ogre, abilities: { name: X, on: hit, with: bite, do: { damage: 3 } }", "needs an attack named 'bite', and it has club"],
])("{ %s } is refused", (entry, message) => expect(refusal(inline(entry)).replace("foes.0.", "foes.")).toContain(message));

test.each([
  ["- { name: A, extends: A }", "h.yaml:1: 0.monster: 'A' extends or borrows from itself"],
  ["- { name: A, extends: B }\n- { name: B, extends: A }", "h.yaml:2: 1.monster: 'A' extends or borrows from itself"],
  ["- { name: A, extends: B }\n- { name: B, extends: gobiln }", "h.yaml:2: 1.monster: no monster 'gobiln'; did you mean goblin?"],
  ["- { name: A, extends: rat }\n- { name: a, extends: bat }", "h.yaml:2: 1: there are two monsters named 'a'"],
])("the file %j is refused", (file, message) => expect(refusal(fromFile("h.yaml", file))).toContain(message));

describe("every creature in the book", () => {
  const cards = listCreatures();
  const all = cards.map(({ id }) => id).join(", ");
  // All that the engine is given, less the page, which a copy does not claim.
  const fielded = (inputs) => JSON.parse(JSON.stringify(load(inputs), (key, value) => (key === "page" ? undefined : value)));

  test("is the same when its YAML is read back", () => {
    const yaml = stringify(
      cards.map(({ entry }) => entry),
      { aliasDuplicateObjects: false },
    );
    expect(cards).toHaveLength(137 + 24);
    expect(fielded(fromFile("h.yaml", yaml, all))).toEqual(fielded({ foes: all }));
  }, 60_000);

  test("is the same when the CSV is read back", () => {
    expect(load(fromFile("h.csv", toCsv(cards.map(({ row }) => row)), all))).toEqual(load({ foes: all }));
  }, 60_000);

  test("is the same once resolved and loaded again", () => {
    const scenario = load({ foes: all });
    expect(load({ text: JSON.stringify(scenario) })).toEqual(scenario);
  }, 60_000);
});

test("homebrew with its own abilities comes back from its CSV", () => {
  const yaml = `{ ${BRUTE}, id: "=b", fly: 9, attacks: [claw, attack], crit: massive-attack, abilities: [troll/regenerate, { name: "Burn, slow", on: hit, do: { damage: 1d6 } }] }`;
  const listed = (name, text) => listCreatures({ kind: "homebrew" }, { bestiaries: [name], read: () => ({ name, text }) });
  const cards = listed("h.yaml", yaml);
  expect(listed("h.csv", toCsv(cards.map(({ row }) => row)))).toEqual(cards);
});
