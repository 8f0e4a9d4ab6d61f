// Any study as it runs, and then as its own report has it.
import type { ComponentChildren, JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { FightOptions } from "../../analysis/options.ts";
import type { StudyResult } from "../../analysis/study.ts";
import { toCsv, withByteOrderMark } from "../../reports/csv.ts";
import type { Block } from "../../reports/document.ts";
import { studyPage } from "../../reports/html/study-page.ts";
import { toMarkdown } from "../../reports/markdown.ts";
import { type Content, note } from "../../reports/studies/content.ts";
import { type Report, reportBlocks, reportWith } from "../../reports/studies/report.ts";
import { download, fileName } from "../state/download.ts";
import { useJob } from "../state/lab.ts";
import { trying } from "../state/notices.ts";
import { Blocks, Fault, Warnings } from "../ui/blocks.tsx";
import { Charts } from "../ui/charts.tsx";
import { Fold } from "../ui/fold.tsx";

/** A study begins with work on the page's own thread, which should not come between two keystrokes. */
const PAUSE_MS = 400;

const FILES: Readonly<Record<string, [extension: string, write: (report: Report, result: object) => string | Promise<string>]>> = {
  Report: ["html", async (report) => studyPage(report, { viewer: (await import("../../dist/viewer.js?raw")).default })],
  Markdown: ["md", (report) => toMarkdown(reportBlocks(report, "page"))],
  CSV: ["csv", ({ rows }) => withByteOrderMark(toCsv(rows))],
  JSON: ["json", (_, result) => `${JSON.stringify(result, null, 2)}\n`],
};

export type Watched = Pick<FightOptions, "signal" | "onProgress">;

interface StudyProps<Result> {
  /** `publish` shows a rougher result on the way. */
  run(watched: Watched, publish: (rough: Result) => void): Promise<Result>;
  /** It runs again when one of these changes. */
  inputs: readonly unknown[];
  contentOf(result: Result): Content;
  actions?(result: Result): ComponentChildren;
}

function Downloads({ report, result }: { report: Report; result: object }): JSX.Element {
  return (
    <div class="row downloads">
      <span class="note">Download</span>
      {Object.entries(FILES).map(([label, [extension, write]]) => (
        <button
          key={label}
          type="button"
          aria-label={`Download the ${label === "Report" ? "report" : label}`}
          onClick={() =>
            trying("it cannot be downloaded", async () => download(fileName(report.name, extension), await write(report, result)))
          }
        >
          {label}
        </button>
      ))}
    </div>
  );
}

/** It is kept between ticks of the progress bar. */
function Body({ report, isStale }: { report: Report; isStale: boolean }): JSX.Element {
  const blocks = report.sections.flatMap(({ heading, blocks: own }): Block[] =>
    heading ? [{ type: "heading", text: heading }, ...own] : own,
  );
  return (
    <>
      <Charts charts={report.charts} paused={isStale} />
      <div class={isStale ? "card stale" : "card"}>
        <Blocks blocks={[...blocks, note([...report.notes, report.run].join(" "))]} />
      </div>
    </>
  );
}

export function Study<Result extends StudyResult<string>>({ run, inputs, contentOf, actions }: StudyProps<Result>): JSX.Element {
  const [percent, setPercent] = useState(0);
  const { value, status, fault } = useJob<Result>(async (signal, publish) => {
    setPercent(0);
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    signal.throwIfAborted();
    const onProgress = (played: number, expected: number): void =>
      void (signal.aborted || setPercent(Math.floor((100 * played) / expected)));
    return run({ signal, onProgress }, publish);
  }, inputs);
  const isStale = status === "stale";
  const report = useMemo(() => value && reportWith(contentOf, value), [value]);
  const body = useMemo(() => report && <Body report={report} isStale={isStale} />, [report, isStale]);
  return (
    <div class="study" data-status={status}>
      <div class="card">
        {report && <p class={isStale ? "lead stale" : "lead"}>{report.verdict}</p>}
        {(isStale || status === "partial") && (
          <p role="status">
            {isStale ? "Playing…" : "This is a first look. Playing more…"} <progress aria-label="Progress" max={100} value={percent} />
          </p>
        )}
        <Fault text={fault} />
        {report && value && status === "done" && (
          <>
            {actions?.(value)}
            <Downloads report={report} result={value} />
            {report.warnings.length > 0 && (
              <Fold title="Warnings" gist={String(report.warnings.length)} class="inner">
                {() => <Warnings warnings={report.warnings} />}
              </Fold>
            )}
          </>
        )}
      </div>
      {body}
    </div>
  );
}
