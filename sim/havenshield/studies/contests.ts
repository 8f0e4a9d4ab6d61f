// What `rank classes` and its kin set against what.
import { joining } from "../../contests.ts";
import { titleCase } from "../../names.ts";
import type { Contest } from "../../studies.ts";
import { DESCRIPTOR_LEVEL } from "../characters/descriptors.ts";
import { classOf } from "../characters/fit.ts";
import { WEAPON_IDS } from "../items/weapons.ts";
import type { Tables } from "../powers/tables.ts";
import type { WrittenCharacter } from "../schema/characters.ts";
import { SCHOOLS } from "../terms/schools.ts";

type Party = readonly WrittenCharacter[];

/** For each level from 1: many foes, a few stronger ones, and the undead. None resists ordinary weapons, which would decide a contest by itself. */
const STANDARD_FOES = [
  ["gnoll", "ogre", "wretch-zombie"],
  ["bugbear", "owlbear", "wretch-zombie"],
  ["ogre", "ettin", "octospine"],
  ["owlbear", "chuul", "deathknight"],
  ["ettin", "gorgon", "deathknight"],
  ["girallon", "gorgon", "deathknight"],
  ["chuul", "glabrezu", "deathknight"],
  ["gorgon", "purple-worm", "deathknight"],
  ["gorgon", "purple-worm", "deathknight"],
  ["glabrezu", "purple-worm", "deathknight"],
];

export const standardFoes = (level: number): string[] => STANDARD_FOES[level - 1];

const PLAIN = { descriptor: "none" } as const;
const SWORDSMAN: WrittenCharacter = { ...PLAIN, class: "warrior", weapon: "long-sword", shield: "none", rank: "front" };
const UNSCHOOLED: WrittenCharacter = { ...PLAIN, class: "mage", schools: [] };

export const CONTESTS: Readonly<Record<string, (companions: Party, tables: Tables) => Omit<Contest, "foes">>> = {
  classes: (companions, { classes }) =>
    joining(
      "One of the class joins the party, and is set against an empty place.",
      // Not one of any class, since adding a class to the game would then move its difficulty.
      { class: "warrior" },
      Object.keys(classes).map((id) => [id, { class: id }]),
    )(companions),

  descriptors: (companions, { descriptors }) =>
    joining(
      "One with the descriptor joins the party, and is set against one of the same class with none.",
      PLAIN,
      Object.values(descriptors).map(({ id, class: calling }) => [id, { descriptor: id }, { ...PLAIN, class: calling }]),
      DESCRIPTOR_LEVEL,
    )(companions),

  races(companions, tables) {
    const allOf = (race: string): Party =>
      [...companions, { class: "warrior" }].map((entry) => ({
        ...entry,
        race: tables.isMage(classOf(entry, tables)) && !tables.races[race].mayBeMage ? "human" : race,
      }));
    return {
      about: "With a Warrior added, the whole party is of the race, and is set against Humans. A Mage stays Human where the race has none.",
      firstLevel: 1,
      typical: allOf("human"),
      entrants: Object.keys(tables.races).map((id) => ({ id, name: titleCase(id), party: allOf(id), baseline: allOf("human") })),
    };
  },

  weapons: joining(
    "A Warrior with only that weapon joins the front rank, and is set against one with a long sword. Neither has a shield, so the hand that a weapon leaves free counts for nothing. A thrown weapon is thrown once.",
    SWORDSMAN,
    WEAPON_IDS.map((id) => [id, { ...SWORDSMAN, weapon: id }, SWORDSMAN]),
  ),

  schools: joining(
    "A Mage who knows only the school joins the party, and is set against one who knows only Minor Spells.",
    UNSCHOOLED,
    SCHOOLS.map((id) => [id, { ...UNSCHOOLED, schools: [id] }, UNSCHOOLED]),
  ),
};
