import { describe, expect, test } from "vitest";
import { dummy, hero, resolve } from "../../../support/battle.ts";
import { ambush, day, wound } from "./support.ts";

const then = (...first) => [...first, ambush()];
const FRAIL = { level: { max: 1 } };
/** The Hero is level 1, so `FRAIL` picks it out, and its Friend goes first. */
const pair = (changes = {}, friend = hero({ name: "Friend", level: 2 })) => [friend, hero({ health: 10, ...changes })];
const felled = (more = {}) => ambush(wound(50), { where: FRAIL, ...more });
const mage = (changes = {}) => hero({ class: "mage", level: 5, weapon: "staff", schools: [], minorSpells: [], ...changes });

describe("health and rests, p. 41", () => {
  test("wounds add up with no rest", () => {
    const played = day({ encounters: then(ambush(wound(30)), ambush(wound(25))), dice: "4 5, 4 5, 4 5" });
    expect([played.arriving("health"), played.outcome]).toEqual([[200, 170, 145], "win"]);
  });

  test("a short rest gives 1d6 + level, and a long one a d6 for each level", () => {
    const encounters = then(ambush(wound(50), { rest: "short" }), ambush([], { rest: "long" }));
    const played = day({ party: [hero({ level: 3 })], encounters, dice: "4 5, 2 short, 4 5, 1, 5, 6 long" });
    expect(played.arriving("health")).toEqual([200, 155, 167]);
  });

  test("neither goes past the maximum, and the day's last rest is not taken", () => {
    const played = day({ encounters: [ambush(wound(2), { rest: "short" }), ambush(wound(9), { rest: "long" })], dice: "4 5, 6, 4 5" });
    expect([played.arriving("health"), played.of("rest").length, played.outcome]).toEqual([[200, 200], 1, "win"]);
  });

  test("currentHealth and start hold only for the first encounter", () => {
    const played = day({
      party: [hero({ currentHealth: 20 })],
      start: { round: 4, escalation: 2 },
      encounters: then(ambush([], { rest: "short" })),
      dice: "4 5, 6, 4 5",
    });
    expect(played.arriving("health")).toEqual([20, 27]);
    expect(played.of("round")).toMatchObject([
      { round: 4, escalation: 2 },
      { round: 1, escalation: 0 },
    ]);
  });

  test("a loss or a draw ends the day", () => {
    expect(day({ encounters: then(ambush(wound(500))), dice: "6" })).toMatchObject({ outcome: "loss" });
    const drawn = day({ rules: { maxRounds: 1 }, encounters: then(ambush()), dice: "1 2 miss, 6 5 dodged" });
    expect([drawn.outcome, drawn.of("encounter").length]).toEqual(["draw", 1]);
  });
});

describe("Usage Points, p. 51", () => {
  const usage = (rests, dice) =>
    day({
      party: [mage()],
      start: { spent: { Hero: { usage: 3 } } },
      encounters: then(...rests.map((rest) => ambush([], { rest }))),
      dice,
    })
      .arriving("usage")
      .slice(1);

  test("a short rest gives one on a 6, only once a day", () => {
    expect(usage(["none", "short", "short", "short"], "4 5, 4 5, 5 no, 4 5, 6 yes, 4 5")).toEqual([0, 0, 1, 1]);
  });

  test("a long rest gives one, up to MAG, and begins a new day", () => {
    expect(usage(["short", "long", "short", "long"], "4 5, 6, 4 5, 4 5, 6, 4 5")).toEqual([1, 2, 3, 3]);
  });
});

describe("what runs out", () => {
  const zap = (limit) => [{ name: "Zap", ...limit, target: "enemy", do: [{ damage: 500 }] }];
  const tough = (rest = "none") => ({ foes: [dummy({ health: 100, damage: [60] })], rest });
  const zapping = (limit, encounters, tactics = {}) =>
    day({ powers: zap(limit), party: [hero({ powers: ["zap"] })], tactics: { powers: "all", ...tactics }, encounters });

  test("a daily power comes back with a long rest only", () => {
    expect(zapping({ perDay: 3 }, [tough(), tough("short"), tough("long"), tough()]).arriving("zap")).toEqual([3, 2, 1, 3]);
  });

  test("a power for each fight always comes back, and charges never do", () => {
    expect(zapping({ perFight: 1 }, [tough(), tough()]).arriving("zap")).toEqual([1, 1]);
    expect(zapping({ charges: 2 }, [tough("long"), tough("long"), tough()]).arriving("zap")).toEqual([2, 1, 0]);
  });

  test("holdBack keeps its share until the last encounter", () => {
    const uses = (count) => zapping({ perDay: 4 }, Array(count).fill(tough()), { holdBack: 0.5 }).of("use").length;
    expect([uses(4), uses(3)]).toEqual([2, 3]);
  });

  test("a Luck Point stays spent, even after a long rest", () => {
    const played = day({ party: pair({ luck: 2 }), encounters: then(felled({ rest: "long" })), dice: "4 5, 1 raised to 2, 3 rest" });
    expect(played.arriving("luck")).toEqual([2, 1]);
  });

  test("a potion drunk between fights is gone", () => {
    const played = day({
      party: [hero({ class: "rogue", health: 20, weapon: "dagger", items: ["healing-potion"] })],
      tactics: { powers: "sensible", healAt: 0.5 },
      encounters: then({
        foes: [dummy({ health: 1, abilities: [{ name: "Burst", rules: [{ on: ["death"], target: "enemies", do: wound(12) }] }] })],
      }),
      dice: "4 5, 3, 4",
    });
    expect([played.arriving("health"), played.arriving("healing-potion")]).toEqual([
      [20, 15],
      [1, 0],
    ]);
  });

  test("minor spells cast count until a long rest", () => {
    const healed = (rest, dice) =>
      day({
        party: [mage({ level: 1, currentHealth: 10, minorSpells: ["minor-heal"] })],
        rules: { minorSpellLimit: 1 },
        start: { spent: { Hero: { "minor-spells": 1 } } },
        tactics: { powers: "sensible", healAt: 0.5 },
        encounters: then(ambush([], { rest })),
        dice,
      })
        .of("use")
        .some(({ power }) => power === "Minor Heal");
    expect([healed("short", "4 5, 1"), healed("long", "4 5, 1")]).toEqual([false, true]);
  });
});

describe("the fallen, pp. 46-47", () => {
  test.each([
    [2, ["maimed"], ["maimed"]],
    [3, ["injured"], ["injured"]],
    [4, ["beaten"], ["beaten"]],
    [5, ["shaken"], []],
    [6, [], []],
  ])("a %i comes round with 1 health and %j, and after a rest has %j", (die, before, after) => {
    const played = day({ party: pair(), encounters: then(felled(), ambush([], { rest: "short" })), dice: `4 5, ${die}, 4 5, 1 rest` });
    expect(played.arriving("health")).toEqual([10, 1, 3]);
    expect(played.arriving("conditions")).toEqual([[], before, after]);
  });

  test("each injury takes 1 from STR, once", () => {
    const encounters = then(felled(), felled(), ambush());
    const played = day({ party: pair(), encounters, dice: "4 5, 3, 4 5, 3, 4 5, 1 2 Friend misses, 4 5" });
    expect(played.of("attack").at(-1)).toMatchObject({ who: "Hero", bonus: 1 - 2 });
  });

  test("the dead stay dead, and roll no more", () => {
    const played = day({ party: pair(), encounters: then(felled({ rest: "long" }), ambush()), dice: "4 5, 1, 4 5, 4 5" });
    expect([played.arriving("state"), played.outcome]).toEqual([["standing", "dead", "dead"], "win"]);
  });

  const healer = mage({ name: "Friend", schools: ["heal"] });

  test("You're Not Dead Yet raises one who has just died (p. 54)", () => {
    const played = day({
      party: pair({}, healer),
      tactics: { powers: "sensible" },
      encounters: then(felled()),
      dice: "4 5, 1 dead, 5 6, 4 usage",
    });
    expect(played.arriving("state")).toEqual(["standing", "standing"]);
  });

  test("but not one who has been dead since before a long rest", () => {
    const played = day({
      party: pair({}, healer),
      start: { spent: { Friend: { usage: 3 } } },
      tactics: { powers: "sensible" },
      encounters: [felled({ rest: "long" }), { foes: [dummy({ damage: [30] })] }],
      dice: "4 5, 1 dead",
    });
    expect(played.of("use").map(({ power }) => power)).not.toContain("You're Not Dead Yet");
  });

  test("a passing condition ends with its fight", () => {
    const played = day({ encounters: then(ambush([{ condition: "clumsy", modify: { str: -1 } }])), dice: "4 5, 4 5" });
    expect(played.of("attack").map(({ bonus }) => bonus)).toEqual([0, 1]);
  });

  test("a rage leaves a Barbarian winded until it rests (p. 17)", () => {
    const barbarian = hero({ level: 4, descriptor: "barbarian", attributes: { str: 3, sta: 3 }, priorities: ["rage"] });
    const played = day({ party: [barbarian], encounters: then(ambush()), dice: "3 rounds, 4 5" });
    expect(played.arriving("conditions")).toEqual([[], ["winded"]]);
    expect(day({ party: [barbarian], encounters: then(ambush([], { rest: "short" })), dice: "3, 4 5" }).arriving("conditions")).toEqual([
      [],
      [],
    ]);
  });
});

describe("allies and companions", () => {
  const allies = [dummy({ name: "Dog", hd: 2, health: 20 })];

  test("an ally keeps its wounds, rests, and stays dead", () => {
    const encounters = then(ambush(wound(15), { rest: "short" }), ambush(wound(15)));
    const played = day({ allies, encounters, dice: "4 5, 1 Hero, 4 Dog, 4 5" });
    expect(played.arriving("health", "Dog")).toEqual([20, 11, 0]);
    expect(played.arriving("state", "Dog").at(-1)).toBe("dead");
  });

  test("so does a companion", () => {
    const powers = [{ name: "Pet", rules: [{ companion: allies[0] }] }];
    const encounters = then(ambush(wound(15)), ambush(wound(15)), ambush());
    const played = day({ powers, party: [hero({ powers: ["pet"] })], encounters, dice: "4 5, 4 5, 4 5" });
    expect(played.arriving("health", "Hero's Dog")).toEqual([20, 5, 0, 0]);
  });
});

test.each([
  [{ encounters: [] }, /encounters: is empty/],
  [{ encounters: ["ogre"], foes: "ogre" }, /foes: cannot go with 'encounters'/],
  [{ encounters: [{ foes: "ogre", rest: "nap" }] }, /encounters\.0\.rest: .*short or long/],
  [{ encounters: ["ogre", "ogr"] }, /encounters\.1.*did you mean ogre/],
  [{ encounters: [{ rest: "short" }] }, /encounters\.0.*foes/],
])("%j is refused", (data, message) => {
  expect(() => resolve({ party: "warrior:1", ...data })).toThrow(message);
});
