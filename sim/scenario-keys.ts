// The keys that every system's scenario has.
import { z } from "zod";
import { InputError } from "./errors.ts";
import { choice, decimal, fields, share, text } from "./schema.ts";

export function headKeys<const Id extends string>(system: Id) {
  return {
    $schema: z.string().optional(),
    formatVersion: z.literal(1, { error: "is from a later havenlab than this one, which reads version 1; upgrade havenlab" }).optional(),
    name: text(200).optional(),
    system: choice([system]).optional(),
  };
}

export type Expectations = Record<string, { min?: number; max?: number }>;

/** The ranges that no result could fall in. */
export function backwardRanges(expect: Expectations = {}): InputError[] {
  return Object.entries(expect).flatMap(([metric, { min = -Infinity, max = Infinity }]) =>
    min > max ? [new InputError("its min is above its max; swap them", ["expect", metric])] : [],
  );
}

/** `rates` are those of `metrics` that may be written as percentages. */
export function expectKey(metrics: readonly string[], rates: readonly string[]): z.ZodOptional<z.ZodType<Expectations>> {
  const range = (metric: string): z.ZodType => {
    const bound = (rates.includes(metric) ? share : decimal(0, 1e9)).optional();
    return fields({ min: bound, max: bound }).optional();
  };
  return fields(Object.fromEntries(metrics.map((id) => [id, range(id)])))
    .optional()
    .describe("The ranges that the metrics are meant to fall in.") as unknown as z.ZodOptional<z.ZodType<Expectations>>;
}
