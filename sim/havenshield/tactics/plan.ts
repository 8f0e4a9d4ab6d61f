// The scenario's tactics, as numbers that can be tested cheaply, and what has been worked out from them.

import { POWER_USE } from "../encounter/option.ts";
import type { CharacterEntry } from "../schema/characters.ts";
import type { Tactics } from "../schema/tactics.ts";
import type { Objective } from "../terms/adventure.ts";
import { ownSettings } from "../terms/presets.ts";
import type { Order, StanceOrder } from "./orders.ts";
import type { Rehearsal } from "./rehearsal.ts";
import type { Repertoires } from "./repertoire.ts";

export const TARGETING = { weakest: 0, random: 1, "most-dangerous": 2, spread: 3, "back-rank": 4, best: 5, ward: 6 } as const;

/** So that 29% of 100 health is not a hair under 29. */
export const ROUNDING_MARGIN = 1 + 1e-12;

/** What the characters of one party entry share. */
export interface EntryPlan {
  orders: readonly Order[];
  stances: readonly StanceOrder[];
  /** What the side and the entry bar between them. */
  never: readonly string[];
  repertoires: Repertoires;
}

export interface Plan extends Tactics {
  partyTargeting: number;
  foeTargeting: number;
  partyPowerUse: number;
  foePowerUse: number;
  healAt: number;
  holdBack: number;
  /** Some character has a stance among its priorities. */
  ordersStances: boolean;
  /** The party leaves the normal stance where its objective presses it to. */
  leansToObjective: boolean;
  /** False in a campaign, where no party comes twice and what was worked out for each would pile up. */
  keepsRepertoires: boolean;
  // Worked out when first wanted. None of these depends on any dice.
  byEntry: Map<CharacterEntry, EntryPlan>;
  /** For the creatures of each side. */
  repertoires: Repertoires;
  foeRepertoires: Repertoires;
  rehearsal: Rehearsal | null;
}

/** With `spendsAll`, no later fight needs what the party could hold back. */
export function planOf({ party, foes }: Tactics, spendsAll: boolean, ordersStances = false, objective?: Objective): Plan {
  // A setting gives way to an objective unless the scenario sets it. Novices know no stances, and the mindless have no aims.
  const yields = (side: keyof Tactics, key: string): boolean =>
    objective !== undefined && !(key in ownSettings(side, { party, foes }[side]));
  return {
    party,
    foes,
    partyTargeting: objective?.slay && yields("party", "target") ? TARGETING.best : TARGETING[party.target],
    foeTargeting: objective?.protect && yields("foes", "target") && foes.preset !== "mindless" ? TARGETING.ward : TARGETING[foes.target],
    partyPowerUse: POWER_USE[party.powers],
    foePowerUse: POWER_USE[foes.spells],
    healAt: party.healAt * ROUNDING_MARGIN,
    holdBack: spendsAll ? 0 : party.holdBack,
    ordersStances,
    leansToObjective: yields("party", "stance") && party.stance === "normal" && party.preset !== "novice",
    keepsRepertoires: true,
    byEntry: new Map(),
    repertoires: new Map(),
    foeRepertoires: new Map(),
    rehearsal: null,
  };
}
