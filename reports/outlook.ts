// What a GM asks first of a result: how hard, how long, who is in danger and from what.

import type { Breakdown, BreakdownRow } from "../analysis/estimates.ts";
import type { FightResult } from "../analysis/fight.ts";
import { wilson } from "../analysis/intervals.ts";
import type { OutlookPlan } from "../analysis/presentation.ts";

const MOST_NAMED = 4;
/** Of fights, at each end, that the usual length leaves out. */
const UNUSUAL = 0.1;
/** The order of the series in a plan's `characters` and `killers`. */
const [DROPS, DEATHS] = [0, 1];

export interface Outlook {
  /** Its grade, or "easy to average" while the sample leaves the median in doubt. A day has none. */
  grade?: string;
  /** What its grade means. */
  gist: string;
  /** Four fights in five end between these rounds. */
  usualRounds?: [first: number, last: number];
  /** The likeliest to drop first. */
  endangered: { name: string; drops: BreakdownRow; dies: BreakdownRow }[];
  /** Drops by cause, the largest first. */
  threats: BreakdownRow[];
}

function gradeInWords(rows: readonly BreakdownRow[]): string {
  let easier = 0;
  const upTo = rows.map(({ at, value, fights }) => {
    easier += Math.round(value * fights);
    return { name: String(at).replace("-", " "), ...wilson(easier, fights) };
  });
  const ends = [upTo.find(({ high }) => high >= 0.5), upTo.find(({ low }) => low >= 0.5) ?? upTo.at(-1)];
  return [...new Set(ends.map((end) => end?.name))].join(" to ");
}

function usualRounds(rows: readonly BreakdownRow[]): [number, number] {
  const roundBy = (share: number): number => {
    let ended = 0;
    for (const { at, value } of rows.toSorted((a, b) => Number(a.at) - Number(b.at))) {
      ended += value;
      if (ended >= share) return Number(at);
    }
    return Number(rows.at(-1)?.at);
  };
  return [roundBy(UNUSUAL), roundBy(1 - UNUSUAL)];
}

function seriesAt(breakdown: Breakdown | undefined, index: number): BreakdownRow[] {
  return breakdown?.rows.filter(({ series }) => series === breakdown.series[index]) ?? [];
}

export function outlookOf({ difficulty, verdict, metrics, breakdowns }: FightResult, plan: OutlookPlan): Outlook {
  const [grades, rounds, characters, killers] = [plan.grades, plan.rounds, plan.characters, plan.killers].map((id) => breakdowns[id]);
  const leaders = (breakdown: Breakdown | undefined): BreakdownRow[] =>
    seriesAt(breakdown, DROPS)
      .filter(({ value }) => value > 0)
      .sort((a, b) => b.value - a.value)
      .slice(0, MOST_NAMED);
  const deaths = new Map(seriesAt(characters, DEATHS).map((row) => [row.at, row]));
  const usualEnd = Object.entries(plan.outcomeWords).find(([metric]) => metrics[metric].low > 0.5)?.[1];
  return {
    grade: grades && gradeInWords(grades.rows),
    gist: difficulty === undefined ? verdict : (usualEnd ?? plan.gradeWords[difficulty]),
    usualRounds: rounds && usualRounds(rounds.rows),
    endangered: leaders(characters).map((drops) => ({ name: String(drops.at), drops, dies: deaths.get(drops.at) as BreakdownRow })),
    threats: leaders(killers),
  };
}
