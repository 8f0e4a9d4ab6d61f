// Which of two weapons to hold (pp. 34-35), and whether a Mage uses one at all.
import { prefersWeapon } from "../estimates/blows.ts";
import type { Weapon } from "../items/weapons.ts";
import { hasEnemyInReach, isBehindTheFront, strideOf } from "../rules/ranks.ts";
import { shareTaken } from "../rules/traits.ts";
import type { Combatant } from "../state/combatant.ts";
import type { Fight } from "../state/fight.ts";
import type { Gear, Hero } from "../state/hero.ts";
import type { Strike } from "../state/strike.ts";

/** Shoot while nobody can be reached, and take up the blade again when they can. */
function wantsTheOther(fight: Fight, who: Combatant, hero: Hero, other: Weapon): boolean {
  const { weapon } = hero.gear;
  // One who chose bare hands keeps to them.
  if (weapon.grip === "unarmed") return hero.gear.usingBackup || hero.sheet.weapon !== weapon;
  if (weapon.range === 0)
    return other.range > 0 && hero.gear.stowedLoaded && fight.inPlay.distance && !hasEnemyInReach(fight, who, strideOf(fight, who));
  const slowToLoad = !hero.gear.loaded && !hero.attacks.reloadsFree && weapon.reload === "full";
  return other.range === 0 && (hero.gear.usingBackup || slowToLoad) && !isBehindTheFront(who) && hasEnemyInReach(fight, who, 0);
}

/** Against a foe that resists the weapon in hand, as a Skeleton does a sword. */
function isBetterAgainst(fight: Fight, who: Combatant, { weapon, stowedLoaded }: Gear, other: Weapon, target: Combatant): boolean {
  const reaches = other.range > 0 || weapon.range === 0 || (!isBehindTheFront(target) && hasEnemyInReach(fight, who, 0));
  return stowedLoaded && reaches && shareTaken(target, other.tags) > shareTaken(target, weapon.tags);
}

export function drawsOtherWeapon(fight: Fight, who: Combatant, hero: Hero, other: Weapon, target: Combatant | null): boolean {
  return target === null ? wantsTheOther(fight, who, hero, other) : isBetterAgainst(fight, who, hero.gear, other, target);
}

function canHurtAny(fight: Fight, who: Combatant, { tags }: Strike): boolean {
  if (!fight.inPlay.resistances) return true;
  const { standing, count } = who.side.enemy;
  for (let index = 0; index < count; index++) {
    if (shareTaken(standing[index], tags) > 0) return true;
  }
  return false;
}

/** A Mage takes up a weapon when that does more, or when every enemy is proof against spells. */
export function choosesBlast(fight: Fight, who: Combatant, hero: Hero): boolean {
  const { orderedAttack } = who.memory;
  if (orderedAttack === "weapon") return false;
  const swings =
    orderedAttack === null && prefersWeapon(fight, hero) && (!fight.inPlay.distance || hasEnemyInReach(fight, who, strideOf(fight, who)));
  return !(swings && canHurtAny(fight, who, hero.attacks.weapon)) && canHurtAny(fight, who, hero.attacks.blast);
}
