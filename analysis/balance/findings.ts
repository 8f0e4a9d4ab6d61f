// What is most out of line in a contest. It was picked for its figure, so it is played again on fresh dice, and told from those.
import { capitalised } from "../../sim/names.ts";
import { estimateOf, minus } from "../noisy.ts";
import type { Ground } from "../rank/standards.ts";
import { type Entry, fightsIn, joinsEmptyPlace, measureEntries, type Plan, rate } from "../rank/worth.ts";
import { isClear } from "../significance.ts";
import { type Field, fieldsByLevel, limitsFor, overAllLevels, ratioOf, spreadOf } from "./evenness.ts";
import type { Finding } from "./result.ts";
import { percent, times } from "./words.ts";

/** As shares of the fights that the table had at each level: for a pair at one level, for one over all, and for each restraint. */
const EFFORT = { oneLevel: 0.7, classes: 0.2, others: 1, restraint: 0.35 };

function causeOf({ contest }: Plan, pair: readonly Entry[]): { cause?: string; text: string } {
  const [strong, weak] = pair.map((entry) => rate(entry).causes);
  const gaps = strong.map((cause, index) => ({ index, gap: estimateOf(minus(cause, weak[index])) }));
  const [widest] = gaps.sort((a, b) => b.gap.value - a.gap.value);
  if (contest.split === undefined) return { text: "" };
  if (!isClear(widest.gap) || widest.gap.value < 0) return { text: " No one cause stands out." };
  const { name } = contest.split.causes[widest.index];
  const [more, less] = [strong, weak].map((causes) => percent(estimateOf(causes[widest.index])));
  return { cause: name, text: ` The largest part of the gap is ${name}: ${more} against ${less}.` };
}

async function confirm(ground: Ground, table: string, plan: Plan, field: Field): Promise<Finding[]> {
  const { contest } = plan;
  const { level } = field;
  const spread = spreadOf([field]);
  const { even } = limitsFor(contest);
  if (spread.value <= even || spread.low <= 1) return [];
  const entrants = [spread.strongest, spread.weakest].flatMap((name) => contest.entrants.find((each) => each.name === name) ?? []);
  const effort = level !== undefined ? EFFORT.oneLevel : joinsEmptyPlace(contest) ? EFFORT.classes : EFFORT.others;
  const fights = Math.ceil(effort * plan.fights);
  const levels = level === undefined ? plan.levels : [level];
  const again = { contest: { ...contest, entrants }, levels, fights, splitFights: Math.ceil(EFFORT.restraint * fights) };
  ground.study.expectFights(fightsIn(again));
  const pair = await measureEntries({ ...ground, purpose: `fresh ${level ?? "all"}` }, again);
  const [strong, weak] = overAllLevels(fieldsByLevel(contest, pair)).standings;
  const estimate = ratioOf(strong.standing, weak.standing);
  if (estimate.low <= 1) return [];
  const [more, less] = pair.map((entry) => percent(estimateOf(rate(entry).rating)));
  const where = level === undefined ? `of the ${table}` : `at level ${level}`;
  const claim = joinsEmptyPlace(contest)
    ? `${strong.name} adds ${times(estimate)} as much as ${weak.name}`
    : `${strong.name} makes a party ${times(estimate)} as strong as ${weak.name} does`;
  const { cause, text } = causeOf(again, pair);
  const sentence = `${capitalised(where)}, ${claim}: ${more} more foes against ${less}.${text}`;
  return [{ table, ids: [strong.id, weak.id], level, estimate, cause, text: sentence }];
}

/** The widest pair over all levels, and for classes also at the level where it is widest. */
export async function findingsIn(ground: Ground, table: string, plan: Plan, entries: readonly Entry[]): Promise<Finding[]> {
  const fields = fieldsByLevel(plan.contest, entries);
  const isByLevel = joinsEmptyPlace(plan.contest);
  const { level } = isByLevel ? spreadOf(fields) : { level: undefined };
  const overall = isByLevel && fields.length === 1 ? [] : [overAllLevels(fields)];
  const candidates = [...fields.filter((field) => field.level === level), ...overall];
  return (await Promise.all(candidates.map((field) => confirm(ground, table, plan, field)))).flat();
}
