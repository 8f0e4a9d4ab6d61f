// When a group of foes or allies joins the fight.

import type { JSX } from "preact";
import type { GroupEntry } from "../../sim/havenshield/schema/monsters.ts";
import { type Cues, cuesOf } from "../../sim/havenshield/terms/adventure.ts";
import { MAX_ROUNDS } from "../../sim/havenshield/terms/limits.ts";
import { arrivalWords } from "../../sim/havenshield/words/adventure.ts";
import { arrivalOf, namesAmong } from "../model/cast.ts";
import { cast } from "../state/desk.ts";
import { Select } from "../ui/fields.tsx";
import { Fold } from "../ui/fold.tsx";
import { NumberField } from "../ui/number-field.tsx";

interface ArrivalProps {
  entry: GroupEntry;
  edit(changes: Partial<GroupEntry>): void;
}

function CueFields({ entry, edit }: ArrivalProps): JSX.Element {
  const cues = cuesOf(entry.arrives ?? {});
  const set = (changes: Cues): void => edit({ arrives: arrivalOf({ ...cues, ...changes }) });
  const others = { blank: "Nobody", options: namesAmong(cast.value.filter((who) => who.entry !== entry)), words: String };
  return (
    <div class="form">
      <p class="note wide">They join as a round begins, by whichever of these comes first.</p>
      <NumberField label="In round" placeholder="–" min={1} max={MAX_ROUNDS} value={cues.round} onChange={(round) => set({ round })} />
      <NumberField
        label="After escalation"
        placeholder="–"
        min={1}
        max={100}
        value={cues.escalation}
        onChange={(escalation) => set({ escalation })}
      />
      <Select label="After the fall of" {...others} value={cues.falls} onChange={(falls) => set({ falls })} />
      <Select label="At half health of" {...others} value={cues.bloodied} onChange={(bloodied) => set({ bloodied })} />
      {typeof entry.arrives === "object" && (
        <NumberField
          label="Rounds on the way"
          placeholder={0}
          min={0}
          max={MAX_ROUNDS}
          value={cues.after}
          onChange={(after) => set({ after: after || undefined })}
        />
      )}
    </div>
  );
}

export function ArrivalFold(props: ArrivalProps): JSX.Element {
  const { arrives } = props.entry;
  return (
    <Fold title="When they arrive" gist={arrives === undefined ? "there from the start" : arrivalWords(arrives)} class="inner wide">
      {() => <CueFields {...props} />}
    </Fold>
  );
}
