import { MOST_BITS } from "../../bits.ts";
import { AIM, NEED, type Option, TAKES } from "../encounter/option.ts";
import { mayUse } from "../rules/options.ts";
import { isShortOfMelee } from "../rules/ranks.ts";
import { corpsesLeft } from "../rules/summoning.ts";
import type { Combatant } from "../state/combatant.ts";
import type { Fight } from "../state/fight.ts";
import { TargetList } from "../state/scratch.ts";
import { aimAsWeighed, healAtOf, weigh } from "./aim.ts";
import { isHeldBack, priceOf, priceOfBackfire } from "./prices.ts";
import { worthOfPlainTurn } from "./targeting.ts";

// Weighing spells, items and powers: what each gains over its price and the ordinary attack.

/** Whether the ordinary attack is lost to an option that takes less than a Full Action. */
function costsTheAttack(fight: Fight, who: Combatant, { takes, heals }: Option): boolean {
  if (takes === TAKES.free || heals) return false;
  const reloads = who.hero !== null && !who.hero.gear.loaded && !who.hero.attacks.reloadsFree;
  return reloads || isShortOfMelee(fight, who);
}

/** The bits of `NEED` that hold just now. */
export function needsOf(fight: Fight, who: Combatant): number {
  const { standing, count } = who.side;
  const healAt = healAtOf(fight, who);
  const fallen = fight.present - fight.party.count - fight.foes.count;
  let needs =
    NEED.none |
    (fallen > 1 ? NEED.corpses : 0) |
    (fight.inPlay.fallen ? NEED.raising : 0) |
    (fight.inPlay.curableConditions > 0 ? NEED.curing : 0);
  for (let index = 0; index < count; index++) {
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

/** What it is worth less its prices. Its backfire is slow to price, so that is left out where the rest comes to no more than `least`. */
export function netWorthOf(fight: Fight, who: Combatant, option: Option, targets: TargetList, least: number): number {
  const worth = weigh(fight, who, option, null, targets);
  if (targets.count === 0) return 0;
  const gain = worth - priceOf(fight, option);
  return gain <= least ? gain : gain - priceOfBackfire(fight, who, option, targets.members[0]);
}

/** In the choice under way, what each option is worth less its price, and on whom. Zero is one not weighed, or not on offer. */
const WORTHS: number[] = [0.5];
const TARGETS: TargetList[] = [];
/** Whether its backfire has been taken off since. */
const IS_PRICED: boolean[] = [];

export function beginChoice(fight: Fight, options: readonly Option[]): void {
  fight.policy.outlook.forget();
  while (TARGETS.length < options.length) TARGETS.push(new TargetList());
  for (let index = 0; index < options.length; index++) WORTHS[index] = 0;
}

/** Weighs the option at this place, and returns true, if it is on offer. */
export function weighAt(fight: Fight, who: Combatant, options: readonly Option[], index: number, needs: number): boolean {
  if (!isOnOffer(fight, who, options[index], needs)) return false;
  WORTHS[index] = netWorthOf(fight, who, options[index], TARGETS[index], Infinity);
  IS_PRICED[index] = false;
  return true;
}

export function worthAt(index: number): number {
  return WORTHS[index];
}

/** The place of the option just weighed that gains most over the ordinary attack, or −1. Only a contender's backfire is priced. */
export function bestWeighed(fight: Fight, who: Combatant, options: readonly Option[]): number {
  const { outlook } = fight.policy;
  for (;;) {
    let best = -1;
    let most = 0;
    for (let index = 0; index < options.length; index++) {
      if (WORTHS[index] <= most) continue;
      const replacesTheAttack = !fight.ended && (options[index].takes === TAKES.full || costsTheAttack(fight, who, options[index]));
      if (replacesTheAttack && outlook.plainTurn < 0) outlook.plainTurn = worthOfPlainTurn(fight, who);
      const gain = WORTHS[index] - (replacesTheAttack ? outlook.plainTurn : 0);
      if (gain <= most) continue;
      most = gain;
      best = index;
    }
    if (best < 0 || IS_PRICED[best]) return best;
    const price = priceOfBackfire(fight, who, options[best], TARGETS[best].members[0]);
    if (price === 0) return best;
    WORTHS[best] -= price;
    IS_PRICED[best] = true;
  }
}

export function isOnOffer(fight: Fight, who: Combatant, option: Option, needs: number): boolean {
  return (option.need & needs) !== 0 && mayBeWanted(fight, who, option) && mayUse(fight, who, option) && !isHeldBack(fight, who, option);
}

/** The option at the place that `bestWeighed` gave, with its targets. */
export function settleOn(fight: Fight, who: Combatant, options: readonly Option[], best: number, targets: TargetList): Option | null {
  return best >= 0 && aimAsWeighed(fight, who, options[best], TARGETS[best], targets) ? options[best] : null;
}

/** The option that gains most, if any does, with its targets. `skipped` has a bit for each that is not to be weighed. */
export function bestOption(
  fight: Fight,
  who: Combatant,
  options: readonly Option[],
  needs: number,
  targets: TargetList,
  skipped = 0,
): Option | null {
  let any = false;
  beginChoice(fight, options);
  for (let index = 0; index < options.length; index++)
    if ((index >= MOST_BITS || (skipped & (1 << index)) === 0) && weighAt(fight, who, options, index, needs)) any = true;
  return any ? settleOn(fight, who, options, bestWeighed(fight, who, options), targets) : null;
}
