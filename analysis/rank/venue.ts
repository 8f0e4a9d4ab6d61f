// Where creatures are measured: a party and its rules, with no foes yet.

import { withInputs } from "../../scenario/load.ts";
import { type LoadedModule, moduleWarning } from "../../scenario/module.ts";
import type { Subject } from "../../scenario/subject.ts";
import { DEFAULT_SEED } from "../../sim/dice/seed.ts";
import { InputError } from "../../sim/errors.ts";
import type { Runner } from "../../sim/job.ts";
import { wordAmong } from "../../sim/names.ts";
import { isRecord } from "../../sim/schema.ts";
import type { Arena, Creature, Lineup, Stage, Troop } from "../../sim/studies.ts";
import { systemNamed } from "../../sim/systems.ts";
import type { FightOptions, Filter } from "../options.ts";
import { type Player, Study, tacticsNote, trialOf } from "../study.ts";
import { ENCOUNTER_KEYS, refuseSets } from "../unused.ts";

export interface Venue {
  system: string;
  stage: Stage;
  scale: Arena["scale"];
  levels: readonly number[];
  module: LoadedModule | undefined;
  /** One match, to read the metrics and the tactics from. */
  sample: Player;
  /** The place of `win` among the metrics. */
  win: number;
  warnings: string[];
  /** Where a homebrew creature was written. */
  placeOf(creature: Creature): string;
}

export function arenaOf(system: string | undefined): Arena {
  const { id, studies } = systemNamed(system);
  if (studies.arena === undefined) throw new InputError(`${id} has no bestiary to measure`);
  return studies.arena;
}

/** Where the subject is plain data or nothing, the system's `party` fills the keys that it lacks. */
export function openVenue(
  { inputs, module }: Subject,
  party: "reference" | "companions" | "given" = "reference",
  wanted?: readonly number[],
): Venue {
  refuseSets(inputs.set, (key) => ENCOUNTER_KEYS.includes(key), "this study picks its own encounters");
  if (party !== "given") refuseSets(inputs.set, (_, text) => /^party\b[^=]*\.level\s*=/i.test(text), "this study sets the party's level");
  const given = inputs.base === undefined ? {} : "data" in inputs.base && isRecord(inputs.base.data) ? inputs.base.data : undefined;
  const system = typeof given?.system === "string" ? given.system : inputs.system;
  const base = given === undefined || party === "given" ? inputs.base : { data: { ...arenaOf(system)[party], ...given } };
  return withInputs({ ...inputs, base }, ({ id }, valid, { locate }) => {
    const arena = arenaOf(id);
    const levels = wanted === undefined ? arena.levels : [...new Set(wanted)].sort((a, b) => a - b);
    if (levels.length === 0 || levels.some((level) => !arena.levels.includes(level)))
      throw new InputError(`levels must be whole numbers from ${arena.levels[0]} to ${arena.levels.at(-1)}`);
    const stage = arena.open(valid);
    const { scenario, warnings } = stage.match([{ id: stage.yardsticks[0].id, count: 1 }]);
    const sample = { scenario, module };
    return {
      system: id,
      stage,
      scale: arena.scale,
      levels,
      module,
      sample,
      win: trialOf(sample).measures.metrics.findIndex((metric) => metric.id === "win"),
      warnings: [...(module === undefined ? [] : [moduleWarning(module)]), ...(party === "given" ? [] : stage.levelWarnings), ...warnings],
      placeOf: ({ homebrewAt }) => (homebrewAt === undefined ? "" : locate(["bestiary", homebrewAt])),
    };
  });
}

export function studyAt(runner: Runner, options: FightOptions): Study {
  return new Study(runner, String(options.seed ?? DEFAULT_SEED), options);
}

export function playerAt({ stage, module }: Venue, troops: readonly Troop[], lineup?: Lineup): Player & { warnings: string[] } {
  return { ...stage.match(troops, lineup), module };
}

export function nearestLevel(levels: readonly number[], label: number): number {
  return levels.reduce((a, b) => (Math.abs(b - label) < Math.abs(a - label) ? b : a));
}

export function partyNotes({ stage, sample }: Venue): string[] {
  return [`The party: ${stage.party}.`, tacticsNote(sample.scenario)];
}

/** What is not simulated in these creatures. */
export function warningsAbout(venue: Venue, creatures: readonly { id: string }[]): string[] {
  return creatures.flatMap(({ id }) => playerAt(venue, [{ id, count: 1 }]).warnings);
}

export function selectCreatures({ stage: { creatures } }: Venue, filter: Filter): Creature[] {
  const [kinds, known] = [[...creatures.map((creature) => creature.kind), "homebrew"], creatures.flatMap(({ tags }) => tags)];
  const kind = filter.kind === undefined ? undefined : wordAmong("kind", filter.kind, kinds);
  const tag = filter.tag === undefined ? undefined : wordAmong("tag", filter.tag, known);
  const { min, max } = filter.hd ?? { min: 0, max: Infinity };
  const found = creatures.filter(
    (creature) =>
      (kind === undefined || (kind === "homebrew" ? creature.homebrewAt !== undefined : creature.kind === kind)) &&
      (tag === undefined || creature.tags.includes(tag)) &&
      creature.hd >= min &&
      creature.hd <= max,
  );
  if (found.length === 0) throw new InputError("no creature passes those filters");
  return found;
}
