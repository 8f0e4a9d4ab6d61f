import type { JSX } from "preact";
import { SuggestDialog } from "../advice/suggest.tsx";
import { TuneDialog } from "../advice/tune.tsx";
import { encounterAt, groupsOf, opened } from "../state/desk.ts";
import { Opener } from "../ui/dialog.tsx";
import { BestiaryDialog } from "./bestiary-dialog.tsx";
import { AddEncounter, DayControls } from "./day.tsx";
import { Groups } from "./groups.tsx";

export function FoesCard(): JSX.Element {
  return (
    <section class="card" aria-labelledby="foes">
      <div class="heading">
        <h2 id="foes" tabIndex={-1}>
          Foes
        </h2>
        <AddEncounter />
      </div>
      <DayControls />
      {groupsOf("foes").length === 0 && (
        <p class="note">Nobody yet. Add foes from the bestiary, or ask for a suggestion. A room with a trap needs none.</p>
      )}
      <Groups key={encounterAt.value} side="foes" />
      <div class="row">
        <Opener label="Add foes" class="main">
          {(close) => <BestiaryDialog side="foes" onClose={close} />}
        </Opener>
        <Opener label="Suggest foes">{(close) => <SuggestDialog onClose={close} />}</Opener>
        <Opener label="Tune difficulty" disabled={opened.value.fault !== undefined || groupsOf("foes").length === 0}>
          {(close) => <TuneDialog onClose={close} />}
        </Opener>
      </div>
    </section>
  );
}
