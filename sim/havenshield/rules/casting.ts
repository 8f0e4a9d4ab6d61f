import { ADVANTAGE, type Edge, PLAIN } from "../../dice/pair.ts";
import { type Empowerment, FREE, SURE } from "../encounter/kind.ts";
import type { Casting, CompiledAction, Option } from "../encounter/option.ts";
import type { Combatant } from "../state/combatant.ts";
import type { Fight } from "../state/fight.ts";
import type { Hero } from "../state/hero.ts";
import { HIGHEST_LEVEL, KNO } from "../terms/attributes.ts";
import { CASTING_ROLL, edgeOn, SPELL_ROLL, WEAPON_ROLL } from "../terms/edges.ts";
import { STATUS } from "../terms/statuses.ts";
import { defenseOf } from "./attack-roll.ts";

// Who may cast what, and the Spellcasting Roll: pp. 49-52, 81-83.

export function knows(who: Combatant, { school, rank }: Option): boolean {
  return ((school & ~who.current.schools) | ((who.current.minorSpells - rank) >> 31)) === 0;
}

export function mayCast(fight: Fight, who: Combatant, casting: Casting): boolean {
  const { hero } = who;
  if (who.current.status & STATUS.silenced || (casting.ownStock >= 0 && who.supplies.stock[casting.ownStock] === 0)) return false;
  if (hero === null) return !casting.major || !casting.usage || who.supplies.usage > 0;
  if (!casting.major) return !casting.ownMinor || hero.lasting.minorSpellsCast < fight.rules.minorSpellLimit;
  return (
    !casting.usage || (who.supplies.usage > 0 && hero.sheet.armor.weight <= Math.max(hero.sheet.class.heaviestArmor, who.kind.trainedArmor))
  );
}

function isAtWork(fight: Fight, who: Combatant, { schools, favored, guard }: Empowerment, { schoolBit }: Casting): boolean {
  const covered = schools | (favored ? (who.hero?.sheet.favored ?? 0) : 0);
  return (covered & schoolBit) !== 0 && (guard === null || guard(fight, who, who));
}

export function isEmpowered(fight: Fight, who: Combatant, casting: Casting | null, how: number): boolean {
  const { empowers } = who.kind;
  for (let index = 0; casting !== null && index < empowers.length; index++) {
    if (empowers[index].how & how && isAtWork(fight, who, empowers[index], casting)) return true;
  }
  return false;
}

export function casterLevel(fight: Fight, who: Combatant, casting: Casting): number {
  const { empowers } = who.kind;
  let level = casting.level?.(fight, who, who) ?? who.level;
  for (let index = 0; index < empowers.length; index++) if (isAtWork(fight, who, empowers[index], casting)) level += empowers[index].levels;
  return Math.max(1, Math.min(HIGHEST_LEVEL, level));
}

/** Whether it is made without a roll. A runestone still has to hit. */
export function isSure(fight: Fight, who: Combatant, { rolls, against, casting }: Option): boolean {
  return !rolls || (against === undefined && casting !== null && casting.sure) || isEmpowered(fight, who, casting, SURE);
}

export function rollBonus(fight: Fight, who: Combatant, hero: Hero, option: Option, compiled: CompiledAction): number {
  const { casting } = option;
  const bonus = (compiled.bonus?.(fight, who, who) ?? 0) + (option.against === undefined ? 0 : who.current.attkBonus);
  if (casting === null) return bonus;
  // A blessing is for Attack Rolls, and this is a Spellcasting Roll (pp. 53, 55).
  const blessing = option.against === undefined ? 0 : who.current.blessing;
  return (
    bonus -
    blessing +
    who.attribute(KNO) +
    ((casting.addsMag ?? hero.attacks.hasBlast) ? compiled.mag : 0) +
    (hero.blueprint.bloodMagic?.bonus ?? 0)
  );
}

export function rollEdge(fight: Fight, who: Combatant, hero: Hero, { casting, against }: Option): Edge {
  if (casting === null) return edgeOn(who.current.edges, WEAPON_ROLL);
  const primary = fight.rules.primaryOnAllRolls && hero.sheet.primary & (1 << KNO) ? ADVANTAGE : PLAIN;
  return primary | edgeOn(who.current.edges, against === undefined ? CASTING_ROLL : SPELL_ROLL);
}

/** What the roll must meet, for this target. */
export function numberToMeet(fight: Fight, who: Combatant, { against }: Option, compiled: CompiledAction, target: Combatant): number {
  if (compiled.dn !== null) return compiled.dn(fight, who, target);
  const defense = defenseOf(fight, target, who);
  return against === "mag-defense" ? defense + target.kind.magDefense - target.kind.defense : defense;
}

export function mayBackfire(hero: Hero, { casting }: Option, compiled: CompiledAction): boolean {
  return compiled.backfire !== null && casting !== null && !casting.safe && hero.blueprint.bloodMagic === null;
}

export function risksUsage(fight: Fight, who: Combatant, { casting, isCast }: Option): boolean {
  return isCast && casting?.major === true && casting.usage && !isEmpowered(fight, who, casting, FREE);
}

/** Whether or not the casting succeeds, p. 51. */
export function checkUsage(fight: Fight, who: Combatant, option: Option): void {
  if (!risksUsage(fight, who, option)) return;
  const die = who.dice.die(6);
  const lost = die <= fight.rules.usageLostOn;
  if (lost) who.supplies.usage--;
  fight.recorder?.usage(who, die, lost);
}

export function mayBlast(fight: Fight, who: Combatant, { attacks, lasting }: Hero): boolean {
  return attacks.hasBlast && lasting.minorSpellsCast < fight.rules.minorSpellLimit && (who.current.status & STATUS.silenced) === 0;
}
