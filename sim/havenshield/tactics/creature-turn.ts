// A stat block's turn.

import { squash } from "../../names.ts";
import type { Affliction } from "../abilities/affliction.ts";
import { type Attack, ON, TURN_TRIGGERS } from "../abilities/compiled.ts";
import { credit } from "../abilities/traits.ts";
import { fire, takeSpecialAction } from "../abilities/triggers.ts";
import { batter } from "../combat/barrier.ts";
import { CANNOT_ACT, type Combatant, STANDING, STATUS } from "../combat/combatant.ts";
import { strikeAt } from "../combat/defense-roll.ts";
import type { Fight } from "../combat/fight.ts";
import { closeIn, yardsBetween } from "../combat/ranks.ts";
import { deliberate } from "./morale.ts";
import { useBest } from "./options.ts";
import { chooseTarget, isFairTarget, isOpenMelee, prefer } from "./targeting.ts";

function mayGoOn(fight: Fight, who: Combatant): boolean {
  return who.state === STANDING && fight.over === false && (who.status & (CANNOT_ACT | STATUS.swallowed)) === 0;
}

export function creatureTurn(fight: Fight, who: Combatant): void {
  if (fight.plan.foesDeliberate === true && deliberate(fight, who)) return;
  if ((who.kind.triggers & TURN_TRIGGERS) === 0 && who.kind.busy === false) {
    if (fight.fullAction === true && !makeLoneAttack(fight, who)) makeAttacks(fight, who);
    return;
  }
  if (mayGoOn(fight, who)) fire(fight, who, ON.turn, who);
  if (
    fight.fullAction === true &&
    mayGoOn(fight, who) &&
    !takeSpecialAction(fight, who) &&
    (who.grip !== null || who.kind.busy === false || !useBest(fight, who, false))
  )
    makeAttacks(fight, who);
  if (mayGoOn(fight, who)) fire(fight, who, ON["turn-end"], who);
}

function isTiedUp({ condition: { holder } }: Affliction, attack: Attack): boolean {
  return holder?.busy === true || holder?.inside === true || (holder?.keeps !== undefined && squash(holder.keeps) !== squash(attack.name));
}

/** The commonest turn of all: one blow in an open melee. Returns false if there is more to it. */
function makeLoneAttack(fight: Fight, who: Combatant): boolean {
  const { attacks } = who.kind;
  if (attacks.length !== 1 || attacks[0].area > 0 || !isOpenMelee(fight, who.side.enemy)) return false;
  const { standing, count } = who.side.enemy;
  credit(fight, who, attacks[0].cause);
  strikeAt(fight, who, attacks[0], prefer(fight, who, standing, 0, count));
  return true;
}

/** Its routine, in order. It keeps one target until that one falls. */
function makeAttacks(fight: Fight, who: Combatant): void {
  const { attacks } = who.kind;
  let target: Combatant | null = null;
  for (let index = 0; index < attacks.length; index++) {
    const attack = attacks[index];
    if ((index > 0 || who.status !== 0) && !mayGoOn(fight, who)) return;
    if (who.grip !== null && isTiedUp(who.grip, attack)) continue;
    if (target === null || !target.canBeTargeted() || target.side === who.side) {
      target = chooseTarget(fight, who, attack.tags, attack.range);
      if (target === null && who.side.enemy.barrier > 0 && (who.status & STATUS.sheltered) === 0) {
        batter(fight, who, attack.damage === 0 ? 0 : attack.damage + who.damageBonus + fight.escalation * who.kind.escalationDamage);
        continue;
      }
      if (target === null || (fight.apart === true && !closeIn(fight, who, target, attack.range))) return;
    }
    credit(fight, who, attack.cause);
    if (attack.area > 0) sweep(fight, who, attack, target);
    else strikeAt(fight, who, attack, target);
  }
}

/** One attack that everyone near its target must defend against. */
function sweep(fight: Fight, who: Combatant, attack: Attack, centre: Combatant): void {
  const { standing, count } = who.side.enemy;
  const start = fight.top;
  for (let index = 0; index < count; index++) {
    const victim = standing[index];
    if (isFairTarget(who, victim) && yardsBetween(fight, centre, victim) <= attack.area) fight.stack[fight.top++] = victim;
  }
  const end = fight.top;
  const made = fight.attacksMade;
  for (let index = start; index < end; index++) {
    fight.attacksMade = made;
    if (fight.stack[index].state === STANDING) strikeAt(fight, who, attack, fight.stack[index]);
  }
  fight.top = start;
}
