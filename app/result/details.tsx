// Beneath the verdict: the charts, a replay, the tables, and the files.
import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Presentation } from "../../analysis/presentation.ts";
import { chartsOf } from "../../reports/charts/specs.ts";
import { fightCsv, withByteOrderMark } from "../../reports/csv.ts";
import type { Block } from "../../reports/document.ts";
import { fightPage } from "../../reports/html/page.ts";
import { breakdownTable, columnNotes, metricsTable, READINGS, readingsBlock } from "../../reports/summary.ts";
import { download, fileName } from "../state/download.ts";
import { trying } from "../state/notices.ts";
import { run } from "../state/run.ts";
import { Blocks } from "../ui/blocks.tsx";
import { Charts } from "../ui/charts.tsx";
import { Tabs } from "../ui/tabs.tsx";
import { ReplayPanel } from "./replay.tsx";
import { replayIsWanted } from "./watch.tsx";

const TABS = ["Charts", "Replay", "Tables", "Assumptions"];
/** Charts are dear, so they are drawn once on the way and once at the end. */
const FIRST_DRAWN = 2000;

/** The result that the details show, and whether it is of the encounter as it now stands. */
function useSettled(): { presentation?: Presentation; current: boolean } {
  const { value, status } = run.value;
  const settled = useRef<Presentation | undefined>(undefined);
  const fights = status === "stale" ? 0 : (value?.result.fights ?? 0);
  if (value === undefined || status === "done" || fights === FIRST_DRAWN) settled.current = value;
  return { presentation: settled.current, current: status === "done" || fights >= FIRST_DRAWN };
}

export function tablesOf(presentation: Presentation): Block[] {
  const { result, tables } = presentation;
  const planned = tables.flatMap((plan): Block[] => {
    const table = breakdownTable(result, plan);
    return table === undefined ? [] : [{ type: "heading", text: plan.title }, table, ...columnNotes(result, plan)];
  });
  return [{ type: "heading", text: "Every measure" }, metricsTable(presentation), ...planned];
}

export function assumptionsOf({ assumptions, result }: Presentation): Block[] {
  const readings = readingsBlock(result);
  const touched = readings?.type === "terms" ? [{ heading: READINGS, items: readings.items }] : [];
  return [...assumptions, ...touched].flatMap(({ heading, items }): Block[] => [
    { type: "heading", text: heading },
    { type: "terms", items },
  ]);
}

const FILES: readonly (readonly [label: string, extension: string, write: (presentation: Presentation) => string | Promise<string>])[] = [
  ["Report", "html", async (presentation) => fightPage(presentation, { viewer: (await import("../../dist/viewer.js?raw")).default })],
  ["CSV", "csv", ({ result }) => withByteOrderMark(fightCsv(result))],
  ["JSON", "json", ({ result }) => `${JSON.stringify(result, null, 2)}\n`],
];

const finished = computed(() => (run.value.status === "done" ? run.value.value : undefined));

export function Downloads({ presentation }: { presentation: Presentation | undefined }): JSX.Element {
  return (
    <div class="row downloads">
      <span class="note">Download</span>
      {FILES.map(([label, extension, write]) => (
        <button
          key={label}
          type="button"
          aria-label={`Download the ${label === "Report" ? "report" : label}`}
          disabled={presentation === undefined}
          onClick={() =>
            presentation &&
            trying("it cannot be downloaded", async () =>
              download(fileName(presentation.result.scenario.name, extension), await write(presentation)),
            )
          }
        >
          {label}
        </button>
      ))}
    </div>
  );
}

function Panel({ tab, presentation, current }: { tab: string; presentation: Presentation; current: boolean }): JSX.Element {
  const charts = useMemo(() => (tab === "Charts" ? chartsOf(presentation) : []), [tab, presentation]);
  if (tab === "Charts") return <Charts charts={charts} paused={!current} />;
  return (
    <div class={current ? "card" : "card stale"}>
      {tab === "Replay" ? (
        <ReplayPanel presentation={presentation} />
      ) : (
        <Blocks blocks={tab === "Tables" ? tablesOf(presentation) : assumptionsOf(presentation)} />
      )}
    </div>
  );
}

export function Details(): JSX.Element {
  const [chosen, setChosen] = useState(0);
  const { presentation, current } = useSettled();
  const wanted = replayIsWanted.value;
  useLayoutEffect(() => {
    if (wanted) setChosen(TABS.indexOf("Replay"));
  }, [wanted]);
  const panel = useMemo(
    () => presentation && <Panel tab={TABS[chosen]} presentation={presentation} current={current} />,
    [chosen, presentation, current],
  );
  return (
    <section class="details" aria-label="Details" hidden={run.value.value === undefined}>
      <div class="heading">
        <Tabs label="Details" names={TABS} chosen={chosen} onChoose={setChosen} />
        <Downloads presentation={finished.value} />
      </div>
      {panel}
    </section>
  );
}
