// Which encounters fit my party?

import type { Subject } from "../scenario/subject.ts";
import { SeededBag } from "../sim/dice/dice.ts";
import { keyOf } from "../sim/dice/seed.ts";
import { InputError } from "../sim/errors.ts";
import type { Runner } from "../sim/job.ts";
import { listed, wordAmong } from "../sim/names.ts";
import type { Creature, Troop } from "../sim/studies.ts";
import { countText, plainFigure, trialsText } from "./figures.ts";
import { CONFIRMING_FIGHTS, type Graded, Grader } from "./grading.ts";
import { wilson } from "./intervals.ts";
import { callback, commaList, FILTER_OPTIONS, oneText, runOptions, smallShare, text, type ValuesOf, wholeNumber } from "./options.ts";
import { matchAgainst, openRatingContext, partyNotes, type RatingContext, selectCreatures } from "./rank/context.ts";
import { distinct, type StudyResult, StudyRunner, shownMeasures, trialOf } from "./study.ts";
import { refuseOptions } from "./unused.ts";

export const SHAPES = ["solo", "group", "boss", "horde"] as const;
const MOST_EACH = 10;
/** Creatures tried for each suggestion wanted, at most. */
const TRIES_EACH = 20;
/** How far from the likely label the seed may shuffle a creature. */
const VARIETY = 2;

type Shape = (typeof SHAPES)[number];

export const SUGGEST_OPTIONS = {
  difficulty: text("--difficulty <label>", "super-easy, easy, average, difficult or very-difficult (default: average)"),
  maxRisk: smallShare("--max-risk <share>", "the highest chance of a disaster to allow, as 3%"),
  with: oneText("--with <monster>", "a monster that every suggestion must have"),
  shapes: commaList("--shape <list>", `any of ${listed(SHAPES)} (default: all)`),
  count: wholeNumber("--count <n>", "how many of each shape (default: 2)"),
  /** Given each as soon as it is confirmed. */
  onSuggestion: callback<(suggestion: Suggestion) => void>(),
  ...FILTER_OPTIONS,
  ...runOptions("fresh fights to confirm each on"),
};

export type SuggestOptions = ValuesOf<typeof SUGGEST_OPTIONS>;

export interface Suggestion extends Graded {
  shape: Shape;
  /** As `--foes` takes it. */
  foes: string;
  troops: Troop[];
  name: string;
}

export interface SuggestResult extends StudyResult<"suggest"> {
  difficulty: string;
  suggestions: Suggestion[];
}

/** An encounter whose last troop's count is still to be found. */
interface Candidate {
  fixed: Troop[];
  id: string;
  counts: readonly [least: number, most: number];
}

class Suggester {
  readonly used = new Set<string>();

  constructor(
    private readonly grader: Grader,
    private readonly context: RatingContext,
  ) {}

  /** The HD or CR at which this many creatures give the wanted grade. */
  async likelyLabel(count: number): Promise<number> {
    const { yardsticks } = this.context.stage;
    const { index } = await this.grader.search(yardsticks.length, (at) => matchAgainst(this.context, [{ id: yardsticks[at].id, count }]));
    return yardsticks[index].label;
  }

  async complete(shape: Shape, { fixed, id, counts: [least, most] }: Candidate, fights: number): Promise<Suggestion | undefined> {
    const troopsAt = (index: number): Troop[] => [...fixed, { id, count: least + index }];
    const found = await this.grader.find(most - least + 1, (index) => matchAgainst(this.context, troopsAt(index)), fights);
    if (found === undefined) return undefined;
    const { index, grades, metrics } = found;
    const troops = troopsAt(index);
    const listing = (nameOf: (id: string) => string, times: string): string =>
      troops.map((troop) => `${troop.count > 1 ? `${troop.count}${times}` : ""}${nameOf(troop.id)}`).join(", ");
    const name = listing((each) => this.context.stage.find(each).name, " × ");
    return { shape, foes: listing((each) => each, " "), troops, name, grades, metrics };
  }
}

/** The likeliest first, shuffled a little by the seed. */
async function candidatesOf(
  shape: Shape,
  suggester: Suggester,
  pool: readonly Creature[],
  pinned: Creature | undefined,
  size: number,
  seed: string,
): Promise<Candidate[]> {
  const bag = new SeededBag(keyOf(`${seed}\n${shape}`));
  bag.beginFight(0);
  const dice = bag.stream(0);
  const near = async (count: number): Promise<Creature[]> => {
    const label = await suggester.likelyLabel(count);
    const placed = pool.map((creature) => ({ creature, place: Math.abs(creature.label - label) + (VARIETY * dice.pick(1000)) / 1000 }));
    return placed.sort((a, b) => a.place - b.place).flatMap(({ creature }) => (suggester.used.has(creature.id) ? [] : [creature]));
  };
  if (shape !== "boss") {
    const hordeFrom = Math.max(6, size + 2);
    const plans = { solo: [1, 1, 1], group: [3, 2, hordeFrom - 1], horde: [hordeFrom + 2, hordeFrom, 5 * hordeFrom] } as const;
    const [usual, ...counts] = plans[shape];
    return (pinned === undefined ? await near(usual) : [pinned]).map(({ id }) => ({ fixed: [], id, counts }));
  }
  const [bosses, minions] = [await near(2), await near(3 * size)];
  const led = (boss: Creature, minion: Creature | undefined): Candidate[] =>
    minion !== undefined && minion.label < boss.label
      ? [{ fixed: [{ id: boss.id, count: 1 }], id: minion.id, counts: [2, 4 * size + 4] }]
      : [];
  if (pinned !== undefined) return minions.flatMap((minion, index) => [...led(pinned, minion), ...led(bosses[index], pinned)]);
  // Minions that share a tag with the boss are preferred, among the better-fitting half.
  const relatedMinion = ({ tags }: Creature): Creature | undefined =>
    minions.slice(0, minions.length >> 1).find((minion) => minion.tags.some((tag) => tags.includes(tag)));
  return bosses.flatMap((boss, index) => led(boss, relatedMinion(boss) ?? minions[index]));
}

export async function runSuggest(subject: Subject, runner: Runner, options: SuggestOptions): Promise<SuggestResult> {
  const context = openRatingContext(subject, "given");
  const { measures } = trialOf(context.sample);
  const study = new StudyRunner(runner, options, context);
  const grader = new Grader(study, context.sample, options.difficulty ?? "average", options.maxRisk);
  const { difficulty } = grader;
  const shapes = [...new Set((options.shapes ?? SHAPES).map((shape) => wordAmong("shape", shape, SHAPES)))];
  const { count = 2, fights = CONFIRMING_FIGHTS } = options;
  if (!(Number.isInteger(count) && count >= 1 && count <= MOST_EACH))
    throw new InputError(`the count must be a whole number from 1 to the limit of ${MOST_EACH}`);
  if (options.maxRisk !== undefined && !(options.maxRisk > 0 && options.maxRisk < 1))
    throw new InputError("the cap on the risk must be above 0 and below 100%");
  if (options.maxRisk !== undefined && wilson(0, fights).high > options.maxRisk)
    throw new InputError(
      `${trialsText(fights, context.words)} cannot show that a risk is under ${plainFigure(options.maxRisk, "rate")}; give more`,
    );
  const pinned = options.with === undefined ? undefined : context.stage.find(options.with);
  if (shapes.length === 0) throw new InputError("give at least one shape");
  if (pinned !== undefined && !shapes.includes("boss"))
    refuseOptions(
      { hd: options.hd, kind: options.kind, tag: options.tag },
      "has nothing to filter: with --with, only a boss shape has another creature",
    );
  const asked = options.kind !== undefined || options.tag !== undefined;
  const pool = selectCreatures(context, options).filter(
    (creature) => creature !== pinned && !creature.outOfPlace && (asked || creature.kind !== "animal"),
  );
  const suggester = new Suggester(grader, context);

  const suggestions: Suggestion[] = [];
  const warnings = [...context.warnings];
  for (const shape of shapes) {
    const candidates = (await candidatesOf(shape, suggester, pool, pinned, context.stage.partySize, study.seed)).slice(
      0,
      count * TRIES_EACH,
    );
    for (let wanted = count; wanted > 0 && candidates.length > 0; ) {
      const tried = candidates.splice(0, wanted);
      for (const found of await study.each(tried, (candidate) => suggester.complete(shape, candidate, fights))) {
        if (found === undefined) continue;
        for (const { id } of found.troops) suggester.used.add(id);
        warnings.push(...matchAgainst(context, found.troops).warnings);
        suggestions.push(found);
        options.onSuggestion?.(found);
        wanted--;
      }
    }
  }
  const lacking = shapes.filter((shape) => !suggestions.some((suggestion) => suggestion.shape === shape));
  const none = lacking.length === 0 ? "" : ` Nothing tried made the grade as: ${lacking.join(", ")}.`;
  return {
    ...study.head("suggest", { system: context.system, name: `Encounters that are ${difficulty} for this party` }),
    verdict: `${suggestions.length} ${suggestions.length === 1 ? "encounter is" : "encounters are"} ${difficulty} for this party.${none}`,
    warnings: distinct(warnings),
    notes: [
      `Each is confirmed on ${countText(fights)} fresh ${context.words.many}: it is clearly ${difficulty}, ${options.maxRisk === undefined ? "" : `its chance of a disaster is clearly under ${plainFigure(options.maxRisk, "rate")}, `}and the party wins most of them. Another seed gives others.`,
      ...partyNotes(context),
    ],
    measures: shownMeasures(context.system, measures.metrics),
    difficulty,
    suggestions,
  };
}
