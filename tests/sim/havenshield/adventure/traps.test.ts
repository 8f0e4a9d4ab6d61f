import { describe, expect, test } from "vitest";
import { battle, dummy, hero } from "../../../support/battle.ts";
import { simulate } from "../../../support/run.ts";
import { covers } from "../../../support/study.ts";

const DARTS = { name: "Darts", on: "start", target: "enemies", do: { save: { dex: 9 }, fail: { damage: 10 } } };
const room = (hazard, dice, more = {}) => battle({ foes: [], hazards: [hazard], dice, ...more });
const tests = (fight) => fight.of("test").map(({ who, attribute, dn, total }) => `${who} ${attribute} ${dn}: ${total}`);

describe("a room with no foes", () => {
  test("is got through once its trap has gone off", () => {
    const fight = room(DARTS, "4 4");
    expect([fight.damage(), fight.outcome, fight.of("initiative")]).toEqual([[10], "win", []]);
  });

  test("can be a wipe", () => {
    expect(room(DARTS, "4 4, 6", { party: [hero({ health: 10 })] }).outcome).toBe("loss");
  });

  test("lasts while a poison runs its course, as a fight with that trap does", () => {
    const gas = { name: "Gas", target: "enemies", do: { condition: "choking", rounds: 3, each: { damage: 2 } } };
    expect([room(gas, ""), room(gas, "3 4", { foes: [dummy({ health: 7 })] })].map((fight) => fight.damage())).toEqual([
      [2, 2, 2],
      [2, 2, 2],
    ]);
  });

  test("does each round's harm once, or for as long as the party must stay", () => {
    const heat = { name: "Heat", on: "round-end", target: "enemies", do: { damage: 3 } };
    expect([room(heat, ""), room(heat, "", { objective: { survive: 3 } })].map((fight) => fight.damage())).toEqual([[3], [3, 3, 3]]);
  });

  test("becomes a fight if its trap brings foes", () => {
    const fight = room({ name: "Gong", do: { summon: dummy({ health: 7 }) } }, "3 4");
    expect([fight.of("attack").length, fight.outcome]).toEqual([1, "win"]);
  });
});

describe("noticing and disarming", () => {
  const party = [hero(), hero({ name: "Rogue", class: "rogue" })];

  test("a trap that is noticed is avoided", () => {
    expect([room({ ...DARTS, notice: 8 }, "4 4"), room({ ...DARTS, notice: 8 }, "3 4, 4 4")].map((fight) => fight.damage())).toEqual([
      [],
      [10],
    ]);
  });

  test("one that must be disarmed goes off on a failure", () => {
    const trap = { ...DARTS, notice: 8, disarm: 10 };
    expect([room(trap, "4 4, 5 5"), room(trap, "4 4, 4 5, 4 4")].map((fight) => fight.damage())).toEqual([[], [10]]);
  });

  test("the Rogue makes both tests, and adds SKI to them and to its save (p. 24)", () => {
    const fight = room({ ...DARTS, notice: 8, disarm: 10 }, "3 4, 4 4, 4 4, 4 4", { party });
    expect(tests(fight)).toEqual(["Rogue per 8: 8", "Rogue dex 10: 9", "Hero dex 9: 8", "Rogue dex 9: 9"]);
  });

  test("the book's pit is found on PER 12 by a party that is searching, and not by one in a fight (p. 69)", () => {
    expect([room("pit", "6 6"), battle({ hazards: ["pit"], dice: "6 6" })].map(tests)).toEqual([["Hero per 12: 12"], ["Hero dex 10: 12"]]);
  });

  test("one that is harmless in a fight in progress stays so", () => {
    expect(battle({ hazards: ["slick-floor"], start: { round: 2, harmless: "slick floor" }, dice: "" }).conditions()).toEqual([]);
  });
});

describe("a crushing room", () => {
  test("keeps the party in after the foes have fallen, until the release is worked", () => {
    const tactics = { party: { rescue: "never" } };
    const fight = (dice) => battle({ hazards: ["crushing-room"], foes: [dummy({ health: 7 })], tactics, dice });
    expect([fight("3 4, 1 1 2, 1 1 2").damage(), fight("3 4, 6 6 6, 6 6").outcome]).toEqual([[20], "win"]);
  });

  test("does so under an objective too, whose deadline is for the foes alone", () => {
    const given = { hazards: ["crushing-room"], foes: [dummy({ health: 7 })], tactics: { party: { rescue: "never", stance: "normal" } } };
    for (const objective of [{ slay: "Dummy" }, { within: 1 }])
      expect(["3 4", "3 4, 6 6 6, 6 6"].map((dice) => battle({ ...given, objective, dice }).outcome)).toEqual([undefined, "win"]);
  });

  test("is searched by everyone when there is nobody to fight", () => {
    expect(tests(room("crushing-room", "1 2 3, 1 2 3", { party: [hero(), hero({ name: "Friend" })] }))).toHaveLength(2);
  });
});

test("a trap's odds are the dice's", async () => {
  // 2d6 falls short of 8 in 21 throws of 36, reaches 10 in 6, and falls short of 9 in 26.
  const goesOff = 21 / 36 + (15 / 36) * (30 / 36);
  const { metrics } = await simulate({ party: [hero()], hazards: [{ ...DARTS, notice: 8, disarm: 10 }] }, { fights: 20_000 });
  expect(covers(metrics.damageTaken, 10 * goesOff * (26 / 36))).toBe(true);
  expect([metrics.win.value, metrics.xp.value]).toEqual([1, 0]);
});
