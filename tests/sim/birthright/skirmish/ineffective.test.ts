// Input to a skirmish has its effect, or is refused.

import { describe, expect, test } from "vitest";
import { openRatingContext } from "../../../../analysis/rank/context.ts";
import { loadScenario, withInputs } from "../../../../scenario/load.ts";
import { Subject } from "../../../../scenario/subject.ts";
import { ineffectiveInBlock } from "../../../../sim/birthright/skirmish/bestiary/ineffective.ts";
import { Library } from "../../../../sim/birthright/skirmish/bestiary/library.ts";
import { CONDITIONS, FATES } from "../../../../sim/birthright/skirmish/block.ts";
import { birthrightSkirmish } from "../../../../sim/birthright/skirmish/system.ts";
import { subject } from "../../../support/study.ts";
import { reopened, resolved } from "../support.ts";
import { A, built, dummy, SYSTEM, sheetsOf, skirmish, Z } from "./support.ts";

const file = (party, foes = "orog", more = {}) => ({ system: SYSTEM, party, foes, ...more });
const warningsOf = (data) => loadScenario({ base: { data } }).warnings.join("\n");
const stageOf = (party) => withInputs({ base: { data: file(party) } }, (system, valid) => system.studies.arena.open(valid));

describe("currentHp", () => {
  // A d10 at its most, with Constitution's bonus, for each level; and 3 for Toughness.
  test.each([
    [{ monster: "orog" }, 16],
    [{ class: "fighter", level: 3, hp: 22 }, 22],
    [{ class: "fighter", level: 3, con: 14, feats: [] }, 36],
    [{ class: "fighter", level: 3, con: 14, feats: "toughness" }, 39],
    [{ level: 2, con: 10, feats: [] }, 24],
  ])("of %j may be up to %i", (entry, most) => {
    expect(resolved(file({ ...entry, currentHp: most })).party[0].currentHp).toBe(most);
    expect(() => resolved(file({ ...entry, currentHp: most + 1 }))).toThrow(new RegExp(`currentHp: is above (its|the) ${most} hit points`));
  });

  test("may be as much as any generated character rolls", () => {
    const entry = { level: 1, bloodline: 16 };
    const most = Math.max(...sheetsOf(entry, 400).map(({ hp }) => hp));
    expect(resolved(file({ ...entry, currentHp: most })).party[0].currentHp).toBe(most);
  });

  test("is capped at the fight's maximum", () => {
    const [sheet] = sheetsOf({ class: "fighter", level: 3, con: 14, feats: [], currentHp: 36 }, 1, ["rules.fixedHp=true"]);
    expect(sheet.hp).toBe(12 + 7 + 7);
  });

  test("above the maximum only warns in a saved result", () =>
    expect(reopened(file({ monster: "orog", currentHp: 40 })).warnings[0]).toMatch(/^party.0.currentHp: is above its 16/));
});

describe("the back rank", () => {
  const swordsman = A({ rank: "back", ranged: "shortbow +1 1d4" });
  const [SWORD, BOW] = [["A +5 v 15"], ["A +1 v 15"]];

  test("with nobody in front, takes its better weapon", () => {
    expect(skirmish(swordsman, Z()).turn("A", "2").attacks()).toEqual(SWORD);
    expect(
      skirmish({ ...swordsman, ranged: "shortbow +9 2d8" }, Z())
        .turn("A", "2")
        .attacks(),
    ).toEqual(["A +9 v 15"]);
  });

  test("still shoots at what it cannot reach", () =>
    expect(skirmish(swordsman, Z(), { distance: 65 }).turn("A", "2").attacks()).toEqual(["A -1 v 15"]));

  test("behind a friend it shoots, and the result says so", () => {
    expect(
      skirmish([swordsman, dummy("B")], Z())
        .turn("A", "2")
        .attacks(),
    ).toEqual(BOW);
    expect(warningsOf(file([swordsman, dummy("B")]))).toMatch(/A is in the back rank, so it shoots/);
    const party = (more) => [{ class: "fighter" }, { name: "Bo", rank: "back", ...more }];
    expect(warningsOf(file(party({ class: "fighter" })))).toMatch(/Bo is in the back rank/);
    for (const more of [{ class: "wizard" }, { class: "ranger" }, { class: "fighter", style: "archer" }])
      expect(warningsOf(file(party(more)))).not.toMatch(/back rank/);
  });

  test("behind a friend it draws its sword on one who gets through", () => {
    const game = skirmish([{ ...swordsman, hp: 50 }, dummy("B")], { ...Z(), count: 4 }, { tactics: { foes: { target: "weakest" } } });
    for (const number of [1, 2, 3, 4]) game.turn(`Z ${number}`, "2");
    expect(game.turn("A", "2").attacks()).toEqual(SWORD);
  });
});

describe("a character", () => {
  test.each([
    [{ gear: "longsword +1" }, /an item goes under 'weapon'/],
    [{ items: ["greataxe", "chainmail"] }, /an item goes under 'weapon'/],
    [{ weapon: "longbow +1" }, /write it under 'bow'/],
    [{ armor: "large shield" }, /write it under 'shield'/],
    [{ str: 18, abilities: { str: 12 } }, /str: is 12 under 'abilities'/],
    [{ style: "archer", bow: "none" }, /an archer needs a 'bow'/],
    [{ armor: "tighmaevril chainmail" }, /counts only in a weapon/],
  ])("is refused with %j", (more, message) => expect(() => resolved(file({ class: "fighter", ...more }))).toThrow(message));

  test("a ranger with no bow is never made an archer", () =>
    expect(new Set(sheetsOf({ class: "ranger", bow: "none" }, 20).map(({ style }) => style))).toEqual(new Set(["two-weapon"])));

  test("a feat listed twice counts once, but for Toughness", () => {
    const { melee, hp } = built({ feats: ["weapon-focus", "weapon-focus", "toughness", "toughness"] });
    expect([melee[0].bonus, hp]).toEqual([[2], 6]);
  });

  test.each([{ level: 1 }, {}])("a sheet of %j leaves its hit points and feats behind when it is ranked at level 10", (more) => {
    const { party } = stageOf({ class: "fighter", hp: 12, feats: "dodge", ...more }).match([{ id: "orog", count: 1 }], {
      level: 10,
    }).scenario;
    expect(party).toEqual([{ class: "fighter", level: 10, count: 1 }]);
  });

  test.each([
    [{ hp: 22 }, ["party.*.level=10"], /has the 'hp' of level 3/],
    [{ hp: 22, feats: "dodge" }, ["party.0.level=10", "party.0.hp=70"], /has the 'feats' of level 3/],
  ])("a sheet with %j is refused %j", (more, set, message) =>
    expect(() => new Subject({ base: { data: file([{ class: "fighter", level: 3, ...more }]) }, set }).loaded).toThrow(message),
  );

  test("a sheet may change level along with its hit points", () => {
    const base = { data: file([{ class: "fighter", level: 3, hp: 22 }]) };
    expect(new Subject({ base, set: ["party.0.level=10", "party.0.hp=70"] }).loaded.scenario.party[0]).toMatchObject({ level: 10, hp: 70 });
  });

  test("a study that builds its own fights refuses what a fight would", () =>
    expect(() => openRatingContext(subject(file({ class: "fighter", hp: 12, currentHp: 13 })), "given")).toThrow(/currentHp: is above/));
});

describe("a stat block", () => {
  const HARM = { damage: "1d6" };
  test.each([
    [{ ...HARM, with: "longsword" }, /with: .*needs 'when: hit'/],
    [{ ...HARM, rounds: 2 }, /rounds: is how long a 'condition' lasts/],
    [{ condition: "petrified", rounds: 2 }, /does not wear off/],
    [{ heal: "1d8", when: "hit" }, /heal: is always an action/],
    [{ heal: "1d8", targets: 4 }, /targets: does nothing on a cure/],
    [{ ...HARM, cureLevel: 3 }, /cureLevel/],
    [{ ...HARM, closeDc: 2 }, /closeDc: adds to a 'dc'/],
    [{ ...HARM, energyShare: "1/2" }, /energyShare: needs 'damage', and an energy/],
    [{ condition: "held", save: "will", dc: 12, onSave: "half" }, /onSave: is a share of 'damage'/],
    [{ ...HARM, when: "touched", uses: 1 }, /uses: does nothing/],
    [{ ...HARM, when: "presence" }, /needs a 'range'/],
    [{ ...HARM, when: "presence", range: 30, recharge: 1 }, /recharge: does nothing/],
    [{ condition: "asleep", hitDice: "2d4" }, /hitDice: is for an area/],
    [{ ...HARM, catchesAllies: true }, /catchesAllies: is for an area/],
    [{ ...HARM, shares: "Lent", uses: 3 }, /draws on the uses of Lent/],
    [{ ...HARM, shares: "Borrowed" }, /Borrowed has no uses of its own; write Lent/],
    [{ ...HARM, when: "wrath" }, /never comes/],
    [{ ...HARM, when: "sneak-attack" }, /lacks 'sneakAttack'/],
    [{ lesser: [8, 4].map((maxHd) => ({ maxHd, condition: "held" })) }, /lesser.1.maxHd: is covered/],
  ])("is refused with the special %j", (special, message) => {
    const specials = [
      { name: "It", ...special },
      { name: "Lent", ...HARM, uses: 1 },
      { name: "Borrowed", ...HARM, shares: "Lent" },
    ];
    expect(() => resolved(file(A(), Z({ specials })))).toThrow(message);
    expect(() => resolved(file(A(), "Z", { bestiary: [Z({ specials })] }))).toThrow(/^bestiary.0.specials.0/);
  });

  test.each([
    [{ twoWeapons: 2 }, /needs a second attack/],
    [{ derivation: "azrai" }, /derivation: needs a 'bloodline'/],
    [{ bloodline: "none", derivation: "azrai" }, /bloodline: is none/],
    [{ vulnerable: "arrows" }, /only 'immune' takes/],
    [{ saveBonus: { criticals: 2 } }, /only 'immune' takes/],
    [{ melee: [{ name: "axe", bonus: 1, damage: 3, closeDamage: 2 }] }, /is for a ranged attack/],
  ])("is refused with %j", (more, message) => expect(() => resolved(file(A(), Z(more)))).toThrow(message));

  test.each(["printed", "corrected"])("of the book's, %s, is never refused", (errata) =>
    expect(new Library([], errata).all().flatMap((block) => ineffectiveInBlock(block, [block.id]))).toEqual([]),
  );

  test.each([...CONDITIONS, ...FATES])("leaves its victim %s by that name alone", (condition) => {
    const victim = skirmish(
      A(),
      Z({
        size: "large",
        melee: "bite +0 1",
        specials: { name: "It", when: "hit", condition, ...(condition === "swallowed" && { save: "ref", dc: 99 }) },
      }),
    )
      .turn("Z", condition === "swallowed" ? "19, 1" : condition === "frightened" ? "19, 1" : "19")
      .who("A");
    const passing = CONDITIONS.indexOf(condition);
    expect([victim.conditions, victim.state === 0]).toEqual(passing < 0 ? [0, false] : [1 << passing, true]);
  });

  test("paralysis for 0 rounds is not paralysis for good", () => {
    const game = skirmish(A(), Z({ specials: { name: "It", when: "hit", condition: "paralysed", rounds: "1d4-1" } }));
    expect([game.turn("Z", "15, 1, 1").state("A"), game.turn("Z", "15, 1, 2").state("A")]).toEqual(["standing", "senseless"]);
  });

  test("a feat counts in a number that is left out, and not again in one that is written", () => {
    const scenario = resolved(file(A(), Z({ feats: "improved initiative, iron will, great fortitude", fort: 1 })));
    expect(scenario.foes[0]).toMatchObject({ initiative: 4, will: 2, fort: 1, ref: 0 });
    expect(resolved(scenario)).toEqual(scenario);
  });

  test.each([
    [{ hd: 10 }, /Orog has changed Hit Dice, but/],
    [{ size: "large" }, /Orog has a changed size, but/],
    [{ feats: "weapon focus" }, /Orog has Weapon Focus, but/],
  ])("warns that its numbers do not follow %j", (more, message) =>
    expect(warningsOf(file(A(), { monster: "orog", ...more }))).toMatch(message),
  );

  test("a saved result plays the monster that it is edited to", () => {
    const saved = resolved(file(A(), "2 goblins"));
    expect(reopened({ ...saved, foes: [{ ...saved.foes[0], monster: "orog" }] }).scenario.foes).toEqual(
      resolved(file(A(), "2 orogs")).foes,
    );
  });
});

test("every change that sensitivity tries loads", () => {
  const rogue = Z({ sneakAttack: 1, currentHp: 100, specials: { name: "Cripple", when: "sneak-attack", drain: "str", points: 1 } });
  const scenario = resolved(file({ class: "fighter", level: 3, con: 14, currentHp: 36 }, rogue));
  const probes = birthrightSkirmish.studies.probes(scenario);
  expect(probes.map(({ name }) => name)).toEqual(expect.arrayContaining(["Z: without Sneak Attack", "Fighter: level 2"]));
  for (const { set, scenario: data = scenario } of probes) expect(() => loadScenario({ base: { data }, set })).not.toThrow();
  expect(birthrightSkirmish.studies.difficultyRange(scenario)).toBe("foes.0.count=1..30");
});
