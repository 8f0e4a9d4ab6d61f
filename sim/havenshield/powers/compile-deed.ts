import { squash } from "../../names.ts";
import { curableOn, hasCondition } from "../abilities/affliction.ts";
import { type Compiler, plainAttack } from "../abilities/compile.ts";
import { compileAmount, compileMean } from "../abilities/compile-amounts.ts";
import { compileEffects } from "../abilities/compile-effects.ts";
import { compileCheck } from "../abilities/compile-guards.ts";
import type { Attack, Step } from "../abilities/compiled.ts";
import type { Kind } from "../abilities/kind.ts";
import type { Scope } from "../abilities/scope.ts";
import type { Amount, Effect } from "../abilities/vocabulary.ts";
import { flatten, mapInner } from "../abilities/walk.ts";
import type { Combatant } from "../combat/combatant.ts";
import type { Fight } from "../combat/fight.ts";
import { casterLevel } from "../magic/casting.ts";
import { ELEMENT_TAGS, ELEMENTS } from "../magic/schools.ts";
import { SCENE } from "../scene.ts";
import { appraise } from "../tactics/appraise.ts";
import { worthOfAReroll } from "../tactics/outlook.ts";
import { HARM } from "../tags.ts";
import type { Deed, Option } from "./option.ts";
import { isHostile } from "./power.ts";

// An action's effects, compiled for one caster level, so that `level` and `mag` in them are that level's.

/** A strike, and whatever comes later, throws dice of its own. */
function usesDice(effects: readonly Effect[] = []): boolean {
  return effects.some((effect) => {
    if ("damage" in effect || "heal" in effect) return effect.dice !== undefined && !("best" in effect && effect.best);
    if ("strike" in effect || "condition" in effect || "after" in effect) return false;
    let nested = false;
    mapInner(effect, (inner) => {
      nested ||= usesDice(inner);
      return inner;
    });
    return nested;
  });
}

function compileChanges(scope: Scope, [first]: readonly Effect[]): Step<boolean> | null {
  if (first === undefined) return null;
  if ("heal" in first) return (_, _owner, subject) => subject.health < subject.maxHealth;
  if ("cure" in first) return (_, _owner, subject) => curableOn(subject, first.cure) !== null;
  if ("restore" in first) return (_, _owner, subject) => subject.usage < subject.maxUsage;
  if ("scene" in first) return (fight) => (fight.scene & SCENE[first.scene]) === 0;
  if ("barrier" in first) return (_, owner) => owner.side.barrier === 0;
  if (!("condition" in first) || first.stacks) return null;
  const names = [scope.compiler.intern(first.condition)];
  return (_, _owner, subject) => subject.afflicted === 0 || !hasCondition(subject, names);
}

/** A form or a weapon is worth what its attacks gain over the owner's usual one, in the rounds to come. */
function withFollowers(scope: Scope, { power, action }: Option, worth: Step<number>): Step<number> {
  const given = flatten(action.do).flatMap((effect) => ("condition" in effect ? [squash(effect.condition)] : []));
  const follower = power.actions.find(({ follows }) => follows !== undefined && given.includes(squash(follows)));
  if (follower === undefined) return worth;
  if (follower.reaction !== undefined) return (fight, owner, subject) => worth(fight, owner, subject) + worthOfAReroll(fight);
  const itsWorth = appraise({ ...scope, hostile: true }, follower.do);
  return (fight, owner, subject) => {
    const { mark, rounds, plainTurn } = fight.outlook;
    return worth(fight, owner, subject) + (mark === null ? 0 : Math.max(0, itsWorth(fight, owner, mark) - plainTurn) * (rounds - 1));
  };
}

/** p. 82 */
function spellAttack({ compiler, kind, cause, casts, tags = 0 }: Scope, name: string, run: Step): Attack {
  return {
    ...plainAttack(compiler, name, cause),
    attk: casts?.attack ?? 7 + kind.level,
    tags,
    escalates: false,
    routine: false,
    mayCrit: false,
    varies: true,
    onHit: run,
  };
}

export function compileDeed(compiler: Compiler, kind: Kind, option: Option, level: number): Deed {
  const { power, action, casting, cause } = option;
  const hostile = isHostile(action);
  const element = casting?.written.element;
  const magic = power.kind === "spell" ? HARM.spell | HARM.magic : 0;
  const scope: Scope = {
    compiler,
    kind,
    foe: kind.foe,
    cause,
    inCrit: false,
    acting: true,
    level: casting === null ? undefined : level,
    tags: magic,
    schoolBit: casting?.schoolBit,
    element: element === undefined ? undefined : ELEMENT_TAGS[ELEMENTS.indexOf(element)],
    hostile,
    friendly: action.target === "ally" || action.target === "allies",
    diceLie: true,
    casts: casting?.written,
  };
  const amount = (written: Amount | undefined): Step<number> | null => (written === undefined ? null : compileAmount(written, scope.level));
  const limit = action.hd ?? action.count;
  const run = compileEffects(scope, action.do);
  const tags = magic | (action.touch ? HARM.melee : HARM.ranged);
  const mayBackfire = action.backfire !== undefined && kind.block === null;
  return {
    run,
    backfire: mayBackfire ? compileEffects({ ...scope, acting: false, hostile: false, friendly: false }, action.backfire) : null,
    worth: withFollowers(scope, option, appraise(scope, action.do)),
    changes: compileChanges(scope, action.do ?? []),
    dn: amount(action.dn),
    bonus: amount(action.bonus),
    mag: compiler.book.classAttributeAt(level),
    within: action.within === undefined ? null : compileMean(action.within, scope.level),
    where: action.where === undefined ? null : compileCheck(compiler, action.where),
    count: amount(limit),
    meanCount: limit === undefined ? null : compileMean(limit, scope.level),
    usesDice: usesDice(action.do),
    backfireUsesDice: usesDice(action.backfire),
    attack: kind.block !== null && hostile ? spellAttack({ ...scope, tags }, power.name, run) : null,
    tags,
  };
}

/** Compiled when first wanted, since most of a Mage's spells never are. */
export function deedOf(fight: Fight, owner: Combatant, option: Option): Deed {
  const level = option.casting === null ? 0 : casterLevel(fight, owner, option.casting);
  option.deeds[level] ??= owner.kind.compiler.deedOf(owner.kind, option, level);
  return option.deeds[level];
}
