import { describe, expect, test } from "vitest";
import { battle, dummy, hero } from "../../../support/battle.ts";

const tests = (fight) => fight.of("test").map(({ who, attribute, dn, edge }) => `${who} ${attribute} ${dn} ${edge}`);
const QUIET_ROUND = "1 2 miss, 6 6 defends";

describe("a pit, p. 69", () => {
  const pit = (dice, more = {}) => battle({ hazards: ["pit"], dice, ...more });

  test("is avoided on DEX 10", () => {
    const fight = pit("5 5, 3 4");
    expect([fight.saves(), fight.damage(), fight.damage("Dummy")]).toEqual([["DEX 10"], [], [7]]);
  });

  test("deals 10, and keeps its victim until a STR 8 test, which takes the turn", () => {
    const fight = pit("4 5 falls, 3 3 fails by 1, 6 6, 3 4 climbs out, 6 6, 4 5 attacks");
    expect([fight.saves(), fight.damage(), fight.damage("Dummy")]).toEqual([["DEX 10", "STR 8", "STR 8"], [10], [9]]);
  });

  test("opens once, in its round, under one of the front rank", () => {
    const party = [hero({ name: "Rear", rank: "back" }), hero(), hero({ name: "Friend" })];
    const round = "1 2, 1 2, 1 2, 6 6";
    const fight = pit(`${round}, #1, 5 5, ${round}, ${round}`, { party, hazards: [{ hazard: "pit", round: 2 }] });
    expect(tests(fight)).toEqual(["Friend dex 10 plain"]);
  });
});

describe("a crushing room, p. 69", () => {
  const room = (dice, more = {}) => battle({ hazards: ["crushing-room"], dice, ...more });

  test("deals 20 to both sides at the end of every round from the third", () => {
    const after = (rounds) => room(Array(rounds).fill(QUIET_ROUND).join(), { tactics: { party: { rescue: "never" } } });
    expect([2, 3, 4].map((rounds) => after(rounds).damage())).toEqual([[], [20], [20, 20]]);
    expect(after(4).damage("Dummy")).toEqual([20, 20]);
  });

  test("stops once the release is found on PER 12 with Disadvantage, and disabled on DEX 12", () => {
    const fight = room(`5 6 6 fails by 1, 6 6, 6 6 6 found, 6 6, 6 6 disabled, 6 6, ${QUIET_ROUND}`);
    expect(tests(fight)).toEqual(["Hero per 12 disadvantage", "Hero per 12 disadvantage", "Hero dex 12 plain"]);
    expect([fight.damage(), fight.of("attack").length]).toEqual([[], 1]);
  });

  test("closes a round sooner for a failed attempt to disable it", () => {
    expect(room("6 6 6 found, 6 6, 5 6 fails by 1, 6 6").damage()).toEqual([20]);
    expect(room("5 6 6 not found, 6 6, 5 6 6 not found, 6 6").damage()).toEqual([]);
  });

  test("a Rogue, or a character with PER as a Primary, searches on a plain roll", () => {
    expect(tests(room("6 6", { party: [hero({ primary: ["per", "soc"] })] }))).toEqual(["Hero per 12 plain"]);
    expect(room("5 6", { party: [hero({ class: "rogue" })] }).of("test")).toMatchObject([{ edge: "plain", total: 12, passed: true }]);
  });

  test("the keenest character searches while the others fight", () => {
    const fight = room("3 4, 1 2 3", { party: [hero(), hero({ name: "Keen", attributes: { per: 2 } })] });
    expect([fight.damage("Dummy"), tests(fight)]).toEqual([[7], ["Keen per 12 disadvantage"]]);
  });
});

describe("a slick floor, p. 69", () => {
  const floor = (dice) => battle({ hazards: ["slick-floor"], foes: [dummy()], dice });

  test("gives Disadvantage on Attack and Defense Rolls, and a hit needs no test", () => {
    const fight = floor("3 4 6, 4 5 6");
    expect([fight.damage("Dummy"), fight.damage(), fight.saves()]).toEqual([[7], [10], []]);
  });

  test("a miss takes DEX 10 to stay up", () => {
    expect([floor("1 2 6, 5 5").saves(), floor("1 2 6, 5 5").conditions()]).toEqual([["DEX 10"], ["on a slick floor"]]);
    expect(floor("1 2 6, 4 5").conditions()).toEqual(["on a slick floor", "prone"]);
  });

  test("getting up takes another DEX 10", () => {
    const rising = (roll) => floor(`1 2 6 miss, 4 5 falls, 6 6 6, ${roll}`);
    expect(rising("5 5").saves()).toEqual(["DEX 10", "DEX 10"]);
    expect(["5 5", "4 5"].map((roll) => rising(roll).conditions().includes("prone"))).toEqual([false, true]);
  });
});
