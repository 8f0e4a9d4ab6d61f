import type { Edge } from "../../dice/pair.ts";
import { ADVANTAGE, PLAIN } from "../../dice/pair.ts";
import type { Empowerment } from "../abilities/kind.ts";
import { HIGHEST_LEVEL, KNO } from "../characters/attributes.ts";
import type { Sheet } from "../characters/sheet.ts";
import { defenseOf } from "../combat/attack-roll.ts";
import { type Combatant, STATUS } from "../combat/combatant.ts";
import { CASTING_ROLL, edgeOn, SPELL_ROLL, WEAPON_ROLL } from "../combat/edges.ts";
import type { Fight } from "../combat/fight.ts";
import type { Hero } from "../combat/hero.ts";
import type { Casting, Deed, Option } from "../powers/option.ts";

// Who may cast what, and the Spellcasting Roll: pp. 49-52, 81-83.

export const MAGIC_BLAST = "magic-blast";
/** Besides Magic Blast, p. 49. */
const MINOR_SPELLS_BEFORE_LEVELS = 4;
const HEALTH_PER_BLOOD_BONUS = 10;

export function minorSpellsKnown({ class: calling, level, attributes }: Sheet): number {
  return level + (calling.id === "mage" ? MINOR_SPELLS_BEFORE_LEVELS : attributes[KNO]);
}

export function mayCast(fight: Fight, who: Combatant, casting: Casting): boolean {
  const { hero } = who;
  if (hero !== null && (casting.needsSchool ? (hero.sheet.schools & casting.schoolBit) === 0 : casting.rank > minorSpellsKnown(hero.sheet)))
    return false;
  if (who.status & STATUS.silenced || (casting.ownStock >= 0 && who.stock[casting.ownStock] === 0)) return false;
  if (!casting.major) return hero === null || !countsAsMinorSpell(hero, casting) || hero.minorSpellsCast < fight.rules.minorSpellLimit;
  return !casting.written.usage || (who.usage > 0 && (hero === null || hero.sheet.armor.weight <= who.kind.trainedArmor));
}

/** Towards `minorSpellLimit`, which is for a Mage's own. */
export function countsAsMinorSpell(hero: Hero, casting: Casting): boolean {
  return casting.written.known === "minor" && hero.sheet.class.id === "mage";
}

function isAtWork(fight: Fight, who: Combatant, { schools, favored, guard }: Empowerment, { schoolBit }: Casting): boolean {
  const covered = schools | (favored ? (who.hero?.sheet.favored ?? 0) : 0);
  return (covered & schoolBit) !== 0 && (guard === null || guard(fight, who, who));
}

export function isEmpowered(fight: Fight, who: Combatant, casting: Casting | null, how: "sure" | "free" | "anyRange"): boolean {
  const { empowers } = who.kind;
  for (let index = 0; casting !== null && index < empowers.length; index++) {
    if (empowers[index][how] && isAtWork(fight, who, empowers[index], casting)) return true;
  }
  return false;
}

export function casterLevel(fight: Fight, who: Combatant, casting: Casting): number {
  const { empowers } = who.kind;
  let level = casting.level(fight, who, who);
  for (let index = 0; index < empowers.length; index++) if (isAtWork(fight, who, empowers[index], casting)) level += empowers[index].levels;
  return Math.max(1, Math.min(HIGHEST_LEVEL, level));
}

/** Whether it is made without a roll. A runestone still has to hit. */
export function isSure(fight: Fight, who: Combatant, { action, casting }: Option): boolean {
  if (action.against !== undefined) return isEmpowered(fight, who, casting, "sure");
  return action.dn === undefined || casting?.written.sure === true || isEmpowered(fight, who, casting, "sure");
}

export function rollBonus(fight: Fight, who: Combatant, hero: Hero, option: Option, deed: Deed): number {
  const { casting } = option;
  const bonus = deed.bonus(fight, who, who) + (option.action.against === undefined ? 0 : who.attkBonus);
  if (casting === null) return bonus;
  const mag =
    (casting.written.addsMag ?? hero.sheet.class.id === "mage") ? fight.book.classAttributeAt(casterLevel(fight, who, casting)) : 0;
  return bonus + who.attribute(KNO) + mag + Math.floor((hero.entry.bloodMagic?.health ?? 0) / HEALTH_PER_BLOOD_BONUS);
}

export function rollEdge(fight: Fight, who: Combatant, hero: Hero, { casting, action }: Option): Edge {
  if (casting === null) return edgeOn(who.edges, WEAPON_ROLL);
  const primary = fight.rules.primaryOnAllRolls && hero.sheet.primary & (1 << KNO) ? ADVANTAGE : PLAIN;
  return primary | edgeOn(who.edges, action.against === undefined ? CASTING_ROLL : SPELL_ROLL);
}

/** What the roll must meet, for this target. */
export function numberToMeet(fight: Fight, who: Combatant, { action }: Option, deed: Deed, target: Combatant): number {
  if (deed.dn !== null) return deed.dn(fight, who, target);
  const defense = defenseOf(fight, target, who);
  return action.against === "mag-defense" ? defense + target.kind.magDefense - target.kind.defense : defense;
}

export function mayBackfire(hero: Hero, { casting }: Option, deed: Deed): boolean {
  return deed.backfire !== null && casting !== null && !casting.written.safe && hero.entry.bloodMagic === undefined;
}

export function risksUsage(fight: Fight, who: Combatant, { casting, isCast }: Option): boolean {
  return isCast && casting?.major === true && casting.written.usage === true && !isEmpowered(fight, who, casting, "free");
}

/** Whether or not the casting succeeds, p. 51. */
export function checkUsage(fight: Fight, who: Combatant, option: Option): void {
  if (!risksUsage(fight, who, option)) return;
  const die = who.dice.die(6);
  if (die === 1) who.usage--;
  fight.recorder?.usage(who, die);
}
