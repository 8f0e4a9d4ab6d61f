import type { Combatant } from "../state/combatant.ts";
import type { Fight } from "../state/fight.ts";
import { MAX_HEALTH } from "../terms/limits.ts";
import { STATUS } from "../terms/statuses.ts";
import { endAffliction } from "./conditions.ts";

// A wall or a dome between the sides, which must be broken before anyone behind it can be attacked (pp. 55, 57).

/** It cannot be missed. */
export function batter(fight: Fight, attacker: Combatant, amount: number): void {
  const side = attacker.side.enemy;
  side.barrier = Math.max(0, side.barrier - amount);
  fight.recorder?.barrier(attacker, Math.min(amount, MAX_HEALTH), side.barrier);
  for (let index = 0; side.barrier === 0 && index < fight.present; index++) {
    const who = fight.everyone[index];
    for (const affliction of who.side === side ? who.afflictions : [])
      if (affliction.condition.status & STATUS.sheltered) endAffliction(fight, affliction);
  }
}
