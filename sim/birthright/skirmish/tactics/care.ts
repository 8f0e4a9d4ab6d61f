// Looking after one's own side.
import { type Combatant, DYING, STABLE, STANDING } from "../combat/combatant.ts";
import type { Fight } from "../combat/fight.ts";
import { giveFirstAid, HEAL_LEVEL } from "../combat/injury.ts";
import type { Power } from "../combat/kind.ts";
import { cure, poolFor } from "../combat/powers.ts";

/** At these hit points, first aid cannot wait for the fight to end. */
const NEAR_DEATH = -6;

function canHeal(fight: Fight, who: Combatant): boolean {
  return who.kind.cures.some((power) => (power.special.cureLevel ?? 1) >= HEAL_LEVEL && poolFor(fight, who, power) >= 0);
}

/** The one with the least share of its hit points, of those who are down or at the tactics' mark. */
function neediest(fight: Fight, who: Combatant): Combatant | null {
  const { side } = who;
  let worst: Combatant | null = null;
  for (const ally of side.members) {
    const isDown =
      (ally.state === DYING || ally.state === STABLE) &&
      (!fight.rules.woundPoints || (ally.lethal === 0 && ally.wounds > 0) || canHeal(fight, who));
    if (!isDown && !(ally.state === STANDING && ally.hp <= side.tactics.healAt * ally.maxHealth && ally.health < ally.maxHealth)) continue;
    if (worst === null || ally.hp * worst.maxHealth < worst.hp * ally.maxHealth) worst = ally;
  }
  return worst;
}

/** The least cure that would make it whole, or else the greatest. */
function cureFor(fight: Fight, who: Combatant, patient: Combatant): Power | null {
  const lacking = patient.maxHealth - patient.health;
  let best: Power | null = null;
  let most = 0;
  for (const power of who.kind.cures) {
    // Only Heal gives hit points to one who is down with wounds.
    const extra = fight.rules.woundPoints && patient.state !== STANDING && (power.special.cureLevel ?? 1) >= HEAL_LEVEL ? 1 : 0;
    const restored = Math.min(lacking, power.heal?.mean ?? 0) + extra;
    if (restored <= most || poolFor(fight, who, power) < 0) continue;
    best = power;
    most = restored;
  }
  // A cure too small to matter is kept for stopping someone's bleeding.
  return patient.state === DYING || 8 * most >= patient.maxHealth ? best : null;
}

/** Returns whether that took its action. */
export function careForAlly(fight: Fight, who: Combatant, mayCast: boolean): boolean {
  const { side } = who;
  const patient = mayCast && who.kind.cures.length > 0 ? neediest(fight, who) : null;
  const power = patient === null ? null : cureFor(fight, who, patient);
  if (patient !== null && power !== null) {
    cure(fight, who, patient, power);
    return true;
  }
  if (side.dying === 0 || !side.tactics.firstAid || who.engagedBy > 0) return false;
  const dying = side.members.find((ally) => ally.state === DYING && (ally.doomed || ally.hp <= NEAR_DEATH));
  if (dying !== undefined) giveFirstAid(fight, who, dying);
  return dying !== undefined;
}
