// Full Attack and Defensive Fighting, declared for a round (p. 47).

import type { Combatant } from "../state/combatant.ts";
import type { Fight } from "../state/fight.ts";
import type { Side } from "../state/side.ts";
import { STANCES, type StanceNumber } from "../terms/edges.ts";
import { refresh } from "./refresh.ts";

function declare(fight: Fight, who: Combatant, stance: StanceNumber): void {
  if (stance === who.stance) return;
  who.stance = stance;
  who.needsReset = true;
  refresh(fight, who);
}

export function declareStances(fight: Fight, side: Side): void {
  if (!fight.policy.changesStance(fight, side)) return;
  const { standing, count } = side;
  for (let index = 0; index < count; index++) declare(fight, standing[index], STANCES.normal);
  for (let index = 0; index < count; index++) {
    const stance = fight.policy.chooseStance(fight, standing[index]);
    if (stance === "normal") continue;
    declare(fight, standing[index], STANCES[stance]);
    fight.recorder?.stance(standing[index], stance);
  }
}
