import { bitsWhere, maskOf } from "../../bits.ts";
import type { Armor, Shield } from "../items/armor.ts";
import type { Weapon } from "../items/weapons.ts";
import type { Rulebook } from "../powers/rulebook.ts";
import type { CharacterEntry } from "../schema/characters.ts";
import { ATTRIBUTES } from "../terms/attributes.ts";
import { ANY_HEALING } from "../terms/choices.ts";
import { grantedBy } from "../terms/priorities.ts";
import { ELEMENTS } from "../terms/schools.ts";
import { IS } from "../terms/tags.ts";
import type { CharacterClass } from "./classes.ts";
import { DESCRIPTOR_LEVEL, type Descriptor, mayTake } from "./descriptors.ts";
import type { Kit } from "./kit.ts";
import type { Race } from "./races.ts";
import { hasGearFor } from "./vocation.ts";

/** Wider than any score that an entry may give. */
export const LEAST_SCORE = -10;
export const SCORES = 42;
const HEALTH_PER_BLOOD_BONUS = 10;

/** What the generator hands to a character of one class, where the entry gives nothing. */
export interface Outfit {
  descriptors: readonly Descriptor[];
  /** For each attribute and score, a bit for each of the descriptors that the score is enough for. */
  allowedBy: Int32Array;
  /** A bit for each of the descriptors that needs or forbids some school. */
  schoolBound: number;
  /** By the descriptor's number, each worked out when first wanted. */
  kits: (Kit | null)[];
}

/** What an entry fixes, looked up once. Null is left to the generator, unless said otherwise. */
export interface Blueprint {
  entry: CharacterEntry;
  book: Rulebook;
  classes: readonly CharacterClass[];
  races: readonly Race[];
  mageRaces: readonly Race[];
  secondRace: Race | null;
  level: number;
  attributes: readonly (number | null)[];
  /** Attribute indices. Two or more are the whole list; one is the choice beside the class's own. */
  primary: readonly number[];
  health: number | null;
  /** 0 unless it starts wounded. */
  currentHealth: number;
  luck: number;
  /** Bits of `IS`, besides its race's. */
  tags: number;
  /** What Blood Magic adds to Spellcasting Rolls and to Usage Points (p. 60). Null without it. */
  bloodMagic: { bonus: number; usage: number } | null;
  /** It attacks from behind, or carries a load. */
  hasCircumstances: boolean;
  /** For these two, undefined is left to the generator and null is none. */
  descriptor: Descriptor | null | undefined;
  backup: Weapon | null | undefined;
  weapon: Weapon | null;
  twoWeapons: boolean;
  armor: Armor | null;
  shield: Shield | null;
  back: boolean | null;
  /** Bits of the rulebook's schools. */
  schools: number | null;
  /** Those of the spells that its priorities name. */
  wantedSchools: number;
  favored: number;
  element: number | null;
  /** By class. */
  outfits: readonly Outfit[];
  /** An entry that gives its gear gets none from the race table. */
  takesGifts: boolean;
  maximumStartingHealth: boolean;
  /** Nothing that bears on a fight is left to chance. */
  fixed: boolean;
  /** Its entry was written at an earlier level, and grows from there. */
  grows: boolean;
  /** Each is worked out when first wanted: the entry at the level it was written for, and what it becomes by class and level. */
  written: Blueprint | null;
  later: Blueprint[][];
}

function outfitOf(book: Rulebook, calling: CharacterClass): Outfit {
  return {
    descriptors: Object.values(book.descriptors).filter((descriptor) => mayTake(calling, descriptor)),
    allowedBy: new Int32Array(ATTRIBUTES.length * SCORES),
    schoolBound: 0,
    kits: Array(Object.keys(book.descriptors).length + 1).fill(null),
  };
}

function spellsAreFixed(entry: CharacterEntry, book: Rulebook): boolean {
  const { schools, element } = entry;
  return !book.casts(entry) || (schools !== undefined && (element !== undefined || !schools.includes("elemental")));
}

function narrowDescriptors(blueprint: Blueprint, outfit: Outfit): void {
  const descriptors = outfit.descriptors.filter((each) => hasGearFor(blueprint, each));
  outfit.descriptors = descriptors;
  outfit.schoolBound = bitsWhere(descriptors, ({ needsSchools, allowsSchools }) => needsSchools.length > 0 || allowsSchools !== -1);
  for (const [index, { requires }] of descriptors.entries()) {
    for (const [attribute, least] of requires.entries()) {
      for (let score = least - LEAST_SCORE; score < SCORES; score++) outfit.allowedBy[attribute * SCORES + score] |= 1 << index;
    }
  }
}

export function blueprintOf(entry: CharacterEntry, book: Rulebook, maximumStartingHealth: boolean): Blueprint {
  const races = entry.race === undefined ? Object.values(book.races) : [book.races[entry.race]];
  const mageRaces = races.filter((race) => race.mayBeMage);
  const anyClass = Object.values(book.classes).filter(({ like }) => like !== "mage" || mageRaces.length > 0);
  const classes = entry.class === undefined ? anyClass : [book.classes[entry.class]];
  const attributes = ATTRIBUTES.map((attribute) => entry.attributes?.[attribute] ?? null);
  const weapon = entry.weapon === undefined ? null : book.weapon(entry.weapon);
  const noBackup = entry.backup === "none" || (entry.backup === undefined && weapon !== null);
  const noDescriptor = entry.descriptor === "none" || entry.level < DESCRIPTOR_LEVEL;
  const descriptor = noDescriptor ? null : entry.descriptor === undefined ? undefined : book.descriptors[entry.descriptor];
  const maskOfSchools = (schools: readonly (string | undefined)[]): number => schools.reduce((mask, id) => mask | book.schoolBit(id), 0);

  const named = grantedBy(entry).map((use) => (use === ANY_HEALING ? "heal" : book.find("spells", use)?.school));
  const blueprint: Blueprint = {
    entry,
    book,
    classes,
    races,
    mageRaces,
    secondRace: entry.secondRace === undefined ? null : book.races[entry.secondRace],
    level: entry.level,
    attributes,
    primary: (entry.primary ?? []).map((attribute) => ATTRIBUTES.indexOf(attribute)),
    health: entry.health ?? null,
    currentHealth: entry.currentHealth ?? 0,
    luck: entry.luck ?? book.values.luck.points,
    tags: maskOf(IS, entry.tags),
    bloodMagic:
      entry.bloodMagic === undefined
        ? null
        : { bonus: Math.floor((entry.bloodMagic.health ?? 0) / HEALTH_PER_BLOOD_BONUS), usage: entry.bloodMagic.deaths ?? 0 },
    hasCircumstances: entry.fromBehind === true || entry.carrying !== undefined,
    descriptor,
    backup: noBackup ? null : entry.backup === undefined ? undefined : book.weapon(entry.backup),
    weapon,
    twoWeapons: entry.twoWeapons ?? false,
    armor: entry.armor === undefined ? null : book.armorNamed(entry.armor),
    shield: entry.shield === undefined ? null : book.shieldNamed(entry.shield),
    back: entry.rank === undefined ? null : entry.rank === "back",
    schools: entry.schools === undefined ? null : maskOfSchools(entry.schools),
    wantedSchools: entry.schools === undefined ? maskOfSchools([...named, entry.favoredSchool, entry.element && "elemental"]) : 0,
    favored: book.schoolBit(entry.favoredSchool ?? entry.schools?.[0]),
    element: entry.element === undefined ? null : ELEMENTS.indexOf(entry.element),
    outfits: Object.values(book.classes).map((calling) => outfitOf(book, calling)),
    takesGifts: entry.items === undefined && weapon === null,
    maximumStartingHealth,
    grows: entry.sheetLevel !== undefined,
    written: null,
    later: [],
    fixed:
      entry.sheetLevel === undefined &&
      classes.length === 1 &&
      races.length === 1 &&
      !attributes.includes(null) &&
      entry.health !== undefined &&
      weapon !== null &&
      descriptor !== undefined &&
      spellsAreFixed(entry, book),
  };
  for (const { index } of classes) narrowDescriptors(blueprint, blueprint.outfits[index]);
  return blueprint;
}

/** The health that it comes with, out of this maximum. A wound is no deeper on a sheet that has grown. */
export function healthAtStart({ currentHealth, entry, grows }: Blueprint, most: number): number {
  if (currentHealth === 0) return most;
  return Math.min(most, grows && entry.health !== undefined ? most - entry.health + currentHealth : currentHealth);
}
