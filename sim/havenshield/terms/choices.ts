// The book's lists of what a player may choose among.
import { bitsOf } from "../../bits.ts";

/** What a hit on double 6s earns, p. 46. */
export const BATTLE_BONUSES = [
  "lethal",
  "initiative-seize",
  "second-attack",
  "bypass-armor",
  "escalate",
  "deescalate",
  "damage-armor",
] as const;
export type BattleBonus = (typeof BATTLE_BONUSES)[number];

/** How one may fight for a round, p. 47. */
export const STANCE_NAMES = ["normal", "full-attack", "defensive"] as const;
export type Stance = (typeof STANCE_NAMES)[number];

/** The Out of Action table from 1 to 6, pp. 46-47. */
export const OUT_OF_ACTION_RESULTS = ["dead", "maimed", "injured", "beaten", "shaken", "knocked-out"] as const;

/** What a Luck Point buys, p. 41. */
export const LUCK_USES = ["reroll", "out-of-action", "advantage", "max-damage", "revive"] as const;
export const LUCK = bitsOf(LUCK_USES);
export type LuckUse = (typeof LUCK_USES)[number];

/** What players may be told about Luck. `revive-sparingly` revives only with a point that would do little as a reroll. */
export const LUCK_TACTICS = [...LUCK_USES, "revive-sparingly"] as const;
export type LuckTactic = (typeof LUCK_TACTICS)[number];

export function useOfLuck(tactic: LuckTactic): LuckUse {
  return tactic === "revive-sparingly" ? "revive" : tactic;
}

export const REACTIONS = [
  "reroll-attack",
  "reroll-defense",
  "reroll-save",
  "reroll-ally-defense",
  "pass-save",
  "lend-shield",
  "sunder-shield",
  "evade",
] as const;

export type Reaction = (typeof REACTIONS)[number];

export const REACTION = bitsOf(REACTIONS);

export const RESTS = ["none", "short", "long"] as const;

export type Rest = (typeof RESTS)[number];

/** What a priority may name besides a spell, an item or a power. */
export const ANY_HEALING = "healing";

export const PLAIN_ATTACK = "attack";

export const WEAPON_ATTACK = "weapon";
