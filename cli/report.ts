// Running work on the pool with a progress bar, and writing its report.
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { type FightOptions, text, type ValuesOf } from "../analysis/options.ts";
import { onPool, POOL_OPTIONS } from "../library/pool.ts";
import { type Caption, type Chart, standaloneSpec } from "../reports/charts/specs.ts";
import { toSvg } from "../reports/charts/svg.ts";
import { type PageOptions, shellWord } from "../reports/html/shell.ts";
import { InputError } from "../sim/errors.ts";
import type { Runner } from "../sim/job.ts";
import { hint } from "../sim/names.ts";
import { interruptibly } from "./exit.ts";
import { type Format, isStdout, Output, type OutputOptions, outputFlags, print, toJson, type Writers, warn } from "./output.ts";
import { commandPlatform } from "./platform.ts";
import { showProgress, stopProgress } from "./progress.ts";

const CHART_FORMATS = ["svg", "png", "vega-lite"] as const;
export const REPORT_FORMATS = ["table", "json", "csv", "md", "html", ...CHART_FORMATS] as const;
const BUILT_VIEWER = "./viewer.js";

export type ReportFormat = (typeof REPORT_FORMATS)[number];
export const REPORT_FLAGS = {
  ...outputFlags(REPORT_FORMATS),
  chart: text("--chart <id>", "for svg, png and vega-lite: one chart in place of all"),
};
/** What a command that plays fights has, besides its input and its own options. */
export const PLAY_FLAGS = { workers: POOL_OPTIONS.workers, ...REPORT_FLAGS };

export type ReportOptions = ValuesOf<typeof REPORT_FLAGS>;
export type PlayOptions = ValuesOf<typeof PLAY_FLAGS> & FightOptions;
export type Play<Given, Result> = (runner: Runner, options: Given & FightOptions) => Promise<Result>;

export function outputFor<F extends Format>(options: ReportOptions, formats: readonly F[], opened: readonly string[]): Output<F> {
  const output = new Output(options, formats, opened);
  if (options.chart !== undefined && !CHART_FORMATS.some((format) => format === output.format))
    throw new InputError("--chart needs --out with a file ending in .svg, .png or .vl.json");
  return output;
}

export function shardOutput({ format = "json", out, chart }: ReportOptions, opened: readonly string[]): Output<"json"> {
  if (format.toLowerCase() !== "json" || !/(\.json|^[^.]*)$/i.test(basename(out ?? "")) || chart !== undefined)
    throw new InputError("a shard is written as JSON; havenlab merge makes the other formats");
  return new Output({ out, format: "json" }, ["json"], opened);
}

/** `play` is given the options back, with `onProgress` added. */
export async function withProgress<Given, Result>(
  options: Given & PlayOptions,
  play: Play<Given, Result>,
  warmUpMs?: number,
): Promise<Result> {
  const onProgress = await showProgress(options.precision === undefined ? "lower --fights" : "widen --precision", warmUpMs);
  const result = await interruptibly(() =>
    onPool(commandPlatform(), options.workers, (runner) => play(runner, { ...options, onProgress })),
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
    const known = all.map(({ id }) => id);
    if (charts.length === 0) throw new InputError(`--chart: '${wanted}' has nothing to show here; ${hint(wanted ?? "", known)}`);
    return standaloneSpec(caption, charts);
  };
  return {
    "vega-lite": () => toJson(spec()),
    svg: () => toSvg(spec()),
    png: async () => (await import("./png.ts")).toPng(await toSvg(spec())),
  };
}

/** With the result in a file, the terminal still gets the verdict. */
export function conclude({ verdict, warnings }: Pick<Caption, "verdict" | "warnings">, { out }: OutputOptions): void {
  if (!isStdout(out)) print([{ type: "lead", text: verdict }]);
  warn(warnings);
}
