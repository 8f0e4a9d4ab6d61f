import type { Command } from "commander";
import { runFight } from "../../analysis/fight.ts";
import { findExample, replayFight } from "../../analysis/replay.ts";
import { refuseOptions } from "../../analysis/unused.ts";
import { replayStory } from "../../reports/listings.ts";
import { addSamplingOptions, addScenarioOptions, type SamplingOptions, type ScenarioOptions, subjectFrom } from "../options.ts";
import { addOutputOptions, Output, type OutputOptions, toJson, warn } from "../output.ts";
import { withProgress } from "../report.ts";

const FORMATS = ["table", "json", "md"] as const;

type Options = ScenarioOptions & SamplingOptions & OutputOptions & { fight: string };

async function replay(file: string | undefined, options: Options): Promise<void> {
  const opened: string[] = [];
  const { loaded } = await subjectFrom(file, options, opened);
  const output = new Output(options, FORMATS, opened);
  const numbered = /^[-+]?[\d.]+$/.test(options.fight);
  const { fights, precision, workers } = options;
  if (numbered)
    refuseOptions(
      { fights, precision, workers },
      `is for finding an example, such as --fight worst; fight ${options.fight} is the same in a run of any size`,
    );
  const fight = numbered
    ? Number(options.fight)
    : findExample(await withProgress(options, (runner, run) => runFight(loaded, runner, run)), options.fight);
  const result = replayFight(loaded, fight, options.seed);
  await output.write({ table: () => replayStory(result), md: () => replayStory(result), json: () => toJson(result) });
  warn(result.warnings);
}

export function addReplay(program: Command): void {
  const command = program.command("replay").description("tell one fight, roll by roll");
  addScenarioOptions(command).option(
    "--fight <which>",
    "a number from 0, typical-win, typical-loss, worst, or the name of an ability, spell or power, to find it in use",
    "0",
  );
  addOutputOptions(addSamplingOptions(command), FORMATS).action(replay);
}
