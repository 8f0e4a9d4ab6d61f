// Tactics as a player or a GM would say them.
import type { Side } from "../../../advice.ts";
import type { BattleBonus, LuckTactic, Stance } from "../../terms/choices.ts";

/** For one, and for several. */
export const STANCE_VERBS: Readonly<Record<Stance, readonly [string, string]>> = {
  normal: ["takes no stance", "take no stance"],
  "full-attack": ["makes Full Attacks", "make Full Attacks"],
  defensive: ["fights defensively", "fight defensively"],
};

export const BONUS_NAMES: Readonly<Record<BattleBonus, string>> = {
  lethal: "Lethal Attack",
  "initiative-seize": "Initiative Seize",
  "second-attack": "Second Attack",
  "bypass-armor": "Bypass Armor",
  escalate: "Escalate",
  deescalate: "De-escalate",
  "damage-armor": "Damage Armor",
};

export const LUCK_NAMES: Readonly<Record<LuckTactic, string>> = {
  reroll: "rerolls",
  "out-of-action": "the Out of Action roll",
  advantage: "Advantage",
  "max-damage": "the most damage",
  revive: "reviving a friend",
  "revive-sparingly": "reviving a friend when a reroll would do little",
};

function each(names: Readonly<Record<string, string>>, words: (name: string) => string): Record<string, string> {
  return Object.fromEntries(Object.entries(names).map(([id, name]) => [id, words(name)]));
}

/** By setting, then by value. */
const WORDS: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  target: {
    weakest: "Gang up on the weakest",
    random: "Pick targets at random",
    "most-dangerous": "Gang up on the most dangerous",
    best: "Attack whoever does most harm for the time it takes to fell",
    spread: "Spread the attacks evenly",
    "back-rank": "Go for the back rank",
  },
  stance: {
    ...Object.fromEntries(Object.entries(STANCE_VERBS).map(([id, [verb]]) => [id, `Everyone ${verb}`])),
    adaptive: "Choose between Defensive Fighting and Full Attack anew each round",
  },
  battleBonus: { ...each(BONUS_NAMES, (name) => `For a Battle Bonus, take ${name}`), best: "For a Battle Bonus, take whichever does most" },
  powers: {
    never: "Leave spells, items and powers alone",
    simple: "Keep to the simplest spells and powers",
    sensible: "Keep to the usual spells and powers",
    all: "Weigh every spell, item and power each turn",
  },
  spells: {
    never: "Cast no spells",
    simple: "Keep to the simplest spells",
    sensible: "Keep to the usual spells",
    all: "Weigh every spell each turn",
  },
  gaze: { avert: "Look away from a gaze", face: "Face a gaze" },
  rescue: {
    sensible: "Cut friends free when it is worth a turn",
    always: "Always stop to cut friends free",
    never: "Never stop to cut friends free",
  },
  alternatives: {
    sometimes: "Use special attacks one turn in three",
    always: "Use special attacks whenever they can",
    never: "Leave special attacks alone",
  },
  finishOff: { never: "Leave the fallen alone", named: "Named foes finish off the fallen", always: "Finish off the fallen" },
};

/** `isIn` is for one word of a setting that is a list. */
export function settingWords(side: Side, key: string, label: string, value: unknown, isIn?: boolean): string {
  const percent = `${Math.round(100 * Number(value))}%`;
  if (key === "luck") return `${isIn ? "Spend" : "Spend no"} Luck on ${new Map(Object.entries(LUCK_NAMES)).get(String(value))}`;
  if (key === "healAt") return `Heal at ${percent} of health`;
  if (key === "holdBack") return value === 0 ? "Hold nothing back" : `Keep ${percent} of spells and powers for later`;
  return WORDS[key]?.[String(value)] ?? `${label} for the ${side}: ${isIn === false ? "not " : ""}${value}`;
}
