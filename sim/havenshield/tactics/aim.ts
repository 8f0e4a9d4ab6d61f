import { PLAIN } from "../../dice/pair.ts";
import { type Combatant, DEAD, DOWN, STANDING, STATUS } from "../combat/combatant.ts";
import type { Fight } from "../combat/fight.ts";
import { UNLIMITED } from "../combat/house-rules.ts";
import { LASTING } from "../combat/out-of-action.ts";
import { gapBetween, isBehindTheFront, strideOf, yardsBetween } from "../combat/ranks.ts";
import { isEmpowered, isSure, rollBonus, rollEdge } from "../magic/casting.ts";
import type { Deed } from "../powers/option.ts";
import { AIM, type Option } from "../powers/option.ts";
import { chargesByTheShot } from "../powers/perform.ts";
import type { Order } from "./orders.ts";
import { chanceOf, chanceToLand } from "./outlook.ts";
import { TARGETING } from "./plan.ts";
import { isFairTarget, prefer, weakest } from "./targeting.ts";

// Whom to use a spell, an item or a power on.

const FOES_HEAL_AT = 0.5;
const CANNOT_BE_RAISED = LASTING.undeath | LASTING.transformed | LASTING.petrified;

function isCandidate(fight: Fight, who: Combatant, { aim }: Option, other: Combatant): boolean {
  if (aim === AIM.fallen) {
    const { hero, state } = other;
    return (
      hero !== null &&
      other.home === who.home &&
      (state === DEAD || (state === DOWN && !fight.ended)) &&
      ((hero.harms | hero.harmsIfDead) & CANNOT_BE_RAISED) === 0
    );
  }
  if (other.state !== STANDING) return false;
  if (aim === AIM.everyone) return other !== who && other.canBeTargeted() && (who.status & STATUS.sheltered) === 0;
  if (aim >= AIM.enemy) return other.side !== who.side && isFairTarget(who, other);
  return other === who || (other.side === who.side && (other.status & (STATUS.absent | STATUS.swallowed)) === 0);
}

function canTouch(fight: Fight, who: Combatant, option: Option, target: Combatant): boolean {
  if (target.side === who.side || (option.usesWeapon && (who.hero?.weapon.range ?? 0) > 0)) return true;
  return (who.kind.reachesBack || !isBehindTheFront(target)) && (!fight.apart || gapBetween(fight, who, target) <= strideOf(fight, who));
}

function isInRange(fight: Fight, who: Combatant, option: Option, deed: Deed, target: Combatant): boolean {
  const near =
    (deed.within === null || yardsBetween(fight, who, target) <= deed.within(fight, who, target)) &&
    (!option.action.touch || canTouch(fight, who, option, target));
  return near || isEmpowered(fight, who, option.casting, "anyRange");
}

/** Its chance to work on the target. */
function chanceOn(fight: Fight, who: Combatant, option: Option, deed: Deed, target: Combatant, bonus: number): number {
  if (who.hero === null) return deed.attack === null || target.side === who.side ? 1 : chanceToLand(who, deed.attack.attk, target, PLAIN);
  if (bonus === UNLIMITED) return 1;
  const number =
    deed.dn?.(fight, who, target) ??
    target.defense + (option.action.against === "mag-defense" ? target.kind.magDefense - target.kind.defense : 0);
  return chanceOf(Math.max(3, number - bonus), rollEdge(fight, who, who.hero, option));
}

/** Puts everyone on the stack whom it is worth using on, or whom an order allows. */
function gather(fight: Fight, who: Combatant, option: Option, deed: Deed, order: Order | null): void {
  const { stack, worths, everyone } = fight;
  const { aim } = option;
  const healAt = order?.below ?? (order !== null ? 1 : who.home === fight.party ? fight.plan.healAt : FOES_HEAL_AT);
  const needsAPatient = order?.below !== undefined || option.heals;
  const start = fight.top;
  let anyPatient = false;
  let bonus = -UNLIMITED;
  const alone = aim === AIM.self || (order?.on === "self" && aim === AIM.ally);
  for (let index = alone ? who.slot : 0, end = alone ? who.slot + 1 : fight.present; index < end; index++) {
    const target = everyone[index];
    if (!isCandidate(fight, who, option, target)) continue;
    const patient = target.health <= healAt * target.maxHealth;
    if (needsAPatient && !patient && aim !== AIM.allies) continue;
    if (
      (deed.where !== null && !deed.where(fight, who, target)) ||
      !deed.changes(fight, who, target) ||
      !isInRange(fight, who, option, deed, target)
    )
      continue;
    const worth = deed.worth(fight, who, target);
    if (worth <= 0 && aim !== AIM.everyone && (order === null || option.hurts)) continue;
    if (bonus === -UNLIMITED)
      bonus = who.hero === null || isSure(fight, who, option) ? UNLIMITED : rollBonus(fight, who, who.hero, option, deed);
    anyPatient ||= patient;
    worths[fight.top] = worth * chanceOn(fight, who, option, deed, target, bonus);
    stack[fight.top++] = target;
  }
  if ((needsAPatient && !anyPatient) || fight.top - start < (order?.atLeast ?? 1)) fight.top = start;
}

function moveTo({ stack, worths }: Fight, from: number, to: number): void {
  const target = stack[from];
  const worth = worths[from];
  stack[from] = stack[to];
  worths[from] = worths[to];
  stack[to] = target;
  worths[to] = worth;
}

/** Keeps the best that `budget` pays for, at 1 each or at their HD. */
function keepBest(fight: Fight, start: number, budget: number, byHd: boolean): void {
  const { stack, worths, top } = fight;
  if (!byHd && top - start <= budget) return;
  const cost = (index: number): number => (byHd ? (stack[index].kind.block?.hd ?? stack[index].level) : 1);
  let kept = start;
  for (let left = budget; kept < top; left -= cost(kept++)) {
    let best = -1;
    for (let index = kept; index < top; index++)
      if (cost(index) <= left && (best < 0 || worths[index] / cost(index) > worths[best] / cost(best))) best = index;
    if (best < 0) break;
    moveTo(fight, best, kept);
  }
  fight.top = kept;
}

/** An everyday attack goes where the side's `target` tactic sends it. */
function followsTargeting(who: Combatant, { aim, hurts, stock }: Option): boolean {
  return aim === AIM.enemy && hurts && stock < 0 && who.side.targeting !== TARGETING.best;
}

/** Leaves its targets on the stack, and returns what using it is worth. Dice are thrown only once it is `committed`. */
export function takeAim(fight: Fight, who: Combatant, option: Option, deed: Deed, order: Order | null, committed: boolean): number {
  const { stack, worths } = fight;
  const { aim, action } = option;
  const start = fight.top;
  gather(fight, who, option, deed, order);
  if (fight.top === start) return 0;

  if (action.spread) {
    const shots = Math.min(deed.meanCount?.(fight, who, who) ?? 1, chargesByTheShot(who, option) ? who.stock[option.stock] : UNLIMITED);
    let best = 0;
    for (let index = start; index < fight.top; index++) best = Math.max(best, worths[index]);
    return Math.min(shots * best, fight.outlook.theirs.health);
  }
  if (followsTargeting(who, option) && (committed || who.side.targeting !== TARGETING.random)) {
    const target = committed ? prefer(fight, who, stack, start, fight.top) : weakest(stack, start, fight.top);
    moveTo(fight, stack.indexOf(target, start), start);
    fight.top = start + 1;
  } else if (aim === AIM.ally || aim === AIM.enemy || aim === AIM.fallen) keepBest(fight, start, 1, false);
  else if (deed.count !== null && deed.meanCount !== null)
    keepBest(fight, start, (committed ? deed.count : deed.meanCount)(fight, who, who), action.hd !== undefined);

  let worth = 0;
  for (let index = start; index < fight.top; index++) worth += worths[index];
  return worth;
}
