// The parts of a fight's state. Each resets its own fields.
import type { Dice, DiceBag } from "../../dice/dice.ts";
import type { Cause, Step } from "../encounter/abilities.ts";
import { type CompiledEncounter, STREAM, unlisted } from "../encounter/encounter.ts";
import type { Kind } from "../encounter/kind.ts";
import type { Policy } from "../rules/policy.ts";
import { UNLIMITED } from "../terms/limits.ts";
import { ALLY_STRUCK, TIMED_TRIGGERS } from "../terms/moments.ts";
import { StatePart } from "../terms/state-part.ts";
import { Combatant } from "./combatant.ts";
import type { Side } from "./side.ts";

/** p. 45 */
export class Escalation extends StatePart {
  readonly dice: Dice;
  step = 0;
  /** The rungs that the step adds to the characters' damage. */
  climb = 0;
  highestStep = 0;
  stepAtRoundStart = 0;
  /** What the next roll must be at or under. */
  threshold = 0;
  /** A Deescalate does not undo this. */
  timesEscalated = 0;

  constructor(dice: Dice) {
    super();
    this.dice = dice;
  }

  reset(threshold: number): void {
    this.dice.rewind();
    this.step = this.climb = this.highestStep = this.stepAtRoundStart = this.timesEscalated = 0;
    this.threshold = threshold;
  }
}

export class TurnOrder extends StatePart {
  /** Only the first `count` are in it. */
  readonly members: Combatant[] = [];
  count = 0;
  /** The place of whoever is next this round. */
  next = 0;
  /** In round 1 the order is gone through twice: for those with polearms, and then for the rest (p. 34). */
  pass: "all" | "polearms" | "the rest" = "all";
  /** Who has seized the Initiative this round. */
  readonly seizers: Combatant[] = [];

  reset(): void {
    this.count = this.next = 0;
    this.pass = "all";
    if (this.seizers.length > 0) this.seizers.length = 0;
  }
}

/** The turn in progress. */
export class Turn extends StatePart {
  fastAction = true;
  fullAction = true;
  attacksMade = 0;
  escalatedSinceLastTurn = false;
  /** Whoever is acting can do so from anywhere. */
  teleporting = false;
  /** Hits in a row on one victim by attacks of one name, and the fight's clock at the last. */
  streak = 0;
  streakVictim: Combatant | null = null;
  streakName = 0;
  streakClock = 0;

  reset(): void {
    this.fastAction = this.fullAction = true;
    this.escalatedSinceLastTurn = this.teleporting = false;
    this.attacksMade = this.streak = this.streakName = this.streakClock = 0;
    this.streakVictim = null;
  }
}

/** Which rules this fight has any use for, so that the rest cost nothing. */
export class InPlay extends StatePart {
  /** A bit for each trigger, and each reaction, that anyone here answers. */
  triggers = 0;
  reactions = 0;
  /** A bit for each `MOMENT` that any condition so far has waited for. */
  moments = 0;
  /** Active conditions: all, those that affect targeting or rescue, and those that can be cured. */
  conditions = 0;
  entanglements = 0;
  curableConditions = 0;
  resistances = false;
  polearms = false;
  /** They are all of one kind. */
  foesAreAlike = false;
  /** Someone has uses that come back every round. */
  refills = false;
  /** There is, or has been, ground between the sides. */
  distance = false;
  /** Some character has fallen. */
  fallen = false;
  /** Choosing a target takes more than the list of those standing, even when nobody has a condition. */
  needsFullTargetSearch = false;
  /** A recorder, a plot, a module, Luck Points or the foes' morale must be consulted during a turn. */
  interruptions = false;
  /** None of the above has any say in a turn just now. `review` works it out. */
  isPlain = false;

  review(): void {
    const abilities = this.conditions | this.reactions | (this.triggers & (TIMED_TRIGGERS | ALLY_STRUCK));
    this.isPlain = abilities === 0 && !this.needsFullTargetSearch && !this.interruptions;
  }

  reset({ compiler, scenario, distance, rules, hasPlot, module }: CompiledEncounter, policy: Policy, isRecorded: boolean): void {
    this.triggers = compiler.triggers;
    this.reactions = this.moments = this.conditions = this.entanglements = this.curableConditions = 0;
    this.polearms = this.refills = this.fallen = false;
    this.resistances = compiler.anyResists;
    this.foesAreAlike = scenario.foes.length === 1;
    this.distance = distance > 0;
    this.interruptions = isRecorded || hasPlot || module !== null || policy.foesMayHoldOff;
    this.isPlain = false;
    this.needsFullTargetSearch = this.distance || this.resistances || rules.attackersPerTarget < UNLIMITED || policy.countsAttackers;
  }
}

/** What is not a combatant: hazards, and a user's module. */
export class Surroundings extends StatePart {
  /** It owns the hazards' effects, and is never in the fight. */
  readonly owner: Combatant;
  /** The module's stream, and its notes once it has asked for them. */
  readonly dice: Dice;
  moduleMemory: Record<string, unknown> | null = null;
  inModuleHook = false;

  constructor(kind: Kind, side: Side, bag: DiceBag) {
    super();
    this.owner = new Combatant(-1, unlisted("Hazard", kind, STREAM.hazards), side, bag);
    this.dice = bag.stream(STREAM.module);
  }

  reset(): void {
    this.owner.dice.rewind();
    this.dice.rewind();
    this.owner.advance = 0;
    this.owner.restore();
    this.moduleMemory = null;
    this.inModuleHook = false;
  }
}

export interface Delayed {
  firstRound: number;
  lastRound: number;
  owner: Combatant;
  subject: Combatant;
  run: Step;
  cause: Cause;
  /** What it will put on the field, if anything. Bones that would rise do not keep a fight going, since the winners destroy them. */
  brings: "nothing" | "foes" | "its owner" | "bones";
}
