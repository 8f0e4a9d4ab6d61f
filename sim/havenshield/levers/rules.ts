// The levers of the rules that are the same for everyone.
import { GRIPS, WEAPON_GROUPS } from "../items/weapon-groups.ts";
import { ATTRIBUTE_BY_ROLL, CLASS_ATTRIBUTE_BY_LEVEL, HIGHEST_ATTRIBUTE, LOWEST_ATTRIBUTE } from "../terms/attributes.ts";
import { BOOK_LADDER } from "../terms/ladder.ts";
import { BATTLE_BONUS, ESCALATION, OUT_OF_ACTION, STANCE_LEVERS } from "./combat.ts";
import { listOf, RUNG, rule, type Settled, someOf, wholeFrom, wholeOr } from "./lever.ts";
import { LUCK_LEVERS, REST_LEVERS, USAGE } from "./resources.ts";

const BY_MAG = listOf(RUNG, 6, "MAG");

export const RULE_LEVERS = {
  pinpoint: {
    margin: rule(
      "Pinpoint Attack's margin",
      "19",
      "How far DEX must be above the foe's HD, or an NPC's DEX. With any, it works on every foe.",
      wholeOr("any", -20, 20, [-4, 3]),
      1,
    ),
    weapons: rule(
      "Pinpoint Attack's weapons",
      "19",
      "The groups of weapons that it works with.",
      someOf(GRIPS),
      GRIPS.filter((grip) => WEAPON_GROUPS[grip].pinpoints),
    ),
  },
  healthSurge: {
    dice: rule("Health Surge's dice", "17", "It heals so many d6, and STA.", wholeFrom(0, 20, [0, 4]), 1),
    bonus: rule("Health Surge's bonus", "", "Added to what it heals.", wholeFrom(-100, 100, [0, 10]), 0),
    perLevel: rule("Health Surge for each level", "", "Added to what it heals, for each level.", wholeFrom(0, 20, [0, 3]), 0),
  },
  ladder: rule(
    "Damage ladder",
    "45",
    "Every rung from the foot. A rung adds up L, H, 2 (both dice), max, double max and points; the last may be fatal blow. Classes and spells keep their places in it.",
    listOf(RUNG, 40),
    [...BOOK_LADDER],
  ),
  spellDamage: {
    single: rule("Spell damage to one target", "51", "A rung for each MAG.", BY_MAG, BOOK_LADDER.slice(2, 8)),
    area: rule("Spell damage to an area", "51", "A rung for each MAG.", BY_MAG, BOOK_LADDER.slice(1, 7)),
    blast: rule("Magic Blast's damage", "50", "Its rung of the ladder.", RUNG, "H"),
  },
  attributeRolls: rule(
    "Attribute rolls",
    "24",
    "The attribute that each roll from 2 to 12 gives.",
    listOf(wholeFrom(-5, 20), 11, "roll from 2 to 12"),
    ATTRIBUTE_BY_ROLL.slice(2),
  ),
  classAttribute: rule("Class attribute", "25", "COM, SKI or MAG at each level.", listOf(wholeFrom(1, 6), 10, "level"), [
    ...CLASS_ATTRIBUTE_BY_LEVEL,
  ]),
  // The book mentions point-buy in its foreword, and gives no rule for it.
  pointBuy: {
    points: rule(
      "Points for attributes",
      "",
      "In place of the rolls: each point raises an attribute by 1. The rolls are worth about 10.",
      wholeOr("rolled", 0, 100, [6, 14]),
      "rolled",
    ),
    lowest: rule("Attributes start at", "", "Before any point is spent.", wholeFrom(LOWEST_ATTRIBUTE, HIGHEST_ATTRIBUTE, [-1, 1]), 0),
    highest: rule(
      "Attributes are bought up to",
      "",
      "Before the race's bonuses.",
      wholeFrom(LOWEST_ATTRIBUTE, HIGHEST_ATTRIBUTE, [2, 6]),
      4,
    ),
  },
  escalation: ESCALATION,
  battleBonus: BATTLE_BONUS,
  stances: STANCE_LEVERS,
  outOfAction: OUT_OF_ACTION,
  rests: REST_LEVERS,
  usage: USAGE,
  luck: LUCK_LEVERS,
};

export type RuleValues = Settled<typeof RULE_LEVERS>;
