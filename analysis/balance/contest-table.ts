// The table of one contest, such as the classes, beside the edition before it.
import type { Contest } from "../../sim/studies.ts";
import { countText } from "../figures.ts";
import { average, estimateOf, minus, type Noisy } from "../noisy.ts";
import type { Ground } from "../rank/standards.ts";
import { type Entry, fightsIn, joinsEmptyPlace, measureEntries, offScaleWarnings, type Plan, rate } from "../rank/worth.ts";
import { clearlyBeyond } from "../significance.ts";
import { type Both, forBoth } from "./editions.ts";
import { type Field, fieldsJudged, gapsIn, limitsFor, spreadOf, unevennessOf } from "./evenness.ts";
import { findingsIn } from "./findings.ts";
import { compared, judgeGaps, movesOf, withMoves } from "./judge.ts";
import type { BalanceRow, Judgement, Part, Rated, TableSummary } from "./result.ts";
import { withTolls } from "./toll.ts";

/** The smallest change in a rating that counts. */
export const SMALLEST_CHANGE = 0.01;
const SMALLEST_CHANGE_IN_EVENNESS = 0.01;
/** The share of a class's fights that it plays under each restraint. */
const SPLIT_EFFORT = 0.15;

export function planOf({ context }: Ground, id: string, levels: readonly number[], fights: number): Plan {
  const contest = context.stage.contest(id);
  const splitFights = joinsEmptyPlace(contest) ? Math.ceil(SPLIT_EFFORT * fights) : undefined;
  return { contest, levels: levels.filter((level) => level >= contest.firstLevel), fights, splitFights };
}

/** By id: its gap from the table's mean, over all the fields. */
function gapsOf(fields: readonly Field[]): Map<string, Noisy> {
  const gaps = fields.map(gapsIn);
  return new Map(fields[0].standings.map(({ id }, index) => [id, average(gaps.map((each) => each[index]))]));
}

function rowOf(contest: Contest, entry: Entry, earlier: readonly Entry[] | undefined): BalanceRow {
  const now = rate(entry, earlier);
  const twin = earlier?.find(({ id }) => id === entry.id);
  const then = twin && rate(twin);
  const rated = (figure: Noisy, before: Noisy | undefined): Rated => ({
    rating: estimateOf(figure),
    ...(earlier && compared(figure, before)),
  });
  const names = [...(contest.split?.causes ?? []).map(({ name }) => ({ name })), { name: `${contest.toll?.name}`, isExtra: true }];
  const causes = now.causes.map((cause, at) => ({ ...names[at], ...rated(cause, then?.causes[at]) }));
  return {
    id: entry.id,
    name: entry.name,
    ...rated(now.rating, then?.rating),
    levels: now.levels.map(({ level, rating }, at) => ({ level, ...rated(rating, then?.levels[at].rating) })),
    ...(causes.length > 0 && { causes }),
  };
}

/** How each gap changed, among those that both editions have. A newcomer moves the mean, which makes nobody else better or worse. */
function shiftsIn(contest: Contest, after: readonly Entry[], before: readonly Entry[]) {
  const isIn = (others: readonly Entry[]) => (entry: Entry) => others.some(({ id }) => id === entry.id);
  const [now, then] = [after.filter(isIn(before)), before.filter(isIn(after))].map((each) => gapsOf(fieldsJudged(contest, each)));
  return [...now].map(([id, gap]) => {
    const old = then.get(id) as Noisy;
    return { id, change: estimateOf(minus(gap, old)), midway: estimateOf(average([gap, old])) };
  });
}

export function rowsOf(contest: Contest, entries: Both<Entry[]>): BalanceRow[] {
  const { outOfLine, smallestMove } = limitsFor(contest);
  const gaps = [...gapsOf(fieldsJudged(contest, entries.after)).values()].map((gap) => estimateOf(gap));
  const isOut = clearlyBeyond(gaps, outOfLine);
  const shifts = entries.before === undefined ? [] : shiftsIn(contest, entries.after, entries.before);
  const verdicts = judgeGaps(shifts, smallestMove);
  const rows = entries.after.map((entry, index): BalanceRow => {
    const verdict = verdicts[shifts.findIndex(({ id }) => id === entry.id)];
    const side = gaps[index].value > 0 ? "strong" : "weak";
    return { ...rowOf(contest, entry, entries.before), ...(isOut[index] && { outOfLine: side }), ...(verdict && { verdict }) };
  });
  return withMoves(rows, SMALLEST_CHANGE).sort((a, b) => (b.rating?.value ?? 0) - (a.rating?.value ?? 0));
}

function judgeEvenness(after: readonly Field[], before: readonly Field[]): Judgement {
  const [move] = movesOf([estimateOf(minus(unevennessOf(after), unevennessOf(before)))], SMALLEST_CHANGE_IN_EVENNESS);
  return move === "down" ? "better" : move === "up" ? "worse" : move;
}

export function summaryOf(contest: Contest, entries: Both<Entry[]>): Omit<TableSummary, "about"> & Required<Pick<TableSummary, "spread">> {
  const after = fieldsJudged(contest, entries.after);
  const before = entries.before && fieldsJudged(contest, entries.before);
  const levels = after.flatMap((field, index) =>
    field.level === undefined ? [] : [{ level: field.level, spread: spreadOf([field]), spreadBefore: before && spreadOf([before[index]]) }],
  );
  return {
    spread: spreadOf(after),
    ...(before && { spreadBefore: spreadOf(before), verdict: judgeEvenness(after, before) }),
    ...(levels.length > 0 && { levels }),
  };
}

export function fightsInTable(grounds: Both<Ground>, id: string, levels: readonly number[], fights: number): number {
  return fightsIn(planOf(grounds.after, id, levels, fights)) + (grounds.before ? fightsIn(planOf(grounds.before, id, levels, fights)) : 0);
}

export async function contestTable(grounds: Both<Ground>, id: string, levels: readonly number[], fights: number): Promise<Part> {
  const plan = planOf(grounds.after, id, levels, fights);
  const { contest } = plan;
  const entries = await forBoth(grounds, async (ground) => {
    const own = planOf(ground, id, levels, fights);
    return withTolls(ground, own, await measureEntries(ground, own));
  });
  const method = plan.splitFights === undefined ? "" : ` ${contest.split?.about ?? ""} ${contest.toll?.about ?? ""}`;
  const about = `${contest.about} Each played ${countText(fights)} of every standard ${grounds.after.context.words.one}.${method}`.trim();
  const findings = await findingsIn(grounds.after, id, plan, entries.after);
  return {
    id,
    table: { rows: rowsOf(contest, entries), summary: { about, ...summaryOf(contest, entries) }, findings },
    warnings: offScaleWarnings([...entries.after, ...(entries.before ?? [])]),
  };
}
