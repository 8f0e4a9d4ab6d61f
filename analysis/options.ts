// Each option is declared once. Its type, the library's check of it, its flag and its help all follow from that.
import { z } from "zod";
import { parseRange } from "../scenario/range.ts";
import { DEFAULT_SEED } from "../sim/dice/seed.ts";
import { attempt, InputError } from "../sim/errors.ts";
import { isRecord } from "../sim/schema.ts";

export interface Option<Value> {
  /** Checks what a caller of the library gives. */
  schema: z.ZodType<Value>;
  /** As in `--fights <n>`. Without one, the option is only the library's. */
  flag?: string;
  help?: string;
  /** Reads the flag's text, or throws an `InputError`. `earlier` is its value if the flag was given before. */
  parse?(text: string, earlier: Value | undefined): Value;
  repeatable?: boolean;
  required?: boolean;
  choices?: readonly string[];
  /** The key of an option that cannot go with it. */
  conflicts?: string;
}

export type Options = Readonly<Record<string, Option<unknown>>>;

type ValueOf<O> = O extends Option<infer Value> ? Value : never;
export type ValuesOf<O extends Options> = { -readonly [K in keyof O as O[K] extends { required: true } ? K : never]: ValueOf<O[K]> } & {
  -readonly [K in keyof O as O[K] extends { required: true } ? never : K]?: ValueOf<O[K]>;
};

/** A kind of option, to be given its flag and its help. */
export function optionOf<Value>(schema: z.ZodType<Value>, parse?: Option<Value>["parse"]): (flag: string, help: string) => Option<Value> {
  return (flag, help) => ({ schema, parse, flag, help });
}

export function required<Value>(option: Option<Value>): Option<Value> & { required: true } {
  return { ...option, required: true };
}

export function callback<Callback>(): Option<Callback> {
  return { schema: z.custom<Callback>((value) => typeof value === "function", "must be a function") };
}

/** Only its form is checked here. Whatever reads it checks its keys. */
export function record<Value extends object>(): Option<Value> {
  return { schema: z.custom<Value>(isRecord, "must be a set of keys and values") };
}

function refuseSecond(typed: string, earlier: unknown): string {
  if (earlier !== undefined) throw new InputError("It is given twice; put everything in one, with commas between.");
  return typed;
}

export const text = optionOf(z.string());
export const onOff = optionOf(z.boolean());
/** Text that people might try to give in parts, by repeating the flag. */
export const oneText = optionOf<string>(z.string(), refuseSecond);
export const commaList = optionOf<readonly string[]>(z.array(z.string()), (typed, earlier) => refuseSecond(typed, earlier).split(","));

export function repeatable(flag: string, help: string): Option<readonly string[]> {
  const parse = (typed: string, earlier: readonly string[] = []): string[] => [...earlier, typed];
  return { schema: z.array(z.string()), parse, repeatable: true, flag, help: `${help} (repeatable)` };
}

/** `200000`, `200,000`, `200k` or `2e6`. */
export function parseWholeNumber(typed: string): number {
  const [, digits, suffix] = /^(\d{1,3}(?:[,_]\d{3})+|\d+(?:\.\d+(?=[kme]))?(?:e\d+)?)([km]?)$/i.exec(typed.trim()) ?? [];
  const value = Number(`${digits?.replace(/[,_]/g, "")}${{ k: "e3", m: "e6" }[suffix?.toLowerCase()] ?? ""}`);
  if (!Number.isInteger(value)) throw new InputError("It must be a whole number.");
  return value;
}

export const wholeNumber = optionOf(z.number(), parseWholeNumber);

export const wholeNumbers = optionOf<readonly number[]>(z.array(z.number()), (typed) => {
  const values = attempt(() => parseRange(`n=${typed}`).values);
  if (!values?.every(Number.isInteger)) throw new InputError("Write whole numbers, as in 4, 3..6 or 1,5,10.");
  return values as number[];
});

export const positiveNumber = optionOf(z.number(), (typed) => {
  const value = Number(typed.replace(",", "."));
  if (!(value > 0 && Number.isFinite(value))) throw new InputError("It must be a number above 0.");
  return value;
});

export const smallShare = optionOf(z.number(), (typed) => {
  const [, digits, percent] = /^±?\s*(\d*[.,]?\d+)\s*(%?)$/.exec(typed.trim()) ?? [];
  const value = Number(`${digits?.replace(",", ".")}${percent === "%" ? "e-2" : ""}`);
  if (Number.isNaN(value)) throw new InputError("Write a half-width, as 0.5% or 0.005.");
  if (percent === "" && value >= 0.1) throw new InputError(`Write ${digits}% if that is what you mean.`);
  return value;
});

/** Both ends are included. */
const hdRange = optionOf(
  z
    .strictObject({ min: z.number(), max: z.number().or(z.literal(Infinity)) })
    .refine(({ min, max }) => min <= max, "its min is above its max; swap them"),
  (typed) => {
    const range = typed.trim().replace(/1\/2|½/g, "0.5");
    const [, low, high = low] = /^(\d*\.?\d+)(?:\s*(?:\.\.|-)\s*(\d*\.?\d+))?$/.exec(range.replace(/\+$/, "..100")) ?? [];
    if (low === undefined || Number(low) > Number(high)) throw new InputError("Write one HD or a range, as in 4, 1/2, 3..5 or 8+.");
    return { min: Number(low), max: Number(high) };
  },
);

const textOrNumber = optionOf(z.union([z.string(), z.number()], "must be text or a number"));

export const SEED = textOrNumber("--seed <seed>", `any text or number (default: ${DEFAULT_SEED})`);
export const METRIC = text("--metric <id>", "the main measure, such as anyDeath or rounds (default: win, or a domain's treasury)");

export const FILTER_OPTIONS = {
  hd: hdRange("--hd <range>", "only monsters of these HD, as in 4 or 3..5"),
  kind: text("--kind <kind>", "only monster, animal, awnshegh, personality or homebrew"),
  tag: text("--tag <tag>", "only undead, demon, dragon and the like"),
};

export type Filter = ValuesOf<typeof FILTER_OPTIONS>;

const RUN_OPTIONS = {
  fights: wholeNumber("--fights <n>", ""),
  seed: SEED,
  /** `expected` may change during a run that stops on precision. `trials` says what is counted, such as "battles". */
  onProgress: callback<(played: number, expected: number, trials: string) => void>(),
  signal: { schema: z.instanceof(AbortSignal) } as Option<AbortSignal>,
};

const PRECISION_OPTIONS = {
  /** Play until the half-width of the main measure's interval is at most this, as a fraction. */
  precision: { ...smallShare("--precision <half-width>", "play until the main measure is this tight, as in 0.2%"), conflicts: "fights" },
};

/** What everything that plays fights takes. Each study says what its `--fights` counts. */
export function runOptions(fightsHelp: string): typeof RUN_OPTIONS {
  return { ...RUN_OPTIONS, fights: { ...RUN_OPTIONS.fights, help: fightsHelp } };
}

/** The same, for a study that can also play to a precision. */
export function precisionOptions(fightsHelp: string): typeof RUN_OPTIONS & typeof PRECISION_OPTIONS {
  return { ...runOptions(fightsHelp), ...PRECISION_OPTIONS };
}

export type FightOptions = ValuesOf<typeof RUN_OPTIONS & typeof PRECISION_OPTIONS>;
