// When a roll is worth a power or a Luck Point, and what to take for double 6s.

import { PLAIN, type Roll } from "../../dice/pair.ts";
import type { Attack } from "../encounter/abilities.ts";
import { type Option, POWER_USE } from "../encounter/option.ts";
import { chanceToLand } from "../estimates/blows.ts";
import { USUAL_CHANCE_TO_HIT } from "../estimates/strength.ts";
import { damageOf, stepOf } from "../rules/attack-roll.ts";
import { apBypassed, killsOutright } from "../rules/battle-bonus.ts";
import { critMatters, damageOfAttack } from "../rules/defense-roll.ts";
import { REMEDY } from "../rules/policy.ts";
import type { Combatant } from "../state/combatant.ts";
import type { Fight } from "../state/fight.ts";
import type { Hero } from "../state/hero.ts";
import type { Strike } from "../state/strike.ts";
import { type BattleBonus, REACTION } from "../terms/choices.ts";
import { UNLIMITED } from "../terms/limits.ts";
import { isBarred } from "./orders.ts";
import { isHeldBack } from "./prices.ts";

/** A hit that takes this share of the health that is left is worth a power to reroll. */
const SERIOUS_HIT = 1 / 4;

/** One more blow borne by the friend, against those that the shield would turn aside in the rest of the fight (p. 18). */
function isWorthTheShield(fight: Fight, guardian: Combatant, friend: Combatant): boolean {
  const { outlook } = fight.policy;
  outlook.survey(fight, guardian);
  const bonus = guardian.hero?.gear.shield.defense ?? 0;
  const spared = (who: Combatant, aim: number): number =>
    Math.abs(outlook.worthOfChange(who, 0, outlook.incoming(fight, who, aim, 0, PLAIN) - outlook.incoming(fight, who, 0, 0, PLAIN)));
  // It is also lent for one Defense Roll in each round.
  const attacksOnFriend = Math.max(1, outlook.incoming(fight, friend, 0, 0, PLAIN) / (USUAL_CHANCE_TO_HIT * friend.memory.blow));
  const cost = (spared(guardian, bonus) + spared(friend, -bonus) / attacksOnFriend) * outlook.span(guardian, UNLIMITED);
  const easeOfFight = Math.max(0, 1 - 2 * outlook.danger);
  return friend.memory.blow * friend.memory.healthWorth + easeOfFight * friend.memory.fallWorth > cost;
}

export function spendsOnReaction(fight: Fight, who: Combatant, option: Option, friend: Combatant): boolean {
  if (isBarred(fight, who, option)) return false;
  if (option.reactions & REACTION["sunder-shield"] && friend !== who && !isWorthTheShield(fight, who, friend)) return false;
  // What has already been cast is used, whatever the tactics.
  return (fight.policy.plan.partyPowerUse >= POWER_USE.sensible || option.casting !== null) && !isHeldBack(fight, who, option);
}

export function remediesForMiss(_fight: Fight, _who: Combatant, strike: Strike, target: Combatant): number {
  return 12 + strike.bonus >= target.current.defense ? REMEDY.rerollByPower : 0;
}

export function buysAdvantageOnDefense(fight: Fight, who: Combatant, attacker: Combatant, attack: Attack): boolean {
  return damageOfAttack(fight, attacker, attack, who, 1, false) >= who.health;
}

/** Luck is for a Crit, or a hit that would drop the character. A shield is given up only for such a hit. */
export function remediesForHit(
  fight: Fight,
  who: Combatant,
  attacker: Combatant,
  attack: Attack,
  canDefend: boolean,
  isCrit: boolean,
): number {
  const damage = damageOfAttack(fight, attacker, attack, who, 1, false);
  const drops = damage >= who.health;
  const grave = (canDefend && drops) || (isCrit && critMatters(fight, attacker));
  const serious = canDefend && (grave || damage >= SERIOUS_HIT * who.health);
  return (serious ? REMEDY.rerollByPower : 0) | (grave ? REMEDY.rerollByLuck : 0) | (drops ? REMEDY.cancelByPower : 0);
}

export function remediesForSave(takesOut: boolean, canPass: boolean, canFail: boolean): number {
  const grave = takesOut && canFail;
  return (
    (grave ? REMEDY.cancelByPower : 0) |
    (canPass ? REMEDY.rerollByPower : 0) |
    (grave && canPass ? REMEDY.rerollByLuck | REMEDY.advantageByLuck : 0)
  );
}

/** Another attack if this one kills anyway, and otherwise whichever does more. */
function bestBonus(fight: Fight, attacker: Combatant, strike: Strike, target: Combatant, roll: Roll): BattleBonus {
  const { hasSecondAttack, hasBypass, hasLethal, lethalTimes } = fight.rules.battleBonus;
  const step = stepOf(fight, strike, target);
  const plain = damageOf(fight, attacker, strike, step, roll, 1, target.current.ap);
  if (hasSecondAttack && plain >= target.health) return "second-attack";
  if (killsOutright(fight, attacker, target)) return "lethal";
  const bypassing = hasBypass ? damageOf(fight, attacker, strike, step, roll, 1, apBypassed(fight, target)) : plain;
  if (bypassing > damageOf(fight, attacker, strike, step, roll, lethalTimes, target.current.ap)) return "bypass-armor";
  return lethalTimes > 1 || (hasLethal && !hasSecondAttack) ? "lethal" : "second-attack";
}

export function chooseBattleBonus(fight: Fight, attacker: Combatant, strike: Strike, target: Combatant, roll: Roll): BattleBonus {
  const planned = fight.policy.plan.party.battleBonus;
  return planned !== "best" && fight.rules.battleBonus.choices.includes(planned)
    ? planned
    : bestBonus(fight, attacker, strike, target, roll);
}

export function buysBestDamage(target: Combatant, rolled: number, best: number): boolean {
  return rolled < target.health && best >= target.health;
}

export function buysSurvival(hero: Hero, pointsNeeded: number): boolean {
  return hero.lasting.luck >= pointsNeeded;
}

/** Enough to live through a few more falls. */
const LUCK_IN_RESERVE = 3;

/** An injury lasts for months, which matters only in a campaign. */
export function buysRecovery({ encounter }: Fight, hero: Hero): boolean {
  return encounter.scenario.campaign !== undefined && hero.lasting.luck > LUCK_IN_RESERVE;
}

/** A point is kept for a reroll that is at least this likely to turn aside what would drop its owner. */
const USEFUL_REROLL = 0.35;
/** The share of what a creature's abilities do that no Defense Roll stops. The rest comes with a hit, as an Owlbear's hug does. */
const UNDODGED = 0.75;

export function buysRevival(fight: Fight, who: Combatant): boolean {
  const { outlook, plan } = fight.policy;
  if (plan.party.luck.includes("revive")) return true;
  outlook.survey(fight, who);
  const { striker } = outlook.theirs;
  if (striker === null) return false;
  const [attack] = striker.kind.attacks;
  const { menace, output } = striker.memory;
  const chanceToDefend = attack === undefined ? 0 : 1 - chanceToLand(striker, attack.attk, who, PLAIN);
  return chanceToDefend * (output - UNDODGED * menace) < USEFUL_REROLL * output;
}
