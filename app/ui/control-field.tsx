import type { JSX } from "preact";
import type { Control } from "../../sim/controls.ts";
import { Check, Select, Several, TextField } from "./fields.tsx";
import { NumberField } from "./number-field.tsx";

interface ControlProps {
  control: Control;
  help?: string;
  value: unknown;
  /** Typed text is passed on as it is, for the schema to read. */
  onChange(value: unknown): void;
  /** What an option is called, where its id in words would not do. */
  words?(option: string): string;
  suggestions?: readonly string[];
}

/** The field for one value. A control that holds other controls has none. */
export function ControlField({ control, help, value, onChange, words, suggestions }: ControlProps): JSX.Element | null {
  const { label, input, optional } = control;
  const field = { label, help };
  const blank = optional ? "Default" : undefined;
  const placeholder = blank?.toLowerCase();
  switch (input.type) {
    case "flag":
      if (!optional) return <Check {...field} checked={value === true} onChange={onChange} />;
      // A blank may mean yes, so it is no unticked box.
      return (
        <Select
          {...field}
          blank={blank}
          options={["yes", "no"]}
          value={value === undefined ? undefined : value ? "yes" : "no"}
          onChange={(answer) => onChange(answer && answer === "yes")}
        />
      );
    case "choice":
      return <Select {...field} blank={blank} options={input.options} words={words} value={value as string} onChange={onChange} />;
    case "several":
      return <Several {...field} options={input.options} words={words} value={value as string[]} onChange={onChange} />;
    case "share":
      return (
        <NumberField
          label={`${label}, in %`}
          help={help}
          min={0}
          max={100}
          placeholder={placeholder}
          value={value === undefined ? undefined : Math.round(100 * Number(value))}
          onChange={(percent) => onChange(percent === undefined ? undefined : percent / 100)}
        />
      );
    case "whole":
      return (
        <NumberField
          {...field}
          min={input.min}
          max={input.max}
          placeholder={optional ? placeholder : input.or}
          value={typeof value === "number" ? value : undefined}
          onChange={(number) => onChange(number ?? (optional ? undefined : input.or))}
        />
      );
    case "line":
      return (
        <TextField
          {...field}
          whenDone
          maxLength={1000}
          placeholder={placeholder}
          value={(value as unknown[] | undefined)?.join(", ")}
          onChange={(text) => onChange(text?.split(/ ?[,;] ?/).filter(Boolean))}
        />
      );
    case "decimal":
    case "text":
      return (
        <TextField {...field} whenDone placeholder={placeholder} suggestions={suggestions} value={value?.toString()} onChange={onChange} />
      );
    default:
      return null;
  }
}
