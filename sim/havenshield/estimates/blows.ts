// What an attack can be expected to do. Every figure is rough, and is used only to choose.
import { DISADVANTAGE, type Edge, opposite, PLAIN, THROWS, waysToReach } from "../../dice/pair.ts";
import { edgeFromBody, meanDamage } from "../rules/attack-roll.ts";
import type { Combatant } from "../state/combatant.ts";
import type { Fight } from "../state/fight.ts";
import type { Hero } from "../state/hero.ts";
import type { Strike } from "../state/strike.ts";
import { DEFENSE_ROLL, edgeOn, WEAPON_ROLL } from "../terms/edges.ts";

export function chanceOf(needed: number, edge: Edge): number {
  return waysToReach(needed, edge) / THROWS;
}

/** A point to hit counts for about as much as a point of damage. */
function roughWorth({ rules: { ladder } }: Fight, { step, bonus, damageBonus, edge }: Strike): number {
  return ladder.means[Math.min(step, ladder.top)] + bonus + damageBonus - (edge & DISADVANTAGE ? 2 : 0);
}

/** Whether a Mage does more with its weapon than with Magic Blast, and stands where it can use it. */
export function prefersWeapon(fight: Fight, { sheet, attacks }: Hero): boolean {
  return !sheet.back && roughWorth(fight, attacks.weapon) > roughWorth(fight, attacks.blast);
}

export function usualStrike(fight: Fight, hero: Hero): Strike {
  const { attacks } = hero;
  return attacks.hasBlast && !prefersWeapon(fight, hero) && hero.lasting.minorSpellsCast < fight.rules.minorSpellLimit
    ? attacks.blast
    : attacks.weapon;
}

export function chanceToStrike(who: Combatant, strike: Strike, target: Combatant, aim = 0, edge: Edge = PLAIN): number {
  const defense = target.hero === null ? target.current.defense : 7 + target.current.defense;
  return chanceOf(defense - strike.bonus - aim, edge | strike.edge | edgeFromBody(who, target));
}

/** An attack with an Attk, on a character or on a stat block. */
export function chanceToLand(who: Combatant, attk: number, target: Combatant, edge: Edge): number {
  const all = edge | edgeOn(who.current.edges, WEAPON_ROLL) | opposite(edgeOn(target.current.edges, DEFENSE_ROLL));
  return target.hero === null
    ? chanceOf(target.current.defense - attk + 7, all)
    : 1 - chanceOf(Math.max(3, attk - target.current.defense), opposite(all));
}

/** What a round of its ordinary attacks does to the target, if they had this much more aim, damage and edge. */
export function expectedDamage(fight: Fight, who: Combatant, target: Combatant, aim: number, force: number, edge: Edge): number {
  if (who.hero !== null) {
    const strike = usualStrike(fight, who.hero);
    return chanceToStrike(who, strike, target, aim, edge) * Math.min(target.maxHealth, meanDamage(fight, who, strike, target, force));
  }
  const { attacks, escalationDamage } = who.kind;
  const extra = fight.escalation.step * escalationDamage + who.current.damageBonus + force - target.current.ap;
  let damage = 0;
  for (let index = 0; index < attacks.length; index++) if (attacks[index].damage > 0) damage += Math.max(0, attacks[index].damage + extra);
  return damage === 0 ? 0 : damage * chanceToLand(who, attacks[0].attk + who.current.attkBonus + aim, target, edge);
}

/** About what a rung of the ladder adds. */
export const RUNG = 3.5;
