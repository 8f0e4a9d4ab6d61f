// How far the dice favoured the attacker in a battle. It averages 0 under any plan, so taking it from a score takes only noise.
import type { Battle } from "../battle.ts";
import { ATTACKER, DEFENDER } from "../field.ts";
import { strengthOf } from "../ratings.ts";

export class LuckGauge {
  total = 0;
  /** By unit, then by hits left. */
  private readonly strengths: readonly (readonly number[])[];
  /** By unit: what its loss in the coming round would do to the attacker's chances, roughly. */
  private readonly stakes: Float64Array;
  private readonly armies = new Float64Array(2);
  private firstOdds = 1;

  constructor(private readonly battle: Battle) {
    this.strengths = battle.units.map(({ kind }) => [
      0,
      ...Array.from({ length: kind.hits }, (_, spare) => strengthOf({ kind, damage: kind.hits - 1 - spare })),
    ]);
    this.stakes = new Float64Array(battle.units.length);
  }

  /** Call it once the armies are deployed, and after each round. */
  read(): void {
    const { armies, stakes, strengths } = this;
    const { units, round } = this.battle;
    armies[ATTACKER] = armies[DEFENDER] = 0;
    for (let at = 0; at < units.length; at++) {
      const { side, hitsLeft, badLuck } = units[at];
      this.total += stakes[at] * badLuck;
      stakes[at] = strengths[at][hitsLeft];
      armies[side] += stakes[at];
    }
    if (armies[ATTACKER] === 0 || armies[DEFENDER] === 0) return;
    const odds = armies[ATTACKER] / armies[DEFENDER];
    if (round === 0) [this.total, this.firstOdds] = [0, odds];
    // Luck counts for little once the battle has swung far to one side.
    const change = odds / this.firstOdds;
    const swing = change * change * change;
    const closeness = swing / ((1 + swing) * (1 + swing));
    const forAttacker = -closeness / armies[ATTACKER];
    const forDefender = closeness / armies[DEFENDER];
    for (let at = 0; at < units.length; at++) stakes[at] *= units[at].side === ATTACKER ? forAttacker : forDefender;
  }
}
