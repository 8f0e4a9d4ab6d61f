import { InputError } from "../../errors.ts";
import { hint, listed, NameIndex } from "../../names.ts";
import { SIZES } from "../terms/tags.ts";
import type { BookMonster, MonsterEntry, Stats } from "./monster.ts";

/** In the order in which results list them. */
const STAT_KEYS = [
  "hd",
  "initiative",
  "health",
  "healthRoll",
  "attk",
  "damage",
  "attacks",
  "defense",
  "magDefense",
  "ap",
  "perception",
  "size",
  "move",
  "fly",
  "swim",
  "climb",
  "burrow",
  "dex",
  "scores",
  "shieldBonus",
  "escalationDamage",
  "tags",
] as const satisfies readonly (keyof Stats)[];

const REQUIRED = ["hd", "health", "attk", "damage", "defense"] as const;
const DEFAULTS: Partial<Stats> = { ap: 0, perception: 12, size: "M", move: 10 };

function variantOf(base: BookMonster | undefined, name: string): Partial<Stats> {
  const { variants = {} } = base ?? {};
  const found = new NameIndex(Object.entries(variants)).find(name);
  if (found !== undefined) return found;
  const fix = Object.keys(variants).length > 0 ? hint(name, Object.keys(variants)) : "it has none";
  throw new InputError(`${base?.name ?? "this monster"} has no variant '${name}'; ${fix}`, ["variant"]);
}

/** For a monster whose page gives its stats by HD. */
function grown({ perHd, ...base }: BookMonster, hd: number): Partial<Stats> {
  if (perHd === undefined) return {};
  const more = Math.max(1, hd) - base.hd;
  return {
    health: base.health + more * perHd.health,
    attk: base.attk + more * perHd.attk,
    damage: base.damage.map((damage) => damage + more * perHd.damage),
    size: SIZES.find((size) => size === perHd.sizes[Math.ceil(hd) - 1]) ?? "G",
  };
}

/** The entry's stats, over its variant's, over its base's. */
export function statsOf(entry: MonsterEntry, name: string, base: BookMonster | undefined): Stats {
  const layers: Partial<Stats>[] = [
    entry,
    base === undefined || entry.hd === undefined ? {} : grown(base, entry.hd),
    entry.variant === undefined ? {} : variantOf(base, entry.variant),
    { ...base, ...(entry.health === undefined ? {} : { healthRoll: undefined }) },
    // p. 44
    { ...DEFAULTS, initiative: 7 + Math.floor(entry.hd ?? 0), attacks: [] },
  ];
  const stats = Object.fromEntries(
    STAT_KEYS.map((key) => [key, layers.find((layer) => layer[key] !== undefined)?.[key]]).filter(([, value]) => value !== undefined),
  ) as Stats;

  const missing = REQUIRED.filter((key) => stats[key] === undefined);
  if (missing.length > 0) {
    const orBase = missing.length === REQUIRED.length ? `; to take it from the bestiary, write monster: ${name}` : "";
    throw new InputError(`'${name}' needs ${listed(missing.map((key) => `'${key}'`))}${orBase}`);
  }
  if (entry.attacks !== undefined && entry.attacks.length !== stats.damage.length) {
    throw new InputError(
      `has ${entry.attacks.length} names for the ${stats.damage.length} numbers in 'damage'; give one name for each attack`,
      ["attacks"],
    );
  }
  return { ...stats, attacks: stats.damage.map((_, index) => stats.attacks[index] ?? stats.attacks.at(-1) ?? "attack") };
}
