// Weapons, pp. 33-35. The book gives no damage kinds or materials; a few monsters need them, so they are ours.

import { bitsOf, maskOf } from "../../bits.ts";
import type { Edge } from "../../dice/pair.ts";
import { InputError } from "../../errors.ts";
import type { Overrides } from "../schema/overrides.ts";
import { ATTRIBUTES, type Attribute, DEX, PER, STR } from "../terms/attributes.ts";
import { EDGE } from "../terms/edges.ts";
import { HARM } from "../terms/tags.ts";
import { type Grip, WEAPON_GROUPS } from "./weapon-groups.ts";

/** The groups in which classes and races are trained. A Mage knows the long sword alone among swords. */
export const WEAPON_FAMILIES = [
  "sword",
  "long-sword",
  "dagger",
  "axe",
  "hammer",
  "club",
  "mace",
  "spear",
  "staff",
  "polearm",
  "bow",
  "crossbow",
  "gauntlet",
  "untrained",
] as const;
export type WeaponFamily = (typeof WEAPON_FAMILIES)[number];
const FAMILY = bitsOf(WEAPON_FAMILIES);

export function familyMask(families: readonly WeaponFamily[]): number {
  return maskOf(FAMILY, families) | FAMILY.untrained;
}

export function familiesIn(mask: number): WeaponFamily[] {
  return WEAPON_FAMILIES.filter((family) => family !== "untrained" && mask & FAMILY[family]);
}

export type Reload = "none" | "fast" | "full" | "retrieve";

export interface Weapon {
  id: string;
  grip: Grip;
  family: number;
  attackAttribute: number;
  damageAttribute: number;
  tags: number;
  range: number;
  reload: Reload;
  /** A magic weapon's bonus to Attack Rolls and damage. */
  plus: number;
  /** These six come from its group. */
  attackBonus: number;
  damageBonus: number;
  rungs: number;
  initiative: Edge;
  strikesFirst: boolean;
  pinpoints: boolean;
  /** The id of the magic item that it is, or "". */
  item: string;
}

const BLADE = HARM.metal | HARM.slashing;
const POINT = HARM.metal | HARM.piercing;
const HEAD = HARM.metal | HARM.blunt;
const WOOD = HARM.blunt;
const ARROW = HARM.piercing;

type Row = [grip: Grip, family: WeaponFamily, attack: number, damage: number, tags: number, range?: number, reload?: Reload];

const ROWS = {
  unarmed: ["unarmed", "untrained", STR, STR, HARM.blunt | HARM.unarmed],
  improvised: ["improvised", "untrained", STR, STR, WOOD],
  torch: ["improvised", "untrained", STR, STR, WOOD | HARM.fire],
  "short-sword": ["small", "sword", DEX, STR, BLADE],
  knife: ["small", "dagger", DEX, PER, POINT],
  "small-club": ["small", "club", STR, STR, WOOD],
  dagger: ["small", "dagger", DEX, PER, POINT],
  "hand-axe": ["small", "axe", STR, STR, BLADE],
  "spike-gauntlet": ["small", "gauntlet", STR, STR, POINT],
  "bastard-sword": ["one-handed", "sword", STR, STR, BLADE],
  "battle-axe": ["one-handed", "axe", STR, STR, BLADE],
  club: ["one-handed", "club", STR, STR, WOOD],
  "long-sword": ["one-handed", "long-sword", STR, STR, BLADE],
  mace: ["one-handed", "mace", STR, STR, HEAD],
  "morning-star": ["one-handed", "mace", STR, STR, HEAD],
  rapier: ["one-handed", "sword", DEX, PER, POINT],
  spear: ["one-handed", "spear", STR, PER, POINT],
  staff: ["one-handed", "staff", DEX, STR, WOOD],
  warhammer: ["one-handed", "hammer", STR, STR, HEAD],
  "two-handed-bastard-sword": ["two-handed", "sword", STR, STR, BLADE],
  claymore: ["two-handed", "sword", STR, STR, BLADE],
  "two-handed-axe": ["two-handed", "axe", STR, STR, BLADE],
  "two-handed-sword": ["two-handed", "sword", STR, STR, BLADE],
  "two-handed-spear": ["two-handed", "spear", STR, PER, POINT],
  quarterstaff: ["two-handed", "staff", DEX, STR, WOOD],
  glaive: ["polearm", "polearm", STR, STR, BLADE],
  halberd: ["polearm", "polearm", STR, STR, BLADE],
  "military-fork": ["polearm", "polearm", STR, STR, POINT],
  "military-spear": ["polearm", "spear", STR, PER, POINT],
  "compound-bow": ["ranged", "bow", DEX, STR, ARROW, 40, "full"],
  crossbow: ["ranged", "crossbow", DEX, PER, ARROW, 45, "full"],
  "hand-crossbow": ["ranged", "crossbow", DEX, PER, ARROW, 20, "fast"],
  "short-bow": ["ranged", "bow", DEX, PER, ARROW, 24, "fast"],
  "long-bow": ["ranged", "bow", DEX, PER, ARROW, 40, "fast"],
  "throwing-axe": ["ranged", "axe", STR, STR, BLADE, 6, "retrieve"],
  "throwing-knife": ["ranged", "dagger", DEX, STR, POINT, 8, "retrieve"],
  "throwing-spear": ["ranged", "spear", STR, STR, POINT, 12, "retrieve"],
} satisfies Record<string, Row>;

export type WeaponId = keyof typeof ROWS;
export const WEAPON_IDS = Object.keys(ROWS) as WeaponId[];

function weapon(id: string, row: Row, groups = WEAPON_GROUPS): Weapon {
  const [grip, family, attackAttribute, damageAttribute, kind, range = 0, reload = "none"] = row;
  const long = grip === "two-handed" || grip === "polearm" ? HARM.long : 0;
  const tags = kind | long | HARM.weapon | (grip === "ranged" ? HARM.ranged : HARM.melee);
  const own = { id, grip, family: FAMILY[family], attackAttribute, damageAttribute, tags, range, reload, plus: 0, item: "" };
  return copyOf({ ...groups[grip], ...own, initiative: EDGE[groups[grip].initiative] }, {});
}

export const WEAPONS = Object.fromEntries(Object.entries<Row>(ROWS).map(([id, row]) => [id, weapon(id, row)])) as Readonly<
  Record<WeaponId, Weapon>
>;

/** Spelled out, since a spread gives the copy another shape, and rolls slow down when weapons have several. */
function copyOf(base: Weapon, change: Partial<Weapon>): Weapon {
  const { id, grip, family, attackAttribute, damageAttribute, tags, range, reload, plus, item, ...ofGroup } = { ...base, ...change };
  const { attackBonus, damageBonus, rungs, initiative, strikesFirst, pinpoints } = ofGroup;
  // biome-ignore format: one line for the weapon's own, and one for its group's.
  return {
    id, grip, family, attackAttribute, damageAttribute, tags, range, reload, plus, item,
    attackBonus, damageBonus, rungs, initiative, strikesFirst, pinpoints,
  };
}

export function changedWeapon(
  base: Weapon,
  change: NonNullable<NonNullable<Overrides["weapons"]>[WeaponId]>,
  groups: typeof WEAPON_GROUPS,
): Weapon {
  const misfit = (base.range > 0 ? ["grip"] : ["range", "reload"]).find((key) => key in change);
  if (misfit !== undefined) throw new InputError(`is not for a ${base.range > 0 ? "ranged" : "melee"} weapon`, [misfit]);
  const { grip = base.grip, range = base.range, reload = base.reload, attack, damage } = change;
  const indexOf = (name: Attribute | undefined, otherwise: number): number => (name === undefined ? otherwise : ATTRIBUTES.indexOf(name));
  const attributes = [indexOf(attack, base.attackAttribute), indexOf(damage, base.damageAttribute)] as const;
  const remade = weapon(base.id, [grip, "untrained", ...attributes, base.tags & ~HARM.long, range, reload], groups);
  return copyOf(remade, { family: base.family, damageBonus: change.damageBonus ?? remade.damageBonus });
}

/** A named magic weapon, which counts as magic even with no bonus. */
export function enchanted(base: Weapon, item: string): Weapon {
  return copyOf(base, { tags: base.tags | HARM.magic, item });
}

const variants = new WeakMap<Weapon, Weapon[]>();

/** The same weapon with another enchantment or coating. Asking twice gives the same object. */
export function improved(base: Weapon, plus: number, silvered: boolean): Weapon {
  const tags = (base.tags & ~(HARM.magic | HARM.silver)) | (plus > 0 ? HARM.magic : 0) | (silvered ? HARM.silver : 0);
  if (tags === base.tags && plus === base.plus) return base;
  const known = variants.get(base) ?? [];
  const key = 2 * plus + Number(silvered);
  if (known[key] === undefined) {
    known[key] = copyOf(base, { tags, plus, item: plus > 0 ? base.item : "" });
    variants.set(base, known);
  }
  return known[key];
}

export function isSilvered(held: Weapon): boolean {
  return (held.tags & HARM.silver) !== 0;
}

export function allowsShield(held: Weapon): boolean {
  return (held.tags & HARM.long) === 0;
}

export function isOneHanded({ grip }: Weapon): boolean {
  return grip === "small" || grip === "one-handed";
}

export function isBow(held: Weapon): boolean {
  return held.reload === "fast" || held.reload === "full";
}

export function needsBothArms(weapon: Weapon): boolean {
  return !allowsShield(weapon) || (isBow(weapon) && weapon.id !== "hand-crossbow");
}

export const BOWS = familyMask(["bow"]) & ~familyMask([]);
export const WOODEN = familyMask(["staff", "club"]) & ~familyMask([]);
