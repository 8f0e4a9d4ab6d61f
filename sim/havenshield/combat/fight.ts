import type { Dice, DiceBag } from "../../dice/dice.ts";
import { Blow } from "../abilities/blow.ts";
import { Compiler } from "../abilities/compile.ts";
import type { Delayed } from "../abilities/delays.ts";
import type { Recorder } from "../replay/recorder.ts";
import type { HavenshieldScenario } from "../scenario.ts";
import { SCENE } from "../scene.ts";
import { type Plan, planOf, TARGETING } from "../tactics/plan.ts";
import { maskOf } from "../tags.ts";
import { type Combatant, Ledger } from "./combatant.ts";
import { STANCES } from "./edges.ts";
import { HouseRules, UNLIMITED } from "./house-rules.ts";
import { type Muster, muster, STREAM } from "./muster.ts";
import { EVEN_ODDS, Side } from "./side.ts";

/** Everything that a fight needs, made once for a scenario and reused for every fight of it. */
export class Fight {
  readonly rules: HouseRules;
  readonly plan: Plan;
  readonly bag: DiceBag;
  readonly escalationDice: Dice;
  readonly recorder: Recorder | null;
  readonly compiler: Compiler;
  /** A bit for each trigger that anything in the scenario answers. */
  readonly triggers: number;
  readonly distance: number;
  readonly givenScene: number;
  readonly party: Side;
  readonly foes: Side;
  readonly partyLedger = new Ledger();
  readonly allyLedger = new Ledger();
  readonly foeLedger = new Ledger();
  readonly muster: Muster;
  /** Choosing a target needs more than the list of those standing, even when nobody has a condition. */
  readonly intricate: boolean;

  /** Those who came, then those summoned. Only the first `present` are in this fight. */
  readonly everyone: Combatant[];
  present = 0;
  readonly order: Combatant[] = [];
  inOrder = 0;
  /** Who has seized the Initiative this round. */
  readonly seizers: Combatant[] = [];

  scene = 0;
  over = false;
  round = 0;
  escalation = 0;
  highestEscalation = 0;
  escalationCount = 1;
  /** How often it has escalated, which a Deescalate does not undo. */
  escalations = 0;
  /** Live conditions, on anyone. */
  afflicted = 0;
  /** Counts turns and phases, so that a condition can tell whether it began in this one. */
  clock = 0;
  readonly delayed: Delayed[] = [];
  delays = 0;

  // The turn in progress.
  fastAction = true;
  fullAction = true;
  escalatedSinceLastTurn = false;
  attacksMade = 0;
  streakClock = 0;
  streakVictim: Combatant | null = null;
  streakName = 0;
  streak = 0;

  // The abilities in progress.
  blow = new Blow();
  depth = 0;
  steps = 0;
  /** Scratch lists of targets, each above the one that led to it. */
  readonly stack: Combatant[] = [];
  top = 0;

  constructor(scenario: HavenshieldScenario, bag: DiceBag, recorder: Recorder | null = null) {
    const { tactics } = scenario;
    this.rules = new HouseRules(scenario.rules);
    this.plan = planOf(tactics);
    this.bag = bag;
    this.escalationDice = bag.stream(STREAM.escalation);
    this.recorder = recorder;
    this.distance = scenario.distance;
    this.givenScene = maskOf(SCENE, scenario.scene);
    this.party = new Side(TARGETING[tactics.party.target], STANCES[tactics.party.stance]);
    this.foes = new Side(TARGETING[tactics.foes.target], STANCES[tactics.foes.stance]);
    this.party.enemy = this.foes;
    this.foes.enemy = this.party;
    this.compiler = new Compiler(scenario, this.givenScene);
    this.muster = muster(this, scenario);
    this.triggers = this.compiler.triggers;
    this.everyone = [...this.muster.characters, ...this.muster.creatures.map(({ combatant }) => combatant)];
    this.intricate =
      this.distance > 0 || this.compiler.anyResists || this.rules.attackersPerTarget < UNLIMITED || tactics.foes.target === "spread";
  }

  /** Puts a combatant among those standing on its side, or takes it out. */
  setStanding(who: Combatant, standing: boolean): void {
    if (standing) who.side.add(who);
    else who.side.remove(who);
    this.countSides();
  }

  countSides(): void {
    const { party, foes } = this;
    this.over = party.loyal === 0 || foes.loyal === 0;
    if (this.over) return;
    party.odds = ((party.count * EVEN_ODDS) / foes.count) | 0;
    foes.odds = ((foes.count * EVEN_ODDS) / party.count) | 0;
  }
}
