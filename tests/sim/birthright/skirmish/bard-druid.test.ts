// The bard and the druid, p. 5, with what 3.0 gives them.
import { describe, expect, test } from "vitest";
import { slotsOf } from "../../../../sim/birthright/skirmish/magic/slots.ts";
import { subject } from "../../../support/study.ts";
import { A, built, dummy, SYSTEM, sheetsOf, skirmish, Z } from "./support.ts";

const load = (party) => subject({ system: SYSTEM, party, foes: "orog" }).loaded;

describe("Inspire Courage", () => {
  const bard = (more) => dummy("B", { melee: "club -5 1", music: 1, ...more });
  const heard = (party = [A(), bard()], foes = [Z()]) => skirmish(party, foes).turn("B").turn("B", "2");

  test("gives allies +1 to hit and damage once it has been heard for a round", () => {
    const game = skirmish([A(), bard()], [Z()]).turn("B");
    expect(game.used()).toEqual(["Inspire Courage"]);
    expect(game.turn("A", "2").attacks()).toEqual(["A +5 v 15"]);
    expect(game.turn("B", "2").attacks()).toEqual(["B -5 v 15"]);
    expect(game.turn("A", "9, 1").attacks()).toEqual(["A +6 v 15"]);
    expect(game.hp("Z")).toBe(96);
  });

  test("takes hold at once, by that ruling", () => {
    const game = skirmish([A(), bard()], [Z()], { rules: { courage: "at-once" } });
    expect(game.turn("B").turn("A", "2").attacks()).toEqual(["A +6 v 15"]);
  });

  test.each([
    [{ tags: ["fear"], condition: "frightened" }, 2],
    [{ condition: "charmed" }, 2],
    [{ tags: ["enchantment"], condition: "held" }, 0],
  ])("against %o adds %i to a save", (effect, bonus) => {
    const foe = Z({ melee: "club -20 1", specials: [{ name: "Spell", range: 100, save: "will", dc: 15, ...effect }] });
    expect(
      heard([A(), bard({ hp: 10 })], [foe])
        .turn("Z", "20")
        .checks(),
    ).toEqual([`A will +${bonus} v 15`]);
  });

  test("ends with a spell, and lingers five rounds", () => {
    const game = heard([A(), bard({ casting: { list: "bard", level: 2, dc: 0, slots: [1] } })], [Z({ hd: 9 })]);
    game.who("A").maxHealth = 40;
    game.who("A").health = 5;
    expect(game.turn("B", "8").used()).toEqual(["Cure Light Wounds"]);
    for (let round = 0; round < 4; round++) game.turn("B", "2");
    expect(game.turn("A", "2").attacks()).toEqual(["A +6 v 15"]);
    expect(game.turn("B", "2").turn("A", "2").attacks()).toEqual(["A +5 v 15"]);
  });

  test("is not sung alone, to the mindless, or over another's song", () => {
    expect(skirmish([bard()], [Z()]).turn("B", "2").used()).toEqual([]);
    expect(
      skirmish([A({ tags: ["undead"] }), bard()], [Z()])
        .turn("B", "2")
        .used(),
    ).toEqual([]);
    expect(
      skirmish([A(), bard(), bard({ name: "C" })], [Z()])
        .turn("B")
        .turn("C", "2")
        .used(),
    ).toEqual([]);
  });
});

test.each([
  ["bard", 1, []],
  ["bard", 2, [0]],
  ["bard", 8, [3, 3, 1]],
  ["bard", 17, [4, 4, 4, 3, 3, 1]],
  ["druid", 1, [1]],
  ["druid", 11, [5, 4, 4, 3, 2, 1]],
  ["druid", 20, [5, 5, 5, 5, 5, 4, 4, 4, 4]],
])("a %s of level %i has the table's slots", (table, level, slots) => {
  // A score of 19 opens every level, and adds a slot to each of the first four.
  expect(slotsOf(table, level, 19)).toEqual(slots.map((count, at) => count + Number(at < 4)));
});

test("a druid chooses Entangle, which costs a foe 2 to attacks and 4 Dexterity", () => {
  const druid = dummy("B", { melee: "club -20 1", casting: { list: "druid", level: 1, dc: 13, slots: [1] } });
  const game = skirmish([druid], [Z()]).turn("B", "13");
  expect(game.checks()).toEqual(["Z ref +0 v 14"]);
  expect(game.turn("Z", "2").attacks()).toEqual(["Z +3 v 15"]);
  expect(game.turn("B", "2").attacks()).toEqual(["B -20 v 13"]);
});

test("a druid aims Entangle only at those who are still free, and keeps it once all are caught", () => {
  const druid = dummy("B", { melee: "club -20 1", casting: { list: "druid", level: 1, dc: 13, slots: [3] } });
  const game = skirmish([druid], [Z(), dummy("Y")], { rules: { areas: "all" } });
  expect(game.turn("B", "1, 20").checks()).toEqual(["Z ref +0 v 14", "Y ref +0 v 14"]);
  expect(game.turn("B", "1").checks()).toEqual(["Y ref +0 v 14"]);
  expect(game.turn("B", "2").used()).toEqual([]);
});

describe("generated", () => {
  test("a bard has its saves, its song, and spells that armour can spoil", () => {
    expect(built({ class: "bard", level: 6, armor: "leather", abilities: { cha: 12 } })).toMatchObject({
      ...{ baseAttack: 4, fort: 2, ref: 5, will: 5, music: 6 },
      casting: { slots: [4, 2], dc: 11, failure: 10 },
    });
  });

  const druid = (more) => built({ class: "druid", race: "rjurik", weapon: "scimitar", abilities: { wis: 14 }, ...more });

  test("a druid is of its peoples, keeps its oath, and is proof against venom from level 9", () => {
    const sheets = sheetsOf({ class: "druid" }, 60);
    expect(new Set(sheets.map(({ race }) => race))).toEqual(new Set(["anuirean", "brecht", "rjurik", "elf", "half-elf"]));
    for (const sheet of sheets) expect(sheet).toMatchObject({ weapon: "scimitar", armor: "hide", bow: "none" });
    expect([8, 9].map((level) => druid({ level }).immune)).toEqual([undefined, ["poison"]]);
  });

  test("metal armour costs a druid its spells, and so does an axe unless it is Erik's", () => {
    const casts = (more) => druid(more).casting !== undefined;
    expect([{}, { armor: "chainmail" }, { weapon: "battleaxe" }, { weapon: "battleaxe", race: "elf" }].map(casts)).toEqual([
      true,
      false,
      true,
      false,
    ]);
    expect(druid({ weapon: "battleaxe" }).melee[0].bonus).toEqual([0]);
    expect(load([{ class: "druid", armor: "chainmail" }]).warnings).toContain(
      "Druid casts no spells, since a druid's oath forbids its chainmail.",
    );
  });

  test("results name what each lacks", () => {
    expect(load("level 9 bard, level 5 druid").warnings.join(" ")).toMatch(/Bard: countersong.*greatness.*Druid: wild shape; summoning/);
  });
});

describe("an animal companion", () => {
  const withDruid = (more, foe = Z()) => {
    const game = skirmish([{ class: "druid", name: "A", ...more }], [foe]);
    return { game, names: game.fight.party.all.map(({ name }) => name) };
  };

  test.each([
    [{ level: 2 }, ["A", "A's Wolf"]],
    [{ level: 3 }, ["A", "A's Black Bear"]],
    [{ level: 11 }, ["A", "A's Brown Bear"]],
    [{ level: 12 }, ["A", "A's Dire Bear"]],
    [{ level: 3, companion: "dire wolf" }, ["A", "A's Dire Wolf"]],
    [{ companion: "none" }, ["A"]],
  ])("of %o", (more, names) => expect(withDruid({ hp: 20, ...more }).names).toEqual(names));

  test("takes its own turn, and its damage is the druid's", () => {
    const { game } = withDruid({});
    expect(game.turn("A's Wolf", "12, 4").attacks()).toEqual(["A's Wolf +3 v 15"]);
    expect(game.who("A").damageDealt).toBe(5);
  });

  test("is no character: its fall is no drop, and it cannot hold the field", () => {
    const { game } = withDruid({ hp: 5 }, Z({ melee: "club +30 14" }));
    game.turn("Z", "#1, 10");
    expect([game.state("A's Wolf"), game.fight.party.taken, game.fight.party.dying]).toEqual(["stable", 0, 0]);
    const other = withDruid({ hp: 5 }, Z({ melee: "club +30 14" })).game.turn("Z", "#0, 10");
    expect([other.state("A's Wolf"), other.fight.party.isBeaten]).toEqual(["standing", true]);
  });

  test("is refused for others, and past twice the druid's level", () => {
    expect(() => load([{ class: "fighter", companion: "wolf" }])).toThrow("is a druid's");
    expect(() => load([{ class: "druid", companion: "brown bear" }])).toThrow("can befriend at most 2");
  });
});
