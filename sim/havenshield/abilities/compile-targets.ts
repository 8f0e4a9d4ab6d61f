// `target`, `within` and `where`. An aim pushes its targets on the fight's stack.
import { type Combatant, STANDING } from "../combat/combatant.ts";
import type { Fight } from "../combat/fight.ts";
import { UNLIMITED } from "../combat/house-rules.ts";
import { gapBetween, isBehindTheFront, strideOf, yardsBetween } from "../combat/ranks.ts";
import { isFairTarget, prefer } from "../tactics/targeting.ts";
import type { Compiler } from "./compile.ts";
import { compileMean } from "./compile-amounts.ts";
import { compileCheck } from "./compile-guards.ts";
import type { Step } from "./compiled.ts";
import type { Aim } from "./vocabulary.ts";

type Pick = (fight: Fight, owner: Combatant, start: number) => Combatant;

const byTactics: Pick = (fight, owner, start) => prefer(fight, owner, fight.stack, start, fight.top);
const atRandom: Pick = (fight, owner, start) => fight.stack[start + owner.dice.pick(fight.top - start)];

function greatest(measure: (who: Combatant) => number): Pick {
  return ({ stack, top }, _, start) => {
    let best = stack[start];
    for (let index = start + 1; index < top; index++) if (measure(stack[index]) > measure(best)) best = stack[index];
    return best;
  };
}

function justOne(gather: Step, pick: Pick): Step {
  return (fight, owner, victim) => {
    const start = fight.top;
    gather(fight, owner, victim);
    if (fight.top === start) return;
    fight.stack[start] = pick(fight, owner, start);
    fight.top = start + 1;
  };
}

function both(first: Step, second: Step): Step {
  return (fight, owner, victim) => {
    first(fight, owner, victim);
    second(fight, owner, victim);
  };
}

type Filter = (fight: Fight, owner: Combatant, victim: Combatant, candidate: Combatant) => boolean;

const isEnemy: Filter = (_, owner, _victim, candidate) => candidate.side !== owner.side && isFairTarget(owner, candidate);
const isThere: Filter = (_, owner, _victim, candidate) => candidate === owner || candidate.canBeTargeted();
const isAnotherEnemy: Filter = (fight, owner, victim, candidate) => candidate !== victim && isEnemy(fight, owner, victim, candidate);

const isInMeleeReach: Filter = (fight, owner, victim, candidate) =>
  isEnemy(fight, owner, victim, candidate) &&
  (owner.kind.reachesBack || !isBehindTheFront(candidate)) &&
  gapBetween(fight, owner, candidate) <= strideOf(fight, owner);

export function compileAim(compiler: Compiler, { target, within, where }: Aim, level?: number): Step {
  const qualifies = where === undefined ? null : compileCheck(compiler, where);
  const radius = compileMean(within ?? UNLIMITED, level);

  function gather(filter: Filter, aroundVictim = false): Step {
    return (fight, owner, victim) => {
      for (let index = 0; index < fight.present; index++) {
        const candidate = fight.everyone[index];
        if (candidate.state !== STANDING || !filter(fight, owner, victim, candidate)) continue;
        if (within !== undefined && yardsBetween(fight, aroundVictim ? victim : owner, candidate) > radius(fight, owner, victim)) continue;
        if (qualifies === null || qualifies(fight, owner, candidate)) fight.stack[fight.top++] = candidate;
      }
    };
  }

  function only(self: boolean): Step {
    return (fight, owner, victim) => {
      const one = self ? owner : victim;
      if (within !== undefined && yardsBetween(fight, owner, one) > radius(fight, owner, victim)) return;
      if (qualifies === null || qualifies(fight, owner, one)) fight.stack[fight.top++] = one;
    };
  }

  const inRank = (back: boolean): Step =>
    justOne(
      gather((fight, owner, victim, candidate) => isBehindTheFront(candidate) === back && isEnemy(fight, owner, victim, candidate)),
      atRandom,
    );

  switch (target) {
    case undefined:
      return only(false);
    case "self":
      return only(true);
    case "kin":
      return gather((_, owner, _victim, candidate) => candidate.side === owner.side && candidate.kind.species === owner.kind.species);
    case "allies":
      return gather((_, owner, _victim, candidate) => candidate.side === owner.side && candidate !== owner);
    case "side":
      return gather((_, owner, _victim, candidate) => candidate.side === owner.side);
    case "friend":
      return justOne(
        gather((_, owner, _victim, candidate) => candidate.side === owner.side && candidate !== owner),
        atRandom,
      );
    case "all":
      return gather(isThere);
    case "anyone":
      return justOne(gather(isThere), atRandom);
    case "enemies":
      return gather(isEnemy);
    case "everyone":
      return gather((_, owner, _victim, candidate) => candidate !== owner && candidate.canBeTargeted());
    case "others":
      return gather(isAnotherEnemy, true);
    case "another":
      return justOne(gather(isAnotherEnemy, true), byTactics);
    case "line":
      return both(inRank(false), inRank(true));
    case "random":
      return justOne(gather(isEnemy), atRandom);
    case "strongest":
      return justOne(
        gather(isEnemy),
        greatest((who) => who.maxHealth),
      );
    case "largest":
      return justOne(
        gather(isEnemy),
        greatest((who) => who.size * 1e6 + who.maxHealth),
      );
    case "chosen": {
      const keep = only(false);
      const choose = justOne(gather(within === undefined ? isInMeleeReach : isEnemy), byTactics);
      return (fight, owner, victim) => (isEnemy(fight, owner, victim, victim) ? keep : choose)(fight, owner, victim);
    }
    case "area": {
      const findCentre = compileAim(compiler, { target: "chosen", within: UNLIMITED, where: { isNot: ["back-rank"] } });
      const around = gather(isEnemy, true);
      return (fight, owner, victim) => {
        const start = fight.top;
        if (isEnemy(fight, owner, victim, victim)) fight.stack[fight.top++] = victim;
        else findCentre(fight, owner, victim);
        if (fight.top > start) around(fight, owner, fight.stack[--fight.top]);
      };
    }
  }
}
