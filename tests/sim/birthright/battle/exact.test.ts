// The attack table, and duels solved exactly through the engine's own attack phase.
import { expect, test } from "vitest";
import { resultOf } from "../../../../sim/birthright/battle/attack-table.ts";
import { attackPhase } from "../../../../sim/birthright/battle/attacks.ts";
import { GONE } from "../../../../sim/birthright/battle/battle.ts";
import { beginRound } from "../../../../sim/birthright/battle/movement.ts";
import { area, field } from "../support.ts";

const FACES = Array.from({ length: 20 }, (_, index) => index + 1);

test.each([
  [-9, [35, 45, 20, 0, 0]],
  [-3, [35, 45, 20, 0, 0]],
  [-2, [25, 45, 30, 0, 0]],
  [-1, [10, 45, 45, 0, 0]],
  [0, [10, 35, 45, 10, 0]],
  [1, [10, 25, 45, 10, 10]],
  [2, [0, 25, 45, 20, 10]],
  [3, [0, 15, 45, 20, 20]],
  [9, [0, 15, 45, 20, 20]],
])("at %i, a fall back, a miss, a hit, a rout and destruction have the chances %j (p. 50)", (advantage, percents) => {
  const results = FACES.map((die) => resultOf(advantage, die));
  expect([0, 1, 2, 3, 4].map((result) => 5 * results.filter((each) => each === result).length)).toEqual(percents);
  expect(results).toEqual(results.toSorted());
});

/** The attacker has just closed, with movement to spare. Fall backs count as misses, and a rout or destruction ends it. */
function duel(attacker, defender, damagedStats) {
  const { battle } = field({ attacker, defender, rules: { damagedStats } });
  const [a, d] = battle.units;
  const solve = (taken, opening) => {
    const ends = [0, 0, 0, 0];
    const next = new Map();
    for (const faces of FACES.flatMap((first) => FACES.map((second) => [first, second]))) {
      for (const [index, unit] of [d, a].entries()) {
        battle.place(unit, GONE);
        unit.reset();
        Object.assign(unit, { taken: taken[1 - index], dice: { die: () => faces[1 - index] } });
      }
      battle.place(d, area("c2"));
      if (!opening) battle.place(a, area("c2"));
      beginRound(battle);
      if (opening) battle.place(Object.assign(a, { moved: true, movesLeft: 1 }), area("c2"));
      attackPhase(battle);
      const [aOut, dOut] = [a, d].map((unit) => unit.area === GONE || unit.newlyRouted);
      if (aOut || dOut) ends[aOut && dOut ? (a.area === GONE && d.area === GONE ? 2 : 3) : Number(aOut)] += 1 / 400;
      else next.set(`${a.taken} ${d.taken}`, (next.get(`${a.taken} ${d.taken}`) ?? 0) + 1 / 400);
    }
    const again = opening ? 0 : (next.get(taken.join(" ")) ?? 0);
    for (const [state, chance] of next) {
      if (!opening && state === taken.join(" ")) continue;
      for (const [index, share] of solve(state.split(" ").map(Number), false).entries()) ends[index] += chance * share;
    }
    return ends.map((share) => share / (1 - again));
  };
  return solve([0, 0], true);
}

test.each([
  ["infantry", "infantry", "none", [108279 / 268279, 0.403606, 38961 / 268279, 40 / 841]],
  ["infantry", "infantry", "track", [1300869 / 2976589, 0.437033, 337527 / 2976589, 4 / 319]],
  ["knights", "infantry", "none", [0.94362, 0.023822, 0.03165, 0.000909]],
  ["knights", "infantry", "track", [0.94846, 0.034877, 0.016662, 0]],
  ["knights", "pikemen", "none", [0.69346, 0.180953, 0.051108, 0.074479]],
  ["knights", "pikemen", "track", [0.726194, 0.204084, 0.043639, 0.026083]],
  ["cavalry", "archers", "none", [0.467883, 0.325133, 0.111855, 0.095129]],
  ["cavalry", "archers", "track", [0.416454, 0.440209, 0.091102, 0.052236]],
])("%s closing with %s, with damaged stats %s", (attacker, defender, damagedStats, expected) => {
  expect(duel(attacker, defender, damagedStats)).toEqual(expected.map((share) => expect.closeTo(share, 6)));
});

test.each([
  ["levies", 30],
  ["infantry", 55],
  ["knights", 80],
])("%s rally on %i%% of rolls (p. 49)", (attacker, percent) => {
  const game = field({ attacker, defender: "infantry" }, { D1: "a3" });
  const rallies = FACES.filter((die) => {
    game.unit("A1").routed = true;
    return !game.round({}, String(die)).unit("A1").routed;
  });
  expect(5 * rallies.length).toBe(percent);
});
