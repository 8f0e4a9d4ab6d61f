import { squash } from "../../names.ts";
import type { Attack, Step } from "../encounter/abilities.ts";
import type { Kind } from "../encounter/kind.ts";
import type { CompiledAction, Option } from "../encounter/option.ts";
import { worthOfAReroll } from "../estimates/outlook.ts";
import { isHostile } from "../powers/power.ts";
import { isBehindTheFront } from "../rules/ranks.ts";
import { ELEMENT_TAGS, ELEMENTS } from "../terms/schools.ts";
import { HARM } from "../terms/tags.ts";
import { compileAmount, compileMean } from "../vocabulary/amounts.ts";
import { compileEffects, type Effect, effectEntry, effectsNamed, innerOf, worthOfEffects } from "../vocabulary/effects.ts";
import { compileCheck } from "../vocabulary/guards.ts";
import type { Scope } from "../vocabulary/scope.ts";
import type { Amount } from "../vocabulary/types.ts";
import type { Compiler } from "./compiler.ts";
import { plainAttack } from "./stat-block.ts";

// An action's effects, compiled for one caster level, so that `level` and `mag` in them are that level's.

function usesDice(effects: readonly Effect[] = []): boolean {
  return effects.some((effect) => effectEntry(effect).readsDice?.(effect) ?? usesDice(innerOf(effect)));
}

/** A form or a weapon is worth what its attacks gain over the owner's usual one, in the rounds to come. */
function withFollowers(scope: Scope, { power, action }: Option, worth: Step<number>): Step<number> {
  const given = effectsNamed("condition", action.do).map(({ condition }) => squash(condition));
  const follower = power.actions.find(({ follows }) => follows !== undefined && given.includes(squash(follows)));
  if (follower === undefined) return worth;
  if (follower.reaction !== undefined) return (fight, owner, subject) => worth(fight, owner, subject) + worthOfAReroll(fight);
  const itsWorth = worthOfEffects({ ...scope, hostile: true }, follower.do);
  return (fight, owner, subject) => {
    // One who keeps to the back rank would not use it.
    if (follower.touch && isBehindTheFront(owner)) return worth(fight, owner, subject);
    const { mark, rounds, plainTurn } = fight.policy.outlook;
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

export function compileAction(compiler: Compiler, kind: Kind, option: Option, level: number): CompiledAction {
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
    hasRolledDice: true,
    casts: casting?.written,
  };
  const amount = (written: Amount | undefined): Step<number> | null => (written === undefined ? null : compileAmount(written, scope.level));
  const limit = action.hd ?? action.count;
  const first = action.do?.[0];
  const run = compileEffects(scope, action.do);
  const tags = magic | (action.touch ? HARM.melee : HARM.ranged);
  const mayBackfire = action.backfire !== undefined && kind.block === null;
  return {
    run,
    backfire: mayBackfire ? compileEffects({ ...scope, acting: false, hostile: false, friendly: false }, action.backfire) : null,
    worth: withFollowers(scope, option, worthOfEffects(scope, action.do)),
    changes: (first && effectEntry(first).changes?.(first, scope)) ?? null,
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
