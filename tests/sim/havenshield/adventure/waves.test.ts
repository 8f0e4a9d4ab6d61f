import { describe, expect, test } from "vitest";
import { battle, dummy, hero, resolve } from "../../../support/battle.ts";
import { brokenInvariants } from "../../../support/invariants.ts";
import { cell, simulate } from "../../../support/run.ts";

const QUIET = "1 2 miss, 6 6 defends";
const WARRIORS = [{ class: "warrior", level: 3, count: 4, descriptor: "none", items: [] }];
const late = (arrives, more = {}) => dummy({ name: "Late", arrives, ...more });

/** The round in which it came, if it did. */
function cameIn({ events }) {
  const at = events.findIndex((event) => event.arrives);
  return at < 0 ? undefined : events.findLast((event, index) => index < at && event.type === "round").round;
}

describe("a wave", () => {
  test("joins as its round begins, and acts in it", () => {
    const fight = battle({ foes: [dummy(), late(2)], dice: `${QUIET}, ${QUIET}, 6 6` });
    expect(fight.of("defense").map(({ attacker }) => attacker)).toEqual(["Dummy", "Dummy", "Late"]);
  });

  test("keeps the fight going when the first foes have fallen, with no escalation meanwhile", () => {
    const fight = battle({ foes: [dummy({ health: 7 }), late(4, { health: 7 })], escalateAfter: [1, 2, 3], dice: "3 4, 3 4" });
    expect([cameIn(fight), fight.outcome, fight.of("escalation")]).toEqual([4, "win", []]);
  });

  test("comes the round after someone falls, or so many rounds later", () => {
    const round = (after) => cameIn(battle({ foes: [dummy({ health: 7 }), late({ falls: "Dummy", after })], dice: "3 4" }));
    expect([round(0), round(2)]).toEqual([2, 4]);
  });

  test("waits for all of a name to fall", () => {
    const foes = [dummy({ health: 7, count: 2 }), late({ falls: "Dummies" })];
    expect(cameIn(battle({ foes, dice: "3 4, 6 6, 3 4" }))).toBe(3);
  });

  test("comes when someone has half of its health, even if it heals at once", () => {
    const heals = [{ name: "Mend", on: "turn", target: "self", do: { heal: 20 } }];
    const round = (health) =>
      cameIn(battle({ foes: [dummy({ health, abilities: heals }), late({ bloodied: "Dummy" })], dice: "3 4, 6 6" }));
    expect([round(14), round(15)]).toEqual([2, undefined]);
  });

  test("comes at an escalation, and never if the fight is won before it", () => {
    const foes = [dummy({ health: 7 }), late({ escalation: 1 })];
    expect(cameIn(battle({ foes, escalateAfter: [2], dice: `${QUIET}, ${QUIET}` }))).toBe(3);
    expect(battle({ foes, dice: "3 4" }).outcome).toBe("win");
  });

  test("does on arrival what it would do as a fight starts", () => {
    const abilities = [{ name: "Roar", on: "start", target: "enemies", do: { damage: 5 } }];
    expect(
      [battle({ foes: [dummy(), late(2, { abilities })], dice: "" }), battle({ foes: [dummy(), late(2, { abilities })], dice: QUIET })].map(
        (fight) => fight.damage(),
      ),
    ).toEqual([[], [5]]);
  });

  test("of allies does not undo a wipe", () => {
    expect(battle({ party: [hero({ health: 10 })], allies: [late(3)], dice: "1 2, 1 2, 6" }).outcome).toBe("loss");
  });

  test("in round 1 is no wave at all", async () => {
    const [waved, plain] = await Promise.all(
      [{ arrives: 1 }, {}].map((more) =>
        simulate({ party: WARRIORS, foes: ["3 orcs", { monster: "ogre", count: 3, ...more }] }, { fights: 300 }),
      ),
    );
    expect(waved.metrics).toEqual(plain.metrics);
  });

  test("that a delayed summons brings is waited for too", async () => {
    const sentry = {
      monster: "goblin",
      abilities: [{ name: "Alarm", on: "start", do: { after: 2, later: { summon: "ogre", count: 4 } } }],
    };
    const [summoned, waved] = await Promise.all(
      [[sentry], ["goblin", { monster: "ogre", count: 4, arrives: 4 }]].map((foes) => simulate({ party: WARRIORS, foes })),
    );
    expect(summoned.metrics.healthLost.low).toBeLessThan(waved.metrics.healthLost.high);
    expect(summoned.metrics.healthLost.high).toBeGreaterThan(waved.metrics.healthLost.low);
  });

  test("in a fight in progress, is on the field once its round has come", () => {
    const fight = (start) => battle({ foes: [dummy(), late({ falls: "Dummy" })], start, dice: "" });
    expect(fight({ round: 3, down: ["Dummy"], arrivals: { late: 2 }, health: { Late: 9 } }).health("Late")).toBe(9);
    expect(cameIn(fight({ round: 3, down: ["Dummy"] }))).toBe(3);
    expect(cameIn(fight({ round: 3, down: ["Dummy"], arrivals: { Late: 5 } }))).toBe(5);
  });

  test("has no health in the curves before it comes, and cannot be killed before then", async () => {
    const result = await simulate(
      { party: [hero()], foes: [dummy({ health: 1, defense: 0 }), late(3, { health: 1, defense: 0 })] },
      { fights: 50 },
    );
    expect([0, 1, 2, 3].map((round) => cell(result, "health", "Foes", round).value)).toEqual([1, 0, 0, 0]);
    expect([1, 2, 3].map((round) => cell(result, "roundsToKill", "Late", round).value)).toEqual([0, 0, 1]);
  });
});

describe("a rolled count", () => {
  test.each(["1d6+2 goblins", "d6 + 2 goblins", "(1D6+2) × Goblin", "1d6+2x goblins"])("may be written %s", (foes) => {
    expect(
      resolve({ party: "warrior", foes: `ogre + ${foes}, orc` }).scenario.foes.map(({ count }) => String(count).replace(/^d/, "1d")),
    ).toEqual(["1", "1d6+2", "1"]);
  });

  test("brings as many as the dice show", () => {
    const present = (die) => battle({ foes: [dummy({ count: "1d4-1" })], dice: `${die}` }).of("creature").length;
    expect([1, 2, 4].map(present)).toEqual([0, 1, 3]);
  });

  test("is the mean of its counts", async () => {
    const of = (count, fights) => simulate({ party: WARRIORS, foes: [{ monster: "ogre", count }] }, { fights });
    const [rolled, ...each] = await Promise.all([of("1d3+6", 6000), of(7, 4000), of(8, 4000), of(9, 4000)]);
    const mean = each.reduce((sum, { metrics }) => sum + metrics.win.value / 3, 0);
    expect(each[0].metrics.win.value - each[2].metrics.win.value).toBeGreaterThan(0.2);
    expect(Math.abs(rolled.metrics.win.value - mean)).toBeLessThan(0.02);
    expect(Math.abs(cell(rolled, "takesPart", "Fights", "Ogre 9").value - 1 / 3)).toBeLessThan(0.02);
  });

  test("has its rounds to kill counted among the fights that it is in", async () => {
    const result = await simulate({ party: [hero()], foes: [dummy({ count: "1d2", health: 1, defense: 0 })] }, { fights: 200 });
    expect([1, 2].map((round) => cell(result, "roundsToKill", "Dummy 2", round).value)).toEqual([0, 1]);
  });
});

test.each(["troll", "stirge", "succubus", "skeleton", "giant spider", "mage:5", "basilisk", "dretch"])(
  "casters, lulls, traps and %s together break no invariant",
  (name) => {
    const foe = name === "mage:5" ? { npc: "mage", level: 5 } : { monster: name };
    const data = {
      party: "paladin:6, assassin:6, 2 mage:6",
      gear: "by-level",
      tactics: { party: { preset: "expert", retreatAt: 0.2 }, foes: { preset: "cunning", breakAt: 0.1 } },
      scene: "foes-sneak",
      allies: [{ name: "Ward", npc: "rogue", arrives: 2 }],
      foes: [
        "1d3-1 goblins",
        { ...foe, name: "Boss", arrives: 3 },
        { ...foe, name: "Kin", count: "1d3", arrives: { bloodied: "Boss", after: 1 } },
      ],
      hazards: ["pit", { hazard: "crushing-room", round: 6 }],
      objective: { protect: "Ward", slay: "Kin", within: 12 },
    };
    expect(brokenInvariants(data, 25)).toEqual([]);
  },
);
