// Creatures whose number is rolled, and those who come late.

import type { Combatant } from "../state/combatant.ts";
import type { Fight } from "../state/fight.ts";
import { HAS_COME } from "../state/plot.ts";
import { ON } from "../terms/moments.ts";
import { ABSENT, AWAITED, STANDING } from "../terms/statuses.ts";
import { enter } from "./line-up.ts";
import { refresh } from "./refresh.ts";
import { fire } from "./triggers.ts";

function sendAway(who: Combatant, state: number): void {
  if (who.state === STANDING) who.side.remove(who);
  who.state = state;
  who.health = 0;
}

/** With everyone lined up: rolls how many there are, and takes off the field those who come later. */
export function holdBackWaves(fight: Fight): void {
  const { plot, everyone, encounter } = fight;
  const firstRound = encounter.roundsBefore + 1;
  for (const [index, { slots, rollCount, round }] of encounter.waves.entries()) {
    const count = rollCount === null ? slots.length : rollCount(plot.dice);
    const isLate = round > firstRound;
    for (const [at, slot] of slots.entries()) if (isLate || at >= count) sendAway(everyone[slot], at < count ? AWAITED : ABSENT);
    plot.arrivals[index] = isLate && count > 0 ? round : HAS_COME;
  }
  for (const side of [fight.party, fight.foes])
    side.tags = side.standing.slice(0, side.count).reduce((tags, { current }) => tags | current.tags, 0);
}

export function arrive(fight: Fight, who: Combatant): void {
  // The scene may have changed while it was away.
  refresh(fight, who);
  enter(fight, who);
  who.escalationsSeen = fight.escalation.timesEscalated;
  fight.sizedUp = Math.min(fight.sizedUp, who.slot);
  fight.recorder?.arrival(fight, who);
}

/** As a round begins. What a newcomer does as a fight starts, it does now. */
export function bringWaves(fight: Fight): void {
  const { plot, everyone, encounter } = fight;
  const newcomers: Combatant[] = [];
  for (const [index, { slots }] of encounter.waves.entries()) {
    if (plot.arrivals[index] === HAS_COME || plot.arrivals[index] > fight.tableRound) continue;
    plot.arrivals[index] = HAS_COME;
    for (const slot of slots) if (everyone[slot].state === AWAITED) newcomers.push(everyone[slot]);
  }
  if (newcomers.length === 0) return;
  for (const who of newcomers) arrive(fight, who);
  fight.checkOver();
  fight.inPlay.review();
  fight.recorder?.order(fight);
  for (const who of newcomers) if (fight.tableRound > 1 && who.state === STANDING && !fight.over) fire(fight, who, ON.start, who);
}
