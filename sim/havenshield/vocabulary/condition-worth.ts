import { maskOf } from "../../bits.ts";
import { ADVANTAGE, opposite, PLAIN } from "../../dice/pair.ts";
import type { Step } from "../encounter/abilities.ts";
import { expectedDamage, RUNG, usualStrike } from "../estimates/blows.ts";
import { hasEnemyInReach } from "../rules/ranks.ts";
import { shareTaken } from "../rules/traits.ts";
import { hasCondition } from "../state/affliction.ts";
import type { Combatant } from "../state/combatant.ts";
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
const UNTIL_ESCAPE = 2;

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
  return (fight, owner, subject) => {
    const { rounds: left } = fight.policy.outlook;
    const longest = waitsItsTurn && subject.side !== owner.side ? Math.max(1, left * (1 - 1 / subject.side.count)) : most;
    return Math.min(longest, given(fight, owner, subject), left);
  };
}

/** The share of the harm that comes at `who` which is of these types. */
function shareOfHarm({ side: { enemy } }: Combatant, tags: number): number {
  let dealing = 0;
  for (let index = 0; index < enemy.count; index++) {
    const { nature, deals } = enemy.standing[index].kind;
    dealing += nature & tags ? 1 : deals & tags ? 0.5 : 0;
  }
  return dealing / Math.max(1, enemy.count);
}

/** The share of its blows that fall on its enemies, less the share that fall on its friends. */
function shareLeftByRage({ side }: Combatant): number {
  const enemies = side.enemy.count - side.enemy.inBack || side.enemy.count;
  const friends = side.count - 1;
  return (enemies - friends) / Math.max(1, enemies + friends);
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
  const onlyGreater = scope.compiler.rules.blessings === "greater";
  return (fight, owner, who) => {
    const { outlook } = fight.policy;
    const weapon = who.hero === null ? null : usualStrike(fight, who.hero).weapon;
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
    const mark = outlook.markOf(who);
    const output =
      mark === null || (aim === 0 && force === 0 && attackEdge === PLAIN)
        ? who.memory.output
        : expectedDamage(fight, who, mark, aim, force, attackEdge);
    const held = status & STATUS.held && fight.inPlay.distance && !hasEnemyInReach(fight, who, 0) ? 0 : 1;
    let less = 0;
    if (defense !== 0 || ap !== 0 || defenseEdge !== PLAIN || resisted !== 0) {
      const kept = resisted === 0 ? 1 : 1 - shareOfHarm(who, resisted) * (1 - (spec.resist?.takes ?? 1));
      less = outlook.incoming(fight, who, 0, 0, PLAIN) - kept * outlook.incoming(fight, who, -defense, -ap, defenseEdge);
    }
    const aimed = status & STATUS.berserk ? shareLeftByRage(who) : 1;
    return outlook.worthOfChange(who, output * share * held * aimed - who.memory.output, less);
  };
}

export function worthOfCondition(scope: Scope, spec: ConditionEffect): Step<number> {
  const status = maskOf(STATUS, spec.status);
  const tags = maskOf(HARM, spec.type) | (scope.hostile ? (scope.tags ?? 0) : 0);
  const duration = compileDuration(scope, spec);
  const change = compileChangeOfRound(scope, spec, status);
  const each = worthOfEffects(scope, spec.each);
  const afterwards = worthOfEffects(scope, spec.finally);
  const wait = compileMean(spec.rounds ?? UNLIMITED, scope.level);
  // A second dose does not hasten what is coming.
  const once = spec.finally === undefined || spec.stacks ? null : [scope.compiler.intern(spec.condition)];
  return (fight, owner, who) => {
    if (once !== null && hasCondition(who, once)) return 0;
    if (who.current.modifiesIncomingDamage && shareTaken(who, tags) === 0) return 0;
    const { outlook } = fight.policy;
    const rounds = duration(fight, owner, who);
    // An enemy is seldom left standing for the whole fight.
    const lasts = who.side === owner.side ? rounds : Math.min(rounds, 1 + who.health / (outlook.ours.output + 1) + 0.3 * outlook.rounds);
    const idle = who.current.status & CANNOT_ACT && status & CANNOT_ACT;
    const won = status & STATUS.controlled ? 0.5 * outlook.worthOfDamage(who, who.health) : 0;
    const harm = Math.min(who.health + who.memory.output, each(fight, owner, who) * lasts);
    // What comes at its end counts by how much of the fight is then left, however far off that is.
    const left = Math.max(0, 1 - wait(fight, owner, who) / (outlook.theirs.health / (outlook.ours.output + 1) + 0.5));
    return (idle ? 0 : change(fight, owner, who) * lasts) + harm + won + afterwards(fight, owner, who) * left;
  };
}
