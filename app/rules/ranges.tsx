// A list of levers, each with the values to try, as `--vary` takes them.
import type { JSX } from "preact";
import { valueText } from "../../analysis/figures.ts";
import { fullLabel, type Lever } from "../../sim/levers.ts";
import { levers } from "../state/edition.ts";
import { Select, TextField } from "../ui/fields.tsx";
import { LeverPicker } from "./lever-picker.tsx";

export interface Range {
  path: string;
  label: string;
  /** As after the `=` of `--vary`. */
  values: string;
}

function rangeOf(lever: Lever): Range {
  const { path, range, input } = lever;
  const values = input.type === "whole" ? `${range[0]}..${range.at(-1)}` : range.map(valueText).join(", ");
  return { path, label: fullLabel(lever, levers.peek()), values };
}

export function varyOf(ranges: readonly Range[]): string[] {
  return ranges.map(({ path, values }) => `${path}=${values}`);
}

interface RangesProps {
  ranges: readonly Range[];
  most: number;
  /** More to choose from, beside the levers. */
  others?: readonly Range[];
  onChange(ranges: readonly Range[]): void;
}

export function Ranges({ ranges, most, others = [], onChange }: RangesProps): JSX.Element {
  const adder = (label: string, all: readonly Range[]): JSX.Element => {
    const left = all.filter(({ path }) => !ranges.some((range) => range.path === path));
    return (
      <Select
        // A new one after each choice, so that it is blank again.
        key={`${label} ${ranges.length}`}
        label={label}
        blank="Choose…"
        value={undefined}
        options={left.map(({ path }) => path)}
        words={(path) => left.find((range) => range.path === path)?.label ?? path}
        onChange={(path) => onChange([...ranges, ...left.filter((range) => range.path === path)])}
      />
    );
  };
  return (
    <>
      {ranges.map((range, index) => (
        <div key={range.path} class="range">
          <TextField
            label={range.label}
            help={index === 0 ? "A range, as 1..4 or 0..10:2, or a list with commas." : undefined}
            maxLength={1000}
            value={range.values}
            onChange={(values = "") => onChange(ranges.with(index, { ...range, values }))}
          />
          <button type="button" class="icon" aria-label={`Remove ${range.label}`} onClick={() => onChange(ranges.toSpliced(index, 1))}>
            ×
          </button>
        </div>
      ))}
      {ranges.length < most && (
        <>
          {others.length > 0 && adder("Vary the encounter", others)}
          <LeverPicker levers={levers.value.filter(({ range }) => range.length > 0)}>
            {(shown) => adder("Vary a rule", shown.map(rangeOf))}
          </LeverPicker>
        </>
      )}
    </>
  );
}
