import { describe, expect, test } from "vitest";
import { WEAPONS } from "../../../../sim/havenshield/items/weapons.ts";
import { battle, hero } from "../../../support/battle.ts";

const ALL = Object.keys(WEAPONS);
const ANYONE = ["unarmed", "improvised", "torch"];
const SWORDS = ["short-sword", "bastard-sword", "long-sword", "rapier", "two-handed-bastard-sword", "claymore", "two-handed-sword"];
const BOWS = ["compound-bow", "short-bow", "long-bow"];
const CLUBS = ["small-club", "club"];
const ROGUE = [...ANYONE, ...SWORDS, ...BOWS, ...CLUBS, "knife", "dagger", "throwing-knife"];
const MAGE = [...ANYONE, ...CLUBS, "long-sword", "staff", "quarterstaff", "crossbow", "hand-crossbow"];
const DWARF = ["hand-axe", "battle-axe", "two-handed-axe", "throwing-axe", "warhammer"];
const SPEARS = ["spear", "two-handed-spear", "military-spear", "throwing-spear"];

describe("weapons, pp. 10-21 and 32", () => {
  test.each([
    ["human", "warrior", ALL],
    ["human", "rogue", ROGUE],
    ["human", "mage", MAGE],
    ["gnome", "mage", MAGE],
    ["halfling", "mage", MAGE],
    ["stoneborn-dwarf", "rogue", [...ROGUE, ...DWARF]],
    ["sun-dwarf", "rogue", [...ROGUE, ...DWARF]],
    ["adunaic-elf", "mage", [...MAGE, ...SWORDS, ...BOWS]],
    ["tawarwaith-elf", "mage", [...MAGE, ...SPEARS, ...BOWS]],
    ["orc", "mage", ALL],
  ])("a %s %s attacks with Disadvantage with all but its own", (race, calling, trained) => {
    for (const weapon of ALL) {
      const [dice, edge] = trained.includes(weapon) ? ["3 4", "plain"] : ["3 4 6", "disadvantage"];
      const fight = battle({ party: [hero({ race, class: calling, weapon })], rules: { minorSpellLimit: 0 }, dice: `${dice}, 5 6 dodge` });
      expect(fight.of("attack")[0], weapon).toMatchObject({ edge, kept: [3, 4] });
    }
  });
});

describe("armour and shields, pp. 17-21 and 32", () => {
  test.each([
    ["warrior", "heavy-plate", "heavy", "plain"],
    ["rogue", "heavy-leather", "light", "plain"],
    ["rogue", "light-mail", "none", "disadvantage"],
    ["rogue", "none", "medium", "disadvantage"],
    ["mage", "none", "none", "plain"],
    ["mage", "light-leather", "none", "disadvantage"],
    ["mage", "none", "light", "disadvantage"],
  ])("a %s with armour %s and shield %s: %s on every roll", (calling, armor, shield, edge) => {
    const dice = edge === "plain" ? "3 3, 3 3" : "3 3 3, 3 3 3";
    const fight = battle({ party: [hero({ class: calling, armor, shield, weapon: "club" })], dice });
    expect(["initiative", "attack", "defense"].map((roll) => fight.of(roll)[0].edge)).toEqual([edge, edge, edge]);
    expect(fight.warnings.some((warning) => warning.includes("not trained"))).toBe(edge !== "plain");
  });

  test("untrained armour still stops damage", () => {
    expect(battle({ party: [hero({ class: "mage", armor: "heavy-plate" })], first: "foes", dice: "2 2 6" }).damage()).toEqual([10 - 6]);
  });
});
