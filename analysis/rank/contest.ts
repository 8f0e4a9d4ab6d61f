// What does each class, descriptor, race, weapon or school add to a party?
import type { Subject } from "../../scenario/subject.ts";
import { attempt, InputError } from "../../sim/errors.ts";
import type { Runner } from "../../sim/job.ts";
import { countText, gapFigure } from "../figures.ts";
import type { Estimate } from "../intervals.ts";
import { estimateOf } from "../noisy.ts";
import { clearlyBeyond } from "../significance.ts";
import { distinct, type StudyResult, StudyRunner } from "../study.ts";
import { underTheBook } from "./book.ts";
import { openRatingContext, partyNotes, type RatingContext, warningsAbout } from "./context.ts";
import type { RankOptions } from "./monsters.ts";
import { levelsFor, Standards } from "./standards.ts";
import { fightsIn, measureEntries, offScaleWarnings, type Plan, rate, WORTH_NOTE, WORTH_SCALE } from "./worth.ts";

const DEFAULT_FIGHTS = 500;
const SMALLEST_EFFECT = 0.01;
/** The dice of every contest, here and in `balance`. */
export const CONTEST_DICE = "contest";

export interface ContestRow {
  id: string;
  name: string;
  /** How many more foes the party beats with it, as a share, over all levels. */
  rating: Estimate;
  /** That is clearly more than 1% either way. */
  clear: boolean;
  levels: { level: number; rating: Estimate }[];
}

export interface ContestResult extends StudyResult<"rank-options"> {
  what: string;
  /** The standard set, each with about as many foes as the typical party beats under the book's rules. */
  matches: { level: number; id: string; name: string; count: number }[];
  /** The best first. */
  rows: ContestRow[];
}

/** Only the parties that entrants are set against. */
function baselinesIn(book: RatingContext, what: string, plan: Plan): Plan {
  const contest = book.stage.contest(what);
  return { ...plan, contest: { ...contest, entrants: contest.entrants.map((entrant) => ({ ...entrant, party: entrant.baseline })) } };
}

export async function rankOptions(subject: Subject, what: string, runner: Runner, options: RankOptions = {}): Promise<ContestResult> {
  const context = openRatingContext(subject, "companions", options.levels);
  const contest = context.stage.contest(what);
  const wanted = levelsFor(context, options.levels);
  const levels = wanted.filter((level) => level >= contest.firstLevel);
  if (levels.length === 0) throw new InputError(`${what} begin at level ${contest.firstLevel}`);
  const study = new StudyRunner(runner, options, context);
  const { fights = DEFAULT_FIGHTS } = options;
  const plain = underTheBook(subject);
  // A party with a class or a spell of the variant's own cannot be played under the book's rules.
  const book = plain === subject ? undefined : attempt(() => openRatingContext(plain, "companions", options.levels));
  const first = new Standards(study, book ?? context, fights);
  const measure = (edition: RatingContext, standards: Standards, plan: Plan) => {
    study.expectFights(fightsIn(plan));
    return measureEntries({ study, context: edition, standards, purpose: CONTEST_DICE }, plan);
  };
  const plan = { contest, levels, fights };
  const [entries, unit] = await Promise.all([
    measure(context, book === undefined ? first : new Standards(study, context, fights, first), plan),
    book && measure(book, first, baselinesIn(book, what, plan)),
  ]);
  const standards = (await Promise.all(levels.map((level) => first.at(level)))).flat();

  const rated = entries.map((entry) => {
    const { rating, levels: byLevel } = rate(entry, unit);
    const atLevels = byLevel.map((each) => ({ level: each.level, rating: estimateOf(each.rating) }));
    return { id: entry.id, name: entry.name, rating: estimateOf(rating), levels: atLevels };
  });
  const clear = clearlyBeyond(
    rated.map(({ rating }) => rating),
    SMALLEST_EFFECT,
  );
  const rows = rated.map((row, index) => ({ ...row, clear: clear[index] })).sort((a, b) => b.rating.value - a.rating.value);
  const [best, worst] = [rows[0], rows[rows.length - 1]].map(({ name, rating }) => `${gapFigure(rating, WORTH_SCALE)} for ${name}`);
  const { one, many } = context.words;
  return {
    ...study.head("rank-options", { system: context.system, name: `What the ${what} add to a party` }),
    verdict: `What they add to the foes that a party beats runs from ${best} to ${worst}.${rows[0].rating.low <= rows[1].rating.high ? ` The intervals of ${rows[0].name} and ${rows[1].name} overlap.` : ""}`,
    warnings: distinct(
      options.levels !== undefined && levels.length < wanted.length
        ? [`The ${what} begin at level ${contest.firstLevel}, so lower levels are left out.`]
        : [],
      plain !== subject && book === undefined
        ? ["The book's rules cannot play this party, so these ratings are on a scale of their own."]
        : [],
      offScaleWarnings(entries),
      context.warnings,
      warningsAbout(context, standards),
    ),
    notes: [
      `${contest.about} Only what happens in one ${one} counts.`,
      `${WORTH_NOTE}${book === undefined ? "" : " The 10 are counted under the book's rules, so these ratings can be set beside the book's."}`,
      `${standards.length} standard ${many}, and ${countText(fights)} paired ${many} of each.`,
      ...partyNotes(context),
    ],
    measures: [],
    what,
    matches: standards.map(({ level, id, count }) => ({
      level,
      id,
      name: context.stage.find(id).name,
      count: Math.max(1, Math.round(count)),
    })),
    rows,
  };
}
