// Losing and regaining health, and leaving the fight.

import { PLAIN, SUM } from "../../dice/pair.ts";
import type { Cause, Step } from "../encounter/abilities.ts";
import { CAMP } from "../encounter/encounter.ts";
import type { Combatant } from "../state/combatant.ts";
import type { Fight } from "../state/fight.ts";
import type { Hero } from "../state/hero.ts";
import { FATAL } from "../terms/ladder.ts";
import { MOMENT, ON } from "../terms/moments.ts";
import { RULING } from "../terms/open-rulings.ts";
import { DEAD, DOWN, FLED, MODIFIER, REMOVED, STANDING } from "../terms/statuses.ts";
import { HARM } from "../terms/tags.ts";
import { beginBlow } from "./blow.ts";
import { afflictionsOnHealing, afflictionsOnWound } from "./condition-timing.ts";
import { endAfflictionsOnFall } from "./conditions.ts";
import { callDamageHook } from "./module-hooks.ts";
import { countUse, resisted } from "./traits.ts";
import { fire } from "./triggers.ts";

const MAGIC = HARM.magic | HARM.spell;

/** Takes `amount`, which is after AP, from the victim. Returns the health that it lost. */
export function wound(fight: Fight, source: Combatant, victim: Combatant, amount: number, tags: number, cause: Cause): number {
  if (victim.state !== STANDING) return 0;
  if (amount === 0 && victim.current.ap > 0) fight.counts.rulings |= RULING.minimumDamage;
  if (tags & MAGIC && (tags & HARM.weapon) === 0 && victim.hero?.sheet.race.like === "sun-dwarf")
    fight.counts.rulings |= RULING.sunDwarvesResist;
  if (victim.current.modifiesIncomingDamage || victim.grip !== null || fight.encounter.module !== null)
    return woundWithModifiers(fight, source, victim, amount, tags, cause);
  const lost = loseHealth(fight, source, victim, amount, amount, tags, cause);
  if (victim.health === 0 || victim.current.moments & MOMENT.wound) afterWound(fight, source, victim, lost, tags, cause);
  return lost;
}

function woundWithModifiers(fight: Fight, source: Combatant, victim: Combatant, given: number, tags: number, cause: Cause): number {
  const amount = callDamageHook(fight, source, victim, given, tags);
  const felt = victim.current.modifiesIncomingDamage ? resisted(fight, victim, amount, tags | source.kind.nature) : amount;
  const captive = victim.grip?.condition.holder?.sharesDamage && felt < FATAL ? victim.grip : null;
  const captiveShare = captive === null ? 0 : felt >> 1;
  const lost = loseHealth(fight, source, victim, given, felt - captiveShare, tags, cause);
  if (captive !== null) {
    countUse(fight, victim, captive.condition.cause);
    wound(fight, victim, captive.bearer, captiveShare, 0, captive.condition.cause);
  }
  afterWound(fight, source, victim, lost, tags, cause);
  return lost;
}

/** For a victim with no condition or resistance, and harm that is not fire. */
export function woundPlainly(fight: Fight, source: Combatant, victim: Combatant, amount: number, tags: number, cause: Cause): void {
  const lost = subtractHealth(fight, source, victim, amount, cause);
  if (victim.health === 0) afterWound(fight, source, victim, lost, tags, cause);
}

function subtractHealth({ counts }: Fight, source: Combatant, victim: Combatant, amount: number, cause: Cause): number {
  const lost = Math.min(amount, victim.health);
  victim.health -= lost;
  victim.damageTaken += lost;
  if (victim.camp === CAMP.foes) source.damageDealt += lost;
  counts.healthLost[victim.camp] += lost;
  if (victim.hero !== null) counts.damage[cause.harmIndex] += lost;
  return lost;
}

function loseHealth(fight: Fight, source: Combatant, victim: Combatant, amount: number, felt: number, tags: number, cause: Cause): number {
  const lost = subtractHealth(fight, source, victim, felt, cause);
  if (tags & HARM.fire) {
    victim.fireDamageTaken += lost;
    victim.needsReset = true;
  }
  fight.recorder?.wound(victim, amount, felt, lost);
  return lost;
}

/** A subdued foe has 1 health, and comes round after 2d6 rounds (p. 48). */
function subdue(fight: Fight, source: Combatant, victim: Combatant, cause: Cause): void {
  victim.health = 1;
  removeFromFight(fight, source, victim, REMOVED, cause);
  const rounds = SUM[source.dice.roll(PLAIN)];
  fight.recorder?.subdued(victim, rounds);
  fight.delayed.push({
    firstRound: fight.round + rounds,
    lastRound: fight.round + rounds,
    owner: victim,
    subject: victim,
    run: wake,
    cause,
    brings: "nothing",
  });
}

const wake: Step = (fight, who) => raise(fight, who, who.health);

function afterWound(fight: Fight, source: Combatant, victim: Combatant, lost: number, tags: number, cause: Cause): void {
  if (victim.health > 0) {
    if (victim.current.moments & MOMENT.wound && lost > 0) afflictionsOnWound(fight, victim);
  } else if (fight.policy.partySubdues && source.hero !== null && victim.home === fight.foes) subdue(fight, source, victim, cause);
  else removeFromFight(fight, source, victim, DOWN, cause, tags);
}

/** `fate` is the state that it leaves in. A creature that goes down is dead (p. 46). `tags` are those of the harm that felled it. */
export function removeFromFight(fight: Fight, source: Combatant, victim: Combatant, fate: number, cause: Cause, tags = 0): void {
  const { hero } = victim;
  const state = fate === DOWN && hero === null ? DEAD : fate;
  if (victim.state !== STANDING) {
    if (victim.state !== DOWN || state === DOWN || state === FLED) return;
    victim.state = state;
    victim.felledBy = cause;
    fight.recorder?.fall(victim, state);
    return;
  }

  if (state <= DEAD && victim.health > 0) subtractHealth(fight, source, victim, victim.health, cause);
  victim.state = state;
  victim.fellInRound = fight.round;
  fight.setStanding(victim, false);
  fight.recorder?.fall(victim, state);
  if (hero !== null && state !== FLED) victim.felledBy = cause;
  if (hero !== null && state <= DEAD) countDrop(fight, victim, hero, cause);
  if (victim.conditionCount > 0 || fight.inPlay.moments & MOMENT.fall) endAfflictionsOnFall(fight, victim);
  if (state === DEAD && victim.kind.triggers & (1 << ON.death)) {
    const outer = beginBlow(fight, null, tags, 0);
    fire(fight, victim, ON.death, source);
    fight.scratch.blow = outer;
  }
  if (state <= DEAD && source !== victim && source.kind.triggers & (1 << ON.drop)) fire(fight, source, ON.drop, victim);
}

/** Puts one who has fallen back in the fight. */
export function raise(fight: Fight, who: Combatant, health: number): void {
  if (who.state === STANDING) return;
  who.state = STANDING;
  who.health = health;
  who.fellInRound = 0;
  if (who.hero !== null) {
    who.hero.outOfAction = 0;
    who.hero.tookCoupDeGrace = false;
  }
  who.escalationsSeen = fight.escalation.timesEscalated;
  fight.setStanding(who, true);
  fight.recorder?.rise(who);
}

export const NATURAL = 0;
export const MAGICAL = 1;
export const BEYOND_MAX = 2;
export const EXCEPT_FIRE = 4;

/** `how` is made of the bits above. Returns the health gained. */
export function regainHealth(fight: Fight, who: Combatant, amount: number, how: number): number {
  const revives = who.state === DOWN && amount > 0 && fight.rules.written.healingRevives;
  if (who.state !== STANDING && !revives) return 0;
  const ceiling = who.maxHealth - who.modifiers[MODIFIER.unhealable] - (how & EXCEPT_FIRE ? who.fireDamageTaken : 0);
  const gained = Math.max(0, how & BEYOND_MAX ? amount : Math.min(amount, ceiling - who.health));
  if (revives && gained > 0) raise(fight, who, 0);
  who.health += gained;
  fight.recorder?.heal(who, gained);
  if (who.conditionCount > 0 && amount > 0) afflictionsOnHealing(fight, who, (how & MAGICAL) !== 0);
  return gained;
}

export function countDrop({ counts }: Fight, victim: Combatant, hero: Hero, cause: Cause): void {
  hero.dropped = true;
  if (2 * victim.roundHealth > victim.maxHealth) counts.suddenDrop = true;
  counts.drops[cause.harmIndex]++;
}
