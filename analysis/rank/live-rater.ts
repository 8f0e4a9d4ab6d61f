// Ratings for a monster that keeps changing, on a scale that is measured once.

import { Subject } from "../../scenario/subject.ts";
import type { Runner } from "../../sim/job.ts";
import { StudyRunner } from "../study.ts";
import { openRatingContext, type RatingContext, warningsAbout } from "./context.ts";
import { LethalityGauge } from "./lethality.ts";
import { type MonsterRow, RATING_FIGHTS, rowOf } from "./monsters.ts";
import { Rater } from "./rater.ts";

export interface LiveRating extends MonsterRow {
  warnings: string[];
}

function contextWith(bestiary: readonly object[]): RatingContext {
  return openRatingContext(new Subject({ base: { data: { bestiary } } }));
}

/** Gives the rating and the lethality that `rank monsters` would, against the reference party. */
export class LiveRater {
  private readonly scale: Rater;
  private readonly gauge: LethalityGauge;
  private scaleWork = new AbortController();

  constructor(private readonly runner: Runner) {
    // The scale outlives any one rating, so cancelling a rating leaves it running.
    const forScale: Runner = {
      lanes: runner.lanes,
      run: (job, from, to) => runner.run(job, from, to, { signal: this.scaleWork.signal }),
    };
    const [study, context] = [new StudyRunner(forScale, {}), contextWith([])];
    this.scale = new Rater(study, context, { fights: RATING_FIGHTS });
    this.gauge = new LethalityGauge(study, context, { ratingFights: RATING_FIGHTS });
  }

  async rate(bestiary: readonly object[], name: string, signal?: AbortSignal): Promise<LiveRating> {
    const context = contextWith(bestiary);
    const creature = context.stage.find(name);
    const study = new StudyRunner(this.runner, { signal });
    const rated = await new Rater(study, context, { fights: RATING_FIGHTS, scale: this.scale }).rate(creature);
    const gauge = new LethalityGauge(study, context, { ratingFights: RATING_FIGHTS, scale: this.gauge });
    return { ...rowOf(creature, rated, await gauge.survey(creature, rated.rating)), warnings: warningsAbout(context, [creature]) };
  }

  /** Frees the workers, and keeps the yardsticks that are finished. */
  pause(): void {
    this.scaleWork.abort();
    this.scaleWork = new AbortController();
  }
}
