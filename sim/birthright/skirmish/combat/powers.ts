// Spells, blood abilities and special attacks: whom they catch, and what they do.
import { DANGER, modifier, SAVE, SORT } from "../block.ts";
import { FEAT } from "../characters/feats.ts";
import { CONFIRMING } from "../events.ts";
import { armorClass, circumstanceBonus, missesUnseenTarget, rollToHit } from "./attack-roll.ts";
import { passes, saves } from "./checks.ts";
import { type Combatant, DEAD, HELPLESS, type Side, STANDING } from "./combatant.ts";
import { inflict } from "./conditions.ts";
import type { Fight } from "./fight.ts";
import { applyHealSpell, drain, HEAL_LEVEL, heal, hurt, recordHarmSource } from "./injury.ts";
import { NO_SAVE, type Power, type Weapon } from "./kind.ts";
import { feetBetween, intoMeleePenalty, isHeldByLongReach } from "./ranks.ts";

const ENERGY = DANGER.fire | DANGER.cold | DANGER.electricity | DANGER.acid;
const A_MINUTE = 10;

/** The pool of slots or uses that would pay for the power, or -1 if none can. A higher slot can hold a lower spell. */
export function poolFor(fight: Fight, who: Combatant, power: Power): number {
  if (power.slot === 0) return who.stock[power.pool] > 0 && who.readyIn[power.pool] <= fight.round ? power.pool : -1;
  const levels = who.kind.stock.length - who.kind.block.specials.length;
  for (let pool = power.slot - 1; pool < levels; pool++) if (who.stock[pool] > 0) return pool;
  return -1;
}

/** Returns whether the power works: armour can spoil a spell, and so can a foe in reach of the caster. */
export function spend(fight: Fight, who: Combatant, power: Power): boolean {
  const pool = poolFor(fight, who, power);
  who.stock[pool]--;
  if (power.recharge !== null) who.readyIn[pool] = fight.round + power.recharge.roll(who.dice);
  fight.credit(power.cause);
  fight.events?.push({ type: "use", who: who.name, power: power.special.name });
  if (power.slot === 0) return true;
  who.singing = false;
  const { block, feats } = who.kind;
  const { failure = 0, concentration = modifier(block.con) } = block.casting ?? {};
  const skill = concentration + (feats & FEAT["combat-casting"] ? 4 : 0);
  const spoiled =
    (isHeldByLongReach(who) && !passes(fight, who, "concentration", skill, 15 + power.slot)) ||
    (failure > 0 && !power.special.verbal && who.dice.die(100) <= failure);
  if (spoiled) fight.tell(who, "miscasts");
  return !spoiled;
}

export function affects(power: Power, target: Combatant): boolean {
  const { kind } = target;
  const { only, maxHd = Infinity } = power.special;
  if (kind.immune & power.tags || kind.hd > maxHd) return false;
  return only === undefined || (only === "unblooded" ? kind.bloodline === 0 : (kind.sorts & SORT.humanoid) !== 0 && kind.sizeModifier >= 0);
}

export function resistanceTo(power: Power, target: Combatant): number {
  return power.tags & DANGER.spell ? target.kind.sr.most(power.tags) : 0;
}

export function penetration({ kind }: Combatant): number {
  return Math.floor(kind.casterLevel) + (kind.feats & FEAT["spell-penetration"] ? 2 : 0);
}

export function touchBonus(fight: Fight, who: Combatant, target: Combatant, power: Power): number {
  const { kind } = who;
  const ranged = power.range > 0;
  const aim = ranged ? modifier(kind.dex) + intoMeleePenalty(who, target) : modifier(kind.str);
  return kind.baseAttack + kind.sizeModifier + aim + circumstanceBonus(fight, who, target, ranged, !ranged);
}

export function dcFor(fight: Fight, who: Combatant, target: Combatant, power: Power): number {
  const { closeDc = 0 } = power.special;
  return power.dc + (closeDc > 0 ? closeDc * (Number(!target.side.tactics.avertsEyes) + Number(feetBetween(fight, who, target) <= 10)) : 0);
}

/** Wrath adds 1 to each die of a spell, up to the most that it could do (p. 17). */
function rollDamage(who: Combatant, power: Power): number {
  const { damage } = power;
  if (damage === null) return 0;
  const rolled = damage.roll(who.dice);
  return power.slot > 0 && who.isWrathful ? Math.min(damage.most, rolled + damage.count) : rolled;
}

function afterResistance(target: Combatant, power: Power, amount: number): number {
  const energy = power.tags & ENERGY;
  if (energy === 0) return amount;
  const at = 31 - Math.clz32(energy);
  const stopped = Math.min(
    Math.floor(amount * (power.special.energyShare ?? 1)),
    Math.max(0, target.kind.resists.most(energy) - target.absorbed[at]),
  );
  target.absorbed[at] += stopped;
  target.hasAbsorbed = true;
  return amount - stopped;
}

/** The share of the damage that it takes, once evasion is counted. */
export function shareTaken(target: Combatant, power: Power, saved: boolean): number {
  const { evasion } = target.kind.block;
  const evades = evasion !== undefined && power.save === SAVE.ref && power.savedShare === 0.5 && (target.conditions & HELPLESS) === 0;
  if (saved) return evades ? 0 : power.savedShare;
  return evades && evasion === "improved" ? 0.5 : 1;
}

/** How many times its damage is rolled: 0 on a miss, and 2 on a critical hit. */
function touch(fight: Fight, who: Combatant, target: Combatant, power: Power): number {
  const melee = power.range === 0;
  const roll = (note: string): number =>
    rollToHit(fight, who, target, power.special.name, touchBonus(fight, who, target, power), armorClass(target, who, true), note);
  const face = roll("touch");
  if (face === 0 || missesUnseenTarget(fight, who, target, melee)) return 0;
  const critical = face === 20 && power.damage !== null && (target.kind.immune & DANGER.criticals) === 0 && roll(CONFIRMING) > 0;
  if (melee) releaseWhenTouched(fight, who, target);
  return critical ? 2 : 1;
}

function overcomesResistance(fight: Fight, who: Combatant, target: Combatant, power: Power): boolean {
  if (!affects(power, target)) {
    fight.events?.push({ type: "immune", who: who.name, target: target.name });
    return false;
  }
  const resistance = resistanceTo(power, target);
  return resistance === 0 || passes(fight, who, "spell-resistance", penetration(who), resistance);
}

/** `rolled` is the damage, where one roll serves all whom an area catches, and otherwise -1. */
export function applyPower(fight: Fight, who: Combatant, target: Combatant, power: Power, rolled: number): void {
  const times = target.state === DEAD ? 0 : power.special.touch ? touch(fight, who, target, power) : 1;
  if (times === 0 || !overcomesResistance(fight, who, target, power)) return;
  const dc = dcFor(fight, who, target, power);
  let saved = power.save !== NO_SAVE && saves(fight, target, power.save, dc, power.tags, who);
  if (power.secondSave !== NO_SAVE) {
    if (saved) return;
    saved = saves(fight, target, power.secondSave, dc, power.tags, who);
  }
  const share = shareTaken(target, power, saved);
  let amount = saved && power.savedDamage !== null ? power.savedDamage.roll(who.dice) : 0;
  if (share > 0 && power.damage !== null) {
    const weakness = target.kind.vulnerable & power.tags ? power.damage.count : 0;
    const damage = (rolled < 0 ? rollDamage(who, power) : rolled) + (times === 2 ? rollDamage(who, power) : 0);
    amount += Math.floor(share * (damage + weakness));
  }
  if (amount > 0) {
    recordHarmSource(target, who, power.cause);
    const through = afterResistance(target, power, amount);
    hurt(fight, target, through, amount - through);
  }
  // The second dose comes whether or not the first took.
  if (power.later !== null) target.doses.push({ round: fight.round + A_MINUTE, power, from: who });
  if (saved || target.state === DEAD) return;
  const outcome = power.outcomeFor(target.kind.hd);
  // A temporary condition drops nobody, so the earlier wound stays the cause.
  if (power.special.drain !== undefined || (outcome !== null && outcome.timer < 0)) recordHarmSource(target, who, power.cause);
  if (power.special.drain !== undefined) drain(fight, target, power.special.drain, power.points?.roll(who.dice) ?? amount);
  if (outcome !== null) inflict(fight, who, target, power, outcome);
}

export function secondDose(fight: Fight, who: Combatant): void {
  const { power, from } = who.doses.shift() as Combatant["doses"][number];
  if (who.state === DEAD) return;
  fight.events?.push({ type: "use", who: from.name, power: `${power.special.name}, a minute on` });
  if (power.save !== NO_SAVE && saves(fight, who, power.save, power.dc, power.tags)) return;
  recordHarmSource(who, from, power.cause);
  drain(fight, who, power.special.drain ?? "con", power.later?.roll(from.dice) ?? 0);
}

export function isInRange(fight: Fight, who: Combatant, target: Combatant, power: Power): boolean {
  return power.range === 0 ? who.engaged === target || target.engaged === who : feetBetween(fight, who, target) <= power.range;
}

/** A presence or a gaze needs no aiming. */
function isAimed({ special: { when, catchesAllies } }: Power): boolean {
  return (when === "action" || when === "full-round") && !catchesAllies;
}

/** An area that only gives a condition is aimed past those who have it already. */
export function isAimedPast(power: Power, target: Combatant): boolean {
  if (target.conditions === 0 || power.damage !== null || power.special.drain !== undefined || !isAimed(power)) return false;
  const timer = power.outcomeFor(target.kind.hd)?.timer ?? -1;
  return timer >= 0 && (target.conditions & (1 << timer)) !== 0;
}

/** How many of a side an area can take in without catching the caster's friends. */
export function areaCapacity(fight: Fight, power: Power, { count }: Side): number {
  return isAimed(power) && fight.ranksHaveMet && fight.rules.areas === "half" ? (count + 1) >> 1 : count;
}

/** Scratch space, used as a stack, since one power can set off another. */
const caught: Combatant[] = [];

function gatherTargets(fight: Fight, who: Combatant, power: Power, side: Side, first: Combatant | null, most: number): void {
  const { standing, count } = side;
  const start = first === null ? who.dice.pick(count) : standing.indexOf(first);
  const end = caught.length + Math.min(most, areaCapacity(fight, power, side));
  let budget = power.hitDice?.roll(who.dice) ?? Infinity;
  for (let step = 0; step < count && caught.length < end; step++) {
    const target = standing[(Math.max(0, start) + step) % count];
    if (target === who || target.kind.hd > budget || !affects(power, target) || isAimedPast(power, target)) continue;
    if (side !== who.side && first === null && !isInRange(fight, who, target, power)) continue;
    budget -= target.kind.hd;
    caught.push(target);
  }
}

/** On one target, or on an area, which starts from `first` if it is given and otherwise anywhere. */
export function releasePower(fight: Fight, who: Combatant, power: Power, first: Combatant | null): void {
  if (first === null && who.side.enemy.count === 0) return;
  if (poolFor(fight, who, power) < 0 || !spend(fight, who, power)) return;
  if (first !== null && power.targets.most === 1) {
    applyPower(fight, who, first, power, -1);
    return;
  }
  const start = caught.length;
  const most = power.targets.roll(who.dice);
  gatherTargets(fight, who, power, who.side.enemy, first, most);
  if (power.special.catchesAllies) gatherTargets(fight, who, power, who.side, null, most);
  const rolled = caught.length > start ? rollDamage(who, power) : 0;
  for (let index = start, end = caught.length; index < end; index++) applyPower(fight, who, caught[index], power, rolled);
  caught.length = start;
}

export function releaseOnHit(fight: Fight, who: Combatant, target: Combatant, weapon: Weapon, critical: boolean, sneaked: boolean): void {
  for (const power of weapon.riders) {
    const { when } = power.special;
    const due = when === "critical" ? critical : when !== "sneak-attack" || sneaked;
    if (due && target.state !== DEAD && (target.state === STANDING || power.later !== null)) releasePower(fight, who, power, target);
  }
}

export function cure(fight: Fight, who: Combatant, patient: Combatant, power: Power): void {
  const { cureLevel = 1 } = power.special;
  if (!spend(fight, who, power)) return;
  if (cureLevel >= HEAL_LEVEL) applyHealSpell(fight, patient);
  else {
    const before = patient.health;
    heal(fight, patient, power.heal?.roll(who.dice) ?? 0, cureLevel);
    who.healingGiven += patient.health - before;
  }
}

/** At the start of its turn, it meets each gaze in range: always, or with its eyes averted half of the time. */
export function meetGazes(fight: Fight, who: Combatant): void {
  const { enemy, tactics } = who.side;
  for (let index = 0; index < enemy.count && who.state === STANDING; index++) {
    const gazer = enemy.standing[index];
    for (const power of gazer.kind.gazes) {
      if (!who.canSee || !gazer.canAct || !affects(power, who) || feetBetween(fight, gazer, who) > power.range) continue;
      if (tactics.avertsEyes && who.dice.die(2) === 1) fight.tell(who, "averts");
      else releasePower(fight, gazer, power, who);
    }
  }
}

/** Sets off the target's powers that harm whoever touches it. */
export function releaseWhenTouched(fight: Fight, who: Combatant, target: Combatant): void {
  for (const power of target.kind.powers) {
    if (power.special.when !== "touched" || who.state !== STANDING) continue;
    fight.credit(power.cause);
    fight.events?.push({ type: "use", who: target.name, power: power.special.name });
    applyPower(fight, target, who, power, -1);
  }
}
