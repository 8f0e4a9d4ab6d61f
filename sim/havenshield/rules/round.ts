// The order of a fight, pp. 44-46. Where a fight has got to is part of its state, so it can stop and go on at any turn.
import { DRAW, ESCAPE, FAILED, LOSS, WIN } from "../../fights/outcomes.ts";
import type { Combatant } from "../state/combatant.ts";
import type { Fight } from "../state/fight.ts";
import { MOMENT, ON } from "../terms/moments.ts";
import { FLED, STANDING } from "../terms/statuses.ts";
import { raiseTheDead } from "./between-fights.ts";
import { afflictionsAtFightEnd, afflictionsAtRoundStart } from "./condition-timing.ts";
import { runDelayed } from "./delays.ts";
import { rollEscalation } from "./escalation.ts";
import { searchForTraps, setOffHazards } from "./hazards.ts";
import { resume, setOrder } from "./in-progress.ts";
import { reorderForNextRound, rollInitiative } from "./initiative.ts";
import { hasPolearm, lineUp } from "./line-up.ts";
import { callRoundHook } from "./module-hooks.ts";
import { rollForTheFallen } from "./out-of-action.ts";
import { takePlainTurns } from "./plain-turn.ts";
import { plotAtRoundEnd } from "./plot.ts";
import { retreat } from "./retreat.ts";
import { declareStances } from "./stances.ts";
import { refill } from "./supplies.ts";
import { settleSurprise } from "./surprise.ts";
import { broadcast } from "./triggers.ts";
import { takeTurn } from "./turn.ts";
import { bringWaves } from "./waves.ts";

/** In rounds. Against foes that resist nothing, the party is not asked sooner whether its fight is hopeless. */
const LONG_FIGHT = 8;

export interface RoundWatcher {
  fightBegan(fight: Fight): void;
  roundEnded(fight: Fight): void;
}

/** Returns `WIN`, `LOSS`, `DRAW`, `ESCAPE` or `FAILED`. */
export function playFight(fight: Fight, number: number, watcher: RoundWatcher | null): number {
  lineUp(fight, number);
  beginFight(fight, watcher);
  return playOn(fight, watcher);
}

/** From its line-up to its first turn. */
export function beginFight(fight: Fight, watcher: RoundWatcher | null): void {
  const { start, roundsBefore, hazards, isEmpty } = fight.encounter;
  fight.recorder?.begin(fight);
  if (start !== null) resume(fight, start);
  watcher?.fightBegan(fight);
  // An empty room needs an order of turns too, but nobody at a table would roll for it.
  fight.recorder?.hush(isEmpty);
  if (start === null || !setOrder(fight, start)) rollInitiative(fight);
  fight.recorder?.hush(false);
  if (hazards.length > 0 && roundsBefore === 0 && (start?.next ?? null) === null) searchForTraps(fight);
  if (roundsBefore === 0) settleSurprise(fight);
  beginRound(fight, start?.next ?? null);
}

/** From wherever it is to its end. Returns the outcome. */
export function playOn(fight: Fight, watcher: RoundWatcher | null): number {
  for (;;) {
    if (fight.inPlay.isPlain && fight.order.pass === "all") takePlainTurns(fight);
    const who = nextToAct(fight);
    if (who !== null) takeTurn(fight, who);
    else if (!nextRound(fight, watcher)) return endFight(fight, watcher);
  }
}

/** Whose turn it is, or null once the round's turns are over. It moves the order on. */
export function nextToAct(fight: Fight): Combatant | null {
  const { order } = fight;
  while (!fight.over && order.next < order.count) {
    const who = order.members[order.next++];
    if (who.state === STANDING && (order.pass === "all" || hasPolearm(who) === (order.pass === "polearms"))) return who;
  }
  if (fight.over || order.pass !== "polearms") return null;
  order.pass = "the rest";
  order.next = 0;
  return nextToAct(fight);
}

/** Ends the round, and begins another. Returns false if the fight has none left. */
export function nextRound(fight: Fight, watcher: RoundWatcher | null): boolean {
  const { hazards, module } = fight.encounter;
  fight.clock++;
  if (fight.delayed.length > 0 && !fight.over) runDelayed(fight);
  broadcast(fight, ON["round-end"]);
  if (hazards.length > 0) setOffHazards(fight, ON["round-end"]);
  if (module !== null && !fight.over) callRoundHook(fight, "roundEnds");
  // A round that ends with nobody to fight does not escalate.
  if (!fight.over && fight.foes.count > 0) rollEscalation(fight);
  if (!fight.over && fight.plot.isActive) plotAtRoundEnd(fight);
  if (fight.over || fight.round === fight.rules.maxRounds) return false;
  watcher?.roundEnded(fight);
  beginRound(fight, null);
  return true;
}

/** `next` is a place in the order, if the round is already under way. */
function beginRound(fight: Fight, next: number | null): void {
  const { characters, order, inPlay, encounter } = fight;
  fight.round++;
  fight.escalation.stepAtRoundStart = fight.escalation.step;
  fight.recorder?.round(fight);
  for (let index = 0; index < characters.length; index++) characters[index].roundHealth = characters[index].health;
  if (fight.round > 1) reorderForNextRound(fight);
  order.next = next ?? 0;
  order.pass = "all";
  if (next !== null) return;

  const first = fight.tableRound === 1;
  fight.clock++;
  fight.party.pressedBy = fight.foes.pressedBy = fight.scratch.steps = 0;
  for (let index = 0; inPlay.needsFullTargetSearch && index < fight.present; index++)
    fight.everyone[index].engagedBy = fight.everyone[index].pickedBy = 0;
  if (encounter.waves.length > 0) bringWaves(fight);
  const hasStances = first && declareBeforeTheOpening(fight);
  if (first) broadcast(fight, ON.start);
  else if (inPlay.moments & MOMENT.round) afflictionsAtRoundStart(fight);
  broadcast(fight, ON.round);
  for (let index = 0; inPlay.refills && index < fight.present; index++)
    if (fight.everyone[index].kind.refillsEachRound) refill(fight.everyone[index], "perRound");
  if (encounter.hazards.length > 0) for (const trigger of [ON.start, ON.round]) setOffHazards(fight, trigger);
  if (encounter.module !== null) callRoundHook(fight, "roundBegins");
  if (fight.policy.decidesEachRound || inPlay.resistances || fight.round > LONG_FIGHT) declareIntentions(fight, hasStances);
  if (first && inPlay.polearms) order.pass = "polearms";
}

/** A stance is for the whole round, so it also meets a charge that opens the fight. Returns whether there was call for that. */
function declareBeforeTheOpening(fight: Fight): boolean {
  if (!fight.policy.decidesEachRound || fight.over || (fight.inPlay.triggers & (1 << ON.start)) === 0) return false;
  declareAllStances(fight);
  // Everyone is sized up again afterwards, since a howl that has already done its work is no longer a menace.
  fight.sizedUp = 0;
  return true;
}

function declareIntentions(fight: Fight, hasStances: boolean): void {
  // There is nothing to run from in an empty room, and no way out of a shut one.
  const mayRun = !fight.plot.isActive || !((fight.encounter.isEmpty && fight.foes.count === 0) || fight.plot.shutInBy(fight) >= 0);
  if (!fight.over && mayRun && fight.policy.retreats(fight)) retreat(fight);
  if (!fight.over && !hasStances) declareAllStances(fight);
}

function declareAllStances(fight: Fight): void {
  declareStances(fight, fight.party);
  declareStances(fight, fight.foes);
}

/** If both sides fall together it is a loss. */
function outcomeOf(fight: Fight): number {
  const { plot, over } = fight;
  if (fight.party.loyal > 0 && plot.isActive && (over ? !plot.isMet(fight) : plot.wardFell)) return FAILED;
  if (fight.party.loyal > 0) return over ? WIN : DRAW;
  return fight.characters.some(({ state }) => state === FLED) ? ESCAPE : LOSS;
}

function endFight(fight: Fight, watcher: RoundWatcher | null): number {
  const outcome = outcomeOf(fight);
  fight.ended = true;
  fight.recorder?.end(outcome);
  if (fight.inPlay.conditions > 0) afflictionsAtFightEnd(fight);
  watcher?.roundEnded(fight);
  const abandoned = outcome === LOSS || (outcome === ESCAPE && !fight.carryingTheFallen);
  if (rollForTheFallen(fight, abandoned) && !abandoned) raiseTheDead(fight);
  return outcome;
}
