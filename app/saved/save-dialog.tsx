import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Named } from "../model/shelf.ts";
import { file, titleOf, work } from "../state/desk.ts";
import { notify } from "../state/notices.ts";
import { changeShelf, shelf } from "../state/shelf.ts";
import { Dialog, Opener } from "../ui/dialog.tsx";

interface SaveProps<Item> {
  what: string;
  list: readonly Named<Item>[];
  saved: Named<Item>;
  onSave(list: Named<Item>[]): void;
  onClose(): void;
}

function SaveDialog<Item>({ what, list, saved, onSave, onClose }: SaveProps<Item>): JSX.Element {
  const [typed, setTyped] = useState(saved.name);
  const name = typed.trim();
  const at = list.findIndex((other) => other.name === name);
  const save = (event: Event): void => {
    event.preventDefault();
    onSave(at < 0 ? [...list, { ...saved, name }] : list.with(at, { ...saved, name }));
    notify({ text: `${name} is in Saved.` });
    onClose();
  };
  return (
    <Dialog title={`Save the ${what}`} onClose={onClose}>
      <form class="row saving" onSubmit={save}>
        <input
          type="text"
          autofocus
          aria-label="Name"
          maxLength={200}
          value={typed}
          onFocus={({ currentTarget }) => currentTarget.select()}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
        <button type="submit" class="main" disabled={name === ""}>
          {at < 0 ? "Save" : "Replace"}
        </button>
      </form>
      <p class="note">{at < 0 ? "It is kept in this browser." : `You have a saved ${what} of this name. Change the name to keep both.`}</p>
    </Dialog>
  );
}

export function SaveEncounter(): JSX.Element {
  return (
    <Opener label="Save">
      {(close) => (
        <SaveDialog
          what="encounter"
          list={shelf.value.encounters}
          saved={{ name: titleOf(work.value), item: work.value }}
          onSave={(encounters) => changeShelf({ encounters })}
          onClose={close}
        />
      )}
    </Opener>
  );
}

export function SaveParty(): JSX.Element {
  return (
    <Opener label="Save party" class="quiet">
      {(close) => (
        <SaveDialog
          what="party"
          list={shelf.value.parties}
          saved={{ name: "Our party", item: file.value.party }}
          onSave={(parties) => changeShelf({ parties })}
          onClose={close}
        />
      )}
    </Opener>
  );
}
