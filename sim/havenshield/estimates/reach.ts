// What it means for an enemy to be kept out of reach.
import { actionOf, mayAimAt, mayUse } from "../rules/options.ts";
import { isShortOfMelee } from "../rules/ranks.ts";
import type { Combatant } from "../state/combatant.ts";
import type { Fight } from "../state/fight.ts";
import type { Side } from "../state/side.ts";

/** The share of what a creature's abilities do that is taken to need no blow. */
const ABILITIES_FROM_AFAR = 0.5;
/** A hold's share of what it and a push do together. The push is credited with the rest. */
const SHARE_OF_THE_HOLD = 0.3;

/** The share of a side that can fight without closing in. */
export function shareFromAfar({ count, inBack }: Side): number {
  return inBack / count;
}

/** Whether anyone on the side has a push that would move this enemy. */
function mayPushAway(fight: Fight, { standing, count }: Side, enemy: Combatant): boolean {
  for (let index = 0; index < count; index++) {
    const who = standing[index];
    const { repertoire } = who.memory;
    if (repertoire === null) continue;
    for (const option of repertoire.pushes)
      if (mayUse(fight, who, option) && mayAimAt(fight, who, option, actionOf(fight, who, option), enemy)) return true;
  }
  return false;
}

/** The share of its harm that it still does when it cannot move: all of it, unless it is out of reach or can be pushed there. */
export function shareLeftWhileHeld(fight: Fight, who: Combatant): number {
  if ((who.hero?.attacks.weapon ?? who.kind.attacks[0])?.range > 0) return 1;
  const { output, menace } = who.memory;
  const fromAfar = ABILITIES_FROM_AFAR * Math.min(1, menace / Math.max(1, output));
  if (isShortOfMelee(fight, who)) return fromAfar;
  const { enemy } = who.side;
  return mayPushAway(fight, enemy, who) ? 1 - SHARE_OF_THE_HOLD * (1 - fromAfar) * shareFromAfar(enemy) : 1;
}
