// The order of a fight, pp. 44-46.
import {
  afflictionsAtFightEnd,
  afflictionsAtRoundStart,
  afflictionsAtTurnEnd,
  afflictionsAtTurnStart,
} from "../abilities/affliction-timing.ts";
import { ON, TIMED_TRIGGERS } from "../abilities/compiled.ts";
import { runDelayed } from "../abilities/delays.ts";
import { broadcast, fireAtEnemyTurn } from "../abilities/triggers.ts";
import { characterTurn } from "../tactics/character-turn.ts";
import { creatureTurn } from "../tactics/creature-turn.ts";
import { CANNOT_ACT, type Combatant, STANDING } from "./combatant.ts";
import { rollEscalation } from "./escalation.ts";
import type { Fight } from "./fight.ts";
import { reorderForNextRound, rollInitiative } from "./initiative.ts";
import { rollForTheFallen } from "./out-of-action.ts";
import { resetFight } from "./reset.ts";
import { settleSurprise } from "./surprise.ts";

export interface RoundWatcher {
  fightBegan(fight: Fight): void;
  /** `step` is the escalation step at which the round began. */
  roundEnded(fight: Fight, step: number): void;
}

export const WIN = 0;
export const LOSS = 1;
export const DRAW = 2;

/** Returns `WIN`, `LOSS` or `DRAW`. If both sides fall together it is a loss. */
export function playFight(fight: Fight, number: number, watcher: RoundWatcher | null): number {
  resetFight(fight, number);
  watcher?.fightBegan(fight);
  fight.recorder?.begin(fight);
  rollInitiative(fight);
  settleSurprise(fight);
  for (;;) {
    const step = fight.escalation;
    playRound(fight);
    if (fight.over || fight.round === fight.rules.maxRounds) {
      const outcome = fight.party.loyal === 0 ? LOSS : fight.over ? WIN : DRAW;
      fight.recorder?.end(outcome);
      if (fight.afflicted > 0) afflictionsAtFightEnd(fight);
      watcher?.roundEnded(fight, step);
      rollForTheFallen(fight, outcome === LOSS);
      return outcome;
    }
    watcher?.roundEnded(fight, step);
  }
}

function playRound(fight: Fight): void {
  const { order } = fight;
  const first = ++fight.round === 1;
  fight.recorder?.round(fight);
  if (!first) reorderForNextRound(fight);
  beginRound(fight, first);

  // Round 1 goes through the order twice: for the polearms, and then for the rest.
  const count = fight.inOrder;
  for (let polearms = first; ; polearms = false) {
    for (let index = 0; index < count; index++) {
      const who = order[index];
      if (who.state === STANDING && (!first || who.polearm === polearms) && !fight.over) takeTurn(fight, who);
    }
    if (!polearms) break;
  }

  fight.clock++;
  if (fight.delays > 0 && !fight.over) runDelayed(fight);
  if (!fight.over) rollEscalation(fight);
}

function beginRound(fight: Fight, first: boolean): void {
  fight.clock++;
  fight.party.pressedBy = fight.foes.pressedBy = fight.steps = 0;
  for (let index = 0; fight.intricate && index < fight.present; index++)
    fight.everyone[index].engagedBy = fight.everyone[index].pickedBy = 0;
  if (first) broadcast(fight, ON.start);
  else if (fight.afflicted > 0) afflictionsAtRoundStart(fight);
  broadcast(fight, ON.round);
}

function takeTurn(fight: Fight, who: Combatant): void {
  fight.clock++;
  fight.fastAction = fight.fullAction = true;
  fight.attacksMade = 0;
  const eventful = fight.afflicted > 0 || (fight.triggers & TIMED_TRIGGERS) !== 0;
  if (!eventful || beginEventfulTurn(fight, who)) {
    if (who.hero === null) creatureTurn(fight, who);
    else characterTurn(fight, who, who.hero);
  }
  if (who.afflicted > 0 && !fight.over) afflictionsAtTurnEnd(fight, who);
}

/** Returns whether it can still act. */
function beginEventfulTurn(fight: Fight, who: Combatant): boolean {
  fight.steps = 0;
  fight.escalatedSinceLastTurn = who.escalationsSeen < fight.escalations;
  who.escalationsSeen = fight.escalations;
  if (fight.triggers & (1 << ON["enemy-turn"])) fireAtEnemyTurn(fight, who);
  if (fight.afflicted > 0) afflictionsAtTurnStart(fight, who);
  if (who.state !== STANDING || fight.over) return false;
  if (who.status & CANNOT_ACT) fight.recorder?.idle(who);
  return (who.status & CANNOT_ACT) === 0;
}
