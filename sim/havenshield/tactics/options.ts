import { AIM, type CompiledAction, NEED, type Option, TAKES } from "../encounter/option.ts";
import { usualStrike } from "../estimates/blows.ts";
import { knows, risksUsage } from "../rules/casting.ts";
import { actionOf, mayUse } from "../rules/options.ts";
import { hasEnemyInReach, strideOf } from "../rules/ranks.ts";
import { corpsesLeft } from "../rules/summoning.ts";
import type { Combatant } from "../state/combatant.ts";
import type { Fight } from "../state/fight.ts";
import type { TargetList } from "../state/scratch.ts";
import { UNLIMITED } from "../terms/limits.ts";
import { DOWN, STATUS } from "../terms/statuses.ts";
import { healAtOf, takeAim, weigh } from "./aim.ts";

// Weighing spells, items and powers: what each gains over its price and the ordinary attack.

/** What must be gained, in points of damage, to spend what does not come back by the next fight. */
const PRICE_OF_A_USE = 2;
const PRICE_OF_A_CHARGE = 4;
/** Charges are kept through fights that will cost less than this share of the side's health. */
const WORTH_A_CHARGE = 0.2;
/** A critical failure comes one time in 36, and is taken to cost about two levels' health. */
const PRICE_OF_A_BACKFIRE = 1;

export function isHeldBack(fight: Fight, who: Combatant, option: Option): boolean {
  const { holdBack } = fight.policy.plan;
  if (holdBack === 0 || who.hero === null || option.aim === AIM.fallen || fight.characters.some(({ state }) => state === DOWN))
    return false;
  if (risksUsage(fight, who, option) && who.supplies.usage <= holdBack * who.supplies.maxUsage) return true;
  return option.isMissedLater && who.supplies.stock[option.stock] - option.cost < holdBack * who.supplies.fullStock[option.stock];
}

function priceOf(fight: Fight, option: Option, compiled: CompiledAction): number {
  const risk = compiled.backfire === null ? 0 : PRICE_OF_A_BACKFIRE;
  if (!option.spendsCharges) return option.isMissedLater ? risk + PRICE_OF_A_USE : risk;
  // Whoever `healAt` allows a potion drinks it.
  return option.mends ? risk : fight.policy.outlook.danger < WORTH_A_CHARGE ? UNLIMITED : risk + PRICE_OF_A_CHARGE;
}

/** What else the action could go on. */
function alternativeTo(fight: Fight, who: Combatant, { takes, heals }: Option): number {
  if (fight.ended || takes === TAKES.free) return 0;
  const canAttack =
    !fight.inPlay.distance ||
    (who.hero !== null && usualStrike(fight, who.hero).range > 0) ||
    hasEnemyInReach(fight, who, strideOf(fight, who));
  if (takes === TAKES.full) return canAttack && (who.current.status & STATUS.sheltered) === 0 ? fight.policy.outlook.plainTurn : 0;
  const needsItToAttack =
    (who.hero !== null && !who.hero.gear.loaded && !who.hero.attacks.reloadsFree) ||
    (fight.inPlay.distance && canAttack && !hasEnemyInReach(fight, who, 0));
  return needsItToAttack && !heals ? fight.policy.outlook.plainTurn : 0;
}

export function costOf(fight: Fight, who: Combatant, option: Option, compiled: CompiledAction): number {
  return priceOf(fight, option, compiled) + alternativeTo(fight, who, option);
}

/** The bits of `NEED` that hold just now, as far as they are `asked` about. */
export function needsOf(fight: Fight, who: Combatant, asked: number): number {
  const { standing, count } = who.side;
  const healAt = healAtOf(fight, who);
  const fallen = fight.present - fight.party.count - fight.foes.count;
  let needs =
    NEED.none |
    (fallen > 1 ? NEED.corpses : 0) |
    (fight.inPlay.fallen ? NEED.raising : 0) |
    (fight.inPlay.curableConditions > 0 ? NEED.curing : 0);
  for (let index = 0; asked & NEED.healing && index < count; index++) {
    const friend = standing[index];
    if (friend.health <= healAt * friend.maxHealth && (friend === who || !friend.summoned || fight.ended)) needs |= NEED.healing;
  }
  return needs;
}

/** A first look, which spares sizing up the fight for what nobody needs. */
function mayBeWanted(fight: Fight, who: Combatant, option: Option): boolean {
  if (option.wantedTags !== 0 && (who.side.enemy.tags & option.wantedTags) === 0) return false;
  if (option.heals && option.aim === AIM.self) return who.health <= healAtOf(fight, who) * who.maxHealth;
  return option.need !== NEED.corpses || corpsesLeft(fight) > 1;
}

const NO_CEILINGS: readonly number[] = [];

/** The option that gains most, if that is more than `least`, with its targets. One whose ceiling is too low is not weighed. */
export function bestOption(
  fight: Fight,
  who: Combatant,
  options: readonly Option[],
  targets: TargetList,
  least = 0,
  ceilings = NO_CEILINGS,
): Option | null {
  let best: Option | null = null;
  let most = least;
  const needs = needsOf(fight, who, NEED.healing);
  fight.policy.outlook.forget();
  for (let index = 0; index < options.length; index++) {
    const option = options[index];
    if ((option.need & needs) === 0 || !knows(who, option) || (index < ceilings.length && ceilings[index] <= most)) continue;
    if (!mayBeWanted(fight, who, option) || !mayUse(fight, who, option) || isHeldBack(fight, who, option)) continue;
    const worth = weigh(fight, who, option, null, targets);
    const gain = targets.count === 0 ? least : worth - costOf(fight, who, option, actionOf(fight, who, option));
    if (gain <= most) continue;
    most = gain;
    best = option;
  }
  return best !== null && takeAim(fight, who, best, null, false, targets) ? best : null;
}
