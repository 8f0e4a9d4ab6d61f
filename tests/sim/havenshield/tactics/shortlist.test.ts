import { expect, test } from "vitest";
import { SeededBag } from "../../../../sim/dice/dice.ts";
import { keyOf } from "../../../../sim/dice/seed.ts";
import { endAffliction } from "../../../../sim/havenshield/rules/conditions.ts";
import { lineUp } from "../../../../sim/havenshield/rules/line-up.ts";
import { useIfChosen } from "../../../../sim/havenshield/rules/use-option.ts";
import { TargetList } from "../../../../sim/havenshield/state/scratch.ts";
import { createFight } from "../../../../sim/havenshield/trials/create-fight.ts";
import { dummy, hero, resolve } from "../../../support/battle.ts";

/** At +6 to cast, it has no backfire to fear against a Magic Defense of 8 or less. */
const mage = (changes) => hero({ class: "mage", level: 5, weapon: "staff", attributes: { kno: 4 }, minorSpells: ["flame"], ...changes });
const DIVINER = mage({ schools: ["divination"], priorities: "never Know Thy Omens and Heed Them; never Damn Your Luck" });
/** Magic Blast cannot hit it, so Flame is the best that is left after Mind Bond. */
const ELUSIVE = dummy({ defense: 20, magDefense: 7, health: 60, damage: [2] });

/** A fight in progress has no rehearsal, and so no habits. */
function begin(party, foes, more = {}) {
  const fight = createFight(resolve({ party, foes, start: { round: 2 }, ...more }).scenario, new SeededBag(keyOf("shortlist")));
  lineUp(fight, 0);
  const [who] = fight.characters;
  const targets = new TargetList();
  const choose = () => fight.policy.chooseFullOption(fight, who, targets);
  const setAside = () => who.memory.repertoire.full.filter((_, index) => who.memory.setAside & (1 << index)).map(({ name }) => name);
  return { fight, who, targets, choose, setAside };
}

test("a spell that is far behind the best is set aside in an easy fight, and comes back when the Usage Points run out", () => {
  const { who, choose, setAside } = begin([DIVINER], [ELUSIVE]);
  expect([choose().name, setAside()]).toEqual(["Mind Bond", ["Flame"]]);
  who.supplies.usage = 0;
  expect(choose().name).toBe("Flame");
});

test("everything is weighed again once the fight looks hard", () => {
  const { who, choose, setAside } = begin([DIVINER], [ELUSIVE], { tactics: { party: { healAt: 0 } } });
  choose();
  expect(setAside()).toEqual(["Flame"]);
  who.health = 2;
  choose();
  expect(setAside()).toEqual([]);
});

test.each([
  ["by experts", [ELUSIVE], { tactics: { party: { preset: "expert" } } }],
  ["against foes of two sorts", [ELUSIVE, { ...ELUSIVE, name: "Other" }], {}],
  ["where there is an objective", [ELUSIVE], { objective: { survive: 5 } }],
])("no attack is set aside %s", (_, foes, more) => {
  const { choose, setAside } = begin([DIVINER], foes, more);
  expect([choose().name, setAside()]).toEqual(["Mind Bond", []]);
});

test("a blessing is cast again once it has worn off", () => {
  const party = [mage({ schools: ["holy"], level: 2, rank: "back" }), ...["A", "B", "C", "D"].map((name) => hero({ name }))];
  const { fight, who, targets, choose, setAside } = begin(party, [dummy({ defense: 10, damage: [30] })]);
  const blessing = choose();
  expect(blessing.name).toBe("Blessings Bestowed");
  do useIfChosen(fight, who, blessing, targets);
  while (who.conditionCount === 0);
  who.supplies.usage = 1;
  expect(choose()).not.toBe(blessing);
  expect(setAside()).toContain("Flame");
  for (const { afflictions } of fight.characters) for (const affliction of afflictions) endAffliction(fight, affliction);
  expect(choose()).toBe(blessing);
});
