// The movement phase, p. 48.
import { lowestBit } from "../../bits.ts";
import { type Army, type Battle, RESERVE, type Unit } from "./battle.ts";
import { GROUND, MOST_AREAS, STOPS } from "./field.ts";
import { weighWaiting } from "./waiting.ts";

/** Where a unit can go this round, with where it stands as the first. One is reused, so it holds only until the next `reachOf`. */
export class Reach {
  count = 0;
  readonly areas = new Int8Array(MOST_AREAS + 1);
  /** Movement left on arriving. */
  readonly left = new Int8Array(MOST_AREAS + 1);
  /** The place in this list of the step before. */
  readonly from = new Int8Array(MOST_AREAS + 1);
}

const reach = new Reach();

/** A bit for each area that it could step to from there. */
function stepsFrom({ field, armies }: Battle, unit: Unit, from: number): number {
  const next = from < 0 ? unit.gates : field.within[1][from] & (unit.kind.scout ? -1 : ~field.barred[from]);
  return next & unit.allowed & ~armies[unit.side].held;
}

export function isFree(battle: Battle, unit: Unit, to: number): boolean {
  return (stepsFrom(battle, unit, unit.area) & (1 << to)) !== 0 && battle.enemyAt(unit, to) === null;
}

function reachOf(battle: Battle, unit: Unit): Reach {
  const { field } = battle;
  const { areas, left, from } = reach;
  let seen = 0;
  areas[0] = unit.area;
  left[0] = unit.movesLeft;
  reach.count = 1;
  for (let index = 0; index < reach.count; index++) {
    const here = areas[index];
    if (left[index] === 0 || (index > 0 && battle.enemyAt(unit, here) !== null)) continue;
    const onward = stepsFrom(battle, unit, here) & ~seen;
    seen |= onward;
    for (let bits = onward; bits !== 0; bits &= bits - 1) {
      const next = lowestBit(bits);
      areas[reach.count] = next;
      left[reach.count] = !unit.kind.scout && field.ground[next] & STOPS ? 0 : left[index] - 1;
      from[reach.count++] = index;
    }
  }
  return reach;
}

/** A mounted unit may give one area before foot, but not the way that they came. */
function evade(battle: Battle, rider: Unit, foot: Unit, cameFrom: number): void {
  if (!rider.kind.mounted || foot.kind.mounted || rider.movesLeft === 0) return;
  if (!rider.routed && !battle.armies[rider.side].leaving && !battle.armies[rider.side].setup.tactic.evades(battle, rider, foot)) return;
  const { field } = battle;
  const home = rider.side === 0 ? -1 : 1;
  const ways = field.neighbours[rider.area].filter((area) => area !== cameFrom && isFree(battle, rider, area));
  const [to] = ways.sort((a, b) => home * (field.lineOf(b) - field.lineOf(a)));
  if (to === undefined) return;
  rider.passed |= 1 << rider.area;
  battle.place(rider, to);
  rider.moved = true;
  rider.movesLeft = !rider.kind.scout && field.ground[to] & STOPS ? 0 : rider.movesLeft - 1;
  battle.events?.push({ type: "evade", who: rider.name, to });
}

/** `index` is a place in `reach`. With `retires`, it goes on from there into the reserve. */
function travel(battle: Battle, unit: Unit, index: number, retires: boolean): void {
  const to = reach.areas[index];
  for (let step = index; step > 0; step = reach.from[step]) if (reach.from[step] > 0) unit.passed |= 1 << reach.areas[reach.from[step]];
  unit.moved = true;
  unit.movesLeft = retires ? 0 : reach.left[index];
  battle.place(unit, retires ? RESERVE : to);
  const enemy = battle.opponentOf(unit);
  battle.events?.push({ type: "move", who: unit.name, to: unit.area, engages: enemy?.name });
  if (enemy !== null) evade(battle, enemy, unit, reach.areas[reach.from[index]]);
}

function stepsHome(battle: Battle, unit: Unit, area: number): number {
  let fewest = battle.field.areas;
  for (let gate = 0; gate < battle.field.areas; gate++)
    if (unit.gates & (1 << gate)) fewest = Math.min(fewest, battle.field.walk[area][gate]);
  return fewest;
}

/** By the quickest way that meets no enemy (p. 49). */
function retire(battle: Battle, unit: Unit): void {
  let best = 0;
  for (let index = 0; index < reach.count; index++) {
    const area = reach.areas[index];
    if (battle.enemyAt(unit, area) !== null) continue;
    if (unit.gates & (1 << area) && reach.left[index] > 0) {
      travel(battle, unit, index, true);
      return;
    }
    if (stepsHome(battle, unit, area) < stepsHome(battle, unit, reach.areas[best])) best = index;
  }
  if (best > 0) travel(battle, unit, best, false);
}

export function beginRound(battle: Battle): void {
  for (const unit of battle.units) {
    const wading = unit.area >= 0 && !unit.kind.scout && (battle.field.ground[unit.area] & GROUND.river) !== 0;
    unit.movesLeft = wading ? 1 : unit.kind.move;
    unit.beganEngaged = battle.opponentOf(unit) !== null;
    unit.beganInReserve = unit.area === RESERVE;
    unit.fellBack = unit.fallsBack;
    unit.moved = unit.attacked = unit.fallsBack = unit.newlyRouted = false;
    unit.passed = unit.badLuck = 0;
  }
}

/** Those on the field go first, to make room for the reserve. */
export function moveArmy(battle: Battle, army: Army): void {
  weighWaiting(battle, army);
  for (let fromReserve = 0; fromReserve < 2; fromReserve++) {
    for (const unit of army.ranked) {
      if (fromReserve === 1 ? unit.area !== RESERVE || !unit.beganInReserve : unit.area < 0) continue;
      const retiring = unit.routed || army.leaving;
      if (unit.garrison || battle.opponentOf(unit) !== null || ((retiring || unit === army.keptBack) && unit.area === RESERVE)) continue;
      reachOf(battle, unit);
      if (retiring) retire(battle, unit);
      else {
        const index = reach.count === 1 ? 0 : army.setup.tactic.move(battle, unit, reach);
        if (index > 0) travel(battle, unit, index, false);
      }
    }
  }
}
