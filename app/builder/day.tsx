// Stringing encounters into a day.
import { batch } from "@preact/signals";
import type { JSX } from "preact";
import { RESTS } from "../../sim/havenshield/day/between-fights.ts";
import type { ScenarioFile, WrittenEncounter } from "../../sim/havenshield/file.ts";
import { listed } from "../../sim/names.ts";
import { encountersOf, withEncounters } from "../model/day.ts";
import { merged, neededBy, withHomebrew } from "../model/homebrew.ts";
import { patched } from "../model/work.ts";
import { chosenEncounter, editEncounter, encounterAt, encounters, file, setFile } from "../state/desk.ts";
import { notify } from "../state/notices.ts";
import { savedMonsters } from "../state/shelf.ts";
import { Select, TextField } from "../ui/fields.tsx";
import { Tabs } from "../ui/tabs.tsx";

function setDay(all: readonly WrittenEncounter[], chosen: number, base = file.value): void {
  batch(() => {
    setFile(withHomebrew(withEncounters(base, all), savedMonsters.value));
    chosenEncounter.value = chosen;
  });
}

/** Takes another scenario's encounters, and the homebrew that they need. */
export function addToDay(name: string, other: ScenarioFile): void {
  const added = encountersOf(other).map((encounter) => (other.encounters === undefined ? { name, ...encounter } : encounter));
  const own = encounters.value.filter(({ foes }) => foes.length > 0);
  const { monsters, users, renamed } = merged(
    file.value.bestiary ?? [],
    neededBy(
      added.map(({ foes }) => foes),
      other.bestiary ?? [],
    ),
    added,
  );
  setDay([...own, ...users], own.length, patched(file.value, { bestiary: monsters }));
  if (renamed.length > 0) notify({ text: `The day has other monsters of the same name, so these are called ${listed(renamed)}.` });
}

export function AddEncounter(): JSX.Element {
  const all = encounters.value;
  return (
    <button type="button" class="quiet" onClick={() => setDay([...all, { foes: [] }], all.length)}>
      {all.length === 1 ? "Make it a day of fights" : "Add an encounter"}
    </button>
  );
}

export function DayControls(): JSX.Element | null {
  const [all, at] = [encounters.value, encounterAt.value];
  if (all.length === 1) return null;
  const move = (by: number): void => void (all[at + by] && setDay(all.with(at, all[at + by]).with(at + by, all[at]), at + by));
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
        <TextField label="Its name" maxLength={200} value={all[at].name} onChange={(name) => editEncounter({ name })} />
        {at < all.length - 1 && (
          <Select
            label="Rest afterwards"
            help="Its healing is on p. 41."
            options={RESTS}
            value={all[at].rest ?? "none"}
            onChange={(rest) => editEncounter({ rest })}
          />
        )}
        <div class="row wide">
          <button type="button" class="quiet" aria-disabled={at === 0} onClick={() => move(-1)}>
            Earlier
          </button>
          <button type="button" class="quiet" aria-disabled={at === all.length - 1} onClick={() => move(1)}>
            Later
          </button>
          <button type="button" class="quiet" onClick={() => setDay(all.toSpliced(at, 1), Math.max(0, at - 1))}>
            Remove it
          </button>
        </div>
      </div>
    </>
  );
}
