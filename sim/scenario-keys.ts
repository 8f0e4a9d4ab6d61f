// The keys that every system's scenario has.

import { z } from "zod";
import { InputError } from "./errors.ts";
import { choice, decimal, fields, share, text } from "./schema.ts";
import type { Unit } from "./tally/measures.ts";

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

/** Rates and shares may be written as percentages. */
export function expectKey(metrics: Readonly<Record<string, { unit: Unit }>>): z.ZodOptional<z.ZodType<Expectations>> {
  const range = (metric: string): z.ZodType => {
    const bound = (metrics[metric].unit === "number" ? decimal(0, 1e9) : share).optional();
    return fields({ min: bound, max: bound }).optional();
  };
  return fields(Object.fromEntries(Object.keys(metrics).map((id) => [id, range(id)])))
    .optional()
    .describe("The ranges that the metrics are meant to fall in.") as unknown as z.ZodOptional<z.ZodType<Expectations>>;
}
