// Which of two weapons to hold, and when to reload (pp. 34-35).
import { shareTaken } from "../abilities/traits.ts";
import { type Combatant, STATUS } from "../combat/combatant.ts";
import type { Fight } from "../combat/fight.ts";
import type { Hero } from "../combat/hero.ts";
import { hasEnemyInReach, isBehindTheFront, strideOf } from "../combat/ranks.ts";
import { reload, switchWeapons } from "../combat/weapon-handling.ts";
import { allowsShield, isBow, type Weapon } from "../items/weapons.ts";

export function needsBothArms(weapon: Weapon): boolean {
  return !allowsShield(weapon) || (isBow(weapon) && weapon.id !== "hand-crossbow");
}

function mayDraw(fight: Fight, who: Combatant, weapon: Weapon): boolean {
  return fight.fastAction && !(who.status & STATUS["one-armed"] && needsBothArms(weapon));
}

/** Shoot while nobody can be reached, and take up the blade again when they can. */
function wantsTheOther(fight: Fight, who: Combatant, hero: Hero, other: Weapon): boolean {
  const { weapon } = hero;
  if (hero.twoWeapons === true) return false;
  // One who chose bare hands keeps to them.
  if (weapon.grip === "unarmed") return hero.usingBackup === true || hero.sheet.weapon !== weapon;
  if (weapon.range === 0)
    return other.range > 0 && hero.stowedLoaded === true && fight.apart === true && !hasEnemyInReach(fight, who, strideOf(fight, who));
  const slowToLoad = hero.loaded === false && hero.reloadsFree === false && weapon.reload === "full";
  return other.range === 0 && (hero.usingBackup === true || slowToLoad) && !isBehindTheFront(who) && hasEnemyInReach(fight, who, 0);
}

/** Returns whether the Full Action is still there to attack with. */
export function readyWeapon(fight: Fight, who: Combatant, hero: Hero): boolean {
  const { stowed } = hero;
  if (stowed !== null && wantsTheOther(fight, who, hero, stowed) && mayDraw(fight, who, stowed)) switchWeapons(fight, who, hero);
  return hero.loaded === true || reload(fight, who, hero);
}

/** Against a foe that resists the weapon in hand, as a Skeleton does a sword. */
export function pickBetterWeapon(fight: Fight, who: Combatant, hero: Hero, target: Combatant): void {
  const { stowed, weapon } = hero;
  if (stowed === null || hero.twoWeapons || !hero.stowedLoaded || !mayDraw(fight, who, stowed)) return;
  const reaches = stowed.range > 0 || weapon.range === 0 || (!isBehindTheFront(target) && hasEnemyInReach(fight, who, 0));
  if (reaches && shareTaken(target, stowed.tags) > shareTaken(target, weapon.tags)) switchWeapons(fight, who, hero);
}
