// War moves, castles, retreat, ships and occupation, on forced dice. Every die that is not scripted shows 10.
import { describe, expect, test } from "vitest";
import { ForcedDice } from "../../../support/forced-dice.ts";
import { land, lord, realmOf, reopened, resolved } from "../support.ts";

const theirs = (name, more = {}) => land({ name, ruler: "B", ...more });
/** Home, and then these in a row. A makes war on the one named Far. */
function dataOf(provinces, { units = "3 infantry", order = {}, a = {}, b = {}, home = {}, rules } = {}) {
  const row = [land(home), ...provinces];
  return {
    regents: [
      lord({ units, priorities: [{ do: "war", in: "Far", with: 1, until: 1, ...order }], ...a }),
      lord({ name: "B", ...b }),
      lord({ name: "C" }),
    ],
    provinces: row.map((province, at) => ({ neighbours: row.slice(at + 1, at + 2).map(({ name }) => name), ...province })),
    rules,
  };
}
const war = (provinces, more, script) => realmOf(dataOf(provinces, more), script);

/** Each of a regent's moves, as `Far in 3 for 0.6`: the war move from 1, and the gold. */
function moves({ realm }, regent = "A") {
  let [month, week] = [0, 0];
  return realm.events.flatMap(({ type, number, who, where, gold }) => {
    if (type === "month") month++;
    if (type === "week") week = 4 * (month - 1) + number;
    return type === "move" && who === regent ? [`${where} in ${week} for ${gold / 100}`] : [];
  });
}
const steps = (game) => game.of("war").map(({ who, step, where }) => `${who} ${step} ${where}`);

describe("marching (pp. 45-46)", () => {
  test.each([
    ["3 infantry", {}, "Far in 2 for 0.6"],
    ["3 infantry", { terrain: "hills" }, "Far in 3 for 0.6"],
    ["3 infantry", { terrain: "swamp" }, "Far in 4 for 0.6"],
    ["3 infantry", { terrain: "medium-mountains" }, "Far in 5 for 0.6"],
    ["3 infantry", { terrain: "medium-mountains", road: true }, "Far in 2 for 0.6"],
    ["3 cavalry", { terrain: "hills" }, "Far in 1 for 0.6"],
    ["3 cavalry", { terrain: "medium-mountains" }, "Far in 2 for 0.6"],
    ["3 scouts", { terrain: "medium-mountains" }, "Far in 1 for 0.6"],
    ["2 cavalry, infantry", { terrain: "hills" }, "Far in 3 for 0.6"],
  ])("%s cross a friendly plain, and reach %j: %s", (units, far, arrival) => {
    const game = war([land({ name: "Near", level: 2 }), theirs("Far", far)], { units }).seasons();
    expect(moves(game)).toEqual(["Near in 1 for 0.3", arrival]);
    expect(game.story()).toContain("Month 1, week 1. A moves 3 units to Near, for 0.3 GB.");
  });

  test("an army goes round a castle, and round hard ground, where that is quicker", () => {
    const via = (short) => {
      const long = [theirs("X", { neighbours: "Home" }), theirs("Y", { neighbours: "X, Far" })];
      const provinces = [theirs("Short", short), theirs("Far", { neighbours: [] }), ...long];
      return moves(war(provinces).seasons()).map((move) => move.split(" ")[0]);
    };
    expect([{}, { castle: 1 }, { terrain: "swamp" }].map(via)).toEqual([
      ["Short", "Far"],
      ["X", "Y", "Far"],
      ["X", "Y", "Far"],
    ]);
  });

  test("a third regent's land is crossed only under the ruling, at the hostile cost", () => {
    const provinces = [land({ name: "Between", ruler: "C", castle: 3 }), theirs("Far")];
    expect(() => war(provinces)).toThrow(/every way to Far crosses a third regent's land/);
    expect(moves(war(provinces, { rules: { neutralLand: "open" } }).seasons())).toEqual(["Between in 1 for 0.6", "Far in 2 for 0.6"]);
    expect(moves(war(provinces, { a: { allies: "C" } }).seasons())).toEqual(["Between in 1 for 0.3", "Far in 2 for 0.6"]);
  });

  test("with no map it arrives in the first war move, and `distance` sets the cost", () => {
    const { regents } = dataOf([], { order: { distance: 3 } });
    expect(moves(realmOf({ regents, provinces: [land(), theirs("Far", { terrain: "swamp" })] }).seasons())).toEqual(["Far in 1 for 1.8"]);
  });

  test("the winner of Strategy moves first, and has +2 on the next check (p. 11)", () => {
    const race = (dice) => {
      const b = { units: "6 elite infantry", station: "Rear", commander: { strategy: 0 } };
      const provinces = [theirs("Edge", { neighbours: "Far" }), theirs("Far", { neighbours: "Back" }), theirs("Back"), theirs("Rear")];
      const game = war(provinces, { units: "infantry", b, a: { commander: { strategy: 0 } } });
      game.first.warDice = new ForcedDice(dice);
      game.first.warDice.onEmpty = () => game.first.warDice.groups.push(["10"]);
      game.seasons();
      return [steps(game).find((step) => step.startsWith("B")), game.of("strategy")[1]?.rolls[0].bonus];
    };
    // B's 10 is beaten by an 11, and then by a 9 with the advantage, but not by a 7. Whoever is in Far first defends it.
    expect([race("11, 9"), race("11, 7")]).toEqual([
      ["B relieves Far", undefined],
      ["B stands Far", 2],
    ]);
  });
});

describe("castles (p. 45)", () => {
  const road = [theirs("Gate", { castle: 2 }), theirs("Far")];

  test("one stops an army, which goes on when a season of siege has worn it away", () => {
    expect(moves(war([theirs("Gate", { castle: 1 }), theirs("Far")], { units: "infantry" }).seasons(2))).toEqual([
      "Gate in 1 for 0.2",
      "Far in 13 for 0.2",
    ]);
  });

  test("an army that can spare the besiegers marches on, and both provinces are occupied", () => {
    const game = war(road, { units: "5 infantry" }).seasons();
    expect(moves(game)).toEqual(["Gate in 1 for 1", "Far in 2 for 0.6"]);
    expect(["Gate", "Far"].map((name) => [game.province(name).occupier.name, game.province(name).castle])).toEqual([
      ["A", 1],
      ["A", 0],
    ]);
    expect(game.story()).toContain("A leaves 2 units at the siege in Gate, and marches on.");
  });

  test("units in training take shelter in one", () => {
    const b = { priorities: [{ do: "muster", unit: "pikemen", to: 2, until: 1 }] };
    const game = war([theirs("Far", { castle: 2 })], { b }).seasons();
    expect([game.realm.regents[1].army.length, steps(game).slice(1, 3)]).toEqual([2, ["B shelters Far", "A too-few Far"]]);
  });

  test("a garrison with no hope sallies in the month that the walls would fall", () => {
    const game = war([theirs("Far", { castle: 1 })], { units: "3 knights", b: { units: "levies" } }).seasons();
    expect(game.story()).toMatch(/Month 3, week 1. B puts its chance at 0%, and comes to the relief of Far with 1 unit./);
  });

  test("one that is too few for a siege goes home", () => {
    expect(steps(war(road, { units: "infantry" }).seasons())).toEqual(["A marches Far", "A too-few Gate", "A leaves Gate"]);
  });

  test("an engineer who fails tries again in each war move (p. 10)", () => {
    const a = { commander: { engineering: 8 } };
    const game = war([theirs("Far", { castle: 2 })], {
      units: "10 elite infantry",
      order: { storm: true },
      a,
      rules: { storming: "at-once" },
    });
    game.first.warDice = new ForcedDice("10, 1, 11");
    game.seasons();
    expect(game.of("skill").map(({ die, dc }) => [die, dc])).toEqual([
      [10, 19],
      [1, 19],
      [11, 19],
    ]);
    expect(game.of("battle").map(({ events }) => events.at(-1).ending)).toEqual(["win"]);
  });

  test.each([
    ["when-better", "A besieges Far"],
    ["at-once", "A storms Far"],
  ])("storming %s, guns with little hope do this: %s", (storming, step) => {
    const units = [
      { unit: "artillerists", missile: 0, melee: 0 },
      { unit: "cavalry", count: 9 },
    ];
    const more = { units, order: { storm: true }, b: { units: "2 elite infantry" }, rules: { storming } };
    const data = dataOf([theirs("Far", { castle: 2 })], more);
    expect(steps(realmOf(data).seasons())[2]).toBe(step);
  });
});

describe("the defender (pp. 45, 47 and 50)", () => {
  const weak = { units: "3 knights", b: { units: "2 levies" } };

  test("with no hope it retreats to a friendly neighbour, and with none to go to it fights and is destroyed", () => {
    const open = war([theirs("Far"), theirs("Back")], weak).seasons();
    expect([steps(open).slice(1, 3), open.realm.regents[1].army.map(({ at }) => at.name)]).toEqual([
      ["B declines Far", "B retreats Back"],
      ["Back", "Back"],
    ]);
    const cornered = war([theirs("Far"), land({ name: "Gap", ruler: "C" }), theirs("Back")], weak).seasons();
    expect([steps(cornered)[1], cornered.realm.regents[1].army]).toEqual(["B stands Far", []]);
  });

  test("units that are stationed elsewhere march to the relief, and attack unless they hold the castle", () => {
    const relief = (castle) => {
      const b = { units: "6 elite infantry", station: "Rear" };
      const game = war([theirs("Far", { castle }), theirs("Back"), theirs("Rear")], { units: "infantry", b }).seasons();
      return [moves(game, "B")[0], game.of("battle").map(({ attacker }) => attacker), game.province("Far").occupier];
    };
    expect([0, 1].map(relief)).toEqual([
      ["Back in 1 for 0.6", ["B"], null],
      ["Back in 1 for 0.6", ["A"], null],
    ]);
  });

  test("an invader who is beaten with no friendly province next door loses its reserve too", () => {
    const survivors = (way) => {
      const b = { units: "9 elite infantry", station: "Rear" };
      const provinces = [way, theirs("Far"), theirs("Back", { terrain: "swamp" }), theirs("Rear")];
      const game = war(provinces, { units: "12 levies", b, a: { tactics: { withdrawAt: 1 } } }).seasons();
      expect(steps(game)).toContain("B relieves Far");
      return game.first.army.length;
    };
    expect(survivors(land({ name: "Way", level: 2 }))).toBeGreaterThan(0);
    expect(survivors(theirs("Way"))).toBe(0);
  });

  test.each([
    ["scouts", "Far in 1 for 0.1"],
    ["cavalry", "Far in 2 for 0.1"],
  ])("%s next to an invader who is not yet in their land set out for its target: %s", (units, move) => {
    const provinces = [
      land({ name: "Near", level: 2 }),
      theirs("Edge", { neighbours: "Far" }),
      theirs("Far", { neighbours: "Watch" }),
      theirs("Watch", { neighbours: "Near" }),
    ];
    expect(moves(war(provinces, { units: "infantry", b: { units, station: "Watch" } }).seasons(), "B")[0]).toBe(move);
  });

  test("a Military Commander adds 2 to Strategy, and the strategic advantage 2 more on the field (p. 11)", () => {
    const a = { feats: "military-commander", commander: { strategy: 3 } };
    const game = war([theirs("Far")], { ...weak, a }).seasons();
    const { bonus } = game.of("battle")[0].events.find(({ skill }) => skill === "Strategy");
    expect([game.of("strategy")[0].rolls[0].bonus, bonus]).toEqual([3 + 2, 3 + 2 + 2]);
    expect(game.story()).toContain("Strategy: A [10] +5. A has the strategic advantage.");
  });

  test("rival armies that meet in unruled land fight, and the beaten one goes home", () => {
    const b = { units: "levies", priorities: [{ do: "war", in: "Home", with: 1, until: 1 }] };
    const game = war([land({ name: "Waste", ruler: null }), theirs("Far")], { units: "3 elite infantry", b }).seasons();
    expect([game.of("battle").map(({ where }) => where), game.province("Far").occupier.name, game.home.wasOccupied]).toEqual([
      ["Waste"],
      "A",
      false,
    ]);
  });

  test("a ruler calls its army back when its own land is invaded, and sets out again once it is free", () => {
    const b = { units: "6 elite infantry", station: "Flank", priorities: [{ do: "war", in: "Home", with: 1, until: 1 }] };
    const provinces = [theirs("Far"), theirs("Flank", { neighbours: "Bog" }), land({ name: "Bog", terrain: "swamp", neighbours: "Home" })];
    const game = war(provinces, { units: "infantry", b }).seasons();
    expect(steps(game).filter((step) => step.startsWith("B"))).toEqual([
      "B marches Home",
      "B recalls Far",
      "B relieves Far",
      "B marches Home",
      "B occupies Home",
    ]);
  });
});

describe("ships (p. 46)", () => {
  const port = { coastal: true, level: 4, neighbours: [] };
  const island = [theirs("Shore", { coastal: true }), theirs("Far")];

  test("they are found on more than 6, once a month, for 1 GB a unit, and land a war move later", () => {
    const game = war(island, { home: port }, "6, 7").seasons();
    expect(game.of("check").map(({ action, dc, gold }) => [action, dc, gold / 100])).toEqual([
      ["Move by Sea", 6, 0],
      ["Move by Sea", 6, 3],
    ]);
    expect(moves(game)).toEqual(["Shore in 6 for 0.6", "Far in 7 for 0.6"]);
    expect(game.story()).toContain("A lands 3 units in Shore");
  });

  test("`by: sea` takes ship though there is a way by land, and a Military Commander adds 2", () => {
    const more = { home: { coastal: true, level: 4 }, order: { by: "sea" }, a: { feats: "military-commander" } };
    const game = war([theirs("Way"), theirs("Far", { coastal: true })], more, "5").seasons();
    expect([game.checks(), moves(game)]).toEqual([["Move by Sea +2 DC 6"], ["Far in 2 for 0.6"]]);
  });

  test("a port below level 4 is warned of", () => {
    expect(reopened(dataOf(island, { home: { ...port, level: 3 }, order: { by: "sea" } })).warnings[0]).toMatch(/no friendly seaport/);
  });
});

describe("an occupier (p. 45)", () => {
  const held = {
    level: 6,
    law: { B: 2 },
    guild: { B: 1, C: 2, A: 1 },
    temple: { B: 3 },
    fortified: [{ regent: "B", holding: "temple", level: 1 }],
  };

  test.each([
    [{}, {}, ["B guild 1!", "B law 2!"]],
    [{ holdings: "spare" }, {}, []],
    [{ holdings: "destroy" }, {}, ["B guild 0", "B law 0"]],
    [{ whose: "rivals" }, { rivals: "B" }, ["B guild 1!", "B law 2!"]],
    [{ whose: "rivals" }, { rivals: "C" }, ["B guild 1!", "B law 2!", "C guild 2!"]],
    [{ holdings: "destroy", whose: "all" }, { rivals: "B" }, ["B guild 0", "B law 0", "C guild 0"]],
  ])("with %j and %j leaves %j, and spares its own and the fortified", (order, a, harmed) => {
    const game = war([theirs("Far", held)], { order, a }).seasons();
    const seized = game.province("Far").holdings.filter(({ contested, level }) => contested || level === 0);
    expect(seized.map(({ owner, type, level, contested }) => `${owner.name} ${type} ${level}${contested ? "!" : ""}`).sort()).toEqual(
      harmed,
    );
    expect(game.story().match(/A's army (contests|destroys)/g) ?? []).toHaveLength(harmed.length);
  });

  // Plains have a potential of 5, which at level 2 leaves room for three levels of sources.
  test.each([
    [{}, 2, [5, 2]],
    [{ despoil: true }, 1, [4, 2]],
    [{ despoil: true }, 2, [3, 1]],
    [{ despoil: true }, 7, [0, 0]],
  ])("with %j for %i seasons leaves a source potential and a source of %j", (order, seasons, levels) => {
    const far = war([theirs("Far", { level: 2, source: { C: 2 } })], { order })
      .seasons(seasons)
      .province("Far");
    expect([far.potential, far.levelsOf("source")]).toEqual(levels);
  });
});

describe("a map", () => {
  test("takes `neighbors`, in any case, from either side", () => {
    const { regents } = dataOf([]);
    const game = realmOf({ regents, provinces: [land(), theirs("Far", { neighbors: "home" })] });
    expect(game.home.neighbours.map(({ name }) => name)).toEqual(["Far"]);
  });

  test("an overland route needs roads all the way, and a trader builds them", () => {
    const provinces = (road) => [
      land({ road: true, guild: { A: 2 }, neighbours: "Between" }),
      land({ name: "Between", road }),
      land({ name: "Far", terrain: "hills", road: true, guild: { A: 2 }, neighbours: "Between" }),
    ];
    const routes = [{ owner: "A", from: "Home", to: "Far", level: 1 }];
    expect(() => resolved({ regents: [lord()], provinces: provinces(false), routes })).toThrow(/no chain of neighbours with roads/);
    expect(resolved({ regents: [lord()], provinces: provinces(true), routes }).routes).toEqual(routes);
    const game = realmOf({ regents: [lord({ priorities: "road, create-route" })], provinces: provinces(false) }, "20, 3, 20").seasons(2);
    expect([game.of("work")[0].what, game.realm.routes.length]).toEqual(["the road in Between", 1]);
  });

  const far = [theirs("Far")];
  const unmapped = (more) => ({ ...dataOf([], more), provinces: [land(), ...far] });

  test.each([
    [dataOf(far, { home: { neighbours: "Fat" } }), /neighbours.0: .*no province 'Fat'.*Far/],
    [dataOf(far, { home: { neighbours: "home" } }), /Home cannot border itself/],
    [dataOf(far, { home: { neighbours: [] } }), /no way leads to Far; add 'neighbours' that join it to Home/],
    [dataOf([theirs("Far", { terrain: "high-mountains" })]), /no army can enter high-mountains/],
    [dataOf(far, { order: { by: "sea" } }), /can reach no friendly seaport/],
    [dataOf(far, { order: { by: "sea" }, home: { coastal: true, level: 4 } }), /Far is inland/],
    [dataOf(far, { order: { distance: 2 } }), /distance: is for a file with no map/],
    [dataOf(far, { order: { holdings: "spare", whose: "all" } }), /whose: does nothing/],
    [dataOf(far, { a: { station: "Far" } }), /station: Far is ruled by B/],
    [dataOf(far, { home: { ruler: "C" } }), /army is nowhere on the map/],
    [unmapped({ order: { by: "sea" } }), /by: needs a map/],
    [unmapped({ a: { station: "Home" } }), /station: needs a map/],
  ])("refuses case %#", (data, message) => expect(() => resolved(data)).toThrow(message));
});

describe("setting out", () => {
  const marching = (a, b) => {
    const game = war([theirs("Far")], { units: "4 infantry", a, b: { units: "3 infantry", ...b } }).seasons(4);
    return game.of("war")[0].units;
  };
  const WAR = { do: "war", in: "Far" };

  test("a regent waits a month for new units that raise its chance, wherever the muster is in its list", () => {
    const muster = { do: "muster", unit: "pikemen", to: 3 };
    expect([[WAR], [WAR, muster], [muster, WAR]].map((priorities) => marching({ priorities }))).toEqual([4, 7, 7]);
  });

  test("and for an enemy that cannot pay its army", () => {
    const game = war([theirs("Far")], {
      units: "4 infantry",
      a: { priorities: [WAR] },
      b: { units: "3 infantry", treasury: 0, regency: 0, tax: "none" },
    });
    game.seasons(8);
    expect([game.of("battle"), game.province("Far").occupier.name]).toEqual([[], "A"]);
  });
});
