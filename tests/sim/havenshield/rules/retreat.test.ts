import { describe, expect, test } from "vitest";
import { battle, dummy, hero } from "../../../support/battle.ts";
import { simulate } from "../../../support/run.ts";

// A human's Move is 10, so against DN 7 + 10 the chase needs a 7 on the dice.
const chaser = (changes = {}) => dummy({ move: 10, ...changes });
const flee = (dice, { tactics, ...more } = {}) =>
  battle({ foes: [chaser()], dice, ...more, tactics: { party: { retreatInRound: 1, ...tactics?.party }, foes: tactics?.foes } });
const UNPURSUED = { tactics: { foes: { pursue: false } } };
const steps = (fight) => fight.of("chase").map(({ step }) => step);
const flights = (fight) => fight.of("flight").map(({ how }) => how);

describe("when the party runs", () => {
  test("never, unless told to", () => {
    expect(battle({ party: [hero({ currentHealth: 1 })], dice: "1 2 miss, 6 6, 1 2 miss" }).of("flight")).toEqual([]);
  });

  test("retreatInRound: as that round begins, before anyone acts", () => {
    const fight = flee("1 2 miss, 6 6 defends, 6 6 on the way out", { tactics: { party: { retreatInRound: 2 }, foes: { pursue: false } } });
    expect([fight.outcome, fight.fight.round, fight.of("attack").length, fight.state()]).toEqual(["escape", 2, 1, "fled"]);
  });

  test("retreatAt: at that share of the whole party's health, and not a point above", () => {
    const at = (currentHealth) =>
      battle({ party: [hero(), hero({ name: "Friend", currentHealth })], tactics: { party: { retreatAt: 0.6 } } });
    expect([flights(at(40)), flights(at(41))]).toEqual([["retreats"], []]);
  });

  test("retreatAt: in the round after the wound that takes it there", () => {
    const tactics = { party: { retreatAt: 0.95 }, foes: { pursue: false } };
    const fight = battle({ tactics, dice: "1 2 miss, 2 2 hit for 10, 6 6 on the way out" });
    expect([fight.outcome, fight.fight.round, fight.health()]).toEqual(["escape", 2, 190]);
  });
});

describe("the way out, p. 47", () => {
  test("is one Defense Roll, and a failure costs the foe's damage", () => {
    expect(flee("5 5 meets 10", UNPURSUED).damage()).toEqual([]);
    const fight = flee("4 5 fails by 1", UNPURSUED);
    expect([fight.attks(), fight.damage(), fight.outcome]).toEqual([[10], [10], "escape"]);
  });

  test("is one roll even against a foe with three attacks, or three foes", () => {
    expect(flee("2 2", { ...UNPURSUED, foes: [chaser({ damage: [10, 10, 10] })] }).damage()).toEqual([10]);
    expect(flee("2 2", { ...UNPURSUED, foes: [chaser({ count: 3 })] }).damage()).toEqual([10]);
  });

  test("is made by each of the front rank, and not by the back", () => {
    const party = [hero(), hero({ name: "Friend" }), hero({ name: "Rear", rank: "back" })];
    const fight = flee("6 6, 6 6", { ...UNPURSUED, party });
    expect([fight.of("defense").map(({ who }) => who), fight.state("Rear")]).toEqual([["Hero", "Friend"], "fled"]);
  });

  test("takes no roll while the sides are apart", () => {
    expect(flee("", { ...UNPURSUED, distance: 5 }).outcome).toBe("escape");
  });

  test("is a loss if it drops the last character", () => {
    expect(flee("2 2 hit, 6 Out of Action", { party: [hero({ currentHealth: 10 })] }).outcome).toBe("loss");
  });
});

describe("the chase, pp. 41-42", () => {
  test("three successes lead from Near to Gone", () => {
    const fight = flee("6 6 out, 3 4, 3 4, 3 4");
    expect(fight.of("chase").map(({ total, dn }) => [total, dn])).toEqual(Array(3).fill([17, 17]));
    expect([steps(fight), fight.outcome]).toEqual([[2, 3, 4], "escape"]);
  });

  test("each failure loses a step, and Close ends it", () => {
    const fight = flee("6 6 out, 3 4, 3 4, 3 3, 3 3, 3 3");
    expect([steps(fight), flights(fight)]).toEqual([
      [2, 3, 2, 1, 0],
      ["retreats", "caught"],
    ]);
  });

  test.each([
    ["M", 19],
    ["L", 19],
    ["H", 21],
    ["G", 23],
  ])("a foe of size %s and Move 12 sets DN %i", (size, dn) => {
    expect(flee("6 6 out, 1 2", { foes: [chaser({ size, move: 12 })] }).of("chase")[0].dn).toBe(dn);
  });

  test("the fastest foe sets the DN, and the slowest character rolls", () => {
    const party = [hero(), hero({ name: "Slow", attributes: { dex: -1 } })];
    const fight = flee("6 6, 6 6, 1 2", { party, foes: [chaser({ move: 4 }), chaser({ name: "Fast", move: 14 })] });
    expect(fight.of("chase")).toMatchObject([{ who: "Slow", dn: 21, total: 3 + 9 }]);
  });

  test("a head start of a foe's full run is worth a step", () => {
    expect(steps(flee("3 4, 3 4", { distance: 20 }))).toEqual([3, 4]);
    expect(steps(flee("3 4, 3 4, 3 4", { distance: 19 }))).toEqual([2, 3, 4]);
  });

  test("fog gives Advantage", () => {
    const fight = flee("1 3 4, 1 3 4, 1 3 4", { scene: ["fog"], distance: 5 });
    expect([fight.of("chase")[0].edge, fight.outcome]).toEqual(["advantage", "escape"]);
  });

  test("there is none if the foes do not pursue, or cannot move", () => {
    for (const fight of [flee("6 6", UNPURSUED), flee("6 6", { foes: [chaser({ move: 0 })] })])
      expect([steps(fight), fight.outcome]).toEqual([[], "escape"]);
  });

  test("those caught lose the round, and then stand and fight", () => {
    const fight = flee("6 6 out, 3 3 caught, 2 2 the foe hits, 3 4 round two, 6 6, 3 4 round three");
    expect([flights(fight), fight.of("idle", "Hero").length]).toEqual([["retreats", "caught"], 1]);
    expect([fight.damage(), fight.damage("Dummy")]).toEqual([[10], [7, 7]]);
  });
});

describe("archers in the chase, p. 42", () => {
  const foes = [chaser({ abilities: [{ name: "Bow", rules: [{ strikes: { range: 30 } }] }] })];
  const shots = (fight) => fight.of("defense").map(({ edge, result }) => [edge, result]);

  test("a shot at Near is defended with Advantage, and a miss is a step gained without a roll", () => {
    const fight = flee("1 5 5 missed, 3 4, 3 4", { foes, distance: 5 });
    expect([shots(fight), steps(fight), fight.outcome]).toEqual([[["advantage", "miss"]], [3, 4], "escape"]);
  });

  test("a hit wounds, and ends the chase", () => {
    const fight = flee("1 4 5", { foes, distance: 5 });
    expect([fight.damage(), steps(fight), flights(fight)]).toEqual([[10], [], ["retreats", "caught"]]);
  });

  test("an NPC with a bow shoots too", () => {
    const fight = flee("6 6 6", { foes: [{ npc: "rogue", weapon: "long-bow" }], distance: 5 });
    expect(shots(fight)).toEqual([["advantage", "miss"]]);
  });
});

describe("the fallen", () => {
  const party = [hero({ name: "Friend", currentHealth: 10 }), hero()];
  const leaving = (fallen, afterWipe, dice) =>
    flee(`2 2 drops Friend, 6 6, ${dice}`, { party, rules: { afterWipe }, tactics: { party: { fallen } } });
  const fates = (fight) => [fight.outcome, fight.state("Friend"), fight.of("out-of-action").map(({ result }) => result)];

  test.each(["roll", "die"])("when carried, give the chase Disadvantage and roll on the table, under afterWipe: %s", (afterWipe) => {
    const fight = leaving("carry", afterWipe, "3 4 6, 3 4 6, 3 4 6, 5 Out of Action");
    expect(fight.of("chase").map(({ edge }) => edge)).toEqual(Array(3).fill("disadvantage"));
    expect(fates(fight)).toEqual(["escape", "down", [5]]);
  });

  test("one who cannot run is a burden too, when carried", () => {
    const numbing = { on: ["start"], target: "enemies", do: [{ save: { str: 10 }, fail: [{ condition: "numb", status: ["helpless"] }] }] };
    const foes = [chaser({ abilities: [{ name: "Numbing", rules: [numbing] }] })];
    const fight = flee("1 1 Friend fails, 6 6, 3 4 6", { party, foes, distance: 5 });
    expect(fight.of("chase")[0].edge).toBe("disadvantage");
  });

  test("when left, slow nobody, and roll under afterWipe: roll", () => {
    expect(fates(leaving("leave", "roll", "3 4, 3 4, 3 4, 5 Out of Action"))).toEqual(["escape", "down", [5]]);
  });

  test("when left, die under afterWipe: die", () => {
    expect(fates(leaving("leave", "die", "3 4, 3 4, 3 4"))).toEqual(["escape", "dead", []]);
  });
});

test("the chance of escape is that of the chase graph, and the outcomes sum to 1", async () => {
  // Nobody can drop, so whoever is caught draws. A walk from 1 that rises 21 times in 36 reaches 4 before 0 with this chance.
  const odds = 15 / 21;
  const expected = (1 - odds) / (1 - odds ** 4);
  const data = { party: [hero()], foes: [chaser()], rules: { maxRounds: 2 }, tactics: { party: { retreatInRound: 1 } } };
  const { win, loss, draw, escape: escaped } = (await simulate(data, { fights: 4000 })).metrics;
  expect(Math.abs(escaped.value - expected)).toBeLessThan(4 * Math.sqrt((expected * (1 - expected)) / 4000));
  expect([win.value, loss.value]).toEqual([0, 0]);
  expect(draw.value + escaped.value).toBeCloseTo(1, 12);
});
