import type { z } from "zod";
import type { Expectations } from "../../scenario-keys.ts";
import type { Troops } from "../units/kind.ts";
import type { UnitStats } from "../units/standard.ts";
import type { BattleRules } from "./rulings.ts";
import type { commanderSchema } from "./schema.ts";

export const SIDES = ["attacker", "defender"] as const;
export const CARDS = ["hill", "woods", "bog", "cliff", "river"] as const;
export const LINES = ["attacker", "middle", "defender"] as const;
export const TACTICS = ["counter-pick", "advance", "hold", "random"] as const;

export type SideName = (typeof SIDES)[number];
export type Card = (typeof CARDS)[number];

/** Without a place, the defender lays it where it serves best. Columns count from 1. */
export interface Terrain {
  card: Card;
  column?: number;
  line?: (typeof LINES)[number];
}

/** Each skill is its whole bonus, and absent if the commander lacks it. It rides with the most expensive unit by default. */
export type Commander = z.output<typeof commanderSchema>;

export interface Orders {
  preset: (typeof TACTICS)[number];
  /** It quits the field once its hits left are at most this share of the enemy's. */
  withdrawAt: number;
}

/** Itself a valid scenario file, which resolves to itself. */
export interface BattleScenario {
  system: "birthright-battle";
  name: string;
  attacker: Troops[];
  defender: Troops[];
  units?: UnitStats[];
  terrain: Terrain[];
  castle: number;
  commanders: Partial<Record<SideName, Commander>>;
  /** The sides with no friendly province to withdraw to. */
  noRetreat: SideName[];
  tactics: Record<SideName, Orders>;
  rules: BattleRules;
  expect?: Expectations;
}
