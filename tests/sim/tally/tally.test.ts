import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { keyOf } from "../../../sim/dice/seed.ts";
import { SHARE_PARTS } from "../../../sim/tally/measures.ts";
import { addRow, EXAMPLE_RANKS, emptyTally, exampleOf, MAX_FIGHTS, mergeTallies, offerExample } from "../../../sim/tally/tally.ts";
import { createWorkerApi } from "../../../workers/api.ts";
import { resolve } from "../../support/battle.ts";

const blank = () => emptyTally({ metrics: [{}, {}], breakdowns: [], exampleKinds: 2 });

test("rows add to sums and sums of squares", () => {
  const tally = blank();
  addRow(tally, Int32Array.of(1, 3));
  addRow(tally, Int32Array.of(0, -4));
  expect([tally.fights, [...tally.sums], [...tally.squares]]).toEqual([2, [1, -1], [1, 25]]);
});

test("the squared shares of the longest run stay exact", () => {
  expect(Number.isSafeInteger(MAX_FIGHTS * SHARE_PARTS ** 2)).toBe(true);
});

describe("examples", () => {
  test("the best rank wins, and then the lowest number", () => {
    const tally = blank();
    offerExample(tally, 0, 1, 6);
    offerExample(tally, 0, 9, 5);
    offerExample(tally, 0, 7, 5);
    offerExample(tally, 0, 8, 5);
    expect([exampleOf(tally, 0), exampleOf(tally, 1)]).toEqual([7, undefined]);
  });

  test("the last fight at the last rank keeps its number", () => {
    const tally = blank();
    offerExample(tally, 0, MAX_FIGHTS - 1, EXAMPLE_RANKS - 1);
    expect(exampleOf(tally, 0)).toBe(MAX_FIGHTS - 1);
  });
});

describe.each([
  ["3 warrior:2, rogue:2, mage:2", "6 goblins, ogre"],
  ["2 warrior:5, rogue:5, mage:5", "troll, giant spider, rust monster, ooze"],
  ["2 warrior:7, rogue:7, mage:7", "harpy, basilisk, stirge, vrock"],
])("%s against %s", (party, foes) => {
  const FIGHTS = 200;
  const job = JSON.stringify({ scenario: resolve({ party, foes }).scenario, key: keyOf("merge") });
  const plain = ({ fights, sums, squares, tables, examples }) => JSON.stringify([fights, [sums, squares, examples, ...tables].map(String)]);

  test("tallies only whole numbers", async () => {
    const { sums, squares, tables } = await createWorkerApi().play(job, 0, FIGHTS);
    expect([sums, squares, ...tables].every((numbers) => numbers.every(Number.isSafeInteger))).toBe(true);
  });

  test("any batches, played and merged in any order, give the tally of one run", async () => {
    const whole = plain(await createWorkerApi().play(job, 0, FIGHTS));
    const batches = fc.uniqueArray(fc.integer({ min: 1, max: FIGHTS - 1 }), { minLength: 1, maxLength: 12 }).chain((cuts) => {
      const ends = [0, ...cuts.toSorted((a, b) => a - b), FIGHTS];
      const ranges = ends.slice(1).map((to, index) => [ends[index], to]);
      return fc.shuffledSubarray(ranges, { minLength: ranges.length });
    });
    const check = async (ranges) => {
      const workers = [createWorkerApi(), createWorkerApi()];
      const parts = [];
      for (const [index, [from, to]] of ranges.entries()) parts.push(await workers[index % 2].play(job, from, to));
      expect(plain(parts.reduce(mergeTallies, undefined))).toBe(whole);
    };
    await fc.assert(fc.asyncProperty(batches, check), { seed: 1, numRuns: 12 });
  });
});
