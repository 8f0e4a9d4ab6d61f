// The players and the GM that a scenario's `tactics` describe.
import { maskOf } from "../../bits.ts";
import { POWER_USE } from "../encounter/option.ts";
import { Outlook } from "../estimates/outlook.ts";
import type { Policy, StandingOrders } from "../rules/policy.ts";
import type { Tactics } from "../schema/tactics.ts";
import { LUCK } from "../terms/choices.ts";
import { STANCES } from "../terms/edges.ts";
import { chooseCare, chooseFullOption, chooseQuickOption, optionUsed } from "./choose-option.ts";
import { dealsCoupDeGrace, flees, retreats } from "./morale.ts";
import type { Plan } from "./plan.ts";
import {
  buysAdvantageOnDefense,
  chooseBattleBonus,
  remediesForHit,
  remediesForMiss,
  remediesForSave,
  spendsOnReaction,
} from "./reactions.ts";
import { join } from "./repertoire.ts";
import { chooseRescue, spendsTurnEscaping, worksOnRelease } from "./rescue.ts";
import { chooseStance } from "./stance.ts";
import { pickTarget, pickTargetOfAttack } from "./targeting.ts";
import { choosesBlast, drawsOtherWeapon } from "./weapon-choice.ts";

/** An optional attack is used on this d6 roll or less. */
const SOMETIMES = 2;

function standingOrdersOf({ party, foes }: Tactics): StandingOrders {
  return {
    partyStance: STANCES[party.stance],
    foeStance: STANCES[foes.stance],
    luckUses: maskOf(LUCK, party.luck),
    decidesEachRound: party.stance === "adaptive" || foes.stance === "adaptive" || party.retreatAt > 0 || party.retreatInRound > 0,
    foesMayHoldOff: foes.breakAt > 0 || foes.finishOff !== "never",
    countsAttackers: foes.target === "spread",
    avertsGaze: party.gaze === "avert",
    partySubdues: party.subdue,
    foesSubdue: foes.subdue,
    carriesTheFallen: party.fallen === "carry",
    foesPursue: foes.pursue,
  };
}

/** Every policy has these same functions, which lets V8 inline them into the rules. */
const CHOICES: Omit<Policy, keyof StandingOrders | "plan" | "outlook"> = {
  join,
  retreats,
  changesStance: ({ policy: { plan }, party }, side) => (side === party ? plan.party : plan.foes).stance === "adaptive",
  chooseStance,
  usesHealthSurge: (fight, who) => who.health <= fight.policy.plan.healAt * who.maxHealth,
  chooseQuickOption,
  chooseFullOption,
  optionUsed,
  choosesBlast,
  drawsOtherWeapon,
  chooseRescue,
  worksOnRelease,
  spendsTurnEscaping,
  tearsFree: ({ bearer, condition }) => bearer.health > 2 * condition.tearFree,
  usesOptionalRule({ policy }, who) {
    const { alternatives } = policy.plan.foes;
    return alternatives === "always" || (alternatives === "sometimes" && who.dice.die(6) <= SOMETIMES);
  },
  flees,
  dealsCoupDeGrace,
  pickTarget,
  pickTargetOfAttack,
  chooseBattleBonus,
  spendsOnReaction,
  remediesForMiss,
  remediesForHit,
  remediesForSave,
  buysAdvantageOnDefense,
  buysBestDamage: (target, rolled, best) => rolled < target.health && best >= target.health,
  buysSurvival: (hero, pointsNeeded) => hero.lasting.luck >= pointsNeeded,
  chooseCare,
  usesFreeHealing: (fight) => fight.policy.plan.partyPowerUse !== POWER_USE.never,
};

export function policyOf(plan: Plan): Policy {
  return { plan, outlook: new Outlook(), ...standingOrdersOf(plan), ...CHOICES };
}
