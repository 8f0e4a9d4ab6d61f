// Choosing what to play at the table.

import type { JSX } from "preact";
import type { ScenarioFile } from "../../sim/havenshield/file.ts";
import type { HavenshieldScenario } from "../../sim/havenshield/scenario.ts";
import { alone } from "../model/day.ts";
import { begun } from "../model/journey.ts";
import { hasBuilder, scenarioOf } from "../model/work.ts";
import { file, opened, subjectOf, work } from "../state/desk.ts";
import { replaceWork } from "../state/edits.ts";
import { tried } from "../state/notices.ts";
import { askToPersist } from "../state/persistence.ts";
import { Fault } from "../ui/blocks.tsx";
import { singleTap } from "../ui/taps.ts";

export function endFight(): void {
  replaceWork("end the fight", { table: undefined });
}

function begin(what: string, chosen: ScenarioFile): void {
  tried(`the ${what} cannot be started`, () => {
    const scenario = scenarioOf(begun(chosen, subjectOf(chosen).loaded.scenario as HavenshieldScenario));
    replaceWork(`start the ${what}`, { table: { scenario, seed: work.value.seed } }, { onDone: askToPersist });
  });
}

function Choices({ scenario }: { scenario: HavenshieldScenario }): JSX.Element {
  const row = (name: string, what: string, chosen: () => ScenarioFile, kind?: string): JSX.Element => (
    <li class="creature">
      <b>{name}</b>
      <button type="button" class={kind} aria-label={`Start the ${what}: ${name}`} onClick={singleTap(() => begin(what, chosen()))}>
        Start the {what}
      </button>
    </li>
  );
  const { name, encounters: rooms } = scenario;
  return (
    <>
      <ul class="entries">{row(name, rooms ? "day" : "fight", () => file.value, "main")}</ul>
      {rooms && (
        <>
          <p class="note">
            A day carries wounds, deaths and whatever is spent from room to room. Or play one encounter, with a fresh party:
          </p>
          <ul class="entries">
            {rooms.map((room, index) => (room.foes.length > 0 || room.hazards) && row(room.name, "fight", () => alone(file.value, index)))}
          </ul>
        </>
      )}
    </>
  );
}

/** `fault` is why what was at the table cannot be played. */
export function Start({ fault }: { fault: string | undefined }): JSX.Element {
  const { scenario } = opened.value;
  return (
    <main class="narrow">
      <section class="card">
        <h2>At the table</h2>
        <p>Keep track of health and escalation as you play, and see at any moment whether the party should fight on or run.</p>
        {fault && (
          <div class="row">
            <Fault text={fault} />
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
          <Choices scenario={scenario} />
        )}
        <p class="note">
          A character whose health is left to the dice gets the usual amount, which you can correct. The encounter itself is not changed.
        </p>
      </section>
    </main>
  );
}
