// Bounds on the whole game's balance, such as that no class is over 1.5 times another.
import { z } from "zod";
import type { Subject } from "../../scenario/subject.ts";
import { InputError } from "../../sim/errors.ts";
import type { Runner } from "../../sim/job.ts";
import { runReport } from "../balance/balance.ts";
import { PACE, partNamed } from "../balance/parts.ts";
import type { BalanceResult } from "../balance/result.ts";
import { percent, spreadText } from "../balance/words.ts";
import { gapInterval } from "../figures.ts";
import type { FightOptions, Option } from "../options.ts";
import { underTheBook } from "../rank/book.ts";
import { arenaOf, openRatingContext } from "../rank/context.ts";
import { WORTH_SCALE } from "../rank/worth.ts";
import { type Status, statusOf, type Verdict } from "./bounds.ts";

const DIFFICULTY = "difficulty";
const EXAMPLES = "as in classes=1.5 or difficulty=10%";

/** For a table, the most that its spread may be. For `difficulty`, the share by which the foes that a party beats may change. */
export type BalanceBounds = Readonly<Record<string, number>>;

export const BALANCE_BOUNDS: Option<BalanceBounds> = {
  schema: z.record(z.string(), z.number()),
  flag: "--balance <table=most>",
  help: `bound a table's spread, or the change in difficulty, ${EXAMPLES} (repeatable)`,
  repeatable: true,
  parse(typed, earlier = {}) {
    const [, name, digits, sign] = /^\s*([a-z]+)\s*<?=\s*(\d*[.,]?\d+)\s*([%x×]?)\s*$/i.exec(typed) ?? [];
    if (name === undefined) throw new InputError(`Write a name and a number, ${EXAMPLES}.`);
    if (Object.hasOwn(earlier, name)) throw new InputError(`It bounds ${name} twice; keep one.`);
    return { ...earlier, [name]: Number(`${digits.replace(",", ".")}${sign === "%" ? "e-2" : ""}`) };
  },
};

/** A report that was played already, or a setting to play one in. */
export type BalanceCase = { report: BalanceResult; place: string } | { subject: Subject };

function readBounds(bounds: BalanceBounds, system: string): Map<string, number> {
  const read = new Map<string, number>();
  for (const [typed, most] of Object.entries(bounds)) {
    const name = partNamed(typed, [...arenaOf(system).contests, DIFFICULTY], "--balance");
    if (read.has(name)) throw new InputError(`--balance: ${name} is bounded twice; keep one`);
    if (name === DIFFICULTY ? !(most > 0 && most < 1) : !(most > 1))
      throw new InputError(
        `--balance: the bound on ${name} must be ${name === DIFFICULTY ? "between 0% and 100%" : "a ratio above 1"}, ${EXAMPLES}`,
      );
    read.set(name, most);
  }
  if (read.size === 0) throw new InputError(`--balance needs a bound, ${EXAMPLES}`);
  return read;
}

const RELATIONS: Readonly<Record<Exclude<Status, "waived">, string>> = {
  pass: "within",
  fail: "outside",
  "too-close": "too close to call against",
};

function judge({ summaries, pace, against }: BalanceResult, place: string, name: string, max: number): Verdict {
  const about = { subject: "The game", place, kind: "balance", metric: name, max } as const;
  if (name === DIFFICULTY) {
    const change = pace.strength?.change;
    if (change === undefined) throw new InputError(`${place}: compares no two editions, so it has no change in difficulty to bound`);
    const status = statusOf(change, { min: -max, max });
    const found = `against ${against}, the foes that a party beats change by ${percent(change)} (${gapInterval(change, WORTH_SCALE)})`;
    return { ...about, min: -max, status, estimate: change, message: `${found}, ${RELATIONS[status]} ±${Number((100 * max).toFixed(1))}%` };
  }
  const spread = summaries[name]?.spread;
  if (spread === undefined) throw new InputError(`${place}: has no table of ${name}; add it to the report's --only`);
  const { value, low, high } = spread;
  const status = statusOf(spread, { max });
  return {
    ...about,
    status,
    estimate: { value, low, high },
    message: `of the ${name}, ${spreadText(spread)}, ${RELATIONS[status]} the bound of ${max}`,
  };
}

export async function checkBalance(
  given: BalanceCase,
  bounds: BalanceBounds,
  runner: Runner,
  options: FightOptions & { levels?: readonly number[] },
): Promise<{ verdicts: Verdict[]; warnings: string[] }> {
  const read = readBounds(bounds, "report" in given ? given.report.system : openRatingContext(given.subject, "companions").system);
  if ("subject" in given && read.has(DIFFICULTY) && underTheBook(given.subject) === given.subject)
    throw new InputError("--balance: difficulty is set against the book's, so it needs --rules");
  const only = [...read.keys()].map((name) => (name === DIFFICULTY ? PACE : name));
  const report = "report" in given ? given.report : await runReport(given.subject, runner, { ...options, only });
  const place = "report" in given ? given.place : "";
  return { verdicts: [...read].map(([name, most]) => judge(report, place, name, most)), warnings: report.warnings };
}

const estimate = { value: z.number(), low: z.number(), high: z.number() };
const savedSchema = z.looseObject({
  system: z.string(),
  warnings: z.array(z.string()),
  summaries: z.record(z.string(), z.looseObject({ spread: z.looseObject(estimate).optional() })),
  pace: z.looseObject({ strength: z.looseObject({ change: z.object(estimate) }).optional() }),
});

/** Only what a check reads of it is looked at. */
export function savedReport(name: string, data: unknown): BalanceResult {
  if (!savedSchema.safeParse(data).success) throw new InputError(`${name}: is a damaged balance report; make it again`);
  return data as BalanceResult;
}
