// What is tallied round by round in a fight between a party and its foes.
import type { Table } from "../tally/table.ts";
import { shareOf } from "./outcomes.ts";

export const FOES = 0;
export const PARTY = 1;

/** Curves cost a tenth of a fight's time, so past what a default run plays, one fight in 16 is tallied in them. */
export function isInCurves(number: number): boolean {
  return number < 40_000 || number % 16 === 0;
}

interface Living {
  health: number;
  maxHealth: number;
}

export function healthOf(side: readonly Living[]): number {
  let health = 0;
  for (let index = 0; index < side.length; index++) health += Math.max(0, side[index].health);
  return health;
}

export function maxHealthOf(side: readonly Living[]): number {
  let health = 0;
  for (let index = 0; index < side.length; index++) health += side[index].maxHealth;
  return health;
}

export class RoundCurves {
  /** As the fight began, or as the last of the foes came. */
  private partyMaxHealth = 0;
  private foeMaxHealth = 0;
  /** As the last round ended. */
  private partyShare = 0;
  private foeShare = 0;
  /** In the last round. */
  dealt = 0;
  taken = 0;
  private dealtSoFar = 0;
  private takenSoFar = 0;

  private readonly party: readonly Living[];
  private readonly foes: readonly Living[];
  private readonly damageByRound: Table;
  private readonly stillFighting: Table;
  private readonly health: Table;

  constructor(
    party: readonly Living[],
    foes: readonly Living[],
    tables: Readonly<Record<"damageByRound" | "stillFighting" | "health", Table>>,
  ) {
    this.party = party;
    this.foes = foes;
    this.damageByRound = tables.damageByRound;
    this.stillFighting = tables.stillFighting;
    this.health = tables.health;
  }

  begin(foeMaxHealth = maxHealthOf(this.foes)): void {
    this.dealtSoFar = this.takenSoFar = 0;
    this.partyMaxHealth = maxHealthOf(this.party);
    this.countFoes(foeMaxHealth);
    this.tallyHealth(0);
  }

  /** For a fight that foes may join or miss: the full health of those who have come so far. */
  countFoes(maxHealth: number): void {
    this.foeMaxHealth = Math.max(1, maxHealth);
  }

  /** The damage is the whole fight's so far. */
  endRound(round: number, dealt: number, taken: number): void {
    this.dealt = dealt - this.dealtSoFar;
    this.taken = taken - this.takenSoFar;
    this.dealtSoFar = dealt;
    this.takenSoFar = taken;
    this.stillFighting.count(0, round - 1);
    this.damageByRound.add(FOES, round - 1, this.dealt);
    this.damageByRound.add(PARTY, round - 1, this.taken);
    this.tallyHealth(round);
  }

  end(round: number): void {
    this.health.carry(FOES, round, this.foeShare);
    this.health.carry(PARTY, round, this.partyShare);
  }

  private tallyHealth(round: number): void {
    this.partyShare = shareOf(healthOf(this.party), this.partyMaxHealth);
    this.foeShare = shareOf(healthOf(this.foes), this.foeMaxHealth);
    this.health.add(FOES, round, this.foeShare);
    this.health.add(PARTY, round, this.partyShare);
  }
}
