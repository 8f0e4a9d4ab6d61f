// Rehearsal takes luck from its scores, shares its battles between scenarios, and finds answers that take two choices.
import { expect, test } from "vitest";
import { luckOf, resultOf } from "../../../../sim/birthright/battle/attack-table.ts";
import { keyOfPlan } from "../../../../sim/birthright/battle/plan.ts";
import { plansFor } from "../../../../sim/birthright/battle/staging.ts";
import { caseOf, offendersIn } from "../../../support/battle-sense.ts";
import { resolved } from "../support.ts";

test.each([-4, -2, -1, 0, 1, 2, 3])("luck at an advantage of %i sums to nothing over the die", (advantage) => {
  const lucks = Array.from({ length: 20 }, (_, face) => luckOf(advantage, resultOf(advantage, face + 1), 2));
  expect(lucks.reduce((sum, luck) => sum + luck)).toBeCloseTo(0);
  expect(lucks[19]).toBeGreaterThan(0);
});

test("plans do not hang on what was rehearsed before", () => {
  const assault = { attacker: "4 cavalry", defender: "knights", commanders: { attacker: { engineering: 30 } } };
  const planned = (more) => plansFor(resolved({ ...assault, ...more })).map(keyOfPlan);
  planned({ terrain: "woods", castle: 6 });
  // Having no retreat changes no battle's winner, but such armies share no rehearsals with the first.
  const fresh = planned({ terrain: "hill", castle: 2, noRetreat: "attacker" });
  expect([1, 2].map(() => planned({ terrain: "hill", castle: 2 }))).toEqual([fresh, fresh]);
});

test("a higher castle keeps a plan that was hard to find at a lower one", () => {
  const attacker = ["artillerists", "pikemen", { unit: "mercenary-irregulars", improvements: ["move"] }];
  const base = { attacker, defender: "levies, 2 archers", castle: 3 };
  const changes = [4, 5].map((castle) => ({ side: "defender", changed: { ...base, castle } }));
  expect(offendersIn({ base, changes }, "walls")).toEqual([]);
});

test("a second card keeps the plan for the first, unless it gains by another", () => {
  const planned = (terrain) => plansFor(resolved({ attacker: "2 artillerists", defender: "cavalry, archers", terrain })).map(keyOfPlan);
  // A river would only hold the defender under the guns.
  expect(planned("woods, river")).toEqual(planned("woods"));
});

test.each([1, 8, 30])("assault %i, where the best plan is hard to find, makes sense", (number) => {
  const { base, changes } = caseOf("fresh3", number);
  expect(offendersIn({ base, changes: changes.filter(({ name }) => /castle|battlewise/.test(name)) }, "fresh3")).toEqual([]);
});

test("wild land repeats its cards alike, whichever kind is listed first (p. 47)", () => {
  const laid = (terrain) =>
    resolved({ attacker: "infantry", defender: "infantry", terrain, magicPotential: 6 }).terrain.map(({ card }) => card);
  for (const terrain of ["hill, woods", "woods, hill"]) expect(laid(terrain).sort()).toEqual(["hill", "hill", "woods", "woods"]);
});
