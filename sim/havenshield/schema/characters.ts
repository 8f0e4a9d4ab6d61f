// A character as a scenario writes one. Whatever is left out is generated anew for every fight.
import { z } from "zod";
import { squash } from "../../names.ts";
import { choice, fields, flag, isRecord, openChoice, text, whole, words } from "../../schema.ts";
import { CLASS_IDS } from "../characters/classes.ts";
import { DESCRIPTOR_IDS } from "../characters/descriptors.ts";
import { RACE_IDS } from "../characters/races.ts";
import { GEAR_PRESETS } from "../items/gear-preset.ts";
import { ATTRIBUTES } from "../terms/attributes.ts";
import { MAX_CARRIED, MAX_HEALTH, MAX_PER_SIDE } from "../terms/limits.ts";
import type { Priority } from "../terms/priorities.ts";
import { ELEMENTS } from "../terms/schools.ts";
import { NATURE_TAGS } from "../terms/tags.ts";
import { prioritiesSchema } from "./priorities.ts";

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

const race = openChoice(RACE_IDS, RACE_NICKNAMES);
const score = whole(-5, 20).optional();

export const scoresSchema = fields({ str: score, dex: score, sta: score, per: score, kno: score, soc: score }, FULL_ATTRIBUTE_NAMES);

const carried = fields({
  item: text(),
  count: whole(1, MAX_CARRIED).optional(),
  charges: whole(0, MAX_CARRIED).optional(),
  spell: text().optional(),
  level: whole(1, 10).optional(),
});

export const SPELLS_KNOWN = {
  schools: words(text()).optional().describe("Such as elemental and heal (p. 52)."),
  minorSpells: words(text()).optional().describe("Besides a Mage's Magic Blast."),
};

/** The keys that an NPC shares with a character. */
export const GEAR_AND_BUILD = {
  level: whole(1, 10).optional(),
  race: race.optional(),
  attributes: scoresSchema.optional().describe("Final values."),
  weapon: text().optional().describe("Such as long-sword, long-sword +1 or silvered dagger."),
  armor: text().optional().describe("From light-leather to heavy-plate, a magic armour, or none."),
  shield: text().optional().describe("Light, medium, heavy, a magic shield, or none."),
};

const entry = fields(
  {
    name: text().optional(),
    count: whole(1, MAX_PER_SIDE).optional(),
    class: openChoice(CLASS_IDS).optional(),
    ...GEAR_AND_BUILD,
    sheetLevel: whole(1, 10).optional().describe("The level that the entry was written at, from which it grows to 'level' (p. 27)."),
    race: race.meta({ orPair: true }).optional(),
    secondRace: race.optional().describe("For a half race: the race whose table is rolled on (p. 15)."),
    descriptor: openChoice(["none", ...DESCRIPTOR_IDS]).optional(),
    primary: words(choice(ATTRIBUTES, FULL_ATTRIBUTE_NAMES)).optional(),
    health: whole(1, MAX_HEALTH).optional().describe("The maximum."),
    currentHealth: whole(1, MAX_HEALTH).optional(),
    backup: text().optional().describe("A second weapon, or none."),
    luck: whole(0, 100).optional(),
    items: words(
      z.union([text(), carried], { error: "must be an item's name, or keys such as { item: healing-potion, count: 2 }" }),
    ).optional(),
    gear: choice(GEAR_PRESETS).optional().describe("In place of the scenario's."),
    twoWeapons: flag.optional().describe("Holds the weapon and the backup at once (p. 47)."),
    carrying: whole(0, 1000).optional().describe("Items carried, for Encumbrance (p. 32)."),
    backpack: flag.optional(),
    ...SPELLS_KNOWN,
    element: choice(ELEMENTS).optional(),
    favoredSchool: text().optional().describe("An Arcanist's."),
    bloodMagic: fields({ health: whole(0, 1000).optional(), deaths: whole(0, 100).optional() })
      .optional()
      .describe("What was taken in the last day (p. 60)."),
    powers: words(text()).optional().describe("Besides those of its class, race and descriptor."),
    priorities: prioritiesSchema.optional(),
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
export type CharacterEntry = Omit<WrittenCharacter, "priorities"> & { count: number; level: number; priorities?: Priority[] };
