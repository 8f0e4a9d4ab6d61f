// What the library's callers give, as what the analyses take.

import { z } from "zod";
import type { FightAndRangeOptions } from "../analysis/fight.ts";
import type { Inputs } from "../scenario/load.ts";
import { isAssignment } from "../scenario/paths.ts";
import type { Source } from "../scenario/source.ts";
import type { Subject, Variant } from "../scenario/subject.ts";
import { InputError } from "../sim/errors.ts";
import { checkArgument } from "./arguments.ts";
import type { PoolOptions } from "./pool.ts";

/** The text of a YAML or JSON scenario, or the same as plain data. A saved result stands for its scenario and seed. */
export type ScenarioInput = string | object;

/** A whole scenario, a rules file to lay over the base, one `PATH=VALUE`, or several under `set`. */
export type VariantInput = ScenarioInput | { name?: string; set: readonly string[] };

export type RunOptions = FightAndRangeOptions & PoolOptions;

const VARIANT = z.union(
  [z.string(), z.looseObject({ name: z.string().optional(), set: z.array(z.string()).optional() })],
  "must be text or a set of keys and values",
);

export function inputsOf(scenario: ScenarioInput, name = "scenario"): Inputs {
  return { base: typeof scenario === "string" ? { name, text: scenario } : { data: scenario } };
}

export function sourceOf(name: string, given: string | object): Source {
  return { name, text: typeof given === "string" ? given : JSON.stringify(given) };
}

export function variantsOf(base: Subject, variants: readonly VariantInput[]): Variant[] {
  checkArgument("variants", z.array(VARIANT), variants);
  return variants.map((variant, index) => {
    if (typeof variant === "string" && isAssignment(variant)) return { name: variant, subject: base.with([variant]) };
    if (typeof variant === "object" && "set" in variant) {
      const stray = Object.keys(variant).find((key) => key !== "name" && key !== "set");
      if (stray !== undefined) throw new InputError(`variants.${index}.${stray}: does not go with 'set'; write it as one of the changes`);
      return { name: variant.name ?? variant.set.join(", "), subject: base.with(variant.set) };
    }
    return base.variantFrom(sourceOf(`variant ${index + 1}`, variant));
  });
}
