// The attack phase, pp. 48-49. Attacks within a step are simultaneous.
import { DESTROYED, FALLS_BACK, HIT, luckOf, ROUT, resultOf } from "./attack-table.ts";
import { ATTACKS, type Battle, CHARGE, FATE, MAGIC, MELEE, MISSILE, type Unit } from "./battle.ts";
import { GROUND } from "./field.ts";
import { wayBack } from "./morale.ts";
import { couldCharge, defenseOf, groundOf, isFortified, rangeOf, ratingOf } from "./ratings.ts";

const ROUNDS_A_SPELL = 3;

function wound(battle: Battle, unit: Unit, how: number, target: Unit, hits: number): void {
  const taken = Math.min(hits, target.hitsLeft - target.wounds);
  target.wounds += taken;
  battle.bloodied = true;
  if (target.side !== unit.side) unit.dealt[how] += taken;
}

/**
 * Commanders' bonuses count only here. Were they to sway the tactics too, they would change how both armies deploy and move, and by
 * accident sometimes for the enemy's good.
 */
function strike(battle: Battle, unit: Unit, how: number, target: Unit, cover: number): void {
  const rating = ratingOf(battle, unit, how, target, groundOf(battle, unit)) + battle.armies[unit.side].attackBonus + unit.wisdom;
  const def = defenseOf(battle, target, how, unit, cover, target.wisdom);
  const die = unit.dice.die(20);
  const rolled = resultOf(rating - def, die);
  const result = rolled === ROUT && isFortified(battle, target) ? HIT : rolled;
  battle.events?.push({ type: "attack", who: unit.name, target: target.name, how: ATTACKS[how], rating, def, die, result });
  unit.attacked = true;
  target.badLuck += luckOf(rating - def, rolled, target.hitsLeft);
  if (target.side !== unit.side) battle.armies[target.side].stung = true;
  if (result === FALLS_BACK) unit.fallsBack ||= how !== MISSILE && !isFortified(battle, unit);
  if (result >= HIT) wound(battle, unit, how, target, result === DESTROYED ? target.hitsLeft : 1);
  if (result === ROUT) target.shaken = true;
}

function endStep(battle: Battle): void {
  if (!battle.bloodied) return;
  battle.bloodied = false;
  battle.quiet = 0;
  for (const unit of battle.units) {
    if (unit.wounds === 0) continue;
    unit.taken += unit.wounds;
    unit.newlyRouted ||= unit.shaken;
    unit.wounds = 0;
    unit.shaken = false;
    if (unit.taken >= unit.kind.hits) battle.lose(unit, FATE.destroyed);
  }
}

function mayAttack(battle: Battle, unit: Unit): boolean {
  return unit.area >= 0 && !unit.attacked && !unit.routed && (!unit.newlyRouted || battle.rules.routedStrikesBack);
}

function castSpell(battle: Battle, unit: Unit): void {
  if (unit.moved || unit.beganInReserve || battle.round < unit.nextSpell) return;
  const near = battle.field.within[1][unit.area];
  const target = battle.opponentOf(unit) ?? battle.armies[1 - unit.side].ranked.find(({ area }) => area >= 0 && near & (1 << area));
  if (target === undefined) return;
  const [die, bonus, dc] = [unit.dice.die(20), target.kind.card.save, Math.floor(10 + 1.5 * unit.spell)];
  battle.events?.push({ type: "spell", who: unit.name, target: target.name, die, bonus, dc });
  unit.attacked = battle.armies[target.side].stung = true;
  unit.nextSpell = battle.round + ROUNDS_A_SPELL;
  if (die + bonus < dc) wound(battle, unit, MAGIC, target, 1);
}

function isChargeDue(battle: Battle, unit: Unit): boolean {
  const entered = !unit.holds || battle.rules.counterCharge;
  return entered && !unit.beganEngaged && unit.movesLeft > 0 && !unit.fellBack && couldCharge(battle, unit, unit.area);
}

/** Shoots at a unit that has just closed, unless the shooter's melee attack is better. */
function shootLast(battle: Battle, unit: Unit, enemy: Unit): void {
  const { missile, melee } = unit.kind;
  const meleeToo = battle.rules.lastShot === "melee-too";
  if ((isChargeDue(battle, unit) && !enemy.kind.unchargeable) || (!meleeToo && missile[unit.taken] < melee[unit.taken])) return;
  strike(battle, unit, MISSILE, enemy, groundOf(battle, enemy));
  unit.attacked = !meleeToo;
}

/** A stationary unit may also catch one that went by. Shooting into a melee attacks both units in it. */
function shoot(battle: Battle, unit: Unit, stationary: boolean): void {
  const range = rangeOf(unit, stationary);
  if (range === 0) return;
  const near = battle.field.within[range][unit.area];
  if (!stationary && (near & battle.armies[1 - unit.side].held) === 0) return;
  const { tactic } = battle.armies[unit.side].setup;
  let best: Unit | null = null;
  let bestWorth = 0;
  let bestPassing = false;
  for (const target of battle.armies[1 - unit.side].ranked) {
    if (target.area < 0) continue;
    const standing = (near & (1 << target.area)) !== 0 && (groundOf(battle, target) & GROUND.cliff) === 0;
    const passing = stationary && (near & target.passed) !== 0;
    if (!standing && !passing) continue;
    const worth = tactic.shot(battle, unit, target, passing ? null : battle.opponentOf(target));
    if (worth <= bestWorth) continue;
    best = target;
    bestWorth = worth;
    bestPassing = passing;
  }
  if (best === null) return;
  const friend = bestPassing ? null : battle.opponentOf(best);
  strike(battle, unit, MISSILE, best, bestPassing ? 0 : groundOf(battle, best));
  if (friend !== null) strike(battle, unit, MISSILE, friend, groundOf(battle, friend));
}

function shootStanding(battle: Battle, unit: Unit): void {
  if (unit.beganEngaged || unit.kind.missile.length === 0) return;
  const enemy = battle.opponentOf(unit);
  if (enemy === null) shoot(battle, unit, true);
  else shootLast(battle, unit, enemy);
}

function charge(battle: Battle, unit: Unit): void {
  const enemy = battle.opponentOf(unit);
  if (enemy === null || !isChargeDue(battle, unit)) return;
  if (!enemy.kind.unchargeable) strike(battle, unit, CHARGE, enemy, groundOf(battle, enemy));
  else unit.attacked = battle.rules.pikeCharge === "no-attack";
}

function breaksOff(battle: Battle, unit: Unit): boolean {
  return unit.routed || (battle.armies[unit.side].leaving && !isFortified(battle, unit) && wayBack(battle, unit, false) !== undefined);
}

function melee(battle: Battle, unit: Unit): void {
  const enemy = battle.opponentOf(unit);
  if (enemy !== null && !breaksOff(battle, unit)) strike(battle, unit, MELEE, enemy, groundOf(battle, enemy));
}

export function attackPhase(battle: Battle): void {
  const { units, armies } = battle;
  if (battle.rules.battleMagic) {
    for (const unit of units) if (unit.spell > 0 && mayAttack(battle, unit)) castSpell(battle, unit);
    endStep(battle);
  }
  for (const unit of units) if (!unit.moved && mayAttack(battle, unit)) shootStanding(battle, unit);
  endStep(battle);
  const haveMet = (armies[0].held & armies[1].held) !== 0;
  if (haveMet) {
    for (const unit of units) if (mayAttack(battle, unit)) charge(battle, unit);
    endStep(battle);
    for (const unit of units) if (mayAttack(battle, unit)) melee(battle, unit);
    endStep(battle);
  }
  for (const unit of units) if (unit.moved && mayAttack(battle, unit) && battle.opponentOf(unit) === null) shoot(battle, unit, false);
  endStep(battle);
  if (!haveMet) return;
  for (const unit of units) {
    if (unit.attacked || battle.opponentOf(unit) === null || !breaksOff(battle, unit)) continue;
    unit.fallsBack = true;
    battle.events?.push({ type: "break-off", who: unit.name });
  }
}
