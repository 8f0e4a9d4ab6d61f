import { maskOf } from "../../bits.ts";
import { squash } from "../../names.ts";
import type { Cause, Condition, Resist, Step } from "../encounter/abilities.ts";
import { STATUSES, type Status } from "../terms/ability-words.ts";
import { edgesOf } from "../terms/edges.ts";
import { MOMENT, UNTIL } from "../terms/moments.ts";
import { OUT_OF_REACH, STATUS } from "../terms/statuses.ts";
import { HARM } from "../terms/tags.ts";
import { compileAmount, compileModifiers, compileSave, typicalAmount } from "./amounts.ts";
import { compileEffects, type Effect, effectsNamed } from "./effects.ts";
import type { Scope } from "./scope.ts";
import type { ConditionEffect, Resistance } from "./types.ts";
import { needsSource } from "./walk.ts";

/** The largest single damage in the list: enough for tactics to judge it by. */
export function typicalDamage(effects: readonly Effect[] | undefined): number {
  return Math.max(0, ...effectsNamed("damage", effects).map(({ damage }) => typicalAmount(damage)));
}

function momentsOf(spec: ConditionEffect, at: Condition["at"]): number {
  const { until = [], escape: way, each, tearFree, missed } = spec;
  const heeds = (moment: string): boolean =>
    until.some((ending) => ending === moment) || (way !== undefined && (way.at ?? "turn") === moment);
  const all = {
    turn: heeds("turn") || tearFree !== undefined || (at === "turn" && each !== undefined),
    "turn-end": heeds("turn-end") || at === "turn" || at === "caster",
    round: heeds("round") || at === "round",
    escalation: heeds("escalation"),
    wound: heeds("damaged"),
    hit: heeds("hit"),
    attack: heeds("attacks") || missed !== undefined,
    fall: heeds("source-dies") || heeds("kin-die") || needsSource(spec),
  } satisfies Record<keyof typeof MOMENT, boolean>;
  return Object.entries(MOMENT).reduce((mask, [moment, bit]) => (all[moment as keyof typeof all] ? mask | bit : mask), 0);
}

export function compileCondition(scope: Scope, spec: ConditionEffect): Condition {
  const { compiler, cause, level } = scope;
  const tags = maskOf(HARM, spec.type) | (scope.hostile ? (scope.tags ?? 0) : 0);
  const status = maskOf(STATUS, spec.status);
  const until = maskOf(UNTIL, spec.until);
  const steps = (effects: Effect[] | undefined): Step | null =>
    effects === undefined ? null : compileEffects({ ...scope, acting: false, hasRolledDice: false }, effects);
  const way = spec.escape;
  const at = spec.at ?? (scope.friendly && spec.rounds !== undefined && spec.each === undefined ? "caster" : "turn");
  const breakingCostsATurn = status & STATUS.held && compiler.rules.breakingFree === "full-action";

  return {
    name: spec.condition,
    nameId: compiler.intern(spec.condition),
    identity: compiler.identify(spec),
    tags,
    status,
    edges: edgesOf(spec),
    modifiers: compileModifiers(spec.modify, level),
    each: steps(spec.each),
    tickDamage: typicalDamage(spec.each),
    at,
    moments: momentsOf(spec, at),
    rounds: spec.rounds === undefined ? null : compileAmount(spec.rounds, level),
    expire: steps(spec.finally),
    atEnd: steps(spec.atEnd),
    until,
    endsWithSource: needsSource(spec) || (until & UNTIL["source-dies"]) !== 0,
    escape:
      way === undefined
        ? null
        : {
            save: way.save === undefined ? null : compileSave(way.save, scope, tags),
            action: way.action ?? (breakingCostsATurn ? "full" : "free"),
            at: way.at ?? "turn",
          },
    cut: spec.cut ?? null,
    tearFree: spec.tearFree ?? 0,
    dispel: spec.dispel ?? 0,
    holder: spec.holder ?? null,
    resist: spec.resist === undefined ? null : resistOf(spec.resist, cause),
    cureDn: spec.cureDn ?? 0,
    curedHarms: scope.harmsBeside ?? 0,
    affectsOthers:
      (status & (OUT_OF_REACH | STATUS.controlled | STATUS.entranced)) !== 0 ||
      needsSource(spec) ||
      (spec.cut ?? spec.dispel) !== undefined,
    missed: steps(spec.missed),
    blesses: spec.modify?.blessing !== undefined,
    stacks: spec.stacks ?? false,
    cause,
  };
}

export function resistOf({ to, unless, takes }: Resistance, cause: Cause): Resist {
  return { to: maskOf(HARM, to), unless: maskOf(HARM, unless), takes, cause };
}

/** The status that a condition is named after, unless it gives a `status` of its own. */
export function statusNamedBy({ condition, status }: ConditionEffect): Status | undefined {
  return status === undefined ? STATUSES.find((each) => squash(each) === squash(condition)) : undefined;
}

/** `condition: stunned` stuns. One that spells out what it does to its bearer, as `modify` does, means only that. */
export function withImpliedStatus(spec: ConditionEffect): ConditionEffect {
  const named = statusNamedBy(spec);
  const isSpelledOut = (spec.advantage ?? spec.disadvantage ?? spec.modify ?? spec.resist) !== undefined;
  return named === undefined || isSpelledOut ? spec : { ...spec, status: [named] };
}

/** A poison's damage is poison, unless it has a `type` of its own. */
export function withImpliedTypes(spec: ConditionEffect): ConditionEffect {
  const { type, each, finally: last } = spec;
  if (type === undefined) return spec;
  const typed = (effect: Effect): Effect => ("damage" in effect ? { ...effect, type: effect.type ?? type } : effect);
  return { ...spec, ...(each && { each: each.map(typed) }), ...(last && { finally: last.map(typed) }) };
}
