// The levers of each class, descriptor class and race.

import type { CharacterClass } from "../characters/classes.ts";
import { ANY_SCORE, type Descriptor } from "../characters/descriptors.ts";
import { isAdded, type Origin } from "../characters/origin.ts";
import type { Race } from "../characters/races.ts";
import { ARMOR_IDS, SHIELD_IDS } from "../items/armor.ts";
import { familiesIn, WEAPON_IDS } from "../items/weapons.ts";
import { ATTRIBUTES, type Attribute } from "../terms/attributes.ts";
import { IS, NATURE_TAGS } from "../terms/tags.ts";
import { columnOf, FLAG, NAME, NAMES, oneOf, RUNG, someOf, type Takes, wholeFrom } from "./lever.ts";

export type Scores = Partial<Record<Attribute, number>>;

const scores = (low: number, high: number): Takes<Scores> => ({ form: { type: "scores", usual: [low, high] } });

function byAttribute(values: readonly number[]): Scores {
  return Object.fromEntries(ATTRIBUTES.flatMap((name, index) => (values[index] === ANY_SCORE ? [] : [[name, values[index]]])));
}

const ofAny = columnOf<Origin<string>>();

const POWERS = {
  powers: ofAny("More powers", "", "Powers that it has besides: any of the book's, or homebrew.", NAMES, (row) => [...row.powers]),
  without: ofAny("Powers lost", "", "Powers of its own that it goes without.", NAMES, (row) => [...row.without]),
};

const like = ofAny("Like", "", "For one of your own: which of the book's it starts from.", NAME, (row) =>
  isAdded(row) && row.like !== "none" ? row.like : undefined,
);

const FAMILIES = someOf(familiesIn(-1));

const ofClass = columnOf<CharacterClass>();

export const CLASS_LEVERS = {
  like,
  damage: ofClass(
    "Damage",
    "16-21",
    "The rung of the ladder on which its weapons start.",
    RUNG,
    ({ damageStep }, rungs) => rungs[Math.min(damageStep, rungs.length - 1)],
  ),
  beginningDice: ofClass("Beginning dice", "16-21", "Dice of health at level 1.", wholeFrom(1, 20, [1, 6]), (row) => row.beginningDice),
  hitDice: ofClass("Hit dice", "16-21", "Dice of health for each later level.", wholeFrom(1, 20, [1, 3]), (row) => row.hitDice),
  healthDie: ofClass(
    "Health die",
    "16-21",
    "The sides of those dice. A small race's later dice are one d6 at most.",
    wholeFrom(1, 100, [4, 12]),
    (row) => row.healthDie,
  ),
  healthBonus: ofClass("Health at level 1", "", "Added to its beginning health.", wholeFrom(-100, 100, [-4, 10]), (row) => row.healthBonus),
  healthPerLevel: ofClass(
    "Health for each level",
    "",
    "Added at each later level, whatever its race.",
    wholeFrom(-100, 100, [-3, 5]),
    (row) => row.healthPerLevel,
  ),
  healthSurges: ofClass("Health Surges", "17", "How many it has in each fight.", wholeFrom(0, 10, [0, 3]), (row) => row.healthSurges),
  defenseBonus: ofClass("Defense bonus", "", "Added to its Defense.", wholeFrom(-20, 20, [-2, 3]), (row) => row.defenseBonus),
  attackBonus: ofClass(
    "Attack bonus",
    "",
    "Added to its Attack Rolls with weapons.",
    wholeFrom(-20, 20, [-2, 3]),
    (row) => row.attackBonus,
  ),
  damageBonus: ofClass("Damage bonus", "", "Added to its damage with weapons.", wholeFrom(-100, 100, [-2, 5]), (row) => row.damageBonus),
  addsClassAttribute: ofClass(
    "Adds its class attribute",
    "24",
    "Whether COM, SKI or MAG is added to its Attack Rolls with weapons.",
    FLAG,
    (row) => row.addsClassAttribute,
  ),
  pinpointRungs: ofClass(
    "Pinpoint Attack",
    "19",
    "The rungs that it adds. With 0 the class has none.",
    wholeFrom(0, 10, [0, 3]),
    (row) => row.pinpointRungs,
  ),
  weapons: ofClass("Weapons", "16-21", "The families of weapons that it is trained in.", FAMILIES, (row) => familiesIn(row.weaponFamilies)),
  heaviestArmor: ofClass(
    "Heaviest armour",
    "16-21",
    "The heaviest that it is trained in. A generated character buys it at level 2.",
    oneOf(ARMOR_IDS),
    (row) => ARMOR_IDS[row.heaviestArmor],
  ),
  heaviestShield: ofClass(
    "Heaviest shield",
    "16-21",
    "The heaviest that it is trained in.",
    oneOf(SHIELD_IDS),
    (row) => SHIELD_IDS[row.heaviestShield],
  ),
  startingArmor: ofClass(
    "Starting armour",
    "31",
    "The heaviest that it is given at level 1, and what an NPC wears.",
    oneOf(ARMOR_IDS),
    (row) => row.kit.armor,
  ),
  startingShield: ofClass(
    "Starting shield",
    "31",
    "The heaviest that it is given at level 1, and what an NPC carries.",
    oneOf(SHIELD_IDS),
    (row) => row.kit.shield,
  ),
  weapon: ofClass(
    "Weapon",
    "31",
    "What a generated character fights with. The best is chosen for its attributes.",
    oneOf(["best", ...WEAPON_IDS]),
    (row) => row.kit.weapon ?? "best",
  ),
  backup: ofClass(
    "Second weapon",
    "31",
    "What a generated character keeps in reserve.",
    oneOf(["none", ...WEAPON_IDS]),
    (row) => row.kit.backup ?? "none",
  ),
  rank: ofClass("Rank", "", "Where it stands, unless it has a bow in hand.", oneOf(["front", "back"]), (row) =>
    row.back ? "back" : "front",
  ),
  attributeOrder: ofClass(
    "Attributes by worth",
    "16-21",
    "The first is its Primary Attribute, and the others are chosen in this order. Any left out follow as before.",
    someOf(ATTRIBUTES),
    (row) => row.priorities.map((index) => ATTRIBUTES[index]),
  ),
  ...POWERS,
};

const ofDescriptor = columnOf<Descriptor>();

export const DESCRIPTOR_LEVERS = {
  like,
  class: ofDescriptor("Class", "", "For one of your own: the class that may take it.", NAME, (row) =>
    isAdded(row) ? row.class : undefined,
  ),
  requires: ofDescriptor("Requires", "17-23", "The least score that it takes.", scores(0, 5), (row) => byAttribute(row.requires)),
  ...POWERS,
};

const ofRace = columnOf<Race>();

export const RACE_LEVERS = {
  like,
  bonuses: ofRace("Bonus to", "9-15", "Added to the rolled attribute.", scores(-2, 3), (row) => byAttribute(row.bonuses)),
  move: ofRace("Move", "9-15", "In yards, before DEX and armour.", wholeFrom(0, 100, [6, 14]), (row) => row.move),
  chosenBonuses: ofRace(
    "Chosen bonuses",
    "14",
    "How many attributes of the player's choice gain 1.",
    wholeFrom(0, 6, [0, 3]),
    (row) => row.chosenBonuses,
  ),
  small: ofRace("Small", "13", "Whether it is of size S, with HD of at most 1d6 + STA.", FLAG, (row) => row.small),
  mayBeMage: ofRace("May be a Mage", "10", "Whether it may be a Mage, or of a class like one.", FLAG, (row) => row.mayBeMage),
  weapons: ofRace("Weapons", "9-15", "The families of weapons that it is trained in, whatever its class.", FAMILIES, (row) =>
    familiesIn(row.weaponFamilies),
  ),
  tags: ofRace("Tags", "9-15", "What it is and how it sees, such as dwarf and darkvision.", someOf(NATURE_TAGS), (row) =>
    NATURE_TAGS.filter((tag) => row.tags & IS[tag]),
  ),
  ...POWERS,
};
