// An NPC's health, damage and gear, from its class. The numbers of p. 66 are the means of each class's dice, so they follow its overrides.

import { type CharacterClass, CLASSES, meanHealth } from "../characters/classes.ts";
import { rowNamed } from "../characters/in-force.ts";
import { ARMOR, ARMOR_IDS, SHIELD_IDS, SHIELDS } from "../items/armor.ts";
import { WEAPON_GROUPS } from "../items/weapon-groups.ts";
import type { Weapon } from "../items/weapons.ts";
import type { Rulebook } from "../powers/rulebook.ts";
import type { Rank } from "../scenario.ts";

/** The book rounds the first level down and the others up. That level gives only the base, as the Mage's printed list shows. */
export function npcHealth(calling: CharacterClass, level: number, stamina: number): number {
  const base = Math.floor(meanHealth(calling, calling.beginningDice)) + calling.healthBonus;
  const each = Math.ceil(meanHealth(calling, calling.hitDice)) + calling.healthPerLevel;
  const bonuses = calling.like === "mage" ? (level * (level + 1)) / 2 : stamina * level;
  return Math.max(1, base + each * (level - 1) + bonuses);
}

/** A small weapon's lost rung halves the Dmg (p. 47). The book takes none off for bare hands. `more` is further rungs. */
export function npcDamage({ ladder }: Rulebook, calling: CharacterClass, weapon: Weapon, score: number, more = 0): number {
  const halved = weapon.grip === "small" && weapon.rungs < 0;
  const rungs = weapon.grip === "small" ? weapon.rungs + Number(halved) : weapon.rungs - WEAPON_GROUPS[weapon.grip].rungs;
  const base = Math.floor(ladder.means[Math.max(0, Math.min(ladder.topShortOfFatal, calling.damageStep + rungs + more))]);
  return Math.max(1, (base + score + calling.damageBonus + weapon.plus + weapon.damageBonus) >> Number(halved));
}

/** The starting equipment, as far as the class is trained in it. */
export function npcKit({ kit, heaviestArmor, heaviestShield }: CharacterClass): Record<"weapon" | "armor" | "shield", string> {
  return {
    weapon: kit.weapon ?? kit.melee[0],
    armor: ARMOR_IDS[Math.min(ARMOR[kit.armor].weight, heaviestArmor)],
    shield: SHIELD_IDS[Math.min(SHIELDS[kit.shield].weight, heaviestShield)],
  };
}

/** Only where an override has moved its class. Otherwise an NPC stands where its weapon puts it. */
export function npcRank(npc: string | undefined, { classes }: Rulebook): Rank | undefined {
  if (npc === undefined) return undefined;
  const { back, like } = rowNamed(classes, npc);
  return back === CLASSES[like].back ? undefined : back ? "back" : "front";
}
