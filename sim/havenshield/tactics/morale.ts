import { numberToOutrun } from "../rules/retreat.ts";
import type { Combatant } from "../state/combatant.ts";
import type { Fight } from "../state/fight.ts";
import { AWAITED, STANDING } from "../terms/statuses.ts";
import { cannotWin } from "./can-hurt.ts";
import { ROUNDING_MARGIN } from "./plan.ts";

// When a side has had enough, and when a foe turns on the fallen.

/** A chase that needs more than this on 2d6, three times over, is lost all but a few times in ten thousand. */
const HOPEFUL_ROLL = 10;

function shareOfHealth(side: readonly Combatant[]): number {
  let health = 0;
  let most = 0;
  for (let index = 0; index < side.length; index++) {
    if (side[index].state >= AWAITED) continue;
    if (side[index].state === STANDING) health += side[index].health;
    most += side[index].maxHealth;
  }
  return health / most;
}

/** A party that has been caught once stands and fights, unless it cannot win. It sees that after a round of trying. */
export function retreats(fight: Fight): boolean {
  const { retreatAt, retreatInRound, hopeless } = fight.policy.plan.party;
  if (hopeless !== "fight" && fight.tableRound > 1 && cannotWin(fight) && numberToOutrun(fight) <= HOPEFUL_ROLL) return true;
  const due = retreatInRound > 0 && fight.tableRound >= retreatInRound;
  return !fight.retreated && (due || (retreatAt > 0 && shareOfHealth(fight.characters) <= retreatAt * ROUNDING_MARGIN));
}

export function flees(fight: Fight): boolean {
  const { breakAt } = fight.policy.plan.foes;
  return breakAt > 0 && shareOfHealth(fight.listedFoes) <= breakAt * ROUNDING_MARGIN;
}

export function dealsCoupDeGrace(fight: Fight, who: Combatant): boolean {
  const { finishOff } = fight.policy.plan.foes;
  return finishOff === "always" || (finishOff === "named" && (who.member.group?.named ?? false));
}
