import type { JSX } from "preact";
import { SaveEncounter } from "../saved/save-dialog.tsx";
import { ShareButton } from "../saved/share.tsx";
import { editFile, file, work } from "../state/desk.ts";
import { TextField } from "../ui/fields.tsx";
import { FoesCard } from "./foes.tsx";
import { PartyCard } from "./party.tsx";
import { SceneFold } from "./scene.tsx";
import { DiceFold, RulingsFold, TacticsFold, TextFold } from "./settings.tsx";

export function Builder(): JSX.Element {
  return (
    <div class="builder">
      <section class="card title row">
        <TextField
          label="Name of the encounter"
          unlabelled
          placeholder="Name this encounter"
          maxLength={200}
          value={file.value.name}
          onChange={(name) => editFile({ name })}
        />
        <SaveEncounter />
        <ShareButton work={work.value} />
      </section>
      <PartyCard />
      <FoesCard />
      <section class="card folds" aria-label="Settings">
        <SceneFold />
        <TacticsFold />
        <RulingsFold />
        <DiceFold />
        <TextFold />
      </section>
    </div>
  );
}
