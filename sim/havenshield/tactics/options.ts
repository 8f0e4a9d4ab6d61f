import { CANNOT_ACT, type Combatant, DOWN, STANDING, STATUS } from "../combat/combatant.ts";
import type { Fight } from "../combat/fight.ts";
import { UNLIMITED } from "../combat/house-rules.ts";
import { hasEnemyInReach, strideOf } from "../combat/ranks.ts";
import { risksUsage } from "../magic/casting.ts";
import { deedOf } from "../powers/compile-deed.ts";
import type { Deed } from "../powers/option.ts";
import { AIM, type Option, TAKES } from "../powers/option.ts";
import { perform } from "../powers/perform.ts";
import { isOpen, isScarce } from "../powers/stock.ts";
import { takeAim } from "./aim.ts";
import type { Order } from "./orders.ts";
import { usualStrike } from "./outlook.ts";
import { WITS } from "./plan.ts";

// Whether to use a spell, an item or a power, and which.

/** What must be gained, in points of damage, to spend what does not come back by the next fight. */
const PRICE_OF_A_USE = 2;
const PRICE_OF_A_CHARGE = 4;
/** Charges are kept through fights that will cost less than this share of the side's health. */
const WORTH_A_CHARGE = 0.2;
/** A critical failure comes one time in 36, and is taken to cost about two levels' health. */
const PRICE_OF_A_BACKFIRE = 1;

export function isHeldBack(fight: Fight, who: Combatant, option: Option): boolean {
  const { holdBack } = fight.plan;
  if (holdBack === 0 || who.hero === null || option.aim === AIM.fallen || fight.muster.characters.some(({ state }) => state === DOWN))
    return false;
  if (risksUsage(fight, who, option) && who.usage <= holdBack * who.maxUsage) return true;
  return isScarce(who, option.stock) && who.stock[option.stock] - option.cost < holdBack * who.fullStock[option.stock];
}

function priceOf(fight: Fight, who: Combatant, option: Option, deed: Deed): number {
  const risk = deed.backfire === null ? 0 : PRICE_OF_A_BACKFIRE;
  if (!isScarce(who, option.stock)) return risk;
  if (who.kind.stocks[option.stock].limit === "perDay") return risk + PRICE_OF_A_USE;
  // Whoever `healAt` allows a potion drinks it.
  return option.tends ? risk : fight.outlook.danger < WORTH_A_CHARGE ? UNLIMITED : risk + PRICE_OF_A_CHARGE;
}

function thinksOf(wits: number, option: Option): boolean {
  if (wits === WITS.simple) return !option.action.knack && option.takes !== TAKES.free && (option.hurts || option.tends);
  return wits === WITS.all || !option.action.knack;
}

/** Returns whether it found targets. */
function use(fight: Fight, who: Combatant, option: Option, order: Order | null): boolean {
  const start = fight.top;
  const deed = deedOf(fight, who, option);
  takeAim(fight, who, option, deed, order, true);
  // One that reaches a rolled number of HD is spent even if the roll is too low.
  if (fight.top === start && option.action.hd === undefined) return false;
  perform(fight, who, option, deed, start);
  return true;
}

/** The option worth most, if it beats what else the action could go on. Under an order, the best of those that it names. */
function bestOption(fight: Fight, who: Combatant, options: readonly Option[], order: Order | null): Option | null {
  const { outlook, plan } = fight;
  const wits = who.home === fight.party ? plan.partyWits : plan.foeWits;
  const start = fight.top;
  let best: Option | null = null;
  let most = order === null ? 0 : -UNLIMITED;
  let surveyed = false;
  for (let index = 0; index < options.length; index++) {
    const option = options[index];
    if (order === null ? !thinksOf(wits, option) || (fight.ended && !option.tends) : !order.names(option)) continue;
    if (!isOpen(fight, who, option) || (order === null && isHeldBack(fight, who, option))) continue;
    if (!surveyed) outlook.survey(fight, who);
    surveyed = true;
    const deed = deedOf(fight, who, option);
    const worth = takeAim(fight, who, option, deed, order, false);
    const aimed = fight.top > start;
    fight.top = start;
    if (!aimed) continue;
    const gain = order === null ? worth - priceOf(fight, who, option, deed) - alternativeTo(fight, who, option) : worth;
    if (gain <= most) continue;
    most = gain;
    best = option;
  }
  return best;
}

function alternativeTo(fight: Fight, who: Combatant, { takes, heals }: Option): number {
  if (fight.ended || takes === TAKES.free) return 0;
  const canAttack =
    !fight.apart || (who.hero !== null && usualStrike(fight, who.hero).range > 0) || hasEnemyInReach(fight, who, strideOf(fight, who));
  if (takes === TAKES.full) return canAttack && (who.status & STATUS.sheltered) === 0 ? fight.outlook.plainTurn : 0;
  const needsItToAttack =
    (who.hero !== null && !who.hero.loaded && !who.hero.reloadsFree) || (fight.apart && canAttack && !hasEnemyInReach(fight, who, 0));
  return needsItToAttack && !heals ? fight.outlook.plainTurn : 0;
}

export function mayUseOptions(fight: Fight, who: Combatant): boolean {
  return (
    who.state === STANDING && who.side === who.home && (who.status & (CANNOT_ACT | STATUS.swallowed)) === 0 && (!fight.over || fight.ended)
  );
}

/** Returns whether it used one. */
export function useBest(fight: Fight, who: Combatant, options: readonly Option[]): boolean {
  if (
    options.length === 0 ||
    (who.home === fight.party ? fight.plan.partyWits : fight.plan.foeWits) === WITS.never ||
    !mayUseOptions(fight, who)
  )
    return false;
  const option = bestOption(fight, who, options, null);
  return option !== null && use(fight, who, option, null);
}

/** Returns whether it could be obeyed. */
export function obey(fight: Fight, who: Combatant, options: readonly Option[], order: Order): boolean {
  if (!mayUseOptions(fight, who)) return false;
  const option = bestOption(fight, who, options, order);
  return option !== null && use(fight, who, option, order);
}
