import { birthrightBattle } from "./birthright/battle/system.ts";
import { birthrightDomain } from "./birthright/domain/system.ts";
import { birthrightSkirmish } from "./birthright/skirmish/system.ts";
import type { Catalogue } from "./catalogue.ts";
import { InputError } from "./errors.ts";
import { havenshield } from "./havenshield/system.ts";
import { hint, squash } from "./names.ts";
import type { GameSystem, Scenario } from "./system.ts";
import type { TrialWords } from "./trial-words.ts";

/** Each system's own types are erased here. The lab hands a system only what its own schema, `resolve` or `replay` returned. */
export const SYSTEMS: readonly GameSystem[] = [havenshield, birthrightBattle, birthrightDomain, birthrightSkirmish];
/** The first is the default. */
export const SYSTEM_IDS = SYSTEMS.map(({ id }) => id);
export const LEAD_KEYS = [...new Set(SYSTEMS.map(({ leadKey }) => leadKey))];

export function systemNamed(name: string = SYSTEM_IDS[0]): GameSystem {
  const system = SYSTEMS.find(({ id }) => squash(id) === squash(name));
  if (system !== undefined) return system;
  throw new InputError(`no game system '${name}'; ${hint(name, SYSTEM_IDS)}`, ["system"]);
}

/** A scenario's system, as it is for that kind of scenario. Whatever reads or shows a trial's measures asks this. */
export function systemFor(scenario: { system?: string }): GameSystem {
  const system = systemNamed(scenario.system);
  const kind = system.kindOf?.(scenario);
  return kind === undefined ? system : { ...system, ...kind };
}

export function wordsOf(scenario: Scenario): TrialWords {
  return systemFor(scenario).words(scenario);
}

export function catalogueOf({ id, catalogue }: GameSystem): Catalogue {
  if (catalogue === undefined) throw new InputError(`${id} has no bestiary or characters`);
  return catalogue;
}
