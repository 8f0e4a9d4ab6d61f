// While a fight is going well, players stop weighing the spells that have proved poor in it.
import { lowestBit, MOST_BITS } from "../../bits.ts";
import { AIM, NEED, type Option } from "../encounter/option.ts";
import { isShortOfMelee } from "../rules/ranks.ts";
import type { Combatant } from "../state/combatant.ts";
import type { Fight } from "../state/fight.ts";
import type { TargetList } from "../state/scratch.ts";
import { STANDING } from "../terms/statuses.ts";
import { POOR } from "./opening.ts";
import { beginChoice, bestOption, bestWeighed, settleOn, weighAt, worthAt } from "./options.ts";
import { EASY } from "./rehearsal.ts";

/** A number that changes with whatever could make a poor spell good: a web, a gap, a new sort of foe, no Usage left, a friend down. */
function situationOf(fight: Fight, who: Combatant): number {
  const { inPlay, characters } = fight;
  let situation = inPlay.entanglements > 0 ? 1 : 0;
  if (isShortOfMelee(fight, who)) situation += 2;
  if (inPlay.foesAreAlike) situation += 4;
  if (who.supplies.usage > 0) situation += 8;
  for (let slot = 0; inPlay.fallen && slot < characters.length; slot++) if (characters[slot].state !== STANDING) situation += 16;
  return situation;
}

/** Returns the bits of those that were on offer. */
function weighSome(fight: Fight, who: Combatant, options: readonly Option[], some: number, needs: number): number {
  let weighed = 0;
  for (let left = some; left !== 0; left &= left - 1) if (weighAt(fight, who, options, lowestBit(left), needs)) weighed |= left & -left;
  return weighed;
}

/** Of the options just weighed, those that are worth less than an attack that can be made every turn. */
function poorAmong({ policy, inPlay }: Fight, options: readonly Option[], weighed: number, used: number): number {
  let onOne = Math.max(0, policy.outlook.plainTurn);
  let onMany = onOne;
  for (let index = 0; index < options.length; index++) {
    if (!options[index].isEverydayAttack) continue;
    onMany = Math.max(onMany, worthAt(index));
    if (options[index].aim === AIM.enemy) onOne = Math.max(onOne, worthAt(index));
  }
  let poor = 0;
  for (let left = weighed; left !== 0; left &= left - 1) {
    const index = lowestBit(left);
    const { need, undoes, hurts, isMissedLater, aim } = options[index];
    const isUsualAttack = hurts && !isMissedLater;
    // An attack that is poor against the first foes may be the only one that hurts the last.
    if (need !== NEED.none || undoes || (isUsualAttack && !inPlay.foesAreAlike)) continue;
    // A blessing is worth nothing while it lasts, but is wanted again once it has worn off.
    if (used & (1 << index) && worthAt(index) === 0) continue;
    // An area spell outdoes a single blow only while the enemies are many.
    const rival = hurts && aim === AIM.enemy ? onOne : onMany;
    if (worthAt(index) < (isUsualAttack ? POOR * rival : rival)) poor |= 1 << index;
  }
  return poor;
}

/** The Full Action's option, or null for the ordinary attack. `skipped` has a bit for each that is not to be weighed. */
export function chooseFromShortlist(
  fight: Fight,
  who: Combatant,
  options: readonly Option[],
  skipped: number,
  needs: number,
  targets: TargetList,
): Option | null {
  if (options.length >= MOST_BITS || fight.encounter.hasPlot) return bestOption(fight, who, options, needs, targets, skipped);
  const { memory } = who;
  const { outlook } = fight.policy;
  const situation = situationOf(fight, who);
  if (situation !== memory.situation) memory.setAside = 0;
  memory.situation = situation;
  const listed = ((1 << options.length) - 1) & ~(skipped | memory.setAside);
  beginChoice(fight, options);
  const weighed = weighSome(fight, who, options, listed, needs);
  // One who has nothing left to weigh looks up again when a friend is badly hurt.
  if (memory.setAside !== 0 && needs & NEED.healing) outlook.surveyOnce(fight, who);
  if (!outlook.surveyed) return null;
  const isEasy = outlook.danger < EASY;
  if (!isEasy) weighSome(fight, who, options, memory.setAside & ~skipped, needs);
  const best = bestWeighed(fight, who, options);
  const chosen = best < 0 ? 0 : 1 << best;
  memory.used |= chosen;
  memory.setAside = isEasy ? memory.setAside | poorAmong(fight, options, weighed & ~chosen, memory.used) : 0;
  return settleOn(fight, who, options, best, targets);
}
