import { describe, expect, test } from "vitest";
import { battle, dummy, hero } from "../../../support/battle.ts";

const withBonus = (battleBonus, dice, more = {}) => battle({ tactics: { party: { battleBonus } }, dice, ...more });

describe("Lethal Attack, p. 46", () => {
  test("it is the default, and doubles the dice before STR, a two-handed weapon's 2, and AP", () => {
    const party = [hero({ weapon: "claymore", attributes: { str: 3 } })];
    expect(battle({ party, foes: [dummy({ ap: 4 })], dice: "6 6" }).damage("Dummy")).toEqual([24 + 3 + 2 - 4]);
  });

  test("it doubles the step that the fight has reached", () => {
    expect(battle({ escalateAfter: [1, 2], dice: "1 2, 6 6, 1 2, 6 6, 6 6" }).damage("Dummy")).toEqual([2 * (12 + 6)]);
  });

  test("other doubles earn nothing, nor do 6s that are not both kept", () => {
    expect(battle({ dice: "5 5" }).damage("Dummy")).toEqual([10]);
    expect(battle({ tactics: { party: { stance: "defensive" } }, dice: "6 6 5" }).damage("Dummy")).toEqual([11]);
    expect(battle({ tactics: { party: { stance: "full-attack" } }, dice: "6 1 6" }).damage("Dummy")).toEqual([24]);
  });

  test.each([
    ["lower-hd", 3, { hd: 2 }, 0],
    ["lower-hd", 3, { hd: 3 }, 176],
    ["lower-hd", 1, { hd: 0.5 }, 0],
    ["lower-hd", 3, { hd: 2, named: true }, 176],
    ["up-to-level", 3, { hd: 3 }, 0],
    ["up-to-level", 3, { hd: 4 }, 176],
    ["up-to-level", 3, { hd: 3, named: true }, 176],
    ["never", 10, { hd: 1 }, 176],
  ])("lethalKills %s: level %i against %o leaves %i of 200", (lethalKills, level, foe, health) => {
    expect(battle({ party: [hero({ level })], foes: [dummy(foe)], rules: { lethalKills }, dice: "6 6" }).health("Dummy")).toBe(health);
  });
});

describe("the other five, p. 46", () => {
  test("Initiative Seize: first from the next round on", () => {
    const fight = withBonus("initiative-seize", "5 5 dodge, 6 6, 3 4, 5 5 dodge, 4 4", { first: "foes" });
    expect(fight.damage("Dummy")).toEqual([12, 7, 8]);
    expect(fight.of("order").at(-1).order).toEqual(["Hero", "Dummy"]);
  });

  test("Second Attack: one more roll, which earns no bonus", () => {
    const fight = withBonus("second-attack", "6 6, 6 6, 2 2 the foe hits");
    expect([fight.damage("Dummy"), fight.damage()]).toEqual([[12, 12], [10]]);
  });

  test("Second Attack: at another foe if the first has fallen", () => {
    const fight = withBonus("second-attack", "6 6, 3 4", { foes: [dummy({ name: "Weak", health: 12 }), dummy()] });
    expect([fight.state("Weak"), fight.damage("Dummy")]).toEqual(["dead", [7]]);
  });

  test("Bypass Armor: for that blow alone", () => {
    expect(withBonus("bypass-armor", "6 6, 5 5 dodge, 5 6", { foes: [dummy({ ap: 5 })] }).damage("Dummy")).toEqual([12, 6]);
  });

  test("Escalate: one step up for both sides, at once", () => {
    const fight = withBonus("escalate", "6 6, 2 2, 3 4");
    expect([fight.damage("Dummy"), fight.damage()]).toEqual([[12, 12], [14]]);
  });

  test("Deescalate: one step down, and no lower than the start", () => {
    const fight = withBonus("deescalate", "1 2, 5 5 dodge, 6 6, 2 2, 6 6, 2 2, 3 4", { escalateAfter: [1] });
    expect([fight.damage("Dummy"), fight.damage()]).toEqual([
      [12, 12, 7],
      [10, 10],
    ]);
  });

  test("Damage Armor: 1 AP less for the rest of the fight, down to 0", () => {
    const fight = withBonus("damage-armor", Array(4).fill("6 6").join(", 5 5 dodge, "), { foes: [dummy({ ap: 2 })] });
    expect(fight.damage("Dummy")).toEqual([10, 11, 12, 12]);
  });
});

describe("the best Battle Bonus", () => {
  test.each([
    [{ health: 12 }, "second-attack"],
    [{ health: 13 }, "lethal"],
    [{ ap: 11 }, "lethal"],
    [{ ap: 13 }, "bypass-armor"],
    [{ ap: 13, hd: 0.5 }, "lethal"],
  ])("against %o is %s", (foe, bonus) => {
    expect(withBonus("best", "6 6", { foes: [dummy(foe)] }).of("battle-bonus")).toMatchObject([{ bonus }]);
  });
});
