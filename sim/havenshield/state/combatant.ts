// A character or a creature in a fight. It is made once, and reset for each fight.
import { lowestBit } from "../../bits.ts";
import type { Dice, DiceBag } from "../../dice/dice.ts";
import type { ClassId } from "../characters/classes.ts";
import type { Cause, FiringRule, Resist } from "../encounter/abilities.ts";
import { type Member, STREAM } from "../encounter/encounter.ts";
import type { Kind } from "../encounter/kind.ts";
import { STATS } from "../terms/ability-words.ts";
import type { Edges, StanceNumber } from "../terms/edges.ts";
import { StatePart } from "../terms/state-part.ts";
import { OUT_OF_REACH, STANDING } from "../terms/statuses.ts";
import type { Affliction } from "./affliction.ts";
import { Hero } from "./hero.ts";
import { Memory } from "./memory.ts";
import type { Side } from "./side.ts";

/** A combatant's numbers just now. `refresh` works them out from its sheet or stat block, its conditions and the scene. */
export class CurrentStats extends StatePart {
  /** Bits of `IS`, of `STATUS`, and of each `MOMENT` that its conditions wait for. */
  tags = 0;
  status = 0;
  moments = 0;
  edges: Edges = 0;
  /** A character's bonus to Defense Rolls; a stat block's Defense. */
  defense = 0;
  ap = 0;
  speed = 0;
  attkBonus = 0;
  /** The part of `attkBonus` and `defense` that comes from Blessings and Omens. */
  blessing = 0;
  damageBonus = 0;
  resists: readonly Resist[] = [];
  /** It has resistances or heads. */
  modifiesIncomingDamage = false;
  /** A character's rolls depend on whom it faces. */
  rollsDependOnFoe = false;
  /** Its turn is one ordinary melee attack; nothing of its own answers or alters an attack on it. */
  hasPlainTurn = false;
  isPlainTarget = false;
  /** A bit for each school that a character knows, and how many Minor Spells it does. */
  schools = 0;
  minorSpells = 0;
  /** The part of its modifiers that its powers and items give, and a bit for each stat in that. */
  readonly fromGear = new Int32Array(STATS.length);
  gearStats = 0;
}

/** What is left of whatever runs out. `fillSupplies` sets them as a combatant with powers joins a fight. */
export class Supplies extends StatePart {
  /** For each of its kind's stocks, what is left and what it holds when full. */
  readonly stock: number[] = [];
  readonly fullStock: number[] = [];
  usage = 0;
  maxUsage = 0;
}

export class Combatant extends StatePart {
  // Who it is. Only a slot for the summoned changes these from one fight to the next.
  /** Its place among everyone, as listed. */
  readonly slot: number;
  readonly member: Member;
  readonly dice: Dice;
  /** Null for a stat block. */
  readonly hero: Hero | null;
  name: string;
  camp: number;
  home: Side;
  summoned = false;

  // `takeStatBlock` or `takeSheet` sets these.
  kind: Kind;
  maxHealth = 0;
  startHealth = 0;
  /** A creature's HD, rounded down. */
  level = 0;
  size = 0;
  back: boolean;
  initiative: number;

  // `enter` sets these.
  state = STANDING;
  health = 0;
  /** A character's health as the round began. */
  roundHealth = 0;
  /** Yards covered from its side's starting line. */
  advance = 0;
  /** The round in which it last fell, or 0. */
  fellInRound = 0;
  felledBy: Cause | null = null;
  /** How often the fight had escalated when its last turn began. */
  escalationsSeen = 0;
  /** How many have picked it as a target this round: in melee, and in all. */
  engagedBy = 0;
  pickedBy = 0;
  /** For the statistics: health that it took from the foes, lost, and restored to anyone. */
  damageDealt = 0;
  damageTaken = 0;
  healingGiven = 0;

  // `restore` sets these. Most fights change none of them, so whatever does must set `needsReset`.
  needsReset = true;
  /** Charm moves it from its home to the other side. */
  side: Side;
  stance: StanceNumber = 0;
  readonly modifiers = new Int32Array(STATS.length);
  /** Those that have ended stay in the list, to be reused. */
  readonly afflictions: Affliction[] = [];
  conditionCount = 0;
  /** Every status that it has had in this fight. */
  statusesHad = 0;
  /** Its turns may count down a condition on someone else. */
  timesConditions = false;
  /** The condition by which it holds a victim. */
  grip: Affliction | null = null;
  /** Each rule with limited uses, once for each time that it has fired. */
  readonly spent: FiringRule[] = [];
  fireDamageTaken = 0;

  readonly current = new CurrentStats();
  readonly supplies = new Supplies();
  readonly memory = new Memory();

  constructor(slot: number, member: Member, home: Side, bag: DiceBag) {
    super();
    this.slot = slot;
    this.member = member;
    this.dice = bag.stream(member.stream);
    this.hero = member.character === null ? null : new Hero(member.character, bag.stream(STREAM.generator + slot));
    this.name = member.name;
    this.camp = member.camp;
    this.kind = member.kind;
    this.back = member.group?.rank === "back";
    this.initiative = member.kind.initiative;
    this.home = this.side = home;
  }

  /** Undoes whatever the last fight did to it. Its `current` stats are then stale. */
  restore(): void {
    if (!this.needsReset) return;
    this.needsReset = this.timesConditions = false;
    this.side = this.home;
    this.stance = this.home.stance;
    this.removeGearModifiers();
    for (let stat = 0; stat < this.modifiers.length; stat++) this.modifiers[stat] = 0;
    for (let index = 0; this.conditionCount > 0 && index < this.afflictions.length; index++) this.afflictions[index].live = false;
    this.conditionCount = this.statusesHad = this.fireDamageTaken = 0;
    if (this.spent.length > 0) this.spent.length = 0;
    this.grip = null;
  }

  /** Stands it at its side's starting line. */
  enter(): void {
    this.state = STANDING;
    this.health = this.roundHealth = this.startHealth;
    this.advance = this.fellInRound = this.escalationsSeen = this.engagedBy = this.pickedBy = 0;
    this.damageDealt = this.damageTaken = this.healingGiven = 0;
    this.felledBy = null;
    this.memory.menace = 0;
    this.home.add(this);
  }

  /** Takes back what its powers and items last added to its modifiers. */
  removeGearModifiers(): void {
    const { current } = this;
    for (; current.gearStats !== 0; current.gearStats &= current.gearStats - 1) {
      const stat = lowestBit(current.gearStats);
      this.modifiers[stat] -= current.fromGear[stat];
      current.fromGear[stat] = 0;
    }
  }

  attribute(index: number): number {
    const base = this.hero === null ? this.kind.scores[index] : this.hero.sheet.attributes[index];
    return base + this.modifiers[index];
  }

  canBeTargeted(): boolean {
    return this.state === STANDING && (this.current.status & OUT_OF_REACH) === 0;
  }
}

/** COM, SKI or MAG, for a character of that class. */
export function classAttributeOf({ hero }: Combatant, id: ClassId): number {
  return hero?.sheet.class.like === id ? hero.classAttribute : 0;
}
