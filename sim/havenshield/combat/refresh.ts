// Works out a combatant's numbers. It runs when something changes, so that a roll need only read them.
import { ADVANTAGE, DISADVANTAGE, PLAIN } from "../../dice/pair.ts";
import { classAttributeAt, DEX, PER } from "../characters/attributes.ts";
import { MAGE, ROGUE, WARRIOR } from "../characters/classes.ts";
import { HALFLING, STONEBORN } from "../characters/races.ts";
import { allowsShield } from "../items/weapons.ts";
import { SCENE } from "../scene.ts";
import { HARM, IS } from "../tags.ts";
import { type Combatant, MODIFIER, STATUS } from "./combatant.ts";
import { DEFENSE_ROLL, edgeOn, edgesOf, SPELL_ROLL, WEAPON_ROLL } from "./edges.ts";
import type { Fight } from "./fight.ts";
import type { Hero } from "./hero.ts";
import { STEP } from "./ladder.ts";

const HINDERED = edgesOf({ disadvantage: "all" });
const BLINDED = edgesOf({ disadvantage: "combat" });
const FAVORED = edgesOf({ advantage: "combat" });
const POOR_AIM = edgesOf({ disadvantage: "attack" });
const GOOD_AIM = edgesOf({ advantage: "attack" });
const EXPOSED = edgesOf({ disadvantage: "defense" });
const HARD_TO_HIT = edgesOf({ advantage: "defense" });

const TWO_HANDED_BONUS = 2;
const BLAST_RANGE = 12;

export function refresh(fight: Fight, who: Combatant): void {
  let status = 0;
  let edges = who.home.stance;
  for (let index = 0; index < who.afflictions.length; index++) {
    const { live, condition } = who.afflictions[index];
    if (!live) continue;
    status |= condition.status;
    edges |= condition.edges;
  }
  if (who.grip?.condition.holder?.inside) status |= STATUS.absent;

  // The causes of p. 47. One that helps an attacker is an edge against the defender, and the other way about.
  if (status & STATUS.prone) edges |= BLINDED;
  if (status & (STATUS.stunned | STATUS.helpless)) edges |= EXPOSED;
  if (status & STATUS.invisible || who.mounted) edges |= FAVORED;
  if (fight.scene & SCENE.fog) edges |= POOR_AIM;
  who.status = status;
  who.edges = edges;
  who.attkBonus = who.modifiers[MODIFIER.attk];
  who.damageBonus = who.modifiers[MODIFIER.damage];

  if (who.hero === null) refreshCreature(who);
  else refreshCharacter(fight, who, who.hero);

  who.defense += who.modifiers[MODIFIER.defense];
  who.ap = Math.max(0, who.ap + who.modifiers[MODIFIER.ap]);
  const speed = Math.max(0, who.speed + who.modifiers[MODIFIER.move]);
  who.speed = status & STATUS.held ? 0 : status & STATUS.slowed ? speed >> 1 : speed;
}

function refreshCreature(who: Combatant): void {
  const { kind } = who;
  who.tags = kind.tags;
  who.defense = kind.defense;
  who.ap = kind.ap;
  who.speed = kind.speed;
  if (kind.airborne) who.edges |= HARD_TO_HIT;
}

function canSee(scene: number, tags: number): boolean {
  if (scene & SCENE.torchlight || tags & IS.darkvision) return true;
  return (scene & SCENE.darkness) === 0 && ((scene & SCENE["dim-light"]) === 0 || (tags & IS["lowlight-vision"]) !== 0);
}

function refreshCharacter(fight: Fight, who: Combatant, hero: Hero): void {
  const { sheet, weapon } = hero;
  const { race, armor, shield } = sheet;
  const shielded = allowsShield(weapon) && (who.status & STATUS["one-armed"]) === 0;

  who.tags = race.tags | hero.ownTags | IS.character;
  if (hero.armorAp === 0) who.tags |= IS.unarmored;
  else if (armor.metal) who.tags |= IS["metal-armor"];
  if (weapon.tags & HARM.metal) who.tags |= IS["metal-weapon"];
  if (weapon.tags & HARM.magic) who.tags |= IS["magic-weapon"];

  const untrained = armor.ap > sheet.class.heaviestArmor || (shielded && shield.defense > sheet.class.heaviestShield);
  if (untrained || (race === STONEBORN && fight.scene & (SCENE.sunlight | SCENE["open-sky"]))) who.edges |= HINDERED;
  if (!canSee(fight.scene, who.tags)) who.edges |= BLINDED;
  if (hero.fromBehind) who.edges |= GOOD_AIM;
  if (fight.rules.primaryOnAllRolls && sheet.primary & (1 << DEX)) who.edges |= ADVANTAGE << DEFENSE_ROLL;

  hero.classAttribute = classAttributeAt(who.level);
  hero.dex = who.attribute(DEX);
  who.defense = hero.dex + (shielded ? shield.defense : 0);
  who.ap = hero.armorAp;
  who.speed = race.move + hero.dex - armor.penalty - shield.penalty;
  armWeapon(fight, who, hero);
  if (sheet.class === MAGE) armBlast(who, hero);
}

/** pp. 16-21, 32-34 */
function armWeapon(fight: Fight, who: Combatant, hero: Hero): void {
  const { sheet, weapon, withWeapon: strike } = hero;
  const { grip } = weapon;
  const trained = ((sheet.class.weaponFamilies | sheet.race.weaponFamilies) & weapon.family) !== 0;
  const primary = fight.rules.primaryOnAllRolls && (sheet.primary & (1 << weapon.attackAttribute)) !== 0;
  const light = grip === "small" || grip === "unarmed" || (grip === "improvised" && sheet.race !== HALFLING);
  strike.weapon = weapon;
  strike.bonus = who.attribute(weapon.attackAttribute) + (sheet.class === WARRIOR ? hero.classAttribute : 0) + weapon.plus + who.attkBonus;
  strike.damageBonus =
    who.attribute(weapon.damageAttribute) + (grip === "two-handed" ? TWO_HANDED_BONUS : 0) + weapon.plus + who.damageBonus;
  strike.step = sheet.class.damageStep - (light ? 1 : 0);
  strike.tags = weapon.tags;
  strike.range = weapon.range;
  strike.edge = edgeOn(who.edges, WEAPON_ROLL) | (trained ? PLAIN : DISADVANTAGE) | (primary ? ADVANTAGE : PLAIN);
  strike.pinpointDex = sheet.class === ROGUE && (grip === "small" || grip === "one-handed") ? hero.dex : -1;
}

/** p. 50 */
function armBlast(who: Combatant, hero: Hero): void {
  const strike = hero.withBlast;
  strike.bonus = hero.classAttribute + who.attkBonus;
  strike.damageBonus = who.attribute(PER) + who.damageBonus;
  strike.step = STEP.high;
  strike.tags = HARM.spell | HARM.magic | HARM.ranged;
  strike.range = BLAST_RANGE;
  strike.edge = edgeOn(who.edges, SPELL_ROLL);
}
