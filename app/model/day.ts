// One encounter or a day of them, handled alike.

import type { ScenarioFile, WrittenEncounter } from "../../sim/havenshield/file.ts";
import { counted, listed, titleCase } from "../../sim/names.ts";
import { given } from "../../sim/schema.ts";
import { patched } from "./work.ts";

/** Each with the place that it would have in play. */
export function encountersOf({ encounters, foes = [], distance, scene, hazards }: ScenarioFile): WrittenEncounter[] {
  return (encounters?.length ? encounters : [{ foes }]).map((encounter) => ({ ...given({ distance, scene, hazards }), ...encounter }));
}

export function withEncounters(file: ScenarioFile, encounters: readonly WrittenEncounter[]): ScenarioFile {
  const [first] = encounters;
  const { foes, distance, scene, hazards }: Partial<WrittenEncounter> = encounters.length === 1 ? first : {};
  return patched(file, { foes, distance, scene, hazards, encounters: encounters.length === 1 ? undefined : [...encounters] });
}

export function withEncounter(file: ScenarioFile, index: number, changes: Partial<WrittenEncounter>): ScenarioFile {
  const all = encountersOf(file);
  return withEncounters(file, all.with(index, { ...patched(all[index], changes), foes: changes.foes ?? all[index].foes }));
}

/** One encounter of a day, met by a fresh party. A scenario of one is returned as it is. */
export function alone(file: ScenarioFile, index: number): ScenarioFile {
  if (file.encounters === undefined) return file;
  const encounter = encountersOf(file)[index];
  return patched(withEncounters(file, [encounter]), {
    name: encounter.name,
    expect: undefined,
    start: index === 0 ? file.start : undefined,
  });
}

/** Foes or allies as they are written, as "2 × Goblin and Ogre". */
export function groupsInWords(groups: WrittenEncounter["foes"]): string {
  return listed(groups.map(({ count = 1, name, monster, npc }) => counted(count, name ?? titleCase(monster ?? npc ?? ""))));
}
