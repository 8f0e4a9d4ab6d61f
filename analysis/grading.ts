// How well an encounter sits in a grade of difficulty.
import { sum } from "simple-statistics";
import { wordAmong } from "../sim/names.ts";
import { estimateBreakdowns, estimateMetrics } from "./estimates.ts";
import { type Estimate, wilson } from "./intervals.ts";
import { type Player, type Study, trialOf } from "./study.ts";

const SEARCH_FIGHTS = 150;
export const CONFIRMING_FIGHTS = 2000;
/** The easiest grade has nothing beneath it to balance against, so it aims at this share of harder fights. */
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
  private readonly study: Study;
  private readonly grade: number;

  /** `sample` is any scenario of the system, to read its grades from. */
  constructor(study: Study, sample: Player, difficulty: string) {
    const grades = trialOf(sample).measures.breakdowns.find(({ id }) => id === "grades")?.axis as readonly string[];
    this.study = study;
    this.difficulty = wordAmong("difficulty", difficulty, grades);
    this.grade = grades.indexOf(this.difficulty);
  }

  async judge(player: Player, fights: number, purpose?: string): Promise<Judged> {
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
  async balance(count: number, playerAt: (index: number) => Player): Promise<{ index: number; miss: number }> {
    let best = { index: 0, miss: Infinity };
    for (let [low, high] = [0, count - 1]; low <= high; ) {
      const index = Math.round(Math.sqrt((low + 1) * (high + 1))) - 1;
      const judged = await this.judge(playerAt(index), SEARCH_FIGHTS, "search");
      const easier = this.grade === 0 ? EASIEST_OVERSHOOT : judged.easier;
      if (Math.max(judged.harder, easier) <= best.miss) best = { index, miss: Math.max(judged.harder, easier) };
      if (judged.harder > easier) high = index - 1;
      else low = index + 1;
    }
    return best;
  }

  /** The best of them on fresh fights, whether or not that makes the grade. */
  async nearest(count: number, playerAt: (index: number) => Player, fights: number): Promise<Graded & { index: number; sound: boolean }> {
    const { index } = await this.balance(count, playerAt);
    const { sound, grades, metrics } = await this.judge(playerAt(index), fights);
    return { index, sound, grades, metrics };
  }

  /** Undefined if none makes the grade, or if fresh fights do not bear the search out. */
  async find(count: number, playerAt: (index: number) => Player, fights: number): Promise<(Graded & { index: number }) | undefined> {
    const { index, miss } = await this.balance(count, playerAt);
    if (miss >= 0.5) return undefined;
    const { sound, grades, metrics } = await this.judge(playerAt(index), fights);
    return sound ? { index, grades, metrics } : undefined;
  }
}
