import type { Key } from "./dice/dice.ts";
import type { Scenario } from "./system.ts";
import type { Tally } from "./tally/tally.ts";

export interface Entrant {
  scenario: Scenario;
  /** The URL of a rules module. It comes from whoever runs the program, never from a scenario. */
  module?: string;
}

/** With a fight's number, all that decides how that fight goes. */
export interface Job extends Entrant {
  key: Key;
  /** Each plays the same fights, and is tallied beside the scenario. */
  variants?: readonly Entrant[];
  /** Only the metrics come back, without breakdowns or examples. */
  brief?: boolean;
  /** Its tally has sums by fold, as a job with variants always has. Jobs on the same dice can then be paired afterwards. */
  byFold?: boolean;
}

export interface RunOptions {
  /** Called with the number of fights that have just been finished. */
  onFights?: (count: number) => void;
  signal?: AbortSignal;
  /** It is one of a few short runs that end the work, so a worker started for it would never warm up. */
  isLast?: boolean;
}

export interface Runner {
  /** How many runs it can play at once. */
  readonly lanes?: number;
  /** Plays fights `from` up to, but not including, `to`. It tallies every one of them or rejects. */
  run(job: Job, from: number, to: number, options?: RunOptions): Promise<Tally>;
}
