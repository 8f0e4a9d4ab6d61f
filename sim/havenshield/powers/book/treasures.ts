import { titleCase } from "../../../names.ts";
import { condition, immune, on, unstoppable } from "../../bestiary/book/patterns.ts";
import { ARMOR, type ArmorId } from "../../items/armor.ts";
import type { School } from "../../terms/schools.ts";
import type { Guard, Rule } from "../../vocabulary/types.ts";
import type { Power } from "../power.ts";
import { act, BARE_HANDED, DIES, does, halves, ifSelf, item, outsideFights, traits, UNDEAD } from "./patterns.ts";

// Magic armour, weapons, rings, staffs, wands and other items, pp. 74-79.

const HOLY = ["cleric", "paladin", "priest"];
const AGAINST_UNDEAD: Guard = { victim: UNDEAD };
const IS_HOLY: Guard = ifSelf({ calling: HOLY });
const PLUS_ONE = { attk: 1, damage: 1 };
const twoLevelsIn = (school: School): Rule => ({ empowers: { schools: [school], levels: 2 } });
const VANISH = does({ takes: "fast" }, condition("invisible", { status: ["invisible"] }));
const COMMANDED = condition("commanded", { status: ["controlled"] });

const mithril = (like: ArmorId): Power =>
  item(`Mithril ${titleCase(like)}`, 74, { armor: { like, ap: ARMOR[like].ap + 1, penalty: ARMOR[like].penalty - 1 } });

const ARMOR_AND_SHIELDS: Power[] = [
  item("Dragonwall Shield", 74, {
    shield: { like: "medium" },
    note: "Those within 5 yards are the bearer's own rank.",
    rules: [
      { if: { victim: { is: ["dragon"] } }, add: { defense: 2 } },
      on(
        "round",
        { target: "side", within: 5, if: { facing: ["dragon"] }, where: { lacks: ["behind the Dragonwall"] } },
        condition("behind the Dragonwall", { resist: { to: ["dragon"], unless: ["weapon", "spell"], takes: 0 }, until: ["source-dies"] }),
      ),
    ],
  }),
  item("Elven Chain", 74, {
    armor: { like: "light-mail", ap: 4, penalty: 0 },
    of: ["warrior", "rogue"],
    rules: [{ trains: { armor: "light-mail" } }],
  }),
  item("Frost Shield", 74, { shield: { like: "heavy", penalty: 0 }, rules: [halves("cold")] }),
  item("Holy Mail", 74, {
    armor: { like: "heavy-mail", ap: 5, penalty: 1 },
    rules: [
      { if: AGAINST_UNDEAD, disadvantage: "combat" },
      { if: { facing: ["undead"] }, ...twoLevelsIn("heal") },
      on(
        "round",
        { target: "self", if: { facing: ["undead"], not: { scene: ["hallowed"] } } },
        { scene: "hallowed" },
        { scene: "holy-ground" },
      ),
    ],
  }),
  ...(["light-mail", "heavy-mail", "light-plate", "heavy-plate"] as const).map(mithril),
];

const WEAPONS_OF_NOTE: Power[] = [
  item("Axe of Storms", 75, {
    weapon: "battle-axe +2",
    of: ["warrior", "dwarf"],
    perDay: "sta",
    rules: [immune("electric", "sonic"), { casts: { spells: ["elemental-storm"], element: "air", safe: true } }],
  }),
  item("Deadscourge", 75, {
    weapon: "morning-star",
    rules: [
      { if: ifSelf({ calling: ["warrior", ...HOLY] }), modify: PLUS_ONE },
      { if: IS_HOLY, modify: PLUS_ONE },
      { if: { ...IS_HOLY, ...AGAINST_UNDEAD }, add: { attk: 1, damage: 4 } },
      on("hit", { instead: true, if: IS_HOLY, where: { ...UNDEAD, levelsBelow: { above: 0 } } }, DIES),
    ],
  }),
  item("Dwarven Hammer", 75, {
    weapon: "warhammer",
    of: ["dwarf"],
    rules: [{ modify: PLUS_ONE }],
    actions: [act({ name: "throw", target: "enemy", within: 10 }, { strike: "weapon", type: ["ranged"] })],
  }),
  item("Mace of Holy Might", 75, {
    weapon: "mace",
    of: HOLY,
    note: "The wielder is taken to serve its god. The bestiary marks no aberrations.",
    rules: [{ modify: PLUS_ONE }, { if: { victim: { is: ["undead", "demon"] } }, add: { attk: 2, damage: 2 } }],
  }),
  item("Shieldbane", 75, {
    weapon: "bastard-sword +1",
    actions: [
      act(
        { target: "enemy", touch: true, where: { is: ["shielded"], lacks: ["shieldless"] } },
        { strike: "weapon", times: 0, deals: 0, onHit: [condition("shieldless", { modify: { defense: "-victim.shield" } })] },
      ),
    ],
  }),
  item("Wyrmslayer", 75, {
    weapon: "two-handed-sword +3",
    rules: [
      on("crit", { instead: true, where: { is: ["dragon"] } }, DIES),
      on("hit", { instead: true, if: { facing: ["dragon"] } }, { strike: "weapon", sure: true, times: 2 }),
    ],
  }),
];

const RINGS: Power[] = [
  item("Coldfrost Ring", 76, {
    perDay: "sta",
    rules: [immune("cold"), { casts: { spells: ["elemental-blast", "elemental-storm"], element: "water", safe: true } }],
  }),
  item("Elven Ring", 76, {
    perDay: 1,
    note: "In a forest its wearer never fails to sneak.",
    rules: [{ if: { scene: ["forest"] }, modify: { stealth: 100 } }, { casts: { spells: ["call-animals"], sure: true } }],
  }),
  ...[1, 2, 3, 4, 5].map((ap) => item(`Ring of Armor ${ap}`, 77, { aliases: [`Ring of Armor AP${ap}`], rules: [{ modify: { ap } }] })),
  ...(["undead", "animal", "demon", "dragon", "human", "orc"] as const).map((tag) =>
    item(`Ring of ${titleCase(tag)} Command`, 77, {
      perFight: 1,
      status: "partial",
      note: "It is used once a fight, which keeps it to the wearer's level in HD. Those who fall are not replaced.",
      ...does({ target: "enemies", where: { is: [tag] }, hd: "level" }, COMMANDED),
    }),
  ),
  ...[1, 2, 3].map((defense) => item(`Ring of Defense +${defense}`, 77, traits({ modify: { defense } }))),
  item("Ring of Invisibility", 77, VANISH),
  ...(["fire", "cold", "acid", "electric", "poison", "undead", "demon", "dragon"] as const).map((tag) =>
    item(`Ring of ${titleCase(tag)} Protection`, 77, { aliases: [`Ring of Protection from ${tag}`], rules: [halves(tag)] }),
  ),
];

const STAFFS_AND_WANDS: Power[] = [
  item("Staff of the Ancients", 77, {
    weapon: "staff",
    of: ["druid"],
    rules: [twoLevelsIn("nature"), halves("elemental"), { casts: { spells: ["animal-form"], sure: true } }],
  }),
  item("Staff of the Bone Brigade", 77, {
    weapon: "staff +2",
    of: ["mage"],
    status: "partial",
    note: "They Are Risen raises no more for it, and the bearer is taken to be a Necromancer.",
    rules: [twoLevelsIn("necromancy")],
  }),
  item("Staff of Defense", 77, {
    weapon: "staff +1",
    of: ["mage"],
    perDay: "3*mag",
    note: "The three spells share their castings.",
    rules: [twoLevelsIn("protection"), { modify: { defense: 3, ap: 3 } }, { casts: { spells: ["resist", "shield", "ward"] } }],
  }),
  item("Staff of the Elements", 78, {
    weapon: "staff",
    of: ["mage"],
    status: "partial",
    note: "Its Greater Elemental, once a month, is left out; add one as an ally.",
    rules: [halves("elemental"), twoLevelsIn("elemental"), { add: { attk: 1 } }, on("hit", {}, unstoppable("1d6", "elemental", "magic"))],
  }),
  item("Wand of Healing", 78, {
    charges: "4d6",
    note: "Cure costs 3 charges. The wand casts as a Mage would, with no roll against the DN.",
    rules: Object.entries({ Heal: 1, Cure: 3, "You're Not Dead Yet": 2 }).map(([name, cost]) => ({
      casts: { spells: [name], cost, sure: true },
    })),
  }),
  item("Wand of Lightning", 78, {
    of: ["mage", "rogue"],
    charges: "4d6",
    ...does({ target: "enemies", count: 5, spread: true }, unstoppable("1d6", "electric", "magic")),
  }),
];

const WONDERS: Power[] = [
  item("Amulet of Shielding", 78, traits({ modify: { defense: 2 } })),
  item("Boots of Stealth", 78, traits({ modify: { stealth: 6 } })),
  item(
    "Bracers of Thunder",
    78,
    traits(on("hit", { if: BARE_HANDED }, condition("stunned", { type: ["sonic"], status: ["stunned"], rounds: "1d6" }))),
  ),
  item("Cloak of Invisibility", 78, VANISH),
  item("Crown of Bones", 78, {
    note: "It raises those who died in this fight, as Skeletons. Add any that it brought along as allies.",
    actions: [
      act({ name: "raise" }, { summon: { monster: "skeleton" }, count: "100*level", fromCorpses: true }),
      act({ name: "control", target: "enemies", where: { ...UNDEAD, level: { max: 1 } }, count: "100*level" }, COMMANDED),
    ],
  }),
  item("Helm of Teleportation", 78, { rules: [{ teleports: 1000 }], actions: [{ reaction: ["evade"] }] }),
  item("Gauntlets of Strength", 78, traits({ modify: { str: "7-str" } })),
  item("Luck Stone", 79, { charges: "1d6", luck: true }),
  item("Thieve's Gloves", 79, { aliases: ["Thief's Gloves"], ...outsideFights("Help with locks, pockets and traps.") }),
  item("Arcane Camp", 79, outsideFights("Shelters a camp.")),
  item("Arrow of Piercing", 79, {
    charges: 1,
    ...does({ if: ifSelf({ is: ["shooting"] }), target: "enemy" }, { strike: "weapon", bonus: 3, ignoresAp: true, type: ["magic"] }),
  }),
  item("Boat Figurine", 79, outsideFights("Becomes a boat.")),
  item(
    "Light Crystal",
    79,
    traits(
      on("round", { target: "self", if: { scene: ["darkness", "dim-light"], not: { scene: ["torchlight"] } } }, { scene: "torchlight" }),
    ),
  ),
  item("Magical Rope", 79, outsideFights("Can be climbed with nothing to hold it.")),
  item("Runestone", 79, {
    charges: 1,
    holdsSpell: true,
    note: "Write it as 'runestone of heal', which is what one from a race's table holds. It casts at the bearer's level, unless the entry gives one.",
  }),
];

export const TREASURES: Power[] = [...ARMOR_AND_SHIELDS, ...WEAPONS_OF_NOTE, ...RINGS, ...STAFFS_AND_WANDS, ...WONDERS];
