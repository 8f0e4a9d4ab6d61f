// Callers in plain JavaScript have no compiler to tell them of a wrong argument.
import { z } from "zod";
import { ENCOUNTER_KEYS } from "../analysis/unused.ts";
import { Draft } from "../scenario/draft.ts";
import { validate } from "../scenario/validate.ts";
import { hint, squash } from "../sim/names.ts";
import { isRecord } from "../sim/schema.ts";

const callback = z.custom((value) => typeof value === "function", "must be a function");
const anyObject = z.custom(isRecord, "must be a set of keys and values");
const texts = z.array(z.string());
const numbers = z.array(z.number());

const RUN = {
  fights: z.number(),
  seed: z.union([z.string(), z.number()], "must be text or a number"),
  workers: z.number(),
  module: z.union([z.string(), z.instanceof(URL)], "must be a URL"),
  onProgress: callback,
  signal: z.instanceof(AbortSignal),
};
const SAMPLED = { ...RUN, precision: z.number() };
const hdRange = z
  .strictObject({ min: z.number(), max: z.number().or(z.literal(Infinity)) })
  .refine(({ min, max }) => min <= max, "its min is above its max; swap them");
const setting = z.custom<object>(isRecord, "must be a set of keys and values").superRefine((given, context) => {
  const stray = Object.entries(given).find(([key, value]) => ENCOUNTER_KEYS.includes(squash(key)) && [value ?? []].flat().length > 0);
  if (stray !== undefined)
    context.addIssue({ code: "custom", path: [stray[0]], message: "has no effect, since a setting has no encounter; remove it" });
});
const FILTER = { hd: hdRange, kind: z.string(), tag: z.string() };
const METRIC = { metric: z.string() };

function options(optional: z.ZodRawShape, required: z.ZodRawShape = {}): z.ZodType {
  const known = Object.keys({ ...optional, ...required });
  return z.strictObject(
    { ...z.object(optional).partial().shape, ...required },
    { error: (issue) => (issue.code === "unrecognized_keys" ? `is no option here; ${hint(issue.keys[0], known)}` : undefined) },
  );
}

const SCHEMAS = {
  fight: () => options({ ...SAMPLED, onEstimate: callback }),
  shard: () => options(RUN, { fights: RUN.fights }),
  sweep: () => options({ ...SAMPLED, ...METRIC }, { vary: texts }),
  compare: () => options({ ...SAMPLED, ...METRIC, retune: z.union([z.boolean(), z.string()], "must be true, or PATH=LOW..HIGH") }),
  compareFlight: () => options(SAMPLED),
  compareBestiary: () => options({ ...RUN, ...FILTER, setting }),
  sensitivity: () => options({ ...RUN, ...METRIC }),
  tune: () => options(SAMPLED, { vary: z.string(), target: z.string() }),
  suggest: () =>
    options({ ...RUN, ...FILTER, difficulty: z.string(), with: z.string(), shapes: texts, count: z.number(), onSuggestion: callback }),
  rank: () => options({ ...RUN, ...FILTER, setting, name: z.string(), levels: numbers, budget: z.number(), seasons: z.number() }),
  check: () =>
    options({
      ...RUN,
      setting,
      levels: numbers,
      strict: z.boolean(),
      baseline: anyObject,
      waivers: anyObject,
      tolerance: z.number(),
      hdTolerance: z.number(),
    }),
  replay: () => options({ seed: RUN.seed, hooks: anyObject }),
  openLab: () => options({ workers: RUN.workers }),
  merge: () => options({ module: RUN.module }),
  bestiary: () => options({ system: z.string() }),
  characters: () => options({ system: z.string(), count: z.number(), seed: RUN.seed }),
};

export type Call = keyof typeof SCHEMAS;

const KINDS = {
  text: () => z.string(),
  object: () => anyObject,
  setting: () => setting,
  list: () => z.array(z.unknown()),
  variants: () =>
    z.array(
      z.union(
        [z.string(), z.looseObject({ name: z.string().optional(), set: texts.optional() })],
        "must be text or a set of keys and values",
      ),
    ),
  question: () =>
    options({
      attack: z.number(),
      damage: z.string(),
      damageBonus: z.number(),
      edge: z.enum(["advantage", "disadvantage"]),
      defense: numbers,
      ap: numbers,
    }),
};

function check(name: string, schema: z.ZodType, value: unknown): void {
  new Draft({ data: {}, locate: (path) => [name, ...path].join(".") }).explain(() => validate(schema, value));
}

export function checkOptions(call: Call, given: unknown): void {
  check("options", SCHEMAS[call](), given ?? {});
}

export function checkArgument(name: string, kind: keyof typeof KINDS, value: unknown): void {
  check(name, KINDS[kind](), value);
}
