import { expect, test } from "vitest";
import { openRatingContext } from "../../../../analysis/rank/context.ts";
import { subject } from "../../../support/study.ts";

const foesOf = (foes, more) => subject({ party: "warrior", foes, ...more }).loaded.scenario.foes;

test.each([
  ["some HD 4 monster", 1],
  ["an HD 4 monster", 1],
  ["3 HD 4 monsters", 3],
  ["three hd4 creatures", 3],
  ["HD 4 monster x3", 3],
  [[{ monster: "hd-4-monster", count: 2 }], 2],
])("%j is the yardstick of HD 4", (foes, count) => {
  expect(foesOf(foes)).toMatchObject([{ name: "HD 4 Monster", count, hd: 4, health: 38, attk: 11, damage: [10, 10], defense: 11, ap: 2 }]);
});

test("HD 1/2 is not HD 12, nor HD 1.5 HD 15", () => {
  expect(
    foesOf("HD 1/2 monster, HD 12 monster, HD ½ monster, orc")
      .map(({ health }) => health)
      .slice(0, 3),
  ).toEqual([6, 190, 6]);
  expect(() => foesOf("HD 1.5 monster")).toThrow("its HD may be 0, 0.5, 1, 2");
});

test("a resolved scenario with one loads again", () => {
  const { scenario } = subject({ party: "warrior", foes: "2 HD 1/2 monsters" }).loaded;
  expect(subject(JSON.parse(JSON.stringify(scenario))).loaded.scenario).toEqual(scenario);
});

test("homebrew may extend one, or take its name", () => {
  const bestiary = [
    { name: "Thug", monster: "HD 2 monster", ap: 3 },
    { name: "HD 4 Monster", monster: "HD 4 monster", health: 1 },
  ];
  expect(foesOf("thug, HD 4 monster", { bestiary })).toMatchObject([
    { health: 20, ap: 3 },
    { health: 1, attk: 11 },
  ]);
});

test("a study finds one by name", () => {
  expect(openRatingContext(subject({})).stage.find("HD 4 monster")).toMatchObject({ id: "hd-4-monster", label: 4 });
});
