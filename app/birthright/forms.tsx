// Birthright's armies, realms and parties, as forms that are made from their schemas.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { controlOf } from "../../sim/controls.ts";
import { systemNamed } from "../../sim/systems.ts";
import { scenarioOf } from "../model/work.ts";
import { show } from "../state/address.ts";
import { openWork } from "../state/edits.ts";
import { Select } from "../ui/fields.tsx";
import { Fold } from "../ui/fold.tsx";
import { openScenario } from "./edit.ts";
import { LABELS, LAYOUTS, type Layout } from "./layout.ts";
import { controlsFor, Entries, Parts } from "./parts.tsx";

export function BirthrightForms({ system, layout }: { system: string; layout: Layout }): JSX.Element {
  const controls = useMemo(() => {
    const { input } = controlOf(system, systemNamed(system).schema, LABELS);
    return input.type === "group" ? input.controls : [];
  }, [system]);
  const scenario = openScenario();
  const settings = controlsFor(layout.settings, controls, []);
  const given = settings.filter(({ key }) => key in scenario).map(({ label }) => label.toLowerCase());
  return (
    <>
      {controlsFor(layout.lists, controls, []).map((control) => (
        <section key={control.key} class="card birthright" aria-label={control.label}>
          <h2>{control.label}</h2>
          {control.key === "regents" && <p class="note">The figures are those of the first regent.</p>}
          <Entries control={control} path={[control.key]} value={scenario[control.key]} />
        </section>
      ))}
      <section class="card folds birthright" aria-label={layout.setting}>
        <Fold title={layout.setting} gist={given.length === 0 ? "the defaults" : `given: ${given.join(", ")}`}>
          {() => <Parts controls={settings} path={[]} entry={scenario} />}
        </Fold>
      </section>
    </>
  );
}

export function NewBirthright(): JSX.Element {
  const start = (system: string | undefined): void => {
    const layout = LAYOUTS[system ?? ""];
    if (layout === undefined) return;
    openWork(
      { scenario: scenarioOf({ system, ...layout.start }) },
      { label: `start a new ${layout.label.toLowerCase()}`, onDone: () => show("encounter") },
    );
  };
  return (
    <Select
      label="New in Birthright"
      unlabelled
      blank="New in Birthright…"
      options={Object.keys(LAYOUTS)}
      words={(system) => LAYOUTS[system]?.label ?? system}
      value={undefined}
      onChange={start}
    />
  );
}
