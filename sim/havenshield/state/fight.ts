// A fight's state. It is made once for an encounter, and reset for each fight of it.

import type { DiceBag } from "../../dice/dice.ts";
import { CAMP, type CompiledEncounter, STREAM, unlisted } from "../encounter/encounter.ts";
import type { HouseRules } from "../encounter/house-rules.ts";
import type { Recorder } from "../replay/recorder.ts";
import type { Policy } from "../rules/policy.ts";
import { StatePart } from "../terms/state-part.ts";
import { Combatant } from "./combatant.ts";
import { Counts } from "./counts.ts";
import { type Delayed, Escalation, InPlay, Surroundings, Turn, TurnOrder } from "./fight-parts.ts";
import { Plot } from "./plot.ts";
import { Scratch } from "./scratch.ts";
import { Side } from "./side.ts";

/** Of creatures with one Initiative the more dangerous goes first, so that the order of the list does not matter. */
function byInitiative(a: Combatant, b: Combatant): number {
  return b.initiative - a.initiative || a.camp - b.camp || b.kind.threat - a.kind.threat;
}

export class Fight extends StatePart {
  // What it is played with.
  readonly encounter: CompiledEncounter;
  readonly rules: HouseRules;
  readonly policy: Policy;
  readonly bag: DiceBag;
  readonly recorder: Recorder | null;
  readonly scratch = new Scratch();
  readonly counts: Counts;

  // Who is in it.
  readonly party: Side;
  readonly foes: Side;
  /** The encounter's members, then the summoned. Only the first `present` are in this fight. */
  readonly everyone: Combatant[];
  present = 0;
  /** Parts of the members, none of them summoned. Creatures are the allies and the foes. */
  readonly characters: Combatant[];
  readonly listedFoes: readonly Combatant[];
  readonly creaturesByInitiative: readonly Combatant[];

  // How it stands.
  /** Which dice it is played with. */
  number = 0;
  part = 0;
  round = 0;
  /** Counts turns and phases, so that a condition can tell whether it began in this one. */
  clock = 0;
  scene = 0;
  /** A side has nobody left, or the `plot` has run its course. */
  over = false;
  /** Its outcome is settled, and what happens now is its aftermath. */
  ended = false;
  retreated = false;
  carryingTheFallen = false;
  corpsesRaised = 0;
  /** How many of those present the policy has sized up, and when it last surveyed the fight. */
  sizedUp = 0;
  surveyedInRound = 0;
  readonly delayed: Delayed[] = [];
  readonly escalation: Escalation;
  readonly order = new TurnOrder();
  readonly turn = new Turn();
  readonly inPlay = new InPlay();
  readonly surroundings: Surroundings;
  readonly plot: Plot;

  constructor(encounter: CompiledEncounter, policy: Policy, bag: DiceBag, recorder: Recorder | null = null) {
    super();
    this.encounter = encounter;
    this.rules = encounter.rules;
    this.policy = policy;
    this.bag = bag;
    this.recorder = recorder;
    this.counts = new Counts(encounter.compiler);
    this.party = new Side(policy.partyStance);
    this.foes = new Side(policy.foeStance);
    this.party.enemy = this.foes;
    this.foes.enemy = this.party;
    this.everyone = encounter.members.map(
      (member, slot) => new Combatant(slot, member, member.camp === CAMP.foes ? this.foes : this.party, bag),
    );
    this.characters = this.everyone.filter(({ hero }) => hero !== null);
    this.listedFoes = this.everyone.filter(({ camp }) => camp === CAMP.foes);
    this.creaturesByInitiative = this.everyone.slice(this.characters.length).sort(byInitiative);
    this.escalation = new Escalation(bag.stream(STREAM.escalation));
    this.surroundings = new Surroundings(encounter.compiler.character, this.foes, bag);
    this.plot = new Plot(encounter, bag);
  }

  /** Empties the field. `lineUp` then brings everyone on. */
  reset(number: number, part: number): void {
    this.bag.beginFight(number, part);
    this.number = number;
    this.part = part;
    this.present = this.encounter.members.length;
    this.scene = this.encounter.scene;
    this.round = this.clock = this.corpsesRaised = this.sizedUp = this.surveyedInRound = 0;
    this.over = this.ended = this.retreated = this.carryingTheFallen = false;
    if (this.delayed.length > 0) this.delayed.length = 0;
    this.party.reset();
    this.foes.reset();
    this.escalation.reset(this.rules.escalation.startCount);
    this.order.reset();
    this.turn.reset();
    this.inPlay.reset(this.encounter, this.policy, this.recorder !== null);
    this.surroundings.reset();
    this.plot.reset(this.encounter);
    this.counts.reset();
    this.scratch.reset();
  }

  /** The round as the table numbers it. */
  get tableRound(): number {
    return this.encounter.roundsBefore + this.round;
  }

  /** The combatant in a slot. Those for the summoned are made when first needed, and later fights reuse them. */
  inSlot(slot: number): Combatant {
    const stream = STREAM.summoned + slot - this.encounter.members.length;
    this.everyone[slot] ??= new Combatant(slot, unlisted("", this.encounter.compiler.character, stream), this.foes, this.bag);
    return this.everyone[slot];
  }

  /** Puts a combatant among those standing on its side, or takes it out. */
  setStanding(who: Combatant, standing: boolean): void {
    if (standing) who.side.add(who);
    else who.side.remove(who);
    if (who.hero !== null) this.inPlay.fallen = true;
    this.checkOver();
  }

  beginTurn(): void {
    this.clock++;
    this.turn.fastAction = this.turn.fullAction = true;
    this.turn.attacksMade = 0;
  }

  checkOver(): void {
    if (this.plot.isActive) this.plot.review(this);
    this.over = this.party.loyal === 0 || (this.plot.isActive ? this.plot.isOver(this) : this.foes.loyal === 0);
  }
}
