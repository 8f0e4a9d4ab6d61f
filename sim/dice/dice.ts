import { type Edge, type Roll, THROWS } from "./pair.ts";

/** One stream of randomness. Tests put forced dice in its place. */
export interface Dice {
  /** Returns to the start of the stream, for a new fight. */
  rewind(): void;
  /** 1 to `sides`. */
  die(sides: number): number;
  /** A 2d6 roll. It costs one draw whatever the edge, so compared variants stay in step. */
  roll(edge: Edge): Roll;
  /** A choice that is no die at the table, such as whom to attack: 0 to `count` − 1. */
  pick(count: number): number;
}

export interface DiceBag {
  /** `id` is below `STREAMS`. */
  stream(id: number): Dice;
  /** Keys every stream to this fight. Each must then be rewound. */
  beginFight(fight: number): void;
}

/** The four 32-bit words that a seed turns into. */
export type Key = readonly [number, number, number, number];

export const STREAMS = 1024;
const DRAWS_PER_STREAM = 2 ** 20;
const GOLDEN = 0x9e3779b9;

function mix(word: number): number {
  let x = Math.imul(word ^ (word >>> 16), 0x21f0aaad);
  x = Math.imul(x ^ (x >>> 15), 0x735a2d97);
  return x ^ (x >>> 15);
}

/** Draw n is a hash of the fight's two words, the stream's id and n, so nothing is ever seeded. */
class HashedDice implements Dice {
  private readonly fightKey: Int32Array;
  private readonly firstDraw: number;
  private draw = 0;

  constructor(fightKey: Int32Array, id: number) {
    this.fightKey = fightKey;
    this.firstDraw = id * DRAWS_PER_STREAM;
  }

  rewind(): void {
    this.draw = this.firstDraw;
  }

  pick(count: number): number {
    const key = this.fightKey;
    let x = (Math.imul(this.draw++, GOLDEN) + key[0]) | 0;
    x = Math.imul(x ^ (x >>> 16), 0x21f0aaad) ^ key[1];
    x = Math.imul(x ^ (x >>> 15), 0x735a2d97);
    return (((x ^ (x >>> 15)) >>> 0) * count * 2 ** -32) | 0;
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
  private readonly fightKey = new Int32Array(2);

  constructor(key: Key) {
    this.key = key;
  }

  stream(id: number): Dice {
    return new HashedDice(this.fightKey, id);
  }

  beginFight(fight: number): void {
    const { key, fightKey } = this;
    const step = Math.imul(fight, GOLDEN);
    fightKey[0] = mix(mix(key[0] + step) ^ key[1]);
    fightKey[1] = mix(mix(key[2] + step) ^ key[3]);
  }
}

export function sumOfD6(dice: Dice, count: number): number {
  let sum = 0;
  for (let die = 0; die < count; die++) sum += dice.die(6);
  return sum;
}
