import { describe, expect, test } from "vitest";
import { runFight } from "../../analysis/fight.ts";
import { loadScenario } from "../../scenario/load.ts";
import { MAX_FILE_BYTES } from "../../scenario/source.ts";
import { inThisThread, simulate } from "../support/run.ts";
import { counts, FOES, load, PARTY, refusal } from "./support.ts";

const ogre = (line) => `${PARTY}foes:\n  - monster: ogre\n    ${line}\n`;

describe("a fault is named with its file, line, key and fix", () => {
  test.each([
    [`${PARTY}foes:\n  - monster: gobiln`, "s.yaml:3: foes.0.monster: no monster 'gobiln'; did you mean goblin?"],
    [`party:\n  - name: Al\n    weapon: lonsword\n${FOES}`, "s.yaml:3: party.0.weapon: no weapon 'lonsword'; did you mean long sword?"],
    [ogre("cuont: 2"), "s.yaml:4: foes.0.cuont: unknown key 'cuont'; did you mean count?"],
    [ogre("count: 0"), "s.yaml:4: foes.0.count: must be a whole number from 1 to 250, not 0"],
    [ogre("health: .inf"), 's.yaml:4: foes.0.health: must be a whole number from 1 to 100000, not ".inf"'],
    [ogre("health: 1.000"), "s.yaml:4: foes.0.health: '1.000' could be a thousand or a fraction; write it with digits alone"],
    [ogre("health: 1,200"), "s.yaml:4: foes.0.health: '1,200' could be a thousand or a fraction"],
    [ogre("monster: orc"), "s.yaml:4: 'monster' is given twice; keep one"],
    [ogre("Monster: orc"), "'monster' is given twice; keep one"],
    [ogre("size: { toString: 1 }"), `s.yaml:4: foes.0.size: '{"toString":1}' is not a choice here`],
    [ogre("level: 3"), "s.yaml:4: foes.0.level: 'level' is for NPCs; a monster has 'hd'"],
    [`${PARTY}foes: [{ monster: orc, count:6 }]`, "unknown key 'count:6'; put a space after the colon"],
    [`${PARTY}${FOES}notes: x`, "s.yaml:3: notes: unknown key 'notes'; remove it"],
    [`${PARTY}${FOES}__proto__: { name: x }`, "s.yaml:3: __proto__: unknown key '__proto__'"],
    [`${PARTY}${FOES}rules: { escalaton: off }`, "s.yaml:3: rules.escalaton: unknown key 'escalaton'; did you mean escalation?"],
    [`${PARTY}${FOES}tactics: { party: { typo: } }`, "tactics.party.typo: unknown key 'typo'"],
    [PARTY, "s.yaml: foes: is empty; add at least one"],
    ["# nothing\n", "s.yaml: is empty"],
    ["- class: mage", "a list of characters goes to --party"],
    [`${PARTY}---\n${FOES}`, "s.yaml:2: holds more than one document"],
    [`${PARTY}foes:\n\t- ogre`, "s.yaml:3: is indented with a tab; indent with spaces"],
    [`\`\`\`yaml\n${PARTY}${FOES}\`\`\`\n`, "s.yaml:1: has a Markdown fence"],
    [`name:\u00a0Bridge\n${PARTY}${FOES}`, "s.yaml:1: has a no-break space"],
    ['// mine\n{"party": "mage", "foes": "orc"}', "s.yaml:1: has a comment that begins with a slash"],
    ['{"party": "mage",\n"foes": [{"monster": "orc"}\n{"monster": "rat"}]}', "s.yaml:3: is not valid YAML or JSON"],
  ])("%j", (text, message) => expect(refusal({ text })).toContain(message));
});

describe("limits", () => {
  const doubling = Array.from({ length: 40 }, (_, step) => `k${step + 1}: &k${step + 1} [*k${step}, *k${step}]`).join("\n");
  test.each([
    ["size", "#".repeat(MAX_FILE_BYTES + 1), "larger than the limit of 4 MB"],
    ["nesting", `a: ${"[".repeat(5000)}${"]".repeat(5000)}`, "nested more than the limit of 64"],
    ["nesting, in a file of any length", "[".repeat(MAX_FILE_BYTES), "nested more than the limit of 64"],
    ["nesting by dashes", "- ".repeat(MAX_FILE_BYTES / 2), "nested more than the limit of 64"],
    ["lines", "\n".repeat(300_001), "more lines and commas than the limit of 300000"],
    ["aliases", `a: &a x\nb: [${"*a,".repeat(1001)}]`, "more YAML aliases than the limit of 1000"],
    ["aliases of one anchor", `a: &a x\nb: [${"*a,".repeat(101)}]`, "past the limit of 100"],
    ["an alias inside itself", "a: &a { b: *a }", "nested more than the limit of 64"],
    ["aliases that double", `k0: &k0 [x]\n${doubling}`, "past the limit of 100"],
    ["entries", `${PARTY}foes:\n${"- rat\n".repeat(251)}`, "foes: must have at most 250 entries"],
    ["shorthand", `${PARTY}foes:\n${`- ${"rat,".repeat(2400)}\n`.repeat(100)}`, "s.yaml:6: foes.3: foes has more than 5000 entries"],
    ["combatants", `${PARTY}foes: 200 rats, 51 bats`, "has 251 combatants, past the limit of 250"],
  ])("%s", (_, text, message) => expect(refusal({ text })).toContain(message));

  test("an anchor may reach its limit", () =>
    expect(counts(load({ text: `${PARTY}foes: [&a rat, ${"*a,".repeat(100)}]` }).foes).split(", ")).toHaveLength(101));

  test("a side may reach its limit", () => expect(counts(load({ foes: "200 rats, 50 bats" }).foes)).toBe("200 rat, 50 bat"));
});

describe("a file as people type it", () => {
  const clean =
    "party:\n  - { name: Old Al, class: warrior, weapon: long-sword, armor: light-mail }\nfoes:\n  - { monster: giant-spider, count: 2 }\n";
  test.each([
    ["CRLF", clean.replaceAll("\n", "\r\n")],
    ["CR", clean.replaceAll("\n", "\r")],
    ["a byte-order mark", `\ufeff${clean}`],
    ["a no-break space in a name", clean.replace("Old Al", "Old\u00a0Al")],
    ["a number as a spreadsheet's scientific format has it", clean.replace("count: 2", 'count: "2.0E+00"')],
    ["full-width letters", clean.replace("warrior", "ｗａｒｒｉｏｒ")],
    [
      "other spellings",
      'Party: { Name: Old Al, Class: WARRIOR, Weapon: longsword, Armour: Light Mail }\nFOES: { Monster: "Spider, Giant", Count: "2" }',
    ],
  ])("%s", (_, text) => expect(load({ text })).toEqual(load({ text: clean })));

  test("1.000 is one where a fraction may stand", () => {
    expect(load({ text: `${PARTY}${FOES}tactics: { party: { healAt: 1.000 } }` }).tactics.party.healAt).toBe(1);
  });

  test.each(["off", "no", "false"])("escalation: %s", (word) => {
    expect(load({ text: `${PARTY}${FOES}rules: { escalation: ${word} }` }).rules.escalation).toBe("off");
  });
});

describe("a party's own file", () => {
  const members = "- { name: Al, class: warrior, level: 2 }\n- 2 rogues:3\n";
  const party = [
    { name: "Al", class: "warrior", level: 2, count: 1 },
    { class: "rogue", level: 3, count: 2 },
  ];

  test.each([members, `name: Tuesdays\nparty:\n${members}`])("%j", (file) => {
    const files = { "p.yaml": file };
    expect(load({ party: "p.yaml", files }).party).toMatchObject(party);
    expect(load({ text: `party: p.yaml\n${FOES}`, files }).party).toMatchObject(party);
    expect(load({ text: PARTY + FOES, set: ["party=p.yaml"], files }).party).toMatchObject(party);
  });

  test.each([
    ["p.yaml", "- class: mage\n- class: rogue\n  level: 11", "p.yaml:3: 1.level: must be a whole number from 1 to 10, not 11"],
    ["p.yaml", `${PARTY}rules: {}`, "p.yaml:2: rules: a party file holds only 'party'; move 'rules' to the scenario"],
    ["p.yaml", "", "p.yaml: is empty"],
    ["p.csv", "class,level\nmage,2", "p.csv: a sheet can hold only monsters, for --bestiary; write the party in YAML or JSON"],
  ])("%s: %j", (name, file, message) => expect(refusal({ party: name, files: { [name]: file } })).toBe(message));
});

describe("what was resolved loads again to the same value", () => {
  const written = {
    party: [
      { name: "Al", class: "warrior", level: 2, luck: 0, race: "human/orc", weapon: "+1 Silver Longsword", health: 20, currentHealth: 9 },
      "2 mages:3",
    ],
    allies: "warrior:1, 2 dogs",
    foes: [
      "aalosis, rogue:4, awakened tree:6",
      { monster: "ogre", variant: "unarmed", healthRoll: "2d6+40", named: true },
      { monster: "Caller", count: 2 },
    ],
    bestiary: {
      name: "Caller",
      extends: "goblin",
      abilities: { name: "Call", on: "escalation", uses: 1, do: [{ summon: "rat" }, { summon: { monster: "rat", health: 9 } }] },
    },
    scene: "dark",
    distance: 10,
    rules: { errata: "printed" },
    expect: { win: { min: "60%" } },
  };

  test("a scenario", () => {
    const scenario = load({ text: JSON.stringify(written) });
    expect(load({ text: JSON.stringify(scenario) })).toEqual(scenario);
  });

  test("a result, with its seed", async () => {
    const result = await simulate(written, { fights: 100, seed: "again" });
    const loaded = loadScenario({ base: { name: "result.json", text: JSON.stringify(result, null, 2) } });
    expect(loaded.seed).toBe("again");
    expect(JSON.stringify(await runFight(loaded, inThisThread, { fights: 100 }))).toBe(JSON.stringify(result));
  });

  test("a change that its written-out stats would hide is refused", () => {
    const text = JSON.stringify(load({ foes: "goblin, aalosis" }));
    expect(refusal({ text, set: ["foes.0.monster=ogre"] })).toContain("changes none of the stats of 'Goblin'");
    expect(refusal({ text, set: ["foes.1.health=60"] })).toContain("has no effect beside 'healthRoll'");
    expect(load({ text, set: ["foes.1.health=60", "foes.1.healthRoll=null", "foes.0=ogre"] }).foes).toEqual(
      load({ foes: "ogre, aalosis", set: ["foes.1.health=60"] }).foes,
    );
  });
});
