// Commanders' checks, and deployment: pp. 10-11 and 47-49.
import { type Army, type Battle, RESERVE, type Unit } from "./battle.ts";
import { ATTACKER, DEFENDER, type Field, homeLine, MIDDLE } from "./field.ts";
import { type ArmyPlan, NEITHER, type Plan, STANCES } from "./plan.ts";

const STRATEGY_DC = 15;
/** The d20 rules' extraordinary success. */
const BRILLIANT_MARGIN = 20;
/** So many that even a check that needs a 20 is all but sure. */
const MOST_WAR_MOVES = 200;
/** A bonus to Engineering that no castle's DC can exceed, for an engineer who is known to pass. */
export const PASSED = 100;
/** More than any tactic likes a unit. */
const FIRST_CLAIM = 10_000;

function check(
  battle: Battle,
  { setup, side }: Army,
  skill: "Strategy" | "Leadership" | "Engineering",
  bonus: number,
  dc?: number,
): number {
  const die = setup.dice.die(20);
  battle.events?.push({ type: "check", side, skill, die, bonus, dc });
  return die + bonus - (dc ?? 0);
}

export function engineeringDc(castle: number): number {
  return 15 + 2 * castle;
}

/** An engineer who fails may try again in each war move (p. 10), and the assault waits until it passes. */
function findsBreach(battle: Battle, army: Army, engineering: number, castle: number): boolean {
  const dc = engineeringDc(castle);
  for (let tries = 20 + engineering < dc ? 1 : MOST_WAR_MOVES; tries > 0; tries--)
    if (check(battle, army, "Engineering", engineering, dc) >= 0) return true;
  return false;
}

function hasGarrison({ ranked }: Army): boolean {
  return ranked[ranked.length - 1].garrison;
}

/** Opposed if both have the skill, where a tie gives neither the advantage. Returns the plan that the outcome leads to. */
function contestStrategy(battle: Battle): Plan {
  const usual = battle.plans[NEITHER];
  const skilled = battle.armies.filter(({ setup }) => setup.commander.strategy !== undefined);
  if (skilled.length === 0) return usual;
  const totals = skilled.map((army) =>
    check(battle, army, "Strategy", army.setup.commander.strategy ?? 0, skilled.length === 1 ? STRATEGY_DC : undefined),
  );
  const margin = skilled.length === 2 ? Math.abs(totals[0] - totals[1]) : undefined;
  const { strategy } = battle.rules;
  if ((margin === undefined ? totals[0] < 0 : margin === 0) || (strategy === "role-swap" && hasGarrison(battle.armies[DEFENDER])))
    return usual;
  const winner = skilled[totals.indexOf(Math.max(...totals))];
  const plan = battle.plans[winner.side];
  if (strategy === "maneuver" && (margin ?? 0) >= BRILLIANT_MARGIN) winner.attackBonus = 1;
  battle.events?.push({
    type: "advantage",
    side: winner.side,
    gain: strategy === "maneuver" && winner.attackBonus === 0 ? "move-order" : strategy,
    movesFirst: plan.firstMover === winner.side,
  });
  return plan;
}

/** A castle has a reserve of its own. If its walls span the whole line, those outside come on by the middle line. */
function setBounds(battle: Battle, unit: Unit): void {
  const { walls, columns } = battle.field;
  const line = (index: number): number => ((1 << columns) - 1) << (index * columns);
  const barredFromWalls = unit.kind.mounted || (unit.side === DEFENDER && !unit.inCastle);
  unit.allowed = unit.garrison ? walls : barredFromWalls ? ~walls : -1;
  unit.gates = unit.inCastle ? walls : line(homeLine(unit.side)) & ~walls || line(MIDDLE);
}

export function setUp(battle: Battle): void {
  battle.round = battle.quiet = 0;
  for (const army of battle.armies) {
    army.inspired = army.engineered = army.stung = army.leaving = false;
    army.attackBonus = 0;
  }
  const plan = contestStrategy(battle);
  for (const army of battle.armies) {
    const { leadership, engineering } = army.setup.commander;
    const { castle } = plan.field;
    const units = army.units.length - Number(hasGarrison(army));
    if (leadership !== undefined) army.inspired = check(battle, army, "Leadership", leadership, 15 + units) >= 0;
    if (engineering !== undefined && castle > 0 && army.side === ATTACKER) army.engineered = findsBreach(battle, army, engineering, castle);
  }
  takeField(battle, plan);
}

function takeField(battle: Battle, plan: Plan): void {
  const { field, layer, firstMover, inside, armies } = plan;
  const known = battle.deployments.get(plan);
  battle.field = field;
  battle.firstMover = firstMover;
  for (const unit of battle.units) {
    unit.reset();
    if (inside !== undefined && unit.side === DEFENDER) unit.inCastle = unit.garrison || inside.includes(unit.rank);
    setBounds(battle, unit);
  }
  for (const army of battle.armies) {
    army.at.fill(null);
    army.held = 0;
  }
  if (known !== undefined) for (let at = 0; at < known.length; at++) battle.place(battle.units[at], known[at]);
  for (const side of [layer, 1 - layer]) {
    const [army, { stance, keptBack }] = [battle.armies[side], armies[side]];
    army.stance = STANCES[stance];
    army.waits = army.stance.waits;
    army.keptBack = keptBack === undefined ? undefined : army.ranked[keptBack];
    if (known === undefined) deploy(battle, army, armies[side]);
    if (army.setup.orders.preset === "counter-pick")
      battle.events?.push({ type: "plan", side, stance, keptBack: army.keptBack?.area === RESERVE ? army.keptBack.name : undefined });
  }
  if (known === undefined && battle.armies.every(({ setup }) => setup.orders.preset !== "random"))
    battle.deployments.set(
      plan,
      battle.units.map(({ area }) => area),
    );
}

/** Its best guns, or else an assault's engineer. */
export function keyUnitOf(field: Field, { ranked, leader }: Army): Unit | undefined {
  return ranked.find(({ kind }) => kind.artillery) ?? (field.castle > 0 ? leader : undefined);
}

/** The garrison takes the middle of the walls. Then each area of the line, from the centre out, gets the unit that the tactic likes there. */
function deploy(battle: Battle, army: Army, { centre, wing }: ArmyPlan): void {
  const { columns, columnOrder } = battle.field;
  const key = army.side === ATTACKER ? keyUnitOf(battle.field, army) : undefined;
  // An assault ends without it on the field.
  const needed = battle.field.castle > 0 ? key : undefined;
  if (key !== undefined && wing !== undefined) battle.place(key, homeLine(army.side) * columns + wing);
  for (const column of columnOrder) {
    const area = homeLine(army.side) * columns + column;
    if (army.at[area] !== null) continue;
    let best: Unit | undefined;
    let bestWorth = -Infinity;
    for (const unit of army.ranked) {
      if (unit.area >= 0 || (unit.gates & (1 << area)) === 0 || (unit === army.keptBack && unit !== needed)) continue;
      const claim = unit.garrison ? 3 : unit.rank === centre ? 2 : unit === needed ? 1 : 0;
      const worth = claim > 0 ? FIRST_CLAIM * claim : army.setup.tactic.post(battle, unit, area);
      if (worth <= bestWorth) continue;
      best = unit;
      bestWorth = worth;
    }
    if (best !== undefined) battle.place(best, area);
  }
}
