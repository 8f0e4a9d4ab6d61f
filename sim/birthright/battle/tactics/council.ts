// The commanders choose their plans in the book's order (pp. 47-49). The one who deploys first knows that the other will answer.
import { ATTACKER, DEFENDER, Field } from "../field.ts";
import { keyOfPlan, type Plan, type Plans, usualPlan } from "../plan.ts";
import type { BattleScenario, Terrain } from "../scenario.ts";
import { arrangements, formations, grounds, isPlaced, kindsOffered, MOST_TO_FORM, stances, troopsOf, walls, withArmy } from "./options.ts";
import { bestOf, SLIGHT } from "./race.ts";
import type { Rehearsal } from "./rehearsal.ts";

interface Effort {
  /** How many plans are put to the enemy's answer, before the commander settles for the best so far. */
  tries: number;
  slight: number;
}

/** Where options are weighed again, as walls are at every level, luck would often pass for a small gain. */
const EFFORT = {
  army: { tries: 5, slight: SLIGHT },
  secondLook: { tries: 5, slight: 2.5 * SLIGHT },
  cards: { tries: 6, slight: SLIGHT },
  walls: { tries: 3, slight: 2.5 * SLIGHT },
} satisfies Record<string, Effort>;

const MOST_KINDS_APART = 3;

/** The same armies with no castle, and with one of whatever level a plan gives it. */
export interface Rehearsals {
  inField(): Rehearsal;
  atCastle(): Rehearsal;
}

/** The plans that differ from this one in one choice. */
type Choice = (plan: Plan) => Plan[];

/** The best that the side that deploys second can do against this plan. */
function answer(rehearsal: Rehearsal, plan: Plan): Plan {
  const side = 1 - plan.layer;
  return bestOf(rehearsal, side, plan, arrangements(rehearsal.battle, plan, side));
}

/** Makes each choice in turn, against every answer met so far. The outcome is taken only if it is still the better once it has its own answer. */
function improve(rehearsal: Rehearsal, start: Plan, choices: readonly Choice[], { tries: mostTries, slight }: Effort): Plan {
  const { layer } = start;
  const enemy = 1 - layer;
  const met = [start.armies[enemy]];
  const replies = (plan: Plan): Plan[] => met.map((army) => withArmy(plan, enemy, army));
  let best = start;
  for (let tries = 0; tries < mostTries; tries++) {
    const tried = choices.reduce((plan, choice) => bestOf(rehearsal, layer, plan, choice(plan), replies, slight), best);
    if (tried === best) break;
    const answered = answer(rehearsal, tried);
    best = bestOf(rehearsal, layer, best, [answered]);
    if (replies(answered).some((known) => keyOfPlan(known) === keyOfPlan(answered))) break;
    met.unshift(answered.armies[enemy]);
  }
  return best;
}

function arranging({ battle }: Rehearsal): Choice {
  return (plan) => arrangements(battle, plan, plan.layer);
}

/**
 * Chooses the stance and formation of the side that deploys first: apart, where few options leave little to luck, and then together,
 * with whatever else it is given to choose.
 */
function drawUp(rehearsal: Rehearsal, start: Plan, ...more: Choice[]): Plan {
  const apart = [stances, formations].map((options) => (plan: Plan) => options(rehearsal.battle, plan, start.layer));
  const drawn = improve(rehearsal, answer(rehearsal, start), apart, EFFORT.army);
  return improve(rehearsal, drawn, [arranging(rehearsal), ...more], EFFORT.secondLook);
}

/** Takes walls or cards only if they gain it something. They may pay best with another stance and formation, so those are then chosen again. */
function takeGround(rehearsal: Rehearsal, start: Plan, effort: Effort, ground: Choice, ...more: Choice[]): Plan {
  const laid = improve(rehearsal, start, [ground], effort);
  return laid === start ? start : improve(rehearsal, laid, [...more, arranging(rehearsal)], EFFORT.army);
}

/** The walls rise a level at a time, and each level begins with the plan of the last. So a higher castle never has the worse plan. */
function manWalls(rehearsal: Rehearsal, scenario: BattleScenario, start: Plan): Plan {
  const { battle } = rehearsal;
  const { castle, rules } = scenario;
  const raised = (plan: Plan, level: number): Plan => ({
    ...plan,
    field: new Field(plan.field.cards, level, rules, DEFENDER, plan.field.layout),
  });
  const [walling, laying] = [walls, grounds].map((options) => (plan: Plan) => options(battle, plan, scenario));
  const isLarge = battle.armies.some((army) => troopsOf(army).length > MOST_TO_FORM);
  const lowest = isLarge ? castle : Math.max(1, start.inside?.length ?? 0);
  let best = drawUp(rehearsal, raised(start, lowest), laying);
  for (let level = lowest; level <= castle; level++) best = takeGround(rehearsal, raised(best, level), EFFORT.walls, walling, laying);
  return answer(rehearsal, best);
}

/** The terrain with each kind of card left out in turn; or, where the sets of them would be too many to plan for, with all left out. */
function withFewerCards(terrain: readonly Terrain[]): Terrain[][] {
  const kinds = kindsOffered(terrain);
  if (kinds.length > MOST_KINDS_APART) return [terrain.filter(isPlaced)];
  return kinds.map((kind) => terrain.filter((each) => isPlaced(each) || each.card !== kind));
}

/** Cards and walls may be declined, so the best plan that it would have had with less stays unless it finds a better. */
function planFor(rehearsals: Rehearsals, whole: BattleScenario, firstMover: number, layer: number): Plan {
  const known = new Map<string, Plan>();
  const planWith = (terrain: Terrain[], castle: number): Plan => {
    const key = `${kindsOffered(terrain)} ${castle}`;
    if (!known.has(key)) known.set(key, search({ ...whole, terrain, castle }));
    return known.get(key) as Plan;
  };
  const search = (scenario: BattleScenario): Plan => {
    const { terrain, castle, rules } = scenario;
    const rehearsal = castle === 0 ? rehearsals.inField() : rehearsals.atCastle();
    const usual = (level: number): Plan =>
      usualPlan(new Field(terrain.filter(isPlaced), level, rules, layer, { walls: level }), firstMover, layer);
    const best = ([present, ...options]: Plan[]): Plan => bestOf(rehearsal, layer, present, options);
    const fewer = withFewerCards(terrain).map((each) => planWith(each, castle));
    if (castle === 0)
      return fewer.length === 0
        ? drawUp(rehearsal, { ...usual(0), inside: [] })
        : takeGround(rehearsal, best(fewer), EFFORT.cards, (plan) => grounds(rehearsal.battle, plan, scenario));
    const troops = troopsOf(rehearsal.battle.armies[DEFENDER]);
    const inside = troops.filter(({ stationed }) => stationed).map(({ rank }) => rank);
    // Those who are ordered into the castle, or a garrison with no army, can fight only from the walls.
    const inField = inside.length > 0 || troops.length === 0 ? [] : [planWith(terrain, 0)];
    return best([...fewer, best([manWalls(rehearsal, scenario, inField[0] ?? { ...usual(1), inside }), ...inField])]);
  };
  return planWith(whole.terrain, whole.castle);
}

/** The winner of the Strategy check chooses who moves first (p. 11), or who has the defender's role (p. 47). */
export function choosePlans(rehearsals: Rehearsals, scenario: BattleScenario): Plans {
  const { commanders, rules, castle } = scenario;
  const usual = planFor(rehearsals, scenario, ATTACKER, DEFENDER);
  const swaps = rules.strategy === "role-swap";
  if (Object.values(commanders).every(({ strategy }) => strategy === undefined) || (swaps && castle > 0)) return [usual, usual, usual];
  const turned = planFor(rehearsals, scenario, DEFENDER, swaps ? ATTACKER : DEFENDER);
  const rehearsal = castle > 0 ? rehearsals.atCastle() : rehearsals.inField();
  return [bestOf(rehearsal, ATTACKER, usual, [turned]), bestOf(rehearsal, DEFENDER, usual, [turned]), usual];
}
