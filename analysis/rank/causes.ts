// What each ability and stat adds to a creature's rating.

import type { Creature } from "../../sim/studies.ts";
import { hypot } from "../arithmetic.ts";
import { type Estimate, halfWidth } from "../intervals.ts";
import type { StudyRunner } from "../study.ts";
import type { RatingContext } from "./context.ts";
import { findEvenCount, PROBES_FOR_A_COUNT } from "./even-count.ts";
import type { Rater, Rating } from "./rater.ts";

/** Of the gap between rating and label, the share that makes a trait the cause, and the share that makes it a part of it. */
const MOST_OF_IT = 0.5;
const PART_OF_IT = 0.2;

export interface TraitEffect {
  name: string;
  /** A stat is set against the yardstick's for its HD. */
  isAbility: boolean;
  /** The rating with it, less the rating without. */
  adds: Estimate;
}

/** The levels a quarter and three quarters of the way through those that its rating rests on. */
function informativeLevels({ weights }: Rating): number[] {
  let total = 0;
  const running = [...weights].map(([level, weight]) => {
    total += weight;
    return { level, total };
  });
  return [...new Set([0.25, 0.75].map((share) => running.find((each) => each.total >= share)?.level ?? running[0].level))];
}

/** The traits that clearly push the rating away from the label, the largest first. */
export function causesOf(effects: readonly TraitEffect[], gap: number, share = PART_OF_IT): TraitEffect[] {
  const push = ({ adds }: TraitEffect): number => adds.value * Math.sign(gap);
  return effects
    .filter((effect) => push(effect) > Math.max(halfWidth(effect.adds), share * Math.abs(gap)))
    .sort((a, b) => push(b) - push(a));
}

/** With a `gap` to explain, the stats are tried only if no ability explains most of it. */
export async function traitEffects(
  study: StudyRunner,
  context: RatingContext,
  rater: Rater,
  creature: Creature,
  rated: Rating,
  gap?: number,
): Promise<TraitEffect[]> {
  if (rated.rating === null) return [];
  const { value } = rated.rating;
  const levels = informativeLevels(rated);
  const weights = new Map(levels.map((level) => [level, 1 / levels.length]));
  const ratingWithout = async (without: string | undefined): Promise<Estimate> => {
    study.expectFights(levels.length * PROBES_FOR_A_COUNT * rater.fights);
    const counts = levels.map(async (level) => {
      const search = { fights: rater.fights, purpose: "causes", guess: rated.profile.get(level)?.count };
      return [level, await findEvenCount(study, context, { id: creature.id, without }, { level }, search)] as const;
    });
    return (await rater.place(new Map(await Promise.all(counts)), weights, value)).rating;
  };
  const whole = await ratingWithout(undefined);
  const effectsOf = (abilities: boolean): Promise<TraitEffect[]> =>
    Promise.all(
      creature.traits
        .filter(({ isAbility }) => isAbility === abilities)
        .map(async (trait) => {
          const less = await ratingWithout(trait.name);
          // The two share their dice, so taking them as independent errs on the wide side.
          const [adds, half] = [whole.value - less.value, hypot(halfWidth(whole), halfWidth(less))];
          return { ...trait, adds: { value: adds, low: adds - half, high: adds + half } };
        }),
    );
  const abilities = await effectsOf(true);
  return gap !== undefined && causesOf(abilities, gap, MOST_OF_IT).length > 0 ? abilities : [...abilities, ...(await effectsOf(false))];
}
