// Words that stat blocks and replays share.
import type { Ruin } from "../abilities/ruin.ts";
import type { DiceWord, LastingHarm, Stat } from "../abilities/terms.ts";
import type { Amount } from "../abilities/vocabulary.ts";

export const HARM_WORDS: Readonly<Record<LastingHarm, string>> = {
  injury: "an injury",
  maimed: "maimed",
  disease: "a disease",
  poison: "poison",
  drained: "drained",
  madness: "madness",
  petrified: "turned to stone",
  undeath: "undeath",
  transformed: "transformed",
  enslaved: "enslaved",
  "ruined-gear": "ruined gear",
};

export const RUIN_WORDS: Readonly<Record<Ruin, string>> = {
  armor: "all armour",
  "armor-point": "1 AP of armour",
  weapon: "the weapon in hand",
  enchantment: "1 of the weapon's magic bonus",
  metal: "all plain metal weapons and armour",
};

const STAT_NAMES: Readonly<Partial<Record<string, string>>> = {
  attk: "Attk",
  damage: "Dmg",
  defense: "Defense",
  move: "Move",
  perception: "Perception",
  level: "level",
  step: "rung on the ladder",
  stealth: "stealth",
  unhealable: "damage that cannot be healed",
};

export function statName(stat: Stat | "level" | "perception"): string {
  return STAT_NAMES[stat] ?? stat.toUpperCase();
}

export function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}

export function amountWords(amount: Amount): string {
  return String(amount)
    .replace(/victim\.cureDn/g, "as the condition has")
    .replace(/victim\.(\w+)/g, "the victim's $1")
    .replace(/\b(str|dex|sta|per|kno|soc|mag|com)\b/g, (name) => name.toUpperCase())
    .replace(/\bkin\b/g, "(the number of its kind)")
    .replace(/\bdealt\b/g, "the damage dealt")
    .replace(/maxHealth/g, "full")
    .replace(/\*/g, " × ");
}

const DICE_NAMES: Readonly<Record<DiceWord, string>> = {
  single: "single-target dice",
  area: "area dice",
  low: "L",
  high: "H",
  both: "both dice",
  max: "max",
};

/** An amount, after any dice that it is added to. */
export function withDice(amount: Amount | undefined, dice: DiceWord | undefined): string {
  const parts = [
    dice === undefined ? "" : DICE_NAMES[dice],
    amount === undefined || (amount === 0 && dice !== undefined) ? "" : amountWords(amount),
  ];
  return parts.filter((part) => part !== "").join(" + ");
}
