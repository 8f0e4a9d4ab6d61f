// What must be said of an effect for it to be written, played, chosen and described.
import type { z } from "zod";
import type { Step } from "../encounter/abilities.ts";
import type { SchemaParts } from "../schema/abilities.ts";
import type { Effect } from "./effects.ts";
import type { Scope } from "./scope.ts";

/** `Written` is the effect as a file has it. Its first key is the effect's word, and the name under which the entry is exported. */
export interface EffectEntry<Written> {
  /** The building blocks are handed in, so that a worker can play an effect without loading any schema. */
  schema(parts: SchemaParts): z.ZodType<Written>;
  compile(effect: Written, scope: Scope): Step;
  /** What it is worth to the side that uses it, in points of damage dealt. */
  worth(effect: Written, scope: Scope): Step<number>;
  /** What follows its subject, as in "takes 10 damage". */
  words(effect: Written): string;

  // The rest apply only to some effects. One that harms or heals needs `role`.
  /** For one that holds other effects: a copy, with each list of them replaced. `nestedIn` makes the usual one. */
  nested?(effect: Written, change: (inner: Effect[]) => Effect[]): Written;
  /** A rule needs a target for it, unless it concerns its `owner`, or only its `inner` effects can say. */
  aimedAt?: "owner" | "inner";
  onlyFor?: "characters" | "monsters";
  /** What an action that begins with it is for. Tactics look past a `choice` to what it holds. */
  role?: "attack" | "healing" | "remedy" | "choice";
  /** Its word's value is a creature, by name or written out. */
  namesCreature?: true;
  /** False for a value that has no worth. A homebrew action with one gets a warning, since it may never be chosen. */
  isValued?(effect: Written): boolean;
  /** A test that is false where it would change nothing, so that an action is not wasted. */
  changes?(effect: Written, scope: Scope): Step<boolean> | null;
  /** Whether it reads the dice of the roll just made. By default it does if its inner effects do. */
  readsDice?(effect: Written): boolean;
  /** It takes its subject out of the fight, which makes a save against it worth a Luck Point. */
  takesOut?(effect: Written): boolean;
  /** It matters even to one who is down, who must then still save against it. */
  reachesTheFallen?(effect: Written): boolean;
  /** The key at fault and why, where a part of it could do nothing. */
  fault?(effect: Written): readonly [key: string, message: string] | false;
}

/** For `nested`: the keys that hold lists of effects. */
export function nestedIn<Written extends object>(...keys: (keyof Written)[]): NonNullable<EffectEntry<Written>["nested"]> {
  return (effect, change) => ({
    ...effect,
    ...Object.fromEntries(keys.filter((key) => key in effect).map((key) => [key, change(effect[key] as Effect[])])),
  });
}
