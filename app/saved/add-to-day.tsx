import type { JSX } from "preact";
import { groupsInWords, isBlank } from "../model/day.ts";
import { withHomebrew } from "../model/homebrew.ts";
import { type AlliesBrought, missingAllies, withDayExtended } from "../model/joining.ts";
import type { KeptWork } from "../model/shelf.ts";
import { show } from "../state/address.ts";
import { encounters, file } from "../state/desk.ts";
import { setFile } from "../state/edits.ts";
import { tell } from "../state/notices.ts";
import { savedMonsters } from "../state/shelf.ts";
import { Dialog } from "../ui/dialog.tsx";

export function addToDay({ name, item }: KeptWork, where: AlliesBrought): void {
  const { scenario, told } = withDayExtended(file.value, name, item.scenario, where);
  const first = encounters.value.filter((each) => !isBlank(each)).length;
  if (!setFile(`add ${name} to the day`, withHomebrew(scenario, savedMonsters.value), first)) return;
  show("encounter");
  tell(told);
}

export function AlliesDialog({ saved, onClose }: { saved: KeptWork; onClose(): void }): JSX.Element {
  const allies = groupsInWords(missingAllies(file.value, saved.item.scenario));
  const add = (where: AlliesBrought) => (): void => {
    onClose();
    addToDay(saved, where);
  };
  const footer = (
    <>
      <button type="button" onClick={add("nowhere")}>
        Leave them out
      </button>
      {saved.item.scenario.encounters === undefined && (
        <button type="button" onClick={add("there")}>
          Only in that encounter
        </button>
      )}
      <button type="button" class="main" onClick={add("all day")}>
        Bring them for the whole day
      </button>
    </>
  );
  return (
    <Dialog title="What of its allies?" onClose={onClose} footer={footer}>
      <p>
        {saved.name} has allies that the day lacks: {allies}. Those who come for the whole day fight in every encounter.
      </p>
    </Dialog>
  );
}
