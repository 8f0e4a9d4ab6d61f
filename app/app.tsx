import type { JSX } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { SYSTEMS } from "../sim/systems.ts";
import { Banners } from "./banners.tsx";
import { Builder } from "./builder/builder.tsx";
import { CampaignView } from "./campaign/campaign-view.tsx";
import { Header } from "./header.tsx";
import { MonstersView } from "./monsters/monsters-view.tsx";
import { Details } from "./result/details.tsx";
import { VerdictCard } from "./result/verdict.tsx";
import { RulesView } from "./rules/rules-view.tsx";
import { SavedView } from "./saved/saved-view.tsx";
import { type View, view } from "./state/address.ts";
import { openFiles } from "./state/files.ts";
import { dismiss, notices } from "./state/notices.ts";
import { keepRunning } from "./state/run.ts";
import { TableView } from "./table/table-view.tsx";

function EncounterView(): JSX.Element {
  useLayoutEffect(keepRunning, []);
  return (
    <main class="encounter">
      <VerdictCard />
      <Builder />
      <Details />
    </main>
  );
}

const PAGES: Readonly<Record<View, () => JSX.Element>> = {
  encounter: EncounterView,
  table: TableView,
  campaign: CampaignView,
  monsters: MonstersView,
  rules: RulesView,
  saved: SavedView,
};

/** One system's credit may hold the whole of another's. */
const CREDITS = [...new Set(SYSTEMS.map(({ credit }) => credit))].filter(
  (credit, _, all) => !all.some((other) => other !== credit && other.includes(credit)),
);

function Notices(): JSX.Element {
  return (
    <div class="notices" aria-live="polite">
      {notices.value.map((notice, index) => (
        <div key={index} class={notice.fault ? "notice bad" : "notice"} role={notice.fault ? "alert" : undefined}>
          <p>{notice.text}</p>
          {notice.action && (
            <button
              type="button"
              onClick={() => {
                dismiss(notice);
                notice.action?.run();
              }}
            >
              {notice.action.label}
            </button>
          )}
          <button type="button" class="icon" aria-label="Dismiss" onClick={() => dismiss(notice)}>
            ×
          </button>
        </div>
      ))}
    </div>
  );
}

function takeDroppedFiles(): void {
  addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    void openFiles([...event.dataTransfer.files]);
  });
}

export function App(): JSX.Element {
  useEffect(takeDroppedFiles, []);
  // The header stays in sight, so a view can be left from far down the page.
  useLayoutEffect(() => void scrollTo({ top: 0 }), [view.value]);
  const Page = PAGES[view.value];
  return (
    <>
      <Header />
      <Banners />
      <Page />
      <footer class="note">
        {CREDITS.join(" ")} Everything is played in this browser, and nothing is sent anywhere. Ranges cover the luck of the sample only;
        tactics and rulings can matter more.
      </footer>
      <Notices />
    </>
  );
}
