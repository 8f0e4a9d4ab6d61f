import { describe, expect, test } from "vitest";
import { battle, dummy, hero } from "../../../support/battle.ts";

const attacked = (changes, dice, foe = {}) => battle({ party: [hero(changes)], foes: [dummy(foe)], first: "foes", dice });

describe("armour, p. 32", () => {
  test.each([
    ["none", 0, 0],
    ["light-leather", 1, 0],
    ["heavy-leather", 2, 0],
    ["light-mail", 3, 1],
    ["heavy-mail", 4, 2],
    ["light-plate", 5, 3],
    ["heavy-plate", 6, 4],
  ])("%s: AP %i, and %i off Move", (armor, ap, penalty) => {
    const fight = attacked({ armor }, "4 5");
    expect([fight.damage(), fight.combatant("Hero").current.speed]).toEqual([[10 - ap], 10 - penalty]);
  });

  test("a blow weaker than the armour does nothing", () => {
    expect(attacked({ armor: "heavy-plate" }, "4 5", { damage: [5] }).health()).toBe(200);
  });
});

describe("shields, p. 32", () => {
  test.each([
    ["none", 0, 0],
    ["light", 1, 0],
    ["medium", 2, 0],
    ["heavy", 3, 1],
  ])("%s: DEF +%i, and %i off Move", (shield, bonus, penalty) => {
    const roll = (attk) => attacked({ shield }, "3 4", { attk });
    expect([roll(7 + bonus).damage(), roll(8 + bonus).damage()]).toEqual([[], [10]]);
    expect(roll(7).combatant("Hero").current.speed).toBe(10 - penalty);
  });

  test.each(["claymore", "quarterstaff", "halberd"])("none counts with a %s, and a warning says so", (weapon) => {
    const fight = battle({ party: [hero({ weapon, shield: "heavy" })], dice: "1 2 miss, 4 5" });
    expect([fight.of("defense")[0].bonus, fight.damage()]).toEqual([0, [10]]);
    expect(fight.warnings.join()).toMatch(/shield adds nothing/);
  });
});

test("the Defense Roll worked on p. 6", () => {
  const fight = attacked({ attributes: { dex: 2 }, shield: "medium", armor: "light-mail", health: 21 }, "1 3", { attk: 11, damage: [12] });
  expect([fight.of("defense")[0].total, fight.health()]).toEqual([8, 12]);
});
