// What the systems share in listing a result's assumptions.
import { capitalised, listed } from "./names.ts";
import { settingName, settingsText, settingValue } from "./setting-words.ts";
import { changedSettings, type Switches } from "./switches.ts";
import type { Assumptions } from "./system.ts";

/** By heading. One with no items is left out. */
export function sectionsOf(sections: Readonly<Record<string, Assumptions["items"]>>): Assumptions[] {
  return Object.entries(sections).flatMap(([heading, items]) => (items.length === 0 ? [] : [{ heading, items }]));
}

export function tacticsItem(term: string, tactics: readonly [key: string, value: unknown][]): Assumptions["items"][number] {
  const asTyped = tactics.map(([key, value]) => `${key}: ${Array.isArray(value) ? listed(value) || "none" : value}`).join("; ");
  return { term, text: settingsText(tactics), asTyped };
}

export function rulingItems(switches: Switches, rules: object): Assumptions["items"] {
  const changed = new Map(changedSettings(switches, rules));
  const usual = Object.entries(rules).filter(([key]) => !changed.has(key));
  const hasOwnDefaults = Object.values(switches).some(({ basis }) => basis !== undefined);
  const remark = hasOwnDefaults ? ". Some are inferred or invented, as the list of rulings marks them." : "";
  return [
    ...[...changed].map(([key, value]) => ({
      term: settingName(key),
      text: `${capitalised(settingValue(key, value))}, in place of ${settingValue(key, switches[key].fallback)}. ${switches[key].about}`,
    })),
    { term: "Defaults", text: `${settingsText(usual)}${remark}` },
  ];
}
