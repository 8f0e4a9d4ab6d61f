// `compare`, `sweep` and `sensitivity`, on the open encounter under the user's rules.

import { signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { runCompare } from "../../analysis/compare/compare.ts";
import { usualFights } from "../../analysis/sampling.ts";
import { runSensitivity, type SensitivityResult } from "../../analysis/sensitivity.ts";
import { runSweep } from "../../analysis/sweep.ts";
import { compareContent } from "../../reports/studies/compare.ts";
import { sensitivityContent } from "../../reports/studies/sensitivity.ts";
import { sweepContent } from "../../reports/studies/sweep.ts";
import { withInputs } from "../../scenario/load.ts";
import type { Subject } from "../../scenario/subject.ts";
import type { ScenarioFile } from "../../sim/havenshield/file.ts";
import { hasBuilder, titleOf } from "../model/work.ts";
import { show } from "../state/address.ts";
import { file, opened, subjectOf, work } from "../state/desk.ts";
import { edition, isTheBook, sourceOf } from "../state/edition.ts";
import { replaceFile } from "../state/edits.ts";
import { pool } from "../state/lab.ts";
import { tried } from "../state/notices.ts";
import { TextField } from "../ui/fields.tsx";
import { type Range, Ranges, varyOf } from "./ranges.tsx";
import { Study, type Watched } from "./study.tsx";

const MOST_AXES = 2;
/** As a share of the fights that one scenario gets. */
const FIRST_LOOK = 1 / 100;
const axes = signal<readonly Range[]>([]);

/** The rules are Havenshield's, so another game's scenario is studied as it is. */
function hasRules(): boolean {
  return !isTheBook.value && hasBuilder(file.value);
}

function underTheRules(): Subject {
  const subject = subjectOf(file.peek());
  return hasRules() ? subject.variantFrom(sourceOf(edition.peek())).subject : subject;
}

function About({ text, children }: { text: string; children?: ComponentChildren }): JSX.Element {
  return (
    <div class="card">
      <p>
        {text} It plays <a href="#encounter">{titleOf(work.value)}</a>
        {hasRules() ? ", with your rules laid over it." : ", as it is."}
      </p>
      {children}
    </div>
  );
}

function applyToEncounter(): void {
  tried("your rules cannot be applied", () => {
    const scenario = withInputs(underTheRules().inputs, (system, valid) => system.concise(valid) as ScenarioFile);
    replaceFile("apply your rules", scenario, { onDone: () => show("encounter") });
  });
}

export function ComparePanel(): JSX.Element {
  if (!hasRules()) return <About text="Change a rule, to see what it does to one Havenshield encounter." />;
  const { seed, fights } = work.value;
  return (
    <>
      <About text="What do your rules do to one encounter, on the same dice?">
        <button type="button" onClick={applyToEncounter}>
          Apply them to the encounter
        </button>
      </About>
      <Study
        run={(watched) =>
          runCompare(subjectOf(file.peek()), [{ name: "Your rules", subject: underTheRules() }], pool, { ...watched, seed, fights })
        }
        inputs={[work.value, edition.value]}
        contentOf={compareContent}
      />
    </>
  );
}

function rangesOfEncounter(): Range[] {
  const foes = hasBuilder(file.value) ? (opened.value.scenario?.foes ?? []) : [];
  const ofFoes = foes.flatMap(({ name }, index) => [
    { path: `foes.${index}.count`, label: `${name}: number`, values: "1..10" },
    { path: `foes.${index}.health`, label: `${name}: health`, values: "x0.5..x2:0.25" },
  ]);
  return hasBuilder(file.value) ? [...ofFoes, { path: "party.*.level", label: "The party's level", values: "1..10" }] : [];
}

export function SweepPanel(): JSX.Element {
  const [vary, setVary] = useState<string[]>();
  const choose = (next: readonly Range[]): void => {
    axes.value = next;
  };
  const add = (typed: string | undefined): void => {
    const [path, values = ""] = typed?.split(/\s*=\s*(.*)/) ?? [];
    if (path) choose([...axes.value.filter((range) => range.path !== path), { path, label: path, values }]);
  };
  return (
    <>
      <About text="How do the results move with one value, or with two?">
        <Ranges ranges={axes.value} most={MOST_AXES} others={rangesOfEncounter()} onChange={choose} />
        {axes.value.length < MOST_AXES && (
          <TextField label="Or any path" placeholder="foes.0.attk=8..14" whenDone value={undefined} onChange={add} />
        )}
        <button type="button" class="main" disabled={axes.value.length === 0} onClick={() => setVary(varyOf(axes.value))}>
          Play the sweep
        </button>
      </About>
      {vary && (
        <Study
          run={(watched) => runSweep(underTheRules(), pool, { ...watched, vary, seed: work.peek().seed })}
          inputs={[vary, work.value, edition.value]}
          contentOf={sweepContent}
        />
      )}
    </>
  );
}

/** The whole study can take minutes, so a rough one comes first. */
async function sensitivityInTwoLooks(watched: Watched, publish: (rough: SensitivityResult) => void): Promise<SensitivityResult> {
  const [subject, options] = [underTheRules(), { ...watched, seed: work.peek().seed }];
  publish(await runSensitivity(subject, pool, { ...options, fights: Math.ceil(FIRST_LOOK * usualFights(subject.loaded.scenario)) }));
  return runSensitivity(subject, pool, options);
}

export function SensitivityPanel(): JSX.Element {
  return (
    <>
      <About text="Which rulings, tactics, stats and abilities does the result hang on?" />
      <Study run={sensitivityInTwoLooks} inputs={[work.value, edition.value]} contentOf={sensitivityContent} />
    </>
  );
}
