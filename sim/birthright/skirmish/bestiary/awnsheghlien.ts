// The awnsheghlien of Anuire, pp. 56-57.

import type { Attack, Special } from "../block.ts";
import { ELVEN_TRAITS } from "../characters/races.ts";
import { LARGE_AREA } from "../magic/spells.ts";
import { attack, type BookBlock, saves, scores } from "./written.ts";

const AWNSHEGH = { kind: "awnshegh", elite: true, derivation: "azrai" } as const;
const REGENERATES = ["bloodform:great", "regeneration:great", "major-regeneration:great"];
const WHIRLS = ["combat-reflexes", "dodge", "expertise", "mobility", "spring-attack", "whirlwind-attack"];

const gorgonSword = (bonuses: string): Attack[] => [attack(`bastard sword ${bonuses} 1d10+14 17-20`, { plus: 5, bloodsilver: true })];
const GORGON_GAZE = { when: "full-round", range: 30, save: "fort", closeDc: 2 } as const;

function seadrakeAttacks(bite: number): Attack[] {
  return [attack(`bite +${bite} 6d6+12 19-20`), attack(`2 flukes +${bite - 5} 2d8+6`, { strength: 0.5 })];
}

function spiderAttacks(bite: number): Attack[] {
  return [attack(`bite +${bite} 2d6+4`), attack(`2 claws +${bite - 5} 1d6+2`, { strength: 0.5 })];
}

function spiderSpecials(dc: number): Special[] {
  return [
    { name: "Poison", when: "hit", with: "bite", tags: ["poison"], save: "fort", dc, drain: "con", points: "2d4", later: "2d4" },
    { name: "Spittle", when: "action", range: 30, touch: true, targets: "3", save: "fort", dc: 18, condition: "blind" },
    {
      ...{ name: "Web", when: "action", uses: 1, range: 40, targets: LARGE_AREA, tags: ["restraint"], save: "ref", dc: 14 },
      ...{ condition: "entangled", leavesOut: "breaking free, and being stuck fast" },
    },
  ];
}

// Its bolts count as +5 against damage reduction.
const wingedDeath = (bonuses: string): Attack => attack(`longbow ${bonuses} 1d8+8`, { plus: 5, range: 110 });

export const AWNSHEGHLIEN: readonly BookBlock[] = [
  {
    ...{ id: "gorgon", name: "The Gorgon", page: 56, ...AWNSHEGH, size: "large", tags: ["humanoid", "awnshegh", "evil"], hd: 30, hp: 314 },
    ...{ initiative: 6, speed: 20, heavyArmor: true, ac: 40, touchAc: 21, baseAttack: 23, melee: gorgonSword("+36/31/26/21/16") },
    rearAttack: attack("kick +30 2d6+3", { strength: 0.5 }),
    ...{ ...saves(19, 11, 18), ...scores(24, 15, 21, 19, 18, 18), dr: { amount: 20, plus: 2 }, sr: { spell: 20 }, immune: ["gaze"] },
    specials: [
      { name: "Petrifying Gaze", ...GORGON_GAZE, dc: 25, condition: "petrified" },
      { name: "Deadly Gaze", ...GORGON_GAZE, dc: 23, condition: "dead" },
    ],
    // Half-plate and a large shield.
    casting: { level: 14, dc: 14, slots: [5, 5, 5, 5, 4, 4, 3], list: "arcane", concentration: 20, failure: 55 },
    bloodline: 50,
    bloodAbilities: [
      ...REGENERATES,
      "alertness:minor",
      "divine-aura:great",
      "heightened-ability:great",
      "long-life:great",
      "poison-sense:minor",
    ],
    feats: [
      ...[...WHIRLS, "blind-fight", "cleave", "great-cleave", "improved-critical", "improved-initiative", "power-attack", "quick-draw"],
      ...[
        "improved-bull-rush",
        "improved-disarm",
        "mounted-combat",
        "ride-by-attack",
        "spirited-charge",
        "sunder",
        "trample",
        "still-spell",
      ],
    ],
    corrected: {
      ac: 38,
      touchAc: 19,
      dexAc: 0,
      melee: gorgonSword("+35/30/25/20"),
      rearAttack: attack("kick +29 2d6+3", { strength: 0.5 }),
    },
  },
  {
    ...{ id: "seadrake", name: "The Seadrake", page: 56, cr: 16, ...AWNSHEGH, size: "gargantuan", tags: ["aberration", "awnshegh"] },
    ...{ hd: 16, hp: 184, speed: 15, reach: 15, ac: 21, touchAc: 9, melee: seadrakeAttacks(21) },
    ...{ ...saves(12, 7, 12), ...scores(34, 14, 24, 10, 14, 18), regeneration: 2, regeneratesOnlyInWater: true },
    specials: [{ name: "Swallow", when: "critical", with: "bite", save: "ref", dc: 18, condition: "swallowed" }],
    ...{ bloodline: 40, bloodAbilities: REGENERATES, leavesOut: ["swimming", "ink cloud", "crushing coils, which are for ships"] },
    corrected: { ac: 20, touchAc: 8, melee: seadrakeAttacks(20) },
  },
  {
    ...{ id: "spider", name: "The Spider", page: 56, cr: 10, ...AWNSHEGH, size: "large", tags: ["aberration", "awnshegh", "evil"] },
    ...{ hd: 13, hp: 108, speed: 40, reach: 5, ac: 22, melee: spiderAttacks(13), specials: spiderSpecials(16) },
    ...{ ...saves(7, 9, 7), ...scores(19, 20, 16, 11, 8, 14), feats: ["combat-reflexes", "expertise", "improved-trip"] },
    ...{ bloodline: 43, bloodAbilities: [...REGENERATES, "animal-affinity:great", "invulnerability:great", "long-life:great"] },
    leavesOut: ["its underbelly of AC 16", "its jump"],
    corrected: { melee: spiderAttacks(12), specials: spiderSpecials(19) },
  },
  {
    ...{ id: "rhuobhe", name: "Rhuobhe Manslayer", page: 57, ...AWNSHEGH, tags: ["humanoid", "awnshegh", "evil"], hd: 21, hp: 137 },
    ...{ speed: 40, ac: 30, touchAc: 21, baseAttack: 16, melee: [attack("bastard sword +27/22/17/12 1d10+11", { plus: 4 })] },
    ranged: wingedDeath("+24/19/14/9"),
    ...{ ...saves(12, 10, 12), ...scores(24, 18, 15, 18, 14, 17), ...ELVEN_TRAITS, immune: ["sleep", "arrows", "illusion"] },
    ...{ dr: { amount: 30, plus: 3 }, sr: { spell: 17 }, glare: { sunlight: 4 } },
    specials: [{ name: "Energy Arrows", when: "hit", with: "longbow", save: "fort", dc: 20, damage: "1d6" }],
    casting: { level: 10, dc: 13, slots: [7, 7, 7, 6, 4], list: "arcane", concentration: 15, barred: ["necromancy", "conjuration"] },
    ...{
      bloodline: 48,
      bloodAbilities: ["alertness:minor", "bloodform:major", "enhanced-sense:major", "fear:major", "regeneration:minor"],
    },
    feats: [
      ...WHIRLS,
      "far-shot",
      "point-blank-shot",
      "precise-shot",
      "rapid-shot",
      "shot-on-the-run",
      "weapon-focus",
      "weapon-specialization",
    ],
    corrected: { ac: 28, touchAc: 19, dexAc: 2, ranged: wingedDeath("+25/20/15/10") },
  },
];
