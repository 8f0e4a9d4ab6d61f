import { describe, expect, test } from "vitest";
import { bonuses, cast, crowd, edges, foe, friend, healed, hurt, results, times } from "./mage.ts";

describe("Animal Friendship, p. 50", () => {
  test("as many animals as the caster's level change sides, with no roll", () => {
    const fight = cast("Animal Friendship", "", { foes: [...crowd(4, { tags: ["animal"] }), foe()] });
    expect([fight.of("condition").length, fight.conditions("Dummy"), fight.of("casting")]).toEqual([3, [], []]);
    for (const { who } of fight.of("condition")) expect(fight.combatant(who).side).toBe(fight.combatant("Hero").side);
  });

  test("is not cast at a monster", () => {
    expect(cast("Animal Friendship", "").uses()).toEqual([]);
  });
});

describe("Armor, p. 50", () => {
  test("1 AP for the rest of the fight", () => {
    expect(cast("Armor", times(5, "2 2 is hit, 1 2 misses")).damage()).toEqual([9, 9, 9, 9, 9]);
  });
});

describe("Disarm, p. 50", () => {
  const armed = (changes = {}) => ({ foes: [foe({ attacks: ["sword"], ...changes })] });

  test("against Defense; the foe's next turn does half damage", () => {
    expect(cast("Disarm", "2 2 is 7, 2 2, 1 2, 2 2", armed()).damage()).toEqual([5, 10]);
    expect(cast("Disarm", "1 2 is 6, 2 2", armed()).damage()).toEqual([10]);
  });

  test("not on a larger foe, or one with no weapon", () => {
    expect([cast("Disarm", "", armed({ size: "L" })).uses(), cast("Disarm", "").uses()]).toEqual([[], []]);
  });
});

describe("Flame, p. 50", () => {
  test("against MAG Defense, for L + PER less AP", () => {
    expect(hurt(cast("Flame", "2 4 is 9"))).toEqual([`Dummy ${2 + 4 - 1}`]);
    const missed = cast("Flame", "1 4 is 8");
    expect([results(missed), hurt(missed)]).toEqual([["failure"], []]);
  });

  test("is fire", () => {
    const abilities = [{ name: "Fireproof", rules: [{ resist: { to: ["fire"], takes: 0.5 } }] }];
    expect(cast("Flame", "4 5", { foes: [foe({ ap: 0, abilities })] }).damage("Dummy")).toEqual([(4 + 4) / 2]);
  });
});

describe("Gust, p. 50", () => {
  test("Advantage on Defense Rolls for the rest of the round", () => {
    expect(edges(cast("Gust", "6 6 6, 1 2 blast, 6 6"), "defense")).toEqual(["advantage", "plain"]);
  });

  test("covers the caster's friends", () => {
    expect(edges(cast("Gust", "1 2 friend, #1, 6 6 6", { friends: [friend()] }), "defense", "Friend")).toEqual(["advantage"]);
  });
});

describe("Hide, p. 50", () => {
  test("Advantage on Defense Rolls and on the attack that ends it", () => {
    const fight = cast("Hide", "6 6 6, 1 1 2 blast, 6 6");
    expect([edges(fight, "defense"), edges(fight, "attack")]).toEqual([["advantage", "plain"], ["advantage"]]);
  });

  test("lasts the caster's level in rounds", () => {
    const caster = { minorSpells: ["Hide", "Minor Heal"], currentHealth: 1, priorities: "Hide in round 1; Minor Heal" };
    const fight = cast("Hide", `${times(3, "6 6 6, 1 heals")}, 6 6`, { caster });
    expect(edges(fight, "defense")).toEqual(["advantage", "advantage", "advantage", "plain"]);
  });
});

describe("Light, p. 50", () => {
  test("ends the Disadvantage of darkness", () => {
    const fight = cast("Light", "6 6, 1 2", { scene: ["darkness"] });
    expect([edges(fight, "defense"), edges(fight, "attack")]).toEqual([["plain"], ["plain"]]);
    expect(edges(cast("Magic Blast", "1 2 2", { scene: ["darkness"] }), "attack")).toEqual(["disadvantage"]);
  });

  test("is not cast where there is light", () => {
    expect(cast("Light", "").uses()).toEqual([]);
  });
});

describe("Magic Blast, p. 50", () => {
  test("2d6 + MAG against ordinary Defense, for H + PER less AP", () => {
    expect(hurt(cast("Magic Blast", "2 3 is 7"))).toEqual([`Dummy ${3 + 4 - 1}`]);
    expect(cast("Magic Blast", "1 3 is 6").of("attack")).toMatchObject([{ bonus: 2, against: 7, hit: false }]);
  });

  test("double 6s earn a Battle Bonus", () => {
    const fight = cast("Magic Blast", "6 6");
    expect([fight.of("battle-bonus").length, hurt(fight)]).toEqual([1, [`Dummy ${2 * 6 + 4 - 1}`]]);
  });

  test("its range is 12", () => {
    expect(edges(cast("Magic Blast", "1 2", { distance: 12 }), "attack")).toEqual(["plain"]);
    expect(edges(cast("Magic Blast", "1 2 2", { distance: 22 }), "attack")).toEqual(["disadvantage"]);
  });
});

describe("Minor Heal, p. 50", () => {
  test("1d6 to the caster or to another, with no roll and no usage die", () => {
    expect(healed(cast("Minor Heal", "4", { caster: { currentHealth: 50 } }))).toEqual([4]);
    expect(healed(cast("Minor Heal", "6", { friends: [friend({ currentHealth: 50 })] }), "Friend")).toEqual([6]);
  });
});

describe("Resist, p. 50", () => {
  test("Advantage on saves, round after round", () => {
    const abilities = [{ name: "Fumes", rules: [{ on: ["hit"], do: [{ save: { sta: 9 }, fail: [{ damage: 1 }] }] }] }];
    const fight = cast("Resist", "2 2 is hit, 6 6 6, 1 2, 2 2 is hit, 6 6 6", { foes: [foe({ abilities })] });
    expect(edges(fight, "test")).toEqual(["advantage", "advantage"]);
  });
});

describe("Shield, p. 50", () => {
  test("+1 Defense for the rest of the fight", () => {
    expect(cast("Shield", `${times(4, "4 5 is 10, 1 2")}, 4 4 is 9`).of("defense")).toMatchObject([
      ...Array(4).fill({ bonus: 1, result: "miss" }),
      { bonus: 1, result: "hit" },
    ]);
  });

  test("can be cast on another, and not twice on anyone", () => {
    const dice = times(2, "1 2 friend, 6 6");
    const fight = cast("Shield", dice, { caster: { priorities: "Shield" }, friends: [friend()] });
    expect([fight.uses().length, fight.conditions(), fight.conditions("Friend")]).toEqual([
      2,
      ["shielded by magic"],
      ["shielded by magic"],
    ]);
  });
});

describe("Thunder, p. 50", () => {
  test("against MAG Defense; the foe loses one turn", () => {
    const fight = cast("Thunder", "2 4 is 9, 1 2 blast, 6 6");
    expect([fight.of("idle", "Dummy").length, fight.attks()]).toEqual([1, [10]]);
    expect(cast("Thunder", "1 4 is 8, 6 6").of("idle")).toEqual([]);
  });

  test("the stunned foe is attacked with Advantage", () => {
    expect(edges(cast("Thunder", "2 4, 1 1 2", { friends: [friend()] }), "attack", "Friend")).toEqual(["advantage"]);
  });
});

describe("True Strike, p. 50", () => {
  test("Advantage on the next Attack Roll only, hit or miss", () => {
    const fight = cast("True Strike", "6 6, 1 1 2, 6 6, 1 2");
    expect([edges(fight, "attack"), bonuses(fight, "attack")]).toEqual([
      ["advantage", "plain"],
      [2, 2],
    ]);
  });
});

describe("Ward, p. 50", () => {
  const foes = [foe({ tags: ["undead"] })];

  test("halves damage from the named source for the caster's level in rounds", () => {
    expect(cast("Ward", times(4, "2 2 is hit, 1 2"), { foes }).damage()).toEqual([5, 5, 5, 10]);
  });

  test("covers the caster and as many allies as the caster's level", () => {
    const friends = [..."ABCD"].map((name) => friend({ name }));
    expect(cast("Ward", "", { foes, friends }).of("condition").length).toBe(4);
  });

  test("covers an ally who acts after the caster for as long", () => {
    const fight = cast("Ward", "1 2 friend, #1, 2 2 is hit", { foes, caster: { level: 1 }, friends: [friend()] });
    expect(fight.damage("Friend")).toEqual([5]);
  });
});
