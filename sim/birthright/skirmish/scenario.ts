import type { Expectations } from "../../scenario-keys.ts";
import type { Block } from "./block.ts";
import type { CharacterEntry } from "./characters/entry.ts";
import type { GEAR } from "./characters/gear.ts";
import type { SkirmishRules } from "./rulings.ts";

export const SIDES = ["party", "foes"] as const;
export const LIGHTS = ["dim", "cloudy", "sunlight"] as const;
export const TARGETS = ["weakest", "random", "spread", "most-dangerous"] as const;
export const MAX_COMBATANTS = 200;

export type SideName = (typeof SIDES)[number];

export interface Tactics {
  target: (typeof TARGETS)[number];
  /** Whether it uses spells, special actions, rage and smiting. */
  powers: boolean;
  /** Power Attack and Expertise. */
  trades: boolean;
  charges: boolean;
  /** It cures an ally who has this share of hit points or less. */
  healAt: number;
  /** One who is not in melee tends an ally who is near death. */
  firstAid: boolean;
  avertsEyes: boolean;
  /** After a win, it stabs each fallen scion of the enemy through the heart. */
  bloodtheft: boolean;
}

export interface GroupSize {
  count: number;
  currentHp?: number;
}

/** `monster` names the book's block, of which this is a copy with any changes. */
export type Creatures = Block & GroupSize & { monster?: string; rank: "front" | "back" };
export type Group = Creatures | (CharacterEntry & GroupSize);

export function isCreatures(group: Group): group is Creatures {
  return "melee" in group;
}

/** Itself a valid scenario file, which resolves to itself. */
export interface SkirmishScenario extends Record<SideName, Group[]> {
  system: "birthright-skirmish";
  name: string;
  gear: (typeof GEAR)[number];
  /** In feet, between the front ranks. */
  distance: number;
  light: (typeof LIGHTS)[number];
  inWater: boolean;
  /** The side that is caught unaware. */
  surprised: SideName | "none";
  tactics: Record<SideName, Tactics>;
  rules: SkirmishRules;
  expect?: Expectations;
}
