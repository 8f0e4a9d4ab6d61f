// What is tallied round by round.
import type { Table } from "../../tally/table.ts";
import type { Combatant } from "../combat/combatant.ts";
import type { Fight } from "../combat/fight.ts";
import type { RoundWatcher } from "../combat/round.ts";
import { type BreakdownId, stepsTallied } from "./breakdowns.ts";
import { shareOf } from "./metrics.ts";

const FOES = 0;
const PARTY = 1;

function healthOf(side: readonly Combatant[]): number {
  let health = 0;
  for (let index = 0; index < side.length; index++) health += side[index].health;
  return health;
}

function maxHealthOf(side: readonly Combatant[]): number {
  let health = 0;
  for (let index = 0; index < side.length; index++) health += side[index].maxHealth;
  return health;
}

export class Curves implements RoundWatcher {
  /** As the fight began. */
  partyMaxHealth = 0;
  partyStartHealth = 0;
  /** As the last round ended. */
  partyHealth = 0;

  private foeMaxHealth = 0;
  private partyShare = 0;
  private foeShare = 0;
  private dealtSoFar = 0;
  private takenSoFar = 0;
  /** Rounds, damage dealt and damage taken at each escalation step of this fight. */
  private readonly byStep: Float64Array;
  private readonly lastStep: number;
  private readonly damageByRound: Table;
  private readonly damageByEscalation: Table;
  private readonly stillFighting: Table;
  private readonly health: Table;

  constructor(fight: Fight, tables: Readonly<Record<BreakdownId, Table>>) {
    this.lastStep = stepsTallied(fight) - 1;
    this.byStep = new Float64Array(3 * (this.lastStep + 1));
    this.damageByRound = tables.damageByRound;
    this.damageByEscalation = tables.damageByEscalation;
    this.stillFighting = tables.stillFighting;
    this.health = tables.health;
  }

  fightBegan(fight: Fight): void {
    this.dealtSoFar = this.takenSoFar = 0;
    this.partyMaxHealth = maxHealthOf(fight.muster.characters);
    this.foeMaxHealth = maxHealthOf(fight.muster.foes);
    this.tallyHealth(fight);
    this.partyStartHealth = this.partyHealth;
  }

  roundEnded(fight: Fight, step: number): void {
    const { byStep } = this;
    const at = fight.round - 1;
    const dealt = fight.foeLedger.taken - this.dealtSoFar;
    const taken = fight.partyLedger.taken - this.takenSoFar;
    this.dealtSoFar += dealt;
    this.takenSoFar += taken;
    this.stillFighting.count(0, at);
    this.damageByRound.add(FOES, at, dealt);
    this.damageByRound.add(PARTY, at, taken);
    const cell = 3 * Math.min(step, this.lastStep);
    byStep[cell]++;
    byStep[cell + 1] += dealt;
    byStep[cell + 2] += taken;
    this.tallyHealth(fight);
  }

  fightEnded(fight: Fight): void {
    const { byStep } = this;
    const highest = Math.min(fight.highestEscalation, this.lastStep);
    this.health.carry(FOES, fight.round, this.foeShare);
    this.health.carry(PARTY, fight.round, this.partyShare);
    for (let step = 0, cell = 0; step <= highest; step++, cell += 3) {
      if (byStep[cell] === 0) continue;
      this.damageByEscalation.addRatio(FOES, step, byStep[cell + 1], byStep[cell]);
      this.damageByEscalation.addRatio(PARTY, step, byStep[cell + 2], byStep[cell]);
      byStep[cell] = byStep[cell + 1] = byStep[cell + 2] = 0;
    }
  }

  private tallyHealth(fight: Fight): void {
    this.partyHealth = healthOf(fight.muster.characters);
    this.partyShare = shareOf(this.partyHealth, this.partyMaxHealth);
    this.foeShare = shareOf(healthOf(fight.muster.foes), this.foeMaxHealth);
    this.health.add(FOES, fight.round, this.foeShare);
    this.health.add(PARTY, fight.round, this.partyShare);
  }
}
