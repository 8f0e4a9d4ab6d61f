import { isDear } from "../sim/engines.ts";
import type { Job, Runner, RunOptions } from "../sim/job.ts";
import type { Tally } from "../sim/tally/tally.ts";
import { createWorkerApi } from "./api.ts";
import { BATCH_MS, Batches } from "./batches.ts";
import { type Platform, Thread, WorkerDied } from "./thread.ts";

export const MAX_WORKERS = 256;
/** A worker takes about this long to start and to reach its pace, so workers must save more than this. */
const WORKER_COST_MS = 1000;
/** Until then fights are slower than they will be, by about the square of how early it is. */
const WARM_UP_MS = 1200;
/** With many runs waiting, the pace of one says little. */
const MANY_RUNS_MS = 200;
/** One job, played in steps until it is precise enough, usually ends before workers would have warmed up. */
const ONE_JOB_MS = 3000;
/** So many trials as dear as campaigns are sure to repay workers. */
const DEAR_RUN = 40;
const TRIES_PER_BATCH = 3;
/** A worker whose batch has taken this long, and is no longer wanted, is replaced. Less would throw away workers that are only warming up. */
const ABANDON_MS = 600;
const CLOSED = "the pool was closed during the run";

export class Pool implements Runner {
  private readonly platform: Platform;
  readonly lanes: number;
  private readonly batchMs: number;
  /** Those with fights still to hand out, oldest first. */
  private runs: Batches[] = [];
  private readonly busy = new Set<number>();
  private readonly threads: Thread[] = [];
  private readonly local = createWorkerApi();
  private localMs = 0;
  private last: { job: Job; batches: Batches } | undefined;
  private hasManyJobs = false;
  private threaded: boolean;
  private closed = false;

  /** Given a number of workers, it always uses that many. Otherwise it uses every core, once a run proves long enough. */
  constructor(platform: Platform, workers?: number, batchMs = BATCH_MS) {
    this.batchMs = batchMs;
    this.platform = platform;
    this.lanes = workers ?? platform.cores;
    this.threaded = workers !== undefined;
  }

  run(job: Job, from: number, to: number, options: RunOptions = {}): Promise<Tally> {
    // A user's code may never return, and only a worker can be stopped.
    this.threaded ||= [job, ...(job.variants ?? [])].some(({ module }) => module !== undefined);
    this.threaded ||= this.lanes > 1 && to - from >= DEAR_RUN && isDear(job.scenario);
    const stepBefore = this.last?.job === job ? this.last.batches : undefined;
    this.hasManyJobs ||= this.last !== undefined && stepBefore === undefined;
    if (to - from >= 1_000_000) this.platform.tuneForLongRun?.();
    const batches = new Batches(job, from, to, options, this.batchMs, stepBefore);
    this.last = { job, batches };
    this.runs.push(batches);
    this.wake();
    return batches.done;
  }

  private wake(): void {
    for (let lane = 0; lane < (this.threaded ? this.lanes : 1); lane++) if (!this.busy.has(lane)) void this.work(lane);
  }

  /** A lane stays with the run that it has compiled, then takes one that nobody has, and only then helps another. */
  private nextFor(last: Batches | undefined): Batches | undefined {
    this.runs = this.runs.filter(({ remain }) => remain);
    return last?.remain ? last : (this.runs.find(({ players }) => players === 0) ?? this.runs[0]);
  }

  private async work(lane: number): Promise<void> {
    this.busy.add(lane);
    for (let run = this.nextFor(undefined); run !== undefined; run = this.nextFor(run)) {
      if (this.threaded)
        await run.playNext((job, from, to) => this.playOn(lane, job, from, to, run.options.signal), this.runs.length > 1 ? 1 : this.lanes);
      else await this.playHere(run);
    }
    this.busy.delete(lane);
  }

  private async playHere(run: Batches): Promise<void> {
    const start = performance.now();
    await run.playNext((job, from, to) => (this.closed ? Promise.reject(new Error(CLOSED)) : this.local.play(job, from, to)), 1);
    this.localMs += performance.now() - start;
    const saving = (run.msLeft * (1 - 1 / this.lanes)) / Math.max(1, WARM_UP_MS / this.localMs) ** 2;
    // A study may have any number of runs still to come.
    const isStudy = this.hasManyJobs && this.runs.length > 1;
    const isLong = isStudy ? this.localMs > MANY_RUNS_MS : !run.remain && this.localMs > (this.hasManyJobs ? WARM_UP_MS : ONE_JOB_MS);
    this.threaded ||= this.lanes > 1 && !run.options.isLast && (saving > WORKER_COST_MS || isLong);
    if (this.threaded && this.runs.some(({ remain }) => remain)) this.wake();
    // Lets Ctrl-C, the progress bar and the page have their turn.
    await new Promise((resolve) => setTimeout(resolve));
  }

  /** A batch whose worker dies is played again on a new one. */
  private async playOn(lane: number, job: string, from: number, to: number, signal: AbortSignal | undefined): Promise<Tally> {
    for (let tries = 1; ; tries++) {
      if (this.closed) throw new Error(CLOSED);
      if (this.threads[lane]?.dead ?? true) this.threads[lane] = new Thread(this.platform);
      const thread = this.threads[lane];
      const watch = signal && setInterval(() => signal.aborted && thread.stop("its run was cancelled"), ABANDON_MS);
      try {
        return await thread.play(job, from, to);
      } catch (error) {
        signal?.throwIfAborted();
        if (!(error instanceof WorkerDied)) throw error;
        if (tries === TRIES_PER_BATCH) throw new Error(`a worker died ${tries} times on fights ${from} to ${to - 1}: ${error.message}`);
      } finally {
        clearInterval(watch);
      }
    }
  }

  close(): void {
    this.closed = true;
    for (const thread of this.threads) thread?.stop("the pool was closed");
  }
}
