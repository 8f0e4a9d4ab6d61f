import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { runSuggest, type Suggestion } from "../../analysis/suggest.ts";
import type { ScenarioFile } from "../../sim/havenshield/file.ts";
import { withoutStaleNames } from "../model/cast.ts";
import { withEncounter } from "../model/day.ts";
import { withHomebrew } from "../model/homebrew.ts";
import { cards, homebrew } from "../state/bestiary.ts";
import { encounterAt, file, subjectOf } from "../state/desk.ts";
import { replaceFile, withGroups } from "../state/edits.ts";
import { pool, useJob } from "../state/lab.ts";
import { tell } from "../state/notices.ts";
import { savedMonsters } from "../state/shelf.ts";
import { sortsOf } from "../ui/bestiary-list.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Select } from "../ui/fields.tsx";
import { freshEncounter, GradeChoice, Options } from "./options.tsx";

const KINDS = ["monster", "animal", "homebrew"];

/** Other foes will take their place, so nothing may name the present ones. */
function withoutFoesNamed(fight: ScenarioFile): ScenarioFile {
  return withoutStaleNames({ ...fight, foes: [] }).scenario;
}

export function SuggestDialog({ onClose }: { onClose(): void }): JSX.Element {
  const [difficulty, setDifficulty] = useState("average");
  const [sort, setSort] = useState<string>();
  const [pinned, setPinned] = useState<string>();
  const [deal, setDeal] = useState(1);
  const hasParty = file.value.party.length > 0;
  const job = useJob<Suggestion[]>(
    async (signal, publish) => {
      const found: Suggestion[] = [];
      const onSuggestion = (suggestion: Suggestion): void => {
        found.push(suggestion);
        publish([...found]);
      };
      const subject = subjectOf({ ...withoutFoesNamed(freshEncounter()), bestiary: homebrew.peek() });
      const filter = KINDS.includes(sort ?? "") ? { kind: sort } : { tag: sort };
      if (hasParty)
        await runSuggest(subject, pool, { difficulty, ...filter, with: pinned, count: 1, seed: `deal ${deal}`, signal, onSuggestion });
      return found;
    },
    [difficulty, sort, pinned, deal],
  );
  const use = ({ name, troops }: Suggestion): void => {
    const foes = troops.map(({ id, count }) => ({ monster: id, ...(count > 1 ? { count } : {}) }));
    // The names go with the old foes, as they did in the search.
    const emptied = withoutStaleNames(withGroups("foes", []));
    const scenario = withHomebrew(withEncounter(emptied.scenario, encounterAt.value, { foes }), savedMonsters.value, foes);
    replaceFile(`use ${name}`, scenario, { onDone: () => tell(emptied.told) });
    onClose();
  };
  const names = new Map(cards.value.map(({ id, name }) => [id, name]));
  const footer = (
    <button type="button" onClick={() => setDeal(deal + 1)}>
      Show me others
    </button>
  );
  return (
    <Dialog title="Suggest foes for this party" onClose={onClose} footer={footer}>
      <GradeChoice grade={difficulty} onChoose={setDifficulty} />
      <div class="form">
        <Select
          label="Sort of creature"
          blank="Any"
          options={[...new Set(cards.value.flatMap(sortsOf))].sort()}
          value={sort}
          onChange={setSort}
        />
        <Select
          label="Must include"
          blank="Anything"
          options={[...names.keys()]}
          words={(id) => names.get(id) ?? id}
          value={pinned}
          onChange={setPinned}
        />
      </div>
      <Options
        job={job}
        none={
          hasParty ? "Nothing that was tried makes this grade. Ask for others, or widen the search." : "Add a character to the party first."
        }
        onUse={use}
      />
    </Dialog>
  );
}
