// Whatever is typed gives a scenario or an InputError, and never another error.
import fc from "fast-check";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { FOES, faultOf, load, PARTY } from "./support.ts";

/** Random letters seldom get past the first check, so most texts are made of the pieces of real ones. */
function textsOf(pieces, glue = "") {
  const joined = fc.array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 5 }).map((parts) => parts.join(glue));
  return fc.oneof({ arbitrary: joined, weight: 4 }, fc.string({ unit: "binary" }), fc.string());
}

function holds(inputs) {
  const property = fc.property(inputs, (each) => {
    const fault = faultOf(() => load(each));
    if (fault === undefined) expect(load({ text: JSON.stringify(load(each)) })).toEqual(load(each));
    else expect(fault).toMatch(/^(--\w+|s\.yaml|h\.csv)/);
  });
  fc.assert(property, { seed: 1, numRuns: 400 });
}

test("shorthand", () => {
  const texts = textsOf([
    "2",
    "0",
    " ",
    ", ",
    ":",
    ":3",
    " x",
    " and ",
    "(",
    "orc",
    "goblins",
    "warrior",
    "Spider",
    "Giant",
    "constructor",
    "/",
  ]);
  holds(fc.tuple(fc.constantFrom("party", "foes"), texts).map(([key, text]) => ({ [key]: text })));
});

test("paths and values", () => {
  const starts = fc.constantFrom("", "foes.0.", "party.*.", "rules.");
  const keys = "foes party system name 0 1 * count damage crit abilities hd healthRoll race __proto__ constructor toString length";
  const values = textsOf([
    "1",
    "-",
    ".5",
    "d6",
    "[",
    "]",
    "[]",
    "{}",
    "{ toString: 1 }",
    "null",
    "none",
    "orc",
    '"',
    "*a",
    "&a ",
    "!",
    ", ",
  ]);
  const set = fc.tuple(starts, fc.oneof(fc.constantFrom(...keys.split(" ")), textsOf(keys.split(" "), ".")), values);
  holds(set.map(([start, path, value]) => ({ text: PARTY + FOES, set: [`${start}${path}=${value}`] })));
});

test("the cells of a sheet", () => {
  const row = {
    Id: "brute",
    Name: "",
    Extends: "troll",
    HD: "",
    Health: "",
    Attacks: "",
    Dmg: "8",
    Defense: "",
    Move: "",
    Special: "",
    Crit: "",
  };
  const texts = textsOf([
    "8",
    "0",
    "2 × ",
    " (",
    ")",
    " (claw)",
    "fly ",
    ", ",
    "/",
    " & ",
    "none",
    "troll",
    "[",
    "{",
    "}",
    "constructor",
    "9".repeat(30),
  ]);
  const cell = fc.tuple(fc.constantFrom(...Object.keys(row).slice(1)), texts);
  const sheets = fc.array(cell, { minLength: 1, maxLength: 2 }).map((cells) => Papa.unparse([{ ...row, ...Object.fromEntries(cells) }]));
  holds(sheets.map((sheet) => ({ foes: "brute", bestiaries: ["h.csv"], files: { "h.csv": sheet } })));
});
