import { countBits, lowestBit } from "../../bits.ts";
import type { Dice } from "../../dice/dice.ts";
import { ARMOR } from "../items/armor.ts";
import { allowsShield, isBow } from "../items/weapons.ts";
import { EVERY_SCHOOL, schoolsAt } from "../terms/schools.ts";
import { type Blueprint, LEAST_SCORE, type Outfit, SCORES } from "./blueprint.ts";
import { DESCRIPTOR_LEVEL, type Descriptor, hasSchoolsFor, schoolsStillNeeded } from "./descriptors.ts";
import type { Sheet } from "./sheet.ts";

// A generated character's schools of magic and descriptor class.

export const BARD_SCHOOL_LEVEL = 5;

function anyBit(dice: Dice, mask: number): number {
  let rest = mask;
  for (let skipped = dice.pick(countBits(mask)); skipped > 0; skipped--) rest &= rest - 1;
  return rest & -rest;
}

/** Any school at random, once those that its descriptor and its priorities ask for are known. */
export function learnSchools(blueprint: Blueprint, dice: Dice, sheet: Sheet): void {
  const descriptor = sheet.descriptor ?? blueprint.descriptor;
  const bard = sheet.level >= BARD_SCHOOL_LEVEL && (descriptor?.like ?? "none") === "bard";
  if (sheet.class.like !== "mage" && !bard) return;
  if (blueprint.schools !== null) {
    sheet.schools = blueprint.schools;
    sheet.favored = blueprint.favored;
    return;
  }
  for (let known = countBits(sheet.schools); known < (bard ? 1 : schoolsAt(sheet.level)); known++) {
    const open = (descriptor?.allowsSchools ?? -1) & ~sheet.schools;
    const needed = descriptor ? schoolsStillNeeded(descriptor, sheet.schools) & open : 0;
    const wanted = blueprint.wantedSchools & open;
    const school = anyBit(dice, needed & wanted || needed || wanted || open & EVERY_SCHOOL);
    if (known === 0) sheet.favored = blueprint.favored || school;
    sheet.schools |= school;
  }
}

/** A bit for each of the choices whose attributes it has. */
function withinReach({ attributes }: Sheet, { allowedBy }: Outfit): number {
  let open = -1;
  for (let attribute = 0; attribute < 6; attribute++) open &= allowedBy[attribute * SCORES + attributes[attribute] - LEAST_SCORE];
  return open;
}

/** Gear that the entry leaves out is taken to be acquired. */
export function hasGearFor({ weapon, armor, shield, twoWeapons }: Blueprint, { like }: Descriptor): boolean {
  if (like === "knight") return armor === null || armor.weight === ARMOR["heavy-plate"].weight;
  if (like !== "guardian") return true;
  const handFree = !twoWeapons && (weapon === null || (allowsShield(weapon) && !isBow(weapon)));
  return shield === null ? handFree : shield.weight > 0;
}

/** At a level up, p. 16: any that the character qualifies for, or else the one that the entry gives. */
export function takeDescriptor(blueprint: Blueprint, dice: Dice, sheet: Sheet): void {
  const given = blueprint.descriptor;
  if (sheet.descriptor !== null || given === null || sheet.level < DESCRIPTOR_LEVEL) return;
  if (given !== undefined) {
    sheet.descriptor = given;
    // Rolled attributes rise to what it requires.
    for (let attribute = 0; attribute < 6; attribute++) {
      if (blueprint.attributes[attribute] === null)
        sheet.attributes[attribute] = Math.max(sheet.attributes[attribute], given.requires[attribute]);
    }
    return;
  }
  const outfit = blueprint.outfits[sheet.class.index];
  const choices = outfit.descriptors;
  let open = withinReach(sheet, outfit);
  for (let rest = open & outfit.schoolBound; rest !== 0; rest &= rest - 1) {
    if (!hasSchoolsFor(choices[lowestBit(rest)], sheet.schools | blueprint.wantedSchools)) open ^= rest & -rest;
  }
  if (open !== 0) sheet.descriptor = choices[lowestBit(anyBit(dice, open))];
}
