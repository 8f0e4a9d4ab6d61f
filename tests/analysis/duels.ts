// Fights simple enough to be worked out by hand.
import { expect } from "vitest";
import { dummy, hero } from "../support/battle.ts";

export const FIGHTS = 20_000;

/** One Hero and one foe, with no escalation, healing or Lethal Attack to cloud the arithmetic. */
export function duel(character, foe, rules = {}) {
  return {
    party: [hero(character)],
    foes: [dummy(foe)],
    tactics: { party: { healAt: 0, battleBonus: "bypass-armor" } },
    rules: { escalation: "off", ...rules },
  };
}

/** The Hero, who goes first, kills on 7 or more (21 in 36). The foe drops the Hero on 6 or less (15 in 36). */
export const SUDDEN_DEATH = duel({ health: 10 }, { health: 1, defense: 8, attk: 7 });
export const KILLS = 21 / 36;
export const DROPS = (15 / 36) * (15 / 36);
export const GOES_ON = 1 - KILLS - DROPS;

/** The interval is about two standard errors each way, so this allows four. */
export function expectNear({ value, low, high }, truth) {
  expect(Math.abs(value - truth), `${value} against ${truth}`).toBeLessThanOrEqual(high - low + 1e-12);
}
