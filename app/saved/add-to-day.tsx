import type { JSX } from "preact";
import { groupsInWords } from "../model/day.ts";
import { withHomebrew } from "../model/homebrew.ts";
import { missingAllies, withDayExtended } from "../model/joining.ts";
import type { KeptWork } from "../model/shelf.ts";
import { show } from "../state/address.ts";
import { encounters, file } from "../state/desk.ts";
import { setFile } from "../state/edits.ts";
import { notify } from "../state/notices.ts";
import { savedMonsters } from "../state/shelf.ts";
import { Dialog } from "../ui/dialog.tsx";

export function addToDay({ name, item }: KeptWork, bringAllies: boolean): void {
  const { scenario, told } = withDayExtended(file.value, name, item.scenario, bringAllies);
  const first = encounters.value.filter(({ foes }) => foes.length > 0).length;
  if (!setFile(`add ${name} to the day`, withHomebrew(scenario, savedMonsters.value), first)) return;
  show("encounter");
  if (told.length > 0) notify({ text: told.join(" "), lasting: true });
}

export function AlliesDialog({ saved, onClose }: { saved: KeptWork; onClose(): void }): JSX.Element {
  const allies = groupsInWords(missingAllies(file.value, saved.item.scenario));
  const add = (bringAllies: boolean) => (): void => {
    onClose();
    addToDay(saved, bringAllies);
  };
  const footer = (
    <>
      <button type="button" onClick={add(false)}>
        Leave them out
      </button>
      <button type="button" class="main" onClick={add(true)}>
        Bring them for the whole day
      </button>
    </>
  );
  return (
    <Dialog title="What of its allies?" onClose={onClose} footer={footer}>
      <p>
        {saved.name} has allies that the day lacks: {allies}. Allies fight in every encounter of a day, and cannot join only one.
      </p>
    </Dialog>
  );
}
