// Every effect, and lists of them: compiled, valued and put into words. Whatever these files export is an effect of that name.
import { maskOf } from "../../bits.ts";
import type { Step } from "../encounter/abilities.ts";
import { LASTING } from "../terms/statuses.ts";
import * as aid from "./aid-effects.ts";
import * as attack from "./attack-effects.ts";
import * as character from "./character-effects.ts";
import * as condition from "./condition-effects.ts";
import type { EffectEntry } from "./effect-entry.ts";
import * as field from "./field-effects.ts";
import * as flow from "./flow-effects.ts";
import * as harm from "./harm-effects.ts";
import type { Scope } from "./scope.ts";

type Entries = typeof aid & typeof attack & typeof character & typeof condition & typeof field & typeof flow & typeof harm;
export type EffectWord = keyof Entries;
export type EffectNamed<Word extends EffectWord> = Parameters<Entries[Word]["words"]>[0];
export type Effect = { [Word in EffectWord]: EffectNamed<Word> }[EffectWord];

let known: ReadonlyMap<string, EffectEntry<Effect>> | undefined;

/** By word. It is gathered when first wanted, since the entries and this file import each other. */
export function effectEntries(): ReadonlyMap<string, EffectEntry<Effect>> {
  known ??= new Map(
    Object.entries({ ...aid, ...attack, ...character, ...condition, ...field, ...flow, ...harm }) as [string, EffectEntry<Effect>][],
  );
  return known;
}

export function wordOf(effect: Effect): EffectWord {
  return Object.keys(effect).find((key) => effectEntries().has(key)) as EffectWord;
}

export function effectEntry(effect: Effect): EffectEntry<Effect> {
  return effectEntries().get(wordOf(effect)) as EffectEntry<Effect>;
}

/** Those of one word, at any depth. */
export function effectsNamed<Word extends EffectWord>(word: Word, effects: readonly Effect[] | undefined): EffectNamed<Word>[] {
  return flatten(effects).filter((effect): effect is Effect & EffectNamed<Word> => word in effect);
}

/** The effects directly inside one. */
export function innerOf(effect: Effect): Effect[] {
  const all: Effect[] = [];
  effectEntry(effect).nested?.(effect, (inner) => {
    all.push(...inner);
    return inner;
  });
  return all;
}

/** Every effect in the list, at any depth. */
export function flatten(effects: readonly Effect[] = []): Effect[] {
  return effects.flatMap((effect) => [effect, ...flatten(innerOf(effect))]);
}

export function compileEffects(scope: Scope, effects: readonly Effect[] = []): Step {
  const harmsBeside = maskOf(
    LASTING,
    effects.flatMap((effect) => ("harm" in effect ? [effect.harm] : [])),
  );
  const steps = effects.map((effect) => effectEntry(effect).compile(effect, { ...scope, harmsBeside }));
  if (steps.length === 1) return steps[0];
  return (fight, owner, subject) => {
    for (let index = 0; index < steps.length; index++) steps[index](fight, owner, subject);
  };
}

export function isValued(effect: Effect): boolean {
  return effectEntry(effect).isValued?.(effect) ?? true;
}

/** What they are worth to the side that uses them, in points of damage dealt. */
export function worthOfEffects(scope: Scope, effects: readonly Effect[] = []): Step<number> {
  const parts = effects.filter(isValued).map((effect) => effectEntry(effect).worth(effect, scope));
  if (parts.length === 1) return parts[0];
  return (fight, owner, subject) => {
    let worth = 0;
    for (let index = 0; index < parts.length; index++) worth += parts[index](fight, owner, subject);
    return worth;
  };
}

export function effectsWords(effects: readonly Effect[]): string {
  return effects.map((effect) => effectEntry(effect).words(effect)).join("; ");
}

/** In brackets, if there are several. */
export function groupWords(effects: readonly Effect[]): string {
  return effects.length > 1 ? `(${effectsWords(effects)})` : effectsWords(effects);
}
