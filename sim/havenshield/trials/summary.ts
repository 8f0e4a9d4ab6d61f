// What a single fight and a day tally alike.

import { lowestBit } from "../../bits.ts";
import { emptySummary } from "../../fights/metrics.ts";
import type { Table } from "../../tally/table.ts";
import { CAMP } from "../encounter/encounter.ts";
import type { Combatant } from "../state/combatant.ts";
import type { Fight } from "../state/fight.ts";
import { DEAD, GONE_FOR_GOOD, REMOVED } from "../terms/statuses.ts";
import type { Summary } from "./metrics.ts";

export function summaryFor(fight: Fight): Summary {
  return { ...emptySummary(fight.characters.length), harms: 0, fight };
}

/** All but the party's health, which a trial takes at its own moments. */
export function summarise(summary: Summary, fight: Fight, outcome: number): void {
  const { characters } = fight;
  summary.fight = fight;
  summary.outcome = outcome;
  summary.rounds = fight.tableRound;
  summary.damageTaken = fight.counts.healthLost[CAMP.characters];
  summary.dropped = summary.deaths = summary.harms = 0;
  for (let index = 0; index < characters.length; index++) {
    const { hero, state } = characters[index];
    if (hero?.dropped) summary.dropped++;
    if (state === DEAD) summary.deaths++;
    summary.harms |= hero?.lasting.harms ?? 0;
  }
  summary.anyGone = (summary.harms & GONE_FOR_GOOD) !== 0;
}

export function tallyCharacters({ fight, harms }: Summary, tables: Readonly<Record<"characters" | "lastingHarm", Table>>): void {
  for (let index = 0; index < fight.characters.length; index++) {
    const { hero, state } = fight.characters[index];
    if (hero?.dropped) tables.characters.count(0, index);
    if (state === DEAD) tables.characters.count(1, index);
    if (hero?.lasting.harms) tables.characters.count(2, index);
  }
  for (let rest = harms; rest !== 0; rest &= rest - 1) tables.lastingHarm.count(0, lowestBit(rest));
}

export function tallyAlly(table: Table, row: number, { state }: Combatant): void {
  if (state === DEAD || state === REMOVED) table.count(0, row);
  if (state === DEAD) table.count(1, row);
}
