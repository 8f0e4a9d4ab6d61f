import { expect, test } from "vitest";
import { runFight } from "../../analysis/fight.ts";
import { runSuggest } from "../../analysis/suggest.ts";
import { runner, subject } from "../support/study.ts";

const party = [{ class: "warrior", level: 3, count: 3, descriptor: "none", items: [] }];
const suggest = (options) => runSuggest(subject({ party }), runner, { difficulty: "difficult", count: 1, fights: 600, ...options });

test.each(["easy", "Very Difficult"])("each %s suggestion has that grade on another seed, and the shape that it claims", async (wanted) => {
  const { suggestions, difficulty } = await suggest({ difficulty: wanted });
  expect(suggestions.length).toBeGreaterThanOrEqual(3);
  const seen = [];
  for (const { shape, foes } of suggestions) {
    const result = await runFight(subject({ party, foes }).loaded, runner, { fights: 2000, seed: "other" });
    const [first, second] = result.scenario.foes;
    expect([result.difficulty, result.metrics.win.value > 0.5]).toEqual([difficulty, true]);
    const fits = {
      solo: first.count === 1 && !second,
      group: first.count > 1 && first.count < 6,
      horde: first.count >= 6,
      boss: first.count === 1 && second?.hd < first.hd,
    };
    expect(fits[shape], foes).toBe(true);
    seen.push(...result.scenario.foes.map(({ id }) => id));
  }
  expect(new Set(seen).size).toBe(seen.length);
});

test("its figures are those that fight gives", async () => {
  const [{ foes, metrics }] = (await suggest({ shapes: ["group"] })).suggestions;
  expect(metrics).toEqual((await runFight(subject({ party, foes }).loaded, runner, { fights: 600 })).metrics);
});

test("a pinned creature is in every one, and a shape that it cannot make is named", async () => {
  const { suggestions, verdict } = await suggest({ with: "Goblins" });
  expect(suggestions.map(({ shape }) => shape)).toEqual(["boss", "horde"]);
  expect(suggestions.every(({ foes }) => / goblin$/.test(foes))).toBe(true);
  expect(verdict).toContain("solo, group");
});

test("a filter holds", async () => {
  const { suggestions } = await suggest({ tag: "undead", hd: { min: 0, max: 2 }, shapes: ["horde"] });
  const [foe] = subject({ party, foes: suggestions[0].foes }).loaded.scenario.foes;
  expect([foe.tags.includes("undead"), foe.hd <= 2]).toEqual([true, true]);
});

test.each([
  [{ difficulty: "deadly" }, "no difficulty 'deadly'"],
  [{ shapes: ["hord"] }, "did you mean horde?"],
  [{ hd: { min: 50, max: 60 } }, "no creature passes"],
  [{ count: 11 }, "limit of 10"],
])("%j is refused", async (options, message) => {
  await expect(suggest(options)).rejects.toThrow(message);
});
