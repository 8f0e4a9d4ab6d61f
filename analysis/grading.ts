// How well an encounter fits a grade of difficulty.

import { sum } from "simple-statistics";
import { wordAmong } from "../sim/names.ts";
import type { Grading } from "../sim/system.ts";
import { systemNamed } from "../sim/systems.ts";
import type { Estimate } from "./intervals.ts";
import { estimatesOf, labelOf } from "./label.ts";
import { type Playable, type StudyRunner, trialOf } from "./study.ts";

const SEARCH_FIGHTS = 300;
export const CONFIRMING_FIGHTS = 2000;
/** The easiest grade has nothing beneath it to search against, so it aims at this share of harder fights. */
const EASIEST_OVERSHOOT = 0.25;

export interface Graded {
  /** The share of fights at each grade. */
  grades: { grade: string; share: Estimate }[];
  metrics: Record<string, Estimate>;
}

interface Judged extends Graded {
  /** How far it leans each way, with a half as the limit: the share of fights beyond the grade, or the risk against its bound. */
  harder: number;
  easier: number;
  /** Its label is clearly the one wanted, its risk is clearly under any cap, and the party wins most fights. */
  sound: boolean;
}

export class Grader {
  readonly difficulty: string;
  private readonly grade: number;
  private readonly winMetric: string;
  private readonly grading: Grading;

  /** `sample` is any scenario of the system, to read its grades from. */
  constructor(
    private readonly study: StudyRunner,
    sample: Playable,
    difficulty: string,
    private readonly maxRisk = Infinity,
  ) {
    const system = systemNamed(sample.scenario.system);
    this.grading = system.grading as Grading;
    const grades = trialOf(sample).measures.breakdowns.find(({ id }) => id === this.grading.breakdown)?.axis as readonly string[];
    [this.winMetric] = system.studies.metrics;
    this.difficulty = wordAmong("difficulty", difficulty, grades);
    this.grade = grades.indexOf(this.difficulty);
  }

  async judge(playable: Playable, fights: number, purpose?: string): Promise<Judged> {
    const trial = trialOf(playable);
    this.study.expectFights(fights);
    const tally = await this.study.play(playable, fights, { purpose, brief: false });
    const estimates = estimatesOf(playable.scenario, trial.measures, tally);
    const { metrics } = estimates;
    const { rows } = estimates.breakdowns[this.grading.breakdown];
    const label = labelOf(estimates);
    const risk = metrics[this.grading.risk];
    const [floor, nextFloor = Infinity] = this.grading.floors.slice(this.grade);
    const grades = rows.map(({ at, value, low, high }) => ({ grade: String(at), share: { value, low, high } }));
    const notWon = 1 - metrics[this.winMetric].value;
    const shares = grades.map(({ share }) => share.value);
    const harder = this.grade === grades.length - 1 ? notWon : sum(shares.slice(this.grade + 1));
    const easier = sum(shares.slice(0, this.grade));
    const isOfGrade = label?.low === this.grade && label.high === this.grade;
    return {
      grades,
      metrics,
      harder: Math.max(harder, risk.value / Math.min(nextFloor, this.maxRisk) / 2),
      easier: risk.value === 0 ? easier : Math.min(easier, floor / risk.value / 2),
      sound: isOfGrade && risk.high <= this.maxRisk && metrics[this.winMetric].low > 0.5 && !trial.findings(tally).helpless,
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
