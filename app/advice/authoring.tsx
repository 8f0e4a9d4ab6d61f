// For an author: the adventure scaled for other parties, and written out to print.
import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { runHandout } from "../../analysis/handout.ts";
import { runScale } from "../../analysis/scale/scale.ts";
import { documentPage } from "../../reports/html/document-page.ts";
import { toMarkdown } from "../../reports/markdown.ts";
import { handoutContent } from "../../reports/studies/handout.ts";
import { type Report, reportBlocks, reportWith } from "../../reports/studies/report.ts";
import { scaleContent } from "../../reports/studies/scale.ts";
import { HIGHEST_LEVEL } from "../../sim/havenshield/terms/attributes.ts";
import { patched } from "../model/work.ts";
import { file, isDay, subjectOf, work } from "../state/desk.ts";
import { download, fileName } from "../state/download.ts";
import { pool, useJob } from "../state/lab.ts";
import { Blocks, Fault, Warnings } from "../ui/blocks.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Several } from "../ui/fields.tsx";

/** A day has many fights, and a phone is slow. */
const DAYS = 1000;

interface Parties {
  players: number[];
  levels: number[];
}

function upTo(most: number): string[] {
  return Array.from({ length: most }, (_, index) => String(index + 1));
}

function PartyChoice({ parties, onChange }: { parties: Parties; onChange(parties: Parties): void }): JSX.Element {
  const chips = (key: keyof Parties, label: string, most: number): JSX.Element => (
    <Several
      label={label}
      options={upTo(most)}
      value={parties[key].map(String)}
      onChange={(chosen) => onChange({ ...parties, [key]: chosen.map(Number).sort((a, b) => a - b) })}
    />
  );
  return (
    <>
      {chips("players", "Players", 8)}
      {chips("levels", "Levels, if not the party's own", HIGHEST_LEVEL)}
    </>
  );
}

type Study = (options: Parameters<typeof runHandout>[2]) => Promise<Report>;

/** It waits to be asked, since it takes a while. Choosing other parties cancels it. */
function useStudy(study: Study): { report?: Report; controls: JSX.Element; start?(): void; isEmpty: boolean } {
  const [parties, setParties] = useState<Parties>({ players: [3, 4, 5, 6], levels: [] });
  const [asked, setAsked] = useState<Parties>();
  const [played, setPlayed] = useState(0);
  const isAsked = asked === parties;
  const run = (signal: AbortSignal): Promise<Report> => {
    setPlayed(0);
    const onProgress = (fights: number): void => setPlayed(Math.floor(fights / 1000));
    return study({
      ...patched<Partial<Parties>>({}, parties),
      fights: isDay.peek() ? DAYS : undefined,
      seed: work.peek().seed,
      signal,
      onProgress,
    });
  };
  const { value, status, fault } = useJob(isAsked ? run : undefined, [parties, isAsked]);
  const controls = (
    <div class="plan" data-status={isAsked ? status : "idle"}>
      <PartyChoice parties={parties} onChange={setParties} />
      {isAsked && status === "stale" && (
        <p role="status">
          <progress aria-label="Playing" /> Playing{played > 0 && `: ${played} thousand so far`}. A whole day can take some minutes.
        </p>
      )}
      <Fault text={fault} />
    </div>
  );
  const isEmpty = parties.players.length + parties.levels.length === 0;
  return {
    report: isAsked && status === "done" ? value : undefined,
    controls,
    isEmpty,
    start: isAsked ? undefined : () => setAsked(parties),
  };
}

function fromTheStart(): ReturnType<typeof subjectOf> {
  return subjectOf(patched(file.peek(), { start: undefined }));
}

export function ScaleDialog({ onClose }: { onClose(): void }): JSX.Element {
  const { report, controls, start, isEmpty } = useStudy(async (options) =>
    reportWith(scaleContent, await runScale(fromTheStart(), pool, options)),
  );
  const footer = (
    <button type="button" class={start && "main"} disabled={isEmpty} onClick={start ?? onClose}>
      {start ? "Find the changes" : report ? "Done" : "Cancel"}
    </button>
  );
  return (
    <Dialog title="Scale it for other parties" large={report !== undefined} onClose={onClose} footer={footer}>
      <p>The smallest change of foes that keeps the label, and about the same risk.</p>
      {controls}
      {report && (
        <div class="scaling">
          <Blocks blocks={reportBlocks({ ...report, warnings: [] }, "page")} />
          <Warnings warnings={report.warnings} />
        </div>
      )}
    </Dialog>
  );
}

export function HandoutDialog({ onClose }: { onClose(): void }): JSX.Element {
  const { report, controls, start } = useStudy(async (options) => {
    const scaling = (options?.players ?? options?.levels) !== undefined;
    return reportWith(handoutContent, await runHandout(fromTheStart(), pool, { ...options, scaling }));
  });
  const page = useMemo(() => report && documentPage(report), [report]);
  const frame = useRef<HTMLIFrameElement>(null);
  const footer =
    report && page ? (
      <div class="row">
        <button type="button" class="main" onClick={() => frame.current?.contentWindow?.print()}>
          Print
        </button>
        <button type="button" onClick={() => download(fileName(report.name, "html"), page)}>
          Save the page
        </button>
        <button type="button" onClick={() => download(fileName(report.name, "md"), toMarkdown(reportBlocks(report, "page")))}>
          Save as Markdown
        </button>
      </div>
    ) : (
      <button type="button" class={start && "main"} onClick={start ?? onClose}>
        {start ? "Write the handout" : "Cancel"}
      </button>
    );
  return (
    <Dialog title="Print a handout" large={page !== undefined} onClose={onClose} footer={footer}>
      {page ? (
        <iframe ref={frame} class="handout" title="The handout" sandbox="allow-same-origin allow-modals" srcDoc={page} />
      ) : (
        <>
          <p>
            Each room's notes, stat blocks and label, with a sidebar that scales it for these parties. With none chosen, it is much quicker.
          </p>
          {controls}
        </>
      )}
    </Dialog>
  );
}
