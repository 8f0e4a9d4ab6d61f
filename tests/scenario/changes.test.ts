import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { withModule } from "../../scenario/module.ts";
import { parseRange } from "../../scenario/range.ts";
import { InputError } from "../../sim/errors.ts";
import { subject } from "../support/study.ts";

const FIGHT = { party: "warrior:3", foes: "troll, 2 goblins, behir" };
const after = (...set) => subject(FIGHT, set).loaded.scenario;

describe("a range", () => {
  test.each([
    ["1..4", [1, 2, 3, 4]],
    [" 1 - 3", [1, 2, 3]],
    ["-1..1", [-1, 0, 1]],
    ["10..35:10", [10, 20, 30]],
    ["0..0.3", [0, 0.1, 0.2, 0.3]],
    ["0..1:0.25", [0, 0.25, 0.5, 0.75, 1]],
    ["x1..x1.2", ["x1", "x1.1", "x1.2"]],
    ["rolled, off,rolled", ["rolled", "off"]],
    ["long-sword,mace", ["long-sword", "mace"]],
    ["[8,8],[16]", [[8, 8], [16]]],
  ])("%s", (text, values) => {
    expect(parseRange(`a.b=${text}`).values).toEqual(values);
  });

  test.each([
    ["a=5..1", "write 1..5"],
    ["a=1..5:0", "step above 0"],
    ["a=1..999999999", "limit"],
    ["a=1..", "write a range"],
    ["1..5", "needs a path"],
  ])("%s is refused", (text, message) => {
    expect(() => parseRange(text)).toThrow(message);
  });

  test("any text gives values or an input error", () => {
    const text = fc.string({ unit: fc.constantFrom(...'0123456789..x-,:[]{}a "') });
    const parses = fc.property(text, (written) => {
      try {
        expect(parseRange(`a=${written}`).values.length).toBeGreaterThan(0);
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
    });
    fc.assert(parses, { seed: 1, numRuns: 500 });
  });
});

describe("a path that only the resolved scenario has", () => {
  test("reaches a book monster's attack, an entry by name, and an ability's number", () => {
    expect(after("foes.0.damage.2=1").foes[0].damage).toEqual([15, 15, 1]);
    expect(after("foes.goblin.count=5", "party.0.level=4")).toMatchObject({ foes: [{}, { count: 5 }, {}], party: [{ level: 4 }] });
    expect(after("foes.troll.abilities.regenerate.heal=7").foes[0].abilities[0].rules[0].do[0].heal).toBe(7);
  });

  test("a factor scales each value, and keeps it whole and above 0", () => {
    expect(after("foes.*.health=x1.5").foes.map(({ health }) => health)).toEqual(
      after().foes.map(({ health }) => Math.round(1.5 * health)),
    );
    expect(after("foes.0.damage=x0.01").foes[0].damage).toEqual([1, 1, 1]);
  });

  test.each([
    ["foes.behir.abilities.breath-weapon.damage=5", "is in 2 places"],
    ["foes.dragon.count=2", "foes is a list"],
    ["party.0.health=x2", "is not given"],
    ["foes.troll.count=999", "--set foes.troll.count=999: foes.0.count: must be a whole number"],
    ["foes.troll.__proto__.x=1", "--set"],
  ])("%s is refused", (set, message) => {
    expect(() => after(set)).toThrow(message);
  });
});

describe("a saved result", () => {
  const saved = (more) => ({ scenario: after("tactics.party.healAt=0.9"), metrics: {}, ...more });

  test("takes another preset, and keeps its own settings", () => {
    expect(subject(saved(), ["tactics.party.preset=expert"]).loaded.scenario.tactics.party).toMatchObject({ target: "best", healAt: 0.9 });
  });

  test("warns when it is run without its module", () => {
    const { loaded } = subject(saved({ module: "fatigue.mjs" }));
    expect(loaded.warnings[0]).toContain("made with the module fatigue.mjs");
    expect(withModule({ ...loaded, warnings: [] }, { name: "fatigue.mjs", exports: {} }).warnings.join()).not.toContain("without it");
  });
});
