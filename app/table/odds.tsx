// Fighting on against running.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type FlightResult, runFlight } from "../../analysis/compare/flight.ts";
import { roughFigure } from "../../analysis/figures.ts";
import { table } from "../../reports/studies/content.ts";
import { estimateCell } from "../../reports/summary.ts";
import type { Standing } from "../../sim/havenshield/table/plot.ts";
import type { Seat } from "../../sim/havenshield/table/seats.ts";
import { listed } from "../../sim/names.ts";
import { flightHeadline } from "../model/words.ts";
import type { Work } from "../model/work.ts";
import { subjectOf } from "../state/desk.ts";
import { inStages, pool, useJob } from "../state/lab.ts";
import { Blocks, Fault, Warnings } from "../ui/blocks.tsx";
import { Opener } from "../ui/dialog.tsx";
import { Fold } from "../ui/fold.tsx";
import { Tabs } from "../ui/tabs.tsx";
import { MoveDialog } from "./move.tsx";

const STAGES = [20, 300, 2000, 5000];
const COLUMNS = { win: "Win", escape: "Escape", disaster: "Disaster", anyDeath: "A death" };
const ENDINGS = {
  wipe: "It is a wipe: the whole party is down.",
  won: "The party has won.",
  missed: "The objective is missed.",
  "shut in": "The party is shut in until it works the release.",
  late: "The deadline has passed. The objective is met only if this was done in time.",
};

interface OddsProps {
  result: FlightResult;
  reading: number;
}

function Odds({ result, reading }: OddsProps): JSX.Element {
  const columns = { ...COLUMNS, ...("objective" in result.scenario && { win: "Objective" }) };
  const choices = result.choices.filter((choice) => choice.reading === result.advice[reading].reading);
  const rows = choices.map(({ name, metrics }) => [name, ...Object.keys(COLUMNS).map((id) => estimateCell(metrics[id], "rate"))]);
  return (
    <>
      <p>
        <b class="advice">{flightHeadline(result, reading)}.</b> {result.advice[reading].text}
      </p>
      <Blocks
        blocks={[
          table(["", ...Object.values(columns)], rows),
          { type: "note", text: "A party that runs and is caught fights on, so it can still win (pp. 41-42)." },
        ]}
      />
    </>
  );
}

function SmallPrint({ result, reading, onReading }: OddsProps & { onReading(index: number): void }): JSX.Element {
  const readings = result.advice.map((each) => each.reading);
  return (
    <>
      <Warnings warnings={result.warnings} />
      <Fold title="How this is worked out" class="inner">
        {() => (
          <>
            <Tabs label="What follows a wipe (p. 46)" names={readings} chosen={reading} onChoose={onReading} />
            <p class="note">The odds are from the top of this round. {result.notes.join(" ")}</p>
          </>
        )}
      </Fold>
    </>
  );
}

export function OddsCard({ current, seats, standing }: { current: Work; seats: readonly Seat[]; standing: Standing }): JSX.Element {
  const { scenario, seed } = current;
  const [reading, setReading] = useState(scenario.rules?.afterWipe === "die" ? 1 : 0);
  const ending = standing.ending && (standing.ending === "won" && scenario.objective ? "The objective is met." : ENDINGS[standing.ending]);
  const task = inStages(STAGES, (fights, signal) => runFlight(subjectOf(scenario), pool, { seed, fights, signal }));
  const { value, status, fault } = useJob(ending === undefined ? task : undefined, [current]);
  const [stay, flee] = value?.choices.filter((choice) => choice.reading === value.advice[reading].reading) ?? [];
  const faded = status === "stale" && ending === undefined ? "stale" : "";
  return (
    <section class="card odds" aria-labelledby="odds" data-status={status}>
      <h2 id="odds">Fight on, or run? {status === "partial" && <small>still playing</small>}</h2>
      {standing.fallenWards.length > 0 && !ending && (
        <p class="banner">With {listed(standing.fallenWards)} down, the objective is missed.</p>
      )}
      <div class={faded}>{ending ? <p class="lead">{ending}</p> : value && <Odds result={value} reading={reading} />}</div>
      <Fault text={fault} />
      {ending === undefined && (
        <Opener label="What is the best move?">{(close) => <MoveDialog current={current} seats={seats} onClose={close} />}</Opener>
      )}
      <div class={faded}>{!ending && value && <SmallPrint result={value} reading={reading} onReading={setReading} />}</div>
      <div class="floating phone" aria-hidden="true">
        <p class={`brief ${faded}`}>
          {ending ??
            (stay &&
              `Fight on: ${scenario.objective ? "objective" : "win"} ${roughFigure(stay.metrics.win, "rate")}, a death ${roughFigure(stay.metrics.anyDeath, "rate")}. Flee: a death ${roughFigure(flee.metrics.anyDeath, "rate")}.`)}
        </p>
      </div>
    </section>
  );
}
