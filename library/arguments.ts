// Callers in plain JavaScript have no compiler to tell them of a wrong argument.
import { z } from "zod";
import { type Options, record } from "../analysis/options.ts";
import { ENCOUNTER_KEYS } from "../analysis/unused.ts";
import { Draft } from "../scenario/draft.ts";
import { validate } from "../scenario/validate.ts";
import { hint, squash } from "../sim/names.ts";

export const OBJECT = record<object>().schema;

export const SETTING = OBJECT.superRefine((given, context) => {
  const stray = Object.entries(given).find(([key, value]) => ENCOUNTER_KEYS.includes(squash(key)) && [value ?? []].flat().length > 0);
  if (stray !== undefined)
    context.addIssue({ code: "custom", path: [stray[0]], message: "has no effect, since a setting has no encounter; remove it" });
});

export function checkArgument(name: string, schema: z.ZodType, value: unknown): void {
  new Draft({ data: {}, locate: (path) => [name, ...path].join(".") }).explain(() => validate(schema, value));
}

export function checkOptions(declared: Options, given: unknown, name = "options"): void {
  const shape = Object.entries(declared).map(([key, { schema, required }]) => [key, required ? schema : schema.optional()]);
  const error = (issue: z.core.$ZodRawIssue): string | undefined =>
    issue.code === "unrecognized_keys" ? `is no option here; ${hint(issue.keys[0], Object.keys(declared))}` : undefined;
  checkArgument(name, z.strictObject(Object.fromEntries(shape), { error }), given ?? {});
}
