import { opposite, PLAIN, type Roll, SUM } from "../../dice/pair.ts";
import type { Combatant } from "../state/combatant.ts";
import type { Fight } from "../state/fight.ts";
import type { Hero } from "../state/hero.ts";
import { Strike } from "../state/strike.ts";
import type { BattleBonus } from "../terms/choices.ts";
import { DEFENSE_ROLL } from "../terms/edges.ts";
import { ANSWERS_ATTACKS, MOMENT, ON } from "../terms/moments.ts";
import { land, meanDamage } from "./attack-roll.ts";
import { afterAttack, beginBlow } from "./blow.ts";
import { boosted, edgeAgainst } from "./traits.ts";
import { mayFire, runRule } from "./triggers.ts";

// What a character's powers add to its blows.

/** The strike with the owner's traits against this target, and the better of two weapons for damage (p. 47). */
export function strikeAgainst(fight: Fight, who: Combatant, hero: Hero, strike: Strike, target: Combatant): Strike {
  const { boosts, edgeTraits } = who.kind;
  fight.scratch.strikes[who.slot] ??= new Strike();
  const fitted = fight.scratch.strikes[who.slot].copy(strike);
  const other = hero.attacks.offHand;
  if (
    strike === hero.attacks.weapon &&
    hero.attacks.twoWeapons &&
    meanDamage(fight, who, other, target) > meanDamage(fight, who, strike, target)
  ) {
    fitted.copy(other);
    fitted.bonus = strike.bonus;
    fitted.edge = strike.edge;
    fitted.aimedWith = strike.weapon;
  }
  if (strike.weapon !== null) {
    fitted.bonus = boosted(fight, who, target, boosts.attk, fitted.bonus);
    fitted.damageBonus = boosted(fight, who, target, boosts.damage, fitted.damageBonus);
  }
  if (edgeTraits.length > 0) fitted.edge |= opposite(edgeAgainst(fight, who, target, DEFENSE_ROLL));
  return fitted;
}

/** Runs the first rule that takes the place of this hit's damage. Returns whether there was one. */
export function replaceHit(
  fight: Fight,
  who: Combatant,
  trigger: number,
  strike: Strike,
  target: Combatant,
  bonus: BattleBonus | null,
): boolean {
  if (strike.weapon === null) return false;
  const outer = beginBlow(fight, null, strike.tags, 0);
  let replaced = false;
  fight.scratch.blow.bonus = bonus;
  for (const rule of who.kind.rules[trigger])
    replaced ||= rule.instead && mayFire(fight, who, rule, target) && runRule(fight, who, rule, target);
  fight.scratch.blow = outer;
  return replaced;
}

/** The rules that come on top of a weapon's hit. */
export function addRiders(fight: Fight, who: Combatant, strike: Strike, target: Combatant, roll: Roll, dealt: number): void {
  if (strike.weapon === null) return;
  const outer = beginBlow(fight, null, strike.tags, dealt);
  for (let trigger = SUM[roll] === 12 ? ON.crit : ON.hit; trigger >= ON.hit; trigger--) {
    fight.scratch.roll = roll;
    for (const rule of who.kind.rules[trigger]) if (!rule.instead && mayFire(fight, who, rule, target)) runRule(fight, who, rule, target);
  }
  fight.scratch.blow = outer;
}

/** A hit with no Attack Roll. Dice are thrown for its damage if `given` is −1. */
export function landSurely(
  fight: Fight,
  who: Combatant,
  hero: Hero,
  strike: Strike,
  target: Combatant,
  given: Roll,
  isNewBlow: boolean,
): boolean {
  const roll = given < 0 ? who.dice.roll(PLAIN) : given;
  if (given < 0) fight.recorder?.dice(who, roll);
  const dealt = land(
    fight,
    who,
    who.current.rollsDependOnFoe ? strikeAgainst(fight, who, hero, strike, target) : strike,
    target,
    roll,
    isNewBlow ? null : fight.scratch.blow.bonus,
  );
  fight.scratch.roll = roll;
  if (isNewBlow && (target.kind.triggers & ANSWERS_ATTACKS || target.current.moments & MOMENT.hit))
    afterAttack(fight, who, target, strike.tags, true, dealt);
  return true;
}
