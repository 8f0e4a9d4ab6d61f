import { shareTaken } from "../abilities/traits.ts";
import { flatten } from "../abilities/walk.ts";
import { damageOf } from "../combat/attack-roll.ts";
import type { Combatant } from "../combat/combatant.ts";
import type { Fight } from "../combat/fight.ts";
import type { Strike } from "../combat/hero.ts";
import { BEST_ROLL } from "../combat/ladder.ts";
import { HARM, maskOf } from "../tags.ts";

/** Whether its best roll, at the top of the ladder that it could climb, would take any health. */
function couldWound(fight: Fight, who: Combatant, strike: Strike, tags: number, foe: Combatant): boolean {
  if (shareTaken(foe, tags) === 0 || 12 + strike.bonus < foe.defense) return false;
  const climb = fight.rules.escalates ? fight.escalationRules.cap * fight.escalationRules.partySteps : 0;
  return damageOf(fight, who, strike, Math.min(fight.topStep, strike.step + 1 + climb), BEST_ROLL, 2, foe.ap) > 0;
}

/** By a spell, an item or a power, whether or not it has any uses left. */
function hasMeansAgainst({ kind, schools }: Combatant, foe: Combatant): boolean {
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
    if (couldWound(fight, who, hero.withWeapon, weapon.tags, foe)) return true;
    if (backup !== null && couldWound(fight, who, hero.withWeapon, backup.tags, foe)) return true;
    if (hasMeansAgainst(who, foe)) return true;
    if (calling.id === "mage" && couldWound(fight, who, hero.withBlast, hero.withBlast.tags, foe)) return true;
  }
  return false;
}
