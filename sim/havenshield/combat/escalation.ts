import { afflictionsAtEscalation } from "../abilities/affliction-timing.ts";
import { ON } from "../abilities/compiled.ts";
import { broadcast } from "../abilities/triggers.ts";
import type { Overrides } from "../variants/overrides.ts";
import type { Fight } from "./fight.ts";
import { UNLIMITED } from "./house-rules.ts";

// Escalation, p. 45, as a scenario's overrides have it.

export class EscalationRules {
  readonly die: number;
  /** The rounds at whose end it escalates, or null to roll. */
  readonly schedule: readonly number[] | null;
  readonly startCount: number;
  /** −1 if the count is never reset. */
  readonly reset: number;
  readonly cap: number;
  readonly partySteps: number;

  constructor({ die = 6, schedule, startCount = 1, reset = 1, cap = UNLIMITED, partySteps = 1 }: Overrides["escalation"] = {}) {
    this.die = die;
    this.schedule = schedule ?? null;
    this.startCount = startCount;
    this.reset = reset === "never" ? -1 : reset;
    this.cap = cap;
    this.partySteps = partySteps;
  }
}

export function rollEscalation(fight: Fight): void {
  const { schedule, die: sides } = fight.escalationRules;
  if (fight.rules.escalates === false || (schedule !== null && !schedule.includes(fight.roundsBefore + fight.round))) return;
  if (fight.rules.escalatesEveryRound === false && schedule === null) {
    const die = fight.escalationDice.die(sides);
    fight.recorder?.escalationRoll(die, fight.escalationCount);
    if (die > fight.escalationCount) {
      fight.escalationCount++;
      return;
    }
  }
  escalate(fight);
}

export function setEscalation(fight: Fight, step: number): void {
  fight.escalation = step;
  fight.climb = step * fight.escalationRules.partySteps;
  fight.highestEscalation = Math.max(fight.highestEscalation, step);
}

/** At a cap the step stays, but what waits for an escalation still happens. */
export function escalate(fight: Fight): void {
  const { reset, cap } = fight.escalationRules;
  if (!fight.rules.escalates || fight.over) return;
  setEscalation(fight, Math.min(cap, fight.escalation + 1));
  fight.escalations++;
  if (reset >= 0) fight.escalationCount = reset;
  fight.recorder?.escalation(fight.escalation, true);
  if (fight.afflicted > 0) afflictionsAtEscalation(fight);
  broadcast(fight, ON.escalation);
}

export function deescalate(fight: Fight): void {
  if (fight.escalation === 0) return;
  setEscalation(fight, fight.escalation - 1);
  fight.recorder?.escalation(fight.escalation, false);
}
