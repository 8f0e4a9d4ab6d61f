// The whole scenario as its file.
import type { JSX } from "preact";
import { withInputs } from "../../scenario/load.ts";
import type { ScenarioFile } from "../../sim/havenshield/file.ts";
import { file, setFile, work } from "../state/desk.ts";
import { exportWork } from "../state/files.ts";
import { Fold } from "../ui/fold.tsx";
import { YamlEditor } from "../ui/yaml-editor.tsx";

function takeText(text: string): ScenarioFile {
  const scenario = withInputs({ base: { name: "text", text } }, (system, valid) => {
    system.resolve(valid);
    return system.concise(valid) as ScenarioFile;
  });
  setFile(scenario);
  return file.value;
}

function Text({ note }: { note: string }): JSX.Element {
  return (
    <>
      <p class="note">{note}</p>
      <YamlEditor label="The scenario as YAML" data={file.value} onText={takeText} />
      <button type="button" onClick={() => exportWork(work.value)}>
        Export the file
      </button>
    </>
  );
}

export function TextFold(): JSX.Element {
  return (
    <Fold title="As text" gist="the command's own file">
      {() => <Text note="Whatever a scenario file can say works here, such as priorities and overrides." />}
    </Fold>
  );
}

export function TextCard(): JSX.Element {
  return (
    <section class="card as-text" aria-label="The scenario">
      <Text note="This game has no builder. Edit its text, and it reruns. Saved has New encounter, to go back to Havenshield." />
    </section>
  );
}
