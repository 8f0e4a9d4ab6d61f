// A whole campaign. It takes too long to play on every edit, so it is played on request.
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { runFight } from "../../analysis/fight.ts";
import { countText, trialsText } from "../../analysis/figures.ts";
import { type Presentation, present } from "../../analysis/presentation.ts";
import { tacticsNote } from "../../analysis/study.ts";
import { chartsOf } from "../../reports/charts/specs.ts";
import type { ScenarioFile } from "../../sim/havenshield/file.ts";
import { CAMPAIGN } from "../../sim/trial-words.ts";
import { isSame } from "../model/work.ts";
import { assumptionsOf, Downloads, tablesOf } from "../result/details.tsx";
import { PlainAnswer } from "../result/verdict.tsx";
import { file, subjectOf, work } from "../state/desk.ts";
import { exportYaml } from "../state/download.ts";
import { type Job, launch, pool } from "../state/lab.ts";
import { Blocks, Fault } from "../ui/blocks.tsx";
import { Charts } from "../ui/charts.tsx";
import { Select } from "../ui/fields.tsx";
import { Tabs } from "../ui/tabs.tsx";
import { Chronicle } from "./chronicle.tsx";
import { CampaignForm } from "./form.tsx";
import { campaignFile, edit, form } from "./plan.ts";

const TABS = ["Charts", "Chronicle", "Tables", "Assumptions"];

/** The last run. One that was cancelled is idle, and keeps what it had found. */
const job = signal<Job<Presentation> & { of?: ScenarioFile }>({ status: "idle" });
const progress = signal({ played: 0, wanted: 0 });
let abort = (): void => {};

function cancel(): void {
  abort();
  if (job.peek().status === "partial") job.value = { ...job.peek(), status: "idle" };
}

function play(): void {
  const [of, { campaigns: fights }, { seed }] = [campaignFile.peek(), form.peek(), work.peek()];
  abort();
  job.value = { status: "partial", of };
  progress.value = { played: 0, wanted: fights };
  abort = launch<Presentation>(
    async (signal, publish) => {
      const onProgress = (played: number): void => {
        if (!signal.aborted) progress.value = { played, wanted: fights };
      };
      return present(
        await runFight(subjectOf(of).loaded, pool, { seed, fights, signal, onProgress, onEstimate: (soFar) => publish(present(soFar)) }),
      );
    },
    (next) => {
      job.value = { ...next, of };
    },
  );
}

function Progress(): JSX.Element {
  const { played, wanted } = progress.value;
  return (
    <>
      <progress aria-label="Campaigns played" max={wanted} value={played} />
      <p class="note run">{`Playing: ${countText(played)} of ${trialsText(wanted, CAMPAIGN)}.`}</p>
    </>
  );
}

function Answer(): JSX.Element {
  const { value, status, fault, of } = job.value;
  const isStale = value !== undefined && !isSame(of, campaignFile.value);
  return (
    <section class="card verdict" id="campaign-verdict" aria-label="The verdict" data-status={status}>
      <div class={isStale ? "stale" : undefined}>
        {value ? (
          <PlainAnswer {...value} />
        ) : (
          <p class="lead">{status === "partial" ? "Playing the first campaigns…" : "Play it, and the verdict will appear here."}</p>
        )}
      </div>
      <Fault text={fault} />
      {status === "partial" && <Progress />}
      <p class="note run" role="status">
        {value &&
          status !== "partial" &&
          `${isStale ? "This is from before the last change. " : ""}${status === "idle" ? "Cancelled; this is from the first " : ""}${trialsText(value.result.fights, CAMPAIGN)}. Small figures are 95% intervals. ${tacticsNote(value.result.scenario)} ${value.caveat ?? ""}`}
      </p>
    </section>
  );
}

function Details({ presentation }: { presentation: Presentation }): JSX.Element {
  const [chosen, setChosen] = useState(0);
  const charts = useMemo(() => chartsOf(presentation), [presentation]);
  const tab = TABS[chosen];
  return (
    <section class="details" aria-label="Details">
      <div class="heading">
        <Tabs label="Details" names={TABS} chosen={chosen} onChoose={setChosen} />
        <Downloads presentation={presentation} />
      </div>
      {tab === "Charts" ? (
        <Charts charts={charts} />
      ) : (
        <div class="card">
          {tab === "Chronicle" ? (
            <Chronicle presentation={presentation} />
          ) : (
            <Blocks blocks={(tab === "Tables" ? tablesOf : assumptionsOf)(presentation)} />
          )}
        </div>
      )}
    </section>
  );
}

export function CampaignView(): JSX.Element {
  // The workers are wanted for the other views.
  useEffect(() => cancel, []);
  const { value, status } = job.value;
  if (file.value.system !== undefined)
    return (
      <main class="narrow">
        <p class="card">Campaigns are for Havenshield. Open or start one of its encounters under Saved.</p>
      </main>
    );
  return (
    <main class="campaign">
      <section class="card">
        <h2>A whole campaign</h2>
        <p>
          One party plays night after night until it retires, with the rules and tactics of <a href="#encounter">the encounter</a>.
          {file.value.campaign !== undefined && " That is a campaign already, so it is played as it is written there."}
        </p>
        {file.value.campaign === undefined && <CampaignForm />}
        <Select
          label="Campaigns to play"
          value={form.value.campaigns}
          options={[50, 300, 1000, 3000]}
          words={countText}
          onChange={(campaigns) => edit("change the count", { campaigns })}
        />
        <div class="row">
          <button type="button" class="main" onClick={status === "partial" ? cancel : play}>
            {status === "partial" ? "Cancel" : "Play the campaigns"}
          </button>
          <button type="button" onClick={() => exportYaml("campaign", campaignFile.value)}>
            Export the file
          </button>
        </div>
      </section>
      <Answer />
      {value && status !== "partial" && <Details presentation={value} />}
    </main>
  );
}
