// Whether a fight is over, where there is more to that than a side's fall: waves, hazards and an objective.

import type { Dice, DiceBag } from "../../dice/dice.ts";
import type { CompiledEncounter, Wave } from "../encounter/encounter.ts";
import { STREAM } from "../encounter/encounter.ts";
import { HARMLESS, HIDDEN } from "../terms/hazards.ts";
import { UNLIMITED } from "../terms/limits.ts";
import { StatePart } from "../terms/state-part.ts";
import { ABSENT, AWAITED, DEAD, DOWN, FLED, REMOVED, STANDING } from "../terms/statuses.ts";
import type { Affliction } from "./affliction.ts";
import type { Combatant } from "./combatant.ts";
import type { Fight } from "./fight.ts";

/** In place of a wave's round, once it has come or the dice have left it out. */
export const HAS_COME = 0;

function isOut({ state }: Combatant): boolean {
  return state === DOWN || state === DEAD || state === REMOVED;
}

/** Whether those of them who have come have at most this share of their health between them, or the dice left them all out. */
function areDownTo({ everyone }: Fight, slots: readonly number[], share: number): boolean {
  let health = 0;
  let most = 0;
  for (const slot of slots) {
    const who = everyone[slot];
    if (who.state >= AWAITED) continue;
    if (who.state === STANDING) health += who.health;
    most += who.maxHealth;
  }
  return most > 0 ? health <= share * most : slots.length > 0 && slots.every((slot) => everyone[slot].state === ABSENT);
}

/** It has left an effect for later, or harm that goes on and will end by itself or by a save. */
function isHazardAtWork({ encounter, surroundings, delayed, party }: Fight): boolean {
  if (encounter.hazards.length === 0) return false;
  const goesOn = ({ live, source, condition, roundsLeft }: Affliction): boolean =>
    live && source === surroundings.owner && condition.tickDamage > 0 && (roundsLeft >= 0 || condition.escape !== null);
  return (
    delayed.some(({ owner }) => owner === surroundings.owner) ||
    party.standing.slice(0, party.count).some(({ afflictions }) => afflictions.some(goesOn))
  );
}

export class Plot extends StatePart {
  /** Unless it is, the fight ends only when a side has nobody left. */
  isActive = false;
  /** By wave: the round, as the table numbers it, in which it comes. `UNLIMITED` while it waits for a cue. */
  readonly arrivals: Int32Array;
  /** By hazard: how far the party has got with it, and the rounds that fumbling with its release has lost. */
  readonly stages: Int32Array;
  readonly roundsLost: Int32Array;
  /** A room with no foes has rounds still to run. */
  isHeldOpen = false;
  hasHeldOut = false;
  isOutOfTime = false;
  wardFell = false;
  readonly dice: Dice;

  constructor({ waves, hazards }: CompiledEncounter, bag: DiceBag) {
    super();
    this.arrivals = new Int32Array(waves.length);
    this.stages = new Int32Array(hazards.length);
    this.roundsLost = new Int32Array(hazards.length);
    this.dice = bag.stream(STREAM.counts);
  }

  reset({ hasPlot, isEmpty, hazards, start }: CompiledEncounter): void {
    this.isActive = hasPlot;
    if (!hasPlot) return;
    this.dice.rewind();
    this.arrivals.fill(HAS_COME);
    this.roundsLost.fill(0);
    for (const [index, { name }] of hazards.entries()) this.stages[index] = start?.written.harmless?.includes(name) ? HARMLESS : HIDDEN;
    this.isHeldOpen = isEmpty;
    this.hasHeldOut = this.isOutOfTime = this.wardFell = false;
  }

  /** Notes what must not be undone by a later healing or raising: a wave's cue, and a ward's fall. */
  review(fight: Fight): void {
    const { waves, objective } = fight.encounter;
    for (let index = 0; index < waves.length; index++) {
      const { escalation, falls, bloodied, after } = waves[index];
      const soonest = fight.tableRound + 1 + after;
      if (this.arrivals[index] <= soonest) continue;
      if (fight.escalation.step >= escalation || areDownTo(fight, falls, 0) || areDownTo(fight, bloodied, 0.5))
        this.arrivals[index] = soonest;
    }
    if (objective !== null) for (const slot of objective.protect) this.wardFell ||= isOut(fight.everyone[slot]);
  }

  /** The place of a hazard whose release has yet to be worked, or −1. */
  shutInBy({ encounter }: Fight): number {
    return encounter.hazards.findIndex(({ release }, index) => release !== undefined && this.stages[index] !== HARMLESS);
  }

  private areFoesBeaten(fight: Fight): boolean {
    if (fight.foes.loyal > 0) return false;
    const isDue = ({ areFoes }: Wave, index: number): boolean =>
      areFoes && this.arrivals[index] !== HAS_COME && this.arrivals[index] < UNLIMITED;
    return !fight.encounter.waves.some(isDue) && !fight.delayed.some(({ brings }) => brings === "foes" || brings === "its owner");
  }

  /** It has done all that its objective asks, with foes still standing. */
  private hasDoneEnough({ encounter: { objective }, everyone, delayed }: Fight): boolean {
    if (objective === null || (objective.survive > 0 ? !this.hasHeldOut : objective.slay.length === 0)) return false;
    const willBeBack = (who: Combatant): boolean =>
      delayed.some(({ owner, brings }) => owner === who && (brings === "its owner" || brings === "bones"));
    return objective.slay.every((slot) => (isOut(everyone[slot]) && !willBeBack(everyone[slot])) || everyone[slot].state === ABSENT);
  }

  /** It has won, though a hazard may not have finished with it. Where there are no foes, to win is to get out. */
  hasPrevailed(fight: Fight): boolean {
    const isKeptIn = fight.encounter.isEmpty && (this.isHeldOpen || this.shutInBy(fight) >= 0);
    return (!isKeptIn && this.areFoesBeaten(fight)) || this.hasDoneEnough(fight);
  }

  /** For a fight in which the party has someone standing. One that has lost its ward is still fought out. */
  isOver(fight: Fight): boolean {
    if (!this.isOutOfTime && !this.hasPrevailed(fight)) return false;
    if (this.hasHeldOut || (this.isOutOfTime && fight.encounter.isEmpty)) return true;
    return this.shutInBy(fight) < 0 && (fight.foes.loyal > 0 || !isHazardAtWork(fight));
  }

  /** For a fight that is over. A quarry who has fled, or who never came, is not slain. */
  isMet(fight: Fight): boolean {
    const isAtLarge = (slot: number): boolean => fight.everyone[slot].state === FLED || fight.everyone[slot].state === AWAITED;
    return !this.isOutOfTime && !this.wardFell && !fight.encounter.objective?.slay.some(isAtLarge);
  }
}
