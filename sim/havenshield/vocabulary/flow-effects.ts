// The effects that decide whether, when, how often and on whom other effects happen.

import { ADVANTAGE, PLAIN } from "../../dice/pair.ts";
import type { Step } from "../encounter/abilities.ts";
import { chanceOf } from "../estimates/blows.ts";
import { mayAfflict } from "../rules/conditions.ts";
import { delay } from "../rules/delays.ts";
import { FUMBLED, PASSED, rollSave } from "../rules/saves.ts";
import { shareTaken } from "../rules/traits.ts";
import { fire, guardAgainstLoops } from "../rules/triggers.ts";
import { findAffliction } from "../state/affliction.ts";
import { TARGETS, type Target } from "../terms/ability-words.ts";
import { ATTRIBUTES } from "../terms/attributes.ts";
import { MAX_EFFECTS, UNLIMITED } from "../terms/limits.ts";
import { ON } from "../terms/moments.ts";
import { DOWN, STANDING } from "../terms/statuses.ts";
import { compileAmount, compileMean, compileSave } from "./amounts.ts";
import { compileCondition, typicalDamage } from "./conditions.ts";
import { type EffectEntry, nestedIn } from "./effect-entry.ts";
import { compileEffects, type Effect, effectEntry, effectsNamed, effectsWords, flatten, groupWords, worthOfEffects } from "./effects.ts";
import { aimWords, guardWords } from "./guard-words.ts";
import { compileGuard, compileLikelihood } from "./guards.ts";
import { amountWords, saveWords } from "./phrases.ts";
import type { Scope } from "./scope.ts";
import { compileAim } from "./targets.ts";
import type { Aim, Amount, Guard, Save } from "./types.ts";
import { tagsDealtBy } from "./walk.ts";

interface SaveEffect {
  save: Save;
  fail?: Effect[];
  pass?: Effect[];
  crits?: boolean;
}

export const save: EffectEntry<SaveEffect> = {
  schema: ({ fields, optionals, save: roll, effects, flag }) =>
    fields({ save: roll, ...optionals({ fail: effects, pass: effects, crits: flag }) }),
  compile(effect, scope) {
    const roll = compileSave(effect.save, scope, tagsDealtBy(effect.fail));
    const { fail: failure = [], pass: success = [] } = effect;
    const onFail = compileEffects(scope, failure);
    const onPass = compileEffects(scope, success);
    const decisive = flatten(failure).some((inner) => effectEntry(inner).takesOut?.(inner));
    const failDamage = typicalDamage(failure);
    const passDamage = typicalDamage(success);
    const troublesTheFallen = flatten([...failure, ...success]).some((inner) => effectEntry(inner).reachesTheFallen?.(inner));
    const [first] = failure;
    const lone =
      failure.length === 1 && success.length === 0 && "condition" in first && !first.perSource ? compileCondition(scope, first) : null;

    return (fight, owner, victim) => {
      if (victim.state !== STANDING && !(troublesTheFallen && victim.state === DOWN)) return;
      // No roll is asked for where failing it would change nothing.
      if (lone !== null) {
        const repeated = !lone.stacks && lone.rounds === null && lone.holder === null && findAffliction(victim, lone.identity) !== null;
        if (repeated || !mayAfflict(owner, victim, lone) || shareTaken(victim, lone.tags) === 0) return;
      }
      const takesOut = decisive || (failDamage - victim.current.ap >= victim.health && passDamage - victim.current.ap < victim.health);
      const result = rollSave(fight, owner, victim, roll, "save", takesOut);
      if (result === FUMBLED && effect.crits && !scope.inCrit) fire(fight, owner, ON.crit, victim);
      (result === PASSED ? onPass : onFail)(fight, owner, victim);
    };
  },
  worth(effect, scope) {
    const attribute = ATTRIBUTES.findIndex((name) => effect.save[name] !== undefined);
    const dn = compileMean(effect.save[ATTRIBUTES[attribute]] ?? 0, scope.level);
    const [fail, pass] = [worthOfEffects(scope, effect.fail), worthOfEffects(scope, effect.pass)];
    return (fight, owner, subject) => {
      const primary = (subject.hero?.sheet.primary ?? 0) & (1 << attribute) ? ADVANTAGE : PLAIN;
      const passes = chanceOf(Math.ceil(dn(fight, owner, subject)) - subject.attribute(attribute), primary);
      return passes * pass(fight, owner, subject) + (1 - passes) * fail(fight, owner, subject);
    };
  },
  words({ save: roll, fail, pass, crits }) {
    const all = (effects: readonly Effect[]): string => effects.map((effect) => effectsWords([effect])).join(", and ");
    const branches = [fail && `on a failure, ${all(fail)}`, pass && `on a success, ${all(pass)}`, crits && "double 1s bring its Crit"];
    return `saves at ${saveWords(roll)} (${branches.filter(Boolean).join("; ")})`;
  },
  nested: nestedIn("fail", "pass"),
  fault: ({ fail, pass, crits }) =>
    (fail ?? pass ?? crits) === undefined && ["save", "has no consequence; add 'fail' beside it, with what a failure brings"],
};

interface Retarget extends Aim {
  target: Target;
  do: Effect[];
}

/** Picking one would throw dice or survey the fight anew, so in weighing, the mean of all those that could be picked stands for it. */
const PICKED_FROM: Partial<Record<Target, Target>> = {
  anyone: "all",
  friend: "allies",
  another: "others",
  random: "enemies",
  chosen: "enemies",
  line: "enemies",
  area: "enemies",
};
/** About how many a line or an area takes in. */
const CAUGHT = 2;

export const target: EffectEntry<Retarget> = {
  schema: ({ fields, choice, aim, effects }) => fields({ target: choice(TARGETS), ...aim, do: effects }),
  compile(effect, scope) {
    const aim = compileAim(scope.compiler, effect, scope.level);
    const run = compileEffects(scope, effect.do);
    return (fight, owner, subject) => {
      const targets = fight.scratch.borrowList();
      aim(fight, owner, subject, targets);
      for (let index = 0; index < targets.count; index++) {
        guardAgainstLoops(fight, scope.cause);
        run(fight, owner, targets.members[index]);
      }
      fight.scratch.giveBack(targets);
    };
  },
  worth(effect, scope) {
    const group = PICKED_FROM[effect.target];
    const aim = compileAim(scope.compiler, { ...effect, target: group ?? effect.target }, scope.level);
    const each = worthOfEffects(scope, effect.do);
    const most = group === undefined ? UNLIMITED : effect.target === "line" || effect.target === "area" ? CAUGHT : 1;
    return (fight, owner, subject) => {
      const targets = fight.scratch.borrowList();
      let worth = 0;
      aim(fight, owner, subject, targets);
      const { members, count } = targets;
      for (let index = 0; index < count; index++) worth += each(fight, owner, members[index]);
      fight.scratch.giveBack(targets);
      return count > most ? (worth * most) / count : worth;
    };
  },
  words: (effect) => `${effect.target === "self" ? "it" : aimWords(effect)} ${groupWords(effect.do)}`,
  nested: nestedIn("do"),
  aimedAt: "owner",
};

interface Branch {
  if: Guard;
  so: Effect[];
  else?: Effect[];
}

const branch: EffectEntry<Branch> = {
  schema: ({ fields, guard, effects }) => fields({ if: guard, so: effects, else: effects.optional() }),
  compile(effect, scope) {
    const holds = compileGuard(scope.compiler, effect.if);
    const [so, otherwise] = [compileEffects(scope, effect.so), compileEffects(scope, effect.else)];
    return (fight, owner, subject) => (holds(fight, owner, subject) ? so : otherwise)(fight, owner, subject);
  },
  worth(effect, scope) {
    const chance = compileLikelihood(scope.compiler, effect.if);
    const [so, otherwise] = [worthOfEffects(scope, effect.so), worthOfEffects(scope, effect.else)];
    return (fight, owner, subject) => {
      const likely = chance(fight, owner, subject);
      return (likely === 0 ? 0 : likely * so(fight, owner, subject)) + (likely === 1 ? 0 : (1 - likely) * otherwise(fight, owner, subject));
    };
  },
  words: (effect) =>
    `if ${guardWords(effect.if)}, ${groupWords(effect.so)}${effect.else === undefined ? "" : `, and otherwise ${groupWords(effect.else)}`}`,
  nested: nestedIn("so", "else"),
  aimedAt: "inner",
  role: "choice",
};

export { branch as if };

interface Repeat {
  repeat: Amount;
  effects: Effect[];
}

export const repeat: EffectEntry<Repeat> = {
  schema: ({ fields, amount, effects }) => fields({ repeat: amount, effects }),
  compile(effect, scope) {
    const times = compileAmount(effect.repeat, scope.level);
    const run = compileEffects(scope, effect.effects);
    return (fight, owner, subject) => {
      for (let left = times(fight, owner, subject); left > 0; left--) {
        guardAgainstLoops(fight, scope.cause);
        run(fight, owner, subject);
      }
    };
  },
  worth(effect, scope) {
    const times = compileMean(effect.repeat, scope.level);
    const each = worthOfEffects(scope, effect.effects);
    return (fight, owner, subject) => times(fight, owner, subject) * each(fight, owner, subject);
  },
  words: (effect) => `${amountWords(effect.repeat)} times, ${groupWords(effect.effects)}`,
  nested: nestedIn("effects"),
  aimedAt: "inner",
};

interface OneOf {
  oneOf: Effect[][];
}

export const oneOf: EffectEntry<OneOf> = {
  schema: ({ fields, listsOfEffects }) => fields({ oneOf: listsOfEffects }),
  compile(effect, scope) {
    const options = effect.oneOf.map((option) => compileEffects(scope, option));
    return (fight, owner, subject) => options[owner.dice.die(options.length) - 1](fight, owner, subject);
  },
  worth(effect, scope) {
    const all = worthOfEffects(scope, effect.oneOf.flat());
    return (fight, owner, subject) => (1 / effect.oneOf.length) * all(fight, owner, subject);
  },
  words: (effect) =>
    `by a d${effect.oneOf.length}: ${effect.oneOf.map((option, index) => `(${index + 1}) ${effectsWords(option)}`).join("; ")}`,
  nested: (effect, change) => ({ oneOf: effect.oneOf.map(change) }),
  aimedAt: "inner",
};

interface After {
  after: Amount;
  forRounds?: Amount;
  later: Effect[];
}

export const after: EffectEntry<After> = {
  schema: ({ fields, amount, effects }) => fields({ after: amount, forRounds: amount.optional(), later: effects }),
  compile(effect, scope) {
    const rounds = compileAmount(effect.after, scope.level);
    const times = compileAmount(effect.forRounds ?? 1, scope.level);
    const run = compileEffects({ ...scope, acting: false, hasRolledDice: false }, effect.later);
    const summonsFoes = effectsNamed("summon", effect.later).some(({ hostile = false }) => scope.foe !== hostile);
    const comesBack = scope.foe && flatten(effect.later).some((inner) => "become" in inner || "rise" in inner);
    return (fight, owner, subject) => {
      const bringsFoes = summonsFoes && (!owner.summoned || scope.compiler.rules.summonsSummon);
      const brings = comesBack ? "its owner" : bringsFoes ? "foes" : "nothing";
      delay(fight, owner, subject, run, scope.cause, rounds(fight, owner, subject), times(fight, owner, subject), brings);
    };
  },
  worth(effect, scope) {
    const rounds = compileMean(effect.after, scope.level);
    const later = worthOfEffects(scope, effect.later);
    const times = compileMean(effect.forRounds ?? 1, scope.level);
    return (fight, owner, subject) => {
      const { length } = fight.policy.outlook;
      const left = Math.max(0, 1 - rounds(fight, owner, subject) / length);
      return left * Math.min(times(fight, owner, subject), Math.max(1, left * length)) * later(fight, owner, subject);
    };
  },
  words({ after: rounds, forRounds, later }) {
    const when = rounds === 0 ? "at the end of the round" : `after ${amountWords(rounds)} round${rounds === 1 ? "" : "s"}`;
    return `${when}${forRounds === undefined ? "" : `, for ${amountWords(forRounds)} rounds`}, ${groupWords(later)}`;
  },
  nested: nestedIn("later"),
  aimedAt: "inner",
  readsDice: () => false,
  fault: ({ forRounds }) => forRounds === 0 && ["forRounds", "must be at least 1"],
};

interface ByLevel {
  byLevel: { from: number; do: Effect[] }[];
}

/** The highest row that the owner's level, or the spell's, has reached. */
function compileByLevel<Result>(scope: Scope, effect: ByLevel, compile: (scope: Scope, effects: Effect[]) => Step<Result>): Step<Result> {
  const rows = effect.byLevel.toSorted((a, b) => a.from - b.from);
  const at = (level: number): Step<Result> => compile(scope, rows.findLast(({ from }) => from <= level)?.do ?? []);
  if (scope.level !== undefined || scope.kind.block !== null) return at(scope.level ?? scope.kind.level);
  const compiled: Step<Result>[] = [];
  return (fight, owner, subject) => {
    compiled[owner.level] ??= at(owner.level);
    return compiled[owner.level](fight, owner, subject);
  };
}

export const byLevel: EffectEntry<ByLevel> = {
  schema: ({ fields, list, whole, effects }) => fields({ byLevel: list(fields({ from: whole(1, 100), do: effects }), MAX_EFFECTS) }),
  compile: (effect, scope) => compileByLevel(scope, effect, compileEffects),
  worth: (effect, scope) => compileByLevel(scope, effect, worthOfEffects),
  words: (effect) => `by level: ${effect.byLevel.map((row) => `(${row.from}) ${effectsWords(row.do)}`).join("; ")}`,
  nested: (effect, change) => ({ byLevel: effect.byLevel.map((row) => ({ ...row, do: change(row.do) })) }),
  aimedAt: "inner",
  role: "choice",
  fault: ({ byLevel: rows }) =>
    new Set(rows.map(({ from }) => from)).size < rows.length && ["byLevel", "has two rows from one level; keep one"],
};
