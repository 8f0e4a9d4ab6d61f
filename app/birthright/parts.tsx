// Forms for the parts of a Birthright scenario that hold other parts.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Control } from "../../sim/controls.ts";
import type { Path } from "../../sim/errors.ts";
import { idWords, listed, titleCase } from "../../sim/names.ts";
import { faultUnder } from "../state/faults.ts";
import { Fault } from "../ui/blocks.tsx";
import { keyInWords } from "../ui/fields.tsx";
import { Fold } from "../ui/fold.tsx";
import { Stepper } from "../ui/number-field.tsx";
import { openScenario, useEdit } from "./edit.ts";
import { LABELS_WITHIN, LISTS, type ListLayout } from "./layout.ts";
import type { Entry } from "./names.ts";
import { Holdings, hasField, Value, type ValueProps } from "./value.tsx";

interface PartsProps {
  controls: readonly Control[];
  path: Path;
  entry: Entry;
}

/** As `regents.units`, whichever regent's it is. */
function placeOf(path: Path): string {
  return path.filter((key) => typeof key === "string").join(".");
}

/** The controls for these keys, in this order, as they are labelled under `path`. */
export function controlsFor(keys: readonly string[], controls: readonly Control[], path: Path): Control[] {
  const own = LABELS_WITHIN[placeOf(path)];
  return keys.flatMap((key) =>
    controls.filter((control) => control.key === key).map((control) => ({ ...control, label: own?.[key] ?? control.label })),
  );
}

function Part({ control, path, value }: ValueProps): JSX.Element {
  const { label, input } = control;
  if (input.type === "byName") return <Holdings control={control} path={path} value={value} />;
  if (input.type === "entries")
    return (
      <fieldset class="wide">
        <legend>{label}</legend>
        <Entries control={control} path={path} value={value} />
      </fieldset>
    );
  if (input.type !== "group") return <Value control={control} path={path} value={value} />;
  return (
    <Fold title={label} gist={value === undefined ? undefined : "changed"} class="inner wide">
      {() => <Parts controls={input.controls} path={path} entry={(value ?? {}) as Entry} />}
    </Fold>
  );
}

export function Parts({ controls, path, entry }: PartsProps): JSX.Element {
  return (
    <div class="form">
      {controls.map((control) => (
        <Part key={control.key} control={control} path={[...path, control.key]} value={entry[control.key]} />
      ))}
    </div>
  );
}

function EntryForm({ controls, path, entry, layout }: PartsProps & { layout: ListLayout }): JSX.Element {
  const usable = controls.filter(({ key, input }) => key !== "count" && (input.type !== "entries" || placeOf([...path, key]) in LISTS));
  const keys = usable.filter((control) => hasField(control, entry[control.key])).map(({ key }) => key);
  const more = (layout.more?.(entry) ?? keys).filter((key) => keys.includes(key) && !layout.first(entry).includes(key));
  // A value stays in sight when a change to another leaves it out of place, so that it can be cleared.
  const strays = Object.keys(entry).filter((key) => keys.includes(key) && !more.includes(key));
  const first = [...new Set([...layout.first(entry), ...strays])];
  const textOnly = Object.keys(entry).filter((key) => key !== "count" && !keys.includes(key));
  const given = more.filter((key) => key in entry).length;
  return (
    <div class="inset">
      <Parts controls={controlsFor(first, controls, path)} path={path} entry={entry} />
      {more.length > 0 && (
        <Fold title="More" gist={given > 0 ? `${given} given` : undefined} class="inner">
          {() => <Parts controls={controlsFor(more, controls, path)} path={path} entry={entry} />}
        </Fold>
      )}
      {textOnly.length > 0 && <p class="note">To change its {listed(textOnly.map(keyInWords))}, open “As text” below.</p>}
    </div>
  );
}

export function Entries({ control: { input }, path, value = [] }: ValueProps): JSX.Element | null {
  const [openAt, setOpenAt] = useState<number>();
  const { edit, fault } = useEdit();
  if (input.type !== "entries") return null;
  const [{ controls }, entries, layout] = [input, value as Entry[], LISTS[placeOf(path)]];
  const count = controls.find(({ key }) => key === "count")?.input;
  const row = (entry: Entry, index: number): JSX.Element => {
    const [at, title] = [[...path, index], layout.title(entry)];
    const gist = controlsFor(layout.gist, controls, path).flatMap(({ key, label, input: { type } }) => {
      if (!(key in entry) || titleCase(String(entry[key])) === title) return [];
      const text = [entry[key]].flat().join(", ");
      return [`${label}:\u00a0${type === "choice" || type === "several" ? idWords(text) : text}`];
    });
    const change = (label: string, next: Entry[], open?: number): void => void (edit(label, path, next) && setOpenAt(open));
    return (
      <li key={index}>
        <div class={count === undefined ? "creature" : "group"}>
          {count?.type === "whole" && (
            <Stepper
              label={`Number of ${title}`}
              min={count.min}
              max={count.max}
              value={Number(entry.count ?? 1)}
              onChange={(next) => edit(`change the number of ${title}`, [...at, "count"], next === 1 ? undefined : next)}
            />
          )}
          <button
            type="button"
            class="named"
            aria-expanded={openAt === index}
            onClick={() => setOpenAt(openAt === index ? undefined : index)}
          >
            <b>{title}</b> <small>{gist.join(" · ")}</small>
          </button>
          <button
            type="button"
            class="icon"
            aria-label={`Remove ${title}`}
            onClick={() => change(`remove ${title}`, entries.toSpliced(index, 1))}
          >
            ×
          </button>
        </div>
        {path.length === 1 && <Fault text={faultUnder(at)} />}
        {openAt === index && <EntryForm controls={controls} path={at} entry={entry} layout={layout} />}
        {openAt === index && layout.ordered && index > 0 && (
          <button
            type="button"
            class="quiet"
            onClick={() => change(`move ${title} up`, entries.toSpliced(index - 1, 2, entry, entries[index - 1]), index - 1)}
          >
            Move {title} up
          </button>
        )}
      </li>
    );
  };
  return (
    <>
      {entries.length > 0 && <ul class="entries">{entries.map(row)}</ul>}
      <div class="row">
        {Object.entries(layout.adds).map(([label, make]) => (
          <button
            key={label}
            type="button"
            onClick={() => edit(label.toLowerCase(), path, [...entries, make(openScenario())]) && setOpenAt(entries.length)}
          >
            {label}
          </button>
        ))}
      </div>
      <Fault text={fault} />
    </>
  );
}
