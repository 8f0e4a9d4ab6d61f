// The smallest change to a fight's foes that makes it as hard as a target.
import type { Authoring } from "../../sim/authoring.ts";
import type { Scenario } from "../../sim/system.ts";
import { gapFrom, type Hardness, type Yardstick } from "./likeness.ts";

/** A rough look that finds a gap under this earns a close one. */
const PROMISING = 1.6;
const MOST_CLOSE_LOOKS = 4;
/** Health is tried on this many of the nearest counts. */
const HEALTH_STARTS = 2;
/** Changes of health that differ by less than this share are as small as each other, so the better fit is preferred. */
const HEALTH_STEP = 1 / 5;

/** `close` asks for more fights. */
export type Measurer = (fight: Scenario, close: boolean) => Promise<Hardness>;

interface Tried {
  fight: Scenario;
  size: number;
  gap: number;
  isClose: boolean;
}

/** The whole part of a size counts foes, and the rest is a share of health. For one count, what seems to fit comes first. */
function placeInLine({ size, gap }: Tried): number {
  const foes = Math.floor(size);
  return foes + HEALTH_STEP * (Math.abs(gap) <= 1 ? Math.floor((size - foes) / HEALTH_STEP) : 1 / HEALTH_STEP - 0.5);
}

export class Fitter {
  private readonly tried = new Map<string, Tried>();

  /** `leaning` is 1 for a party that is surely stronger than the written one, −1 for a weaker, and otherwise 0. */
  constructor(
    private readonly authoring: Authoring,
    private readonly written: Scenario,
    private readonly yardstick: Yardstick,
    private readonly measure: Measurer,
    private readonly leaning: number,
  ) {}

  private async look(fight: Scenario, close = false): Promise<Tried> {
    const { words, size } = this.authoring.changeBetween(this.written, fight);
    const known = this.tried.get(words);
    if (known !== undefined && (known.isClose || !close)) return known;
    const hardness = await this.measure(fight, close);
    const found = { fight, size, gap: gapFrom(this.yardstick, hardness), isClose: close };
    // Another ladder may have looked closely meanwhile.
    if (!this.tried.get(words)?.isClose) this.tried.set(words, found);
    return found;
  }

  /** From `start`, in growing steps until the target is passed, and then by halves to the first rung that is near enough. */
  private async climb(ladder: readonly Scenario[], start: Tried): Promise<void> {
    const from = ladder.indexOf(start.fight);
    const direction = start.gap > 0 ? -1 : 1;
    const rungs = direction > 0 ? ladder.slice(from) : ladder.slice(0, from + 1).reverse();
    const fallsShort = async (index: number, by: number): Promise<boolean> => direction * (await this.look(rungs[index])).gap < -by;
    // First to where it is about right, for the smallest change, and then to where it is just right, in case a close look disagrees.
    for (const by of [1, 0]) {
      let [short, far] = [0, Math.min(1, rungs.length - 1)];
      while (far > short && (await fallsShort(far, by))) [short, far] = [far, Math.min(2 * far, rungs.length - 1)];
      while (far - short > 1) {
        const middle = (short + far) >> 1;
        if (await fallsShort(middle, by)) short = middle;
        else far = middle;
      }
    }
  }

  /** The order is fixed, so that the choice does not depend on which run finished first. */
  private sorted(by: (each: Tried) => number): Tried[] {
    const entries = [...this.tried].sort(
      ([a, one], [b, other]) => by(one) - by(other) || Math.abs(one.gap) - Math.abs(other.gap) || (a < b ? -1 : 1),
    );
    return entries.map(([, each]) => each);
  }

  /** Looks closely at the smallest changes that might do, until one does. */
  private async smallestThatFits(): Promise<Scenario | undefined> {
    const promising = this.sorted(placeInLine).filter(({ gap, isClose }) => !isClose && Math.abs(gap) < PROMISING);
    for (const { fight } of promising.slice(0, MOST_CLOSE_LOOKS)) if (Math.abs((await this.look(fight, true)).gap) <= 1) return fight;
    return undefined;
  }

  /** Failing a fit, it gives the nearest. */
  async fit(): Promise<Scenario> {
    const { authoring, written: fight } = this;
    const rough = await this.look(fight);
    const start = Math.abs(rough.gap) < PROMISING ? await this.look(fight, true) : rough;
    // A stronger party never gets an easier fight, whatever a sample says, nor a weaker party a harder one.
    if (Math.abs(start.gap) <= 1 || start.gap * this.leaning > 0) return fight;
    await Promise.all(authoring.countLadders(fight).map((ladder) => this.climb(ladder, start)));
    const byCount = await this.smallestThatFits();
    if (byCount !== undefined) return byCount;

    const nearest = (): Tried[] => this.sorted(({ gap }) => Math.abs(gap));
    for (const near of nearest().slice(0, HEALTH_STARTS)) {
      // With the numbers as written, health too may go only one way.
      const ladder = near.fight === fight && near.gap * this.leaning > 0 ? [] : authoring.healthLadder(near.fight);
      if (ladder.length > 0) await this.climb(ladder, near);
      const byHealth = await this.smallestThatFits();
      if (byHealth !== undefined) return byHealth;
    }
    return nearest()[0].fight;
  }
}
