import { dirname, relative, resolve, sep } from "node:path";
import type { Command } from "commander";
import { mergeBalanceShards } from "../../analysis/balance/shards.ts";
import { type BalanceCase, savedReport } from "../../analysis/check/balance.ts";
import { type Baseline, parseBaseline, wasBaseline } from "../../analysis/check/baseline.ts";
import { makeBaseline, refuseUnused, type Suite } from "../../analysis/check/check.ts";
import { waiversOf } from "../../analysis/check/monsters.ts";
import { type Case, caseOf } from "../../analysis/check/scenarios.ts";
import { onOff, text, type ValuesOf } from "../../analysis/options.ts";
import { isBalanceShard, isShard, mergeShards, type NamedShard } from "../../analysis/shards.ts";
import { ENCOUNTER_KEYS, keyOfSet, refuseOptions } from "../../analysis/unused.ts";
import { STUDIES } from "../../library/studies.ts";
import { lineOf, toJunit } from "../../reports/studies/check.ts";
import { systemOf } from "../../scenario/assemble.ts";
import { parseSource } from "../../scenario/source.ts";
import type { Subject, Variant } from "../../scenario/subject.ts";
import { attempt, InputError } from "../../sim/errors.ts";
import { isRecord } from "../../sim/schema.ts";
import { systemNamed } from "../../sim/systems.ts";
import { EXIT } from "../exit.ts";
import { bestiariesIn, checkDistinct, checkWritable, exists, filesIn, readSource } from "../files.ts";
import { addCommand } from "../flags.ts";
import { moduleFrom, SETTING_FLAGS, settingFrom, subjectFrom } from "../options.ts";
import { isStdout, Output, outputFlags, toJson, warn } from "../output.ts";
import { conclude, outputFor, PLAY_FLAGS, REPORT_FORMATS, withProgress } from "../report.ts";
import { appendSummary, SUMMARY_FLAG, studyWriters } from "../study-report.ts";

const FORMATS = [...REPORT_FORMATS, "junit"] as const;
/** With any of these, --update goes on to check against what it wrote. */
const GATE_OPTIONS = ["strict", "balance", "tolerance", "hdTolerance", "waivers", "junit", "summary", "out", "format", "chart"] as const;

const FLAGS = {
  ...STUDIES.check.options,
  baseline: text("--baseline <file>", "also fail on drift from this"),
  update: onOff("--update", "write the baseline; with an option that judges or reports, then check too"),
  waivers: text("--waivers <file>", "for --bestiary: monsters that may be out, each with its reason"),
  junit: text("--junit <file>", "also write JUnit XML"),
  summary: SUMMARY_FLAG,
  ...SETTING_FLAGS,
  ...PLAY_FLAGS,
  ...outputFlags(FORMATS),
};

type Options = ValuesOf<typeof FLAGS>;

/** A file that another names, such as its party, is a part of that one. Homebrew goes only to the scenarios of its own system. */
async function scenariosAmong(
  documents: readonly { name: string; data: unknown }[],
  options: Options,
  opened: string[],
): Promise<Variant[]> {
  const parts = new Set<string>();
  const subjects: Variant[] = [];
  for (const { name, data } of documents) {
    const foreign = options.bestiary !== undefined && attempt(() => systemOf(data, options)) !== systemNamed(options.system);
    const read: string[] = [];
    const subject = await subjectFrom(name, foreign ? { ...options, bestiary: undefined, system: undefined } : options, read);
    attempt(() => subject.loaded);
    for (const part of read) if (resolve(part) !== resolve(name)) parts.add(resolve(part));
    opened.push(...read);
    subjects.push({ name, subject });
  }
  return subjects.filter(({ name }) => !parts.has(resolve(name)));
}

/** A scenario goes by its path from the baseline's folder, so that the check can be run from anywhere. */
async function casesFrom(documents: readonly NamedShard[], options: Options, opened: string[]): Promise<Case[]> {
  const idOf = (file: string): string =>
    relative(dirname(options.baseline ?? "."), file)
      .split(sep)
      .join("/");
  const shards = documents.filter(({ data }) => isShard(data));
  const plain = documents.filter(({ data }) => !isShard(data));
  const cases = (await scenariosAmong(plain, options, opened)).map(({ name, subject }) => caseOf(idOf(name), subject));
  if (shards.length === 0) return cases;
  const { set, rules, party, allies, bestiary, system, workers } = options;
  const why = "does not go with shards, which were played already";
  refuseOptions({ set, rules, party, allies, bestiary }, why);
  if (cases.length === 0) refuseOptions({ system, workers }, why);
  opened.push(...shards.map(({ name }) => name));
  const { loaded, tally } = mergeShards(shards, await moduleFrom(options, opened));
  return [...cases, { id: loaded.scenario.name, loaded, tally, locate: () => shards[0].name }];
}

function isOfBalance({ data }: NamedShard): boolean {
  return isBalanceShard(data) || (isRecord(data) && data.command === "balance");
}

/** One balance report, whole or in shards. `isAlone` says that nothing else is to be played. */
function reportAmong(documents: readonly NamedShard[], options: Options, isAlone: boolean): BalanceCase {
  const [{ name, data }] = documents;
  const { balance, set, rules, party, allies, module, system, workers } = options;
  if (balance === undefined) throw new InputError(`${name}: is a balance report, so give it bounds, as in --balance classes=1.5`);
  if (isAlone)
    refuseOptions({ set, rules, party, allies, module, system, workers }, "does not go with a balance report, which was played already");
  return { report: documents.length > 1 || isBalanceShard(data) ? mergeBalanceShards(documents) : savedReport(name, data), place: name };
}

async function suiteFrom(paths: readonly string[], given: Options, opened: string[]): Promise<Suite> {
  if (paths.length === 0 && given.bestiary === undefined && given.balance === undefined)
    throw new InputError("there is nothing to check; give scenario files, --bestiary with a folder of monsters, or --balance");
  const own = [given.baseline, given.waivers].filter((name) => name !== undefined);
  const options = { ...given, bestiary: given.bestiary && bestiariesIn(given.bestiary, own) };
  // A change to the scenarios' encounters is none of the monsters' business.
  const set = paths.length === 0 ? options.set : options.set?.filter((typed) => !ENCOUNTER_KEYS.includes(keyOfSet(typed)));
  const documents = filesIn(paths, /\.(ya?ml|json)$/i, own).map((name) => ({ name, data: parseSource(readSource(name)).data }));
  const [reports, others] = [documents.filter(isOfBalance), documents.filter((each) => !isOfBalance(each))];
  opened.push(...reports.map(({ name }) => name));
  const setting = (): Promise<Subject> => settingFrom(undefined, { ...options, set }, opened);
  const isAlone = others.length === 0 && options.bestiary === undefined;
  return {
    cases: await casesFrom(others, options, opened),
    levels: options.levels,
    bestiary: options.bestiary && (await setting()),
    game: reports.length > 0 ? reportAmong(reports, options, isAlone) : options.balance && { subject: await setting() },
  };
}

function savedBaseline(file: string): Baseline {
  if (!exists(file)) throw new InputError(`${file}: there is no such baseline; to write it, run the same command with --update`);
  return parseBaseline(readSource(file));
}

/** A damaged baseline is written afresh, and any other file is left alone. */
function baselineToUpdate(file: string): Baseline | undefined {
  if (!exists(file)) return undefined;
  const source = readSource(file);
  const baseline = attempt(() => parseBaseline(source));
  if (baseline !== undefined) return baseline;
  if (!wasBaseline(source))
    throw new InputError(
      `${file}: is not a baseline that this havenlab can read, so --update leaves it; delete it, or choose another name`,
    );
  warn([`${file} is empty or damaged, so nothing is kept from it.`]);
  return undefined;
}

async function update(suite: Suite, options: Options, opened: readonly string[]): Promise<Baseline> {
  const file = options.baseline;
  if (file === undefined) throw new InputError("--update needs --baseline, the file to write");
  const baseline = baselineToUpdate(file);
  const output = new Output({ out: file, format: "json" }, ["json"], opened);
  const made = await withProgress(options, (runner, { fights, seed, onProgress }) =>
    makeBaseline(suite, runner, { fights, seed, onProgress, baseline }),
  );
  await output.write({ json: () => toJson(made) });
  return made;
}

async function check(paths: string[], options: Options): Promise<void> {
  const opened: string[] = [];
  const suite = await suiteFrom(paths, options, opened);
  if (options.update && GATE_OPTIONS.every((key) => options[key] === undefined)) return void (await update(suite, options, opened));
  const saved = options.baseline === undefined || options.update ? undefined : savedBaseline(options.baseline);
  const waivers = options.waivers === undefined ? undefined : waiversOf(parseSource(readSource(options.waivers)));
  opened.push(...[saved && options.baseline, options.waivers].filter((name) => name !== undefined));
  refuseUnused(suite, { ...options, waivers });
  const output = outputFor(options, FORMATS, opened);
  const junit = options.junit === undefined ? undefined : new Output({ out: options.junit, format: "junit" }, ["junit"], opened);
  if (options.summary !== undefined) checkWritable(options.summary, opened);
  checkDistinct({ baseline: options.baseline, out: options.out, junit: options.junit, summary: options.summary });

  const baseline = options.update ? await update(suite, options, opened) : saved;
  const result = await withProgress(options, (runner, given) => STUDIES.check.run(suite, runner, { ...given, baseline, waivers }));
  await output.write({ ...studyWriters(result, options), junit: () => toJunit(result) });
  await junit?.write({ junit: () => toJunit(result) });
  if (options.summary !== undefined) await appendSummary(options.summary, result);
  // The log of a CI job must show what failed, wherever the report went.
  const troubles = result.checks.filter(
    ({ status }) => status === "too-close" || (status === "fail" && (!isStdout(options.out) || output.format !== "table")),
  );
  conclude({ ...result, warnings: [...troubles.map(lineOf), ...result.warnings] }, options);
  if (!result.passed) process.exitCode = EXIT.failed;
}

export function addCheck(program: Command): void {
  addCommand(program, "check", STUDIES.check.question, FLAGS)
    .argument("[files...]", "scenarios, folders of them, the shards of one run, or a balance report")
    .action(check);
}
