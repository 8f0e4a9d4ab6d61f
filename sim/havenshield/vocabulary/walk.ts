import { maskOf } from "../../bits.ts";
import { HARM } from "../terms/tags.ts";
import { type Effect, effectsNamed, flatten } from "./effects.ts";
import type { Ability, ConditionEffect, Rule } from "./types.ts";

export function abilitiesOf(monster: { abilities: readonly Ability[]; crit: readonly Ability[] }): Ability[] {
  return [...monster.abilities, ...monster.crit];
}

/** Whether a condition cannot outlive its source, whatever its `until` says. */
export function needsSource({ holder, at, status = [] }: Omit<ConditionEffect, "condition">): boolean {
  return holder !== undefined || at === "source-turn" || status.includes("controlled") || status.includes("swallowed");
}

export function replacesTheHit(rule: Rule): boolean {
  return rule.instead || effectsNamed("hit", rule.do).length > 0;
}

/** The types of all the harm in these effects. */
export function tagsDealtBy(effects: readonly Effect[] | undefined): number {
  return flatten(effects).reduce((tags, effect) => tags | ("type" in effect ? maskOf(HARM, effect.type) : 0), 0);
}

/** One whose attacks all have range keeps to the back. */
export function usualRank({ abilities }: { abilities: readonly Ability[] }): "front" | "back" {
  const shoots = abilities.some(({ rules }) => rules.some((rule) => rule.with === undefined && (rule.strikes?.range ?? 0) > 0));
  return shoots ? "back" : "front";
}
