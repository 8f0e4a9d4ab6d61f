import { PLAIN, rollOf } from "../../dice/pair.ts";
import { shareTaken } from "../abilities/traits.ts";
import { MAGE } from "../characters/classes.ts";
import { damageOf } from "../combat/attack-roll.ts";
import type { Combatant } from "../combat/combatant.ts";
import type { Fight } from "../combat/fight.ts";
import type { Strike } from "../combat/hero.ts";
import { STEP } from "../combat/ladder.ts";

const BEST_ROLL = rollOf(PLAIN, 6, 6, 6);

/** Whether its best roll, at the top of the ladder that it could climb, would take any health. */
function couldWound(fight: Fight, who: Combatant, strike: Strike, tags: number, foe: Combatant): boolean {
  if (shareTaken(foe, tags) === 0 || 12 + strike.bonus < foe.defense) return false;
  const top = fight.rules.charactersStrikeFatally ? STEP.fatal : STEP.doubleMax;
  return damageOf(fight, who, strike, fight.rules.escalates ? top : strike.step + 1, BEST_ROLL, 2, foe.ap) > 0;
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
    if (calling === MAGE && couldWound(fight, who, hero.withBlast, hero.withBlast.tags, foe)) return true;
  }
  return false;
}
