import type { Dice } from "../../dice/dice.ts";
import type { Affliction } from "../abilities/affliction.ts";
import type { Cause, FiringRule, Resist } from "../abilities/compiled.ts";
import type { Kind } from "../abilities/kind.ts";
import { STATS, STATUSES } from "../abilities/terms.ts";
import type { Repertoire } from "../tactics/repertoire.ts";
import { bitsOf } from "../tags.ts";
import type { Edges } from "./edges.ts";
import type { Hero } from "./hero.ts";
import type { Side } from "./side.ts";

export const STANDING = 0;
export const DOWN = 1;
export const DEAD = 2;
/** Out of the fight without being at 0 health: asleep, or turned to stone. */
export const REMOVED = 3;
export const FLED = 4;

export const STATUS = bitsOf(STATUSES);
export const CANNOT_ACT = STATUS.idle | STATUS.stunned | STATUS.helpless | STATUS.absent;
export const OUT_OF_REACH = STATUS.absent | STATUS.swallowed | STATUS.sheltered;

/** Where each stat stands in `modifiers`. The attributes come first, in their own order. */
export const MODIFIER = Object.fromEntries(STATS.map((stat, index) => [stat, index])) as Readonly<Record<(typeof STATS)[number], number>>;

/** Health lost by the party, by its allies or by the foes. */
export class Ledger {
  taken = 0;
}

/** A character or a creature in a fight. It is made once, and reset for each fight. */
export class Combatant {
  /** Its place among everyone, as listed. */
  readonly slot: number;
  readonly dice: Dice;
  /** Null for a stat block. */
  readonly hero: Hero | null;
  name: string;
  kind: Kind;
  home: Side;
  side: Side;
  ledger: Ledger;
  summoned = false;
  named = false;
  mounted = false;
  back = false;
  /** It came with a polearm, and so goes first in round 1 (p. 34). */
  polearm = false;

  state = STANDING;
  health = 0;
  maxHealth = 0;
  startHealth = 0;
  /** A character's, as the round began. */
  roundHealth = 0;
  /** A creature's HD, rounded down. */
  level = 0;
  size = 0;
  initiative = 0;
  /** Yards covered from its side's starting line. */
  advance = 0;
  /** The round in which it last fell, or 0. */
  fellInRound = 0;
  felledBy: Cause | null = null;
  /** How often the fight had escalated when its last turn began. */
  escalationsSeen = 0;
  /** Attackers who have picked it this round: in melee, and in all. */
  engagedBy = 0;
  pickedBy = 0;

  // Derived by `refresh`, from its sheet or stat block, its conditions and the scene.
  tags = 0;
  status = 0;
  /** The moments that its conditions heed. */
  moments = 0;
  edges: Edges = 0;
  /** A character's bonus to Defense Rolls; a stat block's Defense. */
  defense = 0;
  ap = 0;
  speed = 0;
  attkBonus = 0;
  damageBonus = 0;
  resists: readonly Resist[] = [];
  /** It has resistances or heads. */
  hardy = false;
  /** A character's rolls depend on whom it faces. */
  adapts = false;

  stance: Edges = 0;
  /** What is left of each of its kind's stocks, and what each holds when full. */
  readonly stock: number[] = [];
  readonly fullStock: number[] = [];
  usage = 0;
  maxUsage = 0;
  repertoire: Repertoire | null = null;
  /** A bit for each habit that still has something to do in this fight. */
  habits = 0;
  quickHabits = 0;
  /** The bits of the schools that a character knows, and its room for Minor Spells. */
  schools = 0;
  minorSpells = 0;
  /** Its damage in a round, as tactics last reckoned it. */
  output = 0.5;

  /** Something below has changed, so the next fight must restore it. */
  altered = true;
  readonly modifiers = new Int32Array(STATS.length);
  /** The part of those that its powers and items give. */
  readonly worn = new Int32Array(STATS.length);
  /** A bit for each stat in that. */
  wornStats = 0;
  /** Ended ones stay, to be reused. */
  readonly afflictions: Affliction[] = [];
  afflicted = 0;
  /** Some condition may be timed by its turns. */
  sustains = false;
  /** The condition by which it holds a victim. */
  grip: Affliction | null = null;
  /** A rule with limited uses, once for each use. */
  readonly spent: FiringRule[] = [];
  burned = 0;

  constructor(slot: number, dice: Dice, name: string, kind: Kind, home: Side, ledger: Ledger, hero: Hero | null) {
    this.slot = slot;
    this.dice = dice;
    this.hero = hero;
    this.name = name;
    this.kind = kind;
    this.home = home;
    this.side = home;
    this.ledger = ledger;
  }

  attribute(index: number): number {
    const base = this.hero === null ? this.kind.scores[index] : this.hero.sheet.attributes[index];
    return base + this.modifiers[index];
  }

  canBeTargeted(): boolean {
    return this.state === STANDING && (this.status & OUT_OF_REACH) === 0;
  }
}
