// Who may use a spell, an item or a power, and on whom.
import { ANY_RANGE } from "../encounter/kind.ts";
import { AIM, type CompiledAction, type Option, TAKES } from "../encounter/option.ts";
import type { Combatant } from "../state/combatant.ts";
import type { Fight } from "../state/fight.ts";
import { CANNOT_ACT, DEAD, DOWN, LASTING, STANDING, STATUS } from "../terms/statuses.ts";
import { IS } from "../terms/tags.ts";
import { casterLevel, isEmpowered, knows, mayCast } from "./casting.ts";
import { gapBetween, isBehindTheFront, strideOf, yardsBetween } from "./ranks.ts";
import { isFairTarget } from "./targets.ts";

const CANNOT_BE_RAISED = LASTING.undeath | LASTING.transformed | LASTING.petrified;

export function mayUseOptions(fight: Fight, who: Combatant): boolean {
  return (
    who.state === STANDING &&
    who.side === who.home &&
    (who.current.status & (CANNOT_ACT | STATUS.swallowed)) === 0 &&
    (!fight.over || fight.ended)
  );
}

/** It is in hand, or can be drawn with the Fast Action (p. 44). */
function mayHoldBow(fight: Fight, { current }: Combatant): boolean {
  if (current.tags & IS.shooting) return true;
  return (current.tags & IS.archer) !== 0 && fight.turn.fastAction && (current.status & STATUS["one-armed"]) === 0;
}

/** Whether the rules allow it just now. */
export function mayUse(fight: Fight, who: Combatant, option: Option): boolean {
  const { casting, stock, guard } = option;
  if (stock >= 0 && who.supplies.stock[stock] < option.cost) return false;
  if (casting !== null && option.isCast && !(knows(who, option) && mayCast(fight, who, casting))) return false;
  if (option.takes === TAKES.fast && !fight.turn.fastAction) return false;
  const { hero } = who;
  if (option.drawsBow && !mayHoldBow(fight, who)) return false;
  if (
    option.usesWeapon &&
    hero !== null &&
    !hero.gear.loaded &&
    !hero.attacks.reloadsFree &&
    !(hero.gear.weapon.reload === "fast" && fight.turn.fastAction)
  )
    return false;
  return guard === null || guard(fight, who, who);
}

/** Compiled when first wanted, since most of a Mage's spells never are. */
export function actionOf(fight: Fight, owner: Combatant, option: Option): CompiledAction {
  const level = option.casting === null ? 0 : casterLevel(fight, owner, option.casting);
  option.byLevel[level] ??= owner.kind.compiler.actionOf(owner.kind, option, level);
  return option.byLevel[level];
}

function isCandidate(fight: Fight, who: Combatant, { aim }: Option, other: Combatant): boolean {
  if (aim === AIM.fallen) {
    const { hero, state } = other;
    return (
      hero?.dropped === true &&
      other.home === who.home &&
      ((state === DEAD && (fight.rules.written.elvesRaised || (other.current.tags & IS.elf) === 0)) || (state === DOWN && !fight.ended)) &&
      ((hero.lasting.harms | hero.lasting.harmsIfDead) & CANNOT_BE_RAISED) === 0
    );
  }
  if (other.state !== STANDING) return false;
  if (aim === AIM.everyone) return other !== who && other.canBeTargeted() && (who.current.status & STATUS.sheltered) === 0;
  if (aim >= AIM.enemy) return other.side !== who.side && isFairTarget(who, other);
  return other === who || (other.side === who.side && (other.current.status & (STATUS.absent | STATUS.swallowed)) === 0);
}

function canTouch(fight: Fight, who: Combatant, option: Option, target: Combatant): boolean {
  if (target.side === who.side || (option.usesWeapon && (who.hero?.gear.weapon.range ?? 0) > 0)) return true;
  return (
    (who.kind.reachesBack || fight.turn.teleporting || !isBehindTheFront(target)) &&
    (!fight.inPlay.distance || gapBetween(fight, who, target) <= strideOf(fight, who))
  );
}

/** Whether using it would take its user out of the back rank. */
export function meansStepping(fight: Fight, who: Combatant, option: Option): boolean {
  return option.needsContact && isBehindTheFront(who) && !isEmpowered(fight, who, option.casting, ANY_RANGE);
}

function isInRange(fight: Fight, who: Combatant, option: Option, compiled: CompiledAction, target: Combatant): boolean {
  const near =
    (compiled.within === null || yardsBetween(fight, who, target) <= compiled.within(fight, who, target)) &&
    (!option.touch || canTouch(fight, who, option, target));
  return near || isEmpowered(fight, who, option.casting, ANY_RANGE);
}

export function mayAimAt(fight: Fight, who: Combatant, option: Option, compiled: CompiledAction, target: Combatant): boolean {
  return (
    isCandidate(fight, who, option, target) &&
    (compiled.where === null || compiled.where(fight, who, target)) &&
    isInRange(fight, who, option, compiled, target)
  );
}
