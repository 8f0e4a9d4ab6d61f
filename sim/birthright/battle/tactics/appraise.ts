// What an attack or an engagement is worth, in shares of a unit.
import { harmOf } from "../attack-table.ts";
import { APPRAISALS_EACH, type Battle, CHARGE, MELEE, MISSILE, type Unit } from "../battle.ts";
import { GROUND } from "../field.ts";
import { couldCharge, defenseOf, groundOf, ratingOf } from "../ratings.ts";

/** Pikes go for horse even at poor odds, since every other unit's are worse. */
const FOR_ITS_PREY = 0.3;

function harm(battle: Battle, unit: Unit, how: number, target: Unit, own: number, cover: number): number {
  return harmOf(ratingOf(battle, unit, how, target, own) - defenseOf(battle, target, how, unit, cover), target.hitsLeft);
}

export function shotWorth(battle: Battle, unit: Unit, target: Unit): number {
  const cover = groundOf(battle, target);
  return cover & GROUND.cliff ? 0 : harm(battle, unit, MISSILE, target, 0, cover);
}

/** What entering the enemy's area is worth to `unit`: the first round's exchange and one more of melee. */
export function engagementWorth(battle: Battle, unit: Unit, enemy: Unit, withSpeed: boolean): number {
  const cover = groundOf(battle, enemy);
  const own = cover & (GROUND.bog | GROUND.woods);
  const deals = harm(battle, unit, MELEE, enemy, own, cover);
  const opens =
    withSpeed && !enemy.kind.unchargeable && couldCharge(battle, unit, enemy.area) ? harm(battle, unit, CHARGE, enemy, own, cover) : deals;
  if (enemy.routed) return opens;
  const takes = harm(battle, enemy, MELEE, unit, cover, own);
  const met =
    battle.rules.counterCharge && !unit.kind.unchargeable && couldCharge(battle, enemy, enemy.area)
      ? CHARGE
      : enemy.kind.shooter
        ? MISSILE
        : MELEE;
  const prey = unit.kind.unchargeable && enemy.kind.mounted ? FOR_ITS_PREY : 0;
  return opens + deals - (met === MELEE ? takes : harm(battle, enemy, met, unit, cover, own)) - takes + prey;
}

/** `shotWorth` for a shooter and otherwise `engagementWorth` at speed, worked out again only when something that it rests on has changed. */
export function appraisal(battle: Battle, unit: Unit, enemy: Unit, place: number): number {
  const ground = enemy.area < 0 ? 0 : battle.field.ground[enemy.area];
  const state =
    1 |
    (unit.taken << 1) |
    (enemy.taken << 9) |
    (ground << 17) |
    (enemy.holds ? 1 << 23 : 0) |
    (enemy.routed ? 1 << 24 : 0) |
    (battle.field.castle << 25);
  const slot = APPRAISALS_EACH * place + 2 * (unit.taken & 1) + (enemy.taken & 1);
  if (unit.appraised[slot] !== state) {
    unit.appraised[slot] = state;
    unit.appraisals[slot] = unit.kind.shooter ? shotWorth(battle, unit, enemy) : engagementWorth(battle, unit, enemy, true);
  }
  return unit.appraisals[slot];
}
