import { HARM, maskOf } from "../tags.ts";
import type { Ability, ConditionEffect, Effect, Rule } from "./vocabulary.ts";

/** The keys under which an effect holds a list of others. */
const NESTING_KEYS = [
  "do",
  "fail",
  "pass",
  "each",
  "finally",
  "atEnd",
  "onHit",
  "missed",
  "so",
  "else",
  "effects",
  "later",
  "otherwise",
] as const;

/** A copy of the effect with each list inside it replaced. */
export function mapInner(effect: Effect, change: (inner: Effect[]) => Effect[]): Effect {
  const copy: Record<string, unknown> = { ...effect };
  for (const key of NESTING_KEYS) if (key in effect) copy[key] = change(copy[key] as Effect[]);
  if ("oneOf" in effect) copy.oneOf = effect.oneOf.map(change);
  if ("byLevel" in effect) copy.byLevel = effect.byLevel.map((row) => ({ ...row, do: change(row.do) }));
  if ("avert" in effect) [copy.avert] = change([effect.avert]);
  return copy as Effect;
}

/** Every effect in the list, at any depth. */
export function flatten(effects: readonly Effect[] = []): Effect[] {
  const all: Effect[] = [];
  const collect = (inner: Effect[]): Effect[] => {
    for (const effect of inner) {
      all.push(effect);
      mapInner(effect, collect);
    }
    return inner;
  };
  collect([...effects]);
  return all;
}

export function abilitiesOf(monster: { abilities: readonly Ability[]; crit: readonly Ability[] }): Ability[] {
  return [...monster.abilities, ...monster.crit];
}

/** Whether a condition cannot outlive its source, whatever its `until` says. */
export function needsSource({ holder, at, status = [] }: Omit<ConditionEffect, "condition">): boolean {
  return holder !== undefined || at === "source-turn" || status.includes("controlled") || status.includes("swallowed");
}

export function replacesTheHit(rule: Rule): boolean {
  return rule.instead === true || flatten(rule.do).some((effect) => "hit" in effect);
}

/** The types of all the harm in these effects. */
export function tagsDealtBy(effects: readonly Effect[] | undefined): number {
  return flatten(effects).reduce((tags, effect) => tags | ("type" in effect ? maskOf(HARM, effect.type) : 0), 0);
}
