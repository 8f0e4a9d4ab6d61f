// Changing and losing weapons.
import { WEAPONS } from "../items/weapons.ts";
import type { Combatant } from "./combatant.ts";
import type { Fight } from "./fight.ts";
import type { Hero } from "./hero.ts";
import { refresh } from "./refresh.ts";

/** A Fast Action (p. 44). */
export function switchWeapons(fight: Fight, who: Combatant, hero: Hero): void {
  const { weapon, loaded, stowed } = hero;
  if (stowed === null) return;
  hero.weapon = stowed;
  hero.loaded = hero.stowedLoaded;
  hero.stowed = weapon === WEAPONS.unarmed ? null : weapon;
  hero.stowedLoaded = loaded;
  hero.usingBackup = !hero.usingBackup;
  fight.fastAction = false;
  who.altered = true;
  refresh(fight, who);
  fight.recorder?.draw(who, stowed);
}

/** Thrown, destroyed or too heavy for one arm. */
export function loseWeapon(fight: Fight, who: Combatant, hero: Hero): void {
  hero.weapon = WEAPONS.unarmed;
  hero.loaded = true;
  who.altered = true;
  refresh(fight, who);
}
