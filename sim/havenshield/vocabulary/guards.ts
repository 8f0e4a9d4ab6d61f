// `if` and `where`.

import { maskOf } from "../../bits.ts";
import { isAmong } from "../characters/origin.ts";
import type { Compiler } from "../compile/compiler.ts";
import { type Boost, EVEN_ODDS, type Step } from "../encounter/abilities.ts";
import { killsOutright } from "../rules/battle-bonus.ts";
import { hasEnemyInReach, isBehindTheFront, strideOf, yardsBetween } from "../rules/ranks.ts";
import { leadsItsKin } from "../rules/triggers.ts";
import { hasCondition } from "../state/affliction.ts";
import type { Combatant } from "../state/combatant.ts";
import { bowOf } from "../state/hero.ts";
import { DEX } from "../terms/attributes.ts";
import { SCENE } from "../terms/scene.ts";
import { STANDING } from "../terms/statuses.ts";
import { HARM, IS, SIZES } from "../terms/tags.ts";
import type { Check, Guard, Range } from "./types.ts";

type Test = Step<boolean>;

export function bounds({ min = -Infinity, max = Infinity, above = -Infinity, below = Infinity }: Range): readonly [number, number] {
  const hair = 1e-9;
  return [Math.max(min - hair, above + hair), Math.min(max + hair, below - hair)];
}

function inRange(range: Range, read: Step<number>): Test {
  const [low, high] = bounds(range);
  return (fight, owner, subject) => {
    const value = read(fight, owner, subject);
    return value >= low && value <= high;
  };
}

const odds: Step<number> = (fight, owner) => (fight.rules.oddsByKind ? owner.side.kinOf(owner) : owner.side.count) / owner.side.enemy.count;

/** A guard that asks only for the side's odds to be high enough needs no closure. */
export function splitOdds(compiler: Compiler, guard: Guard | undefined): Pick<Boost, "leastOdds" | "guard"> {
  if (guard === undefined) return { leastOdds: 0, guard: null };
  const [least, most] = bounds(guard.odds ?? { max: 0 });
  const simple = most === Infinity && least > 0 && Object.keys(guard).length === 1 && compiler.rules.packOdds === "side";
  return simple ? { leastOdds: Math.ceil(least * EVEN_ODDS), guard: null } : { leastOdds: 0, guard: compileGuard(compiler, guard) };
}

/** A test for each key that is given; `makers` must cover every key. */
function allOf<Spec extends object>(spec: Spec, makers: { [Key in keyof Spec]-?: (value: NonNullable<Spec[Key]>) => Test }): Test {
  const tests = (Object.keys(makers) as (keyof Spec)[]).flatMap((key) => {
    const value = spec[key];
    return value === undefined || value === null ? [] : [makers[key](value)];
  });
  if (tests.length === 1) return tests[0];
  return (fight, owner, subject) => {
    for (let index = 0; index < tests.length; index++) if (!tests[index](fight, owner, subject)) return false;
    return true;
  };
}

function not(test: Test): Test {
  return (fight, owner, subject) => !test(fight, owner, subject);
}

function tagsNow(who: Combatant): number {
  return who.current.tags | (isBehindTheFront(who) ? IS["back-rank"] : 0) | (who.state === STANDING ? 0 : IS.down);
}

export function compileCheck(compiler: Compiler, { own, ...check }: Check): Test {
  const is = (tags: NonNullable<Check["is"]>): Test => {
    const mask = maskOf(IS, tags);
    return (_, _owner, who) => (tagsNow(who) & mask) !== 0;
  };
  const has = (names: string[]): Test => {
    const ids = names.map((name) => compiler.intern(name));
    if (own) return (_, owner, who) => who.afflictions.some((it) => it.live && it.source === owner && ids.includes(it.condition.nameId));
    return (_, _owner, who) => hasCondition(who, ids);
  };
  return allOf(check, {
    is,
    isNot: (tags) => not(is(tags)),
    has,
    lacks: (names) => not(has(names)),
    sizeAtMost: (size) => inRange({ max: SIZES.indexOf(size) }, (_, _owner, who) => who.size),
    level: (range) => inRange(range, (_, _owner, who) => who.level),
    levelsBelow: (range) => inRange(range, (_, owner, who) => owner.level - who.level),
    ap: (range) => inRange(range, (_, _owner, who) => who.current.ap),
    dex: (range) =>
      inRange(range, (_, _owner, who) => (who.hero === null ? who.kind.pinpointAbove + who.modifiers[DEX] : who.attribute(DEX))),
    health: (range) => inRange(range, (_, _owner, who) => who.health / who.maxHealth),
    maxHealth: (range) => inRange(range, (_, _owner, who) => who.maxHealth),
    within: (yards) => (fight, owner, who) => yardsBetween(fight, owner, who) <= yards,
    flying: (wanted) => (_, _owner, who) => who.kind.airborne === wanted,
    holding: (wanted) => (_, _owner, who) => (who.grip !== null) === wanted,
    left: (range) => inRange(range, (_, _owner, who) => who.health),
    larger: (range) => inRange(range, (_, owner, who) => who.size - owner.size),
    calling:
      (ids) =>
      (_, _owner, { hero }) =>
        hero !== null && (isAmong(ids, hero.sheet.class) || isAmong(ids, hero.sheet.descriptor)),
    deals: (tags) => {
      const mask = maskOf(HARM, tags);
      return (_, _owner, who) => (who.kind.deals & mask) !== 0;
    },
    owner: (wanted) => (_, owner, who) => (who === owner) === wanted,
  });
}

function anyEnemy(test: Test): Test {
  return (fight, owner) => {
    const { standing, count } = owner.side.enemy;
    for (let index = 0; index < count; index++) if (test(fight, owner, standing[index])) return true;
    return false;
  };
}

export function compileGuard(compiler: Compiler, guard: Guard): Test {
  const blowIs = (tags: NonNullable<Guard["blowIs"]>): Test => {
    const mask = maskOf(HARM, tags);
    return (fight) => (fight.scratch.blow.tags & mask) !== 0;
  };
  return allOf(guard, {
    scene: (tags) => {
      const mask = maskOf(SCENE, tags);
      return (fight) => (fight.scene & mask) !== 0;
    },
    round: (range) => inRange(range, (fight) => fight.tableRound),
    odds: (range) => inRange(range, odds),
    escalated: (wanted) => (fight) => fight.turn.escalatedSinceLastTurn === wanted,
    outOfReach: (wanted) => (fight, owner) => (fight.inPlay.distance && !hasEnemyInReach(fight, owner, strideOf(fight, owner))) === wanted,
    facing: (tags) => {
      const mask = maskOf(IS, tags);
      return (_, owner) => (owner.side.enemy.tags & mask) !== 0;
    },
    self: (check) => {
      const test = compileCheck(compiler, check);
      return (fight, owner) => test(fight, owner, owner);
    },
    victim: (check) => compileCheck(compiler, check),
    anyEnemy: (check) => anyEnemy(compileCheck(compiler, check)),
    blowIs,
    blowIsNot: (tags) => not(blowIs(tags)),
    dealt: (range) => inRange(range, (fight) => fight.scratch.blow.dealt),
    hits: (range) => inRange(range, (fight) => fight.turn.streak),
    firstAttack: (wanted) => (fight) => (fight.turn.attacksMade === 0) === wanted,
    bowIs: (tags) => {
      const mask = maskOf(HARM, tags);
      return (_, owner) => ((bowOf(owner.hero)?.tags ?? 0) & mask) !== 0;
    },
    enemies: (range) => inRange(range, (_, owner) => owner.side.enemy.count),
    lethal: (wanted) => (fight, owner, victim) => {
      const { battleBonus } = fight.policy.plan.party;
      return (
        (owner.hero !== null && (battleBonus === "lethal" || battleBonus === "best") && killsOutright(fight, owner, victim)) === wanted
      );
    },
    foremost: (wanted) => (_, owner) => leadsItsKin(owner) === wanted,
    feyCharm: (reading) => () => compiler.rules.feyCharm === reading,
    any: (guards) => {
      const tests = guards.map((inner) => compileGuard(compiler, inner));
      return (fight, owner, subject) => {
        for (const test of tests) if (test(fight, owner, subject)) return true;
        return false;
      };
    },
    not: (inner) => not(compileGuard(compiler, inner)),
    // Last, so that the die is rolled only when all else holds.
    chance: (inSix) => (_, owner) => owner.dice.die(6) <= inSix,
  });
}

export function bothHold(first: Step<boolean> | null, second: Step<boolean> | null): Step<boolean> | null {
  return first === null || second === null
    ? (first ?? second)
    : (fight, owner, subject) => first(fight, owner, subject) && second(fight, owner, subject);
}

/** How often each of these holds, roughly. They ask about a blow or a turn that has not come yet. */
const LIKELIHOODS = { escalated: 0.35, dealt: 0.7, hits: 0.3, firstAttack: 0.5, blowIs: 0.5, blowIsNot: 0.5 } as const;

/** For tactics: the chance that a guard will hold, with no die thrown. */
export function compileLikelihood(compiler: Compiler, { chance = 6, ...guard }: Guard): Step<number> {
  const open = Object.entries(LIKELIHOODS).filter(([key]) => key in guard);
  const likely = open.reduce((product, [, each]) => product * each, chance / 6);
  const holds = compileGuard(compiler, { ...guard, ...Object.fromEntries(open.map(([key]) => [key, undefined])) });
  return (fight, owner, subject) => (holds(fight, owner, subject) ? likely : 0);
}
