import type { JSX } from "preact";
import { BirthrightForms } from "../birthright/forms.tsx";
import { LAYOUTS } from "../birthright/layout.ts";
import { hasBuilder, MAX_NAME_LENGTH } from "../model/work.ts";
import { SaveEncounter } from "../saved/save-dialog.tsx";
import { ShareButton } from "../saved/share.tsx";
import { file, work } from "../state/desk.ts";
import { editFile } from "../state/edits.ts";
import { TextField } from "../ui/fields.tsx";
import { DayFold } from "./day.tsx";
import { FoesCard } from "./foes.tsx";
import { HazardsFold } from "./hazards.tsx";
import { ObjectiveFold } from "./objective.tsx";
import { PartyCard } from "./party.tsx";
import { SceneFold } from "./scene.tsx";
import { DiceFold, RulingsFold, TacticsFold } from "./settings.tsx";
import { TextCard, TextFold } from "./text.tsx";

export function Builder(): JSX.Element {
  const built = hasBuilder(file.value);
  const { system = "" } = file.value;
  const layout = LAYOUTS[system];
  return (
    <div class="builder">
      <section class="card title row">
        <TextField
          label="Name of the encounter"
          unlabelled
          placeholder="Name this encounter"
          maxLength={MAX_NAME_LENGTH}
          value={file.value.name}
          onChange={(name) => editFile("rename the encounter", { name })}
        />
        <SaveEncounter />
        <ShareButton work={work.value} />
      </section>
      {built && <PartyCard />}
      {built && <FoesCard />}
      {layout && <BirthrightForms key={system} system={system} layout={layout} />}
      {!built && !layout && <TextCard />}
      <section class="card folds" aria-label="Settings">
        {built && <SceneFold />}
        {built && <HazardsFold />}
        {built && <ObjectiveFold />}
        {built && <DayFold />}
        {built && <TacticsFold />}
        {built && <RulingsFold />}
        <DiceFold />
        {(built || layout) && <TextFold />}
      </section>
    </div>
  );
}
