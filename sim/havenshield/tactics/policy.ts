// The players and the GM that a scenario's `tactics` describe.

import { maskOf } from "../../bits.ts";
import { type Option, POWER_USE } from "../encounter/option.ts";
import { Outlook } from "../estimates/outlook.ts";
import type { Policy } from "../rules/policy.ts";
import type { Combatant } from "../state/combatant.ts";
import type { Fight } from "../state/fight.ts";
import { LUCK, useOfLuck } from "../terms/choices.ts";
import { STANCES } from "../terms/edges.ts";
import { destroysBones } from "./bones.ts";
import { chooseCare, chooseFullOption, chooseQuickOption } from "./choose-option.ts";
import { dealsCoupDeGrace, flees, retreats } from "./morale.ts";
import { knownMenaceOf } from "./opening.ts";
import { isBarred } from "./orders.ts";
import type { Plan } from "./plan.ts";
import {
  buysAdvantageOnDefense,
  buysBestDamage,
  buysRecovery,
  buysRevival,
  buysSurvival,
  chooseBattleBonus,
  remediesForHit,
  remediesForMiss,
  remediesForSave,
  spendsOnReaction,
} from "./reactions.ts";
import { join } from "./repertoire.ts";
import { chooseRescue, handiestAt, spendsTurnEscaping, tearsFree, worksOnRelease } from "./rescue.ts";
import { changesStance, chooseStance } from "./stance.ts";
import { picksByThreat, pickTarget, pickTargetOfAttack } from "./targeting.ts";
import { choosesBlast, drawsOtherWeapon } from "./weapon-choice.ts";

/** An optional attack is used on this d6 roll or less. */
const SOMETIMES = 2;

function usesHealthSurge(fight: Fight, who: Combatant): boolean {
  return who.health <= fight.policy.plan.healAt * who.maxHealth;
}

function usesFreeHealing(fight: Fight, who: Combatant, option: Option): boolean {
  return fight.policy.plan.partyPowerUse !== POWER_USE.never && !isBarred(fight, who, option);
}

function usesOptionalRule({ policy }: Fight, who: Combatant): boolean {
  const { alternatives } = policy.plan.foes;
  return alternatives === "always" || (alternatives === "sometimes" && who.dice.die(6) <= SOMETIMES);
}

/** One literal with the same functions every time, which lets V8 inline them into the rules. */
export function policyOf(plan: Plan): Policy {
  const { party, foes } = plan;
  return {
    plan,
    outlook: new Outlook(),
    partyStance: STANCES[party.stance],
    foeStance: STANCES[foes.stance],
    luckUses: maskOf(LUCK, party.luck.map(useOfLuck)),
    decidesEachRound:
      plan.ordersStances ||
      plan.leansToObjective ||
      party.stance === "adaptive" ||
      foes.stance === "adaptive" ||
      party.retreatAt > 0 ||
      party.retreatInRound > 0,
    foesMayHoldOff: foes.breakAt > 0 || foes.finishOff !== "never",
    countsAttackers: foes.target === "spread",
    avertsGaze: party.gaze === "avert",
    partySubdues: party.subdue,
    foesSubdue: foes.subdue,
    carriesTheFallen: party.fallen === "carry",
    foesPursue: foes.pursue,

    join,
    knownMenaceOf,
    retreats,
    changesStance,
    chooseStance,
    usesHealthSurge,
    chooseQuickOption,
    chooseFullOption,
    destroysBones,
    choosesBlast,
    drawsOtherWeapon,
    chooseRescue,
    handiestAt,
    worksOnRelease,
    spendsTurnEscaping,
    tearsFree,
    usesOptionalRule,
    flees,
    dealsCoupDeGrace,
    pickTarget,
    picksByThreat,
    pickTargetOfAttack,
    chooseBattleBonus,
    spendsOnReaction,
    remediesForMiss,
    remediesForHit,
    remediesForSave,
    buysAdvantageOnDefense,
    buysBestDamage,
    buysSurvival,
    buysRecovery,
    buysRevival,
    chooseCare,
    usesFreeHealing,
  };
}
