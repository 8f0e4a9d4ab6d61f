// The usual players, but for one move or one option that `advise` decides for them.
import type { Option } from "../encounter/option.ts";
import { knows } from "../rules/casting.ts";
import { actionOf, mayAimAt, mayUse, mayUseOptions } from "../rules/options.ts";
import type { Policy } from "../rules/policy.ts";
import { mayRescue } from "../rules/rescue.ts";
import type { Imposed, Move } from "../scenario.ts";
import type { Combatant } from "../state/combatant.ts";
import type { Fight } from "../state/fight.ts";
import type { TargetList } from "../state/scratch.ts";
import { aimsAtOne, takeAim } from "./aim.ts";
import { compileOrders } from "./orders.ts";

export function isTurnOf(fight: Fight, who: Combatant, move: Pick<Move, "who" | "round">): boolean {
  return fight.round === move.round && who.name === move.who && !fight.ended;
}

/** A companion or a summoned creature has a name only in a replay. */
export function labelOf({ name, kind }: Combatant): string {
  return name || `the ${kind.block?.name}`;
}

/** Whether the rules allow it, on the one named or on a group. If so, `targets` holds them. */
export function aimMove(fight: Fight, who: Combatant, option: Option, name: string | undefined, targets: TargetList): boolean {
  if (!mayUseOptions(fight, who) || !knows(who, option) || !mayUse(fight, who, option)) return false;
  targets.count = 0;
  if (!aimsAtOne(option)) {
    fight.policy.outlook.forget();
    return takeAim(fight, who, option, compileOrders(fight.encounter.compiler, [{ use: option.id }])[0], targets);
  }
  const target = fight.everyone.slice(0, fight.present).find((other) => labelOf(other) === name);
  if (target === undefined || !mayAimAt(fight, who, option, actionOf(fight, who, option), target)) return false;
  targets.add(target);
  return true;
}

/** Where the move cannot be made, as when its target has fallen, the turn is played as usual. */
function withMove(usual: Policy, move: Move): Policy {
  const { does, option: id, target: name } = move;
  const attacks = (fight: Fight, who: Combatant): boolean => does !== "option" && isTurnOf(fight, who, move);
  const chosen = (fight: Fight, who: Combatant, options: readonly Option[], targets: TargetList): Option | undefined =>
    isTurnOf(fight, who, move) ? options.find((option) => option.id === id && aimMove(fight, who, option, name, targets)) : undefined;
  const target = (fight: Fight, who: Combatant, candidates: readonly Combatant[], count: number): Combatant | undefined =>
    attacks(fight, who) ? candidates.slice(0, count).find((other) => labelOf(other) === name) : undefined;
  let isQuickMove = false;
  return {
    ...usual,
    chooseQuickOption(fight, who, targets, taken) {
      if (taken === 0) {
        const option = chosen(fight, who, who.kind.quickOptions, targets);
        isQuickMove = option !== undefined;
        if (option !== undefined) return option;
      }
      return usual.chooseQuickOption(fight, who, targets, taken - Number(isQuickMove));
    },
    chooseFullOption(fight, who, targets) {
      if (attacks(fight, who)) return null;
      return chosen(fight, who, who.kind.fullOptions, targets) ?? usual.chooseFullOption(fight, who, targets);
    },
    choosesBlast: (fight, who, hero) =>
      attacks(fight, who) && does !== "rescue" ? does === "blast" : usual.choosesBlast(fight, who, hero),
    usesOptionalRule: (fight, who) => (isTurnOf(fight, who, move) ? does === "other attack" : usual.usesOptionalRule(fight, who)),
    chooseRescue(fight, who) {
      if (!attacks(fight, who)) return usual.chooseRescue(fight, who);
      const friend = does === "rescue" ? who.side.standing.slice(0, who.side.count).find((other) => labelOf(other) === name) : undefined;
      return friend?.afflictions.find((affliction) => mayRescue(fight, who, affliction)) ?? null;
    },
    pickTarget: (fight, who, candidates, count) => target(fight, who, candidates, count) ?? usual.pickTarget(fight, who, candidates, count),
    pickTargetOfAttack: (fight, who, candidates, tags, range) =>
      target(fight, who, candidates.members, candidates.count) ?? usual.pickTargetOfAttack(fight, who, candidates, tags, range),
  };
}

function withoutOptions(usual: Policy, { noStance, noBonus }: Imposed): Policy {
  return {
    ...usual,
    chooseStance(fight, who) {
      const stance = usual.chooseStance(fight, who);
      return stance === noStance && who.side === fight.party ? "normal" : stance;
    },
    chooseBattleBonus(fight, who, strike, target, roll) {
      const bonus = usual.chooseBattleBonus(fight, who, strike, target, roll);
      return bonus !== noBonus ? bonus : bonus === "lethal" ? "second-attack" : "lethal";
    },
  };
}

export function impose(usual: Policy, imposed: Imposed | undefined): Policy {
  if (imposed === undefined) return usual;
  return imposed.move === undefined ? withoutOptions(usual, imposed) : withMove(usual, imposed.move);
}
