// Saved results that later runs must stay near.
import { z } from "zod";
import { parseSource, type Source } from "../../scenario/source.ts";
import { InputError } from "../../sim/errors.ts";
import { GRADES } from "../../sim/fights/outcomes.ts";
import { isRecord } from "../../sim/schema.ts";
import { FORMAT_VERSION } from "../record.ts";

/** `error` is a standard error. */
const measured = z.object({ value: z.number(), error: z.number().min(0) });

const labels = z.object({ min: z.enum(GRADES), max: z.enum(GRADES) }) as z.ZodType<{ min: string; max: string }>;

const baselineSchema = z.object({
  formatVersion: z.literal(FORMAT_VERSION),
  /** The version of havenlab that made it. */
  engine: z.string(),
  seed: z.string(),
  scenarios: z.array(z.object({ id: z.string(), fights: z.int(), metrics: z.record(z.string(), measured), difficulty: labels.optional() })),
  monsters: z.array(z.object({ id: z.string(), hd: z.number(), rating: measured.nullable(), lethality: measured.optional() })),
});

export type Baseline = z.output<typeof baselineSchema>;
export type Measured = z.output<typeof measured>;

export function baselineOf(data: unknown, name = "the baseline"): Baseline {
  const parsed = baselineSchema.safeParse(data);
  if (parsed.success) return parsed.data;
  if (isRecord(data) && (data.command === "balance" || "rules" in data || "overrides" in data) && !("engine" in data))
    throw new InputError(
      `${name}: holds rules or a report, and the baseline of a check holds the figures that check --update writes; to compare with other rules, give it to havenlab balance --baseline`,
    );
  const [key = "its form"] = parsed.error.issues.map(({ path }) => path.join(".") || undefined);
  throw new InputError(`${name}: is not a baseline that this havenlab can read (${key} is wrong); havenlab check --update writes one`);
}

export function parseBaseline(source: Source): Baseline {
  return baselineOf(parseSource(source).data, source.name);
}

/** A baseline that was cut short or badly merged is still known by its first keys. */
export function wasBaseline({ text }: Source): boolean {
  return text.trim() === "" || /^\s*\{\s*"formatVersion": 1,\s*(<{7}.*\s*)?"engine":/.test(text);
}

/** Six digits keep a baseline's diff readable, and are far finer than its error. */
export function rounded(value: number, error: number): Measured {
  return { value: Number(value.toPrecision(6)), error: Number(error.toPrecision(3)) };
}
