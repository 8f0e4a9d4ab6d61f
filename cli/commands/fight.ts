import type { Command } from "commander";
import { asCampaign, CAMPAIGN_OPTIONS } from "../../analysis/campaign.ts";
import { FIGHT_AND_RANGE_OPTIONS, type FightResult, runFightAndRange } from "../../analysis/fight.ts";
import { onOff, text } from "../../analysis/options.ts";
import { present } from "../../analysis/presentation.ts";
import { isBalanceShard, mergedResult, mergeShards, runShard } from "../../analysis/shards.ts";
import { refuseOptions } from "../../analysis/unused.ts";
import { captionOf, chartsOf } from "../../reports/charts/specs.ts";
import { fightPage } from "../../reports/html/page.ts";
import { fightSummary } from "../../reports/summary.ts";
import type { Loaded } from "../../scenario/load.ts";
import type { LoadedModule } from "../../scenario/module.ts";
import { parseSource } from "../../scenario/source.ts";
import type { Subject } from "../../scenario/subject.ts";
import { InputError } from "../../sim/errors.ts";
import { hint } from "../../sim/names.ts";
import { systemFor } from "../../sim/systems.ts";
import { readSource } from "../files.ts";
import { addCommand } from "../flags.ts";
import { moduleFrom, SCENARIO_FILE, SCENARIO_FLAGS, type ScenarioOptions, SETTING_FLAGS, settingFrom, subjectFrom } from "../options.ts";
import { type Output, toJson, warn } from "../output.ts";
import {
  chartWriters,
  conclude,
  outputFor,
  PLAY_FLAGS,
  type PlayOptions,
  pageOptions,
  REPORT_FLAGS,
  REPORT_FORMATS,
  type ReportFormat,
  type ReportOptions,
  shardOutput,
  withProgress,
} from "../report.ts";

type ShowOptions = ReportOptions & { details?: boolean };
type Options = ScenarioOptions & PlayOptions & ShowOptions & { shard?: string; skillRange?: boolean };

const details = onOff("--details", "in a terminal, add the longer tables and the tactics");
const shard = text("--shard <I/N>", "play only part I of N of --fights, as JSON for havenlab merge");

function checkChart(chart: string | undefined, { scenario }: Loaded): void {
  const known = systemFor(scenario).charts.map(({ id }) => id);
  if (chart !== undefined && !known.includes(chart)) throw new InputError(`--chart: no chart '${chart}'; ${hint(chart, known)}`);
}

async function write(
  result: FightResult,
  module: LoadedModule | undefined,
  output: Output<ReportFormat>,
  options: ShowOptions,
): Promise<void> {
  const presentation = present(result, module);
  await output.write({
    table: () => fightSummary(presentation, output.file === undefined ? "terminal" : "page", options.details || undefined),
    md: () => fightSummary(presentation, "page"),
    json: () => toJson(result),
    csv: async () => (await import("../../reports/csv.ts")).fightCsv(result),
    html: () => fightPage(presentation, pageOptions()),
    ...chartWriters(captionOf(presentation), () => chartsOf(presentation), options.chart),
  });
  conclude(result, options);
}

async function play({ loaded }: Subject, options: Options, opened: string[]): Promise<void> {
  const { shard, skillRange } = options;
  if (shard !== undefined) {
    const output = shardOutput(options, opened);
    const part = await withProgress(options, (runner, run) => runShard(loaded, runner, shard, { ...run, skillRange }));
    await output.write({ json: () => toJson(part, 0) });
    return warn(part.warnings);
  }
  checkChart(options.chart, loaded);
  const output = outputFor(options, REPORT_FORMATS, opened);
  const result = await withProgress(options, (runner, run) => runFightAndRange(loaded, runner, { ...run, skillRange }));
  await write(result, loaded.module, output, options);
}

async function fight(file: string | undefined, options: Options): Promise<void> {
  const opened: string[] = [];
  await play(await subjectFrom(file, options, opened), options, opened);
}

async function campaign(file: string | undefined, options: Options & { difficulty?: string }): Promise<void> {
  const opened: string[] = [];
  await play(asCampaign(await settingFrom(file, options, opened), options.difficulty), options, opened);
}

async function merge(files: string[], options: ShowOptions & { module?: string }): Promise<void> {
  const shards = files.map((name) => ({ name, data: parseSource(readSource(name)).data }));
  if (shards.some(({ data }) => isBalanceShard(data))) {
    refuseOptions({ module: options.module, details: options.details }, "does not go with the shards of a balance report");
    const [{ mergeBalanceShards }, { writeStudy }] = await Promise.all([
      import("../../analysis/balance/shards.ts"),
      import("../study-report.ts"),
    ]);
    return void (await writeStudy(options, files, () => mergeBalanceShards(shards)));
  }
  const module = await moduleFrom(options, files);
  const output = outputFor(options, REPORT_FORMATS, files);
  await write(mergedResult(mergeShards(shards, module)), module, output, options);
}

export function addFight(program: Command): void {
  addCommand(program, "fight", "play an encounter many times, and say how it goes", {
    ...SCENARIO_FLAGS,
    ...FIGHT_AND_RANGE_OPTIONS,
    ...PLAY_FLAGS,
    details,
    shard,
  })
    .argument("[file]", SCENARIO_FILE)
    .action(fight);
}

export function addCampaign(program: Command): void {
  addCommand(program, "campaign", "play one party from its level to retirement, many times, and say how it goes", {
    ...SETTING_FLAGS,
    foes: { ...SCENARIO_FLAGS.foes, help: 'one encounter to meet every time, in place of a diet, as in "6 goblins"' },
    ...CAMPAIGN_OPTIONS,
    ...PLAY_FLAGS,
    details,
    shard,
  })
    .argument("[file]", `${SCENARIO_FILE}, or a party's file (default: two Warriors, a Rogue and a Mage)`)
    .action(campaign);
}

export function addMerge(program: Command): void {
  addCommand(program, "merge", "make one result from the outputs of fight --shard or balance --shard", {
    module: SCENARIO_FLAGS.module,
    ...REPORT_FLAGS,
    details,
  })
    .argument("<files...>", "every shard of one run")
    .action(merge);
}
