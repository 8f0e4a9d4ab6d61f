// The moves that the rules allow on one turn, found by playing up to it and noting what the rules offer.
import { compileEncounter } from "../../compile/encounter.ts";
import { NEED, type Option, TAKES } from "../../encounter/option.ts";
import { lineUp } from "../../rules/line-up.ts";
import { actionOf } from "../../rules/options.ts";
import type { Policy } from "../../rules/policy.ts";
import { mayRescue } from "../../rules/rescue.ts";
import { beginFight, nextRound, nextToAct } from "../../rules/round.ts";
import { takeTurn } from "../../rules/turn.ts";
import type { HavenshieldScenario, Move } from "../../scenario.ts";
import type { Combatant } from "../../state/combatant.ts";
import { Fight } from "../../state/fight.ts";
import type { TargetList } from "../../state/scratch.ts";
import { aimsAtOne } from "../../tactics/aim.ts";
import { aimMove, impose, isTurnOf, labelOf } from "../../tactics/imposed.ts";
import { MAGIC_BLAST } from "../../terms/schools.ts";
import { policyFor } from "../../trials/create-fight.ts";
import { surveyDice } from "./survey.ts";

const FIGHTS = 24;

type Turn = Pick<Move, "who" | "round">;

export interface LegalMove {
  name: string;
  move: Move;
  /** It was open whenever the turn came. */
  isSure: boolean;
}

/** Those with the same are alike as targets. */
function likenessOf({ encounter }: Fight, target: Combatant): string {
  const { member, name, back } = target;
  const { conditions = [], spent = {} } = encounter.start?.written ?? {};
  const firstOfItsEntry = encounter.members.findIndex(
    ({ kind, character }) => kind === member.kind && character?.entry === member.character?.entry,
  );
  const ailments = conditions.filter(({ who, from }) => who === name || from === name);
  return JSON.stringify([
    firstOfItsEntry,
    member.kind.block?.name,
    member.camp,
    member.group,
    back,
    target.state,
    ailments,
    new Map(Object.entries(spent)).get(name),
  ]);
}

/** Whether it could do the target any good or harm. */
function isOfUse(fight: Fight, who: Combatant, option: Option, target: Combatant): boolean {
  if (option.need === NEED.healing && target.health >= target.maxHealth) return false;
  if (option.need === NEED.curing && target.conditionCount === 0) return false;
  return actionOf(fight, who, option).changes?.(fight, who, target) !== false;
}

class Sighted {
  /** By the move and the likeness of its target. */
  readonly moves = new Map<string, { name: string; move: Move; fights: Set<number> }>();
  number = 0;

  constructor(private readonly turn: Turn) {}

  /** Of alike targets, the first stands for all. */
  add(fight: Fight, words: string, what: Pick<Move, "does" | "option">, target?: Combatant): void {
    const isSelf = target?.name === this.turn.who;
    const key = JSON.stringify([what, target === undefined || isSelf ? "" : likenessOf(fight, target)]);
    const name = target === undefined ? words : `${words} ${isSelf ? "self" : labelOf(target)}`;
    const known = this.moves.get(key) ?? { name, move: { ...this.turn, ...what, target: target && labelOf(target) }, fights: new Set() };
    this.moves.set(key, known);
    known.fights.add(this.number);
  }

  addOptions(fight: Fight, who: Combatant, options: readonly Option[], targets: TargetList): void {
    for (const option of options.filter(({ id }) => id !== MAGIC_BLAST)) {
      const words = `${option.takes === TAKES.full ? "" : "Begin with "}${option.name}`;
      for (const target of aimsAtOne(option) ? fight.everyone.slice(0, fight.present) : [undefined]) {
        if (
          !aimMove(fight, who, option, target && labelOf(target), targets) ||
          (target !== undefined && !isOfUse(fight, who, option, target))
        )
          continue;
        this.add(fight, target === undefined ? words : `${words} on`, { does: "option", option: option.id }, target);
      }
    }
  }

  addRescues(fight: Fight, who: Combatant): void {
    for (const friend of who.side.standing.slice(0, who.side.count))
      if (friend.afflictions.some((affliction) => mayRescue(fight, who, affliction))) this.add(fight, "Free", { does: "rescue" }, friend);
  }
}

const ATTACKS = ["weapon", "blast", "other attack"] as const;

/** Makes one kind of attack on that turn, and notes all that the rules ask. */
function watching(usual: Policy, turn: Turn, does: (typeof ATTACKS)[number], sighted: Sighted): Policy {
  const forced = impose(usual, { move: { ...turn, does } });
  // Magic Blast is open only once the rules have asked about it. A later target of the turn is no choice of this move.
  let [askedIn, aimedIn] = [-1, -1];
  const noteTargets = (fight: Fight, who: Combatant, candidates: readonly Combatant[], count: number): void => {
    if (!isTurnOf(fight, who, turn) || aimedIn === sighted.number || (does !== "weapon" && askedIn !== sighted.number)) return;
    aimedIn = sighted.number;
    for (const target of candidates.slice(0, count)) sighted.add(fight, does === "blast" ? "Magic Blast on" : "Attack", { does }, target);
  };
  const isFirstLook = (fight: Fight, who: Combatant): boolean => does === "weapon" && isTurnOf(fight, who, turn);
  return {
    ...forced,
    chooseQuickOption(fight, who, targets, taken) {
      if (taken === 0 && isFirstLook(fight, who)) sighted.addOptions(fight, who, who.kind.quickOptions, targets);
      return forced.chooseQuickOption(fight, who, targets, taken);
    },
    chooseFullOption(fight, who, targets) {
      if (isFirstLook(fight, who)) sighted.addOptions(fight, who, who.kind.fullOptions, targets);
      return forced.chooseFullOption(fight, who, targets);
    },
    chooseRescue(fight, who) {
      if (isFirstLook(fight, who)) sighted.addRescues(fight, who);
      return forced.chooseRescue(fight, who);
    },
    choosesBlast(fight, who, hero) {
      if (does === "blast" && isTurnOf(fight, who, turn)) askedIn = sighted.number;
      return forced.choosesBlast(fight, who, hero);
    },
    usesOptionalRule(fight, who) {
      if (does === "other attack" && isTurnOf(fight, who, turn)) sighted.add(fight, "Use its special attack", { does });
      return forced.usesOptionalRule(fight, who);
    },
    pickTarget(fight, who, candidates, count) {
      noteTargets(fight, who, candidates, count);
      return forced.pickTarget(fight, who, candidates, count);
    },
    pickTargetOfAttack(fight, who, candidates, tags, range) {
      noteTargets(fight, who, candidates.members, candidates.count);
      return forced.pickTargetOfAttack(fight, who, candidates, tags, range);
    },
  };
}

/** The first rounds of a fight. */
function playRounds(fight: Fight, number: number, rounds: number): void {
  lineUp(fight, number);
  beginFight(fight, null);
  do for (let who = nextToAct(fight); who !== null; who = nextToAct(fight)) takeTurn(fight, who);
  while (fight.round < rounds && nextRound(fight, null));
}

/** Those that are most often open come first. */
export function legalMoves(scenario: HavenshieldScenario, turn: Turn): LegalMove[] {
  const sighted = new Sighted(turn);
  for (const does of ATTACKS) {
    const fight = new Fight(compileEncounter(scenario), watching(policyFor(scenario), turn, does, sighted), surveyDice());
    for (sighted.number = 0; sighted.number < FIGHTS; sighted.number++) playRounds(fight, sighted.number, turn.round);
  }
  const moves = [...sighted.moves.values()].sort((a, b) => b.fights.size - a.fights.size);
  return moves.map(({ name, move, fights }) => ({ name, move, isSure: fights.size === moves[0].fights.size }));
}
