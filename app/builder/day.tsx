// Stringing encounters into a day.

import type { JSX } from "preact";
import type { ScenarioFile, WrittenEncounter } from "../../sim/havenshield/file.ts";
import { restOf } from "../../sim/havenshield/terms/adventure.ts";
import { RESTS } from "../../sim/havenshield/terms/choices.ts";
import { withEncounters } from "../model/day.ts";
import { withHomebrew } from "../model/homebrew.ts";
import { chosenEncounter, encounterAt, encounters, file } from "../state/desk.ts";
import { editEncounter, replaceFile, setFile } from "../state/edits.ts";
import { savedMonsters } from "../state/shelf.ts";
import { Select, TextField } from "../ui/fields.tsx";
import { Tabs } from "../ui/tabs.tsx";

function dayOf(all: readonly WrittenEncounter[]): ScenarioFile {
  return withHomebrew(withEncounters(file.value, all), savedMonsters.value);
}

export function AddEncounter(): JSX.Element {
  const all = encounters.value;
  return (
    <button type="button" class="quiet" onClick={() => setFile("add an encounter", dayOf([...all, { foes: [] }]), all.length)}>
      {all.length === 1 ? "Make it a day of fights" : "Add an encounter"}
    </button>
  );
}

export function DayControls(): JSX.Element | null {
  const [all, at] = [encounters.value, encounterAt.value];
  if (all.length === 1) return null;
  const move = (by: number): void => {
    const label = `move encounter ${at + 1} ${by < 0 ? "earlier" : "later"}`;
    if (all[at + by]) setFile(label, dayOf(all.with(at, all[at + by]).with(at + by, all[at])), at + by);
  };
  const remove = (): void => replaceFile(`remove encounter ${at + 1}`, dayOf(all.toSpliced(at, 1)), { show: Math.max(0, at - 1) });
  return (
    <>
      <Tabs
        label="The day's encounters"
        names={all.map(({ name }, index) => (name === undefined ? `Encounter ${index + 1}` : `${index + 1}. ${name}`))}
        chosen={at}
        onChoose={(index) => {
          chosenEncounter.value = index;
        }}
      />
      <div class="form inset" key={at}>
        <TextField
          label="Its name"
          maxLength={200}
          value={all[at].name}
          onChange={(name) => editEncounter(`rename encounter ${at + 1}`, { name })}
        />
        {at < all.length - 1 && (
          <Select
            label="Rest afterwards"
            help="Its healing is on p. 41."
            options={RESTS}
            value={restOf(all[at]).length}
            onChange={(rest) =>
              editEncounter(`change the rest after encounter ${at + 1}`, {
                rest: typeof all[at].rest === "object" && rest && rest !== "none" ? { ...all[at].rest, length: rest } : rest,
              })
            }
          />
        )}
        <div class="row wide">
          <button type="button" class="quiet" aria-disabled={at === 0} onClick={() => move(-1)}>
            Earlier
          </button>
          <button type="button" class="quiet" aria-disabled={at === all.length - 1} onClick={() => move(1)}>
            Later
          </button>
          <button type="button" class="quiet" onClick={remove}>
            Remove it
          </button>
        </div>
      </div>
    </>
  );
}
