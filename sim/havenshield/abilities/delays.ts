// Effects that come some rounds later, at the end of a round, whatever has become of their owner.
import type { Combatant } from "../combat/combatant.ts";
import type { Fight } from "../combat/fight.ts";
import type { Cause, Step } from "./compiled.ts";
import { guardAgainstLoops } from "./triggers.ts";

export interface Delayed {
  firstRound: number;
  lastRound: number;
  owner: Combatant;
  subject: Combatant;
  run: Step;
  cause: Cause;
}

export function delay(fight: Fight, owner: Combatant, subject: Combatant, run: Step, cause: Cause, rounds: number, times: number): void {
  const firstRound = fight.round + Math.max(0, rounds);
  const lastRound = firstRound + times - 1;
  fight.delayed[fight.delays++] = { firstRound, lastRound, owner, subject, run, cause };
  fight.recorder?.delay(owner, cause, firstRound);
}

export function runDelayed(fight: Fight): void {
  const { delayed } = fight;
  let kept = 0;
  for (let index = 0; index < fight.delays; index++) {
    const entry = delayed[index];
    if (fight.round >= entry.firstRound && !fight.over) {
      guardAgainstLoops(fight, entry.cause);
      entry.run(fight, entry.owner, entry.subject);
    }
    if (fight.round < entry.lastRound) delayed[kept++] = entry;
  }
  fight.delays = kept;
}
