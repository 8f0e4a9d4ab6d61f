// The Out of Action table, pp. 46-47.
import { afflict } from "../abilities/affliction.ts";
import { LASTING_HARMS } from "../abilities/vocabulary.ts";
import { DEX, SOC, STR } from "../characters/attributes.ts";
import { LUCK } from "../tactics/plan.ts";
import { bitsOf } from "../tags.ts";
import { type Combatant, DEAD, DOWN, REMOVED } from "./combatant.ts";
import { raise } from "./damage.ts";
import type { Fight } from "./fight.ts";
import type { Hero } from "./hero.ts";
import { spendLuck } from "./luck.ts";
import { refresh } from "./refresh.ts";

export const LASTING = bitsOf(LASTING_HARMS);

const KILLED = 1;
const MAIMED = 2;
const INJURED = 3;
const KNOCKED_OUT = 6;

function rollOutOfAction(fight: Fight, who: Combatant, hero: Hero): number {
  const die = who.dice.die(6);
  const result = die === KILLED && spendLuck(fight, who, LUCK["out-of-action"]) ? die + 1 : die;
  fight.recorder?.outOfAction(who, die, result);
  if (result === KILLED) who.state = DEAD;
  else if (result === MAIMED) hero.harms |= LASTING.maimed;
  else if (result === INJURED) hero.harms |= LASTING.injury;
  return result;
}

export function rollForTheFallen(fight: Fight, beaten: boolean): void {
  const { characters } = fight.muster;
  for (let index = 0; index < characters.length; index++) {
    const who = characters[index];
    const { hero } = who;
    if (hero === null || !hero.dropped) continue;
    if (beaten && (who.state === DOWN || who.state === REMOVED) && fight.rules.written.afterWipe === "die") {
      who.state = DEAD;
      fight.recorder?.fall(who, DEAD);
    }
    if (who.state === DOWN) rollOutOfAction(fight, who, hero);
    // A corpse's lost limb is no lasting harm, but its rising again is.
    if (who.state === DEAD) hero.harms = (hero.harms & (LASTING.undeath | LASTING.transformed)) | hero.harmsIfDead;
  }
}

/** A Luck Point's revival (p. 41): the table is rolled at once, and a survivor rises with 1 health and its result. */
export function revive(fight: Fight, who: Combatant, hero: Hero): void {
  const result = rollOutOfAction(fight, who, hero);
  if (result === KILLED) return;
  raise(fight, who, 1);
  if (result <= INJURED) {
    const loss = result === MAIMED ? 2 : 1;
    who.altered = true;
    who.modifiers[STR] -= loss;
    who.modifiers[DEX] -= loss;
    who.modifiers[SOC] -= 1;
    refresh(fight, who);
  } else if (result < KNOCKED_OUT) afflict(fight, who, who, fight.compiler.shaken);
}
