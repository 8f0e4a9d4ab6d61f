// What the vocabulary compiles to: closures and flat records, with every name already looked up.
import type { Edge } from "../../dice/pair.ts";
import type { Combatant } from "../combat/combatant.ts";
import type { Edges } from "../combat/edges.ts";
import type { Fight } from "../combat/fight.ts";
import { bitsOf } from "../tags.ts";
import { ENDINGS, TRIGGERS, type Trigger } from "./terms.ts";
import type { Bond, Escape, Holder } from "./vocabulary.ts";

export const ON = Object.fromEntries(TRIGGERS.map((trigger, index) => [trigger, index])) as Readonly<Record<Trigger, number>>;
export const REACTS = (1 << ON.attacked) | (1 << ON.struck);
export const TURN_TRIGGERS = (1 << ON.turn) | (1 << ON.action) | (1 << ON["turn-end"]);
/** With none of these in a scenario, a turn has nothing to do before its attacks. */
export const TIMED_TRIGGERS = TURN_TRIGGERS | REACTS | (1 << ON["enemy-turn"]) | (1 << ON.hit);
/** The moments at which a condition may have something to do. */
export const MOMENT = bitsOf(["turn", "turn-end", "round", "escalation", "wound", "hit", "attack", "fall"]);
export const UNTIL = bitsOf(ENDINGS);

/** `subject` is whom it is aimed at just now. */
export type Step<Result = void> = (fight: Fight, owner: Combatant, subject: Combatant) => Result;

/** Only the first `count` are in it. */
export interface CauseList {
  causes: Cause[];
  count: number;
}

/** An ability, or a creature's plain attacks, and what it has done to characters in this fight. */
export class Cause {
  readonly owner: string;
  /** Null for plain attacks. */
  readonly ability: string | null;
  /** Its place in the rulebook, if it is one of the party's powers. */
  readonly power: number;
  fired = 0;
  damage = 0;
  drops = 0;
  deaths = 0;

  /** It joins this when it first fires, which spares looking through all the powers after every fight. */
  private readonly list: CauseList | null;

  constructor(owner: string, ability: string | null, power = -1, list: CauseList | null = null) {
    this.list = list;
    this.power = power;
    this.owner = owner;
    this.ability = ability;
  }

  fire(): void {
    if (this.fired++ === 0 && this.list !== null) this.list.causes[this.list.count++] = this;
  }

  clear(): void {
    this.fired = this.damage = this.drops = this.deaths = 0;
  }
}

export interface Attack {
  name: string;
  nameId: number;
  attk: number;
  damage: number;
  times: number;
  minimum: number;
  tags: number;
  range: number;
  area: number;
  ignoresAp: boolean;
  /** It is in the stat block, so the creature's boosts and `hit` rules apply. */
  routine: boolean;
  escalates: boolean;
  mayCrit: boolean;
  /** Something may change its Attk or the Defense Roll from one blow to the next. */
  varies: boolean;
  /** No trait or ruling has a say in its damage. */
  simple: boolean;
  /** On the Defense Roll. */
  edge: Edge;
  onHit: Step | null;
  cause: Cause;
}

export interface CompiledSave {
  options: { attribute: number; dn: Step<number> }[];
  spell: boolean;
  trap: boolean;
  disadvantage: boolean;
  /** The types of what it is a save against, and the school, if it is a spell. */
  tags: number;
  schoolBit: number;
}

export interface CompiledModifier {
  stat: number;
  amount: Step<number>;
}

export interface Condition {
  name: string;
  nameId: number;
  /** Equal for conditions that are written alike, which do not add up unless they stack. */
  identity: number;
  tags: number;
  status: number;
  edges: Edges;
  modifiers: CompiledModifier[];
  each: Step | null;
  /** Roughly what `each` deals, for tactics. */
  tickDamage: number;
  /** A spell on a friend is timed by its caster's turns, so that it lasts as long for everyone. */
  at: "turn" | "source-turn" | "round" | "caster";
  rounds: Step<number> | null;
  expire: Step | null;
  atEnd: Step | null;
  until: number;
  /** Bits of `MOMENT`. */
  moments: number;
  endsWithSource: boolean;
  escape: { save: CompiledSave | null; action: NonNullable<Escape["action"]>; at: Escape["at"] | "turn" } | null;
  cut: Bond | null;
  tearFree: number;
  dispel: number;
  holder: Holder | null;
  resist: Resist | null;
  cureDn: number;
  curedHarms: number;
  /** It bears on targeting, rescues or its source's turn. */
  tangles: boolean;
  missed: Step | null;
  stacks: boolean;
  cause: Cause;
}

export interface FiringRule {
  cause: Cause;
  /** The name of the attack that it goes with, or −1. */
  withAttack: number;
  guard: Step<boolean> | null;
  /** Pushes its targets on the fight's stack. */
  aim: Step;
  run: Step;
  uses: number;
  /** The place of its power's limit among the kind's stocks, or −1. */
  stock: number;
  shared: boolean;
  /** It does nothing but summon, which the rules forbid to the summoned. */
  onlySummons: boolean;
  optional: boolean;
  instead: boolean;
}

export interface Boost {
  /** The least odds, times `EVEN_ODDS`, apart from the rest of its `if`, since Pack Attack asks on every blow. */
  leastOdds: number;
  guard: Step<boolean> | null;
  atLeast: number;
  add: number;
  cause: Cause;
}

export interface EdgeTrait {
  guard: Step<boolean> | null;
  edges: Edges;
  cause: Cause;
}

export interface Resist {
  to: number;
  unless: number;
  takes: number;
  cause: Cause;
}
