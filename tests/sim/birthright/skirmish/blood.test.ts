import { describe, expect, onTestFinished, test } from "vitest";
import { BLOOD_ABILITIES, fights } from "../../../../sim/birthright/skirmish/blood/abilities.ts";
import { checkAbilities } from "../../../../sim/birthright/skirmish/blood/choose.ts";
import { abilitySlots, bloodlineCost, levelAdjustment } from "../../../../sim/birthright/skirmish/blood/strength.ts";
import { releasePower } from "../../../../sim/birthright/skirmish/combat/powers.ts";
import { kebab } from "../../../../sim/names.ts";
import { A, built, dummy, scion as scionWith, sheetsOf, skirmish, times, Z } from "./support.ts";

/** The id of an ability that every scion goes without, to show that its test depends on it. */
let withheld = null;
const isKept = (ability) => withheld === null || !kebab(ability).startsWith(withheld);
const scion = (derivation, bloodline, ...abilities) => scionWith(derivation, bloodline, ...abilities.filter(isKept));
const B = (more) => dummy("B", more);
const use = (game, user, name, target, script) => {
  const power = game.who(user).kind.powers.find(({ special }) => special.name === name);
  return game.scripted(script, () => releasePower(game.fight, game.who(user), power, target && game.who(target)));
};
/** Z does it to A, or to B. */
const suffers = (ours, special, script, target = "A") =>
  use(
    skirmish([A(ours), B()], Z({ tags: "evil", hd: 5, specials: { name: "Hex", range: 30, damage: 20, ...special } })),
    "Z",
    "Hex",
    target,
    script,
  );
const saveAgainst = (tags, ours, target) => suffers(ours, { tags, save: "will", dc: 15 }, "1", target).checks()[0].split(" ")[2];

test.each([
  [8, 0, 0, ""],
  [9, 1, 0, ""],
  [10, 2, 0, "minor"],
  [13, 5, 0, "major minor"],
  [15, 8, 0, "major minor"],
  [17, 13, 0, "major minor minor"],
  [18, 2, 1, "great major minor minor"],
  [21, 5, 1, "great major minor minor"],
  [22, 6, 1, "great major major minor minor"],
  [25, 13, 1, "great major major minor minor"],
  [26, 16, 1, "great great major major minor minor"],
  [39, 16, 1, "great great major major minor minor"],
  [40, 16, 2, "great great great major major minor minor"],
])("a Bloodline of %i costs %i points and %i levels, p. 14", (score, cost, levels, slots) => {
  expect([bloodlineCost(score), levelAdjustment(score), abilitySlots(score).join(" ")]).toEqual([cost, levels, slots]);
});

test("a generated scion has abilities that its derivation and strength allow, each once", () => {
  for (const bloodline of [10, 16, 26]) {
    for (const { derivation, bloodAbilities } of sheetsOf({ level: 9, bloodline }, 60)) {
      expect(() => checkAbilities(bloodAbilities, bloodline)).not.toThrow();
      expect(bloodAbilities.filter((each) => !BLOOD_ABILITIES[each.split(":")[0]].ranks[each.split(":")[1]].includes(derivation))).toEqual(
        [],
      );
      expect(bloodAbilities.length).toBeGreaterThan(0);
    }
  }
});

/** A Bloodline of 16 is +3, and one of 30 is +10: a minor bonus stops at 4, and a major one at 8. */
const TESTS = {
  "berserkers-blood"() {
    const game = skirmish(A({ hp: 10, ...scion("azrai", 20, "berserker's blood") }), Z({ hd: 6, melee: "axe +5 12" })).turn("Z", "10");
    expect([game.hp("A"), game.turn("A", "2").attacks()]).toEqual([18, ["A +8 v 15"]]);
    // DR 1/-, and it fights on below 0.
    expect([game.turn("Z", "10").turn("Z", "10").hp("A"), game.state("A"), game.after(0).state("A")]).toEqual([-4, "standing", "dead"]);
  },
  "charm-aura"() {
    const foes = [Z({ hd: 3 }), dummy("Y", scion("azrai", 8)), dummy("X", { hd: 3 }), dummy("W")];
    const game = use(skirmish(A(scion("brenna", 16, "charm aura")), foes), "A", "Charm Aura", null, "10, 11");
    expect([game.checks(), game.state("Z"), game.state("X")]).toEqual([["Z will +1 v 12", "X will +1 v 12"], "away", "standing"]);
  },
  courage() {
    expect(suffers(scion("anduiras", 10, "courage"), { tags: "fear" }, "").hp("A")).toBe(100);
    expect([
      saveAgainst("fear", scion("anduiras", 16, "courage"), "B"),
      saveAgainst("fear", scion("anduiras", 16, "courage major"), "B"),
    ]).toEqual(["+0", "+8"]);
  },
  "death-touch"() {
    const touch = (score, script) => use(skirmish(A(scion("azrai", score, "death touch")), Z()), "A", "Death Touch", "Z", script);
    expect([touch(10, "10, 11").who("Z").con, touch(10, "10, 11").checks(), touch(16, "10, 1, 6, 6").hp("Z")]).toEqual([
      9,
      ["Z fort +0 v 12"],
      88,
    ]);
  },
  "detect-illusion": () => expect(saveAgainst("illusion", scion("brenna", 30, "detect illusion"))).toBe("+8"),
  "divine-aura"() {
    const game = use(
      skirmish(A(scion("anduiras", 18, "divine aura great")), { ...Z({ hd: 2 }), count: 5 }),
      "A",
      "Divine Aura",
      null,
      "1, 1, 19, 1, 20, 20",
    );
    expect([game.checks().length, game.checks()[0], game.state("Z 1")]).toEqual([3, "Z 1 will +0 v 20", "away"]);
  },
  "divine-wrath"() {
    const wrathful = A({ ...scion("anduiras", 12, "divine wrath"), casting: { list: "arcane", level: 3, dc: 10, slots: [1] } });
    const game = skirmish(wrathful, Z({ melee: "axe +5 25" }), { tactics: { party: { powers: false } } }).turn("Z", "10");
    expect([game.turn("Z", "10, 15").checks(), game.who("A").saves, game.turn("A", "10, 1").attacks(), game.hp("Z")]).toEqual([
      ["Z will +0 v 15"],
      [3, 3, 3],
      ["A +8 v 15"],
      94,
    ]);
    expect([game.turn("Z", "10").hp("A"), use(game, "A", "Magic Missile", "Z", "1, 1").hp("Z")]).toEqual([26, 88]);
    expect(
      skirmish(wrathful, Z({ hd: 6 }), { rules: { wrath: "at-once" }, tactics: { party: { powers: false } } })
        .turn("A", "2")
        .attacks(),
    ).toEqual(["A +8 v 15"]);
  },
  "elemental-control"() {
    const game = skirmish(A({ hd: 9, ...scion("masela", 18, "elemental control") }), Z());
    expect([use(game, "A", "Ice Storm", "Z", times(5, 1)).hp("Z"), game.who("A").kind.powers.length]).toEqual([95, 1]);
  },
  "enhanced-sense"() {
    const hawk = A({ rank: "back", ranged: "shortbow +5 1d6", ...scion("basaia", 10, "enhanced sense") });
    expect(skirmish(hawk, Z(), { distance: 125 }).turn("A", "2").attacks()).toEqual(["A +3 v 15"]);
  },
  fear() {
    const game = use(skirmish(A(scion("azrai", 12, "fear")), Z()), "A", "Fear", "Z", "10, 14, 2");
    expect([game.attacks(), game.state("Z"), use(game, "A", "Fear", "Z", "").used()]).toEqual([["A +0 v 10"], "away", []]);
  },
  healing() {
    const game = skirmish([A(scion("reynir", 16, "healing major")), B({ hp: 48, currentHp: 1 })], Z());
    expect([game.turn("A", "1, 1").hp("B"), game.turn("A", "1").hp("B"), game.turn("A", "2").hp("B")]).toEqual([6, 10, 10]);
  },
  "heightened-ability"() {
    const conOf = (ability) =>
      sheetsOf({ class: "fighter", race: "rjurik", bloodline: 16, bloodAbilities: [ability].filter(isKept) })[0].abilities.con;
    // Three points take 14 to 15.
    expect([conOf("iron will"), conOf("heightened ability")]).toEqual([14, 15]);
  },
  invulnerability() {
    const game = skirmish(
      [A({ hd: 6, hp: 10, ...scion("azrai", 20, "invulnerability") }), B(scion("azrai", 10))],
      Z({ melee: "axe +5 30" }),
    ).turn("Z", "10");
    expect([game.state("A"), game.who("B").regency, game.turn("A").state("A"), game.hp("A")]).toEqual(["dead", 0, "standing", 6]);
  },
  "iron-will": () => expect(built(scion("azrai", 16, "iron will"))).toMatchObject({ hp: 6, will: 3 }),
  "light-of-reason"() {
    const game = use(
      skirmish([A(scion("basaia", 12, "light of reason major")), B({ hd: 5 })], Z({ hd: 5 })),
      "A",
      "Light of Reason",
      null,
      "1, 1",
    );
    expect(game.told().filter((line) => /stunned/.test(line))).toHaveLength(2);
    expect(
      skirmish(A(scion("basaia", 18, "light of reason great")), "orog")
        .turn("Orog", "2")
        .attacks(),
    ).toEqual(["Orog +4 v 15"]);
  },
  "major-regeneration": () =>
    expect(
      skirmish(A({ currentHp: 50, ...scion("reynir", 26, "major regeneration") }), Z())
        .turn("A", "2")
        .hp("A"),
    ).toBe(51),
  "major-resistance-charm": () =>
    expect([10, 30].map((score) => saveAgainst("enchantment", scion("brenna", score, "major resistance charm")))).toEqual(["+1", "+4"]),
  "major-resistance-poison": () => expect(saveAgainst("poison", scion("masela", 30, "major resistance poison"))).toBe("+8"),
  "major-resistance-magic"() {
    const proof = scion("vorynn", 30, "major resistance magic");
    expect([suffers(proof, { tags: "spell" }, "9").checks(), suffers(proof, {}, "").hp("A")]).toEqual([["Z spell-resistance +5 v 15"], 80]);
  },
  "major-resistance-attacks"() {
    const hit = (plus) =>
      skirmish(A(scion("masela", 20, "major resistance attacks")), Z({ melee: { name: "axe", bonus: 5, damage: 10, plus } })).turn(
        "Z",
        "10",
      );
    expect([hit(0).hp("A"), hit(1).hp("A")]).toEqual([92, 90]);
  },
  "protection-from-evil"() {
    const warded = scion("masela", 12, "protection from evil");
    const attack = (tags) =>
      skirmish([B(), A(warded)], Z({ tags }))
        .turn("Z", "2")
        .attacks()[0];
    expect([attack("evil"), attack("beast"), saveAgainst([], warded, "B")]).toEqual(["Z +5 v 17", "Z +5 v 15", "+2"]);
  },
  resistance() {
    const against = (derivation, rank, tag) =>
      suffers(scion(derivation, 20, `resistance ${rank}`), { tags: ["spell", tag] }, "1")
        .checks()[0]
        .split(" ")
        .at(-1);
    expect([
      against("anduiras", "minor", "enchantment"),
      against("azrai", "major", "necromancy"),
      against("brenna", "great", "restraint"),
      against("vorynn", "great", "evocation"),
    ]).toEqual(["10", "15", "20", "18"]);
    const left = (derivation, rank, tags) => suffers(scion(derivation, 20, `resistance ${rank}`), { tags }, "").hp("A");
    expect([
      left("basaia", "minor", "fire"),
      left("masela", "major", "electricity"),
      left("reynir", "great", "cold"),
      left("reynir", "great", "fire"),
    ]).toEqual([85, 92, 92, 80]);
  },
  "shadow-form": () =>
    expect(
      skirmish(A({ currentHp: 25, ...scion("brenna", 18, "shadow form") }), Z())
        .turn("A")
        .state("A"),
    ).toBe("away"),
  "wither-touch"() {
    const game = use(skirmish(A(scion("azrai", 18, "wither touch great")), Z()), "A", "Wither Touch", "Z", "10, 3");
    expect([game.hp("Z"), game.who("Z").str, use(game, "A", "Slay Living", "Z", "10, 19").state("Z")]).toEqual([95, 5, "dead"]);
  },
};

describe("blood abilities", () => {
  test.each(Object.entries(TESTS))("%s", (id, check) => {
    check();
    withheld = id;
    onTestFinished(() => {
      withheld = null;
    });
    expect(check, "the same check without the ability").toThrow();
  });

  test("those are all that bear on a fight", () => {
    const bears = ([id, { ranks }]) =>
      Object.entries(ranks).some(([rank, gods]) => gods.some((derivation) => fights(`${id}:${rank}`, { score: 20, derivation }, 20)));
    expect(
      Object.entries(BLOOD_ABILITIES)
        .filter(bears)
        .map(([id]) => id)
        .sort(),
    ).toEqual(Object.keys(TESTS).sort());
  });
});

describe("usurpation", () => {
  const victim = (more) => Z({ hp: 1, ...scion("azrai", 10), ...more });
  const slayer = (more) => A({ melee: "axe +5 20", ...scion("azrai", 30), ...more });
  const gains = (game) => ["A", "B"].map((name) => game.who(name).regency);

  test("a violent death is shared among the scions", () =>
    expect(gains(skirmish([slayer(), B(scion("azrai", 12))], victim()).turn("A", "10"))).toEqual([56, 24]));

  test("bloodsilver serves the slayer first", () => {
    const melee = { name: "axe", bonus: 5, damage: 20, bloodsilver: true };
    expect(gains(skirmish([slayer({ melee }), B(scion("azrai", 12))], victim()).turn("A", "10"))).toEqual([60, 20]);
  });

  test("so does a stab through the heart after the fight, where the tactics want one", () => {
    const downed = (bloodtheft) =>
      skirmish([slayer({ melee: "axe +5 5" }), B(scion("azrai", 12))], victim(), { tactics: { party: { bloodtheft } } }).turn("A", "10");
    expect([gains(downed(true).after(0)), gains(downed(false).after(0, "1")), gains(downed(false).after(0, times(6, 2)))]).toEqual([
      [60, 20],
      [0, 0],
      [56, 24],
    ]);
  });

  test("one who fills up from another derivation may change to it", () => {
    const filled = (script) =>
      skirmish(slayer(scion("reynir", 10)), victim())
        .turn("A", `10, ${script}`)
        .who("A");
    expect([filled("11, 10").derivation, filled("10, 10").derivation]).toEqual(["azrai", "reynir"]);
  });

  test("the other reading doubles what a scion can hold", () => {
    expect(
      skirmish(slayer(scion("azrai", 10)), victim(), { rules: { usurpationScale: "double" } })
        .turn("A", "10")
        .who("A").regency,
    ).toBe(40);
  });

  test("an unblooded slayer with bloodsilver is served before any scion", () => {
    const slayer = A({ melee: { name: "axe", bonus: 5, damage: 20, bloodsilver: true } });
    const game = skirmish([slayer, dummy("B", scion("azrai", 30))], victim(), { rules: { newBloodlines: true } }).turn("A", "10, 19");
    expect(game.told().slice(-2)).toEqual(["A gains a bloodline of Azrai, of 5.", "B absorbs 40 RP."]);
  });

  test("the unblooded have +5 to absorb Azrai's blood", () => {
    const game = skirmish(A({ melee: "axe +5 20" }), victim(), { rules: { newBloodlines: true } }).turn("A", "10, 19");
    expect(game.told().at(-1)).toBe("A gains a bloodline of Azrai, of 5.");
  });
});
