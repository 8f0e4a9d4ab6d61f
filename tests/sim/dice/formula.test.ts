import fc from "fast-check";
import { expect, test } from "vitest";
import { compileFormula, MAX_AMOUNT, parseFormula, typicalValue } from "../../../sim/dice/formula.ts";
import { InputError } from "../../../sim/errors.ts";
import { ForcedDice } from "../../support/forced-dice.ts";

const NAMES = { kin: 5, "victim.sta": -1, maxHealth: 30 };
const parse = (source) => parseFormula(source, Object.keys(NAMES));
const evaluate = (source, dice) => compileFormula(parse(source), (name) => (context) => context[name])(dice, NAMES);

test.each([
  ["7", "", 7],
  ["1d6+4", "3", 7],
  ["D20", "20", 20],
  ["3d6", "1, 2, 6", 9],
  ["1d6 - 1d4", "1, 4", -3],
  ["1d6+4*10", "2", 42],
  ["(1d6+4)*10", "2", 60],
  ["1d6x10", "2", 20],
  ["(1d6+4) × 10", "2", 60],
  ["10 − 3 - 2", "", 5],
  ["100/5/2", "", 10],
  ["9 + kin/2", "", 11],
  ["victim.sta/2", "", -1],
  ["3*-victim.sta", "", 3],
  ["MAXHEALTH/4", "", 7],
  ["6/(kin-5)", "", 0],
  ["100000*100000", "", MAX_AMOUNT],
])("%s, rolling '%s', is %i", (source, script, value) => {
  const dice = new ForcedDice(script);
  expect([evaluate(source, dice), dice.groups]).toEqual([value, []]);
});

test.each([
  ["", /not an amount/],
  ["1d", /not an amount/],
  ["1d6+", /not an amount/],
  ["(1d6", /not an amount/],
  ["1d6 4", /not an amount/],
  ["1.5", /not an amount/],
  ["1d6+luck", /unknown word 'luck'; an amount may use kin/],
  ["1d6/0", /divides by 0/],
  ["1d0", /limit/],
  ["101d6", /limit of 100 dice/],
  ["1d1001", /1000 sides/],
  ["100001", /limit of 100000/],
  [`${"1+".repeat(40)}1`, /limit of 80 characters/],
])("'%s' is refused", (source, message) => {
  expect(() => parse(source)).toThrow(message);
});

test("the typical value of dice is their mean", () => {
  expect(["2d6+1", "(1d6+4)*10", "1d4"].map((source) => typicalValue(parse(source)))).toEqual([8, 75, 2.5]);
});

test("any text gives a whole number within the limit, or an error that quotes it", () => {
  const pieces = fc.constantFrom(..."0 1 6 99999 d 2d6 100d1000 kin victim.sta + - * / x ( ) .".split(" "), " ");
  const highest = { die: (sides) => sides };
  let values = 0;
  const check = (source) => {
    try {
      parse(source);
    } catch (error) {
      return error instanceof InputError && error.message.startsWith(`'${source.slice(0, 80)}' `);
    }
    values++;
    const value = evaluate(source, highest);
    return Number.isInteger(value) && Math.abs(value) <= MAX_AMOUNT && Number.isFinite(typicalValue(parse(source)));
  };
  const texts = fc.oneof(fc.string({ unit: "binary", maxLength: 100 }), fc.string({ unit: pieces, maxLength: 7 }));
  fc.assert(fc.property(texts, check), { seed: 1, numRuns: 10_000 });
  expect(values).toBeGreaterThan(300);
});
