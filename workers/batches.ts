import { isDear } from "../sim/engines.ts";
import type { Job, RunOptions } from "../sim/job.ts";
import { mergeTallies, type Tally } from "../sim/tally/tally.ts";

/** Long enough that messages cost little, and short enough that progress and cancelling feel immediate. */
export const BATCH_MS = 100;
const FIRST_BATCH = 4;
/** A run this short goes to one worker whole, since compiling it on a second would cost more than its fights. */
const SHORT_RUN = 300;

export type Player = (job: string, from: number, to: number) => Promise<Tally>;

/** Hands out one run's fights in batches sized by the clock. Tallies merge exactly, so the sizes change no result. */
export class Batches {
  readonly done: Promise<Tally>;
  readonly options: RunOptions;
  /** Batches that are out. */
  players = 0;
  private readonly job: string;
  private readonly total: number;
  private readonly end: number;
  private readonly least: number;
  private readonly batchMs: number;
  private tally: Tally | undefined;
  private next: number;
  private size: number;
  /** The latest pace, or 0 while it is unknown. */
  private msEach = 0;
  private failed = false;
  private resolve!: (tally: Tally) => void;
  private reject!: (error: unknown) => void;

  /** `stepBefore` is an earlier run of the same job, whose pace this one starts at. */
  constructor(job: Job, from: number, to: number, options: RunOptions, batchMs: number, stepBefore?: Batches) {
    this.job = JSON.stringify(job);
    this.next = from;
    this.end = to;
    this.total = to - from;
    this.least = isDear(job.scenario) ? 1 : this.total <= SHORT_RUN ? this.total : FIRST_BATCH;
    this.size = Math.max(this.least, stepBefore?.size ?? 0);
    this.options = options;
    this.batchMs = batchMs;
    this.done = new Promise((resolve, reject) => {
      this.resolve = resolve;
      this.reject = reject;
    });
    if (!this.remain) this.reject(new Error(`there are no fights from ${from} to ${to}`));
  }

  get remain(): boolean {
    return this.next < this.end;
  }

  /** On one thread, at the latest pace. */
  get msLeft(): number {
    return (this.end - this.next) * this.msEach;
  }

  /** `sharers` keeps the last batches small, so that the workers finish together. A failure rejects `done`. */
  async playNext(play: Player, sharers: number): Promise<void> {
    const from = this.next;
    const left = this.end - from;
    const count = Math.min(this.size, left, Math.max(this.least, Math.ceil(left / sharers)));
    this.next += count;
    this.players++;
    try {
      this.options.signal?.throwIfAborted();
      const start = performance.now();
      const part = await play(this.job, from, from + count);
      // A batch that was out when the run ended must not report progress to a caller who has moved on.
      if (this.failed) return;
      this.options.signal?.throwIfAborted();
      if (part.fights !== count) throw new Error(`a worker played ${part.fights} fights of ${count}`);
      const ms = performance.now() - start;
      if (count === this.size) this.size = Math.ceil(count * Math.min(4, this.batchMs / ms));
      // The first batch is mostly compiling.
      if (this.tally !== undefined) this.msEach = ms / count;
      this.tally = mergeTallies(this.tally, part);
      this.options.onFights?.(count);
      if (this.tally.fights === this.total) this.resolve(this.tally);
    } catch (error) {
      this.failed = true;
      this.next = this.end;
      this.reject(error);
    } finally {
      this.players--;
    }
  }
}
