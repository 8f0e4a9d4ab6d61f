import type { JSX } from "preact";
import type { Objective } from "../../sim/havenshield/terms/adventure.ts";
import { MAX_ROUNDS } from "../../sim/havenshield/terms/limits.ts";
import { objectiveWords } from "../../sim/havenshield/words/adventure.ts";
import { foesAmong, friendsAmong, type Member, namesAmong } from "../model/cast.ts";
import { patched, unlessEmpty } from "../model/work.ts";
import { cast, encounter, ofEncounter } from "../state/desk.ts";
import { editEncounter } from "../state/edits.ts";
import { faultUnder, pathOf } from "../state/faults.ts";
import { Fault } from "../ui/blocks.tsx";
import { Several } from "../ui/fields.tsx";
import { Fold } from "../ui/fold.tsx";
import { NumberField } from "../ui/number-field.tsx";

/** Beyond this many, single members of a family are not offered. */
const MOST_NAMES = 12;

interface NamesProps {
  label: string;
  help: string;
  among: readonly Member[];
  value: string[] | undefined;
  onChange(names: string[]): void;
}

export function Names({ among, ...field }: NamesProps): JSX.Element | null {
  const names = namesAmong(among);
  const options = names.length > MOST_NAMES ? [...new Set(among.map(({ family }) => family))] : names;
  const words = (name: string): string => (among.filter(({ family }) => family === name).length > 1 ? `Every ${name}` : name);
  return options.length === 0 && field.value === undefined ? null : <Several {...field} options={options} words={words} />;
}

function ObjectiveFields(): JSX.Element {
  const { objective = {} } = encounter.value;
  const set = (changes: Objective): void => editEncounter("change the objective", { objective: unlessEmpty(patched(objective, changes)) });
  const rounds = { placeholder: "–", min: 1, max: MAX_ROUNDS };
  return (
    <div class="form">
      <p class="note wide">All that you choose must be met. Both sides play for it.</p>
      <Names
        label="Slay"
        help="Their fall wins the fight, whoever else is standing."
        among={foesAmong(cast.value)}
        value={objective.slay}
        onChange={(slay) => set({ slay })}
      />
      <Names
        label="Protect"
        help="If one of them falls, the objective is missed."
        among={friendsAmong(cast.value)}
        value={objective.protect}
        onChange={(protect) => set({ protect })}
      />
      <NumberField label="Hold out for rounds" {...rounds} value={objective.survive} onChange={(survive) => set({ survive })} />
      <NumberField label="Be done by round" {...rounds} value={objective.within} onChange={(within) => set({ within })} />
    </div>
  );
}

export function ObjectiveFold(): JSX.Element {
  const { objective, foes } = encounter.value;
  const usual = foes.length === 0 ? "get through" : "beat the foes";
  return (
    <Fold title={ofEncounter("Objective")} gist={objective === undefined ? usual : objectiveWords(objective)}>
      {() => (
        <>
          <ObjectiveFields />
          <Fault text={faultUnder(pathOf("objective"))} />
        </>
      )}
    </Fold>
  );
}
