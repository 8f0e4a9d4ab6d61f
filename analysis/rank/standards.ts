// The standard fights of one edition of the rules, and how many foes any party beats in them.

import type { Contest, Lineup } from "../../sim/studies.ts";
import { exp } from "../arithmetic.ts";
import { average, derived, type Noisy } from "../noisy.ts";
import type { StudyRunner } from "../study.ts";
import { arenaOf, type RatingContext } from "./context.ts";
import { findEvenCount } from "./even-count.ts";
import { LAST_PAIR, logOfCount, RUNGS, slopeOver, WinCurve } from "./win-curve.ts";

/** As shares of the highest level. */
const USUAL_LEVELS = [0.1, 0.3, 0.5, 0.7, 1];
const GUESSING_FIGHTS = 24;
/** About this share of an even fight's foes are beaten at the odds that are wanted. */
const SHARE_OF_EVEN = 0.8;
/** On each of four counts. */
const MOST_STANDARD_FIGHTS = 64;
const LEAST_STANDARD_FIGHTS = 16;

/** One standard foe at one level, against the typical party. */
export interface Standard {
  level: number;
  id: string;
  pair: number;
  slope: Noisy;
  /** How many it beats. */
  count: number;
}

export interface Beaten {
  /** The geometric mean over a level's standard foes. */
  foes: Noisy;
  /** Where it was measured, for each foe. */
  pairs: number[];
  /** Against some foe, it loses to one or beats the most that are tried, so the count is extrapolated. */
  isOffScale: boolean;
}

/** Where fights are played. Editions that are close, such as the candidates of a search, may share their `standards`. */
export interface Ground {
  study: StudyRunner;
  context: RatingContext;
  standards: Standards;
  /** Grounds with the same purpose play on the same dice. */
  purpose: string;
}

export function levelsFor({ levels }: RatingContext, asked: readonly number[] | undefined): number[] {
  return asked === undefined ? USUAL_LEVELS.map((share) => Math.round(share * levels[levels.length - 1])) : [...levels];
}

/** The system's first contest, whose typical party sets the standard for all. */
export function leadContest({ system, stage }: RatingContext): Contest {
  return stage.contest(arenaOf(system).contests[0]);
}

export class Standards {
  private readonly contest: Contest;
  private readonly fights: number;
  private readonly guesses = new Map<string, Promise<number>>();
  private readonly known = new Map<number, Promise<Standard[]>>();

  /** They set out from the counts of `first`, so that two editions that play alike are measured on the very same fights. */
  constructor(
    private readonly study: StudyRunner,
    private readonly context: RatingContext,
    fights: number,
    private readonly first?: Standards,
  ) {
    this.contest = leadContest(context);
    this.fights = Math.max(LEAST_STANDARD_FIGHTS, Math.min(MOST_STANDARD_FIGHTS, fights));
  }

  private guess(level: number, id: string): Promise<number> {
    const search = { fights: GUESSING_FIGHTS, purpose: "search" };
    const find = async (): Promise<number> => {
      this.study.expectFights(2 * GUESSING_FIGHTS);
      const { count } = await findEvenCount(this.study, this.context, { id }, { level, party: this.contest.typical }, search);
      return Math.min(
        LAST_PAIR,
        RUNGS.findLastIndex((rung) => rung <= Math.max(1, SHARE_OF_EVEN * count)),
      );
    };
    const guess = this.guesses.get(`${level} ${id}`) ?? find();
    this.guesses.set(`${level} ${id}`, guess);
    return guess;
  }

  private async measure(level: number, id: string): Promise<Standard> {
    const { fights } = this;
    const match = { id, lineup: { level, party: this.contest.typical }, dice: `standard ${level} ${id}` };
    const curve = new WinCurve(this.study, this.context, match, 0);
    const { pair } = await curve.settle(await (this.first ?? this).guess(level, id), fights);
    const rungs = [pair, pair + 1, pair - 1, pair + 2].filter((rung) => rung in RUNGS);
    const wins = await curve.winsOnEach(rungs, fights);
    const slope = slopeOver(rungs, wins, fights);
    return { level, id, pair, slope, count: exp(logOfCount(pair, wins, fights, slope).value) };
  }

  at(level: number): Promise<Standard[]> {
    const standards = this.known.get(level) ?? Promise.all(this.contest.foes(level).map((id) => this.measure(level, id)));
    this.known.set(level, standards);
    return standards;
  }
}

/** `fights` is for each foe, and must be in the progress bar already. A party that is like another is measured `beside` it. */
export async function foesBeaten(ground: Ground, lineup: Lineup & { level: number }, fights: number, beside?: Beaten): Promise<Beaten> {
  const { study, context, standards, purpose } = ground;
  const each = Math.ceil(fights / 2);
  const measure = async ({ level, id, pair: usual, slope }: Standard, index: number) => {
    const curve = new WinCurve(study, context, { id, lineup, dice: `${purpose} ${level} ${id}` }, fights);
    const { pair, isOffScale } = await curve.settle(beside?.pairs[index] ?? usual, each);
    return { pair, isOffScale, log: logOfCount(pair, await curve.winsOnEach([pair, pair + 1], each), each, slope) };
  };
  const found = await Promise.all((await standards.at(lineup.level)).map(measure));
  return {
    foes: derived(exp, average(found.map(({ log }) => log))),
    pairs: found.map(({ pair }) => pair),
    isOffScale: found.some(({ isOffScale }) => isOffScale),
  };
}
