// The whole scenario as its file.

import type { JSX } from "preact";
import { resolveStrictly, withInputs } from "../../scenario/load.ts";
import type { ScenarioFile } from "../../sim/havenshield/file.ts";
import { given } from "../../sim/schema.ts";
import { withNamedMonsters } from "../model/homebrew.ts";
import { hasBuilder, isSame, scenarioOf } from "../model/work.ts";
import { draft, file, work } from "../state/desk.ts";
import { exportWork } from "../state/download.ts";
import { discardDraft, keepDraft, replaceFile, setFile } from "../state/edits.ts";
import { savedMonsters } from "../state/shelf.ts";
import { Fold } from "../ui/fold.tsx";
import { NOT_APPLIED, YamlEditor } from "../ui/yaml-editor.tsx";

function read(text: string): ScenarioFile {
  return withInputs({ base: { name: "text", text } }, (system, valid, origins) => {
    const written = system.concise(valid) as ScenarioFile;
    const whole = hasBuilder(written) ? withNamedMonsters(written, savedMonsters.value) : written;
    resolveStrictly(system, { ...(valid as object), ...given({ bestiary: whole.bestiary }) }, origins);
    return whole;
  });
}

/** Typing changes one key at a time, so text that changes several at once is taken for another scenario. */
function apply(next: ScenarioFile, overwrites: boolean, onDone: () => void): void {
  const current = scenarioOf(file.value);
  const keys = Object.keys({ ...current, ...next }) as (keyof ScenarioFile)[];
  if (overwrites || keys.filter((key) => !isSame(current[key], next[key])).length > 1) replaceFile("apply the text", next, { onDone });
  else if (setFile("edit the text", next)) onDone();
}

function Text({ note }: { note: string }): JSX.Element {
  return (
    <>
      <p class="note">{note}</p>
      <YamlEditor
        label="The scenario as YAML"
        data={file.value}
        draft={draft.value}
        onDraft={keepDraft}
        onDiscard={discardDraft}
        read={read}
        onApply={apply}
      />
      <button type="button" onClick={() => exportWork(work.value)}>
        Export the file
      </button>
    </>
  );
}

export function TextFold(): JSX.Element {
  return (
    <Fold title="As text" gist={draft.value ? NOT_APPLIED : "the command's own file"} startsOpen={draft.value !== undefined}>
      {() => <Text note="Whatever a scenario file can say works here, such as priorities and overrides." />}
    </Fold>
  );
}

export function TextCard(): JSX.Element {
  return (
    <section class="card as-text" aria-label="The scenario">
      <Text note="This scenario has no form. Edit its text, and it reruns. Saved has New encounter, to start afresh." />
    </section>
  );
}
