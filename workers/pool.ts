import type { Job, Runner, RunOptions } from "../sim/job.ts";
import type { Tally } from "../sim/tally/tally.ts";
import { createWorkerApi } from "./api.ts";
import { Batches } from "./batches.ts";
import { type Platform, Thread, WorkerDied } from "./thread.ts";

export const MAX_WORKERS = 256;
/** Starting workers and warming them up takes about this long, so less work than this stays on the main thread. */
const WORTH_WORKERS_MS = 500;
/** The first fights are slow, and say little about the pace. */
const WARM_UP_MS = 200;
const TRIES_PER_BATCH = 3;

export class Pool implements Runner {
  private readonly platform: Platform;
  private readonly size: number;
  private readonly threads: Thread[] = [];
  private readonly local = createWorkerApi();
  private localMs = 0;
  private threaded: boolean;
  private closed = false;

  /** Given a number of workers, it always uses that many. Otherwise it uses every core, once a run proves long enough. */
  constructor(platform: Platform, workers?: number) {
    this.platform = platform;
    this.size = workers ?? platform.cores;
    this.threaded = workers !== undefined;
  }

  async run(job: Job, from: number, to: number, options: RunOptions = {}): Promise<Tally> {
    const text = JSON.stringify(job);
    const batches = new Batches(from, to, options);
    while (batches.remain && !this.threaded) await this.playHere(text, batches);
    await Promise.all(
      Array.from({ length: this.size }, async (_, lane) => {
        while (batches.remain) await batches.playNext((first, end) => this.playOn(lane, text, first, end), this.size);
      }),
    );
    if (batches.tally?.fights !== to - from) throw new Error(`played ${batches.tally?.fights ?? 0} fights of ${to - from}`);
    return batches.tally;
  }

  private async playHere(job: string, batches: Batches): Promise<void> {
    const start = performance.now();
    await batches.playNext((from, to) => this.local.play(job, from, to), 1);
    this.localMs += performance.now() - start;
    const muchLeft = this.localMs > WARM_UP_MS && batches.msLeft > WORTH_WORKERS_MS;
    this.threaded = this.size > 1 && (muchLeft || this.localMs > 3 * WORTH_WORKERS_MS);
    // Lets Ctrl-C, the progress bar and the page have their turn.
    await new Promise((resolve) => setTimeout(resolve));
  }

  /** A batch whose worker dies is played again on a new one. */
  private async playOn(lane: number, job: string, from: number, to: number): Promise<Tally> {
    for (let tries = 1; ; tries++) {
      if (this.closed) throw new Error("the pool was closed during the run");
      if (this.threads[lane]?.dead ?? true) this.threads[lane] = new Thread(this.platform);
      try {
        return await this.threads[lane].play(job, from, to);
      } catch (error) {
        if (!(error instanceof WorkerDied)) throw error;
        if (tries === TRIES_PER_BATCH) throw new Error(`a worker died ${tries} times on fights ${from} to ${to - 1}: ${error.message}`);
      }
    }
  }

  close(): void {
    this.closed = true;
    for (const thread of this.threads) thread?.stop("the pool was closed");
  }
}
