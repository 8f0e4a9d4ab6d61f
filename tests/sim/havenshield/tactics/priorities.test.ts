import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { InputError } from "../../../../sim/errors.ts";
import { battle, dummy, hero, resolve } from "../../../support/battle.ts";

/** MAG 2, so +4 to cast, 2 Usage Points, both dice on one target and the higher on an area (p. 51). */
const mage = (changes = {}) =>
  hero({
    class: "mage",
    level: 3,
    weapon: "staff",
    attributes: { kno: 2 },
    schools: ["elemental", "heal"],
    minorSpells: ["light"],
    ...changes,
  });

const { book } = battle({}).fight.rules;
const parse = (...priorities) => resolve({ party: [mage({ priorities })], foes: [dummy()] }).scenario.party[0].priorities ?? [];
const PLAN = "heal an ally below a third; Elemental Storm on three or more; else Magic Blast";

describe("the grammar", () => {
  test.each([
    ["attack", { use: "attack" }],
    ["Otherwise fight.", { use: "attack" }],
    ["cast Elemental Storm on 3+ foes", { use: "elemental-storm", atLeast: 3 }],
    ["elemental-storm against at least two enemies", { use: "elemental-storm", atLeast: 2 }],
    ["heal anyone under 25%", { use: "healing", below: 0.25 }],
    ["heal when below 2/5 health", { use: "healing", below: 0.4 }],
    ["heal below half", { use: "healing", below: 0.5 }],
    ["heal a friend below two-thirds", { use: "healing", below: 2 / 3 }],
    ["drink a healing potion if below a quarter", { use: "healing-potion", below: 0.25 }],
    ["Minor Heal on self below half", { use: "minor-heal", on: "self", below: 0.5 }],
    ["Mass Heal below half on two or more allies", { use: "mass-heal", below: 0.5, atLeast: 2 }],
    ["Elemental Armor in round one", { use: "elemental-armor", if: { round: { min: 1, max: 1 } } }],
    ["then use Blight from round 3", { use: "blight", if: { round: { min: 3 } } }],
    ["Ensnaring Roots trap", { use: "ensnaring-roots-trap" }],
    ["Wrath of the Gods", { use: "the-wrath-of-gods" }],
  ])("reads '%s'", (sentence, priority) => {
    expect(parse(sentence)).toEqual([priority]);
  });

  test("keeps the order of clauses, whether they come as a sentence, a list or keys", () => {
    const expected = [{ use: "healing", below: 1 / 3 }, { use: "elemental-storm", atLeast: 3 }, { use: "magic-blast" }];
    expect(parse(PLAN)).toEqual(expected);
    expect(parse("heal below a third, Elemental Storm on 3 or more, else, Magic Blast;")).toEqual(expected);
    expect(parse("heal below 1/3", { use: "Elemental Storm", atLeast: 3 }, "Magic Blast")).toEqual(expected);
  });

  test("reads the name of everything that a turn can be spent on", () => {
    const usable = book.powers.filter(
      ({ actions, holdsSpell }) => !holdsSpell && actions.some(({ reaction, between }) => !reaction && !between),
    );
    const misread = usable.filter(({ id, name }) => {
      try {
        return parse(`cast ${name}`)[0].use !== id;
      } catch {
        return true;
      }
    });
    expect(misread.map(({ name }) => name)).toEqual([]);
  });

  test("reads a name that ends like a qualifier", () => {
    expect(parse("Come Forth Friend in round 1")).toMatchObject([{ use: "come-forth-friend" }]);
  });

  test.each([
    ["Elemental Strom", /no spell, item or power 'elemental strom'.*Elemental Storm/],
    ["heal whenever it seems wise", /no spell, item or power/],
    ["heal below 0%", /above 0 and at most 100%/],
    ["heal below 101%", /above 0 and at most 100%/],
    ["heal below 0/0", /above 0 and at most 100%/],
    ["Blight on 0 or more", /number of targets must be from 1/],
    ["Blight on 99999 or more", /number of targets must be from 1/],
    ["Detect Magic", /nothing that a turn can be spent on/],
    ["attack;".repeat(21), /limit of 20/],
  ])("refuses '%s'", (sentence, message) => {
    expect(() => parse(sentence)).toThrow(InputError);
    expect(() => parse(sentence)).toThrow(message);
  });

  test("gives any text either sound priorities or an InputError", () => {
    const name = fc.constantFrom("heal", "attack", "Elemental Storm", "constructor", "__proto__", "");
    const phrase = fc.oneof(
      fc.constantFrom("on self", "an ally", "below a third", "below three halfs", "on ten or more", "; else attack", ",", "below", "."),
      fc
        .tuple(fc.constantFrom("below #%", "under 1/#", "on #+", "in round #", "from round #"), fc.nat(200))
        .map(([form, n]) => form.replace("#", n)),
    );
    const sentence = fc.tuple(name, fc.array(phrase, { maxLength: 3 })).map((words) => words.flat().join(" "));
    const check = (text) => {
      let priorities = [];
      try {
        priorities = parse(text);
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
        return;
      }
      for (const { use, below = 1, atLeast = 1 } of priorities)
        expect([use !== "", below > 0 && below <= 1, Number.isInteger(atLeast) && atLeast >= 1]).toEqual([true, true, true]);
    };
    fc.assert(fc.property(fc.oneof(fc.string({ unit: "binary" }), fc.string(), sentence), check), { seed: 2016, numRuns: 600 });
  });
});

describe("a priority list", () => {
  const planned = (currentHealth, count, dice, priorities = PLAN) =>
    battle({ party: [mage({ priorities }), hero({ name: "Friend", health: 90, currentHealth })], foes: [dummy({ count })], dice });

  test("heals an ally below a third, though there is a crowd to strike", () => {
    const fight = planned(29, 3, "2 3 meets DN 8, 4 usage");
    expect(fight.of("use")).toMatchObject([{ power: "Heal", targets: ["Friend"] }]);
    expect(fight.health("Friend")).toBe(29 + 5 + 2);
  });

  test("with the ally at just a third, casts Elemental Storm on three", () => {
    const fight = planned(30, 3, "2 5, 4 usage");
    expect([fight.uses(), fight.of("damage").map(({ amount }) => amount)]).toEqual([["Elemental Storm"], [5, 5, 5]]);
  });

  test("with two foes, falls back on Magic Blast", () => {
    const fight = planned(30, 2, "2 5");
    expect([fight.uses(), fight.of("damage").map(({ amount }) => amount)]).toEqual([[], [5]]);
    expect(fight.of("attack")).toMatchObject([{ with: "Magic Blast", bonus: 2 }]);
  });

  test("is obeyed in the order written", () => {
    expect(planned(29, 3, "", "Elemental Storm on three or more; heal an ally below a third").uses()).toEqual(["Elemental Storm"]);
    expect(planned(29, 3, "", "attack; heal an ally below a third").uses()).toEqual([]);
  });

  test("on self passes over a worse-hurt friend", () => {
    const party = [
      mage({ priorities: "Minor Heal on self", minorSpells: ["minor-heal"], currentHealth: 190 }),
      hero({ name: "Friend", currentHealth: 1 }),
    ];
    expect(battle({ party }).of("use")).toMatchObject([{ power: "Minor Heal", targets: ["Hero"] }]);
  });

  test("on self is not set off by a friend's wounds", () => {
    const party = [mage({ priorities: "heal on self below half" }), hero({ name: "Friend", currentHealth: 1 })];
    expect(battle({ party }).uses()).toEqual([]);
  });

  test("keeps to the rounds that it names", () => {
    const party = [mage({ priorities: "Elemental Storm in round 2; Elemental Blast from round 3; Elemental Armor" })];
    const fight = battle({ party, dice: Array(3).fill("3 4, 4 usage, 6 6").join() });
    expect(fight.uses()).toEqual(["Elemental Armor", "Elemental Storm", "Elemental Blast", "Elemental Blast"]);
  });

  test("skips a spell once the Usage Points are gone", () => {
    const fight = battle({ party: [mage({ priorities: "Elemental Blast" })], dice: "3 4, 1 usage, 6 6, 3 4, 1 usage, 6 6, 3 4" });
    expect([fight.uses(), fight.damage("Dummy")]).toEqual([
      ["Elemental Blast", "Elemental Blast"],
      [7, 7, 4],
    ]);
  });

  test("skips a buff that is still up", () => {
    const fight = battle({ party: [mage({ priorities: "Elemental Armor; Elemental Blast" })], dice: "3 4, 4 usage, 6 6" });
    expect(fight.uses()).toEqual(["Elemental Armor", "Elemental Blast"]);
  });
});
