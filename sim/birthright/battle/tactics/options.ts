// The plans that differ from one plan in one choice.
import type { Army, Battle, Unit } from "../battle.ts";
import { ATTACKER, DEFENDER, Field } from "../field.ts";
import { type ArmyPlan, armOf, keyOfPlan, type Plan, STANCES, type Stance, type StanceName } from "../plan.ts";
import type { BattleScenario, Card, Terrain } from "../scenario.ts";
import { keyUnitOf } from "../setup.ts";

/** In a larger army, the place of one unit is not worth the time that it takes to try. */
export const MOST_TO_FORM = 20;

export function withArmy(plan: Plan, side: number, army: ArmyPlan): Plan {
  return { ...plan, armies: plan.armies.with(side, army) };
}

function withStance(plan: Plan, side: number, stance: StanceName): Plan {
  return withArmy(plan, side, { ...plan.armies[side], stance });
}

function distinctFrom(plan: Plan, options: readonly Plan[]): Plan[] {
  const found = new Map(options.map((option) => [keyOfPlan(option), option]));
  found.delete(keyOfPlan(plan));
  return [...found.values()];
}

/** The other tactics are yardsticks, which do only what their names say. */
function isFree({ setup }: Army): boolean {
  return setup.orders.preset === "counter-pick";
}

export function troopsOf({ ranked }: Army): Unit[] {
  return ranked.filter(({ garrison }) => !garrison);
}

/** The attacker must bring on the fight, so some of its army always leads. */
export function stances(battle: Battle, plan: Plan, side: number): Plan[] {
  const army = battle.armies[side];
  if (!isFree(army)) return [];
  const arms = troopsOf(army).reduce((mask, { kind }) => mask | armOf(kind), 0);
  const seen = new Set([0, arms]);
  const names = (Object.keys(STANCES) as StanceName[]).filter((name) => {
    const { waits, until }: Stance = STANCES[name];
    return until === "needed" ? !seen.has(arms & waits) && seen.add(arms & waits) : waits === 0 || side === DEFENDER;
  });
  return distinctFrom(
    plan,
    names.map((name) => withStance(plan, side, name)),
  );
}

/** One of each sort kept back, or the attacker's guns on a wing. The side that deploys first tries each sort in the centre too. */
export function formations(battle: Battle, plan: Plan, side: number): Plan[] {
  const army = battle.armies[side];
  const troops = troopsOf(army);
  if (!isFree(army) || troops.length < 2 || troops.length > MOST_TO_FORM) return [];
  const firsts = troops.filter((unit) => unit === troops.find((other) => other.isLike(unit)));
  const lasts = troops.filter((unit) => unit === troops.findLast((other) => other.isLike(unit)));
  const centres = side === plan.layer && firsts.length > 1 ? firsts : [];
  const wings = side === ATTACKER && keyUnitOf(plan.field, army) !== undefined ? [{ wing: 0 }, { wing: plan.field.columns - 1 }] : [];
  const changes = [{}, ...wings, ...centres.map(({ rank }) => ({ centre: rank })), ...lasts.map(({ rank }) => ({ keptBack: rank }))];
  return distinctFrom(
    plan,
    changes.map((change) => withArmy(plan, side, { stance: plan.armies[side].stance, ...change })),
  );
}

/** Every stance with every formation, since a formation that wins with one stance may lose with the rest. */
export function arrangements(battle: Battle, plan: Plan, side: number): Plan[] {
  const stanced = [plan, ...stances(battle, plan, side)];
  return distinctFrom(
    plan,
    stanced.flatMap((each) => [each, ...formations(battle, each, side)]),
  );
}

/** Ground may be worth nothing unless the defender takes another stance, and drops a formation that it chose for the bare field. */
function inPlainStances(battle: Battle, options: readonly Plan[]): Plan[] {
  const plain = isFree(battle.armies[DEFENDER]) ? (["stand", "hold", "advance"] as const) : [];
  return options.flatMap((plan) => [plan, ...plain.map((stance) => withArmy(plan, DEFENDER, { stance }))]);
}

/** Walls take "up to" one area for two levels (p. 48). More than the garrison's one are of use only to those stationed inside. */
export function walls(battle: Battle, plan: Plan, { rules }: BattleScenario): Plan[] {
  const { castle } = plan.field;
  const troops = troopsOf(battle.armies[DEFENDER]);
  const ordered = troops.filter(({ stationed }) => stationed === true);
  const foot = troops.filter(({ stationed, kind }) => stationed === undefined && !kind.mounted);
  const shootersFirst = foot.toSorted((a, b) => Number(b.kind.shooter) - Number(a.kind.shooter));
  const widths = Array.from({ length: Math.min(rules.battleMap, Math.ceil(castle / 2)) }, (_, index) => index + 1);
  const options = widths.flatMap((width) => {
    const field = new Field(plan.field.cards, castle, rules, DEFENDER, { walls: width });
    return [shootersFirst, shootersFirst.slice(0, width - 1), foot.slice(0, width - 1)].map((chosen) => {
      const inside = [...ordered, ...chosen].slice(0, castle).map(({ rank }) => rank);
      return { ...plan, field, inside: inside.sort((a, b) => a - b) };
    });
  });
  return distinctFrom(plan, inPlainStances(battle, options));
}

export function isPlaced({ column, line }: Terrain): boolean {
  return column !== undefined || line !== undefined;
}

export function kindsOffered(terrain: readonly Terrain[]): Card[] {
  return [...new Set(terrain.filter((each) => !isPlaced(each)).map(({ card }) => card))].sort();
}

/** A side "may" lay a card (p. 47), so it tries any of the kinds, on its own line and in front of it. */
export function grounds(battle: Battle, plan: Plan, { terrain, rules }: BattleScenario): Plan[] {
  const choices = kindsOffered(terrain)
    .reduce((sets: Card[][], kind) => sets.flatMap((set) => [set, [...set, kind]]), [[]])
    .slice(1);
  const options = choices.flatMap((chosen) => {
    const cards = terrain.filter((each) => isPlaced(each) || chosen.includes(each.card));
    return [false, true].map((otherLine) => ({
      ...plan,
      field: new Field(cards, plan.field.castle, rules, plan.layer, { ...plan.field.layout, otherLine }),
    }));
  });
  return distinctFrom(plan, inPlainStances(battle, options));
}
