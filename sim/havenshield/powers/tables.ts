import { InputError, under } from "../../errors.ts";
import { type Origins, originsOf } from "../characters/in-force.ts";
import { ARMOR, type Armor, type ArmorId, SHIELDS, type Shield, type ShieldId } from "../items/armor.ts";
import { GRIPS, type Grip, WEAPON_GROUPS, type WeaponGroup } from "../items/weapon-groups.ts";
import { changedWeapon, WEAPON_IDS, WEAPONS, type Weapon, type WeaponId } from "../items/weapons.ts";
import { settled } from "../levers/lever.ts";
import { RULE_LEVERS, type RuleValues } from "../levers/rules.ts";
import type { Overrides } from "../schema/overrides.ts";
import type { DiceWord } from "../terms/ability-words.ts";
import { HIGHEST_LEVEL } from "../terms/attributes.ts";
import { OUT_OF_ACTION_RESULTS } from "../terms/choices.ts";
import { BOOK_LADDER, Ladder, STEP } from "../terms/ladder.ts";
import { UNLIMITED } from "../terms/limits.ts";

// The book's tables, with a scenario's overrides.

/** Spells keep the places that they have in the book's ladder, whatever its rungs become. */
const placeInTheBook = (rung: string): number => (BOOK_LADDER as readonly string[]).indexOf(rung);

function overridden<Id extends string, Row, Change>(
  rows: Readonly<Record<Id, Row>>,
  changes: Partial<Record<Id, Change>> | undefined,
  apply: (row: Row, change: Change, id: Id) => Row,
): Readonly<Record<Id, Row>> {
  const changed = (Object.entries(changes ?? {}) as [Id, Change][]).map(([id, change]) => [id, apply(rows[id], change, id)]);
  return { ...rows, ...Object.fromEntries(changed) };
}

/** A change for each row, so that each is made anew. */
function forEvery<Id extends string, Change>(
  ids: readonly Id[],
  changes: Partial<Record<Id, Change>> | undefined,
): Partial<Record<Id, Change>> {
  return { ...Object.fromEntries(ids.map((id) => [id, {}])), ...changes } as Partial<Record<Id, Change>>;
}

function checkValues({ outOfAction, pointBuy }: RuleValues): void {
  const rows = outOfAction.table.map((result) => OUT_OF_ACTION_RESULTS.indexOf(result));
  // A bonus or a Luck Point must never make things worse.
  if (rows.length === 0 || rows.some((row, index) => row < rows[index - 1]))
    throw new InputError(`must run from worst to best, as in ${OUT_OF_ACTION_RESULTS.join(", ")}`, ["overrides", "outOfAction", "table"]);
  if (pointBuy.lowest > pointBuy.highest) throw new InputError("has its 'lowest' above its 'highest'", ["overrides", "pointBuy"]);
}

export class Tables {
  /** The levers of the rules that are the same for everyone. */
  readonly values: RuleValues;
  readonly ladder: Ladder;
  readonly classes: Origins["classes"];
  readonly descriptors: Origins["descriptors"];
  readonly races: Origins["races"];
  readonly weapons: Readonly<Record<WeaponId, Weapon>>;
  readonly weaponGroups: Readonly<Record<Grip, WeaponGroup>>;
  /** What is added to DEX, which must then be above the foe's HD or DEX for Pinpoint Attack. */
  readonly pinpointLead: number;
  readonly armor: Readonly<Record<ArmorId, Armor>>;
  readonly shields: Readonly<Record<ShieldId, Shield>>;
  readonly spellSteps: Readonly<Record<"single" | "area", readonly number[]>>;
  readonly blastStep: number;
  /** Indexed by the 2d6 roll. */
  readonly attributeByRoll: readonly number[];
  /** To buy attributes with, or −1 if they are rolled. */
  readonly attributePoints: number;
  private readonly classAttributes: readonly number[];

  /** Its errors have paths under `overrides`. */
  constructor(overrides: Overrides = {}, flatMaxPlusTwo = false) {
    const values = settled(RULE_LEVERS, overrides);
    checkValues(values);
    const ladder = under(["overrides", "ladder"], () => new Ladder(values.ladder, flatMaxPlusTwo));
    const step = (name: string, ...path: string[]): number => under(["overrides", ...path], () => ladder.stepNamed(name));
    const { single, area, blast } = overrides.spellDamage ?? {};
    const rungsAt = (steps: readonly number[]): string[] => steps.map((place) => ladder.names[Math.min(place, ladder.top)]);
    this.ladder = ladder;
    this.spellSteps = {
      single: single?.map((name) => step(name, "spellDamage", "single")) ?? values.spellDamage.single.map(placeInTheBook),
      area: area?.map((name) => step(name, "spellDamage", "area")) ?? values.spellDamage.area.map(placeInTheBook),
    };
    this.blastStep = blast === undefined ? placeInTheBook(values.spellDamage.blast) : step(blast, "spellDamage", "blast");
    const [blastRung] = rungsAt([this.blastStep]);
    this.values = {
      ...values,
      spellDamage: { single: rungsAt(this.spellSteps.single), area: rungsAt(this.spellSteps.area), blast: blastRung },
    };
    this.attributeByRoll = [0, 0, ...values.attributeRolls];
    this.attributePoints = values.pointBuy.points === "rolled" ? -1 : values.pointBuy.points;
    this.classAttributes = [0, ...values.classAttribute];
    this.armor = overridden(ARMOR, overrides.armor, (row, change) => ({ ...row, ...change }));
    this.shields = overridden(SHIELDS, overrides.shields, (row, change) => ({ ...row, ...change }));
    const { classes, descriptors, races } = originsOf(overrides, ladder);
    this.classes = classes;
    this.descriptors = descriptors;
    this.races = races;
    const { margin, weapons: pinpointing } = values.pinpoint;
    this.pinpointLead = margin === "any" ? UNLIMITED : 1 - margin;
    this.weaponGroups = overridden(WEAPON_GROUPS, forEvery(GRIPS, overrides.weaponGroups), (row, change, id) => ({
      ...row,
      ...change,
      pinpoints: pinpointing.includes(id),
    }));
    const regrouped = (overrides.weaponGroups ?? overrides.pinpoint?.weapons) !== undefined;
    this.weapons = overridden(WEAPONS, regrouped ? forEvery(WEAPON_IDS, overrides.weapons) : overrides.weapons, (row, change, id) =>
      under(["overrides", "weapons", id], () => changedWeapon(row, change, this.weaponGroups)),
    );
  }

  /** Whether it is a Mage, or of a class like one. */
  isMage(calling: string | undefined): boolean {
    return calling !== undefined && this.classes[calling]?.like === "mage";
  }

  isBard(descriptor: string | undefined): boolean {
    return descriptor !== undefined && this.descriptors[descriptor]?.like === "bard";
  }

  /** Whether it has schools and Minor Spells of its own. */
  casts({ class: calling, descriptor }: { class?: string; descriptor?: string }): boolean {
    return this.isMage(calling) || this.isBard(descriptor);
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
