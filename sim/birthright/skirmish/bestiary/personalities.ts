// Notable personalities, pp. 57-59.

import type { Attack, Derivation, Sort } from "../block.ts";
import { paladinPowers, rangerPowers, roguePowers } from "../characters/classes.ts";
import { DWARVEN_TRAITS, ELVEN_TRAITS } from "../characters/races.ts";
import { attack, type BookBlock, saves, scores } from "./written.ts";

function scion(bloodline: number, derivation: Derivation, bloodAbilities: string[], ...tags: Sort[]): Partial<BookBlock> {
  return { kind: "personality", elite: true, tags: ["humanoid", ...tags], bloodline, derivation, bloodAbilities };
}

const MASTERY = ["weapon-focus", "weapon-specialization"];
const RIDES = ["mounted-combat", "ride-by-attack", "spirited-charge"];
const CLEAVES = ["power-attack", "cleave", "great-cleave"];

function avanSwords(long: string, short: string): Attack[] {
  return [attack(`longsword ${long} 1d8+8 17-20`, { plus: 4 }), attack(`shortsword ${short} 1d6+4`, { plus: 3, strength: 0.5 })];
}

const heartreaver = (threat: string): Attack[] => [
  attack(`shortspear +18/13 1d8+12 ${threat}`, { plus: 5, strength: 1.5, bloodsilver: true }),
];
const orogbane = (threat: string): Attack[] => [attack(`greataxe +18/13 1d12+14 ${threat}`, { plus: 3, strength: 1.5 })];

export const PERSONALITIES: readonly BookBlock[] = [
  {
    ...{ name: "Caliedhe Dosiere", page: 57, hd: 20, hp: 118, initiative: 6, ac: 22, touchAc: 22, baseAttack: 14 },
    ...{ melee: [attack("longsword +19/14/9 1d8+6", { plus: 4 })], ...saves(15, 12, 17), ...scores(10, 14, 13, 19, 17, 15) },
    ...scion(32, "anduiras", ["detect-lie:minor", "divine-aura:major", "enhanced-sense:major", "resistance:major"]),
    casting: { level: 12, dc: 14, slots: [6, 6, 6, 5, 5, 4], list: "arcane", concentration: 6, barred: ["conjuration"] },
    feats: ["combat-casting", "combat-reflexes", "improved-initiative", "spell-penetration", ...MASTERY, ...RIDES],
  },
  {
    ...{ name: "Aeric Boeruine", page: 58, hd: 12, hp: 110, heavyArmor: true, ac: 25, touchAc: 15, dexAc: 1, baseAttack: 12 },
    ...{ melee: [attack("bastard sword +19/14/9 1d10+9 17-20", { plus: 4 })], ...saves(10, 6, 5), ...scores(17, 15, 15, 15, 13, 16) },
    ...scion(30, "anduiras", ["bloodmark:minor", "battlewise:major", "divine-aura:major", "resistance:great"]),
    feats: [...CLEAVES, "dodge", "improved-critical", ...MASTERY, ...RIDES],
    corrected: { melee: [attack("bastard sword +20/15/10 1d10+9 17-20", { plus: 4 })] },
  },
  {
    ...{
      name: "Darien Avan",
      page: 58,
      hd: 10,
      hp: 85,
      ac: 23,
      touchAc: 19,
      baseAttack: 10,
      melee: avanSwords("+14/9", "+12"),
      twoWeapons: 2,
    },
    ...{ ...saves(9, 6, 3), ...scores(15, 18, 13, 16, 12, 17), ...rangerPowers(1) },
    ...scion(35, "anduiras", [
      "animal-affinity:major",
      "bloodmark:minor",
      "persuasion:major",
      "elemental-control:great",
      "regeneration:great",
    ]),
    feats: [
      ...["ambidexterity", "two-weapon-fighting", "combat-reflexes", "dodge", "expertise", "improved-critical", "mobility"],
      ...["spring-attack", "whirlwind-attack", ...MASTERY],
    ],
    corrected: { melee: avanSwords("+15/10", "+13"), ref: 7, will: 4 },
  },
  {
    ...{ name: "Shaemes Lavalier", page: 58, hd: 7, hp: 58, ac: 17, touchAc: 15, baseAttack: 7, melee: heartreaver("19-20") },
    ...{ ...saves(7, 5, 3), ...scores(20, 16, 14, 13, 13, 9), ...rangerPowers(7), ...scion(10, "reynir", ["animal-affinity:major"]) },
    ...{ feats: ["combat-reflexes", "weapon-focus"], leavesOut: ["his spells", "his rumoured boots of speed"] },
    corrected: { melee: heartreaver("20") },
  },
  {
    ...{ name: "Tedodor Profiev", page: 58, hd: 8, hp: 68, speed: 20, ac: 18, touchAc: 14, baseAttack: 8 },
    ...{
      melee: [attack("greatsword +16/11 2d6+9 17-20", { plus: 3, strength: 1.5 })],
      ranged: attack("shortbow +12/7 1d6+4", { plus: 2, range: 70 }),
    },
    ...{ ...saves(11, 7, 7), ...scores(19, 15, 15, 12, 14, 17), ...paladinPowers(8, 17) },
    ...scion(14, "azrai", ["alertness:minor", "resistance:major"]),
    ...{
      casting: { level: 4, dc: 12, slots: [2, 1], list: "paladin" },
      feats: ["power-attack", "cleave", "improved-critical", "weapon-focus"],
    },
  },
  {
    ...{ name: "Guilder Kalien", page: 58, hd: 5, hp: 35, ac: 20, touchAc: 20, melee: [attack("shortsword +8 1d6+5", { plus: 4 })] },
    ...{ ...saves(2, 8, 2), ...scores(13, 18, 12, 16, 12, 16), ...ELVEN_TRAITS, ...roguePowers(5) },
    ...scion(15, "brenna", ["shadow-form:great"], "evil"),
  },
  {
    ...{ id: "the-wizard", name: "The Wizard", page: 59, hd: 10, hp: 51, ac: 18, touchAc: 18, baseAttack: 5 },
    ...{ melee: [attack("quarterstaff +6 1d6+1", { plus: 2 })], ...saves(4, 5, 8), ...scores(8, 15, 13, 18, 12, 8) },
    // Her staff raises her bloodline to 30, but is no part of what her death would release.
    ...scion(22, "vorynn", ["alter-appearance:major", "enhanced-sense:major", "travel:great"], "evil"),
    casting: { level: 10, dc: 14, slots: [5, 5, 4, 4, 2], list: "arcane", concentration: 14 },
    ...{ feats: ["combat-casting", "empower-spell", "quicken-spell", "still-spell"], leavesOut: ["her staff's thunder and lightning"] },
  },
  {
    ...{
      name: "Kalilah bint Daouda",
      page: 59,
      hd: 5,
      hp: 44,
      initiative: 6,
      ac: 18,
      baseAttack: 5,
      melee: [attack("longsword +8 1d8+2")],
    },
    ...{ ...saves(10, 7, 8), ...scores(14, 15, 15, 13, 16, 18), ...paladinPowers(5, 18), healSkill: 7 },
    ...scion(18, "basaia", ["animal-affinity:major", "enhanced-sense:major"]),
    ...{ casting: { level: 2, dc: 13, slots: [1], list: "paladin" }, feats: ["improved-initiative", "mounted-combat", "weapon-focus"] },
  },
  {
    ...{
      name: "Tie'skar Graecher",
      page: 59,
      size: "small",
      hd: 8,
      hp: 76,
      initiative: 4,
      speed: 15,
      heavyArmor: true,
      ac: 17,
      touchAc: 10,
      baseAttack: 7,
    },
    ...{ melee: [attack("shortsword +12 1d6+7", { plus: 2 })], ...saves(7, 4, 3), ...scores(15, 10, 14, 15, 9, 12) },
    ...scion(14, "azrai", ["fear:major", "poison-sense:minor"], "goblinoid", "evil"),
    feats: ["improved-initiative", "iron-will", "quick-draw", "toughness", ...MASTERY],
    corrected: { ac: 18, touchAc: 11, melee: [attack("shortsword +13/8 1d6+6", { plus: 2 })] },
  },
  {
    ...{ name: "Grimm Graybeard", page: 59, hd: 10, hp: 109, speed: 15, heavyArmor: true, ac: 18, baseAttack: 8, melee: orogbane("17-20") },
    ...{ ...saves(12, 2, 8), ...scores(22, 10, 18, 14, 17, 14), ...DWARVEN_TRAITS, healSkill: 5 },
    ...scion(19, "anduiras", ["battlewise:minor", "courage:great"]),
    ...{ casting: { level: 5, dc: 13, slots: [5, 4, 3], list: "cleric" }, feats: [...CLEAVES, "improved-critical", ...MASTERY] },
    leavesOut: ["his axe's bloodtheft from orogs"],
    corrected: { melee: orogbane("19-20") },
  },
  {
    ...{
      name: "Nadia Vasily",
      page: 59,
      hd: 8,
      hp: 51,
      speed: 20,
      ac: 19,
      touchAc: 14,
      melee: [attack("mace +11 1d6+5 19-20", { plus: 3 })],
    },
    ...{ ...saves(4, 7, 9), ...scores(14, 14, 12, 14, 16, 16), healSkill: 7, ...scion(15, "azrai", ["travel:great"], "evil") },
    ...{
      casting: { level: 8, dc: 13, slots: [5, 4, 4, 2], list: "cleric", concentration: 12 },
      feats: ["combat-casting", "empower-spell"],
    },
    corrected: { fort: 7, ref: 4, melee: [attack("mace +11/6 1d6+5", { plus: 3 })] },
  },
];
