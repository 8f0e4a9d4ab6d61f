// How well an encounter fits a grade of difficulty.

import { sum } from "simple-statistics";
import { wordAmong } from "../sim/names.ts";
import { systemNamed } from "../sim/systems.ts";
import { estimateBreakdowns, estimateMetrics } from "./estimates.ts";
import { gradesOf } from "./fight.ts";
import { type Estimate, wilson } from "./intervals.ts";
import { type Playable, type StudyRunner, trialOf } from "./study.ts";

const SEARCH_FIGHTS = 150;
export const CONFIRMING_FIGHTS = 2000;
/** The easiest grade has nothing beneath it to search against, so it aims at this share of harder fights. */
const EASIEST_OVERSHOOT = 0.25;

export interface Graded {
  /** The share of fights at each grade. */
  grades: { grade: string; share: Estimate }[];
  metrics: Record<string, Estimate>;
}

interface Judged extends Graded {
  /** The shares of fights that were harder and easier than wanted. Losing counts as harder than any grade. */
  harder: number;
  easier: number;
  /** Its median grade is clearly the one wanted, and the party wins most fights. */
  sound: boolean;
}

export class Grader {
  readonly difficulty: string;
  private readonly grade: number;
  private readonly winMetric: string;

  /** `sample` is any scenario of the system, to read its grades from. */
  constructor(
    private readonly study: StudyRunner,
    sample: Playable,
    difficulty: string,
  ) {
    const system = systemNamed(sample.scenario.system);
    const grades = trialOf(sample).measures.breakdowns.find(({ id }) => id === system.grades)?.axis as readonly string[];
    [this.winMetric] = system.studies.metrics;
    this.difficulty = wordAmong("difficulty", difficulty, grades);
    this.grade = grades.indexOf(this.difficulty);
  }

  async judge(playable: Playable, fights: number, purpose?: string): Promise<Judged> {
    const trial = trialOf(playable);
    this.study.expectFights(fights);
    const tally = await this.study.play(playable, fights, { purpose, brief: false });
    const metrics = estimateMetrics(trial.measures, tally);
    const rows = gradesOf(playable.scenario, estimateBreakdowns(trial.measures, tally))?.rows ?? [];
    const grades = rows.map(({ at, value, low, high }) => ({ grade: String(at), share: { value, low, high } }));
    const notWon = 1 - metrics[this.winMetric].value;
    const shares = grades.map(({ share }) => share.value);
    const harder = this.grade === grades.length - 1 ? notWon : sum(shares.slice(this.grade + 1));
    const easier = sum(shares.slice(0, this.grade));
    const clearlyUnderHalf = (share: number): boolean => wilson(Math.round(share * fights), fights).high < 0.5;
    return {
      grades,
      metrics,
      harder,
      easier,
      sound: [harder, easier, notWon].every(clearlyUnderHalf) && !trial.findings(tally).helpless,
    };
  }

  /** Of `count` encounters, each harder than the last, the one that best fits the grade. */
  async search(count: number, encounterAt: (index: number) => Playable): Promise<{ index: number; miss: number }> {
    let best = { index: 0, miss: Infinity };
    for (let [low, high] = [0, count - 1]; low <= high; ) {
      const index = Math.round(Math.sqrt((low + 1) * (high + 1))) - 1;
      const judged = await this.judge(encounterAt(index), SEARCH_FIGHTS, "search");
      const easier = this.grade === 0 ? EASIEST_OVERSHOOT : judged.easier;
      if (Math.max(judged.harder, easier) <= best.miss) best = { index, miss: Math.max(judged.harder, easier) };
      if (judged.harder > easier) high = index - 1;
      else low = index + 1;
    }
    return best;
  }

  /** The encounter that best fits the grade, judged on fresh fights, whether or not that makes the grade. */
  async nearest(
    count: number,
    encounterAt: (index: number) => Playable,
    fights: number,
  ): Promise<Graded & { index: number; sound: boolean }> {
    const { index } = await this.search(count, encounterAt);
    const { sound, grades, metrics } = await this.judge(encounterAt(index), fights);
    return { index, sound, grades, metrics };
  }

  /** Undefined if none makes the grade, or if fresh fights do not confirm the one that the search found. */
  async find(count: number, encounterAt: (index: number) => Playable, fights: number): Promise<(Graded & { index: number }) | undefined> {
    const { index, miss } = await this.search(count, encounterAt);
    if (miss >= 0.5) return undefined;
    const { sound, grades, metrics } = await this.judge(encounterAt(index), fights);
    return sound ? { index, grades, metrics } : undefined;
  }
}
