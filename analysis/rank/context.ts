// What creatures are rated against: a party and its rules, with no foes yet.

import { refuseIneffective, withInputs } from "../../scenario/load.ts";
import { type LoadedModule, moduleWarnings } from "../../scenario/module.ts";
import type { Subject } from "../../scenario/subject.ts";
import { InputError } from "../../sim/errors.ts";
import { listed, wordAmong } from "../../sim/names.ts";
import { isRecord } from "../../sim/schema.ts";
import type { Arena, Creature, Lineup, Stage, Troop } from "../../sim/studies.ts";
import { systemNamed } from "../../sim/systems.ts";
import type { TrialWords } from "../../sim/trial-words.ts";
import type { Filter } from "../options.ts";
import { type Playable, tacticsNote, trialOf } from "../study.ts";
import { ENCOUNTER_KEYS, refuseSets } from "../unused.ts";

export interface RatingContext {
  system: string;
  words: TrialWords;
  stage: Stage;
  scale: Arena["scale"];
  levels: readonly number[];
  module: LoadedModule | undefined;
  /** One match, to read the metrics and the tactics from. */
  sample: Playable;
  /** A saved result's. */
  seed?: string;
  /** The index of the party's win rate among the metrics. */
  winIndex: number;
  warnings: string[];
  /** Where a homebrew creature was written. */
  placeOf(creature: Creature): string;
}

export function arenaOf(system: string | undefined): Arena {
  const { id, studies } = systemNamed(system);
  if (studies.arena === undefined) throw new InputError(`${id} has no bestiary to measure`);
  return studies.arena;
}

/** `party` names the system's usual party, which fills the keys that a subject of plain data lacks. */
export function openRatingContext(
  { inputs, module }: Subject,
  party: "reference" | "companions" | "given" = "reference",
  wanted?: readonly number[],
): RatingContext {
  refuseSets(inputs.set, (key) => ENCOUNTER_KEYS.includes(key), "this study picks its own encounters");
  if (party !== "given") refuseSets(inputs.set, (_, text) => /^party\b[^=]*\.level\s*=/i.test(text), "this study sets the party's level");
  const given = inputs.base === undefined ? {} : "data" in inputs.base && isRecord(inputs.base.data) ? inputs.base.data : undefined;
  const system = typeof given?.system === "string" ? given.system : inputs.system;
  const base = given === undefined || party === "given" ? inputs.base : { data: { ...arenaOf(system)[party], ...given } };
  return withInputs({ ...inputs, base }, ({ id, studies, words }, valid, { locate, saved }) => {
    const arena = arenaOf(id);
    const levels = wanted === undefined ? arena.levels : [...new Set(wanted)].sort((a, b) => a - b);
    if (levels.length === 0 || levels.some((level) => !arena.levels.includes(level)))
      throw new InputError(`levels must be whole numbers from ${arena.levels[0]} to ${arena.levels.at(-1)}`);
    const stage = arena.open(valid);
    const ineffective = refuseIneffective(stage.ineffective, saved);
    const { scenario, warnings } = stage.match([{ id: stage.yardsticks[0].id, count: 1 }]);
    const sample = { scenario, module };
    return {
      system: id,
      words: words(),
      stage,
      scale: arena.scale,
      levels,
      module,
      sample,
      seed: saved?.seed,
      winIndex: trialOf(sample).measures.metrics.findIndex((metric) => metric.id === studies.metrics[0]),
      warnings: [
        ...moduleWarnings(module, saved?.savedModule),
        ...ineffective,
        ...(party === "given" ? [] : stage.levelWarnings),
        ...warnings,
      ],
      placeOf: ({ homebrewAt }) => (homebrewAt === undefined ? "" : locate(["bestiary", homebrewAt])),
    };
  });
}

export function matchAgainst(
  { stage, module }: RatingContext,
  troops: readonly Troop[],
  lineup?: Lineup,
): Playable & { warnings: string[] } {
  return { ...stage.match(troops, lineup), module };
}

export function nearestLevel(levels: readonly number[], label: number): number {
  return levels.reduce((a, b) => (Math.abs(b - label) < Math.abs(a - label) ? b : a));
}

export function partyNotes({ stage, sample }: RatingContext): string[] {
  return [`The party: ${stage.party}.`, tacticsNote(sample.scenario)];
}

/** What is not simulated in these creatures. */
export function warningsAbout(context: RatingContext, creatures: readonly { id: string }[]): string[] {
  return creatures.flatMap(({ id }) => matchAgainst(context, [{ id, count: 1 }]).warnings);
}

/** The same in short, for many creatures: the book's are only named, in one line that begins with `lead`. */
export function briefWarningsAbout(context: RatingContext, creatures: readonly { id: string }[], lead: string): string[] {
  const own = (creature: Creature): string[] => warningsAbout(context, [creature]).filter((each) => !context.warnings.includes(each));
  const partial = [...new Set(creatures.map(({ id }) => id))].map((id) => context.stage.find(id)).filter((each) => own(each).length > 0);
  const names = partial.flatMap(({ name, homebrewAt }) => (homebrewAt === undefined ? [name] : []));
  return [
    ...partial.filter(({ homebrewAt }) => homebrewAt !== undefined).flatMap(own),
    ...(names.length === 0 ? [] : [`${lead} not simulated in full: ${listed(names)}. The bestiary says what is left out of each.`]),
  ];
}

export function selectCreatures({ stage: { creatures } }: RatingContext, filter: Filter): Creature[] {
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
