import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { capitalised } from "../../sim/names.ts";
import { partyOf } from "../model/joining.ts";
import type { Named } from "../model/shelf.ts";
import { isSame, MAX_NAME_LENGTH, named, titleOf } from "../model/work.ts";
import { draft, file, work } from "../state/desk.ts";
import { exportWork, exportYaml } from "../state/download.ts";
import { setFile } from "../state/edits.ts";
import { notify } from "../state/notices.ts";
import { askToPersist } from "../state/persistence.ts";
import { save, shelf, shelfStore } from "../state/shelf.ts";
import { Fault } from "../ui/blocks.tsx";
import { Dialog, Opener } from "../ui/dialog.tsx";

interface SaveProps {
  what: string;
  list: readonly Named<unknown>[];
  suggested: string;
  note: string;
  /** Returns whether it is stored. */
  onSave(name: string): boolean;
  onDownload(name: string): void;
  onClose(): void;
}

function SaveDialog({ what, list, suggested, note, onSave, onDownload, onClose }: SaveProps): JSX.Element {
  const [typed, setTyped] = useState(suggested);
  const [failed, setFailed] = useState(false);
  const name = typed.trim().replace(/\s+/g, " ");
  const taken = list.some((other) => other.name === name);
  const submit = (event: Event): void => {
    event.preventDefault();
    if (!onSave(name)) {
      setFailed(true);
      return;
    }
    notify({ text: `${name} is in Saved.` });
    void askToPersist();
    onClose();
  };
  return (
    <Dialog title={`Save the ${what}`} onClose={onClose}>
      <form class="row saving" onSubmit={submit}>
        <input
          type="text"
          autofocus
          aria-label="Name"
          maxLength={MAX_NAME_LENGTH}
          value={typed}
          onFocus={({ currentTarget }) => currentTarget.select()}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
        <button type="submit" class="main" disabled={name === ""}>
          {taken ? "Replace" : "Save"}
        </button>
      </form>
      {failed ? (
        <>
          <Fault text={`Not saved. ${capitalised(shelfStore.obstacle)}.`} />
          <button type="button" onClick={() => onDownload(name)}>
            Download it instead
          </button>
        </>
      ) : (
        <p class="note">
          {taken && `You have a saved ${what} of this name. Change the name to keep both. `}
          {note}
        </p>
      )}
    </Dialog>
  );
}

function saveEncounter(name: string): boolean {
  const item = named(work.value, name);
  const stored = save("encounters", { name, item });
  if (stored) setFile(`name it ${name}`, item.scenario);
  return stored;
}

export function SaveEncounter(): JSX.Element {
  return (
    <Opener label="Save">
      {(close) => (
        <SaveDialog
          what="encounter"
          list={shelf.value.encounters}
          suggested={titleOf(work.value)}
          note={draft.value ? "It is saved without the text that is not applied." : "It will be kept in this browser."}
          onSave={saveEncounter}
          onDownload={(name) => exportWork(named(work.value, name))}
          onClose={close}
        />
      )}
    </Opener>
  );
}

export function SaveParty(): JSX.Element {
  return (
    <Opener label="Save party" class="quiet">
      {(close) => {
        const { parties } = shelf.value;
        const item = partyOf(file.value);
        return (
          <SaveDialog
            what="party"
            list={parties}
            suggested={parties.find((saved) => isSame(saved.item, item))?.name ?? "Our party"}
            note="It will be kept in this browser, with its allies and its homebrew."
            onSave={(name) => save("parties", { name, item })}
            onDownload={(name) => exportYaml(name, item)}
            onClose={close}
          />
        );
      }}
    </Opener>
  );
}
