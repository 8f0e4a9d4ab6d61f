// The order of a duel's turns, which the solver and the estimate of its size both follow.

import { hasPolearm } from "../rules/line-up.ts";
import type { Terms } from "./terms.ts";
import type { Outcome, State, Turns } from "./turns.ts";

/** What is this unlikely is dropped. All that is dropped comes to less than one part in a billion. */
export const NEGLIGIBLE = 1e-17;

/** Carries forward the states that it `applies` to, or all of them. */
export type Advance = (outcomesOf: (state: State) => Outcome[], applies?: (state: State) => boolean) => void;

export function keyOf({ health, foeAp, luck, surges, leads, seized, step, count }: State): string {
  return `${health} ${step} ${count} ${foeAp} ${surges} ${luck * 4 + Number(leads) * 2 + Number(seized)}`;
}

export function firstState({ fight, who, hero, foe }: Terms): State {
  const clock = { step: 0, count: fight.rules.escalation.startCount };
  return {
    ...clock,
    health: who.health,
    luck: hero.lasting.luck,
    surges: hero.healthSurges,
    foeAp: foe.current.ap,
    leads: false,
    seized: false,
  };
}

/** The foe's health after an escalation. */
export function regained({ regains, foe }: Terms, health: number): number {
  return regains.reduce(
    (now, each) => (each.beyondMax ? now + each.health : Math.max(now, Math.min(foe.maxHealth, now + each.health))),
    health,
  );
}

export function playRound({ fight, who, foe }: Terms, turns: Turns, round: number, advance: Advance): void {
  advance(
    (state) => turns.initiative(state),
    ({ seized }) => seized || round === 1 || fight.rules.initiativeEachRound,
  );
  // A polearm goes first in round 1 (p. 34).
  const first = ({ leads }: State): boolean => leads || (round === 1 && hasPolearm(who));
  const characterTurn = (applies: (state: State) => boolean): void => {
    advance(
      (state) => turns.surge(state),
      (state) => applies(state) && turns.wantsSurge(state),
    );
    advance((state) => turns.attack(state), applies);
  };
  characterTurn(first);
  for (const index of foe.kind.attacks.keys()) advance((state) => turns.defend(state, index));
  characterTurn((state) => !first(state));
  advance((state) => turns.endRound(state, round));
}
