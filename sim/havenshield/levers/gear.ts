// The levers of weapons, armour and shields, and of spells, items and powers.

import type { Armor, Shield } from "../items/armor.ts";
import type { WeaponGroup } from "../items/weapon-groups.ts";
import type { Weapon } from "../items/weapons.ts";
import type { Power } from "../powers/power.ts";
import { ATTRIBUTES } from "../terms/attributes.ts";
import { EDGE_NAMES } from "../terms/edges.ts";
import type { Amount } from "../vocabulary/types.ts";
import { columnOf, FLAG, oneOf, type Takes, wholeFrom } from "./lever.ts";

const MELEE_GRIPS = ["small", "one-handed", "two-handed", "polearm"] as const;

const ofWeapon = columnOf<Weapon>();

export const WEAPON_LEVERS = {
  attack: ofWeapon(
    "Attacks with",
    "33-34",
    "The attribute added to Attack Rolls.",
    oneOf(ATTRIBUTES),
    (row) => ATTRIBUTES[row.attackAttribute],
  ),
  damage: ofWeapon("Damages with", "33-34", "The attribute added to damage.", oneOf(ATTRIBUTES), (row) => ATTRIBUTES[row.damageAttribute]),
  damageBonus: ofWeapon("Damage bonus", "33", "Added to its damage.", wholeFrom(-100, 100, [-2, 5]), (row) => row.damageBonus),
  grip: ofWeapon("Group", "33-34", "A melee weapon's group.", oneOf(MELEE_GRIPS), (row) => MELEE_GRIPS.find((grip) => grip === row.grip)),
  range: ofWeapon("Range", "35", "A ranged weapon's, in yards.", wholeFrom(1, 1000, [4, 60]), (row) => row.range || undefined),
  reload: ofWeapon("Reload", "35", "The action that a ranged weapon takes to load.", oneOf(["retrieve", "full", "fast"]), ({ reload }) =>
    reload === "none" ? undefined : reload,
  ),
};

const ofGroup = columnOf<WeaponGroup>();

export const WEAPON_GROUP_LEVERS = {
  attackBonus: ofGroup("Attack bonus", "", "Added to Attack Rolls.", wholeFrom(-20, 20, [-2, 2]), (row) => row.attackBonus),
  damageBonus: ofGroup("Damage bonus", "33", "Added to damage.", wholeFrom(-100, 100, [-2, 6]), (row) => row.damageBonus),
  rungs: ofGroup("Rungs", "33", "Added to the class's rung of the ladder.", wholeFrom(-10, 10, [-2, 2]), (row) => row.rungs),
  initiative: ofGroup(
    "Initiative",
    "33",
    "Its edge on Initiative. An NPC has 3 Defense more or less instead (p. 47).",
    oneOf(EDGE_NAMES),
    (row) => row.initiative,
  ),
  strikesFirst: ofGroup("Strikes first", "34", "Whether it goes first in round 1.", FLAG, (row) => row.strikesFirst),
};

const penalty = columnOf<Armor | Shield>()("Penalty", "32-33", "Taken off Move.", wholeFrom(0, 100, [0, 5]), (row) => row.penalty);

export const ARMOR_LEVERS = {
  ap: columnOf<Armor>()("AP", "32", "Taken off each hit.", wholeFrom(0, 100, [0, 8]), (row) => row.ap),
  penalty,
};

export const SHIELD_LEVERS = {
  defense: columnOf<Shield>()("Defense", "33", "Added to Defense Rolls.", wholeFrom(0, 100, [0, 4]), (row) => row.defense),
  penalty,
};

const AMOUNT: Takes<Amount> = { form: { type: "amount" } };
const ofPower = columnOf<Power>();

/** One change reaches all of a power's actions, so it has a single value only if they agree. */
function inActions({ actions }: Power, key: "dn" | "count" | "within"): Amount | undefined {
  const values = new Set(actions.flatMap((action) => action[key] ?? []));
  return values.size === 1 ? [...values][0] : undefined;
}

export const POWER_LEVERS = {
  dn: ofPower("DN", "", "What its roll must meet.", wholeFrom(0, 100, [6, 18]), (row) => {
    const dn = inActions(row, "dn");
    return typeof dn === "number" ? dn : undefined;
  }),
  level: ofPower("Level", "", "The level at which a power comes.", wholeFrom(1, 10), (row) => row.level),
  perFight: ofPower("Uses a fight", "", "If it has a limit of another kind, this takes its place.", AMOUNT, (row) => row.perFight),
  perDay: ofPower("Uses a day", "", "If it has a limit of another kind, this takes its place.", AMOUNT, (row) => row.perDay),
  charges: ofPower("Charges", "", "If it has a limit of another kind, this takes its place.", AMOUNT, (row) => row.charges),
  count: ofPower("Targets", "", "The most that it reaches.", AMOUNT, (row) => inActions(row, "count")),
  within: ofPower("Range", "", "In yards.", AMOUNT, (row) => inActions(row, "within")),
};
