// A character as a scenario writes one. Whatever is left out is generated anew for every fight.
import { z } from "zod";
import { InputError, under } from "../../errors.ts";
import { squash, titleCase } from "../../names.ts";
import { choice, fields, flag, isRecord, text, whole, words } from "../../schema.ts";
import { ARMOR, type ArmorId, SHIELDS, type ShieldId } from "../items/armor.ts";
import { MINOR_ITEMS } from "../items/minor-items.ts";
import { parseWeapon, weaponName } from "../items/weapon-names.ts";
import { MAX_HEALTH, MAX_PER_SIDE } from "../limits.ts";
import { MINOR_SPELLS, SCHOOLS } from "../magic/names.ts";
import { NATURE_TAGS } from "../tags.ts";
import { ATTRIBUTES } from "./attributes.ts";
import { CLASS_IDS, type ClassId } from "./classes.ts";
import { DESCRIPTOR_IDS, DESCRIPTORS } from "./descriptors.ts";
import { RACE_IDS, RACES, type RaceId } from "./races.ts";

export const RACE_NICKNAMES = {
  stoneborn: "stoneborn-dwarf",
  adunaic: "adunaic-elf",
  "city elf": "adunaic-elf",
  tawarwaith: "tawarwaith-elf",
  "wood elf": "tawarwaith-elf",
} as const;

const FULL_ATTRIBUTE_NAMES = {
  strength: "str",
  dexterity: "dex",
  stamina: "sta",
  perception: "per",
  knowledge: "kno",
  social: "soc",
} as const;

const race = choice(RACE_IDS, RACE_NICKNAMES);
const score = whole(-5, 20).optional();

/** The keys that an NPC shares with a character. */
export const GEAR_AND_BUILD = {
  level: whole(1, 10).optional(),
  race: race.optional(),
  attributes: fields({ str: score, dex: score, sta: score, per: score, kno: score, soc: score }, FULL_ATTRIBUTE_NAMES)
    .optional()
    .describe("Final values."),
  weapon: text().optional().describe("Such as long-sword, long-sword +1 or silvered dagger."),
  armor: choice(Object.keys(ARMOR) as ArmorId[]).optional(),
  shield: choice(Object.keys(SHIELDS) as ShieldId[], {
    "light shield": "light",
    "medium shield": "medium",
    "heavy shield": "heavy",
  }).optional(),
};

const entry = fields(
  {
    name: text().optional(),
    count: whole(1, MAX_PER_SIDE).optional(),
    class: choice(CLASS_IDS).optional(),
    ...GEAR_AND_BUILD,
    secondRace: race.optional().describe("For a half race: the race whose table is rolled on (p. 15)."),
    descriptor: choice(["none", ...DESCRIPTOR_IDS]).optional(),
    primary: words(choice(ATTRIBUTES, FULL_ATTRIBUTE_NAMES)).optional(),
    health: whole(1, MAX_HEALTH).optional().describe("The maximum."),
    currentHealth: whole(1, MAX_HEALTH).optional(),
    backup: text().optional().describe("A second weapon, or none."),
    luck: whole(0, 100).optional(),
    items: words(choice(MINOR_ITEMS)).optional(),
    schools: words(choice(SCHOOLS, { healing: "heal", illusion: "illusions" })).optional(),
    minorSpells: words(choice(MINOR_SPELLS)).optional(),
    rank: choice(["front", "back"]).optional(),
    mounted: flag.optional().describe("Fights from horseback (p. 47)."),
    fromBehind: flag.optional().describe("Attacks from behind (p. 47)."),
    tags: words(choice(NATURE_TAGS)).optional().describe("What some monsters look for, such as evil."),
  },
  { hp: "health", maxHealth: "health", currentHp: "currentHealth" },
);

/** A half race may be written as `race: human/orc`, with the main race first. */
export const characterEntrySchema = z
  .preprocess((typed, context) => {
    if (!isRecord(typed)) return typed;
    const spelt = "race" in typed ? "race" : Object.keys(typed).find((key) => squash(key) === "race");
    const value = Object.fromEntries(Object.entries(typed).map(([key, field]) => [key === spelt ? "race" : key, field]));
    if (typeof value.race !== "string") return value;
    if (/^half[ -]?(?!ling)/i.test(value.race) && !/^half[ -]?ling/i.test(value.race)) {
      context.addIssue({
        code: "custom",
        path: ["race"],
        message: `'${value.race}' does not say which race is the main one; write both, main first, as in human/orc`,
      });
    }
    const [main, second] = value.race.split(/\/(.*)/);
    return second === undefined || value.secondRace !== undefined ? value : { ...value, race: main, secondRace: second };
  }, entry)
  .meta({ id: "Character" });

export type WrittenCharacter = z.output<typeof entry>;
export type CharacterEntry = WrittenCharacter & { count: number; level: number };

export function checkRaceAndClass(raceId: RaceId | undefined, calling: ClassId | undefined): void {
  if (calling === "mage" && raceId !== undefined && !RACES[raceId].mayBeMage) {
    throw new InputError(`a ${titleCase(raceId)} cannot be a Mage (p. 10); change the race or the class`, ["race"]);
  }
}

export function resolveCharacter(written: WrittenCharacter): CharacterEntry {
  const { race: raceId, descriptor = "none", health = MAX_HEALTH, currentHealth = 1, primary = [] } = written;
  checkRaceAndClass(raceId, written.class);
  if (written.secondRace !== undefined && raceId === undefined) throw new InputError("needs 'race' too, for the main race", ["secondRace"]);
  if (descriptor !== "none" && (written.class === undefined || !DESCRIPTORS[written.class].some((id) => id === descriptor))) {
    const owner = CLASS_IDS.find((id) => DESCRIPTORS[id].some((each) => each === descriptor));
    throw new InputError(`${descriptor} is a descriptor of the ${owner}; set class: ${owner}`, ["descriptor"]);
  }
  if (currentHealth > health) throw new InputError(`is above the maximum 'health' of ${health}`, ["currentHealth"]);
  if (new Set(primary).size < primary.length) throw new InputError("names an attribute twice", ["primary"]);

  const resolved: CharacterEntry = { ...written, count: written.count ?? 1, level: written.level ?? 1, luck: written.luck ?? 1 };
  for (const key of ["weapon", "backup"] as const) {
    const name = written[key];
    if (name === undefined) continue;
    const canonical = under([key], () => weaponName(parseWeapon(name)));
    resolved[key] = key === "backup" && canonical === "unarmed" ? "none" : canonical;
  }
  return resolved;
}
