import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type GradeChange, regrade } from "../../analysis/tune/regrade.ts";
import { assign, parseAssignment } from "../../scenario/paths.ts";
import type { ScenarioFile } from "../../sim/havenshield/file.ts";
import { subjectOf, work } from "../state/desk.ts";
import { editCast, replaceFile, withGroups } from "../state/edits.ts";
import { pool, useJob } from "../state/lab.ts";
import { run } from "../state/run.ts";
import { Dialog } from "../ui/dialog.tsx";
import { inWords } from "../ui/fields.tsx";
import { freshEncounter, GradeChoice, Options } from "./options.tsx";

export function TuneDialog({ onClose }: { onClose(): void }): JSX.Element {
  const now = run.peek().value?.result.difficulty;
  const [difficulty, setDifficulty] = useState(now === "average" ? "difficult" : "average");
  const job = useJob((signal) => regrade(subjectOf(freshEncounter()), difficulty, pool, { seed: work.peek().seed, signal }), [difficulty]);
  const use = ({ set }: GradeChange): void => {
    const { foes = [] } = set.map(parseAssignment).reduce<unknown>((data, each) => assign(data, each), freshEncounter()) as ScenarioFile;
    editCast("tune the foes", withGroups("foes", foes), replaceFile);
    onClose();
  };
  return (
    <Dialog title="Tune this encounter" onClose={onClose}>
      <p>
        {now && `It is ${inWords(now).toLowerCase()} now. `}Choose a grade, and the lab looks for numbers or health of these foes that give
        it.
      </p>
      <GradeChoice grade={difficulty} onChoose={setDifficulty} />
      <Options job={job} none="Nothing that was tried clearly gives this grade. These came nearest." onUse={use} />
    </Dialog>
  );
}
