// The book's monsters, in the numbers that have each label for a standard party. `npm run rate-diet` measures them.
import { GRADES } from "../../fights/outcomes.ts";
import { BOOK } from "../bestiary/book/index.ts";
import type { CampaignPlan, Grade } from "../terms/campaign.ts";
import rated from "./rated.json" with { type: "json" };

export interface Helping {
  id: string;
  count: number;
}

/** The encounters that stand for one label at one level. */
export interface Course {
  helpings: Helping[];
  /** The label that they have. It is another only where no encounter has the one that was asked for. */
  grade: Grade;
  /** None of them is of the sort that `only` names. */
  isUnfiltered: boolean;
}

/** By the party's size, then its level, then the label, as in `3 ogre, 8 orc`. */
const RATED: Readonly<Record<string, Record<string, Record<Grade, string>>>> = rated;
export const LARGEST_RATED_PARTY = 6;

const WORDS_FOR = new Map(BOOK.map(({ id, tags = [] }) => [id, [id, ...tags]]));

/** A larger party than any that was rated meets more foes, in proportion. */
export function ratedFor(size: number, level: number, grade: Grade): Helping[] {
  const ratedSize = Math.min(size, LARGEST_RATED_PARTY);
  return RATED[ratedSize][level][grade].split(", ").flatMap((term) => {
    const [count, id] = term.split(" ");
    return id === undefined ? [] : [{ id, count: Math.round((Number(count) * size) / ratedSize) }];
  });
}

export function answersTo(id: string, words: readonly string[]): boolean {
  return WORDS_FOR.get(id)?.some((word) => words.includes(word)) ?? false;
}

/** The label matters more than the filter, so `only` gives way first. Undefined if `without` leaves nothing at all. */
export function courseOf({ only, without = [] }: CampaignPlan, size: number, level: number, wanted: Grade): Course | undefined {
  const distance = (grade: Grade): number => Math.abs(GRADES.indexOf(grade) - GRADES.indexOf(wanted));
  for (const grade of GRADES.toSorted((a, b) => distance(a) - distance(b))) {
    const allowed = ratedFor(size, level, grade).filter(({ id }) => !answersTo(id, without));
    const chosen = allowed.filter(({ id }) => only === undefined || answersTo(id, only));
    if (allowed.length > 0) return { helpings: chosen.length > 0 ? chosen : allowed, grade, isUnfiltered: chosen.length === 0 };
  }
  return undefined;
}

/** A boss is among the least numerous. */
export function bossesAmong(helpings: readonly Helping[]): Helping[] {
  const fewest = Math.min(...helpings.map(({ count }) => count));
  return helpings.filter(({ count }) => count <= Math.max(2, fewest));
}

/** The labels that a plan draws on. */
export function gradesOf({ diet = {}, boss }: CampaignPlan): Grade[] {
  return GRADES.filter((grade) => grade === boss || (diet[grade] ?? 0) > 0);
}
