// A scenario as a file keeps it: every key and list in its plain form, and nothing that a default would give.

import { given, isRecord } from "../schema.ts";
import { changedSettings } from "../switches.ts";
import { hasObjective } from "./scenario.ts";
import { type Rules, SWITCHES } from "./schema/rulings.ts";
import type { WrittenScenario } from "./schema/scenario.ts";
import type { Tactics } from "./schema/tactics.ts";
import { ownSettings, withoutKept } from "./terms/presets.ts";

export type WrittenEncounter = NonNullable<WrittenScenario["encounters"]>[number];

export interface ScenarioFile extends Partial<Omit<WrittenScenario, "party" | "tactics" | "rules">> {
  party: WrittenScenario["party"];
  tactics?: { [Side in keyof Tactics]?: Partial<Tactics[Side]> };
  rules?: Partial<Rules>;
}

export function unlessEmpty<Value>(value: Value): Value | undefined {
  return isRecord(value) && Object.keys(value).length === 0 ? undefined : value;
}

export function fileOf({ $schema: _, formatVersion: _version, system: _system, ...written }: WrittenScenario): ScenarioFile {
  const tactics = hasObjective(written) ? written.tactics : withoutKept(written.tactics);
  const [party, foes] = (["party", "foes"] as const).map((side) => {
    const { preset, ...own } = ownSettings(side, tactics[side]);
    return unlessEmpty(preset === "typical" ? own : { preset, ...own });
  });
  const brief = given({
    ...written,
    distance: written.distance || undefined,
    tactics: unlessEmpty(given({ party, foes })),
    rules: unlessEmpty(Object.fromEntries(changedSettings(SWITCHES, written.rules))),
  });
  return { ...brief, party: written.party };
}
