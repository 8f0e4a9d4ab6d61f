import type { Command } from "commander";
import { asCampaign, DIFFICULTY } from "../../analysis/campaign.ts";
import { FIGHT_OPTIONS, runFight } from "../../analysis/fight.ts";
import { onOff, text, type ValuesOf, wholeNumber } from "../../analysis/options.ts";
import { findExample, replayFight } from "../../analysis/replay.ts";
import { refuseOptions } from "../../analysis/unused.ts";
import { replayStory } from "../../reports/listings.ts";
import { wordsOf } from "../../sim/systems.ts";
import { addCommand } from "../flags.ts";
import { SCENARIO_FILE, SCENARIO_FLAGS, settingFrom, subjectFrom } from "../options.ts";
import { Output, outputFlags, toJson, warn } from "../output.ts";
import { PLAY_FLAGS, withProgress } from "../report.ts";

const FORMATS = ["table", "json", "md"] as const;

const FLAGS = {
  ...SCENARIO_FLAGS,
  fight: text(
    "--fight <which>",
    'a number from 0, typical-win, typical-loss (a wipe), worst, or the name of an ability, spell or power, to find it in use (default: "0")',
  ),
  campaign: onOff("--campaign", "tell a campaign as havenlab campaign plays it, where the file does not say that it is one"),
  difficulty: { ...DIFFICULTY, help: "the same, with this diet" },
  night: wholeNumber("--night <n>", "of a campaign: tell this night's fights, in place of the chronicle"),
  ...FIGHT_OPTIONS,
  workers: PLAY_FLAGS.workers,
  ...outputFlags(FORMATS),
};

async function replay(file: string | undefined, options: ValuesOf<typeof FLAGS>): Promise<void> {
  const opened: string[] = [];
  const isCampaign = options.campaign || options.difficulty !== undefined;
  const { loaded } = isCampaign
    ? asCampaign(await settingFrom(file, options, opened), options.difficulty)
    : await subjectFrom(file, options, opened);
  const output = new Output(options, FORMATS, opened);
  const { fight: which = "0", fights, precision, workers } = options;
  const words = wordsOf(loaded.scenario);
  const numbered = /^[-+]?[\d.]+$/.test(which);
  if (numbered)
    refuseOptions(
      { fights, precision, workers },
      `is for finding an example, such as --fight worst; ${words.one} ${which} is the same however many are played`,
    );
  const fight = numbered ? Number(which) : findExample(await withProgress(options, (runner, run) => runFight(loaded, runner, run)), which);
  const result = replayFight(loaded, fight, options.seed, options.night);
  await output.write({ table: () => replayStory(result, words), md: () => replayStory(result, words), json: () => toJson(result) });
  warn(result.warnings);
}

export function addReplay(program: Command): void {
  addCommand(program, "replay", "tell one fight, roll by roll", FLAGS).argument("[file]", SCENARIO_FILE).action(replay);
}
