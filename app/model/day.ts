// One encounter or a day of them, handled alike.

import type { ScenarioFile, WrittenEncounter } from "../../sim/havenshield/file.ts";
import type { GroupEntry } from "../../sim/havenshield/schema/monsters.ts";
import { restOf } from "../../sim/havenshield/terms/adventure.ts";
import { counted, listed, titleCase } from "../../sim/names.ts";
import { given } from "../../sim/schema.ts";
import { type Changed, patched, unlessEmpty } from "./work.ts";

/** Each with the place that it would have in play. One fight's allies, tactics and rulings stay the scenario's. */
export function encountersOf({ encounters, foes = [], distance, scene, hazards, objective }: ScenarioFile): WrittenEncounter[] {
  const all = encounters?.length ? encounters : [{ foes, ...given({ objective }) }];
  return all.map((encounter) => ({ ...given({ distance, scene, hazards }), ...encounter }));
}

/** An ally whose number is rolled, or who comes late, can only belong to one fight. */
export function mayTravel({ count, arrives }: GroupEntry): boolean {
  return typeof count !== "string" && arrives === undefined;
}

/** A day, even of one encounter. If `file` is one fight, the first of `encounters` is that fight. */
export function withEncounters(file: ScenarioFile, encounters: readonly WrittenEncounter[]): ScenarioFile {
  const day = patched(file, { foes: undefined, distance: undefined, scene: undefined, hazards: undefined, encounters: [...encounters] });
  if (file.encounters?.length) return day;
  const { allies = [] } = file;
  const [first, ...later] = encounters;
  const visitors = [...allies.filter((ally) => !mayTravel(ally)), ...(first.allies ?? [])];
  return patched(day, {
    objective: undefined,
    allies: allies.filter(mayTravel),
    encounters: [patched(first, { allies: visitors }), ...later],
  });
}

export function withEncounter(file: ScenarioFile, index: number, changes: Partial<WrittenEncounter>): ScenarioFile {
  const all = encountersOf(file);
  const changed = { ...patched(all[index], changes), foes: changes.foes ?? all[index].foes };
  if (file.encounters?.length) return withEncounters(file, all.with(index, changed));
  const { foes, distance, scene, hazards, objective } = changed;
  return patched(file, { foes, distance, scene, hazards, objective, encounters: undefined });
}

/** The tactics and rulings in force in one encounter: its own, laid over the day's. */
export function settingsIn({ tactics, rules }: ScenarioFile, own: WrittenEncounter): Pick<ScenarioFile, "tactics" | "rules"> {
  const [party, foes] = (["party", "foes"] as const).map((side) => unlessEmpty({ ...tactics?.[side], ...own.tactics?.[side] }));
  return { tactics: unlessEmpty(given({ party, foes })) as ScenarioFile["tactics"], rules: unlessEmpty({ ...rules, ...own.rules }) };
}

/** One encounter of a day as a fight of its own, as `scenarioOfEncounter` makes it. A scenario of one fight is returned as it is. */
export function alone(file: ScenarioFile, index: number): ScenarioFile {
  if (file.encounters === undefined) return file;
  const encounter = encountersOf(file)[index];
  const { name, foes, allies = [], distance, scene, hazards, objective } = encounter;
  const protect = [...(file.objective?.protect ?? []), ...(objective?.protect ?? [])];
  return patched(file, {
    ...{ name, foes, distance, scene, hazards },
    ...settingsIn(file, encounter),
    allies: [...(file.allies ?? []), ...allies],
    objective: unlessEmpty({ ...objective, ...given({ protect }) }),
    start: index === 0 ? file.start : undefined,
    ...{ encounters: undefined, turnBack: undefined, take: undefined, expect: undefined },
  });
}

/** The last that is left becomes one fight again, unless it has notes or a chance, which only a day can hold. */
export function withoutEncounter(file: ScenarioFile, index: number): Changed {
  const left = encountersOf(file).toSpliced(index, 1);
  const day = patched(withEncounters(file, left), { start: index === 0 ? undefined : file.start });
  if (left.length > 1) return { scenario: day, told: [] };
  const { route, table, during, rest, ...last } = left[0];
  const staysADay = (last.notes ?? last.chance) !== undefined;
  const lost = [
    !staysADay && file.name !== undefined && last.name !== undefined && `its own name, ${last.name}`,
    route !== undefined && "its route",
    table !== undefined && "its table",
    during !== undefined && "its place during a rest",
    restOf({ rest }).length !== "none" && "the rest after it",
    file.turnBack !== undefined && "the plan to turn back",
  ].filter((words) => words !== false);
  const dayOfOne = patched(day, { encounters: [last], turnBack: undefined, take: undefined });
  return {
    scenario: staysADay ? dayOfOne : patched(alone(dayOfOne, 0), { name: file.name ?? last.name, expect: file.expect }),
    told: lost.length === 0 ? [] : [`One encounter is left, so it has no more use for ${listed(lost)}.`],
  };
}

/** Nothing has been put in it yet, beyond perhaps a scene. */
export function isBlank({ foes, scene: _scene, distance: _distance, ...more }: WrittenEncounter): boolean {
  return foes.length === 0 && Object.keys(more).length === 0;
}

/** Foes or allies as they are written, as "2 × Goblin and Ogre". */
export function groupsInWords(groups: WrittenEncounter["foes"]): string {
  return listed(groups.map(({ count = 1, name, monster, npc }) => counted(count, name ?? titleCase(monster ?? npc ?? ""))));
}
