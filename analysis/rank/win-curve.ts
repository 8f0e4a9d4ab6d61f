// How many of one foe a party beats 7 times in 10, as a real number. The log-odds of a win fall in a nearly straight line against the
// logarithm of the count, so two neighbouring counts and that line's slope place the crossing, with few fights wasted.

import { sum } from "simple-statistics";
import type { Lineup } from "../../sim/studies.ts";
import { mergeTallies, type Tally } from "../../sim/tally/tally.ts";
import { exp, ln, square } from "../arithmetic.ts";
import { derived, meanOf, type Noisy, withDoubt } from "../noisy.ts";
import type { StudyRunner } from "../study.ts";
import { matchAgainst, type RatingContext } from "./context.ts";

/** Above even odds, since a party that sometimes has a spell to end any fight wins nearly half of them against any number. */
const WIN_RATE = 0.7;
export const ODDS = "7 times in 10";
/** The counts that are played. A pair is two neighbours, and goes by the index of the smaller. */
export const RUNGS = [1, 2, 3, 4, 6, 8, 11, 15, 20, 27, 37, 50, 68, 92, 125];
export const LAST_PAIR = RUNGS.length - 2;
/** A count is first tried with this many fights, or a quarter of all that it is to have. */
const LEAST_SCOUTING = 32;
/** A pair is left only if it is this many standard errors to one side of that rate, so that close rivals keep to the same fights. */
const CLEARLY = 1.5;
const MOST_MARGIN = 0.2;
/** How far a party's slope is taken to stray from the usual one, as a share of it. */
const SLOPES_DIFFER_BY = 0.3;
/** No fight is taken to depend on numbers less than this. */
const LEAST_SLOPE = 0.7;

/** One party against one foe, in any number. */
export class WinCurve {
  private readonly tallies = new Map<number, Tally>();

  /** Curves with the same `dice` play the same fights. `expected` of its fights are in the progress bar already. */
  constructor(
    private readonly study: StudyRunner,
    private readonly context: RatingContext,
    private readonly match: { id: string; lineup: Lineup; dice: string },
    private expected: number,
  ) {}

  /** The win rate on a rung, after at least so many fights there. */
  async winsOn(rung: number, fights: number): Promise<Noisy> {
    const { study, context, match } = this;
    // Neighbours have different dice, or they would roll the same few parties. A pair that moves by one then keeps both sets.
    const dice = `${match.dice} ${rung % 2}`;
    const known = this.tallies.get(rung);
    const more = fights - (known?.fights ?? 0);
    if (more > 0) {
      study.expectFights(Math.max(0, more - this.expected));
      this.expected = Math.max(0, this.expected - more);
      const playable = matchAgainst(context, [{ id: match.id, count: RUNGS[rung] }], match.lineup);
      const played = await study.run(study.job(playable, { purpose: dice, byFold: true }), fights - more, fights);
      this.tallies.set(rung, mergeTallies(known, played));
    }
    const tally = this.tallies.get(rung) as Tally;
    const wins = meanOf(tally, context.winIndex, dice);
    // Fights that all went one way show no spread, though the next might go the other.
    return wins.value > 0 && wins.value < 1 ? wins : withDoubt(wins, `${dice} ${rung}`, 1 / (tally.fights + 2));
  }

  winsOnEach(rungs: readonly number[], fights: number): Promise<Noisy[]> {
    return Promise.all(rungs.map((rung) => this.winsOn(rung, fights)));
  }

  /** Walks from the pair `from` to one that is near the wanted rate. `isOffScale` says that the counts ended first. */
  async settle(from: number, fights: number): Promise<{ pair: number; isOffScale: boolean }> {
    const scouting = Math.min(fights, Math.max(LEAST_SCOUTING, Math.ceil(fights / 4)));
    const margin = Math.min(MOST_MARGIN, CLEARLY * Math.sqrt((WIN_RATE * (1 - WIN_RATE)) / scouting));
    for (let pair = from; ; ) {
      const [few, many] = await this.winsOnEach([pair, pair + 1], scouting);
      const step = Number(many.value > WIN_RATE + margin) - Number(few.value < WIN_RATE - margin);
      if (step === 0 || pair + step < 0 || pair + step > LAST_PAIR) return { pair, isOffScale: step !== 0 };
      pair += step;
    }
  }
}

/** Half a win and half a loss are added, which keeps the log-odds finite and all but unbiased. */
function smoothed(wins: number, fights: number): number {
  return (wins * fights + 0.5) / (fights + 1);
}

/** How fast the log-odds fall, by weighted least squares, and the variance of that. */
function lineThrough(rungs: readonly number[], wins: readonly number[], fights: number): { slope: number; variance: number } {
  const points = rungs.map((rung, index) => {
    const rate = smoothed(wins[index], fights);
    return { x: ln(RUNGS[rung]), y: ln(rate / (1 - rate)), weight: fights * rate * (1 - rate) };
  });
  const middle = sum(points.map(({ x, weight }) => weight * x)) / sum(points.map(({ weight }) => weight));
  const information = sum(points.map(({ x, weight }) => weight * square(x - middle)));
  return { slope: -sum(points.map(({ x, y, weight }) => weight * (x - middle) * y)) / information, variance: 1 / information };
}

export function slopeOver(rungs: readonly number[], wins: readonly Noisy[], fights: number): Noisy {
  return derived((...rates) => Math.max(LEAST_SLOPE, lineThrough(rungs, rates, fights).slope), ...wins);
}

/** The logarithm of the count, from the wins on a pair. Its own slope counts against the usual one as far as its fights allow. */
export function logOfCount(pair: number, [few, many]: readonly Noisy[], fights: number, usualSlope: Noisy): Noisy {
  const [low, high] = [ln(RUNGS[pair]), ln(RUNGS[pair + 1])];
  const crossing = (a: number, b: number, usual: number): number => {
    const own = lineThrough([pair, pair + 1], [a, b], fights);
    const trust = 1 / (1 + own.variance / square(SLOPES_DIFFER_BY * usual));
    const slope = Math.max(LEAST_SLOPE, usual + trust * (own.slope - usual));
    // The curve of that slope which gives as many wins as were seen. Its odds midway between the counts solve a quadratic.
    const total = 2 * smoothed((a + b) / 2, 2 * fights);
    const apart = exp((slope * (high - low)) / 2);
    const linear = (apart + 1 / apart) * (1 - total);
    const odds = (Math.sqrt(square(linear) + 4 * total * (2 - total)) - linear) / (2 * (2 - total));
    return (low + high) / 2 + ln((odds * (1 - WIN_RATE)) / WIN_RATE) / slope;
  };
  return derived(crossing, few, many, usualSlope);
}
