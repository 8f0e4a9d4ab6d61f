// Changing and losing weapons.
import { needsBothArms } from "../items/weapons.ts";
import type { Combatant } from "../state/combatant.ts";
import type { Fight } from "../state/fight.ts";
import type { Hero } from "../state/hero.ts";
import type { Strike } from "../state/strike.ts";
import { STATUS } from "../terms/statuses.ts";
import { IS } from "../terms/tags.ts";
import { refresh } from "./refresh.ts";

/** A Fast Action (p. 44). */
export function switchWeapons(fight: Fight, who: Combatant, hero: Hero): void {
  const { weapon, loaded, stowed } = hero.gear;
  if (stowed === null) return;
  hero.gear.weapon = stowed;
  hero.gear.loaded = hero.gear.stowedLoaded;
  hero.gear.stowed = weapon.grip === "unarmed" ? null : weapon;
  hero.gear.stowedLoaded = loaded;
  hero.gear.usingBackup = !hero.gear.usingBackup;
  fight.turn.fastAction = false;
  who.needsReset = true;
  refresh(fight, who);
  fight.recorder?.draw(who, stowed);
}

/** Thrown, destroyed or too heavy for one arm. */
export function loseWeapon(fight: Fight, who: Combatant, hero: Hero): void {
  hero.gear.weapon = fight.rules.book.weapons.unarmed;
  hero.gear.loaded = true;
  who.needsReset = true;
  refresh(fight, who);
}

/** Returns whether it may shoot at once. A slow weapon takes the Full Action (pp. 34-35). */
export function reload(fight: Fight, who: Combatant, hero: Hero): boolean {
  const free = hero.attacks.reloadsFree && (who.current.tags & IS.shooting) !== 0;
  const quick = !free && hero.gear.weapon.reload === "fast" && fight.turn.fastAction;
  hero.gear.loaded = true;
  if (quick) fight.turn.fastAction = false;
  fight.recorder?.reload(who, free ? "free" : quick ? "fast" : "full");
  return free || quick;
}

/** After an attack. */
export function expend(fight: Fight, who: Combatant, hero: Hero, strike: Strike): void {
  if (strike.weapon === null) hero.lasting.minorSpellsCast++;
  else if (strike.range === 0) return;
  else if (strike.weapon.reload === "retrieve") loseWeapon(fight, who, hero);
  else hero.gear.loaded = false;
}

/** Lets the character draw its other weapon, if it has one and a Fast Action to do it with. */
export function offerOtherWeapon(fight: Fight, who: Combatant, hero: Hero, target: Combatant | null): void {
  const { stowed } = hero.gear;
  if (stowed === null || !fight.turn.fastAction || hero.attacks.twoWeapons) return;
  if (who.current.status & STATUS["one-armed"] && needsBothArms(stowed)) return;
  if (fight.policy.drawsOtherWeapon(fight, who, hero, stowed, target)) switchWeapons(fight, who, hero);
}
