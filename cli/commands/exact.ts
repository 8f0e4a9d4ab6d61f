import { type Command, InvalidArgumentError, Option } from "commander";
import { answerDiceQuestion, type ExactResult, solveExactly } from "../../analysis/exact.ts";
import { InputError } from "../../sim/errors.ts";
import type { DiceQuestion } from "../../sim/studies.ts";
import { addHomebrewOptions, homebrewInputs, once, type ScenarioOptions, subjectFrom, wholeNumbers } from "../options.ts";
import { addReportOptions, type ReportOptions, reportStudy } from "../report.ts";

type Options = ScenarioOptions & ReportOptions & DiceQuestion;

const DICE_OPTIONS = ["attack", "damage", "damageBonus", "edge", "defense", "ap"] as const;

function bonus(text: string): number {
  if (!/^[+−-]?\d+$/.test(text.trim())) throw new InvalidArgumentError("It must be a whole number, as in 5 or -1.");
  return Number(text.replace("−", "-"));
}

async function answer(file: string | undefined, options: Options, opened: string[]): Promise<ExactResult> {
  if (file === undefined && options.party === undefined && options.foes === undefined)
    return answerDiceQuestion(options, homebrewInputs(options, opened));
  if (DICE_OPTIONS.some((key) => options[key] !== undefined))
    throw new InputError("a dice question takes no scenario; give its rules with --rules or --set");
  return solveExactly((await subjectFrom(file, options, opened)).loaded);
}

async function exact(file: string | undefined, options: Options): Promise<void> {
  const opened: string[] = [];
  const result = await answer(file, options, opened);
  await reportStudy(options, opened, async () => result);
}

export function addExact(program: Command): void {
  const command = program
    .command("exact")
    .description("solve a duel, or with no scenario a question about the dice, with no sampling")
    .argument("[file]", "a duel of one fully given character against one plain foe")
    .option("--party <file>", "the character's file", once)
    .option("--foes <foe>", "its foe", once)
    .option("--attack <bonus>", "dice: what is added to the Attack Roll (default: 0)", bonus)
    .option("--damage <rung>", "dice: the rung that damage starts on, such as L, H or 2 (default: 2)")
    .option("--damage-bonus <bonus>", "dice: what is added to the damage (default: 0)", bonus)
    .addOption(new Option("--edge <edge>", "dice: on the Attack Roll").choices(["advantage", "disadvantage"]))
    .option("--defense <range>", "dice: as in 11 or 9..12 (default: 10)", wholeNumbers)
    .option("--ap <range>", "dice: as in 2 or 0,2,4 (default: 0)", wholeNumbers);
  addReportOptions(addHomebrewOptions(command)).action(exact);
}
