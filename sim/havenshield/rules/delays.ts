// Effects that come some rounds later, at the end of a round, whatever has become of their owner.

import type { Cause, Step } from "../encounter/abilities.ts";
import type { Combatant } from "../state/combatant.ts";
import type { Fight } from "../state/fight.ts";
import { guardAgainstLoops } from "./triggers.ts";

export function delay(fight: Fight, owner: Combatant, subject: Combatant, run: Step, cause: Cause, rounds: number, times: number): void {
  const firstRound = fight.round + Math.max(0, rounds);
  const lastRound = firstRound + times - 1;
  fight.delayed.push({ firstRound, lastRound, owner, subject, run, cause });
  fight.recorder?.delay(owner, cause, firstRound);
}

export function runDelayed(fight: Fight): void {
  const { delayed } = fight;
  let kept = 0;
  for (let index = 0; index < delayed.length; index++) {
    const entry = delayed[index];
    if (fight.round >= entry.firstRound && !fight.over) {
      guardAgainstLoops(fight, entry.cause);
      entry.run(fight, entry.owner, entry.subject);
    }
    if (fight.round < entry.lastRound) delayed[kept++] = entry;
  }
  delayed.length = kept;
}
