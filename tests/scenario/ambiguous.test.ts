import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { runSweep } from "../../analysis/sweep.ts";
import { loadScenario } from "../../scenario/load.ts";
import { parseRange } from "../../scenario/range.ts";
import { Subject } from "../../scenario/subject.ts";
import { runner } from "../support/study.ts";
import { counts, FOES, faultOf, load, refusal } from "./support.ts";

const text = "party: [warrior, { name: Guard, class: rogue, health: 9 }]\nfoes: 2 orcs, giant spider, wolf";
const changed = (...set) => new Subject({ base: { name: "s.yaml", text }, set });

describe("a leading +", () => {
  test.each(["foes.0.count=+2", "foes.0.ap= + 2", "party.0.attributes.str=+2"])("is refused in --set %s", (set) =>
    expect(refusal({ text, set: [set] })).toContain("+2 could mean 2 or 2 more"),
  );
  test.each(["+2..+4", "-2..+2", "1,+2"])("is refused in --vary %s", (values) =>
    expect(faultOf(() => parseRange(`foes.0.ap=${values}`))).toContain("+2 could mean 2 or 2 more"),
  );
  test("is read in a name", () => expect(load({ text, set: ["party.0.weapon=+1 mace"] }).party[0].weapon).toBe("mace +1"));
});

describe("two spellings of one path", () => {
  test.each(["Foes[0].Count", "foes.orc.count", "foes.orcs.count", "foes.*.count"])("foes.0.count, then %s", async (path) => {
    expect(faultOf(() => changed("foes.0.count=3", `${path}=4`).loaded)).toContain("foes.0.count=3 has no effect");
    const sweep = (subject, ...vary) => runSweep(subject, runner, { vary, fights: 5 });
    await expect(sweep(changed("foes.0.count=3"), `${path}=1..2`)).rejects.toThrow("--set foes.0.count=3 has no effect");
    await expect(sweep(changed(), "foes.0.count=3..4", `${path}=1..2`)).rejects.toThrow(/has no effect|given twice/);
  });

  test("an exception, a factor and a study's change may follow", () => {
    const { scenario } = changed("foes.*.count=3", "foes.orc.count=4", "foes.0.count=x2").with(["foes.wolf.count=5"]).loaded;
    expect(scenario.foes.map(({ count }) => count)).toEqual([8, 3, 5]);
  });
});

describe("a plural in a path", () => {
  test("is the entry", () =>
    expect(
      load({ text, set: ["foes.orcs.count=5", "foes.giant-spiders.count=6", "foes.wolves.count=7"] }).foes.map(({ count }) => count),
    ).toEqual([5, 6, 7]));
  test("gives way to an entry of that very name", () => {
    const foes = "party: warrior\nfoes: [orc, { monster: rat, name: Orcs }]";
    expect(load({ text: foes, set: ["foes.orcs.count=5"] }).foes.map(({ count }) => count)).toEqual([1, 5]);
  });
  test("grows a sheet that it moves to another level", () =>
    expect(changed("party.guards.level=5").loaded.scenario.party.find(({ level }) => level === 5).sheetLevel).toBeLessThan(5));
});

describe("a level in words", () => {
  test.each(["level 3 warrior, rogue and mage", "rogue, mage and warrior of level 3"])("is ambiguous in %s", (party) =>
    expect(refusal({ party })).toContain("level 3 may or may not be meant for 'rogue' too"),
  );
  test("is clear where each has one, or can have none", () => {
    expect(load({ party: "level 3 warrior and rogue:2" }).party.map(({ level }) => level)).toEqual([3, 2]);
    expect(counts(load({ foes: "a level 3 warrior and 2 orcs" }).foes)).toContain("2 orc");
  });
});

test("a lone value where keys belong is shown its key", () => {
  expect(refusal({ text, set: ["tactics.party=novice"] })).toContain('write it as in { preset: "novice" }');
  expect(refusal({ text: `party: [{ priorities: [{ use: attack, if: { round: 2 } }] }]\n${FOES}` })).toContain(
    "if.round: must be a set of keys and values, not 2; write it as in { min: 2 }; its keys are min, max, above and below",
  );
});

test("a saved result has the warnings of its scenario", () => {
  const { scenario, warnings } = loadScenario({ base: { name: "s.yaml", text: readFileSync("examples/mid-fight.yaml", "utf8") } });
  expect(warnings.join()).toContain("Made up for Tam");
  expect(loadScenario({ base: { data: { scenario, metrics: {} } } }).warnings).toEqual(warnings);
});
