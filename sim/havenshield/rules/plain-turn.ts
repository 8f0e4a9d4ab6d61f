// The commonest turn: one melee attack, with nothing to consult. It is made of the same pieces as any other, less the questions.
// A recorded fight never takes it, so tests that compare recorded fights with unrecorded ones hold it to the full rules.

import { SUM } from "../../dice/pair.ts";
import type { Attack } from "../encounter/abilities.ts";
import type { Combatant } from "../state/combatant.ts";
import type { Fight } from "../state/fight.ts";
import type { Hero } from "../state/hero.ts";
import type { Strike } from "../state/strike.ts";
import { DEFENSE_ROLL, edgeOn } from "../terms/edges.ts";
import { RULING } from "../terms/open-rulings.ts";
import { STANDING } from "../terms/statuses.ts";
import { attackRoll, damageOf, edgeFromBody, noteRung, settleAttack, stepOf } from "./attack-roll.ts";
import { resolveBlow } from "./blow.ts";
import { healthSurge } from "./character-turn.ts";
import { woundPlainly } from "./damage.ts";
import { CRIT, plainDamage, resultOfDefense, strikeAt } from "./defense-roll.ts";
import { boosted } from "./traits.ts";

/** Takes turns for as long as they are plain, and leaves the order at the first that is not. */
export function takePlainTurns(fight: Fight): void {
  const { order, inPlay } = fight;
  const { members, count } = order;
  let { next } = order;
  for (; next < count; next++) {
    const who = members[next];
    if (who.state !== STANDING) continue;
    if (who.current.hasPlainTurn === false || who.side.enemy.inBack > 0 || inPlay.isPlain === false || fight.over === true) break;
    fight.beginTurn();
    if (who.hero === null) creatureAttacks(fight, who);
    else characterAttacks(fight, who, who.hero);
  }
  order.next = next;
}

function creatureAttacks(fight: Fight, who: Combatant): void {
  const attack = who.kind.attacks[0];
  const { standing, count } = who.side.enemy;
  fight.counts.addUse(attack.cause);
  const victim = fight.policy.pickTarget(fight, who, standing, count);
  if (victim.hero === null || victim.current.isPlainTarget === false) strikeAt(fight, who, attack, victim);
  else defendPlainly(fight, who, attack, victim);
}

function defendPlainly(fight: Fight, attacker: Combatant, attack: Attack, victim: Combatant): void {
  const { current } = victim;
  const attk = boosted(fight, attacker, victim, attacker.kind.boosts.attk, attack.attk);
  const result = resultOfDefense(SUM[attacker.dice.roll(edgeOn(current.edges, DEFENSE_ROLL))], attk - current.defense);
  if (result === CRIT) {
    resolveBlow(fight, attacker, attack, victim, true);
    return;
  }
  const damage = plainDamage(fight, attacker, attack, victim);
  // A miss is a hit for nothing, which spares the processor a branch that it cannot predict.
  if (damage === 0) fight.counts.rulings |= result * RULING.minimumDamage;
  woundPlainly(fight, attacker, victim, result * damage, attack.tags, attack.cause);
}

function characterAttacks(fight: Fight, who: Combatant, hero: Hero): void {
  if (hero.healthSurges > 0 && fight.policy.usesHealthSurge(fight, who) === true) healthSurge(fight, who, hero);
  const { standing, count } = who.side.enemy;
  const strike = hero.attacks.weapon;
  const target = fight.policy.pickTarget(fight, who, standing, count);
  if (target.current.isPlainTarget === false) attackRoll(fight, who, strike, target, true);
  else attackPlainly(fight, who, strike, target);
}

function attackPlainly(fight: Fight, who: Combatant, strike: Strike, target: Combatant): void {
  const roll = who.dice.roll(strike.edge | edgeFromBody(who, target));
  if (SUM[roll] + strike.bonus < target.current.defense) return;
  if (SUM[roll] >= fight.rules.leastForBonus) {
    settleAttack(fight, who, strike, strike, target, roll, true, true);
    return;
  }
  const step = stepOf(fight, strike, target);
  const damage = damageOf(fight, who, strike, step, roll, 1, target.current.ap);
  noteRung(fight, step);
  if (damage === 0) fight.counts.rulings |= RULING.minimumDamage;
  woundPlainly(fight, who, target, damage, strike.tags, who.kind.attackCause);
}
