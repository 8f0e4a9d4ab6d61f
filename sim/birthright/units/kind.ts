// A unit as it takes the field: its card, with its improvements, under the rulings.

import { bitsOf, maskOf } from "../../bits.ts";
import type { BattleRules } from "../battle/rulings.ts";
import { FAMILIES, MORALES, STANDARD_UNITS, type UnitStats } from "./standard.ts";

export const MAX_UNITS = 200;
const FAMILY = bitsOf(FAMILIES);
/** p. 47 */
export const IMPROVEMENTS = ["melee", "missile", "charge", "def", "move", "hit", "scout"] as const;
export type Improvement = (typeof IMPROVEMENTS)[number];

/** Some number of one unit. Any stat given here takes the place of the card's. */
export interface Troops extends Partial<Omit<UnitStats, "id">> {
  unit: string;
  count: number;
  improvements?: Improvement[];
  /** Hits already taken. */
  damage?: number;
  inCastle?: boolean;
  /** The level of the battle spell that it can support. */
  spell?: number;
  adventurers?: boolean;
}

export type CardRules = Pick<BattleRules, "damagedStats" | "levyScoutHits">;

export interface Kind {
  card: UnitStats;
  improvements: readonly Improvement[];
  move: number;
  def: number;
  hits: number;
  /** By hits taken. Empty if it has no such attack. */
  melee: readonly number[];
  missile: readonly number[];
  charge: readonly number[];
  morale: number;
  /** Bits for the families. */
  family: number;
  vs: number;
  mounted: boolean;
  unchargeable: boolean;
  artillery: boolean;
  scout: boolean;
  mercenary: boolean;
  /** It would rather shoot than close. */
  shooter: boolean;
  /** In GB: its muster and its training. */
  price: number;
  upkeep: number;
}

export function cardOf({ unit, count: _, ...changes }: Troops, homebrew: readonly UnitStats[], rules: CardRules): UnitStats {
  const own = homebrew.find(({ id }) => id === unit);
  const card = own ?? (STANDARD_UNITS.find(({ id }) => id === unit) as UnitStats);
  const twoHits = own === undefined && rules.levyScoutHits === "two" && (unit === "levies" || unit === "scouts");
  return { ...card, ...(twoHits ? { hits: 2 } : {}), ...changes };
}

/** Past the end of its list, a rating falls by 1 with each hit. */
function ratingAfter(track: readonly number[], taken: number, hits: number, { damagedStats }: CardRules): number {
  if (damagedStats === "none") return track[0];
  if (damagedStats === "proportional") return Math.round((track[0] * (hits - taken)) / hits);
  const last = damagedStats === "minus-one" ? 0 : Math.min(taken, track.length - 1);
  return Math.max(0, track[last] - (taken - last));
}

/** An extra hit counts as two improvements. */
export function improvementsCounted(improvements: readonly Improvement[]): number {
  return improvements.length + improvements.filter((each) => each === "hit").length;
}

/** `boosts` raise it as improvements do, but cost nothing. */
export function kindOf(card: UnitStats, improvements: readonly Improvement[], rules: CardRules, boosts: readonly Improvement[] = []): Kind {
  const more = (stat: Improvement): number => [...improvements, ...boosts].filter((each) => each === stat).length;
  const hits = card.hits + more("hit");
  // An extra hit is lost first, and with no loss of ratings.
  const track = (stat: "melee" | "missile" | "charge"): number[] =>
    Array.from(
      { length: card[stat].length === 0 ? 0 : hits },
      (_, taken) => ratingAfter(card[stat], Math.max(0, taken - more("hit")), card.hits, rules) + more(stat),
    );
  const counted = improvementsCounted(improvements);
  const [melee, missile] = [track("melee"), track("missile")];
  return {
    card,
    improvements,
    move: card.move + more("move"),
    def: card.def + more("def"),
    hits,
    melee,
    missile,
    charge: track("charge"),
    morale: MORALES[card.morale],
    family: FAMILY[card.family],
    vs: maskOf(FAMILY, card.vs),
    mounted: card.traits.includes("mounted"),
    unchargeable: card.traits.includes("unchargeable"),
    artillery: card.traits.includes("artillery"),
    scout: card.traits.includes("scout") || more("scout") > 0,
    mercenary: card.traits.includes("mercenary"),
    shooter: missile.length > 0 && missile[0] > melee[0],
    price: card.muster + improvements.length,
    upkeep: card.upkeep + (counted === 0 ? 0 : 1 + (counted - 1) / 2),
  };
}

export function kindOfTroops(troops: Troops, homebrew: readonly UnitStats[], rules: CardRules): Kind {
  return kindOf(cardOf(troops, homebrew, rules), troops.improvements ?? [], rules);
}

/** An entry for each unit. */
export function soldiersOf(army: readonly Troops[], homebrew: readonly UnitStats[], rules: CardRules): (Troops & { kind: Kind })[] {
  return army.flatMap((troops) => Array(troops.count).fill({ ...troops, kind: kindOfTroops(troops, homebrew, rules) }));
}

export function hasArtillery(army: readonly Troops[], homebrew: readonly UnitStats[], rules: CardRules): boolean {
  return soldiersOf(army, homebrew, rules).some(({ kind }) => kind.artillery);
}
