// A creature's rating: the label of the yardstick that parties beat in the same numbers.

import { sum } from "simple-statistics";
import type { Creature } from "../../sim/studies.ts";
import { ln, square } from "../arithmetic.ts";
import { type Estimate, Z } from "../intervals.ts";
import { type Noisy, noiseOf } from "../noisy.ts";
import type { StudyRunner } from "../study.ts";
import { nearestLevel, type RatingContext } from "./context.ts";
import { type EvenCount, findEvenCount, MOST_FOES, PROBES_FOR_A_COUNT } from "./even-count.ts";

/** A level counts in full between the middle two counts, which are those that GMs field, and not at all outside the outer two. */
const INFORMATIVE_COUNTS = [0.55, 1.5, 8, MOST_FOES];
/** Every rating depends on the yardsticks, so they get this many times the fights. */
const YARDSTICK_FIGHTS = 2;

export type CountsByLevel = ReadonlyMap<number, EvenCount>;
/** The weight of each level. They sum to 1. */
export type Weights = ReadonlyMap<number, number>;

export interface Rating {
  /** Null if the party cannot hurt it at any level. */
  rating: Estimate | null;
  /** Set if it is off the scale, where the rating is only a bound. */
  bound?: "at-least" | "at-most";
  /** How the dice moved the rating, from a rater that is `byFold`. It says how closely two ratings on the same dice go together. */
  noisy?: Noisy;
  profile: CountsByLevel;
  weights: Weights;
}

export interface RaterOptions {
  fights: number;
  purpose?: string;
  /** Another rater, whose measured yardsticks are reused. */
  scale?: Rater;
  byFold?: boolean;
}

function weightOf({ count }: EvenCount): number {
  const [least, low, high, most] = INFORMATIVE_COUNTS.map(ln);
  const log = ln(count);
  return Math.max(0, Math.min(1, (log - least) / (low - least), (most - log) / (most - high)));
}

/** The weighted mean of the logarithm of the even count. */
function scoreOf(profile: CountsByLevel, weights: Weights): { score: number; variance: number } & Pick<Noisy, "noise"> {
  const terms = [...weights].map(([level, weight]) => ({ weight, ...(profile.get(level) as EvenCount) }));
  return {
    score: sum(terms.map(({ weight, count }) => weight * ln(count))),
    variance: sum(terms.map(({ weight, count, error }) => square((weight * error) / count))),
    noise: noiseOf(terms.map(({ weight, count, noisy }) => [weight / count, noisy])),
  };
}

export class Rater {
  readonly fights: number;
  private readonly purpose: string;
  private readonly scale: Rater;
  private readonly byFold: boolean | undefined;
  private readonly yardsticks = new Map<number, Promise<CountsByLevel>>();

  constructor(
    private readonly study: StudyRunner,
    private readonly context: RatingContext,
    { fights, purpose = "rating", scale, byFold }: RaterOptions,
  ) {
    this.fights = fights;
    this.purpose = purpose;
    this.scale = scale ?? this;
    this.byFold = byFold;
  }

  get fightsForEach(): number {
    return this.context.levels.length * PROBES_FOR_A_COUNT * this.fights;
  }

  /** Starts at the level of the creature's label. Each other level's first guess is its neighbour's count, scaled as in `like`. */
  private async profileOf({ id, label }: Creature, fights: number, purpose: string, like?: CountsByLevel): Promise<CountsByLevel> {
    const { levels, stage } = this.context;
    const ownLevel = nearestLevel(levels, label);
    const at = (level: number, guess: number): Promise<EvenCount> =>
      findEvenCount(this.study, this.context, { id }, { level }, { fights, purpose, guess, byFold: this.byFold });
    const usual = (level: number): number => like?.get(level)?.count ?? (2 * stage.partySize * (level + 0.5)) / (label + 0.5);
    const profile = new Map([[ownLevel, await at(ownLevel, usual(ownLevel))]]);
    const onwards = async (next: readonly number[]): Promise<void> => {
      for (const [index, level] of next.entries()) {
        const last = next[index - 1] ?? ownLevel;
        const before = profile.get(last) as EvenCount;
        // Crowds are the slowest fights, and a party that never lost to the largest will not lose at a higher level.
        const outgrown = level > last && before.tooWeak && before.nearest.win === 1;
        profile.set(level, outgrown ? before : await at(level, (before.count * usual(level)) / usual(last)));
      }
    };
    await Promise.all([onwards(levels.filter((level) => level > ownLevel)), onwards(levels.filter((level) => level < ownLevel).reverse())]);
    return new Map([...profile].sort(([a], [b]) => a - b));
  }

  /** Measured when first needed, so that rating one creature plays only the yardsticks near it. */
  private yardstick(index: number): Promise<CountsByLevel> {
    const known = this.yardsticks.get(index);
    if (known !== undefined) return known;
    this.study.expectFights(YARDSTICK_FIGHTS * this.fightsForEach);
    const profile = this.profileOf(
      this.context.stage.yardsticks[index],
      YARDSTICK_FIGHTS * this.fights,
      `${this.purpose} yardstick ${index}`,
    );
    this.yardsticks.set(index, profile);
    // One that was cancelled is measured again when next wanted.
    profile.catch(() => this.yardsticks.delete(index));
    return profile;
  }

  private yardstickBelow(label: number): number {
    const { yardsticks } = this.context.stage;
    return Math.max(
      0,
      Math.min(
        yardsticks.length - 2,
        yardsticks.findLastIndex((yardstick) => yardstick.label <= label),
      ),
    );
  }

  /** Interpolates between the two yardsticks that straddle it, starting the search at `label`. */
  async place(profile: CountsByLevel, weights: Weights, label: number): Promise<Pick<Rating, "bound" | "noisy"> & { rating: Estimate }> {
    const { yardsticks } = this.context.stage;
    const own = scoreOf(profile, weights);
    const top = yardsticks.length - 1;
    const scoreAt = async (index: number): Promise<ReturnType<typeof scoreOf>> => scoreOf(await this.scale.yardstick(index), weights);
    let below = this.yardstickBelow(label);
    while (below > 0 && (await scoreAt(below)).score < own.score) below--;
    while (below < top - 1 && (await scoreAt(below + 1)).score >= own.score) below++;
    const [weaker, stronger] = await Promise.all([scoreAt(below), scoreAt(below + 1)]);
    const span = yardsticks[below + 1].label - yardsticks[below].label;
    const fall = Math.max(weaker.score - stronger.score, 0.01);
    const along = (weaker.score - own.score) / fall;
    const half = (Z * span * Math.sqrt(own.variance + square(1 - along) * weaker.variance + square(along) * stronger.variance)) / fall;
    const value = yardsticks[below].label + along * span;
    const within = (rating: number): number => Math.max(0, Math.min(yardsticks[top].label, rating));
    const rating = { value: within(value), low: within(value - half), high: within(value + half) };
    const noise = noiseOf([
      [-span / fall, own],
      [(span * (1 - along)) / fall, weaker],
      [(span * along) / fall, stronger],
    ]);
    const noisy = { value: rating.value, noise };
    return value > yardsticks[top].label ? { rating, noisy, bound: "at-least" } : { rating, noisy };
  }

  async rate(creature: Creature): Promise<Rating> {
    const usual = await this.scale.yardstick(this.yardstickBelow(creature.label));
    const profile = await this.profileOf(creature, this.fights, this.purpose, usual);
    const hurtable = [...profile].filter(([, { unhurtable }]) => !unhurtable);
    if (hurtable.length === 0) return { rating: null, profile, weights: new Map() };
    // Where the party cannot hurt it, one is too many. That level weighs as it does for the yardstick of its label.
    const shares = [...profile].map(([level, even]) => ({
      level,
      share: weightOf(even.unhurtable ? (usual.get(level) as EvenCount) : even),
    }));
    const total = sum(shares.map(({ share }) => share));
    if (total > 0) {
      const weights = new Map(shares.flatMap(({ level, share }) => (share > 0 ? [[level, share / total]] : [])));
      return { ...(await this.place(profile, weights, creature.label)), profile, weights };
    }
    // No level is informative, so the rating is only a bound: the party beats the creature in any numbers, or never.
    const harmless = hurtable.find(([, { tooWeak }]) => tooWeak);
    const [level, even] = harmless ?? hurtable[hurtable.length - 1];
    const weights = new Map([[level, 1]]);
    const edge = new Map([[level, { ...even, count: harmless ? MOST_FOES - 1 : INFORMATIVE_COUNTS[0] }]]);
    const { rating } = await this.place(edge, weights, creature.label);
    const top = this.context.stage.yardsticks[this.context.stage.yardsticks.length - 1].label;
    return {
      rating: { ...rating, ...(harmless ? { low: 0 } : { high: top }) },
      bound: harmless ? "at-most" : "at-least",
      profile,
      weights,
    };
  }
}
