import { describe, expect, test } from "vitest";
import { battle, dummy, hero } from "../../../support/battle.ts";

/** What the hero attacks with in each round, or "-". */
function armed(character, dice, more = {}) {
  const rounds = [];
  for (const event of battle({ party: [hero(character)], dice, ...more }).events) {
    if (event.type === "round") rounds.push("-");
    if (event.type === "attack") rounds[rounds.length - 1] = event.with.toLowerCase().replaceAll(" ", "-");
  }
  return rounds;
}

describe("reloading, p. 35", () => {
  test.each(["short-bow", "long-bow", "hand-crossbow"])("a %s shoots in every round", (weapon) => {
    expect(armed({ weapon }, "3 4, 6 6, 3 4, 6 6, 3 4")).toEqual([weapon, weapon, weapon]);
  });

  test.each(["crossbow", "compound-bow"])("a %s shoots in every other round", (weapon) => {
    expect(armed({ weapon }, "3 4, 6 6, 6 6, 3 4")).toEqual([weapon, "-", weapon]);
  });

  test("a Health Surge leaves no Fast Action to reload with", () => {
    const tactics = { party: { healAt: 0.5 } };
    expect(armed({ weapon: "long-bow", health: 20 }, "3 4, 2 2, 4 surge, 6 6, 3 4", { tactics })).toEqual(["long-bow", "-", "long-bow"]);
  });

  test("a thrown weapon is gone, and leaves the backup or bare hands", () => {
    expect(armed({ weapon: "throwing-axe", backup: "mace" }, "3 4, 6 6, 3 4")).toEqual(["throwing-axe", "mace"]);
    expect(battle({ party: [hero({ weapon: "throwing-axe" })], dice: "3 4, 6 6, 3 4" }).damage("Dummy")).toEqual([7, 4]);
  });
});

describe("switching weapons, p. 44", () => {
  test("the bow while the foe is far, and the blade when it arrives", () => {
    const rounds = armed({ backup: "long-bow" }, "3 4, 3 4, 3 4", { distance: 40 });
    expect(rounds).toEqual(["long-bow", "long-bow", "mace"]);
  });

  test("a spent crossbow gives way to the blade in melee", () => {
    expect(armed({ weapon: "crossbow", backup: "mace" }, "3 4, 6 6, 3 4")).toEqual(["crossbow", "mace"]);
  });

  test("the backup against a foe that resists the first", () => {
    const foes = [dummy({ abilities: [{ name: "Bony", rules: [{ resist: { to: ["slashing"], takes: 0.5 } }] }] })];
    expect(battle({ party: [hero({ weapon: "long-sword", backup: "mace" })], foes, dice: "4 4" }).damage("Dummy")).toEqual([8]);
    expect(battle({ party: [hero({ weapon: "long-sword" })], foes, dice: "4 4" }).damage("Dummy")).toEqual([4]);
  });

  test("the shield counts again once the two-handed weapon is put away (p. 33)", () => {
    const foes = [dummy({ abilities: [{ name: "Bony", rules: [{ resist: { to: ["slashing"], takes: 0.5 } }] }] })];
    const party = [hero({ weapon: "claymore", backup: "mace", shield: "heavy" })];
    const fight = battle({ party, foes, first: "foes", dice: "3 4, 4 4, 3 4" });
    expect(fight.of("defense").map(({ total }) => total)).toEqual([7, 10]);
  });
});
