// Whole numbers. What cannot be taken stays as it was typed, with the reason, until it is mended or the value changes.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Field, type Labelled } from "./fields.tsx";

interface NumberProps extends Labelled {
  value: number | undefined;
  min: number;
  max: number;
  /** Undefined for a blank, which only a field with a `placeholder` allows. `outOf` is the 24 of a finished "9/24". */
  onChange(value: number | undefined, outOf?: number): void;
  placeholder?: string | number;
  /** Passed on only when it is finished. */
  whenDone?: boolean;
  /** For a current health, which may be written as "9/24". */
  health?: { full: number | undefined };
  /** Why 0 is refused, where the range would not explain it. */
  whyNotZero?: string;
}

interface Typed {
  text: string;
  /** The value when the typing began. "48" is typed by way of "4", which must not stay if 48 is out of range. */
  before: number | undefined;
  /** The value that this text left. */
  gave: number | undefined;
  finished: boolean;
}

const WHOLE = /^([+-]?\d+)$/;
const OUT_OF = /^(\d+)\s*(?:(?:\/|of?)\s*(\d+)?)?$/i;

export function NumberField({ value, min, max, onChange, placeholder, whenDone, health, whyNotZero, ...field }: NumberProps): JSX.Element {
  const [last, setTyped] = useState<Typed>();
  const typed = last && (!last.finished || last.gave === value) ? last : undefined;
  if (last !== typed) setTyped(undefined);
  const read = (text: string): { sound: boolean; number?: number; outOf?: number } => {
    const plain = text.trim().replace("−", "-");
    const [, first, second] = (health && OUT_OF.exec(plain)) ?? WHOLE.exec(plain) ?? [];
    if (first === undefined) return { sound: plain === "" && placeholder !== undefined };
    const number = Number(first);
    return { sound: number >= min && number <= max, number, outOf: second === undefined ? undefined : Number(second) };
  };
  const faultIn = ({ text, finished }: Typed): string | undefined => {
    const { sound, number, outOf } = read(text);
    if (sound)
      return finished && outOf !== undefined && outOf !== (health?.full ?? outOf)
        ? `Read as ${number}. Full health is ${health?.full}, not ${outOf}.`
        : undefined;
    if (!finished && /^\s*-?$/.test(text)) return undefined;
    const reason = (number === 0 ? whyNotZero : undefined) ?? `use a whole number from ${min} to ${max.toLocaleString("en-US")}.`;
    return `Not applied: ${reason}`;
  };
  const take = (text: string, finished: boolean): void => {
    const before = typed === undefined || typed.finished ? value : typed.before;
    const { sound, number, outOf } = read(text);
    const gave = whenDone && !finished ? value : sound ? number : before;
    const next = { text, before, gave, finished };
    setTyped(finished && faultIn(next) === undefined ? undefined : next);
    const full = finished && sound ? outOf : undefined;
    if (gave !== value || full !== undefined) onChange(gave, full);
  };
  const finish = (): void => void (typed && !typed.finished && take(typed.text, true));
  return (
    <Field {...field} fault={typed && faultIn(typed)}>
      {(wiring) => (
        <input
          {...wiring}
          type="text"
          // A phone's number pad has no minus.
          inputMode={min < 0 ? "text" : "numeric"}
          autocomplete="off"
          value={typed?.text ?? value ?? ""}
          placeholder={placeholder?.toString()}
          onFocus={({ currentTarget }) => currentTarget.select()}
          onInput={({ currentTarget }) => take(currentTarget.value, false)}
          onBlur={finish}
          onKeyDown={(event) => {
            if (event.key === "Enter") finish();
            const by = { ArrowUp: 1, ArrowDown: -1 }[event.key];
            if (by === undefined) return;
            event.preventDefault();
            setTyped(undefined);
            onChange(Math.max(min, Math.min(max, (value ?? (Number(placeholder) || 0)) + by)));
          }}
        />
      )}
    </Field>
  );
}

export function Stepper({
  steps = [1],
  ...props
}: Omit<NumberProps, "onChange"> & { value: number; steps?: readonly number[]; onChange(value: number): void }): JSX.Element {
  const { label, value, min, max, onChange } = props;
  const button = (by: number): JSX.Element => {
    const next = Math.max(min, Math.min(max, value + by));
    return (
      // Not `disabled`, which would drop the keyboard's focus at the end of the range.
      <button
        key={by}
        type="button"
        aria-label={`${label}: ${Math.abs(by)} ${by < 0 ? "less" : "more"}`}
        aria-disabled={next === value}
        onClick={() => next !== value && onChange(next)}
      >
        {by < 0 ? "−" : "+"}
        {steps.length > 1 && Math.abs(by)}
      </button>
    );
  };
  return (
    <div class="stepper">
      {steps.toReversed().map((by) => button(-by))}
      <NumberField {...props} unlabelled onChange={(typed) => onChange(typed ?? value)} />
      {steps.map(button)}
    </div>
  );
}
