// The fields for one value of a Birthright scenario.
import type { JSX } from "preact";
import type { Control } from "../../sim/controls.ts";
import type { Path } from "../../sim/errors.ts";
import { isRecord } from "../../sim/schema.ts";
import { Fault } from "../ui/blocks.tsx";
import { ControlField } from "../ui/control-field.tsx";
import { NumberField } from "../ui/number-field.tsx";
import { openScenario, useEdit } from "./edit.ts";
import { ITEMS, listNamedBy, namesUnder, spelling } from "./names.ts";

export interface ValueProps {
  control: Control;
  path: Path;
  value: unknown;
}

/** A mount or a companion is held as a stat block, which may be only a name. */
function shownAs(value: unknown): unknown {
  return isRecord(value) && Object.keys(value).join() === "monster" ? value.monster : value;
}

/** Whether a form can show this value whole. */
export function hasField({ key, input }: Control, value: unknown): boolean {
  return input.type !== "other" || (listNamedBy(key) !== undefined && !isRecord(shownAs(value)));
}

/** A level for each regent. */
export function Holdings({ control: { label, input }, path, value }: ValueProps): JSX.Element | null {
  const { edit, fault } = useEdit();
  if (input.type !== "byName") return null;
  const levels = new Map(Object.entries((value ?? {}) as Record<string, number>));
  const regents = namesUnder("regents", openScenario());
  const holders = regents.map((regent) => [...levels.keys()].find((name) => spelling(name, regents) === regent) ?? regent);
  return (
    <fieldset class="wide">
      <legend>{label}</legend>
      <div class="form">
        {[...new Set([...holders, ...levels.keys()])].map((name) => (
          <NumberField
            key={name}
            label={name}
            placeholder="none"
            min={input.min}
            max={input.max}
            value={levels.get(name)}
            onChange={(level) => edit(`change the ${label.toLowerCase()} of ${name}`, [...path, name], level)}
          />
        ))}
      </div>
      <Fault text={fault} />
    </fieldset>
  );
}

/** Where it names another part of the scenario, it is a choice among those. */
export function Value({ control, path, value }: ValueProps): JSX.Element {
  const { edit, fault } = useEdit();
  const { key, label, about, page, input } = control;
  const list = ["text", "line", "other"].includes(input.type) ? listNamedBy(key) : undefined;
  const options = list === undefined ? [] : namesUnder(list, openScenario());
  const spelt = (name: unknown): unknown =>
    Array.isArray(name) ? name.map(spelt) : typeof name === "string" ? spelling(name, options) : name;
  const choice: Control = {
    ...control,
    input: { type: input.type === "line" ? "several" : "choice", options },
    // Without its monster, the entry would turn into a character.
    optional: control.optional && key !== "monster",
  };
  return (
    <>
      <ControlField
        control={list === undefined ? control : choice}
        help={page === "" ? about : `${about} (p. ${page})`}
        words={list === undefined ? undefined : String}
        suggestions={ITEMS[key] && Object.keys(ITEMS[key])}
        value={list === undefined ? value : spelt(shownAs(value))}
        onChange={(next) => edit(`change “${label}”`, path, next)}
      />
      {fault && (
        <div class="wide">
          <Fault text={fault} />
        </div>
      )}
    </>
  );
}
