// The scenario's tactics, as numbers that a round can test cheaply.
import { bitsOf, maskOf } from "../tags.ts";
import type { Tactics } from "./settings.ts";

export const TARGETING = { weakest: 0, random: 1, "most-dangerous": 2, spread: 3, "back-rank": 4 } as const;
export const LUCK = bitsOf(["reroll", "out-of-action", "advantage", "max-damage", "revive"]);

export interface Plan {
  battleBonus: Tactics["party"]["battleBonus"];
  healAt: number;
  luck: number;
  avertsGaze: boolean;
  rescue: Tactics["party"]["rescue"];
  alternatives: Tactics["foes"]["alternatives"];
}

export function planOf({ party, foes }: Tactics): Plan {
  return {
    battleBonus: party.battleBonus,
    // Nudged, so that 29% of 100 health is not a hair under 29.
    healAt: party.healAt * (1 + 1e-12),
    luck: maskOf(LUCK, party.luck),
    avertsGaze: party.gaze === "avert",
    rescue: party.rescue,
    alternatives: foes.alternatives,
  };
}
