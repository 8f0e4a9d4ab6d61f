import { describe, expect, test } from "vitest";
import { rollInitiative } from "../../../../sim/birthright/skirmish/round.ts";
import { A, dummy, SHOOTER, skirmish, times, Z } from "./support.ts";

const B = (more) => dummy("B", more);
const Y = (more) => dummy("Y", more);
const archer = (more) => A({ ...SHOOTER, ranged: "shortbow +5 1d6", ...more });

describe("initiative", () => {
  const orderOf = (game, script) =>
    game
      .scripted(script, () => rollInitiative(game.fight))
      .fight.order.map(({ name }) => name)
      .join("");

  test("the highest total goes first", () => expect(orderOf(skirmish([A(), B({ initiative: 4 })], Z()), "10, 7, 9")).toBe("BAZ"));
  test("a tie goes to the higher Dexterity", () => expect(orderOf(skirmish(A(), Z({ dex: 11 })), "10, 10")).toBe("ZA"));
  test("and then by lot", () => expect(orderOf(skirmish(A(), Z()), "10, #3, 10, #9")).toBe("ZA"));
  test("it can be fixed", () => expect(orderOf(skirmish(A(), Z(), { rules: { initiative: "foes-first" } }), "")).toBe("ZA"));

  test("until it acts, one has no Dexterity bonus, but keeps a penalty", () => {
    const rules = { flatFooted: true };
    const game = skirmish(A({ dex: 6 }), Z({ dex: 16 }), { rules });
    expect(game.turn("A", "2").attacks()).toEqual(["A +5 v 12"]);
    expect(game.turn("Z", "2").turn("A", "2").attacks()).toEqual(["A +5 v 15"]);
    expect(
      skirmish(A({ dex: 6 }), Z(), { rules })
        .turn("Z", "2")
        .attacks(),
    ).toEqual(["Z +5 v 15"]);
    expect(
      skirmish(A(), Z({ dex: 16, uncannyDodge: "keeps-dex" }), { rules })
        .turn("A", "2")
        .attacks(),
    ).toEqual(["A +5 v 15"]);
  });

  test("in a surprise round only the aware act, with one attack", () => {
    const game = skirmish(A({ melee: "sword +6/1 1d8" }), Z(), { surprised: "foes" });
    game.fight.round = 0;
    expect(game.round("2").attacks()).toEqual(["A +6 v 15"]);
  });

  test("the partial first round allows one attack, and the second all", () => {
    const game = skirmish(A({ melee: "sword +6/1 1d8" }), Z(), { rules: { partialFirstRound: true } });
    expect([game.round("2, 2").attacks().length, game.round("2, 2, 2").attacks().length]).toEqual([2, 3]);
  });
});

describe("an attack", () => {
  test.each([
    ["misses below the AC", {}, {}, "9", 100],
    ["hits on meeting it", {}, {}, "10, 4", 94],
    ["misses on a 1", { melee: "longsword +50 1d8" }, {}, "1", 100],
    ["hits on a 20, which a 20 confirms", {}, { ac: 50 }, "20, 20, 4, 4", 88],
    ["threatens within the weapon's range", {}, {}, "19, 10, 3, 5", 88],
    ["is a plain hit if not confirmed", {}, {}, "19, 9, 3", 95],
    ["does not threaten on a miss", {}, { ac: 25 }, "19", 100],
    ["is tripled by an axe", { melee: "greataxe +5 1d12+3" }, {}, "20, 10, 1, 2, 3", 85],
    ["cannot be critical against the immune", {}, { immune: "criticals" }, "20, 4", 94],
    ["does at least 1", { melee: "dagger +5 1d4-3" }, {}, "10, 1", 99],
    ["loses damage reduction", {}, { dr: "5/+1" }, "10, 4", 99],
    ["which can stop it all", {}, { dr: "10/-" }, "10, 4", 100],
    ["unless it has the enhancement", { melee: { name: "sword", bonus: 5, damage: "1d8", plus: 2 } }, { dr: "5/+2" }, "10, 4", 96],
    ["or is the body of one with the like", { melee: "bite +5 1d8", dr: "1/+2" }, { dr: "5/+2" }, "10, 4", 96],
    ["is halved by a dwarf if it is blunt", { melee: "club +5 1d6+3" }, { halvesBlunt: true }, "10, 4", 97],
    ["but not if it is a morningstar", { melee: "morningstar +5 1d8+3" }, { halvesBlunt: true }, "10, 4", 93],
    ["gains against a favoured enemy", { favored: { giant: 2 } }, { tags: "giant" }, "10, 4", 92],
  ])("%s", (_, ours, theirs, script, hp) => expect(skirmish(A(ours), Z(theirs)).turn("A", script).hp("Z")).toBe(hp));

  test("a full attack has every swing of every weapon", () => {
    const game = skirmish(A({ melee: ["sword +11/6/1 1d8", "2 claws +4 1d4"] }), Z()).turn("A", times(5, 2));
    expect(game.attacks()).toEqual(["A +11 v 15", "A +6 v 15", "A +1 v 15", "A +4 v 15", "A +4 v 15"]);
  });

  test("the rest of it goes to the next foe", () => {
    expect(
      skirmish(A({ melee: "sword +11/6 1d8" }), [Z({ hp: 1 }), Y()])
        .turn("A", "10, 5, 10, 5")
        .hp("Y"),
    ).toBe(95);
  });

  test("a single attack is free of the penalty for two weapons", () => {
    const game = skirmish(A({ melee: ["sword +4 1d8", "dagger +4 1d4"], twoWeapons: 2 }), Z());
    expect(game.turn("A", "2", true).attacks()).toEqual(["A +6 v 15"]);
  });

  test("a dwarf has +2 AC against an orog", () => {
    expect(
      skirmish(A({ wary: "orog" }), "orog")
        .turn("Orog", "2")
        .attacks(),
    ).toEqual(["Orog +6 v 17"]);
  });

  test("under the house rule the party rolls, low is a threat, and the foes roll as before", () => {
    const game = skirmish(A(), Z(), { rules: { defenceCheck: true } });
    expect([game.turn("Z", "12").hp("A"), game.turn("Z", "11, 4").hp("A"), game.turn("Z", "2, 11, 1, 1").hp("A")]).toEqual([100, 94, 88]);
    expect(game.turn("A", "10, 4").hp("Z")).toBe(94);
  });
});

describe("ranks", () => {
  test("a charge covers twice the speed, for one attack at +2 and 2 less AC until the next turn", () => {
    const game = skirmish(A({ melee: "sword +6/1 1d8" }), Z(), { distance: 60 });
    expect([game.turn("A", "2").attacks(), game.turn("Z", "2").attacks()]).toEqual([["A +8 v 15"], ["Z +5 v 13"]]);
    expect([game.turn("A", "2, 2").attacks().length, game.turn("Z", "2").attacks()]).toEqual([2, ["Z +5 v 15"]]);
  });

  test("beyond that it only moves, or walks and shoots", () => {
    expect(skirmish(A(), Z(), { distance: 65 }).turn("A").told()).toEqual(["A moves 60 ft towards Z."]);
    expect(
      skirmish(A({ ranged: "shortbow +5 1d6" }), Z(), { distance: 65 })
        .turn("A", "2")
        .told()[0],
    ).toBe("A moves 30 ft towards Z.");
  });

  test("a partial charge covers the speed once", () => {
    expect(skirmish(A(), Z(), { distance: 30 }).turn("A", "2", true).attacks()).toEqual(["A +7 v 15"]);
    expect(skirmish(A(), Z(), { distance: 35 }).turn("A", "", true).attacks()).toEqual([]);
  });

  test("two flank a foe from their second round on it, and one alone never does", () => {
    const game = skirmish([A(), B()], Z());
    expect(game.round("2, 2, 2").attacks()).toEqual(["A +5 v 15", "B +5 v 15", "Z +5 v 15"]);
    expect(game.round("2, 2, 2").attacks()).toEqual(["A +7 v 15", "B +7 v 15", "Z +5 v 15"]);
  });

  test.each([
    [{ hd: 8, sneakAttack: 4 }, "A +5 v 15"],
    [{ hd: 9, sneakAttack: 5 }, "A +7 v 15"],
    [{ hd: 9 }, "A +5 v 15"],
  ])("uncanny dodge at level 5 stops flanking, but by a rogue of level 9: %j", (ours, attack) => {
    const game = skirmish([A(ours), B()], Z({ hd: 5, uncannyDodge: "cannot-be-flanked" }));
    expect(game.round("2, 2, 2").turn("A", "2").attacks()).toEqual([attack]);
  });

  test("a sneak attack needs a flank or a flat-footed foe, and is not multiplied", () => {
    const rogue = A({ sneakAttack: 2 });
    expect(skirmish(rogue, Z()).turn("A", "10, 1").hp("Z")).toBe(97);
    expect(skirmish([rogue, B()], Z()).round("2, 2, 2").turn("A", "10, 1, 6, 6").hp("Z")).toBe(85);
    expect(
      skirmish(rogue, Z(), { rules: { flatFooted: true } })
        .turn("A", "19, 10, 1, 1, 6, 6")
        .hp("Z"),
    ).toBe(82);
  });

  test("a shot is a sneak attack only within 30 feet", () => {
    const at = (distance) => skirmish(archer({ sneakAttack: 1 }), Z(), { distance, rules: { flatFooted: true } });
    expect([at(30).turn("A", "10, 1, 6").hp("Z"), at(35).turn("A", "10, 1").hp("Z")]).toEqual([93, 99]);
  });

  test("the back rank is reached by the fourth attacker on a front of one", () => {
    const game = skirmish({ ...A(), count: 4 }, [Z(), Y({ rank: "back", hp: 50 })]);
    for (const name of ["A 1", "A 2", "A 3", "A 4"]) game.turn(name, "10, 1");
    expect([game.hp("Z"), game.hp("Y")]).toEqual([91, 47]);
  });

  test("there is room for eight round a Medium foe, and twelve round a Large one", () => {
    const swings = (size, script) =>
      skirmish({ ...A({ reach: 10 }), count: 13 }, Z({ size }))
        .round(script)
        .attacks().length - 1;
    expect([swings("medium", times(9, 2)), swings("large", times(13, 2))]).toEqual([8, 12]);
  });

  test("a shot loses 2 for each further range increment, and 4 into a melee", () => {
    expect(skirmish(archer(), Z(), { distance: 125 }).turn("A", "2").attacks()).toEqual(["A +1 v 15"]);
    expect(skirmish([archer(), B()], Z()).turn("B", "2").turn("A", "2").attacks()).toEqual(["A +1 v 15"]);
  });

  test("closing on a longer reach draws one attack a round, but none from the flat-footed", () => {
    const game = skirmish([A(), B()], Z({ reach: 15 }), { distance: 20 });
    expect([game.turn("A", "2, 2").attacks(), game.turn("B", "2").attacks()]).toEqual([["Z +5 v 13", "A +7 v 15"], ["B +7 v 15"]]);
    expect(
      skirmish(A(), Z({ reach: 15 }), { distance: 20, rules: { flatFooted: true } })
        .turn("A", "2")
        .attacks(),
    ).toHaveLength(1);
  });

  test.each([
    ["weakest", "", "Y"],
    ["random", "#2, ", "X"],
    ["most-dangerous", "", "X"],
  ])("target: %s", (target, pick, name) => {
    const foes = [Z(), Y({ hp: 50 }), dummy("X", { melee: "axe +5 2d12" })];
    expect(
      skirmish(A(), foes, { tactics: { party: { target } } })
        .turn("A", `${pick}2`)
        .who("A").engaged.name,
    ).toBe(name);
  });

  test("target: spread", () => {
    const game = skirmish([A(), B()], [Z(), Y()], { tactics: { party: { target: "spread" } } });
    expect(game.turn("A", "2").turn("B", "2").who("B").engaged.name).toBe("Y");
  });
});

describe("feats", () => {
  const having = (feats, more) => A({ feats, baseAttack: 5, ...more });

  test("Power Attack gives up what it can spare, one for one, and nothing against a high AC", () => {
    const game = skirmish(having("power attack", { melee: "sword +20 1d8" }), Z()).turn("A", "2, 1");
    expect([game.attacks(), game.hp("Z")]).toEqual([["A +15 v 15"], 94]);
    expect(
      skirmish(having("power attack"), Z({ ac: 22 }))
        .turn("A", "2")
        .attacks(),
    ).toEqual(["A +5 v 22"]);
  });

  test("Expertise puts what it can spare into AC", () => {
    const game = skirmish(having("expertise", { melee: "sword +16 1d8" }), Z());
    expect([game.turn("A", "1").attacks(), game.turn("Z", "2").attacks()]).toEqual([["A +13 v 15"], ["Z +5 v 18"]]);
  });

  test("Cleave gives one more swing after a drop, and Great Cleave one after each", () => {
    const mob = { ...Z({ hp: 1 }), count: 4 };
    expect(skirmish(having("cleave"), mob).turn("A", "10, 1, 10, 1").attacks()).toHaveLength(2);
    expect(skirmish(having("great cleave"), mob).turn("A", "10, 1, 10, 1, 10, 1, 2").attacks()).toHaveLength(4);
  });

  test("Dodge is +1 against the foe that it fights", () => {
    const game = skirmish(having("dodge"), [Z(), Y()]).turn("A", "2");
    expect([game.turn("Z", "2").attacks(), game.turn("Y", "2").attacks()]).toEqual([["Z +5 v 16"], ["Y +5 v 15"]]);
  });

  test("Mobility is +4 against an attack of opportunity, and Spring Attack draws none", () => {
    const closing = (feat, script) =>
      skirmish(having(feat), Z({ reach: 15 }), { distance: 20 })
        .turn("A", script)
        .attacks();
    expect([closing("mobility", "2, 2")[0], closing("spring attack", "2")]).toEqual(["Z +5 v 17", ["A +5 v 15"]]);
  });

  test("Combat Reflexes adds attacks of opportunity, even flat-footed", () => {
    const game = skirmish({ ...A(), count: 3 }, Z({ reach: 15, dex: 12, feats: "combat reflexes" }), {
      distance: 20,
      rules: { flatFooted: true },
    });
    expect([
      game.turn("A 1", "2, 2").attacks().length,
      game.turn("A 2", "2, 2").attacks().length,
      game.turn("A 3", "2").attacks().length,
    ]).toEqual([2, 2, 1]);
  });

  test("Whirlwind Attack swings once at each who fights it", () => {
    const game = skirmish({ ...A(), count: 3 }, Z({ feats: "whirlwind attack", melee: "sword +6/1 1d8" }));
    expect(game.round(times(6, 2)).attacks().slice(3)).toEqual(Array(3).fill("Z +6 v 15"));
  });

  test.each([
    ["point blank shot", 30, "2", ["A +6 v 15"]],
    ["point blank shot", 35, "2", ["A +5 v 15"]],
    ["rapid shot", 35, "2, 2", ["A +3 v 15", "A +3 v 15"]],
    ["far shot", 90, "2", ["A +5 v 15"]],
  ])("%s at %i feet", (feats, distance, script, attacks) => {
    expect(skirmish(archer({ feats }), Z(), { distance }).turn("A", script).attacks()).toEqual(attacks);
  });

  test("Point Blank Shot adds to the damage too", () =>
    expect(
      skirmish(archer({ feats: "point blank shot" }), Z())
        .turn("A", "10, 1")
        .hp("Z"),
    ).toBe(98));

  test("Precise Shot loses nothing in a melee", () => {
    expect(
      skirmish([archer({ feats: "precise shot" }), B()], Z())
        .turn("B", "2")
        .turn("A", "2")
        .attacks(),
    ).toEqual(["A +5 v 15"]);
  });

  test("a pinned archer changes weapons for one swing, or with Quick Draw for all", () => {
    const pinned = (feats) =>
      skirmish(archer({ feats, reach: 10, melee: "sword +6/1 1d8", ranged: "shortbow +5 4d6" }), Z({ reach: 10 }))
        .turn("A", "2")
        .turn("Z", "2");
    expect([pinned([]).turn("A", "2").attacks().length, pinned("quick draw").turn("A", "2, 2").attacks().length]).toEqual([1, 2]);
  });

  test("the blind miss half of their hits, and Blind-Fight rolls that again", () => {
    const blinded = (feats) => skirmish(having(feats), Z({ specials: { name: "Flash", range: 30, condition: "blind" } })).turn("Z");
    expect([blinded([]).turn("A", "10, 50").hp("Z"), blinded([]).turn("A", "10, 51, 1").hp("Z")]).toEqual([100, 97]);
    expect(blinded("blind-fight").turn("A", "10, 50, 51, 1").hp("Z")).toBe(97);
  });
});

describe("class powers", () => {
  test("rage is +4 Strength and Constitution, +2 Will and -2 AC, for 3 rounds and the new modifier; then it tires", () => {
    const game = skirmish(A({ rage: 1, hd: 2 }), Z()).turn("A", "10, 1");
    expect([game.attacks(), game.hp("Z"), game.hp("A"), game.who("A").saves]).toEqual([["A +7 v 15"], 95, 104, [2, 0, 2]]);
    expect(game.turn("Z", "2").attacks()).toEqual(["Z +5 v 13"]);
    expect(Array.from({ length: 5 }, () => game.turn("A", "2").attacks()[0].slice(2, 4))).toEqual(["+7", "+7", "+7", "+7", "+4"]);
    expect([game.hp("A"), game.turn("Z", "2").attacks()]).toEqual([100, ["Z +5 v 14"]]);
  });

  test("greater rage is +6", () =>
    expect(
      skirmish(A({ rage: 15 }), Z())
        .turn("A", "2")
        .attacks(),
    ).toEqual(["A +8 v 15"]));

  test("the end of a rage can kill", () => {
    const game = skirmish(A({ rage: 10, hd: 10, hp: 10 }), Z({ melee: "axe +5 25" }))
      .turn("A", "2")
      .turn("Z", "10");
    expect([game.state("A"), game.after(0).state("A")]).toEqual(["standing", "dead"]);
  });

  test("a paladin smites the evil once", () => {
    const game = skirmish(A({ smite: 5, cha: 16 }), Z({ tags: "evil" })).turn("A", "10, 1");
    expect([game.attacks(), game.hp("Z"), game.turn("A", "2").attacks()]).toEqual([["A +8 v 15"], 92, ["A +5 v 15"]]);
    expect(
      skirmish(A({ smite: 5, cha: 16 }), Z())
        .turn("A", "2")
        .attacks(),
    ).toEqual(["A +5 v 15"]);
  });

  test("a rogue of level 13 cripples with a sneak attack", () => {
    const rogue = { class: "rogue", name: "R", level: 13, hp: 50, feats: [], weapon: "dagger" };
    expect(
      skirmish(rogue, Z(), { rules: { flatFooted: true } })
        .turn("R", `10, ${times(8, 1)}`, true)
        .who("Z").str,
    ).toBe(9);
  });

  test("a paladin lays on hands for level times Charisma modifier", () => {
    expect(skirmish({ monster: "kalilah", currentHp: 5 }, Z()).turn("Kalilah bint Daouda").hp("Kalilah bint Daouda")).toBe(25);
  });
});
