// What does each class, descriptor, race, weapon or school add to a party?
import type { Subject } from "../../scenario/subject.ts";
import { InputError } from "../../sim/errors.ts";
import type { Runner } from "../../sim/job.ts";
import type { Contest } from "../../sim/studies.ts";
import { differenceOf, type Gaps, gapsOf, NO_DIFFERENCE, pooled } from "../differences.ts";
import { countText, gapFigure } from "../figures.ts";
import type { Estimate } from "../intervals.ts";
import { beyond } from "../significance.ts";
import { distinct, type Study, type StudyResult } from "../study.ts";
import { evenCount, PROBES_FOR_A_COUNT } from "./even-count.ts";
import type { RankOptions } from "./monsters.ts";
import { openVenue, partyNotes, playerAt, studyAt, type Venue, warningsAbout } from "./venue.ts";

const DEFAULT_FIGHTS = 500;
const SEARCH_FIGHTS = 200;
const SMALLEST_EFFECT = 0.01;
/** As shares of the highest level. */
const USUAL_LEVELS = [0.1, 0.3, 0.5, 0.7, 1];

export interface ContestRow {
  id: string;
  name: string;
  /** What it adds to the party's win rate, over all levels. */
  rating: Estimate;
  /** That is clearly more than a point either way. */
  clear: boolean;
  levels: { level: number; rating: Estimate }[];
}

export interface ContestResult extends StudyResult<"rank-options"> {
  what: string;
  /** The standard set. */
  matches: { level: number; id: string; count: number }[];
  /** The best first. */
  rows: ContestRow[];
}

/** Each entrant's wins less its baseline's, in one match. */
async function playMatch(
  study: Study,
  venue: Venue,
  contest: Contest,
  { level, id, count }: ContestResult["matches"][number],
  fights: number,
): Promise<Gaps[]> {
  const playerOf = (party: readonly object[]) => playerAt(venue, [{ id, count }], { level, party });
  const gaps: Gaps[] = [];
  for (const baseline of new Set(contest.entrants.map((entrant) => JSON.stringify(entrant.baseline)))) {
    const entrants = contest.entrants.filter((entrant) => JSON.stringify(entrant.baseline) === baseline);
    const variants = entrants.map(({ party }) => playerOf(party));
    const tally = await study.play(playerOf(entrants[0].baseline), fights, { variants, purpose: `contest ${level} ${id}` });
    for (const [index, entrant] of entrants.entries()) gaps[contest.entrants.indexOf(entrant)] = gapsOf(tally, index, venue.win);
  }
  return gaps;
}

export async function rankOptions(subject: Subject, what: string, runner: Runner, options: RankOptions = {}): Promise<ContestResult> {
  const venue = openVenue(subject, "companions", options.levels);
  const contest = venue.stage.contest(what);
  const highest = venue.levels[venue.levels.length - 1];
  const wanted = options.levels === undefined ? USUAL_LEVELS.map((share) => Math.round(share * highest)) : venue.levels;
  const levels = wanted.filter((level) => level >= contest.firstLevel);
  if (levels.length === 0) throw new InputError(`${what} begin at level ${contest.firstLevel}`);
  const study = studyAt(runner, options);
  const { fights = DEFAULT_FIGHTS } = options;
  const foes = levels.flatMap((level) => contest.foes(level).map((id) => ({ level, id })));
  const baselines = new Set(contest.entrants.map(({ baseline }) => JSON.stringify(baseline))).size;
  study.expect(foes.length * (baselines * fights + PROBES_FOR_A_COUNT * SEARCH_FIGHTS));

  const played = await study.each(foes, async ({ level, id }) => {
    const { nearest } = await evenCount(
      study,
      venue,
      { id },
      { level, party: contest.typical },
      { fights: SEARCH_FIGHTS, purpose: "search" },
    );
    const match = { level, id, count: nearest.count };
    return { match, gaps: await playMatch(study, venue, contest, match, fights) };
  });
  const rated = contest.entrants.map(({ id, name, party, baseline }, index) => {
    const over = (some: typeof played): Estimate =>
      JSON.stringify(party) === JSON.stringify(baseline)
        ? NO_DIFFERENCE
        : differenceOf(pooled(some.map(({ gaps }) => gaps[index])), { unit: "rate" });
    return {
      id,
      name,
      rating: over(played),
      levels: levels.map((level) => ({ level, rating: over(played.filter(({ match }) => match.level === level)) })),
    };
  });
  const clear = beyond(
    rated.map(({ rating }) => rating),
    SMALLEST_EFFECT,
  );
  const rows = rated.map((row, index) => ({ ...row, clear: clear[index] })).sort((a, b) => b.rating.value - a.rating.value);
  const [best, worst] = [rows[0], rows[rows.length - 1]].map(({ name, rating }) => `${gapFigure(rating, "rate")} for ${name}`);
  return {
    ...study.head("rank-options", { system: venue.system, name: `What the ${what} add to a party` }),
    verdict: `What they add to the win rate runs from ${best} to ${worst}.${rows[0].rating.low <= rows[1].rating.high ? ` The intervals of ${rows[0].name} and ${rows[1].name} overlap.` : ""}`,
    warnings: distinct(
      options.levels !== undefined && levels.length < wanted.length
        ? [`The ${what} begin at level ${contest.firstLevel}, so lower levels are left out.`]
        : [],
      venue.warnings,
      warningsAbout(venue, foes),
    ),
    notes: [
      `${contest.about} Only what happens in one fight counts.`,
      `${foes.length} standard fights, each with as many foes as make it even, and ${countText(fights)} paired fights of each.`,
      ...partyNotes(venue),
    ],
    measures: [],
    what,
    matches: played.map(({ match }) => match),
    rows,
  };
}
