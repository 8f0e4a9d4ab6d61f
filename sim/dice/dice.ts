import { type Edge, type Roll, THROWS } from "./pair.ts";

/** One stream of randomness. Tests put forced dice in its place. */
export interface Dice {
  /** The next draw. Given another stream's, it goes on as that one would. */
  position: number;
  /** Returns to the start of the stream, for a new fight. */
  rewind(): void;
  /** 1 to `sides`. */
  die(sides: number): number;
  /** A 2d6 roll. It costs one draw whatever the edge, so compared variants stay in step. */
  roll(edge: Edge): Roll;
  /** A choice that is no die at the table, such as whom to attack: 0 to `count` − 1, for a count up to 1,024. */
  pick(count: number): number;
}

export interface DiceBag {
  /** `id` is below `STREAMS`. */
  stream(id: number): Dice;
  /** Keys every stream to this fight, or to one part of a longer trial such as a day. Each stream must then be rewound. */
  beginFight(fight: number, part?: number): void;
}

/** The four 32-bit words that a seed turns into. */
export type Key = readonly [number, number, number, number];

export const STREAMS = 1024;
/** A prime: with a power of two, counters that differ only in their top bits gave slightly correlated draws. */
const DRAWS_PER_STREAM = 1_046_527;
const GOLDEN = 0x9e3779b9;

function mix(word: number): number {
  let x = Math.imul(word ^ (word >>> 16), 0x21f0aaad);
  x = Math.imul(x ^ (x >>> 15), 0x735a2d97);
  return x ^ (x >>> 15);
}

/** Draw n is a hash of the fight's two words, the stream's id and n, so nothing is ever seeded. */
class HashedDice implements Dice {
  private readonly bag: SeededBag;
  private readonly firstDraw: number;
  position = 0;

  constructor(bag: SeededBag, id: number) {
    this.bag = bag;
    this.firstDraw = id * DRAWS_PER_STREAM;
  }

  rewind(): void {
    this.position = this.firstDraw;
  }

  pick(count: number): number {
    const { bag } = this;
    let x = (Math.imul(this.position++, GOLDEN) + bag.outerWord) | 0;
    x = Math.imul(x ^ (x >>> 16), 0x21f0aaad) ^ bag.innerWord;
    x = Math.imul(x ^ (x >>> 15), 0x735a2d97);
    // 22 bits, so that the product stays an integer. No chance is off by more than 1 in 4 million.
    return Math.imul(x >>> 10, count) >>> 22;
  }

  die(sides: number): number {
    return this.pick(sides) + 1;
  }

  roll(edge: Edge): Roll {
    return edge * THROWS + this.pick(THROWS);
  }
}

export class SeededBag implements DiceBag {
  private readonly key: Key;
  /** This fight's key. Each word has 31 bits, which every JavaScript engine holds as a small integer. */
  outerWord = 0;
  innerWord = 0;

  constructor(key: Key) {
    this.key = key;
  }

  stream(id: number): Dice {
    return new HashedDice(this, id);
  }

  beginFight(fight: number, part = 0): void {
    const { key } = this;
    // A fight's number takes 26 bits, which leaves 6 for the part. The rest of the part goes into the other two words.
    const step = Math.imul(fight | (part << 26), GOLDEN);
    const lap = Math.imul(part >>> 6, GOLDEN);
    this.outerWord = mix(mix(key[0] + step) ^ (key[1] + lap)) >> 1;
    this.innerWord = mix(mix(key[2] + step) ^ (key[3] + lap)) >> 1;
  }
}

export function sumOfD6(dice: Dice, count: number): number {
  let sum = 0;
  for (let die = 0; die < count; die++) sum += dice.die(6);
  return sum;
}

export function sumOfDice(dice: Dice, count: number, sides: number): number {
  // A die whose sides are a constant is quicker to throw.
  if (sides === 6) return sumOfD6(dice, count);
  let sum = 0;
  for (let die = 0; die < count; die++) sum += dice.die(sides);
  return sum;
}

const FINE = 1000;

/** From 0 up to 1, in steps of a millionth. It takes two draws. */
export function fraction(dice: Dice): number {
  return (dice.pick(FINE) * FINE + dice.pick(FINE) + 0.5) / (FINE * FINE);
}
