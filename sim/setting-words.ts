// Rulings, tactics and other settings by the names that their fields have, in place of their keys in a file.
import { capitalised, idWords, keyWords, listed } from "./names.ts";

/** By key, where the key in words would not do. */
export const SETTING_NAMES: Readonly<Record<string, string>> = {
  afterWipe: "After a wipe",
  alternatives: "Other attacks",
  battleBonus: "Battle Bonus",
  breakAt: "Break at health",
  dcComparison: "DC comparison",
  fallen: "The fallen",
  fixedHp: "Fixed hit points",
  healAt: "Heal at health",
  hopeless: "In a hopeless fight",
  luck: "Luck Points",
  luckPerNight: "Luck Points a night",
  maxPlusTwo: "Max+2",
  maxRounds: "Most rounds",
  onWipe: "The party after a wipe",
  otherXp: "Other XP",
  powers: "Spells and powers",
  retreatAt: "Retreat at health",
  vsBonusScope: "Scope of “+1 vs”",
};

/** These hold a share, which reads as a percentage. */
const SHARES = ["breakAt", "healAt", "holdBack", "retreatAt"];

export function settingName(key: string): string {
  return Object.hasOwn(SETTING_NAMES, key) ? SETTING_NAMES[key] : capitalised(keyWords(key));
}

/** One of a setting's choices: `lower-hd` as "lower HD". */
export function optionWords(id: string): string {
  return idWords(id).replace(/\b(hd|str)\b/g, (short) => short.toUpperCase());
}

export function settingValue(key: string, value: unknown): string {
  if (Array.isArray(value)) return listed(value.map((each) => settingValue(key, each))) || "none";
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (typeof value === "number") return SHARES.includes(key) ? `${Number((100 * value).toFixed(1))}%` : String(value);
  return optionWords(String(value));
}

/** As "After a wipe: roll". */
export function settingText(key: string, value: unknown): string {
  return `${settingName(key)}: ${settingValue(key, value)}`;
}

export function settingsText(settings: Iterable<readonly [key: string, value: unknown]>): string {
  return [...settings].map(([key, value]) => settingText(key, value)).join("; ");
}

/** For the middle of a sentence. */
export function theRuling(key: string): string {
  return `the ruling “${settingName(key)}”`;
}
