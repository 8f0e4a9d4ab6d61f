import { readFileSync } from "node:fs";
import type { Command } from "commander";
import type { TopLevelSpec } from "vega-lite";
import type { FightResult } from "../../analysis/fight.ts";
import { type Presentation, present } from "../../analysis/presentation.ts";
import { runOn } from "../../library/core.ts";
import { chartsOf, standaloneSpec } from "../../reports/charts/specs.ts";
import { toSvg } from "../../reports/charts/svg.ts";
import { fightPage, shellWord } from "../../reports/html/page.ts";
import { fightSummary } from "../../reports/summary.ts";
import type { Loaded } from "../../scenario/load.ts";
import { InputError } from "../../sim/errors.ts";
import { hint } from "../../sim/names.ts";
import { systemNamed } from "../../sim/systems.ts";
import { nodePlatform } from "../../workers/node.ts";
import { addSamplingOptions, addScenarioOptions, loadFrom, type SamplingOptions, type ScenarioOptions } from "../options.ts";
import { addOutputOptions, type Format, Output, type OutputOptions, print, toJson, warn } from "../output.ts";
import { showProgress, stopProgress } from "../progress.ts";

const FORMATS = ["table", "json", "csv", "md", "html", "svg", "png", "vega-lite"] as const;
const CHART_FORMATS: readonly Format[] = ["svg", "png", "vega-lite"];
const BUILT_VIEWER = "./viewer.js";

type Options = ScenarioOptions & SamplingOptions & OutputOptions & { chart?: string };

export async function playWithProgress(
  loaded: Loaded,
  { fights, precision, workers, seed }: ScenarioOptions & SamplingOptions,
): Promise<FightResult> {
  const result = await runOn(nodePlatform(), loaded, { fights, precision, workers, seed, onProgress: await showProgress() });
  stopProgress();
  return result;
}

function checkChart(chart: string | undefined, { scenario }: Loaded, format: Format): void {
  if (chart === undefined) return;
  const known = systemNamed(scenario.system).charts.map(({ id }) => id);
  if (!known.includes(chart)) throw new InputError(`--chart: no chart '${chart}'; ${hint(chart, known)}`);
  if (!CHART_FORMATS.includes(format)) throw new InputError("--chart needs --out with a file ending in .svg, .png or .vl.json");
}

function specOf(presentation: Presentation, chart: string | undefined): TopLevelSpec {
  const charts = chartsOf(presentation).filter(({ id }) => chart === undefined || id === chart);
  if (charts.length === 0) throw new InputError(`--chart: '${chart}' has nothing to show, since it never happened in these fights`);
  return standaloneSpec(presentation, charts);
}

async function fight(file: string | undefined, options: Options): Promise<void> {
  const loaded = await loadFrom(file, options);
  const output = new Output(options, FORMATS, loaded.opened);
  checkChart(options.chart, loaded, output.format);
  const result = await playWithProgress(loaded, options);
  const presentation = present(result, loaded.module);
  const svg = (): Promise<string> => toSvg(specOf(presentation, options.chart));

  await output.write({
    table: () => fightSummary(presentation, output.file === undefined ? "terminal" : "page"),
    md: () => fightSummary(presentation, "page"),
    json: () => toJson(result),
    csv: async () => (await import("../../reports/csv.ts")).fightCsv(result),
    html: () =>
      fightPage(presentation, {
        viewer: readFileSync(new URL(BUILT_VIEWER, import.meta.url), "utf8"),
        command: ["npx", "havenlab", ...process.argv.slice(2)].map(shellWord).join(" "),
      }),
    "vega-lite": () => toJson(specOf(presentation, options.chart)),
    svg,
    png: async () => (await import("../png.ts")).toPng(await svg()),
  });
  if (output.file !== undefined) print([{ type: "lead", text: result.verdict }]);
  warn(result.warnings);
}

export function addFight(program: Command): void {
  const command = program.command("fight").description("play an encounter many times, and say how it goes");
  addOutputOptions(addSamplingOptions(addScenarioOptions(command)), FORMATS)
    .option("--chart <id>", "for svg, png and vega-lite: one chart, such as rounds-to-kill, in place of all")
    .action(fight);
}
