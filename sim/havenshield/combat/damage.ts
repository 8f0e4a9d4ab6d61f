// Losing and regaining health, and leaving the fight.
import { endAfflictionsOnFall } from "../abilities/affliction.ts";
import { afflictionsOnHealing, afflictionsOnWound } from "../abilities/affliction-timing.ts";
import { type Cause, ON } from "../abilities/compiled.ts";
import { credit, resisted } from "../abilities/traits.ts";
import { fire } from "../abilities/triggers.ts";
import { HARM } from "../tags.ts";
import { type Combatant, DEAD, DOWN, FLED, MODIFIER, STANDING } from "./combatant.ts";
import type { Fight } from "./fight.ts";

/** Damage that no health withstands. Immunities still hold. */
export const FATAL = 100_000_000;

/** Takes `amount`, which is after AP, from the victim. Returns the health that it lost. */
export function wound(fight: Fight, source: Combatant, victim: Combatant, amount: number, tags: number, cause: Cause): number {
  if (victim.state !== STANDING) return 0;
  const { kind } = victim;
  let felt = amount;
  if (kind.hardy) felt = resisted(fight, victim, felt, tags);
  const captive = victim.grip?.condition.holder?.sharesDamage && felt < FATAL ? victim.grip : null;
  const captiveShare = captive === null ? 0 : felt >> 1;
  felt -= captiveShare;

  const lost = Math.min(felt, victim.health);
  victim.health -= lost;
  victim.ledger.taken += lost;
  if (victim.hero !== null) cause.damage += lost;
  if (tags & HARM.fire) {
    victim.burned += lost;
    victim.altered = true;
  }
  fight.recorder?.wound(victim, amount, felt, lost);

  if (captive !== null) {
    credit(fight, victim, captive.condition.cause);
    wound(fight, victim, captive.bearer, captiveShare, 0, captive.condition.cause);
  }
  if (victim.health === 0) takeOut(fight, source, victim, DOWN, cause);
  else if (victim.afflicted > 0 && lost > 0) afflictionsOnWound(fight, victim);
  return lost;
}

/** `fate` is the state that it leaves in. A creature that goes down is dead (p. 46). */
export function takeOut(fight: Fight, source: Combatant, victim: Combatant, fate: number, cause: Cause): void {
  const { hero } = victim;
  const state = fate === DOWN && hero === null ? DEAD : fate;
  if (victim.state !== STANDING) {
    if (victim.state !== DOWN || state === DOWN || state === FLED) return;
    victim.state = state;
    victim.felledBy = cause;
    fight.recorder?.fall(victim, state);
    return;
  }

  if (state <= DEAD && victim.health > 0) {
    victim.ledger.taken += victim.health;
    if (hero !== null) cause.damage += victim.health;
    victim.health = 0;
  }
  victim.state = state;
  victim.fellInRound = fight.round;
  fight.setStanding(victim, false);
  fight.recorder?.fall(victim, state);
  if (hero !== null && state !== FLED) {
    hero.dropped = true;
    victim.felledBy = cause;
    cause.drops++;
  }
  if (fight.afflicted > 0) endAfflictionsOnFall(fight, victim);
  if (state === DEAD && victim.kind.triggers & (1 << ON.death)) fire(fight, victim, ON.death, source);
  if (state <= DEAD && source !== victim && source.kind.triggers & (1 << ON.drop)) fire(fight, source, ON.drop, victim);
}

/** Puts one who has fallen back in the fight. */
export function raise(fight: Fight, who: Combatant, health: number): void {
  if (who.state === STANDING) return;
  who.state = STANDING;
  who.health = health;
  who.fellInRound = 0;
  who.escalationsSeen = fight.escalations;
  fight.setStanding(who, true);
  fight.recorder?.rise(who);
}

export const NATURAL = 0;
export const MAGICAL = 1;
export const BEYOND_MAX = 2;
export const EXCEPT_FIRE = 4;

/** `how` is made of the bits above. Returns the health gained. */
export function heal(fight: Fight, who: Combatant, amount: number, how: number): number {
  const revives = who.state === DOWN && amount > 0 && fight.rules.written.healingRevives;
  if (who.state !== STANDING && !revives) return 0;
  const ceiling = who.maxHealth - who.modifiers[MODIFIER.unhealable] - (how & EXCEPT_FIRE ? who.burned : 0);
  const gained = Math.max(0, how & BEYOND_MAX ? amount : Math.min(amount, ceiling - who.health));
  if (revives && gained > 0) raise(fight, who, 0);
  who.health += gained;
  fight.recorder?.heal(who, gained);
  if (who.afflicted > 0 && amount > 0) afflictionsOnHealing(fight, who, (how & MAGICAL) !== 0);
  return gained;
}
