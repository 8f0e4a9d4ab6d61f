import { describe, expect, test } from "vitest";
import { recover, tendWounds } from "../../../../sim/havenshield/rules/between-fights.ts";
import { afflict } from "../../../../sim/havenshield/rules/conditions.ts";
import { ForcedDice } from "../../../support/forced-dice.ts";
import { against, allowance, bonuses, edges, healed, left, play, SENSIBLE, several, tenOf, times } from "./setup.ts";

const using = (name, changes = {}) => ({ items: [name], priorities: `${name}; attack`, ...changes });

/** Wins a fight at one blow, perhaps with a result of the Out of Action table, and then tends the wounds with these dice. */
function afterwards(changes, dice, ailment) {
  const fight = play({ priorities: "attack", ...changes }, "5 5", {
    ...against({ health: 1 }),
    tactics: { party: { powers: "sensible", healAt: 0.5 } },
    start: { spent: { Hero: { "health-surge": 1 } } },
  });
  const who = fight.combatant("Hero");
  const { groups } = who.dice;
  if (ailment !== undefined) afflict(fight.fight, who, who, fight.fight.encounter.compiler.common[ailment]);
  groups.push(...new ForcedDice(dice).groups);
  recover(fight.fight);
  tendWounds(fight.fight);
  expect(groups).toEqual([]);
  return fight;
}

describe.each([
  ["Minor Healing Potion", 36, "4", 4 + 2],
  ["Healing Potion", 36, "4, 5", 9 + 2],
  ["Major Healing Potion", 36, "4, 5, 6", 15 + 2],
  ["Larathia Petal", 36, "4, 5, 6", 15],
])("%s, p. %i", (name, _, dice, amount) => {
  test(`with STA 2, ${dice} heals ${amount}; it is a Fast Action, and is then gone`, () => {
    const fight = play(using(name, { attributes: { sta: 2 }, currentHealth: 10 }), `${dice}, 3 4, 6 6, 3 4`);
    expect([healed(fight), fight.damage("Dummy")]).toEqual([[amount], [7, 7]]);
  });
});

describe("Magic Usage Potion, p. 36", () => {
  const mage = using("Magic Usage Potion", { class: "mage", level: 4 });

  test("gives back one point, and is kept while none is gone", () => {
    expect(play(mage, "", { start: { spent: { Hero: { usage: 2 } } } }).combatant("Hero").supplies.usage).toBe(3 - 2 + 1);
    expect(play(mage).uses()).toEqual([]);
  });
});

describe("Darkbrew, p. 37", () => {
  const thrower = (changes) => using("Darkbrew", { class: "rogue", weapon: "club", attributes: { dex: 2, per: 3 }, ...changes });
  const foes = several({ ap: 4 }, { ap: 4 }, { rank: "back" });

  test("DEX to hit, both dice + PER past armour, and L to those beside the target", () => {
    const fight = play(thrower(), "2 5", foes);
    expect([bonuses(fight), ...[..."ABC"].map((name) => fight.damage(name))]).toEqual([[2], [10], [2], []]);
  });

  test("a Warrior adds COM, as with any weapon", () => {
    expect(bonuses(play(thrower({ class: "warrior" }), "2 5"))).toEqual([2 + 1]);
  });

  test("a miss spends the bottle", () => {
    const fight = play(thrower(), "1 2", foes);
    expect([fight.of("damage"), left(fight, "Darkbrew")]).toEqual([[], 0]);
  });

  test("reaches 6 yards", () => {
    expect([6, 7].map((distance) => play(thrower(), "", { distance }).uses().length)).toEqual([1, 0]);
  });
});

describe("Assassin's Tongue, p. 37", () => {
  const stab = (weapon, dice, foe = {}) => play({ weapon, items: ["Assassin's Tongue"] }, dice, against(foe));

  // A stat block of HD 5 saves at +3.
  test("STA 13, or paralysed after 1d6 rounds", () => {
    const fight = stab("spear", "3 4, 4 5 fails, 2 rounds, 6 6, 1 2, 6 6, 1 1 2");
    expect([fight.saves("Dummy"), fight.attks().length, fight.conditions("Dummy")]).toEqual([["STA 13"], 2, ["paralysed"]]);
  });

  test("one dose serves one hit", () => {
    const fight = stab("spear", "3 4, 5 5 passes, 6 6, 3 4, 6 6");
    expect([fight.saves("Dummy"), fight.conditions("Dummy")]).toEqual([["STA 13"], []]);
  });

  test("needs a point, and a wound", () => {
    expect([stab("mace", "3 4, 6 6").saves("Dummy"), stab("spear", "3 4, 6 6", { ap: 7 }).saves("Dummy")]).toEqual([[], []]);
  });
});

describe("Coriggan's Broth, p. 79", () => {
  test("heals 5d6 a serving, between fights only", () => {
    const fight = afterwards({ items: ["Coriggan's Broth (3 charges)"], health: 40, currentHealth: 10 }, "1, 2, 3, 4, 5");
    expect([healed(fight), left(fight, "Coriggan's Broth")]).toEqual([[15], 2]);
  });

  test("a pot has 10 + 1d6 servings", () => {
    expect(allowance(play({ items: ["Coriggan's Broth"] }, "4"), "Coriggan's Broth")).toBe("14 charges");
  });
});

describe("Tears of the New Moon, p. 80", () => {
  const name = "Tears of the New Moon";

  test("a vial has 1d6 drops, and one heals 6d6", () => {
    const fight = play(using(name, { currentHealth: 10 }), "3 drops, 1, 2, 3, 4, 5, 6");
    expect([healed(fight), left(fight, name)]).toEqual([[21], 2]);
  });

  test.each([
    ["injured", [], 1],
    ["maimed", ["maimed"], 3],
  ])("two drops, on one who is %s, leave %j", (is, conditions, drops) => {
    const fight = afterwards({ items: [`${name} (3 charges)`] }, "", is);
    expect([fight.conditions(), left(fight, name)]).toEqual([conditions, drops]);
  });
});

describe.each([
  ["Mother's Milk", 79, { sta: 2 }],
  ["Stonetree Bark", 80, { ap: 3 }],
  ["Stoneskin Potion", 80, { ap: 3 }],
  ["Speed Potion", 80, { defense: 2, move: 5 }],
  ["Heroic Strength Potion", 80, { attack: 6 - 2, damage: 6 - 2 }],
  ["Dwarven Mead", 80, { sta: 1, attack: 1, damage: 1 }],
])("%s, p. %i", (name, _, gains) => {
  test(`from STR 2, adds ${JSON.stringify(gains)} for the fight, as a Fast Action`, () => {
    const fight = play(using(name, { attributes: { str: 2 } }), `${times(8, "1 2, 6 6")}, 3 4, 2 2`, against({ defense: 10 }));
    const who = fight.combatant("Hero");
    expect({
      attack: bonuses(fight).at(-1) - 3,
      damage: fight.damage("Dummy").at(-1) - 9,
      defense: bonuses(fight, "defense").at(-1),
      ap: 10 - fight.damage()[0],
      sta: who.attribute(2),
      move: who.current.speed - 10,
    }).toEqual({ attack: 0, damage: 0, defense: 0, ap: 0, sta: 0, move: 0, ...gains });
    expect([fight.uses(), allowance(fight, name)]).toEqual([[name], "1 charges"]);
  });
});

describe("Fire Resistance Potion, p. 80", () => {
  test("halves fire alone", () => {
    const abilities = [{ name: "Blast", rules: [{ on: ["action"], target: "enemies", do: tenOf("fire", "cold") }] }];
    expect(play(using("Fire Resistance Potion"), "1 2", against({ abilities })).damage()).toEqual([5, 10]);
  });
});

describe.each([
  ["Invisibility Potion", 80, "1 charges"],
  ["Ring of Invisibility", 77, undefined],
  ["Cloak of Invisibility", 78, undefined],
])("%s, p. %i", (name, _, limit) => {
  test("a Fast Action gives Advantage on Attack and Defense Rolls, and attacking does not end it", () => {
    const fight = play(using(name), times(2, "1 3 4, 1 5 5"));
    expect([...edges(fight), ...edges(fight, "defense")]).toEqual(Array(4).fill("advantage"));
    expect([fight.uses(), allowance(fight, name)]).toEqual([[name], limit]);
  });
});

describe.each([
  ["Alchemical Potion", 59],
  ["Runestone", 79],
])("%s, p. %i", (item) => {
  const holding = (spell, changes) => ({ items: [{ item, spell, ...changes }], currentHealth: 10, priorities: `${spell}; attack` });

  test("lets a Warrior cast its spell once, at the maker's level", () => {
    const fight = play(holding("Elemental Blast", { level: 4 }), "3 4, 6 6, 3 4");
    expect([bonuses(fight, "casting"), fight.damage("Dummy")]).toEqual([[3], [12, 7]]);
  });

  test("double 1s are no critical failure", () => {
    const fight = play(holding("Elemental Blast"), "1 1, 6 6");
    expect([fight.of("casting")[0].result, fight.of("damage")]).toEqual(["failure", []]);
  });

  test("a spell with a DN needs no roll", () => {
    const fight = play(holding("Heal"), "1 2");
    expect([fight.of("casting"), healed(fight)]).toEqual([[], [2 + 1]]);
  });
});

describe("Luck Stone, p. 79", () => {
  test("gives 1d6 Luck Points", () => {
    expect(play({ luck: 1, items: ["luck stone"] }, "4").combatant("Hero").hero.lasting.luck).toBe(5);
  });

  test("a charge rerolls a blow that would drop the bearer", () => {
    const fight = play({ health: 5, items: ["luck stone (1 charge)"] }, "2 2, 5 5", { first: "foes", ...SENSIBLE });
    expect([fight.of("luck").length, fight.health()]).toEqual([1, 5]);
  });
});

describe("Arrow of Piercing, p. 79", () => {
  test("one shot at +3 that ignores AP, from a bow only", () => {
    const fight = play(using("Arrow of Piercing", { weapon: "long-bow" }), "3 4, 6 6, 3 4", against({ ap: 4 }));
    expect([bonuses(fight), fight.damage("Dummy")]).toEqual([
      [4, 1],
      [7, 3],
    ]);
    expect(play(using("Arrow of Piercing")).uses()).toEqual([]);
  });
});
