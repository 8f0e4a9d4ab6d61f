// Fields whose text is read by a part of the schema, so that they take whatever a file would.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { z } from "zod";
import { numberFromText, share } from "../../sim/schema.ts";
import { type Labelled, TextField } from "./fields.tsx";

interface TypedProps<Value> extends Labelled {
  value: Value | undefined;
  onChange(value: Value | undefined): void;
  placeholder?: string;
}

interface Reading<Value> {
  /** Undefined for text that is refused. */
  read(text: string): Value | undefined;
  write?(value: Value): string;
  /** What would be taken, as "use a number". */
  fix: string;
  required?: boolean;
}

export function readerOf<Value>(schema: z.ZodType<Value>): Reading<Value>["read"] {
  return (text) => schema.safeParse(text).data;
}

/** Text that is refused stays in the field, with the reason. */
export function TypedField<Value>(props: TypedProps<Value> & Reading<Value>): JSX.Element {
  const { value, onChange, read, write = String, fix, required, ...field } = props;
  const [last, setRefused] = useState<{ text: string; over: Value | undefined }>();
  const refused = last?.over === value ? last : undefined;
  const take = (text: string | undefined): void => {
    const next = text === undefined ? undefined : read(text);
    const isSound = next !== undefined || (text === undefined && !required);
    setRefused(isSound ? undefined : { text: text ?? "", over: value });
    if (isSound) onChange(next);
  };
  const text = refused?.text ?? (value === undefined ? undefined : write(value));
  return <TextField {...field} whenDone value={text} fault={refused && `Not applied: ${fix}.`} onChange={take} />;
}

/** A percentage where that is exact, and otherwise a fraction such as 1/3. */
function shareText(value: number): string {
  const isWhole = (number: number): boolean => Math.abs(number - Math.round(number)) < 1e-9;
  const below = isWhole(100 * value) ? undefined : [3, 6, 7, 8, 9, 12, 36].find((each) => isWhole(value * each));
  return below === undefined ? `${Number((100 * value).toPrecision(6))}%` : `${Math.round(value * below)}/${below}`;
}

/** A bare number above 1 is a percentage. */
function readShare(text: string): number | undefined {
  const number = numberFromText(text);
  return share.safeParse(typeof number === "number" && number > 1 ? number / 100 : text).data;
}

export function ShareField(props: TypedProps<number>): JSX.Element {
  return <TypedField {...props} read={readShare} write={shareText} fix="use a share such as 25%, 1/3 or 1 in 6" />;
}
