// The default: each unit seeks the enemy that it is best against, and fights it in the way that suits it.
import type { Battle, Tactic, Unit } from "../battle.ts";
import { ATTACKER, GROUND, homeLine, MOST_AREAS, NO_CHARGE } from "../field.ts";
import { linchpinOf } from "../holding.ts";
import type { Reach } from "../movement.ts";
import { armOf, STANCES } from "../plan.ts";
import { groundOf, isFortified, rangeOf } from "../ratings.ts";
import { appraisal, engagementWorth, shotWorth } from "./appraise.ts";

/** What any fight is worth to a side that must win the field, so that it takes poor odds too. */
const EAGERNESS = 1.2;
/** The cost of each round spent getting there. It grows as rounds pass with no hit, so that units do not circle for ever. */
const DELAY = 0.25;
/** An enemy that a friend has engaged is worth waiting beside. */
const TAKEN = 0.6;
const SHOT = 2.5;
/** In rounds. Waiting to charge costs less than other delay, so that knights choose to wait. */
const WAIT_TO_CHARGE = 0.3;
const COVER = 0.3;
/** Standing behind an engaged friend blocks its way back. */
const IN_THE_WAY = 0.15;

// For the unit that is moving: where each enemy on the field is, and what going for it is worth.
const targets = new Int8Array(MOST_AREAS);
const worths = new Float64Array(MOST_AREAS);

function isWaiting(battle: Battle, unit: Unit): boolean {
  return (battle.armies[unit.side].waits & armOf(unit.kind)) !== 0;
}

function threatens(battle: Battle, enemy: Unit, unit: Unit): boolean {
  return !enemy.garrison && !enemy.routed && battle.field.walk[enemy.area][unit.area] <= enemy.kind.move;
}

function hasGuns(battle: Battle, side: number): boolean {
  return battle.armies[side].stormers.some(({ kind, area, routed }) => kind.artillery && area >= 0 && !routed);
}

/** The unit that an assault hangs on, unless this army holds its ground and is not drawn off it. */
function prizeFor(battle: Battle, unit: Unit): Unit | undefined {
  return battle.armies[unit.side].stance === STANCES.hold ? undefined : linchpinOf(battle);
}

/** Guns are left to batter walls. The prize is hunted by one side, and guarded by the other. */
function worthOfAnyFight(battle: Battle, unit: Unit, enemy: Unit, prize: Unit | undefined): number {
  if (isFortified(battle, enemy) && !unit.kind.artillery && hasGuns(battle, unit.side)) return (COVER / 4) * battle.quiet - COVER;
  if (prize !== undefined && (enemy === prize || (unit.side === ATTACKER && threatens(battle, enemy, prize)))) return 2 * EAGERNESS;
  return isWaiting(battle, unit) && !battle.armies[unit.side].stance.meets ? 0 : EAGERNESS;
}

/** Returns how many there are. */
function listTargets(battle: Battle, unit: Unit, shooter: boolean, prize: Unit | undefined): number {
  let count = 0;
  const enemies = battle.armies[1 - unit.side].ranked;
  for (let place = 0; place < enemies.length; place++) {
    const enemy = enemies[place];
    if (enemy.area < 0 || (shooter ? groundOf(battle, enemy) & GROUND.cliff : ~unit.allowed & (1 << enemy.area))) continue;
    const gain = (shooter ? SHOT : 1) * appraisal(battle, unit, enemy, place);
    targets[count] = enemy.area;
    worths[count++] =
      worthOfAnyFight(battle, unit, enemy, prize) + gain - (battle.opponentOf(enemy) === null ? 0 : TAKEN + Math.max(0, gain));
  }
  return count;
}

/** The worth of the best enemy to shoot from there, now or later. */
function shootingProspect(battle: Battle, unit: Unit, area: number, known: number): number {
  const distances = battle.field.distances[area];
  const range = rangeOf(unit, true);
  const delay = DELAY * (1 + battle.quiet);
  const unsettled = area === unit.area ? 0 : delay * (unit.kind.artillery ? 1 : 0.5);
  let best = known === 0 ? -EAGERNESS : -Infinity;
  for (let index = 0; index < known; index++) {
    const short = distances[targets[index]] - range;
    const worth = worths[index] - (short <= 0 ? unsettled : SHOT / 4 + delay * (2 + short / unit.kind.move));
    if (worth > best) best = worth;
  }
  return best;
}

/** The worth of the best enemy to close with in a later round. */
function closingProspect(battle: Battle, unit: Unit, area: number, known: number): number {
  const steps = battle.field.walk[area];
  const delay = DELAY * (1 + battle.quiet);
  const perStep = delay / unit.kind.move;
  let best = -Infinity;
  for (let index = 0; index < known; index++) {
    const worth = worths[index] - perStep * (steps[targets[index]] - 1);
    if (worth > best) best = worth;
  }
  return known === 0 ? -EAGERNESS : best - delay * (unit.kind.charge.length > 0 ? WAIT_TO_CHARGE : 1);
}

function move(battle: Battle, unit: Unit, { areas, left, count }: Reach): number {
  // Guns disregard the walls, so only a sally answers them.
  const sallies = unit.inCastle && !unit.garrison && hasGuns(battle, 1 - unit.side);
  if (!sallies && isFortified(battle, unit)) return 0;
  const { field } = battle;
  const prize = prizeFor(battle, unit);
  // With nothing that it can shoot, it closes like any other.
  const marks = unit.kind.shooter ? listTargets(battle, unit, true, prize) : 0;
  const shooter = marks > 0;
  const known = shooter ? marks : listTargets(battle, unit, false, prize);
  const waits = isWaiting(battle, unit);
  const ahead = unit.side === ATTACKER ? field.columns : -field.columns;
  let best = 0;
  let bestWorth = -Infinity;
  for (let index = unit.area < 0 ? 1 : 0; index < count; index++) {
    const area = areas[index];
    const enemy = battle.enemyAt(unit, area);
    if (unit.inCastle && !sallies && (field.ground[area] & GROUND.fort) === 0) continue;
    let worth: number;
    if (enemy !== null) {
      const withSpeed = unit.kind.charge.length === 0 || (left[index] > 0 && !unit.fellBack);
      const gain =
        withSpeed && !unit.kind.shooter ? appraisal(battle, unit, enemy, enemy.rank) : engagementWorth(battle, unit, enemy, withSpeed);
      worth = worthOfAnyFight(battle, unit, enemy, prize) + gain - (shooter ? COVER : 0);
    } else {
      const home = waits && field.lineOf(area) === homeLine(unit.side);
      const front = area + ahead < 0 || area + ahead >= field.areas ? null : battle.friendAt(unit, area + ahead);
      const covered = waits && (field.ground[area] & (GROUND.hill | GROUND.cliff | (shooter ? GROUND.woods : 0))) !== 0;
      if (waits && !(shooter && home)) worth = home ? 0 : -COVER;
      else worth = shooter ? shootingProspect(battle, unit, area, known) : closingProspect(battle, unit, area, known);
      if (covered) worth += 1.5 * COVER;
      if (front !== null && battle.opponentOf(front) !== null) worth -= IN_THE_WAY;
    }
    if (worth <= bestWorth + 1e-9) continue;
    best = index;
    bestWorth = worth;
  }
  return best;
}

/** The side that deploys second matches its units to those opposite. The first puts its best in the centre, and its shooters on the walls. */
function post(battle: Battle, unit: Unit, area: number): number {
  const { columns, ground } = battle.field;
  const opposite = battle.enemyAt(unit, homeLine(1 - unit.side) * columns + (area % columns));
  const { shooter, price, hits, artillery, charge } = unit.kind;
  // Cover is wasted on those who could charge from open ground.
  const suits = shooter && ground[area] & GROUND.fort ? 1 : charge.length > 0 && ground[area] & NO_CHARGE ? -COVER : 0;
  if (opposite === null) return (price + hits) / 20 + suits + (artillery ? 1 : 0) - 1;
  return (unit.allowed & (1 << opposite.area)) === 0
    ? -2
    : shooter
      ? (artillery ? SHOT : 1) * shotWorth(battle, unit, opposite)
      : engagementWorth(battle, unit, opposite, true);
}

/** A garrison cannot come out, so it can be shot last. */
function urgencyOf(battle: Battle, target: Unit): number {
  return target === linchpinOf(battle) ? 3 : target.garrison ? 0.1 : 1;
}

export const counterPick: Tactic = {
  post,
  move,
  evades: (battle, rider, foot) => engagementWorth(battle, foot, rider, false) > COVER,
  shot: (battle, unit, target, friend) =>
    urgencyOf(battle, target) * shotWorth(battle, unit, target) -
    (friend === null ? 0 : 2 * shotWorth(battle, unit, friend)) +
    (friend === null ? 0.01 : 0),
};
