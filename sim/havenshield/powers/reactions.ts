import { CANNOT_ACT, type Combatant, STANDING, STATUS } from "../combat/combatant.ts";
import type { Fight } from "../combat/fight.ts";
import { yardsBetween } from "../combat/ranks.ts";
import { knows } from "../magic/casting.ts";
import { isHeldBack } from "../tactics/options.ts";
import { deedOf } from "./compile-deed.ts";
import { REACTION } from "./option.ts";
import { spend } from "./perform.ts";
import { isOpen } from "./stock.ts";

// Powers that answer a roll: rerolls, a Guardian's shield, and the like.

export const GUARDS_DEFENSE =
  REACTION["reroll-defense"] | REACTION["reroll-ally-defense"] | REACTION["lend-shield"] | REACTION["sunder-shield"];

/** Uses a power of `who` that answers in this way, for `friend`. Returns whether there was one. */
export function react(fight: Fight, who: Combatant, reaction: number, friend: Combatant): boolean {
  const { reactingOptions: options, reactions } = who.kind;
  if ((reactions & reaction) === 0 || who.side !== who.home || who.state !== STANDING) return false;
  if (friend !== who && who.status & (CANNOT_ACT | STATUS.swallowed)) return false;
  for (let index = 0; index < options.length; index++) {
    const option = options[index];
    // What has already been cast is used, whatever the tactics.
    if (
      (option.reactions & reaction) === 0 ||
      !knows(who, option) ||
      !(fight.plan.reacts === true || option.casting !== null) ||
      !isOpen(fight, who, option) ||
      isHeldBack(fight, who, option)
    )
      continue;
    const deed = deedOf(fight, who, option);
    if (deed.within !== null && yardsBetween(fight, who, friend) > deed.within(fight, who, friend)) continue;
    const start = fight.top;
    fight.stack[fight.top++] = friend;
    spend(fight, who, option, start);
    fight.top = start;
    deed.run(fight, who, who);
    return true;
  }
  return false;
}

/** The first on the victim's side to answer so, or null. */
export function helperOf(fight: Fight, victim: Combatant, reaction: number, mayBeSelf: boolean): Combatant | null {
  if ((fight.reactions & reaction) === 0 || victim.side !== victim.home) return null;
  const { characters } = fight.muster;
  for (let index = 0; index < characters.length; index++) {
    const who = characters[index];
    if (who.kind.reactions & reaction && (mayBeSelf || who !== victim) && who.side === victim.side && react(fight, who, reaction, victim))
      return who;
  }
  return null;
}
