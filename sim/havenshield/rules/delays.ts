// Effects that come some rounds later, at the end of a round, whatever has become of their owner.

import type { Cause, Step } from "../encounter/abilities.ts";
import type { Combatant } from "../state/combatant.ts";
import type { Fight } from "../state/fight.ts";
import type { Delayed } from "../state/fight-parts.ts";
import { guardAgainstLoops } from "./triggers.ts";

export function delay(
  fight: Fight,
  owner: Combatant,
  subject: Combatant,
  run: Step,
  cause: Cause,
  rounds: number,
  times: number,
  brings: Delayed["brings"] = "nothing",
): void {
  const firstRound = fight.round + Math.max(0, rounds);
  const lastRound = firstRound + times - 1;
  fight.delayed.push({ firstRound, lastRound, owner, subject, run, cause, brings });
  fight.recorder?.delay(owner, cause, firstRound);
  if (brings === "nothing" || fight.ended || (brings === "bones" && !fight.plot.isActive)) return;
  fight.plot.isActive = fight.inPlay.interruptions = true;
  fight.inPlay.review();
  fight.checkOver();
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
  if (fight.plot.isActive) fight.checkOver();
}
