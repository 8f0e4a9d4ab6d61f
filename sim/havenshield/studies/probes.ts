// Everything that `sensitivity` tries.

import { titleCase } from "../../names.ts";
import type { Probe } from "../../studies.ts";
import { rulingProbes } from "../../switches.ts";
import { wholeHazard } from "../bestiary/hazards.ts";
import { DESCRIPTOR_LEVEL } from "../characters/descriptors.ts";
import { characterLabel } from "../characters/labels.ts";
import { carriedOf } from "../powers/power.ts";
import { Rulebook } from "../powers/rulebook.ts";
import type { Encounter, Group, HavenshieldScenario } from "../scenario.ts";
import type { CharacterEntry } from "../schema/characters.ts";
import { SWITCHES } from "../schema/rulings.ts";
import type { Count } from "../terms/adventure.ts";
import { countWith, restOf } from "../terms/adventure.ts";
import { ATTRIBUTES, HIGHEST_LEVEL } from "../terms/attributes.ts";
import { ownSettings, PRESETS } from "../terms/presets.ts";
import { abilitiesOf } from "../vocabulary/walk.ts";

/** A change to one entry of a list. Null takes the entry out. */
type Edit<Entry> = [group: string, name: string, entry: Entry | null];

const FOE_STATS = { health: "Health", attk: "Attk", defense: "Defense", ap: "AP", initiative: "Initiative" } as const;

function upAndDown<Entry>(group: string, stat: string, moved: (by: number) => Entry | false): Edit<Entry>[] {
  return [1, -1].flatMap((by): Edit<Entry>[] => {
    const entry = moved(by);
    return entry === false ? [] : [[group, `${stat} ${by > 0 ? "+1" : "−1"}`, entry]];
  });
}

function oneFewer<Entry extends { count: Count }>(group: string, entry: Entry, alone: boolean): Edit<Entry>[] {
  const count = countWith(entry.count, -1);
  if (count !== undefined) return [[group, "one fewer", { ...entry, count }]];
  return alone ? [] : [[group, "absent", null]];
}

/** `stat` names something that is given as a round. */
function roundEdits<Entry>(stat: string, round: unknown, withRound: (round: number) => Entry): Edit<Entry>[] {
  return [1, -1].flatMap((by): Edit<Entry>[] =>
    typeof round === "number" && round + by >= 1
      ? [["Numbers", `${stat} a round ${by > 0 ? "later" : "sooner"}`, withRound(round + by)]]
      : [],
  );
}

function creatureEdits(group: Group, alone: boolean): Edit<Group>[] {
  const stats = (Object.keys(FOE_STATS) as (keyof typeof FOE_STATS)[]).filter((stat) => stat !== "health" || !group.healthRoll);
  const withStat = (stat: keyof typeof FOE_STATS, by: number): Group | false => {
    const wounds = stat === "health" && group.currentHealth !== undefined ? { currentHealth: Math.max(1, group.currentHealth + by) } : {};
    return group[stat] + by >= (stat === "health" ? 1 : 0) && { ...group, ...wounds, [stat]: group[stat] + by };
  };
  const withDamage = (by: number): Group => ({ ...group, damage: group.damage.map((each) => (each === 0 ? 0 : each + by)) });
  return [
    ...stats.flatMap((stat) => upAndDown("Stat", FOE_STATS[stat], (by) => withStat(stat, by))),
    ...upAndDown("Stat", "Dmg", (by) => group.damage.some((each) => each > 0) && withDamage(by)),
    ...abilitiesOf(group)
      .filter(({ rules }) => rules.length > 0)
      .map((ability): Edit<Group> => {
        const [abilities, crit] = [group.abilities, group.crit].map((all) => all.filter((other) => other !== ability));
        return ["Ability", `without ${ability.name}`, { ...group, abilities, crit }];
      }),
    ...oneFewer("Numbers", group, alone),
    ...roundEdits("arrives", group.arrives, (arrives) => ({ ...group, arrives })),
  ];
}

function characterEdits(entry: CharacterEntry, alone: boolean): Edit<CharacterEntry>[] {
  const { attributes = {}, health, currentHealth, level, luck = 0, descriptor = "none", items = [] } = entry;
  const lowest = descriptor === "none" ? 1 : DESCRIPTOR_LEVEL;
  const wounds = (by: number): object => (currentHealth === undefined ? {} : { currentHealth: Math.max(1, currentHealth + by) });
  const withoutDescriptor = { ...entry, descriptor: "none" } as const;
  return [
    ...ATTRIBUTES.flatMap((name) => {
      const score = attributes[name];
      return upAndDown(
        "Stat",
        name.toUpperCase(),
        (by) => score !== undefined && { ...entry, attributes: { ...attributes, [name]: score + by } },
      );
    }),
    ...upAndDown("Stat", "Health", (by) => health !== undefined && health + by > 0 && { ...entry, health: health + by, ...wounds(by) }),
    ...upAndDown(
      "Stat",
      "Level",
      (by) => health === undefined && level + by >= lowest && level + by <= HIGHEST_LEVEL && { ...entry, level: level + by },
    ),
    ...upAndDown("Stat", "Luck", (by) => luck + by >= 0 && { ...entry, luck: luck + by }),
    ...(descriptor === "none" ? [] : [["Ability", `without ${titleCase(descriptor)} powers`, withoutDescriptor] as Edit<CharacterEntry>]),
    ...items.map(
      (item, index): Edit<CharacterEntry> => [
        "Ability",
        `without ${titleCase(carriedOf(item).item)}`,
        { ...entry, items: items.toSpliced(index, 1) },
      ],
    ),
    ...oneFewer("Numbers", entry, alone),
  ];
}

function listProbes<Entry>(
  entries: readonly Entry[],
  editsOf: (entry: Entry, alone: boolean) => Edit<Entry>[],
  labelOf: (entry: Entry) => string,
  scenarioWith: (entries: Entry[]) => object,
): Probe[] {
  const labels = entries.map(labelOf);
  return entries.flatMap((entry, index) => {
    const twins = labels.filter((label) => label === labels[index]).length > 1;
    const label = twins ? `${labels[index]} ${labels.slice(0, index + 1).filter((each) => each === labels[index]).length}` : labels[index];
    return editsOf(entry, entries.length === 1).map(([group, name, changed]) => ({
      group,
      name: `${label}: ${name}`,
      scenario: scenarioWith(entries.toSpliced(index, 1, ...(changed === null ? [] : [changed]))),
    }));
  });
}

/** A rolled attribute has no score to move, so every race's bonus moves in its place. */
function rolledAttributeProbes(scenario: HavenshieldScenario): Probe[] {
  const { races } = new Rulebook(scenario);
  const given = scenario.overrides?.races;
  return ATTRIBUTES.flatMap((name, index) => {
    if (scenario.party.every(({ attributes }) => attributes?.[name] !== undefined)) return [];
    const moved = (by: number): object =>
      Object.fromEntries(
        Object.keys(races).map((id) => [
          id,
          { ...given?.[id], bonuses: { ...given?.[id]?.bonuses, [name]: races[id].bonuses[index] + by } },
        ]),
      );
    return upAndDown("Stat", `Everyone's rolled ${name.toUpperCase()}`, moved).map(([group, label, changed]) => ({
      group,
      name: label,
      scenario: { ...scenario, overrides: { ...scenario.overrides, races: changed } },
    }));
  });
}

/** Settings that the scenario changes from its preset stay as they are. */
export function tacticProbes({ tactics }: HavenshieldScenario): Probe[] {
  return (["party", "foes"] as const).flatMap((side) =>
    Object.keys(PRESETS[side])
      .filter((preset) => preset !== tactics[side].preset)
      .map((preset) => ({
        group: "Tactics",
        name: `${titleCase(side)}: ${preset} tactics`,
        set: [`tactics.${side}=${JSON.stringify({ ...ownSettings(side, tactics[side]), preset })}`],
      })),
  );
}

/** A fight's objective and hazards. `withFight` is the scenario with these keys of that fight changed. */
function plotProbes(
  { objective = {}, hazards = [] }: Pick<Encounter, "objective" | "hazards">,
  prefix: string,
  withFight: (changes: Partial<Encounter>) => object,
): Probe[] {
  const edits: Edit<Partial<Encounter>>[] = [
    ...roundEdits("Holding out: ends", objective.survive, (survive) => ({ objective: { ...objective, survive } })),
    ...roundEdits("The deadline: falls", objective.within, (within) => ({ objective: { ...objective, within } })),
    ...hazards.map(
      (hazard, index): Edit<Partial<Encounter>> => [
        "Ability",
        `Without the hazard ${wholeHazard(hazard, true).name}`,
        { hazards: hazards.toSpliced(index, 1) },
      ],
    ),
  ];
  return edits.map(([group, name, changes]) => ({ group, name: `${prefix}${name}`, scenario: withFight(changes ?? {}) }));
}

function encounterProbes(scenario: HavenshieldScenario, encounter: Encounter, index: number): Probe[] {
  const withFight = (changes: Partial<Encounter>): object => ({
    ...scenario,
    encounters: scenario.encounters?.with(index, { ...encounter, ...changes }),
  });
  const prefix = `${index + 1}. `;
  const hasRest = restOf(encounter).length !== "none" && index + 1 < (scenario.encounters?.length ?? 0);
  return [
    ...listProbes(
      encounter.foes,
      creatureEdits,
      ({ name }) => `${prefix}${name}`,
      (foes) => withFight({ foes }),
    ),
    ...listProbes(
      encounter.allies ?? [],
      (ally) => creatureEdits(ally, false),
      ({ name }) => `${prefix}Allied ${name}`,
      (allies) => withFight({ allies }),
    ),
    ...plotProbes(encounter, prefix, withFight),
    ...(hasRest ? [{ group: "Tactics", name: `${prefix}No rest afterwards`, scenario: withFight({ rest: "none" }) }] : []),
  ];
}

export function probesOf(scenario: HavenshieldScenario): Probe[] {
  const { party, allies, foes, encounters = [] } = scenario;
  const named = ({ name }: Group): string => name;
  return [
    ...rulingProbes(SWITCHES, scenario.rules),
    ...tacticProbes(scenario),
    ...listProbes(foes, creatureEdits, named, (changed) => ({ ...scenario, foes: changed })),
    ...plotProbes(scenario, "", (changes) => ({ ...scenario, ...changes })),
    ...encounters.flatMap((encounter, index) => encounterProbes(scenario, encounter, index)),
    ...listProbes(party, characterEdits, characterLabel, (changed) => ({ ...scenario, party: changed })),
    ...rolledAttributeProbes(scenario),
    ...listProbes(
      allies,
      (ally) => creatureEdits(ally, false),
      ({ name }) => `Allied ${name}`,
      (changed) => ({ ...scenario, allies: changed }),
    ),
  ];
}
