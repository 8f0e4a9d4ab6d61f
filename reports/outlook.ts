// What a GM asks first of a result: how hard, how long, who is in danger and from what.

import { type BreakdownRow, leadersOf } from "../analysis/estimates.ts";
import type { FightResult } from "../analysis/fight.ts";
import { type Label, labelOf, labelText } from "../analysis/label.ts";
import type { OutlookPlan } from "../analysis/presentation.ts";

const MOST_NAMED = 4;
/** Of fights, at each end, that the usual length leaves out. */
const UNUSUAL = 0.1;
/** The place of that series in a plan's `characters`. */
const DEATHS = 1;

export interface Outlook {
  /** Its label, or "easy to average" while the sample leaves that in doubt. */
  grade: string;
  /** What its grade means. */
  gist: string;
  /** Four fights in five end between these rounds. */
  usualRounds?: [first: number, last: number];
  /** Of those who start on their feet, the likeliest to drop first. */
  endangered: { name: string; drops: BreakdownRow; dies: BreakdownRow }[];
  /** Drops by cause, the largest first. */
  threats: BreakdownRow[];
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

export function outlookOf(result: FightResult, plan: OutlookPlan): Outlook {
  const { metrics, breakdowns } = result;
  const [rounds, characters, killers] = [plan.rounds, plan.characters, plan.killers].map((id) => breakdowns[id]);
  const label = labelOf(result) as Label;
  const deaths = new Map(characters.rows.filter(({ series }) => series === characters.series[DEATHS]).map((row) => [row.at, row]));
  const usualEnd = Object.entries(plan.outcomeWords).find(([metric]) => metrics[metric].low > 0.5)?.[1];
  return {
    grade: labelText(label),
    gist:
      rounds === undefined
        ? result.verdict
        : (usualEnd ??
          (label.isSetBySetbacks && plan.setbackWords !== undefined
            ? plan.setbackWords
            : label.isSetByRisk
              ? plan.riskWords
              : plan.gradeWords[label.grades[label.value]])),
    usualRounds: rounds && usualRounds(rounds.rows),
    endangered: leadersOf(characters)
      .filter(({ at }) => !plan.notInDanger?.(result.scenario).includes(String(at)))
      .slice(0, MOST_NAMED)
      .map((drops) => ({ name: String(drops.at), drops, dies: deaths.get(drops.at) as BreakdownRow })),
    threats: leadersOf(killers).slice(0, MOST_NAMED),
  };
}
