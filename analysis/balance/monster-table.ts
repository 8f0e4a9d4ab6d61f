// The monsters' ratings, from the rater of `rank monsters` with fewer fights, beside the edition before.
import { capitalised, listed, withThe } from "../../sim/names.ts";
import type { Creature } from "../../sim/studies.ts";
import { square } from "../arithmetic.ts";
import { NO_DIFFERENCE } from "../differences.ts";
import { ratingText, trialsText } from "../figures.ts";
import { type Estimate, halfWidth } from "../intervals.ts";
import { constant, covarianceOf, errorOf, minus } from "../noisy.ts";
import { causesOf, traitEffects } from "../rank/causes.ts";
import { briefWarningsAbout, openRatingContext, type RatingContext } from "../rank/context.ts";
import { countsOf, gapOf, labelWarnings, MISRATED_BY, RATING_FIGHTS } from "../rank/monsters.ts";
import { Rater, type Rating } from "../rank/rater.ts";
import { clearlyBeyond } from "../significance.ts";
import type { StudyRunner } from "../study.ts";
import { type Both, type Edition, forBoth } from "./editions.ts";
import { judgeGaps, withMoves } from "./judge.ts";
import type { BalanceRow, Comparison, Finding, Part } from "./result.ts";
import { withInterval } from "./words.ts";

export const MONSTERS = "monsters";
/** On the system's scale. */
export const SMALLEST_MOVE = 0.25;

/** Each rating keeps its own error, and the dice that they share say how closely the two go together. */
function changeBetween(after: Rating, before: Rating | undefined): Comparison {
  if (before === undefined) return { before: null, change: null };
  if (after.rating === null || before.rating === null)
    return { before: before.rating, change: after.rating === before.rating ? NO_DIFFERENCE : null };
  // A rating that is only a bound has no noise.
  const [now, then] = [after.noisy ?? constant(after.rating.value), before.noisy ?? constant(before.rating.value)];
  const gap = minus(now, then);
  if (gap.value === 0 && errorOf(gap) === 0) return { before: before.rating, change: NO_DIFFERENCE };
  const errors = errorOf(now) * errorOf(then);
  const together = errors === 0 || errorOf(gap) === 0 ? 0 : covarianceOf(now, then) / errors;
  const [a, b] = [halfWidth(after.rating), halfWidth(before.rating)];
  const half = Math.sqrt(Math.max(0, square(a) + square(b) - 2 * together * a * b));
  return { before: before.rating, change: { value: gap.value, low: gap.value - half, high: gap.value + half } };
}

function gapIn({ rating, label = 0, bound }: Pick<BalanceRow, "rating" | "label" | "bound">): Estimate {
  return gapOf({ rating, label, bound });
}

function judged(rows: readonly BalanceRow[]): BalanceRow[] {
  const isOut = clearlyBeyond(rows.map(gapIn), MISRATED_BY);
  const shifts = rows.flatMap((row) => {
    const { change } = row;
    const { value, low, high } = gapIn(row);
    const back = (change?.value ?? 0) / 2;
    return change ? [{ row, change, midway: { value: value - back, low: low - back, high: high - back } }] : [];
  });
  const verdicts = judgeGaps(shifts, SMALLEST_MOVE);
  return rows.map((row, index) => {
    const verdict = verdicts[shifts.findIndex((shift) => shift.row === row)];
    return { ...row, ...(isOut[index] && { outOfLine: gapIn(row).value > 0 ? "strong" : "weak" }), ...(verdict && { verdict }) };
  });
}

/** It was picked for its rating, so it is rated again on fresh dice. */
async function confirm(study: StudyRunner, context: RatingContext, scale: Rater, creature: Creature): Promise<Finding[]> {
  const rater = new Rater(study, context, { fights: Math.min(RATING_FIGHTS, 3 * scale.fights), purpose: "fresh", scale });
  study.expectFights(rater.fightsForEach);
  const rated = await rater.rate(creature);
  const { id, name, label } = creature;
  const gap = gapOf({ ...rated, label });
  if (rated.rating === null || !clearlyBeyond([gap], MISRATED_BY)[0]) return [];
  const traits = await traitEffects(study, context, rater, creature, rated, gap.value);
  const causes = causesOf(traits, gap.value).map((cause) => cause.name);
  const cause = causes.length === 0 ? undefined : listed(causes.slice(0, 2));
  const rates = rated.bound === undefined ? withInterval(rated.rating) : ratingText(rated);
  const why = cause === undefined ? "No one cause stands out." : `That is chiefly from its ${cause}.`;
  const text = `${capitalised(withThe(name))} has ${context.scale.name} ${label} but rates ${rates}. ${why}`;
  return [{ table: MONSTERS, ids: [id], estimate: rated.rating, cause, text }];
}

export async function monsterTable(study: StudyRunner, editions: Both<Edition>, levels: readonly number[], fights: number): Promise<Part> {
  const { after, before } = await forBoth(editions, async ({ subject }) => {
    const context = openRatingContext(subject, "reference", levels);
    const rater = new Rater(study, context, { fights, byFold: true });
    const { creatures } = context.stage;
    const ratings = await study.each(creatures, (creature) => rater.rate(creature));
    return { context, rater, ratings: new Map(creatures.map(({ id }, index) => [id, ratings[index]])) };
  });
  const { context, rater } = after;
  const { creatures } = context.stage;
  const plain = creatures.map(({ id, name, label }): BalanceRow => {
    const rated = after.ratings.get(id) as Rating;
    const { rating, bound, profile } = rated;
    return { id, name, rating, ...(before && changeBetween(rated, before.ratings.get(id))), label, bound, counts: countsOf(profile) };
  });
  const rows = withMoves(judged(plain), SMALLEST_MOVE);
  const furthest = (["strong", "weak"] as const).flatMap((side) => {
    const [row] = rows.filter(({ outOfLine }) => outOfLine === side).sort((a, b) => Math.abs(gapIn(b).value) - Math.abs(gapIn(a).value));
    return creatures.filter(({ id }) => id === row?.id);
  });
  const findings = (await Promise.all(furthest.map((creature) => confirm(study, context, rater, creature)))).flat();
  const { name: scale, yardstick } = context.scale;
  const about = `A rating of 5 means that parties beat it in the same numbers as ${yardstick}, under the same rules. Each count tried had ${trialsText(fights, context.words)}; a ranking of monsters plays more. One is out of line if it is clearly more than ${MISRATED_BY} from its ${scale}.`;
  rows.sort((a, b) => (b.rating?.value ?? Number.MAX_SAFE_INTEGER) - (a.rating?.value ?? Number.MAX_SAFE_INTEGER));
  const out = rows.filter(({ outOfLine }) => outOfLine);
  const others = rows.filter(({ outOfLine }) => !outOfLine);
  return {
    id: MONSTERS,
    table: { rows, summary: { about, scale }, findings },
    warnings: [
      ...labelWarnings(context),
      ...briefWarningsAbout(context, out, "Creatures that are out of line, and"),
      ...briefWarningsAbout(context, others, "Other creatures that are"),
    ],
  };
}
