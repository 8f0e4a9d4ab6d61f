// Cerilian monsters, pp. 51-55.

import type { Special } from "../block.ts";
import { asSpell, LARGE_AREA } from "../magic/spells.ts";
import { attack, type BookBlock, saves, scores } from "./written.ts";

function dragonAttacks(bite: number): BookBlock["melee"] {
  return [
    attack(`bite +${bite} 4d6+12`),
    attack(`2 claws +${bite - 5} 2d8+6`, { strength: 0.5 }),
    attack(`2 wings +${bite - 5} 2d6+6`, { strength: 0.5 }),
    attack(`tail slap +${bite - 5} 2d8+18`, { strength: 1.5 }),
  ];
}

function dragonSpecials(dc: number): Special[] {
  return [
    // Being fire and acid at once, it is stopped by a resistance to neither.
    {
      name: "Breath Weapon",
      when: "action",
      recharge: "1d4",
      range: 60,
      targets: LARGE_AREA,
      save: "ref",
      dc,
      damage: "14d10",
      onSave: "half",
    },
    {
      ...{ name: "Frightful Presence", when: "presence", range: 210, targets: "200", maxHd: 24, tags: ["fear"], save: "will", dc: 29 },
      ...{ condition: "shaken", rounds: "4d6", lesser: [{ maxHd: 4, condition: "frightened", rounds: "4d6" }] },
    },
    {
      ...{ name: "Mesmerizing Gaze", when: "gaze", range: 30, tags: ["gaze"], save: "will", dc: 29, condition: "paralysed" },
      leavesOut: "its feeblemind, geas and suggestion",
    },
    { name: "Crush", when: "action", range: 5, targets: "4", save: "ref", dc, damage: "4d6+18", leavesOut: "the pinning of its victims" },
  ];
}

/** The spell of 3.0: damage, and a point of Strength unless a save succeeds. */
const CHILL: Omit<Special, "name" | "when"> = { tags: ["necromancy"], save: "fort", damage: "1d6", drain: "str", points: "1" };

const GOBLIN_KIN: Partial<BookBlock> = { tags: ["humanoid", "goblinoid", "evil"], ...scores(10, 13, 11, 11, 11, 8) };

export const MONSTERS: readonly BookBlock[] = [
  {
    ...{ id: "old-dragon", name: "Old Dragon", page: 51, cr: 19, size: "gargantuan", tags: ["dragon"], hd: 28, hp: 378 },
    ...{ initiative: 6, speed: 40, reach: 15, ac: 33, touchAc: 9, baseAttack: 28, melee: dragonAttacks(35) },
    ...{ ...saves(28, 18, 21), ...scores(35, 14, 25, 20, 20, 20), dr: { amount: 10, plus: 1 }, sr: { spell: 24 }, immune: ["sleep"] },
    specials: dragonSpecials(26),
    // The book rolls a level from 9 to 16.
    casting: {
      level: 12,
      dc: 15,
      slots: [8, 7, 7, 7, 6, 3],
      list: "arcane",
      concentration: 35,
      barred: ["enchantment", "evocation", "illusion", "necromancy"],
    },
    feats: ["cleave", "great-cleave", "flyby-attack", "improved-initiative", "power-attack", "quicken-spell", "still-spell"],
    leavesOut: ["flight", "blindsight"],
    corrected: { ac: 32, touchAc: 8, fort: 23, melee: dragonAttacks(36), specials: dragonSpecials(31) },
  },
  {
    ...{ name: "Forest Giant", page: 52, cr: 9, size: "huge", tags: ["giant"], hd: 16, hp: 136, speed: 20, ac: 16, dexAc: 0 },
    ...{ melee: [attack("fist +17 2d6+10", { strength: 1.5 })], ...saves(16, 4, 6), ...scores(24, 8, 18, 10, 12, 11) },
    ...{ vulnerable: ["fire"], feats: ["great-fortitude"] },
    specials: [
      { ...asSpell("Hold Monster", 16, 15), uses: 1 },
      {
        ...{ name: "Entangle", when: "action", uses: 1, range: 1000, targets: LARGE_AREA, tags: ["spell", "restraint"] },
        ...{ save: "ref", dc: 11, condition: "entangled", leavesOut: "breaking free, and being rooted" },
      },
    ],
    leavesOut: ["call woodland beings", "wall of thorns"],
    corrected: { ac: 15, dexAc: -1 },
  },
  {
    ...{ name: "Ice Giant", page: 53, cr: 11, size: "huge", tags: ["giant", "evil"], hd: 15, hp: 127, ac: 18 },
    melee: [attack("greatclub +16/11/6 2d6+10", { strength: 1.5 })],
    ranged: attack("ice shards +11 2d10+7", { range: 120, strength: 1 }),
    ...{ ...saves(13, 5, 5), ...scores(24, 10, 18, 8, 10, 10), feats: ["cleave", "great-cleave", "power-attack"] },
    specials: [
      { name: "Shattering Ice", when: "hit", with: "ice shards", targets: "2", damage: "1d10" },
      { name: "Chill of the Shards", when: "hit", with: "ice shards", targets: "2", ...CHILL, dc: 17 },
      { name: "Rime", when: "touched", ...CHILL, dc: 11, onSave: "full" },
      { ...asSpell("Cone of Cold", 15, 15), uses: 1 },
      { ...asSpell("Ice Storm", 15, 14), shares: "Cone of Cold" },
    ],
    leavesOut: ["fog cloud", "wall of ice", "planar ally"],
    corrected: { ranged: attack("ice shards +9 2d10+7", { range: 120, strength: 1 }) },
  },
  {
    ...{ name: "Goblin", page: 53, cr: 0.25, size: "small", hd: 1, hp: 4, speed: 20, ac: 15, ...GOBLIN_KIN, ...saves(0, 3, 0) },
    ...{ melee: [attack("shortsword +1 1d6")], ranged: attack("shortbow +2 1d6") },
    corrected: { speed: 30 },
  },
  {
    ...{ name: "Hobgoblin", page: 54, hd: 2, hp: 9, speed: 20, ac: 17, ...GOBLIN_KIN, ...saves(0, 4, 0) },
    ...{ melee: [attack("morningstar +1 1d8")], ranged: attack("shortbow +2 1d6") },
  },
  {
    ...{
      name: "Bugbear",
      page: 54,
      size: "large",
      hd: 3,
      hp: 13,
      speed: 20,
      heavyArmor: true,
      reach: 15,
      ac: 16,
      ...GOBLIN_KIN,
      ...saves(1, 4, 1),
    },
    ...{ melee: [attack("longspear +2 1d8")], ranged: attack("shortbow +2 1d6") },
    corrected: { melee: [attack("longspear +1 1d8")] },
  },
  {
    ...{ name: "Orog", page: 55, cr: 1, tags: ["humanoid", "goblinoid", "orog", "evil"], hd: 3, hp: 16, heavyArmor: true, ac: 18 },
    ...{ melee: [attack("longsword +6 1d8+3")], ranged: attack("light crossbow +3 1d8") },
    ...{ ...saves(4, 1, 1), ...scores(16, 10, 12, 12, 10, 12), glare: { sunlight: 2, cloudy: 1, saves: true } },
    corrected: { melee: [attack("longsword +5 1d8+3")], ranged: attack("light crossbow +2 1d8") },
  },
  {
    ...{ name: "Varsk", page: 55, cr: 2, size: "large", tags: ["beast"], hd: 5, hp: 47, speed: 40, reach: 5, ac: 14 },
    ...{ melee: [attack("bite +7 1d8+7", { strength: 1.5 })], ...saves(8, 5, 1), ...scores(20, 13, 19, 2, 10, 12), resists: { cold: 5 } },
  },
];
