// What is tallied round by round, and by escalation step.

import { FOES, maxHealthOf, PARTY, RoundCurves } from "../../fights/curves.ts";
import type { Table } from "../../tally/table.ts";
import { CAMP } from "../encounter/encounter.ts";
import type { Fight } from "../state/fight.ts";
import { AWAITED } from "../terms/statuses.ts";
import { type BreakdownId, stepsTallied } from "./breakdowns.ts";

function healthOfThoseCome({ listedFoes }: Fight): number {
  return maxHealthOf(listedFoes.filter(({ state }) => state < AWAITED));
}

export class Curves {
  private readonly byRound: RoundCurves;
  /** Rounds, damage dealt and damage taken at each escalation step of this fight. */
  private readonly byStep: Float64Array;
  private readonly lastStep: number;
  private readonly damageByEscalation: Table;

  constructor(fight: Fight, tables: Readonly<Record<BreakdownId, Table>>) {
    this.byRound = new RoundCurves(fight.characters, fight.listedFoes, tables);
    this.lastStep = stepsTallied(fight) - 1;
    this.byStep = new Float64Array(3 * (this.lastStep + 1));
    this.damageByEscalation = tables.damageByEscalation;
  }

  fightBegan(fight: Fight): void {
    this.byRound.begin(fight.encounter.waves.length > 0 ? healthOfThoseCome(fight) : undefined);
  }

  roundEnded(fight: Fight): void {
    const { byStep, byRound } = this;
    if (fight.encounter.waves.length > 0) byRound.countFoes(healthOfThoseCome(fight));
    byRound.endRound(fight.round, fight.counts.healthLost[CAMP.foes], fight.counts.healthLost[CAMP.characters]);
    const cell = 3 * Math.min(fight.escalation.stepAtRoundStart, this.lastStep);
    byStep[cell]++;
    byStep[cell + 1] += byRound.dealt;
    byStep[cell + 2] += byRound.taken;
  }

  fightEnded(fight: Fight): void {
    const { byStep } = this;
    const highest = Math.min(fight.escalation.highestStep, this.lastStep);
    this.byRound.end(fight.round);
    for (let step = 0, cell = 0; step <= highest; step++, cell += 3) {
      if (byStep[cell] === 0) continue;
      this.damageByEscalation.addRatio(FOES, step, byStep[cell + 1], byStep[cell]);
      this.damageByEscalation.addRatio(PARTY, step, byStep[cell + 2], byStep[cell]);
      byStep[cell] = byStep[cell + 1] = byStep[cell + 2] = 0;
    }
  }
}
