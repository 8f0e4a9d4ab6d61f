import { describe, expect, test } from "vitest";
import { battle, hero } from "../../../support/battle.ts";
import { against, allowance, bonuses, edges, healed, NO_BLAST, opening, play } from "./setup.ts";

// A Major Spell takes two dice and then the Usage die. To one target, MAG 2 does both dice, MAG 3 does 12 and MAG 6 does 12 + both.

const as = (descriptor, level, changes = {}) => ({ class: "mage", descriptor, level, priorities: "attack", ...changes });
const CLERICAL = ["heal", "holy"];
const saveAgainst = (type) => ({ save: { sta: 10 }, fail: [{ damage: 1, type: [type] }] });

describe("Hardened to Poison, p. 22", () => {
  test("Advantage on saves against poison alone", () => {
    const fight = play(as("alchemist", 3), "1 5 5, 5 5", opening([saveAgainst("poison"), saveAgainst("fire")]));
    expect([edges(fight, "test"), fight.damage()]).toEqual([["advantage", "plain"], []]);
  });
});

const arcanist = (level, favoredSchool, priorities = "Elemental Blast") =>
  as("arcanist", level, { schools: ["elemental", "heal", "necromancy", "unholy"], favoredSchool, priorities });

describe("Favored School, p. 22", () => {
  test.each([
    [3, "heal", 2, 7],
    [3, "elemental", 3, 12],
    [10, "elemental", 6, 19],
  ])("level %i, favouring %s: Elemental Blast is at +%i for %i", (level, school, mag, damage) => {
    const fight = play(arcanist(level, school), "3 4, 3");
    expect([bonuses(fight, "casting"), fight.damage("Dummy")]).toEqual([[mag], [damage]]);
  });

  test("Advantage on saves against that school's spells", () => {
    const spells = [{ name: "Hex", school: "unholy", actions: [{ target: "enemy", do: [saveAgainst("psychic")] }] }];
    const abilities = [{ name: "Magic", rules: [{ casts: { spells: ["Hex"] } }] }];
    const more = { ...against({ abilities, damage: [0] }), spells, first: "foes", tactics: { foes: { spells: "all" } } };
    expect(edges(play(arcanist(3, "unholy"), "2 2, 1 5 5", more), "test")).toEqual(["advantage"]);
    expect(edges(play(arcanist(3, "heal"), "2 2, 5 5", more), "test")).toEqual(["plain"]);
  });
});

describe("Far Casting, p. 22", () => {
  test("from level 9, a touch spell of the favoured school reaches 100 yards", () => {
    const spells = [{ name: "Jolt", school: "unholy", actions: [{ target: "enemy", touch: true, dn: 8, do: [{ damage: 5 }] }] }];
    const casts = (level, school) =>
      play(arcanist(level, school, "Jolt"), "", { spells, distance: 100 })
        .uses()
        .includes("Jolt");
    expect([casts(9, "unholy"), casts(8, "unholy"), casts(9, "heal")]).toEqual([true, false, false]);
  });
});

describe.each([
  ["Cleric's Arms", 22, as("cleric", 3, { schools: CLERICAL }), "warhammer", "heavy-mail", "light-plate"],
  ["Druid's Arms", 23, as("druid", 3, { schools: ["nature", "heal"] }), "staff", "heavy-leather", "light-mail"],
])("%s, p. %i", (_name, _page, who, weapon, armor, tooHeavy) => {
  test(`H with a ${weapon}, and no Disadvantage in ${armor}`, () => {
    const fight = play({ ...who, weapon, armor }, "3 5", NO_BLAST);
    expect([fight.of("attack")[0].with, fight.damage("Dummy")]).toEqual([weapon, [5]]);
  });

  test(`casts in ${armor} but not in ${tooHeavy}`, () => {
    const uses = (worn) => play({ ...who, armor: worn, currentHealth: 10, priorities: "Heal" }, "", NO_BLAST).uses();
    expect([uses(armor), uses(tooHeavy)]).toEqual([["Heal"], []]);
  });

  test("a Cleric does H with a sword and L unarmed, a Druid L and 1", () => {
    const deals = ["long-sword", "unarmed"].flatMap((held) => play({ ...who, weapon: held }, "3 5", NO_BLAST).damage("Dummy"));
    expect(deals).toEqual(who.descriptor === "cleric" ? [5, 3] : [3, 1]);
  });
});

describe("a Mage who is better with a weapon", () => {
  test("swings it: a Cleric with STR 4 has +4 and H + 4, and Magic Blast only +2 and H", () => {
    const cleric = as("cleric", 3, { schools: CLERICAL, attributes: { str: 4 } });
    expect(play(cleric, "3 5").damage("Dummy")).toEqual([5 + 4]);
  });
});

describe("Smite, p. 23", () => {
  const smite = (level, hd, dice) =>
    play(as("cleric", level, { schools: CLERICAL, attributes: { str: 3 }, priorities: "Smite; attack" }), dice, {
      ...against({ hd, ap: 2 }),
      ...NO_BLAST,
    });

  test("kills a foe of lower HD", () => {
    expect(smite(9, 8, "3 4").state("Dummy")).toBe("dead");
  });

  test("does 24 + STR past armour to an equal; a miss keeps it and a hit spends it", () => {
    expect(smite(9, 9, "1 2 misses, 6 6, 3 4, 6 6, 3 4").damage("Dummy")).toEqual([27, 4 + 3 - 2]);
  });

  test("not before level 9", () => {
    expect(smite(8, 1, "3 4").damage("Dummy")).toEqual([4 + 3 - 2]);
  });
});

const druid = (level, priorities) => as("druid", level, { schools: ["nature", "elemental"], weapon: "staff", priorities });

describe("Woodland Casting, p. 23", () => {
  test("Nature spells alone are 2 levels higher, and only in a forest", () => {
    const mag = (spell, scene) => bonuses(play(druid(3, spell), "1 2, 3", { scene }), "casting")[0];
    expect([mag("Call Animals", ["forest"]), mag("Call Animals", []), mag("Elemental Blast", ["forest"])]).toEqual([3, 2, 2]);
  });
});

describe("Elemental Form, p. 23", () => {
  test("a Greater Elemental's AP 5 and slam of 25 at Attk 13, once a day from level 9", () => {
    const fight = play(druid(9, "Elemental Form"), "2 2, 3 3 hits, 6 6, 2 3 misses", against({ defense: 12 }));
    expect([fight.damage(), fight.damage("Dummy"), allowance(fight, "Elemental Form")]).toEqual([[5], [25], "1 perDay"]);
    expect(play(druid(8, "Elemental Form")).uses()).toEqual([]);
  });
});

describe("Mystic's Body, p. 23", () => {
  test.each([
    [3, "unarmed", 5, 10 - 2],
    [6, "staff", 3, 10 - 4],
  ])("level %i with weapon %s deals %i and takes %i", (level, weapon, deals, takes) => {
    const fight = play(as("mystic", level, { weapon }), "3 5, 2 2", NO_BLAST);
    expect([fight.damage("Dummy"), fight.damage()]).toEqual([[deals], [takes]]);
  });

  test("armour takes the place of the natural AP", () => {
    expect(play(as("mystic", 6, { armor: "light-leather" })).combatant("Hero").current.ap).toBe(1);
  });
});

describe("Mystic's Step, p. 23", () => {
  const mystic = (level) => as("mystic", level, { weapon: "unarmed", priorities: "Mystic's Step; attack" });

  test("an extra action, once a fight, from level 9", () => {
    const fight = play(mystic(9), "3 5, 3 4, 6 6, 3 6, 6 6");
    expect([fight.damage("Dummy"), allowance(fight, "Mystic's Step"), play(mystic(8)).uses()]).toEqual([[5, 4, 6], "1 perFight", []]);
  });

  test("crosses any distance", () => {
    expect(play(mystic(9), "3 5", { distance: 100, ...NO_BLAST }).of("attack", "Hero")[0]).toMatchObject({ with: "unarmed", hit: true });
  });
});

const priest = (level, priorities) => as("priest", level, { schools: [...CLERICAL, "elemental"], currentHealth: 10, priorities });
const HOLY = { scene: ["holy-ground"] };

describe("Holy Ground, p. 23", () => {
  test("Heal is 2 levels higher, with no roll to fail and no Usage die", () => {
    const fight = play(priest(3, "Heal"), "1 1, 6 6", HOLY);
    expect([fight.of("casting"), fight.of("usage"), healed(fight)[0]]).toEqual([[], [], 12 + 3]);
  });

  test("another school rolls at the Priest's own level, with no Usage die", () => {
    const fight = play(priest(3, "Elemental Blast"), "3 4, 6 6", HOLY);
    expect([bonuses(fight, "casting"), fight.damage("Dummy")]).toEqual([[2], [7]]);
  });
});

describe("Mass Healing, p. 23", () => {
  test("fills everyone's health, once a day", () => {
    const party = [hero(priest(9, "Mass Healing")), hero({ name: "Friend", currentHealth: 1 })];
    const fight = battle({ party, ...HOLY });
    expect([fight.health(), fight.health("Friend"), allowance(fight, "Mass Healing")]).toEqual([200, 200, "1 perDay"]);
  });

  test("needs holy ground and level 9", () => {
    expect([play(priest(9, "Mass Healing")).health(), play(priest(8, "Mass Healing"), "", HOLY).health()]).toEqual([10, 10]);
  });
});
