// What an attack or a power is likely to be worth, in the enemy's hit points.
import { MAX_SWINGS } from "../bestiary/attack-line.ts";
import type { Affliction } from "../block.ts";
import { damageBonus, damageThrough, sneakDice } from "../combat/attack.ts";
import { armorClass, circumstanceBonus, hitChance, missChance } from "../combat/attack-roll.ts";
import { chanceOf, saveBonus } from "../combat/checks.ts";
import { type Combatant, HELPLESS, type Side } from "../combat/combatant.ts";
import type { Fight } from "../combat/fight.ts";
import { NO_SAVE, type Power, type Weapon } from "../combat/kind.ts";
import {
  affects,
  areaCapacity,
  dcFor,
  isAimedPast,
  isInRange,
  penetration,
  resistanceTo,
  shareTaken,
  touchBonus,
} from "../combat/powers.ts";

/** As a share of the victim's hit points. */
const WORTH: Readonly<Record<Affliction, number>> = {
  dead: 1,
  petrified: 1,
  paralysed: 1,
  charmed: 1,
  swallowed: 1,
  held: 0.9,
  asleep: 0.9,
  blind: 0.5,
  frightened: 0.4,
  stunned: 0.2,
  entangled: 0.2,
  shaken: 0.1,
};
const DRAIN_WORTH = 0.04;

/** The mean damage of the first `swings` swings at this AC, where `added` goes on each roll of the damage and `sneak` on each hit. */
function damageOf(target: Combatant, weapon: Weapon, swings: number, ac: number, added: number, sneak: number): number {
  const plain = weapon.damage.mean + added;
  const most = Math.max(1, target.hp);
  const hit = Math.min(most, damageThrough(target, weapon, Math.max(1, plain) + sneak));
  const critical = Math.min(most, damageThrough(target, weapon, Math.max(1, weapon.multiplier * plain) + sneak));
  let total = 0;
  for (let swing = 0; swing < swings && swing < weapon.bonuses.length; swing++) {
    const chance = hitChance(weapon.bonuses[swing], ac);
    total += chance * hit + Math.min(chance, (21 - weapon.threat) / 20) * chance * (critical - hit);
  }
  return total;
}

function routineDamage(
  { kind: { melee, twoWeapons } }: Combatant,
  target: Combatant,
  full: boolean,
  ac: number,
  added: number,
  sneak: number,
): number {
  if (!full) return damageOf(target, melee[0], 1, ac - twoWeapons, added, sneak);
  let total = 0;
  for (let index = 0; index < melee.length; index++) total += damageOf(target, melee[index], MAX_SWINGS, ac, added, sneak);
  return total;
}

/** The worth of a shot with `weapon`, or of all melee attacks if it is the first melee weapon. `shift` is added to the roll. */
export function attackWorth(fight: Fight, who: Combatant, target: Combatant, weapon: Weapon, full: boolean, shift: number): number {
  const melee = weapon.range === 0;
  const ac = armorClass(target, who, false) - shift - circumstanceBonus(fight, who, target, weapon.byDex, melee);
  const added = damageBonus(fight, who, target, weapon);
  const sneak = 3.5 * sneakDice(fight, who, target, weapon);
  const damage = melee
    ? routineDamage(who, target, full, ac, added, sneak)
    : damageOf(target, weapon, full ? MAX_SWINGS : 1, ac, added, sneak);
  return damage * (1 - missChance(who, target) / 100);
}

/** The worth of one charging blow, whose damage is rolled so many times. */
export function chargeWorth(fight: Fight, who: Combatant, target: Combatant, weapon: Weapon, times: number): number {
  const ac = armorClass(target, who, false) - 2 - circumstanceBonus(fight, who, target, weapon.byDex, true);
  const once = weapon.damage.mean + damageBonus(fight, who, target, weapon);
  return damageOf(target, weapon, 1, ac, times * once - weapon.damage.mean, 0) * (1 - missChance(who, target) / 100);
}

/** The Power Attack that does most. Damage rises and then falls with it, unless damage reduction stops the lesser blows. */
export function bestTrade(fight: Fight, who: Combatant, target: Combatant, full: boolean, shift: number): number {
  const weapon = who.kind.melee[0];
  const ac = armorClass(target, who, false) - shift - circumstanceBonus(fight, who, target, weapon.byDex, true);
  const added = damageBonus(fight, who, target, weapon);
  const sneak = 3.5 * sneakDice(fight, who, target, weapon);
  let best = 0;
  let most = 0;
  for (let trade = 0; trade <= who.kind.baseAttack; trade++) {
    const worth = routineDamage(who, target, full, ac + trade, added + trade, sneak);
    if (worth > most) {
      most = worth;
      best = trade;
    } else if (target.kind.dr === 0) break;
  }
  return best;
}

export function worthOn(fight: Fight, who: Combatant, target: Combatant, power: Power): number {
  if (!affects(power, target) || target.conditions & HELPLESS) return 0;
  const hp = Math.max(1, target.hp);
  const resistance = resistanceTo(power, target);
  const reaches =
    (resistance === 0 ? 1 : chanceOf(penetration(who), resistance)) *
    (power.special.touch ? hitChance(touchBonus(fight, who, target, power), armorClass(target, who, true)) : 1) *
    (power.special.when === "gaze" && target.side.tactics.avertsEyes ? 0.5 : 1);
  const dc = dcFor(fight, who, target, power);
  const first = power.save === NO_SAVE ? 1 : 1 - chanceOf(saveBonus(target, power.save, power.tags, who), dc);
  const twice = power.secondSave !== NO_SAVE;
  const fails = twice ? 1 - chanceOf(saveBonus(target, power.secondSave, power.tags, who), dc) : first;
  const outcome = power.outcomeFor(target.kind.hd);
  const isNew = outcome !== null && (outcome.timer < 0 || (target.conditions & (1 << outcome.timer)) === 0);
  const damage = power.damage?.mean ?? 0;
  const resisted = target.kind.resists.most(power.tags);
  const drained = power.special.drain === undefined ? 0 : DRAIN_WORTH * hp * (power.points?.mean ?? damage);
  const ifFailed =
    Math.max(0, damage * shareTaken(target, power, false) - resisted) + drained + (isNew ? WORTH[outcome.condition] * hp : 0);
  const ifSaved = Math.max(0, damage * shareTaken(target, power, true) + (power.savedDamage?.mean ?? 0) - resisted);
  return reaches * (twice ? first : 1) * (fails * Math.min(hp, ifFailed) + (1 - fails) * Math.min(hp, ifSaved));
}

function areaWorthOn(fight: Fight, who: Combatant, power: Power, side: Side): number {
  let total = 0;
  let count = 0;
  let hitDice = 0;
  for (let index = 0; index < side.count; index++) {
    const target = side.standing[index];
    if (target === who || !affects(power, target) || (side !== who.side && !isInRange(fight, who, target, power))) continue;
    if (isAimedPast(power, target)) continue;
    total += worthOn(fight, who, target, power);
    hitDice += target.kind.hd;
    count++;
  }
  if (count === 0) return 0;
  const byHitDice = power.hitDice === null ? count : Math.floor((power.hitDice.mean * count) / hitDice);
  return (total / count) * Math.min(count, byHitDice, power.targets.mean, areaCapacity(fight, power, side));
}

export function areaWorth(fight: Fight, who: Combatant, power: Power): number {
  return areaWorthOn(fight, who, power, who.side.enemy) - (power.special.catchesAllies ? 2 * areaWorthOn(fight, who, power, who.side) : 0);
}
