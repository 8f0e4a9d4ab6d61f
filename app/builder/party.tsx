import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { classOf } from "../../sim/havenshield/characters/fit.ts";
import type { WrittenCharacter } from "../../sim/havenshield/schema/characters.ts";
import { HIGHEST_LEVEL } from "../../sim/havenshield/terms/attributes.ts";
import { MAX_PER_SIDE } from "../../sim/havenshield/terms/limits.ts";
import { given } from "../../sim/schema.ts";
import { changedCharacter, setsAside, withFirstApart } from "../model/character.ts";
import { SaveParty } from "../saved/save-dialog.tsx";
import { file, tables } from "../state/desk.ts";
import { editCast, editFile, replaceFile, setFile, takeParty } from "../state/edits.ts";
import { faultUnder } from "../state/faults.ts";
import { notify } from "../state/notices.ts";
import { shelf } from "../state/shelf.ts";
import { Fault } from "../ui/blocks.tsx";
import { Opener } from "../ui/dialog.tsx";
import { inWords, keyInWords, Select } from "../ui/fields.tsx";
import { Stepper } from "../ui/number-field.tsx";
import { singleTap } from "../ui/taps.ts";
import { BestiaryDialog } from "./bestiary-dialog.tsx";
import { Groups } from "./groups.tsx";
import { Sheet } from "./sheet.tsx";

const LEVELS = Array.from({ length: HIGHEST_LEVEL }, (_, index) => index + 1);

function changed(entry: WrittenCharacter, changes: Partial<WrittenCharacter>): WrittenCharacter {
  return changedCharacter(entry, changes, tables.value);
}

/** Says what a change of class or level took from the sheets, or left on them that it would have changed. */
function editParty(label: string, party: WrittenCharacter[]): void {
  const before = file.value.party;
  const pairs = before.length === party.length ? party.map((entry, index) => [before[index], entry]) : [];
  const stale = pairs.some(([old, entry]) => old.level !== entry.level && entry.health !== undefined);
  const lost = pairs.some(([old, entry]) => setsAside(old, entry));
  editFile(label, { party });
  const told = [
    lost && "The descriptor class or spells that no longer fit were taken off the sheet. They come back if you change it back.",
    stale && "Health and attributes that you typed are kept, so check them for the new level.",
  ];
  if (lost || stale) notify({ text: told.filter(Boolean).join(" ") });
}

function gistOf({ name, race, descriptor = "none", health, currentHealth, weapon }: WrittenCharacter): string {
  const words = [race, descriptor === "none" ? undefined : descriptor, weapon].map((id) => id && inWords(id));
  const wounded = currentHealth && (health ? `${currentHealth} of ${health} health` : `down to ${currentHealth} health`);
  return [name, ...words, wounded ?? (health && `${health} health`)].filter(Boolean).join(" · ");
}

function Member({
  entry,
  index,
  open,
  onOpen,
}: {
  entry: WrittenCharacter;
  index: number;
  open: boolean;
  onOpen(open: boolean): void;
}): JSX.Element {
  const { party } = file.value;
  const who = entry.name ?? `character ${index + 1}`;
  const edit = (changes: Partial<WrittenCharacter>, label?: string): void => {
    const [key] = Object.keys(changes);
    // A name is typed a letter at a time, and its steps join only under one label.
    const words = key === "name" ? `rename character ${index + 1}` : `change the ${keyInWords(key)} of ${who}`;
    // A name is one character's, and so is the wound or the item that is typed after it.
    if (changes.name !== undefined && entry.name === undefined && (entry.count ?? 1) > 1) {
      setFile(words, { ...file.value, party: withFirstApart(party, index, tables.value) });
      notify({ text: "This sheet is now for one character. The rest of its row are in the next." });
    }
    const now = file.value.party;
    editParty(label ?? words, now.with(index, changed(now[index], changes)));
  };
  const clear = (): void => {
    const { name, count, level } = entry;
    const blank = given({ name, count, level, class: classOf(entry, tables.value) });
    editCast(`clear the sheet of ${who}`, { ...file.value, party: party.with(index, blank) }, replaceFile);
  };
  const remove = (): void => {
    onOpen(false);
    document.getElementById("party")?.focus({ preventScroll: true });
    editFile(`remove ${who}`, { party: party.toSpliced(index, 1) });
  };
  return (
    <li>
      {gistOf(entry) && <p class="gist">{gistOf(entry)}</p>}
      <div class="member">
        <Stepper
          label={`Number of ${who}`}
          value={entry.count ?? 1}
          min={1}
          max={MAX_PER_SIDE}
          onChange={(count) => edit({ count: count > 1 ? count : undefined })}
        />
        <Select
          label={`Class of ${who}`}
          unlabelled
          blank="Any class"
          options={Object.keys(tables.value.classes)}
          value={classOf(entry, tables.value)}
          onChange={(calling) => edit({ class: calling, ...(calling === undefined ? { descriptor: undefined } : {}) })}
        />
        <Select
          label={`Level of ${who}`}
          unlabelled
          options={LEVELS}
          words={(level) => `Lv ${level}`}
          value={entry.level ?? 1}
          onChange={(level) => edit({ level })}
        />
        <button type="button" class="quiet" aria-label={`Sheet of ${who}`} aria-expanded={open} onClick={() => onOpen(!open)}>
          Sheet
        </button>
        <button type="button" class="icon" aria-label={`Remove ${who}`} onClick={singleTap(remove)}>
          ×
        </button>
      </div>
      <Fault text={faultUnder(["party", index])} />
      {open && <Sheet entry={entry} edit={edit} onClear={clear} />}
    </li>
  );
}

export function PartyCard(): JSX.Element {
  const { party, allies = [] } = file.value;
  const { parties } = shelf.value;
  const [openAt, setOpenAt] = useState<number>();
  const [level, ...otherLevels] = new Set(party.map((entry) => entry.level ?? 1));
  return (
    <section class="card" aria-labelledby="party">
      <div class="heading">
        <h2 id="party" tabIndex={-1}>
          Party
        </h2>
        {party.length > 1 && (
          <Select
            label="Level of everyone"
            unlabelled
            blank={otherLevels.length > 0 ? "Mixed levels" : undefined}
            options={LEVELS}
            words={(each) => `All at level ${each}`}
            value={otherLevels.length > 0 ? undefined : level}
            onChange={(each) =>
              each &&
              editParty(
                `put everyone at level ${each}`,
                party.map((entry) => changed(entry, { level: each })),
              )
            }
          />
        )}
      </div>
      <p class="note">Characters are rolled anew for every fight. Open a sheet to type in a real one.</p>
      <ul class="entries">
        {party.map((entry, index) => (
          <Member key={index} entry={entry} index={index} open={openAt === index} onOpen={(open) => setOpenAt(open ? index : undefined)} />
        ))}
      </ul>
      {allies.length > 0 && <h3>Allies</h3>}
      <Groups side="allies" />
      <div class="row">
        <button
          type="button"
          onClick={() => editFile("add a character", { party: [...party, { class: "warrior", level: party.at(-1)?.level ?? 1 }] })}
        >
          Add a character
        </button>
        <Opener label="Add allies" class="quiet">
          {(close) => <BestiaryDialog side="allies" onClose={close} />}
        </Opener>
        <SaveParty />
        {parties.length > 0 && (
          <Select
            label="Use a saved party"
            unlabelled
            blank="Use a saved party…"
            options={[...parties.keys()]}
            words={(index) => parties[index].name}
            value={undefined}
            onChange={(index) => index !== undefined && takeParty(parties[index].name, parties[index].item)}
          />
        )}
      </div>
    </section>
  );
}
