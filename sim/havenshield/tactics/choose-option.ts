// Which spell, item or power to use: by the character's priorities, then by weighing.
import { type Option, POWER_USE } from "../encounter/option.ts";
import { mayUse, mayUseOptions } from "../rules/options.ts";
import { isShortOfMelee } from "../rules/ranks.ts";
import type { Combatant } from "../state/combatant.ts";
import type { Fight } from "../state/fight.ts";
import type { TargetList } from "../state/scratch.ts";
import { UNLIMITED } from "../terms/limits.ts";
import { takeAim, weigh } from "./aim.ts";
import { chooseByHabit, chooseQuicklyByHabit } from "./habits.ts";
import { openingOf } from "./opening.ts";
import { bestOption, needsOf } from "./options.ts";
import { isBarred, type Order } from "./orders.ts";
import { needsAmong } from "./repertoire.ts";
import { chooseRescue } from "./rescue.ts";
import { chooseFromShortlist } from "./shortlist.ts";

/** So that Free Actions with no limit of their own come to an end. */
const MOST_QUICK_OPTIONS = 4;

/** The best of the options that an order names, if any can be used. */
function obey(fight: Fight, who: Combatant, options: readonly Option[], order: Order, targets: TargetList): Option | null {
  if (options.length === 0 || !mayUseOptions(fight, who)) return null;
  let best: Option | null = null;
  let most = -UNLIMITED;
  fight.policy.outlook.forget();
  for (let index = 0; index < options.length; index++) {
    const option = options[index];
    if (!mayUse(fight, who, option)) continue;
    const worth = weigh(fight, who, option, order, targets);
    if (targets.count === 0 || worth <= most) continue;
    most = worth;
    best = option;
  }
  return best !== null && takeAim(fight, who, best, order, targets) ? best : null;
}

function applies(fight: Fight, who: Combatant, { guard }: Order): boolean {
  return guard === null || guard(fight, who, who);
}

/** Each priority is tried once in a turn, and then a few options unbidden. */
export function chooseQuickOption(fight: Fight, who: Combatant, targets: TargetList, taken: number): Option | null {
  const { memory } = who;
  if (taken === 0) memory.nextOrder = memory.quickOptionsUsed = 0;
  while (memory.nextOrder < memory.orders.length) {
    const order = memory.orders[memory.nextOrder++];
    const option = applies(fight, who, order) ? obey(fight, who, order.optionsOf(who.kind).quick, order, targets) : null;
    if (option !== null) return option;
  }
  return memory.quickOptionsUsed++ < MOST_QUICK_OPTIONS ? chooseUnbidden(fight, who, true, targets) : null;
}

export function chooseFullOption(fight: Fight, who: Combatant, targets: TargetList): Option | null {
  const { memory, hero } = who;
  if (hero === null) return chooseUnbidden(fight, who, false, targets);
  memory.orderedAttack = null;
  for (let index = 0; index < memory.orders.length; index++) {
    const order = memory.orders[index];
    if (!applies(fight, who, order)) continue;
    if (order.attacks !== null && (order.attacks === "always" || hero.attacks.hasBlast) && who.side.enemy.count >= order.atLeast) {
      memory.orderedAttack = order.insists;
      return null;
    }
    const option = obey(fight, who, order.optionsOf(who.kind).full, order, targets);
    if (option !== null) return option;
  }
  return fight.inPlay.entanglements > 0 && chooseRescue(fight, who) !== null ? null : chooseUnbidden(fight, who, false, targets);
}

/** Habits are for a plain melee that is going well, and not for open ground or a tangle of webs and walls. */
function keepsToHabits(fight: Fight, who: Combatant): boolean {
  const { inPlay } = fight;
  const isPlainMelee = inPlay.entanglements === 0 && !isShortOfMelee(fight, who);
  return isPlainMelee && !inPlay.fallen && (who.supplies.usage > 0 || !who.kind.hasUsage);
}

function chooseUnbidden(fight: Fight, who: Combatant, quick: boolean, targets: TargetList): Option | null {
  const { repertoire } = who.memory;
  if (repertoire === null) return null;
  const options = quick ? repertoire.quick : repertoire.full;
  if (options.length === 0 || !mayUseOptions(fight, who)) return null;
  // Most who know a spell or two, or carry a potion, have only healing.
  const needs = needsOf(fight, who);
  if (((quick ? repertoire.quickNeeds : repertoire.fullNeeds) & needs) === 0) return null;
  // Experts and creatures weigh everything.
  if (who.hero === null || fight.policy.plan.partyPowerUse === POWER_USE.all) return bestOption(fight, who, options, needs, targets);
  const opening = keepsToHabits(fight, who) ? openingOf(fight, who) : null;
  if (opening === null)
    return quick ? bestOption(fight, who, options, needs, targets) : chooseFromShortlist(fight, who, options, 0, needs, targets);
  return quick ? chooseQuicklyByHabit(fight, who, options, needs, targets) : chooseByHabit(fight, who, opening, options, needs, targets);
}

export function chooseCare(fight: Fight, who: Combatant, options: readonly Option[], targets: TargetList): Option | null {
  const needs = needsOf(fight, who);
  if ((needsAmong(options) & needs) === 0) return null;
  const thoughtOf = options.filter((option) => fight.policy.plan.partyPowerUse >= option.powerUse && !isBarred(fight, who, option));
  return bestOption(fight, who, thoughtOf, needs, targets);
}
