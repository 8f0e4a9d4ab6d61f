// The levers of the rules that are the same for everyone.
import { GRIPS, WEAPON_GROUPS } from "../items/weapon-groups.ts";
import { ATTRIBUTE_BY_ROLL, CLASS_ATTRIBUTE_BY_LEVEL } from "../terms/attributes.ts";
import { BOOK_LADDER } from "../terms/ladder.ts";
import { MAX_DAMAGE, MAX_ROUNDS } from "../terms/limits.ts";
import { listOf, RUNG, rule, type Settled, someOf, wholeFrom, wholeOr } from "./lever.ts";

export const ESCALATION = {
  die: rule("Escalation die", "45", "The sides of the die that is rolled as each round ends.", wholeFrom(1, 100, [4, 12]), 6),
  schedule: rule(
    "Escalation schedule",
    "",
    "The rounds at whose end it escalates, in place of the die.",
    listOf(wholeFrom(1, MAX_ROUNDS), MAX_ROUNDS),
    undefined,
  ),
  startCount: rule("Count at the start", "45", "The die must show the count or less.", wholeFrom(0, 100, [0, 4]), 1),
  reset: rule("Count after an escalation", "45", "With never, the count stays where it is.", wholeOr("never", 0, 100, [0, 4]), 1),
  cap: rule("Highest step", "45", "Abilities still fire at each escalation past it.", wholeOr("none", 0, 100, [0, 6]), "none"),
  partySteps: rule("Rungs for each step", "45", "How far each step takes the characters up the ladder.", wholeFrom(0, 10, [0, 2]), 1),
  foeDamage: rule(
    "Foes' Dmg for each step",
    "45-46",
    "What a stat block gains for each step, in place of the escalationDamage ruling.",
    wholeFrom(0, MAX_DAMAGE, [0, 8]),
    4,
  ),
};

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
  escalation: ESCALATION,
};

export type RuleValues = Settled<typeof RULE_LEVERS>;
