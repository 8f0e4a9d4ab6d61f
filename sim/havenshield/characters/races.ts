// The races and their tables, pp. 9-15.

import { familyMask, WEAPON_FAMILIES } from "../items/weapons.ts";
import { DEX, KNO, PER, SOC, STA, STR } from "../terms/attributes.ts";
import { IS } from "../terms/tags.ts";
import { type Origin, ofTheBook } from "./origin.ts";

export const RACE_IDS = ["stoneborn-dwarf", "sun-dwarf", "adunaic-elf", "tawarwaith-elf", "gnome", "halfling", "human", "orc"] as const;
export type RaceId = (typeof RACE_IDS)[number];

/** Stands for the attribute that the player likes best. */
export const ANY_ATTRIBUTE = 6;
const NO_ATTRIBUTE = -1;

export type Gift = "language" | "minor-item" | "magic-weapon" | "companion";

export interface RaceRow {
  attribute: number;
  health: number;
  gift: Gift | null;
}

export interface Race extends Origin<RaceId> {
  /** Its place among the races in force. */
  index: number;
  /** In the order of the attributes. */
  bonuses: readonly number[];
  chosenBonuses: number;
  /** Size S, with HD of at most 1d6 + STA. */
  small: boolean;
  move: number;
  tags: number;
  mayBeMage: boolean;
  weaponFamilies: number;
  table: readonly RaceRow[];
}

const raise = (attribute: number): RaceRow => ({ attribute, health: 0, gift: null });
const health = (points: number): RaceRow => ({ attribute: NO_ATTRIBUTE, health: points, gift: null });
const gift = (what: Gift): RaceRow => ({ attribute: NO_ATTRIBUTE, health: 0, gift: what });
const language = gift("language");
const minorItem = gift("minor-item");

function race(id: RaceId, traits: Pick<Race, "bonuses" | "move" | "tags" | "table"> & Partial<Race>): Race {
  const { bonuses, move, tags, table, chosenBonuses = 0, small = false, mayBeMage = true, weaponFamilies = 0 } = traits;
  return { ...ofTheBook(id), index: RACE_IDS.indexOf(id), bonuses, chosenBonuses, small, move, tags, mayBeMage, weaponFamilies, table };
}

const DWARF = {
  bonuses: [0, 0, 1, 0, 0, 0],
  move: 8,
  tags: IS.dwarf | IS.darkvision,
  mayBeMage: false,
  weaponFamilies: familyMask(["axe", "hammer"]),
  table: [health(10), raise(STA), language, minorItem, raise(KNO), raise(STR)],
};

export const RACES: Readonly<Record<RaceId, Race>> = {
  "stoneborn-dwarf": race("stoneborn-dwarf", DWARF),
  "sun-dwarf": race("sun-dwarf", DWARF),
  "adunaic-elf": race("adunaic-elf", {
    bonuses: [0, 0, 0, 0, 0, 1],
    move: 12,
    tags: IS.elf | IS["lowlight-vision"],
    weaponFamilies: familyMask(["bow", "sword", "long-sword"]),
    table: [raise(DEX), raise(SOC), language, minorItem, raise(PER), raise(KNO)],
  }),
  "tawarwaith-elf": race("tawarwaith-elf", {
    bonuses: [0, 1, 0, 0, 0, 0],
    move: 12,
    tags: IS.elf | IS["lowlight-vision"],
    weaponFamilies: familyMask(["bow", "spear"]),
    table: [gift("companion"), raise(DEX), language, minorItem, raise(PER), raise(STA)],
  }),
  gnome: race("gnome", {
    bonuses: [0, 0, 0, 0, 1, 0],
    small: true,
    move: 8,
    tags: IS.gnome | IS.darkvision,
    table: [gift("companion"), raise(KNO), language, minorItem, raise(DEX), raise(PER)],
  }),
  halfling: race("halfling", {
    bonuses: [0, 1, 0, 0, 0, 0],
    small: true,
    move: 8,
    tags: IS.halfling,
    table: [raise(KNO), raise(DEX), language, minorItem, raise(SOC), raise(PER)],
  }),
  human: race("human", {
    bonuses: [0, 0, 0, 0, 0, 0],
    chosenBonuses: 2,
    move: 10,
    tags: IS.human,
    table: [health(5), raise(ANY_ATTRIBUTE), language, minorItem, raise(SOC), raise(STR)],
  }),
  orc: race("orc", {
    bonuses: [2, 0, 0, 0, 0, -1],
    move: 10,
    tags: IS.orc | IS.darkvision,
    weaponFamilies: familyMask(WEAPON_FAMILIES),
    table: [health(10), raise(SOC), health(5), gift("magic-weapon"), raise(PER), raise(STA)],
  }),
};
