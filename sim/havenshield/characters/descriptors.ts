import { maskOf } from "../../bits.ts";
import { ATTRIBUTES, type Attribute } from "../terms/attributes.ts";
import { SCHOOL, type School } from "../terms/schools.ts";
import type { CharacterClass, ClassId } from "./classes.ts";
import { type Origin, ofTheBook } from "./origin.ts";

// The descriptor classes' requirements, pp. 17-23. Their powers are in powers/book/.

export const DESCRIPTOR_LEVEL = 3;
export const ANY_SCORE = -10;

/** One that is added may be like none. */
export interface Descriptor extends Origin<string> {
  class: string;
  page?: number;
  /** From 1, so that 0 can stand for none. */
  number: number;
  /** The least of each attribute. */
  requires: readonly number[];
  /** It must know a school from each of these masks, and no school twice. */
  needsSchools: readonly number[];
  allowsSchools: number;
}

interface Schools {
  needs: School[][];
  only?: School[];
}

const CLERICAL: School[] = ["heal", "holy", "protection"];
const PRIESTLY: School[] = ["divination", ...CLERICAL];
const DRUIDIC: School[] = ["elemental", ...PRIESTLY];

const ROWS = {
  barbarian: ["warrior", 17, { str: 3, sta: 3 }],
  guardian: ["warrior", 18, { sta: 3 }],
  knight: ["warrior", 18, { str: 2, soc: 2 }],
  monk: ["warrior", 18, { dex: 3, kno: 2 }],
  paladin: ["warrior", 18, { str: 2, kno: 2, soc: 3 }],
  ranger: ["warrior", 19, { dex: 2, per: 3 }],
  assassin: ["rogue", 19, { dex: 3, per: 3, kno: 2 }],
  bard: ["rogue", 20, { soc: 4, kno: 3 }],
  scout: ["rogue", 20, { per: 3, sta: 2 }],
  spy: ["rogue", 20, { kno: 2, per: 3 }],
  thief: ["rogue", 21, { dex: 3, per: 2 }],
  "treasure-hunter": ["rogue", 21, { soc: 2, kno: 3 }],
  alchemist: ["mage", 22, { kno: 4 }],
  arcanist: ["mage", 22, {}],
  cleric: ["mage", 22, { str: 3, soc: 2 }, { needs: [CLERICAL, CLERICAL], only: PRIESTLY }],
  druid: ["mage", 23, { kno: 3, per: 3 }, { needs: [["nature"], DRUIDIC], only: ["nature", ...DRUIDIC] }],
  mystic: ["mage", 23, { sta: 3, kno: 3 }],
  priest: ["mage", 23, { kno: 3, soc: 3 }, { needs: [PRIESTLY, PRIESTLY] }],
} satisfies Record<string, Row>;

type Row = [calling: ClassId, page: number, requires: Partial<Record<Attribute, number>>, schools?: Schools];
export type DescriptorId = keyof typeof ROWS;
export const DESCRIPTOR_IDS = Object.keys(ROWS) as DescriptorId[];

export const DESCRIPTORS = Object.fromEntries(
  Object.entries<Row>(ROWS).map(([id, [calling, page, requires, schools]], index): [string, Descriptor] => [
    id,
    {
      ...ofTheBook(id),
      class: calling,
      page,
      number: index + 1,
      requires: ATTRIBUTES.map((name) => requires[name] ?? ANY_SCORE),
      needsSchools: schools?.needs.map((group) => maskOf(SCHOOL, group)) ?? [],
      allowsSchools: schools?.only === undefined ? -1 : maskOf(SCHOOL, schools.only),
    },
  ]),
) as Readonly<Record<DescriptorId, Descriptor>>;

/** What an added one starts from, if it is like none of the book's. */
export const BLANK_DESCRIPTOR: Descriptor = {
  ...ofTheBook("none"),
  class: "",
  number: 0,
  requires: ATTRIBUTES.map(() => ANY_SCORE),
  needsSchools: [],
  allowsSchools: -1,
};

/** An added class may also take those of the class that it is like. */
export function mayTake({ id, like }: CharacterClass, descriptor: Descriptor): boolean {
  return descriptor.class === id || descriptor.class === like;
}

/** The first group from which a school is still wanted, or 0. */
export function schoolsStillNeeded({ needsSchools }: Descriptor, known: number): number {
  let unused = known;
  for (let index = 0; index < needsSchools.length; index++) {
    const fitting = unused & needsSchools[index];
    if (fitting === 0) return needsSchools[index];
    unused &= ~(fitting & -fitting);
  }
  return 0;
}

export function hasSchoolsFor(descriptor: Descriptor, known: number): boolean {
  return (known & ~descriptor.allowsSchools) === 0 && schoolsStillNeeded(descriptor, known) === 0;
}
