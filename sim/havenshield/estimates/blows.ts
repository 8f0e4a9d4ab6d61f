// What an attack can be expected to do. Every figure is rough, and is used only to choose.
import { DISADVANTAGE, type Edge, opposite, PLAIN, THROWS, waysToReach } from "../../dice/pair.ts";
import type { Attack } from "../encounter/abilities.ts";
import { edgeFromBody, stepOf } from "../rules/attack-roll.ts";
import { killsOutright } from "../rules/battle-bonus.ts";
import { mayBlast } from "../rules/casting.ts";
import { boosted, edgeAgainst, shareTaken } from "../rules/traits.ts";
import type { Combatant } from "../state/combatant.ts";
import type { Fight } from "../state/fight.ts";
import type { Hero } from "../state/hero.ts";
import type { Strike } from "../state/strike.ts";
import { DEFENSE_ROLL, edgeOn, SPELL_ROLL, WEAPON_ROLL } from "../terms/edges.ts";
import { UNLIMITED } from "../terms/limits.ts";
import { STATUS } from "../terms/statuses.ts";
import { HARM } from "../terms/tags.ts";

/** About what a rung of the ladder adds. */
export const RUNG = 3.5;

/** By edge, and then by the number needed, up to one that no roll reaches. */
const NUMBERS = 14;
const CHANCES = Float64Array.from({ length: 4 * NUMBERS }, (_, at) => waysToReach(at % NUMBERS, Math.floor(at / NUMBERS)) / THROWS);

export function chanceOf(needed: number, edge: Edge): number {
  return CHANCES[edge * NUMBERS + (needed <= 0 ? 0 : needed >= NUMBERS ? NUMBERS - 1 : needed | 0)];
}

/** A point to hit counts for about as much as a point of damage. */
function roughWorth({ rules: { ladder } }: Fight, { step, bonus, damageBonus, edge }: Strike): number {
  return ladder.means[Math.min(step, ladder.top)] + bonus + damageBonus - (edge & DISADVANTAGE ? 2 : 0);
}

/** Whether a Mage does more with its weapon than with Magic Blast, and stands where it can use it. */
export function prefersWeapon(fight: Fight, { sheet, attacks }: Hero): boolean {
  return !sheet.back && roughWorth(fight, attacks.weapon) > roughWorth(fight, attacks.blast);
}

/** What a character would attack this target with. */
export function usualStrike(fight: Fight, who: Combatant, hero: Hero, target: Combatant | null): Strike {
  const { weapon, blast } = hero.attacks;
  if (!mayBlast(fight, who, hero)) return weapon;
  const lead = target?.current.modifiesIncomingDamage ? shareTaken(target, weapon.tags) - shareTaken(target, blast.tags) : 0;
  return Math.abs(lead) === 1 ? (lead > 0 ? weapon : blast) : prefersWeapon(fight, hero) ? weapon : blast;
}

function numberToHit(strike: Strike, target: Combatant, aim: number): number {
  return Math.ceil((target.hero === null ? 0 : 7) + target.current.defense - strike.bonus - aim);
}

function edgeOfStrike(fight: Fight, who: Combatant, strike: Strike, target: Combatant, edge: Edge): Edge {
  const traits =
    target.kind.edgeTraits.length === 0
      ? PLAIN
      : edgeAgainst(fight, target, who, strike.tags & HARM.spell ? SPELL_ROLL : WEAPON_ROLL, false);
  return edge | strike.edge | edgeFromBody(who, target) | traits;
}

export function chanceToStrike(fight: Fight, who: Combatant, strike: Strike, target: Combatant): number {
  return chanceOf(numberToHit(strike, target, 0), edgeOfStrike(fight, who, strike, target, fight.policy.outlook.edge));
}

/** What gets through to the target, of a hit on `needed` or more. The dice that hit are the dice that do the damage (p. 44). */
function damageOnHit(
  fight: Fight,
  who: Combatant,
  strike: Strike,
  target: Combatant,
  step: number,
  needed: number,
  edge: Edge,
  force: number,
): number {
  const { ladder } = fight.rules;
  const added = strike.damageBonus + force - (strike.ignoresAp ? 0 : target.current.ap);
  let through = strike.times === 1 ? ladder.meanOnHit(step, edge, needed, added) : Math.max(0, ladder.means[step] * strike.times + added);
  if (who.current.status & STATUS.weakened) through /= 2;
  if (target.current.modifiesIncomingDamage)
    through = Math.min(through * shareTaken(target, strike.tags), target.kind.heads?.health ?? UNLIMITED);
  return Math.min(through, 2 * target.maxHealth);
}

/** What Lethal Attack adds to a roll that earns it (p. 46). */
function lethalDamage(fight: Fight, who: Combatant, strike: Strike, target: Combatant, step: number): number {
  const { ladder, battleBonus } = fight.rules;
  const added = (battleBonus.lethalTimes - 1) * ladder.value(step, battleBonus.usualRoll);
  const more = killsOutright(fight, who, target) ? target.health : Math.min(target.health, added);
  return target.current.modifiesIncomingDamage ? more * shareTaken(target, strike.tags) : more;
}

/** A character's Attack Roll, or with `sure` a hit that needs none. `force` is damage added. */
export function worthOfStrike(fight: Fight, who: Combatant, strike: Strike, target: Combatant, force = 0, sure = false): number {
  const { outlook } = fight.policy;
  const step = stepOf(fight, strike, target);
  if (sure) return outlook.worthOfDamage(target, damageOnHit(fight, who, strike, target, step, 2, PLAIN, force));
  const needed = numberToHit(strike, target, 0);
  const edge = edgeOfStrike(fight, who, strike, target, outlook.edge);
  if (needed > 12) return 0;
  const damage = damageOnHit(fight, who, strike, target, step, needed, edge, force);
  const worth = outlook.worthOfDamage(target, damage);
  const lethal = outlook.worthOfDamage(target, damage + lethalDamage(fight, who, strike, target, step));
  return chanceOf(needed, edge) * worth + fight.rules.battleBonus.chance(needed, edge) * (lethal - worth);
}

/** An attack with an Attk, on a character or on a stat block. */
export function chanceToLand(who: Combatant | null, attk: number, target: Combatant, edge: Edge): number {
  const all = edge | edgeOn(who?.current.edges ?? 0, WEAPON_ROLL) | opposite(edgeOn(target.current.edges, DEFENSE_ROLL));
  return target.hero === null
    ? chanceOf(Math.ceil(target.current.defense - attk + 7), all)
    : 1 - chanceOf(Math.max(3, Math.ceil(attk - target.current.defense)), opposite(all));
}

/** What a stat block's attacks deal together if all of them hit. `added` goes on each. */
export function damageOfRoutine(attacks: readonly Attack[], added: number, target: Combatant | null, nature: number): number {
  let damage = 0;
  for (let index = 0; index < attacks.length; index++) {
    const attack = attacks[index];
    if (attack.damage === 0) continue;
    const through = Math.max(attack.minimum, attack.damage + added - (attack.ignoresAp || target === null ? 0 : target.current.ap));
    damage += target?.current.modifiesIncomingDamage ? through * shareTaken(target, attack.tags | nature) : through;
  }
  return damage;
}

function expectedOfCharacter(fight: Fight, who: Combatant, hero: Hero, target: Combatant, aim: number, force: number, given: Edge): number {
  const strike = usualStrike(fight, who, hero, target);
  const needed = numberToHit(strike, target, aim);
  if (needed > 12) return 0;
  const edge = edgeOfStrike(fight, who, strike, target, given);
  const step = stepOf(fight, strike, target);
  return (
    chanceOf(needed, edge) * damageOnHit(fight, who, strike, target, step, needed, edge, force) +
    fight.rules.battleBonus.chance(needed, edge) * lethalDamage(fight, who, strike, target, step)
  );
}

function expectedOfCreature(fight: Fight, who: Combatant, target: Combatant, aim: number, force: number, given: Edge): number {
  const { kind } = who;
  const { attacks } = kind;
  const added = fight.escalation.step * kind.escalationDamage + who.current.damageBonus + force;
  const damage = damageOfRoutine(attacks, added, target, kind.nature);
  if (damage === 0) return 0;
  const attk = kind.boosts.attk.length === 0 ? attacks[0].attk : boosted(fight, who, target, kind.boosts.attk, attacks[0].attk, false);
  return damage * chanceToLand(who, attk + who.current.attkBonus + aim, target, given);
}

/** What a round of its ordinary attacks does to the target, if they had this much more aim, damage and edge. */
export function expectedDamage(fight: Fight, who: Combatant, target: Combatant, aim: number, force: number, given: Edge): number {
  return who.hero === null
    ? expectedOfCreature(fight, who, target, aim, force, given)
    : expectedOfCharacter(fight, who, who.hero, target, aim, force, given);
}

/** What its ordinary attacks on this target are worth. */
export function worthOfAttacking(fight: Fight, who: Combatant, target: Combatant): number {
  const { outlook } = fight.policy;
  if (who.hero !== null) return worthOfStrike(fight, who, usualStrike(fight, who, who.hero, target), target);
  const { attacks, escalationDamage, nature } = who.kind;
  const damage = damageOfRoutine(attacks, fight.escalation.step * escalationDamage + who.current.damageBonus, target, nature);
  return damage === 0
    ? 0
    : chanceToLand(who, attacks[0].attk + who.current.attkBonus, target, outlook.edge) * outlook.worthOfDamage(target, damage);
}
