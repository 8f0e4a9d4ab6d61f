import { type Endpoint, type Remote, wrap } from "comlink";
import { InputError } from "../sim/errors.ts";
import type { Tally } from "../sim/tally/tally.ts";
import type { WorkerApi } from "./api.ts";

export interface Spawned {
  endpoint: Endpoint;
  terminate(): void;
  /** Whether it should keep the program running. */
  keepAlive?(busy: boolean): void;
}

export interface Platform {
  /** Called before a run of a million fights or more. */
  tuneForLongRun?(): void;
  cores: number;
  spawn(onDeath: (why: string) => void): Spawned;
}

export class WorkerDied extends Error {}

/** One worker. A call to a dead worker would wait for ever, so its death rejects whatever is pending. */
export class Thread {
  private readonly spawned: Spawned;
  private readonly api: Remote<WorkerApi>;
  private readonly pending = new Set<(error: Error) => void>();
  private death: WorkerDied | undefined;

  constructor(platform: Platform) {
    this.spawned = platform.spawn((why) => this.stop(why));
    this.api = wrap<WorkerApi>(this.spawned.endpoint);
    this.spawned.keepAlive?.(false);
  }

  get dead(): boolean {
    return this.death !== undefined;
  }

  play(job: string, from: number, to: number): Promise<Tally> {
    return new Promise((resolve, reject) => {
      if (this.death !== undefined) return reject(this.death);
      this.pending.add(reject);
      this.spawned.keepAlive?.(true);
      this.api
        .play(job, from, to)
        // An error crosses threads with its name but not its class.
        .then(resolve, (error: Error) => reject(error.name === "InputError" ? new InputError(error.message) : error))
        .finally(() => {
          this.pending.delete(reject);
          this.spawned.keepAlive?.(this.pending.size > 0);
        });
    });
  }

  stop(why: string): void {
    if (this.death !== undefined) return;
    this.death = new WorkerDied(why);
    this.spawned.terminate();
    for (const reject of this.pending) reject(this.death);
  }
}
