// Labelled inputs. Each keeps what is being typed.

import type { ComponentChildren, JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { capitalised, keyWords } from "../../sim/names.ts";
import { optionWords } from "../../sim/setting-words.ts";
import { afterPress } from "./taps.ts";

export function inWords(id: string): string {
  return capitalised(optionWords(id));
}

const KEY_WORDS: Readonly<Record<string, string>> = {
  count: "number",
  arrives: "arrival",
  primary: "Primary Attributes",
  backup: "second weapon",
  armor: "armour",
  named: "standing",
  hd: "HD",
  ap: "AP",
  attk: "Attk",
  crit: "Crit",
  without: "abilities",
};

/** A file's key as the forms call it, for the middle of a sentence. */
export function keyInWords(key: string): string {
  return KEY_WORDS[key] ?? keyWords(key);
}

export interface Labelled {
  label: string;
  /** Only screen readers get the label. */
  unlabelled?: boolean;
  help?: ComponentChildren;
  /** It takes a whole row. */
  wide?: boolean;
}

type Wiring = { id: string; "aria-describedby"?: string; "aria-invalid"?: boolean };

export function Field({
  label,
  unlabelled,
  help,
  wide,
  fault,
  children,
}: Labelled & { fault?: string; children: (wiring: Wiring) => JSX.Element }): JSX.Element {
  const id = useId();
  const note = fault ?? help;
  return (
    <div class={wide ? "field wide" : "field"}>
      <label for={id} class={unlabelled ? "unseen" : undefined}>
        {label}
      </label>
      {children({ id, "aria-describedby": note ? `${id}-note` : undefined, "aria-invalid": fault === undefined ? undefined : true })}
      {note && (
        <small id={`${id}-note`} class={fault === undefined ? undefined : "fault"}>
          {note}
        </small>
      )}
    </div>
  );
}

interface TextProps extends Labelled {
  value: string | undefined;
  onChange(value: string | undefined): void;
  placeholder?: string;
  suggestions?: readonly string[];
  /** Passed on only when it is finished, for text that means nothing half typed. */
  whenDone?: boolean;
  maxLength?: number;
  /** For a paragraph. */
  lines?: number;
  fault?: string;
}

export function TextField(props: TextProps): JSX.Element {
  const { value, onChange, placeholder, suggestions, whenDone, maxLength = 120, lines, ...field } = props;
  const [draft, setDraft] = useState<string>();
  const pass = (text: string): void => onChange(text.trim().replace(/\s+/g, " ") || undefined);
  type Typing = { currentTarget: { value: string } };
  const shared = {
    value: draft ?? value ?? "",
    placeholder,
    maxLength,
    onInput({ currentTarget }: Typing) {
      setDraft(currentTarget.value);
      if (!whenDone) pass(currentTarget.value);
    },
    onChange({ currentTarget: { value: text } }: Typing) {
      if (!whenDone) return;
      afterPress(() => {
        setDraft(undefined);
        pass(text);
      });
    },
    onBlur: () => afterPress(() => setDraft(undefined)),
  };
  return (
    <Field {...field}>
      {(wiring) =>
        lines ? (
          <textarea {...wiring} {...shared} class="prose" rows={lines} />
        ) : (
          <>
            <input {...wiring} {...shared} type="text" autocomplete="off" spellcheck={false} list={suggestions && `${wiring.id}-list`} />
            {suggestions && (
              <datalist id={`${wiring.id}-list`}>
                {suggestions.map((each) => (
                  <option key={each} value={each} />
                ))}
              </datalist>
            )}
          </>
        )
      }
    </Field>
  );
}

interface SelectProps<Value> extends Labelled {
  value: Value | undefined;
  options: readonly Value[];
  onChange(value: NoInfer<Value> | undefined): void;
  /** What no choice is called. Without it, one must be made. */
  blank?: string;
  words?(option: Value): string;
}

export function Select<Value extends string | number>({
  value,
  options,
  onChange,
  blank,
  words = (option) => inWords(String(option)),
  ...field
}: SelectProps<Value>): JSX.Element {
  // A file may hold a value that is not on offer, such as a homebrew one.
  const all = value === undefined || options.includes(value) ? options : [...options, value];
  return (
    <Field {...field}>
      {(wiring) => (
        <select
          {...wiring}
          value={String(value ?? "")}
          onChange={({ currentTarget }) => onChange(all.find((option) => String(option) === currentTarget.value))}
        >
          {blank !== undefined && <option value="">{blank}</option>}
          {all.map((option) => (
            <option key={option} value={String(option)}>
              {words(option)}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

export function Check({ label, help, checked, onChange }: Labelled & { checked: boolean; onChange(checked: boolean): void }): JSX.Element {
  const id = useId();
  return (
    <div class="check">
      <input
        id={id}
        type="checkbox"
        checked={checked}
        aria-describedby={help ? `${id}-note` : undefined}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
      <label for={id}>{label}</label>
      {help && <small id={`${id}-note`}>{help}</small>}
    </div>
  );
}

interface SeveralProps<Value> extends Labelled {
  value: readonly Value[] | undefined;
  options: readonly Value[];
  onChange(value: Value[]): void;
  words?(option: Value): string;
}

export function Several<Value extends string>({
  label,
  help,
  value = [],
  options,
  onChange,
  words = inWords,
}: SeveralProps<Value>): JSX.Element {
  return (
    <fieldset class="field wide">
      <legend>{label}</legend>
      <div class="row">
        {[...new Set([...options, ...value])].map((option) => (
          <button
            key={option}
            type="button"
            class="chip"
            aria-pressed={value.includes(option)}
            onClick={() => onChange(value.includes(option) ? value.filter((other) => other !== option) : [...value, option])}
          >
            {words(option)}
          </button>
        ))}
      </div>
      {help && <small>{help}</small>}
    </fieldset>
  );
}

interface ChipsProps extends Labelled {
  names: readonly string[];
  suggestions: readonly string[];
  placeholder: string;
  fault?: string;
  onAdd(text: string): void;
  onRemove(index: number): void;
}

export function Chips({ names, onAdd, onRemove, ...field }: ChipsProps): JSX.Element {
  return (
    <div class="wide chips">
      <TextField {...field} value={undefined} whenDone onChange={(text) => text !== undefined && onAdd(text)} />
      <div class="row">
        {names.map((name, index) => (
          <button key={`${index} ${name}`} type="button" class="chip" aria-label={`Remove ${name}`} onClick={() => onRemove(index)}>
            {name} ×
          </button>
        ))}
      </div>
    </div>
  );
}
