import { attackRoll } from "../combat/attack-roll.ts";
import { CANNOT_ACT, type Combatant, DEAD, DOWN, FLED, REMOVED, STANDING, STATUS } from "../combat/combatant.ts";
import { BEYOND_MAX, EXCEPT_FIRE, heal, MAGICAL, NATURAL, raise, takeOut } from "../combat/damage.ts";
import { deescalate, escalate } from "../combat/escalation.ts";
import type { Fight } from "../combat/fight.ts";
import { LASTING } from "../combat/out-of-action.ts";
import { gapBetween, isBehindTheFront } from "../combat/ranks.ts";
import { refresh } from "../combat/refresh.ts";
import { compileStrike } from "../powers/strikes.ts";
import { SCENE } from "../scene.ts";
import { HARM, IS, maskOf } from "../tags.ts";
import { afflict, endAffliction } from "./affliction.ts";
import { compileAid } from "./compile-aid.ts";
import { compileAmount, compileModifiers } from "./compile-amounts.ts";
import { compileCondition } from "./compile-conditions.ts";
import { diceReader } from "./compile-dice.ts";
import { compileGuard } from "./compile-guards.ts";
import { compileAttack, compileDamage, compileHit, compileSaveEffect } from "./compile-harm.ts";
import { compileAim } from "./compile-targets.ts";
import type { Step } from "./compiled.ts";
import { delay } from "./delays.ts";
import { HANDLER_STEPS } from "./handlers.ts";
import { ruin } from "./ruin.ts";
import type { Scope } from "./scope.ts";
import { become, summon, takeCorpse } from "./summoning.ts";
import { shrugsOff } from "./traits.ts";
import { guardAgainstLoops } from "./triggers.ts";
import type { Effect } from "./vocabulary.ts";

const FATE = { down: DOWN, dead: DEAD, removed: REMOVED, fled: FLED } as const;

export function compileEffects(scope: Scope, effects: readonly Effect[] = []): Step {
  const harmsBeside = maskOf(
    LASTING,
    effects.flatMap((effect) => ("harm" in effect ? [effect.harm] : [])),
  );
  const steps = effects.map((effect) => compileEffect({ ...scope, harmsBeside }, effect));
  if (steps.length === 1) return steps[0];
  return (fight, owner, subject) => {
    for (let index = 0; index < steps.length; index++) steps[index](fight, owner, subject);
  };
}

function compileEffect(scope: Scope, effect: Effect): Step {
  if ("damage" in effect) return compileDamage(scope, effect);
  if ("hit" in effect) return compileHit(scope, effect);
  if ("save" in effect) return compileSaveEffect(scope, effect);
  if ("attack" in effect) return compileAttack(scope, effect);
  if ("strike" in effect) return compileStrike(scope, effect);
  if ("byLevel" in effect) return compileByLevel(scope, effect, compileEffects);
  if (
    "revive" in effect ||
    "cure" in effect ||
    "restore" in effect ||
    "push" in effect ||
    "barrier" in effect ||
    "scene" in effect ||
    "act" in effect
  )
    return compileAid(scope, effect);
  if ("handler" in effect) return HANDLER_STEPS[effect.handler](scope.cause);
  if ("target" in effect || "if" in effect || "repeat" in effect || "oneOf" in effect || "after" in effect || "avert" in effect)
    return compileFlow(scope, effect);
  if ("summon" in effect || "become" in effect || "rise" in effect || "escalate" in effect || "hasten" in effect)
    return compileForOwner(scope, effect);
  return compileChange(scope, effect);
}

export type With<Key extends string> = Key extends unknown ? Extract<Effect, Record<Key, unknown>> : never;

/** The highest row that the owner's level, or the spell's, has reached. */
export function compileByLevel<Result>(
  scope: Scope,
  { byLevel }: With<"byLevel">,
  compile: (scope: Scope, effects: Effect[]) => Step<Result>,
): Step<Result> {
  const rows = byLevel.toSorted((a, b) => a.from - b.from);
  const at = (level: number): Step<Result> => compile(scope, rows.findLast(({ from }) => from <= level)?.do ?? []);
  if (scope.level !== undefined || scope.kind.block !== null) return at(scope.level ?? scope.kind.level);
  const compiled: Step<Result>[] = [];
  return (fight, owner, subject) => {
    compiled[owner.level] ??= at(owner.level);
    return compiled[owner.level](fight, owner, subject);
  };
}

function compileChange(scope: Scope, effect: With<"condition" | "takeOut" | "heal" | "change" | "harm" | "ruin" | "end">): Step {
  if ("condition" in effect) {
    const condition = compileCondition(scope, effect);
    return (fight, owner, subject) => afflict(fight, owner, subject, condition);
  }
  if ("takeOut" in effect) {
    const fate = FATE[effect.takeOut];
    const tags = maskOf(HARM, effect.type) | (scope.hostile ? (scope.tags ?? 0) : 0);
    return (fight, owner, subject) => {
      if (shrugsOff(fight, subject, tags)) return;
      if (fate === FLED && subject.home === fight.foes) partingBlows(fight, subject);
      takeOut(fight, owner, subject, fate, scope.cause);
    };
  }
  if ("heal" in effect) {
    const amount = compileAmount(effect.heal, scope.level);
    const dice = effect.dice === undefined ? null : diceReader(scope, effect.dice);
    // A character heals by spell, potion or power; a monster's own healing is natural to it.
    const magical = scope.kind.block === null || scope.level !== undefined;
    const how = (effect.beyondMax ? BEYOND_MAX : NATURAL) | (effect.exceptFire ? EXCEPT_FIRE : NATURAL) | (magical ? MAGICAL : NATURAL);
    return (fight, owner, subject) => heal(fight, subject, amount(fight, owner, subject) + (dice?.rolled(fight, owner, null) ?? 0), how);
  }
  if ("change" in effect) {
    const modifiers = compileModifiers(effect.change, scope.level);
    return (fight, owner, subject) => {
      subject.altered = true;
      for (const { stat, amount } of modifiers) {
        const change = amount(fight, owner, subject);
        subject.modifiers[stat] += change;
        fight.recorder?.change(subject, stat, change);
      }
      refresh(fight, subject);
    };
  }
  if ("harm" in effect) {
    const harm = LASTING[effect.harm];
    const conditional = effect.ifDies ?? false;
    return (fight, _, subject) => {
      const { hero } = subject;
      if (hero === null || (conditional ? hero.harmsIfDead : hero.harms) & harm) return;
      if (conditional) hero.harmsIfDead |= harm;
      else hero.harms |= harm;
      fight.recorder?.harm(subject, effect.harm, conditional);
    };
  }
  if ("ruin" in effect) return (fight, _, subject) => ruin(fight, subject, effect.ruin);
  const nameId = scope.compiler.intern(effect.end);
  return (fight, _, subject) => {
    for (const affliction of subject.afflictions) if (affliction.condition.nameId === nameId) endAffliction(fight, affliction);
  };
}

/** A foe that flees is open to one last attack from each character who is toe to toe with it (p. 47). */
export function partingBlows(fight: Fight, runner: Combatant): void {
  fight.recorder?.flight(runner, "breaks");
  for (const character of fight.muster.characters) {
    const { hero } = character;
    if (runner.state !== STANDING) return;
    if (
      hero === null ||
      character.state !== STANDING ||
      character.side === runner.side ||
      character.status & (CANNOT_ACT | STATUS.swallowed | STATUS.sheltered)
    )
      continue;
    const engaged = !isBehindTheFront(character) && gapBetween(fight, character, runner) === 0;
    if (engaged && hero.withWeapon.range === 0 && runner.canBeTargeted()) attackRoll(fight, character, hero.withWeapon, runner, false);
  }
}

/** The effects that concern the owner or the whole fight, whomever the rule is aimed at. */
function compileForOwner({ compiler, foe, level }: Scope, effect: With<"summon" | "become" | "rise" | "escalate" | "hasten">): Step {
  if ("summon" in effect) {
    const { hostile = false, fromCorpses = false } = effect;
    const kind = compiler.summonedKind(effect.summon, foe !== hostile);
    const count = compileAmount(effect.count ?? 1, level);
    return (fight, owner, subject) => {
      if (owner.summoned && !compiler.rules.summonsSummon) return;
      // Once a fight is won, what a spell lets loose is a fight of its own.
      for (let left = count(fight, owner, subject); left > 0 && fight.party.loyal > 0 && !fight.ended; left--) {
        if (fromCorpses && !takeCorpse(fight)) return;
        if (summon(fight, owner, kind, hostile ? owner.side.enemy : owner.side) === null) return;
      }
    };
  }
  if ("become" in effect) {
    const kind = compiler.summonedKind(effect.become, foe);
    return (fight, owner) => become(fight, owner, kind);
  }
  if ("rise" in effect)
    return (fight, owner) => {
      if (!(fight.scene & SCENE.hallowed && owner.tags & IS.undead)) raise(fight, owner, owner.maxHealth);
    };
  if ("escalate" in effect) return effect.escalate > 0 ? escalate : deescalate;
  return (fight) => {
    fight.escalationCount += effect.hasten;
  };
}

function compileFlow(scope: Scope, effect: With<"do" | "if" | "repeat" | "oneOf" | "after" | "avert">): Step {
  const { compiler, cause, level } = scope;
  if ("target" in effect) {
    const aim = compileAim(compiler, effect, level);
    const run = compileEffects(scope, effect.do);
    return (fight, owner, subject) => {
      const start = fight.top;
      aim(fight, owner, subject);
      for (let index = start, end = fight.top; index < end; index++) {
        guardAgainstLoops(fight, cause);
        run(fight, owner, fight.stack[index]);
      }
      fight.top = start;
    };
  }
  if ("if" in effect) {
    const holds = compileGuard(compiler, effect.if);
    const so = compileEffects(scope, effect.so);
    const otherwise = compileEffects(scope, effect.else);
    return (fight, owner, subject) => (holds(fight, owner, subject) ? so : otherwise)(fight, owner, subject);
  }
  if ("repeat" in effect) {
    const times = compileAmount(effect.repeat, level);
    const run = compileEffects(scope, effect.effects);
    return (fight, owner, subject) => {
      for (let left = times(fight, owner, subject); left > 0; left--) {
        guardAgainstLoops(fight, cause);
        run(fight, owner, subject);
      }
    };
  }
  if ("oneOf" in effect) {
    const options = effect.oneOf.map((option) => compileEffects(scope, option));
    return (fight, owner, subject) => options[owner.dice.die(options.length) - 1](fight, owner, subject);
  }
  if ("after" in effect) {
    const rounds = compileAmount(effect.after, level);
    const times = compileAmount(effect.forRounds ?? 1, level);
    const run = compileEffects({ ...scope, acting: false, diceLie: false }, effect.later);
    return (fight, owner, subject) => delay(fight, owner, subject, run, cause, rounds(fight, owner, subject), times(fight, owner, subject));
  }
  const averted = compileCondition(scope, effect.avert);
  const otherwise = compileEffects(scope, effect.otherwise);
  return (fight, owner, subject) => (fight.plan.avertsGaze ? afflict(fight, owner, subject, averted) : otherwise(fight, owner, subject));
}
