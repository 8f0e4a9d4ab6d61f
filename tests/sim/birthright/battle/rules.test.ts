import { describe, expect, test } from "vitest";
import { playBattle, playRound, withdraw } from "../../../../sim/birthright/battle/round.ts";
import { area, field, resolved } from "../support.ts";

// 8 misses at any advantage up to 0, and 3 at any from −1.

describe("movement (p. 48)", () => {
  test("is orthogonal, never through a friend, and stops at an enemy; leaving the reserve costs an area", () => {
    const { reaches } = field({ attacker: "knights, infantry, archers", defender: "levies" }, { A1: "a1", A2: "b1", D1: "a2" }).round({});
    expect(reaches).toMatchObject({ A1: ["a2"], A2: ["b2", "c1"], A3: ["c1", "c2", "d1", "d2", "e1", "e2"] });
  });

  test("a river stops a unit, which leaves it at move 1; scouts disregard it", () => {
    const game = field({ attacker: "cavalry, scouts", defender: "levies", terrain: "river" }, { A1: "a1", A2: "e1" }).round({ A1: "a2" });
    expect([game.reaches.A1.includes("a3"), game.reaches.A2.includes("e3")]).toEqual([false, true]);
    expect(game.round({}).reaches.A1).toEqual(["a1", "a3", "b2"]);
  });

  test.each([[{ terrain: "cliff" }], [{ terrain: "river", rules: { river: "blocked-edge" } }]])(
    "with %j, one edge cannot be crossed",
    (setting) => {
      expect(field({ attacker: "infantry", defender: "levies", ...setting }, { A1: "c2" }).round({}).reaches.A1).toEqual([
        "b2",
        "c1",
        "d2",
      ]);
    },
  );

  test("horse evades foot for one area of its move, but does not evade horse", () => {
    const places = { A1: "c1", D1: "c2" };
    const game = field({ attacker: "pikemen", defender: "knights" }, places).round({ A1: "c2" }, "", true);
    expect([game.at("D1"), game.reaches.D1]).toEqual(["c3", ["b3", "c2", "d3"]]);
    expect(field({ attacker: "knights", defender: "knights" }, places).round({ A1: "c2" }, "3, 3", true).at("D1")).toBe("c2");
  });
});

describe("attacks (p. 49)", () => {
  test.each([
    ["with movement to spare, knights charge first", "c2", {}, ["A1 charge D1 +3", "D1 melee A1 -1"]],
    ["after their whole move they only fight", "c1", {}, ["A1 melee D1 +1", "D1 melee A1 -1"]],
    ["there is no charge up a hill, which adds 1 to Def", "c2", { terrain: "hill" }, ["A1 melee D1 +0", "D1 melee A1 -1"]],
    ["a bog takes 1 from the Def of both", "c2", { terrain: { card: "bog", line: "defender" } }, ["A1 melee D1 +2", "D1 melee A1 +0"]],
    [
      "without terrain effects a hill is nothing",
      "c2",
      { terrain: "hill", rules: { terrainEffects: false } },
      ["A1 charge D1 +3", "D1 melee A1 -1"],
    ],
    ["a cliff, from its side, adds 1 to Def and Melee", "b3", { terrain: "cliff" }, ["A1 melee D1 +0", "D1 melee A1 +0"]],
  ])("%s", (_, from, setting, attacks) => {
    expect(
      field({ attacker: "knights", defender: "infantry", ...setting }, { A1: from, D1: "c3" })
        .round({ A1: "c3" }, "3, 3")
        .attacks(),
    ).toEqual(attacks);
  });

  test.each([
    ["knights", {}, "3, 3", ["A1 charge D1 +2", "D1 charge A1 +2"]],
    ["knights", { counterCharge: false }, "3, 3", ["A1 charge D1 +2", "D1 melee A1 +0"]],
    ["pikemen", {}, "3, 3", ["A1 melee D1 +1", "D1 melee A1 +0"]],
    ["pikemen", { pikeCharge: "no-attack" }, "3", ["D1 melee A1 +0"]],
    ["archers", {}, "3, 3", ["D1 missile A1 +1", "A1 charge D1 +4"]],
    ["archers", { lastShot: "melee-too" }, "3, 3, 3", ["D1 missile A1 +1", "A1 charge D1 +4", "D1 melee A1 -1"]],
    ["archers", { lastShot: "melee-too", vsBonusScope: "missiles" }, "3, 3, 8", ["D1 missile A1 +1", "A1 charge D1 +4", "D1 melee A1 -2"]],
  ])("knights close with %s, under %j", (defender, rules, dice, attacks) => {
    expect(field({ attacker: "knights", defender, rules }, { A1: "c2", D1: "c3" }).round({ A1: "c3" }, dice).attacks()).toEqual(attacks);
  });

  test("a unit destroyed by a charge makes no attack; within a step, two can destroy each other", () => {
    const charged = (defender, dice) => field({ attacker: "knights", defender }, { A1: "c2", D1: "c3" }).round({ A1: "c3" }, dice);
    expect(charged("infantry", "17").at("D1")).toBe("gone");
    expect(["A1", "D1"].map(charged("knights", "19, 19").at)).toEqual(["gone", "gone"]);
  });

  test.each([
    [true, "13, 8, 1", 2],
    [false, "13, 1", 1],
  ])("with routedStrikesBack %s, a unit routed by a charge", (routedStrikesBack, dice, count) => {
    const game = field({ attacker: "knights", defender: "infantry", rules: { routedStrikesBack } }, { A1: "c2", D1: "c3" }).round(
      { A1: "c3" },
      dice,
    );
    expect([game.attacks().length, game.at("D1"), game.unit("D1").routed]).toEqual([count, "reserve", true]);
  });

  test("a standing shot comes before a moving one, catches a unit passing by, and never recoils", () => {
    const game = field({ attacker: "cavalry, archers", defender: "archers" }, { A1: "b2", A2: "c1", D1: "c3" });
    expect(game.round({ A1: "d2" }, "3").attacks()).toEqual(["D1 missile A1 +2"]);
    expect(game.round({ A2: "c2" }, "3, 1").attacks()).toEqual(["D1 missile A2 +2", "A2 missile D1 +2"]);
    expect(game.at("A2")).toBe("c2");
  });

  test("artillerists reach two areas and disregard cover, but not after moving", () => {
    const game = field({ attacker: "artillerists", defender: "infantry", terrain: "woods" }, { A1: "c1", D1: "c3" });
    expect([game.round({}, "3").attacks(), game.round({ A1: "c2" }).attacks()]).toEqual([["A1 missile D1 +2"], []]);
  });

  test.each([
    ["woods", "3", ["A1 missile D1 +0"]],
    ["cliff", "", []],
  ])("archers shoot into %s", (terrain, dice, attacks) => {
    expect(field({ attacker: "archers", defender: "infantry", terrain }, { A1: "c2", D1: "c3" }).round({}, dice).attacks()).toEqual(
      attacks,
    );
  });

  test("a shot into a melee attacks both units in it", () => {
    const game = field({ attacker: "archers, levies", defender: "infantry" }, { A1: "b2", A2: "c2", D1: "c2" }).round({}, "3, 3, 3, 3");
    expect(game.attacks().slice(0, 2)).toEqual(["A1 missile D1 +1", "A1 missile A2 +3"]);
  });

  test.each([
    ["track", [6, 4, 3]],
    ["none", [6, 6, 6]],
    ["minus-one", [6, 5, 4]],
    ["proportional", [6, 4, 2]],
  ])("with damaged stats %s, the Knights' charge runs %j", (damagedStats, charge) => {
    expect(field({ attacker: "knights", defender: "levies", rules: { damagedStats } }).unit("A1").kind.charge).toEqual(charge);
  });

  test("improvements add 1 each; upkeep rises by 1 and then a half, with a hit counting as two (p. 47)", () => {
    const { kind } = field({ attacker: [{ unit: "infantry", improvements: "melee, hit" }], defender: "levies" }).unit("A1");
    expect(kind).toMatchObject({ melee: [4, 4, 3], hits: 3, upkeep: 1 + 1 + 0.5 + 0.5, price: 2 + 2 });
  });

  test("a battle spell is cast standing, once in three rounds, at DC 10 + 1.5 × level, and only if switched on", () => {
    const armies = { attacker: [{ unit: "infantry", spell: 3 }], defender: "elite infantry" };
    const game = field({ ...armies, rules: { battleMagic: true } }, { A1: "c2", D1: "c3" });
    expect(["9", "", "", "10"].map((dice) => game.round({}, dice).unit("D1").taken)).toEqual([1, 1, 1, 1]);
    expect(field(armies, { A1: "c2", D1: "c3" }).round({}).events).toEqual([]);
  });
});

describe("fall backs and routs (p. 49)", () => {
  const melee = (places, dice, attacker = "infantry") =>
    field({ attacker, defender: "infantry" }, { A1: "c2", D1: "c2", ...places }).round({}, dice);

  test("both leave, each to its own rear", () => {
    expect(["A1", "D1"].map(melee({}, "1, 2").at)).toEqual(["c1", "c3"]);
  });

  test("with the rear blocked it goes to a side, and with those blocked too it is destroyed", () => {
    expect(melee({ A2: "c1" }, "1, 3, #1", "2 infantry").at("A1")).toBe("d2");
    expect(melee({ A2: "c1", A3: "b2", A4: "d2" }, "1, 3", "4 infantry").at("A1")).toBe("gone");
  });

  test("on its own line it falls back to the reserve, or to a side if it is the last on the field", () => {
    expect(melee({ A1: "c1", D1: "c1", A2: "a1" }, "1, 3", "2 infantry").at("A1")).toBe("reserve");
    expect(melee({ A1: "c1", D1: "c1" }, "1, 3, #1", "2 infantry").at("A1")).toBe("d1");
    expect(melee({ A1: "c1", D1: "c1" }, "3, 19, 1").at("A1")).toBe("reserve");
  });

  test("the only guns of an assault fall back to a side", () => {
    const game = field({ attacker: "artillerists, infantry", defender: "infantry", castle: 1 }, { A1: "a1", A2: "e1", D1: "a1" });
    expect(game.round({}, "1, 3").at("A1")).toBe("b1");
  });

  test("a routed unit runs for the reserve, and rallies only there", () => {
    const game = melee({}, "3, 19");
    expect([game.at("A1"), game.unit("A1").taken]).toEqual(["c1", 1]);
    expect([game.round({}, "9").at("A1"), game.unit("A1").routed]).toEqual(["reserve", true]);
    expect(game.round({}, "10").unit("A1").routed).toBe(false);
  });

  test("caught in flight, it does not fight, and falls back", () => {
    const game = field({ attacker: "infantry", defender: "infantry" }, { A1: "c2", D1: "c2" });
    game.unit("A1").routed = true;
    expect([game.round({}, "3").attacks(), game.at("A1")]).toEqual([["D1 melee A1 +0"], "c1"]);
  });

  test("a unit that fell back last round cannot charge", () => {
    const game = field({ attacker: "knights", defender: "infantry" }, { A1: "c2", D1: "c2" }).round({}, "1, 3");
    expect(game.round({ A1: "c2" }, "3, 3").attacks()[0]).toBe("A1 melee D1 +1");
  });
});

test("archers close with a unit on a cliff, which they cannot shoot", () => {
  const { battle, dice } = field({ attacker: "4 archers", defender: "levies", terrain: "cliff" });
  dice.constant = 15;
  expect(playBattle(battle)).toBe("win");
});

describe("castles (p. 48)", () => {
  const siege = {
    attacker: "artillerists, knights, elite infantry",
    defender: [{ unit: "archers", inCastle: true }, "cavalry"],
    castle: 5,
  };

  test("walls take one area for two levels, with a garrison in the middle and foot inside", () => {
    const game = field(siege);
    expect(["D3", "D1", "D2"].map(game.at)).toEqual(["c3", "b3", "a3"]);
    expect(game.battle.field.ground.filter(Boolean)).toHaveLength(3);
  });

  test("where walls span the line, those outside start in their reserve, and come on by the middle", () => {
    const game = field({ attacker: "artillerists", defender: "infantry", castle: 9 });
    game.dice.constant = 2;
    expect([game.at("D1"), game.round({}).reaches.D1]).toEqual(["reserve", ["a2", "b2", "c2", "d2", "e2"]]);
  });

  test("Def is the castle's level, but not against artillerists; no horse enters; a rout is a hit and nobody inside recoils", () => {
    const game = field(siege, { A1: "b1", A2: "d2", A3: "c2", D1: "b3", D3: "c3" }).round({ A3: "c3" }, "15, 7, 7, 7, 1");
    expect(game.attacks()).toEqual(["A1 missile D1 +3", "D1 missile A3 +0", "D1 missile D3 -1", "A3 melee D3 -1", "D3 melee A3 -1"]);
    expect([game.reaches.A2.includes("d3"), game.at("D1"), game.unit("D1").routed, game.at("D3")]).toEqual([false, "b3", false, "c3"]);
  });

  test("foot are stationed inside unasked, unless the attacker has guns", () => {
    const inside = (attacker) => field({ attacker, defender: "infantry", castle: 4 }).unit("D1").inCastle;
    expect([inside("infantry"), inside("artillerists")]).toEqual([true, false]);
  });

  test("a stationed unit sallies against guns that have fired, and the garrison stays", () => {
    const game = field({ attacker: "artillerists", defender: [{ unit: "infantry", inCastle: true }], castle: 4 });
    game.dice.constant = 2;
    game.round(null).round(null);
    expect([game.at("D1")[1], game.at("D2")]).toEqual(["2", "c3"]);
  });

  test("guns are deployed first for an assault, which ends when they leave the field", () => {
    const { battle, at, unit, dice } = field({ attacker: "5 infantry, artillerists", castle: 2, tactics: { attacker: "advance" } });
    expect(at("A6")).toBe("c1");
    dice.constant = 2;
    expect([playBattle(battle, () => battle.place(unit("A6"), area("reserve"))), battle.round]).toEqual(["called-off", 0]);
  });

  test("units in a castle do not withdraw", () => {
    const game = field({ attacker: "9 infantry", defender: "infantry", castle: 4, tactics: { defender: { withdrawAt: 0.9 } } });
    game.dice.constant = 2;
    playRound(game.battle);
    expect(game.battle.armies[1].leaving).toBe(false);
  });

  test.each([
    [{}, 3, "called-off"],
    [{ attacker: { engineering: 0 } }, 18, "called-off"],
    [{ attacker: { engineering: 0 } }, 19, "win"],
  ])("without artillerists, %j and every die at %i give %s against DC 19", (commanders, face, ending) => {
    const { battle, dice } = field(
      { attacker: "3 elite infantry", castle: 2, commanders },
      undefined,
      "engineering" in (commanders.attacker ?? {}) ? "19" : "",
    );
    dice.constant = face;
    expect(playBattle(battle)).toBe(ending);
  });
});

describe("commanders (pp. 11, 17, 19 and 49)", () => {
  const armies = { attacker: "knights, infantry", defender: "infantry" };
  const led = (attacker, dice, more = {}) =>
    field({ ...armies, commanders: { attacker, ...more.others }, rules: more.rules }, { D1: "a3" }, dice);
  const rallyBonuses = (game) => {
    for (const unit of game.battle.armies[0].units) unit.routed = true;
    game.dice.constant = 1;
    return game.round({}).events.map(({ bonus, rallied }) => (rallied ? "rallies" : bonus));
  };

  test.each([
    ["passed, adds 2 while the leader is on the field", "12", "c1", 2],
    ["passed, adds nothing while the leader is in the reserve", "12", "reserve", 0],
    ["failed, adds nothing", "11", "c1", 0],
  ])("Leadership at DC 15 + units, %s", (_, die, place, bonus) => {
    const game = led({ leadership: 5 }, die);
    game.battle.place(game.unit("A1"), area(place));
    game.unit("A2").routed = true;
    expect(game.round({}, "8").events).toMatchObject([{ type: "rally", bonus, rallied: bonus === 2 }]);
  });

  test("a successful leader's own unit has +5, in the reserve too", () => {
    expect(["12", "11"].map((die) => rallyBonuses(led({ leadership: 5 }, die)))).toEqual([
      ["rallies", 0],
      [5, 0],
    ]);
  });

  test.each([
    ["c1", "", true],
    ["reserve", "9", false],
  ])("Courage rallies a unit with no roll only while the scion is on the field: %s", (place, dice, rallied) => {
    const game = led({ courage: true }, "");
    game.battle.place(game.unit("A1"), area(place));
    game.unit("A2").routed = true;
    expect(game.round({}, dice).events).toMatchObject([{ type: "rally", rallied }]);
  });

  test("Strategy at DC 15, or opposed, takes the second move, the defender's role or a maneuver", () => {
    const opposed = (strategy) => ({ others: { defender: { strategy: 0 } }, rules: { strategy } });
    expect(["10", "9"].map((die) => led({ strategy: 5 }, die).battle.firstMover)).toEqual([1, 0]);
    const swapped = field(
      { ...armies, terrain: "hill", commanders: { attacker: { strategy: 5 } }, rules: { strategy: "role-swap" } },
      {},
      "10",
    );
    expect(swapped.battle.field.ground.findIndex(Boolean)).toBe(area("c1"));
    expect(["16, 1", "15, 1"].map((dice) => led({ strategy: 5 }, dice, opposed("maneuver")).battle.armies[0].attackBonus)).toEqual([1, 0]);
  });

  test("Battlewise adds 1 to the attacks and Def of the scion's unit alone", () => {
    const commanders = { attacker: { battlewise: true, with: "infantry" } };
    const places = { A1: "a2", D1: "a2", A2: "e2", D2: "e2" };
    const game = field({ attacker: "elite infantry, infantry", defender: "2 infantry", commanders }, places).round({}, "4, 4, 4, 4");
    expect(game.attacks()).toEqual(["A1 melee D1 +1", "A2 melee D2 +1", "D1 melee A1 -1", "D2 melee A2 -1"]);
  });
});

describe("the end (pp. 49-50)", () => {
  test.each([
    [[], ["gone", "gone", "reserve", "reserve"]],
    [["defender"], ["gone", "gone", "gone", "gone"]],
  ])("a loser, with no retreat for %j, loses those on the field and its cheapest to each unscreened rider", (noRetreat, places) => {
    const game = field({ attacker: "2 knights", defender: "archers, levies, infantry, cavalry", noRetreat }, { A1: "a1", D1: "c3" });
    withdraw(game.battle, game.battle.armies[1]);
    expect(["D1", "D2", "D3", "D4"].map(game.at)).toEqual(places);
  });

  test.each([
    [{}, "stalemate"],
    [{ stalemate: "draw" }, "draw"],
  ])("under %j, two armies that hold end after ten rounds in a %s", (rules, ending) => {
    const { battle } = field({ attacker: "infantry", defender: "infantry", tactics: { attacker: "hold", defender: "hold" }, rules });
    expect([playBattle(battle), battle.round]).toEqual([ending, 10]);
  });

  test.each([
    [{}, "draw"],
    [{ bothLose: "defender-wins" }, "loss"],
  ])("under %j, two units that rout each other give a %s", (rules, ending) => {
    const { battle, dice } = field({
      attacker: "infantry",
      defender: "infantry",
      rules,
      tactics: { attacker: "advance", defender: "advance" },
    });
    dice.constant = 19;
    expect(playBattle(battle)).toBe(ending);
  });
});

describe("the default tactics", () => {
  const chosen = (armies, places) => {
    const game = field(armies, places);
    game.dice.constant = 3;
    return game.round(null);
  };

  test("archers stand and shoot", () => {
    const game = chosen({ attacker: "archers", defender: "infantry", tactics: { defender: "hold" } }, { A1: "c2", D1: "c3" });
    expect([game.at("A1"), game.attacks()]).toEqual(["c2", ["A1 missile D1 +1"]]);
  });

  test("pikes seek horse", () => {
    expect(
      chosen({ attacker: "pikemen", defender: "infantry, cavalry", tactics: { defender: "hold" } }, { A1: "c3", D1: "b3", D2: "d3" }).at(
        "A1",
      ),
    ).toBe("d3");
  });

  test("knights halt short of the enemy, so that they can charge, and not at pikes", () => {
    const game = chosen(
      { attacker: "knights", defender: "infantry, pikemen", tactics: { defender: "hold" } },
      { A1: "c1", D1: "c3", D2: "b3" },
    );
    expect([game.at("A1"), game.round(null).attacks()[0]]).toEqual(["c2", "A1 charge D1 +3"]);
  });

  test("in an assault the defender rides for the only guns, and their escort turns on those who could reach them", () => {
    const assault = { attacker: "artillerists, infantry", castle: 1 };
    const hunted = chosen(
      { ...assault, attacker: "artillerists, scouts", defender: "cavalry", tactics: { attacker: "hold" } },
      { A1: "a1", A2: "c1", D1: "b3" },
    );
    const guarded = chosen({ ...assault, defender: "levies, elite infantry" }, { A1: "a1", A2: "b2", D1: "c2", D2: "a2" });
    expect([hunted.at("D1"), guarded.at("A2")]).toEqual(["a1", "a2"]);
  });

  test("guns shoot at those who can come out before the garrison, which cannot", () => {
    const game = chosen(
      { attacker: "artillerists", defender: "elite infantry", castle: 1, tactics: { defender: "hold" } },
      { A1: "c2", D1: "b3", D2: "c3" },
    );
    expect(game.attacks()).toEqual(["A1 missile D1 +1"]);
  });

  test("an army that is told to withdraw breaks off", () => {
    const game = field({ attacker: "levies", defender: "infantry" }, { A1: "c2", D1: "c2" });
    game.battle.armies[0].leaving = true;
    expect([game.round(null, "3").attacks(), game.at("A1")]).toEqual([["D1 melee A1 +2"], "c1"]);
  });
});

test.each([
  [{ attacker: "2 kinghts" }, "did you mean knights?"],
  [{ attacker: [{ unit: "infantry", improvements: "missile" }] }, "no missile attack to improve"],
  [{ attacker: [{ unit: "infantry", damage: 2 }] }, "less than its 2 hits"],
  [{ attacker: "150 levies, 51 scouts" }, "past the limit of 200"],
  [{ defender: [{ unit: "knights", inCastle: true }], castle: 2 }, "mounted unit cannot fight in a castle"],
  [{ terrain: "cliff", magicPotential: 10 }, "nobody could reach"],
  [{ terrain: { card: "hill", column: 7 } }, "off the map"],
  [{ units: [{ name: "Ogres", melee: 5 }] }, "needs 'move', 'def', 'hits', 'muster' and 'upkeep'"],
])("%j is refused", (change, message) => {
  expect(() => resolved({ attacker: "infantry", defender: "infantry", ...change })).toThrow(message);
});
