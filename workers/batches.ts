import type { RunOptions } from "../sim/job.ts";
import { mergeTallies, type Tally } from "../sim/tally/tally.ts";

/** Long enough that messages cost little, and short enough that progress and cancelling feel immediate. */
const BATCH_MS = 100;
const FIRST_BATCH = 4;

/** Hands out one run's fights in batches sized by the clock. Tallies merge exactly, so the sizes change no result. */
export class Batches {
  tally: Tally | undefined;
  private next: number;
  private readonly end: number;
  private readonly options: RunOptions;
  private size = FIRST_BATCH;
  private failed = false;

  constructor(from: number, to: number, options: RunOptions) {
    this.next = from;
    this.end = to;
    this.options = options;
  }

  get remain(): boolean {
    return this.next < this.end && !this.failed;
  }

  /** On one thread, at the latest pace. */
  get msLeft(): number {
    return ((this.end - this.next) / this.size) * BATCH_MS;
  }

  /** `sharers` keeps the last batches small, so that the workers finish together. */
  async playNext(play: (from: number, to: number) => Tally | Promise<Tally>, sharers: number): Promise<void> {
    const from = this.next;
    const count = Math.min(this.size, Math.ceil((this.end - from) / sharers));
    this.next += count;
    try {
      this.options.signal?.throwIfAborted();
      const start = performance.now();
      const part = await play(from, from + count);
      if (part.fights !== count) throw new Error(`a worker played ${part.fights} fights of ${count}`);
      if (count === this.size) this.size = Math.ceil(count * Math.min(4, BATCH_MS / (performance.now() - start)));
      this.tally = mergeTallies(this.tally, part);
      this.options.onFights?.(count);
    } catch (error) {
      this.failed = true;
      throw error;
    }
  }
}
