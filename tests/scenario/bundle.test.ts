import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { openBundle } from "../../scenario/bundle.ts";
import { loadScenario } from "../../scenario/load.ts";

const example = (name) => ({ name: name.replace(/.*\//, ""), text: readFileSync(`examples/${name}`, "utf8") });
const CURRENT = { party: [{ class: "rogue" }], foes: [{ monster: "rat" }] };
const PARTS = ["our-party.yaml", "homebrew/bog-hag.yaml", "homebrew/monsters.csv"].map(example);
const SCENARIOS = readdirSync("examples").filter((name) => name.endsWith(".yaml") && name !== "our-party.yaml");

test.each(SCENARIOS)("%s opens as a scenario that stands alone and resolves as the file does", (name) => {
  const [{ kind, data }] = openBundle([...PARTS, example(name)], CURRENT);
  expect(kind).toBe("scenario");
  expect(loadScenario({ base: { data: JSON.parse(JSON.stringify(data)) } })).toEqual(loadScenario({ base: example(name), read: example }));
});

test("each kind of file is known by what it holds, and a file that another names is not opened twice", () => {
  const kinds = (...sources) => openBundle(sources, CURRENT).map(({ kind }) => kind);
  expect(kinds(...PARTS, example("variants/gentle.yaml"), example("homebrew/frost.yaml"))).toEqual([
    "rules",
    "rules",
    "party",
    "monsters",
    "monsters",
  ]);
  expect(kinds(...PARTS, example("bog.yaml"))).toEqual(["scenario", "party"]);
  expect(kinds({ name: "a.json", text: '[{"Class":"mage"}]' }, { name: "b.yml", text: "Name: Imp\nExtends: goblin" })).toEqual([
    "party",
    "monsters",
  ]);
});

test("a rules file is laid over what is open, and defaults are not written out", () => {
  expect(openBundle([example("variants/no-escalation.yaml")], CURRENT)[0].data).toEqual({ ...CURRENT, rules: { escalation: "off" } });
});

test("a saved result brings its seed, and keeps a preset's changes apart from the preset", () => {
  const { scenario } = loadScenario({ base: { data: { ...CURRENT, tactics: { party: { preset: "expert", healAt: 0.3 } } } } });
  const [{ data, seed }] = openBundle([{ name: "r.json", text: JSON.stringify({ seed: "7", metrics: {}, scenario }) }], CURRENT);
  expect([seed, data.tactics, data.rules]).toEqual(["7", { party: { preset: "expert", healAt: 0.3 } }, undefined]);
});

test.each([
  [example("tonight.yaml"), "needs the file 'our-party.yaml'; choose them together"],
  [{ name: "p.yaml", text: "- class: mage\n- weapon: lnog sword" }, /^p\.yaml:2.*did you mean long sword/],
  [{ name: "m.csv", text: "Name,HD,Health\nImp,1,4" }, /^m\.csv: row 2.*needs 'attk'/],
  [{ name: "e.yaml", text: "" }, "e.yaml: is empty"],
])("a fault is placed: %#", (source, message) => {
  expect(() => openBundle([source], CURRENT)).toThrow(message);
});
