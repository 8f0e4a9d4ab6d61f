import type { Command } from "commander";
import { runBestiaryCompare } from "../../analysis/compare/bestiary.ts";
import { runCompare } from "../../analysis/compare/compare.ts";
import { runFlight } from "../../analysis/compare/flight.ts";
import type { Filter } from "../../analysis/rank/venue.ts";
import { refuseOptions } from "../../analysis/unused.ts";
import { isAssignment } from "../../scenario/paths.ts";
import { Subject, type Variant } from "../../scenario/subject.ts";
import { InputError } from "../../sim/errors.ts";
import { readSource } from "../files.ts";
import {
  addFilterOptions,
  addFoeOptions,
  addMetricOption,
  addSamplingOptions,
  addSettingOptions,
  collect,
  hasBothSides,
  homebrewInputs,
  moduleFrom,
  type ScenarioOptions,
  settingFrom,
  subjectFrom,
} from "../options.ts";
import { addReportOptions, type PlayOptions, type ReportOptions, reportStudy } from "../report.ts";

interface Options extends ScenarioOptions, PlayOptions, ReportOptions, Filter {
  baseSet?: string[];
  metric?: string;
  retune?: true | string;
  flee?: boolean;
  wholeBestiary?: boolean;
}

/** They make one variant together, until a path comes again. */
function groupsOf(assignments: readonly string[]): string[][] {
  const pathOf = (assignment: string): string => assignment.split("=")[0].trim();
  const groups: string[][] = [];
  for (const assignment of assignments) {
    const last = groups.at(-1);
    if (last === undefined || last.some((other) => pathOf(other) === pathOf(assignment))) groups.push([assignment]);
    else last.push(assignment);
  }
  return groups;
}

async function variantsFrom(base: Subject, words: readonly string[], { set = [] }: Options, opened: string[]): Promise<Variant[]> {
  const changed = (group: string[]): Variant => ({ name: group.join(", "), subject: base.with(group) });
  const named = words.map(async (word): Promise<Variant> => {
    if (isAssignment(word)) return changed([word]);
    if (/\.[cm]?js$/i.test(word)) return { name: word, subject: new Subject(base.inputs, await moduleFrom({ module: word }, opened)) };
    opened.push(word);
    return base.variantFrom(readSource(word), homebrewInputs({}, opened, word).read);
  });
  return [...(await Promise.all(named)), ...groupsOf(set).map(changed)];
}

function refuseWith(mode: string, options: Options, keys: readonly (keyof Options)[]): void {
  refuseOptions(Object.fromEntries(keys.map((key) => [key, options[key]])), `does not go with ${mode}`);
}

async function compare(words: string[], options: Options): Promise<void> {
  const opened: string[] = [];
  const forBase = { ...options, set: options.baseSet };
  if (options.wholeBestiary) {
    refuseWith("--whole-bestiary", options, ["foes", "attacker", "defender", "retune", "flee", "precision", "metric"]);
    const base = await settingFrom(undefined, forBase, opened);
    const variants = await variantsFrom(base, words, options, opened);
    return reportStudy(options, opened, (runner, run) => runBestiaryCompare(base, variants, runner, { ...options, ...run }));
  }
  refuseWith("one scenario; add --whole-bestiary", options, ["hd", "kind", "tag"]);
  const [file, ...rest] = hasBothSides(options) ? [undefined, ...words] : words;
  if (options.flee) {
    refuseWith("--flee", options, ["retune", "metric"]);
    if (rest.length > 0) throw new InputError("--flee takes one scenario, and no variants");
    const subject = await subjectFrom(file, { ...options, set: [...(options.baseSet ?? []), ...(options.set ?? [])] }, opened);
    return reportStudy(options, opened, (runner, run) => runFlight(subject, runner, run));
  }
  const base = await subjectFrom(file, forBase, opened);
  const variants = await variantsFrom(base, rest as string[], options, opened);
  return reportStudy(options, opened, (runner, run) => runCompare(base, variants, runner, { ...options, ...run }));
}

export function addCompare(program: Command): void {
  const command = program
    .command("compare")
    .description("play a base and its variants with the same dice, and say what differs")
    .argument(
      "[base-and-variants...]",
      "the base's file, unless flags give both sides; then variants: scenarios, rules files, modules, or PATH=VALUE",
    );
  addSettingOptions(addFoeOptions(command), "a change that makes a variant; several make one, until a path comes again")
    .option("--base-set <path=value>", "a change to the base and to every variant (repeatable)", collect)
    .option("--retune [path=low..high]", "first bring each variant to the base's win rate, by the foes' health or by this")
    .option("--flee", "should they run? compares fighting on, fleeing now and fleeing next round")
    .option("--whole-bestiary", "with no base: play the variants against every creature, and show who gains and loses");
  addReportOptions(addSamplingOptions(addMetricOption(addFilterOptions(command)), "paired fights")).action(compare);
}
