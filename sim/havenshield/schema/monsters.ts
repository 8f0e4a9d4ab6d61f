import { z } from "zod";
import { choice, decimal, fields, flag, list, openChoice, shown, text, whole, words } from "../../schema.ts";
import type { MonsterEntry } from "../bestiary/monster.ts";
import { CLASS_IDS } from "../characters/classes.ts";
import type { NpcEntry } from "../resolve/npc.ts";
import type { Group } from "../scenario.ts";
import { MAX_ATTACKS, MAX_DAMAGE, MAX_HEALTH } from "../terms/limits.ts";
import { NATURE_TAGS } from "../terms/tags.ts";
import { abilitySchema, amountSchema, sizeSchema } from "./abilities.ts";
import { arrivalSchema, countSchema } from "./adventure.ts";
import { GEAR_AND_BUILD, SPELLS_KNOWN, scoresSchema } from "./characters.ts";

const MAX_ABILITIES = 30;

/** The book prints 1/2 and 10+. */
const hitDice = z.preprocess(
  (value, context) => {
    if (typeof value !== "string") return value;
    if (/^\d+([-/.])\d+\1\d|^\d+[-. ]+(jan|feb)|^(jan|feb)[-. ]+\d/i.test(value))
      context.addIssue({ code: "custom", message: `'${value.slice(0, 60)}' is a date, as a spreadsheet makes of 1/2; write 0.5` });
    return value
      .trim()
      .replace(/^(1\s*\/\s*2|½|0?[.,]50*)$/, "0.5")
      .replace(/^(\d+)(\+|,00?)$/, "$1");
  },
  decimal(0, 100).refine((hd) => hd === 0.5 || Number.isInteger(hd), "must be a whole number, or 1/2"),
);

const damages = z.preprocess(
  (value, context) => {
    if (typeof value === "string" && /\d\s*[,/(dx×]/i.test(value))
      context.addIssue({
        code: "custom",
        message: `must be a list with one fixed number for each attack, such as [8, 8, 12], not ${shown(value)}`,
      });
    return value;
  },
  list(whole(0, MAX_DAMAGE), MAX_ATTACKS),
);

const attackName = text().refine(
  (name) => !/^\d/.test(name),
  "must be a name, such as claw; for two attacks, give two numbers, as in damage: [8, 8]",
);

const yards = whole(0, 1000).optional();
const number = whole(0, 100).optional();

// Lazy, since an ability may summon a monster that has abilities.
const monsterFields = () => {
  const abilities = list(
    z.union([text(), abilitySchema], { error: "must be an ability written out, or the name of one to borrow" }),
    MAX_ABILITIES,
  ).optional();
  return {
    monster: text().optional().describe("The monster to start from, from the book or from homebrew."),
    variant: text().optional().describe("Another way in which the book arms it, such as unarmed."),
    id: text().optional(),
    name: text().optional(),
    kind: choice(["monster", "animal", "npc"]).optional(),
    page: whole(1, 9999).optional(),
    hd: hitDice.optional(),
    initiative: number,
    health: whole(1, MAX_HEALTH).optional(),
    healthRoll: amountSchema.transform(String).optional().describe("Dice to roll for its health in each fight."),
    attk: number,
    damage: damages.optional().describe("One number for each attack."),
    attacks: words(attackName).optional().describe("A name for each attack."),
    defense: number,
    magDefense: number,
    ap: whole(0, MAX_DAMAGE).optional(),
    perception: number,
    size: sizeSchema.optional(),
    move: yards,
    fly: yards,
    swim: yards,
    climb: yards,
    burrow: yards,
    dex: whole(-5, 20).optional().describe("An NPC's DEX, for Pinpoint Attack."),
    scores: scoresSchema.optional().describe("Attributes for its tests and spells, in place of half its HD."),
    shieldBonus: number.describe("The part of its Defense that a shield gives."),
    escalationDamage: whole(0, MAX_DAMAGE).optional(),
    tags: words(choice(NATURE_TAGS)).optional(),
    abilities: abilities.describe("Added to those that it has, unless the list is empty or has none in it."),
    without: list(text(), MAX_ABILITIES).optional().describe("Abilities to take away."),
    crit: abilities.describe("none, massive-attack, or an ability."),
  };
};

const ALIASES = {
  extends: "monster",
  hp: "health",
  attack: "attk",
  dmg: "damage",
  def: "defense",
  special: "abilities",
  specials: "abilities",
  init: "initiative",
} as const;

export const monsterEntrySchema: z.ZodType<MonsterEntry> = z.lazy(() => fields(monsterFields(), ALIASES)).meta({ id: "Monster" });

export type GroupEntry = MonsterEntry &
  Partial<NpcEntry & Pick<Group, "count" | "arrives" | "rank" | "named" | "mounted" | "currentHealth">>;

export const groupEntrySchema: z.ZodType<GroupEntry> = z
  .lazy(() =>
    fields(
      {
        ...monsterFields(),
        npc: openChoice(CLASS_IDS).optional().describe("An NPC of this class (pp. 65-66)."),
        ...GEAR_AND_BUILD,
        ...SPELLS_KNOWN,
        count: countSchema.optional().describe("A number, or dice such as 1d6+2."),
        arrives: arrivalSchema.optional().describe("The round in which they join, or what brings them."),
        rank: choice(["front", "back"]).optional(),
        named: flag.optional().describe("No Lethal Attack kills it outright."),
        mounted: flag.optional(),
        currentHealth: whole(1, MAX_HEALTH).optional(),
      },
      { ...ALIASES, class: "npc", animal: "monster" },
    ),
  )
  .meta({ id: "Creatures" });
