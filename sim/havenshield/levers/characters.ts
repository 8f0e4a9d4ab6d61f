// The levers of each class, descriptor class and race.
import type { CharacterClass } from "../characters/classes.ts";
import { ANY_SCORE, type Descriptor } from "../characters/descriptors.ts";
import type { Race } from "../characters/races.ts";
import { ARMOR_IDS, SHIELD_IDS } from "../items/armor.ts";
import { ATTRIBUTES, type Attribute } from "../terms/attributes.ts";
import { columnOf, oneOf, RUNG, type Takes, wholeFrom } from "./lever.ts";

export type Scores = Partial<Record<Attribute, number>>;

const scores = (low: number, high: number): Takes<Scores> => ({ form: { type: "scores", usual: [low, high] } });

function byAttribute(values: readonly number[]): Scores {
  return Object.fromEntries(ATTRIBUTES.flatMap((name, index) => (values[index] === ANY_SCORE ? [] : [[name, values[index]]])));
}

const ofClass = columnOf<CharacterClass>();

export const CLASS_LEVERS = {
  damage: ofClass(
    "Damage",
    "16-21",
    "The rung of the ladder on which its weapons start.",
    RUNG,
    ({ damageStep }, rungs) => rungs[Math.min(damageStep, rungs.length - 1)],
  ),
  beginningDice: ofClass("Beginning dice", "16-21", "Dice of health at level 1.", wholeFrom(1, 20, [1, 6]), (row) => row.beginningDice),
  hitDice: ofClass("Hit dice", "16-21", "Dice of health for each later level.", wholeFrom(1, 20, [1, 3]), (row) => row.hitDice),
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
};

const ofDescriptor = columnOf<Descriptor>();

export const DESCRIPTOR_LEVERS = {
  requires: ofDescriptor("Requires", "17-23", "The least score that it takes.", scores(0, 5), (row) => byAttribute(row.requires)),
};

const ofRace = columnOf<Race>();

export const RACE_LEVERS = {
  bonuses: ofRace("Bonus to", "9-15", "Added to the rolled attribute.", scores(-2, 3), (row) => byAttribute(row.bonuses)),
  move: ofRace("Move", "9-15", "In yards, before DEX and armour.", wholeFrom(0, 100, [6, 14]), (row) => row.move),
};
