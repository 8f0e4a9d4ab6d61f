// What would make this encounter another grade?
import type { Subject } from "../../scenario/subject.ts";
import type { Runner } from "../../sim/job.ts";
import type { Change } from "../../sim/studies.ts";
import { systemNamed } from "../../sim/systems.ts";
import { type FightOptions, seedOf } from "../fight.ts";
import { CONFIRMING_FIGHTS, type Graded, Grader } from "../grading.ts";
import { Study } from "../study.ts";

export type Regrading = Change & Graded;

/** At most one change for each of the system's levers, each confirmed on fights that its search did not see. */
export async function regrade(
  subject: Subject,
  difficulty: string,
  runner: Runner,
  options: Omit<FightOptions, "precision"> = {},
): Promise<Regrading[]> {
  const { loaded } = subject;
  const study = new Study(runner, seedOf(loaded, options.seed), options);
  const grader = new Grader(study, loaded, difficulty);
  const levers = systemNamed(loaded.scenario.system).studies.levers?.(loaded.scenario) ?? [];
  const found = await study.each(levers, async (changes) => {
    const best = await grader.find(changes.length, (index) => subject.with(changes[index].set).loaded, options.fights ?? CONFIRMING_FIGHTS);
    return best === undefined ? [] : [{ ...changes[best.index], grades: best.grades, metrics: best.metrics }];
  });
  return [...new Map(found.flat().map((change) => [change.name, change])).values()];
}
