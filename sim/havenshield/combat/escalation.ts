// Escalation, p. 45.
import { afflictionsAtEscalation } from "../abilities/affliction-timing.ts";
import { ON } from "../abilities/compiled.ts";
import { broadcast } from "../abilities/triggers.ts";
import type { Fight } from "./fight.ts";

export function rollEscalation(fight: Fight): void {
  if (!fight.rules.escalates) return;
  if (!fight.rules.escalatesEveryRound) {
    const die = fight.escalationDice.die(6);
    fight.recorder?.escalationRoll(die, fight.escalationCount);
    if (die > fight.escalationCount) {
      fight.escalationCount++;
      return;
    }
  }
  escalate(fight);
}

export function escalate(fight: Fight): void {
  if (!fight.rules.escalates || fight.over) return;
  fight.escalation++;
  fight.escalations++;
  fight.escalationCount = 1;
  fight.highestEscalation = Math.max(fight.highestEscalation, fight.escalation);
  fight.recorder?.escalation(fight.escalation, true);
  if (fight.afflicted > 0) afflictionsAtEscalation(fight);
  broadcast(fight, ON.escalation);
}

export function deescalate(fight: Fight): void {
  if (fight.escalation === 0) return;
  fight.escalation--;
  fight.recorder?.escalation(fight.escalation, false);
}
