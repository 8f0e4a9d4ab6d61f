// Character creation and levelling, pp. 8-31, one level at a time.

import { countBits, lowestBit } from "../../bits.ts";
import { type Dice, sumOfDice } from "../../dice/dice.ts";
import { ADVANTAGE, HIGH, PLAIN, SUM } from "../../dice/pair.ts";
import { MINOR_ITEMS } from "../items/minor-items.ts";
import { HIGHEST_ATTRIBUTE, LOWEST_ATTRIBUTE, STA, STR } from "../terms/attributes.ts";
import { UNLIMITED } from "../terms/limits.ts";
import { ELEMENTS } from "../terms/schools.ts";
import type { Blueprint } from "./blueprint.ts";
import { asWritten, laterBlueprint } from "./later.ts";
import { outfit } from "./outfit.ts";
import { buyAttributes } from "./point-buy.ts";
import { ANY_ATTRIBUTE, type RaceRow } from "./races.ts";
import type { Sheet } from "./sheet.ts";
import { learnSchools, takeDescriptor } from "./vocation.ts";

export const THIRD_PRIMARY_LEVEL = 5;
const ORC_STRENGTH_LEVEL = 6;

export function generate(blueprint: Blueprint, dice: Dice, sheet: Sheet): void {
  create(blueprint.grows ? asWritten(blueprint) : blueprint, dice, sheet);
  while (sheet.level < blueprint.level) grow(blueprint, dice, sheet);
}

/** One more level for a sheet that the blueprint made, with the gear of that level. What its entry fixed is now free to rise. */
export function grow(blueprint: Blueprint, dice: Dice, sheet: Sheet): void {
  const later = laterBlueprint(blueprint, sheet.class, sheet.level + 1);
  const knewNoSchool = sheet.schools === 0;
  levelUp(later, dice, sheet);
  if (knewNoSchool && sheet.schools !== 0) sheet.element = later.element ?? dice.pick(ELEMENTS.length);
  outfit(later, sheet);
}

function create(blueprint: Blueprint, dice: Dice, sheet: Sheet): void {
  sheet.class = blueprint.classes[dice.pick(blueprint.classes.length)];
  const races = sheet.class.like === "mage" ? blueprint.mageRaces : blueprint.races;
  sheet.race = races[dice.pick(races.length)];
  sheet.level = 1;
  sheet.descriptor = null;
  sheet.schools = sheet.favored = 0;
  sheet.primary = 1 << firstPrimary(blueprint, sheet);
  addPrimary(blueprint, sheet);

  const row = (blueprint.secondRace ?? sheet.race).table[dice.die(6) - 1];
  sheet.gift = blueprint.takesGifts ? row.gift : null;
  rollAttributes(blueprint, dice, sheet, row);
  sheet.health = beginningHealth(blueprint, dice, sheet) + row.health;
  learnSchools(blueprint, dice, sheet);
  while (sheet.level < blueprint.level) levelUp(blueprint, dice, sheet);
  sheet.element = blueprint.element ?? (sheet.schools === 0 ? 0 : dice.pick(ELEMENTS.length));
  sheet.minorItem = sheet.gift !== null && sheet.gift === "minor-item" ? dice.pick(MINOR_ITEMS.length) : -1;
  sheet.health = blueprint.health ?? Math.max(sheet.health, 1);

  if (blueprint.primary.length > 1) keepGivenPrimaries(blueprint, sheet);
  outfit(blueprint, sheet);
}

function isPrimary(sheet: Sheet, attribute: number): boolean {
  return (sheet.primary & (1 << attribute)) !== 0;
}

function firstNotPrimary(sheet: Sheet, attributes: readonly number[]): number {
  for (let index = 0; index < attributes.length; index++) {
    if (!isPrimary(sheet, attributes[index])) return attributes[index];
  }
  return -1;
}

function firstPrimary({ primary }: Blueprint, sheet: Sheet): number {
  const own = sheet.class.priorities[0];
  return primary.length > 1 && !primary.includes(own) ? primary[0] : own;
}

function addPrimary(blueprint: Blueprint, sheet: Sheet): void {
  const given = firstNotPrimary(sheet, blueprint.primary);
  if (given >= 0) sheet.primary |= 1 << given;
  else if (blueprint.primary.length < 2) sheet.primary |= 1 << firstNotPrimary(sheet, sheet.class.priorities);
}

function keepGivenPrimaries(blueprint: Blueprint, sheet: Sheet): void {
  sheet.primary = 0;
  for (const attribute of blueprint.primary) sheet.primary |= 1 << attribute;
}

function mayRaise(blueprint: Blueprint, sheet: Sheet, attribute: number): boolean {
  return blueprint.attributes[attribute] === null && sheet.attributes[attribute] < HIGHEST_ATTRIBUTE;
}

function rollAttributes(blueprint: Blueprint, dice: Dice, sheet: Sheet, row: RaceRow): void {
  const { race, attributes } = sheet;
  const { priorities } = sheet.class;
  const { attributeByRoll, attributePoints } = blueprint.book;
  for (let attribute = 0; attribute < 6; attribute++)
    attributes[attribute] = attributeByRoll[SUM[dice.roll(((sheet.primary >> attribute) & 1) * ADVANTAGE)]] + race.bonuses[attribute];
  // The dice are thrown all the same, so that the rest of the sheet is as it would have been.
  if (attributePoints >= 0) buyAttributes(blueprint, sheet, attributePoints);
  for (let choice = 0; choice < race.chosenBonuses; choice++) attributes[priorities[choice]]++;
  if (row.attribute === ANY_ATTRIBUTE) attributes[attributes[priorities[0]] < HIGHEST_ATTRIBUTE ? priorities[0] : priorities[1]]++;
  else if (row.attribute >= 0) attributes[row.attribute]++;
  for (let attribute = 0; attribute < 6; attribute++) {
    attributes[attribute] =
      blueprint.attributes[attribute] ?? Math.max(LOWEST_ATTRIBUTE, Math.min(HIGHEST_ATTRIBUTE, attributes[attribute]));
  }
}

function beginningHealth(blueprint: Blueprint, dice: Dice, sheet: Sheet): number {
  const { beginningDice: count, healthDie, healthBonus } = sheet.class;
  const rolled = sumOfDice(dice, count, healthDie);
  return (
    healthBonus + (blueprint.maximumStartingHealth ? healthDie * count : rolled) + (sheet.class.like === "mage" ? 1 : sheet.attributes[STA])
  );
}

function hitDie(dice: Dice, sheet: Sheet): number {
  const stamina = sheet.attributes[STA];
  const bonus = sheet.class.like === "mage" ? sheet.level : stamina;
  const { hitDice, healthDie, healthPerLevel } = sheet.class;
  if (sheet.race.small) return dice.die(Math.min(6, healthDie)) + Math.min(bonus, stamina) + healthPerLevel;
  return sumOfDice(dice, hitDice, healthDie) + bonus + healthPerLevel;
}

function levelUp(blueprint: Blueprint, dice: Dice, sheet: Sheet): void {
  sheet.level++;
  sheet.health += Math.max(1, hitDie(dice, sheet));
  if (sheet.level % 2 === 0) checkPrimaries(blueprint, dice, sheet);
  else raiseOneOther(blueprint, sheet);
  if (sheet.level === THIRD_PRIMARY_LEVEL && countBits(sheet.primary) < 3) addPrimary(blueprint, sheet);
  takeDescriptor(blueprint, dice, sheet);
  learnSchools(blueprint, dice, sheet);
}

function checkPrimaries(blueprint: Blueprint, dice: Dice, sheet: Sheet): void {
  const { attributes } = sheet;
  for (let rest = sheet.primary; rest !== 0; rest &= rest - 1) {
    const attribute = lowestBit(rest);
    if (blueprint.attributes[attribute] !== null) continue;
    const mightyOrc = attribute === STR && sheet.race.like === "orc" && sheet.level >= ORC_STRENGTH_LEVEL;
    const highest = mightyOrc ? UNLIMITED : HIGHEST_ATTRIBUTE;
    attributes[attribute] += Number(HIGH[dice.roll(PLAIN)] >= attributes[attribute]) & Number(attributes[attribute] < highest);
  }
}

function raiseOneOther(blueprint: Blueprint, sheet: Sheet): void {
  const { priorities } = sheet.class;
  for (let index = 0; index < priorities.length; index++) {
    const attribute = priorities[index];
    if (isPrimary(sheet, attribute) || !mayRaise(blueprint, sheet, attribute)) continue;
    sheet.attributes[attribute]++;
    return;
  }
}

/** No sheet that the blueprint can give has more health. */
export function mostHealth({ health, classes, races, secondRace, level, attributes }: Blueprint): number {
  const stamina = attributes[STA] ?? HIGHEST_ATTRIBUTE;
  const fromRace = Math.max(...(secondRace === null ? races : [secondRace]).flatMap(({ table }) => table.map((row) => row.health)));
  const byClass = classes.map(({ like, beginningDice, hitDice, healthDie, healthBonus, healthPerLevel }) => {
    const bonuses = like === "mage" ? (level * (level + 1)) / 2 : level * Math.max(0, stamina);
    return healthDie * beginningDice + healthBonus + Math.max(1, healthDie * hitDice + healthPerLevel) * (level - 1) + bonuses;
  });
  return health ?? fromRace + Math.max(...byClass);
}
