// What would make this encounter another grade?

import type { Subject } from "../../scenario/subject.ts";
import type { Runner } from "../../sim/job.ts";
import type { Change } from "../../sim/studies.ts";
import { systemFor } from "../../sim/systems.ts";
import { CONFIRMING_FIGHTS, type Graded, Grader } from "../grading.ts";
import type { FightOptions } from "../options.ts";
import { StudyRunner } from "../study.ts";

/** A change that is not `sound` missed the grade, and is only the nearest of its kind. */
export type GradeChange = Change & Graded & { sound: boolean };

/** At most one change for each of the system's levers, measured on fights that its search did not see. If any makes the grade, only those. */
export async function regrade(
  subject: Subject,
  difficulty: string,
  runner: Runner,
  options: Omit<FightOptions, "precision"> = {},
): Promise<GradeChange[]> {
  const { loaded } = subject;
  const study = new StudyRunner(runner, options, loaded);
  const grader = new Grader(study, loaded, difficulty);
  const levers = systemFor(loaded.scenario).studies.levers?.(loaded.scenario) ?? [];
  const found = await study.each(levers, async (changes) => {
    const { index, ...judged } = await grader.nearest(
      changes.length,
      (at) => subject.with(changes[at].set).loaded,
      options.fights ?? CONFIRMING_FIGHTS,
    );
    return { ...changes[index], ...judged };
  });
  const best = found.some(({ sound }) => sound) ? found.filter(({ sound }) => sound) : found;
  return [...new Map(best.map((change) => [change.name, change])).values()];
}
