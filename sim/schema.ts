// Zod building blocks that read files as people type them, and say how to mend what they refuse.
import { z } from "zod";
import { hint, NameIndex, squash } from "./names.ts";

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** An object with only these keys, in any letter case. A key left blank counts as absent. */
export function fields<Shape extends z.ZodRawShape>(
  shape: Shape,
  aliases: Readonly<Record<string, keyof Shape & string>> = {},
): z.ZodType<z.output<z.ZodObject<Shape, z.core.$strict>>> {
  const known = Object.keys(shape);
  const spellings = new Map([...known.map((key) => [key, key]), ...Object.entries(aliases)].map(([typed, key]) => [squash(typed), key]));
  const strict = z.strictObject(shape, {
    error: (issue) => (issue.code === "unrecognized_keys" ? `unknown key '${issue.keys[0]}'; ${hint(issue.keys[0], known)}` : undefined),
  });
  return z.preprocess((value, context) => {
    if (!isRecord(value)) return value;
    const respelt = new Map<string, unknown>();
    for (const [typed, field] of Object.entries(value)) {
      // Zod passes over a key named __proto__, which must be refused like any other unknown key.
      const key = spellings.get(squash(typed)) ?? (typed === "__proto__" ? "__proto__ " : typed);
      if (respelt.has(key)) context.addIssue({ code: "custom", path: [typed], message: `'${key}' is given twice; keep one` });
      if ((field !== null && field !== undefined) || !known.includes(key)) respelt.set(key, field);
    }
    return Object.fromEntries(respelt);
  }, strict);
}

export function choice<const Value extends string>(
  values: readonly Value[],
  aliases: Readonly<Record<string, Value>> = {},
): z.ZodType<Value> {
  const index = new NameIndex<Value>([...Object.entries(aliases), ...values.map((value) => [value, value] as const)]);
  const exact = z.enum(values, {
    error: ({ input }) =>
      input === undefined
        ? undefined
        : `'${typeof input === "object" ? JSON.stringify(input) : input}' is not a choice here; ${hint(String(input), values)}`,
  });
  return z.preprocess((value) => (typeof value === "object" ? value : (index.find(String(value)) ?? value)), exact);
}

function numberFromText(value: unknown): unknown {
  if (typeof value !== "string") return value;
  const text = value.trim().replace("−", "-");
  return /^[+-]?\d+(\.\d+)?$/.test(text) ? Number(text) : value;
}

export function whole(min: number, max: number): z.ZodType<number> {
  const error = ({ input }: { input?: unknown }): string | undefined =>
    input === undefined ? undefined : `must be a whole number from ${min} to ${max}, not ${JSON.stringify(input)}`;
  return z.preprocess(numberFromText, z.number({ error }).int({ error }).min(min, { error }).max(max, { error }));
}

export function decimal(min: number, max: number): z.ZodType<number> {
  const error = ({ input }: { input?: unknown }): string | undefined =>
    input === undefined ? undefined : `must be a number from ${min} to ${max}, not ${JSON.stringify(input)}`;
  return z.preprocess(numberFromText, z.number({ error }).min(min, { error }).max(max, { error }));
}

/** A number from 0 to 1, which may be written as a percentage. */
export const share: z.ZodType<number> = z.preprocess(
  (value) => (typeof value === "string" && /^\s*\d+(\.\d+)?\s*%\s*$/.test(value) ? Number.parseFloat(value) / 100 : value),
  decimal(0, 1),
);

const ANSWERS = new NameIndex<boolean>(Object.entries({ true: true, yes: true, on: true, false: false, no: false, off: false }));

export const flag: z.ZodType<boolean> = z.preprocess(
  (value) => (typeof value === "string" ? (ANSWERS.find(value) ?? value) : value),
  z.boolean({ error: "must be true or false" }),
);

export function text(maxLength = 120): z.ZodType<string> {
  return z.preprocess(
    (value) => (typeof value === "number" ? String(value) : value),
    z.string().trim().min(1, "must not be empty").max(maxLength, `must be at most ${maxLength} characters long`),
  );
}

/** A list, of which a lone item may stand without brackets. */
export function list<Item>(item: z.ZodType<Item>, maxLength = 250): z.ZodType<Item[]> {
  const items = z.array(item).max(maxLength, `must have at most ${maxLength} entries`);
  const lenient = z.preprocess((value) => (Array.isArray(value) || value === undefined ? value : [value]), items);
  return lenient.meta({ orSingle: true });
}

/** A list of words, which may also be typed as one line: `str, sta`. */
export function words<Item>(item: z.ZodType<Item>): z.ZodType<Item[]> {
  return z.preprocess(
    (value) => (typeof value === "string" ? value.split(/[,;]/).filter((word) => word.trim() !== "") : value),
    list(item),
  );
}
