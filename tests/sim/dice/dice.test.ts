import { describe, expect, test } from "vitest";
import { SeededBag, STREAMS } from "../../../sim/dice/dice.ts";
import { ADVANTAGE, DISADVANTAGE, PLAIN, SUM } from "../../../sim/dice/pair.ts";
import { keyOf } from "../../../sim/dice/seed.ts";

const SAMPLES = 200_000;

/** Pearson's statistic as a normal deviate (Wilson and Hilferty), so that too even a spread fails as well. */
function expectSpread(weights, sampleOf) {
  const counts = weights.map(() => 0);
  for (let sample = 0; sample < SAMPLES; sample++) counts[sampleOf(sample)]++;
  expect(Object.keys(counts)).toHaveLength(weights.length);
  const unit = SAMPLES / weights.reduce((sum, weight) => sum + weight);
  const chiSquare = weights.reduce((sum, weight, cell) => sum + (counts[cell] - weight * unit) ** 2 / (weight * unit), 0);
  const variance = 2 / (9 * (weights.length - 1));
  expect(Math.abs(Math.cbrt(chiSquare / (weights.length - 1)) - 1 + variance) / Math.sqrt(variance)).toBeLessThan(4);
}

const even = (cells) => Array(cells).fill(1);
const bagOf = (seed) => new SeededBag(keyOf(seed));

function streamOf(bag, fight, id) {
  const dice = bag.stream(id);
  bag.beginFight(fight);
  dice.rewind();
  return dice;
}

/** Draw `n` of a stream, as one of 36. */
function draw(bag, fight, id, n = 0) {
  const dice = streamOf(bag, fight, id);
  for (let skipped = 0; skipped < n; skipped++) dice.pick(36);
  return dice.pick(36);
}

describe("fairness", () => {
  test.each([2, 3, 6, 20, 100, 1000])("every face of a d%i, along a stream and across fights", (sides) => {
    const dice = streamOf(bagOf("faces"), 0, 0);
    expectSpread(even(sides), () => dice.die(sides) - 1);
    const bag = bagOf("faces");
    expectSpread(even(sides), (fight) => streamOf(bag, fight, 0).die(sides) - 1);
  });

  test("the widest pick", () => {
    const dice = streamOf(bagOf("picks"), 0, STREAMS - 1);
    expectSpread(even(1024), () => dice.pick(1024));
  });

  const BEST_TWO = [1, 3, 7, 12, 19, 27, 34, 36, 34, 27, 16];
  test.each([
    ["2d6", PLAIN, [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1]],
    ["Advantage", ADVANTAGE, BEST_TWO],
    ["Disadvantage", DISADVANTAGE, BEST_TWO.toReversed()],
  ])("the sums of %s", (_, edge, ways) => {
    const dice = streamOf(bagOf("sums"), 0, 0);
    expectSpread(ways, () => SUM[dice.roll(edge)] - 2);
  });
});

describe("independence", () => {
  const bag = bagOf("pairs");
  const pairs = (first, second) => expectSpread(even(36 * 36), (sample) => 36 * first(sample) + second(sample));

  test.each([1, 2, 1024, 65_536])("of fights %i apart", (gap) => {
    // Blocks of twice the gap, so that no fight is in two pairs.
    const fightOf = (sample) => sample + gap * Math.floor(sample / gap);
    pairs(
      (sample) => draw(bag, fightOf(sample), 0),
      (sample) => draw(bag, fightOf(sample) + gap, 0),
    );
  });

  test.each([1, 2, 4, 64, 250, 256, 500, 512, 750, 1000])("of streams 0 and %i", (id) => {
    pairs(
      (fight) => draw(bag, fight, 0),
      (fight) => draw(bag, fight, id),
    );
  });

  test("of streams 0 and 128", () => {
    pairs(
      (fight) => draw(bag, fight, 0),
      (fight) => draw(bag, fight, 128),
    );
  });

  test.each([1, 2, 3, 8])("of draws %i apart", (gap) => {
    pairs(
      (fight) => draw(bag, fight, 0),
      (fight) => draw(bag, fight, 0, gap),
    );
  });

  test("of one fight's second draw and the next fight's first", () => {
    pairs(
      (sample) => draw(bag, 2 * sample, 0, 1),
      (sample) => draw(bag, 2 * sample + 1, 0),
    );
  });

  test.each([
    ["1", "2"],
    ["1", "11"],
    ["é", "ǩ"],
  ])("of the seeds %s and %s", (...seeds) => {
    const [first, second] = seeds.map(bagOf);
    pairs(
      (fight) => draw(first, fight, 0),
      (fight) => draw(second, fight, 0),
    );
  });
});

describe("repeatability", () => {
  const twenty = (dice) => Array.from({ length: 20 }, () => dice.die(100));

  test("a fight's stream is the same whatever was drawn before, or from other streams", () => {
    const used = bagOf("again");
    const dice = streamOf(used, 3, 5);
    twenty(dice);
    twenty(streamOf(used, 7, 6));
    dice.rewind();
    expect(twenty(dice)).toEqual(twenty(streamOf(bagOf("again"), 7, 5)));
  });

  test("an edge changes no later roll", () => {
    const after = (edge) => {
      const dice = streamOf(bagOf("again"), 0, 0);
      dice.roll(edge);
      return twenty(dice);
    };
    expect(after(ADVANTAGE)).toEqual(after(PLAIN));
  });
});

test("every part of a trial has dice of its own, however many parts there are", () => {
  const bag = new SeededBag(keyOf("parts"));
  const dice = bag.stream(0);
  const openings = Array.from({ length: 1000 }, (_, part) => {
    bag.beginFight(5, part);
    dice.rewind();
    return Array.from({ length: 4 }, () => dice.die(1000)).join();
  });
  expect(new Set(openings).size).toBe(1000);
});
