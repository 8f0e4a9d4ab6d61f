// In a fight that looked easy, players do not weigh every spell on every turn. They keep to what they settled on beforehand.
import { MOST_BITS } from "../../bits.ts";
import { NEED, type Option } from "../encounter/option.ts";
import { chanceOfBackfire } from "../estimates/chances.ts";
import { actionOf } from "../rules/options.ts";
import type { Combatant } from "../state/combatant.ts";
import type { Fight } from "../state/fight.ts";
import type { TargetList } from "../state/scratch.ts";
import { aimByHabit } from "./aim.ts";
import type { Opening } from "./opening.ts";
import { bestOption, isOnOffer } from "./options.ts";
import { chooseFromShortlist } from "./shortlist.ts";

/** What could backfire is no habit, since the risk is worth less as the fight is won. */
function mayGoWrong(fight: Fight, who: Combatant, option: Option, targets: TargetList): boolean {
  return chanceOfBackfire(fight, who, option, actionOf(fight, who, option), targets.members[0]) > 0;
}

/** Against one kind of foe. Null is the ordinary attack, and undefined a turn that needs more thought. */
function chooseByRoutine(fight: Fight, who: Combatant, opening: Opening, needs: number, targets: TargetList): Option | null | undefined {
  const { routine, unrehearsed } = opening;
  if (routine === null || !fight.inPlay.foesAreAlike || opening.needs & needs) return undefined;
  for (let index = 0; index < unrehearsed.length; index++) if (isOnOffer(fight, who, unrehearsed[index], needs)) return undefined;
  const { count } = fight.foes;
  const areMany = count >= Math.min(fight.listedFoes.length, who.level);
  const isFirst = fight.round === 1 && areMany;
  const option = isFirst ? routine.first : areMany ? routine.onMany : routine.onOne;
  if (!areMany && count > 1 && routine.onMany !== option) return undefined;
  if (option === null) return null;
  if (!isOnOffer(fight, who, option, needs) || !aimByHabit(fight, who, option, targets)) return undefined;
  return isFirst || !mayGoWrong(fight, who, option, targets) ? option : undefined;
}

/** The Full Action's option, or null for the ordinary attack. */
export function chooseByHabit(
  fight: Fight,
  who: Combatant,
  opening: Opening,
  options: readonly Option[],
  needs: number,
  targets: TargetList,
): Option | null {
  const byRoutine = chooseByRoutine(fight, who, opening, needs, targets);
  if (byRoutine !== undefined) return byRoutine;
  // What was poor against the first foes may be the only thing that hurts the last.
  const isAsRehearsed = fight.inPlay.foesAreAlike || fight.foes.count === fight.listedFoes.length;
  return chooseFromShortlist(fight, who, options, isAsRehearsed ? opening.poor : opening.poorLasting, needs, targets);
}

/** A Fast or Free Action. A daily power that was not worth its price is kept, until a friend needs healing. */
export function chooseQuicklyByHabit(
  fight: Fight,
  who: Combatant,
  options: readonly Option[],
  needs: number,
  targets: TargetList,
): Option | null {
  const { memory } = who;
  const best = bestOption(fight, who, options, needs, targets, needs & NEED.healing ? 0 : memory.kept);
  for (let index = 0; best === null && index < options.length && index < MOST_BITS; index++)
    if (options[index].isMissedLater && options[index].need === NEED.none && options[index].guard === null) memory.kept |= 1 << index;
  return best;
}
