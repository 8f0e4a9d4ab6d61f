import { ADVANTAGE, DISADVANTAGE, PLAIN } from "../../dice/pair.ts";
import { ARMOR } from "../items/armor.ts";
import { allowsShield, BOWS, type Weapon, WOODEN } from "../items/weapons.ts";
import type { CharacterEntry } from "../schema/characters.ts";
import type { Combatant } from "../state/combatant.ts";
import type { Fight } from "../state/fight.ts";
import type { Hero } from "../state/hero.ts";
import type { Strike } from "../state/strike.ts";
import { DEX, PER, STR } from "../terms/attributes.ts";
import { DEFENSE_ROLL, edgeOn, edgesOf, SPELL_ROLL, WEAPON_ROLL } from "../terms/edges.ts";
import { canSee, SCENE } from "../terms/scene.ts";
import { MODIFIER, STATUS } from "../terms/statuses.ts";
import { HARM, IS } from "../terms/tags.ts";

// Works out a combatant's numbers. It runs when something changes, so that a roll need only read them.

const HINDERED = edgesOf({ disadvantage: "all" });
const BLINDED = edgesOf({ disadvantage: "combat" });
const BURDENED = edgesOf({ disadvantage: "physical" });
const UPPER_HAND = edgesOf({ advantage: "combat" });
const POOR_AIM = edgesOf({ disadvantage: "attack" });
const GOOD_AIM = edgesOf({ advantage: "attack" });
const EXPOSED = edgesOf({ disadvantage: "defense" });
const HARD_TO_HIT = edgesOf({ advantage: "defense" });
const BLAST_RANGE = 12;
const LIGHT_ARMOR = ARMOR["heavy-leather"].weight;

export function refresh(fight: Fight, who: Combatant): void {
  const { kind, hero } = who;
  who.current.status = who.current.moments = 0;
  const stance = fight.rules.stances[who.stance];
  who.current.edges = stance.edges;
  who.current.attkBonus = stance.attackBonus;
  who.current.damageBonus = stance.damageBonus;
  who.current.resists = kind.resists;
  who.current.modifiesIncomingDamage = kind.modifiesIncomingDamage;
  who.current.blessing = who.modifiers[MODIFIER.blessing];
  if (who.conditionCount > 0) addConditions(fight, who);
  if (who.grip?.condition.holder?.inside) who.current.status |= STATUS.absent;

  // The causes of p. 47. One that helps an attacker is an edge against the defender, and the other way about.
  const { status } = who.current;
  if (status & STATUS.prone) who.current.edges |= BLINDED;
  const exposing = who.hero !== null && fight.rules.written.helplessDefense === "plain" ? STATUS.stunned : STATUS.stunned | STATUS.helpless;
  if (status & exposing) who.current.edges |= EXPOSED;
  if (status & STATUS.invisible || who.member.mounted) who.current.edges |= UPPER_HAND;
  if (fight.scene & SCENE.fog) who.current.edges |= POOR_AIM;

  if (hero === null) refreshCreature(fight, who);
  else refreshCharacter(fight, who, hero);

  who.current.defense += stance.defenseBonus + who.modifiers[MODIFIER.defense] + who.current.blessing;
  who.current.ap = Math.max(0, who.current.ap + who.modifiers[MODIFIER.ap]);
  const speed = Math.max(who.member.mounted ? fight.encounter.mountSpeed : 0, who.current.speed + who.modifiers[MODIFIER.move]);
  who.current.speed = status & STATUS.held ? 0 : status & STATUS.slowed ? speed >> 1 : speed;
  who.current.hasPlainTurn = kind.hasPlainTurn && (hero === null ? isUnmodified(who) : hasPlainAttack(who, hero));
  who.current.isPlainTarget = kind.isPlainTarget && !who.current.rollsDependOnFoe;
}

function addConditions(fight: Fight, who: Combatant): void {
  let greatest = 0;
  for (let index = 0; index < who.afflictions.length; index++) {
    const { live, condition, applied } = who.afflictions[index];
    if (!live) continue;
    if (condition.blesses && fight.rules.written.blessings === "greater" && applied[MODIFIER.blessing] > 0) {
      who.current.blessing -= Math.min(greatest, applied[MODIFIER.blessing]);
      greatest = Math.max(greatest, applied[MODIFIER.blessing]);
    }
    who.current.status |= condition.status;
    who.current.moments |= condition.moments;
    who.current.edges |= condition.edges;
    if (condition.resist === null) continue;
    who.current.resists = [...who.current.resists, condition.resist];
    who.current.modifiesIncomingDamage = true;
  }
}

function refreshCreature(fight: Fight, who: Combatant): void {
  const { kind } = who;
  who.current.tags = kind.tags;
  who.current.attkBonus += who.modifiers[MODIFIER.attk] + who.current.blessing;
  who.current.damageBonus += who.modifiers[MODIFIER.damage];
  who.current.defense = kind.defense;
  who.current.ap = kind.ap;
  who.current.speed = kind.speed;
  if (kind.airborne) who.current.edges |= HARD_TO_HIT;
  if (kind.needsLight && !canSee(fight.scene, who.current.tags)) who.current.edges |= BLINDED;
}

function tagsOfGear({ sheet: { armor }, gear: { armorAp, weapon, stowed } }: Hero): number {
  let tags =
    armorAp === 0 ? IS.unarmored | IS["light-armor"] : (armor.metal ? IS["metal-armor"] : 0) | (armor.magic ? IS["magic-armor"] : 0);
  if (armor.weight <= LIGHT_ARMOR) tags |= IS["light-armor"];
  if (weapon.tags & HARM.metal) tags |= IS["metal-weapon"];
  if (weapon.tags & HARM.magic) tags |= IS["magic-weapon"];
  if (weapon.family & WOODEN) tags |= IS["wooden-weapon"];
  if (weapon.family & BOWS) tags |= IS.shooting | IS.archer;
  if (stowed !== null && stowed.family & BOWS) tags |= IS.archer;
  return tags | (weapon.grip === "unarmed" ? IS["bare-handed"] : IS.armed);
}

function applyGearModifiers(fight: Fight, who: Combatant, hero: Hero): void {
  const { modifiers } = who;
  const { fromGear } = who.current;
  const { passives } = who.kind;
  for (let index = 0; index < passives.length; index++) {
    const passive = passives[index];
    if (passive.guard !== null && !passive.guard(fight, who, who)) continue;
    hero.attacks.reloadsFree ||= passive.reloadsFree;
    for (const { stat, amount } of passive.modifiers) {
      const change = amount(fight, who, who);
      who.current.gearStats |= 1 << stat;
      fromGear[stat] += change;
      modifiers[stat] += change;
    }
  }
}

/** p. 32 */
function isEncumbered(who: Combatant, { carrying = 0, backpack = true }: CharacterEntry): boolean {
  return carrying > (backpack ? 20 : 10) + who.attribute(STR);
}

function refreshCharacter(fight: Fight, who: Combatant, hero: Hero): void {
  const { sheet, entry } = hero;
  const { weapon, shield, stowed } = hero.gear;
  const { race, armor } = sheet;
  const { kind } = who;
  const bothArms = (who.current.status & STATUS["one-armed"]) === 0;
  hero.attacks.twoWeapons = hero.blueprint.twoWeapons && bothArms && stowed !== null;
  const shielded = allowsShield(weapon) && bothArms && !hero.attacks.twoWeapons && shield.weight > 0;
  who.current.tags = race.tags | hero.blueprint.tags | IS.character | tagsOfGear(hero) | (shielded ? IS.shielded : 0);
  hero.classAttribute = fight.rules.book.classAttributeAt(who.level);
  who.current.blessing -= who.modifiers[MODIFIER.blessing];
  who.removeGearModifiers();
  hero.attacks.reloadsFree = false;
  if (kind.passives.length > 0) applyGearModifiers(fight, who, hero);
  // Counted afresh, since gear may give some of it.
  who.current.blessing += who.modifiers[MODIFIER.blessing];
  who.current.rollsDependOnFoe =
    hero.attacks.twoWeapons ||
    kind.edgeTraits.length + kind.boosts.attk.length + kind.boosts.damage.length + kind.boosts.defense.length > 0;

  const untrained =
    armor.weight > Math.max(sheet.class.heaviestArmor, kind.trainedArmor) || (shielded && shield.weight > sheet.class.heaviestShield);
  if (untrained || (race.like === "stoneborn-dwarf" && fight.scene & (SCENE.sunlight | SCENE["open-sky"]))) who.current.edges |= HINDERED;
  if (!canSee(fight.scene, who.current.tags)) who.current.edges |= BLINDED;
  if (hero.blueprint.hasCircumstances) who.current.edges |= (entry.fromBehind ? GOOD_AIM : 0) | (isEncumbered(who, entry) ? BURDENED : 0);
  if (fight.rules.primaryOnAllRolls && sheet.primary & (1 << DEX)) who.current.edges |= ADVANTAGE << DEFENSE_ROLL;

  who.current.attkBonus += who.modifiers[MODIFIER.attk] + who.current.blessing;
  who.current.damageBonus += who.modifiers[MODIFIER.damage];
  hero.dex = who.attribute(DEX);
  who.current.defense = hero.dex + sheet.class.defenseBonus + (shielded ? shield.defense : 0);
  who.current.ap = hero.gear.armorAp;
  who.current.speed = race.move + hero.dex - armor.penalty - shield.penalty;
  armWeapon(fight, who, hero, weapon, hero.attacks.weapon);
  if (hero.attacks.twoWeapons && stowed !== null) armWeapon(fight, who, hero, stowed, hero.attacks.offHand);
  if (hero.attacks.hasBlast) armBlast(fight, who, hero);
}

/** pp. 16-21, 32-34 */
function armWeapon(fight: Fight, who: Combatant, hero: Hero, weapon: Weapon, strike: Strike): void {
  const { sheet } = hero;
  const calling = sheet.class;
  const trained = ((calling.weaponFamilies | sheet.race.weaponFamilies | who.kind.trainedWeapons) & weapon.family) !== 0;
  const primary = fight.rules.primaryOnAllRolls && (sheet.primary & (1 << weapon.attackAttribute)) !== 0;
  const rungs = weapon.rungs < 0 && weapon.grip === "improvised" && sheet.race.like === "halfling" ? 0 : weapon.rungs;
  const training = calling.attackBonus + (calling.addsClassAttribute ? hero.classAttribute : 0);
  strike.weapon = weapon;
  strike.bonus = who.attribute(weapon.attackAttribute) + training + weapon.attackBonus + weapon.plus + who.current.attkBonus;
  strike.damageBonus =
    who.attribute(weapon.damageAttribute) + calling.damageBonus + weapon.damageBonus + weapon.plus + who.current.damageBonus;
  strike.step = Math.max(0, calling.damageStep + rungs + who.modifiers[MODIFIER.step]);
  strike.tags = weapon.tags;
  strike.range = weapon.range;
  strike.edge = edgeOn(who.current.edges, WEAPON_ROLL) | (trained ? PLAIN : DISADVANTAGE) | (primary ? ADVANTAGE : PLAIN);
  strike.pinpointRungs = calling.pinpointRungs;
  strike.pinpointDex = calling.pinpointRungs > 0 && weapon.pinpoints ? hero.dex + fight.rules.pinpointLead : -1;
}

/** p. 50 */
function armBlast(fight: Fight, who: Combatant, hero: Hero): void {
  const strike = hero.attacks.blast;
  strike.bonus = hero.classAttribute + who.current.attkBonus;
  strike.damageBonus = who.attribute(PER) + who.current.damageBonus;
  strike.step = fight.rules.book.blastStep;
  strike.climbs = fight.rules.written.spellsEscalate;
  strike.tags = HARM.spell | HARM.magic | HARM.ranged;
  strike.range = BLAST_RANGE;
  strike.edge = edgeOn(who.current.edges, SPELL_ROLL);
}

function isUnmodified({ current }: Combatant): boolean {
  return (current.attkBonus | current.damageBonus | edgeOn(current.edges, WEAPON_ROLL)) === 0;
}

/** With the sheet's own melee weapon in hand, there is no cause to draw another in an open melee. */
function hasPlainAttack({ current }: Combatant, { attacks, gear, sheet }: Hero): boolean {
  return !attacks.hasBlast && !current.rollsDependOnFoe && gear.weapon === sheet.weapon && gear.weapon.range === 0 && !gear.usingBackup;
}
