import { describe, expect, test } from "vitest";
import { resolve } from "../../../support/battle.ts";
import { healed, play } from "./setup.ts";

const entryOf = (entry) => resolve({ party: [entry], foes: "goblin" }).scenario.party[0];

describe("an entry's items", () => {
  test.each([
    ["Healing Potion", "healing-potion"],
    ["potion of healing", "healing-potion"],
    ["1 healing potion", "healing-potion"],
    ["2 healing potions", { item: "healing-potion", count: 2 }],
    ["2 potions of healing", { item: "healing-potion", count: 2 }],
    ["3x darkbrew", { item: "darkbrew", count: 3 }],
    ["darkbrew x3", { item: "darkbrew", count: 3 }],
    ["wand of lightning (7 charges)", { item: "wand-of-lightning", charges: 7 }],
    ["runestone of heal", { item: "runestone", spell: "heal" }],
    ["2 runestones of weapon of faith", { item: "runestone", count: 2, spell: "weapon-of-faith" }],
    ["ring of armor AP4", "ring-of-armor-4"],
    ["ring of defense +2", "ring-of-defense-2"],
    ["ring of protection from undead", "ring-of-undead-protection"],
    [
      { item: "Runestone", spell: "Mass Heal", level: 7 },
      { item: "runestone", spell: "mass-heal", level: 7 },
    ],
  ])("%j is read", (written, read) => {
    expect(entryOf({ items: [written] }).items).toEqual([read]);
  });

  test.each([
    ["heeling potion", /healing.potion/i],
    ["0 healing potions", /a count at least 1/],
    ["99999 healing potions", /at most/],
    ["boots of stealth (3 charges)", /has no charges/],
    ["runestone", /say which spell/],
    ["runestone of heel", /heal/i],
    [{ item: "healing potion", spell: "heal" }, /holds no spell/],
  ])("%j is refused", (written, message) => {
    expect(() => entryOf({ items: [written] })).toThrow(message);
  });

  test("magic arms go where they are worn, if there is room", () => {
    const entry = entryOf({ weapon: "mace", items: ["shieldbane", "holy mail", "frost shield"] });
    expect(entry).toMatchObject({ weapon: "shieldbane", backup: "mace", armor: "holy-mail", shield: "frost-shield", items: [] });
    expect(() => entryOf({ armor: "light-mail", items: ["holy mail"] })).toThrow(/no room for the Holy Mail/);
  });

  test("two potions are two drinks, one a turn", () => {
    const drinker = { items: ["2 minor healing potions"], currentHealth: 10, priorities: "minor healing potion; attack" };
    expect(healed(play(drinker, "3, 1 2, 6 6, 4, 1 2, 6 6, 1 2"))).toEqual([3, 4]);
  });
});
