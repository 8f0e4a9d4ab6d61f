import { expect, test } from "vitest";
import { castOf } from "../../app/model/cast.ts";
import { changedCharacter, setsAside, withFirstApart } from "../../app/model/character.ts";
import { Tables } from "../../sim/havenshield/powers/tables.ts";
import { resolve } from "../support/battle.ts";

const tables = new Tables();
const after = (entry, ...changes) => changes.reduce((so, each) => changedCharacter(so, each, tables), entry);
const BARD = { descriptor: "bard", level: 5, schools: ["elemental"], element: "fire", minorSpells: ["hide"] };

test.each([
  [{ descriptor: "thief" }, { descriptor: "thief", level: 5 }],
  [
    { descriptor: undefined, class: "rogue" },
    { class: "rogue", level: 5 },
  ],
  [{ level: 2 }, { class: "rogue", level: 2 }],
  [{ class: "warrior" }, { class: "warrior", level: 5 }],
])("after %j a Bard keeps no hidden spells", (change, left) => {
  const entry = after(BARD, change);
  expect([entry, setsAside(BARD, entry)]).toEqual([left, true]);
  expect(resolve({ party: [entry], foes: "ogre" }).scenario.party).toHaveLength(1);
});

test("what was set aside comes back, whatever was changed in between", () => {
  expect(after(BARD, { level: 1 }, { name: "Lark" }, { level: 2 }, { level: 5 })).toEqual({ ...BARD, class: "rogue", name: "Lark" });
  expect(after(BARD, { descriptor: "thief" }, { descriptor: "bard" })).toEqual(BARD);
  const arcanist = { class: "mage", descriptor: "arcanist", level: 3, favoredSchool: "heal" };
  expect(after(arcanist, { level: 2 })).toEqual({ class: "mage", level: 2 });
  expect(after(arcanist, { level: 2 }, { level: 3 })).toEqual(arcanist);
});

test("what the user takes off stays off", () => {
  const entry = after(BARD, { schools: [], element: undefined });
  expect([setsAside(BARD, entry), after(entry, { level: 6 }).schools]).toEqual([false, undefined]);
});

test.each([
  [2, {}],
  [4, { count: 3 }],
])("the first of a row of %i is set apart, and everyone keeps their label", (count, rest) => {
  const [mage, warrior] = [{ class: "mage" }, { class: "warrior", level: 3 }];
  const party = [mage, { ...warrior, count }, mage];
  const apart = withFirstApart(party, 1, tables);
  expect(apart).toEqual([mage, warrior, { ...warrior, ...rest }, mage]);
  const labels = (each) => castOf({ party: each }).map(({ label }) => label);
  expect(labels(apart)).toEqual(labels(party));
});
