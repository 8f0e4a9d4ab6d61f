import { bitsOf, maskOf } from "../tags.ts";
import type { Tactics } from "./settings.ts";

// The scenario's tactics, as numbers that a round can test cheaply.

export const TARGETING = { weakest: 0, random: 1, "most-dangerous": 2, spread: 3, "back-rank": 4, best: 5 } as const;
export const LUCK = bitsOf(["reroll", "out-of-action", "advantage", "max-damage", "revive"]);
export const WITS = { never: 0, simple: 1, sensible: 2, all: 3 } as const;

/** So that 29% of 100 health is not a hair under 29. */
export const NUDGE = 1 + 1e-12;

export interface Plan {
  written: Tactics;
  battleBonus: Tactics["party"]["battleBonus"];
  healAt: number;
  luck: number;
  partyWits: number;
  foeWits: number;
  reacts: boolean;
  holdBack: number;
  avertsGaze: boolean;
  rescue: Tactics["party"]["rescue"];
  subdues: boolean;
  retreats: boolean;
  alternatives: Tactics["foes"]["alternatives"];
  foesSubdue: boolean;
  /** A foe's turn may go on running away or on a coup de grace. */
  foesDeliberate: boolean;
}

export function planOf(written: Tactics, spendsAll: boolean): Plan {
  const { party, foes } = written;
  return {
    written,
    battleBonus: party.battleBonus,
    healAt: party.healAt * NUDGE,
    luck: maskOf(LUCK, party.luck),
    partyWits: WITS[party.powers],
    foeWits: WITS[foes.spells],
    reacts: WITS[party.powers] >= WITS.sensible,
    holdBack: spendsAll ? 0 : party.holdBack,
    avertsGaze: party.gaze === "avert",
    rescue: party.rescue,
    subdues: party.subdue,
    retreats: party.retreatAt > 0 || party.retreatInRound > 0,
    alternatives: foes.alternatives,
    foesSubdue: foes.subdue,
    foesDeliberate: foes.breakAt > 0 || foes.finishOff !== "never",
  };
}
