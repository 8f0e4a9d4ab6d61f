// Changing and losing weapons.
import { WEAPONS } from "../items/weapons.ts";
import { IS } from "../tags.ts";
import type { Combatant } from "./combatant.ts";
import type { Fight } from "./fight.ts";
import type { Hero, Strike } from "./hero.ts";
import { refresh } from "./refresh.ts";

/** A Fast Action (p. 44). */
export function switchWeapons(fight: Fight, who: Combatant, hero: Hero): void {
  const { weapon, loaded, stowed } = hero;
  if (stowed === null) return;
  hero.weapon = stowed;
  hero.loaded = hero.stowedLoaded;
  hero.stowed = weapon.grip === "unarmed" ? null : weapon;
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

/** Returns whether it may shoot at once. A slow weapon takes the Full Action (pp. 34-35). */
export function reload(fight: Fight, who: Combatant, hero: Hero): boolean {
  const free = hero.reloadsFree && (who.tags & IS.shooting) !== 0;
  const quick = !free && hero.weapon.reload === "fast" && fight.fastAction;
  hero.loaded = true;
  if (quick) fight.fastAction = false;
  fight.recorder?.reload(who, free ? "free" : quick ? "fast" : "full");
  return free || quick;
}

/** After an attack. */
export function expend(fight: Fight, who: Combatant, hero: Hero, strike: Strike): void {
  if (strike.weapon === null) hero.minorSpellsCast++;
  else if (strike.range === 0) return;
  else if (strike.weapon.reload === "retrieve") loseWeapon(fight, who, hero);
  else hero.loaded = false;
}
