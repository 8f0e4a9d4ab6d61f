// Rust, acid and slime on a character's gear.
import { improved, isSilvered, type Weapon } from "../items/weapons.ts";
import type { Combatant } from "../state/combatant.ts";
import type { Fight } from "../state/fight.ts";
import type { Hero } from "../state/hero.ts";
import type { RUINS } from "../terms/ability-words.ts";
import { LASTING } from "../terms/statuses.ts";
import { HARM } from "../terms/tags.ts";
import { refresh } from "./refresh.ts";
import { loseWeapon } from "./weapon-handling.ts";

export type Ruin = (typeof RUINS)[number];

function isPlainMetal(weapon: Weapon | null): boolean {
  return weapon !== null && (weapon.tags & (HARM.metal | HARM.magic)) === HARM.metal;
}

/** Returns whether there was anything to ruin. */
function spoil(fight: Fight, who: Combatant, hero: Hero, what: Ruin): boolean {
  const { weapon, stowed, armorAp } = hero.gear;
  if (what === "armor-point") hero.gear.armorAp = Math.max(0, armorAp - 1);
  if (what === "armor" || (what === "metal" && hero.sheet.armor.metal && !hero.sheet.armor.magic)) hero.gear.armorAp = 0;
  if (what === "metal" && isPlainMetal(stowed)) hero.gear.stowed = null;
  if ((what === "weapon" && weapon.grip !== "unarmed") || (what === "metal" && isPlainMetal(weapon))) loseWeapon(fight, who, hero);
  if (what === "enchantment" && weapon.plus > 0) hero.gear.weapon = improved(weapon, weapon.plus - 1, isSilvered(weapon));
  return hero.gear.weapon !== weapon || hero.gear.stowed !== stowed || hero.gear.armorAp !== armorAp;
}

export function ruinGear(fight: Fight, who: Combatant, what: Ruin): void {
  const { hero } = who;
  if (hero === null || !spoil(fight, who, hero, what)) return;
  hero.lasting.harms |= LASTING["ruined-gear"];
  who.needsReset = true;
  refresh(fight, who);
  fight.recorder?.ruin(who, what);
}
