import { condition } from "../../bestiary/book/patterns.ts";
import { SCHOOLS } from "../../terms/schools.ts";
import type { Guard } from "../../vocabulary/types.ts";
import type { Power } from "../power.ts";
import { act, attacksOf, BARE_HANDED, DIES, DOUBLE_MAX, does, epic, ifSelf, outsideFights, power, traits, UNARMORED } from "./patterns.ts";
import { miracle, REBUKE_NOTE, REBUKING } from "./warriors.ts";

// The Mage's powers, pp. 21-23.

const ON_HOLY_GROUND: Guard = { scene: ["holy-ground"] };
const AS_AN_ELEMENTAL = "in an elemental's form";
const GREATER_ELEMENTAL = { attacks: ["slam"], attk: 13, damage: [25] };

export const MAGE_POWERS: Power[] = [
  power("mage", "Magic Use", 21, traits({ casts: { known: "minor" } }, { casts: { known: "schools", usage: true } })),
  power("mage", "Rituals", 59, outsideFights("Plague and Resurrection take days.")),
  power("mage", "Blood Magic", 60, {
    note: "With bloodMagic in the entry: +1 to Spellcasting Rolls for each 10 health taken, a Usage Point for each death, and no critical failures.",
  }),
  miracle(["paladin", "mystic", "priest"]),

  power("alchemist", "Hardened to Poison", 22, traits({ savesWell: ["poison"] })),
  epic("alchemist", "Improvised Brewing", 22, outsideFights("Makes almost any potion from whatever is at hand.")),

  power("arcanist", "Favored School", 22, traits({ empowers: { schools: ["favored"], levels: 2 } }, { savesWell: ["favored"] })),
  epic("arcanist", "Far Casting", 22, traits({ empowers: { schools: ["favored"], anyRange: true } })),

  power(
    "cleric",
    "Cleric's Arms",
    22,
    traits({ trains: { armor: "heavy-mail", weapons: ["club", "mace", "hammer", "staff"] } }, { modify: { step: 1 } }),
  ),
  power("cleric", "Cleric's Rebuke", 23, {
    aliases: ["Rebuke"],
    perDay: "mag",
    note: REBUKE_NOTE,
    actions: [{ ...REBUKING, hd: "level+1d6" }],
  }),
  epic("cleric", "Smite", 23, {
    note: "The Cleric swings for it when it is worth more than a spell. Only a hit spends it.",
    ...does(
      { if: ifSelf({ lacks: ["out of Smites"] }), target: "enemy", touch: true },
      {
        strike: "weapon",
        times: 0,
        deals: 0,
        onHit: [
          { if: { victim: { levelsBelow: { above: 0 } } }, so: [DIES], else: [{ ...DOUBLE_MAX, ignoresAp: true }] },
          { target: "self", do: [condition("out of Smites")] },
        ],
      },
    ),
  }),

  power(
    "druid",
    "Druid's Arms",
    23,
    traits(
      { trains: { armor: "heavy-leather", weapons: ["club", "staff"] } },
      { if: ifSelf({ is: ["wooden-weapon"] }), modify: { step: 1 } },
    ),
  ),
  power("druid", "Woodland Casting", 23, traits({ if: { scene: ["forest"] }, empowers: { schools: ["nature"], levels: 2 } })),
  epic("druid", "Elemental Form", 23, {
    perDay: 1,
    status: "partial",
    note: "The Druid has a Greater Elemental's slam and AP (p. 155) and casts no spells, but not its health, size, Defense or special attacks.",
    actions: [
      act({}, condition(AS_AN_ELEMENTAL, { status: ["silenced"], modify: { ap: 5 } })),
      act({ name: "slam", follows: AS_AN_ELEMENTAL, target: "enemy", touch: true }, ...attacksOf(GREATER_ELEMENTAL)),
    ],
  }),

  power("mystic", "Mystic's Body", 23, traits({ if: UNARMORED, modify: { ap: "mag" } }, { if: BARE_HANDED, modify: { step: 2 } })),
  epic("mystic", "Mystic's Step", 23, { perFight: 1, ...does({ takes: "free" }, { act: true }) }),

  power(
    "priest",
    "Holy Ground",
    23,
    traits(
      { if: ON_HOLY_GROUND, empowers: { schools: ["heal", "holy", "protection"], levels: 2, sure: true } },
      { if: ON_HOLY_GROUND, empowers: { schools: [...SCHOOLS], free: true } },
    ),
  ),
  power("priest", "Priest's Rebuke", 23, {
    perDay: "mag",
    note: REBUKE_NOTE,
    actions: [
      { ...REBUKING, if: { not: ON_HOLY_GROUND }, hd: "level+1d6" },
      { ...REBUKING, if: ON_HOLY_GROUND, hd: "2*level+2d6" },
    ],
  }),
  epic("priest", "Mass Healing", 23, {
    perDay: 1,
    ...does({ if: ON_HOLY_GROUND, target: "allies", within: "10*level" }, { heal: "victim.maxHealth" }, { cure: 100 }),
  }),
];
