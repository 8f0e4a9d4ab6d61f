import { expect, test } from "vitest";
import { battle } from "../../../support/battle.ts";

const generated = (entry) => battle({ party: [{ name: "Hero", race: "human", ...entry }] }).combatant("Hero").hero.sheet;

test("a Cleric stands at the back, having no shield", () => {
  expect(generated({ class: "mage", level: 3, descriptor: "cleric" }).back).toBe(true);
});

test("gear: by-level buys a Rogue a light shield from level 2", () => {
  expect([1, 2].map((level) => generated({ class: "rogue", level, gear: "by-level" }).shield.id)).toEqual(["none", "light"]);
});
