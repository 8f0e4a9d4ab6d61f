// The state of a battle. The rules that change it are in the files beside this one.

import type { Dice } from "../../dice/dice.ts";
import type { Kind } from "../units/kind.ts";
import type { BattleEvent } from "./events.ts";
import type { Field } from "./field.ts";
import type { Reach } from "./movement.ts";
import { type Plan, type Plans, STANCES, type Stance, usualPlans } from "./plan.ts";
import type { BattleRules } from "./rulings.ts";
import type { Commander, Orders } from "./scenario.ts";

export const RESERVE = -1;
export const GONE = -2;
export const APPRAISALS_EACH = 4;

export const ATTACKS = ["missile", "charge", "melee", "magic"] as const;
export const MISSILE = 0;
export const CHARGE = 1;
export const MELEE = 2;
export const MAGIC = 3;

/** How a unit was lost. */
export const FATES = ["standing", "destroyed", "trapped", "abandoned", "pursued"] as const;
export const FATE = { standing: 0, destroyed: 1, trapped: 2, abandoned: 3, pursued: 4 } as const;

export interface Recruit {
  kind: Kind;
  name: string;
  /** Its place in the order in which its army moves, which hangs only on what the units are. */
  rank: number;
  /** The rank of the first unit that is the same as this. */
  sort: number;
  dice: Dice;
  damage?: number;
  /** Where it is mustered, and whether its commander must keep it there. */
  inCastle?: boolean;
  mustStay?: boolean;
  garrison?: boolean;
  spell?: number;
  leads?: boolean;
  battlewise?: boolean;
}

export class Unit {
  readonly kind = this.recruit.kind;
  readonly name = this.recruit.name;
  readonly rank = this.recruit.rank;
  readonly dice = this.recruit.dice;
  /** Whether it must be in the castle, or must be outside. Undefined if its commander may choose. */
  readonly stationed = this.recruit.mustStay ? this.recruit.inCastle : undefined;
  readonly garrison = this.recruit.garrison ?? false;
  readonly spell = this.recruit.spell ?? 0;
  readonly leads = this.recruit.leads ?? false;
  /** What Battlewise adds to its attacks and Def (p. 17). It is kept out of `kind`, so that no tactic sees it. */
  readonly wisdom = Number(this.recruit.battlewise ?? false);
  /** A bit for each area that touches its reserve, and for each that it may stand in. */
  gates = 0;
  allowed = 0;

  /** The `at` of its own army and of the other. */
  friends: (Unit | null)[] = [];
  enemies: (Unit | null)[] = [];

  /** The tactics' cache: the last few worths of each enemy, and the states that they were worked out for. */
  readonly appraisals: number[] = [];
  readonly appraised: number[] = [];

  inCastle = this.recruit.inCastle ?? false;
  area = RESERVE;
  taken = 0;
  fate: number = FATE.standing;
  routed = false;
  /** It was in its area before the enemy that shares it. */
  holds = true;
  nextSpell = 0;
  /** Hits that it has dealt to the enemy, by attack. */
  readonly dealt = [0, 0, 0, 0];

  // Reset each round.
  movesLeft = 0;
  moved = false;
  /** A bit for each area that it has left behind. */
  passed = 0;
  beganEngaged = false;
  beganInReserve = false;
  attacked = false;
  fallsBack = false;
  fellBack = false;
  newlyRouted = false;
  /** What the attacks of the present step have done to it, which takes effect when the step ends. */
  wounds = 0;
  shaken = false;
  /** The harm that the dice have done it beyond the average, for rehearsals. */
  badLuck = 0;

  constructor(
    private readonly recruit: Recruit,
    readonly side: number,
  ) {}

  get hitsLeft(): number {
    return this.area === GONE ? 0 : this.kind.hits - this.taken;
  }

  isLike(other: Unit): boolean {
    return this.recruit.sort === other.recruit.sort && this.leads === other.leads;
  }

  reset(): void {
    this.inCastle = this.recruit.inCastle ?? false;
    this.area = RESERVE;
    this.taken = this.recruit.damage ?? 0;
    this.fate = FATE.standing;
    this.routed = this.fallsBack = this.shaken = false;
    this.nextSpell = this.wounds = 0;
    for (let how = 0; how < ATTACKS.length; how++) this.dealt[how] = 0;
  }
}

/** A commander's choices. The rules say what is allowed. */
export interface Tactic {
  /** How well it likes this unit for that area of its line. */
  post(battle: Battle, unit: Unit, area: number): number;
  /** A place in `reach`; 0 is to stay. */
  move(battle: Battle, unit: Unit, reach: Reach): number;
  evades(battle: Battle, rider: Unit, foot: Unit): boolean;
  /** What a shot is worth, where `friend` would be attacked too. At 0 or less it is not taken. */
  shot(battle: Battle, unit: Unit, target: Unit, friend: Unit | null): number;
}

export interface ArmySetup {
  recruits: readonly Recruit[];
  /** For its commander's checks and choices. */
  dice: Dice;
  commander: Commander;
  orders: Orders;
  tactic: Tactic;
  noRetreat: boolean;
}

export class Army {
  /** As they were listed, for results. */
  readonly units: readonly Unit[];
  /** By rank. Rules and tactics go by this, so that the order of a list never matters. */
  readonly ranked: readonly Unit[];
  readonly leader: Unit | undefined;
  /** Its guns and its leader, any of whom might carry an assault. */
  readonly stormers: readonly Unit[];
  /** By area. */
  readonly at: (Unit | null)[];
  /** A bit for each area where it has a unit. */
  held = 0;
  /** Its commander passed the Leadership check. */
  inspired = false;
  engineered = false;
  attackBonus = 0;
  /** It has been shot at or engaged, so waiting gains it nothing. */
  stung = false;
  leaving = false;
  stance: Stance = STANCES.advance;
  /** Bits of `ARM`, for those who are still waiting. */
  waits = 0;
  keptBack: Unit | undefined;
  private readonly fullHits: number;

  constructor(
    readonly setup: ArmySetup,
    readonly side: number,
    areas: number,
  ) {
    this.units = setup.recruits.map((recruit) => new Unit(recruit, side));
    this.ranked = this.units.toSorted((a, b) => a.rank - b.rank);
    this.leader = this.units.find(({ leads }) => leads);
    this.stormers = this.units.filter(({ kind, leads }) => kind.artillery || leads);
    this.at = Array.from({ length: areas }, () => null);
    this.fullHits = this.hitsLeft;
  }

  get hitsLeft(): number {
    let hits = 0;
    for (const unit of this.units) hits += unit.hitsLeft;
    return hits;
  }

  /** Of the hits that it has when whole. */
  get shareLeft(): number {
    return this.hitsLeft / this.fullHits;
  }
}

export class Battle {
  /** The attacker's, then the defender's. */
  readonly armies: readonly Army[];
  /** By side, then by rank. */
  readonly units: readonly Unit[];
  field: Field;
  plans: Plans;
  /** By plan, then as `units`: where each was deployed, which is the same in every battle unless a tactic throws dice for it. */
  readonly deployments = new WeakMap<Plan, readonly number[]>();
  firstMover = 0;
  round = 0;
  /** Rounds since the last hit. */
  quiet = 0;
  /** The present step has dealt a hit. */
  bloodied = false;

  constructor(
    setups: readonly ArmySetup[],
    /** The field as each side would lay it out. */
    fields: readonly Field[],
    readonly rules: BattleRules,
    readonly events: BattleEvent[] | null = null,
  ) {
    this.field = fields[1];
    this.plans = usualPlans(fields, rules.strategy === "role-swap" && this.field.castle === 0);
    this.armies = setups.map((setup, side) => new Army(setup, side, this.field.areas));
    this.units = this.armies.flatMap(({ ranked }) => ranked);
    for (const unit of this.units) {
      const [own, other] = [this.armies[unit.side], this.armies[1 - unit.side]];
      [unit.friends, unit.enemies] = [own.at, other.at];
      for (let slot = 0; slot < APPRAISALS_EACH * other.units.length; slot++) {
        unit.appraisals.push(Number.NaN);
        unit.appraised.push(0);
      }
    }
  }

  enemyAt(unit: Unit, area: number): Unit | null {
    return unit.enemies[area];
  }

  friendAt(unit: Unit, area: number): Unit | null {
    return unit.friends[area];
  }

  /** The enemy that it is engaged with. */
  opponentOf(unit: Unit): Unit | null {
    return unit.area < 0 ? null : this.enemyAt(unit, unit.area);
  }

  place(unit: Unit, area: number): void {
    const army = this.armies[unit.side];
    const left = this.opponentOf(unit);
    if (left !== null) left.holds = true;
    if (unit.area >= 0) {
      army.at[unit.area] = null;
      army.held &= ~(1 << unit.area);
    }
    if (area >= 0) {
      army.at[area] = unit;
      army.held |= 1 << area;
    }
    unit.area = area;
    unit.holds = this.opponentOf(unit) === null;
  }

  lose(unit: Unit, fate: number): void {
    this.place(unit, GONE);
    unit.fate = fate;
    this.events?.push({ type: "lost", who: unit.name, fate: FATES[fate] });
  }
}
