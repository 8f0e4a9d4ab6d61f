// Which monsters are stronger or weaker than their label?

import type { Subject } from "../../scenario/subject.ts";
import type { Runner } from "../../sim/job.ts";
import { capitalised, listed, withThe } from "../../sim/names.ts";
import type { Creature } from "../../sim/studies.ts";
import { NO_DIFFERENCE } from "../differences.ts";
import { countText, figure, ratingText, trialsText } from "../figures.ts";
import { type Estimate, Z } from "../intervals.ts";
import { FILTER_OPTIONS, runOptions, type ValuesOf, wholeNumbers } from "../options.ts";
import { clearlyBeyond } from "../significance.ts";
import { distinct, type StudyResult, StudyRunner } from "../study.ts";
import { causesOf, type TraitEffect, traitEffects } from "./causes.ts";
import { openRatingContext, partyNotes, type RatingContext, selectCreatures, warningsAbout } from "./context.ts";
import { MOST_FOES } from "./even-count.ts";
import { excessOf, LEAST_LIMIT, type Lethality, LethalityGauge, MEETING_FIGHTS_PER_RATING_FIGHT, TIMES_ITS_RATING } from "./lethality.ts";
import { Rater, type Rating } from "./rater.ts";

export const RATING_FIGHTS = 32;
/** On the system's scale. */
export const MISRATED_BY = 1.5;

export const RATING_OPTIONS = {
  levels: wholeNumbers("--levels <range>", "party levels, as in 3..6 or 1,5,10"),
  ...FILTER_OPTIONS,
  ...runOptions("fights for each match tried"),
};

export type RankOptions = ValuesOf<typeof RATING_OPTIONS>;

export interface LevelCount {
  level: number;
  /** How many the party beats half of the time. Null unless `status` is `measured`. */
  count: Estimate | null;
  status: "measured" | "fewer-than-one" | "too-many-to-count" | "cannot-be-hurt";
}

export interface MonsterRow extends Pick<Creature, "id" | "name" | "kind" | "hd" | "label"> {
  /** Null if the party cannot hurt it at any level. */
  rating: Estimate | null;
  bound?: Rating["bound"];
  cannotBeHurtAt: number[];
  misrated?: "stronger" | "weaker";
  causes?: string[];
  traits?: TraitEffect[];
  counts: LevelCount[];
  lethality: Lethality;
  /** Its lethality is clearly over its limit. */
  deadly: boolean;
}

export interface MonsterRanking extends StudyResult<"rank-monsters"> {
  /** What ratings and labels are in: HD, or CR. */
  scale: string;
  mostCounted: number;
  misratedBy: number;
  /** The strongest first. */
  rows: MonsterRow[];
}

export function countsOf(profile: Rating["profile"]): LevelCount[] {
  return [...profile].map(([level, { count, error, tooWeak, unhurtable }]): LevelCount => {
    const status = unhurtable ? "cannot-be-hurt" : tooWeak ? "too-many-to-count" : count < 1 ? "fewer-than-one" : "measured";
    return {
      level,
      count: status === "measured" ? { value: count, low: Math.max(0, count - Z * error), high: count + Z * error } : null,
      status,
    };
  });
}

export function rowOf({ id, name, kind, hd, label }: Creature, { rating, bound, profile }: Rating, lethality: Lethality): MonsterRow {
  const counts = countsOf(profile);
  const cannotBeHurtAt = counts.flatMap(({ level, status }) => (status === "cannot-be-hurt" ? [level] : []));
  const [deadly] = clearlyDeadly([lethality]);
  return { id, name, kind, hd, label, rating, bound, cannotBeHurtAt, counts, lethality, deadly };
}

function clearlyDeadly(all: readonly Lethality[]): boolean[] {
  const excesses = all.map(excessOf);
  return clearlyBeyond(
    excesses.map((excess) => (excess.value > 0 ? excess : NO_DIFFERENCE)),
    0,
  );
}

/** The rating less the label. It is 0 if the rating is only a bound, and the label lies beyond that bound. */
export function gapOf({ rating, label, bound }: Pick<MonsterRow, "rating" | "label" | "bound">): Estimate {
  const isOpen = rating !== null && (bound === "at-least" ? label > rating.value : bound === "at-most" && label < rating.value);
  return rating === null || isOpen ? NO_DIFFERENCE : { value: rating.value - label, low: rating.low - label, high: rating.high - label };
}

export function misratedRow(row: MonsterRow, traits: TraitEffect[]): MonsterRow {
  const { value } = gapOf(row);
  return { ...row, misrated: value > 0 ? "stronger" : "weaker", causes: causesOf(traits, value).map(({ name }) => name), traits };
}

export function labelWarnings({ scale }: RatingContext): string[] {
  return scale.unlabelled === undefined ? [] : [scale.unlabelled];
}

export function ratingNotes(context: RatingContext, fights: number, creatures: readonly Creature[]): string[] {
  const { levels } = context;
  const isSpan = levels.length > 2 && levels[levels.length - 1] - levels[0] === levels.length - 1;
  return [
    `A rating of 5 means that parties of levels ${isSpan ? `${levels[0]} to ${levels.at(-1)}` : listed(levels.map(String))} beat it in the same numbers as ${context.scale.yardstick}. Each count tried had ${trialsText(fights, context.words)}, or half as many for a crowd.`,
    `Lethality is the chance of a disaster (a wipe, or a character dead or gone for good), from ${countText(MEETING_FIGHTS_PER_RATING_FIGHT * fights)} ${context.words.many} or more. A creature is deadly if that is clearly over its limit: the greatest of ${100 * LEAST_LIMIT}%, the lethality of a plain creature of its ${context.scale.name}, and ${TIMES_ITS_RATING} times that of one of its rating.`,
    ...creatures.flatMap(({ name, metAt }) =>
      metAt === undefined
        ? []
        : [
            `${capitalised(withThe(name))} can neither move nor attack, so unless a distance is given the party starts ${metAt} yards away.`,
          ],
    ),
    ...partyNotes(context),
  ];
}

export function deadliestFirst(rows: readonly MonsterRow[]): MonsterRow[] {
  return rows.filter(({ deadly }) => deadly).sort((a, b) => excessOf(b.lethality).value - excessOf(a.lethality).value);
}

function verdictOf(rows: readonly MonsterRow[], scale: string): string {
  const few = (way: MonsterRow["misrated"]): string => {
    const found = rows.filter(({ misrated }) => misrated === way).sort((a, b) => Math.abs(gapOf(b).value) - Math.abs(gapOf(a).value));
    const named = found.slice(0, 3).map((row) => `${row.name} (${scale} ${row.label}, rated ${ratingText(row)})`);
    return found.length === 0
      ? `none is clearly ${way}`
      : `${found.length} ${found.length === 1 ? "is" : "are"} ${way}, most of all ${listed(named)}`;
  };
  const immunity = rows.filter(({ cannotBeHurtAt }) => cannotBeHurtAt.length > 0).length;
  const unjudged = rows.filter(({ bound, misrated }) => bound === "at-least" && misrated === undefined).length;
  const deadly = deadliestFirst(rows);
  const worst = deadly.slice(0, 3).map(({ name, lethality }) => `${name} (${figure(lethality.chance, "rate")})`);
  return [
    `Of ${rows.length} creatures set against their ${scale}, ${few("stronger")}; ${few("weaker")}.`,
    deadly.length === 0
      ? `None is clearly deadlier than its ${scale} and rating suggest.`
      : `${deadly.length} ${deadly.length === 1 ? "brings" : "bring"} disaster more often than ${scale} and rating suggest, most of all ${listed(worst)}.`,
    unjudged > 0 && `Another ${unjudged} may be far stronger, since the scale gives only a lower bound.`,
    immunity > 0 && `At some levels the party cannot hurt ${immunity} of them.`,
  ]
    .filter(Boolean)
    .join(" ");
}

export async function rankMonsters(subject: Subject, runner: Runner, options: RankOptions = {}): Promise<MonsterRanking> {
  const context = openRatingContext(subject, "reference", options.levels);
  const scale = context.scale.name;
  const creatures = selectCreatures(context, options);
  const study = new StudyRunner(runner, options, context);
  const rater = new Rater(study, context, { fights: options.fights ?? RATING_FIGHTS });
  study.expectFights(creatures.length * rater.fightsForEach);
  const ratings = await study.each(creatures, (creature) => rater.rate(creature));
  const gauge = new LethalityGauge(study, context, { ratingFights: rater.fights });
  const lethalities = await study.each(creatures, (creature, index) => gauge.survey(creature, ratings[index].rating));
  const deadly = clearlyDeadly(lethalities);
  const plain = creatures.map((creature, index) => ({ ...rowOf(creature, ratings[index], lethalities[index]), deadly: deadly[index] }));
  const flagged = clearlyBeyond(plain.map(gapOf), MISRATED_BY);
  const rows = await study.each(plain, async (row, index) =>
    flagged[index] ? misratedRow(row, await traitEffects(study, context, rater, creatures[index], ratings[index], gapOf(row).value)) : row,
  );
  rows.sort((a, b) => (b.rating?.value ?? Number.MAX_SAFE_INTEGER) - (a.rating?.value ?? Number.MAX_SAFE_INTEGER));
  return {
    ...study.head("rank-monsters", { system: context.system, name: `Measured against printed ${scale}` }),
    verdict: verdictOf(rows, scale),
    warnings: distinct(labelWarnings(context), context.warnings, warningsAbout(context, creatures)),
    notes: [
      `A creature is mis-rated if it is clearly more than ${MISRATED_BY} ${scale} from its label, with Holm's correction.`,
      ...ratingNotes(context, rater.fights, creatures),
    ],
    measures: [],
    scale,
    mostCounted: MOST_FOES,
    misratedBy: MISRATED_BY,
    rows,
  };
}
