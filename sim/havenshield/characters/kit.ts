// What a sensible player gives a character of one class, descriptor and level. It is worked out once, from the tables in force.
import { DISADVANTAGE } from "../../dice/pair.ts";
import { ARMOR, type Armor, type Shield } from "../items/armor.ts";
import { brewedBy, type GearPreset, STARTING_PURSE, type Treasure, treasureFor } from "../items/gear-preset.ts";
import { allowsShield, familyMask, improved, isOneHanded, type Weapon, WOODEN } from "../items/weapons.ts";
import type { Power } from "../powers/power.ts";
import type { Rulebook } from "../powers/rulebook.ts";
import type { CharacterEntry } from "../schema/characters.ts";
import { HARM } from "../terms/tags.ts";
import type { Rule } from "../vocabulary/types.ts";
import type { CharacterClass } from "./classes.ts";
import type { Descriptor } from "./descriptors.ts";
import type { Sheet } from "./sheet.ts";

/** Rough worths, as whole numbers: a point of damage, +1 to a roll, a rung of the ladder, and Disadvantage on Initiative. */
export const DAMAGE_WORTH = 2;
export const ROLL_WORTH = 4;
const RUNG_WORTH = 5;
const SLOWNESS = 4;
/** Pinpoint Attack's rung counts only against some foes. */
const PINPOINT_WORTH = 3;
/** A power that needs bare hands, as a Monk's Split Attack does. */
const BARE_HANDED_POWER_WORTH = 4;

export interface MeleeChoice {
  weapon: Weapon;
  /** What it is worth apart from the attributes that it uses. */
  worth: number;
}

export interface Kit {
  /** For each pair of attributes that a weapon may use, the best weapon that uses them. */
  melee: readonly MeleeChoice[];
  /** The same for an Orc whose table gave a "minor magical weapon" (p. 14), which is read as +1. */
  magicMelee: readonly MeleeChoice[];
  backup: Weapon | null;
  armor: Armor;
  /** For when a hand is free. */
  shield: Shield;
  items: Sheet["items"];
}

/** Whom a kit is for. */
interface Wearer {
  book: Rulebook;
  calling: CharacterClass;
  descriptor: Descriptor | null;
  level: number;
  twoWeapons: boolean;
  powers: readonly Power[];
  rules: readonly Rule[];
  treasure: Treasure;
  /** Silver to spend beyond the free kit of p. 31. */
  purse: number;
}

const asksFor = ({ if: guard }: Pick<Rule, "if">, tag: string): boolean => guard?.self?.is?.some((each) => each === tag) === true;

function purseOf(gear: GearPreset | undefined, level: number): number {
  return level === 1 || gear === "starting" ? STARTING_PURSE : Number.POSITIVE_INFINITY;
}

/** Of equals, the first. */
function bestOf<Gear>(choices: readonly Gear[], worth: (gear: Gear) => number): Gear {
  return choices.reduce((best, other) => (worth(other) > worth(best) ? other : best));
}

function shieldFor({ book, calling, purse }: Wearer): Shield {
  const free = book.shields[calling.kit.shield].weight;
  const choices = Object.values(book.shields).filter(
    ({ weight, cost }) => weight <= calling.heaviestShield && (weight <= free || cost <= purse),
  );
  return bestOf(choices, ({ defense }) => defense);
}

function armorFor({ book, calling, descriptor, level, rules, treasure, purse }: Wearer): Armor {
  const trainedBy = (some: readonly Rule[]): number => Math.max(0, ...some.map(({ trains }) => ARMOR[trains?.armor ?? "none"].weight));
  // The armour that a descriptor trains or requires comes with it.
  const ofDescriptor = Math.max(trainedBy(rules), descriptor?.like === "knight" ? ARMOR["heavy-plate"].weight : 0);
  const trained = Math.max(calling.heaviestArmor, trainedBy(rules));
  const free = Math.max(ARMOR[calling.kit.armor].weight, ofDescriptor);
  const choices = Object.values(book.armor).filter(({ weight, cost }) => weight <= trained && (weight <= free || cost <= purse));
  if (treasure.armor !== undefined) {
    const found = book.armorNamed(treasure.armor);
    if (found.weight <= Math.max(trained, trainedBy(book.named("items", found.id).rules))) choices.unshift(found);
  }
  const castsInLeather = rules.some((rule) => rule.casts !== undefined && asksFor(rule, "light-armor"));
  const wearable = choices.filter(({ weight }) => !castsInLeather || weight <= ARMOR["heavy-leather"].weight);
  const best = bestOf(wearable, ({ ap }) => ap);
  const hasNaturalArmor = rules.some((rule) => rule.modify?.ap !== undefined && asksFor(rule, "unarmored"));
  return hasNaturalArmor && book.classAttributeAt(level) >= best.ap ? book.armor.none : best;
}

function worthOf(weapon: Weapon, { book, calling, powers, rules }: Wearer, shield: Shield): number {
  const { grip } = weapon;
  const suits = (rule: Rule): boolean =>
    (grip === "unarmed" && asksFor(rule, "bare-handed")) || ((weapon.family & WOODEN) !== 0 && asksFor(rule, "wooden-weapon"));
  const gained = rules.filter(suits).reduce((rungs, { modify }) => rungs + (typeof modify?.step === "number" ? modify.step : 0), 0);
  const freesAPower = grip === "unarmed" && powers.some(({ actions }) => actions.some((action) => asksFor(action, "bare-handed")));
  return (
    DAMAGE_WORTH * weapon.damageBonus +
    (freesAPower ? BARE_HANDED_POWER_WORTH : 0) +
    (DAMAGE_WORTH + ROLL_WORTH) * weapon.plus +
    ROLL_WORTH * weapon.attackBonus +
    RUNG_WORTH * (gained + weapon.rungs) +
    (allowsShield(weapon) ? ROLL_WORTH * shield.defense : 0) +
    (weapon.pinpoints ? calling.pinpointRungs * (book.values.pinpoint.margin === "any" ? RUNG_WORTH : PINPOINT_WORTH) : 0) -
    (weapon.initiative === DISADVANTAGE ? SLOWNESS : 0)
  );
}

function meleeFor(wearer: Wearer, { shield, items }: Pick<Kit, "shield" | "items">, leastPlus: number): MeleeChoice[] {
  const { book, calling, descriptor, rules, treasure, twoWeapons } = wearer;
  const trained = calling.weaponFamilies | familyMask(rules.flatMap(({ trains }) => trains?.weapons ?? []));
  const swords = trained & familyMask(["sword", "long-sword"]);
  const families = descriptor?.like === "knight" && swords !== familyMask([]) ? swords : trained;
  // One dose is not worth a worse weapon, and a Rogue's best has a point anyway.
  const needsAPoint =
    calling.like === "rogue" && items.some((item) => (typeof item === "string" ? item : item.item) === "assassins-tongue");
  // Of equals the first is taken, so the usual weapons lead.
  const usual = [...calling.kit.melee, "mace" as const].map((id) => book.weapons[id]);
  const all = [...usual, ...Object.values(book.weapons)];
  const suitable = all.filter(
    (weapon) => weapon.family & families && (twoWeapons ? isOneHanded(weapon) : weapon.grip !== "ranged" && weapon.grip !== "improvised"),
  );
  const pointed = suitable.filter(({ tags }) => needsAPoint && tags & HARM.piercing);
  const own = all.filter((weapon) => weapon.id === calling.kit.weapon && (!twoWeapons || isOneHanded(weapon)));
  const usable = [own, pointed, suitable].find((some) => some.length > 0) ?? all.filter(isOneHanded);
  const choices = usable.map((plain) => {
    const weapon = plain.grip === "unarmed" ? plain : improved(plain, Math.max(leastPlus, treasure.plus), treasure.silvered);
    return { weapon, worth: worthOf(weapon, wearer, shield) };
  });
  const alike = ({ weapon: one }: MeleeChoice): MeleeChoice[] =>
    choices.filter(({ weapon }) => weapon.attackAttribute === one.attackAttribute && weapon.damageAttribute === one.damageAttribute);
  return choices.filter((choice) => choice === bestOf(alike(choice), ({ worth }) => worth));
}

function backupFor({ book, calling, powers, twoWeapons }: Wearer): Weapon | null {
  const shoots = powers.some(({ actions }) => actions.some(({ drawsBow }) => drawsBow));
  const id = twoWeapons
    ? [...calling.kit.melee, "club" as const].find((each) => isOneHanded(book.weapons[each]))
    : shoots
      ? "long-bow"
      : calling.kit.backup;
  return id === null || id === undefined ? null : book.weapons[id];
}

/** An entry that gives its weapon is taken for a real sheet, which lists what it has brewed. */
export function brewsOf({ weapon }: CharacterEntry, book: Rulebook, descriptor: string | undefined): readonly string[] {
  const brews =
    descriptor !== undefined && weapon === undefined && book.brewedDoses > 0 && book.find("powers", "brewing")?.of?.includes(descriptor);
  return brews ? brewedBy(book.descriptors[descriptor]?.like) : [];
}

function itemsFor(entry: CharacterEntry, { book, treasure, descriptor }: Wearer): Kit["items"] {
  const counts = new Map(treasure.items.map((item) => [item, 1]));
  for (const item of brewsOf(entry, book, descriptor?.id)) counts.set(item, (counts.get(item) ?? 0) + book.brewedDoses);
  return [...counts].map(([item, count]) => (count === 1 ? item : { item, count }));
}

export function kitFor(entry: CharacterEntry, book: Rulebook, calling: CharacterClass, descriptor: Descriptor | null): Kit {
  const { level, gear, twoWeapons = false } = entry;
  const isGranted = ({ of, level: from = 1 }: Power): boolean =>
    level >= from && of?.some((id) => id === calling.id || id === descriptor?.id) === true;
  const powers = book.innate.filter((power) => isGranted(power) || entry.powers?.includes(power.id));
  const treasure = treasureFor(gear, calling.like, level);
  const rules = powers.flatMap((power) => power.rules);
  const wearer = { book, calling, descriptor, level, twoWeapons, powers, rules, treasure, purse: purseOf(gear, level) };
  const shield = entry.shield === undefined ? shieldFor(wearer) : book.shieldNamed(entry.shield);
  const items = entry.items ?? itemsFor(entry, wearer);
  return {
    melee: meleeFor(wearer, { shield, items }, 0),
    magicMelee: meleeFor(wearer, { shield, items }, 1),
    backup: backupFor(wearer),
    armor: entry.armor === undefined ? armorFor(wearer) : book.armorNamed(entry.armor),
    shield,
    items,
  };
}
