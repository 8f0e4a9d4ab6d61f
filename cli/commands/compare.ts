import type { Command } from "commander";
import { onOff, repeatable, type ValuesOf } from "../../analysis/options.ts";
import { refuseOptions } from "../../analysis/unused.ts";
import { STUDIES } from "../../library/studies.ts";
import { covers } from "../../scenario/complete-path.ts";
import { isAssignment } from "../../scenario/paths.ts";
import { Subject, type Variant } from "../../scenario/subject.ts";
import { attempt, InputError } from "../../sim/errors.ts";
import { readSource } from "../files.ts";
import { addCommand } from "../flags.ts";
import { hasBothSides, homebrewInputs, moduleFrom, SCENARIO_FLAGS, settingFrom, subjectFrom } from "../options.ts";
import { PLAY_FLAGS } from "../report.ts";
import { reportStudy } from "../study-report.ts";

const { compareFlight, compareBestiary } = STUDIES;

const FLAGS = {
  ...SCENARIO_FLAGS,
  set: repeatable("--set <path=value>", "a change that makes a variant; several make one, until a path comes again"),
  baseSet: repeatable("--base-set <path=value>", "a change to the base and to every variant"),
  flee: onOff("--flee", compareFlight.question),
  wholeBestiary: onOff("--whole-bestiary", compareBestiary.question),
  ...compareBestiary.options,
  ...STUDIES.compare.options,
  ...PLAY_FLAGS,
};

type Options = ValuesOf<typeof FLAGS>;

/** Assignments make one variant together, until a path comes again. */
function groupsOf(assignments: readonly string[], base: Subject): string[][] {
  const scenario = attempt(() => base.loaded.scenario);
  const groups: string[][] = [];
  for (const assignment of assignments) {
    const last = groups.at(-1);
    if (last === undefined || last.some((other) => covers(assignment, other, scenario))) groups.push([assignment]);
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
  return [...(await Promise.all(named)), ...groupsOf(set, base).map(changed)];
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
    return reportStudy(options, opened, (runner, given) => compareBestiary.run(base, variants, runner, given));
  }
  refuseWith("one scenario; add --whole-bestiary", options, ["hd", "kind", "tag"]);
  const [file, ...rest] = hasBothSides(options) ? [undefined, ...words] : words;
  if (options.flee) {
    refuseWith("--flee", options, ["retune", "metric"]);
    if (rest.length > 0) throw new InputError("--flee takes one scenario, and no variants");
    const subject = await subjectFrom(file, { ...options, set: [...(options.baseSet ?? []), ...(options.set ?? [])] }, opened);
    return reportStudy(options, opened, (runner, given) => compareFlight.run(subject, runner, given));
  }
  const base = await subjectFrom(file, forBase, opened);
  const variants = await variantsFrom(base, rest as string[], options, opened);
  return reportStudy(options, opened, (runner, given) => STUDIES.compare.run(base, variants, runner, given));
}

export function addCompare(program: Command): void {
  const about = "the base's file, unless flags give both sides; then variants: scenarios, rules files, modules, or PATH=VALUE";
  addCommand(program, "compare", STUDIES.compare.question, FLAGS).argument("[base-and-variants...]", about).action(compare);
}
