// What `rank classes` and its kin set against what.
import type { Contest } from "../../studies.ts";
import { CLASS_IDS } from "../characters/classes.ts";
import { DESCRIPTOR_IDS, DESCRIPTOR_LEVEL, DESCRIPTORS } from "../characters/descriptors.ts";
import { RACE_IDS, RACES, type RaceId } from "../characters/races.ts";
import { WEAPON_IDS } from "../items/weapons.ts";
import type { WrittenCharacter } from "../schema/characters.ts";
import { SCHOOLS } from "../terms/schools.ts";

type Party = readonly WrittenCharacter[];
type Unnamed = Omit<Contest, "entrants"> & { entrants: { id: string; party: Party; baseline: Party }[] };

/** For each level from 1: many foes, a few stronger ones, and the undead. None resists ordinary weapons, which would decide a contest by itself. */
const STANDARD_FOES = [
  ["gnoll", "ogre", "ash-ghoul"],
  ["bugbear", "owlbear", "ash-ghoul"],
  ["ogre", "ettin", "ash-ghoul"],
  ["owlbear", "chuul", "deathknight"],
  ["ettin", "gorgon", "deathknight"],
  ["girallon", "gorgon", "deathknight"],
  ["chuul", "glabrezu", "deathknight"],
  ["gorgon", "purple-worm", "deathknight"],
  ["gorgon", "purple-worm", "deathknight"],
  ["glabrezu", "purple-worm", "deathknight"],
];

const foes = (level: number): string[] => STANDARD_FOES[level - 1];

/** The entrant comes last, so that the others keep their dice. */
function joining(
  companions: Party,
  typical: WrittenCharacter,
  entrants: [string, WrittenCharacter, WrittenCharacter?][],
): Omit<Unnamed, "about"> {
  return {
    firstLevel: 1,
    foes,
    typical: [...companions, typical],
    entrants: entrants.map(([id, entrant, baseline]) => ({
      id,
      party: [...companions, entrant],
      baseline: baseline === undefined ? companions : [...companions, baseline],
    })),
  };
}

const PLAIN = { descriptor: "none" } as const;
const SWORDSMAN: WrittenCharacter = { ...PLAIN, class: "warrior", weapon: "long-sword" };
const UNSCHOOLED: WrittenCharacter = { ...PLAIN, class: "mage", schools: [] };

export const CONTESTS: Readonly<Record<string, (companions: Party) => Unnamed>> = {
  classes: (companions) => ({
    about: "One of the class joins the party, and is set against an empty place.",
    ...joining(
      companions,
      {},
      CLASS_IDS.map((id) => [id, { class: id }]),
    ),
  }),

  descriptors: (companions) => ({
    about: "One with the descriptor joins the party, and is set against one of the same class with none.",
    ...joining(
      companions,
      PLAIN,
      DESCRIPTOR_IDS.map((id) => [id, { descriptor: id }, { ...PLAIN, class: DESCRIPTORS[id].class }]),
    ),
    firstLevel: DESCRIPTOR_LEVEL,
  }),

  races(companions) {
    const mayCast = ({ class: calling, descriptor = "none" }: WrittenCharacter): boolean =>
      (descriptor === "none" ? calling : DESCRIPTORS[descriptor].class) === "mage";
    const allOf = (race: RaceId): Party =>
      [...companions, { class: "warrior" } as const].map((entry) => ({
        ...entry,
        race: mayCast(entry) && !RACES[race].mayBeMage ? "human" : race,
      }));
    return {
      about: "With a Warrior added, the whole party is of the race, and is set against Humans. A Mage stays Human where the race has none.",
      firstLevel: 1,
      foes,
      typical: allOf("human"),
      entrants: RACE_IDS.map((id) => ({ id, party: allOf(id), baseline: allOf("human") })),
    };
  },

  weapons: (companions) => ({
    about: "A Warrior with the weapon, and a shield if it leaves a hand free, joins the party, and is set against one with a long sword.",
    ...joining(
      companions,
      SWORDSMAN,
      WEAPON_IDS.map((id) => [id, { ...SWORDSMAN, weapon: id }, SWORDSMAN]),
    ),
  }),

  schools: (companions) => ({
    about: "A Mage who knows only the school joins the party, and is set against one who knows only Minor Spells.",
    ...joining(
      companions,
      UNSCHOOLED,
      SCHOOLS.map((id) => [id, { ...UNSCHOOLED, schools: [id] }, UNSCHOOLED]),
    ),
  }),
};
