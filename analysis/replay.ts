// What happened in one fight?
import type { Loaded } from "../scenario/load.ts";
import { SeededBag } from "../sim/dice/dice.ts";
import { keyOf } from "../sim/dice/seed.ts";
import { InputError } from "../sim/errors.ts";
import { hint, squash } from "../sim/names.ts";
import type { Replay } from "../sim/system.ts";
import { systemFor, wordsOf } from "../sim/systems.ts";
import { MAX_FIGHTS } from "../sim/tally/tally.ts";
import type { FightResult } from "./fight.ts";
import { countText, trialsText } from "./figures.ts";
import { FORMAT_VERSION, seedOf } from "./record.ts";

export interface ReplayResult extends Replay {
  formatVersion: number;
  name: string;
  seed: string;
  fight: number;
  /** Of a campaign, if only one night of it is told. */
  night?: number;
  warnings: string[];
}

/** Fights are numbered from 0. */
export function replayFight(loaded: Loaded, fight: number, givenSeed?: string | number, night?: number): ReplayResult {
  if (!(Number.isInteger(fight) && fight >= 0 && fight < MAX_FIGHTS))
    throw new InputError(`a ${wordsOf(loaded.scenario).one}'s number must be a whole number from 0 to ${countText(MAX_FIGHTS - 1)}`);
  const { scenario, warnings } = loaded;
  if (night !== undefined && systemFor(scenario).levels === undefined) throw new InputError("only a campaign has nights to open");
  const seed = seedOf(loaded, givenSeed);
  const { events, sections } = systemFor(scenario).replay(scenario, new SeededBag(keyOf(seed)), fight, loaded.module?.exports, night);
  return {
    formatVersion: FORMAT_VERSION,
    name: scenario.name,
    seed,
    fight,
    ...(night !== undefined && { night }),
    warnings,
    sections,
    events,
  };
}

/** By id, such as `typical-loss` or `ability:Breath Weapon`, or by label. */
export function findExample({ examples, fights, scenario }: FightResult, name: string): number {
  const wanted = [squash(name), squash(`ability:${name}`)];
  const matches = examples.filter(({ id, label }) => wanted.includes(squash(id)) || wanted.includes(squash(label)));
  if (matches.length > 0) return Math.min(...matches.map(({ fight }) => fight));
  const known = [...new Set(examples.map(({ id }) => id.replace(/^ability:/, "")))];
  throw new InputError(`none of ${trialsText(fights, wordsOf(scenario))} is an example of '${name}'; ${hint(name, known)}`);
}
