// What a search found, told from fresh fights beside the rules that it set out from.

import { rulesOf } from "../../../scenario/load.ts";
import type { Estimate } from "../../intervals.ts";
import { estimateOf, minus } from "../../noisy.ts";
import type { Ground } from "../../rank/standards.ts";
import { type Entry, measureEntries, type Plan } from "../../rank/worth.ts";
import { rowsOf, summaryOf } from "../contest-table.ts";
import type { Edition } from "../editions.ts";
import { fieldsJudged, unevennessOf } from "../evenness.ts";
import { measurePace, type PaceFigures, paceOf } from "../pace.ts";
import type { BalanceRow, Pace, Spread, TableSummary } from "../result.ts";
import { spreadText, strengthText } from "../words.ts";
import { changesInWords, type Dial } from "./dials.ts";

export interface Proposal {
  /** Each as `--set` takes it. */
  set: string[];
  spread: Spread;
  /** Whether the spread is within the wanted one: by its estimate, only by its interval, or clearly not. */
  isEven: "yes" | "perhaps" | "no";
  /** Its estimate of overall difficulty is within the bounds. */
  keepsDifficulty: boolean;
  /** How far the levers moved, in whole ranges of a lever. */
  size: number;
  /** The change in the root mean square of the entrants' gaps from their mean. It is clearly below 0. */
  unevenness: Estimate;
  levels: TableSummary["levels"];
  rows: BalanceRow[];
  pace: Pace;
  /** A whole rules file: those that the search set out from, with these changes. */
  rules: Record<string, unknown>;
}

export interface Confirmed {
  entries: Entry[];
  pace: PaceFigures;
}

export const PACE_EFFORT = 0.5;

export async function confirm(ground: Ground, plan: Plan): Promise<Confirmed> {
  const [entries, pace] = await Promise.all([
    measureEntries(ground, plan),
    measurePace(ground, ground.standards, plan.levels, Math.ceil(PACE_EFFORT * plan.fights)),
  ]);
  return { entries, pace };
}

export function evennessOf({ value, low }: Spread, within: number): Proposal["isEven"] {
  return value <= within ? "yes" : low <= within ? "perhaps" : "no";
}

export function proposalOf(
  { subject, context }: Edition,
  { contest, levels, fights }: Plan,
  after: Confirmed,
  before: Confirmed,
): Omit<Proposal, "set" | "size" | "isEven" | "keepsDifficulty"> {
  const entries = { after: after.entries, before: before.entries };
  const [now, then] = [after, before].map((each) => unevennessOf(fieldsJudged(contest, each.entries)));
  const summary = summaryOf(contest, entries);
  return {
    spread: summary.spread,
    unevenness: estimateOf(minus(now, then)),
    levels: summary.levels,
    rows: rowsOf(contest, entries),
    pace: paceOf(context, levels, Math.ceil(PACE_EFFORT * fights), { after: after.pace, before: before.pace }),
    rules: rulesOf(subject.inputs),
  };
}

/** Those that do the job come first, the smallest change leading. The rest follow, the most even leading. */
export function bestFirst(proposals: readonly Proposal[]): Proposal[] {
  const succeeds = ({ isEven, keepsDifficulty }: Proposal): number => Number(isEven === "yes" && keepsDifficulty);
  return proposals.toSorted(
    (a, b) =>
      succeeds(b) - succeeds(a) ||
      Number(b.keepsDifficulty) - Number(a.keepsDifficulty) ||
      (succeeds(a) ? a.size - b.size : a.unevenness.value - b.unevenness.value),
  );
}

export function verdictOf(table: string, start: Spread, within: number, [best]: readonly Proposal[], dials: readonly Dial[]): string {
  const wanted = `within ${within} times each other`;
  const now = `As the rules stand, ${spreadText(start)}.`;
  if (start.value <= within)
    return `The ${table} are ${wanted} already. ${now}${best === undefined ? " No change that was tried clearly betters that." : ""}`;
  if (best === undefined)
    return `As far as these fights can tell, these levers cannot even out the ${table}: no change that was tried clearly helps. ${now}`;
  const { isEven, keepsDifficulty, set, spread, pace } = best;
  const lead =
    isEven === "no"
      ? `These levers cannot bring the ${table} ${wanted}, though they narrow the gaps on the whole.`
      : !keepsDifficulty
        ? `These levers cannot bring the ${table} ${wanted} while difficulty stays put.`
        : isEven === "yes"
          ? `These levers can bring the ${table} ${wanted}${spread.high > within ? " by the best estimate, though its interval reaches past that" : ""}.`
          : `These levers may bring the ${table} ${wanted}; more fights would tell.`;
  return `${lead} ${now} With ${changesInWords(dials, set)}, ${spreadText(spread)}. ${pace.strength ? strengthText(pace.strength) : ""}`.trim();
}
