// The commands that move one scenario about: sweep, sensitivity and tune.
import type { Command } from "commander";
import { runSensitivity } from "../../analysis/sensitivity.ts";
import { runSweep } from "../../analysis/sweep.ts";
import { runTune } from "../../analysis/tune/tune.ts";
import {
  addEffortOptions,
  addMetricOption,
  addSamplingOptions,
  addScenarioOptions,
  collect,
  once,
  type ScenarioOptions,
  subjectFrom,
} from "../options.ts";
import { addReportOptions, type PlayOptions, type ReportOptions, reportStudy } from "../report.ts";

type Options = ScenarioOptions & PlayOptions & ReportOptions & { metric?: string };

async function sweep(file: string | undefined, options: Options & { vary: string[] }): Promise<void> {
  const opened: string[] = [];
  const subject = await subjectFrom(file, options, opened);
  await reportStudy(options, opened, (runner, run) => runSweep(subject, runner, { ...options, ...run }));
}

async function sensitivity(file: string | undefined, options: Options): Promise<void> {
  const opened: string[] = [];
  const subject = await subjectFrom(file, options, opened);
  await reportStudy(options, opened, (runner, run) => runSensitivity(subject, runner, { ...options, ...run }));
}

async function tune(file: string | undefined, options: Options & { vary: string; target: string }): Promise<void> {
  const opened: string[] = [];
  const subject = await subjectFrom(file, options, opened);
  await reportStudy(options, opened, (runner, run) => runTune(subject, runner, { ...options, ...run }));
}

export function addExplorers(program: Command): void {
  const sweeping = addScenarioOptions(
    program.command("sweep").description("play a grid of values, and chart how the results move"),
  ).requiredOption(
    "--vary <path=values>",
    "as in foes.0.count=1..10, foes.0.health=20..80:10 or rules.escalation=rolled,off (repeatable)",
    collect,
  );
  addReportOptions(addSamplingOptions(addMetricOption(sweeping), "fights in each cell (default: until it is within 1%)")).action(sweep);

  const probing = addScenarioOptions(
    program.command("sensitivity").description("find which rulings, tactics, stats and abilities matter here"),
  );
  addReportOptions(addEffortOptions(addMetricOption(probing), "paired fights for each change")).action(sensitivity);

  const tuning = addScenarioOptions(program.command("tune").description("find the value that gives a wanted result"))
    .requiredOption("--vary <path=low..high>", "as in foes.0.health=20..200, or foes.*.health=x0.5..x3 to scale", once)
    .requiredOption("--target <metric=value>", "as in win=80%, anyDeath=0.05, or rating=5 for the first foe", once);
  addReportOptions(addSamplingOptions(tuning, "fresh fights to confirm it on")).action(tune);
}
