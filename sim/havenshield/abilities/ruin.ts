// Rust, acid and slime on a character's gear.
import type { Combatant } from "../combat/combatant.ts";
import type { Fight } from "../combat/fight.ts";
import type { Hero } from "../combat/hero.ts";
import { LASTING } from "../combat/out-of-action.ts";
import { refresh } from "../combat/refresh.ts";
import { loseWeapon } from "../combat/weapon-handling.ts";
import { improved, isSilvered, type Weapon } from "../items/weapons.ts";
import { HARM } from "../tags.ts";
import type { RUINS } from "./terms.ts";

export type Ruin = (typeof RUINS)[number];

function isPlainMetal(weapon: Weapon | null): boolean {
  return weapon !== null && (weapon.tags & (HARM.metal | HARM.magic)) === HARM.metal;
}

/** Returns whether there was anything to ruin. */
function spoil(fight: Fight, who: Combatant, hero: Hero, what: Ruin): boolean {
  const { weapon, stowed, armorAp } = hero;
  if (what === "armor-point") hero.armorAp = Math.max(0, armorAp - 1);
  if (what === "armor" || (what === "metal" && hero.sheet.armor.metal && !hero.sheet.armor.magic)) hero.armorAp = 0;
  if (what === "metal" && isPlainMetal(stowed)) hero.stowed = null;
  if ((what === "weapon" && weapon.grip !== "unarmed") || (what === "metal" && isPlainMetal(weapon))) loseWeapon(fight, who, hero);
  if (what === "enchantment" && weapon.plus > 0) hero.weapon = improved(weapon, weapon.plus - 1, isSilvered(weapon));
  return hero.weapon !== weapon || hero.stowed !== stowed || hero.armorAp !== armorAp;
}

export function ruin(fight: Fight, who: Combatant, what: Ruin): void {
  const { hero } = who;
  if (hero === null || !spoil(fight, who, hero, what)) return;
  hero.harms |= LASTING["ruined-gear"];
  who.altered = true;
  refresh(fight, who);
  fight.recorder?.ruin(who, what);
}
