// The same adventure, as hard, for a party of another size or level.

import type { Subject } from "../../scenario/subject.ts";
import { NO_CHANGE } from "../../sim/authoring.ts";
import { InputError } from "../../sim/errors.ts";
import type { Runner } from "../../sim/job.ts";
import type { Scenario } from "../../sim/system.ts";
import { systemNamed, wordsOf } from "../../sim/systems.ts";
import { roughFigure, trialsText } from "../figures.ts";
import type { Estimate } from "../intervals.ts";
import { labelText } from "../label.ts";
import { runOptions, type ValuesOf, wholeNumbers } from "../options.ts";
import type { StudyResult } from "../study.ts";
import { distinct, StudyRunner, shownMeasures, tacticsNote, trialOf } from "../study.ts";
import { authoringOf, type ScaledDay, Scaler } from "./scaler.ts";

const USUAL_PLAYERS = [3, 4, 5, 6];
const MOST_PLAYERS = 12;
const MOST_ROWS = 40;
export const CONFIRMING = 4000;
const ROUGH_BELOW = 1000;

export const SCALE_OPTIONS = {
  players: wholeNumbers("--players <sizes>", "party sizes, as in 3..6 or 3,5 (default: 3..6, or the party's own with --levels)"),
  levels: wholeNumbers("--levels <levels>", "party levels, as in 2..4 (default: the party's own)"),
  ...runOptions(`fresh fights to confirm each row, which the search grows with (default: ${CONFIRMING})`),
};

export type ScaleOptions = ValuesOf<typeof SCALE_OPTIONS>;

export interface ScaleRow extends ScaledDay {
  players: number;
  level: number;
  /** As a scenario lists them, and in words. */
  party: readonly object[];
  partyWords: string;
  /** It is the party that the scenario was written for. */
  isOwn: boolean;
  /** Such as "5 players". */
  name: string;
}

export interface ScaleResult extends StudyResult<"scale"> {
  fights: number;
  /** As it was written. */
  difficulty: string;
  metrics: Record<string, Estimate>;
  rows: ScaleRow[];
  scenario: Scenario;
}

function partiesAskedFor({ players, levels }: ScaleOptions, own: { players: number; level: number }): { players: number; level: number }[] {
  const sizes = [...new Set(players ?? (levels === undefined ? USUAL_PLAYERS : [own.players]))];
  if (sizes.length === 0 || sizes.some((size) => !Number.isInteger(size) || size < 1 || (size > MOST_PLAYERS && size !== own.players)))
    throw new InputError(`--players: each must be a whole number from 1 to the limit of ${MOST_PLAYERS}`);
  const parties = [...new Set(levels ?? [own.level])].flatMap((level) => sizes.map((size) => ({ players: size, level })));
  if (parties.length > MOST_ROWS)
    throw new InputError(`that is ${parties.length} parties, past the limit of ${MOST_ROWS}; ask for fewer sizes or levels`);
  return parties;
}

export async function scaleWith(study: StudyRunner, subject: Subject, options: ScaleOptions): Promise<ScaleResult> {
  const { loaded } = subject;
  const { scenario } = loaded;
  const authoring = authoringOf(scenario);
  const own = authoring.partyOf(scenario);
  const { fights = CONFIRMING } = options;
  const known = systemNamed(scenario.system).studies.arena?.levels ?? [];
  if (options.levels?.length === 0 || options.levels?.some((level) => !known.includes(level)))
    throw new InputError(`--levels: each must be from ${known[0]} to ${known.at(-1)}`);
  // All at once, so that a party that cannot be made is refused before any is played.
  const parties = partiesAskedFor(options, own).map((party) => {
    const atLevel = subject.with(authoring.levelChange(scenario, party.level)).loaded;
    return { ...party, warnings: atLevel.warnings, scenario: authoring.withPlayers(atLevel.scenario, party.players) };
  });
  const scaler = new Scaler(study, loaded, fights);
  const rows = await Promise.all(
    parties.map(async ({ players, level, scenario: changed }): Promise<ScaleRow> => {
      const isOwn = players === own.players && level === own.level;
      const leaning = Math.sign(Math.sign(players - own.players) + Math.sign(level - own.level));
      const { words, entries } = authoring.partyOf(changed);
      const name = `${players} player${players === 1 ? "" : "s"}${options.levels === undefined ? "" : ` at level ${level}`}`;
      return { name, players, level, partyWords: words, isOwn, ...(await scaler.scale(changed, isOwn, leaning)), party: entries };
    }),
  );

  const { target, risk, win, wear } = await scaler.yardstick();
  const { many } = wordsOf(scenario);
  const others = rows.filter(({ isOwn }) => !isOwn);
  const told = others.map((row) => {
    const changed = row.encounters?.filter(({ change }) => change !== NO_CHANGE).length;
    return `${row.name}: ${changed ? `change ${changed} encounter${changed === 1 ? "" : "s"}` : row.change}${row.isKept ? "" : ", which is only the nearest"}.`;
  });
  return {
    ...study.head("scale", scenario),
    verdict: [
      `As written, for ${own.players} at level ${own.level}, it is ${labelText(target.label)}, with a disaster in ${roughFigure(target.metrics[risk], "rate")} of ${many}.`,
      ...told,
    ].join(" "),
    warnings: distinct(
      others.flatMap((row) =>
        row.isKept ? [] : [`For ${row.name}, no change of numbers or health was found that keeps both the label and the risk.`],
      ),
      fights < ROUGH_BELOW
        ? [`With only ${trialsText(fights, wordsOf(scenario))}, these changes are rough; another seed may find others.`]
        : [],
      loaded.warnings,
      ...parties.map(({ warnings }) => warnings),
    ),
    notes: [
      `Each row is the smallest change of numbers that keeps the label and about the same risk, with a change of health only where numbers cannot. It was then played on ${trialsText(fights, wordsOf(scenario))} that the search did not see.`,
      tacticsNote(scenario),
    ],
    measures: shownMeasures(scenario.system, trialOf(loaded).measures.metrics, risk, [win, wear]),
    fights,
    difficulty: target.label.grades[target.label.value],
    metrics: target.metrics,
    rows,
    scenario,
  };
}

export function runScale(subject: Subject, runner: Runner, options: ScaleOptions = {}): Promise<ScaleResult> {
  return scaleWith(new StudyRunner(runner, options, subject.loaded), subject, options);
}
