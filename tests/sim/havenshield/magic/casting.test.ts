import { describe, expect, test } from "vitest";
import { battle, hero } from "../../../support/battle.ts";
import { bonuses, cast, edges, FUMBLE, foe, friend, healed, hurt, mage, results, times, WORKS } from "./mage.ts";

const BLAST = "Elemental Blast";
const always = (spell, changes = {}) => ({ priorities: `${spell}; attack`, ...changes });
const usageLeft = (fight) => fight.of("usage").map(({ left }) => left);
/** A level at which MAG is 1, 2 and so on. */
const LEVEL_OF_MAG = [undefined, 1, 2, 4, 6, 8, 10];

describe("the Spellcasting Roll, pp. 49-52", () => {
  test.each([1, 2, 3, 4, 5, 6])("is 2d6 + KNO + MAG, at MAG %i", (mag) => {
    const fight = cast(BLAST, WORKS, { caster: { level: LEVEL_OF_MAG[mag], attributes: { kno: 3 } } });
    expect(fight.of("casting")).toMatchObject([{ edge: "plain", total: 9 + 3 + mag }]);
  });

  test("meets MAG Defense where a foe has one, and otherwise Defense", () => {
    const against = (changes) => cast(BLAST, WORKS, { foes: [foe(changes)] }).of("casting")[0].against;
    expect([against({ defense: 12, magDefense: 8 }), against({ defense: 11, magDefense: undefined })]).toEqual([8, 11]);
  });

  test("double 1s are critical only if the total would have failed", () => {
    const fumbled = (kno) => cast("Bearing Vile Weapons", FUMBLE, { caster: { attributes: { kno } }, friends: [friend()] });
    expect([results(fumbled(4)), fumbled(4).state()]).toEqual([["critical"], "down"]);
    expect([results(fumbled(5)), fumbled(5).state(), hurt(fumbled(5))]).toEqual([["failure"], "standing", []]);
  });

  test("a Minor Spell has no critical failure", () => {
    expect(results(cast("Flame", "1 1"))).toEqual(["failure"]);
  });

  test("a foe's Magic Resistance gives Disadvantage, and the kept dice do the damage", () => {
    const fight = cast(BLAST, "6 5 6, 6", { foes: [{ monster: "vrock", magDefense: 9, name: "Vrock" }], distance: 12 });
    expect([edges(fight, "casting"), fight.of("casting")[0].total]).toEqual([["disadvantage"], 11 + 3]);
  });
});

describe("Usage Points, p. 51", () => {
  test.each([1, 2, 3, 4, 5, 6])("a Mage with MAG %i has as many", (mag) => {
    expect(usageLeft(cast(BLAST, WORKS, { caster: { level: LEVEL_OF_MAG[mag] } }))).toEqual([mag]);
  });

  test("only a 1 on the usage die costs a point, whether or not the spell works", () => {
    expect(["4 5, 1", "4 5, 2", "1 2, 1", "1 2, 2"].flatMap((dice) => usageLeft(cast(BLAST, dice)))).toEqual([1, 2, 1, 2]);
  });

  test("the spell that takes the last point works, and after it only Minor Spells do", () => {
    const fight = cast(BLAST, `${times(2, "4 5, 1, 6 6")}, 2 3`, { caster: always(BLAST) });
    expect([usageLeft(fight), fight.damage("Dummy"), fight.of("attack")[0].with]).toEqual([[1, 0], [9, 9, 3 + 4 - 1], "Magic Blast"]);
  });
});

describe("magic damage and healing, p. 51", () => {
  const [L, H, BOTH, MAX] = [4, 5, 9, 12];
  const foes = [foe({ ap: 0 })];

  test.each([
    [1, H, L],
    [2, BOTH, H],
    [3, MAX, BOTH],
    [4, MAX + L, MAX],
    [5, MAX + H, MAX + L],
    [6, MAX + BOTH, MAX + H],
  ])("MAG %i reads 4 and 5 as %i on a single target and %i on an area", (mag, single, area) => {
    const level = LEVEL_OF_MAG[mag];
    const caster = { level, currentHealth: 50 };
    expect([BLAST, "Elemental Storm"].flatMap((spell) => cast(spell, WORKS, { caster, foes }).damage("Dummy"))).toEqual([single, area]);
    expect(healed(cast("Mass Heal", WORKS, { caster }))).toEqual([area + level]);
    // The priority "heal" takes the best healing at hand, and from MAG 5 that is Mass Heal.
    if (mag < 5) expect(healed(cast("Heal", WORKS, { caster }))).toEqual([single + mag]);
  });

  test.each([
    [BLAST, WORKS, true, [BOTH, MAX, MAX + L]],
    [BLAST, WORKS, false, [BOTH, BOTH, BOTH]],
    ["Elemental Storm", WORKS, true, [H, BOTH, MAX]],
    ["Elemental Storm", WORKS, false, [H, H, H]],
    ["Flame", "4 5", true, [L + 4, H + 4, BOTH + 4]],
    ["Flame", "4 5", false, [L + 4, L + 4, L + 4]],
    ["Magic Blast", "4 5", true, [H + 4, BOTH + 4, MAX + 4]],
    ["Magic Blast", "4 5", false, [H + 4, H + 4, H + 4]],
  ])("%s (%s) over two escalations, with spellsEscalate %s", (spell, dice, spellsEscalate, expected) => {
    const fight = cast(spell, times(3, `${dice}, 6 6`), { caster: always(spell), foes, escalateAfter: [1, 2], rules: { spellsEscalate } });
    expect(fight.damage("Dummy")).toEqual(expected);
  });

  test("healing never escalates", () => {
    const fight = cast("Heal", times(3, `${WORKS}, 6 6`), { caster: always("Heal", { currentHealth: 50 }), escalateAfter: [1, 2] });
    expect(healed(fight)).toEqual([11, 11, 11]);
  });
});

describe("who may cast, pp. 22-23, 49, 51", () => {
  test("armour stops Major Spells, but not Minor Spells", () => {
    const caster = { armor: "light-leather" };
    expect([cast(BLAST, "", { caster }).uses(), cast("Armor", "", { caster }).uses()]).toEqual([[], ["Armor"]]);
  });

  test.each([
    ["cleric", "heavy-mail", ["Heal"]],
    ["cleric", "light-plate", []],
    ["druid", "heavy-leather", ["Heal"]],
    ["druid", "light-mail", []],
  ])("a %s in %s casts %j", (descriptor, armor, expected) => {
    const schools = descriptor === "druid" ? ["nature", "heal"] : ["heal", "holy"];
    const caster = { descriptor, armor, schools, currentHealth: 50, attributes: { str: 3, soc: 3, kno: 3, sta: 3 } };
    expect(cast("Heal", "", { caster }).uses()).toEqual(expected);
  });

  test("a spell of a school that the Mage lacks is not cast", () => {
    expect(cast("Brimstone", "", { caster: { schools: ["heal", "holy"] } }).uses()).toEqual([]);
  });

  test("minorSpellLimit counts Magic Blast too, and then the Mage takes up a weapon", () => {
    const fight = cast("Flame", times(3, "1 2, 6 6"), { rules: { minorSpellLimit: 2 } });
    expect([fight.uses(), fight.of("attack").map((attack) => attack.with)]).toEqual([["Flame"], ["Magic Blast", "staff"]]);
  });

  test("minorSpellLimit leaves Major Spells alone", () => {
    const fight = cast(BLAST, times(2, `${WORKS}, 6 6`), { caster: always(BLAST), rules: { minorSpellLimit: 1 } });
    expect(fight.damage("Dummy")).toEqual([9, 9]);
  });
});

describe("Blood Magic, p. 60", () => {
  test.each([
    [9, 0],
    [10, 1],
    [29, 2],
  ])("%i health taken adds %i to the roll", (health, more) => {
    expect(bonuses(cast(BLAST, WORKS, { caster: { bloodMagic: { health } } }), "casting")).toEqual([3 + more]);
  });

  test("each death adds a Usage Point", () => {
    expect(usageLeft(cast(BLAST, WORKS, { caster: { bloodMagic: { deaths: 3 } } }))).toEqual([2 + 3]);
  });

  test("double 1s are a plain failure", () => {
    const fight = cast("Bearing Vile Weapons", FUMBLE, { caster: { bloodMagic: { health: 10 } } });
    expect([results(fight), fight.state()]).toEqual([["failure"], "standing"]);
  });
});

describe("spells of monsters, pp. 81-82", () => {
  const abilities = [{ name: "Spells", rules: [{ casts: { spells: ["brimstone"] } }] }];
  const attacked = (dice, changes = {}) =>
    battle({
      party: [hero(changes)],
      foes: [foe({ damage: [1], abilities })],
      tactics: { foes: { spells: "sensible" } },
      first: "foes",
      dice,
    });

  test("there is no Spellcasting Roll: the target defends against 7 + HD, and takes max at HD 5", () => {
    const [hit, missed] = [attacked("5 6"), attacked("6 6")];
    expect([hit.of("casting"), hit.attks(), hit.damage(), missed.damage()]).toEqual([[], [12], [12], []]);
  });

  test("a Stoneborn Dwarf takes half, and a Sun Dwarf all of it (p. 10)", () => {
    expect(["stoneborn-dwarf", "sun-dwarf"].flatMap((race) => attacked("5 6", { race }).damage())).toEqual([6, 12]);
  });
});

describe("You're Not Dead Yet after a fight, p. 54", () => {
  const afterwards = (dice) =>
    battle({
      party: [mage("You're Not Dead Yet", { priorities: "attack" }), friend()],
      foes: [foe({ health: 1 })],
      start: { down: ["Friend"] },
      tactics: { party: { powers: "sensible" } },
      dice: `4 5 wins, ${dice}`,
    });

  test("is tried on the dead until it works", () => {
    const fight = afterwards(`1 dies, 4 4, 6, ${WORKS}`);
    expect([results(fight), fight.state("Friend"), fight.health("Friend")]).toEqual([["failure", "success"], "standing", 1]);
  });

  test("stops when the Usage Points are gone", () => {
    const fight = afterwards("1 dies, 4 4, 1, 4 4, 1");
    expect([fight.uses().length, fight.state("Friend")]).toEqual([2, "dead"]);
  });

  test("stops when the body is lost to undeath", () => {
    const fight = afterwards(`1 dies, ${FUMBLE}, 3`);
    expect([fight.uses().length, fight.harms("Friend")]).toEqual([1, ["undeath"]]);
  });

  test("is not spent on one who survives the table", () => {
    expect(afterwards("6 lives").uses()).toEqual([]);
  });
});
