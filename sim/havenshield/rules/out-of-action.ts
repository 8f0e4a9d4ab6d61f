import type { Combatant } from "../state/combatant.ts";
import type { Fight } from "../state/fight.ts";
import type { Hero } from "../state/hero.ts";
import { LUCK } from "../terms/choices.ts";
import { RULING } from "../terms/open-rulings.ts";
import { DEAD, DOWN, GONE_FOR_GOOD, LASTING, REMOVED } from "../terms/statuses.ts";
import { afflict } from "./conditions.ts";
import { countDrop, raise } from "./damage.ts";
import { spendLuck } from "./luck.ts";

// The Out of Action table, pp. 46-47.

const KILLED = 1;
const MAIMED = 2;
const INJURED = 3;
const KNOCKED_OUT = 6;

function rollOutOfAction(fight: Fight, who: Combatant, hero: Hero): void {
  const table = fight.rules.outOfAction;
  const { leastToLive, perLuckPoint } = table;
  const die = who.dice.die(table.rows.length);
  let total = die + table.bonus - (hero.tookCoupDeGrace ? table.coupDeGrace : 0);
  while (
    total < leastToLive &&
    fight.policy.buysSurvival(hero, Math.ceil((leastToLive - total) / perLuckPoint)) &&
    spendLuck(fight, who, LUCK["out-of-action"])
  )
    total += perLuckPoint;
  const isHarmed = (roll: number): boolean => table.rowAt(roll) === MAIMED || table.rowAt(roll) === INJURED;
  while (
    isHarmed(total) &&
    total < table.rows.length &&
    fight.policy.buysRecovery(fight, hero) &&
    spendLuck(fight, who, LUCK["out-of-action"])
  )
    total += perLuckPoint;
  const row = table.rowAt(total);
  hero.outOfAction = row;
  fight.recorder?.outOfAction(who, die, hero.tookCoupDeGrace, total, table);
  hero.tookCoupDeGrace = false;
  if (row === KILLED) who.state = DEAD;
  else if (row === MAIMED) hero.lasting.harms |= LASTING.maimed;
  else if (row === INJURED) hero.lasting.harms |= LASTING.injury;
}

/** Returns whether anyone is dead. */
export function rollForTheFallen(fight: Fight, abandoned: boolean): boolean {
  const { characters } = fight;
  let anyDead = false;
  for (let index = 0; index < characters.length; index++) {
    const who = characters[index];
    const { hero } = who;
    const wasRemovedBy = who.state === REMOVED ? who.felledBy : null;
    if (hero === null || (!hero.dropped && wasRemovedBy === null)) continue;
    const captured = fight.policy.foesSubdue && !hero.tookCoupDeGrace;
    const isLeft = abandoned && !captured && (who.state === DOWN || who.state === REMOVED);
    if (isLeft) fight.counts.rulings |= RULING.afterWipe;
    if (isLeft && fight.rules.written.afterWipe === "die") {
      who.state = DEAD;
      fight.recorder?.fall(who, DEAD);
    }
    if (who.state === DOWN && captured) hero.outOfAction = KNOCKED_OUT;
    else if (who.state === DOWN && hero.outOfAction === 0) rollOutOfAction(fight, who, hero);
    // One who only slept has not dropped.
    if (wasRemovedBy !== null && (who.state === DEAD || hero.lasting.harms & (GONE_FOR_GOOD | LASTING["passing-madness"])))
      countDrop(fight, who, hero, wasRemovedBy);
    if (who.state !== DEAD) continue;
    // A corpse's lost limb is no lasting harm, but its rising again is.
    hero.lasting.harms = (hero.lasting.harms & (LASTING.undeath | LASTING.transformed)) | hero.lasting.harmsIfDead;
    anyDead = true;
  }
  return anyDead;
}

/** A survivor rises with a little health, and with what the table gave. */
export function comeTo(fight: Fight, who: Combatant, hero: Hero): void {
  const { maimed, injured, beaten, shaken } = fight.encounter.compiler.common;
  const ailment = [maimed, injured, beaten, shaken][hero.outOfAction - MAIMED];
  raise(fight, who, Math.min(who.maxHealth, fight.rules.outOfAction.health));
  if (ailment !== undefined) afflict(fight, who, who, ailment);
}

/** A Luck Point's revival (p. 41): the table is rolled at once. */
export function revive(fight: Fight, who: Combatant, hero: Hero): void {
  rollOutOfAction(fight, who, hero);
  if (who.state === DOWN) comeTo(fight, who, hero);
}
