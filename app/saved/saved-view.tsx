import type { JSX } from "preact";
import { addToDay } from "../builder/day.tsx";
import { type Named, type Shelf, withAdded } from "../model/shelf.ts";
import { FIRST_WORK, hasBuilder, type Work } from "../model/work.ts";
import { show } from "../state/address.ts";
import { editFile, file, openWork } from "../state/desk.ts";
import { exportBackup, exportWork, exportYaml } from "../state/files.ts";
import { notify } from "../state/notices.ts";
import { changeShelf, shelf } from "../state/shelf.ts";
import { OpenFiles } from "./open-files.tsx";

type Key = "parties" | "encounters" | "recent";
type Actions<Item> = Readonly<Record<string, (saved: Named<Item>) => void>>;

/** Does it, and then shows the encounter. */
function inBuilder<Item>(action: (saved: Named<Item>) => void): (saved: Named<Item>) => void {
  return (saved) => {
    action(saved);
    show("encounter");
  };
}

const FOR_WORK: Actions<Work> = {
  Open: inBuilder(({ item }) => openWork(item)),
  "Add to the day": (saved) => {
    if (hasBuilder(saved.item.scenario) && hasBuilder(file.value))
      inBuilder<Work>(({ name, item }) => addToDay(name, item.scenario))(saved);
    else notify({ text: "Only Havenshield encounters make a day.", fault: true });
  },
  Export: ({ name, item }) => exportWork(item, name),
};

const FOR_PARTIES: Actions<Shelf["parties"][number]["item"]> = {
  Use: inBuilder(({ item }) =>
    hasBuilder(file.value) ? editFile({ party: item, start: undefined }) : openWork({ scenario: { party: item } }),
  ),
  Export: ({ name, item }) => exportYaml(name, { party: item }),
};

function remove(key: Key, saved: Named<unknown>): void {
  const list = (): Named<unknown>[] => shelf.value[key];
  changeShelf({ [key]: list().filter((other) => other !== saved) });
  notify({ text: `Deleted ${saved.name}.`, action: { label: "Undo", run: () => changeShelf({ [key]: withAdded(list(), saved) }) } });
}

function List<Item>({
  of,
  title,
  note,
  list,
  actions,
}: {
  of: Key;
  title: string;
  note: string;
  list: readonly Named<Item>[];
  actions: Actions<Item>;
}): JSX.Element {
  return (
    <section class="card" aria-label={title}>
      <h2>{title}</h2>
      <p class="note">{note}</p>
      <ul class="entries">
        {list.map((saved, index) => (
          <li key={index} class="kept">
            <b>{saved.name}</b>
            <div class="row">
              {Object.entries<Actions<Item>[string]>({ ...actions, Delete: () => remove(of, saved) }).map(([label, action], place) => (
                <button
                  key={label}
                  type="button"
                  class={place === 0 ? undefined : "quiet"}
                  aria-label={`${label}: ${saved.name}`}
                  onClick={({ detail }) => detail <= 1 && action(saved)}
                >
                  {label}
                </button>
              ))}
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function SavedView(): JSX.Element {
  const { parties, encounters, recent, monsters } = shelf.value;
  const startAfresh = (): void => {
    openWork({ scenario: { party: (hasBuilder(file.value) ? file.value : FIRST_WORK.scenario).party } });
    show("encounter");
  };
  return (
    <main class="narrow">
      <section class="card" aria-label="Files">
        <h2>Files</h2>
        <p>
          Open or drop the command's own files: scenarios (Birthright's too), results, parties, monsters and rules. If a scenario names
          other files, choose them together.
        </p>
        <div class="row">
          <OpenFiles label="Open files" />
          <button type="button" onClick={startAfresh}>
            New encounter
          </button>
          {monsters.length > 0 && (
            <button type="button" onClick={() => exportYaml("monsters", { bestiary: monsters })}>
              Export all monsters
            </button>
          )}
          <button type="button" onClick={exportBackup}>
            Back up everything
          </button>
        </div>
        <p class="note">
          What you save stays in this browser, at this address. Clearing its site data removes it, so keep a backup; it opens like any file.
        </p>
      </section>
      <List
        of="encounters"
        title="Encounters"
        note={encounters.length === 0 ? "None yet. Save is beside the encounter's name." : ""}
        list={encounters}
        actions={FOR_WORK}
      />
      <List
        of="parties"
        title="Parties"
        note={parties.length === 0 ? "None yet. Save party is beneath the party." : ""}
        list={parties}
        actions={FOR_PARTIES}
      />
      {recent.length > 0 && (
        <List
          of="recent"
          title="Recently replaced"
          note="Unsaved work that was open when you opened something else. The last ten are kept."
          list={recent}
          actions={FOR_WORK}
        />
      )}
    </main>
  );
}
