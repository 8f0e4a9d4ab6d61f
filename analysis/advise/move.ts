// What is the best move now?
import type { Loaded } from "../../scenario/load.ts";
import type { Coach, Side, Turn } from "../../sim/advice.ts";
import type { Runner } from "../../sim/job.ts";
import { listed } from "../../sim/names.ts";
import type { Scenario } from "../../sim/system.ts";
import { countText, roughFigure } from "../figures.ts";
import type { Estimate } from "../intervals.ts";
import type { FightOptions } from "../options.ts";
import { type StudyResult, shownMeasures, tacticsNote } from "../study.ts";
import { fightsWithin } from "./effort.ts";
import { bestFirst, type Choice, type Entrant, isClearGain, isClearLoss, type Measured, Racecourse, SCORE_NOTE } from "./race.ts";

/** About a second of one core. */
const BUDGET = 1e6;
/** Less work than this would be over before new workers had reached their pace. */
const WORTH_WORKERS = 10e6;
const MOVES_SHOWN = 4;
/** In multiples of the fights that confirm a move. */
const RACE = 8;
const AS_USUAL = "As the tactics would play";

export interface MoveChoice extends Choice {
  /** It cannot be told from the best. */
  contends: boolean;
}

export interface MoveResult extends StudyResult<"advise-move"> {
  who: string;
  side: Side;
  fights: number;
  /** The best few moves, the best first. */
  choices: MoveChoice[];
  /** With the turn left to the scenario's tactics. */
  usual: Record<string, Estimate>;
  scenario: Scenario;
}

function verdictOf({ metrics: { win, disaster } }: Coach, who: string, choices: readonly MoveChoice[], usual: Choice["metrics"]): string {
  const odds = (metrics: Choice["metrics"]): string =>
    `the party wins ${roughFigure(metrics[win], "rate")} of the time, and the chance of a disaster is ${roughFigure(metrics[disaster], "rate")}`;
  const [best, next] = choices;
  if (best === undefined)
    return `${who} has no move to choose: an ability, a condition or the scene settles this turn. From here ${odds(usual)}.`;
  if (next === undefined) return `${who} has only one move: “${best.name}”. Then ${odds(best.metrics)}.`;
  const contenders = choices.filter(({ contends }) => contends).map(({ name }) => `“${name}”`);
  if (contenders.length > 1)
    return `${who}'s best moves cannot be told apart: ${listed(contenders)}. After the first, ${odds(best.metrics)}.`;
  return `${who}'s best move is “${best.name}”. Then ${odds(best.metrics)}. After the next best, “${next.name}”, ${odds(next.metrics)}.`;
}

function startingNoWorkers(runner: Runner): Runner {
  return { lanes: runner.lanes, run: (job, from, to, options) => runner.run(job, from, to, { ...options, isLast: true }) };
}

export async function adviseMove(loaded: Loaded, coach: Coach, turn: Turn, runner: Runner, options: FightOptions): Promise<MoveResult> {
  const { scenario } = loaded;
  const { who, side, moves } = turn;
  const effort = RACE + MOVES_SHOWN + 1;
  const { fights = fightsWithin(BUDGET / effort, turn.work) } = options;
  const isShort = effort * fights * turn.work < WORTH_WORKERS;
  const course = new Racecourse(loaded, coach, side, isShort ? startingNoWorkers(runner) : runner, options);
  course.study.expectFights(effort * fights);
  const warnings = await course.warnings();

  const finalists =
    moves.length <= MOVES_SHOWN
      ? moves
      : (await course.race(scenario, moves, { fights: RACE * fights, finalists: MOVES_SHOWN })).map(([move]) => move);
  const usual: Entrant = { name: AS_USUAL, scenario };
  const against = (base: Entrant): Promise<Measured[]> =>
    course.confirm(
      base,
      [...finalists, usual].filter((each) => each !== base),
      fights,
    );
  const rankedIn = (all: Measured[]): Measured[] => bestFirst(all.filter(({ name }) => name !== AS_USUAL));
  let measured = await against(finalists[0] ?? usual);
  // Differences are measured from the base, so one that is clearly beaten gives up its place.
  const [top] = rankedIn(measured);
  if (top !== undefined && isClearGain(top.gain)) measured = await against(finalists.find(({ name }) => name === top.name) ?? usual);

  const choices = rankedIn(measured).map(({ name, metrics, gain }) => ({ name, metrics, contends: !isClearLoss(gain) }));
  const { metrics, gain } = measured[measured.length - 1];
  const doubt = isClearGain(gain) ? " What the tactics would do is better still." : "";
  return {
    ...course.study.head("advise-move", scenario),
    verdict: `${verdictOf(coach, who, choices, metrics)}${doubt}`,
    warnings,
    notes: [
      `Moves tried: ${moves.length}, with alike targets as one; among many, a slightly better one can be missed. After the move, everyone plays as usual. The figures are from ${countText(fights)} fresh fights of each, with the same dice. ${SCORE_NOTE}`,
      ...turn.notes,
      tacticsNote(scenario),
    ],
    measures: shownMeasures(scenario.system, course.measures.metrics),
    who,
    side,
    fights,
    choices,
    usual: metrics,
    scenario,
  };
}
