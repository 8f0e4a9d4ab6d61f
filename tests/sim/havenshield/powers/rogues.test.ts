import { describe, expect, test } from "vitest";
import { against, allowance, bonuses, healed, opening, play, SENSIBLE, tenOf, times } from "./setup.ts";

const as = (descriptor, level, changes = {}) => ({ class: "rogue", weapon: "long-sword", descriptor, level, ...changes });

describe("Assassinate, p. 19", () => {
  const assassin = as("assassin", 3, { attributes: { str: 1, dex: 3 }, priorities: "Assassinate; attack" });
  const ambush = (hd) => play(assassin, "", { ...against({ defense: 30, hd }), scene: ["foes-surprised"] });

  test("hits a surprised foe with no roll, for the most that the dice could give", () => {
    expect([ambush(5).damage("Dummy"), ambush(2).damage("Dummy")]).toEqual([[6 + 1], [12 + 1]]);
  });

  test("does nothing to a foe that is ready", () => {
    expect(play(assassin, "3 4").damage("Dummy")).toEqual([4 + 1]);
  });
});

describe("Poison Dart, p. 19", () => {
  const assassin = (level) => as("assassin", level, { priorities: "Poison Dart; attack" });

  // A stat block of HD 5 saves at +3.
  test("STA 13 with no Attack Roll, on top of the turn's attack, once a fight", () => {
    const fight = play(assassin(9), "5 5 passes, 3 4, 6 6, 3 4");
    expect([fight.saves("Dummy"), fight.damage("Dummy"), allowance(fight, "Poison Dart")]).toEqual([["STA 13"], [4, 4], "1 perFight"]);
    expect(play(assassin(9), "4 5 fails, 3 rounds").conditions("Dummy")).toEqual(["going numb"]);
  });

  test("not before level 9", () => {
    expect(play(assassin(8)).uses()).toEqual([]);
  });
});

describe.each([
  ["Guardian Spells", 18, { descriptor: "guardian", shield: "light" }, "Armor, Disarm, Minor Heal, Shield, Ward"],
  ["Monk Spells", 18, { descriptor: "monk" }, "Disarm, Hide, Minor Heal, Resist"],
  ["Paladin Spells", 18, { descriptor: "paladin" }, "Light, Minor Heal, Shield, True Strike"],
  ["Assassin Spells", 19, as("assassin"), "Hide"],
  ["Scout's Hiding", 20, as("scout"), "Hide"],
  ["Gnome Spells", 13, { race: "gnome" }, "Hide"],
])("%s, p. %i", (name, _, who, spells) => {
  test(`gives ${spells} for a fight, as often a day as the level`, () => {
    const fight = play({ ...who, level: 5 });
    const known = fight.combatant("Hero").kind.options.flatMap(({ power }) => (power.kind === "spell" ? [power.name] : []));
    expect([[...new Set(known)].join(", "), allowance(fight, name)]).toEqual([spells, "5 perDay"]);
  });

  if (spells.includes("Hide"))
    test("at level 7, hides for 3 rounds", () => {
      expect(play({ ...who, level: 7, priorities: "Hide" }).of("condition", "Hero")[0]).toMatchObject({ condition: "hidden", rounds: 3 });
    });

  if (spells.includes("Minor Heal"))
    test("at level 3, the fourth turn has no spell", () => {
      const fight = play({ ...who, level: 3, currentHealth: 10, priorities: "Minor Heal; attack" }, `${times(3, "4, 6 6")}, 3 4`);
      expect([healed(fight), fight.damage("Dummy")]).toEqual([[4, 4, 4], [7]]);
    });
});

describe("Bard Spells, p. 20", () => {
  const bard = (changes) => as("bard", 6, { minorSpells: ["hide", "flame"], attributes: { kno: 3 }, priorities: "Hide", ...changes });

  test("cast at half the level, as often a day as the level", () => {
    const fight = play(bard({ armor: "heavy-leather" }));
    expect([fight.of("condition", "Hero")[0].rounds, allowance(fight, "Bard Spells")]).toEqual([3, "6 perDay"]);
  });

  test("the roll adds KNO alone", () => {
    expect(bonuses(play(bard({ priorities: "Flame" }), "3 4"), "casting")).toEqual([3]);
  });

  test("none in mail", () => {
    expect(play(bard({ armor: "light-mail" })).uses()).toEqual([]);
  });
});

describe("Bard School, p. 20", () => {
  const bard = (level, armor = "none") => as("bard", level, { armor, schools: ["elemental"], priorities: "Elemental Blast" });

  test("at level 6 casts as a level 3 Mage, with MAG 2 and no Usage die", () => {
    const fight = play(bard(6), "3 4, 6 6");
    expect([bonuses(fight, "casting"), fight.damage("Dummy"), allowance(fight, "Bard School")]).toEqual([[2], [7], "6 perDay"]);
  });

  test("from level 5, and not in mail", () => {
    expect([bard(4), bard(5), bard(5, "light-mail")].map((each) => play(each).uses().length)).toEqual([0, 1, 0]);
  });
});

describe("Fatal Song, p. 20", () => {
  const sing = (level, foe = {}) => play(as("bard", level, { priorities: "Fatal Song; attack" }), "", against(foe));

  test("once a day from level 9, one foe dies with no roll", () => {
    expect([sing(9).outcome, allowance(sing(9), "Fatal Song"), sing(8).uses()]).toEqual(["win", "1 perDay", []]);
  });

  test("fails on what cannot be charmed", () => {
    const abilities = [{ name: "Mindless", rules: [{ resist: { to: ["charm"], takes: 0 } }] }];
    expect(sing(9, { abilities }).state("Dummy")).toBe("standing");
  });
});

describe.each([
  ["Evade Pursuers", 21, as("thief", 3), "1 perDay"],
  ["Helm of Teleportation", 78, { items: ["helm of teleportation"] }, undefined],
])("%s, p. %i", (name, _, who, limit) => {
  test("gets away from a chase that was lost", () => {
    const more = { ...against({ move: 30 }), tactics: { party: { powers: "sensible", retreatInRound: 1 }, foes: { pursue: true } } };
    const fight = play(who, "6 6 breaks away, 1 2 caught", more);
    expect([fight.uses(), fight.outcome, allowance(fight, name)]).toEqual([[name], "escape", limit]);
    expect(play({}, "6 6, 1 2", more).state()).toBe("standing");
  });
});

describe("Epic Pinpoint Attack, p. 21", () => {
  const thief = (level) => as("thief", level, { attributes: { dex: 3, str: 1 }, priorities: "Epic Pinpoint Attack; attack" });

  test("twice the Pinpoint dice past armour, once a fight, from level 9", () => {
    const foe = against({ hd: 2, ap: 4 });
    const fight = play(thief(9), "3 4, 6 6, 3 4", foe);
    expect([fight.damage("Dummy"), allowance(fight, "Epic Pinpoint Attack")]).toEqual([[14 + 1, 7 + 1 - 4], "1 perFight"]);
    expect(play(thief(8), "3 4", foe).damage("Dummy")).toEqual([4]);
  });
});

describe("Magic Resistance, p. 10", () => {
  const hurt = (race) => play({ race }, "", opening(tenOf("magic", "spell", ["magic", "weapon"], "fire"))).damage();

  test("a Stoneborn Dwarf halves magic, but not an enchanted blade or plain fire", () => {
    expect(hurt("stoneborn-dwarf")).toEqual([5, 5, 10, 10]);
  });

  test("a Sun Dwarf has lost it", () => {
    expect(hurt("sun-dwarf")).toEqual([10, 10, 10, 10]);
  });
});

describe("Grapple, p. 48", () => {
  const wrestle = (...rolls) => play({ attributes: { str: 2 }, priorities: "Grapple" }, rolls.join(", 6 6, "), against({ defense: 10 }));

  test("STR + COM against Defense, and the third success wins", () => {
    const fight = wrestle("3 4", "3 3", "3 4", "3 3", "3 4");
    expect([fight.saves(), fight.state("Dummy"), fight.health("Dummy")]).toEqual([Array(5).fill("STR 10"), "removed", 200]);
  });

  test("the third failure loses", () => {
    const fight = wrestle("3 3", "3 4", "3 3", "3 3");
    expect([fight.state(), fight.outcome]).toEqual(["removed", "loss"]);
  });

  test("nobody tries it unbidden", () => {
    expect(play({ attributes: { str: 6 } }, "3 4", { ...against({ ap: 50 }), ...SENSIBLE }).uses()).toEqual([]);
  });
});
