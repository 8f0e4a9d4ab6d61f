// A small version of `npm run realm-sense`, and the estimate that regents go by.
import { expect, test } from "vitest";
import { realmsOf } from "../../../../sim/birthright/domain/realm.ts";
import { plansOf } from "../../../../sim/birthright/domain/setting.ts";
import { fight } from "../../../../sim/birthright/domain/war/battles.ts";
import { chanceInField } from "../../../../sim/birthright/domain/war/odds.ts";
import { SeededBag } from "../../../../sim/dice/dice.ts";
import { keyOf } from "../../../../sim/dice/seed.ts";
import { drawsOf, randomArmy } from "../../../support/random-realms.ts";
import { caseOf, offendersIn } from "../../../support/realm-sense.ts";
import { land, lord, resolved } from "../support.ts";

test.each([0, 1, 2, 3, 4])("in random realm %i, no advantage costs its owner, and no order matters", (number) => {
  expect(offendersIn(caseOf("test", number), "test").filter(({ rule }) => rule === undefined)).toEqual([]);
});

// By their rough estimates alone, the first ruler waits behind its walls until it is broke, and the second lays a card that hinders it.
test.each([
  ["plover", 23, "a castle of level 3"],
  ["kestrel", 27, "low-mountains"],
])("a ruler who has rehearsed its war is not the worse off in realm %s %i for %s", (seed, number, advantage) => {
  const realm = caseOf(seed, number);
  const advantages = realm.advantages.filter(({ name }) => name === advantage);
  expect([advantages.length, offendersIn({ ...realm, advantages }, seed)]).toEqual([1, []]);
});

test("the checker finds a change that does cost its owner, and one that changes the runs", () => {
  const regents = [lord({ units: "2 infantry", priorities: "invest, war" }), lord({ name: "B" })];
  const base = { seasons: 1, regents, provinces: [land(), land({ name: "Far", ruler: "B" })] };
  const changed = { ...base, regents: regents.with(1, lord({ name: "B", units: "4 knights" })) };
  const advantages = [{ name: "a harm", owner: "A", changed, excuses: [] }];
  expect(offendersIn({ base, prizes: ["Far"], advantages, shuffled: changed }, "test").map(({ name }) => name)).toEqual([
    "a harm for A",
    "another order",
  ]);
});

test("a regent's estimate of a battle is on average within 10 points of what 40 battles give", () => {
  const draws = drawsOf("estimates");
  const errors = Array.from({ length: 80 }, () => {
    const size = draws.between(2, 9);
    const regents = ["A", "B"].map((name) => lord({ name, units: randomArmy(draws, size + draws.between(-1, 1)) }));
    const scenario = resolved({ regents, provinces: [land()] });
    const begin = (number) => realmsOf(scenario, new SeededBag(keyOf("estimates")))(number, plansOf(scenario));
    const wins = Array.from({ length: 40 }, (_, number) => begin(number)).filter(
      (realm) =>
        fight(
          realm,
          realm.provinces[0],
          0,
          realm.regents.map((regent) => ({ regent, troops: regent.army })),
        ) === "win",
    );
    const realm = begin(0);
    return Math.abs(wins.length / 40 - chanceInField(realm, realm.provinces[0], ...realm.regents.map((regent) => [regent, regent.army])));
  });
  expect(errors.reduce((sum, error) => sum + error) / errors.length).toBeLessThan(0.1);
});
