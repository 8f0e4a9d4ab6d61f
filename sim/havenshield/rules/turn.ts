// Anyone's turn: what conditions and abilities do around it, p. 44.

import type { Combatant } from "../state/combatant.ts";
import type { Fight } from "../state/fight.ts";
import { MOMENT, ON, TIMED_TRIGGERS } from "../terms/moments.ts";
import { CANNOT_ACT, STANDING } from "../terms/statuses.ts";
import { characterTurn } from "./character-turn.ts";
import { afflictionsAtCastersTurnEnd, afflictionsAtTurnEnd, afflictionsAtTurnStart } from "./condition-timing.ts";
import { creatureTurn } from "./creature-turn.ts";
import { waitingTurn } from "./plot.ts";
import { fireAtEnemyTurn } from "./triggers.ts";

export function takeTurn(fight: Fight, who: Combatant): void {
  fight.beginTurn();
  const hasTimedEffects = (who.conditionCount | fight.inPlay.entanglements | (fight.inPlay.triggers & TIMED_TRIGGERS)) !== 0;
  if (!hasTimedEffects || beginTurnWithAbilities(fight, who)) {
    if (fight.plot.isActive && who.side.enemy.count === 0) waitingTurn(fight, who);
    else if (who.hero === null) creatureTurn(fight, who);
    else characterTurn(fight, who, who.hero);
  }
  if (who.current.moments & MOMENT["turn-end"] && !fight.over) afflictionsAtTurnEnd(fight, who);
  if (who.timesConditions && !fight.over) afflictionsAtCastersTurnEnd(fight, who);
  if (fight.plot.isActive) fight.plot.review(fight);
}

/** Returns whether it can still act. */
function beginTurnWithAbilities(fight: Fight, who: Combatant): boolean {
  fight.scratch.steps = 0;
  fight.turn.escalatedSinceLastTurn = who.escalationsSeen < fight.escalation.timesEscalated;
  who.escalationsSeen = fight.escalation.timesEscalated;
  if (fight.inPlay.triggers & (1 << ON["enemy-turn"])) fireAtEnemyTurn(fight, who);
  if (fight.inPlay.conditions > 0) afflictionsAtTurnStart(fight, who);
  if (who.state !== STANDING || fight.over) return false;
  if (who.current.status & CANNOT_ACT) fight.recorder?.idle(who);
  return (who.current.status & CANNOT_ACT) === 0;
}
