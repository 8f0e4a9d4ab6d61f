import type { Fight } from "../state/fight.ts";
import { ON } from "../terms/moments.ts";
import { afflictionsAtEscalation } from "./condition-timing.ts";
import { setOffHazards } from "./hazards.ts";
import { broadcast } from "./triggers.ts";

// Escalation, p. 45.

export function rollEscalation(fight: Fight): void {
  const { schedule, die: sides } = fight.rules.escalation;
  if (!fight.rules.escalates || (schedule !== null && !schedule.includes(fight.tableRound))) return;
  if (!fight.rules.escalatesEveryRound && schedule === null) {
    const die = fight.escalation.dice.die(sides);
    fight.recorder?.escalationRoll(die, fight.escalation.threshold);
    if (die > fight.escalation.threshold) {
      fight.escalation.threshold++;
      return;
    }
  }
  escalateFight(fight);
}

export function setEscalation(fight: Fight, step: number): void {
  fight.escalation.step = step;
  fight.escalation.climb = step * fight.rules.escalation.partySteps;
  fight.escalation.highestStep = Math.max(fight.escalation.highestStep, step);
}

/** At a cap the step stays, but what waits for an escalation still happens. */
export function escalateFight(fight: Fight): void {
  const { reset, cap } = fight.rules.escalation;
  if (!fight.rules.escalates || fight.over) return;
  setEscalation(fight, Math.min(cap, fight.escalation.step + 1));
  fight.escalation.timesEscalated++;
  if (reset >= 0) fight.escalation.threshold = reset;
  fight.recorder?.escalation(fight.escalation.step, true);
  if (fight.inPlay.conditions > 0) afflictionsAtEscalation(fight);
  broadcast(fight, ON.escalation);
  if (!fight.plot.isActive) return;
  fight.plot.review(fight);
  setOffHazards(fight, ON.escalation);
}

export function deescalateFight(fight: Fight): void {
  if (fight.escalation.step === 0) return;
  setEscalation(fight, fight.escalation.step - 1);
  fight.recorder?.escalation(fight.escalation.step, false);
}
