// What the systems share in listing a result's assumptions.
import { changedSettings, type Switches } from "./switches.ts";
import type { Assumptions } from "./system.ts";

/** By heading. One with no items is left out. */
export function sectionsOf(sections: Readonly<Record<string, Assumptions["items"]>>): Assumptions[] {
  return Object.entries(sections).flatMap(([heading, items]) => (items.length === 0 ? [] : [{ heading, items }]));
}

export function rulingItems(switches: Switches, rules: object): Assumptions["items"] {
  const changed = new Map(changedSettings(switches, rules));
  const usual = Object.entries(rules).flatMap(([key, value]) => (changed.has(key) ? [] : [`${key}: ${value}`]));
  const hasOwnDefaults = Object.values(switches).some(({ basis }) => basis !== undefined);
  const remark = hasOwnDefaults ? ". Some are inferred or invented, as havenlab rulings marks them." : "";
  return [
    ...[...changed].map(([key, value]) => ({ term: key, text: `${value}, in place of ${switches[key].fallback}. ${switches[key].about}` })),
    { term: "Defaults", text: `${usual.join("; ")}${remark}` },
  ];
}
