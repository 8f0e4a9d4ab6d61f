// The wound points house rule, p. 61.
import { CONDITION, CONDITIONS, SAVE } from "../block.ts";
import { saveMargin } from "./checks.ts";
import { BERSERK, type Combatant, DYING, SENSELESS, STABLE, STANDING } from "./combatant.ts";
import type { Fight } from "./fight.ts";
import { collapseIfFeeble, fall, setState, standUp } from "./states.ts";

const EXERTION = 15;
const STUNNED = CONDITIONS.indexOf("stunned");

function woundPointsOf({ kind, conLost }: Combatant): number {
  return kind.block.elite ? kind.con - conLost : 0;
}

function tellWounds(fight: Fight, who: Combatant): void {
  fight.events?.push({ type: "wounds", who: who.name, wounds: who.wounds, of: woundPointsOf(who), lethal: who.lethal });
}

/** One who fails dies a round later. */
export function rollToSurvive(fight: Fight, who: Combatant): void {
  const roll = who.dice.die(20);
  const margin = saveMargin(fight, who, SAVE.fort, 10 + who.lethal, who.saves[SAVE.fort] + who.survivalBonus, roll);
  if (margin >= 10 || roll === 20) fall(fight, who, STABLE);
  else if (margin < 0) {
    who.doomed = true;
    fight.tell(who, "doomed");
  }
}

/** Turns the hit points that it lacks into wounds, and those past its last wound point into lethal damage. */
export function takeWounds(fight: Fight, who: Combatant): void {
  const excess = 0 - who.hp;
  const wounds = Math.max(0, Math.min(excess, woundPointsOf(who) - who.wounds));
  who.health += excess;
  who.wounds += wounds;
  who.lethal += excess - wounds;
  if (excess > 0) tellWounds(fight, who);
  if (excess > wounds) {
    who.refresh();
    fall(fight, who, DYING);
    if (!who.doomed) rollToSurvive(fight, who);
  } else if (who.wounds >= woundPointsOf(who)) {
    if (who.lethal === 0 && who.fury !== BERSERK) fall(fight, who, STABLE);
  } else {
    if (excess === 0) fight.tell(who, "staggered");
    collapseIfFeeble(fight, who);
  }
}

/** Returns whether one who is staggered can do something strenuous. */
export function exertWounded(fight: Fight, who: Combatant): boolean {
  const margin = saveMargin(fight, who, SAVE.fort, EXERTION, who.saves[SAVE.fort]);
  if (margin <= -10) {
    who.returnsIn = who.dice.die(6) + who.dice.die(6);
    fight.tell(who, "passes-out", who.returnsIn);
    setState(fight, who, SENSELESS);
  } else if (margin < 0) {
    // It wears off as its next turn begins.
    who.conditions |= CONDITION.stunned;
    who.timers[STUNNED] = 0;
    fight.tell(who, "stunned");
  }
  return margin >= 0;
}

/** A cure mends a wound point for each of its levels. Against lethal damage it only helps the survival rolls. */
export function cureWounds(fight: Fight, who: Combatant, cureLevel: number): void {
  if (who.lethal > 0) who.survivalBonus += cureLevel;
  else who.wounds = Math.max(0, who.wounds - cureLevel);
  who.refresh();
  tellWounds(fight, who);
  const wakes = who.lethal === 0 && who.wounds < woundPointsOf(who) && who.str > 0 && who.dex > 0;
  if (wakes && who.state !== STANDING) standUp(fight, who, "rises");
}
