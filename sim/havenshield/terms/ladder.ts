import { type Edge, HIGH, LOW, PLAIN, type Roll, rollOf, SUM, THROWS, waysToReach } from "../../dice/pair.ts";
import { InputError, under } from "../../errors.ts";
import { listed, squash } from "../../names.ts";

// The Escalation Table, p. 45, with the Mage's unarmed 1 point (p. 21) at its foot.

export const BOOK_LADDER = ["1 point", "L", "H", "2", "max", "max+L", "max+H", "max+2", "double max", "fatal blow"] as const;
export const STEP = { point: 0, low: 1, high: 2, both: 3, max: 4 } as const;
/** Damage that no health withstands. Immunities still hold. */
export const FATAL = 100_000_000;
export const BEST_ROLL: Roll = rollOf(PLAIN, 6, 6, 6);

const MAX = 12;
const PAIRS = 36;
const MOST_TAKEN_OFF = 24;
/** Each roll's two kept dice, as the plain roll that shows them. */
const PAIR = LOW.map((low, roll) => rollOf(PLAIN, low, HIGH[roll], 1));

/** A rung is a sum of terms, in the book's code: there `2` is both dice, so a plain number is written `2 points`. */
function termOf(written: string, flatTwo: boolean): (roll: Roll) => number {
  const term = written.trim().toLowerCase();
  if (term === "l") return (roll) => LOW[roll];
  if (term === "h") return (roll) => HIGH[roll];
  if (term === "2" || term === "both") return (roll) => (flatTwo ? 2 : SUM[roll]);
  if (term === "max") return () => MAX;
  if (term === "double max") return () => 2 * MAX;
  const points = /^(\d{1,4})( points?)?$/.exec(term)?.[1];
  if (points !== undefined) return () => Number(points);
  throw new InputError(`cannot read the rung '${written}'; add up L, H, 2 (both dice), max, double max or '3 points', or write fatal blow`);
}

export class Ladder {
  readonly names: readonly string[];
  /** The highest rung, and the highest that is not a fatal blow. */
  readonly top: number;
  readonly topShortOfFatal: number;
  /** The rung max+2, or −1. */
  readonly maxPlusTwo: number;
  /** Each rung's mean over a plain roll. */
  readonly means: Float64Array;
  private readonly values: Int32Array;
  /** By rung, edge and number needed: `meanOnHit` with 0, 1, 2 and so on taken off. Worked out when first wanted. */
  private readonly hits: (Float64Array | undefined)[] = [];

  constructor(rungs: readonly string[], flatMaxPlusTwo: boolean) {
    if (rungs.length < 2) throw new InputError("needs at least two rungs");
    const fatalAt = rungs.findIndex((rung) => /^fatal( blows?)?$/i.test(rung.trim()));
    if (fatalAt >= 0 && fatalAt < rungs.length - 1) throw new InputError("nothing can follow a fatal blow", [fatalAt]);
    this.names = rungs.map((rung, step) => (step === fatalAt ? "fatal blow" : rung));
    this.top = rungs.length - 1;
    this.topShortOfFatal = fatalAt < 0 ? this.top : this.top - 1;
    this.maxPlusTwo = rungs.findIndex((rung) => squash(rung) === "max2");
    this.values = new Int32Array(rungs.length * PAIRS).fill(FATAL);
    for (let step = 0; step <= this.topShortOfFatal; step++) {
      const flat = flatMaxPlusTwo && squash(rungs[step]) === "max2";
      const terms = under([step], () => rungs[step].split("+").map((term) => termOf(term, flat)));
      for (let roll = 0; roll < PAIRS; roll++) this.values[step * PAIRS + roll] = terms.reduce((sum, term) => sum + term(roll), 0);
    }
    this.means = Float64Array.from(
      rungs,
      (_, step) => this.values.subarray(step * PAIRS, (step + 1) * PAIRS).reduce((a, b) => a + b) / PAIRS,
    );
  }

  value(step: number, roll: Roll): number {
    return this.values[step * PAIRS + PAIR[roll]];
  }

  /** The mean of a rung with something added, never below 0, over the rolls that reach `needed`. */
  meanOnHit(step: number, edge: Edge, needed: number, added: number): number {
    const least = Math.max(2, needed);
    const key = (step * 4 + edge) * 13 + least;
    this.hits[key] ??= this.meansOnHit(step, edge, least);
    const means = this.hits[key];
    return added >= 0 ? means[0] + added : means[Math.min(MOST_TAKEN_OFF, Math.round(-added))];
  }

  private meansOnHit(step: number, edge: Edge, needed: number): Float64Array {
    const means = new Float64Array(MOST_TAKEN_OFF + 1);
    const share = 1 / waysToReach(needed, edge);
    for (let roll = edge * THROWS; roll < (edge + 1) * THROWS; roll++) {
      const value = SUM[roll] >= needed ? this.value(step, roll) : 0;
      for (let less = 0; less < value && less <= MOST_TAKEN_OFF; less++) means[less] += share * (value - less);
    }
    return means;
  }

  /** The place of a rung that is given by name. */
  stepNamed(name: string): number {
    const step = this.names.findIndex((each) => squash(each) === squash(name));
    if (step < 0) throw new InputError(`the ladder has no rung '${name}'; use ${listed(this.names, "or")}`);
    return step;
  }
}
