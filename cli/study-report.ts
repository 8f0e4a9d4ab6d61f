// Running a study and writing its report. Apart from report.ts, so that `fight` loads no study.
import { type AnyStudyResult, reportOf } from "../library/studies.ts";
import { studyPage } from "../reports/html/study-page.ts";
import { reportBlocks } from "../reports/studies/report.ts";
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

export async function reportStudy<Given extends object>(
  options: Given & PlayOptions,
  opened: readonly string[],
  play: Play<Given, AnyStudyResult>,
): Promise<void> {
  const output = outputFor(options, REPORT_FORMATS, opened);
  const result = await withProgress<Given, AnyStudyResult>(options, play);
  output.protect(opened);
  await output.write(studyWriters(result, options));
  conclude(result, options);
}
