// What waves, hazards and an objective add to a round.

import type { CompiledHazard } from "../encounter/encounter.ts";
import type { Combatant } from "../state/combatant.ts";
import type { Fight } from "../state/fight.ts";
import { HARMLESS } from "../terms/hazards.ts";
import { STANDING } from "../terms/statuses.ts";
import { isCare } from "./between-fights.ts";
import { knows } from "./casting.ts";
import { healthSurge } from "./character-turn.ts";
import { workOnRelease } from "./hazards.ts";
import { mayUseOptions } from "./options.ts";
import { destroyBones } from "./remains.ts";
import { useIfChosen } from "./use-option.ts";

function hasMoreInStore({ encounter, plot, tableRound }: Fight): boolean {
  const isToCome = ({ round }: CompiledHazard, index: number): boolean => round > tableRound && plot.stages[index] !== HARMLESS;
  return tableRound < (encounter.objective?.survive ?? 0) || encounter.hazards.some(isToCome);
}

/** Once all else in the round has happened. */
export function plotAtRoundEnd(fight: Fight): void {
  const { plot, encounter, tableRound } = fight;
  if (encounter.isEmpty) plot.isHeldOpen = hasMoreInStore(fight);
  if (encounter.objective !== null) {
    const { survive, within } = encounter.objective;
    if (tableRound === survive) plot.hasHeldOut = fight.characters.some(({ state }) => state === STANDING);
    plot.isOutOfTime ||= (tableRound === within && !plot.hasPrevailed(fight)) || (tableRound === survive && !plot.hasHeldOut);
  }
  fight.checkOver();
}

/** A turn with no enemy on the field. Those who only pass through a room see to their wounds afterwards. */
export function waitingTurn(fight: Fight, who: Combatant): void {
  const { hero } = who;
  if (hero === null || workOnRelease(fight, who) || (fight.encounter.isEmpty && fight.round === 1)) return;
  if (hero.healthSurges > 0 && fight.turn.fastAction && fight.policy.usesHealthSurge(fight, who)) healthSurge(fight, who, hero);
  if (!fight.turn.fullAction || (fight.delayed.length > 0 && destroyBones(fight, who)) || !mayUseOptions(fight, who)) return;
  const targets = fight.scratch.borrowList();
  const options = who.kind.options.filter((option) => isCare(option) && !option.action.between && knows(who, option));
  useIfChosen(fight, who, fight.policy.chooseCare(fight, who, options, targets), targets);
  fight.scratch.giveBack(targets);
}
