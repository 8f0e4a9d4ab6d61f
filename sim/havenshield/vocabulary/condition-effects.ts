// The effects that give, end or stand in for a condition.
import { afflict, endAffliction } from "../rules/conditions.ts";
import { refresh } from "../rules/refresh.ts";
import { hasCondition } from "../state/affliction.ts";
import { ENDINGS, ROLLS, STATUSES } from "../terms/ability-words.ts";
import { MAX_DAMAGE } from "../terms/limits.ts";
import { compileMean, compileModifiers } from "./amounts.ts";
import { conditionWords } from "./condition-words.ts";
import { worthOfCondition } from "./condition-worth.ts";
import { compileCondition, withImpliedStatus, withImpliedTypes } from "./conditions.ts";
import { type EffectEntry, nestedIn } from "./effect-entry.ts";
import { compileEffects, type Effect, groupWords, worthOfEffects } from "./effects.ts";
import { modifierWords } from "./phrases.ts";
import { worthOfEnding } from "./relief-worth.ts";
import type { ConditionEffect, Modifiers } from "./types.ts";

export const condition: EffectEntry<ConditionEffect> = {
  schema: ({ fields, optionals, text, words, choice, whole, flag, amount, harmTags, modifiers, effects, save, resistance }) =>
    fields({
      condition: text(),
      ...optionals({
        type: harmTags,
        status: words(choice(STATUSES)),
        advantage: choice(ROLLS),
        disadvantage: choice(ROLLS),
        modify: modifiers,
        each: effects,
        at: choice(["source-turn", "round"]),
        rounds: amount,
        finally: effects,
        atEnd: effects,
        until: words(choice(ENDINGS)),
        escape: fields(
          optionals({ save, action: choice(["free", "fast", "full"]), at: choice(["turn-end", "round", "escalation", "damaged"]) }),
        ),
        cut: fields(
          optionals({
            health: whole(1, MAX_DAMAGE),
            turns: whole(1, 100),
            defense: whole(0, 100),
            by: choice(["self", "allies"]),
            disadvantage: flag,
            hurtsSource: flag,
            loosens: flag,
          }),
        ).refine((bond) => (bond.health === undefined) !== (bond.turns === undefined), "needs either 'health' or 'turns'"),
        tearFree: whole(1, MAX_DAMAGE),
        dispel: whole(1, 100),
        holder: fields(optionals({ busy: flag, inside: flag, keeps: text(), sharesDamage: flag, missesHitVictim: flag })),
        resist: resistance,
        cureDn: whole(1, 100),
        missed: effects,
        stacks: flag,
        perSource: flag,
      }),
    })
      .meta({ id: "Condition" })
      .transform((effect) => withImpliedTypes(withImpliedStatus(effect))),
  compile(effect, scope) {
    const compiled = compileCondition(scope, effect);
    const { perSource = false } = effect;
    return (fight, owner, subject) => afflict(fight, owner, subject, compiled, perSource);
  },
  worth: (effect, scope) => worthOfCondition(scope, effect),
  words: conditionWords,
  nested: nestedIn("each", "finally", "atEnd", "missed"),
  changes(effect, { compiler, level }) {
    const names = [compiler.intern(effect.condition)];
    const { blessing, ...others } = effect.modify ?? {};
    if (blessing !== undefined && Object.keys(others).length === 0 && !effect.stacks && compiler.rules.blessings === "greater") {
      const size = compileMean(blessing, level);
      return (fight, owner, subject) =>
        !hasCondition(subject, names) &&
        (subject.current.blessing <= 0 || size(fight, owner, subject) > subject.current.blessing || size(fight, owner, subject) < 0);
    }
    return effect.stacks || effect.perSource ? null : (_, _owner, subject) => !hasCondition(subject, names);
  },
  readsDice: () => false,
  takesOut: ({ status = [] }) => status.includes("controlled"),
  fault: ({ rounds, at, each, escape: way, finally: last }) =>
    (last !== undefined && rounds === undefined && ["finally", "never comes without 'rounds'"]) ||
    (at !== undefined && (each ?? rounds) === undefined && ["at", "times 'each' or 'rounds', and there is neither"]) ||
    (rounds === 0 && ["rounds", "must be at least 1; for the rest of this round, use until: round"]) ||
    (way?.at !== undefined &&
      (way.action ?? "free") !== "free" && ["escape", "has 'at', which is only for a free try; remove 'at' or 'action'"]),
};

export const end: EffectEntry<{ end: string }> = {
  schema: ({ fields, text }) => fields({ end: text() }),
  compile(effect, { compiler }) {
    const nameId = compiler.intern(effect.end);
    return (fight, _, subject) => {
      for (const affliction of subject.afflictions) if (affliction.condition.nameId === nameId) endAffliction(fight, affliction);
    };
  },
  worth: (effect, scope) => worthOfEnding(scope, effect.end),
  words: (effect) => `is no longer ${effect.end}`,
};

/** Modifiers for the rest of the fight. */
export const change: EffectEntry<{ change: Modifiers }> = {
  schema: ({ fields, modifiers }) => fields({ change: modifiers }),
  compile(effect, { level }) {
    const modifiers = compileModifiers(effect.change, level);
    return (fight, owner, subject) => {
      subject.needsReset = true;
      for (const { stat, amount } of modifiers) {
        const by = amount(fight, owner, subject);
        subject.modifiers[stat] += by;
        fight.recorder?.change(subject, stat, by);
      }
      refresh(fight, subject);
    };
  },
  worth: (effect, scope) => worthOfCondition(scope, { condition: "changed", modify: effect.change, stacks: true }),
  words: (effect) => `${effect.change.unhealable === undefined ? "has " : ""}${modifierWords(effect.change)}`,
  fault: (effect) => Object.keys(effect.change).length === 0 && ["change", "is empty; name a stat, as in { attk: 2 }"],
};

interface Avert {
  avert: ConditionEffect;
  otherwise: Effect[];
}

/** A gaze: a condition for those who look away, and worse for those who do not. */
export const avert: EffectEntry<Avert> = {
  schema: ({ fields, condition: written, effects }) => fields({ avert: written, otherwise: effects }),
  compile(effect, scope) {
    const averted = compileCondition(scope, effect.avert);
    const otherwise = compileEffects(scope, effect.otherwise);
    return (fight, owner, subject) =>
      fight.policy.avertsGaze ? afflict(fight, owner, subject, averted) : otherwise(fight, owner, subject);
  },
  worth(effect, scope) {
    const [averted, otherwise] = [worthOfCondition(scope, effect.avert), worthOfEffects(scope, effect.otherwise)];
    return (fight, owner, subject) => (fight.policy.avertsGaze ? averted : otherwise)(fight, owner, subject);
  },
  words: (effect) => `either ${conditionWords(effect.avert)}, or ${groupWords(effect.otherwise)}`,
  nested: (effect, replace) => ({ ...effect, otherwise: replace(effect.otherwise), avert: replace([effect.avert])[0] as ConditionEffect }),
};
