// No advantage hurts its owner, and the order of a list never matters. `npm run battle-sense` tries more battles.
import { expect, test } from "vitest";
import { birthrightBattle } from "../../../../sim/birthright/battle/system.ts";
import { SeededBag } from "../../../../sim/dice/dice.ts";
import { keyOf } from "../../../../sim/dice/seed.ts";
import { caseOf, offendersIn, winsOf } from "../../../support/battle-sense.ts";
import { shareOf } from "../../../support/paired-cost.ts";
import { resolved } from "../support.ts";

const SEED = "sense";
const wins = (data) => shareOf(winsOf(data), 4000, SEED);
/** Three standard errors of a difference between two such rates. */
const LUCK = 0.034;

test.each([0, 1, 2, 3, 4, 5])("random battle %i makes sense", (number) => {
  expect(offendersIn(caseOf(SEED, number, 4), SEED)).toEqual([]);
});

test("the check finds a change that does hurt", () => {
  const [base, changed] = [3, 2].map((count) => ({ attacker: `${count} infantry`, defender: "2 infantry" }));
  const changes = ["attacker", "defender", undefined].map((side) => ({ side, changed }));
  expect(offendersIn({ base, changes }, SEED).map(({ side }) => side)).toEqual(["attacker", undefined]);
});

test("against guns, each higher castle is as good as a lower, and as none", () => {
  const rates = [0, 4, 8, 9].map((castle) => wins({ attacker: "artillerists, 4 elite infantry", defender: "6 elite infantry", castle }));
  expect(rates.filter((rate, at) => rate > Math.min(...rates.slice(0, at)) + LUCK)).toEqual([]);
});

test("the defender's hill does not help the attacker", () => {
  const armies = { attacker: "knights, infantry, archers", defender: "archers, cavalry" };
  expect(wins({ ...armies, terrain: "hill" })).toBeLessThan(wins(armies) + LUCK);
});

test("between like armies of foot, Strategy hurts neither side, and is worth as much to one as to the other", () => {
  const armies = { attacker: "3 infantry", defender: "3 infantry" };
  const [plain, attacking, defending] = [{}, { attacker: { strategy: 14 } }, { defender: { strategy: 14 } }].map((commanders) =>
    wins({ ...armies, commanders }),
  );
  const gains = [attacking - plain, plain - defending];
  expect(Math.min(...gains)).toBeGreaterThan(-LUCK);
  expect(Math.abs(gains[0] - gains[1])).toBeLessThan(0.05);
});

test.each([
  [{}],
  [{ terrain: ["woods", "hill"], castle: 3, commanders: { attacker: { engineering: 25 }, defender: { battlewise: true } } }],
  [{ tactics: { attacker: "advance", defender: "random" } }],
])("lists in any order play the very same battles, with %j", (setting) => {
  const played = (attacker, defender, terrain) => {
    const trial = birthrightBattle.prepare(resolved({ ...setting, attacker, defender, terrain }), new SeededBag(keyOf(SEED)));
    return Array.from({ length: 100 }, (_, number) => [...trial.play(number)]);
  };
  expect(played("irregulars, knights, infantry", "knights, levies, pikemen", setting.terrain?.toReversed())).toEqual(
    played("knights, infantry, irregulars", "pikemen, levies, knights", setting.terrain),
  );
});

test("names, damage and the commander stay with the unit as it was listed", () => {
  const attacker = [{ unit: "levies", damage: 2 }, "knights", "infantry"];
  const scenario = resolved({
    attacker,
    defender: "archers",
    commanders: { attacker: { battlewise: true, with: "infantry" } },
    rules: { battlewise: "move-and-hits-too" },
  });
  const { units } = birthrightBattle.replay(scenario, new SeededBag(keyOf(SEED)), 0).events.find(({ type }) => type === "field");
  expect(units.map(({ name, hits }) => `${name} ${hits}`)).toEqual(["A1 Levies 1", "A2 Knights 3", "A3 Infantry 3", "D1 Archers 2"]);
});
