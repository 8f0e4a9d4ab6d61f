// Options that could have no effect are refused, for the command and the library alike.

import { placeOfSet } from "../scenario/assemble.ts";
import { InputError } from "../sim/errors.ts";
import { squash } from "../sim/names.ts";
import type { Scenario } from "../sim/system.ts";
import { systemFor } from "../sim/systems.ts";

/** The scenario keys that make one encounter, which a study that picks its own foes leaves out. */
export const ENCOUNTER_KEYS = ["foes", "encounters", "campaign", "start", "expect", "attacker", "defender"];

/** Refuses the first of `options` that is given, by the name of its flag. */
export function refuseOptions(options: Readonly<Record<string, unknown>>, why: string): void {
  const stray = Object.keys(options).find((key) => options[key] !== undefined && options[key] !== false);
  if (stray !== undefined) throw new InputError(`--${stray.replace(/[A-Z]/g, "-$&").toLowerCase()} ${why}`);
}

/** The scenario key that a `PATH=VALUE` changes. */
export function keyOfSet(text: string): string {
  return squash(text.split(/[.[=]/)[0]);
}

export function refuseSets(set: readonly string[] | undefined, isUnused: (key: string, text: string) => boolean, why: string): void {
  const stray = set?.find((text) => isUnused(keyOfSet(text), text));
  if (stray !== undefined) throw new InputError(`${placeOfSet(stray)} has no effect, since ${why}`);
}

/** For a list or a question that reads only the rules and homebrew. */
export function refuseSetsBeyondRules(set: readonly string[] | undefined, homebrewKeys: readonly string[]): void {
  refuseSets(set, (key) => !["rules", "overrides", ...homebrewKeys].includes(key), "no fight is played here");
}

/** For what asks about one fight or one day. */
export function refuseCampaign(scenario: Scenario, what: string): void {
  if (systemFor(scenario).levels !== undefined)
    throw new InputError(`${what} is not for a whole campaign; try compare, sweep, tune or sensitivity`);
}
