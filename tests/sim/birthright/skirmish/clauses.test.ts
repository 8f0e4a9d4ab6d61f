// The side clauses of movement, feats and defences.
import { describe, expect, test } from "vitest";
import { DANGER, SAVE } from "../../../../sim/birthright/skirmish/block.ts";
import { saveBonus } from "../../../../sim/birthright/skirmish/combat/checks.ts";
import { A, built, dummy, SHOOTER, scion, skirmish, Z } from "./support.ts";

const BOW = "shortbow +5 1d6";

describe("closing", () => {
  test.each([
    [{}, 120, 60, 15],
    [{}, 160, 100, 13],
    [{}, 400, 120, 13],
    [{ heavyArmor: true }, 400, 90, 13],
  ])("%j at %i feet covers %i, and is left with AC %i", (more, distance, feet, ac) => {
    const game = skirmish(A({ dex: 14, ...more }), Z({ ranged: { name: "bow", bonus: 5, damage: 1, range: 500 }, ...SHOOTER }), {
      distance,
    });
    expect(game.turn("A").told()).toEqual([`A moves ${feet} ft towards Z.`]);
    expect(game.turn("Z", "1").attacks()).toEqual([`Z +5 v ${ac}`]);
  });

  test.each(["front", "back"])("one in the %s rank does not shoot what only its sword can hurt", (rank) => {
    expect(
      skirmish(A({ ranged: BOW, rank }), Z({ immune: "arrows" }), { distance: 100 })
        .turn("A")
        .told(),
    ).toEqual(["A moves 60 ft towards Z."]);
  });

  test("a bow reaches ten increments", () => {
    const shots = (distance, script) =>
      skirmish(A({ ranged: BOW, rank: "back" }), Z(), { distance })
        .turn("A", script)
        .attacks();
    expect([shots(600, "1"), shots(605, "")]).toEqual([["A -13 v 15"], []]);
  });
});

describe("feats", () => {
  test("Spring Attack avoids a long reach, but not in heavy armour", () => {
    const attacks = (heavyArmor, script) =>
      skirmish(A({ feats: "spring-attack", heavyArmor }), Z({ reach: 15 }), { distance: 20 })
        .turn("A", script)
        .attacks();
    expect([attacks(false, "1"), attacks(true, "1, 1")]).toEqual([["A +5 v 15"], ["Z +5 v 13", "A +7 v 15"]]);
  });

  test("with Blind-Fight, blindness costs no Dexterity and gives no +2 in melee", () => {
    const attacks = (feats) =>
      skirmish(A({ dex: 14, feats }), Z({ specials: { name: "Glare", when: "presence", range: 30, condition: "blind" } }))
        .turn("Z", "1")
        .attacks();
    expect([attacks([]), attacks(["blind-fight"])]).toEqual([["Z +7 v 13"], ["Z +5 v 15"]]);
  });

  test("Weapon Specialization with a bow adds 2 only within 30 feet", () => {
    const { ranged } = built({ level: 4, style: "archer", bow: "longbow", feats: ["weapon-focus", "weapon-specialization"] });
    const hp = (distance) =>
      skirmish(A({ ranged, ...SHOOTER }), Z(), { distance })
        .turn("A", "15, 4")
        .hp("Z");
    expect([hp(30), hp(35)]).toEqual([94, 96]);
  });

  test("Weapon Finesse takes a shield's check penalty", () => {
    const bonus = (shield) => built({ weapon: "rapier", shield, feats: ["weapon-finesse"], abilities: { dex: 18 } }).melee[0].bonus;
    expect([bonus("none"), bonus("large")]).toEqual([[5], [3]]);
  });

  test("a ranger's second off-hand attack, and a rogue's evasion, need light armour", () => {
    const ranger = { class: "ranger", level: 9, offHand: "dagger", feats: ["improved-two-weapon-fighting"] };
    const swings = (armor) => built({ ...ranger, armor }).melee[1].bonus.length;
    const evasion = (armor) => built({ class: "rogue", level: 2, armor }).evasion;
    expect([swings("leather"), swings("breastplate"), evasion("leather"), evasion("breastplate")]).toEqual([2, 1, "evasion", undefined]);
  });
});

describe("defences", () => {
  test("Mage Armor does not stack with a shield", () =>
    expect(built({ class: "wizard", weapon: "dagger", shield: "large", abilities: { int: 16 } }).ac).toBe(14));

  test("a blow that damage reduction stops brings nothing with it", () => {
    const attacker = A({ specials: { name: "Daze", when: "hit", condition: "stunned", rounds: 1 } });
    const used = (script) =>
      skirmish(attacker, Z({ dr: "5/-" }))
        .turn("A", script)
        .used();
    expect([used("15, 3"), used("15, 4")]).toEqual([[], ["Daze"]]);
  });

  test("Major Resistance holds against the natural attack of one that passes damage reduction", () =>
    expect(
      skirmish(A({ melee: "bite +5 10", dr: "10/+1" }), Z({ shrugs: 4 }))
        .turn("A", "15")
        .hp("Z"),
    ).toBe(94));

  test.each([
    ["major", 9, 0],
    ["great", 4, 4],
  ])("%s Courage at Bloodline 18 gives %i to its own rank and %i to the other", (rank, near, far) => {
    const game = skirmish([A(scion("anduiras", 18, `courage:${rank}`)), dummy("B"), dummy("C", { rank: "back" })], Z());
    expect(["B", "C"].map((name) => saveBonus(game.who(name), SAVE.will, DANGER.fear, null))).toEqual([near, far]);
  });
});

test.each(["1", "20"])("one who falls from a wound is not put down to a stench in between, saved against with a %s", (save) => {
  const stench = { name: "Stench", when: "presence", range: 30, save: "fort", dc: 14, condition: "shaken", rounds: 3 };
  const game = skirmish(A({ hp: 10 }), [Z(), dummy("Y", { specials: stench })]);
  game.turn("Z", "15, 8").turn("Y", `${save}, 1`).turn("A", "1");
  expect(game.state("A")).toBe("dying");
  expect(game.who("A").felledBy).toBe(game.who("Z").kind.cause);
});
