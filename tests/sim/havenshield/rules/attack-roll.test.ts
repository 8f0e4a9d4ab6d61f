import { describe, expect, test } from "vitest";
import { battle, dummy, hero } from "../../../support/battle.ts";

const swing = (character, foe, dice, more = {}) => battle({ party: [hero(character)], foes: [dummy(foe)], dice, ...more });

describe("the worked example, p. 6", () => {
  const greeGug = { race: "orc", level: 2, health: 21, attributes: { str: 4, dex: 2 }, primary: ["str", "dex"] };
  const fight = () =>
    swing({ ...greeGug, weapon: "long-sword", armor: "light-mail", shield: "medium" }, { defense: 11, attk: 11, damage: [12] }, "1 6, 1 3");

  test("a 1 and a 6 make 13 to hit, and 11 damage", () => {
    expect(fight().of("attack")).toMatchObject([{ total: 13, against: 11, hit: true }]);
    expect(fight().damage("Dummy")).toEqual([11]);
  });

  test("a 1 and a 3 make 8 to defend, and 21 health falls to 12", () => {
    expect(fight().of("defense")).toMatchObject([{ total: 8, against: 11, result: "hit" }]);
    expect(fight().health()).toBe(12);
  });
});

describe("the Attack Roll, p. 44", () => {
  test("it hits when it meets Defense, and misses by 1", () => {
    expect(swing({}, { defense: 9 }, "4 4").damage("Dummy")).toEqual([8]);
    expect(swing({}, { defense: 9 }, "3 4").damage("Dummy")).toEqual([]);
  });

  test("double 1s can hit, and double 6s can miss and then earn nothing", () => {
    expect(swing({}, { defense: 3 }, "1 1").damage("Dummy")).toEqual([2]);
    const fight = swing({}, { defense: 14 }, "6 6");
    expect([fight.damage("Dummy"), fight.of("battle-bonus")]).toEqual([[], []]);
  });

  test.each([1, 2, 2, 3, 3, 4, 4, 5, 5, 6].map((com, index) => [index + 1, com]))(
    "a Warrior of level %i adds COM %i to the roll, and none to the damage (p. 25)",
    (level, com) => {
      const fight = swing({ level }, {}, "3 4");
      expect([fight.of("attack")[0].total, fight.damage("Dummy")]).toEqual([7 + com, [7]]);
    },
  );

  test("a Rogue adds no SKI", () => {
    expect(swing({ class: "rogue", level: 10, weapon: "club" }, {}, "3 4").of("attack")[0].total).toBe(7);
  });

  // With STR 1, DEX 2, PER 4 and COM 1, on a 3 and a 5.
  test.each([
    ["long-sword", 10, 8 + 1],
    ["rapier", 11, 8 + 4],
    ["spear", 10, 8 + 4],
    ["staff", 11, 8 + 1],
    ["dagger", 11, 5 + 4],
    ["short-sword", 11, 5 + 1],
    ["claymore", 10, 8 + 1 + 2],
    ["quarterstaff", 11, 8 + 1 + 2],
    ["halberd", 10, 8 + 1],
    ["long-bow", 11, 8 + 4],
    ["compound-bow", 11, 8 + 1],
  ])("%s: %i to hit and %i damage (pp. 33-34)", (weapon, total, damage) => {
    const fight = swing({ weapon, attributes: { str: 1, dex: 2, per: 4 } }, {}, "3 5");
    expect([fight.of("attack")[0].total, fight.damage("Dummy")]).toEqual([total, [damage]]);
  });

  test.each([
    [2, 0, 6],
    [8, 0, 0],
    [9, 0, 0],
    [6, 1, 2],
    [9, 1, 1],
  ])("8 damage against AP %i, with minimumDamage %i, deals %i", (ap, minimumDamage, damage) => {
    expect(swing({}, { ap }, "4 4", { rules: { minimumDamage } }).health("Dummy")).toBe(200 - damage);
  });

  test("a charmed character rolls against 7 + a friend's DEX and shield (p. 66)", () => {
    const charm = {
      on: ["start"],
      target: "enemies",
      where: { level: { max: 1 } },
      do: [{ condition: "charmed", status: ["controlled"] }],
    };
    const fight = battle({
      party: [hero(), hero({ name: "Friend", level: 2, attributes: { dex: -1 }, shield: "heavy", armor: "light-mail" })],
      foes: [dummy({ abilities: [{ name: "Charm", rules: [charm] }] })],
      dice: "4 4",
    });
    expect(fight.of("attack")).toMatchObject([{ who: "Hero", target: "Friend", total: 9, against: 9, hit: true }]);
    expect(fight.damage("Friend")).toEqual([5]);
  });
});

describe("Pinpoint Attack, p. 19", () => {
  // On a 3 and a 5: L is 3, H is 5, and both are 8.
  test.each([
    ["DEX above the HD", "rapier", 3, { hd: 2 }, 8],
    ["DEX equal to the HD", "rapier", 3, { hd: 3 }, 5],
    ["DEX 1 against half a HD", "rapier", 1, { hd: 0.5 }, 8],
    ["DEX 0 against half a HD", "rapier", 0, { hd: 0.5 }, 5],
    ["a small weapon", "dagger", 3, { hd: 2 }, 5],
    ["a two-handed weapon", "claymore", 3, { hd: 2 }, 5 + 2],
    ["a bow", "long-bow", 3, { hd: 2 }, 5],
    ["bare hands", "unarmed", 3, { hd: 2 }, 3],
  ])("%s", (_, weapon, dex, foe, damage) => {
    expect(swing({ class: "rogue", weapon, attributes: { dex } }, foe, "3 5").damage("Dummy")).toEqual([damage]);
  });

  test.each([
    [9, 2, 8],
    [1, 3, 5],
  ])("against an NPC of level %i, DEX 3 is set against its DEX of %i", (level, dex, damage) => {
    const npc = { npc: "warrior", name: "Guard", level, attributes: { dex }, armor: "none", shield: "none" };
    const fight = battle({ party: [hero({ class: "rogue", weapon: "rapier", attributes: { dex: 3 } })], foes: [npc], dice: "3 5" });
    expect(fight.damage("Guard")).toEqual([damage]);
  });

  test("a Warrior has none", () => {
    expect(swing({ weapon: "rapier", attributes: { dex: 6 } }, { hd: 1 }, "3 5").damage("Dummy")).toEqual([8]);
  });
});

describe("Magic Blast, p. 50", () => {
  const mage = { class: "mage", level: 4, weapon: "staff", attributes: { kno: 5, dex: 1, per: 2 } };

  test("2d6 + MAG against the ordinary Defense, for H + PER less AP", () => {
    const fight = swing(mage, { defense: 11, magDefense: 20, ap: 1 }, "3 5");
    expect(fight.of("attack")).toMatchObject([{ total: 11, against: 11, hit: true }]);
    expect(fight.damage("Dummy")).toEqual([6]);
    expect(swing(mage, { defense: 11, magDefense: 2 }, "2 5").damage("Dummy")).toEqual([]);
  });

  test("double 6s earn a Battle Bonus", () => {
    expect(swing(mage, {}, "6 6").damage("Dummy")).toEqual([2 * 6 + 2]);
  });

  test("its range is 12: the Mage walks 5 yards, and beyond that has Disadvantage", () => {
    expect(swing(mage, {}, "3 5", { distance: 17 }).of("attack")[0].edge).toBe("plain");
    expect(swing(mage, {}, "3 5 6", { distance: 18 }).of("attack")[0].edge).toBe("disadvantage");
  });

  test.each([
    ["none", [7, 7, 7]],
    [2, [7, 7, 3]],
    [0, [3, 3, 3]],
  ])("with minorSpellLimit %s, the staff takes over when the spells are spent", (minorSpellLimit, damage) => {
    expect(swing(mage, {}, "3 5, 6 6, 3 5, 6 6, 3 5", { rules: { minorSpellLimit } }).damage("Dummy")).toEqual(damage);
  });
});
