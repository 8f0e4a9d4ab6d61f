// Ratings for a monster that keeps changing, on a scale that is measured once.
import { Subject } from "../../scenario/subject.ts";
import type { Runner } from "../../sim/job.ts";
import { type MonsterRow, RATING_FIGHTS, rowOf } from "./monsters.ts";
import { Rater } from "./rater.ts";
import { openVenue, studyAt, type Venue, warningsAbout } from "./venue.ts";

export interface Reading extends MonsterRow {
  warnings: string[];
}

function venueWith(bestiary: readonly object[]): Venue {
  return openVenue(new Subject({ base: { data: { bestiary } } }));
}

/** It gives what a whole ranking would, against the reference party. */
export class Gauge {
  private readonly runner: Runner;
  private readonly scale: Rater;
  private scaleWork = new AbortController();

  constructor(runner: Runner) {
    this.runner = runner;
    // The scale outlives any one rating, so cancelling a rating leaves it running.
    const forScale: Runner = {
      lanes: runner.lanes,
      run: (job, from, to) => runner.run(job, from, to, { signal: this.scaleWork.signal }),
    };
    this.scale = new Rater(studyAt(forScale, {}), venueWith([]), { fights: RATING_FIGHTS });
  }

  async rate(bestiary: readonly object[], name: string, signal?: AbortSignal): Promise<Reading> {
    const venue = venueWith(bestiary);
    const creature = venue.stage.find(name);
    const rater = new Rater(studyAt(this.runner, { signal }), venue, { fights: RATING_FIGHTS, scale: this.scale });
    return { ...rowOf(creature, await rater.rate(creature)), warnings: warningsAbout(venue, [creature]) };
  }

  /** Frees the workers, and keeps the yardsticks that are finished. */
  pause(): void {
    this.scaleWork.abort();
    this.scaleWork = new AbortController();
  }
}
