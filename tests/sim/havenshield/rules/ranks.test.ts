import { describe, expect, test } from "vitest";
import { battle, dummy, hero } from "../../../support/battle.ts";

const moves = (fight, who = "Hero") => fight.of("move", who).map(({ yards }) => yards);
const victims = (fight) => fight.of("defense").map(({ who }) => who);
const STILL = { move: 0 };

describe("closing the gap, p. 44", () => {
  test("half of Move 10 and an attack", () => {
    const fight = battle({ distance: 5, dice: "4 4" });
    expect([moves(fight), fight.damage("Dummy")]).toEqual([[5], [8]]);
  });

  test("a yard more takes the whole turn, and the foe strikes first", () => {
    const fight = battle({ distance: 6, dice: "4 4" });
    expect([moves(fight), fight.damage("Dummy"), fight.damage()]).toEqual([[6], [], [10]]);
  });

  test.each([
    ["a Human", {}, 5 + 20],
    ["an Elf with DEX 2", { race: "adunaic-elf", attributes: { dex: 2 } }, 7 + 28],
    ["a Dwarf in heavy plate with a heavy shield", { race: "sun-dwarf", armor: "heavy-plate", shield: "heavy" }, 1 + 6],
  ])("%s covers half its Move and then twice its Move", (_, character, yards) => {
    expect(moves(battle({ party: [hero(character)], distance: 100, rules: { maxRounds: 1 } }))).toEqual([yards]);
  });

  test("a foe closes by its own Move, and the ground that both cover adds up", () => {
    const fight = battle({ foes: [dummy({ move: 12 })], distance: 31, dice: "4 4" });
    expect([moves(fight), moves(fight, "Dummy"), fight.damage()]).toEqual([[25], [6], [10]]);
  });

  test("a Health Surge uses up the Fast Action", () => {
    const fight = battle({ party: [hero({ currentHealth: 50 })], tactics: { party: { healAt: 0.5 } }, distance: 5, dice: "3, 4 4" });
    expect([fight.damage("Dummy"), fight.damage()]).toEqual([[], [10]]);
  });
});

describe("range, pp. 34-35", () => {
  test.each([
    ["compound-bow", 40],
    ["crossbow", 45],
    ["hand-crossbow", 20],
    ["short-bow", 24],
    ["long-bow", 40],
    ["throwing-axe", 6],
    ["throwing-knife", 8],
    ["throwing-spear", 12],
  ])("%s: %i yards after a walk of 5, and Disadvantage beyond", (weapon, range) => {
    const shot = (distance, dice) =>
      battle({ party: [hero({ weapon })], foes: [dummy(STILL)], distance, rules: { maxRounds: 1 }, dice }).of("attack")[0].edge;
    expect([shot(range + 5, "3 4"), shot(range + 6, "3 4 5")]).toEqual(["plain", "disadvantage"]);
  });

  test("each back rank adds 6 yards", () => {
    const shot = (weapon, rank, dice) =>
      battle({
        party: [hero({ weapon, rank }), hero({ name: "Friend" })],
        foes: [dummy({ name: "Guard", health: 300 }), dummy({ rank: "back" })],
        dice,
      }).of("attack")[0];
    expect(shot("throwing-spear", "back", "3 4")).toMatchObject({ target: "Dummy", edge: "plain" });
    expect(shot("throwing-knife", "back", "3 4 5")).toMatchObject({ target: "Dummy", edge: "disadvantage" });
    expect(shot("throwing-axe", "front", "3 4")).toMatchObject({ target: "Dummy", edge: "plain" });
  });
});

describe("ranks", () => {
  const party = [hero({ name: "Front" }), hero({ name: "Back", rank: "back", health: 100 })];
  const assault = (foes, dice, more = {}) =>
    battle({ party, foes, first: "foes", tactics: { foes: { target: "weakest" } }, dice, ...more });

  test("a character's blade stops at the front rank, and an arrow does not", () => {
    const foes = [dummy({ name: "Front" }), dummy({ name: "Back", rank: "back", health: 100 })];
    expect(battle({ foes, dice: "3 4" }).of("attack")[0].target).toBe("Front");
    expect(battle({ party: [hero({ weapon: "long-bow" })], foes, dice: "3 4" }).of("attack")[0].target).toBe("Back");
  });

  test("attackers beyond three to a front-ranker get past, anew in each round", () => {
    const round = "6 6, 6 6, 6 6, 6 6";
    const each = ["Front", "Front", "Front", "Back"];
    expect(victims(assault([dummy({ count: 4 })], `${round}, 1 2, 1 2, ${round}`))).toEqual([...each, ...each]);
  });

  test("two front-rankers hold six", () => {
    const fight = assault([dummy({ count: 7 })], "6 6, ".repeat(7), { party: [...party, hero({ name: "Other" })] });
    expect(victims(fight)).toEqual([...Array(6).fill("Front"), "Back"]);
  });

  test("a foe with many attacks is one attacker", () => {
    expect(victims(assault([dummy({ count: 2, damage: [1, 1, 1] })], "6 6, ".repeat(6)))).toEqual(Array(6).fill("Front"));
  });

  test("the back rank is reached once the front has fallen", () => {
    expect(victims(assault([dummy({ damage: [200, 1] })], "2 2, 2 2"))).toEqual(["Front", "Back"]);
  });

  test.each([
    ["flies", { fly: 10 }, ["open-sky"], "Back"],
    ["has wings but no room", { fly: 10 }, [], "Front"],
    ["burrows", { burrow: 5 }, [], "Back"],
    ["teleports", { abilities: [{ name: "Blink", rules: [{ teleports: 10 }] }] }, [], "Back"],
  ])("a foe that %s", (_, foe, scene, victim) => {
    expect(victims(assault([dummy(foe)], "6 6", { scene }))).toEqual([victim]);
  });

  test("a Mage and an archer stand at the back unless told otherwise", () => {
    const unplaced = [{ class: "mage" }, { weapon: "long-bow" }, { class: "rogue" }, {}].map((character, index) =>
      hero({ ...character, name: `No. ${index}`, rank: undefined }),
    );
    expect(battle({ party: unplaced }).fight.characters.map(({ back }) => back)).toEqual([true, true, false, false]);
  });

  test.each([
    ["unlimited", 3, ["Weak", "Weak", "Weak"]],
    [2, 3, ["Weak", "Weak", "Hero"]],
    [1, 2, ["Weak", "Hero"]],
  ])("attackersPerTarget %s lets %i of three foes attack", (attackersPerTarget, attacks, expected) => {
    const more = { party: [hero(), hero({ name: "Weak", health: 100 })], rules: { attackersPerTarget } };
    const fight = assault([dummy({ count: 3 })], `${"6 6, ".repeat(attacks)} 1 2`, more);
    expect([victims(fight), fight.of("attack").length]).toEqual([expected, 1]);
  });
});
