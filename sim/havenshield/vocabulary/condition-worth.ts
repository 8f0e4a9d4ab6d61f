import { maskOf } from "../../bits.ts";
import { ADVANTAGE, opposite, PLAIN } from "../../dice/pair.ts";
import type { Step } from "../encounter/abilities.ts";
import { RUNG, usualStrike } from "../estimates/blows.ts";
import { harmNeedingNoTurn, shareOfAreaHarm } from "../estimates/menace.ts";
import { shareOnFriends, shareSeenThrough, worthOfTurningOnFriends } from "../estimates/raving.ts";
import { shareLeftWhileHeld } from "../estimates/reach.ts";
import { effectiveHealth } from "../estimates/strength.ts";
import { shareTaken } from "../rules/traits.ts";
import { hasCondition } from "../state/affliction.ts";
import type { Combatant } from "../state/combatant.ts";
import type { Fight } from "../state/fight.ts";
import { DEX } from "../terms/attributes.ts";
import { DEFENSE_ROLL, edgeOn, edgesOf, WEAPON_ROLL } from "../terms/edges.ts";
import { UNLIMITED } from "../terms/limits.ts";
import { CANNOT_ACT, MODIFIER, STATUS } from "../terms/statuses.ts";
import { HARM } from "../terms/tags.ts";
import { compileMean, compileModifiers } from "./amounts.ts";
import { worthOfEffects } from "./effects.ts";
import type { Scope } from "./scope.ts";
import type { ConditionEffect } from "./types.ts";

// What a condition is worth: how it changes what its bearer deals and takes, for as long as it lasts.

/** Rounds that a condition with an escape is taken to last. */
export const UNTIL_ESCAPE = 2;
/** How much is taken off what ends with its caster. It is enough to prefer a like spell that does not; more makes players forgo both. */
const SOURCE_AT_RISK = 0.03;
/** A lasting guard also stops Crits and keeps its bearer in the fight, unless harm that needs no blow fells it anyway. Found by play. */
const LASTING_GUARD = 1.55;
/** What it counts for at the least, and on a summoned creature, which is there to be hit. */
const LEAST_GUARD = 0.5;
/** The share of a change that counts, since some would have been left over. Stopping an enemy also draws the fight out. Found by play. */
const SHARE_FELT = 0.85;
const SHARE_FELT_OF_A_STOP = 0.65;

function compileDuration({ level }: Scope, { rounds, until = [], escape: way }: ConditionEffect): Step<number> {
  const given = compileMean(rounds ?? UNLIMITED, level);
  const most = until.includes("round")
    ? 0.5
    : until.some((ending) => ["turn", "attacks", "hit"].includes(ending))
      ? 1
      : way === undefined
        ? UNLIMITED
        : UNTIL_ESCAPE;
  // Blows fall on one enemy at a time, so in a crowd most of them wait to be hit.
  const waitsItsTurn = until.length === 1 && until[0] === "hit" && way === undefined;
  const needsItsSource = until.includes("source-dies");
  return (fight, owner, subject) => {
    const left = subject.memory.lifetime;
    const longest = waitsItsTurn && subject.side !== owner.side ? Math.max(0.5, left - subject.health / subject.memory.strain) : most;
    const { outlook } = fight.policy;
    const lasts = outlook.span(subject, Math.min(longest, given(fight, owner, subject)));
    if (!needsItsSource || owner.side !== outlook.side) return lasts;
    return lasts / (1 + (SOURCE_AT_RISK * lasts * outlook.incoming(fight, owner, 0, 0, PLAIN)) / effectiveHealth(owner));
  };
}

/** The share of the harm that comes at `who` which is of these types. */
function shareOfHarm({ side: { enemy } }: Combatant, tags: number): number {
  let dealing = 0;
  let all = 0;
  for (let index = 0; index < enemy.count; index++) {
    const { kind, memory } = enemy.standing[index];
    // Only some of what abilities do is damage.
    const menace = Math.min(memory.menace, memory.output);
    if ((kind.attacks[0]?.tags ?? 0) & tags || kind.nature & tags) dealing += memory.output - menace;
    if (kind.deals & ~kind.nature & tags) dealing += 0.4 * menace;
    all += memory.output;
  }
  return dealing / Math.max(1, all);
}

/** Past this many enemies, others take the place of one who is hampered. */
const CROWD = 6;

function shareFeltInACrowd(count: number): number {
  return count <= CROWD ? 1 : (CROWD / count) ** 0.15;
}

function weightOfLastingGuard({ policy: { outlook } }: Fight, who: Combatant): number {
  return who.summoned ? LEAST_GUARD : Math.max(LEAST_GUARD, LASTING_GUARD * (1 - shareOfAreaHarm(outlook.theirs)));
}

function isBrief({ rounds, until = [] }: ConditionEffect): boolean {
  return rounds === 1 || until.includes("round");
}

/** Stopping nine blows in ten makes someone last ten times as long, which is worth far more than nine times stopping one. */
function compounded(spared: number, of: number): number {
  const most = 0.9;
  return (-Math.log(1 - (most * spared) / of) * of) / most;
}

function compileChangeOfRound(scope: Scope, spec: ConditionEffect, status: number): Step<number> {
  const modifiers = compileModifiers(spec.modify, scope.level, compileMean);
  const edges =
    edgesOf(spec) |
    (status & STATUS.invisible ? edgesOf({ advantage: "combat" }) : 0) |
    (status & STATUS.prone ? edgesOf({ disadvantage: "combat" }) : 0);
  const attackEdge = edgeOn(edges, WEAPON_ROLL);
  const defenseEdge = opposite(edgeOn(edges, DEFENSE_ROLL)) | (status & (STATUS.stunned | STATUS.helpless) ? ADVANTAGE : PLAIN);
  const share = status & STATUS.controlled ? -1 : status & CANNOT_ACT ? 0 : status & STATUS.weakened ? 0.5 : 1;
  const resisted = maskOf(HARM, spec.resist?.to);
  const shareStopped = 1 - (spec.resist?.takes ?? 1);
  const lasting = !isBrief(spec);
  const onlyGreater = scope.compiler.rules.blessings === "greater";
  return (fight, owner, who) => {
    const { outlook } = fight.policy;
    const weapon = who.hero === null ? null : usualStrike(fight, who, who.hero, null).weapon;
    let aim = 0;
    let force = 0;
    let defense = 0;
    let ap = 0;
    for (let index = 0; index < modifiers.length; index++) {
      const { stat } = modifiers[index];
      const by = modifiers[index].amount(fight, owner, who);
      if (stat === MODIFIER.attk || stat === weapon?.attackAttribute) aim += by;
      if (stat === MODIFIER.damage || stat === weapon?.damageAttribute) force += by;
      if (stat === MODIFIER.step) force += RUNG * by;
      if (stat === MODIFIER.defense || stat === DEX) defense += by;
      if (stat === MODIFIER.ap) ap += by;
      if (stat === MODIFIER.blessing) {
        const gained = by > 0 && onlyGreater ? Math.max(0, by - Math.max(0, who.current.blessing)) : by;
        aim += gained;
        defense += gained;
      }
    }
    const output =
      who.memory.output + outlook.moreOutput(fight, who, aim, force, attackEdge) - (status & STATUS.silenced ? who.memory.menace : 0);
    const held = status & STATUS.held ? shareLeftWhileHeld(fight, who) : 1;
    let less = 0;
    if (defense !== 0 || ap !== 0 || defenseEdge !== PLAIN || resisted !== 0) {
      const kept = resisted === 0 ? 1 : 1 - shareOfHarm(who, resisted) * shareStopped;
      const before = outlook.incoming(fight, who, 0, 0, PLAIN);
      less = before - kept * outlook.incoming(fight, who, -defense, -ap, defenseEdge);
      // It is no use once its bearer has fallen.
      const life = effectiveHealth(who) / Math.max(0.01, before - less);
      if (less > 0 && lasting && who.side === outlook.side)
        less = weightOfLastingGuard(fight, who) * compounded(less, before) * Math.min(1, life / outlook.rounds);
    }
    const astray = status & STATUS.berserk ? shareOnFriends(who) : 0;
    const regardless = share < 0 ? 0 : harmNeedingNoTurn(who);
    const changed = outlook.worthOfChange(who, (output - regardless) * (share * held - astray) + regardless - who.memory.output, less);
    if (astray > 0) return (changed + astray * worthOfTurningOnFriends(fight, who)) * shareSeenThrough(outlook);
    if (who.side === outlook.side) return changed * SHARE_FELT;
    return changed * (share === 0 ? SHARE_FELT_OF_A_STOP : SHARE_FELT) * shareFeltInACrowd(who.side.count);
  };
}

/** After about this many rounds, nobody plays for time. */
const PATIENCE = 12;

export function patienceLeft({ round }: Fight): number {
  return Math.max(0, Math.min(1, 2 - (2 * round) / PATIENCE));
}

/** What only holds the enemy up for a round gains nothing unless friends get on with the fight meanwhile. */
function patienceOf(fight: Fight, owner: Combatant): number {
  const friendsPart = 1 - owner.memory.output / fight.policy.outlook.ours.output;
  return Math.max(0, Math.min(1.7 * friendsPart, patienceLeft(fight)));
}

export function worthOfCondition(scope: Scope, spec: ConditionEffect): Step<number> {
  const status = maskOf(STATUS, spec.status);
  const tags = maskOf(HARM, spec.type) | (scope.hostile ? (scope.tags ?? 0) : 0);
  const duration = compileDuration(scope, spec);
  const change = compileChangeOfRound(scope, spec, status);
  const each = spec.each === undefined ? null : worthOfEffects(scope, spec.each);
  const afterwards = spec.finally === undefined ? null : worthOfEffects(scope, spec.finally);
  const wait = compileMean(spec.rounds ?? UNLIMITED, scope.level);
  const isWonOver = (status & STATUS.controlled) !== 0 && (spec.rounds ?? spec.escape ?? spec.until) === undefined;
  const playsForTime = isBrief(spec);
  // A second dose does not hasten what is coming.
  const once = spec.finally === undefined || spec.stacks ? null : [scope.compiler.intern(spec.condition)];
  return (fight, owner, who) => {
    if (once !== null && hasCondition(who, once)) return 0;
    if (who.current.modifiesIncomingDamage && shareTaken(who, tags) === 0) return 0;
    const { outlook } = fight.policy;
    const lasts = duration(fight, owner, who);
    const idle = who.current.status & CANNOT_ACT && status & CANNOT_ACT;
    const whole = each === null ? 0 : Math.abs(outlook.worthOfDamage(who, UNLIMITED));
    // One who has changed sides for good need not be killed, and fights on for as long as the fight lasts.
    const won = isWonOver
      ? outlook.worthOfChange(who, -who.memory.output, 0) * (0.7 * outlook.rounds - 2 * lasts) + outlook.worthOfDamage(who, UNLIMITED)
      : 0;
    const harm = each === null ? 0 : Math.max(-whole, Math.min(whole, each(fight, owner, who) * lasts));
    // What comes at its end counts by how much of the fight is then left.
    const left = afterwards === null ? 0 : Math.max(0, 1 - wait(fight, owner, who) / (outlook.length + 0.5));
    const changed = idle
      ? 0
      : change(fight, owner, who) * lasts * (playsForTime && owner.side === outlook.side && !fight.ended ? patienceOf(fight, owner) : 1);
    return changed + harm + won + (afterwards === null || left === 0 ? 0 : afterwards(fight, owner, who) * left);
  };
}
