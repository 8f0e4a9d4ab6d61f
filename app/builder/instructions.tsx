// What a side never uses, and each character's priorities: the parts of a plan that are words.
import type { JSX } from "preact";
import { characterLabel } from "../../sim/havenshield/characters/labels.ts";
import type { Tactics } from "../../sim/havenshield/schema/tactics.ts";
import { patched, scenarioOf } from "../model/work.ts";
import { file } from "../state/desk.ts";
import { setFile } from "../state/edits.ts";
import { faultUnder } from "../state/faults.ts";
import { tried } from "../state/notices.ts";
import { Fault } from "../ui/blocks.tsx";
import { TextField } from "../ui/fields.tsx";

const LONGEST = 1000;

function edit(label: string, changes: object): void {
  tried("that change cannot be made", () => setFile(label, scenarioOf({ ...file.value, ...changes })));
}

export function NeverField({ side }: { side: keyof Tactics }): JSX.Element {
  const { tactics = {} } = file.value;
  return (
    <>
      <TextField
        label={side === "party" ? "The party never uses" : "The foes never use"}
        help="Spells, items and powers, with commas between."
        whenDone
        maxLength={LONGEST}
        value={tactics[side]?.never?.join(", ")}
        onChange={(never) => edit("change what is never used", { tactics: { ...tactics, [side]: { ...tactics[side], never } } })}
      />
      <Fault text={faultUnder(["tactics", side, "never"])} />
    </>
  );
}

export function PriorityFields(): JSX.Element {
  const { party } = file.value;
  return (
    <>
      {party.map((entry, index) => {
        const { priorities = [] } = entry;
        const label = `Priorities of ${characterLabel(entry)}${entry.name === undefined ? ` (entry ${index + 1})` : ""}`;
        return priorities.every((each) => typeof each === "string") ? (
          <TextField
            key={index}
            label={label}
            placeholder="fight defensively below half; never Flame"
            whenDone
            maxLength={LONGEST}
            value={priorities.join("; ")}
            onChange={(text) =>
              edit("change priorities", { party: party.with(index, patched(entry, { priorities: text === undefined ? [] : [text] })) })
            }
          />
        ) : (
          <p key={index} class="note">
            {label} are written as keys, under “As text”.
          </p>
        );
      })}
    </>
  );
}
