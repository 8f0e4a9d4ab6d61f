// The fight in progress.

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { attempt } from "../../sim/errors.ts";
import type { ScenarioFile } from "../../sim/havenshield/file.ts";
import type { HavenshieldScenario } from "../../sim/havenshield/scenario.ts";
import { bringToTable, seatsOf, type TableFile } from "../../sim/havenshield/table/seats.ts";
import { alone } from "../model/day.ts";
import { hasBuilder, scenarioOf, type Work } from "../model/work.ts";
import { ShareButton } from "../saved/share.tsx";
import { encounters, file, opened, subjectOf, table, work } from "../state/desk.ts";
import { exportWork } from "../state/download.ts";
import { editFight, replaceWork } from "../state/edits.ts";
import { tried } from "../state/notices.ts";
import { askToPersist } from "../state/persistence.ts";
import { Fault } from "../ui/blocks.tsx";
import { ClockCard } from "./clock.tsx";
import { OddsCard } from "./odds.tsx";
import { Seats } from "./seats.tsx";

function endFight(): void {
  replaceWork("end the fight", { table: undefined });
}

function resolved(scenario: ScenarioFile): HavenshieldScenario {
  return subjectOf(scenario).loaded.scenario as HavenshieldScenario;
}

function Start({ unplayable }: { unplayable: boolean }): JSX.Element {
  const { scenario } = opened.value;
  const begin = (index: number): void => {
    const one = alone(file.value, index);
    tried("the fight cannot be started", () => {
      const fight = { scenario: scenarioOf(bringToTable(one, resolved(one))), seed: work.value.seed };
      replaceWork("start the fight", { table: fight }, { onDone: askToPersist });
    });
  };
  return (
    <main class="narrow">
      <section class="card">
        <h2>At the table</h2>
        <p>Keep track of health and escalation as you play, and see at any moment whether the party should fight on or run.</p>
        {unplayable && (
          <div class="row">
            <Fault text="The fight that was here has a fault. End it, and open it from Saved to mend it." />
            <button type="button" onClick={endFight}>
              End it
            </button>
          </div>
        )}
        {!hasBuilder(file.value) ? (
          <p>This is for Havenshield fights. Open or start one under Saved.</p>
        ) : scenario === undefined ? (
          <p>
            First finish <a href="#encounter">the encounter</a>.
          </p>
        ) : (
          <ul class="entries">
            {encounters.value.map((_, index) => {
              const { name } = scenario.encounters?.[index] ?? scenario;
              return (
                <li key={index} class="creature">
                  <b>{name}</b>
                  <button type="button" class="main" aria-label={`Start the fight: ${name}`} onClick={() => begin(index)}>
                    Start the fight
                  </button>
                </li>
              );
            })}
          </ul>
        )}
        <p class="note">
          A character whose health is left to the dice gets the usual amount, which you can correct. The encounter itself is not changed.
        </p>
      </section>
    </main>
  );
}

function Fight({ current, roster }: { current: Work; roster: HavenshieldScenario }): JSX.Element {
  const fight = current.scenario as TableFile;
  const seats = seatsOf(fight, roster);
  return (
    <main class="table">
      <ClockCard fight={fight} seats={seats} name={roster.name} onChange={editFight} />
      <OddsCard current={current} seats={seats} />
      <Seats fight={fight} seats={seats} onChange={editFight} />
      <div class="row ending">
        <button type="button" onClick={endFight}>
          End this fight, to start another
        </button>
        <ShareButton work={current} />
        <button type="button" onClick={() => exportWork(current)}>
          Export the file
        </button>
      </div>
    </main>
  );
}

export function TableView(): JSX.Element {
  const current = table.value;
  // Without `start`, since a fight that is over does not resolve.
  const roster = useMemo(() => current && attempt(() => resolved({ ...current.scenario, start: undefined })), [current]);
  return current && roster ? <Fight current={current} roster={roster} /> : <Start unplayable={current !== undefined} />;
}
