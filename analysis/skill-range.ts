// How far does the players' skill move a result?
import { z } from "zod";
import type { Loaded } from "../scenario/load.ts";
import { keyOf } from "../sim/dice/seed.ts";
import type { Runner } from "../sim/job.ts";
import { systemFor } from "../sim/systems.ts";
import { mergeTallies, type Tally } from "../sim/tally/tally.ts";
import type { TrialWords } from "../sim/trial-words.ts";
import { estimateMetrics } from "./estimates.ts";
import { coarseRate, countText, trialsText } from "./figures.ts";
import { type Label, labelIn, labelText } from "./label.ts";
import { onOff } from "./options.ts";
import { trialOf } from "./study.ts";

/** Enough for a rate to the nearest ten points. The count doubles while the label could be any of three. */
const LEAST_FIGHTS = 200;
const MOST_FIGHTS = 1600;

export const SKILL_RANGE = onOff("--no-skill-range", "leave out how novices and experts would fare, which takes fights of its own");

const estimate = z.object({ value: z.number(), low: z.number(), high: z.number() });

export const skillRangeSchema = z.array(
  z.object({
    /** Such as `novices`. */
    players: z.string(),
    fights: z.int(),
    win: estimate,
    disaster: estimate,
    /** The label, and the easiest and the hardest that these fights leave possible. */
    difficulty: z.object({ value: z.string(), low: z.string(), high: z.string() }),
  }),
);

export type SkillRange = z.output<typeof skillRangeSchema>;

interface Run {
  seed: string;
  /** Of the main run. The range never takes more. */
  fights: number;
  signal?: AbortSignal;
}

/** Undefined for a system whose players have one level of skill. */
export async function skillRangeOf(loaded: Loaded, runner: Runner, { seed, fights, signal }: Run): Promise<SkillRange | undefined> {
  const { studies, grading } = systemFor(loaded.scenario);
  if (studies.skillRange === undefined || grading === undefined) return undefined;
  const { measures } = trialOf(loaded);
  const most = Math.min(MOST_FIGHTS, fights);
  const ends = studies.skillRange(loaded.scenario).map(async ({ players, scenario }) => {
    const job = { scenario, key: keyOf(seed), module: loaded.module?.url };
    for (let tally: Tally | undefined; ; ) {
      const from = tally?.fights ?? 0;
      tally = mergeTallies(tally, await runner.run(job, from, Math.min(most, Math.max(LEAST_FIGHTS, 2 * from)), { signal, isLast: true }));
      const metrics = estimateMetrics(measures, tally);
      const { grades, value, low, high } = labelIn(scenario, measures, tally, metrics) as Label;
      if (high - low > 1 && tally.fights < most) continue;
      const difficulty = { value: grades[value], low: grades[low], high: grades[high] };
      return { players, fights: tally.fights, win: metrics[studies.metrics[0]], disaster: metrics[grading.risk], difficulty };
    }
  });
  return Promise.all(ends);
}

export function skillRangeText(range: SkillRange, words: TrialWords): string {
  const ends = range.map(({ players, win, disaster, difficulty: { low, high } }) => {
    const label = labelText({ grades: [low, high], low: 0, high: 1 });
    return `${players} win ${coarseRate(win)}, with a disaster in ${coarseRate(disaster)} (${label})`;
  });
  const counts = range.map(({ fights }) => fights);
  const isEven = counts.every((count) => count === counts[0]);
  const played = isEven
    ? `${trialsText(counts[0], words)}${range.length > 1 ? " each" : ""}`
    : `${counts.map(countText).join(" and ")} ${words.many}`;
  return `How far play moves it: ${ends.join("; ")}. That is from ${played}.`;
}
