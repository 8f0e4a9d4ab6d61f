import { describe, expect, test } from "vitest";
import { bonuses, cast, crowd, FUMBLE, foe, friend, hurt, needs, summoned, times, WORKS } from "./mage.ts";

const friends = [friend()];

describe("Be Still Child, p. 57", () => {
  const foes = [foe({ hd: 3 })];
  needs("Be Still Child", 9, { foes });

  test("the foe loses MAG turns", () => {
    const fight = cast("Be Still Child", `${WORKS}, 1 1 2, 1 2, 6 6`, { foes });
    expect([fight.of("idle", "Dummy").length, fight.attks()]).toEqual([2, [10]]);
  });

  test("not on a foe whose HD is above the caster's level", () => {
    expect(cast("Be Still Child", "", { foes: [foe({ hd: 4 })] }).uses()).toEqual([]);
  });

  test("critical failure: it shatters for area damage, double to the caster, who is stunned for 1d6 rounds", () => {
    const fight = cast("Be Still Child", `${FUMBLE}, 3 4, 5`, { foes: [...foes, foe({ name: "B" })], friends });
    expect([fight.state("Dummy"), fight.damage("B"), fight.damage("Friend"), fight.health()]).toEqual(["dead", [3], [4], 200 - 8]);
    expect(fight.of("condition", "Hero")).toMatchObject([{ condition: "stunned", rounds: 5 }]);
  });
});

describe("Force Barrier, p. 57", () => {
  needs("Force Barrier", 10);

  test("area damage less AP and 5 yards back, to as many as the caster's level", () => {
    const fight = cast("Force Barrier", WORKS, { foes: crowd(4) });
    expect([hurt(fight), fight.of("pushed").map(({ yards }) => yards)]).toEqual([
      ["A 4", "B 4", "C 4"],
      [5, 5, 5],
    ]);
  });

  test("not on a foe two sizes larger", () => {
    expect(hurt(cast("Force Barrier", WORKS, { foes: [foe({ name: "A", size: "H" }), foe({ name: "B", size: "L" })] }))).toEqual(["B 4"]);
  });
});

describe("Wall, p. 57", () => {
  needs("Wall", 10);

  test("has 10 health a level, and no attack passes either way until it breaks", () => {
    const fight = cast("Wall", WORKS, { friends });
    expect(fight.of("barrier").map(({ health }) => health)).toEqual([30, 20, 10, 0]);
    expect([hurt(fight), fight.of("idle", "Friend").length, fight.conditions(), fight.conditions("Friend")]).toEqual([[], 3, [], []]);
  });

  test("the caster does nothing else meanwhile", () => {
    const fight = cast("Wall", WORKS, { caster: { currentHealth: 5, priorities: "Wall in round 1; Heal" } });
    expect(fight.of("idle", "Hero").length).toBe(2);
  });

  test("critical failure: two spheres a round for 1d6 rounds, each single-target damage ignoring AP", () => {
    const spheres = "#2, 3 4, #0, 2 3";
    const dice = `${FUMBLE}, 2 rounds, 1 2, 6 6, ${spheres}, 1 2, 1 2, 6 6, ${spheres}, 1 2, 1 2, 6 6, 1 2`;
    expect(hurt(cast("Wall", dice, { friends }))).toEqual(["Dummy 7", "Hero 5", "Dummy 7", "Hero 5"]);
  });
});

describe("Bearing Vile Weapons, p. 57", () => {
  needs("Bearing Vile Weapons", 9);

  test("area dice + MAG less AP, to as many as the caster's level", () => {
    expect(hurt(cast("Bearing Vile Weapons", WORKS, { foes: crowd(4) }))).toEqual(["A 6", "B 6", "C 6"]);
  });

  test("critical failure: the caster drops to 0, and rolls on the Out of Action table", () => {
    const fight = cast("Bearing Vile Weapons", `${FUMBLE}, 6`);
    expect([fight.state(), fight.health(), fight.of("out-of-action").length]).toEqual(["down", 0, 1]);
  });
});

describe("Harm Comes In Many Forms, p. 58", () => {
  const SPELL = "Harm Comes In Many Forms";
  needs(SPELL, 9);

  test("single-target dice + PER less AP", () => {
    expect(hurt(cast(SPELL, WORKS))).toEqual([`Dummy ${9 + 4 - 1}`]);
  });

  test("critical failure: STA 12, or impaled for single-target damage each round until free", () => {
    expect(cast(SPELL, `${FUMBLE}, 5 5 is 12 with MAG`).conditions()).toEqual([]);
    const fight = cast(SPELL, `${FUMBLE}, 4 5 fails, 6 6, 5 6 struggles, 3 4, 6 6, 6 6 is free`);
    expect([fight.saves(), fight.damage(), fight.conditions()]).toEqual([["STA 12", "STR 12", "STR 12"], [7], []]);
  });
});

describe("Come Forth Friend, p. 58", () => {
  needs("Come Forth Friend", 10);

  test.each([1, 2, 3, 4, 5, 6, 7, 8, 9, 10])("a friendly being of HD %i at that level", (level) => {
    expect(summoned(cast("Come Forth Friend", WORKS, { caster: { level } }))).toMatchObject([{ hd: level, friendly: true }]);
  });

  test("critical failure: everyone saves at PER 14 or goes mad", () => {
    const fight = cast("Come Forth Friend", `${FUMBLE}, 4 4 is 14 with PER and MAG, 6 6 fails, 1 2 fails`, { friends });
    expect([fight.saves(), fight.state(), fight.state("Friend"), fight.state("Dummy")]).toEqual([
      ["PER 14"],
      "standing",
      "removed",
      "removed",
    ]);
    expect(fight.harms("Friend")).toEqual(["madness"]);
  });
});

describe("Demon Warrior, p. 58", () => {
  needs("Demon Warrior", 8);

  test("the fight escalates at once; the claws attack with DEX, for single-target dice + PER", () => {
    const caster = { priorities: "Demon Warrior", attributes: { dex: 1 } };
    const fight = cast("Demon Warrior", `${WORKS}, 2 2 is hit, 2 4 is 7, 6 6, 2 3 is 6`, { caster });
    expect([fight.damage(), bonuses(fight, "attack")]).toEqual([[10 + 4], [1, 1]]);
    // The escalation has moved both dice up to max.
    expect(fight.damage("Dummy")).toEqual([12 + 4 - 1]);
  });
});

describe("Desecration, p. 58", () => {
  needs("Desecration", 9);

  test("area damage every round to friend and foe", () => {
    const fight = cast("Desecration", `${WORKS}, 2 3, 1 2 friend, 3 4, 6 6, 1 2 blast, 1 5, 1 2 friend, 2 6`, { friends });
    expect(hurt(fight)).toEqual(["Friend 3", "Dummy 3", "Friend 5", "Dummy 5"]);
  });

  test("reaches 5 yards a level", () => {
    expect([15, 16].map((distance) => cast("Desecration", "", { distance }).uses())).toEqual([["Desecration"], []]);
  });

  test("critical failure: STA 13, or 15 a round for 1d6 rounds", () => {
    expect(cast("Desecration", `${FUMBLE}, 5 6 is 13 with MAG`).conditions()).toEqual([]);
    const fight = cast("Desecration", `${FUMBLE}, 5 5 fails, 2 rounds, ${times(3, "6 6, 1 2")}`);
    expect([fight.saves(), fight.damage(), fight.harms()]).toEqual([["STA 13"], [15, 15], ["maimed"]]);
  });
});

describe("Brimstone, p. 58", () => {
  needs("Brimstone", 9);

  test("single-target damage ignoring AP, within 12 yards", () => {
    expect(hurt(cast("Brimstone", WORKS, { distance: 12 }))).toEqual(["Dummy 9"]);
    expect(cast("Brimstone", "", { distance: 13 }).uses()).toEqual([]);
  });

  test("critical failure: the caster loses a hand", () => {
    const fight = cast("Brimstone", FUMBLE);
    expect([fight.conditions(), fight.harms(), hurt(fight)]).toEqual([["one-handed"], ["maimed"], []]);
  });
});
