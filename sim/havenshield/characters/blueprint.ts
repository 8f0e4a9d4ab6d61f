import { ARMOR, type Armor, SHIELDS, type Shield } from "../items/armor.ts";
import { parseWeapon } from "../items/weapon-names.ts";
import type { Weapon } from "../items/weapons.ts";
import { ATTRIBUTES } from "./attributes.ts";
import { type CharacterClass, CLASSES, MAGE } from "./classes.ts";
import type { CharacterEntry } from "./entry.ts";
import { RACES, type Race } from "./races.ts";

/** What an entry fixes, looked up once. Null is left to the generator. */
export interface Blueprint {
  classes: readonly CharacterClass[];
  races: readonly Race[];
  mageRaces: readonly Race[];
  secondRace: Race | null;
  level: number;
  attributes: readonly (number | null)[];
  /** Attribute indices. Two or more are the whole list; one is the choice beside the class's own. */
  primary: readonly number[];
  health: number | null;
  leastHealth: number;
  weapon: Weapon | null;
  /** Undefined is left to the generator; null is no backup. */
  backup: Weapon | null | undefined;
  armor: Armor | null;
  shield: Shield | null;
  back: boolean | null;
  givenItems: boolean;
  maximumStartingHealth: boolean;
  /** Nothing that bears on a fight is left to chance. */
  fixed: boolean;
}

export function blueprintOf(entry: CharacterEntry, maximumStartingHealth: boolean): Blueprint {
  const races = entry.race === undefined ? Object.values(RACES) : [RACES[entry.race]];
  const mageRaces = races.filter((race) => race.mayBeMage);
  const classes =
    entry.class === undefined ? Object.values(CLASSES).filter((each) => each !== MAGE || mageRaces.length > 0) : [CLASSES[entry.class]];
  const attributes = ATTRIBUTES.map((attribute) => entry.attributes?.[attribute] ?? null);
  const weapon = entry.weapon === undefined ? null : parseWeapon(entry.weapon);
  const noBackup = entry.backup === "none" || (entry.backup === undefined && weapon !== null);
  return {
    classes,
    races,
    mageRaces,
    secondRace: entry.secondRace === undefined ? null : RACES[entry.secondRace],
    level: entry.level,
    attributes,
    primary: (entry.primary ?? []).map((attribute) => ATTRIBUTES.indexOf(attribute)),
    health: entry.health ?? null,
    leastHealth: entry.currentHealth ?? 1,
    weapon,
    backup: noBackup ? null : entry.backup === undefined ? undefined : parseWeapon(entry.backup),
    armor: entry.armor === undefined ? null : ARMOR[entry.armor],
    shield: entry.shield === undefined ? null : SHIELDS[entry.shield],
    back: entry.rank === undefined ? null : entry.rank === "back",
    givenItems: entry.items !== undefined,
    maximumStartingHealth,
    fixed: classes.length === 1 && races.length === 1 && !attributes.includes(null) && entry.health !== undefined && weapon !== null,
  };
}
