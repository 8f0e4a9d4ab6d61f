// What a contest's entrants are worth: how many more foes a party beats with each than without.

import type { Contest } from "../../sim/studies.ts";
import type { Scale } from "../../sim/tally/measures.ts";
import { average, derived, minus, type Noisy, over, withDoubt } from "../noisy.ts";
import { type Beaten, foesBeaten, type Ground } from "./standards.ts";
import { ODDS } from "./win-curve.ts";

export const WORTH_SCALE: Scale = { unit: "share", relative: true };
export const WORTH_NOTE = `A rating is how many more foes the party beats, ${ODDS}, with the entrant than without: at +30%, a party that beat 10 beats 13.`;

type Entrant = Contest["entrants"][number];

/** The foes beaten with an entrant and without it, at one level. */
export interface Worth {
  level: number;
  with: Beaten;
  without: Beaten;
  /** Under each restraint of the contest's split, if that was asked for. */
  restrained: Beaten[];
  /** What it gains its party against the contest's toll, as a share of the foes beaten with it, if that was measured. */
  spares?: Noisy;
}

export interface Entry extends Pick<Entrant, "id" | "name"> {
  /** Entrants that are set against the same party have the same text here. */
  baseline: string;
  levels: Worth[];
  /** About what one fight more or less would do to a level's rating. It is 0 for an entrant that is its own baseline. */
  grain: number;
}

export interface Plan {
  contest: Contest;
  levels: readonly number[];
  /** For each party, in each standard fight. */
  fights: number;
  /** The same for each restraint. Without it the worth is not split. */
  splitFights?: number;
}

/** Its entrants take an empty place. Their ratings are then their whole worth, and one can be said to be twice another. */
export function joinsEmptyPlace({ entrants }: Contest): boolean {
  return entrants.every(({ party, baseline }) => party.length > baseline.length);
}

export function partiesIn({ entrants }: Contest): number {
  return new Set(entrants.flatMap(({ party, baseline }) => [party, baseline].map((each) => JSON.stringify(each)))).size;
}

function restraintsOf({ contest, splitFights }: Plan): string[] {
  return splitFights === undefined ? [] : (contest.split?.causes.flatMap(({ restraint }) => restraint ?? []) ?? []);
}

/** For the progress bar. */
export function fightsIn(plan: Plan): number {
  const { contest, levels, fights, splitFights = 0 } = plan;
  const forEachFoe = partiesIn(contest) * fights + contest.entrants.length * restraintsOf(plan).length * splitFights;
  return forEachFoe * levels.flatMap((level) => contest.foes(level)).length;
}

export function measureEntries(ground: Ground, plan: Plan): Promise<Entry[]> {
  const { contest, levels, fights, splitFights = 0 } = plan;
  const known = new Map<string, Promise<Beaten>>();
  const beaten = (level: number, party: readonly object[], beside?: Beaten): Promise<Beaten> => {
    const key = JSON.stringify([level, party]);
    const found = known.get(key) ?? foesBeaten(ground, { level, party }, fights, beside);
    known.set(key, found);
    return found;
  };
  const worthAt = async (level: number, { party, baseline }: Entrant): Promise<Worth> => {
    const without = await beaten(level, baseline);
    const whole = await beaten(level, party, joinsEmptyPlace(contest) ? undefined : without);
    const restrained = restraintsOf(plan).map((restraint) => foesBeaten(ground, { level, party, restraint }, splitFights, whole));
    return { level, with: whole, without, restrained: await Promise.all(restrained) };
  };
  return ground.study.each(contest.entrants, async (entrant) => ({
    id: entrant.id,
    name: entrant.name,
    baseline: JSON.stringify(entrant.baseline),
    grain: JSON.stringify(entrant.party) === JSON.stringify(entrant.baseline) ? 0 : 1 / (fights * contest.foes(levels[0]).length),
    levels: await Promise.all(levels.map((level) => worthAt(level, entrant))),
  }));
}

export interface Rated {
  rating: Noisy;
  /** One for each cause of the split, which add up to the rating, and then any for the toll. */
  causes: Noisy[];
}

/**
 * Foes are counted as a share of those beaten without the entrant in `unit`, another edition's entries, where it has that party.
 * On that fixed scale, rules that make everyone stronger raise every rating.
 */
export function rate(entry: Entry, unit: readonly Entry[] = []): Rated & { levels: (Rated & { level: number })[] } {
  const usual = unit.find(({ baseline }) => baseline === entry.baseline) ?? entry;
  const levels = entry.levels.map((worth, index) => {
    const gain = (from: Beaten, to: Beaten): Noisy => over(minus(to.foes, from.foes), usual.levels[index].without.foes);
    const steps = [worth.without, ...worth.restrained, worth.with];
    const causes = worth.restrained.length === 0 ? [] : steps.slice(1).map((step, at) => gain(steps[at], step));
    if (worth.spares !== undefined)
      causes.push(derived((share, foes) => share * foes, worth.spares, over(worth.with.foes, usual.levels[index].without.foes)));
    // Where few fights went differently, or none, the folds show too little doubt.
    const rating = withDoubt(gain(worth.without, worth.with), `${entry.id} ${worth.level}`, entry.grain);
    return { level: worth.level, rating, causes };
  });
  return {
    rating: average(levels.map(({ rating }) => rating)),
    causes: levels[0].causes.map((_, at) => average(levels.map(({ causes }) => causes[at]))),
    levels,
  };
}

export function offScaleWarnings(entries: readonly Entry[]): string[] {
  const isOff = entries.some(({ levels }) => levels.some((worth) => worth.with.isOffScale || worth.without.isOffScale));
  return isOff
    ? ["Some party loses to a single standard foe, or beats the most that are tried. Its rating is extrapolated, and rough."]
    : [];
}
