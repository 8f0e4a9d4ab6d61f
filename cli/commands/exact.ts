import type { Command } from "commander";
import { answerDiceQuestion, type ExactResult } from "../../analysis/exact.ts";
import { oneText, type ValuesOf } from "../../analysis/options.ts";
import { STUDIES } from "../../library/studies.ts";
import { InputError } from "../../sim/errors.ts";
import { addCommand } from "../flags.ts";
import { HOMEBREW_FLAGS, homebrewInputs, subjectFrom } from "../options.ts";
import { REPORT_FLAGS } from "../report.ts";
import { reportStudy } from "../study-report.ts";

const FLAGS = {
  party: oneText("--party <file>", "the character's file"),
  foes: oneText("--foes <foe>", "its foe"),
  ...STUDIES.exact.options,
  ...HOMEBREW_FLAGS,
  ...REPORT_FLAGS,
};

type Options = ValuesOf<typeof FLAGS>;

async function answer(file: string | undefined, options: Options, opened: string[]): Promise<ExactResult> {
  if (file === undefined && options.party === undefined && options.foes === undefined)
    return answerDiceQuestion(options, homebrewInputs(options, opened));
  if (Object.keys(STUDIES.exact.options).some((key) => key in options))
    throw new InputError("a dice question takes no scenario; give its rules with --rules or --set");
  return STUDIES.exact.run((await subjectFrom(file, options, opened)).loaded);
}

async function exact(file: string | undefined, options: Options): Promise<void> {
  const opened: string[] = [];
  const result = await answer(file, options, opened);
  await reportStudy(options, opened, async () => result);
}

export function addExact(program: Command): void {
  addCommand(program, "exact", STUDIES.exact.question, FLAGS)
    .argument("[file]", "a duel of one fully given character against one plain foe")
    .action(exact);
}
