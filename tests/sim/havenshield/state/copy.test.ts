import { expect, test } from "vitest";
import { SeededBag } from "../../../../sim/dice/dice.ts";
import { keyOf } from "../../../../sim/dice/seed.ts";
import { lineUp } from "../../../../sim/havenshield/rules/line-up.ts";
import { beginFight, nextRound, nextToAct, playFight, playOn } from "../../../../sim/havenshield/rules/round.ts";
import { takeTurn } from "../../../../sim/havenshield/rules/turn.ts";
import { copyFight } from "../../../../sim/havenshield/state/copy.ts";
import { Fight } from "../../../../sim/havenshield/state/fight.ts";
import { createFight } from "../../../../sim/havenshield/trials/create-fight.ts";
import { resolve } from "../../../support/battle.ts";

const PARTY = "2 warrior:5, rogue:5, 2 mage:5";
const bag = (seed = "copy") => new SeededBag(keyOf(seed));
const twinOf = ({ encounter, policy }, seed) => new Fight(encounter, policy, bag(seed));

/** All that a trial could read, and how far every stream of dice has got. */
function ending(fight, outcome) {
  const { counts } = fight;
  const people = fight.everyone.slice(0, fight.present).map(({ health, state, fellInRound, supplies, dice, hero }) => {
    return [health, state, fellInRound, supplies.usage, dice.position, hero && { ...hero.lasting }];
  });
  const harm = fight.encounter.compiler.causes.map(({ index }) => [counts.damage[index], counts.drops[index]]);
  return JSON.stringify([outcome, fight.round, fight.escalation.step, people, [...counts.uses], [...counts.healthLost], harm]);
}

/** Calls `visit` before each turn. */
function playByTurns(fight, number, visit) {
  lineUp(fight, number);
  beginFight(fight, null);
  do {
    for (let who = fight; who !== null; ) {
      visit();
      who = nextToAct(fight);
      if (who !== null) takeTurn(fight, who);
    }
  } while (nextRound(fight, null));
}

const tiring = {
  roundEnds(table) {
    table.memory.rounds = (table.memory.rounds ?? 0) + 1;
    table.hurt(table.fighters[0], table.memory.rounds + table.roll(2));
  },
};

test.each([
  ["habits and spells", { foes: "4 trolls" }],
  ["holds, webs and swallowing", { foes: "2 owlbears, 3 giant spiders, purple worm", tactics: { party: { preset: "expert" } } }],
  [
    "summons, charm and casters",
    { foes: "succubus, vrock, mage:5", allies: "2 wolves", gear: "by-level", tactics: { foes: { preset: "cunning" } } },
  ],
  ["delays and subduing", { foes: "8 skeletons, 3 ogres", tactics: { party: { subdue: true, battleBonus: "initiative-seize" } } }],
  [
    "polearms, ground and retreat",
    { party: [{ class: "warrior", weapon: "halberd", count: 3 }], foes: "9 orcs", distance: 20, tactics: { party: { retreatAt: 0.5 } } },
  ],
  [
    "hazards and priorities",
    {
      party: [{ class: "mage", level: 4, count: 3, priorities: "heal below half; grapple" }],
      foes: "5 orcs",
      hazards: ["pit", "crushing-room", "slick-floor"],
    },
  ],
  ["a module's notes", { foes: "5 ogres" }, tiring],
])("a fight copied at any turn plays on identically: %s", (_, given, module) => {
  const fight = createFight(resolve({ party: PARTY, ...given }).scenario, bag(), { module });
  const copy = twinOf(fight);
  let copies = 0;
  for (let number = 0; number < 8; number++) {
    const whole = ending(fight, playFight(fight, number, null));
    playByTurns(fight, number, () => {
      // Into a fight that was last used for something else, and into a new one.
      for (const to of [copy, twinOf(fight)]) {
        copyFight(fight, to);
        expect(ending(to, playOn(to, null))).toBe(whole);
      }
      copies++;
    });
  }
  expect(copies).toBeGreaterThan(50);
});

test("a copy with another seed starts from the same state, and rolls its own future", () => {
  const fight = createFight(resolve({ party: PARTY, foes: "4 trolls" }).scenario, bag());
  lineUp(fight, 0);
  beginFight(fight, null);
  const endings = ["a", "b", "c"].map((seed) => {
    const copy = twinOf(fight, seed);
    copyFight(fight, copy);
    expect(copy.characters.map(({ hero }) => hero.sheet)).toEqual(fight.characters.map(({ hero }) => hero.sheet));
    return ending(copy, playOn(copy, null));
  });
  expect(new Set(endings).size).toBe(3);
});

test("fights keep their counts apart, though they share what is compiled", () => {
  const { scenario } = resolve({ party: PARTY, foes: "4 trolls" });
  const [first, second] = [createFight(scenario, bag()), createFight(scenario, bag("other"))];
  const alone = ending(first, playFight(first, 0, null));
  const outcome = playFight(first, 0, null);
  playFight(second, 1, null);
  expect(ending(first, outcome)).toBe(alone);
});
