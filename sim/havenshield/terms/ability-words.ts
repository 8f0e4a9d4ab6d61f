// The closed lists of the ability vocabulary.

export const TRIGGERS = [
  "start",
  "round",
  "round-end",
  "escalation",
  "turn",
  "action",
  "turn-end",
  "enemy-turn",
  "hit",
  "crit",
  "drop",
  "attacked",
  "struck",
  "ally-struck",
  "death",
] as const;
export type Trigger = (typeof TRIGGERS)[number];

export const TARGETS = [
  "self",
  "kin",
  "allies",
  "side",
  "friend",
  "all",
  "anyone",
  "enemies",
  "others",
  "everyone",
  "area",
  "line",
  "chosen",
  "another",
  "random",
  "strongest",
  "largest",
] as const;
export type Target = (typeof TARGETS)[number];

export const STATUSES = [
  "idle",
  "stunned",
  "helpless",
  "held",
  "swallowed",
  "absent",
  "controlled",
  "entranced",
  "prone",
  "invisible",
  "slowed",
  "weakened",
  "one-armed",
  "raging",
  "silenced",
  "sheltered",
  "berserk",
] as const;
export type Status = (typeof STATUSES)[number];

/** `combat` is Attack and Defense Rolls; `physical` adds STR, DEX and STA tests; `mental` is the other tests and spells. */
export const ROLLS = ["all", "physical", "mental", "combat", "attack", "defense", "spell", "save"] as const;
export type Rolls = (typeof ROLLS)[number];

export const ENDINGS = ["source-dies", "kin-die", "escalation", "round", "turn", "healed", "magic-healing", "hit", "attacks"] as const;
export type Ending = (typeof ENDINGS)[number];

export const STATS = [
  "str",
  "dex",
  "sta",
  "per",
  "kno",
  "soc",
  "attk",
  "damage",
  "defense",
  "ap",
  "move",
  "unhealable",
  "step",
  "stealth",
  "blessing",
] as const;
export type Stat = (typeof STATS)[number];

export const LASTING_HARMS = [
  "injury",
  "maimed",
  "disease",
  "poison",
  "drained",
  "madness",
  "petrified",
  "undeath",
  "transformed",
  "enslaved",
  "ruined-gear",
  "passing-madness",
  "passing-transformation",
] as const;
export type LastingHarm = (typeof LASTING_HARMS)[number];

export const FATES = ["down", "dead", "removed", "fled"] as const;
export const RUINS = ["armor", "armor-point", "weapon", "enchantment", "metal"] as const;

/** Damage or healing from the dice of the roll just made: by the magic table (p. 51), or a rung of the ladder. */
export const DICE_WORDS = ["single", "area", "low", "high", "both", "max"] as const;
export type DiceWord = (typeof DICE_WORDS)[number];
export const ABILITY_STATUSES = ["simulated", "partial", "not-simulated", "non-combat"] as const;
export type AbilityStatus = (typeof ABILITY_STATUSES)[number];

/** What a `strike` calls the weapon that a character holds. */
export const WEAPON_IN_HAND = "weapon";
