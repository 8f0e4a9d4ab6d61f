// Is the game balanced, and what does a change of rules do to all of it?

import { rulesOf } from "../../scenario/load.ts";
import type { Subject } from "../../scenario/subject.ts";
import type { Runner } from "../../sim/job.ts";
import { briefWarningsAbout, partyNotes } from "../rank/context.ts";
import { leadContest, levelsFor } from "../rank/standards.ts";
import { WORTH_NOTE } from "../rank/worth.ts";
import { distinct, StudyRunner } from "../study.ts";
import { refuseOptions } from "../unused.ts";
import { SMALLEST_CHANGE } from "./contest-table.ts";
import { type Editions, openEditions, THE_BOOK } from "./editions.ts";
import { SMALLEST_MOVE } from "./monster-table.ts";
import type { ReadOptions } from "./options.ts";
import { SMALLEST_SHARE } from "./pace.ts";
import { type Task, tasksOf } from "./parts.ts";
import type { BalanceResult, Head, Pace, Part } from "./result.ts";
import { verdictOf } from "./verdict.ts";
import { levelsText } from "./words.ts";

function headOf(study: StudyRunner, { after, before, against, rules }: Editions, levels: number[]): Head {
  const { context, subject } = after;
  const { one, many } = context.words;
  const foes = levels.flatMap(leadContest(context).foes).map((id) => ({ id }));
  const comparison = `Both editions play the same ${many} on the same dice, and foes are counted as a share of those beaten before, so rules that make everyone stronger raise every rating. A change of exactly 0 means that no ${one} ended differently. A rating has moved if it clearly changed by over ${100 * SMALLEST_CHANGE}% (${SMALLEST_MOVE} for a monster, and ${100 * SMALLEST_SHARE}% for difficulty), with Holm's correction within its table. Better is clearly nearer to the table's mean, or for a monster to its label.`;
  return {
    ...study.head("balance", { system: context.system, name: against ? `The game's balance, against ${against}` : "The game's balance" }),
    warnings: distinct(context.warnings, briefWarningsAbout(context, foes, "Standard foes that are")),
    notes: [
      `${WORTH_NOTE} It is the mean over ${foes.length} standard ${many}, at ${levelsText(levels)}.`,
      ...(before === undefined ? [] : [comparison]),
      ...partyNotes(context),
    ],
    measures: [],
    levels,
    rules,
    module: subject.module?.name,
    against,
    baseline: before === undefined || against === THE_BOOK ? undefined : rulesOf(before.subject.inputs),
  };
}

/** The same parts give the same report, wherever they were played. */
export function assemble(head: Head, parts: readonly Part[]): BalanceResult {
  const tables = parts.flatMap(({ id, table }) => (table === undefined ? [] : [{ id, ...table }]));
  const report = {
    ...head,
    warnings: distinct(head.warnings, ...parts.map(({ warnings }) => warnings)),
    findings: tables.flatMap(({ findings }) => findings),
    tables: Object.fromEntries(tables.map(({ id, rows }) => [id, rows])),
    summaries: Object.fromEntries(tables.map(({ id, summary }) => [id, summary])),
    pace: parts.find(({ pace }) => pace)?.pace as Pace,
    options: parts.find(({ options }) => options)?.options,
  };
  const { formatVersion, command, system, name, seed, ...rest } = report;
  return { formatVersion, command, system, name, seed, verdict: verdictOf(report), ...rest };
}

export interface Planned {
  head: Head;
  tasks: Task[];
  play(tasks: readonly Task[]): Promise<Part[]>;
}

export function planBalance(subject: Subject, runner: Runner, options: ReadOptions): Planned {
  const { vary, within, drift } = options;
  refuseOptions({ vary, within, drift }, "is for a search, so it needs --even");
  const editions = openEditions(subject, options.levels, options.baseline);
  const study = new StudyRunner(runner, options);
  const levels = levelsFor(editions.after.context, options.levels);
  return {
    head: headOf(study, editions, levels),
    tasks: tasksOf({ study, runner, editions, levels }, options.only, options.fights),
    play(tasks) {
      for (const { fights } of tasks) study.expectFights(fights);
      return Promise.all(tasks.map((task) => task.play()));
    },
  };
}

export async function runReport(subject: Subject, runner: Runner, options: ReadOptions = {}): Promise<BalanceResult> {
  const { head, tasks, play } = planBalance(subject, runner, options);
  return assemble(head, await play(tasks));
}
