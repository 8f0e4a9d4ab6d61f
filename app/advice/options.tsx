// What suggesting and tuning share: a grade to aim at, and encounters to choose from.
import type { JSX } from "preact";
import { countText, figure, intervalText } from "../../analysis/figures.ts";
import { CONFIRMING_FIGHTS, type Graded } from "../../analysis/grading.ts";
import { GRADES } from "../../sim/fights/outcomes.ts";
import type { ScenarioFile } from "../../sim/havenshield/file.ts";
import { alone } from "../model/day.ts";
import { patched } from "../model/work.ts";
import { encounterAt, file } from "../state/desk.ts";
import type { Job } from "../state/lab.ts";
import { Fault } from "../ui/blocks.tsx";
import { inWords } from "../ui/fields.tsx";
import { GradeBar } from "../ui/grade.tsx";
import { Tabs } from "../ui/tabs.tsx";

const SHOWN = { win: "win", anyDown: "a drop", disaster: "a disaster" };

/** The encounter in the builder, from its start. */
export function freshEncounter(): ScenarioFile {
  return patched(alone(file.peek(), encounterAt.peek()), { start: undefined });
}

export function GradeChoice({ grade, onChoose }: { grade: string; onChoose(grade: string): void }): JSX.Element {
  const grades: readonly string[] = GRADES;
  return (
    <Tabs label="Difficulty" names={grades.map(inWords)} chosen={grades.indexOf(grade)} onChoose={(index) => onChoose(grades[index])} />
  );
}

interface OptionsProps<Option> {
  job: Job<readonly Option[]>;
  none: string;
  onUse(option: Option): void;
}

export function Options<Option extends Graded & { name: string; shape?: string; sound?: boolean }>({
  job,
  none,
  onUse,
}: OptionsProps<Option>): JSX.Element {
  const { status, fault } = job;
  const options = status === "stale" ? [] : (job.value ?? []);
  const searching = status === "stale" || status === "partial";
  return (
    <div data-status={status}>
      {options[0]?.sound === false && <p class="fault">{none}</p>}
      <ul class="entries">
        {options.map((option) => (
          <li key={option.name} class="option">
            <p>
              <b>{option.name}</b> {option.shape && <span class="tag">{option.shape}</span>}
              <br />
              {Object.entries(SHOWN).map(([id, label]) => (
                <span key={id} class="odds">
                  {label} {figure(option.metrics[id], "rate")} <small>{intervalText(option.metrics[id], "rate")}</small>{" "}
                </span>
              ))}
            </p>
            <button type="button" aria-label={`Use ${option.name}`} onClick={() => onUse(option)}>
              Use
            </button>
            <GradeBar grades={option.grades} />
          </li>
        ))}
      </ul>
      <p role="status">
        {searching && <progress aria-label="Searching" />} {searching ? "Searching…" : status === "done" && options.length === 0 && none}
      </p>
      <Fault text={fault} />
      <p class="note">
        Each was played again on {countText(CONFIRMING_FIGHTS)} fresh fights. To make the grade, its label must clearly be that one, and the
        party must win most of them. The bar runs from the easiest grade to the hardest.
        {file.value.encounters && " The party comes to it fresh, whatever else the day holds."}
      </p>
    </div>
  );
}
