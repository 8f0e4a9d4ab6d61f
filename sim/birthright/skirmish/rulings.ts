import { options, rulingsOf, type Settings, yesOrNo } from "../../switches.ts";
import type { Ruling } from "../../system.ts";
import { fixed, inferred, invented, outside } from "../rulings.ts";

/** A result lists these only where they are given, or where a mount or a bard takes part. */
const OCCASIONAL = {
  mountTargets: {
    occasional: true,
    ...invented.options(
      "",
      "Whom one attacks, of a rider and its mount. By its tactics, a side that picks at random or spreads takes either, and any other the rider.",
      ["by-tactics", "rider", "mount"],
    ),
  },
  courage: {
    occasional: true,
    ...outside.options("", "When a bard's song takes hold: once it has been heard for a round, or as it begins.", [
      "next-round",
      "at-once",
    ]),
  },
};

export const SKIRMISH_SWITCHES = {
  errata: options("51-59", "The stat blocks as printed, or with their arithmetic corrected by the 3.0 rules.", ["printed", "corrected"]),
  defenceCheck: yesOrNo("61", "House rule: the party rolls to defend, in place of the foes' attack rolls.", false),
  defenceTie: inferred.options(
    "61",
    "Whom a tied defence check favours. The book's sign is unreadable, and only the first keeps the odds.",
    ["defender", "attacker"],
  ),
  woundPoints: yesOrNo("61", "House rule: characters and named foes have wound points below 0 hit points, in place of dying.", false),
  partialFirstRound: yesOrNo("61", "House rule: everyone has only a partial action in the first round.", false),
  fixedHp: yesOrNo("60", "House rule: after the first, a character's hit dice give their average, rounded down.", false),
  revisedRanger: yesOrNo("62", "The ranger with a d8, good Reflex and bonus feats, in place of two-weapon fighting.", false),
  levelAdjustment: yesOrNo("14", "Whether a great bloodline takes the place of one of a character's levels.", true),
  wrath: invented.options("17", "What sets off Divine Wrath, which the book leaves to the referee.", ["half-health", "at-once", "never"]),
  newBloodlines: yesOrNo("21", "Whether what scions cannot absorb of a slain one's bloodline may enter the unblooded.", false),
  usurpationScale: inferred.options(
    "21",
    'The "bloodline strength" that limits what a scion absorbs: the Bloodline score, or twice that.',
    ["score", "double"],
  ),
  initiative: outside.options("", "Who acts first.", ["rolled", "party-first", "foes-first"]),
  flatFooted: outside.yesOrNo("", "Whether one who has not yet acted goes without a Dexterity bonus.", true),
  flanking: yesOrNo("61", "Whether two who fight the same foe flank it from their second round.", true),
  opportunityAttacks: outside.yesOrNo("", "Whether closing on a longer reach, or fleeing, draws an attack.", true),
  outAtZero: outside.yesOrNo("", "Whether 0 hit points is out of the fight, and not just disabled.", false),
  massiveDamage: outside.yesOrNo("", "Whether 50 damage at once kills, unless a Fortitude save makes DC 15.", true),
  naturalSaves: outside.yesOrNo("", "Whether a saving throw always fails on a 1 and succeeds on a 20.", false),
  areas: invented.options(
    "",
    "Whom an area catches once the ranks have met: half of the enemy, rounded up, or all. It has its own limit too.",
    ["half", "all"],
  ),
  fled: invented.options("", "Whether the frightened come back once their fear ends, and the fight waits for them, or are gone.", [
    "return",
    "gone",
  ]),
  afterWipe: invented.options("", "Whether, after a wipe, the fallen are left to their own rolls, or killed.", ["roll", "die"]),
  maxRounds: { ...invented.number("", "A skirmish that lasts longer is a draw.", 50, 1, 200), others: () => [] },
  ...OCCASIONAL,
};

type Occasional = keyof typeof OCCASIONAL;
export type SkirmishRules = Omit<Settings<typeof SKIRMISH_SWITCHES>, Occasional> & Partial<Settings<typeof OCCASIONAL>>;

/** With the default of each occasional ruling that has an occasion. */
export function rulesFor(rules: SkirmishRules, occasions: Record<Occasional, boolean>): SkirmishRules {
  const defaults = Object.entries(OCCASIONAL).flatMap(([key, { fallback }]) => (occasions[key as Occasional] ? [[key, fallback]] : []));
  return { ...Object.fromEntries(defaults), ...rules };
}

export const SKIRMISH_RULINGS: readonly Ruling[] = [
  ...rulingsOf(SKIRMISH_SWITCHES),
  fixed("combat", "outside", "2", "3.0", "The book presupposes the third edition's combat, classes, feats, gear and spells."),
  fixed(
    "ranks",
    "invented",
    "",
    "two a side",
    "There is no grid. The back rank is 15 feet behind; melee reaches it past three attackers for each in front. Eight can fight one Medium foe.",
  ),
  fixed(
    "classPowers",
    "inferred",
    "56-59",
    "in play",
    "A named foe has the powers of its race and classes, though its block does not list them.",
  ),
  fixed("goblinKin", "inferred", "54", "as goblins", "Hobgoblins and bugbears have a goblin's scores, and the saves of their Hit Dice."),
  fixed("fear", "inferred", "17", "cause fear", '"Subject to Fear" is the blood ability: flight for 1d4 rounds, for those of up to 5 HD.'),
  fixed("greatBonus", "inferred", "15", "no limit", "The book limits the Bloodline bonus of minor and major abilities only."),
  fixed("swallowed", "invented", "57", "a small blade", "Whoever is swallowed has a blade of 1d4 to cut a way out with."),
  fixed(
    "shadowForm",
    "invented",
    "20",
    "withdraws",
    "A shadow can harm nothing, so a scion takes the form to leave the fight, at a quarter of its hit points.",
  ),
  fixed("lastOneStanding", "invented", "19", "beaten", "A side is beaten when its last one falls, though Invulnerability would raise it."),
  fixed(
    "crush",
    "outside",
    "51",
    "a Reflex save",
    "The dragon's crush is saved against, as in 3.0, though its block gives it an attack bonus.",
  ),
  fixed(
    "gorgonsGaze",
    "inferred",
    "56",
    "not met",
    "He need not meet a victim's eyes, so a side that averts them only avoids his +2, at no cost.",
  ),
  fixed(
    "arrows",
    "invented",
    "",
    "as the bow",
    "A magic bow comes with arrows that pass damage reduction as it would, and add nothing more.",
  ),
  fixed("conversionTie", "invented", "21", "the scion", "A tied Bloodline check keeps the scion's derivation."),
  fixed(
    "animals",
    "invented",
    "",
    "do not count",
    "A side is beaten when only its animals stand. They do not bleed, nobody tends them, and the damage that they deal is their master's.",
  ),
  fixed(
    "riders",
    "invented",
    "",
    "trained",
    "A generated rider has all the ranks in Ride that its class allows. Every mount is trained for war, has a military saddle, and is guided with the knees without a check.",
  ),
  fixed(
    "unhorsed",
    "invented",
    "",
    "stays on foot",
    "A mount leaves the fight once its rider is off it or down. A rider gets off one that cannot act, and falls from one that drops or bolts.",
  ),
  fixed(
    "lance",
    "invented",
    "",
    "for the charge",
    "A rider takes up its lance only to charge, and closes to its mount's reach. Changing back to its own weapon takes a move.",
  ),
  fixed(
    "rideBy",
    "invented",
    "",
    "unless caught",
    "With no map, Ride-By Attack spares the rider its target's attack of opportunity, and lets it charge again if no foe has come at it or its mount.",
  ),
  fixed(
    "pace",
    "invented",
    "",
    "with the foot",
    "A rider or a companion keeps pace with the slowest of its front rank, and charges only when that one is within a move and a charge of the foe.",
  ),
  fixed(
    "song",
    "inferred",
    "5",
    "an action",
    "A bard spends an action to begin inspiring courage, and does not inspire itself. A spell ends the song, which lingers for five rounds.",
  ),
  fixed(
    "companion",
    "invented",
    "5",
    "by level",
    "A druid has a wolf, a black bear from level 3, a brown bear from 6 and a dire bear from 12.",
  ),
  fixed(
    "eriksWeapons",
    "inferred",
    "5",
    "trained",
    "A druid who is not an elf is Erik's, and is trained in the axes that the book allows it.",
  ),
];
