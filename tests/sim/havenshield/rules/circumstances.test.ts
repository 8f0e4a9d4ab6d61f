import { describe, expect, test } from "vitest";
import { battle, dummy, hero, resolve } from "../../../support/battle.ts";

const edges = (fight, type) => fight.of(type).map(({ edge }) => edge);
const DICE = { plain: "2 2", advantage: "2 2 2", disadvantage: "2 2 2" };

/** Plays one Attack Roll and one Defense Roll. */
function expectEdges(scenario, attack, defense) {
  const fight = battle({ ...scenario, dice: `${DICE[attack]}, ${DICE[defense]}` });
  expect([...edges(fight, "attack"), ...edges(fight, "defense")]).toEqual([attack, defense]);
}

describe("two weapons, pp. 47-48", () => {
  const pair = (twoWeapons) => hero({ weapon: "dagger", backup: "mace", twoWeapons, attributes: { dex: 3, str: 1 } });

  test("make one attack with the first, and the better of the two does the damage", () => {
    const fight = battle({ party: [pair(true)], dice: "2 3, 6 6" });
    expect(fight.of("attack")).toMatchObject([{ bonus: 3 + 1, hit: true }]);
    expect([fight.damage("Dummy"), fight.attks(), fight.of("draw")]).toEqual([[2 + 3 + 1], [10], []]);
  });

  test("a backup that is only carried adds nothing", () => {
    expect(battle({ party: [pair(false)], dice: "2 3" }).damage("Dummy")).toEqual([3]);
  });

  test("the silver one does the damage to a Wererat", () => {
    const party = [hero({ backup: "silvered dagger", twoWeapons: true })];
    expect(battle({ party, foes: "wererat", dice: "5 5" }).damage("Wererat")).toEqual([5 - 2]);
  });

  test.each([
    [{ class: "mage" }, /Warrior or a Rogue/],
    [{ backup: "long-bow" }, /one-handed/],
    [{ backup: "none" }, /one-handed/],
    [{ shield: "light" }, /no hand for a shield/],
  ])("are refused with %j", (changes, message) => {
    expect(() => resolve({ party: [{ ...pair(true), ...changes }], foes: [dummy()] })).toThrow(message);
  });
});

describe("mounts, p. 47", () => {
  test.each([
    [true, false, "advantage"],
    [false, true, "disadvantage"],
    [true, true, "plain"],
  ])("a character with mounted: %s, against a foe with mounted: %s, rolls %s", (rider, foe, edge) => {
    expectEdges({ party: [hero({ mounted: rider })], foes: [dummy({ mounted: foe })] }, edge, edge);
  });

  test("a rider has a horse's Move of 15, so closes 7 yards and still attacks", () => {
    const fight = battle({ party: [hero({ mounted: true })], distance: 7, dice: "1 3 4" });
    expect([fight.combatant("Hero").current.speed, fight.damage("Dummy")]).toEqual([15, [7]]);
  });
});

describe("Encumbrance, p. 32", () => {
  const laden = (carrying, backpack) => [hero({ carrying, backpack, attributes: { str: 2 } })];

  test.each([
    [22, true, "plain"],
    [23, true, "disadvantage"],
    [12, false, "plain"],
    [13, false, "disadvantage"],
  ])("with STR 2, %i items and backpack: %s, Attack and Defense Rolls are %s", (carrying, backpack, edge) => {
    expectEdges({ party: laden(carrying, backpack) }, edge, edge);
  });

  test("hinders physical tests and no others", () => {
    const saves = [{ dex: 5 }, { per: 5 }].map((save) => ({ save, fail: [{ damage: 1 }] }));
    const foes = [dummy({ abilities: [{ name: "Trial", rules: [{ on: ["start"], target: "enemies", do: saves }] }] })];
    expect(edges(battle({ party: laden(23, true), foes, dice: "6 6 6, 6 6" }), "test")).toEqual(["disadvantage", "plain"]);
  });
});

describe("light, pp. 62 and 68", () => {
  test.each([
    ["human", ["darkness"], "disadvantage"],
    ["human", ["dim-light"], "disadvantage"],
    ["human", ["darkness", "torchlight"], "plain"],
    ["adunaic-elf", ["dim-light"], "plain"],
    ["adunaic-elf", ["darkness"], "disadvantage"],
    ["orc", ["darkness"], "plain"],
  ])("%s in %j: %s against a monster", (race, scene, edge) => {
    expectEdges({ party: [hero({ race })], scene }, edge, edge);
  });

  test.each([
    ["orc", "human", ["darkness"], "advantage"],
    ["human", "human", ["darkness"], "plain"],
    ["human", "orc", ["darkness"], "disadvantage"],
    ["orc", "adunaic-elf", ["dim-light"], "plain"],
    ["orc", "human", ["darkness", "torchlight"], "plain"],
  ])("%s against an NPC %s in %j: %s", (race, theirs, scene, edge) => {
    expectEdges({ party: [hero({ race })], foes: [{ npc: "warrior", race: theirs }], scene }, edge, edge);
  });

  test("a torch gives Disadvantage on sneaking up", () => {
    const sneak = (scene, dice) => battle({ foes: [dummy({ perception: 10 })], scene: ["party-sneaks", ...scene], dice });
    expect(sneak([], "4 6").conditions("Dummy")).toEqual(["surprised"]);
    const lit = sneak(["torchlight"], "4 5 6");
    expect([edges(lit, "test"), lit.conditions("Dummy")]).toEqual([["disadvantage"], []]);
  });
});

describe("sizeEdges, p. 47", () => {
  test.each([
    ["attacks", "human", "G", "advantage", "plain"],
    ["both", "human", "L", "plain", "plain"],
    ["both", "human", "H", "advantage", "plain"],
    // A foe three sizes larger attacks with Disadvantage, and one two sizes smaller with Advantage.
    ["both", "human", "G", "advantage", "advantage"],
    ["both", "halfling", "H", "advantage", "advantage"],
    ["both", "human", "S", "plain", "plain"],
    ["both", "human", "T", "plain", "disadvantage"],
    ["attacks", "human", "T", "plain", "plain"],
  ])("%s: a %s against size %s attacks %s and defends %s", (sizeEdges, race, size, attack, defense) => {
    expectEdges({ party: [hero({ race })], foes: [dummy({ size })], rules: { sizeEdges } }, attack, defense);
  });
});
