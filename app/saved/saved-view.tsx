import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { given } from "../../sim/schema.ts";
import { NewBirthright } from "../birthright/forms.tsx";
import { encountersOf, groupsInWords } from "../model/day.ts";
import { missingAllies, type Party, partyOf } from "../model/joining.ts";
import { type KeptWork, MOST_RECENT, type Named } from "../model/shelf.ts";
import { FIRST_WORK, hasBuilder, named, type Work } from "../model/work.ts";
import { show } from "../state/address.ts";
import { file } from "../state/desk.ts";
import { exportWork, exportYaml } from "../state/download.ts";
import { openWork, replaceWork, takeParty } from "../state/edits.ts";
import { notify } from "../state/notices.ts";
import { deleteSaved, type ListKey, shelf } from "../state/shelf.ts";
import { NOT_APPLIED } from "../ui/yaml-editor.tsx";
import { AlliesDialog, addToDay } from "./add-to-day.tsx";
import { OpenFiles } from "./open-files.tsx";
import { SafetyCard } from "./safety.tsx";

type Actions = Readonly<Record<string, () => void>>;

function showEncounter(): void {
  show("encounter");
}

/** `item` is the saved work as it opens. */
function actionsForWork(saved: KeptWork, item: Work, askAboutAllies: (saved: KeptWork) => void): Actions {
  const { name, fight, draft } = saved;
  const resume = (): void => replaceWork(`resume ${name}`, { table: saved.item }, { onDone: () => show("table") });
  const extendDay = (): void => {
    if (!hasBuilder(item.scenario) || !hasBuilder(file.value)) notify({ text: "Only Havenshield encounters make a day.", fault: true });
    else if (missingAllies(file.value, item.scenario).length > 0) askAboutAllies(saved);
    else addToDay(saved, "nowhere");
  };
  return {
    ...(fight && { Resume: resume }),
    Open: () => openWork(item, { draft, onDone: showEncounter }),
    ...(!fight && { "Add to the day": extendDay }),
    Export: () => exportWork(item, name),
  };
}

function actionsForParty({ name, item }: Named<Party>): Actions {
  const party = item.party.map((entry) => ({ ...given({ gear: item.gear }), ...entry }));
  return {
    Use: () => takeParty(name, item, showEncounter),
    Export: () => exportYaml(name, item),
    // The command's --party takes a file with nothing else in it.
    ...(Object.keys(item).length > 1 && { "Export the characters": () => exportYaml(name, { party }) }),
  };
}

/** Tells apart copies of one name. */
function gistOf({ item: { scenario }, fight, draft }: KeptWork): string {
  const foes = hasBuilder(scenario) ? encountersOf(scenario).map((encounter) => groupsInWords(encounter.foes)) : [];
  const notes = [fight && `at the table, round ${scenario.start?.round ?? 1}`, draft && NOT_APPLIED];
  return [foes.filter(Boolean).join("; "), ...notes].filter(Boolean).join(" · ");
}

function List<Entry extends Named<unknown>>({
  of,
  title,
  note,
  list,
  gist,
  actions,
}: {
  of: ListKey;
  title: string;
  note: string;
  list: readonly Entry[];
  gist(saved: Entry): string;
  actions(saved: Entry): Actions;
}): JSX.Element {
  return (
    <section class="card" aria-label={title}>
      <h2>{title}</h2>
      <p class="note">{note}</p>
      <ul class="entries">
        {list.map((saved, index) => (
          <li key={index} class="kept">
            <p>
              <b>{saved.name}</b> <small>{gist(saved)}</small>
            </p>
            <div class="row">
              {Object.entries({ ...actions(saved), Delete: () => deleteSaved(of, saved) }).map(([label, action], place) => (
                <button
                  key={label}
                  type="button"
                  class={place === 0 ? undefined : "quiet"}
                  aria-label={`${label}: ${saved.name}`}
                  onClick={({ detail }) => detail <= 1 && action()}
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
  const [asking, setAsking] = useState<KeptWork>();
  const startAfresh = (): void => {
    const scenario = partyOf(hasBuilder(file.value) ? file.value : FIRST_WORK.scenario);
    openWork({ scenario }, { label: "start a new encounter", onDone: showEncounter });
  };
  return (
    <main class="narrow">
      <section class="card" aria-label="Files">
        <h2>Files</h2>
        <p>Open or drop the command's own files: scenarios (Birthright's too), results, parties, monsters and rules.</p>
        <div class="row">
          <OpenFiles label="Open files" />
          <button type="button" onClick={startAfresh}>
            New encounter
          </button>
          <NewBirthright />
          {monsters.length > 0 && (
            <button type="button" onClick={() => exportYaml("monsters", { bestiary: monsters })}>
              Export all monsters
            </button>
          )}
        </div>
      </section>
      <List
        of="encounters"
        title="Encounters"
        note={encounters.length === 0 ? "None yet. Save is beside the encounter's name." : ""}
        list={encounters}
        gist={gistOf}
        actions={(saved) => actionsForWork(saved, named(saved.item, saved.name), setAsking)}
      />
      <List
        of="parties"
        title="Parties"
        note={parties.length === 0 ? "None yet. Save party is beneath the party." : ""}
        list={parties}
        gist={({ item }) => (item.allies ? `with ${groupsInWords(item.allies)}` : "")}
        actions={actionsForParty}
      />
      {recent.length > 0 && (
        <List
          of="recent"
          title="Recently replaced"
          note={`Copies of work that something took the place of. The last ${MOST_RECENT} are kept, so open and save any that you want.`}
          list={recent}
          gist={gistOf}
          actions={(saved) => actionsForWork(saved, saved.item, setAsking)}
        />
      )}
      <SafetyCard />
      {asking && <AlliesDialog saved={asking} onClose={() => setAsking(undefined)} />}
    </main>
  );
}
