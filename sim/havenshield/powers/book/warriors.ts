import { condition, on, save } from "../../bestiary/book/patterns.ts";
import type { HarmTag } from "../../terms/tags.ts";
import type { Effect } from "../../vocabulary/effects.ts";
import type { Action, Power } from "../power.ts";
import {
  act,
  anyonesPower,
  BARE_HANDED,
  DOUBLE_MAX,
  dabbles,
  does,
  epic,
  IN_LIGHT_ARMOR,
  ifSelf,
  outsideFights,
  power,
  traits,
  UNARMORED,
} from "./patterns.ts";

// The Warrior's and the Rogue's powers, pp. 17-21, and the races', pp. 10-13.

const MIRACLE = outsideFights("Once a month, and what it does is the GM's to say.");

export const miracle = (of: string[]): Power => power(of, "Miracle", 59, MIRACLE);

export const REBUKING: Action = {
  target: "enemies",
  where: { is: ["undead", "demon"] },
  do: [condition("rebuked", { type: ["rebuke"], status: ["idle"], rounds: "1d6", until: ["hit"] })],
};
export const REBUKE_NOTE = "The book never says what a Rebuke does. Those rebuked cower (ruling rebuke).";

const arrow = (...more: HarmTag[]): Effect => ({ damage: "1d6+per+bow", type: ["weapon", "ranged", "piercing", ...more] });

export const WARRIOR_POWERS: Power[] = [
  // This and Pinpoint Attack get their words from built-in.ts.
  power("warrior", "Health Surge", 17, {}),

  power("barbarian", "Natural Armor", 17, traits({ if: UNARMORED, modify: { ap: "com" } })),
  power("barbarian", "Rage", 17, {
    perDay: "level/2",
    note: "Without a rest afterwards, the Barbarian has Disadvantage on physical rolls.",
    ...does({ takes: "free" }, condition("raging", { status: ["raging"], modify: { step: 1 }, rounds: "1d6+sta" })),
  }),
  power("barbarian", "Ancient Spirits", 17, {
    perDay: 1,
    actions: [act({ target: "enemy", touch: true }, { strike: "weapon", sure: true, type: ["magic"] }), { reaction: ["pass-save"] }],
  }),
  epic(
    "barbarian",
    "Devastating Blow",
    17,
    traits(on("crit", { instead: true, if: { lethal: false } }, { ...DOUBLE_MAX, ignoresAp: true }, { change: { ap: -2 } })),
  ),

  power("guardian", "Lend Shield", 18, {
    perRound: "1+level/6",
    note: "Each ally has it once in a round.",
    actions: [{ reaction: ["lend-shield"], if: ifSelf({ is: ["shielded"] }), within: 5 }],
  }),
  power("guardian", "Sunder Shield", 18, {
    note: "Kept for a blow that would drop someone.",
    actions: [{ reaction: ["sunder-shield"], if: ifSelf({ is: ["shielded"] }), within: 5 }],
  }),
  power("guardian", "Guardian Spells", 18, dabbles("armor", "disarm", "minor-heal", "shield", "ward")),
  epic("guardian", "Retribution", 18, {
    perFight: 1,
    rules: [on("ally-struck", { within: 5, if: { dealt: { min: 1 } } }, { strike: "weapon", sure: true, times: 0, deals: "2*dealt" })],
  }),

  power("knight", "Knightly Order", 18, outsideFights("Once a month, other Knights come to help with a quest. Add them as allies.")),
  power("knight", "Knight's Resolve", 18, { perFight: 1, actions: [{ reaction: ["reroll-attack", "reroll-defense", "reroll-save"] }] }),
  power("knight", "Squire", 18, {
    level: 4,
    note: "A level 1 NPC Warrior (p. 66) with a long sword, heavy mail and a heavy shield.",
    rules: [
      {
        companion: {
          name: "Squire",
          kind: "npc",
          hd: 1,
          health: 15,
          attk: 10,
          damage: [9],
          attacks: ["long sword"],
          defense: 11,
          shieldBonus: 3,
          ap: 4,
          move: 8,
          dex: 1,
          crit: ["massive-attack"],
        },
      },
    ],
  }),
  epic("knight", "Knight's Strike", 18, { perFight: 1, ...does({ takes: "free", target: "enemy", touch: true }, DOUBLE_MAX) }),

  power("monk", "Monk's Body", 18, traits({ if: UNARMORED, modify: { ap: "com" } }, { if: BARE_HANDED, modify: { step: 1 } })),
  power("monk", "Split Attack", 18, {
    note: "Each of the two has an Attack Roll of its own.",
    ...does(
      { if: { ...BARE_HANDED, enemies: { min: 2 } }, target: "enemy", touch: true },
      { strike: "weapon", steps: -1 },
      { target: "another", within: 0, do: [{ strike: "weapon", steps: -2 }] },
    ),
  }),
  power("monk", "Monk Spells", 18, dabbles("disarm", "hide", "minor-heal", "resist")),
  epic("monk", "Monk's Step", 18, { perFight: 1, ...does({ takes: "free", target: "enemy" }, { strike: "weapon", easy: true }) }),

  power("paladin", "Paladin's Rebuke", 18, { perDay: "com", note: REBUKE_NOTE, actions: [{ ...REBUKING, hd: "level+1d6" }] }),
  power("paladin", "Paladin Spells", 18, dabbles("light", "minor-heal", "shield", "true-strike")),
  epic("paladin", "Divine Strike", 19, {
    perFight: 1,
    ...does({ target: "enemies", within: 30 }, { damage: "str", dice: "both", type: ["magic"], ignoresAp: true }),
  }),

  power(["ranger", "scout"], "Tracking", 19, outsideFights("Follows a trail over long distances.")),
  power("ranger", "Animal Companion", 19, {
    level: 4,
    note: "The book does not say which animal. It is a wolf.",
    rules: [{ companion: { monster: "wolf" } }],
  }),
  power(["ranger", "scout"], "Quick Reload", 19, traits({ if: IN_LIGHT_ARMOR, reloadsFree: true })),
  epic(["ranger", "scout"], "Volley", 19, {
    perFight: 1,
    ...does(
      { drawsBow: true, target: "enemies", within: 40, against: "defense", bonus: "dex+com+bow", count: "level", spread: true },
      { if: { bowIs: ["magic"] }, so: [arrow("magic")], else: [arrow()] },
    ),
  }),
];

export const PARALYSING_DOSE: Effect = save(
  { sta: 13 },
  condition("going numb", {
    type: ["poison"],
    rounds: "1d6",
    finally: [condition("paralysed", { type: ["poison"], status: ["helpless"], cureDn: 13 })],
    cureDn: 13,
  }),
);

export const ROGUE_POWERS: Power[] = [
  power("rogue", "Pinpoint Attack", 19, {}),

  power(
    ["assassin", "alchemist"],
    "Brewing",
    19,
    outsideFights(
      "Makes poisons, or potions. A generated character carries some (ruling brewedDoses); a sheet lists its own among the items.",
    ),
  ),
  power("assassin", "Assassinate", 19, {
    perFight: 1,
    status: "partial",
    note: "The Assassin makes no Sneak check alone. It takes a foe that is surprised, prone or asleep in round 1.",
    ...does(
      { if: { round: { max: 1 } }, target: "enemy", touch: true, where: { has: ["surprised", "prone", "asleep"] } },
      { strike: "weapon", sure: true, best: true },
    ),
  }),
  power("assassin", "Assassin Spells", 19, dabbles("detect-magic", "hide", "minor-illusion")),
  epic("assassin", "Poison Dart", 19, {
    perFight: 1,
    note: "The poison is Assassin's Tongue (p. 37).",
    ...does({ takes: "free", target: "enemy" }, PARALYSING_DOSE),
  }),

  power("bard", "Bard Spells", 20, { perDay: "level", rules: [{ if: IN_LIGHT_ARMOR, casts: { known: "minor", level: "level/2" } }] }),
  power("bard", "Bard School", 20, {
    level: 5,
    perDay: "level",
    rules: [{ if: IN_LIGHT_ARMOR, casts: { known: "schools", level: "level/2", addsMag: true } }],
  }),
  power("bard", "Sway", 20, outsideFights("Once a month, talks a crowd into something.")),
  epic("bard", "Fatal Song", 20, {
    perDay: 1,
    note: "The one thing asked is the worst that the book allows.",
    ...does({ target: "enemy" }, { takeOut: "dead", type: ["charm"] }),
  }),

  power("scout", "Scout's Hiding", 20, dabbles("hide")),

  power("spy", "Spycraft", 20, outsideFights("Rerolls, disguises and the gathering of information.")),
  epic("spy", "Perfect Disguise", 21, outsideFights("Changes looks, voice and scent.")),

  power("thief", "Thief's Luck", 21, { perDay: 1, actions: [{ reaction: ["reroll-attack", "reroll-defense", "reroll-save"] }] }),
  power(["thief", "treasure-hunter"], "Eye for Treasure", 21, outsideFights("Takes the most that a roll for treasure could give.")),
  power("thief", "Evade Pursuers", 21, {
    perDay: 1,
    note: "When the party is caught, the Thief alone gets away.",
    actions: [{ reaction: ["evade"] }],
  }),
  epic("thief", "Epic Pinpoint Attack", 21, {
    note: "The dice are doubled and the bonus then added, as the book explains double damage on p. 75.",
    perFight: 1,
    ...does({ target: "enemy", touch: true }, { strike: "weapon", times: 2, ignoresAp: true }),
  }),

  power("treasure-hunter", "Trap Lore", 21, outsideFights("Finds out where treasure lies, and doubles SKI to disarm traps.")),
  epic("treasure-hunter", "Detect Treasure", 21, outsideFights("Senses the most valuable thing nearby.")),
];

export const COMMON_POWERS: Power[] = [
  power("stoneborn-dwarf", "Magic Resistance", 10, {
    note: "A Sun Dwarf has been above ground long enough to lose it (ruling sunDwarvesResist).",
    ...traits({ resist: { to: ["magic", "spell"], unless: ["weapon"], takes: 0.5 } }),
  }),
  power("gnome", "Gnome Spells", 13, dabbles("detect-magic", "disguise", "hide", "magic-hand", "minor-illusion")),
  power(
    ["gnome", "tawarwaith-elf"],
    "Small Companion",
    12,
    outsideFights("The race's table may give a familiar or a small animal, with no stat block. Add one as an ally if it fights."),
  ),
  anyonesPower("Grapple", 48, {
    note: "Only a character whose priorities or powers name it thinks of it.",
    ...does({ target: "enemy", touch: true }, { handler: "grapple" }),
  }),
];
