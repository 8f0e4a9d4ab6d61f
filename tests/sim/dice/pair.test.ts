import { describe, expect, test } from "vitest";
import { ADVANTAGE, DISADVANTAGE, facesOf, HIGH, LOW, opposite, PLAIN, rollOf, SUM, waysToReach } from "../../../sim/dice/pair.ts";

const FACES = [1, 2, 3, 4, 5, 6];
const THROWS = FACES.flatMap((a) => FACES.flatMap((b) => FACES.map((c) => [a, b, c])));
const ascending = (dice) => dice.toSorted((a, b) => a - b);

describe.each([
  ["a plain roll", PLAIN, 2, (dice) => ascending(dice.slice(0, 2))],
  ["Advantage", ADVANTAGE, 3, (dice) => ascending(dice).slice(1)],
  ["Disadvantage", DISADVANTAGE, 3, (dice) => ascending(dice).slice(0, 2)],
  ["both at once", ADVANTAGE | DISADVANTAGE, 2, (dice) => ascending(dice.slice(0, 2))],
])("%s", (_, edge, thrown, keep) => {
  test("keeps the right dice of all 216 throws", () => {
    for (const dice of THROWS) {
      const roll = rollOf(edge, ...dice);
      const [low, high] = keep(dice);
      expect([LOW[roll], HIGH[roll], SUM[roll], facesOf(roll)]).toEqual([low, high, low + high, dice.slice(0, thrown)]);
    }
  });

  test("counts the ways to reach any total", () => {
    for (let needed = -3; needed <= 16; needed++) {
      expect(waysToReach(needed, edge)).toBe(THROWS.map(keep).filter(([low, high]) => low + high >= needed).length);
    }
  });
});

test("one side's Advantage is the other's Disadvantage", () => {
  const both = ADVANTAGE | DISADVANTAGE;
  expect([PLAIN, ADVANTAGE, DISADVANTAGE, both].map(opposite)).toEqual([PLAIN, DISADVANTAGE, ADVANTAGE, both]);
});
