import { STATUS } from "../combat/combatant.ts";
import { edgesOf } from "../combat/edges.ts";
import { HARM, maskOf } from "../tags.ts";
import { compileAmount, compileModifiers, compileSave, typicalAmount } from "./compile-amounts.ts";
import { compileEffects, type Scope } from "./compile-effects.ts";
import { type Condition, type Step, UNTIL } from "./compiled.ts";
import type { ConditionEffect, Effect } from "./vocabulary.ts";
import { flatten, needsSource } from "./walk.ts";

/** The largest single damage in the list: enough for tactics to judge it by. */
export function typicalDamage(effects: readonly Effect[] | undefined): number {
  return Math.max(0, ...flatten(effects).map((effect) => ("damage" in effect ? typicalAmount(effect.damage) : 0)));
}

export function compileCondition(scope: Scope, spec: ConditionEffect): Condition {
  const { compiler, cause } = scope;
  const status = maskOf(STATUS, spec.status);
  const until = maskOf(UNTIL, spec.until);
  const steps = (effects: Effect[] | undefined): Step | null =>
    effects === undefined ? null : compileEffects({ ...scope, acting: false }, effects);
  const way = spec.escape;
  const breakingCostsATurn = status & STATUS.held && compiler.rules.breakingFree === "full-action";

  return {
    name: spec.condition,
    nameId: compiler.intern(spec.condition),
    identity: compiler.identify(spec),
    tags: maskOf(HARM, spec.type),
    status,
    edges: edgesOf(spec),
    modifiers: compileModifiers(spec.modify),
    each: steps(spec.each),
    tickDamage: typicalDamage(spec.each),
    at: spec.at ?? "turn",
    rounds: spec.rounds === undefined ? null : compileAmount(spec.rounds),
    expire: steps(spec.finally),
    atEnd: steps(spec.atEnd),
    until,
    endsWithSource: needsSource(spec) || (until & UNTIL["source-dies"]) !== 0,
    escape:
      way === undefined
        ? null
        : {
            save: way.save === undefined ? null : compileSave(way.save),
            action: way.action ?? (breakingCostsATurn ? "full" : "free"),
            at: way.at ?? "turn",
          },
    cut: spec.cut ?? null,
    tearFree: spec.tearFree ?? 0,
    dispel: spec.dispel ?? 0,
    holder: spec.holder ?? null,
    stacks: spec.stacks ?? false,
    cause,
  };
}
