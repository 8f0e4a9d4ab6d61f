// The levers of rests, Usage Points, Luck and point-buy.
import { describe, expect, test } from "vitest";
import { battle, hero, resolve } from "../../../support/battle.ts";
import { ambush, day, wound } from "../day/support.ts";
import { sheet } from "./support.ts";

const mage = (changes = {}) => hero({ class: "mage", level: 4, weapon: "staff", schools: ["elemental"], minorSpells: [], ...changes });
const warnings = (overrides, party = "warrior") => resolve({ party, foes: "ogre", overrides }).warnings.join();

test("a descriptor that the points cannot pay for is warned of", () => {
  const paladin = [{ class: "warrior", level: 3, descriptor: "paladin" }];
  expect(warnings({ pointBuy: { points: 0 } }, paladin)).toContain("given for nothing");
  expect(warnings({ pointBuy: { points: 12 } }, paladin)).not.toContain("given for nothing");
});

describe("rests, p. 41", () => {
  test("a single fight says that it has none", () => {
    expect(warnings({ rests: { short: { dice: 0 } } })).toContain("only a day or a campaign measures overrides.rests");
  });

  test.each(["short", "long"])("what a %s one heals", (rest) => {
    const overrides = { rests: { [rest]: { dice: 1, dicePerLevel: 1, healthPerLevel: 4 } } };
    const played = day({
      party: [hero({ level: 2 })],
      overrides,
      encounters: [ambush(wound(50), { rest }), ambush()],
      dice: "4 5, 1, 2, 6",
    });
    expect(played.arriving("health")).toEqual([200, 150 + 9 + 2 * 4]);
  });

  test.each([
    ["short", true, 2],
    ["long", false, 0],
  ])("a %s one with restoresDaily: %s", (rest, restoresDaily, rages) => {
    const party = [hero({ level: 4, descriptor: "barbarian", attributes: { str: 3, sta: 3 } })];
    const more = { start: { spent: { Hero: { rage: 2 } } }, encounters: [ambush([], { rest }), ambush()], dice: "4 5" };
    expect(day({ party, overrides: { rests: { [rest]: { restoresDaily } } }, ...more }).arriving("rage")[1]).toBe(rages);
  });

  test("one who comes round has the health of outOfAction.health, up to its maximum", () => {
    const party = [hero({ name: "Friend" }), hero({ health: 10 })];
    const rising = (health) =>
      day({ party, overrides: { outOfAction: { health } }, encounters: [ambush(wound(10)), ambush()], dice: "4 5, 6" });
    expect([7, 50].map((health) => rising(health).arriving("health")[1])).toEqual([7, 10]);
  });
});

describe("Usage Points, p. 51", () => {
  test("bonus, for a character and for an NPC", () => {
    const fight = (bonus) => battle({ party: [mage()], foes: [{ npc: "mage", level: 2, name: "Witch" }], overrides: { usage: { bonus } } });
    const points = (bonus) => ["Hero", "Witch"].map((name) => fight(bonus).combatant(name).supplies.maxUsage);
    expect([points(2), points(-3)]).toEqual([
      [5, 4],
      [0, 0],
    ]);
  });

  test("lostOn", () => {
    const cast = (lostOn, die) =>
      battle({ party: [mage({ priorities: ["elemental-blast"] })], overrides: { usage: { lostOn } }, dice: `4 5, ${die}` });
    expect([cast(3, 3), cast(3, 4), cast(0, 1)].map((fight) => fight.combatant("Hero").supplies.usage)).toEqual([2, 3, 3]);
    expect([cast(3, 3), cast(0, 1)].map(({ story }) => story.includes("loses a Usage Point"))).toEqual([true, false]);
  });

  test("shortRestOn and longRest", () => {
    const after = (rest, usage, dice) =>
      day({
        party: [mage()],
        overrides: { usage },
        start: { spent: { Hero: { usage: 3 } } },
        encounters: [ambush([], { rest }), ambush()],
        dice,
      }).arriving("usage")[1];
    expect([after("short", { shortRestOn: 4 }, "4 5, 4"), after("short", { shortRestOn: 4 }, "4 5, 3")]).toEqual([1, 0]);
    expect(after("short", { shortRestOn: "never" }, "4 5")).toBe(0);
    expect([0, 2, 9, "all"].map((longRest) => after("long", { longRest }, "4 5"))).toEqual([0, 2, 3, 3]);
  });
});

describe("Luck, p. 41", () => {
  test("points, for whoever gives none", () => {
    const overrides = { luck: { points: 3 } };
    expect([sheet({}, overrides).luck, sheet({ luck: 0 }, overrides).luck]).toEqual([3, 0]);
    expect([warnings(overrides), warnings(overrides, [{ class: "rogue", luck: 1 }])]).toEqual([
      "",
      expect.stringContaining("does not reach Rogue"),
    ]);
  });

  test("uses", () => {
    const spent = (uses, dice) =>
      battle({ party: [hero({ health: 10, luck: 1 })], overrides: { luck: { uses } }, first: "foes", dice }).of("luck");
    expect(spent(["reroll"], "2 2, 6 5")).toMatchObject([{ use: "reroll" }]);
    expect(spent(["out-of-action"], "2 2, 1")).toMatchObject([{ use: "out-of-action" }]);
    expect(spent([], "2 2, 1")).toEqual([]);
    expect(warnings({ luck: { uses: ["reroll"] } })).toContain("would spend Luck on out-of-action");
  });
});

describe("point-buy", () => {
  // A Halfling has +1 DEX, and with the generator's 3s its table gives a language.
  const bought = (pointBuy, entry = {}) => Object.values(sheet({ class: "rogue", race: "halfling", ...entry }, { pointBuy }).attributes);

  test("points raise the class's attributes in order, from lowest to highest, before the race's bonus", () => {
    // STR, DEX, STA, PER, KNO and SOC. A Rogue's order is DEX, PER, STA and STR.
    expect(bought({ points: 10 })).toEqual([0, 5, 2, 4, 0, 0]);
    expect(bought({ points: 10, lowest: -1, highest: 2 })).toEqual([0, 3, 2, 2, -1, -1]);
    expect(bought({ points: 0, lowest: 1 })).toEqual([1, 2, 1, 1, 1, 1]);
  });

  test("what the entry gives, and what its descriptor requires, is paid for first", () => {
    expect(bought({ points: 10 }, { attributes: { soc: 3 } })).toEqual([0, 5, 0, 3, 0, 3]);
    // A Bard takes KNO 3 and SOC 4. DEX has the other 3 points, and level 3 gives 1 STA.
    expect(bought({ points: 10 }, { descriptor: "bard", level: 3 })).toEqual([0, 4, 1, 1, 3, 4]);
  });

  test("what could change nothing is named or refused", () => {
    expect(warnings({ pointBuy: { highest: 3 } })).toContain("without its points");
    expect(warnings({ pointBuy: { points: 9 }, attributeRolls: Array(11).fill(1) })).toContain("takes the place of");
    expect(() => warnings({ pointBuy: { points: 9, lowest: 5 } })).toThrow("'lowest' above its 'highest'");
  });
});
