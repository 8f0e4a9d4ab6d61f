import type { z } from "zod";
import { fields } from "../../schema.ts";
import { limit, number, options, rulingsOf, type Settings, schemaOf, yesOrNo } from "../../switches.ts";
import { USUAL_DOSES } from "../items/gear-preset.ts";
import { MAX_DAMAGE, MAX_PER_SIDE, MAX_ROUNDS } from "../terms/limits.ts";
import { MONSTER_SWITCHES } from "./monster-rulings.ts";

export const SWITCHES = {
  escalation: options("45", "When a fight escalates. Off stops it from any cause.", ["rolled", "off", "every-round"]),
  escalationDamage: number("45-46", "What each escalation adds to a foe's Dmg. A foe may carry its own.", 4, 0, MAX_DAMAGE),
  escalationApplies: options(
    "45-46",
    "Which of a foe's damage gets that bonus: each attack of its routine, the first, or its specials too.",
    ["each-attack", "first-attack", "all-damage"],
  ),
  maxPlusTwo: options("45", "The ladder's max+2: 12 and both dice, or a flat 14.", ["both-dice", "flat"]),
  fatalBlows: options(
    "45",
    "Who deals fatal blows. With both, foes' hits drop anyone from the sixth escalation; with never, the ladder stops at double max.",
    ["party", "both", "never"],
  ),
  lethalKills: options(
    "46",
    "Whom a Lethal Attack kills outright, by HD against the attacker's level. Never a foe that is marked as named.",
    ["lower-hd", "up-to-level", "never"],
  ),
  criticalFail: options("45, 119", "What a critically failed Defense Roll brings.", ["monster-crit", "double-damage", "normal-hit"]),
  minimumDamage: number("44", "The least that a hit deals after AP.", 0, 0, 1),
  primaryAdvantage: options("16, 25", "Where a Primary Attribute gives Advantage. The worked attack on p. 6 rolls two dice.", [
    "skill-tests",
    "all-rolls",
  ]),
  initiative: options("44", "How often Initiative is rolled.", ["once", "each-round"]),
  spellsEscalate: yesOrNo("45, 51", "Whether spell damage climbs the ladder. Healing never does.", true),
  armorStopsSpecials: options(
    "32",
    "Which specials AP reduces. Physical leaves out poison, drains, harm to the mind, and what the text says ignores AP.",
    ["physical", "none"],
  ),
  healingRevives: yesOrNo("41, 46", "Whether ordinary healing raises a character who is Out of Action.", false),
  minorSpellLimit: limit("49", "Minor Spells that a Mage may cast in a day, Magic Blast included.", "none", 0, 1000),
  summonsSummon: yesOrNo("171", "Whether summoned creatures summon in their turn.", false),
  afterWipe: options("46", "Whether, after a wipe, the fallen roll on the Out of Action table or die.", ["roll", "die"]),
  attackersPerTarget: limit("", "How many may attack one target in melee in a round.", "unlimited", 1, MAX_PER_SIDE),
  startingHealth: options("16", "A generated character's beginning health.", ["rolled", "maximum"]),
  brewedDoses: number(
    "19, 22",
    "Doses that a generated Assassin carries of Assassin's Tongue and of Darkbrew, and an Alchemist of healing potion and of Darkbrew.",
    USUAL_DOSES,
    0,
    10,
  ),
  errata: options("120-221", "Whether misprinted numbers in the bestiary are corrected.", ["corrected", "printed"]),
  // The lab's own limit, and no reading of the book, so `sensitivity` tries no other.
  maxRounds: { ...number("", "The round after which a fight is a draw.", 100, 1, MAX_ROUNDS), others: () => [] },
  ...MONSTER_SWITCHES,
  sizeEdges: options("47", "Whether a gap in size changes only Attack Rolls, or a character's Defense Rolls too.", ["attacks", "both"]),
  deadSpeech: options("56", "Whom the victim of Dead Speech attacks in its rage: anyone at random, its enemies as before, or nobody.", [
    "anyone",
    "enemies",
    "nobody",
  ]),
  rebuke: options("18, 23", "What the rebuked do: cower for 1d6 rounds or until hit, or flee for good under parting blows.", [
    "cower",
    "flee",
  ]),
  blessings: options(
    "53, 55",
    "Blessings and Omens together: the greater counts, they add up, or they add up and reach Spellcasting Rolls against a Defense too.",
    ["greater", "add-up", "add-up-on-spells"],
  ),
  weaponOfFaith: options("44, 54", "What Weapon of Faith adds to its Attack Roll: STR as any melee weapon does, or KNO and MAG.", [
    "str",
    "spellcasting",
  ]),
  repeatSummons: yesOrNo(
    "53-58",
    "Whether a summoning spell that has worked can be cast again in the same fight. The book sets no limit.",
    true,
  ),
  friendObeys: options("58", "Whether what Come Forth Friend brings obeys. If not, it takes no part.", ["always", "half-the-time"]),
  elvesRaised: yesOrNo("12, 54", "Whether You're Not Dead Yet works on a dead Elf, and not only on one who is down.", false),
  sunDwarvesResist: yesOrNo("10-11", "Whether Sun Dwarves still halve magic damage, as in their first five years above ground.", false),
  breakingFree: options("144, 188", "What it costs to try to break a hold, where the book does not say.", ["free", "full-action"]),
};

export type Rules = Settings<typeof SWITCHES>;
export const rulesSchema = schemaOf(SWITCHES);

/** These shape who the characters are and what their powers do, so they hold for a whole day. */
export const RULINGS_OF_THE_DAY = [
  ...["startingHealth", "brewedDoses", "errata", "minorSpellLimit", "sunDwarvesResist", "elvesRaised", "deadSpeech", "rebuke"],
  ...["blessings", "weaponOfFaith", "repeatSummons", "friendObeys"],
];

/** What one encounter of a day changes. */
export const ownRulesSchema = fields(
  Object.fromEntries(Object.entries(SWITCHES).map(([key, { schema, about }]) => [key, schema.optional().describe(about)])),
) as z.ZodType<Partial<Rules>>;

export const RULINGS = rulingsOf(SWITCHES);
