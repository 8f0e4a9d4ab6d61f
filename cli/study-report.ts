// Running a study and writing its report. Apart from report.ts, so that `fight` loads no study.
import { text } from "../analysis/options.ts";
import { type AnyStudyResult, reportOf } from "../library/studies.ts";
import { studyPage } from "../reports/html/study-page.ts";
import { toMarkdown } from "../reports/markdown.ts";
import { reportBlocks } from "../reports/studies/report.ts";
import { appendTo, checkDistinct, checkWritable } from "./files.ts";
import { isStdout, toCsv, toJson, type Writers } from "./output.ts";
import {
  chartWriters,
  conclude,
  outputFor,
  type Play,
  type PlayOptions,
  pageOptions,
  REPORT_FORMATS,
  type ReportFormat,
  type ReportOptions,
  withProgress,
} from "./report.ts";

export function studyWriters(result: AnyStudyResult, { out, chart }: ReportOptions): Writers<ReportFormat> {
  const report = reportOf(result);
  return {
    table: () => reportBlocks(report, isStdout(out) ? "terminal" : "page"),
    md: () => reportBlocks(report, "page"),
    json: () => toJson(result),
    csv: () => toCsv(report.rows),
    html: () => studyPage(report, pageOptions()),
    ...chartWriters(report, () => report.charts, chart),
  };
}

export const SUMMARY_FLAG = text("--summary <file>", "also append Markdown, as to $GITHUB_STEP_SUMMARY");

export function appendSummary(file: string, result: AnyStudyResult): Promise<void> {
  return appendTo(file, `${toMarkdown(reportBlocks(reportOf(result), "page"))}\n`);
}

/** Settles where the report goes before `make` does any work. */
export async function writeStudy(
  options: ReportOptions & { summary?: string },
  opened: readonly string[],
  make: () => Promise<AnyStudyResult> | AnyStudyResult,
): Promise<AnyStudyResult> {
  const { out, summary } = options;
  const output = outputFor(options, REPORT_FORMATS, opened);
  if (summary !== undefined) checkWritable(summary, opened);
  checkDistinct({ out, summary });
  const result = await make();
  output.protect(opened);
  await output.write(studyWriters(result, options));
  if (summary !== undefined) await appendSummary(summary, result);
  conclude(result, options);
  return result;
}

export async function reportStudy<Given extends object>(
  options: Given & PlayOptions,
  opened: readonly string[],
  play: Play<Given, AnyStudyResult>,
): Promise<void> {
  await writeStudy(options, opened, () => withProgress<Given, AnyStudyResult>(options, play));
}
