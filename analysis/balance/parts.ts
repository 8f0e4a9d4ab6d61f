// The parts of a balance report, and how its fights are shared among them.
import { InputError } from "../../sim/errors.ts";
import type { Runner } from "../../sim/job.ts";
import { hint, listed, NameIndex } from "../../sim/names.ts";
import { systemNamed } from "../../sim/systems.ts";
import { runGameOptions } from "../advise/game-options.ts";
import { arenaOf, type RatingContext } from "../rank/context.ts";
import { PROBES_FOR_A_COUNT } from "../rank/even-count.ts";
import { type Ground, leadContest } from "../rank/standards.ts";
import { joinsEmptyPlace, partiesIn } from "../rank/worth.ts";
import type { StudyRunner } from "../study.ts";
import { contestTable, fightsInTable } from "./contest-table.ts";
import { type Both, type Editions, forBoth, groundsOf } from "./editions.ts";
import { MONSTERS, monsterTable } from "./monster-table.ts";
import { fightsInPace, measurePace, paceOf } from "./pace.ts";
import type { Part } from "./result.ts";
import { levelsText } from "./words.ts";

export const PACE = "pace";
const OPTIONS = "options";
/** In each standard fight, for all the parties of a table together. The classes get most, since they are judged level by level. */
const TABLE_FIGHTS = { classes: 2000, others: 640 };
const USUAL_FIGHTS: Readonly<Record<string, number>> = { [MONSTERS]: 8, [OPTIONS]: 12, [PACE]: 160 };
/** A part that is asked for alone gets this many times its fights. */
const ALONE = 3;
/** Two editions share one budget. A change on paired dice needs fewer fights than a rating does. */
const COMPARED = 0.5;
const LEAST_FIGHTS = 6;
/** A monster's or an option's fight costs about this many times a contest's, with the compiling. */
const OVERHEAD = 2;
const FEW_LEVELS = 4;
const OPTIONS_TRIED = 200;

export interface Task {
  id: string;
  /** For the progress bar. */
  fights: number;
  /** For sharing tasks among shards. */
  cost: number;
  play(): Promise<Part>;
}

export function partsOf({ system }: RatingContext): string[] {
  return [...arenaOf(system).contests, MONSTERS, ...(systemNamed(system).studies.coach ? [OPTIONS] : []), PACE];
}

/** `flag` is where the name was given. */
export function partNamed(typed: string, known: readonly string[], flag: string): string {
  const spellings = known.flatMap((each) => [each, each.replace(/(?<=ss)es$|s$/, "")].map((name) => [name, each] as const));
  const found = new NameIndex(spellings).find(typed.trim());
  if (found === undefined) throw new InputError(`${flag}: no table '${typed}'; ${hint(typed, known, `use ${listed(known, "or")}`)}`);
  return found;
}

/** In the report's order, and without those that begin above every level. The pace is in every report. */
function partsWanted(context: RatingContext, only: readonly string[] | undefined, levels: readonly number[]): string[] {
  const known = partsOf(context);
  if (only?.length === 0) throw new InputError(`--only needs a table, such as ${known[0]}`);
  const asked = only?.map((typed) => partNamed(typed, known, "--only"));
  return known.filter((id) => {
    const firstLevel = id in USUAL_FIGHTS ? 0 : context.stage.contest(id).firstLevel;
    const isReached = levels.some((level) => level >= firstLevel);
    if (!isReached && asked?.includes(id)) throw new InputError(`${id} begin at level ${firstLevel}`);
    return id === PACE || (isReached && (asked?.includes(id) ?? true));
  });
}

function usualFightsFor({ stage }: RatingContext, id: string): number {
  if (id in USUAL_FIGHTS) return USUAL_FIGHTS[id];
  const contest = stage.contest(id);
  return 2 * Math.ceil(TABLE_FIGHTS[joinsEmptyPlace(contest) ? "classes" : "others"] / partiesIn(contest) / 2);
}

export interface Work {
  study: StudyRunner;
  runner: Runner;
  editions: Editions;
  levels: readonly number[];
}

function taskFor({ study, runner, editions, levels }: Work, grounds: Both<Ground>, id: string, each: number, isFirst: boolean): Task {
  const { context, subject } = editions.after;
  const times = editions.before === undefined ? 1 : 2;
  const task = (fights: number, play: Task["play"], weight = 1): Task => ({ id, fights, cost: weight * fights, play });
  if (id === MONSTERS) {
    // There are many, so beside other parts they get every other level of a long list.
    const rated = isFirst || levels.length <= FEW_LEVELS ? levels : levels.filter((_, index) => index % 2 === 0);
    const fights = times * context.stage.creatures.length * rated.length * PROBES_FOR_A_COUNT * each;
    return task(fights, () => monsterTable(study, editions, rated, each), OVERHEAD);
  }
  if (id === PACE)
    return task(times * fightsInPace(context, levels, each), async () => {
      const figures = await forBoth(grounds, (ground) => measurePace(ground, (grounds.before ?? ground).standards, levels, each));
      return { id, pace: paceOf(context, levels, each, figures), warnings: [] };
    });
  if (id !== OPTIONS) return task(fightsInTable(grounds, id, levels, each), () => contestTable(grounds, id, levels, each));
  // The options are dear, so beside other parts they get one level.
  const tried = isFirst ? levels : [levels[Math.floor(levels.length / 2)]];
  const fights = tried.flatMap(leadContest(context).foes).length * OPTIONS_TRIED * each;
  const play = async (): Promise<Part> => {
    const found = await runGameOptions(subject, runner, { ...study.forPart(fights), levels: tried, fights: each });
    const about = `At ${levelsText(tried)}, under the rules on trial only; a study of the options alone plays more. ${found.notes.slice(0, 2).join(" ")}`;
    // Its warnings are about the party and the standard foes, which the report's head has.
    return { id, options: { about, verdict: found.verdict, rows: found.rows }, warnings: [] };
  };
  return task(fights, play, OVERHEAD);
}

/** `fights` is for the first part, and the others grow with it. */
export function tasksOf(work: Work, only: readonly string[] | undefined, fights: number | undefined): Task[] {
  const { context } = work.editions.after;
  const wanted = partsWanted(context, only, work.levels);
  // The edition before decides, so that a class added to it leaves the others' fights as they were.
  const usual = wanted.map((id) => usualFightsFor((work.editions.before ?? work.editions.after).context, id));
  const usualEffort = (only !== undefined && wanted.length <= 2 ? ALONE : 1) * (work.editions.before === undefined ? 1 : COMPARED);
  const effort = fights === undefined ? usualEffort : fights / usual[0];
  const each = usual.map((count) => Math.max(Math.min(LEAST_FIGHTS, fights ?? LEAST_FIGHTS), Math.round(effort * count)));
  const grounds = groundsOf(work.study, work.editions, Math.max(...each));
  return wanted.map((id, index) => taskFor(work, grounds, id, each[index], index === 0));
}
