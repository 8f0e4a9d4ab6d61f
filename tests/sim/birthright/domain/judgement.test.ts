// When a regent marches, who mans its walls, and what a study of a war leads with.
import { describe, expect, test } from "vitest";
import { leadMetric } from "../../../../analysis/study.ts";
import { idleWarnings } from "../../../../sim/birthright/domain/ineffective.ts";
import { birthrightDomain } from "../../../../sim/birthright/domain/system.ts";
import { chanceInField } from "../../../../sim/birthright/domain/war/odds.ts";
import { outlookOf } from "../../../../sim/birthright/domain/war/outlook.ts";
import { shareOf } from "../../../support/paired-cost.ts";
import { transfersOf } from "../../../support/realm-sense.ts";
import { land, lord, realmOf, resolved } from "../support.ts";

const provinces = [land(), land({ name: "Far", ruler: "B" })];
const between = (a, b, more) => ({ seasons: 1, regents: [lord(a), lord({ name: "B", ...b })], provinces, ...more });

test("a regent marches on an even chance, but not if a defeat would cost it its own land", () => {
  const [a, b] = [{ units: "7 infantry", priorities: "war" }, { units: "6 infantry" }];
  const coveting = { ...b, priorities: [{ do: "war", in: "Home", with: 1, from: 2 }] };
  const [safe, exposed] = [b, coveting].map((each) => realmOf(between(a, each, { seasons: 2 })));
  const chance = chanceInField(safe.realm, safe.province("Far"), ...safe.realm.regents.map((regent) => [regent, regent.army]));
  expect(chance).toBeGreaterThan(1 / 2);
  expect(chance).toBeLessThan(2 / 3);
  expect(safe.seasons().story()).toContain("A marches on Far");
  expect(exposed.seasons().story()).not.toContain("A marches on Far");
});

test("an invader's estimate for a handful of units is close to what its wars give", () => {
  const a = {
    units: "2 artillerists",
    commander: { battlewise: true },
    bid: 10,
    bidTo: 1,
    priorities: [{ do: "invest" }, { do: "war", with: 1 }],
  };
  const data = between(a, { units: "archers, scouts" });
  const { realm, first, province } = realmOf(data);
  const estimate = outlookOf(realm, { regent: first, order: { do: "war" }, troops: first.army, route: [{ to: province("Far") }] });
  const transfers = transfersOf(data);
  expect(Math.abs(estimate - shareOf((number, dice) => transfers(number, dice).length, 300, "test"))).toBeLessThan(0.1);
});

test("against an assault, a better unit in training mans the walls before a worse one that is ready", () => {
  const a = { units: "6 knights, artillerists", priorities: [{ do: "war", with: 1, storm: true }] };
  const game = realmOf(
    between(a, { units: "irregulars, elite-infantry" }, { provinces: provinces.with(1, { ...provinces[1], castle: 1 }) }),
  );
  game.realm.regents[1].army.find(({ kind }) => kind.card.id === "elite-infantry").readyIn = 3;
  expect(game.seasons().story()).toMatch(/D1 Elite Infantry/i);
});

test.each([
  ["peace", { policy: "build" }, {}, undefined],
  ["its own conquest", { policy: "conquer" }, { policy: "conquer" }, "conquest"],
  ["an invasion", {}, { policy: "conquer" }, "loss"],
  ["a raid", { units: "knights", priorities: "war" }, {}, undefined],
])("a study of %s leads with the metric that tells of it, unless another is asked for", (_, a, b, metric) => {
  const scenario = resolved(between(a, b));
  expect([leadMetric(scenario), leadMetric(scenario, "worth")]).toEqual([metric, "worth"]);
});

test.each([
  [{ policy: "build" }, {}, []],
  [{ policy: "conquer" }, {}, ["conquest"]],
  [{}, { policy: "conquer" }, ["loss"]],
  [{ policy: "conquer" }, { policy: "conquer" }, ["conquest", "loss"]],
])("the tiles for %j against %j begin with %j", (a, b, stakes) => {
  const headlines = birthrightDomain.headlines(resolved(between(a, b)));
  expect(headlines.slice(0, headlines.indexOf("treasury"))).toEqual(stakes);
});

describe("an invader who acts first in the month", () => {
  const mustering = (unit, to) => ({ do: "muster", unit, to });
  function firstMarch(lands) {
    const a = { bloodline: 40, units: "4 cavalry", priorities: [{ do: "war", in: "Far" }, mustering("archers", 3)] };
    const b = { units: "pikemen", priorities: [mustering("infantry", 6)] };
    return realmOf(between(a, b, { provinces: [land(), ...lands], seasons: 4 }))
      .seasons()
      .of("war")[0].units;
  }
  const far = land({ name: "Far", ruler: "B", level: 6 });

  test("counts on its enemy's muster, and waits for its own", () =>
    expect(firstMarch([far, land({ name: "Refuge", ruler: "B" })])).toBe(7));
  test("strikes at once where the enemy's recruits would be lost untrained", () => expect(firstMarch([far])).toBe(4));
});

test("a conqueror who would do better to wait for the lower walls does not march on the higher meanwhile", () => {
  const a = { units: "7 infantry", priorities: [{ do: "muster", unit: "infantry", to: 10 }], policy: "conquer", keep: 100, treasury: 200 };
  const lands = [land(), ...[4, 3].map((castle) => land({ name: `Castle ${castle}`, ruler: "B", castle }))];
  const [first] = realmOf(between(a, { units: "6 infantry" }, { provinces: lands, seasons: 5 }))
    .seasons()
    .of("war");
  expect(first).toMatchObject({ step: "marches", where: "Castle 3" });
});

describe("a besieged ruler with a poor chance", () => {
  /** Four units cannot keep order in a province (8), which falls from average loyalty to rebellion in two seasons (p. 39). */
  function reliefIn(guild) {
    const far = land({ name: "Far", ruler: "B", level: 8, castle: 3, guild });
    const lands = { provinces: [land(), far, land({ name: "Refuge", ruler: "B" })], seasons: 4 };
    const a = { units: "4 infantry", priorities: [{ do: "war", in: "Far", with: 1 }] };
    const { events } = realmOf(between(a, { units: "knights" }, lands)).seasons(3).realm;
    return events
      .slice(
        0,
        events.findIndex(({ step }) => step === "relieves"),
      )
      .filter(({ type }) => type === "month").length;
  }

  test("waits for the last month of the walls", () => expect(reliefIn({})).toBe(9));
  test("comes before the province rebels, if the invader could then invest it", () => expect(reliefIn({ A: 1 })).toBe(6));

  test("does not split its army between the walls and a battle that it cannot avoid", () => {
    const a = { units: "6 archers", priorities: [{ do: "war", in: "Far", with: 1 }] };
    const lands = { provinces: [land(), land({ name: "Far", ruler: "B", castle: 1 })], seasons: 8 };
    const game = realmOf(between(a, { units: "cavalry, infantry" }, lands)).seasons();
    expect(game.of("war").find(({ step }) => step === "stands")).toMatchObject({ units: 2 });
  });
});

test("a burnTo that leaves nothing to burn gets a warning", () => {
  const [idle, used] = [14, 13].map((burnTo) => idleWarnings(resolved(between({ burnTo, policy: "build" }, {}))));
  expect([idle, used]).toEqual([["A has no use for burnTo until its bloodline is above 14."], []]);
});
