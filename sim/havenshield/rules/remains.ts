// Undead that rise again unless their bones are crushed or scattered (pp. 186, 200).
import type { Cause, Step } from "../encounter/abilities.ts";
import type { Combatant } from "../state/combatant.ts";
import type { Fight } from "../state/fight.ts";
import { SCENE } from "../terms/scene.ts";
import { STATUS } from "../terms/statuses.ts";
import { IS } from "../terms/tags.ts";
import { raise } from "./damage.ts";
import { delay } from "./delays.ts";
import { gapBetween, isBehindTheFront } from "./ranks.ts";

export const riseAgain: Step = (fight, who) => {
  if (!(fight.scene & SCENE.hallowed && who.current.tags & IS.undead)) raise(fight, who, who.maxHealth);
};

export function leaveBones(fight: Fight, who: Combatant, rounds: number, cause: Cause): void {
  delay(fight, who, who, riseAgain, cause, rounds, 1, "bones");
  // The short path of a turn does not look for bones.
  fight.inPlay.needsFullTargetSearch = true;
  fight.inPlay.review();
}

/** A Full Action for one of the party who stands over them. Returns whether it was taken. */
export function destroyBones(fight: Fight, who: Combatant): boolean {
  if (fight.rules.written.undeadRise === "always" || who.current.status & (STATUS.held | STATUS.swallowed | STATUS.sheltered)) return false;
  const { delayed } = fight;
  for (let index = 0; index < delayed.length; index++) {
    const { run, owner, cause } = delayed[index];
    if (run !== riseAgain || owner.home === who.side || gapBetween(fight, who, owner) > 0) continue;
    if (isBehindTheFront(who) || (fight.scene & SCENE.hallowed && owner.current.tags & IS.undead)) return false;
    if (!fight.policy.destroysBones(fight, who, owner)) return false;
    delayed.splice(index, 1);
    fight.checkOver();
    fight.recorder?.ability(who, { ...cause, ability: `a Full Action to destroy the bones of ${owner.name}` });
    return true;
  }
  return false;
}
