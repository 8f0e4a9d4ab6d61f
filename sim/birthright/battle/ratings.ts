// What a unit attacks and defends with, where it stands.
import type { Kind } from "../units/kind.ts";
import { type Battle, CHARGE, MELEE, MISSILE, type Unit } from "./battle.ts";
import { DEFENDER, GROUND, NO_CHARGE } from "./field.ts";

export function isFortified(battle: Battle, unit: Unit): boolean {
  return unit.side === DEFENDER && unit.area >= 0 && (battle.field.ground[unit.area] & GROUND.fort) !== 0;
}

/** The terrain that gives the unit a bonus. Hills and cliffs serve only the unit that holds them. */
export function groundOf(battle: Battle, unit: Unit): number {
  const ground = unit.area < 0 ? 0 : battle.field.ground[unit.area];
  return (unit.holds ? ground : ground & ~(GROUND.hill | GROUND.cliff)) & (unit.side === DEFENDER ? -1 : ~GROUND.fort);
}

export function ratingOf(battle: Battle, unit: Unit, how: number, target: Unit, ground: number): number {
  const { kind } = unit;
  const track = how === MELEE ? kind.melee : how === CHARGE ? kind.charge : kind.missile;
  const counts = how === MISSILE || !kind.shooter || battle.rules.vsBonusScope === "every-attack";
  const against = counts && kind.vs & target.kind.family ? 1 : 0;
  return track[unit.taken] + against + (how === MELEE && ground & GROUND.cliff ? 1 : 0);
}

export function defenseOf(battle: Battle, unit: Unit, how: number, attacker: Unit, ground: number, bonus = 0): number {
  const def = unit.kind.def + bonus;
  if (ground === 0 || attacker.kind.artillery) return def;
  if (ground & GROUND.fort) return Math.max(battle.field.castle, battle.rules.fortification === "level" ? def : def + 1);
  const raised = ground & (GROUND.hill | GROUND.cliff) || (ground & GROUND.woods && how === MISSILE);
  return def + (raised ? 1 : ground & GROUND.bog ? -1 : 0);
}

/** Whether it has a charge to make in that area, whoever stands there (p. 49). */
export function couldCharge(battle: Battle, unit: Unit, area: number): boolean {
  return unit.kind.charge.length > 0 && !unit.routed && (battle.field.ground[area] & NO_CHARGE) === 0;
}

export function rangeOf(unit: Unit, stationary: boolean): number {
  if (unit.kind.missile.length === 0) return 0;
  return unit.kind.artillery ? (stationary ? 2 : 0) : 1;
}

/** A rough measure of what it is worth in a fight. */
export function strengthOf({ kind, damage = 0 }: { kind: Kind; damage?: number }): number {
  const attack = Math.max(kind.melee[damage], kind.missile[damage] ?? 0) + (kind.charge[damage] ?? 0) / 4;
  return (attack + kind.def) * Math.sqrt(kind.hits - damage);
}
