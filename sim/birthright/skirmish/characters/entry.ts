import type { Derivation } from "../block.ts";
import type { Scores } from "../point-buy.ts";
import type { ClassId, Style } from "./classes.ts";
import type { GEAR } from "./gear.ts";
import type { RaceId } from "./races.ts";

export const HIGHEST_LEVEL = 20;

/** What it leaves out is generated anew for every fight. Items are spelled as `itemOf` reads them. */
export interface CharacterEntry {
  name?: string;
  class?: ClassId;
  race?: RaceId | "human";
  /** Its effective level: class levels, and any level adjustment. */
  level: number;
  style?: Style;
  /** Final values. */
  abilities?: Partial<Scores>;
  hp?: number;
  bloodline?: number | "none";
  derivation?: Derivation;
  bloodAbilities?: string[];
  feats?: string[];
  gear?: (typeof GEAR)[number];
  weapon?: string;
  offHand?: string;
  bow?: string;
  armor?: string;
  shield?: string;
  /** Its bonus to saves. */
  cloak?: number;
  evil?: boolean;
  rank?: "front" | "back";
}

/** The keys whose values belong to one level, and do not follow it. */
export const OF_ITS_LEVEL = ["hp", "feats"] as const;

type OptionalKey = "name" | "hp" | "derivation" | "bloodAbilities" | "gear" | "evil";

/** An entry with every choice made but the hit dice. */
export type Sheet = Required<Omit<CharacterEntry, OptionalKey>> & Pick<CharacterEntry, OptionalKey> & { race: RaceId; abilities: Scores };
