import { under } from "../../errors.ts";
import { type CharacterClass, CLASSES, type ClassId } from "../characters/classes.ts";
import { DESCRIPTORS, type Descriptor, type DescriptorId } from "../characters/descriptors.ts";
import { RACES, type Race, type RaceId } from "../characters/races.ts";
import { ARMOR, type Armor, type ArmorId, SHIELDS, type Shield, type ShieldId } from "../items/armor.ts";
import { changedWeapon, WEAPONS, type Weapon, type WeaponId } from "../items/weapons.ts";
import type { Overrides } from "../schema/overrides.ts";
import type { DiceWord } from "../terms/ability-words.ts";
import { ATTRIBUTE_BY_ROLL, ATTRIBUTES, CLASS_ATTRIBUTE_BY_LEVEL, HIGHEST_LEVEL } from "../terms/attributes.ts";
import { BOOK_LADDER, Ladder, STEP } from "../terms/ladder.ts";

// The book's tables, with a scenario's overrides.

/** The table on p. 51, as rungs by MAG from 1. */
const SINGLE_TARGET = [2, 3, 4, 5, 6, 7];
const AREA_EFFECT = [1, 2, 3, 4, 5, 6];

function overridden<Id extends string, Row, Change>(
  rows: Readonly<Record<Id, Row>>,
  changes: Partial<Record<Id, Change>> | undefined,
  apply: (row: Row, change: Change, id: Id) => Row,
): Readonly<Record<Id, Row>> {
  const changed = (Object.entries(changes ?? {}) as [Id, Change][]).map(([id, change]) => [id, apply(rows[id], change, id)]);
  return { ...rows, ...Object.fromEntries(changed) };
}

function withScores(scores: readonly number[], changes: Readonly<Record<string, number | undefined>> | undefined): number[] {
  return ATTRIBUTES.map((name, index) => changes?.[name] ?? scores[index]);
}

export class Tables {
  readonly ladder: Ladder;
  readonly classes: Readonly<Record<ClassId, CharacterClass>>;
  readonly descriptors: Readonly<Record<DescriptorId, Descriptor>>;
  readonly races: Readonly<Record<RaceId, Race>>;
  readonly weapons: Readonly<Record<WeaponId, Weapon>>;
  readonly armor: Readonly<Record<ArmorId, Armor>>;
  readonly shields: Readonly<Record<ShieldId, Shield>>;
  readonly spellSteps: Readonly<Record<"single" | "area", readonly number[]>>;
  readonly blastStep: number;
  /** Indexed by the 2d6 roll. */
  readonly attributeByRoll: readonly number[];
  private readonly classAttributes: readonly number[];

  /** Its errors have paths under `overrides`. */
  constructor(overrides: Overrides = {}, flatMaxPlusTwo = false) {
    const ladder = under(["overrides", "ladder"], () => new Ladder(overrides.ladder ?? BOOK_LADDER, flatMaxPlusTwo));
    const step = (name: string, ...path: string[]): number => under(["overrides", ...path], () => ladder.stepNamed(name));
    const { single, area, blast } = overrides.spellDamage ?? {};
    this.ladder = ladder;
    this.spellSteps = {
      single: single?.map((name) => step(name, "spellDamage", "single")) ?? SINGLE_TARGET,
      area: area?.map((name) => step(name, "spellDamage", "area")) ?? AREA_EFFECT,
    };
    this.blastStep = blast === undefined ? STEP.high : step(blast, "spellDamage", "blast");
    this.attributeByRoll = overrides.attributeRolls === undefined ? ATTRIBUTE_BY_ROLL : [0, 0, ...overrides.attributeRolls];
    this.classAttributes = [0, ...(overrides.classAttribute ?? CLASS_ATTRIBUTE_BY_LEVEL)];
    this.armor = overridden(ARMOR, overrides.armor, (row, change) => ({ ...row, ...change }));
    this.shields = overridden(SHIELDS, overrides.shields, (row, change) => ({ ...row, ...change }));
    this.races = overridden(RACES, overrides.races, (row, { bonuses, move = row.move }) => ({
      ...row,
      move,
      bonuses: withScores(row.bonuses, bonuses),
    }));
    this.descriptors = overridden(DESCRIPTORS, overrides.descriptors, (row, { requires }) => ({
      ...row,
      requires: withScores(row.requires, requires),
    }));
    this.weapons = overridden(WEAPONS, overrides.weapons, (row, change, id) =>
      under(["overrides", "weapons", id], () => changedWeapon(row, change)),
    );
    this.classes = overridden(CLASSES, overrides.classes, (row, { damage, heaviestArmor, heaviestShield, ...dice }, id) => ({
      ...row,
      ...dice,
      damageStep: damage === undefined ? row.damageStep : step(damage, "classes", id, "damage"),
      heaviestArmor: heaviestArmor === undefined ? row.heaviestArmor : ARMOR[heaviestArmor].weight,
      heaviestShield: heaviestShield === undefined ? row.heaviestShield : SHIELDS[heaviestShield].weight,
    }));
  }

  /** COM, SKI or MAG. */
  classAttributeAt(level: number): number {
    return this.classAttributes[Math.min(level, HIGHEST_LEVEL)];
  }

  /** The rung that a word such as `single` or `H` stands for, at a caster's level. */
  stepOfDice(dice: DiceWord, level: number): number {
    const step = dice === "single" || dice === "area" ? this.spellSteps[dice][this.classAttributeAt(Math.max(1, level)) - 1] : STEP[dice];
    return Math.min(step, this.ladder.topShortOfFatal);
  }
}
