import { describe, expect, test } from "vitest";
import { parseWeapon, weaponName } from "../../../../sim/havenshield/items/weapon-names.ts";
import { WEAPONS } from "../../../../sim/havenshield/items/weapons.ts";
import { battle, dummy, hero } from "../../../support/battle.ts";

const attributes = { str: 4, dex: 2, per: 1 };
const COM = 1;

// pp. 33-34, as "name Attk Dmg".
const PRINTED = {
  small: "short-sword dex str, knife dex per, small-club str str, dagger dex per, hand-axe str str, spike-gauntlet str str",
  "one-handed": `bastard-sword str str, battle-axe str str, club str str, long-sword str str, mace str str, morning-star str str,
    rapier dex per, spear str per, staff dex str, warhammer str str`,
  "two-handed": `two-handed-bastard-sword str str, claymore str str, two-handed-axe str str, two-handed-sword str str,
    two-handed-spear str per, quarterstaff dex str`,
  polearm: "glaive str str, halberd str str, military-fork str str, military-spear str per",
  ranged: `compound-bow dex str, crossbow dex per, hand-crossbow dex per, short-bow dex per, long-bow dex per, throwing-axe str str,
    throwing-knife dex str, throwing-spear str str`,
};
const rowsOf = (kind) => PRINTED[kind].split(",").map((row) => row.trim().split(" "));

test("the book's weapons are all there is, beside bare hands and what is picked up", () => {
  const printed = Object.keys(PRINTED).flatMap((kind) => rowsOf(kind).map(([id]) => id));
  expect(Object.keys(WEAPONS).sort()).toEqual([...printed, "unarmed", "improvised", "torch"].sort());
});

describe.each([
  ["small", 5, "advantage"],
  ["one-handed", 7, "plain"],
  ["two-handed", 7 + 2, "disadvantage"],
  ["polearm", 7, "plain"],
  ["ranged", 7, "plain"],
])("%s weapons deal a Warrior's %i on a 2 and a 5, and roll Initiative with %s", (kind, dice, initiative) => {
  test.each(rowsOf(kind))("%s: Attk %s, Dmg %s", (weapon, attk, dmg) => {
    const fight = battle({ party: [hero({ weapon, attributes })], dice: "2 5" });
    expect(fight.of("attack")[0].bonus).toBe(attributes[attk] + COM);
    expect(fight.damage("Dummy")).toEqual([dice + attributes[dmg]]);
    expect(fight.of("initiative")[0].edge).toBe(initiative);
  });
});

test.each(rowsOf("polearm"))("a %s goes first in round 1 only", (weapon) => {
  const fight = battle({ party: [hero({ weapon })], first: "foes", dice: "1 2, 6 6, 6 6, 1 2" });
  const rolls = fight.events.filter(({ type }) => type === "attack" || type === "defense");
  expect(rolls.map(({ type }) => type)).toEqual(["attack", "defense", "defense", "attack"]);
});

describe("range and reload, p. 35", () => {
  test.each([
    ["compound-bow", 40],
    ["crossbow", 45],
    ["hand-crossbow", 20],
    ["short-bow", 24],
    ["long-bow", 40],
    ["throwing-axe", 6],
    ["throwing-knife", 8],
    ["throwing-spear", 12],
  ])("a %s has Disadvantage past %i yards", (weapon, range) => {
    // The Hero's Fast Action covers 5 yards first.
    const edge = (yards, dice) =>
      battle({ party: [hero({ weapon })], foes: [dummy({ move: 0 })], distance: yards + 5, rules: { maxRounds: 1 }, dice }).of("attack")[0]
        .edge;
    expect([edge(range, "3 3"), edge(range + 1, "3 3 3")]).toEqual(["plain", "disadvantage"]);
  });

  test.each([
    ["compound-bow", 2],
    ["crossbow", 2],
    ["hand-crossbow", 3],
    ["short-bow", 3],
    ["long-bow", 3],
  ])("a %s shoots %i times in three rounds", (weapon, shots) => {
    const dice = Array(shots + 3)
      .fill("5 6")
      .join();
    const fight = battle({ party: [hero({ weapon })], rules: { maxRounds: 3 }, dice });
    expect([fight.of("attack").length, fight.outcome]).toEqual([shots, "draw"]);
  });

  test.each(["throwing-axe", "throwing-knife", "throwing-spear"])("a %s is thrown once, and then come fists or the backup", (weapon) => {
    const damage = (backup) => battle({ party: [hero({ weapon, backup })], dice: "2 5, 6 6 dodge, 3 5" }).damage("Dummy");
    expect([damage("none"), damage("mace")]).toEqual([
      [7, 5],
      [7, 8],
    ]);
  });
});

describe("magic and silvered weapons", () => {
  const proofAgainstAllBut = (tag) => [
    dummy({ abilities: [{ name: "Proof", rules: [{ resist: { to: ["weapon"], unless: [tag], takes: 0 } }] }] }),
  ];

  test.each([
    ["mace +1", 1],
    ["mace +3", 3],
    ["silvered mace", 0],
  ])("a %s adds %i to the Attack Roll and the damage", (weapon, plus) => {
    const fight = battle({ party: [hero({ weapon })], dice: "2 5" });
    expect([fight.of("attack")[0].bonus, fight.damage("Dummy")]).toEqual([COM + plus, [7 + plus]]);
  });

  test.each([
    ["mace", 0, 0],
    ["mace +1", 8, 0],
    ["silvered mace", 0, 7],
    ["silvered mace +1", 8, 8],
  ])("a %s deals %i where magic is needed, and %i where silver is", (weapon, ...damage) => {
    const dealt = (tag) => 200 - battle({ party: [hero({ weapon })], foes: proofAgainstAllBut(tag), dice: "2 5" }).health("Dummy");
    expect([dealt("magic"), dealt("silver")]).toEqual(damage);
  });

  test.each([
    ["Longsword +1", "long-sword +1"],
    ["+2 Mace", "mace +2"],
    ["Silver Dagger", "silvered dagger"],
    ["silvered hand axe+3", "silvered hand-axe +3"],
    ["fists", "unarmed"],
  ])("'%s' is read as %s", (written, name) => {
    expect(weaponName(parseWeapon(written))).toBe(name);
  });

  test.each(["mace +10", "mace -1", "mace +1 +2", "mace +1.5", "+1", "silvered"])("'%s' is refused", (written) => {
    expect(() => parseWeapon(written)).toThrow(/no weapon|at most \+9/);
  });
});
