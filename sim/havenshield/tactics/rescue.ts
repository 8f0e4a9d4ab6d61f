// When a turn is worth spending on getting free, on freeing a friend, or on a trap.

import { strengthOf } from "../rules/conditions.ts";
import { mayRescue } from "../rules/rescue.ts";
import type { Affliction } from "../state/affliction.ts";
import { type Combatant, classAttributeOf } from "../state/combatant.ts";
import type { Fight } from "../state/fight.ts";
import { PER } from "../terms/attributes.ts";
import { CANNOT_ACT, STANDING, STATUS } from "../terms/statuses.ts";

/** About what one good blow takes. */
const ONE_BLOW = 10;
/** What the best two of three dice add to two, on average. */
const WORTH_OF_ADVANTAGE = 1.46;

/** Its own condition first, and then a friend's. */
export function chooseRescue(fight: Fight, who: Combatant): Affliction | null {
  let need = needOf(fight, who, who);
  const { standing, count } = who.side;
  for (let index = 0; need === null && index < count; index++) if (standing[index] !== who) need = needOf(fight, who, standing[index]);
  return need;
}

function needOf(fight: Fight, who: Combatant, bearer: Combatant): Affliction | null {
  for (let index = 0; bearer.conditionCount > 0 && index < bearer.afflictions.length; index++) {
    const affliction = bearer.afflictions[index];
    if (mayRescue(fight, who, affliction) && isWorthRescue(fight, who, affliction)) return affliction;
  }
  return null;
}

function isWorthRescue(fight: Fight, who: Combatant, affliction: Affliction): boolean {
  const { bearer, source, condition } = affliction;
  const own = bearer === who;
  const { rescue } = fight.policy.plan.party;
  if (condition.cut === null) return rescue !== "never";
  if (own && condition.status & STATUS.swallowed) return true;
  if (rescue !== "sensible") return rescue === "always";

  const killingIsQuicker =
    source.state === STANDING && source.health <= affliction.bondHealth && (condition.endsWithSource || source.side.count === 1);
  if (killingIsQuicker) return false;
  const failing = condition.tickDamage > 0 && 2 * bearer.health <= bearer.maxHealth;
  return failing || (own ? strengthOf(condition) <= ONE_BLOW : (bearer.current.status & CANNOT_ACT) !== 0);
}

/** A whole turn is worth spending on a hold, or on harm that adds up, unless a blow would kill its source. */
export function spendsTurnEscaping({ condition, bearer, source, stacks }: Affliction): boolean {
  if (condition.status & (CANNOT_ACT | STATUS.held)) return true;
  if (condition.endsWithSource && source.health <= ONE_BLOW && 2 * condition.tickDamage < bearer.health) return false;
  const harm = condition.tickDamage * stacks;
  return 2 * harm >= ONE_BLOW || 3 * harm >= bearer.health;
}

/** Of the characters who can act, the one with the best chance at a test that concerns traps. */
export function handiestAt(fight: Fight, attribute: number): Combatant | null {
  const skillOf = (one: Combatant): number =>
    one.attribute(attribute) +
    classAttributeOf(one, "rogue") +
    ((one.hero?.sheet.primary ?? 0) & (1 << attribute) ? WORTH_OF_ADVANTAGE : 0);
  return fight.characters
    .filter(
      ({ state, side, home, current }) => state === STANDING && side === home && (current.status & (CANNOT_ACT | STATUS.swallowed)) === 0,
    )
    .reduce<Combatant | null>((best, one) => (best === null || skillOf(one) > skillOf(best) ? one : best), null);
}

/** It falls to the handiest. With nobody to fight, everyone helps to look, since a failure at that costs nothing. */
export function worksOnRelease(fight: Fight, who: Combatant, attribute: number): boolean {
  if (fight.foes.count > 0 && fight.policy.plan.party.rescue === "never") return false;
  return (fight.foes.count === 0 && attribute === PER) || handiestAt(fight, attribute) === who;
}

export function tearsFree({ bearer, condition }: Affliction): boolean {
  return bearer.health > 2 * condition.tearFree;
}
