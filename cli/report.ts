// Running work on the pool with a progress bar, and writing its report.
import { readFileSync } from "node:fs";
import type { Command } from "commander";
import type { FightOptions } from "../analysis/fight.ts";
import { onPool } from "../library/inputs.ts";
import { type Caption, type Chart, standaloneSpec } from "../reports/charts/specs.ts";
import { toSvg } from "../reports/charts/svg.ts";
import { type PageOptions, shellWord } from "../reports/html/shell.ts";
import { studyPage } from "../reports/html/study-page.ts";
import { type AnyStudyResult, reportBlocks, reportOf } from "../reports/studies/report.ts";
import { InputError } from "../sim/errors.ts";
import type { Runner } from "../sim/job.ts";
import { hint } from "../sim/names.ts";
import { nodePlatform } from "../workers/node.ts";
import { interruptibly } from "./exit.ts";
import type { SamplingOptions } from "./options.ts";
import { addOutputOptions, type Format, isStdout, Output, type OutputOptions, print, toJson, type Writers, warn } from "./output.ts";
import { showProgress, stopProgress } from "./progress.ts";

const CHART_FORMATS = ["svg", "png", "vega-lite"] as const;
export const REPORT_FORMATS = ["table", "json", "csv", "md", "html", ...CHART_FORMATS] as const;
const BUILT_VIEWER = "./viewer.js";

export type ReportFormat = (typeof REPORT_FORMATS)[number];
export type ReportOptions = OutputOptions & { chart?: string };
export type PlayOptions = SamplingOptions & { seed?: string };

export function addReportOptions(command: Command, formats: readonly Format[] = REPORT_FORMATS): Command {
  return addOutputOptions(command, formats).option("--chart <id>", "for svg, png and vega-lite: one chart in place of all");
}

export function outputFor<F extends Format>(options: ReportOptions, formats: readonly F[], opened: readonly string[]): Output<F> {
  const output = new Output(options, formats, opened);
  if (options.chart !== undefined && !CHART_FORMATS.some((format) => format === output.format))
    throw new InputError("--chart needs --out with a file ending in .svg, .png or .vl.json");
  return output;
}

export async function withProgress<Result>(
  { fights, precision, workers, seed }: PlayOptions,
  work: (runner: Runner, options: FightOptions) => Promise<Result>,
): Promise<Result> {
  const onProgress = await showProgress(precision === undefined ? "lower --fights" : "widen --precision");
  const result = await interruptibly(() =>
    onPool(nodePlatform(), workers, (runner) => work(runner, { fights, precision, seed, onProgress })),
  );
  stopProgress();
  return result;
}

export function pageOptions(): PageOptions {
  return {
    viewer: readFileSync(new URL(BUILT_VIEWER, import.meta.url), "utf8"),
    command: ["npx", "havenlab", ...process.argv.slice(2)].map(shellWord).join(" "),
  };
}

export function chartWriters(
  caption: Caption,
  chartsOf: () => Chart[],
  wanted: string | undefined,
): Writers<(typeof CHART_FORMATS)[number]> {
  const spec = (): ReturnType<typeof standaloneSpec> => {
    const all = chartsOf();
    const charts = all.filter(({ id }) => wanted === undefined || id === wanted);
    if (all.length === 0) throw new InputError("this result has nothing to chart");
    if (charts.length === 0)
      throw new InputError(
        `--chart: '${wanted}' has nothing to show here; ${hint(
          wanted ?? "",
          all.map(({ id }) => id),
        )}`,
      );
    return standaloneSpec(caption, charts);
  };
  return {
    "vega-lite": () => toJson(spec()),
    svg: () => toSvg(spec()),
    png: async () => (await import("./png.ts")).toPng(await toSvg(spec())),
  };
}

export function studyWriters(result: AnyStudyResult, { out, chart }: ReportOptions): Writers<ReportFormat> {
  const report = reportOf(result);
  return {
    table: () => reportBlocks(report, isStdout(out) ? "terminal" : "page"),
    md: () => reportBlocks(report, "page"),
    json: () => toJson(result),
    csv: async () => (await import("../reports/csv.ts")).toCsv(report.rows),
    html: () => studyPage(report, pageOptions()),
    ...chartWriters(report, () => report.charts, chart),
  };
}

/** With the result in a file, the terminal still gets the verdict. */
export function conclude({ verdict, warnings }: Pick<Caption, "verdict" | "warnings">, { out }: OutputOptions): void {
  if (!isStdout(out)) print([{ type: "lead", text: verdict }]);
  warn(warnings);
}

export async function reportStudy(
  options: ReportOptions & PlayOptions,
  opened: readonly string[],
  work: (runner: Runner, options: FightOptions) => Promise<AnyStudyResult>,
): Promise<void> {
  const output = outputFor(options, REPORT_FORMATS, opened);
  const result = await withProgress(options, work);
  output.protect(opened);
  await output.write(studyWriters(result, options));
  conclude(result, options);
}
