import { maskOf } from "../../bits.ts";
import { damageOf } from "../rules/attack-roll.ts";
import { shareTaken } from "../rules/traits.ts";
import type { Combatant } from "../state/combatant.ts";
import type { Fight } from "../state/fight.ts";
import type { Strike } from "../state/strike.ts";
import { BEST_ROLL } from "../terms/ladder.ts";
import { HARM } from "../terms/tags.ts";
import { flatten } from "../vocabulary/effects.ts";

/** Whether its best roll, at the top of the ladder that it could climb, would take any health. */
function couldWound(fight: Fight, who: Combatant, strike: Strike, tags: number, foe: Combatant): boolean {
  if (shareTaken(foe, tags) === 0 || 12 + strike.bonus < foe.current.defense) return false;
  const climb = fight.rules.escalates ? fight.rules.escalation.cap * fight.rules.escalation.partySteps : 0;
  return damageOf(fight, who, strike, Math.min(fight.rules.topStep, strike.step + 1 + climb), BEST_ROLL, 2, foe.current.ap) > 0;
}

/** By a spell, an item or a power, whether or not it has any uses left. */
function hasMeansAgainst({ kind, current: { schools } }: Combatant, foe: Combatant): boolean {
  return kind.options.some(({ power, action, school }) => {
    if (school & ~schools) return false;
    const magic = power.kind === "spell" ? HARM.spell | HARM.magic : 0;
    return flatten(action.do).some(
      (effect) => ("damage" in effect || "strike" in effect) && shareTaken(foe, maskOf(HARM, effect.type) | (magic || HARM.weapon)) > 0,
    );
  });
}

export function partyCanHurt(fight: Fight, foe: Combatant): boolean {
  for (let index = 0; index < fight.present; index++) {
    const who = fight.everyone[index];
    const { hero } = who;
    if (who.home !== fight.party) continue;
    if (hero === null) {
      if (who.kind.attacks.some(({ tags }) => shareTaken(foe, tags) > 0)) return true;
      continue;
    }
    const { weapon, backup, class: calling } = hero.sheet;
    if (couldWound(fight, who, hero.attacks.weapon, weapon.tags, foe)) return true;
    if (backup !== null && couldWound(fight, who, hero.attacks.weapon, backup.tags, foe)) return true;
    if (hasMeansAgainst(who, foe)) return true;
    if (calling.id === "mage" && couldWound(fight, who, hero.attacks.blast, hero.attacks.blast.tags, foe)) return true;
  }
  return false;
}
