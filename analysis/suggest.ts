// Which encounters fit my party?
import { sum } from "simple-statistics";
import type { Subject } from "../scenario/subject.ts";
import { SeededBag } from "../sim/dice/dice.ts";
import { keyOf } from "../sim/dice/seed.ts";
import { InputError } from "../sim/errors.ts";
import type { Runner } from "../sim/job.ts";
import { wordAmong } from "../sim/names.ts";
import type { Creature, Troop } from "../sim/studies.ts";
import { estimateBreakdowns, estimateMetrics } from "./estimates.ts";
import type { FightOptions } from "./fight.ts";
import { countText } from "./figures.ts";
import { type Estimate, wilson } from "./intervals.ts";
import { type Filter, openVenue, partyNotes, playerAt, selectCreatures, studyAt, type Venue } from "./rank/venue.ts";
import { distinct, type Study, type StudyResult, shownMeasures, trialOf } from "./study.ts";

export const SHAPES = ["solo", "group", "boss", "horde"] as const;
const SEARCH_FIGHTS = 150;
const DEFAULT_FIGHTS = 2000;
const MOST_EACH = 10;
/** Creatures tried for each suggestion wanted, at most. */
const TRIES_EACH = 20;
/** How far from the likely HD the seed may shuffle a creature. */
const VARIETY = 2;
/** The easiest grade has nothing beneath it to balance against, so it aims at this share of harder fights. */
const EASIEST_OVERSHOOT = 0.25;

type Shape = (typeof SHAPES)[number];

export interface SuggestOptions extends Omit<FightOptions, "precision">, Filter {
  difficulty: string;
  /** A creature that every suggestion must have. */
  with?: string;
  shapes?: readonly string[];
  /** For each shape. */
  count?: number;
}

export interface Suggestion {
  shape: Shape;
  /** As `--foes` takes it. */
  foes: string;
  name: string;
  /** The share of fights at each grade. */
  grades: { grade: string; share: Estimate }[];
  metrics: Record<string, Estimate>;
}

export interface SuggestResult extends StudyResult<"suggest"> {
  difficulty: string;
  suggestions: Suggestion[];
}

interface Judged extends Pick<Suggestion, "grades" | "metrics"> {
  /** The shares of fights that were harder and easier than wanted. Losing counts as harder than any grade. */
  harder: number;
  easier: number;
  sound: boolean;
}

/** An encounter whose last troop's count is still to be found. */
interface Sketch {
  fixed: Troop[];
  id: string;
  counts: readonly [least: number, most: number];
}

class Suggester {
  readonly used = new Set<string>();
  private readonly study: Study;
  private readonly venue: Venue;
  private readonly grade: number;

  constructor(study: Study, venue: Venue, grade: number) {
    this.study = study;
    this.venue = venue;
    this.grade = grade;
  }

  private async judge(troops: readonly Troop[], fights: number, purpose?: string): Promise<Judged> {
    const player = playerAt(this.venue, troops);
    const trial = trialOf(player);
    this.study.expect(fights);
    const tally = await this.study.play(player, fights, { purpose, brief: false });
    const metrics = estimateMetrics(trial.measures, tally);
    const grades = estimateBreakdowns(trial.measures, tally).grades.rows.map(({ at, value, low, high }) => ({
      grade: String(at),
      share: { value, low, high },
    }));
    const shares = grades.map(({ share }) => share.value);
    const harder = this.grade === grades.length - 1 ? 1 - metrics.win.value : sum(shares.slice(this.grade + 1));
    const easier = sum(shares.slice(0, this.grade));
    const clearlyUnderHalf = (share: number): boolean => wilson(Math.round(share * fights), fights).high < 0.5;
    return {
      grades,
      metrics,
      harder,
      easier,
      sound: [harder, easier, 1 - metrics.win.value].every(clearlyUnderHalf) && !trial.findings(tally).helpless,
    };
  }

  /** Of `count` encounters, each harder than the last, the one that sits best in the grade. */
  private async balance(count: number, troopsAt: (index: number) => Troop[]): Promise<{ index: number; miss: number }> {
    let best = { index: 0, miss: Infinity };
    for (let [low, high] = [0, count - 1]; low <= high; ) {
      const index = Math.round(Math.sqrt((low + 1) * (high + 1))) - 1;
      const judged = await this.judge(troopsAt(index), SEARCH_FIGHTS, "search");
      const easier = this.grade === 0 ? EASIEST_OVERSHOOT : judged.easier;
      if (Math.max(judged.harder, easier) <= best.miss) best = { index, miss: Math.max(judged.harder, easier) };
      if (judged.harder > easier) high = index - 1;
      else low = index + 1;
    }
    return best;
  }

  /** The HD of which this many make the grade. */
  async likelyHd(count: number): Promise<number> {
    const { yardsticks } = this.venue.stage;
    return yardsticks[(await this.balance(yardsticks.length, (index) => [{ id: yardsticks[index].id, count }])).index].hd;
  }

  /** Undefined if no count makes the grade, or if fresh fights do not bear the search out. */
  async complete(shape: Shape, { fixed, id, counts: [least, most] }: Sketch, fights: number): Promise<Suggestion | undefined> {
    const troopsAt = (index: number): Troop[] => [...fixed, { id, count: least + index }];
    const { index, miss } = await this.balance(most - least + 1, troopsAt);
    if (miss >= 0.5) return undefined;
    const troops = troopsAt(index);
    const { sound, grades, metrics } = await this.judge(troops, fights);
    const listing = (nameOf: (id: string) => string, times: string): string =>
      troops.map((troop) => `${troop.count > 1 ? `${troop.count}${times}` : ""}${nameOf(troop.id)}`).join(", ");
    const name = listing((each) => this.venue.stage.find(each).name, " × ");
    return sound ? { shape, foes: listing((each) => each, " "), name, grades, metrics } : undefined;
  }
}

/** The likeliest first, shuffled a little by the seed. */
async function sketchesOf(
  shape: Shape,
  suggester: Suggester,
  pool: readonly Creature[],
  pinned: Creature | undefined,
  size: number,
  seed: string,
): Promise<Sketch[]> {
  const bag = new SeededBag(keyOf(`${seed}\n${shape}`));
  bag.beginFight(0);
  const dice = bag.stream(0);
  const near = async (count: number): Promise<Creature[]> => {
    const hd = await suggester.likelyHd(count);
    const placed = pool.map((creature) => ({ creature, place: Math.abs(creature.hd - hd) + (VARIETY * dice.pick(1000)) / 1000 }));
    return placed.sort((a, b) => a.place - b.place).flatMap(({ creature }) => (suggester.used.has(creature.id) ? [] : [creature]));
  };
  if (shape !== "boss") {
    const hordeFrom = Math.max(6, size + 2);
    const plans = { solo: [1, 1, 1], group: [3, 2, hordeFrom - 1], horde: [hordeFrom + 2, hordeFrom, 5 * hordeFrom] } as const;
    const [usual, ...counts] = plans[shape];
    return (pinned === undefined ? await near(usual) : [pinned]).map(({ id }) => ({ fixed: [], id, counts }));
  }
  const [bosses, minions] = [await near(2), await near(3 * size)];
  const led = (boss: Creature, minion: Creature | undefined): Sketch[] =>
    minion !== undefined && minion.hd < boss.hd ? [{ fixed: [{ id: boss.id, count: 1 }], id: minion.id, counts: [2, 4 * size + 4] }] : [];
  if (pinned !== undefined) return minions.flatMap((minion, index) => [...led(pinned, minion), ...led(bosses[index], pinned)]);
  // Minions of the boss's own sort, where the likelier half has any.
  const kinOf = ({ tags }: Creature): Creature | undefined =>
    minions.slice(0, minions.length >> 1).find((minion) => minion.tags.some((tag) => tags.includes(tag)));
  return bosses.flatMap((boss, index) => led(boss, kinOf(boss) ?? minions[index]));
}

export async function runSuggest(subject: Subject, runner: Runner, options: SuggestOptions): Promise<SuggestResult> {
  const venue = openVenue(subject, "given");
  const { measures } = trialOf(venue.sample);
  const grades = measures.breakdowns.find(({ id }) => id === "grades")?.axis as readonly string[];
  const difficulty = wordAmong("difficulty", options.difficulty, grades);
  const shapes = [...new Set((options.shapes ?? SHAPES).map((shape) => wordAmong("shape", shape, SHAPES)))];
  const { count = 2, fights = DEFAULT_FIGHTS } = options;
  if (!(Number.isInteger(count) && count >= 1 && count <= MOST_EACH))
    throw new InputError(`the count must be a whole number from 1 to the limit of ${MOST_EACH}`);
  const pinned = options.with === undefined ? undefined : venue.stage.find(options.with);
  const asked = options.kind !== undefined || options.tag !== undefined;
  const pool = selectCreatures(venue, options).filter(
    (creature) => creature !== pinned && !creature.outOfPlace && (asked || creature.kind !== "animal"),
  );
  const study = studyAt(runner, options);
  const suggester = new Suggester(study, venue, grades.indexOf(difficulty));

  const suggestions: Suggestion[] = [];
  const warnings = [...venue.warnings];
  for (const shape of shapes) {
    const sketches = (await sketchesOf(shape, suggester, pool, pinned, venue.stage.partySize, study.seed)).slice(0, count * TRIES_EACH);
    for (let wanted = count; wanted > 0 && sketches.length > 0; ) {
      const tried = sketches.splice(0, wanted);
      for (const [index, found] of (await study.each(tried, (sketch) => suggester.complete(shape, sketch, fights))).entries()) {
        if (found === undefined) continue;
        const troops = [...tried[index].fixed, { id: tried[index].id, count: 1 }];
        for (const { id } of troops) suggester.used.add(id);
        warnings.push(...playerAt(venue, troops).warnings);
        suggestions.push(found);
        wanted--;
      }
    }
  }
  const lacking = shapes.filter((shape) => !suggestions.some((suggestion) => suggestion.shape === shape));
  const none = lacking.length === 0 ? "" : ` Nothing tried made the grade as: ${lacking.join(", ")}.`;
  return {
    ...study.head("suggest", { system: venue.system, name: `Encounters that are ${difficulty} for this party` }),
    verdict: `${suggestions.length} ${suggestions.length === 1 ? "encounter is" : "encounters are"} ${difficulty} for this party.${none}`,
    warnings: distinct(warnings),
    notes: [
      `Each is confirmed on ${countText(fights)} fresh fights: its median grade is clearly ${difficulty}, and the party wins most of them. Another seed gives others.`,
      ...partyNotes(venue),
    ],
    measures: shownMeasures(venue.system, measures.metrics),
    difficulty,
    suggestions,
  };
}
